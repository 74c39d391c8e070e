//! The lock file: the sum of every artifact, by its path in the output folder.

use anyhow::Result;

use crate::project::Project;
use crate::recipe;
use crate::sums::{self, Sums};

pub const FILE: &str = "stages/lock.sha256";
const COMMENT: &str = "Sprout lock, version 1: every artifact, by its path in the output folder.";

pub fn read(project: &Project) -> Result<Sums> {
    sums::parse_versioned(FILE, project.file(FILE)?, COMMENT)
}

pub fn print(sums: &Sums) -> Vec<u8> {
    let mut entries: Vec<_> = sums.iter().collect();
    entries.sort_by_key(|(name, _)| recipe::build_order(name));
    sums::print(COMMENT, entries).into_bytes()
}
