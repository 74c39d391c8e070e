//! `size`: its tables, the baseline and comparisons with a revision.

use serde_json::Value;
use sprout_tests::{Run, Scratch, have, slow_tests_wanted};

use crate::{DRIVER, assert_contains, checkout, driver, edit, git, write_script};

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    let found = list.as_array().unwrap().iter().find(|row| row["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {list}"))
}

#[test]
fn sizes_are_counted_and_within_the_baseline() {
    let scratch = Scratch::new();
    scratch.write(
        "my lib.h",
        "/* Two lines of\r\n   comment. */\r\n#define TEXT \"a\"\r\nint unused;",
    );
    scratch.write(
        "my file.c",
        "#include <stdio.h>\n#include \"my lib.h\"\n\nint main(void) {\n  puts(TEXT);\n}\n",
    );
    let report = driver(&scratch, "size --check --format json 'my file.c'").run().succeeds();
    let report: Value = serde_json::from_slice(&report.stdout).unwrap();

    let file = named(&report["variants"], "my file.c");
    assert_eq!([&file["c"], &file["clean"], &file["preproc"]], [10, 7, 4]);
    driver(&scratch, "sprout 'my file.c' -o file.sh").run().succeeds();
    assert_eq!(file["sh_bytes"], scratch.read("file.sh").len());
}

#[test]
fn a_program_may_have_several_files_and_options() {
    let scratch = Scratch::new();
    scratch.write("my headers/twice.h", "int twice(int);\n");
    scratch.write("main.c", "#include <twice.h>\nint main(void) { return twice(START); }\n");
    scratch.write("twice.c", "#include <twice.h>\n\nint twice(int n) { return 2 * n; }\n");
    let program = "main.c twice.c -I 'my headers' -DSTART=21";
    let mut size = driver(&scratch, &format!("size --route sprout --format json --link {program}"));
    let report: Value = serde_json::from_slice(&size.run().succeeds().stdout).unwrap();

    let row = named(&report["variants"], "main.c");
    assert_eq!([&row["c"], &row["clean"], &row["preproc"]], [6, 5, 4]);
    driver(&scratch, &format!("sprout {program} -o whole.sh")).run().succeeds();
    assert_eq!(row["sh_bytes"], scratch.read("whole.sh").len());
}

#[test]
fn a_core_that_grows_past_the_gate_fails_the_check() {
    let checkout = checkout();
    let grow = |name| edit(&checkout, name, |bytes| bytes.extend([b'\n'; 1000]));
    // The built-in sprout would refuse a runtime that is not its own.
    write_script(&checkout, "other", &format!("exec '{DRIVER}' sprout \"$@\""));
    let reading = |status| {
        let report =
            driver(&checkout, "size --check --route sprout --format json --sprout ./other").run();
        let report = report.exits(status);
        assert!(status == 0 || report.stderr.contains("lines to read before tcc2"), "{report}");
        let report: Value = serde_json::from_slice(&report.stdout).unwrap();
        named(&report["reading"], "core of the runtime")["lines"].as_u64().unwrap()
    };
    // A baseline of the first release has no `reading`.
    edit(&checkout, "stages/sizes.json", |bytes| {
        let mut baseline: Value = serde_json::from_slice(bytes).unwrap();
        baseline.as_object_mut().unwrap().remove("reading").unwrap();
        *bytes = baseline.to_string().into_bytes();
    });
    grow("compiler/runtime/libc/scanf.c");
    let before = reading(0);
    grow("compiler/runtime/libc/format.h");
    assert_eq!(reading(1), before + 1000);
}

#[test]
fn a_compiler_that_bloats_sh_fails_the_check() {
    let scratch = Scratch::new();
    let pad = "for out; do :; done; case $out in *.sh) sed 's/() {$/&\\\n  :/' \"$out\" >padded && mv padded \"$out\"; esac";
    write_script(&scratch, "bloater", &format!("'{DRIVER}' sprout \"$@\" || exit\n{pad}"));
    let mut check =
        driver(&scratch, "size --check --route sprout --format markdown --sprout ./bloater");
    let outcome = check.run().exits(1).says("germ min: .sh lines");
    assert!(!outcome.stderr.contains(".awk"), "{outcome}");
    assert_contains(
        &outcome.text(),
        "| Variant | C | Clean | Preproc | .sh | Runtime | Blank | .awk | R(C) | R(clean) | R(preproc) |\n| --- | --: |",
    );
}

#[test]
fn a_revision_is_measured_by_its_own_compiler() {
    if !slow_tests_wanted() || !have("git") {
        return;
    }
    // The revision's compiler is today's, except that it adds a line to each awk script.
    let checkout = checkout();
    checkout.write("Cargo.toml", "[package]\nname = 'sprout-cc'\nedition = '2021'\n[[bin]]\nname = 'sprout'\npath = 'main.rs'\n[workspace]\n");
    let main = r#"fn main() {
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        assert!(std::process::Command::new(DRIVER).arg("sprout").args(&arguments).status().unwrap().success());
        for script in arguments.iter().filter(|name| name.ends_with(".awk")) {
            std::fs::write(script, std::fs::read_to_string(script).unwrap() + "\n").unwrap();
        }
    }"#;
    checkout.write("main.rs", main.replace("DRIVER", &format!("{DRIVER:?}")));
    checkout.write(".gitignore", "/target\n");
    checkout.write("a.c", "#include <stdio.h>\nint main(void) {\n  putchar(getchar());\n}\n");
    for command in ["init -q", "add -A", "commit -qm First"] {
        git(&checkout, command).run().succeeds();
    }
    edit(&checkout, "a.c", |bytes| {
        drop(bytes.splice(bytes.len() - 2.., *b"  putchar(getchar());\n}\n"))
    });

    let report =
        driver(&checkout, "size --against HEAD --route sprout --format json a.c").run().succeeds();
    let report: Value = serde_json::from_slice(&report.stdout).unwrap();
    let change = named(&report["changes"], "germ min");
    assert_eq!(change["measure"], ".awk lines");
    assert_eq!(change["before"].as_u64(), change["after"].as_u64().map(|after| after + 1));
    assert_contains(named(&report["functions"], "a.c")["measure"].as_str().unwrap(), "main");
    git(&checkout, "status --short").run().succeeds().prints(" M a.c\n");

    driver(&checkout, "size --against absent").run().exits(1).says("no revision `absent`");
}
