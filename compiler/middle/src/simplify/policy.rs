//! Which calls are worth inlining. Sizes are those of [`Usage::size`].

use super::inline::is_expression_shaped;
use super::symbol_uses::SymbolUses;
use super::usage::{Purpose, Usage};
use sprout_ir::InliningPolicy::{Readability, Speed};
use sprout_ir::{Function, Inlining, InliningPolicy, Linkage, Program, Stmt, Symbol, SymbolId};

/// Beyond the size of the call itself.
const ALWAYS_SIZE: u32 = 3;
const IN_LOOP_SIZE: u32 = 22;
const ASKED_FOR_SIZE: u32 = 22;
const ASKED_FOR_IN_LOOP_SIZE: u32 = 100;
const ONLY_CALL_SIZE: u32 = 100;
/// A function this small is inlined into itself, once.
const RECURSIVE_SIZE: u32 = 20;
/// A script shows the inlined text at every call.
const SCRIPT_SIZE: u32 = 12;
const HOT_SCRIPT_SIZE: u32 = 24;
const HOT_WRAPPER_SIZE: u32 = 5;
const MAX_FRAME_BYTES: u32 = 64;
/// A function that starts out larger is not expected to shrink to any of the sizes above.
pub const LARGEST_CANDIDATE: u32 = 130;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Never,
    InLoops,
    /// The runtime's layers of small functions collapse, but a script's own calls stay as written.
    InRuntime,
    /// In a loop, or in a function that a loop or a recursion can call. The runtime's code stays
    /// out of the program's own.
    InHotCode,
    Always,
}

pub struct Policy {
    goal: InliningPolicy,
    /// `Never` until a function has been simplified, which also ends cycles.
    verdicts: Vec<Verdict>,
    /// By symbol. Empty unless the program becomes a script that may be rewritten for speed.
    is_hot: Vec<bool>,
}

/// By symbol: whether a loop can call it, or a function that calls itself.
fn find_hot(usages: &[Usage]) -> Vec<bool> {
    let calls = |caller: usize| {
        usages[caller].mentions.iter().filter(|mention| mention.purpose == Purpose::Call)
    };
    let repeated = |caller| {
        let repeated =
            calls(caller).filter(move |call| call.in_loop || call.symbol.index() == caller);
        repeated.map(|call| call.symbol.index())
    };
    let mut waiting: Vec<_> = (0..usages.len()).flat_map(repeated).collect();
    let mut is_hot = vec![false; usages.len()];
    while let Some(symbol) = waiting.pop() {
        if !std::mem::replace(&mut is_hot[symbol], true) {
            waiting.extend(calls(symbol).map(|call| call.symbol.index()));
        }
    }
    is_hot
}

fn is_movable(function: &Function, usage: &Usage) -> bool {
    function.inlining != Inlining::Never
        && function.formulas.is_none()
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
        false => {
            !usage.has_calls
                && is_one_expression(&function.body)
                && function.returns_value
                && symbol.name != "main"
        }
    };
    is_plain
        && usage.size <= SCRIPT_SIZE
        && !usage.has_loops
        && is_expression_shaped(function, &function.body)
}

impl Policy {
    pub fn new(program: &Program, usages: &[Usage]) -> Policy {
        let goal = program.target.inlining;
        let is_plain = || program.functions().any(|(_, function)| function.formulas.is_some());
        Policy {
            goal,
            verdicts: vec![Verdict::Never; program.symbols.len()],
            is_hot: if goal == Speed || is_plain() { Vec::new() } else { find_hot(usages) },
        }
    }

    /// Judges a function that will not change any more.
    pub fn admit(
        &mut self,
        id: SymbolId,
        program: &Program,
        usage: &Usage,
        symbol_uses: &SymbolUses,
    ) {
        let symbol = program.symbol(id);
        let Some(function) = symbol.function().filter(|function| is_movable(function, usage))
        else {
            return;
        };
        let growth = usage.size.saturating_sub(2 + function.param_count);
        // A call that returns through memory also pins the caller's temporary there.
        let is_asked_for = function.inlining == Inlining::Wanted || function.returns_in_memory;
        let in_loop_size = if function.inlining == Inlining::Wanted {
            ASKED_FOR_IN_LOOP_SIZE
        } else {
            IN_LOOP_SIZE
        };
        let is_only_call = growth <= ONLY_CALL_SIZE && symbol_uses.is_mentioned_once(id);
        let is_free = growth <= ALWAYS_SIZE || is_only_call;
        let is_layer =
            || is_free && symbol.in_runtime && is_expression_shaped(function, &function.body);
        let suits_hot_script = || {
            let recurses = usage.mentions.iter().any(|mention| mention.symbol == id);
            // A loop or a further call dwarfs the cost of this one.
            let limit = if usage.has_calls { HOT_WRAPPER_SIZE } else { HOT_SCRIPT_SIZE };
            let is_small = growth <= limit
                && !usage.has_loops
                && is_expression_shaped(function, &function.body);
            let is_hot = self.is_hot.get(id.index()) == Some(&true);
            is_hot && !recurses && (is_small || symbol.in_runtime && is_only_call)
        };
        self.verdicts[id.index()] = match self.goal {
            Readability if suits_script(symbol, function, usage) => Verdict::Always,
            Readability if is_layer() => Verdict::InRuntime,
            Readability if suits_hot_script() => Verdict::InHotCode,
            Speed if is_free || is_asked_for && growth <= ASKED_FOR_SIZE => Verdict::Always,
            Speed if growth <= in_loop_size => Verdict::InLoops,
            _ => Verdict::Never,
        };
    }

    pub fn inlines(
        &self,
        callee: SymbolId,
        caller: SymbolId,
        program: &Program,
        in_loop: bool,
    ) -> bool {
        match self.verdicts[callee.index()] {
            Verdict::Never => false,
            Verdict::InLoops => in_loop,
            Verdict::InRuntime => program.symbol(caller).in_runtime,
            Verdict::InHotCode => {
                (in_loop || self.is_hot[caller.index()])
                    && program.symbol(caller).in_runtime == program.symbol(callee).in_runtime
            }
            Verdict::Always => true,
        }
    }

    pub fn inlines_itself(&self, function: &Function, usage: &Usage) -> bool {
        self.goal == Speed
            && usage.size <= RECURSIVE_SIZE
            && usage.frame_bytes == 0
            && is_movable(function, usage)
    }

    pub fn may_inline_into(&self, caller: SymbolId, program: &Program, usage: &Usage) -> bool {
        let mut calls = usage.mentions.iter().filter(|mention| mention.purpose == Purpose::Call);
        calls.any(|call| {
            self.inlines(call.symbol, caller, program, call.in_loop)
                || call.symbol == caller && usage.size <= RECURSIVE_SIZE
        })
    }
}
