//! What end-to-end tests share: compiling C with a fresh sprout, running the result on a host,
//! scratch folders, and the case files. Helpers panic with the full story when a step fails.

pub mod case;
pub mod germ;
mod host;
mod process;
mod scratch;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use host::{Host, Hosts};
pub use process::{Outcome, Run};
pub use scratch::Scratch;
pub use sprout_cc::Target;

/// One native target of each width.
pub const WIDTHS: [Target; 2] = [Target::I386, Target::X86_64];

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tests/ lies in the workspace")
}

/// The compiler in `SPROUT_UNDER_TEST`, or else the one that cargo built for this run of the tests.
pub fn sprout_path() -> PathBuf {
    if let Some(path) = std::env::var_os("SPROUT_UNDER_TEST") {
        return path.into();
    }
    let test_binary = std::env::current_exe().expect("the test binary has a path");
    let profile = test_binary.ancestors().nth(2).expect("test binaries lie in PROFILE/deps");
    profile.join("sprout-under-test")
}

/// A command that runs the compiler, with no arguments yet.
pub fn sprout() -> Command {
    Command::new(sprout_path())
}

/// Whether this is the full run: every host, the slow tests, and nothing skipped.
pub fn in_ci() -> bool {
    std::env::var_os("CI").is_some_and(|value| value == "true")
}

/// Whether an optional program is installed. If not, the calling test must return: it has been
/// reported as skipped. In CI an absent program fails the test.
#[must_use]
pub fn have(program: &str) -> bool {
    if which::which(program).is_ok() {
        return true;
    }
    assert!(!in_ci(), "`{program}` is not installed, and CI skips nothing");
    report_skipped(&format!("`{program}` is not installed"));
    false
}

/// Whether to run a slow test. If not, the calling test must return: it has been reported as skipped.
#[must_use]
pub fn slow_tests_wanted() -> bool {
    if !in_ci() {
        report_skipped("slow; runs when CI=true");
    }
    in_ci()
}

/// The start of a unified diff, for an assertion's message.
pub fn difference(expected: &str, actual: &str) -> String {
    let lines = similar::TextDiff::from_lines(expected, actual);
    format!("{:.4000}", lines.unified_diff().header("expected", "actual").to_string())
}

fn report_skipped(reason: &str) {
    let thread = std::thread::current();
    // Not `eprintln!`, whose text libtest hides when the test passes.
    let _ = writeln!(std::io::stderr(), "skipped {}: {reason}", thread.name().unwrap_or("a test"));
}
