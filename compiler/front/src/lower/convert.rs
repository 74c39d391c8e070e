//! Conversions between scalar types (C11 6.3).

use super::{Constant, Form, Object, Operand};
use crate::parser::Parser;
use crate::types::{Class, Floating, Integer, Type, Wide};
use sprout_ir::{ExprId, Width};

impl Parser<'_> {
    /// How a type appears in the names of the runtime's helpers.
    pub(super) fn helper_type(&self, ty: Type) -> &'static str {
        match self.types.class(ty) {
            Class::Wide(Wide::Floating(Floating::Float)) => "f32",
            Class::Wide(Wide::Floating(Floating::Double)) => "f64",
            Class::Wide(Wide::Floating(Floating::LongDouble)) => "f80",
            Class::Wide(Wide::Integer { signed: true }) => "i64",
            Class::Wide(Wide::Integer { signed: false }) => "u64",
            Class::Word(Width::Word) if self.is_unsigned(ty) => "u32",
            _ => "i32",
        }
    }

    pub(super) fn is_unsigned(&self, ty: Type) -> bool {
        self.types.integer(ty).is_some_and(|integer| !integer.is_signed())
    }

    /// A word that is zero exactly when the scalar rvalue is.
    #[inline]
    pub fn truth(&mut self, value: Operand) -> ExprId {
        let Class::Wide(wide) = self.types.class(value.ty) else { return self.word(value) };
        let is_true = match (value.form, wide) {
            (Form::Constant(constant), Wide::Floating(floating)) => !constant.is_zero(floating),
            (Form::Constant(constant), Wide::Integer { .. }) => constant.bits() != 0,
            _ => {
                let test = self.call_helper(
                    &[self.signless_type(value.ty), "nonzero"],
                    &[value],
                    Type::INT,
                );
                return self.word(test);
            }
        };
        self.code.constant(is_true.into())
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
        let retyped = Operand { ty: to.unqualified(), ..value };
        match (self.types.class(value.ty), self.types.class(to)) {
            (_, Class::Void) => Operand::word(to, self.word(value), span),
            (Class::Word(from), Class::Word(width)) => {
                let word = self.word(value);
                let fits = from == width
                    || from.bytes() < width.bytes() && (from, width) != (Width::I8, Width::U16);
                Operand::word(to, if fits { word } else { self.code.extend(width, word) }, span)
            }
            (Class::Wide(Wide::Integer { .. }), Class::Wide(Wide::Integer { .. })) => retyped,
            (from, class) if from == class => retyped,
            _ => match self.fold_conversion(value, to) {
                Some(folded) => folded,
                None => self.convert_wide(value, to),
            },
        }
    }

    fn fold_conversion(&mut self, value: Operand, to: Type) -> Option<Operand> {
        let span = value.span;
        let constant = match (self.types.class(value.ty), value.form, self.types.class(to)) {
            (Class::Wide(Wide::Floating(from)), Form::Constant(constant), class) => match class {
                Class::Wide(Wide::Floating(floating)) => constant.convert(from, floating),
                _ => {
                    let bits = self.size_of(to) as usize * 8;
                    let whole = constant.truncate(from, bits, !self.is_unsigned(to));
                    return Some(self.integer_operand(to, whole, span));
                }
            },
            (_, _, Class::Wide(Wide::Floating(floating))) => {
                Constant::from_integer(self.integer_value(value)?, floating)
            }
            _ => {
                // gcc widens a pointer as a signed word.
                let is_pointer = self.types.pointee(value.ty).is_some();
                let whole = self.integer_value(if is_pointer {
                    Operand { ty: Type::INT, ..value }
                } else {
                    value
                })?;
                return Some(self.integer_operand(to, whole, span));
            }
        };
        Some(Operand { ty: to, form: Form::Constant(constant), span })
    }

    fn convert_wide(&mut self, value: Operand, to: Type) -> Operand {
        let from = self.helper_type(value.ty);
        match (self.types.class(value.ty), value.form, self.types.class(to)) {
            (
                Class::Wide(Wide::Integer { .. }),
                Form::Memory(Object { setup, place, .. }),
                Class::Word(width),
            ) => {
                let low = self.load(Width::Word, place);
                let low = self.code.extend(width, low);
                Operand::word(to, self.code.after(setup, low), value.span)
            }
            (Class::Word(_), _, Class::Wide(Wide::Integer { .. })) => {
                self.call_helper(&["i64", "from", from], &[value], to)
            }
            (_, _, Class::Word(width)) if width != Width::Word => {
                let whole = self.convert_wide(value, Type::INT);
                self.convert(whole, to)
            }
            _ => self.call_helper(&[self.helper_type(to), "from", from], &[value], to),
        }
    }

    /// Lvalue conversion followed by the integer promotions.
    pub fn promote(&mut self, operand: Operand) -> Operand {
        let value = self.rvalue(operand);
        self.convert(value, self.types.promoted(value.ty))
    }
}
