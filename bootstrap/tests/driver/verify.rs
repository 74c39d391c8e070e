//! `verify`: one changed byte anywhere is found, named and explained.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::Value;
use sprout_tests::{Run, Scratch, have, root, slow_tests_wanted};

use crate::{assert_contains, checkout, copy_tcc, driver, edit, write_script};

#[test]
fn the_lock_file_holds_for_the_driver_and_for_sha256sum() {
    if !slow_tests_wanted() || !have("sha256sum") {
        return;
    }
    let scratch = Scratch::new();
    let record: Value =
        serde_json::from_slice(&driver(&scratch, "verify --json").run().succeeds().stdout).unwrap();
    let variations = record["variations"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["variation"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(variations),
        ["clock", "folder", "time zone", "locale", "umask", "environment", "shell"]
    );
    assert!(
        record["inputs"]["tcc/tcc.c"].is_string()
            && record["inputs"]["stages/seed/germ.sh"].is_string()
    );
    assert_eq!(
        record["stages"][0]["commands"][0],
        "sprout --plain -fno-wrapv -nostdlib stages/seed/start.c stages/seed/system.sh -o germ.sh"
    );

    let mut sha256sum = scratch.command("sha256sum");
    sha256sum
        .args(["--strict", "-c"])
        .arg(root().join("stages/lock.sha256"))
        .current_dir(scratch.join("build"));
    sha256sum.run().succeeds();
}

#[test]
fn a_changed_byte_in_a_seed_is_shown_as_a_diff() {
    let checkout = checkout();
    edit(&checkout, "stages/seed/germ.awk", |bytes| bytes[0] = b'@');
    let outcome = driver(&checkout, "verify")
        .run()
        .exits(1)
        .says("stages/seed/germ.awk is not what its sources give");
    assert_contains(&outcome.text(), "+++ stages/seed/germ.awk\n@@ -1,");
    assert_contains(&outcome.text(), "\n+@");
}

#[test]
fn a_changed_byte_in_tccs_source_is_named() {
    let scratch = Scratch::new();
    copy_tcc(&scratch);
    edit(&scratch, "tcc/tccgen.c", |bytes| bytes[100] ^= 1);
    driver(&scratch, "verify --tcc-src tcc").run().exits(1).says("tccgen.c: SHA-256 is");
}

#[test]
fn a_changed_byte_in_an_artifact_is_located() {
    let scratch = Scratch::new();
    driver(&scratch, "bootstrap --route sprout").run().succeeds();
    edit(&scratch, "build/sprout/tcc1", |bytes| bytes[0x1234] ^= 1);
    let outcome = driver(&scratch, "verify --route sprout")
        .run()
        .exits(1)
        .says("build/sprout/tcc1 has been changed");
    assert_contains(&outcome.text(), "1 byte differs\nat offset 0x1234, section .text + ");
}

#[test]
fn a_changed_source_is_named_with_the_first_stage_that_differs() {
    let checkout = checkout();
    driver(&checkout, "bootstrap --route sprout").run().succeeds();
    edit(&checkout, "compiler/runtime/tcc/start.S", |bytes| bytes.extend(b"    nop\n"));
    let outcome = driver(&checkout, "verify --route sprout")
        .run()
        .exits(1)
        .says("compiler/runtime/tcc/start.S has been changed")
        .says("sprout/tcc1 is the first stage that differs");
    assert_contains(&outcome.text(), "--- as locked");
    assert_contains(&outcome.text(), "section .text");

    let outcome = driver(&checkout, "verify build/sprout build/mismatch/sprout").run().exits(1);
    assert_contains(&outcome.text(), "The first difference is in tcc1");
}

#[test]
fn a_changed_source_fails_even_if_no_artifact_differs() {
    let checkout = checkout();
    edit(&checkout, "compiler/runtime/tcc/helpers.c", |bytes| bytes.extend(b"/* A remark. */\n"));
    let outcome = driver(&checkout, "verify --route sprout --json").run().exits(1);
    let record: Value =
        serde_json::from_slice(&outcome.says("no artifact differs").stdout).unwrap();
    assert_eq!(record["changed_inputs"][0]["file"], "compiler/runtime/tcc/helpers.c");
}

#[test]
fn files_planted_in_the_toolchain_are_named() {
    let scratch = Scratch::new();
    scratch.write("build/toolchain/lib/tcc/include/planted.h", "#define if while\n");
    symlink("absent", scratch.join("build/toolchain/lib/tcc/.hidden")).unwrap();
    scratch.write("build/notes", "mine");
    let outcome = driver(&scratch, "verify --route sprout").run().exits(1);
    let text = outcome.says("is no result of the build").text();
    assert_contains(&text, "toolchain/lib/tcc/include/planted.h");
    assert_contains(&text, "toolchain/lib/tcc/.hidden");
    assert!(!text.contains("notes"), "{text}");
}

#[test]
fn the_execute_bit_and_links_are_differences() {
    let scratch = Scratch::new();
    for folder in ["a", "b", "c"] {
        scratch.write(&format!("{folder}/tool"), "same");
    }
    fs::set_permissions(scratch.join("b/tool"), PermissionsExt::from_mode(0o755)).unwrap();
    for operands in ["a b", "a/tool b/tool"] {
        assert_contains(
            &driver(&scratch, &format!("verify {operands}")).run().exits(1).text(),
            "a/tool is a file that is not executable, and b/tool is an executable file.",
        );
    }
    scratch.write("c/.sprout-files", "");
    driver(&scratch, "verify a c").run().succeeds();
    symlink("..", scratch.join("c/.up")).unwrap();
    assert_contains(&driver(&scratch, "verify a c").run().exits(1).text(), "Only c/.up exists");
}

#[test]
fn update_rewrites_the_lock_and_shows_what_changed() {
    if !slow_tests_wanted() {
        return;
    }
    let checkout = checkout();
    let original = checkout.read("stages/lock.sha256");
    let line = String::from_utf8_lossy(&original).find("  awk/germ\n").unwrap();
    edit(&checkout, "stages/lock.sha256", |bytes| bytes[line - 64..line].fill(b'0'));
    edit(&checkout, "patches/01-find-own-files.patch", |bytes| bytes.insert(0, b'\n'));
    let outcome = driver(&checkout, "verify --update").run().succeeds();
    assert_contains(&outcome.text(), "patches/01-find-own-files.patch has been changed");
    driver(&checkout, "kit --out kit").run().succeeds();
    assert_contains(&outcome.text(), "awk/germ  0000000000000000");
    assert!(checkout.read("stages/lock.sha256") == original);
}

#[test]
fn the_variation_that_changes_an_artifact_is_named() {
    if !slow_tests_wanted() {
        return;
    }
    let scratch = Scratch::new();
    write_script(
        &scratch,
        "leaky-awk",
        r#"awk "$@" && if [ "$(umask)" = 0077 ]; then echo >>germ-min; fi"#,
    );
    let outcome = driver(&scratch, "verify --route awk --awk ./leaky-awk")
        .run()
        .exits(1)
        .says("the build depends on: umask\n");
    assert_contains(&outcome.text(), "The first difference is in awk/germ-min");
}

#[test]
fn two_programs_are_explained_by_section_and_symbol() {
    let scratch = Scratch::new();
    for (name, value) in [("a", 0x11), ("b", 0x22)] {
        scratch.write(
            "p.c",
            format!("volatile int table[] = {{1, {value}}}; int main(void) {{ return table[1]; }}"),
        );
        driver(&scratch, &format!("sprout -g p.c -o {name}")).run().succeeds();
    }
    let text = driver(&scratch, "verify a b").run().exits(1).says("a and b differ").text();
    for part in ["section .data + ", "symbol table + 0x4", "\n  - 11 ", "\n  + 22 "] {
        assert_contains(&text, part);
    }
    driver(&scratch, "verify a a").run().succeeds().prints("a and a are the same\n");
    driver(&scratch, "verify a absent").run().exits(1).says("cannot read absent");
}
