//! Random IR programs must print what an interpreter of the IR says, both as executables and when
//! built from their NASM text.

mod generate;
mod interpret;
mod values;

use sprout_tests::{Run, Scratch, WIDTHS, have, in_ci};
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Mutex;

fn check(seeds: u64, build: impl Fn(&Scratch, &sprout_ir::Program) -> PathBuf) {
    // A file cannot be run while a process that another thread has just forked holds it open.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let scratch = Scratch::new();
    for seed in 0..if in_ci() { 5 * seeds } else { seeds } {
        println!("seed {seed}");
        let program = generate::program(seed, WIDTHS[seed as usize % 2]);
        sprout_ir::verify(&program.symbols, program.target).unwrap();
        let built = build(&scratch, &program);
        scratch.command(built).run().prints(interpret::output(&program));
    }
}

#[test]
fn executables_do_what_the_ir_says() {
    check(800, |scratch, program| {
        let bytes = sprout_x86::executable(program, &Default::default()).unwrap();
        let path = scratch.write("program", bytes);
        std::fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
        path
    });
}

#[test]
fn nasm_text_does_what_the_ir_says() {
    if !have("nasm") || !have("ld") {
        return;
    }
    check(24, |scratch, program| {
        scratch.write("program.s", sprout_x86::assembly(program).unwrap());
        scratch.assemble(program.target)
    });
}

#[test]
fn the_bytes_do_not_depend_on_the_number_of_threads() {
    let pools =
        [1, 4].map(|count| rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap());
    for seed in 0..30 {
        let program = generate::program(seed, WIDTHS[seed as usize % 2]);
        let build = || sprout_x86::executable(&program, &Default::default()).unwrap();
        assert!(pools[0].install(build) == pools[1].install(build), "seed {seed}");
    }
}
