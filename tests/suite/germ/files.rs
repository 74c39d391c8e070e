//! How both variants treat their command line, their sources and their output.

use sprout_tests::{Hosts, Outcome, Run, Scratch, Target, germ};

use super::{both_variants, compile, run_output, seed};

const MAIN: &str = "#include \"my parts/outer.c\"\n\nint main(void) {\n  return outer();\n}\n";
const OUTER: &str = "#include \"inner.c\"\nint outer(void) {\n  return inner() + 2;\n}\n";
const INNER: &str = "/* One\n   comment. */\nint inner(void) {\n  return 40;\n}\n";

fn with_parts(save: impl Fn(&str) -> Vec<u8>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("my parts/outer.c", save(OUTER));
    scratch.write("my parts/inner.c", save(INNER));
    scratch
}

/// With a byte order mark, Latin-1, CRLF, tabs and no final newline.
fn messy(text: &str) -> Vec<u8> {
    let text = text.trim_end().replace('\n', "\r\n").replace("  ", "\t");
    [b"\xef\xbb\xbf/* caf\xe9 */", text.as_bytes()].concat()
}

#[test]
fn a_file_as_an_editor_saves_it_gives_the_same_program() {
    for compiler in both_variants() {
        let (clean, saved) = (with_parts(|text| text.into()), with_parts(messy));
        compile(&clean, compiler, MAIN).succeeds();
        compile(&saved, compiler, messy(MAIN)).succeeds();
        assert!(clean.read("out") == saved.read("out"));
        run_output(&saved).exits(42);
    }
}

#[test]
fn the_seeds_read_such_files_and_report_errors_as_germ_min_does() {
    let scratch = with_parts(messy);
    compile(&scratch, germ::min(), messy(MAIN)).succeeds();
    scratch.write("wrong.c", "\nlong x;");
    for target in [Target::Sh, Target::Awk] {
        for host in target.hosts() {
            let run =
                |source| scratch.on(host, &seed(target)).args([source, "-o", host.name]).run();
            run("main.c").succeeds();
            run("wrong.c").exits(1).says("wrong.c:2: error: expected a type");
            assert!(scratch.read(host.name) == scratch.read("out"), "{} differs", host.name);
        }
    }
}

fn on_each_seed(check: impl Fn(&Scratch, &dyn Fn(&[&str]) -> Outcome, Target)) {
    for target in [Target::Sh, Target::Awk] {
        for host in target.hosts() {
            let scratch = Scratch::new();
            check(&scratch, &|words| scratch.on(host, &seed(target)).args(words).run(), target);
        }
    }
}

#[test]
fn the_seeds_take_odd_names_long_lines_and_the_deepest_includes() {
    on_each_seed(|scratch, run, _| {
        let source = "-a=b *$(c)`'\"\\n%s\n";
        scratch.write(source, "#include \"2.c\"");
        for depth in 2..8 {
            scratch.write(&format!("{depth}.c"), format!("#include \"{}.c\"", depth + 1));
        }
        scratch.write("8.c", format!("/* {} */ int main(void) {{ return 7; }}", "\\é".repeat(300)));
        scratch.command(germ::min()).args([source, "-o", "out"]).run().succeeds();
        run(&[source, "-o", "-"]).succeeds();
        assert!(scratch.read("-") == scratch.read("out"));
    });
}

#[test]
fn the_seeds_report_unusable_paths_and_arguments() {
    on_each_seed(|scratch, run, target| {
        scratch.write("main.c", "int main(void) { return 0; }");
        scratch.write("open.c", "\n/*");
        run(&[]).exits(2).says("usage:");
        run(&["main.c", "-o", "out", "more"]).exits(2).says("usage:");
        run(&["absent.c", "-o", "out"]).exits(1).says("absent.c: error: cannot open");
        run(&["open.c", "-o", "out"]).exits(1).says("open.c:2: error: unterminated comment");
        for (source, output) in [(".", "out"), ("main.c", "absent/out"), ("main.c", "/dev/full")] {
            let outcome = run(&[source, "-o", output]);
            // An awk may end the program itself, with a message and a status of its own.
            assert!(!outcome.status.success() && !outcome.stderr.is_empty(), "{outcome}");
            if target == Target::Sh {
                outcome.exits(1).says("error: cannot");
            }
        }
        assert!(!scratch.join("out").exists());
    });
}

#[test]
fn an_error_names_the_included_file_and_leaves_the_old_output() {
    for compiler in both_variants() {
        let scratch = with_parts(|text| text.replace("40", "forty").into());
        scratch.write("out", "old");
        compile(&scratch, compiler, MAIN).exits(1).says("my parts/inner.c:4: error: undeclared");
        assert_eq!(scratch.read("out"), b"old");
    }
}

#[test]
fn the_output_never_replaces_a_source() {
    for compiler in both_variants() {
        let scratch = with_parts(|text| text.into());
        scratch.write("main.c", MAIN);
        for (source, text) in [("main.c", MAIN), ("./main.c", MAIN), ("my parts/inner.c", INNER)] {
            let mut command = scratch.command(compiler);
            command.args(["main.c", "-o", source]).run().exits(1).says("named like a source");
            assert_eq!(scratch.read(source), text.as_bytes());
        }
    }
}

#[test]
fn unusable_paths_and_arguments_are_reported() {
    for compiler in both_variants() {
        let scratch = Scratch::new();
        let run = |arguments: &[&str]| scratch.command(compiler).args(arguments).run();
        scratch.write("main.c", "int main(void) { return 0; }");
        run(&[]).exits(2).says("usage:");
        run(&["main.c", "-o"]).exits(2).says("usage:");
        run(&["absent.c", "-o", "out"]).exits(1).says("absent.c: error: cannot open");
        run(&[".", "-o", "out"]).exits(1).says("cannot read");
        run(&["main.c", "-o", "absent/out"]).exits(1).says("cannot write absent/out");
        compile(&scratch, compiler, "#include \"main.c\"\n").exits(1).says("nest too deeply");
        compile(&scratch, compiler, std::fs::read(compiler).unwrap()).exits(1).says("main.c");
        assert!(!scratch.join("out").exists());
    }
}

#[test]
fn files_share_only_their_external_names() {
    let scratch = Scratch::new();
    scratch.write("include/base.h", "enum { BASE = 30 };");
    scratch.write(
        "one.c",
        "#define own mine\nstatic int count; int shared;
         __attribute__((weak)) int hook(void) { return 100; }
         int bump(void) { count += STEP; shared++; return hook(); }",
    );
    scratch.write(
        "two.c",
        "#include <base.h>\nstatic int count, own, mine = 50; int shared, bump(void);
         int hook(void) { return STEP; }
         int main(void) { int hooked = bump(); return BASE + hooked + count + own + shared + ON; }",
    );
    let arguments = ["-I", "include", "-DSTEP=5", "-D", "ON", "one.c", "two.c", "-o", "out"];
    scratch.command(germ::full()).args(arguments).run().succeeds();
    run_output(&scratch).exits(30 + 5 + 1 + 1);

    scratch.write("two.c", "int bump;");
    let mut command = scratch.command(germ::full());
    command.args(arguments).run().exits(1).says("two.c:1: error: both a function and a variable");
}

#[test]
fn long_flat_input_is_ordinary() {
    let scratch = Scratch::new();
    let each = |item: fn(u32) -> String| (0..20_000).map(item).collect::<String>();
    let source = format!(
        "int table[] = {{ {} }};
         int chain(int n) {{ {} return -1; }}
         int pick(int n) {{ switch (n) {{ {} }} return -1; }}
         int main(void) {{ return pick(chain(table[19999])) - 19990; }}",
        each(|n| format!("{n},")),
        each(|n| format!("if (n == {n}) return {n}; else ")),
        each(|n| format!("case {n}: return {n};")),
    );
    compile(&scratch, germ::full(), source).succeeds();
    run_output(&scratch).exits(9);
}

#[test]
fn no_memory_of_a_program_is_both_writable_and_executable() {
    let print_own_maps = r#"
        int open(char *path, int flags, int mode);
        int read(int file, char *bytes, int count);
        int write(int file, char *bytes, int count);
        char maps[4096];
        int main(void) {
          write(1, maps, read(open("/proc/self/maps", 0, 0), maps, 4096));
          return 0;
        }"#;
    for compiler in both_variants() {
        let scratch = Scratch::new();
        compile(&scratch, compiler, print_own_maps).succeeds();
        let maps = run_output(&scratch).succeeds().text();
        assert!(maps.contains("[stack]") && maps.contains(" rw-p "), "{maps}");
        assert!(!maps.contains(" rwx"), "{maps}");
    }
}
