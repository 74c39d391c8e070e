//! How the whole program uses each symbol, before any simplification.

use super::reachable;
use super::usage::{Purpose, Usage};
use crate::library_calls::may_handle_signals;
use sprout_ir::{DataKind, Program, Symbol, SymbolId, Width};

#[derive(Clone, Copy, Default)]
struct Uses {
    count: u32,
    may_be_read: bool,
    may_be_written: bool,
    is_address_taken: bool,
    may_be_set_by_handler: bool,
    /// Zero for a function.
    size: u32,
}

pub struct SymbolUses(Vec<Uses>);

impl SymbolUses {
    pub fn new(program: &Program, usages: &[Usage]) -> SymbolUses {
        // Only the runtime's variables are optimised away: a program's own stay visible in a
        // script or a debugger.
        let initial = |symbol: &Symbol| Uses {
            count: 0,
            may_be_read: !symbol.in_runtime,
            may_be_written: !symbol.in_runtime
                && symbol.data().is_none_or(|data| data.kind == DataKind::Writable),
            is_address_taken: false,
            may_be_set_by_handler: false,
            size: symbol.data().map_or(0, |data| data.size),
        };
        let mut all: Vec<Uses> = program.symbols.iter().map(initial).collect();
        let in_code = usages
            .iter()
            .flat_map(|usage| &usage.mentions)
            .map(|mention| (mention.symbol, mention.purpose));
        let relocations =
            program.symbols.iter().filter_map(Symbol::data).flat_map(|data| &data.relocations);
        for (symbol, purpose) in
            in_code.chain(relocations.map(|entry| (entry.symbol, Purpose::Address)))
        {
            let is_writable =
                program.symbol(symbol).data().is_none_or(|data| data.kind == DataKind::Writable);
            let uses = &mut all[symbol.index()];
            uses.count += 1;
            uses.is_address_taken |= purpose == Purpose::Address;
            uses.may_be_read |= purpose != Purpose::Store;
            uses.may_be_written |= purpose != Purpose::Load && is_writable;
        }
        let mut uses = SymbolUses(all);
        if may_handle_signals(program) {
            uses.note_handlers(program, usages);
        }
        uses
    }

    /// Any function whose address is taken may be a signal handler. Old programs often share a
    /// variable with one and do not call it `volatile`.
    fn note_handlers(&mut self, program: &Program, usages: &[Usage]) {
        let functions = program.functions().map(|(symbol, _)| symbol);
        let handlers = functions.filter(|symbol| self.0[symbol.index()].is_address_taken);
        for symbol in reachable(program, usages, handlers) {
            for mention in &usages[symbol.index()].mentions {
                self.0[mention.symbol.index()].may_be_set_by_handler |=
                    mention.purpose == Purpose::Store;
            }
        }
    }

    pub fn is_mentioned_once(&self, symbol: SymbolId) -> bool {
        self.0[symbol.index()].count == 1
    }

    pub fn is_never_read(&self, symbol: SymbolId) -> bool {
        !self.0[symbol.index()].may_be_read
    }

    pub fn is_never_written(&self, symbol: SymbolId) -> bool {
        !self.0[symbol.index()].may_be_written
    }

    /// Whether only a call or a store to its name can change it.
    pub fn is_private(&self, symbol: SymbolId) -> bool {
        let uses = &self.0[symbol.index()];
        !uses.is_address_taken && !uses.may_be_set_by_handler
    }

    /// Whether an access lies within an object.
    pub fn contains(&self, symbol: SymbolId, offset: i32, width: Width) -> bool {
        offset >= 0 && offset as u32 + width.bytes() <= self.0[symbol.index()].size
    }

    /// Whether a function holds a load or store that need not happen.
    pub fn finds_needless_access(&self, usage: &Usage) -> bool {
        usage.mentions.iter().any(|mention| match mention.purpose {
            Purpose::Load => self.is_never_written(mention.symbol),
            Purpose::Store => self.is_never_read(mention.symbol),
            Purpose::Call | Purpose::Address => false,
        })
    }
}
