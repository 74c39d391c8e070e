//! Long flat input and deep nesting are ordinary: they compile, and run right, on every target.

use sprout_tests::{Host, Hosts, Run, Scratch, Target, in_ci};

const DEPTH: usize = 1000;

/// C that defines `int compute(int n)`, an argument for it, and the right result.
type Example = (String, usize, usize);

#[track_caller]
fn check_on(hosts: fn(Target) -> Vec<Host>, (definitions, argument, expected): Example) {
    let source = format!(
        "#include <stdio.h>\n{definitions}\nvolatile int argument = {argument};
         int main(void) {{ printf(\"%d\", compute(argument)); }}\n"
    );
    let scratch = Scratch::new();
    for target in Target::ALL {
        let program = scratch.compile(target, &source, &[]);
        for host in hosts(target) {
            scratch.on(host, &program).run().succeeds().prints(expected.to_string());
        }
    }
}

#[track_caller]
fn check(definitions: &str, argument: usize, expected: usize) {
    check_on(Target::hosts, (definitions.to_owned(), argument, expected));
}

/// Some hosts take minutes just to read a script of the full length.
#[track_caller]
fn check_flat(example_of_length: impl Fn(usize) -> Example) {
    check_on(Target::hosts, example_of_length(10_000));
    if in_ci() {
        check_on(|target| Vec::from_iter(target.fastest_host()), example_of_length(100_000));
    }
}

fn repeat(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[test]
fn else_if_arms() {
    check_flat(|length| {
        let arms = repeat(length, |n| format!("if (n == {n}) result = {}; else\n", n * 3));
        let code =
            format!("int compute(int n) {{ int result; {arms} result = -1; return result; }}");
        (code, length - 1, (length - 1) * 3)
    });
}

#[test]
fn switch_cases() {
    check_flat(|length| {
        let cases = repeat(length, |n| format!("case {}: return {n};\n", n * 3));
        (format!("int compute(int n) {{ switch (n) {{ {cases} }} return -1; }}"), 3 * 9876, 9876)
    });
}

#[test]
fn terms_of_a_sum() {
    check_flat(|length| {
        let terms = repeat(length, |n| format!("+ (n ^ {})\n", n % 7));
        let sum = (0..length).map(|n| 5 ^ (n % 7)).sum();
        (format!("int compute(int n) {{ return 0 {terms}; }}"), 5, sum)
    });
}

#[test]
fn terms_of_a_condition() {
    check_flat(|length| {
        let terms = repeat(length, |n| format!("|| n == {n}\n"));
        let compute = "int compute(int n) { return listed(n - 1) * 10 + listed(n); }";
        (format!("int listed(int n) {{ return 0 {terms}; }} {compute}"), length, 10)
    });
}

#[test]
fn initializers() {
    check_flat(|length| {
        let values = repeat(length, |n| format!("{},\n", n % 251));
        let compute = "int compute(int n) { return table[n]; }";
        (
            format!("unsigned char table[] = {{ {values} }}; {compute}"),
            length - 1,
            (length - 1) % 251,
        )
    });
}

#[test]
fn statements() {
    check_flat(|length| {
        let statements = repeat(length, |n| format!("sum += n > {n};\n"));
        (format!("int compute(int n) {{ int sum = 0; {statements} return sum; }}"), 4321, 4321)
    });
}

#[test]
fn nested_parentheses() {
    let expression = "(1 + n * ".repeat(DEPTH) + "n" + &")".repeat(DEPTH);
    check(&format!("int compute(int n) {{ return {expression}; }}"), 1, DEPTH + 1);
}

#[test]
fn nested_calls() {
    let expression = "next(".repeat(DEPTH) + "n" + &")".repeat(DEPTH);
    check(
        &format!(
            "int next(int n) {{ return n + 1; }} int compute(int n) {{ return {expression}; }}"
        ),
        1,
        DEPTH + 1,
    );
}

#[test]
fn nested_conditional_expressions() {
    let expression = repeat(DEPTH, |n| format!("n == {n} ? {} : ", n * 2));
    check(&format!("int compute(int n) {{ return {expression} -1; }}"), DEPTH - 1, 2 * DEPTH - 2);
}

#[test]
fn nested_ifs() {
    let body = repeat(DEPTH, |n| format!("if (n > {n}) {{ sum++;\n"))
        + &"sum += 2; } else sum += 7;\n".repeat(DEPTH);
    check(&format!("int compute(int n) {{ int sum = 0; {body} return sum; }}"), 900, 900 * 3 + 7);
}

#[test]
fn nested_loops() {
    let body = "for (int i = 0; i < n; i++) { sum++;\n".repeat(DEPTH) + &"}".repeat(DEPTH);
    check(&format!("int compute(int n) {{ int sum = 0; {body} return sum; }}"), 1, DEPTH);
}

#[test]
fn nested_types_and_initializers() {
    let (dimensions, index) = ("[1]".repeat(DEPTH), "[0]".repeat(DEPTH));
    let value = "{".repeat(DEPTH) + "n" + &"}".repeat(DEPTH);
    check(
        &format!("int compute(int n) {{ int deep{dimensions} = {value}; return deep{index}; }}"),
        6,
        6,
    );
}
