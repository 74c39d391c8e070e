//! The typing rules of the binary and conditional operators.

use crate::lower::{Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::{Class, Integer, Type};
use sprout_ir::BinaryOp;
use sprout_pp::{Diagnostic, Punct, Span};

/// Each operator's token, and the token of its compound assignment.
const OPERATORS: [(Operator, Punct, Option<Punct>); 16] = [
    (Operator::Add, Punct::Plus, Some(Punct::PlusEqual)),
    (Operator::Sub, Punct::Minus, Some(Punct::MinusEqual)),
    (Operator::Mul, Punct::Star, Some(Punct::StarEqual)),
    (Operator::Div, Punct::Slash, Some(Punct::SlashEqual)),
    (Operator::Rem, Punct::Percent, Some(Punct::PercentEqual)),
    (Operator::And, Punct::Amp, Some(Punct::AmpEqual)),
    (Operator::Or, Punct::Pipe, Some(Punct::PipeEqual)),
    (Operator::Xor, Punct::Caret, Some(Punct::CaretEqual)),
    (Operator::Shl, Punct::ShiftLeft, Some(Punct::ShiftLeftEqual)),
    (Operator::Shr, Punct::ShiftRight, Some(Punct::ShiftRightEqual)),
    (Operator::Equal, Punct::EqualEqual, None),
    (Operator::NotEqual, Punct::BangEqual, None),
    (Operator::Less, Punct::Less, None),
    (Operator::LessEqual, Punct::LessEqual, None),
    (Operator::Greater, Punct::Greater, None),
    (Operator::GreaterEqual, Punct::GreaterEqual, None),
];

#[inline]
pub fn of_compound_assignment(punct: Punct) -> Option<Operator> {
    OPERATORS.iter().find(|entry| entry.2 == Some(punct)).map(|entry| entry.0)
}

impl Parser<'_> {
    pub(super) fn binary(
        &mut self,
        punct: Punct,
        left: Operand,
        right: Operand,
        span: Span,
    ) -> Result<Operand> {
        if let Some(&(operator, ..)) = OPERATORS.iter().find(|entry| entry.1 == punct) {
            return self.operate(operator, left, right, span);
        }
        let (a, b) = (self.test(left)?, self.test(right)?);
        let value = if punct == Punct::AmpAmp { self.code.and(a, b) } else { self.code.or(a, b) };
        Ok(Operand::word(Type::INT, value, left.span))
    }

    pub(super) fn operate(
        &mut self,
        operator: Operator,
        left: Operand,
        right: Operand,
        span: Span,
    ) -> Result<Operand> {
        let (a, b) = (self.rvalue(left), self.rvalue(right));
        let is_integer = |operand: Operand| self.types.integer(operand.ty).is_some();
        let result = match self.types.common(a.ty, b.ty) {
            Some(_) if operator.needs_integers() && !(is_integer(a) && is_integer(b)) => None,
            Some(_) if matches!(operator, Operator::Shl | Operator::Shr) => {
                let (a, count) = (self.promote(a), self.convert(b, Type::INT));
                self.note_if_overflows(operator, a, count, span);
                Some(self.calculate(operator, a, count))
            }
            Some(common) => {
                let (a, b) = (self.convert(a, common), self.convert(b, common));
                self.note_if_overflows(operator, a, b, span);
                Some(self.calculate(operator, a, b))
            }
            None => self.operate_on_pointers(operator, a, b, span)?,
        };
        result.ok_or_else(|| {
            let punct = OPERATORS[operator as usize].1.spelling();
            let (a, b) = (self.describe(a.ty), self.describe(b.ty));
            self.error(span, format!("`{punct}` cannot be applied to `{a}` and `{b}`"))
        })
    }

    fn operate_on_pointers(
        &mut self,
        operator: Operator,
        a: Operand,
        b: Operand,
        span: Span,
    ) -> Result<Option<Operand>> {
        let is_integer = |operand: Operand| self.types.integer(operand.ty).is_some();
        Ok(Some(match (operator, self.types.pointee(a.ty), self.types.pointee(b.ty)) {
            (Operator::Add | Operator::Sub, Some(target), None) if is_integer(b) => {
                self.move_pointer(operator, a, target, b, span)?
            }
            (Operator::Add, None, Some(target)) if is_integer(a) => {
                Operand { span: a.span, ..self.move_pointer(operator, b, target, a, span)? }
            }
            (Operator::Sub, Some(x), Some(y)) if self.types.compatible_unqualified(x, y) => {
                if self.types.is_flexible(y) {
                    self.complete_size(y, span)?;
                }
                self.pointer_distance(a, b, x, span)?
            }
            _ if operator.is_comparison() => {
                let Some(ty) = self.common_pointer(a, b, span) else { return Ok(None) };
                let are_ordered = match self.types.pointee(a.ty).zip(self.types.pointee(b.ty)) {
                    Some((x, y)) => {
                        self.types.compatible_unqualified(x, y) && !self.types.is_function(x)
                    }
                    None => false,
                };
                if !are_ordered && !matches!(operator, Operator::Equal | Operator::NotEqual) {
                    self.extension(span, "ordering anything but pointers to objects of one type");
                }
                let (a, b) = (self.convert(a, ty), self.convert(b, ty));
                self.calculate(operator, a, b)
            }
            _ => return Ok(None),
        }))
    }

    fn move_pointer(
        &mut self,
        operator: Operator,
        pointer: Operand,
        target: Type,
        index: Operand,
        span: Span,
    ) -> Result<Operand> {
        let op = self.signed_op(operator);
        let index = self.convert(index, self.types.difference_type());
        let (address, index) = (self.word(pointer), self.word(index));
        let stride = self.size_expression(target, span)?;
        Ok(Operand::word(pointer.ty, self.offset_pointer(op, address, index, stride), pointer.span))
    }

    fn pointer_distance(
        &mut self,
        a: Operand,
        b: Operand,
        target: Type,
        span: Span,
    ) -> Result<Operand> {
        let (end, start) = (self.word(a), self.word(b));
        let bytes = self.code.binary(self.signed_op(Operator::Sub), end, start);
        let stride = self.size_expression(target, span)?;
        let count = match self.code.as_constant(stride) {
            // The division is exact, so rounding does not matter.
            Some(stride) if stride.count_ones() == 1 && !self.options.plain => {
                self.code.binary_const(BinaryOp::Shr, bytes, stride.trailing_zeros() as i32)
            }
            _ => self.written_binary(BinaryOp::Div, bytes, stride),
        };
        Ok(Operand::word(self.types.difference_type(), count, a.span))
    }

    /// C11 6.3.2.3p3.
    pub(super) fn is_null_constant(&self, value: Operand) -> bool {
        let may_be = self.types.pointee(value.ty).is_none_or(|target| target == Type::VOID);
        may_be && self.integer_value(value) == Some(0)
    }

    /// Warns if a pointer to one may not stand for a pointer to the other, and returns whether it may.
    pub(super) fn check_targets(
        &mut self,
        (a, b): (Type, Type),
        span: Span,
        describe: impl FnOnce(&Self) -> String,
    ) -> bool {
        let types = &self.types;
        if types.is_void(a) || types.is_void(b) || types.compatible_unqualified(a, b) {
            if types.is_function(a) != types.is_function(b) {
                self.extension(span, "mixing `void *` with a pointer to a function");
            } else if a.qualifiers() != b.qualifiers() && types.is_array(a) && types.is_array(b) {
                self.extension(span, "mixing pointers to arrays that differ in qualifiers");
            }
            return true;
        }
        let signless = |ty| types.integer(ty).map(|integer| integer.to_unsigned());
        let Some(integer) = signless(a).filter(|&integer| Some(integer) == signless(b)) else {
            let message = format!("incompatible pointer types: {}", describe(self));
            self.violation(span, "incompatible-pointer-types", message);
            return false;
        };
        let message = format!("pointers to types that differ in sign: {}", describe(self));
        match integer {
            // Old code mixes the three kinds of `char` freely.
            Integer::UnsignedChar => {
                self.pedantic_warning(span, Diagnostic::violation(span, "pointer-sign", message))
            }
            _ => self.violation(span, "pointer-sign", message),
        }
        true
    }

    /// The type in which two rvalues, at least one a pointer, are compared or chosen between.
    fn common_pointer(&mut self, a: Operand, b: Operand, span: Span) -> Option<Type> {
        let (pointer, other) = match (self.types.pointee(a.ty), self.types.pointee(b.ty)) {
            (Some(_), _) if self.is_null_constant(b) => return Some(a.ty),
            (_, Some(_)) if self.is_null_constant(a) => return Some(b.ty),
            (Some(x), Some(y)) => {
                self.check_targets((x, y), span, |this| {
                    format!("`{}` and `{}`", this.describe(a.ty), this.describe(b.ty))
                });
                let target = if self.types.compatible_unqualified(x, y) {
                    self.types.composite(x, y)
                } else {
                    Type::VOID
                };
                let target = self.types.qualified(target, x.qualifiers().with(y.qualifiers()));
                return Some(if target == x { a.ty } else { self.types.pointer_to(target) });
            }
            (Some(_), None) => (a, b),
            (None, Some(_)) => (b, a),
            (None, None) => return None,
        };
        self.types.integer(other.ty)?;
        self.violation(
            span,
            "int-conversion",
            format!("an integer is mixed with the pointer type `{}`", self.describe(pointer.ty)),
        );
        Some(pointer.ty)
    }

    /// C11 6.5.15p3. As in GNU C, one `void` arm is enough.
    pub(super) fn type_of_arms(&mut self, a: Operand, b: Operand, span: Span) -> Result<Type> {
        let ty = match (self.types.class(a.ty), self.types.class(b.ty)) {
            (Class::Void, Class::Void) => Some(Type::VOID),
            (Class::Void, _) | (_, Class::Void) => {
                self.extension(span, "`?:` with only one `void` arm");
                Some(Type::VOID)
            }
            (Class::Record, _) => self.types.compatible_unqualified(a.ty, b.ty).then_some(a.ty),
            _ => self.types.common(a.ty, b.ty).or_else(|| self.common_pointer(a, b, span)),
        };
        ty.ok_or_else(|| {
            let (a, b) = (self.describe(a.ty), self.describe(b.ty));
            self.error(
                span,
                format!("the arms of `?:` have the incompatible types `{a}` and `{b}`"),
            )
        })
    }
}
