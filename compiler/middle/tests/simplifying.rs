//! What the linker and the simplifier leave of the function `f` and those it reaches.

use expect_test::{Expect, expect};
use sprout_ir::Target::{self, I386, Sh, X86_64};
use sprout_middle::{Input, LinkOptions};
use sprout_pp::{Diagnostics, WarningPolicy};

/// Functions that no source defines stand for the outside world.
fn check(target: Target, sources: &[&str], expected: Expect) {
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
    expected.assert_eq(&program.to_string());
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
