//! Hosts with few outside commands, or none.

use sprout_tests::{Run, have};

use super::{Tool, all_bytes};

const ENOTSUP: i32 = 95;

/// They cannot read every byte without od.
const TEXT_ONLY: [&str; 4] = ["dash", "yash", "original-awk", "busybox-awk"];

#[test]
fn text_needs_nothing_but_the_host() {
    if !have("bwrap") {
        return;
    }
    let text = format!("one\n\n{}\nlast", "long line ".repeat(200));
    for tool in Tool::on_each_host() {
        tool.scratch.write("from", &text);
        let outcome = tool.alone(&[], "text").args(["from", "to"]).run().succeeds();
        let is_copied = tool.scratch.read("to") == text.as_bytes();
        assert!(is_copied && outcome.stderr.is_empty(), "{outcome}");
        tool.alone(&[], "blocks").run_with_input(text.as_bytes()).succeeds().prints(&text);
        let twice = format!("o1 {}{text}", &text[1..]);
        tool.alone(&[], "again").arg("from").run().succeeds().prints(twice);
    }
}

#[test]
fn without_od_a_binary_stream_is_exact_or_fails_to_open() {
    if !have("bwrap") {
        return;
    }
    let bytes = [all_bytes(), vec![1]].concat();
    for tool in Tool::once_on_each_host() {
        for programs in [&[][..], &["/bin/sh"]] {
            tool.scratch.write("from", &bytes);
            let outcome = tool.alone(programs, "file").args(["from", "to"]).run();
            if TEXT_ONLY.contains(&tool.host.name) {
                outcome.exits(ENOTSUP);
            } else {
                assert!(tool.scratch.read("to") == bytes, "{}", outcome.succeeds());
            }
        }
    }
}
