//! `#if` and its family.

use crate::{check, refuse};

#[track_caller]
fn holds(condition: &str) {
    check(
        &format!(
            "#define ONE 1\n#define HAS(x) defined(x ## E)\n#if {condition}\nyes\n#else\nno\n#endif"
        ),
        "yes",
    );
}

#[test]
fn arithmetic_is_64_bits_wide() {
    holds("1 + 2 * 3 == 7 && (1 << 40) / 2 == 0x8000000000 && -7 / 2 == -3 && -7 % 2 == -1");
    holds("(6 & 3 | 8 ^ 1) == 11 && ~0 == -1 && !5 == 0 && -8 >> 1 == -4 && 1 << 64 == 0");
    holds("(-9223372036854775807 - 1) / -1 < 0");
}

#[test]
fn an_unsigned_operand_converts_the_other() {
    holds("-1 > 0u && -1 < 0 && 0xffffffffffffffff > 0 && -1u >> 63 == 1 && -1 >> 1u < 0");
    holds("(1 ? -1 : 0u) > 0 && (0u < 1) - 2 < 0");
}

#[test]
fn characters_have_their_c_values() {
    holds(r"'a' == 97 && '\377' < 0 && L'\377' == 255 && u'a' - 98 > 0");
}

#[test]
fn an_operand_that_is_not_evaluated_may_divide_by_zero() {
    holds("(1 || 1 / 0) && !(0 && 1 % 0) && (0 ? 1 / 0 : 1 ? 2 : 1 / 0) == 2");
    refuse("#if 0 || 1 / 0\n#endif", "division by zero");
}

#[test]
fn names_are_macros_or_zero() {
    holds(
        "defined ONE && defined(ONE) && !defined TWO && HAS(ON) && ONE && !int && defined __FILE__",
    );
}

#[test]
fn the_first_true_group_is_chosen() {
    check("#if 0\na\n#elif 1\nb\n#elif 1 / 0\nc\n#else\nd\n#endif", "b");
    check("#define A\n#ifndef A\na\n#elifdef B\nb\n#elifndef B\nc\n#endif junk", "c");
}

#[test]
fn a_skipped_group_need_not_be_c() {
    check(
        "#if 0\ndon't @\n#bogus\n#if (\n#else\n#endif\n\"/*\"\n/*\n#endif\n*/ a /*\n*/ #endif\n#else\nb\n#endif",
        "b",
    );
}

#[test]
fn long_flat_conditions_are_ordinary() {
    holds(&format!("0{} == 100000", " + ONE".repeat(100_000)));
    holds(&format!("{}1", "0 ? 0 : ".repeat(100_000)));
    holds(&format!("{}1{}", "(".repeat(1_000), ")".repeat(1_000)));
}

#[test]
fn faulty_conditionals_are_refused() {
    refuse("#if\n#endif", "expected a value, found the end of the line");
    refuse("#if 1 2\n#endif", "expected an operator, found `2`");
    refuse("#if (1\n#endif", "expected `)`");
    refuse("#if 1.0\n#endif", "floating constant");
    refuse("#if f(1)\n#endif", "`f` is not a function-like macro");
    refuse("#if defined 1\n#endif", "after `defined`");
    refuse("#if 0", "no `#endif`");
    refuse("#endif", "`#endif` without `#if`");
    refuse("#if 1\n#else\n#elif 1\n#endif", "`#elif` after `#else`");
    refuse("#error don't go on", "#error don't go on");
}
