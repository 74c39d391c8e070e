//! What the linker and the simplifier leave of the function `f` and those it reaches.

use expect_test::{Expect, expect};
use sprout_ir::Target::{self, I386, Sh, X86_64};
use sprout_middle::{Input, LinkOptions};
use sprout_pp::{Diagnostics, WarningPolicy};

fn check(target: Target, sources: &[&str], expected: Expect) {
    expected.assert_eq(&simplified(target, sources));
}

/// Functions that no source defines stand for the outside world.
fn simplified(target: Target, sources: &[&str]) -> String {
    let compile = |&source: &&str| {
        let diagnostics = &mut Diagnostics::new(WarningPolicy::default());
        let unit = sprout_pp::preprocess(
            "a.c".as_ref(),
            source.into(),
            &sprout_pp::Options::new(target),
            diagnostics,
        );
        let options =
            sprout_front::Options { target, wrapv: true, plain: false, keep_source: false };
        Input::Module(sprout_front::compile(&unit, &options, diagnostics).unwrap())
    };
    let options = LinkOptions { target, runtime: &[], entry: "f", host_provides: &|_| true };
    let mut program = sprout_middle::link(sources.iter().map(compile).collect(), &options).unwrap();
    sprout_middle::simplify(&mut program);
    sprout_ir::verify(&program.symbols, target).unwrap();
    program.to_string()
}

const SQUARE: &str =
    "int square(int x) { return x * x; } int f(int a) { int b = 3; return square(a) + square(b); }";

#[test]
fn calls_are_inlined_and_constants_propagated() {
    check(
        I386,
        &[SQUARE],
        expect![[r#"
        @f(a%0):
          return Add(Mul(a%0, a%0), 9)
    "#]],
    );
}

#[test]
fn a_script_keeps_its_named_functions_and_variables() {
    check(
        Sh,
        &[SQUARE],
        expect![[r#"
        @square(x%0):
          return Mul(x%0, x%0)
        @f(a%0):
          (b%1 = 3)
          return Add(Mul(a%0, a%0), Mul(b%1, b%1))
    "#]],
    );
}

#[test]
fn a_small_struct_becomes_variables_of_its_members_classes() {
    let source = "typedef struct { double x; long n; } pair;
        static pair make(double x, long n) { pair p = {x, n}; return p; }
        double f(double x, long n) { pair p = make(x, n); return p.x * p.n; }";
    check(
        X86_64,
        &[source],
        expect![[r#"
        @f(x%0, n%1):
          return Mul:F64(x%0, Convert(F64)(n%1))
    "#]],
    );
}

#[test]
fn a_union_that_changes_class_stays_in_memory() {
    let source = "long f(double x) { union { double d; long n; } u; u.d = x; return u.n; }";
    check(
        X86_64,
        &[source],
        expect![[r#"
        @f(x%0):
          (F64[u$0] = x%0)
          return I64[u$0]
    "#]],
    );
}

#[test]
fn a_constant_table_is_read_in_any_class() {
    let source = "static const struct { long n; float x; } t = {1L << 40, 1}; float f(void) { return t.n + t.x; }";
    check(
        X86_64,
        &[source],
        expect![[r#"
        @f():
          return Add:F32(Convert(F32)(0x10000000000:I64), 0x3f800000:F32)
    "#]],
    );
}

#[test]
fn a_call_without_a_prototype_is_fitted_to_its_callee() {
    let callee = "__attribute__((noinline)) long g(long a, char *b) { return a + !b; }";
    check(
        X86_64,
        &["int g(); int f(int a) { return g(a); }", callee],
        expect![[r#"
        @f(a%0):
          return Convert(I32)(@g:I64(Convert(I64)(a%0), 0:I64))
        @g(a%0, b%1):
          return Add:I64(a%0, Convert(I64)(Eq(b%1, 0:I64)))
    "#]],
    );
}

const DOT: &str = "int f(int *a, int *b, int n, int i) { int sum = 0;
    for (int k = 0; k < n; k++) sum += a[i * n + k] * b[k * n + i]; return sum; }";

#[test]
fn invariants_leave_a_loop_and_products_of_its_counter_are_stepped() {
    check(
        I386,
        &[DOT],
        expect![[r#"
        @f(a%0, b%1, n%2, i%3):
          (sum%4 = 0)
          (%6 = Add(a%0, Mul(Mul(i%3, n%2), 4)))
          (%7 = Add(b%1, Mul(i%3, 4)))
          (%8 = Mul(n%2, 4))
          (k%5 = 0)
          loop L0 while Lt(k%5, n%2) step ((%7 = Add(%7, %8)), (k%5 = Add(k%5, 1))):
            (sum%4 = Add(sum%4, Mul(Word[Add(%6, Mul(k%5, 4))], Word[%7])))
          return sum%4
    "#]],
    );
}

#[test]
fn a_loop_reads_a_global_from_a_copy() {
    let source = "int n; void g(void); void f(void) { while (n < 9) if (n++ == 4) g(); }";
    check(
        I386,
        &[source],
        expect![[r#"
        @n: Writable[4] = ""
        @f():
          (%0 = Word[@n])
          loop L0 while Lt(%0, 9):
            if Eq(Add((Word[@n] = (%0 = Add(%0, 1))), -1), 4):
              ((%1 = @g()), ((%0 = Word[@n]), %1))
    "#]],
    );
}

#[test]
fn loads_stay_near_volatile_reads_and_barriers() {
    let sources = [
        "volatile int n; void f(void) { while (n < 9) n++; }",
        "int n; void f(void) { while (*(volatile int *)&n < 9) n++; }",
        "struct { volatile int n; } s; void f(void) { for (;;) { typeof(s) t = s; s.n = t.n; } }",
        r#"int n; void g(void) { asm("" ::: "memory"); } void f(void) { while (n++ < 9) g(); }"#,
    ];
    for source in sources {
        let program = simplified(I386, &[source]);
        let (before, in_loop) = program.split_once("loop").unwrap();
        assert!(!before.contains("Word[@") && in_loop.contains("Word[@"), "{program}");
    }
}
