//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// The command line is wrong.
    Usage(String),
    /// An input is wrong, or the system refused something.
    Errors(Vec<String>),
    /// Diagnostics have been shown already, or nobody is listening.
    Silent,
}

impl Failure {
    pub fn error(message: impl Display) -> Failure {
        Failure::Errors(vec![message.to_string()])
    }

    /// As in "cannot read `a.c`: No such file or directory".
    pub fn cannot(verb: &str, path: &Path, cause: impl Display) -> Failure {
        Failure::error(format!("cannot {verb} `{}`: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Failure::Usage(message) => {
                show(&format!("sprout: error: {message}\nTry `sprout --help`.\n"));
                return ExitCode::from(2);
            }
            Failure::Errors(messages) => {
                messages.iter().for_each(|message| show(&format!("sprout: error: {message}\n")))
            }
            Failure::Silent => {}
        }
        ExitCode::FAILURE
    }
}

pub fn usage<T>(message: impl Into<String>) -> Outcome<T> {
    Err(Failure::Usage(message.into()))
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn show(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}
