//! What the folding constructors make of small expressions, and what the verifier refuses.

use expect_test::{Expect, expect};
use sprout_ir::{BinaryOp::*, *};

/// A function of one parameter `x`, which evaluates what `build` makes of that.
fn module(class: Class, build: impl FnOnce(&mut Function, ExprId) -> ExprId) -> Module {
    let mut function = Function::new(Target::X86_64);
    let x = function.add_var_of(class, "x".into());
    function.param_count = 1;
    let x = function.get(x);
    let value = build(&mut function, x);
    function.body.push(Stmt::Eval(value));
    let symbol = Symbol {
        name: "f".into(),
        linkage: Linkage::External,
        definition: Definition::Function(Box::new(function)),
        origin: Origin::default(),
        in_runtime: false,
    };
    Module {
        target: Target::X86_64,
        files: vec![],
        symbols: vec![symbol],
        constructors: vec![],
        destructors: vec![],
        implicitly_declared: vec![],
    }
}

/// Shows the result for each class.
fn check(classes: &[Class], build: fn(&mut Function, ExprId) -> ExprId, expected: Expect) {
    let results = classes.iter().map(|&class| {
        let module = module(class, build);
        verify(&module.symbols, module.target).unwrap();
        format!("{}\n", module.to_string().lines().last().unwrap().trim())
    });
    expected.assert_eq(&results.collect::<String>());
}

const INTEGERS: &[Class] = &[Class::I32, Class::I64];

#[test]
fn constants_wrap_at_the_width_of_their_class() {
    let build = |f: &mut Function, x| {
        let largest = f.constant_of(f.class(x), i32::MAX.into());
        f.binary_const(Add, largest, 1)
    };
    check(
        INTEGERS,
        build,
        expect![[r#"
        -2147483648
        0x80000000:I64
    "#]],
    );
}

#[test]
fn addends_merge_only_if_their_sum_means_the_same() {
    let build = |f: &mut Function, x| {
        let sum = f.binary_const(Add, x, i32::MAX);
        f.binary_const(Add, sum, 2)
    };
    check(
        INTEGERS,
        build,
        expect![[r#"
        Add(x%0, -2147483647)
        Add:I64(Add:I64(x%0, 2147483647:I64), 2:I64)
    "#]],
    );
}

#[test]
fn the_least_constant_is_a_power_of_two_only_in_32_bits() {
    check(
        INTEGERS,
        |f, x| f.binary_const(DivUnsigned, x, i32::MIN),
        expect![[r#"
        ShrUnsigned(x%0, 31)
        DivUnsigned:I64(x%0, -2147483648:I64)
    "#]],
    );
}

#[test]
fn an_undefined_shift_is_left_alone() {
    let build = |f: &mut Function, x| {
        let one = f.constant_of(f.class(x), 1);
        f.binary_const(Shl, one, 40)
    };
    check(
        INTEGERS,
        build,
        expect![[r#"
        Shl(1, 40)
        0x10000000000:I64
    "#]],
    );
}

#[test]
fn a_comparison_is_inverted_unless_a_nan_could_tell() {
    let build = |f: &mut Function, x| {
        let zero = f.constant_of(f.class(x), 0);
        let less = f.binary(Lt, x, zero);
        f.not(less)
    };
    check(
        &[Class::I64, Class::F64],
        build,
        expect![[r#"
        Ge(x%0, 0:I64)
        Eq(Lt(x%0, 0x0:F64), 0)
    "#]],
    );
}

#[test]
fn a_round_trip_vanishes_only_if_it_loses_nothing() {
    let build = |f: &mut Function, x| {
        let there = f.convert(Class::I64, x);
        f.convert(Class::I32, there)
    };
    check(
        &[Class::I32, Class::F32],
        build,
        expect![[r#"
        x%0
        Convert(I32)(Convert(I64)(x%0))
    "#]],
    );
}

#[test]
fn the_verifier_refuses_classes_that_do_not_fit() {
    let mixed = module(Class::I64, |f, x| {
        let one = f.constant(1);
        f.add(Expr::Binary(Add, x, one))
    });
    expect!["operation on the wrong class in `f`"]
        .assert_eq(&verify(&mixed.symbols, Target::X86_64).unwrap_err());
    expect!["pointers of another target in `f`"]
        .assert_eq(&verify(&mixed.symbols, Target::Sh).unwrap_err());
}
