//! Drops and reorders the symbols of a program.

use rayon::prelude::*;
use sprout_ir::{Definition, Expr, Program, SymbolId};

/// Fewer symbols than this are not worth another thread's time.
pub const SYMBOLS_PER_TASK: usize = 256;

/// Keeps just these symbols, in this order. They must not refer to any other.
pub fn keep_symbols(program: &mut Program, kept: &[SymbolId]) {
    let mut numbers = vec![SymbolId(0); program.symbols.len()];
    for (index, symbol) in kept.iter().enumerate() {
        numbers[symbol.index()] = SymbolId::new(index);
    }
    // A node that folding left unused may name anything.
    let renumber = |symbol: &mut SymbolId| {
        *symbol = numbers.get(symbol.index()).copied().unwrap_or(SymbolId(0))
    };
    let mut old: Vec<_> = program.symbols.drain(..).map(Some).collect();
    program.symbols.extend(kept.iter().filter_map(|symbol| old[symbol.index()].take()));
    let symbols = program.symbols.par_iter_mut().with_min_len(SYMBOLS_PER_TASK);
    symbols.for_each(|symbol| match &mut symbol.definition {
        Definition::Function(function) => {
            function.exprs_mut().iter_mut().filter_map(Expr::symbol_mut).for_each(renumber)
        }
        Definition::Data(data) => {
            data.relocations.iter_mut().for_each(|entry| renumber(&mut entry.symbol))
        }
        Definition::None | Definition::Alias(_) => {}
    });
    renumber(&mut program.entry);
}
