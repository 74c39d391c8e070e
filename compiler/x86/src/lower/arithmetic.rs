//! Binary operators other than comparisons and divisions.
//!
//! `target` is the variable that the result is assigned to, or [`Reg::NONE`]. Its old value may be
//! overwritten in place.

use super::Lowering;
use crate::inst::*;
use sprout_ir::{BinaryOp, Expr, ExprId, Place, Width};

/// How deep two expressions are compared before they are taken to differ.
pub(super) const COMPARED_DEPTH: u32 = 5;

/// The two-address instruction of an operator, if it has one.
fn instruction_of(op: BinaryOp) -> Option<Op> {
    use BinaryOp::*;
    Some(match op {
        Add | AddInRange => Op::Alu(Alu::Add),
        Sub | SubInRange => Op::Alu(Alu::Sub),
        BitAnd => Op::Alu(Alu::And),
        BitOr => Op::Alu(Alu::Or),
        BitXor => Op::Alu(Alu::Xor),
        Mul | MulInRange => Op::Imul,
        Shl => Op::Shift(Shift::Shl),
        Shr => Op::Shift(Shift::Sar),
        ShrUnsigned => Op::Shift(Shift::Shr),
        _ => return None,
    })
}

impl Lowering<'_> {
    pub(super) fn binary(&mut self, op: BinaryOp, a: ExprId, b: ExprId, target: Reg) -> Operand {
        let size = self.size_of(a);
        if size.is_float() {
            return self.float_binary(op, a, b, target).into();
        }
        let Some(instruction) = instruction_of(op) else { return self.divide(op, a, b).into() };
        let special = match instruction {
            Op::Alu(Alu::And) if self.is_needless_mask(a, b) => return self.value(a),
            Op::Alu(Alu::Add) if self.suits_lea(a, b) => {
                let sum = self.sum(a, b);
                return self.address_as_value(size, sum);
            }
            Op::Alu(alu @ (Alu::Add | Alu::Sub)) => self.with_carry(alu, a, b, target),
            Op::Alu(Alu::Or | Alu::Xor) => self.rotation(a, b, target),
            _ => None,
        };
        if let Some(result) = special {
            return result.into();
        }
        // The machine masks a shift's count by itself.
        let b = match (instruction, self.function[b]) {
            (Op::Shift(_), Expr::Binary(BinaryOp::BitAnd, count, mask))
                if self.function[mask] == Expr::Const(size.bits() - 1) =>
            {
                count
            }
            _ => b,
        };
        let (mut left, mut right) = self.pair(a, b);
        if op.swapped().is_some() && self.rank(&right, target) > self.rank(&left, target) {
            (left, right) = (right, left);
        }
        self.operate(instruction, size, left, right, target).into()
    }

    /// Whether `a` is a shift that has already cleared what the mask `b` would.
    fn is_needless_mask(&self, a: ExprId, b: ExprId) -> bool {
        let Expr::Binary(BinaryOp::ShrUnsigned, _, count) = self.function[a] else { return false };
        match (self.function[count], self.function[b]) {
            (Expr::Const(count @ 0..), Expr::Const(mask)) => {
                mask.trailing_ones() as i32 >= self.size_of(a).bits() - count
            }
            _ => false,
        }
    }

    /// How good an operand is as the destination of a two-address instruction.
    fn rank(&self, value: &Operand, target: Reg) -> u8 {
        match *value {
            Operand::Reg(reg) if reg == target => 4,
            Operand::Reg(reg) if self.is_temporary(reg) => 3,
            Operand::Mem(_) => 2,
            Operand::Reg(_) => 1,
            _ => 0,
        }
    }

    pub(super) fn operate(
        &mut self,
        op: Op,
        size: Size,
        left: Operand,
        right: Operand,
        target: Reg,
    ) -> Reg {
        let in_place = self.is_writable(&left, target);
        match (op, left, right) {
            (Op::Imul, _, Operand::Imm(factor)) => {
                return self.multiply(size, left, factor, target);
            }
            (Op::Alu(Alu::Add), Operand::Reg(base), Operand::Imm(offset)) if !in_place => {
                return self.compute(Op::Lea, size, Address::based(base, offset));
            }
            (Op::Alu(Alu::And), _, Operand::Imm(0xff)) if left.is_memory() => {
                return self.extend(Width::U8, left);
            }
            (Op::Alu(Alu::And), _, Operand::Imm(0xffff)) => return self.extend(Width::U16, left),
            _ => {}
        }
        let result = self.writable(size, left, target);
        let right = match (op, right) {
            (Op::Shift(_), Operand::Imm(count)) => Operand::Imm(count & (size.bits() - 1)),
            (Op::Shift(_), _) => {
                self.emit(Op::Mov, Size::Word, ECX, right);
                ECX.into()
            }
            (Op::Imul, _) => self.without_immediate(size, right),
            _ => right,
        };
        self.emit(op, size, result, right);
        result
    }

    pub(super) fn multiply(&mut self, size: Size, value: Operand, factor: i32, target: Reg) -> Reg {
        if factor > 0 && factor.count_ones() == 1 {
            let count = factor.trailing_zeros() as i32;
            return self.operate(Op::Shift(Shift::Shl), size, value, count.into(), target);
        }
        if matches!(factor, 3 | 5 | 9) {
            let reg = self.load(size, value);
            let scale = (factor - 1).trailing_zeros() as u8;
            return self.compute(Op::Lea, size, Address::based(reg, 0).indexed(reg, scale));
        }
        let value = self.without_immediate(size, value);
        self.compute(Op::ImulBy(factor), size, value)
    }

    /// Whether an addressing mode does more of `a + b` than one addition.
    fn suits_lea(&self, a: ExprId, b: ExprId) -> bool {
        let is_term =
            |id| self.as_scaled(id).is_some() || matches!(self.function[id], Expr::Address(_));
        match (self.function[a], self.function[b]) {
            (Expr::Binary(BinaryOp::Add | BinaryOp::AddInRange, x, y), Expr::Const(_)) => {
                is_term(x) || is_term(y)
            }
            _ => is_term(a) || is_term(b),
        }
    }

    /// `a ± (x < y)` and `a ± (b + (x < y))`, unsigned, take the comparison from the carry flag.
    fn with_carry(&mut self, alu: Alu, a: ExprId, b: ExprId, target: Reg) -> Option<Reg> {
        use BinaryOp::*;
        let is_carry = |id| matches!(self.function[id], Expr::Binary(LtUnsigned | GtUnsigned, ..));
        if let Expr::Binary(Ne, tested, zero) = self.function[b]
            && self.function[zero] == Expr::Const(0)
        {
            // `x != 0` is `1 - (x < 1)`.
            let (size, (left, tested)) = (self.size_of(tested), self.pair(a, tested));
            let tested = self.without_immediate(size, tested);
            self.emit(Op::Alu(Alu::Cmp), size, tested, 1);
            let result = self.writable(Size::Word, left, target);
            self.emit(
                Op::Alu(if alu == Alu::Add { Alu::Sbb } else { Alu::Adc }),
                Size::Word,
                result,
                -1,
            );
            return Some(result);
        }
        let (addend, carry) = match self.function[b] {
            _ if is_carry(b) => (None, b),
            Expr::Binary(Add | AddInRange, addend, carry) if is_carry(carry) => {
                (Some(addend), carry)
            }
            _ => return None,
        };
        let left = self.value(a);
        let left = self.kept_across(Size::Word, left, b);
        let right = addend.map_or(Operand::Imm(0), |addend| self.value(addend));
        let right = self.kept_across(Size::Word, right, carry);
        self.compare_into_carry(carry);
        let result = self.writable(Size::Word, left, target);
        self.emit(
            Op::Alu(if alu == Alu::Add { Alu::Adc } else { Alu::Sbb }),
            Size::Word,
            result,
            right,
        );
        Some(result)
    }

    /// `x << n | x >> (32 - n)`, in either order and for either size.
    fn rotation(&mut self, a: ExprId, b: ExprId, target: Reg) -> Option<Reg> {
        use BinaryOp::{Shl, ShrUnsigned};
        let (x, left, y, right) = match (self.function[a], self.function[b]) {
            (Expr::Binary(Shl, x, left), Expr::Binary(ShrUnsigned, y, right))
            | (Expr::Binary(ShrUnsigned, y, right), Expr::Binary(Shl, x, left)) => {
                (x, left, y, right)
            }
            _ => return None,
        };
        let (left, right) = (self.function.as_constant(left)?, self.function.as_constant(right)?);
        let size = self.size_of(a);
        if !(1..size.bits()).contains(&left)
            || right != size.bits() - left
            || !self.function.is_same_value(x, y, COMPARED_DEPTH)
        {
            return None;
        }
        let value = self.value(x);
        Some(self.operate(Op::Shift(Shift::Rol), size, value, left.into(), target))
    }

    /// Emits `place op= operand` as one instruction, if the stored value has that form.
    pub(super) fn modify_in_memory(&mut self, width: Width, value: ExprId, place: Place) -> bool {
        let function = self.function;
        let Expr::Binary(op, old, operand) = function[value] else { return false };
        let Expr::Load(loaded, source) = function[old] else { return false };
        let instruction = match (instruction_of(op), function[operand]) {
            _ if width.class().is_float() => return false,
            (Some(alu @ Op::Alu(_)), _) => alu,
            (Some(shift @ Op::Shift(_)), Expr::Const(0..32)) if !width.is_narrow() => shift,
            _ => return false,
        };
        if loaded.bytes() != width.bytes()
            || !function.effects(old).commutes_with(function.effects(operand))
            || !self.function.is_same_place(source, place, COMPARED_DEPTH)
        {
            return false;
        }
        let operand = match self.value(self.low_part(operand, width)) {
            constant @ Operand::Imm(_) => constant,
            other => self.load(width.class().into(), other).into(),
        };
        let address = self.place(place);
        self.emit(instruction, width.into(), address, operand);
        true
    }
}
