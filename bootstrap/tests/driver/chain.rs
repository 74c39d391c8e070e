//! The chain after TCC: the private root, the scripts that follow the plan, and GCC 3.
//!
//! The tests that need the packages' tarballs download them, and so run only when asked for:
//! `cargo test -p sprout-bootstrap --test driver chain:: -- --ignored`.

use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;
use std::process::Command;

use sprout_bootstrap::{chain, sums};
use sprout_tests::case::{self, Case};
use sprout_tests::{Run, Scratch, Target, have};

use crate::{
    assert_compiles_hello, assert_is_locked, build_tool, checkout, driver, edit, in_empty_root,
    native, project, tarball,
};

/// Runs a program as an ordinary user. Root first gives the scratch folder to `nobody`.
fn as_ordinary_user(scratch: &Scratch, program: &str) -> Command {
    if Path::new("/proc/self").metadata().unwrap().uid() != 0 {
        return scratch.command(program);
    }
    scratch.command("chown").args(["-R", "nobody", "."]).run().succeeds();
    let mut command = scratch.command("setpriv");
    command.args(["--reuid=nobody", "--regid=nogroup", "--clear-groups", program]);
    command
}

#[test]
fn a_private_root_hides_the_host_and_spares_its_null_device() {
    if !have("bwrap") || !have("setpriv") {
        return;
    }
    let scratch = Scratch::new();
    build_tool(&scratch, "private-root");
    let probe = r#"#include <stdio.h>
        #include <unistd.h>
        int main(void) {
            FILE *null = fopen("/dev/null", "w+");
            fputs("lost", null);
            rewind(null);
            printf("%d %d\n", getc(null), access("/usr", F_OK));
            unlink("/dev/null");
            return 3;
        }"#;
    scratch.write("probe.c", probe);
    for root in ["one", "two", "three"] {
        fs::create_dir(scratch.join(root)).unwrap();
        driver(&scratch, &format!("sprout probe.c -o {root}/probe")).run().succeeds();
    }
    scratch.command("./private-root").args(["one", "/probe"]).run().exits(3).prints("-1 -1\n");
    let mut ordinary = as_ordinary_user(&scratch, "./private-root");
    ordinary.args(["two", "/probe"]).run().exits(3).prints("-1 -1\n");
    assert!(Path::new("/dev/null").metadata().unwrap().file_type().is_char_device());

    let forbidding = "--unshare-user --disable-userns --dev-bind / / ./private-root three /probe";
    let outcome = as_ordinary_user(&scratch, "bwrap").args(forbidding.split(' ')).run();
    outcome.exits(1).says("no private root").says("Run the build as root");
}

/// Two small packages, of which the second reads what the first installs.
fn with_small_plan() -> Scratch {
    let scratch = checkout();
    driver(&scratch, "fetch --to gcc3").run().succeeds();
    let cache = dirs::cache_dir().unwrap().join("sprout");
    for package in ["musl", "busybox"] {
        let file = chain::Pin::read(&project(), package).unwrap().file;
        scratch.write(&format!("sources/{file}"), fs::read(cache.join(&file)).unwrap());
    }
    let archive = tarball(&[("top/text", b"old\n"), ("top/COPYING", b"terms\n")]);
    let pin = format!("file=small.tar\nsha256={}\nlicenses=COPYING\n", sums::sha256(&archive));
    scratch.write("sources/small.tar", archive);
    for (package, recipe) in
        [("one", "cp text $OUT/one"), ("two", "install -D $PREFIX/one $OUT/bin/gcc")]
    {
        scratch.write(&format!("stages/packages/{package}/source"), &pin);
        scratch.write(&format!("stages/packages/{package}/build.sh"), format!("{recipe}\n"));
    }
    let plan = "step one-by-sh busybox-by-tcc\nstep two-by-sh busybox-by-tcc one-by-sh\n\
                target small two-by-sh\n\
                step two-by-itself busybox-by-tcc one-by-sh\ntarget small-again two-by-itself\n";
    scratch.write(chain::PLAN, plan);
    scratch.write("stages/lock-small.sha256", "");
    scratch
}

#[test]
#[ignore = "downloads the packages"]
fn a_run_resumes_at_the_first_step_whose_inputs_changed() {
    let scratch = with_small_plan();
    let run = |expected: &[&str]| {
        let options = "--route sprout --to small --sources sources --out 'o u:t' --prefix usr";
        let outcome = driver(&scratch, &format!("bootstrap {options}")).run();
        let started = outcome.stderr.lines().filter_map(|line| line.strip_suffix(" ..."));
        assert_eq!(started.collect::<Vec<_>>(), expected, "{outcome}");
        outcome
    };
    let accept =
        || scratch.write("stages/lock-small.sha256", scratch.read("o u:t/chain/small.sha256"));
    let append = |name, text: &str| edit(&scratch, name, |bytes| bytes.extend(text.bytes()));

    let all = ["musl-by-tcc", "busybox-by-tcc", "one-by-sh", "two-by-sh"];
    run(&all).exits(1).says("differ from stages/lock-small.sha256");
    assert!(!scratch.join("usr").exists());
    accept();
    run(&[]).succeeds();
    assert_eq!(scratch.read("usr/share/licenses/two/COPYING"), b"terms\n");

    // An edit that leaves the result as it was goes no further, and neither does damage.
    append("stages/packages/one/build.sh", "# a comment\n");
    run(&["one-by-sh"]).succeeds();
    append("o u:t/chain/store/one-by-sh/one", "damage");
    run(&["one-by-sh"]).succeeds();

    scratch
        .write("patches/one/new.patch", "Why\n\n--- a/text\n+++ b/text\n@@ -1 +1 @@\n-old\n+new\n");
    let recipe = scratch.read("stages/packages/two/build.sh");
    append("stages/packages/two/build.sh", "seq 1000\nfalse\necho too far\n");
    run(&all[2..]).exits(1).says("999\n1000\n+ false\nerror: two-by-sh failed");
    assert_eq!(scratch.read("usr/bin/gcc"), b"old\n");
    scratch.write("stages/packages/two/build.sh", recipe);
    run(&["two-by-sh"]).exits(1).says("chain/small/bin/gcc");
    accept();
    run(&[]).succeeds();
    assert_eq!(scratch.read("usr/bin/gcc"), b"new\n");

    // A second build is held to the lock of the first.
    let again = "bootstrap --route sprout --to small-again --sources sources --out 'o u:t'";
    driver(&scratch, again).run().succeeds().says("two-by-itself ...");
    append("stages/packages/two/build.sh", "[ $BUILDER = sh ] || echo more >>$OUT/bin/gcc\n");
    driver(&scratch, again).run().exits(1).says("differ from stages/lock-small.sha256");

    // Installing TCC alone leaves the rest of the prefix.
    driver(&scratch, "bootstrap --route sprout --prefix usr").run().succeeds();
    assert_eq!(scratch.read("usr/bin/gcc"), b"new\n");
}

#[test]
#[ignore = "downloads the packages, and takes minutes"]
fn a_kit_builds_gcc3_in_an_empty_root() {
    if !have("dash") || !have("bwrap") || !have("setpriv") {
        return;
    }
    let scratch = Scratch::new();
    driver(&scratch, "kit --to gcc3 --out kit").run().succeeds();
    let mut build = in_empty_root(&scratch, as_ordinary_user(&scratch, "bwrap"));
    // The script checks each installed file against the lock. It outlasts the limit of `run`.
    assert!(
        build
            .args(["bootstrap.sh", "--to", "gcc3", "--prefix", "usr", "-j3"])
            .status()
            .unwrap()
            .success()
    );

    fs::rename(scratch.join("kit/usr"), scratch.join("moved here")).unwrap();
    check_gcc3(&scratch, &scratch.join("moved here"));
}

fn check_gcc3(scratch: &Scratch, prefix: &Path) {
    let program = |name: &str| {
        let mut command = scratch.command(prefix.join("bin").join(name));
        command.env_clear().env("PATH", "");
        command
    };
    assert_compiles_hello(scratch, program("gcc"));
    let throws = "#include <iostream>\n\
        int main() { try { throw 42; } catch (int i) { std::cout << i << std::endl; } }\n";
    scratch.write("throws.cc", throws);
    program("g++").args(["throws.cc", "-o", "throws"]).run().succeeds();
    native(scratch, "throws").run().succeeds().prints("42\n");
    for package in ["binutils", "busybox", "gcc3", "make", "musl", "sprout", "tcc"] {
        assert!(prefix.join("share/licenses").join(package).is_dir(), "{package}");
    }

    let compiler = sprout_bootstrap::process::quote(prefix.join("bin/gcc"));
    driver(scratch, "bootstrap --route host")
        .env("CC", compiler + " -O2 -std=gnu99")
        .run()
        .succeeds();
    assert_is_locked("sprout/tcc1", &scratch.read("build/host/tcc1"));

    // A case that this GCC refuses needs a later C.
    let passes = |case: &Case| {
        let scratch = Scratch::new();
        let mut gcc = case.with_inputs(program("gcc"));
        gcc.args(["-std=gnu99", "-msse2", "-mfpmath=sse", "-w", "-o"]).arg(scratch.join("program"));
        let check = || case.check_run(Target::I386, native(&scratch, "program"));
        gcc.run().status.success().then(|| std::panic::catch_unwind(check).is_ok())
    };
    let mut cases = case::all();
    cases.retain(|case| case.errors.is_empty() && !case.leaves_out("i386"));
    cases.retain(|case| !case.leaves_out("gcc") && !case.leaves_out("gcc3"));
    // These topics pin what C leaves open as glibc has it, such as the text of `%a`; musl differs.
    cases.retain(|case| !case.name.starts_with("library/") && !case.name.starts_with("io/"));
    let results: Vec<_> =
        cases.iter().filter_map(|case| Some((&case.name, passes(case)?))).collect();
    let failed: Vec<_> = results.iter().filter(|(_, passed)| !passed).collect();
    println!("GCC 3 compiles {} of {} cases", results.len(), cases.len());
    assert!(failed.is_empty(), "{failed:?}");
    assert!(results.len() * 4 > cases.len() * 3);
}
