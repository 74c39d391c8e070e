//! How the value of each node changes from one turn of a loop to the next.

use super::Loops;
use sprout_ir::BinaryOp::*;
use sprout_ir::{Base, BinaryOp, Class, Effects, Expr, ExprId, Place, UnaryOp, VarId};

/// Costs are in additions.
const PRODUCT_COST: u8 = 2;
const QUOTIENT_COST: u8 = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Constant,
    /// The same in every turn, and safe to compute even if the loop never would.
    Invariant,
    /// Changes by the same amount in every turn, as the counter does.
    Linear,
    /// Linear, and holds a product of the counter and a variable.
    LinearProduct,
    #[default]
    Varying,
}

#[derive(Clone, Copy, Default)]
pub struct Variance {
    pub kind: Kind,
    /// Taken as a [`Sum`], it has a term that is invariant and no constant.
    pub has_invariant_term: bool,
    /// What a turn saves if those terms are added up before the loop.
    pub saving: u8,
}

/// An integer operation through which terms can be regrouped, as it is exact modulo the width.
pub enum Sum {
    Add(ExprId, ExprId),
    Subtract(ExprId, ExprId),
    /// A product with, or a left shift by, a constant.
    Scale(BinaryOp, ExprId, i32),
}

impl Variance {
    fn of(kind: Kind, saving: u8) -> Variance {
        let has_invariant_term = kind == Kind::Invariant;
        Variance { kind, has_invariant_term, saving: if has_invariant_term { saving } else { 0 } }
    }
}

impl Loops<'_> {
    pub(super) fn as_sum(&self, id: ExprId) -> Option<Sum> {
        let Expr::Binary(op, a, b) = self.function[id] else { return None };
        Some(match (op.wrapping(), self.function.as_constant(b)) {
            _ if self.function.class(id).is_float() => return None,
            (Add, _) => Sum::Add(a, b),
            (Sub, _) => Sum::Subtract(a, b),
            (op @ Mul, Some(constant)) | (op @ Shl, Some(constant @ 0..32)) => {
                Sum::Scale(op, a, constant)
            }
            _ => return None,
        })
    }

    /// `known` holds the variances of the node's operands.
    pub(super) fn classify(
        &self,
        id: ExprId,
        counter: Option<VarId>,
        known: &[Variance],
    ) -> Variance {
        let class = self.function.class(id);
        match self.function[id] {
            Expr::Const(_) | Expr::Bits(_) => Variance::of(Kind::Constant, 0),
            // It would stay in the frame.
            _ if class == Class::F80 => Variance::default(),
            Expr::Get(var) if Some(var) == counter => Variance::of(Kind::Linear, 0),
            Expr::Get(var) if self.survey.sets_of(var) == 0 => Variance::of(Kind::Invariant, 0),
            Expr::Address(_) => Variance::of(Kind::Invariant, 0),
            Expr::Load(_, Place { base: Base::Symbol(symbol), .. })
                if self.survey.preserves(symbol) =>
            {
                Variance::of(Kind::Invariant, 0)
            }
            Expr::Unary(op, operand) if known[operand.index()].kind <= Kind::Invariant => {
                let is_conversion = matches!(op, UnaryOp::Convert(to) if to.is_float());
                let cost = if is_conversion { PRODUCT_COST } else { 1 };
                Variance::of(Kind::Invariant, known[operand.index()].saving.saturating_add(cost))
            }
            // A script can keep a whole array in one of the host's, if its indexing stays plain.
            Expr::Binary(_, a, b)
                if self.target.keeps_names
                    && [a, b].iter().any(|&it| matches!(self.function[it], Expr::Address(_))) =>
            {
                Variance::default()
            }
            Expr::Binary(op, a, b) => match self.as_sum(id) {
                Some(sum) => self.classify_sum(sum, known),
                None => self.classify_binary(id, op.wrapping(), known[a.index()], known[b.index()]),
            },
            _ => Variance::default(),
        }
    }

    fn classify_sum(&self, sum: Sum, known: &[Variance]) -> Variance {
        match sum {
            Sum::Add(a, b) | Sum::Subtract(a, b) => {
                let (a, b) = (known[a.index()], known[b.index()]);
                let joining = u8::from(a.has_invariant_term && b.has_invariant_term);
                Variance {
                    kind: a.kind.max(b.kind),
                    has_invariant_term: a.has_invariant_term || b.has_invariant_term,
                    saving: a.saving.saturating_add(b.saving).saturating_add(joining),
                }
            }
            Sum::Scale(op, a, constant) => {
                let a = known[a.index()];
                let cost = match if op == Shl { 1 << constant } else { constant } {
                    _ if a.kind != Kind::Invariant => 0,
                    // An addressing mode applies these.
                    2 | 4 | 8 if self.target.has_processor => 0,
                    factor if factor.count_ones() == 1 => 1,
                    _ => PRODUCT_COST,
                };
                Variance { saving: a.saving.saturating_add(cost), ..a }
            }
        }
    }

    fn classify_binary(&self, id: ExprId, op: BinaryOp, a: Variance, b: Variance) -> Variance {
        let is_float = self.function.class(id).is_float();
        let may_trap = self.function.effects(id).any_of(Effects::MAY_TRAP) && !is_float;
        // Some shells stop at a count that is out of range.
        let may_fail = op.is_shift() && !self.target.has_processor && !self.has_valid_count(id);
        let kind = match (a.kind.min(b.kind), a.kind.max(b.kind)) {
            _ if may_trap || may_fail || op.is_comparison() => Kind::Varying,
            (_, Kind::Constant | Kind::Invariant) => Kind::Invariant,
            (Kind::Invariant, Kind::Linear | Kind::LinearProduct) if op == Mul => {
                Kind::LinearProduct
            }
            _ => Kind::Varying,
        };
        let cost = match op {
            _ if op.is_division() => QUOTIENT_COST,
            _ if op == Mul || is_float => PRODUCT_COST,
            _ => 1,
        };
        Variance::of(kind, a.saving.saturating_add(b.saving).saturating_add(cost))
    }

    fn has_valid_count(&self, shift: ExprId) -> bool {
        let Expr::Binary(_, _, count) = self.function[shift] else { return false };
        matches!(self.function[count], Expr::Const(0..32))
    }
}
