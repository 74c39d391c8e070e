//! What an auditor must read between a bare shell and tcc2: every file of ours that the sh route
//! reads or runs by then, in whole lines as they stand.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::count;
use crate::project::Project;
use crate::recipe::{self, Arch, runtime_core, script};
use crate::report::{self, Style};

const SEED: &str = "seed";
/// The seed has a limit of its own, so that neither side can spend what the other has saved.
const SEED_LIMIT: usize = 2_200;
const LIMIT_OF_THE_REST: usize = 8_800;

#[derive(Serialize, Deserialize)]
pub struct Part {
    name: String,
    lines: usize,
    /// The lines of each file, by its path in the project.
    files: BTreeMap<String, usize>,
}

/// The parts in the order in which they are used. A file counts in the first part that has it.
pub fn measure(project: &Project) -> Vec<Part> {
    let program = |file: &str| runtime_core::with_included(project, [file.to_owned()]);
    let tools = recipe::SCRIPT_TOOLS.map(|name| format!("{}/{name}.c", recipe::TOOL_SOURCES));
    let tools = runtime_core::with_included(project, tools);
    let of_runtime = |file: &&String| file.starts_with(crate::project::RUNTIME);
    let mut runtime = runtime_core::files(project, Arch::I386);
    runtime.extend(tools.iter().filter(of_runtime).cloned());
    let (headers, code): (BTreeSet<_>, _) =
        runtime.into_iter().partition(|file| file.contains("/include/"));
    let parts = [
        ("bootstrap.sh and TCC's sums", [script::FILE, "stages/tcc.sha256"].map(Into::into).into()),
        (SEED, [recipe::committed_seed("seed/germ.sh"), recipe::SEED_SOURCE.into()].into()),
        ("germ-min", program(recipe::GERM_MIN_SOURCE)),
        ("germ", program(recipe::GERM_SOURCE)),
        ("headers", headers),
        ("core of the runtime", code),
        ("tools", tools),
    ];

    let mut counted = BTreeSet::new();
    let measure_part = |(name, files): (&str, BTreeSet<String>)| {
        let new = files.into_iter().filter(|file| counted.insert(file.clone()));
        let files: BTreeMap<_, _> = new
            .filter_map(|file| Some((file.clone(), count::lines(project.files.get(&file)?))))
            .collect();
        Part { name: name.to_owned(), lines: files.values().sum(), files }
    };
    parts.map(measure_part).into()
}

fn total<'a>(parts: impl IntoIterator<Item = &'a Part>) -> usize {
    parts.into_iter().map(|part| part.lines).sum()
}

pub fn table(style: Style, parts: &[Part]) -> String {
    let row = |name: &str, files: usize, lines: usize| {
        vec![name.to_owned(), files.to_string(), lines.to_string()]
    };
    let mut rows: Vec<_> =
        parts.iter().map(|part| row(&part.name, part.files.len(), part.lines)).collect();
    rows.push(row("total", parts.iter().map(|part| part.files.len()).sum(), total(parts)));
    report::table(style, &["To read before tcc2", "Files", "Lines"], &rows)
}

pub fn check(parts: &[Part]) -> Result<()> {
    let seed = total(parts.iter().filter(|part| part.name == SEED));
    ensure!(seed <= SEED_LIMIT, "the seed has {seed} lines, and may have {SEED_LIMIT}");
    let rest = total(parts) - seed;
    ensure!(
        rest <= LIMIT_OF_THE_REST,
        "beside the seed there are {rest} lines to read before tcc2, and there may be \
         {LIMIT_OF_THE_REST}: move what the bootstrap does not need out of the files that \
         `size --format json` lists under `reading`"
    );
    Ok(())
}
