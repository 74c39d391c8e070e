//! How each function takes its arguments.
//!
//! The program is whole, so a function that is only ever called directly can take them wherever is
//! quickest. Any other may be called by the kernel, or through a pointer of the wrong type.

use crate::inst::{Reg, Size};
use crate::machine::Machine;
use crate::routines::Routine;
use rayon::prelude::*;
use sprout_ir::{Base, Expr, ExprId, Function, Place, Program, SymbolId};

/// `ret` can pop less than 64 KiB, and an argument takes up to 16 bytes.
const MAX_POPPED_ARGUMENTS: u32 = u16::MAX as u32 / 16;

/// In both, what finds no register is pushed, the last one first, and an extended value travels as
/// its words. The result is in `eax`, `xmm0` or `st0`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    /// Values of every class take the general registers that the platform's ABI has for arguments,
    /// so a variadic function can push those in front of the rest. The caller pops.
    Public,
    /// Values take the argument registers of their kind. The callee pops.
    Private,
}

/// Hands out the places of a call's arguments, from first to last.
pub struct Passing {
    general: &'static [Reg],
    floating: Option<&'static [Reg]>,
    machine: &'static Machine,
    pub general_count: u8,
    pub floating_count: u8,
    pub pushed_words: u32,
}

impl Passing {
    pub fn new(machine: &'static Machine, convention: Convention) -> Passing {
        let (general, floating) = match convention {
            Convention::Public => (&machine.arguments[..machine.public_arguments], None),
            Convention::Private => (machine.arguments, Some(machine.float_arguments)),
        };
        Passing { general, floating, machine, general_count: 0, floating_count: 0, pushed_words: 0 }
    }

    pub fn without_registers(&mut self) {
        (self.general, self.floating) = (&[], None);
    }

    /// The next argument's register, or `None` if it is pushed.
    #[inline]
    pub fn next(&mut self, size: Size) -> Option<Reg> {
        let (registers, count) = match self.floating {
            Some(floating) if size.is_float() => (floating, &mut self.floating_count),
            _ => (self.general, &mut self.general_count),
        };
        let register = registers.get(usize::from(*count)).copied();
        match register {
            Some(_) => *count += 1,
            None => self.pushed_words += self.machine.words_in(size),
        }
        register
    }
}

/// The convention of each of the program's symbols. The routines are numbered after those.
pub struct Conventions(Vec<Convention>);

impl Conventions {
    pub fn new(program: &Program) -> Conventions {
        let by_signature = |function: Option<&Function>| match function {
            Some(f) if !f.variadic && f.param_count <= MAX_POPPED_ARGUMENTS => Convention::Private,
            _ => Convention::Public,
        };
        let symbols = &program.symbols;
        let mut all = Conventions(symbols.iter().map(|s| by_signature(s.function())).collect());
        all.0[program.entry.index()] = Convention::Public;
        for relocation in symbols.iter().filter_map(|s| s.data()).flat_map(|d| &d.relocations) {
            all.0[relocation.symbol.index()] = Convention::Public;
        }
        let exposed_in = |function: &Function| {
            let mut exposed = Vec::new();
            // Scanning the arena, dead nodes and all, is quicker than a walk and mostly spares it.
            let mut nodes = (0..function.expr_count()).map(|index| function[ExprId::new(index)]);
            if nodes.any(|expr| all.exposed_by(expr).is_some()) {
                function.walk(&mut |_, expr| exposed.extend(all.exposed_by(expr)));
            }
            exposed
        };
        let functions = symbols.par_iter().with_min_len(256).filter_map(|s| s.function());
        for symbol in functions.flat_map_iter(exposed_in).collect::<Vec<_>>() {
            all.0[symbol.index()] = Convention::Public;
        }
        all
    }

    /// The function, so far thought private, whose address this node takes.
    fn exposed_by(&self, expr: Expr) -> Option<SymbolId> {
        let Expr::Address(Place { base: Base::Symbol(symbol), .. }) = expr else { return None };
        (self.0.get(symbol.index()) == Some(&Convention::Private)).then_some(symbol)
    }

    pub fn of(&self, symbol: SymbolId) -> Convention {
        self.0[symbol.index()]
    }

    pub fn routine(&self, routine: Routine) -> SymbolId {
        routine.symbol(self.0.len())
    }
}
