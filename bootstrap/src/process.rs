//! Runs commands through xshell. A failure shows the command, its folder and all that it printed.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell};

/// A program and its first arguments, such as `busybox ash`. Never empty.
#[derive(Clone)]
pub struct CommandLine(Vec<String>);

impl CommandLine {
    pub fn of(program: &str) -> Self {
        Self(vec![program.into()])
    }

    pub fn parse(text: &str) -> Result<Self> {
        let words = shlex::split(text).context("a quote is not closed")?;
        ensure!(!words.is_empty(), "the command is empty");
        Ok(Self(words))
    }

    /// The program's file. Steps run in another folder, so a relative path would miss it.
    pub fn program(&self) -> Result<PathBuf> {
        let name = &self.0[0];
        let found =
            which::which(name).ok().with_context(|| format!("cannot find the program `{name}`"))?;
        Ok(std::path::absolute(found)?)
    }

    pub fn options(&self) -> &[String] {
        &self.0[1..]
    }

    pub fn command(&self) -> Result<Command> {
        let mut command = Command::new(self.program()?);
        command.args(self.options());
        Ok(command)
    }
}

impl std::fmt::Display for CommandLine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0.join(" "))
    }
}

pub fn shell_in(folder: &Path) -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(folder);
    Ok(sh)
}

/// Returns the standard output of a command of `sh` that must succeed.
pub fn read(sh: &Shell, command: Cmd) -> Result<Vec<u8>> {
    let command = command.ignore_status();
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "a command failed in {} ({})\n$ {command}\n{}",
        sh.current_dir().display(),
        output.status,
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end()
    );
    Ok(output.stdout)
}

/// Like `read`, for a command that is put together as a value. xshell's cannot be, since they
/// borrow their shell and hide their words, which the benchmarks and the tests need.
pub fn run(command: &Command) -> Result<Vec<u8>> {
    let sh = command.get_current_dir().map_or_else(|| Ok(Shell::new()?), shell_in)?;
    let variables = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
    read(&sh, sh.cmd(command.get_program()).args(command.get_args()).envs(variables))
}

/// One word, quoted for a shell if it needs to be.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let quoted = shlex::Quoter::new().allow_nul(true).quote(&word);
    quoted.expect("only a NUL cannot be quoted").into_owned()
}
