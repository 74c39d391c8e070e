//! No command loses a file, or leaves half of one.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use sprout_tests::{Run, sprout_path};

use super::{HELLO, execute, file_names, folder, sprout};

#[test]
fn a_failure_leaves_the_old_output() {
    let scratch = folder(&[
        ("syntax.c", "int main( {"),
        ("link.c", "int f(void);\nint main(void) { return f(); }"),
        ("cpp.c", "a\n#error"),
        ("out", "old"),
    ]);
    for arguments in ["syntax.c", "-c -MD syntax.c", "link.c", "--target=sh link.c", "-E cpp.c"] {
        sprout(&scratch, &format!("{arguments} -o out")).exits(1);
        assert_eq!(scratch.read("out"), b"old");
    }
    assert_eq!(file_names(&scratch), ["cpp.c", "link.c", "out", "syntax.c"]);
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_output() {
    let scratch = folder(&[("hello.c", HELLO), ("out", "old")]);
    let limited = "trap '' XFSZ; ulimit -f 1; exec \"$0\" -E hello.c -o out";
    scratch
        .command("sh")
        .args(["-c", limited])
        .arg(sprout_path())
        .run()
        .exits(1)
        .says("cannot write `out`");
    assert_eq!(scratch.read("out"), b"old");
    assert_eq!(file_names(&scratch), ["hello.c", "out"]);
    sprout(&scratch, "hello.c -o absent/out").exits(1).says("cannot write `absent/out`");
}

#[test]
fn an_input_is_never_overwritten() {
    let files = [
        ("a.c", "#include \"a.h\"\n"),
        ("a.h", HELLO),
        ("host.sh", "f() { :; }\n"),
        ("libx.a", "!<arch>\n"),
    ];
    let scratch = folder(&files);
    symlink("a.c", scratch.join("link")).unwrap();
    for arguments in [
        "-o a.c",
        "-o ./a.c",
        "-o link",
        "-o a.h",
        "-E -o a.c",
        "-c -MD -MF a.h",
        "host.sh -o host.sh",
        "-L. -lx -o libx.a",
    ] {
        sprout(&scratch, &format!("a.c {arguments}")).exits(2).says("would overwrite the input");
    }
    let source = File::open(scratch.join("a.c")).unwrap();
    let output = scratch.sprout().args(["-", "-o", "a.c"]).stdin(source).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    for (name, text) in files {
        assert_eq!(scratch.read(name), text.as_bytes());
    }
}

#[test]
fn a_link_is_followed_and_kept() {
    let scratch = folder(&[("hello.c", HELLO), ("bin/other", "")]);
    symlink("real", scratch.join("bin/link")).unwrap();
    sprout(&scratch, "hello.c -o bin/link").succeeds();
    assert_eq!(fs::read_link(scratch.join("bin/link")).unwrap(), Path::new("real"));
    execute(&scratch, "bin/real").prints("hello\n");
}

#[test]
fn devices_are_written_in_place() {
    let scratch = folder(&[("a.c", "text\n"), ("hello.c", HELLO), ("log", "before\n")]);
    sprout(&scratch, "hello.c -o /dev/null").succeeds();
    sprout(&scratch, "-E -P a.c -o -").succeeds().prints("text\n");
    let log = File::options().append(true).open(scratch.join("log")).unwrap();
    assert!(
        scratch
            .sprout()
            .args(["-E", "-P", "a.c", "-o", "/dev/stdout"])
            .stdout(log)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(scratch.read("log"), b"before\ntext\n");
}

#[test]
fn programs_are_executable_and_objects_are_not() {
    let scratch = folder(&[("hello.c", HELLO), ("a.out", "not executable")]);
    let commands = "umask 022; \"$0\" hello.c && \"$0\" hello.c -o hello.sh && \"$0\" -c hello.c";
    scratch.command("sh").args(["-c", commands]).arg(sprout_path()).run().succeeds();
    let modes = ["a.out", "hello.sh", "hello.o"]
        .map(|name| fs::metadata(scratch.join(name)).unwrap().permissions().mode() & 0o777);
    assert_eq!(modes, [0o755, 0o755, 0o644]);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let scratch = folder(&[("a.c", &"text\n".repeat(100_000))]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = scratch.sprout().args(["-E", "a.c"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]));
}
