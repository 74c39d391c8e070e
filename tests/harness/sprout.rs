//! Compiles each case with sprout, checks the diagnostics, and runs the result on each host.

use libtest_mimic::Trial;
use sprout_tests::case::{Case, Message};
use sprout_tests::{Host, Outcome, Run, Scratch, Target};

use crate::trial;

pub fn trials(cases: &'static [Case]) -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut targets_seen = Vec::new();
    for host in Host::selected() {
        let available = host.is_available();
        let first_of_target = !targets_seen.contains(&host.target);
        targets_seen.push(host.target);
        for case in cases.iter().filter(|case| case.is_for(host.target)) {
            if case.errors.is_empty() && !case.leaves_out(host.name) {
                trials.push(trial(host.name, &case.name, available, move || {
                    check_program(case, host)
                }));
            } else if !case.errors.is_empty() && first_of_target {
                trials.push(trial(host.name, &case.name, true, move || {
                    check_refusal(case, host.target)
                }));
            }
        }
    }
    trials
}

fn compile(case: &Case, target: Target, scratch: &Scratch) -> Outcome {
    case.with_inputs(sprout_tests::sprout())
        .arg(target.flag())
        .arg("-o")
        .arg(scratch.join("program"))
        .run()
}

fn check_program(case: &Case, host: Host) {
    let scratch = Scratch::new();
    check_diagnostics(&compile(case, host.target, &scratch).succeeds(), "warning", &case.warnings);
    case.check_run(host.target, scratch.on(host, &scratch.join("program")));
}

fn check_refusal(case: &Case, target: Target) {
    let scratch = Scratch::new();
    check_diagnostics(&compile(case, target, &scratch).exits(1), "error", &case.errors);
    assert!(!scratch.join("program").exists(), "a failed compile left an output file");
}

/// The diagnostics of one severity must be the expected ones: none missing and none more.
fn check_diagnostics(compiled: &Outcome, severity: &str, expected: &[Message]) {
    let mut found = diagnostics(&compiled.stderr);
    found.retain(|diagnostic| diagnostic.starts_with(severity));
    for Message { text, line } in expected {
        let matches = |diagnostic: &String| {
            diagnostic.contains(text) && line.is_none_or(|_| line_of(diagnostic) == *line)
        };
        let place = line.map(|line| format!(" on line {line}")).unwrap_or_default();
        let Some(index) = found.iter().position(matches) else {
            panic!("expected the {severity} {text:?}{place} from {compiled}");
        };
        found.remove(index);
    }
    assert!(found.is_empty(), "unexpected {severity} from {compiled}");
}

/// Splits standard error into diagnostics. Quoted source lines are dropped, since they hold the
/// directives themselves.
fn diagnostics(stderr: &str) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for line in stderr.lines() {
        let line = line.strip_prefix("sprout: ").unwrap_or(line);
        if line.starts_with("error") || line.starts_with("warning") {
            found.push(String::new());
        }
        let quotes_source =
            line.split_once('|').is_some_and(|(margin, _)| margin.trim().parse::<u32>().is_ok());
        if let Some(diagnostic) = found.last_mut().filter(|_| !quotes_source) {
            diagnostic.extend([line, "\n"]);
        }
    }
    found
}

/// The line in the diagnostic's first `--> file:line:column`.
fn line_of(diagnostic: &str) -> Option<usize> {
    let place = diagnostic.split_once("--> ")?.1.lines().next()?;
    place.rsplit(':').nth(1)?.parse().ok()
}
