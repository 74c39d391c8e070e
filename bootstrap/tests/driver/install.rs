//! `cargo install` gives programs that work outside any checkout.
//!
//! These tests build the workspace again, so they run only when asked for:
//! `cargo test -p sprout-bootstrap --test driver -- --ignored`.

use std::fs;

use sprout_bootstrap::{process, sources};
use sprout_tests::{Run, Scratch, root};

use crate::{assert_compiles_hello, assert_contains, assert_is_locked_tcc2, git, native};

const PACKAGES: [&str; 2] = ["sprout-cc", "sprout-bootstrap"];
const BUILD_FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/install");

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

    // Cargo would take the last run's snapshot for this one. The dependencies can stay.
    let mut clean = sources::cargo();
    clean
        .args(["clean", "--workspace", "--target-dir", BUILD_FOLDER])
        .current_dir(repository.path());
    clean.run().succeeds();

    let user = Scratch::new();
    let url = format!("file://{}", repository.path().display()).replace(' ', "%20");
    install(&user, &[&["--locked", "--git", &url], PACKAGES.as_slice()].concat());
    assert_installation_works(&user);

    let user = Scratch::new();
    let package = "package --no-verify --workspace --exclude sprout-tests --target-dir target";
    sources::cargo().args(package.split(' ')).current_dir(repository.path()).run().succeeds();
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
    user.write("patches.toml", patches);
    drop(repository);
    for name in PACKAGES {
        install(&user, &["--path", &format!("{name}-{version}"), "--config", "patches.toml"]);
    }
    assert_installation_works(&user);
}

/// Unoptimised, and with one build folder, so that the dependencies are built quickly and once.
fn install(scratch: &Scratch, source: &[&str]) {
    let mut cargo = sources::cargo();
    cargo.current_dir(scratch.path()).env("CARGO_TARGET_DIR", BUILD_FOLDER);
    cargo.envs([
        ("CARGO_PROFILE_DEV_OPT_LEVEL", "0"),
        ("CARGO_PROFILE_DEV_DEBUG", "false"),
        ("CARGO_INCREMENTAL", "0"),
    ]);
    // Not `Run::run`, whose time limit a build on a busy machine can exceed.
    process::run(cargo.args(["install", "--debug", "--root", "."]).args(source)).unwrap();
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
