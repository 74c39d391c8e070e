//! Definition, substitution and rescanning (C11 6.10.3), and the predefined macros.

use sprout_ir::Target;
use sprout_pp::{Definition, Options};

use crate::{check, options, refuse, run, spelled};

const STRINGIFY: &str = "#define S(...) #__VA_ARGS__\n#define X(...) S(__VA_ARGS__)\n";

#[test]
fn a_macro_does_not_expand_inside_itself() {
    check("#define a b a\n#define b a b\na", "a b a");
    check("#define f(x) x f\nf(1)(2)", "1 f(2)");
    check("#define f(x) [x]\nf(f(f(1)))", "[[[1]]]");
}

#[test]
fn a_name_that_was_not_expanded_never_is() {
    check("#define id(x) x\n#define z z + 1\nid(id(z))", "z + 1");
    check("#define id(x) x\n#define open id(open\nopen)", "open");
}

#[test]
fn rescanning_takes_in_the_rest_of_the_file() {
    check("#define left(a) a + right\n#define right(a) left(a)\nleft(1)(2)", "1 + 2 + right");
    check("#define call f\n#define f(x) <x>\ncall /* */\n (1) call; call", "<1> f; f");
    check("#define none\n#define f() 1\n#define id(x) x\nf none () id(f none ())", "f() 1");
}

#[test]
fn arguments_split_at_outer_commas() {
    check("#define f(a, b) b a\nf((1, 2), [3) f(,) f(\n1\n,\n2)", "[3 (1, 2) 2 1");
    check("#define comma ,\n#define f(a, b) b a\n#define g(x) f(x)\ng(1 comma 2)", "2 1");
}

#[test]
fn an_argument_is_expanded_once_and_only_if_used() {
    check("#define f(used, unused) used used\nf(__COUNTER__, __COUNTER__) __COUNTER__", "0 0 1");
}

#[test]
fn directives_work_among_arguments() {
    check(
        "#define f(a) a g\nf(\n#if 0\n1\n#else\n2\n#endif\n#undef f\n#define g 3\n) f(4)",
        "2 3 f(4)",
    );
}

#[test]
fn an_expansion_is_never_a_directive() {
    let source = "#define none\n#define hash #\nnone # define a 1\nhash define b 2\na b";
    assert_eq!(spelled(run(source, &options())), "# define a 1 # define b 2 a b");
}

#[test]
fn stringifying_keeps_spelling_and_single_spaces() {
    check(
        &format!("{STRINGIFY}S(  a  +b/**/c\nd ) S() S(\"\\n\" '\"' \\n)"),
        r#""a +b c d" "" "\"\\n\" '\"' \n""#,
    );
    check(
        &format!("{STRINGIFY}#define e\n#define p(a, b) [a b]\nX(a e+b) X(p(,1)) X(p( 1 ,)) S(e)"),
        r#""a +b" "[ 1]" "[1 ]" "e""#,
    );
}

#[test]
fn pasting_joins_unexpanded_operands() {
    check(
        "#define j(a, b) a ## b\n#define x 1\n#define xx 2\nj(x, x) j(x x, y x) j(<, <=) j(L, 'a') j(1e, +)",
        "2 1 xy 1 <<= L'a' 1e+",
    );
    check("#define j(a, b, c) a ## b ## c\nj(p,,) j(,q,) j(,,r) j(p,,r) [j(,,)]", "p q r pr []");
    check("#define w(a) L ## #a\nw(1)", "L\"1\"");
    check(&format!("{STRINGIFY}#define both # ## #\nX(a both b)"), "\"a ## b\"");
}

#[test]
fn variadic_macros_take_the_rest() {
    check("#define f(a, ...) __VA_ARGS__ | a\nf(1) f(1, 2, (3, 4))", "| 1 2, (3, 4) | 1");
    check("#define f(rest...) [rest]\nf() f(1, 2)", "[] [1, 2]");
}

#[test]
fn a_pasted_comma_goes_when_the_rest_is_left_out() {
    check("#define f(a, ...) (a, ## __VA_ARGS__)\nf(1) f(1,) f(1, 2, 3)", "(1) (1,) (1, 2, 3)");
    check("#define f(rest...) (0, ## rest)\nf() f(1)", "(0) (0, 1)");
}

#[test]
fn va_opt_depends_on_the_expanded_rest() {
    check("#define e\n#define f(a, ...) a __VA_OPT__((, a))\nf(1) f(2, e) f(3, 0)", "1 2 3 (, 3)");
    check(
        "#define f(a, ...) x ## __VA_OPT__(a b) ## y\n#define one 1\nf(one) f(one, 0)",
        "xy x1 by",
    );
    check("#define f(a, ...) #__VA_OPT__(a ## a z)\nf(p) f(p, 0) f(, 0)", r#""" "pp z" "z""#);
}

#[test]
fn only_a_different_redefinition_warns() {
    check("#define f(a) a + 1\n#define f( a )  a /**/ + 1 \nf(0)", "0 + 1");
    for other in ["f(a) a+1", "f(b) b + 1", "f (a) a + 1"] {
        let (_, diagnostics) = run(format!("#define f(a) a + 1\n#define {other}"), &options());
        assert_eq!(
            diagnostics.iter().map(|warning| warning.message()).collect::<Vec<_>>(),
            ["macro `f` is redefined"]
        );
    }
}

#[test]
fn macros_can_be_pushed_and_popped() {
    let source = "#pragma push_macro(\"a\")\n#define a 1\n_Pragma(\"push_macro(\\\"a\\\")\")\n#undef a\na\n\
        #pragma pop_macro(\"a\")\na\n#pragma pop_macro(\"a\")\na\n#pragma pop_macro(\"a\")";
    check(source, "a 1 a");
}

#[test]
fn packing_is_recorded_by_token() {
    let source = "#define id(x) x\na\n#pragma pack(2)\nb\n#pragma pack(push, outer, 1)\n#pragma pack(push, 4)\n\
        id(c _Pragma(\"pack(pop, outer)\") d)\n#pragma pack()";
    let (unit, _) = run(source, &options());
    let mut reader = sprout_pp::Reader::new(&unit);
    let positions = 0..reader.tokens_from(0).len();
    let packing: Vec<_> = positions.map(|position| reader.packing_at(position)).collect();
    assert_eq!(packing, [None, Some(2), Some(4), Some(2), None]);
    refuse("#pragma pack(3)", "malformed `#pragma pack`");
    refuse("#define N 2\n#pragma pack(push, N)", "malformed `#pragma pack`");
    refuse("#pragma weak f", "not supported");
}

#[test]
fn line_and_file_follow_the_outermost_call() {
    check(
        "#define here __FILE__ __LINE__\n#define id(x) x\nhere id(\nhere)",
        "\"t.c\" 3 \"t.c\" 4",
    );
    check(
        "#define n 70\n#line n \"a\\\\b\"\n__LINE__ __FILE__\n# 5\n\n__LINE__ __FILE__",
        r#"70 "a\\b" 6 "a\\b""#,
    );
}

#[test]
fn the_date_is_that_of_the_epoch() {
    check("__DATE__ __TIME__", "\"Jan  1 1970\" \"00:00:00\"");
    let leap_day = Options { epoch: 1_709_210_096, ..options() };
    assert_eq!(spelled(run("__DATE__ __TIME__", &leap_day)), "\"Feb 29 2024\" \"12:34:56\"");
}

#[test]
fn each_target_names_itself() {
    let names = |target| {
        spelled(run(
            "__i386__ __sprout_native__ __sprout_sh__ __sprout_awk__ __GNUC__",
            &Options::new(target),
        ))
    };
    assert_eq!(names(Target::I386), "1 1 __sprout_sh__ __sprout_awk__ __GNUC__");
    assert_eq!(names(Target::Sh), "1 __sprout_native__ 1 __sprout_awk__ __GNUC__");
    assert_eq!(names(Target::Awk), "1 __sprout_native__ __sprout_sh__ 1 __GNUC__");
}

#[test]
fn command_line_definitions_apply_in_order_and_stay_on_their_lines() {
    let mut definitions = ["A", "B=", "C=x=y", "F(a)=[a]", "G=\\", "H=1\n#error", "U"]
        .map(|text| Definition::Define(text.into()))
        .to_vec();
    definitions.push(Definition::Undefine("U".into()));
    assert_eq!(
        spelled(run("A B C F(2) H U", &Options { definitions, ..options() })),
        "1 x = y [ 2 ] 1 # error U"
    );
}

#[test]
fn faulty_definitions_and_calls_are_refused() {
    refuse("#define", "expected a macro name");
    refuse("#define defined", "cannot be a macro name");
    refuse("#define f(a, a)", "two parameters are named `a`");
    refuse("#define f(a,)", "expected a parameter name");
    refuse("#define f(..., a)", "expected `)`");
    refuse("#define f(a) #b", "expected a parameter after `#`");
    refuse("#define f ## a", "needs a token before it");
    refuse("#define f a ##", "needs a token after it");
    refuse("#define f(...) __VA_OPT__(a", "to close `__VA_OPT__`");
    refuse("#define f(a)\nf(1, 2)", "takes 1 argument, but is given 2");
    refuse("#define f()\nf(1)", "takes 0 arguments, but is given 1");
    refuse("#define f(a, b, ...)\nf(1)", "takes at least 2 arguments");
    refuse("#define f(a)\nf((1)", "no closing `)`");
    refuse("#define j(a, b) a ## b\nj(/, /)", "pasting `/` and `/` does not give one token");
}
