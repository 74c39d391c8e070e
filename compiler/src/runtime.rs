//! The C library that is built into the compiler: its source, and the IR that build.rs made of it.

use include_dir::{Dir, include_dir};
use sprout_ir::Target;

/// The runtime's source, for other compilers to build.
pub static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/runtime");

/// The text of a standard header.
pub fn header(name: &str) -> Option<&'static [u8]> {
    let folder = RUNTIME.get_dir("include")?;
    folder.get_file(folder.path().join(name)).map(|file| file.contents())
}

/// The library to link against. Without `hosted` it has only what compiled code itself calls.
pub fn library(target: Target, hosted: bool) -> &'static [u8] {
    macro_rules! built_for {
        ($($name:ident),*) => {
            match (target, hosted) {$(
                (Target::$name, true) => include_bytes!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".runtime")),
                (Target::$name, false) => include_bytes!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".helpers")),
            )*}
        };
    }
    built_for!(I386, I386SoftFloat, X86_64, Sh, Awk)
}
