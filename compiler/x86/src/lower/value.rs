//! Expressions become operands.
//!
//! An operand is lazy: a variable or a word of memory is read only by the instruction that
//! consumes it. So an operand that waits while a later expression is evaluated goes through
//! [`Lowering::kept_across`], which is what upholds the IR's order of evaluation.

use super::{Lowering, register_of};
use crate::inst::*;
use sprout_ir::{Effects, Expr, ExprId, Place, UnaryOp, Width};

/// How many nodes are searched for an assignment before one is assumed.
const ASSIGNMENT_SEARCH: u32 = 16;

impl Lowering<'_> {
    pub(super) fn value(&mut self, id: ExprId) -> Operand {
        let size = self.size_of(id);
        match self.function[id] {
            Expr::Const(value) => Operand::Imm(value),
            Expr::Written(_) => unreachable!("only a script is compiled with formulas"),
            Expr::Bits(bits) => self.pooled(size, bits.into()).into(),
            _ if size == Size::Extended => self.extended_in_memory(id, size).into(),
            Expr::Get(var) => register_of(var).into(),
            Expr::Set(var, value) => {
                self.assign(register_of(var), value);
                register_of(var).into()
            }
            Expr::Address(place) => {
                let address = self.place(place);
                self.address_as_value(size, address)
            }
            Expr::Load(width, place) if !width.is_narrow() => self.place(place).into(),
            Expr::Load(width, place) => {
                let address = self.place(place);
                self.extend(width, address.into()).into()
            }
            Expr::Store(width, value, place) => self.store(width, value, place),
            Expr::Unary(op, operand) => self.unary(op, operand, Reg::NONE),
            Expr::Binary(op, a, b) if !op.is_comparison() => self.binary(op, a, b, Reg::NONE),
            Expr::Binary(..) | Expr::And(..) | Expr::Or(..) => self.truth(id).into(),
            Expr::Select(condition, a, b) if self.suits_cmov(condition, a, b) => {
                self.conditional_move(condition, a, Some(b), Reg::NONE).into()
            }
            Expr::Select(..) => {
                let result = self.code.add_register(size);
                self.assign(result, id);
                result.into()
            }
            Expr::Seq(..) | Expr::Block(..) => {
                let last = self.after_prelude(id);
                self.value(last)
            }
            Expr::Call(callee, args) => {
                self.call(callee, args);
                self.compute(Op::Mov, size, size.result_register()).into()
            }
            Expr::Intrinsic(intrinsic, args) => self.intrinsic(intrinsic, args),
        }
    }

    /// Runs what a comma or a block does first, and gives the expression that has its value.
    #[inline]
    pub(super) fn after_prelude(&mut self, mut id: ExprId) -> ExprId {
        let function = self.function;
        loop {
            match function[id] {
                Expr::Seq(first, rest) => {
                    self.discard(first);
                    id = rest;
                }
                Expr::Block(block, rest) => {
                    self.block(&function[block]);
                    id = rest;
                }
                _ => return id,
            }
        }
    }

    /// Evaluates an expression for its side effects alone.
    pub(super) fn discard(&mut self, id: ExprId) {
        let function = self.function;
        let id = self.after_prelude(id);
        match function[id] {
            _ if function.is_pure(id) => {}
            Expr::Set(..) | Expr::Store(..) if self.size_of(id) == Size::Extended => {
                self.copy_extended(id)
            }
            Expr::Set(var, value) => self.assign(register_of(var), value),
            Expr::Store(width, value, place) => {
                let value = self.low_part(value, width);
                if !self.modify_in_memory(width, value, place) {
                    self.store(width, value, place);
                }
            }
            Expr::Call(callee, args) => {
                self.call(callee, args);
                if self.size_of(id) == Size::Extended {
                    self.push(Inst::bare(Op::X87(X87::Drop)));
                }
            }
            Expr::Intrinsic(intrinsic, args) if !self.size_of(id).is_float() => {
                _ = self.intrinsic(intrinsic, args)
            }
            Expr::Select(condition, a, b) => self.either(condition, a, b, Self::discard),
            expr @ (Expr::And(a, b) | Expr::Or(a, b)) => {
                let end = self.new_label();
                self.branch(a, matches!(expr, Expr::Or(..)), end);
                self.with_heat(-1, |this| this.discard(b));
                self.bind(end);
            }
            expr => function.for_each_operand(expr, |operand| self.discard(operand)),
        }
    }

    pub(super) fn assign(&mut self, target: Reg, id: ExprId) {
        let id = self.after_prelude(id);
        let value = match self.function[id] {
            Expr::Unary(op, operand) => self.unary(op, operand, target),
            Expr::Binary(op, a, b) if !op.is_comparison() => self.binary(op, a, b, target),
            Expr::Select(condition, a, b) if self.suits_cmov(condition, a, b) => {
                self.conditional_move(condition, a, Some(b), target).into()
            }
            Expr::Select(condition, a, b) => {
                return self.either(condition, a, b, |this, arm| this.assign(target, arm));
            }
            _ => self.value(id),
        };
        self.move_to(self.size_of(id), target, value);
    }

    /// Consumes `value`. If the last instruction made it, that one writes to `target` instead.
    pub(super) fn move_to(&mut self, size: Size, target: Reg, value: Operand) {
        if let Operand::Reg(source) = value {
            if source == target {
                return;
            }
            if self.is_temporary(source)
                && let Some(last) = self.code.insts.last_mut()
                && last.dst.is(source)
                && last.op.access() == Access::Write
                && !(target.is_general() && size.is_float())
            {
                last.dst = target.into();
                return;
            }
        }
        self.emit(Op::Mov, size, target, value);
    }

    fn store(&mut self, width: Width, value: ExprId, place: Place) -> Operand {
        let (size, mut value) = (self.size_of(value), self.value(value));
        if value.is_memory() || width.is_narrow() && matches!(value, Operand::Symbol(..)) {
            value = self.load(size, value).into();
        }
        if let sprout_ir::Base::Pointer(pointer) = place.base {
            value = self.kept_across(size, value, pointer);
        }
        let address = self.place(place);
        self.emit(Op::Mov, width.into(), address, value);
        value
    }

    /// Skips extensions that leave the bytes of `width` as they are.
    pub(super) fn low_part(&self, id: ExprId, width: Width) -> ExprId {
        match self.function[id] {
            Expr::Unary(UnaryOp::Extend(kept), inner) if kept.bytes() >= width.bytes() => {
                self.low_part(inner, width)
            }
            _ => id,
        }
    }

    fn unary(&mut self, op: UnaryOp, operand: ExprId, target: Reg) -> Operand {
        let size = self.size_of(operand);
        let op = match op {
            UnaryOp::Negate if size.is_float() => {
                return self.change_sign(Logic::Xor, operand, target).into();
            }
            UnaryOp::Negate => Unary::Neg,
            UnaryOp::Complement => Unary::Not,
            UnaryOp::Extend(width) => {
                let value = self.value(operand);
                return self.extend(width, value).into();
            }
            UnaryOp::Convert(class) => return self.convert(operand, class.into()),
            UnaryOp::ZeroExtend => return self.widen(operand, false),
        };
        let value = self.value(operand);
        let result = self.writable(size, value, target);
        self.push(Inst::changing(Op::Unary(op), size, result));
        result.into()
    }

    fn convert(&mut self, operand: ExprId, to: Size) -> Operand {
        match self.size_of(operand) {
            Size::Extended => self.extended_in_memory(operand, to).into(),
            from if to.is_float() => self.compute_afresh(Op::ToFloat(from), to, operand).into(),
            Size::Word => self.widen(operand, true),
            Size::Quad => self.value(operand),
            from => {
                let value = self.value(operand);
                self.compute(Op::ToInteger(from), to, value).into()
            }
        }
    }

    /// From 32 bits to 64.
    fn widen(&mut self, operand: ExprId, signed: bool) -> Operand {
        let value = self.value(operand);
        if let Expr::Load(width, _) | Expr::Unary(UnaryOp::Extend(width), _) =
            self.function[operand]
            && matches!(width, Width::U8 | Width::U16)
        {
            return value;
        }
        let value = self.without_immediate(Size::Word, value);
        self.compute(Op::Extend { signed }, Size::Word, value).into()
    }

    pub(super) fn extend(&mut self, width: Width, value: Operand) -> Reg {
        let source = self.without_immediate(Size::Word, value);
        let signed = matches!(width, Width::I8 | Width::I16);
        self.compute(Op::Extend { signed }, width.into(), source)
    }

    pub(super) fn in_register(&mut self, id: ExprId) -> Reg {
        let value = self.value(id);
        self.load(self.size_of(id), value)
    }

    #[inline]
    pub(super) fn load(&mut self, size: Size, value: Operand) -> Reg {
        match value {
            Operand::Reg(reg) => reg,
            _ => self.compute(Op::Mov, size, value),
        }
    }

    pub(super) fn without_immediate(&mut self, size: Size, value: Operand) -> Operand {
        if value.is_immediate() { self.load(size, value).into() } else { value }
    }

    /// Whether `value` may be overwritten by a result that is headed for `target`.
    #[inline]
    pub(super) fn is_writable(&self, value: &Operand, target: Reg) -> bool {
        matches!(*value, Operand::Reg(reg) if reg == target || self.is_temporary(reg))
    }

    /// A register that holds `value` and may be overwritten. Leaves the flags alone.
    #[inline]
    pub(super) fn writable(&mut self, size: Size, value: Operand, target: Reg) -> Reg {
        match value {
            Operand::Reg(reg) if self.is_writable(&value, target) => reg,
            _ => self.compute(Op::Mov, size, value),
        }
    }

    /// Evaluates two operands in order.
    #[inline]
    pub(super) fn pair(&mut self, a: ExprId, b: ExprId) -> (Operand, Operand) {
        let left = self.value(a);
        let left = self.kept_across(self.size_of(a), left, b);
        (left, self.value(b))
    }

    /// An operand that still has the present value of `value` after `later` is evaluated.
    #[inline]
    pub(super) fn kept_across(&mut self, size: Size, value: Operand, later: ExprId) -> Operand {
        let effects = self.function.effects(later);
        let is_disturbed = match value {
            _ if effects.is_pure() => false,
            Operand::Reg(reg) => self.may_assign(later, reg),
            Operand::Mem(address) if address.anchor != Anchor::Pool => {
                effects.any_of(Effects::WRITES_MEMORY) || self.may_move(later, &address)
            }
            _ => false,
        };
        if is_disturbed { self.compute(Op::Mov, size, value).into() } else { value }
    }

    /// Whether evaluating `id` may change where `address` points.
    pub(super) fn may_move(&self, id: ExprId, address: &Address) -> bool {
        self.may_assign(id, address.base) || self.may_assign(id, address.index)
    }

    pub(super) fn may_assign(&self, id: ExprId, reg: Reg) -> bool {
        let leaves_alone = |expr| match expr {
            Expr::Set(var, _) => register_of(var) != reg,
            Expr::Block(..) => false,
            _ => true,
        };
        self.function.effects(id).any_of(Effects::SETS_VAR)
            && !self.is_temporary(reg)
            && !self.all_nodes(id, &mut { ASSIGNMENT_SEARCH }, &leaves_alone)
    }
}
