//! Runs a command to its end. A failure shows the command and everything that it printed.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

/// Returns the standard output of a command that must succeed.
pub fn run(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot start `{}`", show(command)))?;
    if !output.status.success() {
        let folder = command.get_current_dir();
        let place = folder.map_or(String::new(), |folder| format!(" in {}", folder.display()));
        let printed = [output.stdout, output.stderr].concat();
        let printed = String::from_utf8_lossy(&printed);
        bail!(
            "a command failed{place} ({})\n$ {}\n{}",
            output.status,
            show(command),
            printed.trim_end()
        );
    }
    Ok(output.stdout)
}

/// The command as a shell would take it.
pub fn show(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(quote).collect::<Vec<_>>().join(" ")
}

/// One word, quoted for a shell if it needs to be.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let quoted = shlex::Quoter::new().allow_nul(true).quote(&word);
    quoted.expect("only a NUL cannot be quoted").into_owned()
}
