//! The driver loses none of a user's files, and survives being stopped or run twice at once.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use sprout_tests::{Run, Scratch};

use crate::{DRIVER, assert_compiles_hello, assert_is_locked_tcc2, driver, native, write_script};

fn names_in(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.join(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn other_files_in_the_output_and_prefix_are_kept() {
    let scratch = Scratch::new();
    let mine = ["usr/notes", "usr/sprout/notes", "usr/bin/other", "usr/lib/tcc/include/mine.h"];
    mine.iter().for_each(|name| drop(scratch.write(name, "mine")));
    // Two runs at once, with one folder for everything.
    let bootstrap =
        || driver(&scratch, "bootstrap --route sprout --out usr --prefix usr").run().succeeds();
    std::thread::scope(|scope| {
        scope.spawn(bootstrap);
        bootstrap();
    });
    mine.iter().for_each(|name| assert_eq!(scratch.read(name), b"mine"));
    assert_eq!(
        names_in(&scratch, "usr"),
        [".sprout-files", "bin", "lib", "notes", "share", "sprout"]
    );
    assert_is_locked_tcc2(&scratch.read("usr/sprout/tcc2"));
    assert_compiles_hello(&scratch, native(&scratch, "usr/bin/tcc"));
}

#[test]
fn an_interrupted_run_leaves_no_artifact() {
    let scratch = Scratch::new();
    write_script(&scratch, "interrupter", "echo partial >germ-min; kill -s INT 0");
    let mut interrupted = driver(&scratch, "bootstrap --route sh --shell ./interrupter");
    // In a process group of its own, the signal reaches what Ctrl-C would and no more.
    assert!(!interrupted.process_group(0).run().status.success());
    assert!(!scratch.join("build/sh").exists());

    driver(&scratch, "bootstrap --route sprout").run().succeeds();
    assert_eq!(names_in(&scratch, "build"), [".sprout-files", "sprout"]);
}

#[test]
fn a_failed_write_leaves_the_earlier_result() {
    let scratch = Scratch::new();
    driver(&scratch, "bootstrap --route sprout").run().succeeds();
    // A limit on the size of files stands in for a full disk.
    let limited = r#"trap '' XFSZ; ulimit -f 500; exec "$0" bootstrap --route sprout"#;
    scratch.command("sh").args(["-c", limited, DRIVER]).run().exits(1);
    assert_is_locked_tcc2(&scratch.read("build/sprout/tcc2"));
}

#[test]
fn a_second_run_waits_for_the_first() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.join("kit")).unwrap();
    let first = fs::File::open(scratch.join("kit")).unwrap();
    first.lock().unwrap();
    let mut second = driver(&scratch, "kit --out kit")
        .stderr(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let message = BufReader::new(second.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(message.starts_with("waiting for another run"), "{message}");
    assert!(names_in(&scratch, "kit").is_empty());
    first.unlock().unwrap();
    assert!(second.wait().unwrap().success());
}
