//! TCC's `tests/tests2`, read from the downloaded source, on each target.

use std::path::Path;

use libtest_mimic::Trial;
use sprout_bootstrap::{reference_compiler, sources};
use sprout_tests::{Host, Run, Scratch, Target, have};

use crate::trial;

/// The programs that need something which only TCC has, or which sprout refuses by name.
const EXCLUDED: [(&str, &str); 7] = [
    ("34_array_assignment", "assigns an array, which is not C; TCC skips it too"),
    ("60_errors_and_warnings", "pins TCC's own messages, under its -dt option"),
    ("85_asm-outside-function", "inline assembly"),
    ("95_bitfields_ms", "Microsoft's bit-field layout"),
    ("96_nodata_wanted", "inline assembly, and TCC's -dt option"),
    ("98_al_ax_extend", "inline assembly"),
    ("99_fastcall", "inline assembly, and the fastcall convention"),
];

/// The programs whose `.expect` file does not hold for i386 C. They must print what gcc's build does.
const JUDGED_BY_GCC: [(&str, &str); 3] = [
    ("70_floating_point_literals", "expects TCC's binary floating constants"),
    ("93_integer_promotion", "expects TCC's promotion of a wide unsigned bit-field"),
    ("95_bitfields", "expects x86-64's alignment; TCC skips it on i386"),
];

pub fn trials() -> Vec<Trial> {
    let folder = sources::tcc_dir().expect("cannot get TCC's source").join("tests/tests2");
    let programs = &*sources::c_files(&folder).expect("cannot list tests2").leak();
    let has_gcc = have("gcc");
    let mut trials = Vec::new();
    for host in Host::selected() {
        let available = host.is_available();
        for source in programs {
            let name =
                source.file_stem().expect("a file has a name").to_string_lossy().into_owned();
            if !is_listed(&EXCLUDED, &name) {
                let available = available && (has_gcc || !is_listed(&JUDGED_BY_GCC, &name));
                let test_name = format!("tests2/{name}");
                trials.push(trial(host.name, &test_name, available, move || {
                    check(&name, source, host)
                }));
            }
        }
    }
    trials
}

fn check(name: &str, source: &Path, host: Host) {
    let scratch = Scratch::new();
    let program = scratch.join("program");
    scratch
        .sprout()
        .arg(source)
        .args(["-w", &host.target.flag(), "-o"])
        .arg(&program)
        .run()
        .succeeds();
    let mut command = scratch.on(host, &program);
    match name {
        "31_args" => command.args(["arg1", "arg2", "arg3", "arg4", "arg5"]),
        "46_grep" => {
            std::fs::copy(source, scratch.join("46_grep.c")).expect("cannot copy the program");
            command.args([r"[^* ]*[:a:d: ]+\:\*-/: $", "46_grep.c"])
        }
        _ => &mut command,
    };
    // As in TCC's Makefile, the exit status is no part of the result: some of these declare `void main`.
    let outcome = command.run();
    assert!(outcome.status.code().is_some() && outcome.stderr.is_empty(), "{outcome}");
    let expected = expected_output(name, source, host.target, &scratch);
    let printed = loosely(outcome.text().lines());
    assert!(printed == expected, "{}", sprout_tests::difference(&expected, &printed));
}

fn expected_output(name: &str, source: &Path, target: Target, scratch: &Scratch) -> String {
    if is_listed(&JUDGED_BY_GCC, name) {
        let program = scratch.join("by-gcc");
        reference_compiler(target).arg(source).arg("-o").arg(&program).run().succeeds();
        return loosely(scratch.command(program).run().text().lines());
    }
    let expected =
        std::fs::read(source.with_extension("expect")).expect("each program has its output");
    let is_tcc_warning = |line: &&str| line.starts_with(name) && line.contains(": warning: ");
    loosely(String::from_utf8_lossy(&expected).lines().filter(|line| !is_tcc_warning(line)))
}

fn is_listed(list: &[(&str, &str)], name: &str) -> bool {
    list.iter().any(|(listed, _reason)| *listed == name)
}

/// TCC compares with `diff -b`, and its expected files rely on that.
fn loosely<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}
