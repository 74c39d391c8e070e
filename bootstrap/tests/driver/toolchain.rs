//! The installed TCC: each patch, TCC's own tests, the hooks, and a user's patches.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use sprout_bootstrap::recipe::{self, Arch};
use sprout_tests::{Run, Scratch, have, root};

use crate::{
    TCC_SOURCE, assert_compiles_hello, assert_contains, assert_is_locked, copy_tcc, driver, native,
    project,
};

/// A toolchain that was installed in one place and then moved to another.
static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| install("i386"));

static PREFIX_X86_64: LazyLock<PathBuf> = LazyLock::new(|| install("x86-64"));

fn install(arch: &str) -> PathBuf {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("toolchain").join(arch);
    fs::remove_dir_all(&home).ok();
    let mut bootstrap = driver(&Scratch::new(), &format!("bootstrap --route sprout --arch {arch}"));
    bootstrap
        .arg("--out")
        .arg(home.join("out"))
        .args(["--unlocked", "--prefix"])
        .arg(home.join("first"))
        .current_dir(root());
    bootstrap.run().succeeds();
    fs::rename(home.join("first"), home.join("moved: here")).unwrap();
    home.join("moved: here")
}

fn tcc(scratch: &Scratch) -> std::process::Command {
    native(scratch, PREFIX.join("bin/tcc"))
}

/// A fixed point does not show that a compiler is right: both tcc1 and tcc2 can be wrong about
/// something that TCC's own source does not use.
#[test]
fn tcc0_and_tcc2_make_the_same_objects() {
    let stages = PREFIX.with_file_name("out").join("sprout");
    let scratch = Scratch::new();
    let mut compiled = 0;
    for case in sprout_tests::case::all().iter().filter(|case| case.errors.is_empty()) {
        let [first, last] = ["tcc0", "tcc2"].map(|name| {
            let mut tcc = native(&scratch, stages.join(name));
            tcc.args(["-nostdinc", "-I"]).arg(root().join("compiler/runtime/include"));
            let outcome = tcc.args(["-c", "-o", "case.o"]).arg(&case.source).run();
            outcome.status.success().then(|| scratch.read("case.o"))
        });
        assert!(first == last, "tcc0 and tcc2 disagree on {}", case.name);
        compiled += usize::from(last.is_some());
    }
    assert!(compiled >= 130, "TCC compiled only {compiled} cases");
}

#[test]
fn each_patch_has_a_test_that_fails_without_it() {
    if !have("patch") || !have("cc") {
        return;
    }
    let patches = recipe::tcc_patches(&project());
    for omitted in &patches {
        let test = root().join("patches/tests").join(omitted).with_extension("sh");
        let run_with = |compiler: &Path| {
            Scratch::new().command("sh").arg("-e").arg(&test).env("TCC", compiler).run()
        };
        let (prefix, arch) = if omitted.contains("x86-64") {
            (&*PREFIX_X86_64, Arch::X86_64)
        } else {
            (&*PREFIX, Arch::I386)
        };
        run_with(&prefix.join("bin/tcc")).succeeds();

        let scratch = Scratch::new();
        copy_tcc(&scratch);
        scratch.write("tcc/config.h", "#define TCC_VERSION \"0.9.27\"\n");
        for patch in patches.iter().filter(|patch| *patch != omitted) {
            scratch
                .command("patch")
                .args(["-p1", "-d", "tcc", "-i"])
                .arg(root().join("patches").join(patch))
                .run()
                .succeeds();
        }
        fs::create_dir(scratch.join("bin")).unwrap();
        std::os::unix::fs::symlink(prefix.join("lib"), scratch.join("lib")).unwrap();
        let mut tcc = match arch {
            Arch::I386 => tcc(&scratch),
            Arch::X86_64 => scratch.command(prefix.join("bin/tcc")),
        };
        tcc.args([arch.tcc_macro(), "-DCONFIG_TCC_STATIC", "tcc/tcc.c", "-o", "bin/tcc"]);
        tcc.run().succeeds();
        let outcome = run_with(&scratch.join("bin/tcc"));
        assert!(!outcome.status.success(), "the test passes without {omitted}");
    }
}

/// The programs of tests2 that TCC's own Makefile skips on i386 Linux too.
const EXCLUDED: [&str; 3] = [
    "34_array_assignment", // It assigns arrays, which is not C.
    "95_bitfields",        // These two expect `long long` to be aligned to 8 bytes.
    "95_bitfields_ms",
];

/// These are not programs but lists of snippets, which only `-dt -run` takes apart.
const SNIPPETS: [&str; 2] = ["60_errors_and_warnings", "96_nodata_wanted"];

#[test]
fn the_installed_tcc_passes_tests2() {
    let folder = TCC_SOURCE.join("tests/tests2");
    let scratch = Scratch::new();
    let mut names = Vec::new();
    for entry in fs::read_dir(&folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        scratch.write(&name, fs::read(folder.join(&name)).unwrap());
        names.extend(name.strip_suffix(".c").map(str::to_owned));
    }
    assert!(names.len() > 80);

    // The expected output includes diagnostics, and is compared as by `diff -b`.
    let words = |text: &str| {
        text.lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
    };
    for name in names.iter().filter(|name| !EXCLUDED.contains(&name.as_str())) {
        let source = format!("{name}.c");
        let printed = if SNIPPETS.contains(&name.as_str()) {
            let mut merged = scratch.command("sh");
            let tcc = tcc(&scratch);
            merged.args(["-c", r#""$0" "$@" 2>&1"#]).arg(tcc.get_program()).args(tcc.get_args());
            merged.args(["-dt", "-run", &source]).run().text()
        } else {
            let dollars = name.contains("dollars").then_some("-fdollars-in-identifiers");
            let compiled =
                tcc(&scratch).args(dollars).args([&source, "-o", "program"]).run().succeeds();
            let arguments: &[&str] = match name.as_str() {
                "31_args" => &["arg1", "arg2", "arg3", "arg4", "arg5"],
                "46_grep" => &[r"[^* ]*[:a:d: ]+\:\*-/: $", "46_grep.c"],
                _ => &[],
            };
            let ran = native(&scratch, "program").args(arguments).run();
            assert!(ran.status.code().is_some(), "{name}: {ran}");
            compiled.stderr + &ran.text()
        };
        let expected =
            String::from_utf8_lossy(&scratch.read(&format!("{name}.expect"))).into_owned();
        assert_eq!(words(&printed), words(&expected), "{name}");
    }
}

#[test]
fn a_program_replaces_the_hooks_and_library_functions() {
    let scratch = Scratch::new();
    let program = r#"
        #include <sprout/runtime.h>
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        static void say(const char *text) { sprout_default_write(1, text, strlen(text)); }
        static int blocks;
        void *sprout_allocate(size_t size) { blocks++; return sprout_default_allocate(size); }
        void sprout_deallocate(void *block) { blocks--; sprout_default_deallocate(block); }
        int sprout_write(int fd, const void *bytes, size_t count) { say("write:"); return sprout_default_write(fd, bytes, count); }
        void sprout_exit(int status) { say("exit"); sprout_default_exit(status + 1); }
        void sprout_abort(void) { say("abort:"); exit(6); }
        int read(void) { return 7; }
        int atoi(const char *text) { return *text; }
        int main(void) {
          void *block = malloc(8);
          int held = blocks;
          free(block);
          held -= blocks;
          printf("%d %d %d %ld %g\n", held, read(), atoi("A"), strtol("5", 0, 10), sqrt(4));
          fflush(stdout);
          abort();
        }"#;
    scratch.write("hooks.c", program);
    tcc(&scratch).args(["hooks.c", "-lm", "-o", "hooks"]).run().succeeds();
    native(&scratch, "hooks").run().exits(7).prints("write:1 7 65 5 2\nabort:exit");
}

#[test]
fn a_users_patches_are_applied_or_located() {
    let scratch = Scratch::new();
    let patch = |old: &str| {
        format!(
            "--- a/tcc.c\r\n+++ b/tcc.c\r\n@@ -1 +1 @@\r\n-{old}\r\n+    \"my tcc \"TCC_VERSION\" (\"\r\n"
        )
    };
    scratch.write("my patches/1 name.patch", patch(r#"    "tcc version "TCC_VERSION" (""#));
    scratch
        .write("my patches/2.diff", "--- a/VERSION\n+++ b/VERSION\n@@ -1 +1 @@\n-0.9.27\n+mine\n");
    let bootstrap =
        || driver(&scratch, "bootstrap --route sprout --prefix usr --patches 'my patches'").run();
    bootstrap().succeeds();
    assert_contains(&native(&scratch, "usr/bin/tcc").arg("-v").run().text(), "my tcc 0.9.27");

    scratch.write("my patches/3-stale.patch", patch("no such line"));
    bootstrap().exits(1).says("3-stale.patch").says("tcc.c").says("hunk 1");
    assert_compiles_hello(&scratch, native(&scratch, "usr/bin/tcc"));
}

#[test]
fn the_examples_of_the_hooks_work() {
    let scratch = Scratch::new();
    for name in ["arena", "leak-counter", "captured-output"] {
        let example = root().join("examples/hooks").join(name);
        tcc(&scratch).arg(example.with_extension("c")).args(["-o", name]).run().succeeds();
        native(&scratch, name).run().prints(fs::read(example.with_extension("out")).unwrap());
    }
}

#[test]
fn a_germ_min_built_by_tcc_builds_the_locked_germ_min() {
    let scratch = Scratch::new();
    let source = root().join(recipe::GERM_MIN_SOURCE);
    tcc(&scratch).arg(&source).args(["-o", "by-tcc"]).run().succeeds();
    native(&scratch, "by-tcc").arg(&source).args(["-o", "germ-min"]).run().succeeds();
    assert_is_locked("sh/germ-min", &scratch.read("germ-min"));
}

/// Guards against a patch that mends one thing and breaks another.
#[test]
fn the_installed_tcc_gets_the_language_cases_right() {
    let topics = [
        "arrays",
        "control",
        "functions",
        "initializers",
        "integers",
        "pointers",
        "structs",
        "temporaries",
        "wide",
    ];
    let scratch = Scratch::new();
    let mut checked = 0;
    for case in sprout_tests::case::all() {
        let is_portable =
            case.errors.is_empty() && !case.leaves_out("gcc") && !case.leaves_out("i386");
        // That one compares a float with an int, which C lets TCC do in x87 precision.
        let is_wanted = topics.iter().any(|topic| case.name.starts_with(topic))
            && case.name != "wide/float-conversions";
        // TCC 0.9.27 refuses some of the C that sprout accepts.
        let compile = || {
            tcc(&scratch)
                .args(&case.flags)
                .arg(&case.source)
                .args(&case.parts)
                .args(["-o", "case"])
                .run()
        };
        if is_portable && is_wanted && compile().status.success() {
            case.check_run(sprout_tests::Target::I386, native(&scratch, "case"));
            checked += 1;
        }
    }
    assert!(checked >= 40, "TCC compiled only {checked} cases");
}
