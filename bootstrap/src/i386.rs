//! Starts i386 Linux programs: directly where the kernel can, else through `qemu-i386`.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, anyhow};

/// Names a program to run i386 programs with, whatever the kernel can do.
pub const RUNNER_VARIABLE: &str = "SPROUT_I386_RUNNER";

/// `Ok(None)` means that no runner is needed.
static RUNNER: LazyLock<Result<Option<OsString>, which::Error>> =
    LazyLock::new(|| match std::env::var_os(RUNNER_VARIABLE) {
        Some(runner) if !runner.is_empty() => Ok(Some(runner)),
        _ if kernel_runs_i386() => Ok(None),
        _ => which::which("qemu-i386").map(|path| Some(path.into())),
    });

/// A command that runs the i386 executable at the path `program`.
pub fn command(program: impl AsRef<OsStr>) -> Result<Command> {
    let runner = RUNNER.as_ref().map_err(|_| {
        anyhow!("this kernel cannot run i386 programs: install qemu-i386 (Debian: qemu-user)")
    })?;
    let mut command = Command::new(runner.as_deref().unwrap_or(program.as_ref()));
    if runner.is_some() {
        command.arg(program);
    }
    Ok(command)
}

/// An x86-64 kernel may be built without 32-bit support, so the only way to know is to try.
fn kernel_runs_i386() -> bool {
    const ENOEXEC: i32 = 8;
    match run_probe() {
        Ok(status) => status == Some(PROBE_STATUS.into()),
        Err(error) if error.raw_os_error() == Some(ENOEXEC) => false,
        // The temporary folder is full or forbids execution, which says nothing of the kernel.
        Err(_) => cfg!(all(target_os = "linux", any(target_arch = "x86", target_arch = "x86_64"))),
    }
}

const PROBE_STATUS: u8 = 42;

fn run_probe() -> io::Result<Option<i32>> {
    const BASE: u32 = 0x0804_8000;
    const HEADERS: u32 = 52 + 32;
    // mov eax, 1 (exit); mov ebx, PROBE_STATUS; int 0x80
    let code = [0xb8, 1, 0, 0, 0, 0xbb, PROBE_STATUS, 0, 0, 0, 0xcd, 0x80];
    let size = HEADERS + code.len() as u32;
    let identity = [u32::from_le_bytes(*b"\x7fELF"), 0x01_01_01, 0, 0];
    let file_header = [3 << 16 | 2, 1, BASE + HEADERS, 52, 0, 0, 32 << 16 | 52, 1, 0];
    let segment = [1, 0, BASE, BASE, size, size, 5, 0x1000];
    let words = identity.into_iter().chain(file_header).chain(segment);
    let image: Vec<u8> = words.flat_map(u32::to_le_bytes).chain(code).collect();

    let mut file =
        tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o700)).tempfile()?;
    file.write_all(&image)?;
    let path = file.into_temp_path();
    Ok(Command::new(&path).output()?.status.code())
}
