//! Presents measurements, and the changes between two of them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Sizes, Variant, reading};
use crate::report::{self, Style};

const MOST_FUNCTIONS: usize = 10;

pub fn sizes(style: Style, sizes: &Sizes) -> String {
    let lines = |variant: &Variant| {
        let Variant { c, clean, preproc, sh, runtime, blank, awk, .. } = *variant;
        let counts = [c, clean, preproc, sh, runtime, blank, awk].map(|count| count.to_string());
        [variant.name.clone()]
            .into_iter()
            .chain(counts)
            .chain([variant.r_c, variant.r_clean, variant.r_preproc].map(ratio))
            .collect()
    };
    let header = [
        "Variant",
        "C",
        "Clean",
        "Preproc",
        ".sh",
        "Runtime",
        "Blank",
        ".awk",
        "R(C)",
        "R(clean)",
        "R(preproc)",
    ];
    let lines =
        report::table(style, &header, &sizes.variants.iter().map(lines).collect::<Vec<_>>());

    let variants = sizes.variants.iter().map(|variant| {
        let bytes =
            [variant.sh_bytes, variant.awk_bytes, variant.elf_bytes].map(|count| count.to_string());
        [variant.name.clone()].into_iter().chain(bytes).chain([String::new()]).collect()
    });
    let stages = sizes.stages.iter().map(|stage| {
        let name = format!("{}/{}", stage.route, stage.stage);
        vec![
            name,
            String::new(),
            String::new(),
            stage.bytes.to_string(),
            ratio(stage.ratio_to_tcc2),
        ]
    });
    let bytes = report::table(
        style,
        &["Bytes", ".sh", ".awk", "ELF", "R(tcc2)"],
        &variants.chain(stages).collect::<Vec<_>>(),
    );
    format!("{lines}\n{bytes}\n{}", reading::table(style, &sizes.reading))
}

fn ratio(ratio: Option<f64>) -> String {
    ratio.map_or("-".into(), |ratio| format!("{ratio:.2}"))
}

/// One figure that differs between two measurements. A side that lacks it has none.
#[derive(Serialize)]
pub struct Change {
    pub name: String,
    pub measure: String,
    pub before: Option<usize>,
    pub after: Option<usize>,
}

impl Change {
    fn growth(&self) -> i64 {
        self.after.unwrap_or(0) as i64 - self.before.unwrap_or(0) as i64
    }

    pub fn percent(&self) -> Option<f64> {
        let before = self.before.filter(|&before| before > 0 && self.after.is_some())?;
        Some(100.0 * self.growth() as f64 / before as f64)
    }

    /// Whether it measures what the compilers write, as opposed to what they read.
    pub fn is_of_output(&self) -> bool {
        !["C", "Clean", "Preproc", "Runtime", "Blank"].contains(&self.measure.as_str())
    }
}

#[derive(Serialize)]
pub struct Comparison {
    pub changes: Vec<Change>,
    /// The functions that grew most, in lines.
    pub functions: Vec<Change>,
}

/// Figures by variant and measure, in the order of the tables.
type Figures = Vec<((String, String), usize)>;

impl Comparison {
    pub fn new(before: &Sizes, after: &Sizes) -> Self {
        let mut functions = changes(function_figures(before), function_figures(after));
        // Against a baseline, or for a new variant, every function would seem new.
        let is_comparable = |name: &str| {
            before
                .variants
                .iter()
                .any(|variant| variant.name == name && !variant.functions.is_empty())
        };
        functions.retain(|change| change.growth() > 0 && is_comparable(&change.name));
        functions.sort_by_key(|change| -change.growth());
        functions.truncate(MOST_FUNCTIONS);
        Self { changes: changes(figures(before), figures(after)), functions }
    }

    pub fn to_text(&self, style: Style, reference: &str) -> String {
        if self.changes.is_empty() {
            return format!("No size differs from {reference}.\n");
        }
        let table = |what: &str, changes: &[Change]| {
            let figure =
                |figure: Option<usize>| figure.map_or("-".into(), |figure| figure.to_string());
            let row = |change: &Change| {
                let percent =
                    change.percent().map_or("-".into(), |percent| format!("{percent:+.1}%"));
                vec![
                    change.name.clone(),
                    change.measure.clone(),
                    figure(change.before),
                    figure(change.after),
                    format!("{:+}", change.growth()),
                    percent,
                ]
            };
            report::table(
                style,
                &["Variant", what, "Before", "After", "Change", "%"],
                &changes.iter().map(row).collect::<Vec<_>>(),
            )
        };
        let mut text = format!("Changes from {reference}:\n\n{}", table("Measure", &self.changes));
        if !self.functions.is_empty() {
            text += &format!(
                "\nFunctions that grew most, in lines:\n\n{}",
                table("Function", &self.functions)
            );
        }
        text
    }
}

fn figures(sizes: &Sizes) -> Figures {
    let of_variant = |variant: &Variant| {
        let figures = [
            ("C", variant.c),
            ("Clean", variant.clean),
            ("Preproc", variant.preproc),
            (".sh lines", variant.sh),
            ("Runtime", variant.runtime),
            ("Blank", variant.blank),
            (".awk lines", variant.awk),
            (".sh bytes", variant.sh_bytes),
            (".awk bytes", variant.awk_bytes),
            ("ELF bytes", variant.elf_bytes),
        ];
        figures.map(|(measure, figure)| ((variant.name.clone(), measure.to_owned()), figure))
    };
    let stages = sizes.stages.iter().map(|stage| {
        ((format!("{}/{}", stage.route, stage.stage), "ELF bytes".to_owned()), stage.bytes)
    });
    sizes.variants.iter().flat_map(of_variant).chain(stages).collect()
}

fn function_figures(sizes: &Sizes) -> Figures {
    let functions = sizes
        .variants
        .iter()
        .flat_map(|variant| variant.functions.iter().map(move |function| (variant, function)));
    functions
        .map(|(variant, (function, lines))| ((variant.name.clone(), function.clone()), *lines))
        .collect()
}

fn changes(before: Figures, after: Figures) -> Vec<Change> {
    let mut before: BTreeMap<_, _> = before.into_iter().collect();
    let mut pairs: Vec<_> =
        after.into_iter().map(|(key, figure)| (before.remove(&key), Some(figure), key)).collect();
    pairs.extend(before.into_iter().map(|(key, figure)| (Some(figure), None, key)));
    let changed = pairs.into_iter().filter(|(before, after, _)| before != after);
    changed
        .map(|(before, after, (name, measure))| Change { name, measure, before, after })
        .collect()
}
