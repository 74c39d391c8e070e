//! Whoever builds a variant of germ, it then writes the same bytes.

use std::path::{Path, PathBuf};
use std::process::Command;

use sprout_tests::{Hosts, Run, Scratch, Target, germ, have};

use super::seed;

#[track_caller]
fn build(mut compiler: Command, source: &str, output: PathBuf) -> PathBuf {
    compiler.arg(germ::source(source)).arg("-o").arg(&output).run().succeeds();
    output
}

#[track_caller]
fn assert_builds(compiler: Command, source: &str, expected: &Path) {
    let scratch = Scratch::new();
    let description = format!("{compiler:?}");
    build(compiler, source, scratch.join("out"));
    let same = scratch.read("out") == std::fs::read(expected).unwrap();
    assert!(same, "{description} compiles {source} to other bytes than {}", expected.display());
}

/// `builder` compiles both variants, which must then behave as those that germ-min built.
fn check_builder(builder: impl Fn() -> Command) {
    let scratch = Scratch::new();
    let min = build(builder(), "min.c", scratch.join("min"));
    assert_builds(Command::new(&min), "min.c", germ::min());
    assert_builds(Command::new(&min), "full.c", germ::full());

    let full = build(builder(), "full.c", scratch.join("full"));
    let fixed_point = build(Command::new(germ::full()), "full.c", scratch.join("fixed point"));
    assert_builds(Command::new(full), "full.c", &fixed_point);
}

#[test]
fn germ_min_reproduces_itself() {
    assert_builds(Command::new(germ::min()), "min.c", germ::min());
}

#[test]
fn the_full_germ_reproduces_itself_and_builds_germ_min() {
    check_builder(|| Command::new(germ::full()));
}

#[test]
fn built_by_sprout_germ_writes_the_same_bytes() {
    check_builder(sprout_tests::sprout);
}

#[test]
fn built_by_gcc_without_a_warning_germ_writes_the_same_bytes() {
    if !have("gcc") {
        return;
    }
    check_builder(|| {
        let mut gcc = Command::new("gcc");
        gcc.args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wshadow", "-Werror"]);
        gcc.args(["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"]);
        gcc
    });
}

fn check_seed(target: Target) {
    for host in target.hosts() {
        assert_builds(host.command(&seed(target)), "min.c", germ::min());
    }
}

#[test]
fn the_sh_seed_builds_germ_min_on_each_shell() {
    check_seed(Target::Sh);
}

#[test]
fn the_awk_seed_builds_germ_min_on_each_awk() {
    check_seed(Target::Awk);
}
