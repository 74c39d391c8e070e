//! How each function takes its arguments.
//!
//! The program is whole, so a function that is only ever called directly can take arguments in
//! registers. Any other may be called by foreign code or by the kernel, and follows cdecl.

use crate::inst::{EAX, ECX, EDX, Reg};
use crate::routines::Routine;
use sprout_ir::{Base, Expr, ExprId, Function, Place, Program, SymbolId};

pub const ARGUMENT_REGISTERS: [Reg; 3] = [EAX, EDX, ECX];

/// `ret` can pop less than 64 KiB.
const MAX_POPPED_WORDS: u32 = u16::MAX as u32 / 4;

/// In both, the result is in `eax`, and the callee preserves `ebx`, `esi`, `edi` and `ebp`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    /// All arguments are pushed, the last one first, and the caller pops them.
    Cdecl,
    /// The first arguments are in [`ARGUMENT_REGISTERS`]; the callee pops the others.
    Registers,
}

impl Convention {
    /// How many of so many arguments travel in registers.
    pub fn register_count(self, arguments: usize) -> usize {
        match self {
            Convention::Cdecl => 0,
            Convention::Registers => arguments.min(ARGUMENT_REGISTERS.len()),
        }
    }

    /// The bytes that a function pops as it returns.
    pub fn popped_bytes(self, arguments: usize) -> u16 {
        match self {
            Convention::Cdecl => 0,
            Convention::Registers => 4 * (arguments - self.register_count(arguments)) as u16,
        }
    }
}

/// The convention of each of the program's symbols. The routines are numbered after those.
pub struct Conventions(Vec<Convention>);

impl Conventions {
    pub fn new(program: &Program) -> Conventions {
        let by_signature = |function: Option<&Function>| match function {
            Some(f) if !f.variadic && f.param_count <= MAX_POPPED_WORDS => Convention::Registers,
            _ => Convention::Cdecl,
        };
        let symbols = &program.symbols;
        let mut all = Conventions(symbols.iter().map(|s| by_signature(s.function())).collect());
        all.0[program.entry.index()] = Convention::Cdecl;
        for relocation in symbols.iter().filter_map(|s| s.data()).flat_map(|d| &d.relocations) {
            all.0[relocation.symbol.index()] = Convention::Cdecl;
        }
        for (_, function) in program.functions() {
            // Scanning the arena, dead nodes and all, is quicker than a walk and mostly spares it.
            let mut nodes = (0..function.expr_count()).map(|index| function[ExprId::new(index)]);
            if nodes.any(|expr| all.exposed_by(expr).is_some()) {
                function.walk(&mut |_, expr| {
                    if let Some(symbol) = all.exposed_by(expr) {
                        all.0[symbol.index()] = Convention::Cdecl;
                    }
                });
            }
        }
        all
    }

    /// The function, so far thought private, whose address this node takes.
    fn exposed_by(&self, expr: Expr) -> Option<SymbolId> {
        let Expr::Address(Place { base: Base::Symbol(symbol), .. }) = expr else { return None };
        (self.0.get(symbol.index()) == Some(&Convention::Registers)).then_some(symbol)
    }

    pub fn of(&self, symbol: SymbolId) -> Convention {
        self.0[symbol.index()]
    }

    pub fn routine(&self, routine: Routine) -> SymbolId {
        routine.symbol(self.0.len())
    }
}
