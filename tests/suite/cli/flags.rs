//! Flags that are obeyed, accepted or refused.

use sprout_tests::{Run, root};

use super::{HELLO, execute, file_names, folder, sprout};

#[test]
fn help_and_version_need_no_input() {
    let scratch = folder(&[]);
    assert!(sprout(&scratch, "--help").succeeds().text().contains("Examples:"));
    sprout(&scratch, "--version").succeeds().prints(concat!(
        "sprout ",
        env!("CARGO_PKG_VERSION"),
        "\n"
    ));
    sprout(&scratch, "").exits(2).says("no input files");
}

#[test]
fn harmless_flags_change_nothing() {
    let scratch = folder(&[("hello.c", HELLO)]);
    sprout(&scratch, "hello.c -o plain").succeeds();
    let flags = "-O3 -Os -m32 -pipe -static -pedantic -Wall -Wno-unused -fPIC -fno-strict-aliasing -fno-builtin-puts \
        -fstack-protector-strong -fvisibility=hidden -march=i686 -Wl,-z,relro,--as-needed -std=gnu17 -lm -ldl \
        -Wl,-z -Wl,now -Xlinker -rpath -Xlinker /lib -o earlier";
    sprout(&scratch, &format!("{flags} hello.c -o flagged")).succeeds();
    assert!(scratch.read("plain") == scratch.read("flagged"));
}

#[test]
fn other_flags_are_refused_by_name() {
    let scratch = folder(&[("hello.c", HELLO)]);
    let refused = "-mx32 -pthread -funsigned-char -fshort-enums -fpack-struct -ftrapv -fsanitize=address -fopenmp \
        -Wl,--wrap=malloc -Wa,-al -std=c++11 -MG --frobnicate --annotate --frames-in-memory start.S host.sh";
    for flag in refused.split_whitespace() {
        sprout(&scratch, &format!("hello.c {flag}")).exits(2).says(flag);
    }
    assert_eq!(file_names(&scratch), ["hello.c"]);
}

#[test]
fn contradictions_are_wrong_usage() {
    let scratch = folder(&[("a.c", HELLO), ("b.c", ""), ("sub/a.c", "")]);
    for (arguments, message) in [
        ("a.c -o", "`-o` needs a value"),
        ("a.c -Wl,-z -Wl,execstack", "`-Wl,-z,execstack`"),
        ("a.c -Xlinker -rpath", "`-Wl,-rpath`"),
        ("a.c -ffile-prefix-map=old", "OLD=NEW"),
        ("a.c --target=arm", "unknown target `arm`"),
        ("-c a.c b.c -o x.o", "several sources"),
        ("-c a.c sub/a.c", "both be compiled to `a.o`"),
        ("-c a.c b.o", "`b.o` is for linking"),
        ("-S a.c -o a.sh", "only for the x86 targets"),
        ("-m64 a.c -o a.sh", "`-m64` does not suit the sh target"),
        ("-m32 --target=x86-64 a.c", "`-m32` does not suit the x86-64 target"),
        ("-m64 -msoft-float a.c", "`-msoft-float` does not suit the x86-64 target"),
        ("a.c host.awk -o a.sh", "`host.awk`"),
        ("run a.c -o a", "writes no file"),
    ] {
        sprout(&scratch, arguments).exits(2).says(message);
    }
    assert_eq!(file_names(&scratch), ["a.c", "b.c", "sub"]);
}

#[test]
fn warnings_can_be_hidden_or_made_fatal() {
    let scratch = folder(&[("a.c", "#warning look\n")]);
    let check = |flags: &str| sprout(&scratch, &format!("-fsyntax-only a.c {flags}"));
    for flags in ["", "-Werror -Wno-error", "-Werror -Wno-error=cpp", "-Wno-cpp -Wcpp"] {
        check(flags).succeeds().says("warning: #warning look");
    }
    for flags in ["-w", "-w -Werror", "-Werror -Wno-cpp"] {
        assert_eq!(check(flags).succeeds().stderr, "");
    }
    for flags in ["-Werror", "-Werror=cpp"] {
        check(flags).exits(1).says("error: #warning look");
    }
    check("-fdiagnostics-color=always").says("\x1b[");
    assert_eq!(file_names(&scratch), ["a.c"]);
}

#[test]
fn the_target_follows_the_ending_unless_it_is_named() {
    let scratch = folder(&[("hello.c", HELLO)]);
    let compiled = |flags: &str, output: &str| {
        sprout(&scratch, &format!("hello.c {flags} -o {output}")).succeeds();
        scratch.read(output)
    };
    assert!(compiled("", "a.sh") == compiled("--target=sh", "b"));
    assert!(compiled("", "a.awk") == compiled("--target awk", "b"));
    assert!(compiled("", "a.sh") != compiled("", "a.awk"));
    assert!(compiled("--target=i386", "a.sh").starts_with(b"\x7fELF"));
}

#[test]
fn a_dash_is_standard_input() {
    let scratch = folder(&[]);
    scratch.sprout().args(["-x", "c", "-"]).run_with_input(HELLO.as_bytes()).succeeds();
    execute(&scratch, "a.out").prints("hello\n");
    scratch.sprout().arg("-").run_with_input(b"\nint x = ;").exits(1).says("<stdin>:2:9");
}

#[test]
fn assembly_symbols_and_ir_name_the_functions() {
    let scratch = folder(&[(
        "src/a.c",
        "int countdown(int n) { return n > 1 ? countdown(n - 1) + countdown(n - 2) : n; }\nint main(int n, char **v) { return countdown(n); }",
    )]);
    let names_it = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains("countdown");
    for (flags, file, named) in [("-S", "a.s", true), ("-g", "a.out", true), ("", "a.out", false)] {
        sprout(&scratch, &format!("src/a.c {flags}")).succeeds();
        assert_eq!(names_it(scratch.read(file)), named, "with {flags:?}");
    }
    assert!(names_it(sprout(&scratch, "src/a.c --emit-ir").succeeds().stdout));
}

#[test]
fn a_response_file_stands_for_its_words() {
    let source = "#include <stdio.h>\nint main(void) { puts(TEXT \" in \" __FILE__); }\n";
    let scratch = folder(&[
        ("my src/a.c", source),
        ("outer", "\u{feff}'my src/a.c'\r\n@inner -o out"),
        ("inner", r#"-DTEXT=\"two\ words\" "-ffile-prefix-map=my src=/here""#),
        ("loop", "@loop"),
    ]);
    sprout(&scratch, "@outer").succeeds();
    scratch.command(scratch.join("out")).run().succeeds().prints("two words in /here/a.c\n");
    sprout(&scratch, "@loop").exits(2).says("@loop");
    sprout(&scratch, "@absent").exits(1).says("@absent");
}

#[test]
fn pedantic_flags_reach_extensions_but_not_the_library() {
    let headers = std::fs::read_dir(root().join("compiler/runtime/include")).unwrap();
    let names = headers.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut all: String = names
        .filter(|name| name.ends_with(".h"))
        .map(|name| format!("#include <{name}>\n"))
        .collect();
    all += "int main(void) { assert(isnan(NAN)); return stdin == NULL; }\n";
    let scratch =
        folder(&[("a.c", "int none[0];\n"), ("old.c", "f() { return g(); }\n"), ("all.c", &all)]);
    let check = |arguments: &str| sprout(&scratch, &format!("-fsyntax-only {arguments}"));
    check("a.c -pedantic").succeeds().says("warning: ISO C does not allow an array of length 0");
    check("a.c -pedantic-errors").exits(1).says("error: ISO C does not allow");
    check("old.c -pedantic-errors").exits(1).says("implicit declaration");
    for clean in ["a.c", "old.c -std=c89 -pedantic-errors", "all.c -std=c11 -pedantic-errors"] {
        assert_eq!(check(clean).succeeds().stderr, "");
    }
}
