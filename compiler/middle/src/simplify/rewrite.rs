//! Copies a function's expressions through the folding constructors, applying what is known.

use super::facts::Facts;
use super::policy::Policy;
use super::symbol_uses::SymbolUses;
use super::usage::{Counts, Usage};
use smallvec::{SmallVec, smallvec};
use sprout_ir::{
    Base, Block, Callee, Class, Effects, Expr, ExprId, ExprList, Function, LabelId, Name, Place,
    Program, SlotId, SymbolId, VarId, Width,
};

pub struct Rewriter<'a> {
    pub program: &'a Program,
    pub usages: &'a [Usage],
    symbol_uses: &'a SymbolUses,
    /// In the round that inlines: the policy, and the function being rewritten.
    pub inlining: Option<(&'a Policy, SymbolId)>,
    pub out: Function,
    pub facts: Facts,
    /// For each variable of `out`, whether the function's own source does not name it.
    is_synthetic: Vec<bool>,
    /// Whether another round would find more to do.
    pub needs_another_round: bool,
}

type Renaming<Id> = SmallVec<[Option<Id>; 8]>;

/// A function that is being copied, and where its parts went. They are made at their first use.
pub struct Source<'a> {
    pub function: &'a Function,
    usage: &'a Usage,
    /// Empty for an inlined function, whose variables are all synthetic.
    is_synthetic: &'a [bool],
    pub is_inlined: bool,
    /// The scope that an inlined `return` leaves, and the variable for its value.
    pub exit: Option<(LabelId, Option<VarId>)>,
    vars: Renaming<VarId>,
    slots: Renaming<SlotId>,
    /// The first of the variables that a slot is split into.
    split_slots: Renaming<VarId>,
    labels: Renaming<LabelId>,
}

impl<'a> Source<'a> {
    pub fn inlined(function: &'a Function, usage: &'a Usage) -> Self {
        Source {
            function,
            usage,
            is_synthetic: &[],
            is_inlined: true,
            exit: None,
            vars: smallvec![None; function.vars.len()],
            slots: smallvec![None; function.slots.len()],
            split_slots: smallvec![None; function.slots.len()],
            labels: smallvec![None; function.labels.len()],
        }
    }
}

impl<'a> Rewriter<'a> {
    pub fn new(
        program: &'a Program,
        usages: &'a [Usage],
        symbol_uses: &'a SymbolUses,
        inlining: Option<(&'a Policy, SymbolId)>,
    ) -> Self {
        let (out, facts) = (Function::default(), Facts::default());
        Rewriter {
            program,
            usages,
            symbol_uses,
            inlining,
            out,
            facts,
            is_synthetic: Vec::new(),
            needs_another_round: false,
        }
    }

    /// Returns the copy, and whether it needs another round. `is_synthetic` is updated to describe it.
    pub fn function(
        mut self,
        function: &Function,
        usage: &Usage,
        is_synthetic: &mut Vec<bool>,
    ) -> (Function, bool) {
        self.out = function.empty_like();
        self.out.reserve_exprs(function.expr_count());
        // Inlining adds a few.
        let vars = function.vars.len() + 8;
        self.out.vars.reserve(vars);
        self.is_synthetic.reserve(vars);
        self.facts.reserve(vars);
        let source =
            &mut Source { is_synthetic, is_inlined: false, ..Source::inlined(function, usage) };
        for param in (0..function.param_count).map(VarId) {
            self.var(source, param);
        }
        self.out.body = self.block(source, &function.body);
        *is_synthetic = self.is_synthetic;
        (self.out, self.needs_another_round)
    }

    pub fn add_var(
        &mut self,
        class: Class,
        name: Name,
        counts: Counts,
        is_synthetic: bool,
    ) -> VarId {
        self.facts.add_variable(counts, is_synthetic || !self.program.target.keeps_names);
        self.is_synthetic.push(is_synthetic);
        self.out.add_var_of(class, name)
    }

    #[inline]
    pub fn var(&mut self, source: &mut Source, var: VarId) -> VarId {
        let index = var.index();
        *source.vars[index].get_or_insert_with(|| {
            let is_synthetic = source.is_synthetic.get(index).copied().unwrap_or(true);
            self.add_var(
                source.function.vars[index].class,
                source.function.vars[index].name.clone(),
                source.usage.vars[index],
                is_synthetic,
            )
        })
    }

    pub fn label(&mut self, source: &mut Source, label: LabelId) -> LabelId {
        let name = &source.function.labels[label.index()];
        *source.labels[label.index()].get_or_insert_with(|| self.out.add_label(name.clone()))
    }

    fn slot(&mut self, source: &mut Source, slot: SlotId) -> SlotId {
        if let Some(copied) = source.slots[slot.index()] {
            return copied;
        }
        let old = &source.function.slots[slot.index()];
        let shares = old.shares.map(|shared| self.slot(source, shared));
        self.out.slots.push(sprout_ir::Slot { shares, ..old.clone() });
        *source.slots[slot.index()].insert(SlotId::new(self.out.slots.len() - 1))
    }

    /// The variable that stands for a place in a slot that needs no memory.
    #[inline]
    pub fn piece(&mut self, source: &mut Source, place: Place) -> Option<VarId> {
        let Base::Slot(slot) = place.base else { return None };
        let pieces = source.usage.pieces(slot)?;
        let first = *source.split_slots[slot.index()].get_or_insert_with(|| {
            let (first, whole) =
                (VarId::new(self.out.vars.len()), &source.function.slots[slot.index()]);
            for piece in pieces {
                let mut name = whole.name.clone();
                if !name.is_empty() && whole.size > 4 && self.program.target.keeps_names {
                    name += &format!("_{}", piece.offset);
                }
                self.add_var(piece.class, name, piece.counts, true);
            }
            first
        });
        pieces
            .iter()
            .position(|piece| piece.offset == place.offset)
            .map(|index| VarId(first.0 + index as u32))
    }

    #[inline]
    pub fn place(&mut self, source: &mut Source, place: Place) -> Place {
        match place.base {
            Base::Slot(slot) => Place { base: Base::Slot(self.slot(source, slot)), ..place },
            Base::Symbol(_) => place,
            Base::Pointer(pointer) => {
                let pointer = self.expr(source, pointer);
                self.out.place_at(pointer).plus(place.offset)
            }
        }
    }

    /// An assignment whose value is used.
    fn set(&mut self, var: VarId, value: ExprId) -> ExprId {
        if self.facts.is_dead(var) {
            return value;
        }
        self.needs_another_round |= self.facts.note_set(var, value, None, &mut self.out);
        self.out.set(var, value)
    }

    pub fn store(
        &mut self,
        source: &mut Source,
        width: Width,
        value: ExprId,
        place: Place,
    ) -> ExprId {
        let place = self.place(source, place);
        if matches!(place.base, Base::Symbol(symbol) if self.symbol_uses.is_never_read(symbol)) {
            return value;
        }
        self.facts.note_write();
        self.out.add(Expr::Store(width, value, place))
    }

    fn load(&mut self, source: &mut Source, width: Width, place: Place) -> ExprId {
        if let Some(var) = self.piece(source, place) {
            let word = self.facts.read(var, &mut self.out);
            return if width.is_narrow() { self.out.extend(width, word) } else { word };
        }
        let place = self.place(source, place);
        if let Some(known) = self.constant_at(width, place) {
            return self.out.constant_of(width.class(), known);
        }
        self.facts.note_read();
        self.out.add(Expr::Load(width, place))
    }

    fn constant_at(&self, width: Width, place: Place) -> Option<i128> {
        let Base::Symbol(symbol) = place.base else { return None };
        let data = self.program.symbol(symbol).data()?;
        let start = usize::try_from(place.offset).ok()?;
        let byte = |index| data.bytes.get(start + index).copied().unwrap_or(0);
        let is_fixed = self.symbol_uses.is_never_written(symbol) && data.relocations.is_empty();
        let bits = is_fixed.then(|| i128::from_le_bytes(std::array::from_fn(byte)))?;
        Some(if width.is_narrow() { width.extend(bits as i32).into() } else { bits })
    }

    /// Rewrites code that does not always run.
    pub fn conditionally<T>(&mut self, rewrite: impl FnOnce(&mut Self) -> T) -> T {
        self.facts.open_region();
        let rewritten = rewrite(self);
        self.facts.close_region();
        rewritten
    }

    pub fn expr(&mut self, source: &mut Source, id: ExprId) -> ExprId {
        match source.function[id] {
            Expr::Written(_) => unreachable!("a function with formulas is not rewritten"),
            constant @ (Expr::Const(_) | Expr::Bits(_)) => {
                self.out.add_as(source.function.class(id), constant)
            }
            Expr::Get(var) => {
                let var = self.var(source, var);
                self.facts.read(var, &mut self.out)
            }
            Expr::Set(var, value) => {
                let (value, var) = (self.expr(source, value), self.var(source, var));
                self.set(var, value)
            }
            Expr::Address(place) => {
                let place = self.place(source, place);
                self.out.address(place)
            }
            Expr::Load(width, place) => self.load(source, width, place),
            Expr::Store(width, value, place) => {
                match (self.expr(source, value), self.piece(source, place)) {
                    (value, Some(var)) => self.set(var, value),
                    (value, None) => self.store(source, width, value, place),
                }
            }
            Expr::Unary(op, operand) => {
                let operand = self.expr(source, operand);
                self.out.unary(op, operand)
            }
            Expr::Binary(op, a, b) => {
                let (a, b) = (self.expr(source, a), self.expr(source, b));
                self.out.binary(op, a, b)
            }
            Expr::And(a, b) => {
                let (a, b) =
                    (self.expr(source, a), self.conditionally(|this| this.expr(source, b)));
                self.out.and(a, b)
            }
            Expr::Or(a, b) => {
                let (a, b) =
                    (self.expr(source, a), self.conditionally(|this| this.expr(source, b)));
                self.out.or(a, b)
            }
            Expr::Select(condition, a, b) => {
                let condition = self.expr(source, condition);
                if let Some(known) = self.out.as_constant(condition) {
                    return self.expr(source, if known != 0 { a } else { b });
                }
                let [a, b] = [a, b].map(|arm| self.conditionally(|this| this.expr(source, arm)));
                self.out.select(condition, a, b)
            }
            Expr::Call(callee, args) if self.inlined_callee(source, callee).is_none() => {
                self.call(source, callee, args, source.function.class(id))
            }
            Expr::Intrinsic(intrinsic, args) => {
                let args = self.list(source, args);
                let node = self.out.add(Expr::Intrinsic(intrinsic, args));
                if !self.out.is_pure(node) {
                    self.facts.note_write();
                } else if self.out.effects(node).any_of(Effects::READS_MEMORY) {
                    self.facts.note_read();
                }
                node
            }
            Expr::Seq(..) | Expr::Block(..) | Expr::Call(..) => {
                let mut statements = Block::new();
                let value = self.value(source, id, &mut statements);
                self.enclose(statements, value)
            }
        }
    }

    fn list(&mut self, source: &mut Source, list: ExprList) -> ExprList {
        let items: SmallVec<[ExprId; 8]> =
            source.function[list].iter().map(|&item| self.expr(source, item)).collect();
        self.out.add_list(&items)
    }

    fn call(
        &mut self,
        source: &mut Source,
        mut callee: Callee,
        args: ExprList,
        result: Class,
    ) -> ExprId {
        if let Callee::Indirect(pointer) = callee {
            let pointer = self.expr(source, pointer);
            let takes_these = |symbol| {
                self.program.symbol(symbol).function().is_some_and(|callee| {
                    callee.param_count == args.len && source.function.suits(args, result, callee)
                })
            };
            callee = match self.out[pointer] {
                Expr::Address(Place { base: Base::Symbol(symbol), offset: 0 })
                    if takes_these(symbol) =>
                {
                    Callee::Direct(symbol)
                }
                _ => Callee::Indirect(pointer),
            };
        }
        let args = self.list(source, args);
        self.facts.note_write();
        let expanded = match callee {
            Callee::Direct(symbol) => self.expand_block_call(symbol, args),
            Callee::Indirect(_) => None,
        };
        expanded.unwrap_or_else(|| self.out.add_as(result, Expr::Call(callee, args)))
    }
}
