//! From IR modules to one simplified program, for any target.

pub mod library;
mod link;
pub mod object;
mod renumber;
mod simplify;

pub use link::{Input, LinkError, LinkOptions, link};
pub use simplify::simplify;
