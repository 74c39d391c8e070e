//! The sprout that the driver runs: the one linked into it, or a separate executable.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

/// The driver becomes sprout when this is its first argument.
pub const SUBCOMMAND: &str = "sprout";

#[derive(Clone)]
pub struct Sprout {
    program: PathBuf,
    subcommand: Option<&'static str>,
}

impl Sprout {
    pub fn built_in() -> Result<Self> {
        let program = std::env::current_exe().context("cannot find this program's own file")?;
        Ok(Self { program, subcommand: Some(SUBCOMMAND) })
    }

    pub fn at(program: &Path) -> Result<Self> {
        let found =
            which::which(program).with_context(|| format!("cannot run {}", program.display()))?;
        Ok(Self { program: std::path::absolute(found)?, subcommand: None })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(self.subcommand);
        command
    }
}
