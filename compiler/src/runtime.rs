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
    macro_rules! built {
        ($file:literal) => {
            include_bytes!(concat!(env!("OUT_DIR"), "/", $file))
        };
    }
    match (target, hosted) {
        (Target::I386, true) => built!("i386.runtime"),
        (Target::I386, false) => built!("i386.helpers"),
        (Target::Sh, true) => built!("sh.runtime"),
        (Target::Sh, false) => built!("sh.helpers"),
        (Target::Awk, true) => built!("awk.runtime"),
        (Target::Awk, false) => built!("awk.helpers"),
    }
}
