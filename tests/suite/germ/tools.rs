//! The programs of stages/tools, as germ builds them.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use sha2::{Digest, Sha256};
use sprout_tests::{Outcome, Run, Scratch, germ, have, root};

/// A tool, and the folder that it works in.
struct Tool {
    folder: Scratch,
}

impl Tool {
    fn build(name: &str) -> Tool {
        let folder = Scratch::new();
        let source = root().join("stages/tools").join(name).with_extension("c");
        germ::with_runtime().arg(source).arg("-o").arg(folder.join("tool")).run().succeeds();
        Tool { folder }
    }

    fn run(&self, arguments: &[&str]) -> Outcome {
        self.folder.command(self.folder.join("tool")).args(arguments).run()
    }

    fn patch(&self, diff: &str) -> Outcome {
        self.folder.write("change.patch", diff);
        self.run(&["-p1", "-d", "tree", "-i", "../change.patch"])
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.folder.read(name)).unwrap()
    }

    fn is_executable(&self, name: &str) -> bool {
        self.folder.join(name).metadata().unwrap().permissions().mode() & 0o100 != 0
    }
}

#[test]
fn mkdir_makes_parents_only_when_asked() {
    let mkdir = Tool::build("mkdir");
    mkdir.run(&["a/b"]).exits(1).says("cannot make a/b");
    mkdir.run(&["-p", "a/b c//d/", "a", "e"]).succeeds();
    assert!(mkdir.folder.join("a/b c/d").is_dir() && mkdir.folder.join("e").is_dir());
    mkdir.run(&["a"]).exits(1).says("exists");
    mkdir.run(&["-p", "tool"]).exits(1).says("cannot make tool");
    mkdir.run(&["-p"]).exits(2).says("usage");
}

#[test]
fn cp_keeps_every_byte_and_the_execute_bit() {
    let cp = Tool::build("cp");
    let bytes: Vec<u8> = (0..=255).cycle().take(20_000).collect();
    cp.folder.write("data", &bytes);
    for [from, to] in [["data", "copy"], ["copy", "./copy"], ["tool", "program"]] {
        cp.run(&[from, to]).succeeds();
    }
    cp.run(&["absent", "copy"]).exits(1).says("cannot read absent");
    cp.run(&["data", "absent/copy"]).exits(1).says("cannot write absent/copy");
    assert!(cp.folder.read("copy") == bytes);
    assert!(cp.is_executable("program") && !cp.is_executable("copy"));
}

fn sum_line(bytes: &[u8], name: &str) -> String {
    let digits: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{digits}  {name}\n")
}

#[test]
fn sha256sum_is_right_at_every_length_of_padding() {
    let sha256sum = Tool::build("sha256sum");
    let mut rng = Rng::with_seed(1);
    let (mut names, mut expected) = (Vec::new(), String::new());
    for length in (0..130).chain([100_000]) {
        let bytes: Vec<u8> = (0..length).map(|_| rng.u8(..)).collect();
        let name = format!("file {length}");
        sha256sum.folder.write(&name, &bytes);
        expected += &sum_line(&bytes, &name);
        names.push(name);
    }
    sha256sum
        .run(&names.iter().map(String::as_str).collect::<Vec<_>>())
        .succeeds()
        .prints(expected);
}

#[test]
fn sha256sum_names_each_file_that_fails_its_check() {
    let sha256sum = Tool::build("sha256sum");
    let check = |list: &str| {
        sha256sum.folder.write("list", list);
        sha256sum.run(&["-c", "list"])
    };
    sha256sum.folder.write("good", "1");
    sha256sum.folder.write("bad", "2");
    let good = sum_line(b"1", "good");
    check(&format!("\u{feff}# sums\r\n{}\r\n\r\n{0}", good.trim_end())).succeeds();
    let list = [sum_line(b"1", "bad"), sum_line(b"", "absent"), good].concat();
    check(&list).exits(1).says("bad: FAILED").says("cannot read absent");
    check("# nothing\n").exits(1).says("lists no sums");
    check("\n0123  good\n").exits(1).says("list:2: expected a sum");
}

fn diff(name: &str, old: &str, new: &str, context: usize) -> String {
    let lines = similar::TextDiff::from_lines(old, new);
    let mut unified = lines.unified_diff();
    unified.context_radius(context).header(&format!("a/{name}"), &format!("b/{name}")).to_string()
}

#[test]
fn patch_applies_random_diffs() {
    let patch = Tool::build("patch");
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let (mut old, mut new) = (String::new(), String::from("changed\n"));
        // Few different lines, so that a hunk would fit in the wrong places too.
        for _ in 0..rng.usize(0..40) {
            let start = ["", "-- ", "++ ", "@@ -", "\\"][rng.usize(0..5)];
            let line = format!("{start}{}", ["\n", "1\n", "1\r\n"][rng.usize(0..3)]);
            for text in [&mut old, &mut new] {
                text.push_str(if rng.usize(0..8) == 0 { "" } else { &line });
            }
        }
        for text in [&mut old, &mut new] {
            text.push_str(if rng.usize(0..4) == 0 { "no newline" } else { "" });
        }
        patch.folder.write("tree/file", &old);
        let change = diff("file", &old, &new, rng.usize(1..4));
        patch.patch(&if rng.bool() { change.replace('\n', "\r\n") } else { change }).succeeds();
        assert_eq!(patch.text("tree/file"), new);
    }
}

#[test]
fn patch_finds_a_moved_hunk_whatever_the_line_endings() {
    let patch = Tool::build("patch");
    let change = format!("Why it changes\n\n{}-- \n2.39\n", diff("f", "a\n\nb\n", "a\n\nc\n", 3));
    let saved = format!("\u{feff}{}", change.replace("\n \n", "\n\n").replace('\n', "\r\n"));
    for (change, ending) in [(&change, "\r\n"), (&saved, "\n")] {
        patch.folder.write("tree/f", "b\nmore\na\n\nb\n".replace('\n', ending));
        patch.patch(change).succeeds();
        assert_eq!(patch.text("tree/f"), "b\nmore\na\n\nc\n".replace('\n', ending));
    }
}

#[test]
fn patch_creates_and_removes_files() {
    let patch = Tool::build("patch");
    patch.folder.write("tree/old", "text\n");
    let create = "--- /dev/null\n+++ b/new folder/new\t1970-01-01\n@@ -0,0 +1 @@\n+text\n";
    patch.patch(&format!("{create}--- a/old\n+++ /dev/null\n@@ -1 +0,0 @@\n-text\n")).succeeds();
    assert_eq!(patch.text("tree/new folder/new"), "text\n");
    assert!(!patch.folder.join("tree/old").exists());
    patch.patch(create).exits(1).says("new folder/new, which exists");
}

#[test]
fn patch_changes_nothing_unless_everything_applies() {
    let patch = Tool::build("patch");
    patch.folder.write("tree/one", "1\n");
    patch.folder.write("tree/two", "a\nb\nc\nd\ne\n");
    patch.folder.write("tree/twice", "x\na\na\n");
    symlink("one", patch.folder.join("tree/link")).unwrap();
    symlink("..", patch.folder.join("tree/up")).unwrap();
    let before = tree(&patch.folder.join("tree"));
    let good = diff("one", "1\n", "2\n", 1);
    for (rest, message) in [
        (diff("two", "a\nb\nc\nd\nE\n", "A\nb\nc\nd\nF\n", 1), "hunk 2 does not apply to two"),
        (diff("three", "1\n", "2\n", 1), "three, which does not exist"),
        (diff("../outside", "", "1\n", 1), "leads out of the folder"),
        ("+3\n".into(), "longer than its header"),
        ("--- a/two\n+++ b/two\n@@ -1,2 +1,2 @@\n a\n".into(), "shorter than its header"),
        (" 3\n-4\n".into(), "longer than its header"),
        ("--x\n".into(), "longer than its header"),
        (diff("two", "a\nb\n", "a\nb\nc\n", 2), "hunk 1 does not apply"),
        (diff("two", "b\nc\n", "a\nb\nc\n", 2), "hunk 1 does not apply"),
        (diff("two", "", "a\n", 1), "for an empty file"),
        (diff("twice", "a\n", "b\n", 0), "more than one place"),
        ("--- a/two\n+++ b/two\n@@ -1 +1 @@\n-a\n+A\n\\ No newline\n".into(), "join two lines"),
        ("--- a/two\n+++ b/one\n@@ -1 +1 @@\n-a\n+A\n".into(), "name different files"),
        (diff("link", "1\n", "2\n", 1), "not a regular file"),
        (diff("up/outside", "", "1\n", 1), "up is a link"),
        (diff("new", "", "1\n", 1) + &diff("new/f", "", "1\n", 1), "cannot both be files"),
        (diff(&format!("new/{}", "n".repeat(255)), "", "1\n", 1), "cannot write new/n"),
        ("diff --git a/l b/l\nnew file mode 120000\n".into(), "regular files"),
        ("*** a/two\n--- b/two\n***************\n*** 1 ****\n! a\n".into(), "as unified diffs"),
        ("diff a/two b/two\n1c1\n< a\n---\n> A\n".into(), "as unified diffs"),
        ("Binary files a/two and b/two differ\n".into(), "only changes to text"),
        ("diff --git a/two b/2\nrename from two\n".into(), "only changes to text"),
    ] {
        patch.patch(&format!("{good}{rest}")).exits(1).says(message);
        assert_eq!(tree(&patch.folder.join("tree")), before);
    }
    patch.patch("only prose\n").exits(1).says("holds no hunk");
}

/// The permissions and text of everything in a folder.
fn tree(folder: &Path) -> BTreeMap<PathBuf, (u32, String)> {
    let describe = |entry: walkdir::DirEntry| {
        let mode = entry.path().symlink_metadata().unwrap().permissions().mode();
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        (entry.path().strip_prefix(folder).unwrap().to_owned(), (mode, text))
    };
    walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap).map(describe).collect()
}

#[test]
fn patch_finds_one_file_under_several_names_and_keeps_its_permissions() {
    let patch = Tool::build("patch");
    let file = patch.folder.write("tree/d/f", "1\n");
    fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
    let renamed = diff("d/f", "3\n", "4\n", 1).replace("b/d/f", "b/d/f.new");
    let change = diff("./d/f", "1\n", "2\n", 1) + &diff("d//f", "2\n", "3\n", 1) + &renamed;
    patch.patch(&change).succeeds();
    let files = tree(&patch.folder.join("tree/d"));
    assert_eq!((files.len(), &files[Path::new("f")]), (2, &(0o100600, "4\n".to_owned())));
}

#[test]
fn patch_turns_one_random_tree_into_another() {
    if !have("diff") || !have("git") {
        return;
    }
    let patch = Tool::build("patch");
    let mut rng = Rng::with_seed(3);
    for round in 0..60 {
        // Only git can tell of an empty file, or of an executable one.
        let by_git = round % 2 == 0;
        for side in ["a", "b"] {
            fs::remove_dir_all(patch.folder.join(side)).ok();
            patch.folder.write(&format!("{side}/side"), side);
            for name in ["plain", "two words", "d/\u{e9}\t\"", "d/e/deep"] {
                let lines = rng.usize(usize::from(!by_git)..6);
                let text: String = (0..lines)
                    .map(|_| ["1\n", "1\n", "\n", "1\r\n", "-- \n", "\r"][rng.usize(0..6)])
                    .collect();
                if rng.usize(0..3) > 0 {
                    let file = patch.folder.write(&format!("{side}/{name}"), text);
                    if by_git && rng.bool() {
                        let mode = file.metadata().unwrap().permissions().mode();
                        let executable = PermissionsExt::from_mode(mode | (mode & 0o444) >> 2);
                        fs::set_permissions(file, executable).unwrap();
                    }
                }
            }
        }
        let words = match by_git {
            true => "git -c core.autocrlf=false diff --no-index --no-prefix --no-renames a b",
            false => "diff -ruN a b",
        };
        let (program, arguments) = words.split_once(' ').unwrap();
        let mut differ = patch.folder.command(program);
        differ.args(arguments.split(' ')).env("GIT_CONFIG_GLOBAL", "/dev/null");
        let change = differ.env("TZ", ["UTC0", "W3:30", "E-9"][round % 3]).run().exits(1).text();
        patch.folder.write("change.patch", &change);
        patch.run(&["-p1", "-d", "a", "-i", "../change.patch"]).succeeds();
        assert_eq!(tree(&patch.folder.join("a")), tree(&patch.folder.join("b")), "{change}");
    }
}
