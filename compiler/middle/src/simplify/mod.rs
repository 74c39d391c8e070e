//! The simplifier: inlines small functions, splits small structs into variables, propagates
//! constants and copies, and drops what that leaves unused. This is what makes wide arithmetic
//! fast, though nothing here knows about it.
//!
//! Each function is rewritten into a fresh copy, a few times at most, after the functions it calls.
//! Last of all, work is taken out of its loops.

mod block_calls;
mod facts;
mod inline;
mod loops;
mod policy;
mod rewrite;
mod rewrite_stmt;
mod symbol_uses;
mod usage;

use crate::renumber::{SYMBOLS_PER_TASK, keep_symbols};
use policy::Policy;
use rayon::prelude::*;
use rewrite::Rewriter;
use sprout_ir::{Base, Definition, Expr, Function, Program, SymbolId};
use symbol_uses::SymbolUses;
use usage::Usage;

/// One round inlines, the next splits the temporaries of inlined calls, the rest tidy up.
const MAX_ROUNDS: u32 = 4;

/// Less code than this is not worth waking another thread for.
const PARALLEL_SIZE: u32 = 1500;

pub fn simplify(program: &mut Program) {
    let usage_of =
        |symbol: &sprout_ir::Symbol| symbol.function().map(Usage::of).unwrap_or_default();
    let mut usages: Vec<Usage> =
        program.symbols.par_iter().with_min_len(SYMBOLS_PER_TASK).map(usage_of).collect();
    let (symbol_uses, mut policy) =
        (SymbolUses::new(program, &usages), Policy::new(program, &usages));
    for wave in waves(program, &usages) {
        let simplify_one =
            |&symbol: &SymbolId| simplified(symbol, program, &usages, &symbol_uses, &policy);
        let nodes: u32 = wave.iter().map(|symbol| usages[symbol.index()].size).sum();
        let least_per_task = if nodes < PARALLEL_SIZE { usize::MAX } else { 1 };
        let results: Vec<_> =
            wave.par_iter().with_min_len(least_per_task).map(simplify_one).collect();
        let mut replaced = Vec::new();
        for (symbol, result) in wave.into_iter().zip(results) {
            if let Some((function, usage)) = result {
                let definition = &mut program.symbols[symbol.index()].definition;
                replaced
                    .push(std::mem::replace(definition, Definition::Function(Box::new(function))));
                usages[symbol.index()] = usage;
            }
            program.symbols[symbol.index()].function_mut().into_iter().for_each(merge_shared_slots);
            policy.admit(symbol, program, &usages[symbol.index()], &symbol_uses);
        }
        replaced.into_par_iter().with_min_len(least_per_task).for_each(drop);
    }
    // A script shows every function of its source, even one that was inlined everywhere.
    let shown = program.functions().map(|(symbol, _)| symbol);
    let shown =
        shown.filter(|&symbol| program.target.keeps_names && !program.symbol(symbol).in_runtime);
    let mut kept = reachable(program, &usages, shown.chain([program.entry]));
    kept.sort();
    kept.dedup();
    optimise_loops(program, &kept, &usages, &symbol_uses);
    keep_symbols(program, &kept);
}

/// `kept` is sorted.
fn optimise_loops(
    program: &mut Program,
    kept: &[SymbolId],
    usages: &[Usage],
    symbol_uses: &SymbolUses,
) {
    let target = program.target;
    let symbols = program.symbols.par_iter_mut().zip(usages).enumerate();
    symbols.with_min_len(SYMBOLS_PER_TASK).for_each(|(index, (symbol, usage))| {
        if let Some(function) = symbol.function_mut()
            && kept.binary_search(&SymbolId::new(index)).is_ok()
        {
            loops::optimise(function, usage, symbol_uses, target);
        }
    });
}

/// Groups the functions so that each comes after those that might be inlined into it.
fn waves(program: &Program, usages: &[Usage]) -> Vec<Vec<SymbolId>> {
    let (mut waves, mut large): (Vec<Vec<SymbolId>>, _) = (Vec::new(), Vec::new());
    // For a small function, the first wave in which its callers can be simplified.
    let mut ready_from = vec![0; usages.len()];
    for symbol in reachable(program, usages, [program.entry]) {
        let usage = &usages[symbol.index()];
        if usage.size > policy::LARGEST_CANDIDATE {
            large.push(symbol);
        } else if program.symbol(symbol).function().is_some() {
            let wave = usage
                .mentions
                .iter()
                .map(|mention| ready_from[mention.symbol.index()])
                .max()
                .unwrap_or(0);
            ready_from[symbol.index()] = wave + 1;
            waves.resize(waves.len().max(wave + 1), Vec::new());
            waves[wave].push(symbol);
        }
    }
    waves.push(large);
    waves
}

/// `None` if the function is as simple as it gets, or is no function.
fn simplified(
    symbol: SymbolId,
    program: &Program,
    usages: &[Usage],
    symbol_uses: &SymbolUses,
    policy: &Policy,
) -> Option<(Function, Usage)> {
    let (original, usage) = (
        program.symbol(symbol).function().filter(|function| function.formulas.is_none())?,
        &usages[symbol.index()],
    );
    let mut is_synthetic: Vec<bool> = original.vars.iter().map(|var| var.name.is_empty()).collect();
    if !policy.may_inline_into(symbol, program, usage)
        && !symbol_uses.finds_needless_access(usage)
        && usage.mentions.iter().all(|it| block_calls::block_role(program, it.symbol).is_none())
        && !usage.has_temporaries(original, &is_synthetic)
    {
        return None;
    }
    let rewrite =
        |function: &Function, usage: &Usage, is_synthetic: &mut Vec<bool>, inlines: bool| {
            let rewriter =
                Rewriter::new(program, usages, symbol_uses, inlines.then_some((policy, symbol)));
            let (rewritten, needs_another_round) = rewriter.function(function, usage, is_synthetic);
            (Usage::of(&rewritten), rewritten, needs_another_round)
        };
    let (mut usage, mut function, mut needs_another_round) =
        rewrite(original, usage, &mut is_synthetic, true);
    for _ in 1..MAX_ROUNDS {
        if !needs_another_round && !usage.has_waste(&function, &is_synthetic) {
            break;
        }
        (usage, function, needs_another_round) =
            rewrite(&function, &usage, &mut is_synthetic, false);
    }
    function.source.clone_from(&original.source);
    Some((function, usage))
}

/// The symbols that the roots reach, each after those it mentions unless they form a cycle.
fn reachable(
    program: &Program,
    usages: &[Usage],
    roots: impl IntoIterator<Item = SymbolId>,
) -> Vec<SymbolId> {
    let mention = |symbol: SymbolId, index: usize| match program.symbol(symbol).data() {
        Some(data) => data.relocations.get(index).map(|relocation| relocation.symbol),
        None => usages[symbol.index()].mentions.get(index).map(|mention| mention.symbol),
    };
    let (mut order, mut seen) = (Vec::new(), vec![false; program.symbols.len()]);
    let mut path: Vec<_> = roots.into_iter().map(|root| (root, 0)).collect();
    path.iter().for_each(|(root, _)| seen[root.index()] = true);
    while let Some((symbol, index)) = path.pop() {
        match mention(symbol, index) {
            None => order.push(symbol),
            Some(next) => {
                path.push((symbol, index + 1));
                if !std::mem::replace(&mut seen[next.index()], true) {
                    path.push((next, 0));
                }
            }
        }
    }
    order
}

/// Temporaries that stay in memory and are never alive together get one slot.
fn merge_shared_slots(function: &mut Function) {
    if function.slots.iter().all(|slot| slot.shares.is_none()) {
        return;
    }
    let shares: Vec<_> = function.slots.iter().map(|slot| slot.shares).collect();
    for expr in function.exprs_mut() {
        if let Expr::Address(place) | Expr::Load(_, place) | Expr::Store(_, _, place) = expr
            && let Base::Slot(slot) = &mut place.base
            && let Some(&Some(shared)) = shares.get(slot.index())
        {
            *slot = shared;
        }
    }
}
