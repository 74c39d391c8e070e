//! The two variants of germ, built once for a run of the tests: sprout compiles germ-min, and
//! that compiles the rest. No seed is involved, so a stale seed fails only its own tests.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::{Run, root};

static MIN: LazyLock<PathBuf> = LazyLock::new(|| {
    let by_sprout = build(&crate::sprout_path(), "min.c", "germ-min-by-sprout");
    build(&by_sprout, "min.c", "germ-min")
});

static FULL: LazyLock<PathBuf> = LazyLock::new(|| build(&MIN, "full.c", "germ"));

/// germ-min as germ-min builds it.
pub fn min() -> &'static Path {
    &MIN
}

/// The full germ as germ-min builds it.
pub fn full() -> &'static Path {
    &FULL
}

/// A file in stages/germ.
pub fn source(name: &str) -> PathBuf {
    root().join("stages/germ").join(name)
}

/// A command for the full germ that already names the runtime's headers and core.
pub fn with_core() -> Command {
    let runtime = root().join("compiler/runtime");
    let mut command = Command::new(full());
    command.arg("-I").arg(runtime.join("include")).arg(runtime.join("core.c"));
    command
}

/// The same with the extras.
pub fn with_runtime() -> Command {
    let mut command = with_core();
    command.arg(root().join("compiler/runtime/extras.c"));
    command
}

/// Each test binary has its own folder under target/, so none replaces a program that is running.
fn build(compiler: &Path, file: &str, name: &str) -> PathBuf {
    let folder =
        std::env::current_exe().expect("the test binary has a path").with_extension("germ");
    std::fs::create_dir_all(&folder).expect("cannot make a folder for germ");
    let program = folder.join(name);
    Command::new(compiler).arg(source(file)).arg("-o").arg(&program).run().succeeds();
    program
}
