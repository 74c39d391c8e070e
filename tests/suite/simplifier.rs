//! What the simplifier removes, as `--emit-ir` shows it. The cases check that it keeps the meaning.

use sprout_tests::{Run, Scratch, Target};

/// The IR of a program without the C library, which starts at `_start`.
fn simplified(target: Target, source: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("main.c", source);
    let mut sprout = scratch.sprout();
    let outcome =
        sprout.args(["-nostdlib", "--emit-ir", &target.flag(), "main.c"]).run().succeeds();
    String::from_utf8(outcome.stdout).unwrap()
}

#[test]
fn wide_arithmetic_needs_neither_calls_nor_slots() {
    let source =
        "long long a, b; void _start(void) { long long sum = a + b; a = sum * 3 ^ b >> 7; }";
    let ir = simplified(Target::I386, source);
    assert!(ir.contains("MulHigh") && !ir.contains("@__i64") && !ir.contains('$'), "{ir}");
}

#[test]
fn constants_pass_through_an_inlined_call() {
    let source = "int out; void absent(void) __attribute__((weak));
        static int larger(int a, int b) { if (a > b) return a; return b; }
        void _start(void) { if (absent) absent(); out = larger(3, 7) * 2; }";
    let ir = simplified(Target::I386, source);
    assert!(ir.ends_with("@_start():\n  (Word[@out] = 14)\n") && !ir.contains("larger"), "{ir}");
}

#[test]
fn a_script_keeps_its_functions_and_named_variables() {
    let source = "int out; static int twice(int n) { return n * 2; }
        void _start(void) { int limit = 4; out = twice(limit); }";
    let ir = simplified(Target::Sh, source);
    assert!(ir.contains("@twice(n%0):") && ir.contains("(Word[@out] = Mul(limit%0, 2))"), "{ir}");
}
