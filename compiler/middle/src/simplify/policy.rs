//! Which calls are worth inlining. Sizes are those of [`Usage::size`].

use super::inline::is_expression_shaped;
use super::usage::Usage;
use sprout_ir::{Function, Inlining, Linkage, Program, Stmt, Symbol, SymbolId};

/// Beyond the size of the call itself.
const ALWAYS_SIZE: u32 = 3;
const IN_LOOP_SIZE: u32 = 22;
const ASKED_FOR_SIZE: u32 = 22;
const ONLY_CALL_SIZE: u32 = 100;
/// A function this small is inlined into itself, once.
const RECURSIVE_SIZE: u32 = 20;
/// A script shows the inlined text at every call.
const SCRIPT_SIZE: u32 = 12;
const MAX_FRAME_BYTES: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Never,
    InLoops,
    Always,
}

pub struct Policy {
    is_script: bool,
    mention_counts: Vec<u32>,
    /// `Never` until a function has been simplified, which also ends cycles.
    verdicts: Vec<Verdict>,
}

fn is_movable(function: &Function, usage: &Usage) -> bool {
    function.inlining != Inlining::Never
        && !function.variadic
        && !usage.uses_own_frame
        && usage.frame_bytes <= MAX_FRAME_BYTES
}

/// Whether inlining leaves a script as readable as before, and its fast paths recognisable.
fn suits_script(symbol: &Symbol, function: &Function, usage: &Usage) -> bool {
    let is_one_expression = |block: &[Stmt]| {
        block.iter().all(|stmt| matches!(stmt, Stmt::If(..) | Stmt::Return(Some(_))))
    };
    let is_private = symbol.linkage == Linkage::Internal || symbol.name.starts_with("__");
    let is_plain = match symbol.in_runtime {
        true => is_private || !usage.has_calls,
        false => !usage.has_calls && is_one_expression(&function.body) && function.returns_value,
    };
    is_plain
        && usage.size <= SCRIPT_SIZE
        && !usage.has_loops
        && is_expression_shaped(function, &function.body)
}

impl Policy {
    pub fn new(program: &Program, usages: &[Usage]) -> Policy {
        let mut mention_counts = vec![0; program.symbols.len()];
        let in_code = usages.iter().flat_map(|usage| &usage.mentions).map(|mention| mention.symbol);
        let relocations =
            program.symbols.iter().filter_map(Symbol::data).flat_map(|data| &data.relocations);
        for symbol in in_code.chain(relocations.map(|relocation| relocation.symbol)) {
            mention_counts[symbol.index()] += 1;
        }
        let verdicts = vec![Verdict::Never; program.symbols.len()];
        Policy { is_script: program.target.is_script(), mention_counts, verdicts }
    }

    /// Judges a function that will not change any more.
    pub fn admit(&mut self, id: SymbolId, program: &Program, usage: &Usage) {
        let symbol = program.symbol(id);
        let Some(function) = symbol.function().filter(|function| is_movable(function, usage))
        else {
            return;
        };
        let growth = usage.size.saturating_sub(2 + function.param_count);
        // A call that returns through memory also pins the caller's temporary there.
        let is_asked_for = function.inlining == Inlining::Wanted || function.returns_in_memory;
        self.verdicts[id.index()] = match growth {
            _ if self.is_script && suits_script(symbol, function, usage) => Verdict::Always,
            _ if self.is_script => Verdict::Never,
            ..=ALWAYS_SIZE => Verdict::Always,
            ..=ASKED_FOR_SIZE if is_asked_for => Verdict::Always,
            ..=ONLY_CALL_SIZE if self.mention_counts[id.index()] == 1 => Verdict::Always,
            ..=IN_LOOP_SIZE => Verdict::InLoops,
            _ => Verdict::Never,
        };
    }

    pub fn inlines(&self, callee: SymbolId, in_loop: bool) -> bool {
        match self.verdicts[callee.index()] {
            Verdict::Never => false,
            Verdict::InLoops => in_loop,
            Verdict::Always => true,
        }
    }

    pub fn inlines_itself(&self, function: &Function, usage: &Usage) -> bool {
        !self.is_script
            && usage.size <= RECURSIVE_SIZE
            && usage.frame_bytes == 0
            && is_movable(function, usage)
    }

    pub fn may_inline_into(&self, caller: SymbolId, usage: &Usage) -> bool {
        let mut calls = usage.mentions.iter().filter(|mention| mention.is_call);
        calls.any(|call| {
            self.inlines(call.symbol, call.in_loop)
                || call.symbol == caller && usage.size <= RECURSIVE_SIZE
        })
    }
}
