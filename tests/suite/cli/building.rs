//! Objects, archives and Makefiles.

use std::fs::File;
use std::time::{Duration, SystemTime};

use sprout_tests::{Run, Scratch, have, sprout_path};

use super::{HELLO, execute, folder, sprout};

fn project() -> Scratch {
    folder(&[
        (
            "main.c",
            "#include <stdio.h>\nint twice(void);\nint main(void) { printf(\"%d\\n\", twice()); }\n",
        ),
        ("twice.c", "int base(void);\nint twice(void) { return 2 * base(); }\n"),
        ("base.c", "#include <base.h>\nint base(void) { return BASE; }\n"),
        ("unused.c", "int absent(void);\nint main(void) { return absent(); }\n"),
        ("my include/base.h", "#define BASE 21\n"),
    ])
}

fn compile_objects(scratch: &Scratch) {
    scratch
        .sprout()
        .args(["-Imy include", "-c", "main.c", "twice.c", "base.c", "unused.c"])
        .run()
        .succeeds();
}

#[test]
fn make_builds_and_rebuilds_a_project() {
    if !have("make") || !have("ar") {
        return;
    }
    let scratch = project();
    let makefile = "CFLAGS = -O2 -Wall -Wextra -std=c99 -fPIC -g -MMD -MP\nCPPFLAGS = -I'my include'\nLDLIBS = -lm\n\
        main: main.o libparts.a\nlibparts.a: twice.o base.o\n\t$(AR) rcs $@ $^\n-include *.d\n";
    scratch.write("Makefile", makefile);
    let make = || {
        scratch.command("make").env("SPROUT", sprout_path()).arg("CC=\"$$SPROUT\"").run().succeeds()
    };
    make();
    execute(&scratch, "main").prints("42\n");

    let header = scratch.write("my include/base.h", "#define BASE 4\n");
    File::open(header).unwrap().set_modified(SystemTime::now() + Duration::from_secs(5)).unwrap();
    let commands = make().text();
    assert!(commands.contains("base.c") && !commands.contains("twice.c"), "{commands}");
    execute(&scratch, "main").prints("8\n");
}

#[test]
fn sources_and_objects_link_to_the_same_a_out() {
    let scratch = project();
    compile_objects(&scratch);
    sprout(&scratch, "main.o twice.c base.o").succeeds();
    execute(&scratch, "a.out").prints("42\n");
    scratch
        .sprout()
        .args(["-I", "my include", "main.c", "twice.c", "base.c", "-o", "whole"])
        .run()
        .succeeds();
    assert!(scratch.read("whole") == scratch.read("a.out"));
}

#[test]
fn archive_members_are_pulled_on_demand_in_any_order() {
    if !have("ar") {
        return;
    }
    let scratch = project();
    compile_objects(&scratch);
    scratch
        .command("ar")
        .args(["rcs", "libparts.a", "base.o", "unused.o", "twice.o"])
        .run()
        .succeeds();
    scratch.command("ar").args(["rcT", "thin.a", "twice.o", "base.o"]).run().succeeds();
    for inputs in [
        "main.o libparts.a",
        "-lparts main.o -L. -lc",
        "main.o -L . -l:libparts.a",
        "main.o thin.a",
    ] {
        sprout(&scratch, inputs).succeeds();
        execute(&scratch, "a.out").prints("42\n");
    }
    sprout(&scratch, "main.o -lparts").exits(1).says("cannot find `-lparts`");

    let archive = scratch.read("libparts.a");
    scratch.write("cut.a", &archive[..archive.len() - 20]);
    sprout(&scratch, "main.o cut.a").exits(1).says("cut.a").says("damaged");
    scratch.command("ar").args(["rc", "text.a", "twice.c"]).run().succeeds();
    sprout(&scratch, "main.o text.a").exits(1).says("text.a(twice.c)");
}

#[test]
fn an_object_links_only_for_its_own_target() {
    let scratch = folder(&[("hello.c", HELLO)]);
    sprout(&scratch, "--target=awk -c hello.c").succeeds();
    sprout(&scratch, "hello.o -o hello.awk").succeeds();
    sprout(&scratch, "hello.o -o hello").exits(1).says("hello.o").says("awk");
}

#[test]
fn every_source_is_reported_on_in_order() {
    let scratch =
        folder(&[("a.c", "int a = missing_a;"), ("b.c", HELLO), ("c.c", "int c = missing_c;")]);
    let stderr =
        sprout(&scratch, "a.c b.c absent.c c.c").exits(1).says("cannot read `absent.c`").stderr;
    assert!(stderr.find("missing_a").unwrap() < stderr.find("missing_c").unwrap(), "{stderr}");
    assert!(!stderr.contains('\x1b'), "colour without a terminal");
}

#[test]
fn nostdlib_keeps_only_the_wide_helpers() {
    let start = "int __syscall(int, int, int, int, int, int, int);\nvolatile long long big = 7LL << 40;\n\
        void _start(void) { __syscall(1, big / (1LL << 40), 0, 0, 0, 0, 0); }";
    let scratch = folder(&[
        ("start.c", start),
        ("puts.c", "int puts(const char *);\nvoid _start(void) { puts(\"\"); }"),
    ]);
    sprout(&scratch, "-nostdlib start.c").succeeds();
    execute(&scratch, "a.out").exits(7);
    sprout(&scratch, "-nostdlib puts.c").exits(1).says("`puts`");
}

#[test]
fn a_file_compiles_the_same_however_it_was_saved() {
    let clean =
        "#include <stdio.h>\n#define TEXT \"a\\\nb\"\nint main(void) {\n  puts(TEXT); // note\n}\n";
    let scratch = Scratch::new();
    let compiled = |name: &str, source: &[u8]| {
        scratch.write(name, source);
        scratch.sprout().arg(name).run().succeeds();
        scratch.read("a.out")
    };
    let expected = compiled("clean.c", clean.as_bytes());
    assert!(compiled("crlf.c", clean.replace('\n', "\r\n").as_bytes()) == expected);
    assert!(compiled("bom.c", format!("\u{feff}{clean}").as_bytes()) == expected);
    assert!(compiled("latin.c", &[b"/* caf\xe9 */", clean.as_bytes()].concat()) == expected);
    assert!(compiled("my folder/no newline.c", clean.trim_end().as_bytes()) == expected);
}

#[test]
fn nm_lists_an_objects_symbols_and_ld_refuses_it() {
    if !have("nm") || !have("ld") {
        return;
    }
    let source = "int total = 1, other(void);\nstatic int hidden;\nint add(void) { return other() + hidden; }\n";
    let scratch = folder(&[("a.c", source)]);
    sprout(&scratch, "-c a.c").succeeds();
    let listed = scratch.command("nm").arg("a.o").run().succeeds().text();
    assert!(["T add", "U other", "D total"].iter().all(|line| listed.contains(line)), "{listed}");
    assert!(!listed.contains("hidden"), "{listed}");
    scratch.command("ld").args(["-melf_i386", "a.o"]).run().exits(1).says("only_sprout_can_link");
}

#[test]
fn a_shared_library_is_a_static_one() {
    let scratch = folder(&[
        ("main.c", "int one(void);\nint main(void) { return one(); }\n"),
        ("one.c", "int one(void) { return 7; }\n"),
    ]);
    for library in ["libone.so", "libone.so.1.0"] {
        sprout(&scratch, &format!("-shared one.c -soname libone.so.1 -o {library}"))
            .succeeds()
            .says("writes a static one");
    }
    for library in ["libone.so.1.0 -rpath /lib", "-L. -lone"] {
        sprout(&scratch, &format!("main.c {library} -o program")).succeeds();
        scratch.command(scratch.join("program")).run().exits(7);
    }
}
