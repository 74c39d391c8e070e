//! The `sprout` command.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: sprout_cc::Allocator = sprout_cc::Allocator;

fn main() -> ExitCode {
    sprout_cc::main(std::env::args_os().skip(1))
}
