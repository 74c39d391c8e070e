//! What `verify` found, as JSON or as text.

use serde::Serialize;

use super::Difference;
use super::variation::Finding;
use crate::report::{self, Style};
use crate::sums::Sums;
use crate::workshop::Record;

#[derive(Default, Serialize)]
pub struct Report {
    pub version: u32,
    /// Why the check fails, if it does.
    pub failure: Option<String>,
    pub inputs: Sums,
    /// Those that differ from the lock.
    pub changed_inputs: Vec<Difference>,
    pub stages: Vec<Record>,
    /// In the order of the stages.
    pub differences: Vec<Difference>,
    pub variations: Vec<Finding>,
    #[serde(skip)]
    pub conclusion: String,
}

impl Report {
    pub fn to_text(&self) -> String {
        let mut text = describe(&self.differences);
        if !self.variations.is_empty() {
            let effect = |finding: &Finding| match (&finding.failure, &finding.changed[..]) {
                (Some(_), _) => "the build fails".to_owned(),
                (None, []) => "nothing".to_owned(),
                (None, [only]) => only.file.clone(),
                (None, [first, later @ ..]) => format!("{} and {} more", first.file, later.len()),
            };
            let rows: Vec<_> = self
                .variations
                .iter()
                .map(|finding| {
                    vec![finding.variation.into(), effect(finding), finding.setting.clone()]
                })
                .collect();
            text +=
                &(report::table(Style::Text, &["Variation", "Changed", "Setting"], &rows) + "\n");
        }
        for finding in self.variations.iter().filter(|finding| !finding.is_clean()) {
            let detail = finding
                .failure
                .clone()
                .map_or_else(|| describe(&finding.changed), |failure| failure + "\n\n");
            text += &format!("With another {}:\n{detail}", finding.variation);
        }
        if self.failure.is_none() {
            for change in &self.changed_inputs {
                text += &format!("{} {}\n", change.file, change.explanation);
            }
            text += &format!("{}\n", self.conclusion);
        }
        text
    }
}

/// Lists the differences and explains the first, of which the later ones are usually consequences.
fn describe(differences: &[Difference]) -> String {
    let Some(first) = differences.first() else { return String::new() };
    let short =
        |sum: &Option<String>| sum.as_ref().map_or("(none)".to_owned(), |sum| sum[..16].to_owned());
    let rows: Vec<_> = differences
        .iter()
        .map(|change| vec![change.file.clone(), short(&change.expected), short(&change.actual)])
        .collect();
    let table = report::table(Style::Text, &["Differs", "Before", "After"], &rows);
    format!("{table}\nThe first difference is in {}:\n{}\n", first.file, first.explanation)
}
