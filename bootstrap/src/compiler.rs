//! The sprout that the driver runs: the one linked into it, or a separate executable.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::Project;
use crate::{process, sources};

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

    /// The release build of the checkout, as `cargo xtask` itself is a debug build. Outside a
    /// checkout, the built-in one.
    pub fn optimised() -> Result<Self> {
        let project = Project::find()?;
        let Ok(root) = project.root() else { return Self::built_in() };
        note!("building sprout for release");
        Self::at(&build(root, &["--release".as_ref()])?)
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

/// Builds the sprout of a checkout with cargo, and returns the executable.
pub fn build(checkout: &Path, options: &[&OsStr]) -> Result<PathBuf> {
    let mut cargo = sources::cargo();
    cargo.args([
        "build",
        "--package=sprout-cc",
        "--bin=sprout",
        "--message-format=json-render-diagnostics",
    ]);
    let messages = process::run(cargo.args(options).current_dir(checkout))?;
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<serde_json::Value>();
    let built = messages
        .map_while(Result::ok)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from));
    built.context("cargo built no sprout")
}
