//! Recognises expressions that are written alike.

use crate::{Base, Expr, ExprId, Function, Place};

impl Function {
    /// Whether two places are surely one. Gives up, with false, below `depth` levels.
    pub fn is_same_place(&self, a: Place, b: Place, depth: u32) -> bool {
        a.offset == b.offset
            && match (a.base, b.base) {
                (Base::Pointer(a), Base::Pointer(b)) => self.is_same_value(a, b, depth),
                (a, b) => a == b,
            }
    }

    /// Whether two expressions are alike and do nothing but compute.
    pub fn is_same_value(&self, a: ExprId, b: ExprId, depth: u32) -> bool {
        let Some(depth) = depth.checked_sub(1) else { return false };
        match (self[a], self[b]) {
            (leaf @ (Expr::Const(_) | Expr::Bits(_) | Expr::Get(_) | Expr::Address(_)), other) => {
                leaf == other && self.class(a) == self.class(b)
            }
            (Expr::Load(a_width, a), Expr::Load(b_width, b)) => {
                a_width == b_width && self.is_same_place(a, b, depth)
            }
            (Expr::Unary(a_op, a), Expr::Unary(b_op, b)) => {
                a_op == b_op && self.is_same_value(a, b, depth)
            }
            (Expr::Binary(a_op, a, c), Expr::Binary(b_op, b, d)) => {
                a_op == b_op && self.is_same_value(a, b, depth) && self.is_same_value(c, d, depth)
            }
            _ => false,
        }
    }
}
