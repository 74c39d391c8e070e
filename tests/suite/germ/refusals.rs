//! C outside a variant's subset, wrong C, and input past a limit: each gets a located error.

use std::path::Path;

use sprout_tests::{Scratch, germ};

use super::{both_variants, compile};

/// Each source is one line, and is compiled as the second line of a file.
#[track_caller]
fn check(compiler: &Path, refusals: &[(&str, &str)]) {
    let scratch = Scratch::new();
    for (source, message) in refusals {
        let file = format!("int main(void) {{ return 0; }}\n{source}");
        let outcome = compile(&scratch, compiler, file);
        let named =
            outcome.stderr.starts_with("main.c:2: error: ") && outcome.stderr.contains(message);
        assert!(named, "expected {message:?} on line 2 for `{source:.200}` from {outcome}");
        outcome.exits(1);
        assert!(!scratch.join("out").exists());
    }
}

#[test]
fn germ_min_refuses_c_outside_its_subset() {
    check(
        germ::min(),
        &[
            ("#define N 1", "the only directive"),
            ("#include <stdio.h>", "the only directive"),
            ("// comment", "expected a type"),
            ("/* *\\\n/ int hidden; /* */", "line splice"),
            ("unsigned x;", "expected a type"),
            ("static int x;", "expected a type"),
            ("int x = 1;", "expected ;"),
            ("int x, y;", "expected ;"),
            ("int x[2][2];", "expected ;"),
            ("int x[2 * 2];", "expected ]"),
            ("int (*f)(void);", "expected a name"),
            ("int f(int a, ...);", "expected a type"),
            ("char f(void);", "the result must be"),
            ("struct S { int a : 1; };", "expected ;"),
            ("int x; int f(int x);", "already declared: x"),
            ("int f(void) { return 0x80000000; }", "not a plain int"),
            ("int f(void) { return 1u; }", "not a plain int"),
            ("int f(void) { return 1.5; }", "expected a name"),
            ("int f(void) { return '\\t'; }", "escape"),
            ("int f(void) { return 'ab'; }", "one character"),
            ("char *f(void) { return \"a\" \"b\"; }", "expected ;"),
            ("int f(int a) { return sizeof(a); }", "outside the subset: sizeof"),
            ("int f(int a) { return (char)a; }", "expected an expression"),
            ("int f(int a) { return ++a; }", "expected an expression"),
            ("int f(int a) { return a = 1; }", "expected ;"),
            ("int f(int a) { return a, 1; }", "expected ;"),
            ("int f(int *p) { return *(1 + p); }", "left operand"),
            ("void f(char *p) { (*p)++; }", "only an int or a pointer"),
            ("void f(void *p) { p++; }", "no size"),
            ("void f(int a) { switch (a) {} }", "outside the subset: switch"),
            ("void f(int a) { do a--; while (a); }", "outside the subset: do"),
            ("void f(void) { for (;;) {} }", "expected an expression"),
            ("void f(void) { int a[1] = {0}; }", "expected an expression"),
            ("int f(void) { return f; }", "expected ("),
            ("struct S { int a; }; void f(struct S *p) { *p = p[1]; }", "whole structs"),
        ],
    );
}

#[test]
fn the_full_germ_refuses_c_that_it_leaves_out() {
    check(
        germ::full(),
        &[
            ("#pragma pack(1)", "outside germ's C: #pragma"),
            ("#line 7", "outside germ's C: #line"),
            ("_Bool flag;", "outside germ's C: _Bool"),
            ("int *wide = L\"a\";", "outside germ's C: L"),
            ("int x = '\\u00e9';", "an escape"),
            ("int x = 'ab';", "several characters"),
            ("int a[2] = {[1] = 1};", "designated initializer"),
            ("int *p = (int[]){1};", "compound literal"),
            ("double d = 1.0;", "floating initializer"),
            ("double f(void) { return 0.5; }", "fraction or exponent"),
            ("double f(void) { return 1e3; }", "fraction or exponent"),
            ("double f(void) { return 0x1p3; }", "fraction or exponent"),
            ("void f(int n) { int a[n]; }", "length is not constant"),
            ("enum { n = 2 }; void f(int n, int a[][n]);", "length is not constant"),
            ("void f(void) { void *a[] = {a}; }", "its own initializer"),
            ("int f(a) int a; { return a; }", "K&R"),
            ("int f(void) { return ({ 1; }); }", "statement expression"),
            ("struct S { long long a : 40; };", "wider than int"),
            ("struct S { char a; int b; } __attribute__((packed));", "the attribute packed"),
            ("__attribute__((constructor)) void f(void) {}", "the attribute constructor"),
            ("__attribute__((weak)) int x;", "weak variable"),
            ("enum { BIG = 0x80000000 };", "beyond int"),
        ],
    );
}

#[test]
fn the_full_germ_explains_wrong_c() {
    check(
        germ::full(),
        &[
            ("#error stop here", "#error stop here"),
            ("#include \"absent.h\"", "cannot find absent.h"),
            ("#if 0", "no #endif"),
            ("#if 1", "no #endif"),
            ("#endif", "no #if"),
            ("#if 1 / 0", "expected an integer constant"),
            ("#define F(a) #b", "needs a parameter"),
            ("int x = 18446744073709551616;", "too large"),
            ("int x = 1; int x = 2;", "already defined: x"),
            ("int x; char x;", "another type: x"),
            ("int x; int y = x;", "not constant"),
            ("int a[1] = {1, 2};", "too many initializers"),
            ("char a[1] = \"ab\";", "too long"),
            ("struct S s;", "incomplete"),
            ("int g(void); int f(void) { return g(); }", "never defined: g"),
            ("void f(void) { goto out; }", "no such label: out"),
            ("void f(int a) { switch (a) { case 1: case 1:; } }", "this case already"),
            ("void f(int a) { a + 1 = 2; }", "cannot be assigned"),
            ("void f(int *p) { p * 2; }", "does not apply to a pointer"),
            ("void f(int a) { f(); }", "too few arguments"),
        ],
    );
}

#[test]
fn both_variants_explain_wrong_c() {
    for compiler in both_variants() {
        check(
            compiler,
            &[
                ("/* never closed", "unterminated comment"),
                ("int main(void) { return 1; }", "already defined: main"),
                ("int f(void) { return absent; }", "absent"),
                ("void f(void) { break; }", "break"),
                ("void f(int a) { f(1, 2); }", "arguments"),
                ("int f(int a) { return *a; }", "expected a pointer"),
                ("struct S { int a; }; int f(struct S *p) { return p->b; }", "no such member: b"),
                ("void f(void) {", "expected an expression"),
            ],
        );
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let in_body = |text: &str| format!("int f(int a) {{ {} }}", text.repeat(100_000));
    let nested = ["(", "{", "!", "if (a) ", "f(", "a ? a : "].map(in_body);
    let names: String = (0..5_000).map(|n| format!("int name{n};")).collect();
    for source in &nested {
        check(germ::min(), &[(source, "the declaration is too long")]);
        check(germ::full(), &[(source, "nested too deeply")]);
    }
    check(germ::min(), &[(&names, "too many names"), ("int a[0x40000000];", "out of range")]);
    check(
        germ::full(),
        &[
            (&in_body("a + "), "the expression is too long"),
            (&format!("int {}x;", "*".repeat(100_000)), "the declarator is too long"),
            ("int a[1 << 29] = {1};", "too large"),
            ("int a[1 << 24] = {1};", "too large"),
        ],
    );
}

#[test]
fn a_macro_that_keeps_doubling_is_refused() {
    let doublings: String = (1..=40).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    let source = format!("#define M0\n{doublings}M40\n");
    compile(&Scratch::new(), germ::full(), source).exits(1).says("main.c:42: error: the macros");
}
