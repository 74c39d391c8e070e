//! Output folders that are safe to share with a user's files and with other runs.
//!
//! A folder is locked while it is open. Its manifest lists the files that the driver put there, and
//! only a file that still has its listed sum is ever replaced or deleted. Files appear by renaming,
//! after all of them have been written in full.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::sums::{self, sha256};

pub const MANIFEST: &str = ".sprout-files";
pub const MANIFEST_COMMENT: &str =
    "Sprout manifest, version 1: the files that it made here and may replace.";
const SCRATCH_PREFIX: &str = ".sprout-scratch-";
const PARTIAL_PREFIX: &str = ".sprout-partial-";

#[derive(Clone, PartialEq)]
pub struct Artifact {
    pub bytes: Vec<u8>,
    pub executable: bool,
}

/// Artifacts by their paths within an output folder.
pub type Artifacts = BTreeMap<String, Artifact>;

/// (name, sum) pairs. A name has two sums while its file is being replaced.
type Manifest = BTreeSet<(String, String)>;

pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
    _lock: File,
}

/// Whose the file at a name is.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    Driver,
    /// The driver made it, and something has changed it since.
    Altered,
    User,
}

impl Folder {
    /// Creates the folder if need be, waits for other runs, and clears what stopped runs left.
    pub fn open(path: &Path) -> Result<Self> {
        let context = || format!("cannot use {} as an output folder", path.display());
        fs::create_dir_all(path).with_context(context)?;
        let path = path.canonicalize().with_context(context)?;
        let lock = File::open(&path).with_context(context)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            note!("waiting for another run in {}", path.display());
        }
        lock.lock().with_context(context)?;

        for entry in fs::read_dir(&path)? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX) {
                // A step that outlived its driver may still write here; a later run will try again.
                fs::remove_dir_all(entry.path()).ok();
            }
        }
        Ok(Self { manifest: read_manifest(&path.join(MANIFEST))?, path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A new folder to build in. It lies here because the system's temporary folder may forbid
    /// running programs.
    pub fn scratch(&self, suffix: &str) -> Result<TempDir> {
        let made =
            tempfile::Builder::new().prefix(SCRATCH_PREFIX).suffix(suffix).tempdir_in(&self.path);
        made.with_context(|| format!("cannot write in {}", self.path.display()))
    }

    pub fn is_intact(&self, name: &str) -> bool {
        self.owner(name) == Owner::Driver
    }

    /// The files of earlier runs that have been changed since.
    pub fn altered(&self) -> BTreeSet<String> {
        self.names().into_iter().filter(|name| self.owner(name) == Owner::Altered).collect()
    }

    /// The contents of an earlier run's file that has this sum.
    pub fn find(&self, sum: &str) -> Option<Vec<u8>> {
        let listed = self.manifest.iter().filter(|(_, listed)| listed == sum);
        listed
            .filter_map(|(name, _)| fs::read(self.path.join(name)).ok())
            .find(|bytes| sha256(bytes) == sum)
    }

    /// Puts the artifacts in place of what earlier runs left in the same top-level folders.
    pub fn publish(&mut self, artifacts: &Artifacts) -> Result<()> {
        let tops: BTreeSet<_> = artifacts.keys().map(|name| top(name)).collect();
        self.publish_over(artifacts, |name| tops.contains(top(name)))
    }

    /// Puts the artifacts in place of those files of earlier runs that `is_replaced` picks.
    pub fn publish_over(
        &mut self,
        artifacts: &Artifacts,
        is_replaced: impl Fn(&str) -> bool,
    ) -> Result<()> {
        let is_replaced = |name: &str| artifacts.contains_key(name) || is_replaced(name);
        let new: Manifest =
            artifacts.iter().map(|(name, file)| (name.clone(), sha256(&file.bytes))).collect();
        let owners: Vec<Owner> = artifacts.keys().map(|name| self.owner(name)).collect();
        for (name, _) in artifacts.keys().zip(&owners).filter(|(_, owner)| **owner == Owner::User) {
            let path = self.path.join(name);
            if fs::read(&path).ok().as_ref() != Some(&artifacts[name].bytes) || path.is_symlink() {
                bail!("{} is not Sprout's: move it away, or choose another folder", path.display());
            }
        }

        let partial = artifacts.iter().map(|(name, file)| {
            Partial::write(&self.path.join(name), &file.bytes, file.executable)
        });
        let partial: Vec<Partial> = partial.collect::<Result<_>>()?;
        // Listing both generations first keeps every file accounted for if the run is stopped.
        self.save(self.manifest.union(&new).cloned().collect())?;
        for (file, owner) in partial.into_iter().zip(owners) {
            if owner == Owner::Altered {
                set_aside(&file.destination)?;
            }
            file.commit()?;
        }

        let superseded = self.names().into_iter().filter(|name| is_replaced(name));
        for name in superseded.filter(|name| !artifacts.contains_key(name) && self.is_intact(name))
        {
            fs::remove_file(self.path.join(&name))?;
        }
        let kept = self.manifest.iter().filter(|(name, _)| !is_replaced(name));
        self.save(kept.cloned().chain(new).collect())
    }

    fn names(&self) -> BTreeSet<String> {
        self.manifest.iter().map(|(name, _)| name.clone()).collect()
    }

    fn owner(&self, name: &str) -> Owner {
        let path = self.path.join(name);
        let Ok(metadata) = path.symlink_metadata() else { return Owner::Nobody };
        let onwards = self.manifest.range((name.to_owned(), String::new())..);
        let listed = onwards.take_while(|(listed, _)| listed == name);
        let sums: Vec<&String> = listed.map(|(_, sum)| sum).collect();
        if sums.is_empty() || !metadata.is_file() {
            Owner::User
        } else if fs::read(&path).is_ok_and(|bytes| sums.contains(&&sha256(&bytes))) {
            Owner::Driver
        } else {
            Owner::Altered
        }
    }

    fn save(&mut self, manifest: Manifest) -> Result<()> {
        let text = sums::print(MANIFEST_COMMENT, manifest.iter().map(|(name, sum)| (name, sum)));
        self.manifest = manifest;
        replace(&self.path.join(MANIFEST), text.as_bytes())
    }
}

fn read_manifest(path: &Path) -> Result<Manifest> {
    let origin = path.display().to_string();
    let manifest: Manifest = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Manifest::new(),
        list => sums::parse_versioned(&origin, &list.context(origin.clone())?, MANIFEST_COMMENT)?,
    };
    for (name, _) in &manifest {
        ensure!(stays_inside(name), "{origin} lists {name}, which is outside its folder");
    }
    Ok(manifest)
}

/// Whether this is the name of a manifest, or of work that a stopped run has left.
pub fn is_record(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name == MANIFEST || name.starts_with(SCRATCH_PREFIX) || name.starts_with(PARTIAL_PREFIX)
}

/// The first part of a relative name.
pub fn top(name: &str) -> &str {
    name.split_once('/').map_or(name, |(top, _)| top)
}

/// Whether a relative name leads to a place below the folder that it is joined to.
pub fn stays_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

/// Keeps an edited file under the first free name of the form `NAME.saved-N`.
fn set_aside(path: &Path) -> Result<()> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("saved-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).expect("the names never end");
    note!("note: {} had been changed, and is kept as {}", path.display(), free.display());
    fs::rename(path, &free).with_context(|| format!("cannot rename {}", path.display()))
}

/// A complete file that waits beside its destination, and vanishes unless it is committed.
struct Partial {
    path: PathBuf,
    destination: PathBuf,
}

impl Partial {
    fn write(destination: &Path, bytes: &[u8], executable: bool) -> Result<Self> {
        let name = destination.file_name().unwrap_or_default().to_string_lossy();
        // The name is fixed, so that the next run reclaims what a stopped one left.
        let path = destination.with_file_name(format!("{PARTIAL_PREFIX}{name}"));
        fs::remove_file(&path).ok();
        let partial = Self { path, destination: destination.to_owned() };
        let written = create(&partial.path, executable).and_then(|mut file| file.write_all(bytes));
        written.with_context(|| format!("cannot write {}", destination.display()))?;
        Ok(partial)
    }

    fn commit(self) -> Result<()> {
        fs::rename(&self.path, &self.destination)
            .with_context(|| format!("cannot write {}", self.destination.display()))
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

fn create(path: &Path, executable: bool) -> std::io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mode = if executable { 0o777 } else { 0o666 };
    File::options().write(true).create(true).truncate(true).mode(mode).open(path)
}

/// Replaces a file's contents, all at once or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    Partial::write(path, bytes, false)?.commit()
}

/// Writes a scratch file and the folders above it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = create(path, false).and_then(|mut file| file.write_all(bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Every file below `root`, by its path from there. Hidden names, which editors and this module use
/// for their own records, are left out.
pub fn read_all(root: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let walk = walkdir::WalkDir::new(root).follow_links(false).min_depth(1).into_iter();
    let mut files = BTreeMap::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let path = entry?.into_path();
        if path.is_file() {
            files.insert(path.strip_prefix(root)?.display().to_string(), read(&path)?);
        }
    }
    Ok(files)
}

/// Like `read_all`, but notes which files are executable.
pub fn read_artifacts(root: &Path) -> Result<Artifacts> {
    let with_mode = |(name, bytes): (String, Vec<u8>)| {
        let executable = root.join(&name).metadata()?.permissions().mode() & 0o100 != 0;
        Ok((name, Artifact { bytes, executable }))
    };
    read_all(root)?.into_iter().map(with_mode).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn publish(root: &Path, files: &[(&str, &str)]) -> Result<()> {
        let artifact = |text: &str| Artifact { bytes: text.into(), executable: false };
        let artifacts = files.iter().map(|(name, text)| (name.to_string(), artifact(text)));
        Folder::open(root)?.publish(&artifacts.collect())
    }

    fn listing(root: &Path) -> Vec<String> {
        let files = read_all(root).unwrap().into_iter();
        files.map(|(name, bytes)| format!("{name}={}", bytes.escape_ascii())).collect()
    }

    #[test]
    fn only_superseded_files_of_our_own_are_deleted() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        publish(root, &[("a/kept", "1"), ("a/old", "1"), ("a/edited", "1"), ("b/other", "1")])
            .unwrap();
        write(&root.join("a/edited"), b"mine").unwrap();
        write(&root.join("a/notes"), b"mine").unwrap();
        publish(root, &[("a/kept", "2")]).unwrap();
        assert_eq!(listing(root), ["a/edited=mine", "a/kept=2", "a/notes=mine", "b/other=1"]);
    }

    #[test]
    fn a_users_file_in_the_way_stops_everything() {
        let root = tempfile::tempdir().unwrap();
        write(&root.path().join("bin/tcc"), b"mine").unwrap();
        let error = publish(root.path(), &[("bin/as", "1"), ("bin/tcc", "1")]).unwrap_err();
        assert!(error.to_string().contains("bin/tcc is not Sprout's"), "{error}");
        assert_eq!(listing(root.path()), ["bin/tcc=mine"]);
    }

    #[test]
    fn an_edited_file_is_set_aside() {
        let root = tempfile::tempdir().unwrap();
        for edit in ["first", "second"] {
            publish(root.path(), &[("a.h", "1")]).unwrap();
            write(&root.path().join("a.h"), edit.as_bytes()).unwrap();
        }
        publish(root.path(), &[("a.h", "2")]).unwrap();
        assert_eq!(listing(root.path()), ["a.h=2", "a.h.saved-1=first", "a.h.saved-2=second"]);
    }

    #[test]
    fn a_failed_write_changes_nothing() {
        let root = tempfile::tempdir().unwrap();
        publish(root.path(), &[("a", "1")]).unwrap();
        write(&root.path().join("z"), b"not a folder").unwrap();
        publish(root.path(), &[("a", "2"), ("z/b", "2")]).unwrap_err();
        assert_eq!(listing(root.path()), ["a=1", "z=not a folder"]);
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 3, "a partial file was left");
    }

    #[test]
    fn a_manifest_cannot_reach_outside_its_folder() {
        let root = tempfile::tempdir().unwrap();
        let text = sums::print(MANIFEST_COMMENT, [(&"a/../../b".to_owned(), &sha256(b""))]);
        write(&root.path().join(MANIFEST), text.as_bytes()).unwrap();
        let error = publish(root.path(), &[("a/c", "1")]).unwrap_err();
        assert!(error.to_string().contains("outside its folder"), "{error}");
    }
}
