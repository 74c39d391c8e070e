//! For one function, how often each variable, slot and symbol is used.

use smallvec::SmallVec;
use sprout_ir::{Base, Callee, Class, Expr, Function, Place, SlotId, Stmt, SymbolId, Width};

/// A slot that is used in more pieces than this stays in memory.
const MAX_PIECES: usize = 8;

#[derive(Default)]
pub struct Usage {
    pub vars: Vec<Counts>,
    slots: Vec<SlotUsage>,
    pub mentions: Vec<Mention>,
    /// Roughly the number of machine instructions.
    pub size: u32,
    pub frame_bytes: u32,
    pub has_calls: bool,
    pub has_loops: bool,
    pub uses_own_frame: bool,
    loop_depth: u32,
}

/// A parameter's arrival counts as a set.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub gets: u32,
    pub sets: u32,
}

impl Counts {
    /// For a new variable whose uses are not counted.
    pub const MANY: Counts = Counts { gets: 2, sets: 2 };
}

#[derive(Clone, Copy)]
pub struct Mention {
    pub symbol: SymbolId,
    pub purpose: Purpose,
    pub in_loop: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Call,
    Load,
    Store,
    Address,
}

#[derive(Clone, Default)]
struct SlotUsage {
    needs_memory: bool,
    pieces: SmallVec<[Piece; 2]>,
}

/// Bytes of a slot that are always accessed together, as one class.
#[derive(Clone, Copy)]
pub struct Piece {
    pub offset: i32,
    bytes: u32,
    pub class: Class,
    pub counts: Counts,
}

impl Usage {
    pub fn of(function: &Function) -> Usage {
        let slot_usage = |slot: &sprout_ir::Slot| SlotUsage {
            needs_memory: slot.pinned,
            ..SlotUsage::default()
        };
        let mut usage = Usage {
            vars: vec![Counts::default(); function.vars.len()],
            slots: function.slots.iter().map(slot_usage).collect(),
            ..Usage::default()
        };
        usage.vars[..function.param_count as usize].iter_mut().for_each(|param| param.sets = 1);
        usage.block(function, &function.body);
        for (slot, used) in function.slots.iter().zip(&usage.slots) {
            usage.frame_bytes =
                usage.frame_bytes.saturating_add(if used.needs_memory { slot.size } else { 0 });
        }
        usage
    }

    fn block(&mut self, function: &Function, block: &[Stmt]) {
        for stmt in block {
            let is_loop = matches!(stmt, Stmt::Loop(_));
            self.has_loops |= is_loop;
            self.loop_depth += u32::from(is_loop);
            self.size += match stmt {
                Stmt::Eval(_) | Stmt::Label(_) | Stmt::Scope(..) | Stmt::Return(_) => 0,
                Stmt::If(branches, _) => branches.len() as u32,
                Stmt::Switch(switch) => {
                    4 + switch.arms.iter().map(|arm| arm.cases.len() as u32).sum::<u32>()
                }
                _ => 1,
            };
            stmt.for_each_expr(|id| self.expr(function, function[id]));
            stmt.for_each_block(|inner| self.block(function, inner));
            self.loop_depth -= u32::from(is_loop);
        }
    }

    fn expr(&mut self, function: &Function, expr: Expr) {
        match expr {
            Expr::Const(_) | Expr::Bits(_) => return,
            Expr::Get(var) => return self.vars[var.index()].gets += 1,
            Expr::Set(var, _) => self.vars[var.index()].sets += 1,
            Expr::Address(place) => self.place(function, place, Width::Word, Purpose::Address),
            Expr::Load(width, place) => self.place(function, place, width, Purpose::Load),
            Expr::Store(width, _, place) => self.place(function, place, width, Purpose::Store),
            Expr::Call(callee, args) => {
                if let Callee::Direct(symbol) = callee {
                    self.mention(symbol, Purpose::Call);
                }
                self.has_calls = true;
                self.size += 1 + args.len;
            }
            Expr::Intrinsic(intrinsic, args) => {
                self.uses_own_frame |= intrinsic.uses_frame();
                self.size += args.len;
            }
            Expr::Block(block, _) => self.block(function, &function[block]),
            _ => {}
        }
        self.size += u32::from(!matches!(expr, Expr::Set(..) | Expr::Seq(..) | Expr::Block(..)));
        function.for_each_operand(expr, |operand| self.expr(function, function[operand]));
    }

    fn mention(&mut self, symbol: SymbolId, purpose: Purpose) {
        self.mentions.push(Mention { symbol, purpose, in_loop: self.loop_depth > 0 });
    }

    fn place(
        &mut self,
        function: &Function,
        Place { base, offset }: Place,
        width: Width,
        purpose: Purpose,
    ) {
        let slot = match base {
            Base::Slot(slot) => slot,
            Base::Symbol(symbol) => return self.mention(symbol, purpose),
            Base::Pointer(_) => return,
        };
        let (used, bytes, class) = (&mut self.slots[slot.index()], width.bytes(), width.class());
        let is_inside = offset >= 0 && offset as u32 + bytes <= function.slots[slot.index()].size;
        used.needs_memory |= purpose == Purpose::Address || !is_inside;
        if used.needs_memory {
            return;
        }
        let access = Counts {
            gets: (purpose == Purpose::Load).into(),
            sets: (purpose == Purpose::Store).into(),
        };
        let overlaps = |piece: &&mut Piece| {
            piece.offset < offset + bytes as i32 && offset < piece.offset + piece.bytes as i32
        };
        match used.pieces.iter_mut().find(overlaps) {
            Some(piece) => {
                used.needs_memory =
                    (piece.offset, piece.bytes, piece.class) != (offset, bytes, class);
                piece.counts.gets += access.gets;
                piece.counts.sets += access.sets;
            }
            None => {
                used.pieces.push(Piece { offset, bytes, class, counts: access });
                used.needs_memory = used.pieces.len() > MAX_PIECES;
            }
        }
    }

    /// The variables that can take a slot's place.
    pub fn pieces(&self, slot: SlotId) -> Option<&[Piece]> {
        let used = &self.slots[slot.index()];
        (!used.needs_memory).then_some(&used.pieces)
    }

    /// Whether a rewrite would split a slot or drop an assignment.
    pub fn has_waste(&self, function: &Function, is_synthetic: &[bool]) -> bool {
        self.slots.iter().any(|used| !used.needs_memory && !used.pieces.is_empty())
            || self
                .synthetic(function, is_synthetic)
                .any(|counts| counts.sets > 0 && counts.gets == 0)
    }

    /// Whether a rewrite might remove a slot or a variable that the front end made.
    pub fn has_temporaries(&self, function: &Function, is_synthetic: &[bool]) -> bool {
        self.has_waste(function, is_synthetic)
            || self
                .synthetic(function, is_synthetic)
                .any(|counts| counts.sets == 1 && counts.gets == 1)
    }

    fn synthetic(
        &self,
        function: &Function,
        is_synthetic: &[bool],
    ) -> impl Iterator<Item = Counts> {
        let locals = self.vars.iter().zip(is_synthetic).skip(function.param_count as usize);
        locals.filter(|(_, is_synthetic)| **is_synthetic).map(|(counts, _)| *counts)
    }
}
