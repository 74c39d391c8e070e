//! The bootstrap driver. `recipe` defines the stages, `workshop` runs them, and `folder` keeps the
//! results; each subcommand has a module of its name.

pub mod bootstrap;
pub mod compiler;
mod folder;
pub mod i386;
pub mod kit;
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
