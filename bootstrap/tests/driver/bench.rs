//! `bench` reports both sides, and never a figure for a wrong result. Nothing here judges speed.

use sprout_tests::{Run, Scratch, have};

use crate::{DRIVER, driver};

/// Benchmarks a tiny workload on dash, against a peer that is given as the text of a script.
fn against(peer: &str) -> Option<sprout_tests::Outcome> {
    let scratch = Scratch::new();
    scratch.write("tiny.c", "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", SCALE); }\n");
    let peer = format!("sh '{}'", scratch.write("peer.sh", peer).display());
    let mut bench = driver(&scratch, "bench sh/dash --workload tiny.c --json --peer-name other");
    (have("gcc") && have("dash") && have("time")).then(|| bench.args(["--peer-sh", &peer]).run())
}

#[test]
fn the_ratio_is_ours_over_the_peers() {
    let Some(outcome) = against(&format!("'{DRIVER}' sprout --target=sh \"$1\" -o \"$2\" \"$3\""))
    else {
        return;
    };
    let report: serde_json::Value = serde_json::from_slice(&outcome.succeeds().stdout).unwrap();
    let row = &report["rows"][0];
    assert_eq!(row["name"], "sh/dash/tiny");
    assert_eq!(row["peer"]["name"], "other");
    let [ours, peer] = ["ours", "peer"].map(|side| row[side]["median_seconds"].as_f64().unwrap());
    assert!((row["ratio"].as_f64().unwrap() - ours / peer).abs() < 1e-9, "{row}");
    assert!(row["ours"]["peak_bytes"].as_u64().unwrap() > 0, "{row}");
}

#[test]
fn wrong_output_fails_the_row() {
    let Some(outcome) = against("echo 'echo 2' >\"$2\"") else { return };
    let outcome =
        outcome.exits(1).says("wrong result from").says("these rows failed: sh/dash/tiny");
    assert!(!outcome.text().contains("ratio"), "{outcome}");
}

#[test]
fn a_filter_must_match_a_row() {
    let scratch = Scratch::new();
    driver(&scratch, "bench --list hello/s").run().succeeds().prints("hello/sh\n");
    driver(&scratch, "bench helo").run().exits(1).says("no row's name contains `helo`");
}
