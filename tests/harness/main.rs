//! The data-driven tests: each case file, on each compiler and host that should accept it.
//! A test is named `HOST::topic/behaviour`.

mod germ;
mod peers;
mod sprout;
mod tests2;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use sprout_tests::case::{self, Case};

fn main() -> ExitCode {
    let cases: &[Case] = case::all().leak();
    let mut trials = Vec::new();
    trials.extend(sprout::trials(cases));
    trials.extend(germ::trials(cases));
    trials.extend(peers::trials(cases));
    trials.extend(tests2::trials());
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// A test that fails by panicking, and is listed as ignored unless `can_run`.
fn trial(group: &str, name: &str, can_run: bool, test: impl FnOnce() + Send + 'static) -> Trial {
    let run = move || {
        test();
        Ok(())
    };
    Trial::test(format!("{group}::{name}"), run).with_ignored_flag(!can_run)
}
