//! The table of spellings. Keywords, punctuators and the words that the preprocessor looks for
//! are entered first, so that their names are constants.

use std::hash::Hasher;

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
            $(pub const $constant: Name = Name(FIRST_WORD + WordIndex::$constant as u32);)*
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
    VA_LIST = "__builtin_va_list",
    MAIN = "main",
}

/// Most spellings are shorter than this, and are then hashed and compared as one number.
const SHORT: usize = 16;

/// The key of every longer spelling.
const LONG: u128 = u128::MAX;

/// The texts of a run of names.
pub(crate) struct Spellings {
    first: u32,
    bytes: Vec<u8>,
    /// The name `first + n` is spelled by `bytes[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
}

impl Spellings {
    #[inline]
    pub fn text(&self, name: Name) -> &[u8] {
        let index = (name.0 - self.first) as usize;
        let end = self.bounds[index + 1];
        &self.bytes[self.bounds[index] as usize..end as usize]
    }

    /// One more than the last name.
    pub fn name_limit(&self) -> usize {
        self.first as usize + self.bounds.len() - 1
    }
}

pub struct Names {
    spellings: Spellings,
    keys: Vec<u128>,
    table: HashTable<Name>,
}

impl Names {
    pub(crate) fn new() -> Self {
        let spellings = Spellings { first: 0, bytes: Vec::new(), bounds: vec![0] };
        let mut names = Names { spellings, keys: Vec::new(), table: HashTable::with_capacity(800) };
        let keywords = Keyword::SPELLINGS.iter().map(|(text, _)| text);
        let puncts = Punct::SPELLINGS.iter().map(|(text, _)| text);
        for text in keywords.chain(puncts).chain(WORDS) {
            names.intern(text.as_bytes());
        }
        names
    }

    #[inline]
    pub fn text(&self, name: Name) -> &[u8] {
        self.spellings.text(name)
    }

    pub fn find(&self, text: &[u8]) -> Option<Name> {
        self.find_by_key(key(text, text.len()), text)
    }

    /// A copy of the spellings from the name numbered `first` on.
    pub(crate) fn spellings_from(&self, first: usize) -> Spellings {
        let Spellings { bytes, bounds, .. } = &self.spellings;
        let start = bounds[first];
        let bounds = bounds[first..].iter().map(|bound| bound - start).collect();
        Spellings { first: first as u32, bytes: bytes[start as usize..].to_vec(), bounds }
    }

    pub(crate) fn intern(&mut self, text: &[u8]) -> Name {
        self.intern_prefix(text, text.len())
    }

    /// Interns `source[..length]`. Bytes to spare after it let one load fetch it, whatever its length.
    #[inline(always)]
    pub(crate) fn intern_prefix(&mut self, source: &[u8], length: usize) -> Name {
        let (key, text) = (key(source, length), &source[..length]);
        self.find_by_key(key, text).unwrap_or_else(|| self.add(key, text))
    }

    #[inline(always)]
    fn find_by_key(&self, key: u128, text: &[u8]) -> Option<Name> {
        if key == LONG {
            return self.find_long(text);
        }
        self.table.find(hash(key, text), |name| self.keys[name.index()] == key).copied()
    }

    #[inline(never)]
    fn find_long(&self, text: &[u8]) -> Option<Name> {
        self.table.find(hash(LONG, text), |&name| self.text(name) == text).copied()
    }

    #[inline(never)]
    fn add(&mut self, key: u128, text: &[u8]) -> Name {
        let name = Name(self.keys.len() as u32);
        self.spellings.bytes.extend_from_slice(text);
        self.spellings.bounds.push(self.spellings.bytes.len() as u32);
        self.keys.push(key);
        let rehash = |&old: &Name| hash(self.keys[old.index()], self.spellings.text(old));
        self.table.insert_unique(hash(key, text), name, rehash);
        name
    }
}

/// The bytes of a short spelling, with its length in the top byte.
#[inline(always)]
fn key(source: &[u8], length: usize) -> u128 {
    if length >= SHORT {
        return LONG;
    }
    let bytes = u128::from_le_bytes(window(source));
    bytes & ((1 << (8 * length)) - 1) | (length as u128) << (8 * (SHORT - 1))
}

/// The first bytes of `source`, padded with zeros.
#[inline(always)]
fn window(source: &[u8]) -> [u8; SHORT] {
    source.first_chunk().copied().unwrap_or_else(|| padded(source))
}

#[cold]
fn padded(source: &[u8]) -> [u8; SHORT] {
    let mut window = [0; SHORT];
    window[..source.len()].copy_from_slice(source);
    window
}

#[inline(always)]
fn hash(key: u128, text: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    if key == LONG {
        hasher.write(text);
    } else {
        hasher.write(&key.to_le_bytes());
    }
    hasher.finish()
}
