//! germ and the stage tools. The cases of tests/cases reach germ through the harness.

mod arithmetic;
mod bytes;
mod files;
mod refusals;
mod runtime_core;
mod tools;

use std::path::{Path, PathBuf};

use sprout_tests::{Outcome, Run, Scratch, Target, germ, root};

fn both_variants() -> [&'static Path; 2] {
    [germ::min(), germ::full()]
}

fn seed(target: Target) -> PathBuf {
    root().join("stages/seed/germ").with_extension(target.name())
}

/// Compiles `source`, as main.c and without the runtime, to `out`.
fn compile(scratch: &Scratch, compiler: &Path, source: impl AsRef<[u8]>) -> Outcome {
    scratch.write("main.c", source);
    scratch.command(compiler).args(["main.c", "-o", "out"]).run()
}

fn run_output(scratch: &Scratch) -> Outcome {
    scratch.command(scratch.join("out")).run()
}
