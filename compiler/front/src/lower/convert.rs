//! Conversions between scalar types (C11 6.3).

use super::{Constant, Form, Object, Operand};
use crate::parser::Parser;
use crate::types::{Class, Floating, Integer, Type};
use sprout_ir::{BinaryOp, ExprId, UnaryOp, Width};

impl Parser<'_> {
    /// How a type appears in the names of the runtime's helpers. Those that are named after C's
    /// floating types take them as the processor's own values.
    pub(super) fn helper_type(&self, ty: Type) -> &'static str {
        let in_hardware = usize::from(!self.types.is_in_memory(ty));
        match (self.types.floating(ty), self.size_of(ty), self.is_unsigned(ty)) {
            (Some(Floating::Float), ..) => ["f32", "float"][in_hardware],
            (Some(Floating::Double), ..) => ["f64", "double"][in_hardware],
            (Some(Floating::LongDouble), ..) => ["f80", "long_double"][in_hardware],
            (None, 8, false) => "i64",
            (None, 8, true) => "u64",
            (None, 4, true) => "u32",
            (None, ..) => "i32",
        }
    }

    pub(super) fn is_unsigned(&self, ty: Type) -> bool {
        self.types.integer(ty).is_some_and(|integer| !integer.is_signed())
    }

    /// An integer that is zero exactly when the scalar rvalue is.
    #[inline]
    pub fn truth(&mut self, value: Operand) -> ExprId {
        match (value.form, self.types.class(value.ty)) {
            (Form::Constant(constant), _) => {
                let floating = self.types.floating(value.ty);
                let is_zero =
                    floating.map_or(constant.bits() == 0, |floating| constant.is_zero(floating));
                self.code.constant((!is_zero).into())
            }
            (_, Class::Wide) => {
                let name = [self.signless_type(value.ty), "nonzero"];
                let test = self.call_helper(&name, &[value], Type::INT);
                self.word(test)
            }
            (_, Class::Word(width)) if width.class().is_float() => {
                let (value, zero) = (self.word(value), self.code.constant_of(width.class(), 0));
                self.code.binary(BinaryOp::Ne, value, zero)
            }
            _ => self.word(value),
        }
    }

    /// For the helpers that are the same for signed and unsigned values.
    pub(super) fn signless_type(&self, ty: Type) -> &'static str {
        if self.types.integer(ty).is_some() { "i64" } else { self.helper_type(ty) }
    }

    /// Converts a scalar rvalue to a scalar type, or any rvalue to its own type or to `void`.
    #[inline]
    pub fn convert(&mut self, value: Operand, to: Type) -> Operand {
        let to = to.unqualified();
        if value.ty == to { value } else { self.change_type(value, to) }
    }

    fn change_type(&mut self, value: Operand, to: Type) -> Operand {
        let span = value.span;
        if self.types.integer(to) == Some(Integer::Bool) {
            let truth = self.truth(value);
            return Operand::word(to, self.code.boolean(truth), span);
        }
        let floatings = (self.types.floating(value.ty), self.types.floating(to));
        match (self.types.class(value.ty), self.types.class(to)) {
            (_, Class::Void) => Operand::word(to, self.word(value), span),
            (Class::Word(from), Class::Word(width)) if floatings == (None, None) => {
                Operand::word(to, self.resize(value, from, width), span)
            }
            (from, class) if from == class && floatings.0 == floatings.1 => {
                Operand { ty: to, ..value }
            }
            _ => self.fold_conversion(value, to).unwrap_or_else(|| self.convert_wide(value, to)),
        }
    }

    /// Between integers and pointers that the IR has classes for.
    fn resize(&mut self, value: Operand, from: Width, to: Width) -> ExprId {
        let word = self.word(value);
        if from == to {
            word
        } else if to == Width::I64 && self.is_unsigned(value.ty) {
            self.code.unary(UnaryOp::ZeroExtend, word)
        } else {
            let word = self.code.convert(to.class(), word);
            let fits = from.bytes() < to.bytes() && (from, to) != (Width::I8, Width::U16);
            if fits { word } else { self.code.extend(to, word) }
        }
    }

    fn fold_conversion(&mut self, value: Operand, to: Type) -> Option<Operand> {
        let span = value.span;
        let constant = match (self.types.floating(value.ty), value.form, self.types.floating(to)) {
            (Some(from), Form::Constant(constant), Some(floating)) => {
                constant.convert(from, floating)
            }
            (Some(from), Form::Constant(constant), None) => {
                let bits = self.size_of(to) as usize * 8;
                let whole = constant.truncate(from, bits, !self.is_unsigned(to));
                let whole = whole.unwrap_or_else(|saturated| {
                    self.body.irregularities.note_overflow(span);
                    saturated
                });
                return Some(self.integer_operand(to, whole, span));
            }
            (Some(_), ..) => return None,
            (None, _, Some(floating)) => {
                Constant::from_integer(self.integer_value(value)?, floating)
            }
            (None, _, None) => {
                // gcc widens a pointer as a signed word.
                let is_pointer = self.types.pointee(value.ty).is_some();
                let ty = if is_pointer { Type::INT } else { value.ty };
                let whole = self.integer_value(Operand { ty, ..value })?;
                return Some(self.integer_operand(to, whole, span));
            }
        };
        Some(Operand { ty: to, form: Form::Constant(constant), span })
    }

    /// A conversion that involves a floating type, or an integer that is held in memory.
    fn convert_wide(&mut self, value: Operand, to: Type) -> Operand {
        let (from_name, to_name) = (self.helper_type(value.ty), self.helper_type(to));
        let is_floating = self.types.floating(value.ty).or(self.types.floating(to)).is_some();
        let long_long = Integer::LongLong.ty();
        let intermediate = match (self.types.class(value.ty), value.form, self.types.class(to)) {
            (_, Form::Memory(Object { setup, place, .. }), Class::Word(width)) if !is_floating => {
                let low = self.load(Width::Word, place);
                let low = self.code.extend(width, low);
                return Operand::word(to, self.code.after(setup, low), value.span);
            }
            _ if !is_floating => {
                return self.call_helper(&["i64", "from", from_name], &[value], to);
            }
            (_, _, Class::Word(width)) if width.is_narrow() => Type::INT,
            // A processor converts only signed integers.
            (Class::Word(_), _, Class::Word(width)) => match (from_name, to_name) {
                (_, "u32") => long_long,
                ("u32", _) if !self.types.is_in_memory(long_long) => long_long,
                ("u32" | "u64", _) | (_, "u64") => {
                    return self.call_helper(&[to_name, "from", from_name], &[value], to);
                }
                _ => {
                    let word = self.word(value);
                    return Operand::word(to, self.code.convert(width.class(), word), value.span);
                }
            },
            _ => return self.call_helper(&[to_name, "from", from_name], &[value], to),
        };
        let converted = self.convert(value, intermediate);
        self.convert(converted, to)
    }

    /// Lvalue conversion followed by the integer promotions.
    pub fn promote(&mut self, operand: Operand) -> Operand {
        let value = self.rvalue(operand);
        self.convert(value, self.types.promoted(value.ty))
    }
}
