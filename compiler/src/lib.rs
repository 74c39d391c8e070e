//! The Sprout C compiler's command line, and the pipeline that joins its phases.
//!
//! `arguments` turns the command line into a `Command`, and `pipeline` carries it out.

mod arguments;
mod command;
mod conflicts;
mod dependencies;
mod destination;
mod failure;
mod futile_calls;
mod heap;
mod ignored_flags;
mod inputs;
mod object_file;
mod outputs;
mod pipeline;
mod response_file;
mod run;
mod runtime;
mod workers;

use std::ffi::OsString;
use std::process::ExitCode;

use command::Request;
pub use heap::Allocator;
pub use runtime::{RUNTIME, library};
pub use sprout_ir::Target;

/// Does what `sprout` does with these arguments, which leave out the program's name.
/// `run` replaces the calling process with the compiled program.
pub fn main(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = arguments::parse(args.into_iter().collect()).and_then(|request| match request {
        Request::Print(text) => destination::Destination::Stdout.write_text(text.as_bytes()),
        Request::Compile(command) => workers::in_pool(|| pipeline::execute(&command))?,
    });
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
