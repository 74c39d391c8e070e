//! `sprout run`: becomes the compiled program, so that signals and the exit status are its own.

use std::convert::Infallible;
use std::ffi::OsString;
use std::fs::{File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use sprout_ir::Target;

use crate::failure::Failure;

/// Returns only if the program could not start. A script's host is the `sh` or `awk` on the path.
pub fn run(program: &[u8], target: Target, name: &Path, arguments: &[OsString]) -> Failure {
    let Err(cause) = execute(program, target, name, arguments);
    Failure::error(format!("cannot run the {} program: {cause}", target.name()))
}

fn execute(
    program: &[u8],
    target: Target,
    name: &Path,
    arguments: &[OsString],
) -> io::Result<Infallible> {
    let file = nameless_file(program)?;
    // A duplicate stays open across `exec`, as a script must for its host to read it.
    let descriptor = if target.is_script() { rustix::io::dup(&file)? } else { file.into() };
    let path = format!("/dev/fd/{}", descriptor.as_raw_fd());
    let mut command = Command::new(if target.is_script() { target.name() } else { &path });
    match target {
        Target::Sh => command.arg(&path),
        Target::Awk => command.args(["-f", &path, "--"]),
        _ => command.arg0(name),
    };
    Err(command.args(arguments).exec())
}

/// A file that is already deleted, so that nothing is left however the program ends.
fn nameless_file(bytes: &[u8]) -> io::Result<File> {
    let mut file =
        tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempfile()?;
    file.write_all(bytes)?;
    File::open(file.path())
}
