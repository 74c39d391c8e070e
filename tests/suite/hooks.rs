//! The hooks of `<sprout/runtime.h>`: the shipped examples, on every target and under `sprout run`.

use sprout_tests::{Hosts, Run, Scratch, Target, root};

fn check_example(name: &str) {
    let source = root().join("examples/hooks").join(name).with_extension("c");
    let expected = std::fs::read(source.with_extension("out")).unwrap();
    let scratch = Scratch::new();
    for target in Target::ALL {
        let program = scratch.compile(target, std::fs::read(&source).unwrap(), &[]);
        for host in target.hosts() {
            scratch.on(host, &program).run().succeeds().prints(&expected);
        }
        scratch
            .sprout()
            .arg("run")
            .arg(target.flag())
            .arg(&source)
            .run()
            .succeeds()
            .prints(&expected);
    }
}

#[test]
fn an_arena_serves_malloc_calloc_and_realloc() {
    check_example("arena");
}

#[test]
fn a_leak_counter_wraps_the_default_allocator() {
    check_example("leak-counter");
}

#[test]
fn output_can_be_captured() {
    check_example("captured-output");
}

#[test]
fn two_replacements_of_one_hook_are_both_named() {
    let scratch = Scratch::new();
    scratch.write("one.c", "void sprout_abort(void) {}\nint main(void) { return 0; }\n");
    scratch.write("two.c", "\n\nvoid sprout_abort(void) {}\n");
    let outcome = scratch.sprout().args(["one.c", "two.c"]).run();
    outcome.exits(1).says("sprout_abort").says("one.c:1").says("two.c:3");
}

#[test]
fn the_program_ends_even_if_a_hook_returns() {
    let source = "#include <stdlib.h>\n\
        void sprout_exit(int status) { (void)status; }\n\
        int main(void) { exit(7); }\n";
    let scratch = Scratch::new();
    for target in Target::ALL {
        let program = scratch.compile(target, source, &[]);
        for host in target.hosts() {
            scratch.on(host, &program).run().exits(7);
        }
    }
}
