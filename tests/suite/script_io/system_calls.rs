//! The calls that a script carries out through outside commands, and those that it cannot.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::sync::LazyLock;

use sprout_tests::{Hosts, Run, Scratch, Target};

use super::{SCRIPTS, Tool, scripts_of};

pub static PATHS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| scripts_of(include_str!("paths.c")));

#[test]
fn names_stay_text_in_every_call() {
    // Each name costs some forty commands, so these hold many hazards each.
    let names: [&[u8]; 4] = [
        b"-rf $(touch ran) `touch ran` '; touch ran; ' \"; touch ran; \" a[$(touch ran)]",
        b" %s\\c\\101 * ?\n\n",
        "caf\u{e9}".as_bytes(),
        b"\x81\xff'\xc3",
    ];
    for tool in Tool::from_scripts(&PATHS).filter(|tool| tool.locale != "C") {
        let names = &names[..if tool.host.name == "yash" { 3 } else { 4 }];
        let mut command = tool.command("names");
        let outcome = command.args(names.iter().map(|name| OsStr::from_bytes(name))).run();
        assert_eq!(outcome.stderr, "", "{outcome}");
        outcome.succeeds();
        assert_eq!(fs::read_dir(tool.scratch.path()).unwrap().count(), 1, "{}", tool.host.name);
    }
}

#[test]
fn a_command_gets_the_environment_of_the_user() {
    // The script has variables of most of these names.
    let names = ["R", "text", "name", "reply", "out", "m1000", "_argc", "TMOUT", "LC_ALL"];
    let values = ["1", "a b", "'", "$(x)", "5", "6", "7", "8", "C.UTF-8"];
    let line = format!("own \"${}\"", names.join("|$"));
    for tool in Tool::from_scripts(&PATHS).filter(|tool| tool.locale == "C") {
        let own = tool.scratch.write("bin/own", "#!/bin/sh\necho \"$1 $PATH\"");
        fs::set_permissions(own, fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = tool.command("system");
        command.arg(&line).envs(names.into_iter().zip(values)).env("PATH", "bin");
        command.run().succeeds().prints(format!("{} bin\n", values.join("|")));
    }
}

#[test]
fn a_temporary_file_leaves_nothing_behind() {
    for tool in Tool::from_scripts(&PATHS).filter(|tool| tool.locale == "C") {
        let folder = tool.scratch.join("temporary");
        fs::create_dir(&folder).unwrap();
        let before = fs::metadata(&folder).unwrap().modified().unwrap();
        tool.command("temporary").env("TMPDIR", &folder).run().succeeds();
        assert!(fs::metadata(&folder).unwrap().modified().unwrap() > before, "it was not used");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "on {}", tool.host.name);
    }
}

#[test]
fn the_opening_comment_names_the_outside_commands() {
    let scratch = Scratch::new();
    for (call, in_sh, in_awk) in [
        ("puts(\"text\")", "none", "none"),
        ("rmdir(\"box\")", "rmdir", "rmdir, sh"),
        ("unlink(\"file\")", "dd, rm", "dd, rm, sh"),
    ] {
        let source = format!("#include <stdio.h>\n#include <unistd.h>\nint main() {{ {call}; }}");
        for (target, expected) in [(Target::Sh, in_sh), (Target::Awk, in_awk)] {
            let script = fs::read_to_string(scratch.compile(target, &source, &[])).unwrap();
            let comment = script.lines().find(|line| line.starts_with("# ")).unwrap();
            assert!(comment.ends_with(&format!("may run: {expected}.")), "{call}: {comment}");
        }
    }
}

const FUTILE: &str = r#"#include <errno.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
void unused(void) { pause(); }
int spawn(void) { return fork() < 0 && errno == ENOSYS && execlp("x", "x", NULL); }
int (*table[])(int) = {dup};
int main(int count, char **words) {
  sigjmp_buf place;
  if (count > 5 && !sigsetjmp(place, 1) && freopen(words[1], "r", stdin)) siglongjmp(place, 1);
  return !spawn() || table[count - 1](0) != -1;
}"#;

#[test]
fn a_call_that_can_only_fail_gets_a_warning() {
    let scratch = Scratch::new();
    scratch.write("main.c", FUTILE);
    let compile = |target: Target, flags: &[&str]| {
        scratch.sprout().args(["main.c", "-o", "out", &target.flag()]).args(flags).run()
    };
    assert_eq!(compile(Target::I386, &[]).succeeds().stderr, "");
    for target in SCRIPTS {
        let outcome = compile(target, &[]).succeeds();
        assert_eq!(outcome.stderr.lines().count(), 3, "{outcome}");
        outcome
            .says("warning: `fork` can only fail in a script, and is used by `spawn` at main.c:7")
            .says("`execlp` can only fail in a script, and is used by `spawn`")
            .says("`dup` can only fail in a script, and is used by `table`");
        for host in target.hosts() {
            scratch.on(host, &scratch.join("out")).run().succeeds();
        }
        for flags in [&["-w", "-Werror"], &["-Werror", "-Wno-futile-call"]] {
            assert_eq!(compile(target, flags).succeeds().stderr, "");
        }
        fs::remove_file(scratch.join("out")).unwrap();
        compile(target, &["-Werror"]).exits(1).says("error: `fork`");
        assert!(!scratch.join("out").exists());
    }
}
