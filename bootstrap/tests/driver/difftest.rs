//! `difftest` passes a right compiler and catches a wrong one.

use std::os::unix::fs::PermissionsExt;

use sprout_tests::{Run, Scratch, have};

use crate::{DRIVER, driver};

#[test]
fn a_miscompiled_program_is_named_and_kept() {
    if !have("csmith") || !have("gcc") {
        return;
    }
    let scratch = Scratch::new();
    let right = driver(&scratch, "difftest --count 1").run().succeeds();
    assert!(right.text().starts_with("i386: 1 programs compared, 0 different"), "{right}");

    // Shifts the checksum with the wrong sign.
    let fault = scratch.write("fault.h", "#include <stdint.h>\n#define uint32_t int\n");
    let script =
        format!("#!/bin/sh\nexec '{DRIVER}' sprout -include '{}' \"$@\"\n", fault.display());
    let faulty = scratch.write("faulty", script);
    std::fs::set_permissions(faulty, PermissionsExt::from_mode(0o755)).unwrap();
    let wrong = driver(&scratch, "difftest --count 1 --sprout ./faulty").run().exits(1);
    wrong.says("build/difftest/1.c: sprout's build prints").says("differ on these seeds: 1");
    assert!(scratch.join("build/difftest/1.c").is_file());
}
