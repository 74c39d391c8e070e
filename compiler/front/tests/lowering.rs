//! The IR that small functions become, on targets that differ in their classes of value.

use expect_test::{Expect, expect};
use sprout_ir::Target::{self, I386, Sh, X86_64};
use sprout_pp::{Diagnostics, WarningPolicy};

fn check(targets: &[Target], source: &str, expected: Expect) {
    let listings = targets.iter().map(|&target| {
        let mut diagnostics = Diagnostics::new(WarningPolicy::default());
        let options = sprout_pp::Options::new(target);
        let unit = sprout_pp::preprocess("a.c".as_ref(), source.into(), &options, &mut diagnostics);
        let options =
            sprout_front::Options { target, wrapv: true, plain: false, keep_source: false };
        let module = sprout_front::compile(&unit, &options, &mut diagnostics).unwrap();
        sprout_ir::verify(&module.symbols, target).unwrap();
        format!("{}: {module}", target.name())
    });
    expected.assert_eq(&listings.collect::<String>());
}

#[test]
fn an_index_widens_by_its_signedness() {
    let source = "long f(long *p, int i, unsigned u) { return p[i] - p[u]; }";
    check(
        &[I386, X86_64],
        source,
        expect![[r#"
        i386: @f(p%0, i%1, u%2):
          return Sub(Word[Add(p%0, Mul(i%1, 4))], Word[Add(p%0, Mul(u%2, 4))])
        x86-64: @f(p%0, i%1, u%2):
          return Sub:I64(I64[Add:I64(p%0, Mul:I64(Convert(I64)(i%1), 8:I64))], I64[Add:I64(p%0, Mul:I64(ZeroExtend(u%2), 8:I64))])
    "#]],
    );
}

#[test]
fn long_long_is_a_class_or_a_struct() {
    check(
        &[I386, X86_64],
        "int f(long long a) { return a < 1LL << 40; }",
        expect![[r#"
        i386: @f(a_0%0, a_1%1):
          (Word[a$0] = a_0%0)
          (Word[a$0+4] = a_1%1)
          return @__i64_less(Word[a$0], Word[a$0+4], 0, 256)
        x86-64: @f(a%0):
          return Lt(a%0, 0x10000000000:I64)
    "#]],
    );
}

#[test]
fn double_is_a_class_or_a_struct() {
    check(
        &[Sh, I386],
        "int f(double a) { return a * 2; }",
        expect![[r#"
        sh: @f(a_0%0, a_1%1):
          (Word[a$0] = a_0%0)
          (Word[a$0+4] = a_1%1)
          return @__i32_from_f64((@__f64_mul(&[$1], Word[a$0], Word[a$0+4], 0, 1073741824), Word[$1]), Word[$1+4])
        i386: @f(a%0):
          return Convert(I32)(Mul:F64(a%0, 0x4000000000000000:F64))
    "#]],
    );
}

#[test]
fn a_helper_converts_what_the_processor_cannot() {
    check(
        &[I386, X86_64],
        "double f(unsigned u) { return u; }",
        expect![[r#"
        i386: @f(u%0):
          return @__double_from_u32:F64(u%0)
        x86-64: @f(u%0):
          return Convert(F64)(ZeroExtend(u%0))
    "#]],
    );
}

#[test]
fn a_struct_is_passed_and_copied_by_its_members() {
    let source = "struct s { double d; int i; }; void f(struct s a, struct s *p) { *p = a; }";
    check(
        &[I386, X86_64],
        source,
        expect![[r#"
        i386: @f(a_0%0, a_1%1, p%2):
          (F64[a$0] = a_0%0)
          (Word[a$0+8] = a_1%1)
          (F64[p%2] = F64[a$0])
          (Word[p%2+8] = Word[a$0+8])
        x86-64: @f(a_0%0, a_1%1, a_2%2, p%3):
          (F64[a$0] = a_0%0)
          (Word[a$0+8] = a_1%1)
          (Word[a$0+12] = a_2%2)
          (F64[p%3] = F64[a$0])
          (Word[p%3+8] = Word[a$0+8])
          (Word[p%3+12] = Word[a$0+12])
    "#]],
    );
}

#[test]
fn an_unnamed_struct_is_passed_as_words() {
    let source = "struct { int a, b; } s; void g(int, ...); void f(void) { g(0, s); }";
    check(
        &[I386, X86_64],
        source,
        expect![[r#"
        i386: @s: Writable[8] = ""
        @f():
          @g(0, Word[@s], Word[@s+4])
        x86-64: @s: Writable[8] = ""
        @f():
          @g(0, I64[@s])
    "#]],
    );
}

#[test]
fn a_variable_whose_address_is_taken_moves_to_memory() {
    check(
        &[I386],
        "void g(float *); float f(float x) { g(&x); return x; }",
        expect![[r#"
        i386: @f(x%0):
          (F32[x$0] = x%0)
          @g(&[x$0])
          return F32[x$0]
    "#]],
    );
}

#[test]
fn a_static_initializer_has_pointers_of_the_data_model() {
    check(
        &[I386, X86_64],
        "extern int a[]; struct { char c; int *p; } s = {1, a + 2};",
        expect![[r#"
        i386: @s: Writable[8] = "\x01", 4: @a+8
        x86-64: @s: Writable[16] = "\x01", 8: @a+8
    "#]],
    );
}
