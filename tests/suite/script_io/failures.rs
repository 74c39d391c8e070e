//! Input and output never go wrong silently: C is told, or the script ends with a message.

use std::thread;

use sprout_tests::{Outcome, Run, Scratch, Target, have};

use super::Tool;

const EIO: i32 = 5;
const EISDIR: i32 = 21;
const ENOSPC: i32 = 28;

/// The awks that end the program, as they cannot report a failed write to a file.
const FATAL_WRITERS: [&str; 3] = ["gawk-posix", "original-awk", "busybox-awk"];

#[track_caller]
fn assert_reported(outcome: Outcome, error: i32, may_stop: bool) {
    let has_stopped = !outcome.status.success() && outcome.stderr.contains(|c: char| c != '\n');
    assert!(outcome.status.code() == Some(error) || may_stop && has_stopped, "{outcome}");
}

#[test]
fn a_failed_write_to_a_file() {
    for tool in Tool::once_on_each_host() {
        for size in [5, 4096, 9000] {
            tool.scratch.write("from", "x".repeat(size));
            let outcome = tool.command("file").args(["from", "/dev/full"]).run();
            assert_reported(outcome, ENOSPC, FATAL_WRITERS.contains(&tool.host.name));
        }
    }
}

#[test]
fn a_failed_write_to_standard_output() {
    for tool in Tool::once_on_each_host() {
        for job in ["bytes", "blocks", "flush"] {
            let mut command = tool.inside(&["sh", "-c", "\"$@\" >/dev/full", "sh"], job);
            let outcome = command.run_with_input(b"text");
            assert_reported(outcome, ENOSPC, tool.host.target == Target::Awk);
        }
    }
}

#[test]
fn a_failed_read() {
    for tool in Tool::once_on_each_host() {
        let outcome = tool.command("file").args(["/proc/self/mem", "to"]).run();
        assert_reported(outcome, EIO, tool.host.name == "mawk");
        let outcome = tool.inside(&["sh", "-c", "\"$@\" <.", "sh"], "bytes").run();
        assert_reported(outcome, if tool.host.name == "gawk" { EIO } else { EISDIR }, false);
    }
}

#[test]
fn tmout_does_not_cut_a_slow_pipe_short() {
    let slowly = ["sh", "-c", "{ echo early; sleep 2; echo late; } | TMOUT=1 \"$@\"", "sh"];
    let check = |tool: Tool| tool.inside(&slowly, "bytes").run().succeeds().prints("early\nlate\n");
    thread::scope(|scope| {
        for tool in Tool::once_on_each_host() {
            scope.spawn(move || check(tool));
        }
    });
}

#[test]
fn posh_says_why_it_cannot_run_a_script() {
    if !have("posh") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("tool", &super::TOOL[0]);
    scratch.command("posh").args(["tool", "order"]).run().exits(134).prints("").says("printf");
}
