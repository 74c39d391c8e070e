//! Puts the cases through other people's tools: gcc, to show that the expected output is C's and
//! not merely ours, and nasm with ld, to show that `-S` describes the same program.

use libtest_mimic::Trial;
use sprout_bootstrap::reference_compiler;
use sprout_tests::case::Case;
use sprout_tests::{Run, Scratch, have, in_ci};

use crate::sprout::with_inputs;
use crate::trial;

pub fn trials(cases: &'static [Case]) -> Vec<Trial> {
    let has_assembler = have("nasm") && have("ld");
    let mut trials = Vec::new();
    for case in cases.iter().filter(|case| case.errors.is_empty() && !case.leaves_out("i386")) {
        if !case.leaves_out("nasm") {
            trials.push(trial("nasm", &case.name, has_assembler, move || through_nasm(case)));
        }
        if !case.leaves_out("gcc") {
            trials.push(trial("gcc", &case.name, in_ci(), move || through_gcc(case)));
        }
    }
    trials
}

fn through_nasm(case: &Case) {
    let scratch = Scratch::new();
    with_inputs(sprout_tests::sprout(), case)
        .args(["-S", "-o"])
        .arg(scratch.join("program.asm"))
        .run()
        .succeeds();
    scratch
        .command("nasm")
        .args(["-f", "elf32", "program.asm", "-o", "program.o"])
        .run()
        .succeeds();
    scratch.command("ld").args(["-m", "elf_i386", "program.o", "-o", "program"]).run().succeeds();
    case.check_run(scratch.command(scratch.join("program")));
}

fn through_gcc(case: &Case) {
    let scratch = Scratch::new();
    let program = scratch.join("program");
    with_inputs(reference_compiler(), case)
        .args(["-fcommon", "-lm", "-o"])
        .arg(&program)
        .run()
        .succeeds();
    case.check_run(scratch.command(program));
}
