//! The route without Rust: `stages/bootstrap.sh`, and the kit.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use sprout_bootstrap::i386::RUNNER_VARIABLE;
use sprout_tests::{Run, Scratch, have, root, slow_tests_wanted};

use crate::{
    TCC_SOURCE, assert_compiles_hello, assert_contains, assert_is_locked_tcc2, copy_tcc, driver,
    edit, in_empty_root, native, write_script,
};

#[test]
fn the_kit_is_text_and_one_empty_executable() {
    let scratch = Scratch::new();
    driver(&scratch, "kit --out kit").run().succeeds();
    let mut executables = Vec::new();
    for entry in walkdir::WalkDir::new(scratch.join("kit")) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let text = fs::read_to_string(&path).unwrap();
            assert!(!text.contains('\0'), "{} is not text", path.display());
            if path.metadata().unwrap().permissions().mode() & 0o111 != 0 {
                executables.push((path, text));
            }
        }
    }
    assert_eq!(executables, [(scratch.join("kit/out/germ-min"), String::new())]);
}

#[test]
fn the_kit_reaches_tcc2_by_awk_from_only_the_files_that_size_counts() {
    let scratch = Scratch::new();
    driver(&scratch, "kit --out whole").run().succeeds();
    let readme = String::from_utf8(scratch.read("whole/README.md")).unwrap();
    assert!(readme.contains("sh bootstrap.sh --awk awk"));

    let baseline = fs::read(root().join("stages/sizes.json")).unwrap();
    let baseline: serde_json::Value = serde_json::from_slice(&baseline).unwrap();
    let parts = baseline["reading"].as_array().unwrap().iter();
    let counted = parts.flat_map(|part| part["files"].as_object().unwrap().keys());
    let counted = counted.map(|name| name.replace("seed/germ.sh", "seed/germ.awk"));
    // The lock is read only after tcc2.
    for name in counted.chain(["stages/lock.sha256".into(), "bootstrap.sh".into()]) {
        scratch.write(&format!("kit/{name}"), scratch.read(&format!("whole/{name}")));
    }
    fs::rename(scratch.join("whole/tcc"), scratch.join("kit/tcc")).unwrap();
    // So is the list of inputs, which must not ask for the files that were left out.
    let list = String::from_utf8(scratch.read("whole/stages/inputs.sha256")).unwrap();
    let is_here = |line: &&str| scratch.join("kit").join(&line[66..]).is_file();
    let lines = list.lines().skip(1).filter(is_here);
    scratch.write("kit/stages/inputs.sha256", Vec::from_iter(lines).join("\n"));
    let outcome = scratch.command("sh").args(["kit/bootstrap.sh", "--awk", "awk"]).run().succeeds();
    assert_contains(&outcome.text(), "cannot\nreplace an outside check");
    assert_is_locked_tcc2(&scratch.read("kit/out/tcc2"));
}

#[test]
fn the_kit_names_each_edited_input_though_no_stage_differs() {
    let scratch = Scratch::new();
    driver(&scratch, "kit --out kit").run().succeeds();
    let edited = ["stages/seed/germ.awk", "stages/seed/germ.sh", "compiler/runtime/include/glob.h"];
    for name in edited {
        edit(&scratch, &format!("kit/{name}"), |bytes| bytes.push(b'\n'));
    }
    let outcome = scratch.command("sh").args(["kit/bootstrap.sh", "--awk", "awk"]).run().exits(1);
    for name in edited {
        assert_contains(&outcome.stderr, &format!("{name}: FAILED"));
    }
    assert!(!outcome.text().contains("expected sum"), "{outcome}");
}

#[test]
fn a_full_disk_leaves_nothing_in_the_way_of_the_next_installation() {
    if !slow_tests_wanted() {
        return;
    }
    let scratch = Scratch::new();
    driver(&scratch, "kit --out kit").run().succeeds();
    // A limit on the size of files fails a write as a full disk does. Only the prefix gets it.
    let limit = "case $* in *small-disk*) trap '' XFSZ; ulimit -f 128; esac; exec \"$@\"";
    write_script(&scratch, "limited", limit);
    let install = || {
        let mut script = scratch.command("sh");
        script.args(["kit/bootstrap.sh", "--awk", "awk", "--prefix", "small-disk"]);
        script
    };
    let outcome = install().env(RUNNER_VARIABLE, scratch.join("limited")).run();
    outcome.exits(1).says("cannot write").says("small-disk/bin/tcc");
    assert_eq!(fs::read_dir(scratch.join("small-disk/bin")).unwrap().count(), 0);

    // The disk may also fill while the toolchain is being built.
    edit(&scratch, "kit/out/toolchain/lib/tcc/libc.a", |bytes| bytes.truncate(1001));
    install().run().succeeds();
    assert_compiles_hello(&scratch, native(&scratch, "small-disk/bin/tcc"));
}

#[test]
fn the_kit_builds_and_installs_tcc_in_an_empty_root() {
    if !slow_tests_wanted() || !have("dash") || !have("bwrap") {
        return;
    }
    let scratch = Scratch::new();
    driver(&scratch, "kit --out kit").run().succeeds();
    let empty_root = || in_empty_root(&scratch, scratch.command("bwrap"));

    empty_root().args(["bootstrap.sh", "--prefix", "usr"]).run().succeeds();
    assert_is_locked_tcc2(&scratch.read("kit/out/tcc2"));
    assert_eq!(scratch.read("kit/out/germ-min"), b"");
    // With no /proc, the compiler finds its files through its name and the path.
    scratch.write("kit/hello.c", crate::HELLO);
    let compile =
        "usr/bin/tcc hello.c -o one && ./one && PATH=/absent:/kit/usr/bin tcc -run hello.c";
    empty_root().args(["-c", compile]).run().succeeds().prints("hello 42\nhello 42\n");
}

#[test]
fn the_script_installs_what_the_driver_does_and_keeps_other_files() {
    if !slow_tests_wanted() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("o u t/notes", "mine");
    scratch.write("u s r/bin/other", "mine");
    let mut script = scratch.command("sh");
    script
        .arg(root().join("stages/bootstrap.sh"))
        .arg(&*TCC_SOURCE)
        .args(["o u t", "--prefix", "u s r"]);
    script.run().succeeds();
    assert_is_locked_tcc2(&scratch.read("o u t/tcc2"));
    assert_compiles_hello(&scratch, native(&scratch, "u s r/bin/tcc"));
    assert_eq!([scratch.read("o u t/notes"), scratch.read("u s r/bin/other")], [b"mine"; 2]);

    driver(&scratch, "bootstrap --route sprout --prefix driver").run().succeeds();
    driver(&scratch, "verify driver/lib 'u s r/lib'").run().succeeds();
    driver(&scratch, "verify driver/bin/tcc 'u s r/bin/tcc'").run().succeeds();

    copy_tcc(&scratch);
    edit(&scratch, "tcc/tccpp.c", |bytes| bytes[10] ^= 1);
    let mut script = scratch.command("sh");
    script.arg(root().join("stages/bootstrap.sh")).args(["tcc", "o u t"]);
    script.run().exits(1).says("tccpp.c").says("is not unchanged TCC");
}

#[test]
fn the_script_refuses_to_overwrite_a_users_file() {
    let scratch = Scratch::new();
    copy_tcc(&scratch);
    let script = |arguments: &[&str]| {
        scratch.command("sh").arg(root().join("stages/bootstrap.sh")).args(arguments).run()
    };
    script(&["tcc", "."]).exits(1).says("tcc is not Sprout's");
    script(&["absent", "out"]).exits(1).says("holds no tcc.c");
    for arguments in [&["tcc"][..], &["tcc", "out", "-j0"], &["tcc", "out", "--to"]] {
        script(arguments).exits(2).says("usage");
    }
    script(&["tcc", "out", "--to=clang"]).exits(2).says("no target clang");
}
