//! `long double`, on the x87.
//!
//! Such values live in the frame and are never allocated. The x87's stack holds them only within
//! one expression, and is empty at every call and at every jump between statements.

use super::Lowering;
use super::float::arithmetic_of;
use crate::inst::*;
use sprout_ir::{Base, Expr, ExprId, Intrinsic, Place, UnaryOp, VarId};

/// An expression of so many nodes fits the x87's eight registers above one waiting value.
const MAX_NESTED_NODES: u32 = 10;

/// The control word that a process starts with, and the same but rounding towards zero.
const ROUND_TO_NEAREST: u128 = 0x037f;
const ROUND_TO_ZERO: u128 = 0x0f7f;

impl Lowering<'_> {
    fn x87(&mut self, op: X87) {
        self.push(Inst::bare(Op::X87(op)));
    }

    fn load_from(&mut self, size: Size, address: Address) {
        self.push(Inst::reading(Op::X87Load, size, address));
    }

    fn pop_to(&mut self, size: Size, address: Address) {
        self.push(Inst::changing(Op::X87Store, size, address));
    }

    /// New room in the frame.
    fn scratch(&mut self, size: Size) -> Address {
        let offset = self.code.spill_count as i32 * self.machine.word_bytes();
        self.code.spill_count += self.machine.words_in(size);
        Address::at(Anchor::Spills, offset)
    }

    pub(super) fn home_of(&mut self, var: VarId) -> Address {
        if let Some(&home) = self.extended_homes.get(&var) {
            return home;
        }
        let home = self.scratch(Size::Extended);
        self.extended_homes.insert(var, home);
        home
    }

    /// Whether `id` can be evaluated while a value waits on the x87's stack.
    fn can_nest(&self, id: ExprId) -> bool {
        let stays = |expr| !matches!(expr, Expr::Block(..) | Expr::Call(..) | Expr::Intrinsic(..));
        self.all_nodes(id, &mut { MAX_NESTED_NODES }, &stays)
    }

    /// Evaluates an extended value into memory that nothing else changes, rounded to `size`.
    pub(super) fn extended_in_memory(&mut self, id: ExprId, size: Size) -> Address {
        self.load_extended(id);
        let result = self.scratch(size);
        if size.is_float() {
            self.pop_to(size, result);
        } else {
            self.set_control_word(ROUND_TO_ZERO);
            self.pop_to(size, result);
            self.set_control_word(ROUND_TO_NEAREST);
        }
        result
    }

    fn set_control_word(&mut self, word: u128) {
        let word = self.pooled(Size::Half, word);
        self.push(Inst::reading(Op::X87Control, Size::Half, word));
    }

    /// Evaluates an extended value onto the x87's stack.
    pub(super) fn load_extended(&mut self, id: ExprId) {
        let (function, id) = (self.function, self.after_prelude(id));
        let address = match function[id] {
            Expr::Bits(bits) => self.pooled(Size::Extended, bits.into()),
            Expr::Get(var) => self.home_of(var),
            Expr::Load(_, place) => self.place(place),
            Expr::Set(..) | Expr::Store(..) => return self.assign_extended(id, true),
            Expr::Unary(UnaryOp::Convert(_), operand) => return self.load_converted(operand),
            Expr::Unary(_, operand) => {
                self.load_extended(operand);
                return self.x87(X87::Negate);
            }
            Expr::Intrinsic(intrinsic, args) => {
                self.load_extended(function[args][0]);
                let is_root = intrinsic == Intrinsic::SquareRoot;
                return self.x87(if is_root { X87::SquareRoot } else { X87::Absolute });
            }
            Expr::Binary(op, a, b) => {
                self.load_both(a, b, true);
                return self.x87(X87::Arithmetic(arithmetic_of(op)));
            }
            Expr::Select(condition, a, b) => {
                return self.either(condition, a, b, Self::load_extended);
            }
            Expr::Call(callee, args) => return self.call(callee, args),
            _ => unreachable!("the node has no floating value"),
        };
        self.load_from(Size::Extended, address);
    }

    fn load_converted(&mut self, operand: ExprId) {
        let size = self.size_of(operand);
        let address = match self.value(operand) {
            Operand::Mem(address) => address,
            value => {
                let address = self.scratch(size);
                self.emit(Op::Mov, size, address, value);
                address
            }
        };
        self.load_from(size, address);
    }

    fn load_both(&mut self, a: ExprId, b: ExprId, b_on_top: bool) {
        let nests = self.can_nest(b);
        if nests {
            self.load_extended(a);
            self.load_extended(b);
        } else {
            let kept = self.extended_in_memory(a, Size::Extended);
            self.load_extended(b);
            self.load_from(Size::Extended, kept);
        }
        if nests != b_on_top {
            self.x87(X87::Exchange);
        }
    }

    /// Sets the flags as for `a - b`, or if turned, as for `b - a`.
    pub(super) fn compare_extended(&mut self, a: ExprId, b: ExprId, is_turned: bool) {
        self.load_both(a, b, is_turned);
        self.x87(X87::Compare);
        self.x87(X87::Drop);
    }

    /// Lowers a `Set` or a `Store`, and leaves the value on the x87's stack if it is wanted.
    pub(super) fn assign_extended(&mut self, id: ExprId, wants_value: bool) {
        let address = match self.function[id] {
            Expr::Store(_, value, place @ Place { base: Base::Pointer(pointer), .. })
                if !self.can_nest(pointer) =>
            {
                let (kept, address) =
                    (self.extended_in_memory(value, Size::Extended), self.place(place));
                self.load_from(Size::Extended, kept);
                address
            }
            Expr::Store(_, value, place) => {
                self.load_extended(value);
                self.place(place)
            }
            Expr::Set(var, value) => {
                self.load_extended(value);
                self.home_of(var)
            }
            _ => unreachable!("not an assignment"),
        };
        if wants_value {
            self.x87(X87::Duplicate);
        }
        self.pop_to(Size::Extended, address);
    }
}
