//! Gives the cases to germ. It must run a valid program and refuse a wrong one, unless a directive
//! says otherwise. germ-min gets only the cases that have a directive for it.

use std::process::Command;

use libtest_mimic::Trial;
use sprout_tests::case::{Case, Verdict};
use sprout_tests::{Outcome, Run, Scratch, Target, germ};

use crate::trial;

static REFUSES_SOMEHOW: Verdict = Verdict::Refuses(String::new());

pub fn trials(cases: &'static [Case]) -> Vec<Trial> {
    let mut trials = Vec::new();
    for case in cases {
        if let Some(verdict) = case.germ.as_ref().or_else(|| default_verdict(case)) {
            trials.push(trial("germ", &case.name, true, move || {
                check(case, "germ", germ::with_runtime(), verdict)
            }));
        }
        if let Some(verdict) = &case.germ_min {
            trials.push(trial("germ-min", &case.name, true, move || {
                check(case, "germ-min", Command::new(germ::min()), verdict)
            }));
        }
    }
    trials
}

/// There is none for a case that is not native, or needs an option beyond the two that germ has.
fn default_verdict(case: &Case) -> Option<&'static Verdict> {
    let is_for_germ = !["germ", "i386"].iter().any(|name| case.leaves_out(name))
        && case.flags.iter().all(|flag| flag.starts_with("-D") || flag.starts_with("-I"));
    is_for_germ.then_some(if case.errors.is_empty() { &Verdict::Runs } else { &REFUSES_SOMEHOW })
}

fn check(case: &Case, variant: &str, compiler: Command, verdict: &Verdict) {
    let scratch = Scratch::new();
    let program = scratch.join("program");
    let compiled = case.with_inputs(compiler).arg("-o").arg(&program).run();
    if compiled.status.success() {
        assert!(
            *verdict == Verdict::Runs,
            "{variant} accepts this case. If it should, remove `// {variant}: refuses`; for wrong C \
             that germ need not notice, add `// not on germ: REASON`"
        );
        return case.check_run(Target::I386, scratch.command(&program));
    }
    let refusal = compiled.exits(1);
    assert!(names_file_and_line(&refusal), "expected FILE:LINE: error: from {refusal}");
    assert!(!program.exists(), "a failed compile left an output file");
    let (_, reason) = refusal.stderr.split_once(": error: ").expect("checked above");
    assert!(
        matches!(verdict, Verdict::Refuses(expected) if reason.contains(expected)),
        "an unexpected refusal from {refusal}\nIf it is right, end the case with this line:\n\
         // {variant}: refuses {reason}"
    );
}

fn names_file_and_line(refusal: &Outcome) -> bool {
    let place =
        refusal.stderr.split_once(": error: ").and_then(|(place, _)| place.rsplit_once(':'));
    place.is_some_and(|(file, line)| !file.is_empty() && line.parse::<u32>().is_ok())
}
