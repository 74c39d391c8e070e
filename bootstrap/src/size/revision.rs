//! Unpacks a git revision and builds its own compiler, outside the work tree's sources.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::compiler::Sprout;
use crate::folder::{self, Artifact, Folder};
use crate::{process, sources};

pub struct Revision {
    pub tree: TempDir,
    pub sprout: Sprout,
    /// Locked until the measuring is done. Declared last, so that it is dropped last.
    _cache: Folder,
}

impl Revision {
    pub fn prepare(checkout: &Path, revision: &str) -> Result<Self> {
        let git = |arguments: &[&str]| {
            process::run(Command::new("git").args(arguments).current_dir(checkout))
        };
        let commit =
            git(&["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")]);
        let commit = String::from_utf8(
            commit.with_context(|| format!("git knows no revision `{revision}`"))?,
        )?;
        let commit = commit.trim();

        let mut cache = Folder::open(&checkout.join("target/revisions"))?;
        let tree = cache.scratch("")?;
        let archive = git(&["archive", "--format=tar", commit])?;
        let mut archive = tar::Archive::new(archive.as_slice());
        // With the commit's dates, cargo would take the last revision's build for a fresh one.
        archive.set_preserve_mtime(false);
        archive.unpack(tree.path())?;

        // One folder, so that each compiler supersedes the one before.
        let compiler = format!("compiler/{commit}/sprout");
        if !cache.is_intact(&compiler) {
            note!("building the sprout of {revision}");
            let target = cache.path().join("cargo");
            let mut cargo = sources::cargo();
            cargo.args([
                "build",
                "--package=sprout-cc",
                "--bin=sprout",
                "--message-format=json-render-diagnostics",
                "--target-dir",
            ]);
            let messages = process::run(cargo.arg(&target).current_dir(tree.path()));
            let messages =
                messages.with_context(|| format!("cannot build the sprout of {revision}"))?;
            let messages =
                serde_json::Deserializer::from_slice(&messages).into_iter::<serde_json::Value>();
            let built = messages
                .map_while(Result::ok)
                .find_map(|message| message["executable"].as_str().map(str::to_owned));
            let bytes = folder::read(Path::new(&built.context("cargo built no sprout")?))?;
            cache.publish(&[(compiler.clone(), Artifact { bytes, executable: true })].into())?;
        }
        Ok(Self { sprout: Sprout::at(&cache.path().join(compiler))?, tree, _cache: cache })
    }
}
