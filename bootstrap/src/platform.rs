//! Where a compiled program runs, for the subcommands that try sprout's output on several hosts.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::i386;
use crate::process::CommandLine;

pub use sprout_cc::Target;

/// The fastest host, which is used where only one is.
pub fn usual_host(target: Target) -> &'static str {
    match target {
        Target::Sh => "dash",
        Target::Awk => "mawk",
        _ => target.name(),
    }
}

/// A command that runs an executable.
pub fn native_command(target: Target, program: impl AsRef<OsStr>) -> Result<Command> {
    if target == Target::X86_64 { Ok(Command::new(program)) } else { i386::command(program) }
}

/// A command that runs `program`, on `host` if it is a script. Arguments added reach `main`.
pub fn command(target: Target, host: &CommandLine, program: &Path) -> Result<Command> {
    if !target.is_script() {
        return native_command(target, program);
    }
    let mut command = host.command()?;
    match target {
        Target::Awk => command.arg("-f").arg(program).arg("--"),
        _ => command.arg(program),
    };
    Ok(command)
}

/// The native target with the same data model, which prints what this one does.
pub fn reference_target(target: Target) -> Target {
    if target.model == Target::I386.model { Target::I386 } else { target }
}

/// gcc as the reference for a target. With SSE it rounds each operation to its type, as sprout does.
pub fn reference_compiler(target: Target) -> Command {
    let mut gcc = Command::new("gcc");
    gcc.arg(format!("-m{}", 8 * target.model.pointer_size()));
    gcc.args(["-msse2", "-mfpmath=sse", "-w"]);
    gcc
}
