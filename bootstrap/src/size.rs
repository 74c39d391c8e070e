//! `size`: how much there is to read and to run, and how that changes.

mod baseline;
mod count;
mod reading;
mod revision;
mod tables;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::bootstrap::Selection;
use crate::compiler::Sprout;
use crate::project::Project;
use crate::recipe::{self, Route};
use crate::report::{self, Style};
use crate::sources::TccSource;
use crate::workshop::{Host, Workshop};
use crate::{folder, process};
pub use baseline::{BASELINE, Sizes};
use baseline::{TccStage, VERSION, Variant};
use revision::Revision;
use tables::Comparison;

/// The tools that lead to the installed TCC. Those of the packages need a kernel, and so have no script.
const TOOLS: [&str; 4] = ["cp", "mkdir", "patch", "sha256sum"];

#[derive(clap::Args)]
pub struct Options {
    /// C programs to measure as well, each in one file with what it includes
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Link the files into one program, named after the first
    #[arg(long, requires = "files")]
    link: bool,
    /// Look for the files' headers in DIR
    #[arg(short = 'I', value_name = "DIR", requires = "files")]
    include_folders: Vec<PathBuf>,
    /// Define a macro for the files
    #[arg(short = 'D', value_name = "NAME[=VALUE]", requires = "files")]
    macros: Vec<String>,
    /// Compare with a git revision, as measured by its own compiler
    #[arg(long, value_name = "REV", group = "mode")]
    against: Option<String>,
    /// Compare with stages/sizes.json, and fail if an output grew past the threshold or there is too much to read
    #[arg(long, group = "mode")]
    check: bool,
    /// Rewrite stages/sizes.json
    #[arg(long, group = "mode", conflicts_with_all = ["files", "routes"])]
    update: bool,
    /// The growth that --check allows
    #[arg(long, value_name = "PERCENT", default_value = "2", requires = "check", value_parser = parse_percent)]
    threshold: f64,
    /// How to print the report
    #[arg(long, default_value = "text")]
    format: Format,
    /// Measure what this sprout writes [default: the one built into the driver]
    #[arg(long, value_name = "PATH")]
    sprout: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

fn parse_percent(text: &str) -> Result<f64> {
    let number = text.trim_end_matches('%').parse().ok();
    number
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
        .context("expected a number that is not negative")
}

pub fn run(options: Options) -> Result<()> {
    let mut project = Project::find()?;
    if options.sprout.is_none() {
        project.check_built_in_runtime()?;
    }
    let tcc = options.selection.tcc.source()?;
    let routes = options.selection.routes();
    let sprout = options.sprout.as_deref().map_or_else(Sprout::built_in, Sprout::at)?;
    let files_per_program = if options.link { options.files.len() } else { 1 };
    let programs = options.files.chunks(files_per_program).map(|files| Program {
        name: files[0].display().to_string(),
        files: files.into(),
        include_folders: options.include_folders.clone(),
        macros: options.macros.clone(),
    });
    let programs = Vec::from_iter(programs);

    let reference = match &options.against {
        Some(revision) => Some((
            revision.as_str(),
            measure_revision(project.root()?, revision, &tcc, &routes, &programs)?,
        )),
        None if options.check => Some((BASELINE, Sizes::from_baseline(&project, &routes)?)),
        None => None,
    };
    let sizes = measure(&project, &tcc, &sprout, &routes, &programs)?;
    let comparison =
        reference.as_ref().map(|(name, before)| (*name, Comparison::new(before, &sizes)));

    let text = |style| {
        let changes = comparison
            .as_ref()
            .map(|(name, comparison)| format!("\n{}", comparison.to_text(style, name)));
        tables::sizes(style, &sizes) + &changes.unwrap_or_default()
    };
    report::print(&match options.format {
        Format::Text => text(Style::Text),
        Format::Markdown => text(Style::Markdown),
        Format::Json => {
            #[derive(Serialize)]
            struct Report<'a> {
                #[serde(flatten)]
                sizes: &'a Sizes,
                before: Option<&'a Sizes>,
                #[serde(flatten)]
                comparison: Option<&'a Comparison>,
            }
            let before = reference.as_ref().map(|(_, before)| before);
            report::json(&Report {
                sizes: &sizes,
                before,
                comparison: comparison.as_ref().map(|(_, comparison)| comparison),
            })?
        }
    })?;

    if options.update {
        project.update(BASELINE, sizes.to_baseline()?)?;
    }
    match comparison {
        Some((_, comparison)) if options.check => {
            reading::check(&sizes.reading).and(check(&comparison, options.threshold))
        }
        _ => Ok(()),
    }
}

fn check(comparison: &Comparison, threshold: f64) -> Result<()> {
    let outputs = comparison.changes.iter().filter(|change| change.is_of_output());
    let bloated =
        outputs.filter(|change| change.percent().is_some_and(|percent| percent > threshold));
    let list: String =
        bloated.map(|change| format!("\n  {}: {}", change.name, change.measure)).collect();
    ensure!(
        list.is_empty(),
        "these grew by more than {threshold}% (`size --update` accepts that):{list}"
    );
    Ok(())
}

/// What one row measures.
#[derive(Default)]
pub struct Program {
    name: String,
    files: Vec<PathBuf>,
    include_folders: Vec<PathBuf>,
    macros: Vec<String>,
}

/// Measures the project's programs and the given ones, and the TCC stages of `routes`.
pub fn measure(
    project: &Project,
    tcc: &TccSource,
    sprout: &Sprout,
    routes: &[Route],
    given: &[Program],
) -> Result<Sizes> {
    let host = Host { shows_progress: false, ..Host::new(sprout.clone()) };
    let workshop = Workshop::new(project, tcc, &host, tempfile::tempdir()?)?;
    let germ = [("germ min", recipe::GERM_MIN_SOURCE), ("germ full", recipe::GERM_SOURCE)]
        .map(|(name, file)| (name.to_owned(), file.to_owned()));
    let tools = TOOLS.map(|name| (name.to_owned(), format!("{}/{name}.c", recipe::TOOL_SOURCES)));
    let own: Vec<_> = germ
        .into_iter()
        .chain(tools)
        .filter(|(_, file)| project.files.contains_key(file))
        .map(|(name, file)| Program { name, files: vec![file.into()], ..Program::default() })
        .collect();

    std::thread::scope(|scope| {
        let stages = scope.spawn(|| measure_stages(&workshop, routes));
        let root = workshop.project_folder();
        let own = own.iter().map(|program| measure_variant(sprout, &root, program));
        let given = given.iter().map(|program| measure_variant(sprout, Path::new("."), program));
        let variants = own.chain(given).collect::<Result<_>>();
        let stages = stages.join().expect("measuring does not panic");
        Ok(Sizes {
            version: VERSION,
            variants: variants?,
            stages: stages?,
            reading: reading::measure(project),
        })
    })
}

fn measure_revision(
    checkout: &Path,
    name: &str,
    tcc: &TccSource,
    routes: &[Route],
    given: &[Program],
) -> Result<Sizes> {
    let revision = Revision::prepare(checkout, name)?;
    let as_it_was = |path: &PathBuf| {
        let old = revision.tree.path().join(path.canonicalize().ok()?.strip_prefix(checkout).ok()?);
        old.exists().then_some(old)
    };
    let as_they_were = |paths: &[PathBuf]| -> Vec<PathBuf> {
        paths.iter().map(|path| as_it_was(path).unwrap_or(path.clone())).collect()
    };
    let programs = given.iter().map(|program| Program {
        name: program.name.clone(),
        files: as_they_were(&program.files),
        // Today's folders follow, for the headers that the revision lacks.
        include_folders: [as_they_were(&program.include_folders), program.include_folders.clone()]
            .concat(),
        macros: program.macros.clone(),
    });
    let programs = Vec::from_iter(programs);
    let project = Project::read(revision.tree.path())?;
    // Today's recipe may not fit that revision's files, so what depends on it is taken as recorded.
    let measure_programs = || {
        let variants = measure(&project, tcc, &revision.sprout, &[], &programs)?.variants;
        anyhow::Ok(Sizes { variants, ..Sizes::from_baseline(&project, routes)? })
    };
    measure_programs().with_context(|| format!("cannot measure {name}"))
}

fn measure_variant(sprout: &Sprout, folder: &Path, program: &Program) -> Result<Variant> {
    let scratch = tempfile::tempdir()?;
    // "./" keeps a name that starts with a dash from being an option.
    let as_operand = |file: &PathBuf| {
        if file.to_string_lossy().starts_with('-') {
            Path::new(".").join(file)
        } else {
            file.clone()
        }
    };
    let files = Vec::from_iter(program.files.iter().map(as_operand));
    let command = || {
        let mut command = sprout.command();
        command.current_dir(folder);
        command.args(program.include_folders.iter().flat_map(|path| [Path::new("-I"), path]));
        command.args(program.macros.iter().flat_map(|definition| ["-D", definition]));
        command
    };
    let compile = |output: &str| {
        let output = scratch.path().join(output);
        process::run(command().args(&files).arg("-o").arg(&output))?;
        folder::read(&output)
    };
    let (sh_text, awk_text, elf) =
        (compile("program.sh")?, compile("program.awk")?, compile("program")?);
    let [sh, awk] = [&sh_text, &awk_text].map(|text| count::script(&String::from_utf8_lossy(text)));

    let outputs = files.iter().map(|file| process::run(command().arg("-E").arg(file)));
    let output = outputs.collect::<Result<Vec<_>>>()?.concat();
    // sprout's system headers are built into it, and so are not files.
    let preprocessed =
        count::preprocessed(&String::from_utf8_lossy(&output), |name| folder.join(name).is_file());
    let paths = preprocessed
        .files
        .iter()
        .map(|name| folder.join(name))
        .chain(files.iter().map(|file| folder.join(file)));
    let paths = paths.map(|path| path.canonicalize()).collect::<Result<BTreeSet<_>, _>>()?;
    let sources = paths.iter().map(|path| folder::read(path)).collect::<Result<Vec<_>>>()?;

    let label = |ending, functions: BTreeMap<String, usize>| {
        functions.into_iter().map(move |(name, lines)| (format!("{name} ({ending})"), lines))
    };
    let c = sources.iter().map(|source| count::lines(source)).sum();
    let clean = sources.iter().map(|source| count::clean_lines(source)).sum();
    Ok(Variant {
        name: program.name.clone(),
        c,
        clean,
        r_c: ratio(sh.lines, c),
        r_clean: ratio(sh.lines, clean),
        r_preproc: ratio(sh.lines, preprocessed.lines),
        preproc: preprocessed.lines,
        sh: sh.lines,
        runtime: sh.runtime,
        blank: sh.blank,
        awk: awk.lines,
        sh_bytes: sh_text.len(),
        awk_bytes: awk_text.len(),
        elf_bytes: elf.len(),
        functions: label(".sh", sh.functions).chain(label(".awk", awk.functions)).collect(),
    })
}

fn measure_stages(workshop: &Workshop, routes: &[Route]) -> Result<Vec<TccStage>> {
    // Past their seeds, the sh and awk routes are one and the same build.
    let job = |route: Route| if route.uses_germ() { Route::Sh } else { route };
    let jobs: BTreeMap<_, _> = routes
        .iter()
        .map(|&route| {
            (job(route).to_string(), recipe::route_without_seed(workshop.project, job(route)))
        })
        .collect();
    let artifacts = workshop.run(&Vec::from_iter(jobs))?.artifacts;
    let of_route = |&route: &Route| {
        let size = |stage: &str| artifacts[&format!("{}/{stage}", job(route))].bytes.len();
        ["tcc0", "tcc1", "tcc2"].map(|stage| {
            let ratio_to_tcc2 = ratio(size(stage), size("tcc2"));
            TccStage {
                route: route.to_string(),
                stage: stage.into(),
                bytes: size(stage),
                ratio_to_tcc2,
            }
        })
    };
    Ok(routes.iter().flat_map(of_route).collect())
}

/// To two places.
fn ratio(size: usize, base: usize) -> Option<f64> {
    (base > 0).then(|| (100.0 * size as f64 / base as f64).round() / 100.0)
}
