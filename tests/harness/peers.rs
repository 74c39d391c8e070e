//! Puts the cases through other people's tools: gcc, to show that the expected output is C's and
//! not merely ours, and nasm with ld, to show that `-S` describes the same program.

use libtest_mimic::Trial;
use sprout_bootstrap::reference_compiler;
use sprout_tests::case::Case;
use sprout_tests::{Run, Scratch, Target, WIDTHS, have, in_ci};

use crate::trial;

pub fn trials(cases: &'static [Case]) -> Vec<Trial> {
    let has_assembler = have("nasm") && have("ld");
    let mut trials = Vec::new();
    for (target, suffix) in WIDTHS.into_iter().zip(["", "-64"]) {
        for case in cases.iter().filter(|case| case.errors.is_empty() && case.is_for(target)) {
            if !case.leaves_out("nasm") {
                let test = move || through_nasm(case, target);
                trials.push(trial(&format!("nasm{suffix}"), &case.name, has_assembler, test));
            }
            if !case.leaves_out("gcc") {
                let test = move || through_gcc(case, target);
                trials.push(trial(&format!("gcc{suffix}"), &case.name, in_ci(), test));
            }
        }
    }
    trials
}

fn through_nasm(case: &Case, target: Target) {
    let scratch = Scratch::new();
    case.with_inputs(sprout_tests::sprout())
        .args([&target.flag(), "-S", "-o"])
        .arg(scratch.join("program.s"))
        .run()
        .succeeds();
    case.check_run(target, scratch.command(scratch.assemble(target)));
}

fn through_gcc(case: &Case, target: Target) {
    let scratch = Scratch::new();
    let program = scratch.join("program");
    case.with_inputs(reference_compiler(target))
        .args(["-fcommon", "-lm", "-o"])
        .arg(&program)
        .run()
        .succeeds();
    case.check_run(target, scratch.command(program));
}
