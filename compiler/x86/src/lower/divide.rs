//! Division and remainder. A constant divisor becomes shifts or a multiplication by its
//! reciprocal (Granlund and Montgomery, "Division by Invariant Integers using Multiplication").

use super::Lowering;
use crate::inst::*;
use sprout_ir::{BinaryOp, ExprId};

/// For every `n` below `2^bits`, `n / divisor` is `n * multiplier >> (size + shift)`, where
/// `size` is the bits in the operation.
struct Reciprocal {
    /// Below `2^(bits + 1)`.
    multiplier: u128,
    shift: i32,
}

impl Reciprocal {
    /// `divisor` is below `2^63`, and not a power of two.
    fn new(size: Size, divisor: u64, bits: i32) -> Reciprocal {
        let divisor = u128::from(divisor);
        let mut shift = 0;
        loop {
            let scale = 1u128 << (size.bits() + shift);
            let multiplier = scale.div_ceil(divisor);
            // The excess of the rounded-up multiplier must not add up to a whole step.
            if (multiplier * divisor - scale) << bits <= scale {
                return Reciprocal { multiplier, shift };
            }
            shift += 1;
        }
    }
}

impl Lowering<'_> {
    pub(super) fn divide(&mut self, op: BinaryOp, a: ExprId, b: ExprId) -> Reg {
        let signed = matches!(op, BinaryOp::Div | BinaryOp::Rem);
        let wants_remainder = matches!(op, BinaryOp::Rem | BinaryOp::RemUnsigned);
        let (size, known) = (self.size_of(a), self.function.as_integer(b));
        let (dividend, divisor) = self.pair(a, b);
        if let Some(known @ 2..) = known {
            let dividend = self.load(size, dividend);
            let quotient = match signed {
                true => self.signed_quotient(size, dividend, known as u64),
                false => self.unsigned_quotient(size, dividend, known as u64),
            };
            if !wants_remainder {
                return quotient;
            }
            let product = self.operate(Op::Imul, size, quotient.into(), divisor, Reg::NONE);
            return self.operate(
                Op::Alu(Alu::Sub),
                size,
                dividend.into(),
                product.into(),
                Reg::NONE,
            );
        }
        let divisor = self.without_immediate(size, divisor);
        self.emit(Op::Mov, size, EAX, dividend);
        match signed {
            true => self.emit(Op::Cdq, size, Operand::None, Operand::None),
            false => self.emit(Op::Mov, size, EDX, 0),
        }
        self.push(Inst::reading(
            Op::Wide(if signed { Wide::Idiv } else { Wide::Div }),
            size,
            divisor,
        ));
        self.compute(Op::Mov, size, if wants_remainder { EDX } else { EAX })
    }

    /// The upper half of a product, in a new temporary.
    pub(super) fn multiply_high(&mut self, op: Wide, size: Size, a: Operand, b: Operand) -> Reg {
        let (a, b) = if b.is_immediate() { (b, a) } else { (a, b) };
        let b = self.without_immediate(size, b);
        self.emit(Op::Mov, size, EAX, a);
        self.push(Inst::reading(Op::Wide(op), size, b));
        self.compute(Op::Mov, size, EDX)
    }

    /// The upper half of the product with the multiplier's low bits.
    fn scale(&mut self, op: Wide, size: Size, value: Reg, multiplier: u128) -> Reg {
        let multiplier = match size {
            Size::Word => Operand::Imm(multiplier as i32),
            _ => self.pooled(size, (multiplier as u64).into()).into(),
        };
        self.multiply_high(op, size, value.into(), multiplier)
    }

    fn shift(&mut self, shift: Shift, size: Size, reg: Reg, count: i32) -> Reg {
        if count > 0 {
            self.emit(Op::Shift(shift), size, reg, count);
        }
        reg
    }

    /// Leaves `dividend` as it is, like `signed_quotient`.
    fn unsigned_quotient(&mut self, size: Size, dividend: Reg, divisor: u64) -> Reg {
        if divisor.is_power_of_two() {
            let copy = self.compute(Op::Mov, size, dividend);
            return self.shift(Shift::Shr, size, copy, divisor.ilog2() as i32);
        }
        let Reciprocal { multiplier, shift } = Reciprocal::new(size, divisor, size.bits());
        let high = self.scale(Wide::Mul, size, dividend, multiplier);
        if multiplier >> size.bits() == 0 {
            return self.shift(Shift::Shr, size, high, shift);
        }
        // The multiplier's extra bit adds the dividend, by a route that cannot overflow.
        let sum = self.compute(Op::Mov, size, dividend);
        self.emit(Op::Alu(Alu::Sub), size, sum, high);
        self.shift(Shift::Shr, size, sum, 1);
        self.emit(Op::Alu(Alu::Add), size, sum, high);
        self.shift(Shift::Shr, size, sum, shift - 1)
    }

    /// Shifts round down, so a negative dividend needs a correction toward zero.
    fn signed_quotient(&mut self, size: Size, dividend: Reg, divisor: u64) -> Reg {
        let sign_bit = size.bits() - 1;
        if divisor.is_power_of_two() {
            let bits = divisor.ilog2() as i32;
            let bias = self.compute(Op::Mov, size, dividend);
            self.shift(Shift::Sar, size, bias, if bits > 1 { sign_bit } else { 0 });
            self.shift(Shift::Shr, size, bias, size.bits() - bits);
            self.emit(Op::Alu(Alu::Add), size, bias, dividend);
            return self.shift(Shift::Sar, size, bias, bits);
        }
        let Reciprocal { multiplier, shift } = Reciprocal::new(size, divisor, sign_bit);
        let high = self.scale(Wide::Imul, size, dividend, multiplier);
        if multiplier >> sign_bit != 0 {
            self.emit(Op::Alu(Alu::Add), size, high, dividend);
        }
        self.shift(Shift::Sar, size, high, shift);
        let sign = self.compute(Op::Mov, size, dividend);
        self.shift(Shift::Sar, size, sign, sign_bit);
        self.emit(Op::Alu(Alu::Sub), size, high, sign);
        high
    }
}
