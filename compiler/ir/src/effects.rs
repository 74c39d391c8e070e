//! What evaluating an expression may do, known for every node without a walk.

use crate::{Base, Callee, Expr, ExprId, Function, Intrinsic, Place};
use std::ops::BitOr;

/// A set that covers a node together with its operands. It may overstate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects(u8);

impl Effects {
    pub const NONE: Effects = Effects(0);
    pub const READS_VAR: Effects = Effects(1);
    pub const SETS_VAR: Effects = Effects(2);
    pub const READS_MEMORY: Effects = Effects(4);
    pub const WRITES_MEMORY: Effects = Effects(8);
    /// A call or an intrinsic that acts; comes with both memory effects.
    pub const CALLS: Effects = Effects(16);
    /// Divides by something that is not a safe constant.
    pub const MAY_TRAP: Effects = Effects(32);
    /// Holds an [`Expr::Block`]; comes with every other effect.
    pub const STATEMENTS: Effects = Effects(64);

    const CALL: Effects = Effects(4 | 8 | 16);
    const ALL: Effects = Effects(127);

    #[inline]
    pub fn any_of(self, other: Effects) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the expression can be dropped when its value is not needed.
    #[inline]
    pub fn is_pure(self) -> bool {
        !self.any_of(Self::SETS_VAR | Self::WRITES_MEMORY)
    }

    /// Whether two expressions can be evaluated in either order.
    #[inline]
    pub fn commutes_with(self, other: Effects) -> bool {
        !self.disturbs(other) && !other.disturbs(self)
    }

    #[inline]
    fn disturbs(self, other: Effects) -> bool {
        self.any_of(Self::SETS_VAR) && other.any_of(Self::READS_VAR | Self::SETS_VAR)
            || self.any_of(Self::WRITES_MEMORY)
                && other.any_of(Self::READS_MEMORY | Self::WRITES_MEMORY)
    }
}

impl BitOr for Effects {
    type Output = Effects;

    #[inline]
    fn bitor(self, other: Effects) -> Effects {
        Effects(self.0 | other.0)
    }
}

impl Function {
    #[inline]
    pub fn effects(&self, id: ExprId) -> Effects {
        self.effects[id.index()]
    }

    #[inline]
    pub fn is_pure(&self, id: ExprId) -> bool {
        self.effects(id).is_pure()
    }

    /// The effects of finding the place, not of accessing it.
    #[inline]
    pub fn place_effects(&self, place: Place) -> Effects {
        match place.base {
            Base::Pointer(pointer) => self.effects(pointer),
            Base::Slot(_) | Base::Symbol(_) => Effects::NONE,
        }
    }

    /// Recomputes every node's effects, after decoding or after nodes were replaced.
    pub fn refresh_effects(&mut self) {
        self.effects.clear();
        self.effects.reserve(self.exprs.len());
        for index in 0..self.exprs.len() {
            let effects = self.effects_of(self.exprs[index]);
            self.effects.push(effects);
        }
    }

    // Inlined, the match folds away where the kind of node is known.
    #[inline(always)]
    pub(crate) fn effects_of(&self, expr: Expr) -> Effects {
        let with = |own, operands: &[ExprId]| {
            operands.iter().fold(own, |all: Effects, &id| all | self.effects(id))
        };
        match expr {
            Expr::Const(_) | Expr::Written(_) | Expr::Bits(_) | Expr::Address(_) => Effects::NONE,
            Expr::Get(_) => Effects::READS_VAR,
            Expr::Set(_, value) => Effects::SETS_VAR | self.effects(value),
            Expr::Load(_, place) => Effects::READS_MEMORY | self.place_effects(place),
            Expr::Store(_, value, place) => {
                Effects::WRITES_MEMORY | self.effects(value) | self.place_effects(place)
            }
            Expr::Unary(_, operand) => self.effects(operand),
            Expr::Binary(op, a, b) if op.is_division() && !self.is_safe_divisor(b) => {
                with(Effects::MAY_TRAP, &[a, b])
            }
            Expr::Binary(_, a, b) | Expr::And(a, b) | Expr::Or(a, b) | Expr::Seq(a, b) => {
                self.effects(a) | self.effects(b)
            }
            Expr::Select(condition, a, b) => with(Effects::NONE, &[condition, a, b]),
            Expr::Call(Callee::Direct(_), args) => with(Effects::CALL, &self[args]),
            Expr::Call(Callee::Indirect(pointer), args) => {
                with(Effects::CALL | self.effects(pointer), &self[args])
            }
            Expr::Intrinsic(intrinsic, args) => {
                let own = match intrinsic {
                    Intrinsic::VarArgs
                    | Intrinsic::MulHigh
                    | Intrinsic::LeadingZeros
                    | Intrinsic::TrailingZeros
                    | Intrinsic::SquareRoot
                    | Intrinsic::Absolute => Effects::NONE,
                    Intrinsic::FindBytes | Intrinsic::EqualBytes => Effects::READS_MEMORY,
                    Intrinsic::DivideWide => Effects::MAY_TRAP,
                    _ => Effects::CALL,
                };
                with(own, &self[args])
            }
            Expr::Block(..) => Effects::ALL,
        }
    }

    fn is_safe_divisor(&self, id: ExprId) -> bool {
        matches!(self[id], Expr::Const(divisor) if divisor != 0 && divisor != -1)
    }
}
