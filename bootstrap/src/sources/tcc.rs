//! TCC's source, from a folder or a tarball. Whoever delivered it, the files that the build reads
//! are checked against `stages/tcc.sha256`, and the build then uses the very bytes that passed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::TCC;
use crate::sums::{self, Sums};

/// The release unpacks to under 4 MB.
const TARBALL_LIMIT: u64 = 64 << 20;

pub fn pinned_sums() -> Sums {
    let list = include_bytes!("../../embedded/stages/tcc.sha256");
    sums::parse("stages/tcc.sha256", list).expect("the list is well formed")
}

pub struct TccSource {
    /// The checked files, by their names within TCC's folder.
    pub pinned: BTreeMap<String, Vec<u8>>,
    delivery: Delivery,
}

enum Delivery {
    Folder(PathBuf),
    Tarball { root: PathBuf, files: BTreeMap<PathBuf, Vec<u8>> },
}

impl TccSource {
    /// The source at `path`, or else cargo's copy.
    pub fn get(path: Option<&Path>) -> Result<Self> {
        match path {
            Some(path) => Self::open(path),
            None => {
                Self::open(&TCC.fetch().context("no TCC source (--tcc-src takes a local copy)")?)
            }
        }
    }

    pub(super) fn open(path: &Path) -> Result<Self> {
        let delivery = if path.is_dir() {
            Delivery::Folder(path.to_owned())
        } else {
            unpack(path)
                .with_context(|| format!("cannot read {} as a tarball of TCC", path.display()))?
        };
        let mut source = Self { pinned: BTreeMap::new(), delivery };
        ensure!(source.unchecked("tcc.c").is_ok(), "{} holds no tcc.c", path.display());
        let mut faults = String::new();
        for (name, expected) in pinned_sums() {
            match source.unchecked(&name).map(|bytes| (sums::sha256(&bytes), bytes)) {
                Ok((sum, bytes)) if sum == expected => drop(source.pinned.insert(name, bytes)),
                Ok((sum, _)) => {
                    faults += &format!("\n  {name}: SHA-256 is {sum}, expected {expected}")
                }
                Err(error) => faults += &format!("\n  {name}: {error}"),
            }
        }
        ensure!(faults.is_empty(), "{} is not unchanged TCC 0.9.27:{faults}", path.display());
        Ok(source)
    }

    /// Any file of the release, as delivered.
    pub fn unchecked(&self, name: &str) -> Result<Vec<u8>> {
        match &self.delivery {
            Delivery::Folder(folder) => Ok(fs::read(folder.join(name))?),
            Delivery::Tarball { root, files } => {
                files.get(&root.join(name)).cloned().context("missing")
            }
        }
    }
}

/// Reads a plain, gzip or bzip2 tarball into memory.
fn unpack(path: &Path) -> Result<Delivery> {
    let mut input = BufReader::new(File::open(path)?);
    let tar: Box<dyn Read> = match input.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(input)),
        [b'B', b'Z', b'h', ..] => Box::new(bzip2::bufread::MultiBzDecoder::new(input)),
        _ => Box::new(input),
    };
    let mut unpacked = Vec::new();
    tar.take(TARBALL_LIMIT).read_to_end(&mut unpacked)?;
    ensure!(
        (unpacked.len() as u64) < TARBALL_LIMIT,
        "it unpacks to {} MB or more",
        TARBALL_LIMIT >> 20
    );
    ensure!(unpacked.get(257..262) == Some(b"ustar"), "it is not a .tar, .tar.gz or .tar.bz2 file");

    let mut files = BTreeMap::new();
    for entry in tar::Archive::new(unpacked.as_slice()).entries()? {
        let mut entry = entry?;
        if entry.header().entry_type().is_file() {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes)?;
            files.insert(entry.path()?.into_owned(), bytes);
        }
    }
    let main_file = files.keys().find(|name| name.ends_with("tcc.c"));
    let root = main_file.and_then(|name| name.parent()).context("it holds no tcc.c")?.to_owned();
    Ok(Delivery::Tarball { root, files })
}
