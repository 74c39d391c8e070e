//! Division and remainder. A constant divisor becomes shifts or a multiplication by its
//! reciprocal (Granlund and Montgomery, "Division by Invariant Integers using Multiplication").

use super::Lowering;
use crate::inst::*;
use sprout_ir::{BinaryOp, ExprId};

/// For every `n` below `2^bits`, `n / divisor` is `n * multiplier >> (32 + shift)`.
struct Reciprocal {
    /// Below `2^(bits + 1)`.
    multiplier: u64,
    shift: i32,
}

impl Reciprocal {
    /// `divisor` is not a power of two.
    fn new(divisor: u32, bits: i32) -> Reciprocal {
        let divisor = u128::from(divisor);
        let mut shift = 0;
        loop {
            let scale = 1u128 << (32 + shift);
            let multiplier = scale.div_ceil(divisor);
            // The excess of the rounded-up multiplier must not add up to a whole step.
            if (multiplier * divisor - scale) << bits <= scale {
                return Reciprocal { multiplier: multiplier as u64, shift };
            }
            shift += 1;
        }
    }
}

impl Lowering<'_> {
    pub(super) fn divide(&mut self, op: BinaryOp, a: ExprId, b: ExprId) -> Reg {
        let signed = matches!(op, BinaryOp::Div | BinaryOp::Rem);
        let wants_remainder = matches!(op, BinaryOp::Rem | BinaryOp::RemUnsigned);
        let (dividend, divisor) = self.pair(a, b);
        if let Operand::Imm(divisor @ 2..) = divisor {
            let dividend = self.load(dividend);
            let quotient = match signed {
                true => self.signed_quotient(dividend, divisor as u32),
                false => self.unsigned_quotient(dividend, divisor as u32),
            };
            if !wants_remainder {
                return quotient;
            }
            let product = self.multiply(quotient.into(), divisor, Reg::NONE);
            return self.operate(Op::Alu(Alu::Sub), dividend.into(), product.into(), Reg::NONE);
        }
        let divisor = self.without_immediate(divisor);
        self.emit(Op::Mov, EAX, dividend);
        self.push(if signed { Inst::bare(Op::Cdq) } else { Inst::new(Op::Mov, EDX, 0) });
        self.push(Inst::reading(Op::Wide(if signed { Wide::Idiv } else { Wide::Div }), divisor));
        self.compute(Op::Mov, if wants_remainder { EDX } else { EAX })
    }

    /// The upper word of a product, in a new temporary.
    pub(super) fn multiply_high(&mut self, op: Wide, a: Operand, b: Operand) -> Reg {
        let (a, b) = if b.is_immediate() { (b, a) } else { (a, b) };
        let b = self.without_immediate(b);
        self.emit(Op::Mov, EAX, a);
        self.push(Inst::reading(Op::Wide(op), b));
        self.compute(Op::Mov, EDX)
    }

    fn shift(&mut self, shift: Shift, reg: Reg, count: i32) -> Reg {
        if count > 0 {
            self.emit(Op::Shift(shift), reg, count);
        }
        reg
    }

    /// Leaves `dividend` as it is, like `signed_quotient`.
    fn unsigned_quotient(&mut self, dividend: Reg, divisor: u32) -> Reg {
        if divisor.is_power_of_two() {
            let copy = self.compute(Op::Mov, dividend);
            return self.shift(Shift::Shr, copy, divisor.ilog2() as i32);
        }
        let Reciprocal { multiplier, shift } = Reciprocal::new(divisor, 32);
        let high = self.multiply_high(Wide::Mul, dividend.into(), (multiplier as i32).into());
        if multiplier >> 32 == 0 {
            return self.shift(Shift::Shr, high, shift);
        }
        // The multiplier's 33rd bit adds the dividend, by a route that cannot overflow.
        let sum = self.compute(Op::Mov, dividend);
        self.emit(Op::Alu(Alu::Sub), sum, high);
        self.shift(Shift::Shr, sum, 1);
        self.emit(Op::Alu(Alu::Add), sum, high);
        self.shift(Shift::Shr, sum, shift - 1)
    }

    /// Shifts round down, so a negative dividend needs a correction toward zero.
    fn signed_quotient(&mut self, dividend: Reg, divisor: u32) -> Reg {
        if divisor.is_power_of_two() {
            let bits = divisor.ilog2() as i32;
            let bias = self.compute(Op::Mov, dividend);
            self.shift(Shift::Sar, bias, if bits > 1 { 31 } else { 0 });
            self.shift(Shift::Shr, bias, 32 - bits);
            self.emit(Op::Alu(Alu::Add), bias, dividend);
            return self.shift(Shift::Sar, bias, bits);
        }
        let Reciprocal { multiplier, shift } = Reciprocal::new(divisor, 31);
        let high = self.multiply_high(Wide::Imul, dividend.into(), (multiplier as i32).into());
        if (multiplier as i32) < 0 {
            self.emit(Op::Alu(Alu::Add), high, dividend);
        }
        self.shift(Shift::Sar, high, shift);
        let sign = self.compute(Op::Mov, dividend);
        self.shift(Shift::Sar, sign, 31);
        self.emit(Op::Alu(Alu::Sub), high, sign);
        high
    }
}
