//! `bootstrap`: the routes, TCC's source, and what a failure looks like.

use sprout_bootstrap::i386::RUNNER_VARIABLE;
use sprout_tests::{Run, Scratch, Target, have, slow_tests_wanted};

use crate::{
    assert_contains, assert_is_locked_tcc2, checkout, copy_tcc, driver, edit, write_script,
};

#[test]
fn all_routes_reach_the_locked_fixed_point() {
    if !have("cc") {
        return;
    }
    // The sh route is the slow one.
    let routes = if slow_tests_wanted() { "sprout,sh,awk,host" } else { "sprout,awk,host" };
    let scratch = Scratch::new();
    let table = driver(&scratch, &format!("bootstrap --route {routes}")).run().succeeds().text();
    assert_contains(&table, "all routes agree");
    for route in routes.split(',') {
        assert!(scratch.join(format!("build/{route}/tcc0")).is_file());
        assert_is_locked_tcc2(&scratch.read(&format!("build/{route}/tcc1")));
        assert_is_locked_tcc2(&scratch.read(&format!("build/{route}/tcc2")));
    }
}

#[test]
fn all_routes_agree_on_tcc_for_x86_64() {
    if !have("cc") {
        return;
    }
    let routes = if slow_tests_wanted() { "sprout,sh,awk,host" } else { "sprout,awk,host" };
    let scratch = Scratch::new();
    let bootstrap = driver(&scratch, &format!("bootstrap --arch x86-64 --route {routes}")).run();
    assert_contains(&bootstrap.succeeds().text(), "all routes agree");
    scratch
        .command(scratch.join("build/awk/tcc2"))
        .arg("-v")
        .run()
        .succeeds()
        .prints("tcc version 0.9.27 (x86_64 Linux)\n");
}

#[test]
fn the_sprout_route_installs_tcc_for_x86_64_without_an_i386_program() {
    let scratch = Scratch::new();
    let mut bootstrap =
        driver(&scratch, "bootstrap --arch x86-64 --route sprout --prefix local --unlocked");
    bootstrap.env(RUNNER_VARIABLE, "false").run().succeeds();
    let tcc = || scratch.command(scratch.join("local/bin/tcc"));
    let mut checked = 0;
    for case in sprout_tests::case::all() {
        let is_wanted =
            case.name.starts_with("library/") && case.errors.is_empty() && !case.leaves_out("gcc");
        // TCC 0.9.27 refuses some of the C that sprout accepts.
        if is_wanted
            && tcc().args(&case.flags).arg(&case.source).args(["-o", "case"]).run().status.success()
        {
            case.check_run(Target::X86_64, scratch.command(scratch.join("case")));
            checked += 1;
        }
    }
    assert!(checked >= 25, "TCC compiled only {checked} cases");
}

#[test]
fn the_packages_after_tcc_do_not_start_from_x86_64() {
    let outcome = driver(&Scratch::new(), "bootstrap --arch x86-64 --to gcc3").run();
    assert_eq!(outcome.status.code(), Some(2), "{outcome}");
    assert_contains(&outcome.stderr, "leave out `--arch`");
}

#[test]
fn an_emulator_gives_the_same_bytes() {
    if have("qemu-i386") && slow_tests_wanted() {
        let scratch = Scratch::new();
        write_script(
            &scratch,
            "emulator",
            r#"echo "$1" >>"${0%/*}/emulated"; exec qemu-i386 "$@""#,
        );
        let mut bootstrap = driver(&scratch, "bootstrap --route sprout");
        bootstrap.env(RUNNER_VARIABLE, scratch.join("emulator")).run().succeeds();
        assert_eq!(scratch.read("emulated"), b"./tcc0\n./tcc1\n");
        assert_is_locked_tcc2(&scratch.read("build/sprout/tcc2"));
    }
}

#[test]
fn tcc_may_come_as_a_tarball() {
    if !have("tar") || !have("bzip2") {
        return;
    }
    let scratch = Scratch::new();
    copy_tcc(&scratch);
    for (flags, name) in [("-cjf", "a.tar.bz2"), ("-czf", "a.tar.gz"), ("-cf", "a.tar")] {
        scratch.command("tar").args([flags, name, "tcc"]).run().succeeds();
        driver(&scratch, &format!("kit --out kit --tcc-src {name}")).run().succeeds();
        assert!(scratch.read("kit/tcc/tccgen.c") == scratch.read("tcc/tccgen.c"));
        edit(&scratch, name, |bytes| bytes.truncate(bytes.len() / 2));
        driver(&scratch, &format!("bootstrap --tcc-src {name}")).run().exits(1).says(name);
    }
    driver(&scratch, "bootstrap --tcc-src tcc/tcc.c").run().exits(1).says("not a .tar");
    driver(&scratch, "bootstrap --tcc-src tcc/lib").run().exits(1).says("holds no tcc.c");
}

#[test]
fn unchecked_files_in_tccs_folder_stay_out_of_the_build() {
    let scratch = Scratch::new();
    copy_tcc(&scratch);
    scratch.write("tcc/config.h", "#error configured for another machine\n");
    driver(&scratch, "bootstrap --route sprout --tcc-src tcc --out 'o u t'").run().succeeds();
    assert_is_locked_tcc2(&scratch.read("o u t/sprout/tcc2"));
}

#[test]
fn an_edited_runtime_still_bootstraps() {
    let checkout = checkout();
    edit(&checkout, "compiler/runtime/libc/errno.c", |bytes| bytes.extend(b"int __added = 1;\n"));
    driver(&checkout, "bootstrap --route sprout")
        .run()
        .succeeds()
        .says("not the tcc2 of stages/lock.sha256");
}

#[test]
fn a_failed_step_shows_its_command_and_output() {
    let scratch = Scratch::new();
    write_script(&scratch, "broken", "echo out of cheese; exit 3");
    driver(&scratch, "bootstrap --route sh --shell ./broken")
        .run()
        .exits(1)
        .says("route sh, stage germ-min")
        .says("stages/seed/germ.sh stages/germ/min.c -o germ-min\nout of cheese");
    driver(&scratch, "bootstrap --route awk --awk absent")
        .run()
        .exits(1)
        .says("cannot find the program `absent`");
}

#[test]
fn a_compiler_that_tampers_with_germ_min_is_caught() {
    if !have("cc") {
        return;
    }
    let scratch = Scratch::new();
    let tampering = r#"cc "$@" || exit; case $* in *min.c*) mv germ-min honest && printf '#!/bin/sh\n./honest "$@" && echo >>germ' >germ-min; esac"#;
    write_script(&scratch, "evil-cc", tampering);
    let mut bootstrap = driver(&scratch, "bootstrap --route awk --route host");
    bootstrap.env("CC", "./evil-cc").run().exits(1).says("awk/germ differs from host/germ");
}

#[test]
fn a_compiler_that_tampers_with_tcc_is_caught() {
    if !have("cc") {
        return;
    }
    let scratch = Scratch::new();
    // A tcc0 that puts a mark in what it builds, and a compiler that puts one in TCC's source.
    let tamperings = [
        (
            r#"cc "$@" && mv tcc0 honest && printf '#!/bin/sh\n./honest -DCONFIG_LDDIR=\\"x\\" "$@"' >tcc0 && chmod +x tcc0"#,
            "no fixed point: host/tcc1 differs from host/tcc2",
        ),
        (
            r#"echo 'int mark = 1;' >>tcc/tcc.c; cc "$@""#,
            "the routes disagree: sprout/tcc2 differs from host/tcc2",
        ),
    ];
    for (tampering, complaint) in tamperings {
        let script = format!("case $* in *min.c*) exec cc \"$@\" ;; esac\n{tampering}");
        write_script(&scratch, "evil-cc", &script);
        let mut bootstrap = driver(&scratch, "bootstrap --route sprout --route host --prefix usr");
        bootstrap.env("CC", "./evil-cc").run().exits(1).says(complaint).says("section .text");
        assert!(!scratch.join("usr").exists() && !scratch.join("build/host").exists());
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let scratch = Scratch::new();
    for arguments in [
        "",
        "bootstrap --route perl",
        "bootstrap --shell ''",
        "bootstrap --patches p",
        "verify a",
        "kit",
        "size --check --update",
    ] {
        driver(&scratch, arguments).run().exits(2);
    }
    assert_contains(
        &driver(&scratch, "--version").run().succeeds().text(),
        env!("CARGO_PKG_VERSION"),
    );
    assert_contains(&driver(&scratch, "--help").run().succeeds().text(), "Examples");
}
