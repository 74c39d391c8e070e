//! Files as they are compared: by their bytes and by their kind.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result};

use crate::folder::{self, Artifacts};

/// Entries by their paths within a folder.
pub type Tree = BTreeMap<String, Entry>;

#[derive(PartialEq)]
pub struct Entry {
    pub kind: Kind,
    /// For a link, the path that it leads to.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    Executable,
    Link,
    Special,
}

impl Kind {
    fn of_file(executable: bool) -> Self {
        if executable { Self::Executable } else { Self::Plain }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Plain => "a file that is not executable",
            Self::Executable => "an executable file",
            Self::Link => "a symbolic link",
            Self::Special => "a device, pipe or socket",
        }
    }
}

impl Entry {
    pub fn plain(bytes: Vec<u8>) -> Self {
        Self { kind: Kind::Plain, bytes }
    }

    /// Reads a file that the user named, through any link.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = folder::read(path)?;
        Ok(Self { kind: Kind::of_file(is_executable(&path.metadata()?)), bytes })
    }
}

fn is_executable(metadata: &Metadata) -> bool {
    metadata.permissions().mode() & 0o100 != 0
}

pub fn of_artifacts(artifacts: &Artifacts) -> Tree {
    let entries = artifacts.iter().map(|(name, file)| {
        (name.clone(), Entry { kind: Kind::of_file(file.executable), bytes: file.bytes.clone() })
    });
    entries.collect()
}

/// Everything below `root` but folders and the driver's own records. Links are not followed.
pub fn read(root: &Path) -> Result<Tree> {
    let walk = walkdir::WalkDir::new(root).follow_links(false).min_depth(1).into_iter();
    let mut tree = Tree::new();
    for found in walk.filter_entry(|entry| !folder::is_record(entry.file_name())) {
        let found = found?;
        let (path, file_type) = (found.path(), found.file_type());
        let entry = if file_type.is_dir() {
            continue;
        } else if file_type.is_file() {
            Entry::read(path)?
        } else if file_type.is_symlink() {
            let target =
                fs::read_link(path).with_context(|| format!("cannot read {}", path.display()))?;
            Entry { kind: Kind::Link, bytes: target.into_os_string().into_vec() }
        } else {
            Entry { kind: Kind::Special, bytes: Vec::new() }
        };
        tree.insert(path.strip_prefix(root)?.display().to_string(), entry);
    }
    Ok(tree)
}
