//! `kit`: a folder of text from which a shell, and nothing else, builds TCC. With the packages'
//! tarballs added, it goes on to GCC.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use crate::bootstrap::TccOption;
use crate::fetch;
use crate::folder::{self, Artifact, Artifacts, Folder};
use crate::project::Project;
use crate::recipe::script;
use crate::report;
use crate::sums::sha256;
use crate::verify::{inputs, lock};

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    tcc: TccOption,
    #[command(flatten)]
    packages: fetch::Packages,
}

const ENTRY_SCRIPT: &str = r#"#!/bin/sh
# Builds TCC from the text in this folder and leaves it as out/tcc2. See: sh bootstrap.sh --help
# A shell cannot set the execute bit, so the first program is written into the empty out/germ-min.
case $0 in */*) . "${0%/*}/stages/bootstrap.sh" ;; *) . ./stages/bootstrap.sh ;; esac
"#;

pub fn run(options: Options) -> Result<()> {
    let project = Project::find()?;
    inputs::check(&project, "If that is meant, run `cargo xtask regenerate`.")?;
    let tarballs = options.packages.fetch(&project)?;
    let tcc = options.tcc.source()?;

    let chain = ["stages/chain/", "stages/packages/", "stages/lock-", "patches/"];
    let is_needed = |name: &str| {
        let is_for_chain = chain.iter().any(|start| name.starts_with(start))
            && !name.starts_with("patches/tests/");
        inputs::is_input(name) || name == lock::FILE || (is_for_chain && tarballs.is_some())
    };
    let ours = project
        .files
        .iter()
        .filter(|(name, _)| is_needed(name))
        .map(|(name, bytes)| (name.clone(), bytes.clone()));
    let theirs = tcc.pinned.into_iter().map(|(name, bytes)| (format!("tcc/{name}"), bytes));
    let scripts = script::print(&project).into_iter();
    let scripts = scripts.chain([("bootstrap.sh", ENTRY_SCRIPT.to_owned())]);
    let scripts = scripts.map(|(name, text)| (name.to_owned(), text.into_bytes()));
    let mut text: BTreeMap<_, _> = ours.chain(theirs).chain(scripts).collect();
    // Beyond the checkout's list, this one has TCC's source, the locks and the packages' recipes.
    let sums = text.iter().map(|(name, bytes)| (name.clone(), sha256(bytes))).collect();
    text.extend([
        (inputs::FILE.into(), inputs::print(&sums)),
        ("README.md".into(), include_bytes!("kit/README.md").into()),
        ("LICENSE-APACHE".into(), include_bytes!("../LICENSE-APACHE").into()),
    ]);
    let mut kit: Artifacts = text
        .into_iter()
        .map(|(name, bytes)| (name, Artifact { bytes, executable: false }))
        .collect();
    kit.insert("out/germ-min".into(), Artifact { bytes: Vec::new(), executable: true });
    let mut command = format!("sh {}", crate::process::quote(options.out.join("bootstrap.sh")));
    if let Some(tarballs) = tarballs {
        for file in tarballs.files {
            let bytes = folder::read(&tarballs.folder.join(&file))?;
            kit.insert(format!("sources/{file}"), Artifact { bytes, executable: false });
        }
        command += &format!(" --to {}", tarballs.target);
    }

    Folder::open(&options.out)?.publish(&kit)?;
    report::print(&format!("wrote {} files; to build from them: {command}\n", kit.len()))
}
