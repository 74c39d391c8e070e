//! The bootstrap driver. `recipe` defines the stages, `workshop` runs them, and `folder` keeps the
//! results; each subcommand has a module of its name.

/// Reports progress on standard error. Unlike `eprintln!`, it carries on if nobody is reading.
macro_rules! note {
    ($($format:tt)*) => {{
        let line = format!($($format)*) + "\n";
        std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).ok();
    }};
}

pub mod bench;
pub mod bootstrap;
pub mod chain;
pub mod compiler;
pub mod difftest;
pub mod fetch;
mod folder;
pub mod i386;
pub mod kit;
mod platform;
pub mod process;
pub mod project;
pub mod recipe;
pub mod regenerate;
pub mod report;
pub mod size;
pub mod sources;
pub mod sums;
mod toolchain;
pub mod verify;
mod workshop;

pub use platform::reference_compiler;
