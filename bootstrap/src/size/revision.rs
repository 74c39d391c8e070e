//! Unpacks a git revision and builds its own compiler, outside the work tree's sources.

use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;
use xshell::cmd;

use crate::compiler::{self, Sprout};
use crate::folder::{self, Artifact, Folder};
use crate::process;

pub struct Revision {
    pub tree: TempDir,
    pub sprout: Sprout,
    /// Locked until the measuring is done. Declared last, so that it is dropped last.
    _cache: Folder,
}

impl Revision {
    pub fn prepare(checkout: &Path, revision: &str) -> Result<Self> {
        let sh = process::shell_in(checkout)?;
        let name = format!("{revision}^{{commit}}");
        let commit = process::read(&sh, cmd!(sh, "git rev-parse --verify --end-of-options {name}"));
        let commit = String::from_utf8(
            commit.with_context(|| format!("git knows no revision `{revision}`"))?,
        )?;
        let commit = commit.trim();

        let mut cache = Folder::open(&checkout.join("target/revisions"))?;
        let tree = cache.scratch("")?;
        let archive = process::read(&sh, cmd!(sh, "git archive --format=tar {commit}"))?;
        let mut archive = tar::Archive::new(archive.as_slice());
        // With the commit's dates, cargo would take the last revision's build for a fresh one.
        archive.set_preserve_mtime(false);
        archive.unpack(tree.path())?;

        // One folder, so that each compiler supersedes the one before.
        let compiler = format!("compiler/{commit}/sprout");
        if !cache.is_intact(&compiler) {
            note!("building the sprout of {revision}");
            let target = cache.path().join("cargo");
            let built = compiler::build(tree.path(), &["--target-dir".as_ref(), target.as_ref()]);
            let built = built.with_context(|| format!("cannot build the sprout of {revision}"))?;
            let bytes = folder::read(&built)?;
            cache.publish(&[(compiler.clone(), Artifact { bytes, executable: true })].into())?;
        }
        Ok(Self { sprout: Sprout::at(&cache.path().join(compiler))?, tree, _cache: cache })
    }
}
