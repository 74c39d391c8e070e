//! `sprout run`.

use std::os::unix::process::ExitStatusExt;

use sprout_tests::{Run, Target};

use super::{file_names, folder, sprout};

#[test]
fn arguments_input_and_status_pass_through_and_no_file_is_left() {
    let source = "#include <stdio.h>\nint main(int count, char **words) {\n\
        while (*++words) printf(\"[%s]\", *words);\n  putchar(getchar());\n  return count;\n}";
    let scratch = folder(&[("a.c", source)]);
    for target in Target::ALL {
        let mut command = scratch.sprout();
        command.env("TMPDIR", scratch.path()).args([
            "run",
            &target.flag(),
            "a.c",
            "--",
            "-o",
            "$(a) b",
            "x=y",
        ]);
        command.run_with_input(b"!").exits(4).prints("[-o][$(a) b][x=y]!");
    }
    assert_eq!(file_names(&scratch), ["a.c"]);
}

#[test]
fn a_signal_is_the_programs_own() {
    let scratch = folder(&[("a.c", "#include <signal.h>\nint main(void) { raise(SIGPIPE); }")]);
    assert_eq!(sprout(&scratch, "run a.c").status.signal(), Some(13));
}
