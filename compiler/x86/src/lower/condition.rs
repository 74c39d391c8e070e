//! Conditions become flags, and then jumps, `setcc` or `cmov`.

use super::Lowering;
use super::arithmetic::COMPARED_DEPTH;
use crate::inst::*;
use sprout_ir::{BinaryOp, Effects, Expr, ExprId, NEAR, Place, Width};

struct RangeTest {
    value: ExprId,
    low: i32,
    high: i32,
    /// True within the range, or else outside it.
    inside: bool,
}

fn cond_of(op: BinaryOp) -> Option<Cond> {
    use BinaryOp::*;
    Some(match op {
        Eq => Cond::Equal,
        Ne => Cond::NotEqual,
        Lt => Cond::Less,
        Le => Cond::LessOrEqual,
        Gt => Cond::Greater,
        Ge => Cond::GreaterOrEqual,
        LtUnsigned => Cond::Below,
        LeUnsigned => Cond::BelowOrEqual,
        GtUnsigned => Cond::Above,
        GeUnsigned => Cond::AboveOrEqual,
        _ => return None,
    })
}

impl Lowering<'_> {
    /// Jumps to `target` if the truth of `id` is `when`.
    pub(super) fn branch(&mut self, id: ExprId, when: bool, target: Label) {
        let id = self.after_prelude(id);
        match self.function[id] {
            Expr::Const(value) => {
                if (value != 0) == when {
                    self.jump(target);
                }
            }
            _ if let Some(comparison) = self.as_float_comparison(id) => {
                self.branch_on_floats(comparison, when, target)
            }
            Expr::Binary(op @ (BinaryOp::Eq | BinaryOp::Ne), a, zero)
                if self.function.as_constant(zero) == Some(0) =>
            {
                self.branch(a, when == (op == BinaryOp::Ne), target)
            }
            expr @ (Expr::And(a, b) | Expr::Or(a, b)) if self.as_range_test(id).is_none() => {
                let deciding = matches!(expr, Expr::Or(..));
                if deciding == when {
                    self.branch(a, when, target);
                    self.branch(b, when, target);
                } else {
                    let decided = self.new_label();
                    self.branch(a, deciding, decided);
                    self.branch(b, when, target);
                    self.bind(decided);
                }
            }
            Expr::Select(condition, a, b) => {
                self.either(condition, a, b, |this, arm| this.branch(arm, when, target))
            }
            _ => {
                let cond = self.flags(id);
                self.threaded_jump_if(if when { cond } else { cond.negated() }, target);
            }
        }
    }

    /// Lowers each arm of a `?:` with `arm`.
    pub(super) fn either(
        &mut self,
        condition: ExprId,
        a: ExprId,
        b: ExprId,
        arm: impl Fn(&mut Self, ExprId),
    ) {
        let (otherwise, end) = (self.new_label(), self.new_label());
        self.branch(condition, false, otherwise);
        self.with_heat(-1, |this| {
            arm(this, a);
            this.jump(end);
            this.bind(otherwise);
            arm(this, b);
        });
        self.bind(end);
    }

    /// 1 if `id` is true, else 0.
    pub(super) fn truth(&mut self, id: ExprId) -> Reg {
        if self.needs_jumps(id) {
            let (result, end) = (self.compute(Op::Mov, Size::Word, 0), self.new_label());
            self.branch(id, false, end);
            self.emit(Op::Mov, Size::Word, result, 1);
            self.bind(end);
            return result;
        }
        let (cond, byte) = (self.flags(id), self.code.add_register(Size::Byte));
        self.push(Inst::changing(Op::Set(cond), Size::Byte, byte));
        self.extend(Width::U8, byte.into())
    }

    fn needs_jumps(&self, id: ExprId) -> bool {
        match self.function[id] {
            Expr::And(..) | Expr::Or(..) => self.as_range_test(id).is_none(),
            Expr::Binary(BinaryOp::Eq | BinaryOp::Ne, a, _) => self.size_of(a).is_float(),
            _ => false,
        }
    }

    /// Recognises `x >= low && x <= high` and its negation, which need one comparison.
    fn as_range_test(&self, id: ExprId) -> Option<RangeTest> {
        let (a, b, inside) = match self.function[id] {
            Expr::And(a, b) => (a, b, true),
            Expr::Or(a, b) => (a, b, false),
            _ => return None,
        };
        let bound = |id| {
            let Expr::Binary(op, value, bound) = self.function[id] else { return None };
            let cond = if inside { cond_of(op)? } else { cond_of(op)?.negated() };
            Some((value, cond, self.function.as_constant(bound)?))
        };
        let ((value, first, low), (again, second, high)) = (bound(a)?, bound(b)?);
        let low = match first {
            Cond::GreaterOrEqual => low,
            Cond::Greater => low.checked_add(1)?,
            _ => return None,
        };
        let high = match second {
            Cond::LessOrEqual => high,
            Cond::Less => high.checked_sub(1)?,
            _ => return None,
        };
        let is_near = self.size_of(value) == Size::Word || -NEAR < low && high < NEAR;
        (low <= high && is_near && self.function.is_same_value(value, again, COMPARED_DEPTH))
            .then_some(RangeTest { value, low, high, inside })
    }

    /// Sets the flags, and gives the condition under which `id` is true.
    fn flags(&mut self, id: ExprId) -> Cond {
        let function = self.function;
        if let Some(RangeTest { value, low, high, inside }) = self.as_range_test(id) {
            let (size, value) = (self.size_of(value), self.in_register(value));
            self.compare_with_range(size, value, low, high);
            return if inside { Cond::BelowOrEqual } else { Cond::Above };
        }
        if let Expr::Binary(op, a, b) = function[id]
            && !self.needs_jumps(id)
        {
            let size = self.size_of(a);
            match (cond_of(op), function[b]) {
                _ if size.is_float() => return self.compare_floats(op, a, b),
                (Some(Cond::NotEqual), Expr::Const(0)) => return self.flags(a),
                (Some(Cond::Equal), Expr::Const(0)) => return self.flags(a).negated(),
                (Some(cond), Expr::Const(value)) => return self.compare_with(cond, a, value),
                (Some(cond), Expr::Load(width @ (Width::I8 | Width::U8), place)) if matches!(function[a], Expr::Load(other, _) if other == width) =>
                {
                    let left = self.in_register(a);
                    return self.compare_in_memory(cond.swapped(), width, place, left.into());
                }
                (Some(cond), _) => {
                    let (left, right) = self.pair(a, b);
                    if left.is_immediate() {
                        self.compare(Op::Alu(Alu::Cmp), size, right, left);
                        return cond.swapped();
                    }
                    self.compare(Op::Alu(Alu::Cmp), size, left, right);
                    return cond;
                }
                (None, _) if op == BinaryOp::BitAnd => {
                    self.test_bits(a, b);
                    return Cond::NotEqual;
                }
                (None, _) => {}
            }
        }
        self.compare_with(Cond::NotEqual, id, 0)
    }

    /// Leaves the value of an unsigned `<` or `>` in the carry flag.
    pub(super) fn compare_into_carry(&mut self, id: ExprId) {
        let Expr::Binary(op, a, b) = self.function[id] else { unreachable!("not a comparison") };
        let (size, (a, b)) = (self.size_of(a), self.pair(a, b));
        let (low, high) = if op == BinaryOp::LtUnsigned { (a, b) } else { (b, a) };
        self.compare(Op::Alu(Alu::Cmp), size, low, high);
    }

    #[inline]
    fn compare(&mut self, op: Op, size: Size, mut left: Operand, right: Operand) {
        if left.is_immediate() || left.is_memory() && right.is_memory() {
            left = self.load(size, left).into();
        }
        self.emit(op, size, left, right);
    }

    /// A narrow value is compared where it lies, if the constant fits its type.
    fn compare_with(&mut self, cond: Cond, id: ExprId, constant: i32) -> Cond {
        if let Expr::Load(width, place) = self.function[id]
            && width.extend(constant) == constant
        {
            return self.compare_in_memory(cond, width, place, constant.into());
        }
        let value = self.value(id);
        self.compare(Op::Alu(Alu::Cmp), self.size_of(id), value, constant.into());
        cond
    }

    /// `other` must lie in the range of `width`.
    fn compare_in_memory(
        &mut self,
        cond: Cond,
        width: Width,
        place: Place,
        other: Operand,
    ) -> Cond {
        let address = self.place(place);
        self.emit(Op::Alu(Alu::Cmp), width.into(), address, other);
        if matches!(width, Width::U8 | Width::U16) { cond.unsigned() } else { cond }
    }

    fn test_bits(&mut self, a: ExprId, b: ExprId) {
        if let (Expr::Load(width, place), Expr::Const(mask)) = (self.function[a], self.function[b])
            && mask.leading_zeros() >= 32u32.saturating_sub(8 * width.bytes())
        {
            let address = self.place(place);
            return self.emit(Op::Test, width.into(), address, mask);
        }
        let size = self.size_of(a);
        match self.pair(a, b) {
            (left, right) if left.is_immediate() => self.compare(Op::Test, size, right, left),
            (left, right) => self.compare(Op::Test, size, left, right),
        }
    }

    /// Whether both arms of a `?:` are cheap and safe enough to be evaluated without a jump.
    pub(super) fn suits_cmov(&self, condition: ExprId, a: ExprId, b: ExprId) -> bool {
        let is_cheap = |id| {
            let is_arithmetic = |expr| match expr {
                Expr::Binary(op, ..) => !op.is_division() && !op.is_comparison(),
                _ => matches!(
                    expr,
                    Expr::Const(_) | Expr::Get(_) | Expr::Address(_) | Expr::Unary(..)
                ),
            };
            self.all_nodes(id, &mut 5, &is_arithmetic)
        };
        !self.size_of(a).is_float()
            && !self.needs_jumps(condition)
            && !self.function.effects(condition).any_of(Effects::SETS_VAR | Effects::CALLS)
            && is_cheap(a)
            && is_cheap(b)
    }

    /// Without `b`, a false condition gives the present value of `target`.
    pub(super) fn conditional_move(
        &mut self,
        condition: ExprId,
        a: ExprId,
        b: Option<ExprId>,
        target: Reg,
    ) -> Reg {
        let (mut chosen, mut otherwise) =
            (self.value(a), b.map_or(target.into(), |b| self.value(b)));
        let mut cond = self.flags(condition);
        if chosen.is(target) || chosen.is_immediate() && !otherwise.is(target) {
            (chosen, otherwise, cond) = (otherwise, chosen, cond.negated());
        }
        let size = self.size_of(a);
        let chosen = self.without_immediate(size, chosen);
        let result = self.writable(size, otherwise, target);
        self.emit(Op::Cmov(cond), size, result, chosen);
        result
    }
}
