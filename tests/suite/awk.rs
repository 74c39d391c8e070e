//! What is particular to the awk back end: bits by arithmetic, mawk's limits, and a large program.

use sprout_bootstrap::sources;
use sprout_tests::{Hosts, Run, Scratch, Target};

fn assert_same_as_native(source: &str) {
    let scratch = Scratch::new();
    let native = scratch.compile(Target::I386, source, &[]);
    let expected = scratch.command(native).run().succeeds().text();
    assert!(!expected.is_empty());
    let script = scratch.compile(Target::Awk, source, &[]);
    for host in Target::Awk.hosts() {
        let actual = scratch.on(host, &script).run().succeeds().text();
        let difference = sprout_tests::difference(&expected, &actual);
        assert!(actual == expected, "on {}:\n{difference:.2000}\n{source:.9000}", host.name);
    }
}

/// A constant with a few runs of ones, or any at all.
fn mask(random: &mut fastrand::Rng) -> u32 {
    let runs = (0..random.u8(1..5)).map(|_| u32::MAX >> random.u32(..32) << random.u32(..32));
    let mask = runs.fold(0, |mask, run| mask ^ run);
    [mask, mask, !mask, random.u32(..), random.u32(..300)][random.usize(..5)]
}

/// An `unsigned` expression without undefined behaviour.
fn expression(random: &mut fastrand::Rng, depth: u32) -> String {
    const LEAVES: [&str; 8] =
        ["x", "y", "values[i]", "bytes[i]", "halves[i]", "(x < y)", "((char *)values)[i]", "i"];
    if depth == 0 {
        return format!("(unsigned){}", LEAVES[random.usize(..LEAVES.len())]);
    }
    let (a, lower) = (expression(random, depth - 1), random.u32(..depth));
    let b = if random.bool() { format!("{}u", mask(random)) } else { expression(random, lower) };
    let count = if random.bool() { random.u32(..32).to_string() } else { format!("{b} % 32") };
    let narrow = ["char", "unsigned char", "short", "unsigned short"][random.usize(..4)];
    let operators = ["&", "&", "&", "|", "|", "^", "+", "-", "*", "<", ">=", "=="];
    let text = match random.u8(..15) {
        0 => format!("{a} << {count}"),
        1 => format!("{a} >> {count}"),
        2 => format!("(int){a} >> {count}"),
        3 => format!("({narrow}){a}"),
        4 => format!("{a} {} ({b} | 1)", if random.bool() { "/" } else { "%" }),
        5 => format!("{a} & {b} ? ~x : -y"),
        6 => format!("{a} & ((1u << {count}) - 1)"),
        7 => format!("{a} << {count} | {b}"),
        8 => format!("{a} * x < {b} * y"),
        _ => format!("{a} {} {b}", operators[random.usize(..operators.len())]),
    };
    format!("(unsigned)({text})")
}

#[test]
fn bit_operations_match_native_code() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut lines = |count: u32| -> String {
        let line =
            |n| format!("r = {};\nprintf(\"%d\\n\", r);\n", expression(&mut random, 1 + n % 4));
        (0..count).map(line).collect()
    };
    // Code inside a loop is written differently from code that runs once.
    let (once, looped) = (lines(200), lines(400));
    assert_same_as_native(&format!(
        "#include <stdio.h>
        unsigned values[8] = {{-77777, 0, 1, 255, 0x7fffffff, 0x80000000, -1, 0x9e3779b9}};
        unsigned char bytes[8] = {{200, 0, 1, 127, 128, 255}};
        short halves[8] = {{-300, 0, 32767, -32768, -1}};
        int main(int i, char **unused) {{
          unsigned r, x = values[i - 1], y = values[i + 6];
          {once}
          /* Enough operations for the script to make its table. */
          for (i = 0, r = 1; i < 5100; i++) r = r * 33 ^ (r >> 9) ^ bytes[i & 7];
          printf(\"%d\\n\", r);
          for (i = 0; i < 8; i++) {{ x = values[i], y = values[i * 3 % 7]; {looped} }}
        }}"
    ));
}

#[test]
fn arguments_of_any_length_leave_static_data_alone() {
    let source = "#include <stdio.h>
        int table[2] = {5, 7};
        int main(int count, char **words) {
          int sum = 0;
          for (char *at = words[1]; *at; at++) sum += table[*at & 1];
          printf(\"%d\\n\", sum);
        }";
    let scratch = Scratch::new();
    let script = scratch.compile(Target::Awk, source, &[]);
    for host in Target::Awk.hosts() {
        for length in (950..1000).step_by(3) {
            let outcome = scratch.on(host, &script).arg("a".repeat(length)).run();
            outcome.succeeds().prints(format!("{}\n", 7 * length));
        }
    }
}

#[test]
fn a_dense_switch_needs_no_test_for_its_last_values() {
    let arms: String =
        (0..23).filter(|n| n % 9 != 7).map(|n| format!("case {n}: r += {n}; break;")).collect();
    assert_same_as_native(&format!(
        "#include <stdio.h>
        int main(void) {{
          for (int n = -3, r = 0; n < 27; n++) {{
            switch (n) {{ {arms} default: r *= 3; }}
            switch (n & 15) {{ {arms} }}
            printf(\"%d\\n\", r);
          }}
        }}"
    ));
}

#[test]
fn switches_of_any_shape_fit_the_parser() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut cases: Vec<i32> = (-300..300).map(|n| n * 3).collect();
    random.shuffle(&mut cases[200..]);
    let arm = |cases: &[i32]| {
        format!("case {}: case {} ... {}: r += {0}; break;\n", cases[0], cases[1], cases[1] + 1)
    };
    let arms: String = cases.chunks(2).map(arm).collect();
    let inner = format!("switch (n) {{ {arms} default: r ^= 1; }}");
    // Each level is the last branch of a chain.
    let chain: String = (0..20).map(|n| format!("if (same(n) == {}) r++; else ", n * 41)).collect();
    let nested = format!("{chain} {{ r += 2; ").repeat(13) + &inner + &"}".repeat(13);
    assert_same_as_native(&format!(
        "#include <stdio.h>
        int calls;
        int same(int n) {{ while (calls++ < 0) n++; return n; }}
        int main(void) {{
          for (int n = -910; n < 910; n += 7) {{ int r = 0; {inner} {nested} printf(\"%d\\n\", r); }}
        }}"
    ));
}

#[test]
fn tcc_as_awk_writes_the_object_that_native_tcc_writes() {
    let scratch = Scratch::new();
    scratch.write("config.h", "#define TCC_VERSION \"0.9.27\"\n");
    scratch.write(
        "small.c",
        "#define SQUARE(x) ((x) * (x))
        struct point { long long x; double y; char name[5]; } origin = {1LL << 40, 0.1, \"zero\"};
        int measure(struct point *p, int n) {
          switch (n) { case 0: return p->y > 2.5f; case 7: return SQUARE(p->x >> 3); }
          return n & 1 ? measure(p + 1, n - 1) : sizeof *p;
        }",
    );
    let tcc = sources::tcc_dir().unwrap().join("tcc.c");
    let flags = ["-DTCC_TARGET_I386", "-DONE_SOURCE=1", "-DCONFIG_TCC_STATIC", "-I."];
    for output in ["tcc", "tcc.awk"] {
        scratch.sprout().args(flags).arg(&tcc).args(["-o", output]).run().succeeds();
    }
    let native = scratch.join("tcc");
    scratch.command(native).args(["-c", "small.c", "-o", "native.o"]).run().succeeds();
    for host in Target::Awk.hosts() {
        let mut command = scratch.on(host, &scratch.join("tcc.awk"));
        command.args(["-c", "small.c", "-o", host.name]).run().succeeds();
        assert!(scratch.read(host.name) == scratch.read("native.o"), "differs on {}", host.name);
    }
}

#[test]
fn a_script_that_is_run_as_a_command_knows_its_name() {
    let scratch = Scratch::new();
    let source = r#"#include <stdio.h>
        int main(int count, char **words) { while (count--) printf("[%s]", *words++); }"#;
    let name = r"./a=b \t.awk";
    std::fs::rename(scratch.compile(Target::Awk, source, &[]), scratch.join(name)).unwrap();
    let search_path =
        format!("{}:{}", scratch.join("bin").display(), std::env::var("PATH").unwrap());
    for host in Target::Awk.hosts() {
        let awk =
            scratch.write("bin/awk", format!("#!/bin/sh\nexec {} \"$@\"\n", host.words.join(" ")));
        scratch.command("chmod").arg("+x").arg(awk).run().succeeds();
        let mut command = scratch.command("sh");
        command.env("PATH", &search_path).args([name, "-v", "x=1"]);
        command.run().succeeds().prints(format!("[{name}][-v][x=1]"));
    }
}
