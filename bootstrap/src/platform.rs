//! Where a compiled program runs, for the subcommands that try sprout's output on several hosts.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::i386;
use crate::workshop::CommandLine;

/// A value of sprout's `--target`.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    I386,
    Sh,
    Awk,
}

impl Target {
    pub const ALL: [Self; 3] = [Self::I386, Self::Sh, Self::Awk];

    pub fn name(self) -> &'static str {
        match self {
            Self::I386 => "i386",
            Self::Sh => "sh",
            Self::Awk => "awk",
        }
    }

    pub fn flag(self) -> String {
        format!("--target={}", self.name())
    }

    /// The fastest host, which is used where only one is.
    pub fn usual_host(self) -> &'static str {
        match self {
            Self::I386 => "i386",
            Self::Sh => "dash",
            Self::Awk => "mawk",
        }
    }

    /// A command that runs `program`, on `host` if it is a script. Arguments added reach `main`.
    pub fn command(self, host: &CommandLine, program: &Path) -> Result<Command> {
        if self == Self::I386 {
            return i386::command(program);
        }
        let mut command = host.command()?;
        match self {
            Self::Awk => command.arg("-f").arg(program).arg("--"),
            _ => command.arg(program),
        };
        Ok(command)
    }
}

/// gcc as the reference for i386. With SSE it rounds each operation to its type, as sprout does.
pub fn reference_compiler() -> Command {
    let mut gcc = Command::new("gcc");
    gcc.args(["-m32", "-msse2", "-mfpmath=sse", "-w"]);
    gcc
}
