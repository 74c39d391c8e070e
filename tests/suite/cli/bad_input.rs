//! Input past a limit gets a clear error in bounded memory; long flat input is ordinary.

use sprout_tests::{Outcome, Run, Scratch, sprout_path};

use super::{HELLO, execute, folder, sprout};

/// Compiles a file with one gibibyte of address space.
#[track_caller]
fn confined(scratch: &Scratch, file: &str) -> Outcome {
    confined_to(1024, scratch, &[file])
}

#[track_caller]
fn confined_to(mebibytes: usize, scratch: &Scratch, arguments: &[&str]) -> Outcome {
    let script = format!("ulimit -v {}; exec \"$0\" \"$@\"", mebibytes << 10);
    scratch.command("sh").args(["-c", &script]).arg(sprout_path()).args(arguments).run()
}

#[track_caller]
fn refuse(source: impl AsRef<[u8]>, message: &str) {
    let scratch = Scratch::new();
    scratch.write("a.c", source);
    let stderr = confined(&scratch, "a.c").exits(1).says(message).says("a.c:").stderr;
    assert!(stderr.len() < 10_000, "{} bytes of diagnostics", stderr.len());
    assert!(!scratch.join("a.out").exists());
}

fn nested(open: &str, inside: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inside, &close.repeat(depth)].concat()
}

/// Forty macros, each of which is `body` with `@` for the one before it.
fn chain(parameters: &str, first: &str, body: &str) -> String {
    let rest = (1..=40).map(|level| {
        format!("#define m{level}{parameters} {}\n", body.replace('@', &format!("m{}", level - 1)))
    });
    format!("#define m0{parameters} {first}\n") + &rest.collect::<String>()
}

#[test]
fn deep_nesting_is_refused() {
    refuse(format!("int a = {};", nested("(", "1", ")", 100_000)), "nest");
    refuse(format!("void f(void) {}", nested("{", "", "}", 100_000)), "nest");
    let terms = format!("{})", "+ a".repeat(30));
    refuse(format!("int f(int a) {{ return {}; }}", nested("(", "a", &terms, 1_000)), "nest");
    refuse(format!("#if {}\n#endif", nested("(", "1", ")", 100_000)), "nested more than 2000 deep");
    refuse(format!("#if {}1\n#endif", "!".repeat(100_000)), "nested more than 2000 deep");
    refuse(
        format!("#define f(x) x\n{}", nested("f(", "1", ")", 2_100)),
        "nested more than 2000 deep",
    );
    refuse(
        format!("#define f(x) x\n{}", nested("f(", "1", ")", 100_000)),
        "macro expansion is too large",
    );
}

#[test]
fn a_file_that_includes_itself_is_refused() {
    refuse("#include \"a.c\"\n#include \"a.c\"\n", "include itself");
    refuse(
        "#if __INCLUDE_LEVEL__ < 40\n#include \"a.c\"\n#include \"a.c\"\n#endif\n",
        "files are included",
    );
    refuse("int a;".repeat(100_000) + "\n#include \"a.c\"\n", "more than 16000000 tokens");
}

#[test]
fn a_macro_that_doubles_is_refused() {
    let message = "macro expansion is too large";
    refuse(chain("", "1 +", "@ @") + "m40", message);
    refuse(chain("", "", "@ @") + "m40", message);
    refuse(chain("(x)", "x x", "@(@(x))") + "m40(1)", message);
    refuse(chain("(x)", "x", "@(x ## x)") + "m40(a)", message);
    refuse(chain("(x)", "x", "@(#x)") + "m40(a)", message);
}

#[test]
fn too_much_code_is_refused() {
    let doubled = |first| chain("", first, "@ @");
    refuse(doubled("a++;") + "int a; int main(void) { m20 }", "limit of 4000000 operations");
    refuse(doubled("\"\",") + "char *a[] = { m18 };", "limit of 4000000 operations");
    refuse("int main(void) { int a[] = { [0 ... 3999999] = 1 }; }", "limit of 4000000 operations");
}

#[test]
fn a_table_of_nearly_the_most_tokens_fits_in_memory() {
    let source = format!(
        "char a[] = {{{}}}; int main(void) {{ return a[7499999]; }}",
        "7,".repeat(7_500_000)
    );
    let scratch = folder(&[("a.c", &source)]);
    confined(&scratch, "a.c").succeeds();
    execute(&scratch, "a.out").exits(7);
}

#[test]
fn running_out_of_memory_is_an_error() {
    let table = |number| format!("char a{number}[] = {{ [60000000] = 1 }};\n");
    let scratch = folder(&[("a.c", &(0..10).map(table).collect::<String>())]);
    confined_to(512, &scratch, &["-c", "a.c"]).exits(1).says("error: out of memory");
    assert!(!scratch.join("a.o").exists());
}

#[test]
fn a_huge_object_is_refused() {
    refuse("int a[1 << 30] = {1};", "too large");
}

#[test]
fn a_binary_file_is_refused() {
    refuse(b"\x7fELF\x01\x01\x01\0\0\0", "binary file");
    let mut state = 1u32;
    let noise = std::iter::repeat_with(|| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8 | 0x80
    });
    refuse(noise.take(100_000).collect::<Vec<u8>>(), "stray");
}

#[test]
fn a_damaged_or_foreign_object_is_refused() {
    let scratch = folder(&[("hello.c", HELLO), ("empty.o", ""), ("elf.o", "\x7fELF\x01\x01\x01")]);
    sprout(&scratch, "-c hello.c").succeeds();
    let object = scratch.read("hello.o");
    scratch.write("cut.o", &object[..object.len() / 2]);
    for name in ["cut.o", "empty.o", "elf.o"] {
        confined(&scratch, name).exits(1).says(&format!("cannot link `{name}`"));
    }
}

#[test]
fn nesting_of_a_thousand_and_long_flat_input_are_ordinary() {
    let source = format!(
        "#define f(x) x\n#define ONE 1\nint deep = {};\nint table[] = {{{}}};\n\
        int main(void) {{ return deep + table[99999] + (0{}) / 100000; }}",
        nested("f((", "1", "))", 1_000),
        "ONE,".repeat(100_000),
        " + f(ONE)".repeat(100_000),
    );
    let scratch = folder(&[("a.c", &source)]);
    confined(&scratch, "a.c").succeeds();
    execute(&scratch, "a.out").exits(3);
}
