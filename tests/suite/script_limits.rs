//! Scripts at the limits of their hosts: deep recursion, long chains and deep nesting.

use sprout_tests::{Hosts, Outcome, Run, Scratch, Target, slow_tests_wanted};

const SCRIPTS: [Target; 2] = [Target::Sh, Target::Awk];
const ADVICE: &str = "--frames-in-memory";

/// A program that prints `down(argv[1])`.
fn descending(functions: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n{functions}\n\
         int main(int count, char **words) {{ printf(\"%d\\n\", down(atoi(words[1]))); }}"
    )
}

const SIMPLE: &str = "int down(int n) { if (n == 0) return 0; return down(n - 1) + n % 3; }";

fn simple_result(depth: u32) -> String {
    format!("{}\n", (1..=depth).map(|n| n % 3).sum::<u32>())
}

fn on_every_host(source: &str, flags: &[&str], check: impl Fn(&str, &dyn Fn(u32) -> Outcome)) {
    let scratch = Scratch::new();
    for target in SCRIPTS {
        let program = scratch.compile(target, source, flags);
        for host in target.hosts() {
            check(host.name, &|depth| scratch.on(host, &program).arg(depth.to_string()).run());
        }
    }
}

#[test]
fn a_simple_function_recurses_250_deep_and_900_on_dash_and_bash() {
    on_every_host(&descending(SIMPLE), &[], |host, run| {
        let depth = if matches!(host, "dash" | "bash") { 900 } else { 250 };
        run(depth).succeeds().prints(simple_result(depth));
    });
}

#[test]
fn every_shape_of_recursion_ends_with_advice_and_not_a_crash() {
    let nested = "while (n) if (n > 0) switch (n > 0) { case 1: ".repeat(5);
    let busy = "total += n * n % 7; if (total < 0) puts(\"\");".repeat(60);
    let chain = "if (atoi(\"\") > n) puts(\"\"); else ".repeat(30);
    let calls = "total = atoi(\"1\");".repeat(9);
    let shapes = [
format!("int total; int down(int n) {{ if (n) {{ down(n - 1); {calls} }} return 0; }}"),
        SIMPLE.to_string(),
"int down(int n) { if (n == 0) return 0; if (n > 0) { if (n != -5) return down(n - 1) + 1; } return 0; }".into(),
"int down(int n) { while (n) for (int i = 0; i < n; i++) while (n > i) return down(n - 1) + 1; return 0; }".into(),
format!("int down(int n) {{ {chain} return n ? down(n - 1) + 1 : 0; return 0; }}"),
        format!("int down(int n) {{ {nested} return down(n - 1) + 1; }}}}}}}}}} return 0; }}"),
        format!("int down(int n) {{ int total = n ? down(n - 1) & 1 : 0; {busy} return total; }}"),
        "int down(int); int c(int n) { return down(n) + 1; } int b(int n) { return c(n) + 1; }
         int down(int n) { return n ? b(n - 1) + 1 : 0; }"
            .into(),
        "int down(int); int (*next)(int) = down; int down(int n) { return n ? next(n - 1) + 1 : 0; }"
            .into(),
    ];
    for shape in shapes {
        on_every_host(&descending(&shape), &[], |_, run| {
            run(20).succeeds();
            run(2_000_000).exits(134).prints("").says(ADVICE);
        });
    }
}

#[test]
fn the_budget_comes_back_after_a_longjmp() {
    let source = descending(
        "#include <setjmp.h>
         jmp_buf top;
         int dive(int n) { if (n == 0) longjmp(top, 1); return dive(n - 1) + 1; }
         int down(int n) { volatile int turns = 0; setjmp(top); if (++turns < 30) dive(n); return turns; }",
    );
    on_every_host(&source, &[], |_, run| _ = run(100).succeeds().prints("30\n"));
}

#[test]
fn frames_in_memory_lift_the_limit() {
    on_every_host(&descending(SIMPLE), &[ADVICE], |_, run| {
        run(12_000).succeeds().prints(simple_result(12_000));
    });
}

#[test]
fn frames_in_memory_reach_depth_100_000() {
    if slow_tests_wanted() {
        on_every_host(&descending(SIMPLE), &[ADVICE], |_, run| {
            run(100_000).succeeds().prints(simple_result(100_000));
        });
    }
}

#[test]
fn a_long_chain_of_calls_counts_as_recursion() {
    let link =
        |n| format!("int f{n}(int x) {{ if (x < 0) puts(\"\"); return f{}(x) + 1; }}\n", n - 1);
    let chain: String = (1..=1500).map(link).collect();
    let source = descending(&format!("int f0(int x) {{ return x; }}\n{chain}#define down f1500"));
    on_every_host(&source, &[ADVICE], |_, run| _ = run(1).succeeds().prints("1501\n"));
    on_every_host(&source, &[], |_, run| {
        let outcome = run(1);
        if outcome.text() != "1501\n" {
            outcome.exits(134).says(ADVICE);
        }
    });
}

#[test]
fn nested_calls_with_many_arguments_fit_the_stack() {
    let list = |item: &dyn Fn(usize) -> String| (0..24).map(item).collect::<Vec<_>>().join(", ");
    let (params, args) = (list(&|n| format!("int p{n}")), list(&|n| format!("p{n} + 1")));
    let waiting = (0..20).map(|n| format!("p{n}, ")).collect::<String>() + "0, 0, 0";
    let mut functions = format!("int calls; int f0({params}) {{ calls++; return p23; }}\n");
    for level in 1..45 {
        let call = format!("f0({waiting}, f{}({args}))", level - 1);
        functions += &format!("int f{level}({params}) {{ calls++; return {call}; }}\n");
    }
    check_down(
        &format!("{functions}int down(int n) {{ return f44({}); }}", list(&|_| "n".into())),
        1,
        45,
    );
}

#[test]
fn a_recursion_of_known_depth_leaves_the_others_their_check() {
    let source = descending(
        "int depth;
         int dive(int n) { return n ? dive(n - 1) + 1 : 0; }
         int known(int n) { return n < 40 ? known(n + 1) + 1 : dive(depth); }
         int down(int n) { depth = n; return known(0); }",
    );
    on_every_host(&source, &[], |_, run| {
        run(150).succeeds().prints("190\n");
        run(2_000_000).exits(134).says(ADVICE);
    });
}

#[test]
fn a_division_by_zero_ends_the_script() {
    for (division, flags) in [("7 % n", &[][..]), ("-7u / n", &[]), ("7 / n", &["--plain"])] {
        let source = descending(&format!("int down(int n) {{ return {division}; }}"));
        on_every_host(&source, flags, |host, run| {
            let outcome = run(0);
            assert!(outcome.text().is_empty() && !outcome.status.success(), "on {host}: {outcome}");
        });
    }
}

fn check_down(functions: &str, argument: u32, result: u32) {
    on_every_host(&descending(functions), &[], |_, run| {
        run(argument).succeeds().prints(format!("{result}\n"));
    });
}

#[test]
fn long_chains_of_branches_statements_and_terms_run() {
    let arms = |test: &str| -> String {
        (0..1500).map(|n| format!("if ({test} {n}) r = {}; else ", n * 2)).collect()
    };
    let same = "int calls; int same(int n) { calls++; return n; }";
    for test in ["n ==", "n <=", "same(n) =="] {
        check_down(
            &format!("{same} int down(int n) {{ int r; {} r = 1; return r; }}", arms(test)),
            1400,
            2800,
        );
    }
    check_down(
        &format!("int down(int n) {{ {} return n; }}", "n += n > 0;".repeat(20_000)),
        1,
        20_001,
    );
    check_down(&format!("int down(int n) {{ return n{}; }}", " + n".repeat(4999)), 2, 10_000);
}

#[test]
fn deep_nesting_runs() {
    let levels = 150;
    let open = "for (int i = 0; i < 2; i++) { if (i) break; if (n++ > 0) { switch (i) { case 0: ";
    let body = format!("{} n += 1000; {}", open.repeat(levels), "} n++; } }".repeat(levels));
    check_down(&format!("int down(int n) {{ {body} return n; }}"), 1, 1001 + 2 * levels as u32);
    let sum = format!("{}n{}", "(n - ".repeat(400), ")".repeat(400));
    check_down(&format!("int down(int n) {{ return {sum}; }}"), 7, 7);
}
