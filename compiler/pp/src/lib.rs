//! From source files to tokens.

mod token;

pub use token::{Keyword, Name, Punct, Span, Token, TokenKind};
