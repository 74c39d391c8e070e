//! The lock's list of inputs: the sum of every file of ours from which the locked artifacts are
//! made, by its path in a checkout or a kit.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::Difference;
use crate::project::{self, LICENSE, Project, RUNTIME};
use crate::recipe::script;
use crate::sums::{self, Sums, sha256};

pub const FILE: &str = "stages/inputs.sha256";
const COMMENT: &str = "Sprout inputs, version 1: every source, by its path in a checkout or a kit.";

/// The parts of the runtime that only sprout compiles are no input. They reach an artifact only
/// through sprout's tcc0, or as part of a seed, which is one.
pub fn is_input(name: &str) -> bool {
    let within = |folder: &str| name.strip_prefix(folder)?.strip_prefix('/');
    let is_in_stages = within("stages/germ").or(within("stages/tools")).is_some();
    let is_in_runtime = within(RUNTIME).is_some_and(|rest| !project::is_for_sprout_alone(rest));
    let is_source = (is_in_stages || is_in_runtime) && project::is_source(name);
    let is_patch = name
        .strip_prefix("patches/")
        .is_some_and(|rest| rest.ends_with(".patch") && !rest.contains('/'));
    let seeds = ["stages/seed/germ.sh", "stages/seed/germ.awk", crate::recipe::SEED_SOURCE];
    let others = [script::FILE, script::INSTALL_FILE, "stages/tcc.sha256", LICENSE];
    is_source || is_patch || seeds.contains(&name) || others.contains(&name)
}

/// The sums of the inputs as they are now.
pub fn current(project: &Project) -> Sums {
    let inputs = project.files.iter().filter(|(name, _)| is_input(name));
    inputs.map(|(name, bytes)| (name.clone(), sha256(bytes))).collect()
}

pub fn print(sums: &Sums) -> Vec<u8> {
    sums::print(COMMENT, sums).into_bytes()
}

/// The inputs that have been changed, added or deleted since they were locked.
pub fn changes(project: &Project) -> Result<Vec<Difference>> {
    let Some(list) = project.files.get(FILE) else {
        // The locks of the first release came without a list.
        note!("note: there is no {FILE}, so the inputs are not checked; `regenerate` writes it");
        return Ok(Vec::new());
    };
    let mut locked: Sums = sums::parse_versioned(FILE, list, COMMENT)?;
    // A kit lists more, and the driver takes a kit for a checkout.
    locked.retain(|name, _| is_input(name));
    let current = current(project);
    let change = |name: &String| {
        let (expected, actual) = (locked.get(name).cloned(), current.get(name).cloned());
        let explanation = match (&expected, &actual) {
            _ if expected == actual => return None,
            (None, _) => "has been added",
            (_, None) => "has been deleted",
            _ => "has been changed",
        };
        Some(Difference { file: name.clone(), expected, actual, explanation: explanation.into() })
    };
    let names: BTreeSet<_> = locked.keys().chain(current.keys()).collect();
    Ok(names.into_iter().filter_map(change).collect())
}

pub fn describe(changes: &[Difference]) -> String {
    let lines = changes.iter().map(|change| format!("\n  {} {}", change.file, change.explanation));
    format!("the inputs differ from {FILE}:{}", lines.collect::<String>())
}

/// Fails, ending with `advice`, unless every input is as it was locked.
pub fn check(project: &Project, advice: &str) -> Result<()> {
    let changes = changes(project)?;
    ensure!(changes.is_empty(), "{}\n{advice}", describe(&changes));
    Ok(())
}
