//! `-E`, `-M` and the flags that steer the preprocessor.

use sprout_tests::{Run, Scratch};

use super::{execute, folder, sprout};

fn with_headers() -> Scratch {
    let source = "#include <stdio.h>\n#include \"a $#.h\"\n#include <system.h>\nint main(void) { printf(\"%d\", __LINE__); }";
    folder(&[("src/main.c", source), ("src/a $#.h", ""), ("sys/system.h", "")])
}

#[test]
fn definitions_and_includes_apply_in_order() {
    let scratch = folder(&[("a.c", "A B C D __STDC_VERSION__\n"), ("first.h", "#define D A\n")]);
    sprout(&scratch, "-E -P a.c -DA=1 -D B -UB -Wp,-DC=3 -include first.h -std=c99")
        .succeeds()
        .prints("1 B 3 1 199901L\n");
    assert!(sprout(&scratch, "-E -dM a.c -DA=1").succeeds().text().contains("#define A 1\n"));
}

#[test]
fn nostdinc_hides_the_built_in_headers() {
    let scratch = folder(&[("a.c", "#include <stdio.h>\n"), ("own/stdio.h", "own\n")]);
    sprout(&scratch, "-E -nostdinc a.c").exits(1).says("cannot find the header `stdio.h`");
    sprout(&scratch, "-E -P -nostdinc -isystem own a.c").succeeds().prints("own\n");
}

#[test]
fn preprocessed_text_compiles_to_the_same_program() {
    let scratch = with_headers();
    sprout(&scratch, "-isystem sys -E src/main.c -o main.i").succeeds();
    sprout(&scratch, "main.i -o from-text").succeeds();
    sprout(&scratch, "-isystem sys src/main.c").succeeds();
    execute(&scratch, "a.out").prints("4");
    assert!(scratch.read("from-text") == scratch.read("a.out"));
}

#[test]
fn rules_list_the_headers_on_disk() {
    let scratch = with_headers();
    let run =
        |flags: &str| sprout(&scratch, &format!("-isystem sys src/main.c {flags}")).succeeds();
    let user = "src/main.c \\\n  src/a\\ $$\\#.h";
    run("-M").prints(format!("main.o: {user} \\\n  sys/system.h\n"));
    run("-MM -MP -MT $x -MQ $y").prints(format!("$x $$y: {user}\nsrc/a\\ $$\\#.h:\n"));
    for (flags, file, target) in [
        ("-c -MMD", "main.d", "main.o"),
        ("-c -MMD -o src/x.o", "src/x.d", "src/x.o"),
        ("-MMD -MF rules -o program", "rules", "program"),
        ("-c -Wp,-MMD,passed", "passed", "main.o"),
    ] {
        run(flags).prints("");
        assert_eq!(String::from_utf8(scratch.read(file)).unwrap(), format!("{target}: {user}\n"));
        assert!(scratch.join(target).exists());
    }
}

#[test]
fn the_date_comes_only_from_source_date_epoch() {
    let scratch = folder(&[("a.c", "__DATE__ __TIME__\n")]);
    let with_epoch = |epoch| {
        scratch
            .sprout()
            .args(["-E", "-P", "a.c"])
            .env("SOURCE_DATE_EPOCH", epoch)
            .env("TZ", "JST-9")
            .run()
    };
    with_epoch("").succeeds().prints("\"Jan  1 1970\" \"00:00:00\"\n");
    with_epoch("1000000000").succeeds().prints("\"Sep  9 2001\" \"01:46:40\"\n");
    with_epoch("yesterday").exits(1).says("SOURCE_DATE_EPOCH");
}
