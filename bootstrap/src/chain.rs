//! The chain of packages after TCC. The scripts in `stages/chain` build it, so that a kit runs the
//! same lines; this module reads what they need downloaded, and starts them.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::fetch::Tarballs;
use crate::folder;
use crate::process::CommandLine;
use crate::project::Project;
use crate::recipe::{self, Route};
use crate::workshop::Workshop;

pub const PLAN: &str = "stages/packages/plan";
/// The chain's folder within the output folder.
const FOLDER: &str = "chain";

/// A package's tarball, as its `source` file pins it.
pub struct Pin {
    pub file: String,
    pub sha256: String,
    /// The file's folder on a Debian mirror.
    pub debian: Option<String>,
    /// Where its authors publish the same bytes.
    pub upstream: Option<String>,
}

impl Pin {
    pub fn read(project: &Project, package: &str) -> Result<Self> {
        let name = format!("stages/packages/{package}/source");
        let text = String::from_utf8_lossy(project.file(&name)?);
        let words =
            shlex::split(&text).with_context(|| format!("{name}: a quote is not closed"))?;
        let fields: BTreeMap<_, _> = words.iter().filter_map(|word| word.split_once('=')).collect();
        let optional = |field| fields.get(field).map(|value| value.to_string());
        let required = |field| optional(field).with_context(|| format!("{name} sets no `{field}`"));
        let file = required("file")?;
        ensure!(
            folder::stays_inside(&file) && !file.contains('/'),
            "{name}: `file` must be a name without folders"
        );
        let sha256 = required("sha256")?;
        Ok(Self { file, sha256, debian: optional("debian"), upstream: optional("upstream") })
    }
}

/// For each target of the plan, the packages that are built on the way to it.
pub fn targets(project: &Project) -> Result<BTreeMap<String, Vec<String>>> {
    // start.sh builds these two before it turns to the plan.
    let mut packages = vec!["musl".to_owned(), "busybox".to_owned()];
    let mut targets = BTreeMap::new();
    for line in String::from_utf8_lossy(project.file(PLAN)?).lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["step", step, ..] => {
                let (package, _) = step
                    .rsplit_once("-by-")
                    .with_context(|| format!("{PLAN}: {step} is not PACKAGE-by-BUILDER"))?;
                if !packages.iter().any(|known| known == package) {
                    packages.push(package.to_owned());
                }
            }
            ["target", target, ..] => {
                targets.insert(target.to_owned(), packages.clone());
            }
            _ => {}
        }
    }
    Ok(targets)
}

/// Goes on from the toolchain that `route` has left in the workshop. Returns the folder of the
/// target's files, which the scripts have checked against its lock.
pub fn build(
    workshop: &Workshop,
    route: Route,
    shell: &CommandLine,
    tarballs: &Tarballs,
    out: &Path,
    jobs: Option<NonZeroUsize>,
) -> Result<PathBuf> {
    let project = workshop.project_folder();
    let toolchain = workshop.folder(&route.to_string()).join(recipe::TOOLCHAIN);
    let Tarballs { target, folder: sources, .. } = tarballs;
    let jobs = jobs.map_or(String::new(), |jobs| jobs.to_string());
    let (program, options) = (shell.program()?, shell.options());

    let sh = Shell::new()?;
    let work = sh.create_dir(out.join(FOLDER))?;
    let start = project.join("stages/chain/start.sh");
    let script = cmd!(
        sh,
        "{program} {options...} {start} {project} {toolchain} {sources} {work} {target} {jobs}"
    );
    // The script has said what went wrong.
    script.quiet().run().ok().with_context(|| format!("the chain did not reach {target}"))?;
    Ok(work.join(target))
}
