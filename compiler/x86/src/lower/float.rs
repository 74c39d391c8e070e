//! `float` and `double`, in SSE2 registers, and the comparison of any floating values.
//!
//! Operands never change places, as the first one decides which of two NaNs is the result.

use super::Lowering;
use crate::inst::*;
use sprout_ir::{BinaryOp, Expr, ExprId};

pub(super) fn arithmetic_of(op: BinaryOp) -> Arithmetic {
    match op {
        BinaryOp::Add => Arithmetic::Add,
        BinaryOp::Sub => Arithmetic::Sub,
        BinaryOp::Mul => Arithmetic::Mul,
        _ => Arithmetic::Div,
    }
}

impl Lowering<'_> {
    pub(super) fn float_binary(&mut self, op: BinaryOp, a: ExprId, b: ExprId, target: Reg) -> Reg {
        let (size, (left, right)) = (self.size_of(a), self.pair(a, b));
        let result = self.writable(size, left, target);
        self.emit(Op::Float(arithmetic_of(op)), size, result, right);
        result
    }

    /// Flips the sign bit with `Xor`, or clears it with `And`.
    pub(super) fn change_sign(&mut self, logic: Logic, operand: ExprId, target: Reg) -> Reg {
        let (size, value) = (self.size_of(operand), self.value(operand));
        let sign = 1 << (size.bits() - 1);
        let mask = self.pooled(size, if logic == Logic::Xor { sign } else { sign - 1 });
        let (result, mask) = (self.writable(size, value, target), self.load(size, mask.into()));
        self.emit(Op::FloatLogic(logic), size, result, mask);
        result
    }

    /// Emits an instruction that writes only the low part of its register. Clearing that first
    /// spares the wait for its last value.
    pub(super) fn compute_afresh(&mut self, op: Op, size: Size, operand: ExprId) -> Reg {
        let value = self.value(operand);
        let value = self.without_immediate(self.size_of(operand), value);
        let result = self.compute(Op::Clear, size, Operand::None);
        self.emit(op, size, result, value);
        result
    }

    /// The parts of `id`, if it compares floating values.
    #[inline]
    pub(super) fn as_float_comparison(&self, id: ExprId) -> Option<(BinaryOp, ExprId, ExprId)> {
        match self.function[id] {
            Expr::Binary(op, a, b) if self.function.class(a).is_float() => Some((op, a, b)),
            _ => None,
        }
    }

    /// Sets the flags. A NaN sets those of "below", "equal" and "parity" at once, so an ordering is
    /// turned to ask for "above". For `Eq` and `Ne` the caller must look at the parity too.
    pub(super) fn compare_floats(&mut self, op: BinaryOp, a: ExprId, b: ExprId) -> Cond {
        let (size, is_turned) = (self.size_of(a), matches!(op, BinaryOp::Lt | BinaryOp::Le));
        if size == Size::Extended {
            self.compare_extended(a, b, is_turned);
        } else {
            let (a, b) = self.pair(a, b);
            let (left, right) = if is_turned { (b, a) } else { (a, b) };
            let left = self.load(size, left);
            self.emit(Op::FloatCompare, size, left, right);
        }
        match op {
            BinaryOp::Eq => Cond::Equal,
            BinaryOp::Ne => Cond::NotEqual,
            BinaryOp::Lt | BinaryOp::Gt => Cond::Above,
            _ => Cond::AboveOrEqual,
        }
    }

    /// Jumps to `target` if the truth of a comparison is `when`.
    pub(super) fn branch_on_floats(
        &mut self,
        (op, a, b): (BinaryOp, ExprId, ExprId),
        when: bool,
        target: Label,
    ) {
        let cond = self.compare_floats(op, a, b);
        match if when { cond } else { cond.negated() } {
            Cond::Equal => {
                let unordered = self.new_label();
                self.jump_if(Cond::Parity, unordered);
                self.jump_if(Cond::Equal, target);
                self.bind(unordered);
            }
            Cond::NotEqual => {
                self.jump_if(Cond::Parity, target);
                self.jump_if(Cond::NotEqual, target);
            }
            cond => self.jump_if(cond, target),
        }
    }
}
