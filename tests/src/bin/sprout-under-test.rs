//! The `sprout` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    sprout_cc::main(std::env::args_os().skip(1))
}
