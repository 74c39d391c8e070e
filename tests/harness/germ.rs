//! Gives the cases to germ. It must get each one right or refuse it with file and line; a
//! directive says which. germ-min gets only the cases that have a directive for it.

use std::process::Command;

use libtest_mimic::Trial;
use sprout_tests::case::{Case, Verdict};
use sprout_tests::{Outcome, Run, Scratch, germ};

use crate::trial;

pub fn trials(cases: &'static [Case]) -> Vec<Trial> {
    let mut trials = Vec::new();
    for case in cases {
        if case.germ.is_some() || is_for_any_compiler(case) {
            trials.push(trial("germ", &case.name, true, move || {
                check(case, germ::with_runtime(), case.germ.as_ref())
            }));
        }
        if case.germ_min.is_some() {
            trials.push(trial("germ-min", &case.name, true, move || {
                check(case, Command::new(germ::min()), case.germ_min.as_ref())
            }));
        }
    }
    trials
}

/// A valid native program that needs no option beyond the two that germ has.
fn is_for_any_compiler(case: &Case) -> bool {
    case.errors.is_empty()
        && !["germ", "i386"].iter().any(|name| case.leaves_out(name))
        && case.flags.iter().all(|flag| flag.starts_with("-D") || flag.starts_with("-I"))
}

fn check(case: &Case, compiler: Command, verdict: Option<&Verdict>) {
    let scratch = Scratch::new();
    let program = scratch.join("program");
    let compiled = case.with_inputs(compiler).arg("-o").arg(&program).run();
    let message = match verdict {
        Some(Verdict::Refuses(message)) => message,
        None if !compiled.status.success() => "",
        Some(Verdict::Runs) | None => {
            compiled.succeeds();
            return case.check_run(sprout_tests::Target::I386, scratch.command(&program));
        }
    };
    let refusal = compiled.exits(1).says(message);
    assert!(names_file_and_line(&refusal), "expected FILE:LINE: error: from {refusal}");
    assert!(!program.exists(), "a failed compile left an output file");
}

fn names_file_and_line(refusal: &Outcome) -> bool {
    let place =
        refusal.stderr.split_once(": error: ").and_then(|(place, _)| place.rsplit_once(':'));
    place.is_some_and(|(file, line)| !file.is_empty() && line.parse::<u32>().is_ok())
}
