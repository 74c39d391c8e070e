//! Initializers (C11 6.7.9). Parsing gives a flat list of entries, which become either the stores
//! that fill an automatic object or, item by item, the bytes of a static one.

mod automatic;
mod cursor;
mod data;

use crate::globals::State;
use crate::limits::MAX_REPEATED_ENTRIES;
use crate::lower::Operand;
use crate::parser::{Parser, Result};
use crate::scope::Storage;
use crate::types::{BitField, Class, Integer, Kind, Length, RecordId, Type};
use cursor::Cursor;
use data::Image;
use rustc_hash::FxHashMap;
use sprout_ir::{Block, DataKind, Definition};
use sprout_pp::{Punct, Span, TokenKind};

/// A part of the object being initialized.
#[derive(Clone, Copy)]
struct Part {
    ty: Type,
    offset: u32,
    bits: Option<BitField>,
}

/// Later entries override earlier ones.
#[derive(Clone, Copy)]
struct Entry {
    part: Part,
    /// In bytes. A string may fill less than its array.
    size: u32,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Value(Operand),
    /// Wipes out earlier entries.
    Zero,
    /// The value of an earlier entry, which is evaluated only once.
    Repeat(usize),
}

#[derive(Default)]
struct Entries {
    list: Vec<Entry>,
    /// The end of the furthest part reached.
    extent: u32,
    /// Which member of each union was initialized last.
    union_members: FxHashMap<(u32, RecordId), u32>,
    /// For a static object: what the entries before `list` have made.
    image: Option<Image>,
    /// How many range designators are waiting to repeat entries of `list`.
    open_ranges: usize,
    repeated: u64,
}

impl Entries {
    fn push(&mut self, part: Part, size: u32, source: Source) {
        let covered = part
            .bits
            .map_or(size, |bits| (u32::from(bits.shift) + u32::from(bits.width)).div_ceil(8));
        self.extent = self.extent.max(part.offset + covered);
        self.list.push(Entry { part, size, source });
    }

    /// Makes a part that is initialized anew forget what designators put there before.
    fn reset(&mut self, part: Part, size: u32) {
        if part.offset < self.extent && part.bits.is_none() {
            self.push(part, size, Source::Zero);
        }
    }
}

impl Parser<'_> {
    /// Parses an initializer. Returns the type, which it may have given a length.
    fn initializer(
        &mut self,
        ty: Type,
        image: Option<Image>,
        span: Span,
    ) -> Result<(Type, Entries)> {
        let (whole, mut entries) =
            (Part { ty, offset: 0, bits: None }, Entries { image, ..Entries::default() });
        let unsized_element = match self.types.kind(ty) {
            Kind::Array(element, Length::Unknown) => {
                self.complete_size(element, span).map(|_| Some(element))?
            }
            _ => self.complete_size(ty, span).map(|_| None)?,
        };
        let length = if self.at(Punct::OpenBrace) {
            self.braced(whole, &mut entries)?
        } else {
            let value = self.assignment()?;
            self.initialize(whole, value, &mut entries)?
        };
        match unsized_element {
            Some(element) => Ok((self.sized_array(element, length.into(), span)?, entries)),
            None => Ok((ty, entries)),
        }
    }

    /// Whether the value is a string literal that can fill the array `ty`.
    fn fills_as_string(&self, ty: Type, value: Operand) -> bool {
        let (Kind::Array(element, _), Kind::Array(unit, _)) =
            (self.types.kind(ty), self.types.kind(value.ty))
        else {
            return false;
        };
        let data = value.as_symbol().and_then(|symbol| self.globals.data(symbol));
        data.is_some_and(|data| data.kind == DataKind::Literal)
            && self.types.integer(element).is_some()
            && self.types.size(element) == self.types.size(unit)
    }

    fn is_compound_literal(&self, value: Operand) -> bool {
        let global = value.as_symbol().and_then(|symbol| self.globals.of_symbol(symbol));
        global.is_some_and(|global| global.name.is_none())
    }

    /// C11 6.7.9p14-15. The string has just been parsed, and its units have the size of `element`.
    fn check_string_for_array(&mut self, element: Type, string: Operand) {
        let is_char =
            self.types.integer(element).map(Integer::to_unsigned) == Some(Integer::UnsignedChar);
        if let Kind::Array(unit, _) = self.types.kind(string.ty)
            && !(is_char || self.types.compatible_unqualified(element, unit))
        {
            let message = format!("this is not a string of `{}`", self.describe(element));
            self.violation(string.span, "incompatible-string", message);
        } else if self.previous().kind != TokenKind::String {
            self.extension(string.span, "anything but a list or a bare string for an array");
        }
    }

    /// Whether the value initializes the whole of `ty`, as opposed to its first scalar.
    fn fills(&self, ty: Type, value: Operand) -> bool {
        match self.types.class(ty) {
            Class::Record => self.types.compatible_unqualified(ty, value.ty),
            Class::Decays => self.fills_as_string(ty, value),
            _ => true,
        }
    }

    /// Initializes a part from one expression. For an array, returns the number of elements.
    fn initialize(&mut self, part: Part, value: Operand, entries: &mut Entries) -> Result<u32> {
        if self.body.in_static_initializer
            && self.is_compound_literal(value)
            && self.types.class(value.ty) == self.types.class(part.ty)
        {
            self.extension(value.span, "a compound literal as a constant");
        }
        let Kind::Array(element, _) = self.types.kind(part.ty) else {
            let value = self.coerce(value, part.ty)?;
            entries.push(part, self.size_of(part.ty), Source::Value(value));
            return Ok(1);
        };
        // GNU C lets a compound literal stand for its list in braces.
        let is_literal =
            self.body.in_static_initializer && self.types.compatible_unqualified(part.ty, value.ty);
        if !(is_literal || self.fills_as_string(part.ty, value)) {
            return self.fail(
                value.span,
                "an array needs a list in braces or a string of its character type",
            );
        }
        if !self.is_compound_literal(value) {
            self.check_string_for_array(element, value);
        }
        let (given, stride) = (self.size_of(value.ty), self.size_of(element).max(1));
        let room = self.types.size(part.ty).unwrap_or(given);
        if given > room + stride {
            self.violation(
                value.span,
                "excess-initializers",
                "this string is too long for its array",
            );
        }
        entries.reset(part, room);
        entries.push(part, given.min(room), Source::Value(value));
        Ok(given / stride)
    }

    /// `{ ([designation] initializer),* }`. For an array, returns the number of elements.
    fn braced(&mut self, whole: Part, entries: &mut Entries) -> Result<u32> {
        let span = self.advance().span;
        if self.at(Punct::CloseBrace) {
            self.extension(span, "empty braces as an initializer");
        } else if self.at(Punct::OpenBrace) && self.types.is_scalar(whole.ty) {
            self.extension(span, "double braces around a scalar");
        }
        entries.reset(whole, self.size_of(whole.ty));
        let (mut cursor, mut length) = (Cursor::new(whole), 0);
        while !self.at(Punct::CloseBrace) {
            length = length.max(self.nested(|this| this.list_item(whole, &mut cursor, entries))?);
            if entries.open_ranges == 0 {
                self.write_entries(entries, span)?;
            }
            if !self.eat(Punct::Comma) && !self.at(Punct::CloseBrace) {
                return self.expected("`,` or `}`");
            }
        }
        self.advance();
        Ok(length)
    }

    /// Returns how many elements of the outermost array the item reaches.
    fn list_item(
        &mut self,
        whole: Part,
        cursor: &mut Cursor,
        entries: &mut Entries,
    ) -> Result<u32> {
        let (span, is_first) = (self.token.span, cursor.is_at_start());
        let is_designated = self.at(Punct::Dot)
            || self.at(Punct::OpenBracket)
            || self.token.kind == TokenKind::Identifier && self.next_is(Punct::Colon);
        let ranges = if is_designated { self.designation(cursor, entries)? } else { Vec::new() };
        entries.open_ranges += ranges.len();
        let (first_entry, mut part) = (entries.list.len(), self.next_part(cursor, entries, span)?);
        if self.at(Punct::OpenBrace) {
            match part {
                Some(part) => self.braced(part, entries)?,
                None => self.braced(whole, &mut Entries::default())?,
            };
        } else {
            let value = self.assignment()?;
            if is_first && !is_designated && self.fills_as_string(whole.ty, value) {
                cursor.finish();
                return self.initialize(whole, value, entries);
            }
            while let Some(aggregate) = part.filter(|part| !self.fills(part.ty, value)) {
                cursor.enter(aggregate);
                part = self.next_part(cursor, entries, span)?;
            }
            if let Some(part) = part {
                self.initialize(part, value, entries)?;
            }
        }
        entries.open_ranges -= ranges.len();
        if part.is_none() {
            if cursor.note_excess() {
                self.violation(
                    span,
                    "excess-initializers",
                    format!("too many initializers for `{}`", self.describe(whole.ty)),
                );
            }
            return Ok(0);
        }
        for range in ranges.iter().rev() {
            self.repeat(first_entry, range.extra, range.stride, entries, span)?;
            cursor.skip(range);
        }
        Ok(cursor.advance())
    }

    /// Repeats the entries from `first` on, for the further elements of a range designator.
    fn repeat(
        &mut self,
        first: usize,
        times: u32,
        stride: u32,
        entries: &mut Entries,
        span: Span,
    ) -> Result<()> {
        let originals = first..entries.list.len();
        entries.repeated += u64::from(times) * originals.len() as u64;
        if entries.repeated > MAX_REPEATED_ENTRIES {
            return self.fail(
                span,
                format!("this range is too large: the limit is {MAX_REPEATED_ENTRIES} values"),
            );
        }
        for (index, step) in originals.flat_map(|index| (1..=times).map(move |step| (index, step)))
        {
            let Entry { part, size, source } = entries.list[index];
            let source = if let Source::Value(_) = source { Source::Repeat(index) } else { source };
            entries.push(Part { offset: part.offset + step * stride, ..part }, size, source);
        }
        Ok(())
    }

    /// Parses the `{ … }` after `(type)`.
    pub fn compound_literal(&mut self, ty: Type, span: Span) -> Result<Operand> {
        self.body.irregularities.note_not_integer(span);
        if self.body.is_file_scope() || self.body.in_static_initializer {
            if !self.body.is_file_scope() {
                self.extension(span, "a compound literal in a `static` variable of a function");
            }
            let (ty, data) = self.static_initializer(ty, span)?;
            let id = self.globals.add(None, ty, true);
            self.globals[id].state = State::Defined;
            let symbol = self.symbol_of(id);
            self.globals.symbols[symbol.index()].definition = Definition::Data(data);
            return Ok(Operand::symbol(ty, symbol, span));
        }
        let (ty, entries) = self.initializer(ty, None, span)?;
        let mut filling = Block::new();
        let mut storage = self.automatic_storage("literal".into(), ty, self.types.align(ty));
        if let Storage::Var(_) = storage {
            storage = Storage::Slot(self.code.add_slot("literal".into(), self.size_of(ty), false));
        }
        self.fill(ty, storage, entries, span, &mut filling)?;
        let nothing = self.code.constant(0);
        let (filling, literal) =
            (self.code.block(filling, nothing), self.local_operand(ty, storage, span));
        Ok(self.preceded_by(Some(filling), literal))
    }
}
