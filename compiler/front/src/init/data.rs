//! The bytes and relocations of a static object.

use super::{Entries, Entry, Source};
use crate::limits::ADDRESS_WEIGHT;
use crate::lower::{Constant, Form, Object, Operand};
use crate::parser::{Parser, Result};
use crate::types::{BitField, Class, Type};
use sprout_ir::{Base, Data, DataKind, Expr, Place, Relocation};
use sprout_pp::Span;
use std::collections::BTreeMap;

pub struct Image {
    /// The first IR node that was made for the initializer.
    first_node: usize,
    pointer_size: u32,
    bytes: Vec<u8>,
    relocations: BTreeMap<u32, Relocation>,
}

fn relocations_touching(data: &Data, start: u32, size: u32, pointer_size: u32) -> &[Relocation] {
    let rest = &data.relocations
        [data.relocations.partition_point(|entry| entry.offset + pointer_size <= start)..];
    &rest[..rest.partition_point(|entry| entry.offset < start + size)]
}

impl Image {
    /// Clears a range, relocations included, and returns it.
    fn overwrite(&mut self, offset: u32, size: u32) -> &mut [u8] {
        while let Some((&stale, _)) = self
            .relocations
            .range(offset.saturating_sub(self.pointer_size - 1)..offset + size)
            .next()
        {
            self.relocations.remove(&stale);
        }
        let bytes = &mut self.bytes[offset as usize..][..size as usize];
        bytes.fill(0);
        bytes
    }

    fn write(&mut self, entry: &Entry, value: u128) {
        let Some(BitField { shift, width, .. }) = entry.part.bits else {
            let size = entry.size as usize;
            return self
                .overwrite(entry.part.offset, entry.size)
                .copy_from_slice(&value.to_le_bytes()[..size]);
        };
        let mask = ((1u128 << width) - 1) << shift;
        let bytes = self.bytes[entry.part.offset as usize..].iter_mut();
        for ((byte, mask), new) in bytes.zip(mask.to_le_bytes()).zip((value << shift).to_le_bytes())
        {
            *byte = *byte & !mask | new & mask;
        }
    }

    fn copy(&mut self, entry: &Entry, source: &Data, start: u32) {
        let given = source.bytes.get(start as usize..).unwrap_or_default();
        let target = self.overwrite(entry.part.offset, entry.size);
        target.iter_mut().zip(given).for_each(|(target, byte)| *target = *byte);
        for relocation in relocations_touching(source, start, entry.size, self.pointer_size) {
            if relocation.offset >= start
                && relocation.offset + self.pointer_size <= start + entry.size
            {
                let offset = relocation.offset - start + entry.part.offset;
                self.relocations.insert(offset, Relocation { offset, ..*relocation });
            }
        }
    }
}

impl Parser<'_> {
    pub fn static_initializer(&mut self, ty: Type, span: Span) -> Result<(Type, Data)> {
        let was_static = std::mem::replace(&mut self.body.in_static_initializer, true);
        let image = Image {
            first_node: self.code.expr_count(),
            pointer_size: self.word_size(),
            bytes: Vec::new(),
            relocations: BTreeMap::new(),
        };
        let parsed = self.collect_irregularities(|this| this.initializer(ty, Some(image), span));
        self.body.in_static_initializer = was_static;
        let ((ty, mut entries), irregularities) = parsed?;
        self.write_entries(&mut entries, span)?;
        self.report_irregularities(irregularities.in_initializer());
        let (extent, mut image) = (entries.extent, entries.image.expect("it was given one"));
        if extent > self.size_of(ty) {
            self.extension(span, "values for a flexible array");
        }
        image
            .bytes
            .truncate(image.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
        // The elements of a flexible array lie beyond the struct's size.
        let data = self.empty_data(
            ty,
            self.size_of(ty)
                .max(extent.next_multiple_of(self.types.align(ty).min(self.word_size()))),
        );
        Ok((
            ty,
            Data {
                bytes: image.bytes,
                relocations: image.relocations.into_values().collect(),
                ..data
            },
        ))
    }

    /// If the object is static, moves the entries into its image and frees their nodes. So a large
    /// table needs little more memory than its bytes.
    pub(super) fn write_entries(&mut self, entries: &mut Entries, span: Span) -> Result<()> {
        let Entries { list, extent, image: Some(image), .. } = entries else { return Ok(()) };
        image.bytes.resize(self.checked_offset((*extent).into(), span)? as usize, 0);
        let earlier_addresses = image.relocations.len();
        for entry in &*list {
            let original =
                if let Source::Repeat(index) = entry.source { &list[index] } else { entry };
            let Source::Value(value) = original.source else {
                image.overwrite(entry.part.offset, entry.size);
                continue;
            };
            if self.write_constant(image, entry, value).is_none() {
                return self
                    .fail(value.span, "the initializer of a static object must be constant");
            }
        }
        list.clear();
        let new_addresses = image.relocations.len().saturating_sub(earlier_addresses);
        self.globals.code_size += ADDRESS_WEIGHT * new_addresses;
        while self.code.expr_count() > image.first_node
            && let Some(node) = self.code.pop_constant()
        {
            self.body.formulas.remove(&node);
        }
        Ok(())
    }

    /// `None` if the value is not constant.
    fn write_constant(&self, image: &mut Image, entry: &Entry, value: Operand) -> Option<()> {
        let is_whole = entry.part.bits.is_none();
        match value.form {
            Form::Constant(constant) => image.write(entry, constant.bits()),
            Form::Word(word) => match self.code[word] {
                Expr::Const(known) => image.write(entry, known as u128),
                Expr::Bits(bits) => image.write(entry, bits.into()),
                Expr::Address(Place { base: Base::Symbol(symbol), offset: addend }) if is_whole => {
                    let offset = entry.part.offset;
                    image.overwrite(offset, entry.size);
                    image.relocations.insert(offset, Relocation { offset, symbol, addend });
                }
                _ => return None,
            },
            Form::Memory(Object { setup: None, place, .. }) if is_whole => {
                let (data, start) = self.known_contents(place)?;
                image.copy(entry, data, start);
            }
            Form::Memory(_) | Form::Var(_) => return None,
        }
        Some(())
    }

    /// The value of a scalar object that [`Parser::known_contents`] finds.
    pub fn known_scalar(
        &mut self,
        Operand { ty, span, .. }: Operand,
        place: Place,
    ) -> Option<Operand> {
        let ((data, start), size) = (self.known_contents(place)?, self.size_of(ty));
        let relocation = relocations_touching(data, start, size, self.word_size()).first();
        let byte = |index| data.bytes.get(start as usize + index).filter(|_| index < size as usize);
        let bits =
            u128::from_le_bytes(std::array::from_fn(|index| byte(index).copied().unwrap_or(0)));
        let form = match (self.types.class(ty), relocation.copied()) {
            (Class::Word(width), Some(Relocation { offset, symbol, addend }))
                if offset == start && width == self.code.pointer.width() =>
            {
                Form::Word(self.code.address(Place::at(Base::Symbol(symbol)).plus(addend)))
            }
            (_, None) if self.types.floating(ty).is_some() => {
                Form::Constant(Constant::from_bits(bits))
            }
            (Class::Word(_) | Class::Wide, None) => {
                self.integer_operand(ty, bits as i128, span).form
            }
            _ => return None,
        };
        Some(Operand { ty: ty.unqualified(), form, span })
    }

    /// As in GNU C, an initializer may read a literal or a `const` object that is defined already.
    fn known_contents(&self, place: Place) -> Option<(&Data, u32)> {
        let Base::Symbol(symbol) = place.base else { return None };
        let data = self.globals.data(symbol)?;
        let is_literal = self.globals.symbols[symbol.index()].name.is_empty();
        let start = u32::try_from(place.offset).ok().filter(|&start| start <= data.size)?;
        (is_literal || data.kind != DataKind::Writable).then_some((data, start))
    }
}
