//! What the commands do in a checkout that differs from its lock, or from the driver's own copy.

use std::fs;

use sprout_bootstrap::verify::{inputs, lock};
use sprout_tests::{Run, Scratch};

use crate::{checkout, driver, edit, project};

const HEADER: &str = "compiler/runtime/include/glob.h";
const INSTALL: &str = "bootstrap --route sprout --prefix usr";

fn edit_header(checkout: &Scratch) {
    edit(checkout, HEADER, |bytes| bytes.extend(b"#define GLOB_MINE 1\n"));
}

#[test]
fn nothing_is_installed_or_packed_from_changed_inputs() {
    let checkout = checkout();
    edit_header(&checkout);
    fs::remove_file(checkout.join("patches/19-pack-push.patch")).unwrap();
    checkout.write("compiler/runtime/include/mine.h", "");
    checkout.write("compiler/runtime/include/glob.h~", "An editor's backup is no input.");
    for command in [INSTALL, &format!("{INSTALL} --arch x86-64"), "kit --out usr"] {
        let outcome = driver(&checkout, command).run().exits(1);
        let outcome = outcome
            .says(&format!("{HEADER} has been changed"))
            .says("patches/19-pack-push.patch has been deleted")
            .says("compiler/runtime/include/mine.h has been added")
            .says("regenerate");
        assert!(!outcome.stderr.contains('~') && !checkout.join("usr").exists(), "{outcome}");
    }

    driver(&checkout, &format!("{INSTALL} --unlocked")).run().succeeds();
    assert_eq!(checkout.read("usr/lib/tcc/include/glob.h"), checkout.read(HEADER));
}

#[test]
fn a_lock_without_inputs_still_guards_the_toolchain() {
    let checkout = checkout();
    fs::remove_file(checkout.join(inputs::FILE)).unwrap();
    edit_header(&checkout);
    let outcome = driver(&checkout, INSTALL).run().exits(1).says("the inputs are not checked");
    outcome.says("differ from stages/lock.sha256:\n  toolchain/lib/tcc/include/glob.h\nNothing");
    assert!(!checkout.join("usr").exists());
}

#[test]
fn the_lock_of_the_first_release_opens_whole() {
    let released = include_bytes!("released/lock-0.1.0.sha256");
    let mut project = project();
    project.files.insert(lock::FILE.into(), released.into());
    project.files.remove(inputs::FILE);
    assert!(lock::print(&lock::read(&project).unwrap()) == released);
    assert!(inputs::changes(&project).unwrap().is_empty());
}

#[test]
fn the_built_in_sprout_does_not_speak_for_another_runtime() {
    for name in ["compiler/runtime/libc/scanf.c", "compiler/runtime/script/heap.c"] {
        let checkout = checkout();
        edit(&checkout, name, |bytes| bytes.extend(b"int __added = 1;\n"));
        for command in ["size --check", "size --update", "regenerate", "verify", "verify --update"]
        {
            driver(&checkout, command).run().exits(1).says(&format!("built with another {name}"));
        }
        assert!(checkout.read(lock::FILE) == project().file(lock::FILE).unwrap());
    }
}
