//! From source files to tokens: translation phases 1 to 4 of C11 5.1.1.2.
//!
//! [`preprocess`] turns one source file into a [`Unit`]. The crate also holds what later phases
//! need to talk about those tokens: their spellings, their places, and diagnostics.

mod diagnostic;
mod lexer;
pub mod limits;
pub mod literal;
mod names;
mod options;
mod preprocessor;
mod print;
mod render;
mod sources;
mod text;
mod token;
mod unit;

pub use diagnostic::{Diagnostic, Diagnostics, Reported, Severity, WarningPolicy};
pub use names::Names;
pub use options::{Definition, Edition, EmbeddedHeaders, Options, Standard};
pub use preprocessor::{preprocess, preprocess_into};
pub use sources::Sources;
pub use text::read_source;
pub use token::{Keyword, Name, Punct, Span, Token, TokenKind};
pub use unit::{Dependency, Reader, Unit};
