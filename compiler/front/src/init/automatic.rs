//! The stores that initialize an automatic object.

use super::{Entries, Entry, Part, Source};
use crate::lower::{Form, Object, Operand};
use crate::parser::{Parser, Result};
use crate::scope::Storage;
use crate::types::{Class, Type};
use sprout_ir::{Block, ExprId, Place};
use sprout_pp::{Punct, Span};

/// Whether the entries, in order, set every byte of an object.
fn cover(entries: &[Entry], size: u32) -> bool {
    let end = entries.iter().try_fold(0, |end, entry| {
        (entry.part.offset == end && entry.part.bits.is_none()).then_some(end + entry.size)
    });
    end == Some(size)
}

impl Parser<'_> {
    /// Returns the type, which the initializer may have given a length.
    pub fn automatic_initializer(
        &mut self,
        ty: Type,
        storage: Storage,
        span: Span,
        out: &mut Block,
    ) -> Result<Type> {
        if self.types.class(ty) != Class::Decays && !self.at(Punct::OpenBrace) {
            let operand = self.assignment()?;
            let (value, target) =
                (self.coerce(operand, ty)?, self.local_operand(ty, storage, span));
            let stored = self.store(target, value);
            self.discard(stored, out);
            return Ok(ty);
        }
        let (ty, entries) = self.initializer(ty, None, span)?;
        self.fill(ty, storage, entries, span, out)?;
        Ok(ty)
    }

    pub(super) fn fill(
        &mut self,
        ty: Type,
        storage: Storage,
        entries: Entries,
        span: Span,
        out: &mut Block,
    ) -> Result<()> {
        let size = self.size_of(ty);
        if entries.extent > size {
            return self.fail(span, "only a static object can initialize a flexible array member");
        }
        let whole = Entry { part: Part { ty, offset: 0, bits: None }, size, source: Source::Zero };
        let clearing = (!cover(&entries.list, size)).then_some(&whole);
        for entry in clearing.into_iter().chain(&entries.list) {
            let target = self.part_of(storage, entry.part, span);
            let value = match entry.source {
                Source::Value(value) => Some(value),
                Source::Repeat(index) => {
                    Some(self.part_of(storage, entries.list[index].part, span))
                }
                Source::Zero => None,
            };
            if let Some(effects) = self.fill_part(target, entry.size, value) {
                self.code.discard(effects, out);
            }
            // A range designator makes much code from few tokens.
            self.check_code_size()?;
        }
        Ok(())
    }

    fn part_of(&mut self, storage: Storage, part: Part, span: Span) -> Operand {
        let mut operand = self.local_operand(part.ty, storage, span);
        if let Form::Memory(object) = &mut operand.form {
            *object =
                Object { place: object.place.plus(part.offset as i32), bits: part.bits, ..*object };
        }
        operand
    }

    /// Without a value, clears the part.
    fn fill_part(&mut self, target: Operand, size: u32, value: Option<Operand>) -> Option<ExprId> {
        let place_of = |operand: Operand| -> Option<Place> {
            if let Form::Memory(object) = operand.form { Some(object.place) } else { None }
        };
        let is_array = self.types.class(target.ty) == Class::Decays;
        let value = match (place_of(target), value) {
            (Some(place), None) => return self.zero(place, target.ty, size),
            (Some(place), Some(string)) if is_array => {
                return self.copy(place, place_of(string)?, target.ty, size);
            }
            (None, None) => self.integer_operand(target.ty, 0, target.span),
            (_, Some(value)) => self.rvalue(value),
        };
        let value = self.convert(value, target.ty);
        let stored = self.store(target, value);
        Some(self.word(stored))
    }
}
