//! `kit`: a folder of text from which a shell, and nothing else, builds TCC.

use std::path::PathBuf;

use anyhow::Result;

use crate::bootstrap::TccOption;
use crate::folder::{Artifact, Artifacts, Folder};
use crate::project::{Project, RUNTIME};
use crate::recipe::script;
use crate::report;
use crate::verify::lock;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    tcc: TccOption,
}

const ENTRY_SCRIPT: &str = r#"#!/bin/sh
# Builds TCC from the text in this folder and leaves it as out/tcc2: sh bootstrap.sh [--prefix DIR]
# A shell cannot set the execute bit, so the first program is written into the empty out/germ-min.
case $0 in */*) . "${0%/*}/stages/bootstrap.sh" ;; *) . ./stages/bootstrap.sh ;; esac
"#;

pub fn run(options: Options) -> Result<()> {
    let project = Project::find()?;
    let tcc = options.tcc.source()?;

    let folders = ["stages/germ/", "stages/tools/", RUNTIME];
    let files = ["stages/seed/germ.sh", "stages/tcc.sha256", lock::FILE];
    let is_needed = |name: &str| {
        let is_source = folders.iter().any(|folder| name.starts_with(folder))
            && !name.starts_with(&format!("{RUNTIME}/script/"));
        is_source || files.contains(&name) || name.ends_with(".patch")
    };
    let ours = project
        .files
        .iter()
        .filter(|(name, _)| is_needed(name))
        .map(|(name, bytes)| (name.clone(), bytes.clone()));
    let theirs = tcc.pinned.into_iter().map(|(name, bytes)| (format!("tcc/{name}"), bytes));
    let added = [
        ("bootstrap.sh", ENTRY_SCRIPT.to_owned()),
        (script::FILE, script::print(&project)),
        ("LICENSE-MIT", include_str!("../LICENSE-MIT").to_owned()),
        ("LICENSE-APACHE", include_str!("../LICENSE-APACHE").to_owned()),
    ];
    let text =
        ours.chain(theirs).chain(added.map(|(name, text)| (name.to_owned(), text.into_bytes())));
    let mut kit: Artifacts =
        text.map(|(name, bytes)| (name, Artifact { bytes, executable: false })).collect();
    kit.insert("out/germ-min".into(), Artifact { bytes: Vec::new(), executable: true });

    Folder::open(&options.out)?.publish(&kit)?;
    let entry = crate::process::quote(options.out.join("bootstrap.sh"));
    report::print(&format!("wrote {} files; to build TCC from them: sh {entry}\n", kit.len()))
}
