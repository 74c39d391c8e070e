//! Lua and zlib, built unchanged from the crates that carry them, against the same built by gcc.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use sprout_bootstrap::{reference_compiler, sources};
use sprout_tests::{Hosts, Run, Scratch, Target, WIDTHS, have, root};

/// The arguments that build a library with the small `main` that the benchmarks also use.
fn inputs(library: &Path, main: &str) -> Vec<OsString> {
    let main = root().join("bootstrap/src/bench/workloads").join(main);
    let files = sources::c_files(library).unwrap().into_iter().chain([main]);
    ["-I".into(), library.into()].into_iter().chain(files.map(OsString::from)).collect()
}

fn lua() -> Vec<OsString> {
    inputs(&sources::lua_dir().unwrap(), "run_lua.c")
}

fn zlib() -> Vec<OsString> {
    // zlib's configure script would define this.
    [inputs(&sources::zlib_dir().unwrap(), "run_zlib.c"), vec!["-DZ_HAVE_UNISTD_H".into()]].concat()
}

fn by_sprout(scratch: &Scratch, target: Target, inputs: &[OsString]) -> PathBuf {
    let program = scratch.join(target.name());
    let built =
        scratch.sprout().arg(target.flag()).args(inputs).arg("-o").arg(&program).run().succeeds();
    assert!(built.stderr.is_empty(), "clean code drew a warning from {built}");
    program
}

fn by_gcc(scratch: &Scratch, target: Target, inputs: &[OsString]) -> PathBuf {
    let program = scratch.join("gcc");
    reference_compiler(target).args(inputs).args(["-lm", "-o"]).arg(&program).run().succeeds();
    program
}

fn lua_script(name: &str) -> PathBuf {
    root().join("tests/suite/lua").join(name)
}

#[test]
fn lua_prints_what_a_gcc_built_lua_prints() {
    if have("gcc") {
        WIDTHS.into_iter().for_each(compare_lua);
    }
}

fn compare_lua(target: Target) {
    let scratch = Scratch::new();
    let inputs = lua();
    let (ours, reference) =
        (by_sprout(&scratch, target, &inputs), by_gcc(&scratch, target, &inputs));
    for script in ["control.lua", "numbers.lua", "text.lua", "small.lua"].map(lua_script) {
        let expected = scratch.command(&reference).arg(&script).run().succeeds();
        let printed = scratch.command(&ours).arg(&script).run().succeeds();
        assert!(
            printed.stdout == expected.stdout,
            "{}",
            sprout_tests::difference(&expected.text(), &printed.text())
        );
    }
}

#[test]
fn lua_runs_as_awk() {
    let scratch = Scratch::new();
    // Lua calls `clock`, which scripts lack.
    let inputs = [lua(), vec!["-Wno-futile-call".into()]].concat();
    let program = by_sprout(&scratch, Target::Awk, &inputs);
    for host in Target::Awk.hosts() {
        let outcome = scratch.on(host, &program).arg(lua_script("small.lua")).run().succeeds();
        outcome.prints("3\t1,4,9\nfalse\tcaught\n4294967296\t0.75\tSPROUT\n");
    }
}

#[test]
fn zlib_writes_what_a_gcc_built_zlib_writes() {
    if have("gcc") {
        WIDTHS.into_iter().for_each(compare_zlib);
    }
}

fn compare_zlib(target: Target) {
    let scratch = Scratch::new();
    let inputs = zlib();
    let (ours, reference) =
        (by_sprout(&scratch, target, &inputs), by_gcc(&scratch, target, &inputs));
    let text = std::fs::read(sources::zlib_dir().unwrap().join("deflate.c")).unwrap();
    let original = [text, std::fs::read(&ours).unwrap()].concat();
    scratch.write("original", &original);
    for level in ["0", "1", "6", "9"] {
        let expected =
            scratch.command(&reference).args([level, "original"]).run().succeeds().stdout;
        scratch.command(&ours).args([level, "original"]).run().succeeds().prints(&expected);
        scratch.write("packed", expected);
        scratch.command(&ours).args(["-d", "packed"]).run().succeeds().prints(&original);
    }
}

#[test]
fn zlib_inflates_as_sh() {
    let scratch = Scratch::new();
    let inputs = zlib();
    let licence = std::fs::read(sources::zlib_dir().unwrap().join("LICENSE")).unwrap();
    let original = [&licence[..], b"\0\xff\0"].concat();
    let native = by_sprout(&scratch, Target::I386, &inputs);
    let packed =
        Command::new(native).arg("9").arg(scratch.write("original", &original)).run().succeeds();
    scratch.write("packed", packed.stdout);
    let program = by_sprout(&scratch, Target::Sh, &inputs);
    for host in Target::Sh.hosts() {
        scratch.on(host, &program).args(["-d", "packed"]).run().succeeds().prints(&original);
    }
}
