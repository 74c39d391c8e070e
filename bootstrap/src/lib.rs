//! The bootstrap driver's library: where outside sources come from, and how programs are run.

pub mod i386;
pub mod process;
pub mod sources;
pub mod sums;
