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

use std::path::PathBuf;

pub use diagnostic::{Diagnostic, Diagnostics, Reported, Severity, WarningPolicy};
pub use names::Names;
pub use options::{Definition, Edition, EmbeddedHeaders, Options, Standard};
pub use preprocessor::preprocess;
pub use sources::Sources;
pub use text::read_source;
pub use token::{Keyword, Name, Punct, Span, Token, TokenKind};

/// A preprocessed translation unit.
pub struct Unit {
    /// Ends with `End`. Keywords are classified, and only `Options::text_only` leaves a `Stray`.
    pub tokens: Vec<Token>,
    pub names: Names,
    pub sources: Sources,
    /// `#pragma pack`: from this token index on, the maximum alignment.
    pub packing: Vec<(usize, Option<u32>)>,
    /// The headers that were read from disk, in order, each once.
    pub dependencies: Vec<Dependency>,
    /// The pragmas that preprocessed text must keep, each with the index of the next token.
    pragmas: Vec<(usize, Vec<u8>)>,
    /// Where each macro in force at the end is defined.
    definitions: Vec<Span>,
}

pub struct Dependency {
    pub path: PathBuf,
    /// Found in a system folder, or included from one.
    pub system: bool,
}
