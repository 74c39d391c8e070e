//! What one loop assigns, calls and does with private globals.

use crate::simplify::symbol_uses::SymbolUses;
use rustc_hash::FxHashMap;
use sprout_ir::{Base, Expr, ExprId, Function, Place, Stmt, SymbolId, VarId, Width};

#[derive(Default)]
pub struct Survey {
    pub has_label: bool,
    pub calls: u32,
    /// The [private](SymbolUses::is_private) globals. None is listed if the function has a volatile
    /// access, since it is not known which that is.
    pub globals: FxHashMap<SymbolId, Accesses>,
    /// Numbers the surveys, so that `sets` needs no clearing.
    serial: u32,
    /// For each variable, the last survey that met an assignment, and how many it met.
    sets: Vec<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub struct Accesses {
    pub loads: u32,
    pub stores: u32,
    /// The width and offset that all of them have, if they do.
    pub part: Option<(Width, i32)>,
    /// Whether all lie within the object, and so cannot fault.
    pub are_inside: bool,
}

/// Whether a node, apart from its operands, may change any memory.
pub fn is_call(function: &Function, id: ExprId) -> bool {
    matches!(function[id], Expr::Call(..) | Expr::Intrinsic(..)) && !function.is_pure(id)
}

impl Survey {
    pub fn take(&mut self, function: &Function, looped: &Stmt, symbol_uses: &SymbolUses) {
        (self.has_label, self.calls) = (looped.holds_label(), 0);
        self.globals = FxHashMap::default();
        self.serial += 1;
        self.sets.resize(function.vars.len(), (0, 0));
        function.walk_block(std::slice::from_ref(looped), &mut |id, expr| match expr {
            Expr::Set(var, _) => self.sets[var.index()] = (self.serial, self.sets_of(var) + 1),
            Expr::Load(width, Place { base: Base::Symbol(symbol), offset })
            | Expr::Store(width, _, Place { base: Base::Symbol(symbol), offset })
                if symbol_uses.is_private(symbol) && !function.has_volatile_access =>
            {
                let part = Some((width, offset));
                let none = Accesses { loads: 0, stores: 0, part, are_inside: true };
                let accesses = self.globals.entry(symbol).or_insert(none);
                accesses.loads += u32::from(matches!(expr, Expr::Load(..)));
                accesses.stores += u32::from(matches!(expr, Expr::Store(..)));
                accesses.part = part.filter(|_| part == accesses.part);
                accesses.are_inside &= symbol_uses.contains(symbol, offset, width);
            }
            _ => self.calls += u32::from(is_call(function, id)),
        });
    }

    pub fn sets_of(&self, var: VarId) -> u32 {
        let (serial, count) = self.sets[var.index()];
        if serial == self.serial { count } else { 0 }
    }

    /// Whether every load of a global gives what it would give before the loop.
    pub fn preserves(&self, symbol: SymbolId) -> bool {
        let is_only_read = |accesses: &Accesses| accesses.stores == 0 && accesses.are_inside;
        self.calls == 0 && self.globals.get(&symbol).is_some_and(is_only_read)
    }
}
