//! An expression as a sum of terms with constant factors, so that a division can be folded into them.

use crate::tree::{Expr, Kind, Op};

#[derive(Default)]
pub struct Terms<'a> {
    /// An object whose address is one of the terms.
    pub object: Option<usize>,
    pub constant: i64,
    /// Each with its factor.
    pub others: Vec<(&'a Expr, i64)>,
}

impl<'a> Terms<'a> {
    pub fn of(sum: &'a Expr) -> Terms<'a> {
        let mut terms = Terms::default();
        terms.add(sum, 1);
        terms
    }

    fn add(&mut self, expr: &'a Expr, factor: i64) {
        // Spreading a factor must not carry a term beyond what is exact.
        let scaled = |by: i64| factor.checked_mul(by).filter(|factor| factor.abs() <= 1 << 16);
        let is_small = |a: &Expr| a.range.magnitude() < 1 << 35;
        match &expr.kind {
            Kind::Const(value) => return self.constant += i64::from(*value) * factor,
            &Kind::Address { object, offset } if factor == 1 && self.object.is_none() => {
                self.object = Some(object);
                return self.constant += i64::from(offset);
            }
            Kind::Binary(op @ (Op::Add | Op::Sub), a, b)
                if is_small(a) && is_small(b) && (factor == 1 || b.as_constant().is_some()) =>
            {
                self.add(a, factor);
                return self.add(b, if *op == Op::Add { factor } else { -factor });
            }
            Kind::Binary(op @ (Op::Mul | Op::Shl), a, b) if is_small(a) => {
                let by = b.as_constant().map(i64::from);
                let by = by.map(|by| if *op == Op::Mul { by } else { 1 << by });
                if let Some(factor) = by.and_then(scaled) {
                    return self.add(a, factor);
                }
            }
            _ => {}
        }
        self.others.push((expr, factor));
    }
}
