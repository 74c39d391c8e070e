//! What only the core of the runtime has: its floating helpers and its stand-ins.

use sprout_tests::{Outcome, Run, Scratch, Target, germ};

use super::run_output;

fn run_with_core(source: &str) -> Outcome {
    let scratch = Scratch::new();
    let source = scratch.write("main.c", source);
    germ::with_core().arg(source).arg("-o").arg(scratch.join("out")).run().succeeds();
    run_output(&scratch).succeeds()
}

#[test]
fn floating_values_are_those_of_the_processor() {
    let source = include_str!("random_floats.c");
    let scratch = Scratch::new();
    let by_sprout = scratch.command(scratch.compile(Target::I386, source, &[])).run().succeeds();
    assert_eq!(run_with_core(source).text(), by_sprout.text());
}

#[test]
fn the_stand_ins_do_what_tcc_asks_of_them() {
    let source = r#"
        #include <errno.h>
        #include <stdio.h>
        #include <time.h>
        #include <unistd.h>
        int main(int argc, char **argv) {
          int a, b, c, count = sscanf("0.9.27", "%d.%d.%d", &a, &b, &c);
          printf("%d: %d %d %d\n", count, a, b, c);
          printf("%d %d\n", sscanf("1", "%d.%d", &a, &b), sscanf("1.2", "%d.%s", &a, &b));
          time_t time = 951868799;
          struct tm *date = localtime(&time);
          printf("%d %d %d %d\n", date->tm_year, date->tm_mon, date->tm_mday, date->tm_hour);
          printf("%0.3f s, %u lines\n", 2.0, 7);
          return execvp("absent", argv) != -1 || errno != ENOSYS;
        }"#;
    run_with_core(source).prints("3: 0 9 27\n1 1\n100 1 29 23\n? s, 7 lines\n");
}
