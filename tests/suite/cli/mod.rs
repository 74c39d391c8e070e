//! The `sprout` command as people and Makefiles use it.

mod bad_input;
mod building;
mod flags;
mod outputs;
mod preprocessing;
mod running;

use sprout_tests::{Outcome, Run, Scratch};

const HELLO: &str = "#include <stdio.h>\nint main(void) { puts(\"hello\"); }\n";

fn folder(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in files {
        scratch.write(name, text);
    }
    scratch
}

/// Runs the compiler with arguments that hold no spaces.
#[track_caller]
fn sprout(scratch: &Scratch, arguments: &str) -> Outcome {
    scratch.sprout().args(arguments.split_whitespace()).run()
}

/// Runs an i386 program in the folder.
#[track_caller]
fn execute(scratch: &Scratch, name: &str) -> Outcome {
    scratch.on(sprout_tests::Host::named("i386"), &scratch.join(name)).run()
}

fn file_names(scratch: &Scratch) -> Vec<String> {
    let entries = std::fs::read_dir(scratch.path()).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
