//! `difftest` passes a right compiler and catches a wrong one.

use sprout_tests::{Run, Scratch, have};

use crate::{DRIVER, driver, write_script};

#[test]
fn a_miscompiled_program_is_named_and_kept() {
    if !have("csmith") || !have("gcc") {
        return;
    }
    let scratch = Scratch::new();
    let right = driver(&scratch, "difftest --count 1").run().succeeds();
    assert!(right.text().starts_with("i386: 1 programs compared, 0 different"), "{right}");

    // Shifts the checksum with the wrong sign.
    write_faulty_sprout(&scratch, "#include <stdint.h>\n#define uint32_t int\n");
    let wrong = driver(&scratch, "difftest --count 1 --sprout ./faulty").run().exits(1);
    wrong.says("build/difftest/1.c: sprout's build prints").says("differ on these seeds: 1");
    assert!(scratch.join("build/difftest/1.c").is_file());
}

#[test]
fn own_programs_depend_on_the_seed_alone_and_agree_with_gcc() {
    if !have("gcc") {
        return;
    }
    let scratch = Scratch::new();
    for options in ["--count 12 --out a", "--seed 11 --count 6 --out b --oracle native-gcc"] {
        driver(&scratch, &format!("difftest --generator own --keep {options}")).run().succeeds();
    }
    assert_eq!(scratch.read("a/own/12.c"), scratch.read("b/own/12.c"));
    let without_heading = |name| scratch.read(name).split_off("/* Seed 12. */".len());
    assert_ne!(without_heading("a/own/11.c"), without_heading("a/own/12.c"));
}

#[test]
fn only_own_programs_that_fail_are_kept() {
    if !have("gcc") {
        return;
    }
    let scratch = Scratch::new();
    write_faulty_sprout(&scratch, "#ifdef FAULT\n#define short char\n#endif\n");
    let command = "difftest --generator own --count 10 --sprout ./faulty";
    let kept = || std::fs::read_dir(scratch.join("build/difftest/own")).unwrap().count();
    driver(&scratch, command).run().succeeds().prints("i386: 10 programs compared, 0 different\n");
    assert_eq!(kept(), 0);

    // The oracle is the same compiler, without the flag.
    let wrong =
        driver(&scratch, &format!("{command} --oracle sprout --flag -DFAULT")).run().exits(1);
    assert!((1..10).contains(&kept()), "{wrong}");
    assert_eq!(wrong.text(), format!("i386: 10 programs compared, {} different\n", kept()));
}

/// Writes `faulty`, a sprout that reads `header` before each program.
fn write_faulty_sprout(scratch: &Scratch, header: &str) {
    let header = scratch.write("fault.h", header);
    let body = format!("exec '{DRIVER}' sprout -include '{}' \"$@\"", header.display());
    write_script(scratch, "faulty", &body);
}
