//! Whoever builds a variant of germ, it then writes the same bytes.

use std::collections::BTreeSet;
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

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_ascii_alphanumeric() && next != '_')
        .filter(|word| !word.is_empty())
}

/// The enumeration constants of germ-min.
fn constants() -> Vec<String> {
    let source =
        sprout_tests::sprout().arg("-E").arg(germ::source("min.c")).run().succeeds().text();
    let lists = source.split("\nenum ").skip(1).filter_map(|rest| rest.split(['{', '}']).nth(1));
    let enumerators = lists.flat_map(|list| list.split(','));
    enumerators.filter_map(|enumerator| words(enumerator).next()).map(String::from).collect()
}

#[test]
fn the_seeds_are_short_and_narrow_and_name_the_constants() {
    let constants = constants();
    assert!(constants.len() > 100, "{constants:?}");
    for path in [Target::Sh, Target::Awk].map(seed) {
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.lines().count();
        assert!(lines <= 2_200, "{} has {lines} lines", path.display());
        assert_eq!(text.lines().find(|line| line.len() > 100), None, "in {}", path.display());

        let code = text.lines().filter(|line| !line.trim_start().starts_with('#'));
        let names: BTreeSet<_> = code.flat_map(words).collect();
        let is_missing = |constant: &&String| !names.contains(format!("_{constant}").as_str());
        let missing: Vec<_> = constants.iter().filter(is_missing).collect();
        assert!(missing.len() * 100 <= constants.len() * 5, "{} lacks {missing:?}", path.display());
    }
}
