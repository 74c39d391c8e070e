//! `regexec` and `fnmatch` against glibc's, on seeded random patterns.

use sprout_bootstrap::reference_compiler;
use sprout_tests::{Hosts, Run, Scratch, Target, have};

const SOURCE: &str = include_str!("random.c");

#[test]
fn random_patterns_match_as_in_glibc() {
    if !have("gcc") {
        return;
    }
    let scratch = Scratch::new();
    let (source, reference) = (scratch.write("random.c", SOURCE), scratch.join("reference"));
    reference_compiler(Target::I386).arg(source).arg("-o").arg(&reference).run().succeeds();
    for (target, seed, count) in
        [(Target::I386, "1", "2000"), (Target::X86_64, "2", "2000"), (Target::Awk, "3", "20")]
    {
        let expected = scratch.command(&reference).args([seed, count]).run().succeeds().stdout;
        let program = scratch.compile(target, SOURCE, &[]);
        for host in target.hosts().into_iter().take(1) {
            scratch.on(host, &program).args([seed, count]).run().succeeds().prints(&expected);
        }
    }
}
