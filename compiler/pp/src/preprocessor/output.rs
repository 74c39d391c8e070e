//! Gathers finished tokens, and publishes each full batch to the unit.

use crate::limits;
use crate::names::Names;
use crate::token::Token;
use crate::unit::{BATCH_TOKENS, Batch, Unit};

pub(super) struct Output<'a> {
    unit: &'a Unit,
    /// The batch in hand.
    pub tokens: Vec<Token>,
    /// How long it may grow, which is less than usual just before the unit's limit.
    capacity: usize,
    /// The changes of `#pragma pack` in it.
    pub packing: Vec<(usize, Option<u32>)>,
    published_batches: usize,
    published_names: usize,
}

impl<'a> Output<'a> {
    pub fn new(unit: &'a Unit) -> Self {
        Output {
            unit,
            tokens: Vec::with_capacity(BATCH_TOKENS),
            capacity: BATCH_TOKENS,
            packing: Vec::new(),
            published_batches: 0,
            published_names: 0,
        }
    }

    /// The position of the next token.
    pub fn position(&self) -> usize {
        self.published_batches * BATCH_TOKENS + self.tokens.len()
    }

    /// How many tokens may be added directly to `tokens`.
    #[inline]
    pub fn room(&self) -> usize {
        self.capacity - self.tokens.len()
    }

    pub fn push(&mut self, token: Token, names: &Names) {
        if self.tokens.len() == BATCH_TOKENS {
            self.publish(names);
            self.tokens.reserve_exact(BATCH_TOKENS);
        }
        self.tokens.push(token);
    }

    pub fn publish(&mut self, names: &Names) {
        let spellings = names.spellings_from(self.published_names);
        self.published_names = spellings.name_limit();
        let (tokens, packing) =
            (std::mem::take(&mut self.tokens), std::mem::take(&mut self.packing));
        self.unit.publish(self.published_batches, Batch { tokens, spellings, packing });
        self.published_batches += 1;
        self.capacity = BATCH_TOKENS.min(limits::TOKENS.saturating_sub(self.position()));
    }
}
