//! `verify`: rebuilds everything, compares it with the lock file, and explains any difference.

mod difference;
pub mod explain;
pub mod inputs;
pub mod lock;
mod summary;
mod tree;
mod variation;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use tempfile::TempDir;

use crate::bootstrap::{self, BuildOptions, MISMATCH};
use crate::folder::Folder;
use crate::project::Project;
use crate::recipe::{self, Arch, Route, script};
use crate::report;
use crate::sources::TccSource;
use crate::sums::{Sums, sha256};
use crate::workshop::{Host, Outcome, Workshop};
pub use difference::Difference;
use difference::{difference, differences, in_build_order};
use summary::Report;
use tree::{Entry, Tree};
use variation::Surroundings;

#[derive(clap::Args)]
pub struct Options {
    /// Explain how this file or output folder differs from B, instead of building
    #[arg(value_name = "A", requires = "b", conflicts_with_all = ["update", "routes", "tcc_src", "shell", "awk", "out"])]
    a: Option<PathBuf>,
    /// The file or folder to compare with A
    #[arg(value_name = "B")]
    b: Option<PathBuf>,
    #[command(flatten)]
    build: BuildOptions,
    /// Rewrite the lock file, and show what changed
    #[arg(long, conflicts_with = "routes")]
    update: bool,
    /// Print a record of inputs, commands, outputs and hashes
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options) -> Result<()> {
    let mut report = Report { version: 1, ..Report::default() };
    let verdict = match (&options.a, &options.b) {
        (Some(a), Some(b)) => compare(a, b, &mut report),
        _ => rebuild(&options, &mut report),
    };
    // A changed input is the likely cause of whatever else went wrong.
    let verdict = verdict.map_err(|error| match &report.changed_inputs[..] {
        [] => error,
        changes => anyhow!("{}\n{error:#}", inputs::describe(changes)),
    });
    report.failure = verdict.as_ref().err().map(|error| format!("{error:#}"));
    report::print(&if options.json { report::json(&report)? } else { report.to_text() })?;
    verdict
}

fn compare(a: &Path, b: &Path, report: &mut Report) -> Result<()> {
    let (a_name, b_name) = (a.display().to_string(), b.display().to_string());
    if a.is_dir() && b.is_dir() {
        report.differences = differences((&a_name, &tree::read(a)?), (&b_name, &tree::read(b)?));
    } else {
        let (a_file, b_file) = (Entry::read(a)?, Entry::read(b)?);
        report.differences.extend(difference(
            &b_name,
            (&a_name, Some(&a_file)),
            (&b_name, Some(&b_file)),
        ));
    }
    ensure!(report.differences.is_empty(), "{a_name} and {b_name} differ");
    report.conclusion = format!("{a_name} and {b_name} are the same");
    Ok(())
}

fn rebuild(options: &Options, report: &mut Report) -> Result<()> {
    let mut project = Project::find()?;
    let routes = options.build.selection.routes();
    let locked = if options.update {
        project.root()?;
        report.changed_inputs = inputs::changes(&project).unwrap_or_default();
        lock::read(&project).unwrap_or_default()
    } else {
        report.changed_inputs = inputs::changes(&project)?;
        lock::read(&project)?
    };
    project.check_built_in_runtime()?;
    let tcc = options.build.selection.tcc.source()?;
    let tcc_files =
        tcc.pinned.iter().map(|(name, bytes)| (format!("{}/{name}", recipe::TCC), sha256(bytes)));
    report.inputs = project
        .files
        .iter()
        .map(|(name, bytes)| (name.clone(), sha256(bytes)))
        .chain(tcc_files)
        .collect();
    let mut out = Folder::open(&project.output_folder(options.build.out.clone()))?;
    let reference = Surroundings::reference(options.build.host()?);

    // A seed is checked before it is run.
    for (name, fresh) in scripts(&project, &tcc, &reference.host, &out)? {
        let committed = project.files.get(&name).cloned().map(Entry::plain);
        report.differences.extend(difference(
            &name,
            ("as regenerated", Some(&Entry::plain(fresh))),
            (&name, committed.as_ref()),
        ));
    }
    if let Some(first) = report.differences.first() {
        bail!(
            "{} is not what its sources give; if they changed, run `cargo xtask regenerate`",
            first.file
        );
    }

    let build = |surroundings: &Surroundings, out: &Folder| {
        build_all(
            &project,
            &tcc,
            &surroundings.host,
            &routes,
            out.scratch(surroundings.folder_suffix)?,
        )
    };
    let mut outcome = build(&reference, &out)?;
    let sums = outcome.sums();
    report.stages = std::mem::take(&mut outcome.records);
    report.differences = altered_files(&out, &outcome)?;
    if let Some(first) = report.differences.first() {
        let fault = if first.expected.is_some() {
            "has been changed since it was built; delete it, or bootstrap again"
        } else {
            "is no result of the build; move it away"
        };
        bail!("{} {fault}", first.file);
    }

    report.differences = against_lock(&locked, &routes, &sums, &outcome, &out);
    if let (Some(first), false) = (report.differences.first(), options.update) {
        let kept = bootstrap::keep_mismatch(&mut out, outcome)?;
        bail!(
            "{} is the first stage that differs from {}; the build is in {}",
            first.file,
            lock::FILE,
            kept.display()
        );
    }
    bootstrap::check_agreement(&routes, &outcome.artifacts)?;

    ensure!(
        options.update || report.changed_inputs.is_empty(),
        "no artifact differs; if the change is meant, run `cargo xtask regenerate`"
    );

    let uses_shell = routes.contains(&Route::Sh);
    report.variations = variation::investigate(&reference, &outcome, uses_shell, |surroundings| {
        build(surroundings, &out)
    });
    let culprits: Vec<&str> = report
        .variations
        .iter()
        .filter(|finding| !finding.is_clean())
        .map(|finding| finding.variation)
        .collect();
    ensure!(culprits.is_empty(), "the build depends on: {}", culprits.join(", "));

    out.publish(&outcome.artifacts)?;
    let mut updated = Vec::new();
    if options.update {
        let list = inputs::print(&inputs::current(&project));
        for (name, bytes) in [(lock::FILE, lock::print(&sums)), (inputs::FILE, list)] {
            updated.extend(project.update(name, bytes)?.then_some(name));
        }
    }
    report.conclusion = if !updated.is_empty() {
        format!("updated {}", updated.join(" and "))
    } else {
        format!("all {} artifacts in {} match {}", sums.len(), out.path().display(), lock::FILE)
    };
    Ok(())
}

/// The seeds and the scripts as they should be, by their paths in a checkout.
pub fn scripts(
    project: &Project,
    tcc: &TccSource,
    host: &Host,
    out: &Folder,
) -> Result<Vec<(String, Vec<u8>)>> {
    let quiet = Host { shows_progress: false, ..host.clone() };
    let workshop = Workshop::new(project, tcc, &quiet, out.scratch("")?)?;
    let seeds = workshop.run(&[(recipe::SEED.into(), recipe::seeds())])?.artifacts.into_iter();
    let seeds = seeds.map(|(name, seed)| (recipe::committed_seed(&name), seed.bytes));
    let scripts = script::print(project).map(|(name, text)| (name.into(), text.into_bytes()));
    Ok(seeds.chain(scripts).collect())
}

/// Everything that the lock file lists for these routes.
pub fn build_all(
    project: &Project,
    tcc: &TccSource,
    host: &Host,
    routes: &[Route],
    scratch: TempDir,
) -> Result<Outcome> {
    let workshop = Workshop::new(project, tcc, host, scratch)?;
    let mut jobs = bootstrap::jobs(project, routes, Arch::I386);
    // The routes agree, so one of them builds the tools and one the toolchain, while the sh route
    // is still at work.
    if let Some(index) = routes.iter().rposition(|route| route.uses_germ()) {
        jobs[index].1.extend(recipe::tools());
    }
    jobs[0].1.extend(recipe::toolchain(project, Arch::I386, &[]));
    jobs.insert(0, (recipe::SEED.into(), recipe::seeds()));
    workshop.run(&jobs)
}

/// What earlier runs left, where it is no longer as they wrote it, and what others have added to the
/// toolchain, whose compiler would use it.
fn altered_files(out: &Folder, outcome: &Outcome) -> Result<Vec<Difference>> {
    let rebuilt = tree::of_artifacts(&outcome.artifacts);
    let mut suspects = Tree::new();
    for name in out.altered().into_iter().filter(|name| !name.starts_with(MISMATCH)) {
        let entry = Entry::read(&out.path().join(&name))?;
        suspects.insert(name, entry);
    }
    let toolchain = out.path().join(recipe::TOOLCHAIN);
    if toolchain.is_dir() {
        for (name, entry) in tree::read(&toolchain)? {
            let name = format!("{}/{name}", recipe::TOOLCHAIN);
            if !out.is_intact(&name) || rebuilt.get(&name).is_some_and(|new| new.kind != entry.kind)
            {
                suspects.insert(name, entry);
            }
        }
    }
    let compare = |name: &str| {
        let shown = out.path().join(name).display().to_string();
        difference(&shown, ("as rebuilt", rebuilt.get(name)), (&shown, suspects.get(name)))
    };
    Ok(in_build_order(suspects.keys().map(String::as_str))
        .into_iter()
        .filter_map(compare)
        .collect())
}

/// The lock file holds only sums, so the bytes to compare with have to come from another route or
/// from an earlier run.
fn against_lock(
    locked: &Sums,
    routes: &[Route],
    sums: &Sums,
    outcome: &Outcome,
    out: &Folder,
) -> Vec<Difference> {
    let mut expected = locked.clone();
    let skipped = Route::DEFAULT
        .into_iter()
        .filter(|route| !routes.contains(route))
        .map(|route| route.to_string());
    let no_tools =
        (!routes.iter().any(|route| route.uses_germ())).then(|| recipe::TOOLS.to_owned());
    for folder in skipped.chain(no_tools) {
        expected.retain(|name, _| !name.starts_with(&format!("{folder}/")));
    }
    // The host's germ-min and tcc0 are its compiler's business. What they build has to agree.
    for (name, sum) in
        sums.iter().filter(|(name, _)| name.starts_with(&format!("{}/", Route::Host)))
    {
        let counterpart =
            locked.get(&name.replace(&Route::Host.to_string(), &Route::Sh.to_string()));
        expected.extend(
            if name.ends_with("tcc0") || name.ends_with("germ-min") {
                Some(sum)
            } else {
                counterpart
            }
            .map(|sum| (name.clone(), sum.clone())),
        );
    }

    let contents = outcome.contents();
    let bytes_with = |sum: &String| {
        let twin = sums
            .iter()
            .find(|(_, built)| *built == sum)
            .map(|(name, _)| contents[name.as_str()].to_vec());
        twin.or_else(|| out.find(sum))
    };
    let explain = |name: &str| {
        match (expected.get(name).map(bytes_with), contents.get(name)) {
        (Some(Some(reference)), Some(built)) => explain::difference(("as locked", &reference), (name, built)),
        (Some(None), Some(_)) => "No file with the locked sum is at hand. To see the bytes, build a revision that matches,\nand compare the two with `verify A B`.\n".to_owned(),
        (None, _) => "It is not in the lock file.\n".to_owned(),
        (_, None) => "It is in the lock file, but is not built.\n".to_owned(),
    }
    };
    let names = in_build_order(expected.keys().chain(sums.keys()).map(String::as_str));
    names
        .into_iter()
        .filter(|name| expected.get(*name) != sums.get(*name))
        .map(|name| Difference {
            file: name.into(),
            expected: expected.get(name).cloned(),
            actual: sums.get(name).cloned(),
            explanation: explain(name),
        })
        .collect()
}
