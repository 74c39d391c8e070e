//! The route without Rust: `stages/bootstrap.sh`, and the kit.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use sprout_tests::{Run, Scratch, have, root, slow_tests_wanted};

use crate::{
    TCC_SOURCE, assert_compiles_hello, assert_is_locked_tcc2, copy_tcc, driver, edit,
    in_empty_root, native,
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
    scratch.command("sh").args(["kit/bootstrap.sh", "--awk", "awk"]).run().succeeds();
    assert_is_locked_tcc2(&scratch.read("kit/out/tcc2"));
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
