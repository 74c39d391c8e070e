//! What is particular to x86 output: the executable's shape, its limits and NASM text.

use sprout_tests::{Run, Scratch, Target, WIDTHS, have};
use std::fmt::Write;

fn check_output(source: &str, expected: &str) {
    let scratch = Scratch::new();
    for target in WIDTHS {
        scratch.command(scratch.compile(target, source, &[])).run().succeeds().prints(expected);
    }
}

#[test]
fn nothing_is_both_writable_and_executable() {
    if !have("readelf") {
        return;
    }
    let scratch = Scratch::new();
    let source =
        "int puts(const char *); char s[] = \"a\"; int main(void) { puts(s); puts(\"b\"); }";
    for target in WIDTHS {
        let program = scratch.compile(target, source, &[]);
        let headers = scratch.command("readelf").arg("-lW").arg(program).run().succeeds().text();
        let rows = headers.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        let segments: Vec<_> = rows
            .filter(|row| row.len() > 7 && row[1].starts_with("0x"))
            .map(|row| format!("{} {}", row[0], row[6..row.len() - 1].concat()))
            .collect();
        assert_eq!(segments, ["LOAD RE", "LOAD R", "LOAD RW", "GNU_STACK RW"]);
    }
}

#[test]
fn zeros_and_tails_of_literals_take_no_room() {
    let scratch = Scratch::new();
    let source = "int puts(const char *); char big[1 << 24] = {0};
        int main(int n) { big[n] = 1; puts(big); puts(\"a rare sentence\"); puts(\"rare sentence\"); }";
    let file = std::fs::read(scratch.compile(Target::I386, source, &[])).unwrap();
    assert!(file.len() < 1 << 16, "{} bytes", file.len());
    assert_eq!(file.windows(13).filter(|bytes| bytes == b"rare sentence").count(), 1);
}

#[test]
fn objects_keep_alignments_up_to_a_page() {
    check_output(
        r#"int printf(const char *, ...);
        char before = 1;
        _Alignas(4096) const char constant[3] = "ab";
        _Alignas(4096) char variable[3] = "cd";
        _Alignas(4096) char zero[3];
        const char *volatile all[] = {constant, variable, zero, &before};
        int main(void) {
          for (int i = 0; i < 3; i++) printf("%u%s ", (unsigned)all[i] % 4096, all[i]);
        }"#,
        "0ab 0cd 0 ",
    );
}

#[test]
fn too_much_memory_is_refused_by_name() {
    let use_of = |names: &str| format!("int printf(const char *, ...); printf(\"%p\", {names});");
    for (globals, locals, names, message) in [
        ("", "char a[600 << 20], b[600 << 20];", "a, b", "the local variables of"),
        ("char a[200 << 20] = {1}, b[200 << 20] = {1};", "", "a, b", "`b` (big.c:1)"),
        ("char x[1 << 30], y[1 << 30], z[1 << 30], b[9];", "", "x, y, z, b", "`b` (big.c:1)"),
    ] {
        let scratch = Scratch::new();
        scratch
            .write("big.c", format!("{globals} int main(void) {{ {locals} {} }}", use_of(names)));
        scratch.sprout().arg("big.c").run().exits(1).says(message).says("limit");
        scratch.sprout().args(["-m64", "big.c"]).run().exits(1).says("limit");
        assert!(!scratch.join("a.out").exists());
    }
}

#[test]
fn any_c_name_survives_nasm() {
    if !have("nasm") || !have("ld") {
        return;
    }
    let names = [
        "eax",
        "byte",
        "section",
        "mov",
        "rel",
        "times",
        "align",
        "_start",
        "__BITS__",
        "__setjmp_",
        "string",
        "$",
        "a$b",
        "ab",
        "é",
    ];
    let mut source = String::from("int printf(const char *, ...);\n");
    let mut sum = String::from("other()");
    for (index, name) in names.iter().enumerate() {
        writeln!(source, "static volatile int {name} = 1 << {index};").unwrap();
        write!(sum, " + {name}").unwrap();
    }
    writeln!(source, r#"int other(void); int main(void) {{ printf("\"%d;`\\\n", {sum}); }}"#)
        .unwrap();

    let scratch = Scratch::new();
    scratch.write("names.c", source);
    scratch.write("other.c", "static volatile int eax = 100000; int other(void) { return eax; }");
    for target in WIDTHS {
        scratch
            .sprout()
            .args([&target.flag(), "-S", "names.c", "other.c", "-o", "program.s"])
            .run()
            .succeeds();
        scratch.command(scratch.assemble(target)).run().succeeds().prints("\"132767;`\\\n");
    }
}

/// A wrong reciprocal shows first beside the largest multiples of the divisor.
#[test]
fn division_by_a_constant_agrees_with_the_divide_instruction() {
    let mut rng = fastrand::Rng::with_seed(1);
    let near_powers = (8..63).flat_map(|bits| [-1, 0, 1].map(|step| (1i64 << bits) + step));
    let random = (0..100).map(|_| rng.i64(1 << 62..) >> rng.u8(..54));
    let divisors = (2..130).chain(near_powers).chain(random).chain([641, 6700417, i64::MAX]);
    let checks: String =
        divisors.map(|divisor| format!("CHECK(int, {divisor}) CHECK(long, {divisor})\n")).collect();
    let source = format!(
        r#"int printf(const char *, ...);
        volatile long d;
        __attribute__((noinline)) unsigned long dividend(int i, int size) {{
          unsigned long top = 1ul << (8 * size - 1);
          unsigned long multiples[] = {{0, d, -d, (2 * top - 1) / d * d, top / d * d, -(top / d * d), top}};
          return multiples[i / 3] + i % 3 - 1;
        }}
        #define CHECK(T, D) if ((T)D == D) for (int i = (d = (T)D, 0); i < 21; i++) {{ \
          unsigned T u = dividend(i, sizeof u); T s = u, e = d; \
          if (u / (T)D != u / e || u % (T)D != u % e || s / (T)D != s / e || s % (T)D != s % e) \
            printf("%ld by %ld\n", (long)s, d); }}
        int main(void) {{ {checks} printf("done"); }}"#
    );
    check_output(&source, "done");
}

/// So many variables are live through so many blocks that the allocator stops following them.
#[test]
fn values_survive_past_the_cap_on_liveness_work() {
    const COUNT: i64 = 2000;
    let each = |line: fn(i64) -> String| (0..COUNT).map(line).collect::<String>();
    let definitions = each(|i| format!("int v{i} = one + {i};\n"));
    let uses = each(|i| format!("if (one) sum += v{i} * one;\n"));
    let source = format!(
        "int printf(const char *, ...); volatile int one = 1;
        int main(void) {{ int sum = 0; {definitions} {uses} printf(\"%d\", sum); }}"
    );
    check_output(&source, &(COUNT * (COUNT + 1) / 2).to_string());
}

/// Offsets and sizes that do not fit 32 bits, or an addressing mode.
#[test]
fn memory_beyond_four_gibibytes_is_reached() {
    let source = r#"#include <stdio.h>
        #include <sys/mman.h>
        static char big[1 << 29];
        int main(int one) {
          enum { NO_RESERVE = 0x4000 };
          int *far = mmap(0, 20ul << 30, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | NO_RESERVE, -1, 0);
          unsigned index = 0xffffffff * one;
          long back = -2000000000L * one;
          far[index] = 1, far[0x7fffffff] = 2, (far + 0x1fffffff)[0x1fffffff] = 3, big[500000000] = 4;
          printf("%d %d %d %d %ld", far[0xffffffffL], far[index / 2], far[0x3ffffffe * one],
                 big[back + 2500000000L], (char *)&far[index] - (char *)far);
        }"#;
    let scratch = Scratch::new();
    let program = scratch.compile(Target::X86_64, source, &[]);
    scratch.command(program).run().succeeds().prints("1 2 3 4 17179869180");
}

#[test]
fn soft_float_code_needs_no_floating_point_unit() {
    let scratch = Scratch::new();
    let source = r#"#include <math.h>
        #include <setjmp.h>
        #include <stdio.h>
        jmp_buf place;
        int main(int n) { if (!setjmp(place)) printf("%f %Lf", sqrt(n) * 1.5f, n / 3.0L); }"#;
    let uses_unit = |flags: &[&str]| {
        let text = std::fs::read_to_string(scratch.compile(Target::I386, source, flags)).unwrap();
        ["sqrtsd xmm", "xmm", "\n        f"].map(|instruction| text.contains(instruction))
    };
    assert_eq!(uses_unit(&["-S"]), [true; 3]);
    assert_eq!(uses_unit(&["-S", "-msoft-float"]), [false; 3]);
}

/// The test suites of packages such as sed run their programs under valgrind.
#[test]
fn valgrind_finds_no_fault_in_the_string_functions() {
    if !have("valgrind") {
        return;
    }
    let source = r#"#define _GNU_SOURCE
        #include <stdio.h>
        #include <string.h>
        #include <strings.h>
        /* Only `size` bytes of each array are ever set. */
        __attribute__((noinline)) static void try(int start, int size) {
          char left[96], right[96], copy[96], *a = left + start, *b = right + 3;
          memset(a, 'a', size), memset(b, 'a', size);
          int sum = strncmp(a, b, size) + memcmp(a, b, size) + strncasecmp(a, b, size);
          sum += !memchr(a, 'b', size) + strnlen(a, size) + !strncpy(copy, a, size);
          a[size] = b[size] = 0;
          sum += strlen(a) + strcmp(a, b) + strcasecmp(a, b) + !strchr(a, 'b') + !strrchr(a, 'b');
          sum += !strstr(a, "ab") + strspn(a, "ab") + strcspn(a, "bc") + *strcpy(copy, a) % 97;
          if (sum != 4 * size + 4) printf("%d at %d, %d\n", sum, start, size);
        }
        int main(void) {
          for (int start = 0; start < 17; start++)
            for (int size = 0; size < 50; size++) try(start, size);
        }"#;
    let scratch = Scratch::new();
    for target in WIDTHS {
        let mut valgrind = scratch.command("valgrind");
        valgrind.args(["--quiet", "--error-exitcode=1"]).arg(scratch.compile(target, source, &[]));
        valgrind.run().succeeds().prints("");
    }
}
