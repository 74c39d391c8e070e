//! From IR modules to one simplified program, for any target.

pub mod library;
pub mod library_calls;
mod link;
pub mod object;
mod renumber;
mod simplify;

pub use link::{Input, LinkError, LinkOptions, link};
pub use simplify::simplify;
