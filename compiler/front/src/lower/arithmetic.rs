//! Arithmetic on converted operands: IR operations where the target has the class, else helper
//! calls.

use super::{Form, Object, Operand};
use crate::parser::Parser;
use crate::types::Type;
use sprout_ir::{BinaryOp, Expr, ExprId, UnaryOp};
use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
}

impl Operator {
    pub fn is_comparison(self) -> bool {
        self as u8 >= Operator::Equal as u8
    }

    pub fn needs_integers(self) -> bool {
        use Operator::*;
        matches!(self, Rem | And | Or | Xor | Shl | Shr)
    }

    /// The signed operation, the unsigned one, and the name of the helper.
    fn forms(self) -> (BinaryOp, BinaryOp, &'static str) {
        use BinaryOp as Op;
        match self {
            Operator::Add => (Op::AddInRange, Op::Add, "add"),
            Operator::Sub => (Op::SubInRange, Op::Sub, "sub"),
            Operator::Mul => (Op::MulInRange, Op::Mul, "mul"),
            Operator::Div => (Op::Div, Op::DivUnsigned, "div"),
            Operator::Rem => (Op::Rem, Op::RemUnsigned, "rem"),
            Operator::And => (Op::BitAnd, Op::BitAnd, "and"),
            Operator::Or => (Op::BitOr, Op::BitOr, "or"),
            Operator::Xor => (Op::BitXor, Op::BitXor, "xor"),
            Operator::Shl => (Op::Shl, Op::Shl, "shl"),
            Operator::Shr => (Op::Shr, Op::ShrUnsigned, "shr"),
            Operator::Equal => (Op::Eq, Op::Eq, "equal"),
            Operator::NotEqual => (Op::Ne, Op::Ne, "equal"),
            Operator::Less => (Op::Lt, Op::LtUnsigned, "less"),
            Operator::LessEqual => (Op::Le, Op::LeUnsigned, "less_equal"),
            Operator::Greater => (Op::Gt, Op::GtUnsigned, "less"),
            Operator::GreaterEqual => (Op::Ge, Op::GeUnsigned, "less_equal"),
        }
    }

    fn accepts(self, order: Option<Ordering>) -> bool {
        match self {
            Operator::Equal => order.is_some_and(Ordering::is_eq),
            Operator::Less => order.is_some_and(Ordering::is_lt),
            Operator::LessEqual => order.is_some_and(Ordering::is_le),
            Operator::Greater => order.is_some_and(Ordering::is_gt),
            Operator::GreaterEqual => order.is_some_and(Ordering::is_ge),
            _ => order != Some(Ordering::Equal),
        }
    }

    /// The caller keeps the low 64 bits. `None` where C leaves the result undefined.
    pub fn evaluate(self, a: i128, b: i128) -> Option<i128> {
        let count = (0..64).contains(&b).then_some(b as u32);
        Some(match self {
            Operator::Add => a + b,
            Operator::Sub => a - b,
            Operator::Mul => a.wrapping_mul(b),
            Operator::Div => a.checked_div(b)?,
            Operator::Rem => a.checked_rem(b)?,
            Operator::And => a & b,
            Operator::Or => a | b,
            Operator::Xor => a ^ b,
            Operator::Shl => a << count?,
            Operator::Shr => a >> count?,
            _ => self.accepts(Some(a.cmp(&b))).into(),
        })
    }
}

impl Parser<'_> {
    /// Both rvalues have the same promoted type, except that a shift count is an `int`.
    #[inline]
    pub fn calculate(&mut self, operator: Operator, a: Operand, b: Operand) -> Operand {
        let result = if operator.is_comparison() { Type::INT } else { a.ty.unqualified() };
        if matches!(a.form, Form::Constant(_))
            && let Some(folded) = self.fold_wide(operator, a, b, result)
        {
            return folded;
        }
        if self.types.is_in_memory(a.ty) {
            return self.calculate_wide(operator, a, b, result);
        }
        let op = match self.types.integer(a.ty) {
            None if (operator == Operator::Div || operator.is_comparison())
                && self.types.floating(a.ty).is_some() =>
            {
                operator.forms().0
            }
            Some(integer) if integer.is_signed() => self.signed_op(operator),
            _ => operator.forms().1,
        };
        let (left, right) = (self.word(a), self.word(b));
        Operand::word(result, self.written_binary(op, left, right), a.span)
    }

    /// The operation on signed words, and on the offset of a pointer.
    pub fn signed_op(&self, operator: Operator) -> BinaryOp {
        let (signed, unsigned, _) = operator.forms();
        let may_overflow = matches!(operator, Operator::Add | Operator::Sub | Operator::Mul);
        if may_overflow && self.options.wrapv { unsigned } else { signed }
    }

    fn fold_wide(
        &mut self,
        operator: Operator,
        a: Operand,
        b: Operand,
        result: Type,
    ) -> Option<Operand> {
        let whole = match (self.types.floating(a.ty), a.form, b.form) {
            (Some(floating), Form::Constant(x), Form::Constant(y)) => {
                if !operator.is_comparison() {
                    let form = Form::Constant(x.calculate(operator, y, floating));
                    return Some(Operand { form, ..a });
                }
                operator.accepts(x.compare(y, floating)).into()
            }
            _ => operator.evaluate(self.integer_value(a)?, self.integer_value(b)?)?,
        };
        Some(self.integer_operand(result, whole, a.span))
    }

    fn calculate_wide(
        &mut self,
        operator: Operator,
        a: Operand,
        b: Operand,
        result: Type,
    ) -> Operand {
        use Operator::*;
        // Integers have no unordered values, so `less` alone serves every ordering.
        let (operator, negate) = match (operator, self.types.floating(a.ty)) {
            (NotEqual, _) => (Equal, true),
            (LessEqual, None) => (Greater, true),
            (GreaterEqual, None) => (Less, true),
            _ => (operator, false),
        };
        let ty = match operator {
            Div | Rem | Shr | Less | Greater => self.helper_type(a.ty),
            _ => self.signless_type(a.ty),
        };
        let args = if matches!(operator, Greater | GreaterEqual) { [b, a] } else { [a, b] };
        let value = self.call_helper(&[ty, operator.forms().2], &args, result);
        if !negate {
            return Operand { span: a.span, ..value };
        }
        let holds = self.word(value);
        Operand::word(result, self.code.not(holds), a.span)
    }

    /// `-` or `~` of a promoted rvalue.
    pub fn calculate_unary(&mut self, op: UnaryOp, value: Operand) -> Operand {
        let negates = op == UnaryOp::Negate;
        match (value.form, self.types.floating(value.ty)) {
            (Form::Constant(constant), Some(floating)) => {
                Operand { form: Form::Constant(constant.negate(floating)), ..value }
            }
            (Form::Constant(constant), None) => {
                let whole = constant.integer(!self.is_unsigned(value.ty));
                self.integer_operand(value.ty, if negates { -whole } else { !whole }, value.span)
            }
            (Form::Word(word), _) => {
                Operand::word(value.ty, self.written_unary(op, word), value.span)
            }
            _ => {
                let name = [self.signless_type(value.ty), if negates { "neg" } else { "not" }];
                self.call_helper(&name, &[value], value.ty)
            }
        }
    }

    /// `pointer ± index * stride`, with any constant part outermost, where a place absorbs it.
    pub fn offset_pointer(
        &mut self,
        op: BinaryOp,
        pointer: ExprId,
        index: ExprId,
        stride: ExprId,
    ) -> ExprId {
        let (index, fixed) = match (self.code[index], self.code.as_constant(stride)) {
            (Expr::Binary(sum, variable, step), Some(stride))
                if sum == self.signed_op(Operator::Add) && !self.options.plain =>
            {
                let fixed = self.code.as_constant(step).and_then(|step| step.checked_mul(stride));
                fixed
                    .filter(|fixed| fixed.unsigned_abs() < 4096)
                    .map_or((index, 0), |fixed| (variable, fixed))
            }
            _ => (index, 0),
        };
        let bytes = match self.code.as_constant(stride) {
            Some(1) => index,
            _ if self.is_bare_one(index) => stride,
            _ => self.written_binary(self.signed_op(Operator::Mul), index, stride),
        };
        let moved = self.written_binary(op, pointer, bytes);
        self.code.binary_const(op, moved, fixed)
    }

    /// C's `?:` on rvalues of one type.
    pub fn choose(&mut self, condition: ExprId, a: Operand, b: Operand) -> Operand {
        if let Some(known) = self.code.as_constant(condition) {
            return if known != 0 { a } else { b };
        }
        let (ty, span) = (a.ty.unqualified(), a.span);
        if !self.types.is_in_memory(ty) {
            let (a, b) = (self.word(a), self.word(b));
            return Operand::word(ty, self.code.select(condition, a, b), span);
        }
        let result = self.temporary(self.size_of(ty));
        let [a, b] = [a, b].map(|arm| {
            let stored = self.store(Operand::memory(ty, Object::lvalue(result), span), arm);
            let stored = self.word(stored);
            self.code.side_effects(stored).unwrap_or(stored)
        });
        let setup = self.code.select(condition, a, b);
        Operand::memory(ty, Object::value(Some(setup), result), span)
    }
}
