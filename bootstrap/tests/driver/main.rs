//! End-to-end tests of the driver, one module for each subject, and what they share.

mod bench;
mod chain;
mod difftest;
mod fetch;
mod generated;
mod install;
mod lock;
mod routes;
mod safety;
mod script;
mod size;
mod toolchain;
mod unpack;
mod verify;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use sprout_bootstrap::project::Project;
use sprout_bootstrap::{i386, sources, sums};
use sprout_tests::{Run, Scratch, root};

const DRIVER: &str = env!("CARGO_BIN_EXE_sprout-bootstrap");
const HELLO: &str =
    "#include <stdio.h>\nint main(void) { printf(\"hello %d\\n\", 6 * 7); return 0; }\n";

static TCC_SOURCE: LazyLock<PathBuf> = LazyLock::new(|| sources::tcc_dir().unwrap());

/// The driver, run in a scratch folder. `arguments` are split as a shell would.
fn driver(scratch: &Scratch, arguments: &str) -> Command {
    let mut command = scratch.command(DRIVER);
    command.args(shlex::split(arguments).unwrap());
    command
}

fn project() -> Project {
    Project::read(root()).unwrap()
}

/// A copy of the files that the driver reads from a checkout.
fn checkout() -> Scratch {
    let scratch = Scratch::new();
    for (name, bytes) in project().files {
        scratch.write(&name, bytes);
    }
    scratch
}

/// Copies the files of TCC that the build reads into the folder `tcc`.
fn copy_tcc(scratch: &Scratch) {
    for name in sources::pinned_sums().keys() {
        scratch.write(&format!("tcc/{name}"), fs::read(TCC_SOURCE.join(name)).unwrap());
    }
}

fn edit(scratch: &Scratch, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = scratch.read(name);
    change(&mut bytes);
    scratch.write(name, bytes);
}

fn write_script(scratch: &Scratch, name: &str, body: &str) {
    // A copy made by another process cannot be open in one that another test has just forked.
    let text = scratch.write(&format!("{name}.txt"), format!("#!/bin/sh\n{body}\n"));
    scratch.command("cp").arg(text).arg(name).run().succeeds();
    fs::set_permissions(scratch.join(name), PermissionsExt::from_mode(0o755)).unwrap();
}

#[track_caller]
fn assert_is_locked_tcc2(bytes: &[u8]) {
    assert_is_locked("sprout/tcc2", bytes);
}

#[track_caller]
fn assert_is_locked(name: &str, bytes: &[u8]) {
    let locked = &sprout_bootstrap::verify::lock::read(&project()).unwrap()[name];
    assert_eq!(&sums::sha256(bytes), locked, "run `cargo xtask regenerate` if a change is meant");
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in\n{text}");
}

/// Runs an i386 program in a scratch folder.
fn native(scratch: &Scratch, program: impl AsRef<Path>) -> Command {
    let mut command = i386::command(scratch.join(program)).unwrap();
    command.current_dir(scratch.path());
    command
}

#[track_caller]
fn assert_compiles_hello(scratch: &Scratch, mut compiler: Command) {
    scratch.write("hello.c", HELLO);
    compiler.args(["hello.c", "-o", "hello"]).run().succeeds();
    native(scratch, "hello").run().succeeds().prints("hello 42\n");
}

/// Builds a program of stages/tools in a scratch folder, under its own name.
fn build_tool(scratch: &Scratch, name: &str) {
    let source = root().join("stages/tools").join(name).with_extension("c");
    driver(scratch, &format!("sprout -o {name}")).arg(source).run().succeeds();
}

/// A tar archive of plain files.
fn tarball(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, name, *bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

/// Adds arguments to `bwrap` that start dash in a root which holds only it, its libraries,
/// /dev/null and the scratch folder's `kit`.
fn in_empty_root(scratch: &Scratch, mut bwrap: Command) -> Command {
    let shell = which::which("dash").unwrap();
    let libraries = scratch.command("ldd").arg(&shell).run().succeeds().text();
    bwrap.args("--clearenv --bind kit /kit --dev-bind /dev/null /dev/null --chdir /kit".split(' '));
    for library in libraries.split_whitespace().filter(|word| word.starts_with('/')) {
        bwrap.args(["--ro-bind", library, library]);
    }
    bwrap.arg("--ro-bind").arg(&shell).args(["/shell", "--remount-ro", "/", "/shell"]);
    bwrap
}

/// git, without the user's settings.
fn git(scratch: &Scratch, arguments: &str) -> Command {
    let mut git = scratch.command("git");
    git.env("GIT_CONFIG_GLOBAL", "/dev/null").env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]);
    git.args(shlex::split(arguments).unwrap());
    git
}
