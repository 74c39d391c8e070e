//! The table of spellings. Keywords, punctuators and the words that the preprocessor looks for
//! are entered first, so that their names are constants.

use std::hash::Hasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use crate::token::{Keyword, Name, Punct};

pub(crate) const FIRST_PUNCT: u32 = Keyword::SPELLINGS.len() as u32;
const FIRST_WORD: u32 = FIRST_PUNCT + Punct::SPELLINGS.len() as u32;

macro_rules! words {
    ($($constant:ident = $text:literal,)*) => {
        const WORDS: &[&str] = &[$($text,)*];

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum WordIndex {
            $($constant,)*
        }

        impl Name {
            $(pub(crate) const $constant: Name = Name(FIRST_WORD + WordIndex::$constant as u32);)*
        }
    };
}

words! {
    EMPTY = "",
    DEFINED = "defined",
    VA_ARGS = "__VA_ARGS__",
    VA_OPT = "__VA_OPT__",
    PRAGMA = "_Pragma",
    HAS_INCLUDE = "__has_include",
    HAS_INCLUDE_NEXT = "__has_include_next",
}

pub struct Names {
    bytes: Vec<u8>,
    /// Name `n` is spelled by `bytes[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
    table: HashTable<Name>,
}

impl Names {
    pub(crate) fn new() -> Self {
        let mut names =
            Names { bytes: Vec::new(), bounds: vec![0], table: HashTable::with_capacity(800) };
        let keywords = Keyword::SPELLINGS.iter().map(|(text, _)| text);
        let puncts = Punct::SPELLINGS.iter().map(|(text, _)| text);
        for text in keywords.chain(puncts).chain(WORDS) {
            names.intern(text.as_bytes());
        }
        names
    }

    #[inline]
    pub fn text(&self, name: Name) -> &[u8] {
        &self.bytes[range(&self.bounds, name)]
    }

    pub fn find(&self, text: &[u8]) -> Option<Name> {
        self.table.find(hash(text), |&name| self.text(name) == text).copied()
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(crate) fn intern(&mut self, text: &[u8]) -> Name {
        self.find(text).unwrap_or_else(|| self.add(text))
    }

    #[inline(never)]
    fn add(&mut self, text: &[u8]) -> Name {
        let name = Name(self.count() as u32);
        self.bytes.extend_from_slice(text);
        self.bounds.push(self.bytes.len() as u32);
        self.table
            .insert_unique(hash(text), name, |&old| hash(&self.bytes[range(&self.bounds, old)]));
        name
    }
}

#[inline]
fn range(bounds: &[u32], name: Name) -> Range<usize> {
    let end = bounds[name.index() + 1];
    bounds[name.index()] as usize..end as usize
}

#[inline]
fn hash(text: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(text);
    hasher.finish()
}
