//! What the command line tells the preprocessor.

use std::path::PathBuf;

use sprout_ir::Target;

/// Finds a header that is built into the compiler, by the name that `#include` gives it.
pub type EmbeddedHeaders = fn(&str) -> Option<&'static [u8]>;

#[derive(Clone)]
pub struct Options {
    pub target: Target,
    pub standard: Standard,
    /// `-iquote`: searched first, and only for `#include "..."`.
    pub quote_folders: Vec<PathBuf>,
    /// `-I`.
    pub include_folders: Vec<PathBuf>,
    /// `-isystem`.
    pub system_folders: Vec<PathBuf>,
    pub embedded_headers: Option<EmbeddedHeaders>,
    /// `-idirafter`: searched after the embedded headers.
    pub last_folders: Vec<PathBuf>,
    /// `-D` and `-U`, in order.
    pub definitions: Vec<Definition>,
    /// `-include`.
    pub forced_includes: Vec<PathBuf>,
    /// `-ffile-prefix-map`: for `__FILE__`, the last that fits replaces a path's start.
    pub prefix_maps: Vec<(String, String)>,
    /// What `__DATE__` and `__TIME__` show, in seconds since 1970.
    pub epoch: u32,
    /// The tokens will be printed, not parsed, so they need not be C.
    pub text_only: bool,
}

impl Options {
    pub fn new(target: Target) -> Self {
        Options {
            target,
            standard: Standard { edition: Edition::C11, strict: false },
            quote_folders: Vec::new(),
            include_folders: Vec::new(),
            system_folders: Vec::new(),
            embedded_headers: None,
            last_folders: Vec::new(),
            definitions: Vec::new(),
            forced_includes: Vec::new(),
            prefix_maps: Vec::new(),
            epoch: 0,
            text_only: false,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Definition {
    /// `NAME`, `NAME=BODY` or `NAME(PARAMETERS)=BODY`.
    Define(Vec<u8>),
    Undefine(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    pub edition: Edition,
    /// `-std=c11` rather than `gnu11`: trigraphs work, and GNU's keywords are plain names.
    pub strict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    C89,
    C99,
    C11,
    C17,
}

impl Standard {
    /// Whether a word that some dialect reserves is a keyword in this one.
    pub(crate) fn reserves(self, keyword: &str) -> bool {
        match keyword {
            "asm" | "typeof" => !self.strict,
            "inline" => !self.strict || self.edition != Edition::C89,
            "restrict" => self.edition != Edition::C89,
            _ => true,
        }
    }
}
