//! The command line of `sprout-bootstrap`, which a checkout calls `cargo xtask`.

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use sprout_bootstrap::{
    bench, bootstrap, compiler, difftest, fetch, kit, regenerate, size, verify,
};

/// Builds TCC 0.9.27 from source by independent routes, and checks that they agree.
#[derive(Parser)]
#[command(
    version,
    propagate_version = true,
    after_help = "\
Examples (in a checkout, `cargo xtask` stands for `sprout-bootstrap`):
  sprout-bootstrap bootstrap                     build TCC by three routes and compare them
  sprout-bootstrap bootstrap --prefix ~/.local   also install it as ~/.local/bin/tcc
  sprout-bootstrap bootstrap --to gcc            go on from TCC to GCC 14
  sprout-bootstrap verify                        check every artifact against the lock file
  sprout-bootstrap kit --out kit                 write a folder from which a shell builds TCC

Exit status: 0 success, 1 a wrong input or a failed check, 2 wrong usage."
)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Build unpatched TCC to its fixed point on each route, and with --to go on to GCC
    #[command(after_help = "\
Examples:
  sprout-bootstrap bootstrap --route sh --shell 'busybox ash' --route host
  sprout-bootstrap bootstrap --tcc-src tcc-0.9.27.tar.bz2 --out /tmp/stages
  sprout-bootstrap bootstrap --prefix ~/.local --patches my-patches
  sprout-bootstrap bootstrap --to gcc3 --prefix ~/gcc3 -j 4")]
    Bootstrap(bootstrap::Options),

    /// Download the sources that a target needs, so that later commands need no network
    #[command(after_help = "Example:\n  sprout-bootstrap fetch --to gcc3 --sources tarballs")]
    Fetch(fetch::Options),

    /// Rebuild from nothing and compare with the lock file, or explain how A and B differ
    #[command(after_help = "\
Examples:
  sprout-bootstrap verify
  sprout-bootstrap verify --json > record.json
  sprout-bootstrap verify build/sh/tcc0 build/sprout/tcc0")]
    Verify(verify::Options),

    /// Report the lines and bytes of germ, the tools and TCC's stages
    #[command(after_help = "\
Examples:
  sprout-bootstrap size hello.c
  sprout-bootstrap size --link main.c util.c -I include -D NDEBUG
  sprout-bootstrap size --against main --format markdown
  sprout-bootstrap size --check --threshold 0")]
    Size(size::Options),

    /// Remake a checkout's generated files: the script, the seeds, the lock file and the sizes
    #[command(after_help = "Example:\n  cargo xtask regenerate && git diff --stat")]
    Regenerate(regenerate::Options),

    /// Write a self-contained folder from which a shell alone builds TCC, or GCC
    #[command(after_help = "Example:\n  sprout-bootstrap kit --out kit && sh kit/bootstrap.sh")]
    Kit(kit::Options),

    /// Measure each path beside its peer
    #[command(after_help = "\
Examples:
  sprout-bootstrap bench --list
  sprout-bootstrap bench native/ compile/ --json
  sprout-bootstrap bench sh/dash --peer-sh ./other-compiler")]
    Bench(bench::Options),

    /// Compare sprout with gcc, or its scripts with its i386 programs, on random programs
    #[command(after_help = "\
Examples:
  sprout-bootstrap difftest --count 2000
  sprout-bootstrap difftest --target sh --host 'busybox ash' --seed 500 --count 20
  sprout-bootstrap difftest --generator own --host all --count 1000")]
    Difftest(difftest::Options),
}

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == compiler::SUBCOMMAND) {
        return sprout_cc::main(std::env::args_os().skip(2));
    }
    let result = match Arguments::parse().task {
        Task::Bootstrap(options) => bootstrap::run(options),
        Task::Fetch(options) => fetch::run(options),
        Task::Verify(options) => verify::run(options),
        Task::Size(options) => size::run(options),
        Task::Regenerate(options) => regenerate::run(options),
        Task::Kit(options) => kit::run(options),
        Task::Bench(options) => bench::run(options),
        Task::Difftest(options) => difftest::run(options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
