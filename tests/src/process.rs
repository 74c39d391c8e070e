//! Running a command to its end, with a time limit so that a hang fails instead of blocking.

use std::fmt;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use wait_timeout::ChildExt;

/// Far above what any test needs, even on a loaded machine: this catches hangs, not slowness.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// Runs a [`Command`] and collects what it did.
pub trait Run {
    /// Runs with `input` as standard input.
    fn run_with_input(&mut self, input: &[u8]) -> Outcome;

    /// Runs with empty standard input.
    #[track_caller]
    fn run(&mut self) -> Outcome {
        self.run_with_input(b"")
    }
}

impl Run for Command {
    #[track_caller]
    fn run_with_input(&mut self, input: &[u8]) -> Outcome {
        let command = format!("{self:?}");
        match capture(self, input) {
            Ok((status, stdout, stderr)) => Outcome { command, status, stdout, stderr },
            Err(error) => panic!("cannot run {command}: {error}"),
        }
    }
}

/// The streams are files, so that no pipe can fill while we wait.
fn capture(command: &mut Command, input: &[u8]) -> std::io::Result<(ExitStatus, Vec<u8>, String)> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    // Named, because some awks reopen /dev/stderr.
    let [stdout, stderr] = [appendable()?, appendable()?];
    command
        .stdin(stdin)
        .stdout(stdout.as_file().try_clone()?)
        .stderr(stderr.as_file().try_clone()?);
    let mut child = command.spawn()?;
    let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill()?;
        child.wait()?;
        return Err(std::io::ErrorKind::TimedOut.into());
    };
    let stderr = String::from_utf8_lossy(&contents(stderr.reopen()?)?).into_owned();
    Ok((status, contents(stdout.reopen()?)?, stderr))
}

fn appendable() -> std::io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().append(true).tempfile()
}

fn contents(mut file: File) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What a finished command did. Its `Display` form belongs in assertion messages.
#[derive(Debug)]
pub struct Outcome {
    pub command: String,
    pub status: ExitStatus,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Outcome {
    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, code: i32) -> Outcome {
        assert!(self.status.code() == Some(code), "expected exit status {code} from {self}");
        self
    }

    /// Asserts exit status 0.
    #[track_caller]
    pub fn succeeds(self) -> Outcome {
        self.exits(0)
    }

    /// Asserts that standard output is exactly `expected`.
    #[track_caller]
    pub fn prints(self, expected: impl AsRef<[u8]>) -> Outcome {
        let expected = expected.as_ref();
        let text = String::from_utf8_lossy(expected);
        assert!(self.stdout == expected, "expected the output\n{text}\nfrom {self}");
        self
    }

    /// Asserts that standard error contains `message`.
    #[track_caller]
    pub fn says(self, message: &str) -> Outcome {
        assert!(self.stderr.contains(message), "expected the message {message:?} from {self}");
        self
    }

    /// Standard output as text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Outcome { command, status, stderr, .. } = self;
        write!(
            formatter,
            "{command}\n{status}\n-- stdout\n{:.4000}\n-- stderr\n{stderr:.4000}",
            self.text()
        )
    }
}
