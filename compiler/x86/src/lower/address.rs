//! Sums of pointers, scaled indices and constants become addressing modes.

use super::Lowering;
use crate::inst::*;
use sprout_ir::{Base, BinaryOp, Expr, ExprId, Place};

/// Whether an addressing mode may hold an offset. On 64 bits it must stay small, so that it does not
/// wrap once it is scaled or joins the address of a symbol or slot.
fn is_in_reach(size: Size, offset: i64) -> bool {
    size == Size::Word || offset.abs() < 1 << 24
}

/// How many of an address's two register fields are taken; the frame needs one.
fn register_count(address: &Address) -> u8 {
    u8::from(address.base.is_some() || address.anchor.is_in_frame())
        + u8::from(address.index.is_some())
}

/// The sum of two addresses, if one addressing mode can hold it.
fn merged(size: Size, a: Address, b: Address) -> Option<Address> {
    let is_scaled = |address: &Address| address.scale > 0;
    if register_count(&a) + register_count(&b) > 2
        || a.anchor != Anchor::None && b.anchor != Anchor::None
        || is_scaled(&a) && is_scaled(&b)
        || !is_in_reach(size, i64::from(a.offset) + i64::from(b.offset))
    {
        return None;
    }
    let anchor = if a.anchor == Anchor::None { b.anchor } else { a.anchor };
    let mut sum = Address::at(anchor, a.offset.wrapping_add(b.offset));
    for (reg, scale) in [(a.base, 0), (b.base, 0), (a.index, a.scale), (b.index, b.scale)] {
        if !reg.is_some() {
            continue;
        } else if scale == 0 && !sum.base.is_some() && !anchor.is_in_frame() {
            sum.base = reg;
        } else {
            sum = sum.indexed(reg, scale);
        }
    }
    Some(sum)
}

impl Lowering<'_> {
    #[inline]
    pub(super) fn place(&mut self, place: Place) -> Address {
        let start = match place.base {
            Base::Slot(slot) => {
                self.code.used_slots.push(slot);
                Address::at(Anchor::Slot(slot), 0)
            }
            Base::Symbol(symbol) => Address::at(Anchor::Symbol(symbol), 0),
            Base::Pointer(pointer) => self.address(pointer),
        };
        self.displaced(self.machine.word, start, place.offset)
    }

    #[inline]
    fn displaced(&mut self, size: Size, address: Address, offset: i32) -> Address {
        if is_in_reach(size, i64::from(address.offset) + i64::from(offset)) {
            return address.plus(offset);
        }
        let start = self.collapse(size, address);
        self.collapse(size, start.plus(offset))
    }

    /// Evaluates an expression as far as an addressing mode cannot.
    pub(super) fn address(&mut self, id: ExprId) -> Address {
        use BinaryOp::*;
        let id = self.after_prelude(id);
        let size = self.size_of(id);
        match self.function[id] {
            Expr::Const(value) => return self.displaced(size, Address::at(Anchor::None, 0), value),
            Expr::Address(place) => return self.place(place),
            Expr::Binary(Add | AddInRange, a, b) => return self.sum(a, b),
            Expr::Binary(Sub | SubInRange, a, b) => {
                if let Some(value) = self.function.as_constant(b).and_then(i32::checked_neg) {
                    let start = self.address(a);
                    return self.displaced(size, start, value);
                }
            }
            _ => {}
        }
        let Some((index, factor, scale)) = self.as_scaled(id) else {
            return Address::based(self.in_register(id), 0);
        };
        let mut inner = match factor {
            1 => self.address(index),
            _ => {
                let index = self.value(index);
                Address::based(self.multiply(size, index, factor, Reg::NONE), 0)
            }
        };
        if inner.anchor != Anchor::None
            || inner.index.is_some()
            || !inner.base.is_some()
            || !is_in_reach(size, i64::from(inner.offset) << scale)
        {
            inner = self.collapse(size, inner);
        }
        Address::at(Anchor::None, inner.offset << scale).indexed(inner.base, scale)
    }

    /// An address that stays the same while `later` is evaluated.
    pub(super) fn address_before(&mut self, id: ExprId, later: ExprId) -> Address {
        let address = self.address(id);
        match self.may_move(later, &address) {
            true => Address::based(self.compute(Op::Lea, self.size_of(id), address), 0),
            false => address,
        }
    }

    pub(super) fn sum(&mut self, a: ExprId, b: ExprId) -> Address {
        let (size, mut left) = (self.size_of(a), self.address_before(a, b));
        let mut right = self.address(b);
        loop {
            if let Some(sum) = merged(size, left, right) {
                return sum;
            }
            let is_plain =
                |address: &Address| address.anchor == Anchor::None && !address.index.is_some();
            if is_plain(&left)
                || register_count(&right) > register_count(&left) && !is_plain(&right)
            {
                right = self.collapse(size, right);
            } else {
                left = self.collapse(size, left);
            }
        }
    }

    /// Computes an address into a single base register.
    fn collapse(&mut self, size: Size, address: Address) -> Address {
        let value = self.address_as_value(size, address);
        Address::based(self.load(size, value), 0)
    }

    /// Splits a product into an index, a factor that `lea` can apply and an addressing mode's scale.
    pub(super) fn as_scaled(&self, id: ExprId) -> Option<(ExprId, i32, u8)> {
        let Expr::Binary(op, index, factor) = self.function[id] else { return None };
        match (op, self.function[factor]) {
            (BinaryOp::Shl, Expr::Const(count @ 1..=3)) => Some((index, 1, count as u8)),
            (BinaryOp::Mul | BinaryOp::MulInRange, Expr::Const(factor)) => {
                let scale = factor.trailing_zeros();
                let fits = (1..=3).contains(&scale) && matches!(factor >> scale, 1 | 3 | 5 | 9);
                fits.then(|| (index, factor >> scale, scale as u8))
            }
            _ => None,
        }
    }

    pub(super) fn address_as_value(&mut self, size: Size, address: Address) -> Operand {
        match (address.anchor, address.base, address.index, address.offset) {
            (Anchor::None, Reg::NONE, Reg::NONE, offset) => Operand::Imm(offset),
            (Anchor::Symbol(symbol), Reg::NONE, Reg::NONE, offset) => {
                Operand::Symbol(symbol, offset)
            }
            (Anchor::None, base, Reg::NONE, 0) => base.into(),
            _ => self.compute(Op::Lea, size, address).into(),
        }
    }
}
