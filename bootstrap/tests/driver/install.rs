//! `cargo install` gives programs that work outside any checkout.
//!
//! These tests build the workspace again, so they run only when asked for:
//! `cargo test -p sprout-bootstrap --test driver -- --ignored`.

use std::fs;
use std::path::Path;
use std::process::Command;

use sprout_bootstrap::sources;
use sprout_tests::{Run, Scratch, root};

use crate::{assert_compiles_hello, assert_contains, assert_is_locked_tcc2, git, native};

const PACKAGES: [&str; 2] = ["sprout-cc", "sprout-bootstrap"];

#[test]
#[ignore = "builds the workspace twice"]
fn cargo_installs_from_git_and_from_packages() {
    // A repository of the work tree as it is now, committed or not.
    let repository = Scratch::new();
    git(&repository, "init -q").run().succeeds();
    git(&repository, "").arg("--work-tree").arg(root()).args(["add", "-A"]).run().succeeds();
    for command in ["commit -qm Snapshot", "checkout -q -- ."] {
        git(&repository, command).run().succeeds();
    }

    let user = Scratch::new();
    let url = format!("file://{}", repository.path().display()).replace(' ', "%20");
    cargo(&user)
        .args(["install", "--debug", "--locked", "--root", ".", "--git", &url])
        .args(PACKAGES)
        .run()
        .succeeds();
    assert_installation_works(&user);

    let user = Scratch::new();
    let mut package = cargo(&repository);
    package.args([
        "package",
        "--no-verify",
        "--workspace",
        "--exclude",
        "sprout-tests",
        "--target-dir",
        "target",
    ]);
    package.run().succeeds();
    // The packages are in no registry, so cargo has to be told where they lie.
    let version = env!("CARGO_PKG_VERSION");
    let mut patches = String::from("[patch.crates-io]\n");
    for entry in fs::read_dir(repository.join("target/package")).unwrap() {
        let file = entry.unwrap().path();
        if let Some(name) =
            file.file_name().unwrap().to_str().unwrap().strip_suffix(&format!("-{version}.crate"))
        {
            user.command("tar").arg("-xmzf").arg(&file).run().succeeds();
            patches += &format!("{name}.path = {:?}\n", user.join(format!("{name}-{version}")));
        }
    }
    let patches = user.write("patches.toml", patches);
    drop(repository);
    for name in PACKAGES {
        let mut install = cargo(&user);
        install.args([
            "install",
            "--debug",
            "--root",
            ".",
            "--path",
            &format!("{name}-{version}"),
            "--config",
        ]);
        install.arg(&patches).run().succeeds();
    }
    assert_installation_works(&user);
}

/// Unoptimised, and with one build folder, so that the dependencies are built quickly and once.
fn cargo(scratch: &Scratch) -> Command {
    let mut cargo = sources::cargo();
    cargo
        .current_dir(scratch.path())
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("install"));
    cargo.envs([
        ("CARGO_PROFILE_DEV_OPT_LEVEL", "0"),
        ("CARGO_PROFILE_DEV_DEBUG", "false"),
        ("CARGO_INCREMENTAL", "0"),
    ]);
    cargo
}

fn assert_installation_works(user: &Scratch) {
    let installed = |name: &str| user.command(user.join("bin").join(name));
    for name in ["sprout", "sprout-bootstrap"] {
        assert_contains(
            &installed(name).arg("--version").run().succeeds().text(),
            env!("CARGO_PKG_VERSION"),
        );
    }
    assert_compiles_hello(user, installed("sprout"));
    installed("sprout-bootstrap")
        .args(["bootstrap", "--route", "sprout,awk", "--prefix", "usr"])
        .run()
        .succeeds();
    assert_is_locked_tcc2(&user.read("build/awk/tcc2"));
    assert_compiles_hello(user, native(user, "usr/bin/tcc"));
}
