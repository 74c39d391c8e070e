//! The project's own files that a bootstrap reads: the stages, the patches and the C runtime.
//! They come from the checkout around the current folder, or else from copies in this program.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use include_dir::{Dir, DirEntry, include_dir};

use crate::folder;

pub const RUNTIME: &str = "compiler/runtime";
pub const FOLDERS: [&str; 3] = ["stages", "patches", RUNTIME];
/// The licence that is installed with the runtime.
pub const LICENSE: &str = "LICENSE-MIT";

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/embedded");

/// Whether a file is one that a compiler reads, and not a README or an editor's backup.
pub fn is_source(name: &str) -> bool {
    [".c", ".h", ".S"].iter().any(|ending| name.ends_with(ending))
}

/// Whether only sprout compiles this file, given by its path within the runtime.
pub fn is_for_sprout_alone(name: &str) -> bool {
    name.starts_with("script/") || name.starts_with("sse2/")
}

pub struct Project {
    /// Contents by path from the root of a checkout.
    pub files: BTreeMap<String, Vec<u8>>,
    root: Option<PathBuf>,
}

impl Project {
    pub fn find() -> Result<Self> {
        let current = std::env::current_dir().context("cannot find the current folder")?;
        let is_checkout =
            |root: &&Path| root.join("stages/tcc.sha256").is_file() && root.join(RUNTIME).is_dir();
        current.ancestors().find(is_checkout).map_or_else(|| Ok(Self::embedded()), Self::read)
    }

    pub fn read(root: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for prefix in FOLDERS.into_iter().filter(|prefix| root.join(prefix).is_dir()) {
            let found = folder::read_all(&root.join(prefix))?;
            files
                .extend(found.into_iter().map(|(name, bytes)| (format!("{prefix}/{name}"), bytes)));
        }
        Ok(Self::new(files, Some(root.to_owned())))
    }

    pub fn embedded() -> Self {
        fn collect(folder: &Dir, prefix: &Path, files: &mut BTreeMap<String, Vec<u8>>) {
            for entry in folder.entries() {
                match entry {
                    DirEntry::Dir(inner) => collect(inner, prefix, files),
                    DirEntry::File(file) => {
                        let name = prefix.join(file.path()).display().to_string();
                        files.insert(name, file.contents().to_vec());
                    }
                }
            }
        }
        let mut files = BTreeMap::new();
        collect(&EMBEDDED, Path::new(""), &mut files);
        collect(&sprout_cc::RUNTIME, Path::new(RUNTIME), &mut files);
        Self::new(files, None)
    }

    fn new(mut files: BTreeMap<String, Vec<u8>>, root: Option<PathBuf>) -> Self {
        files.insert(LICENSE.into(), include_bytes!("../LICENSE-MIT").into());
        Self { files, root }
    }

    pub fn file(&self, name: &str) -> Result<&[u8]> {
        let name = name.trim_start_matches("./");
        self.files.get(name).map(Vec::as_slice).with_context(|| format!("{name} is missing"))
    }

    /// The files at any depth below `folder` that have one of the endings, named from there, in order.
    pub fn list(&self, folder: &str, endings: &[&str]) -> Vec<String> {
        let below =
            self.files.keys().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'));
        below
            .filter(|name| endings.iter().any(|ending| name.ends_with(ending)))
            .map(str::to_owned)
            .collect()
    }

    /// Fails unless the built-in sprout, whose runtime was compiled with it, has this project's.
    pub fn check_built_in_runtime(&self) -> Result<()> {
        let built_in = Self::embedded();
        // sprout does not use the part that is for TCC.
        let is_used = |name: &str| {
            name.strip_prefix(RUNTIME).is_some_and(|rest| !rest.starts_with("/tcc/"))
                && is_source(name)
        };
        for name in self.files.keys().chain(built_in.files.keys()).filter(|name| is_used(name)) {
            if self.files.get(name) != built_in.files.get(name) {
                bail!(
                    "this program was built with another {name} than the checkout has: \
                     use `cargo xtask` in place of `sprout-bootstrap`"
                );
            }
        }
        Ok(())
    }

    pub fn root(&self) -> Result<&Path> {
        self.root.as_deref().context("this needs a checkout of Sprout: run it inside one")
    }

    /// The output folder that the user chose, or else the default.
    pub fn output_folder(&self, chosen: Option<PathBuf>) -> PathBuf {
        chosen.unwrap_or_else(|| self.root.clone().unwrap_or_default().join("build"))
    }

    /// Writes a generated file into the checkout, and says whether it changed.
    pub fn update(&mut self, name: &str, bytes: Vec<u8>) -> Result<bool> {
        let changed = self.files.get(name) != Some(&bytes);
        if changed {
            folder::replace(&self.root()?.join(name), &bytes)?;
            self.files.insert(name.to_owned(), bytes);
        }
        Ok(changed)
    }
}
