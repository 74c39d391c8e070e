//! A translation unit, which the preprocessor fills while the parser reads it on another thread.
//!
//! Tokens are published in batches that never change afterwards. The preprocessor never waits, so
//! one thread can also do all of its work first.

use std::path::PathBuf;
use std::sync::OnceLock;

use crate::limits;
use crate::names::{Names, Spellings};
use crate::sources::Sources;
use crate::token::{Name, Span, Token};

/// Every batch but the last has this many tokens.
pub(crate) const BATCH_TOKENS: usize = 4096;

/// Each method that reads it waits until the preprocessor has got that far.
pub struct Unit {
    batches: Vec<OnceLock<Box<Batch>>>,
    summary: OnceLock<Summary>,
}

pub(crate) struct Batch {
    /// The last batch ends with `End`. Only `Options::text_only` leaves a `Stray`.
    pub tokens: Vec<Token>,
    /// Of the names that are new since the batch before.
    pub spellings: Spellings,
    /// `#pragma pack`: from this token position on, the maximum alignment.
    pub packing: Vec<(usize, Option<u32>)>,
}

/// What is known only at the end.
pub(crate) struct Summary {
    pub has_errors: bool,
    pub names: Names,
    pub sources: Sources,
    pub dependencies: Vec<Dependency>,
    /// The pragmas that preprocessed text must keep, each with the position of the next token.
    pub pragmas: Vec<(usize, Vec<u8>)>,
    /// Where each macro in force at the end is defined.
    pub definitions: Vec<Span>,
}

#[derive(Clone)]
pub struct Dependency {
    pub path: PathBuf,
    /// Found in a system folder, or included from one.
    pub system: bool,
}

impl Default for Unit {
    fn default() -> Self {
        let batches = (0..=limits::TOKENS / BATCH_TOKENS).map(|_| OnceLock::new()).collect();
        Unit { batches, summary: OnceLock::new() }
    }
}

impl Unit {
    pub(crate) fn publish(&self, index: usize, batch: Batch) {
        assert!(self.batches[index].set(Box::new(batch)).is_ok(), "a unit is filled only once");
    }

    pub(crate) fn finish(&self, summary: Summary) {
        assert!(self.summary.set(summary).is_ok(), "a unit is filled only once");
    }

    pub(crate) fn summary(&self) -> &Summary {
        self.summary.wait()
    }

    pub fn names(&self) -> &Names {
        &self.summary().names
    }

    pub fn sources(&self) -> &Sources {
        &self.summary().sources
    }

    /// The headers that were read from disk, in order, each once.
    pub fn dependencies(&self) -> &[Dependency] {
        &self.summary().dependencies
    }

    /// Whether the preprocessor has already ended with errors. This does not wait.
    pub fn has_failed(&self) -> bool {
        self.summary.get().is_some_and(|summary| summary.has_errors)
    }

    /// All the tokens, `End` included.
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        self.summary();
        self.batches.iter().map_while(OnceLock::get).flat_map(|batch| &batch.tokens).copied()
    }
}

/// Reads a unit by token position, and knows the spellings and packing of what it has read.
pub struct Reader<'a> {
    unit: &'a Unit,
    batches: Vec<&'a Batch>,
    /// For each name, the index of the batch that spells it.
    spelled_in: Vec<u16>,
    packing: Vec<(usize, Option<u32>)>,
}

impl<'a> Reader<'a> {
    pub fn new(unit: &'a Unit) -> Self {
        Reader { unit, batches: Vec::new(), spelled_in: Vec::new(), packing: Vec::new() }
    }

    /// The tokens from `position` to the end of their batch. None may be asked for past `End`.
    pub fn tokens_from(&mut self, position: usize) -> &'a [Token] {
        while self.batches.len() <= position / BATCH_TOKENS {
            let batch: &Batch = self.unit.batches[self.batches.len()].wait();
            self.spelled_in.resize(batch.spellings.name_limit(), self.batches.len() as u16);
            self.packing.extend(&batch.packing);
            self.batches.push(batch);
        }
        &self.batches[position / BATCH_TOKENS].tokens[position % BATCH_TOKENS..]
    }

    /// A token that has been read.
    #[inline]
    pub fn token(&self, position: usize) -> Token {
        self.batches[position / BATCH_TOKENS].tokens[position % BATCH_TOKENS]
    }

    #[inline]
    pub fn text(&self, name: Name) -> &'a [u8] {
        self.batches[usize::from(self.spelled_in[name.index()])].spellings.text(name)
    }

    /// The maximum alignment that `#pragma pack` sets at a token.
    pub fn packing_at(&self, position: usize) -> Option<u32> {
        let in_force = self.packing.partition_point(|&(start, _)| start <= position);
        self.packing[..in_force].last()?.1
    }
}
