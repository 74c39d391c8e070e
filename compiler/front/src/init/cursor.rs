//! The current object of an initializer list: designators move it, and each item advances it.

use super::{Entries, Part};
use crate::limits::MAX_INITIALIZED_SIZE;
use crate::parser::{Parser, Result};
use crate::types::{Kind, Length};
use smallvec::{SmallVec, smallvec};
use sprout_pp::{Punct, Span, Token};

/// The aggregates entered since the innermost `{`, outermost first.
pub struct Cursor {
    levels: SmallVec<[Level; 4]>,
    has_excess: bool,
}

#[derive(Clone, Copy)]
struct Level {
    aggregate: Part,
    /// The element or member that comes next.
    index: u32,
    /// A union takes one initializer, and so does a scalar in braces.
    is_full: bool,
}

/// The elements after the first that `[first ... last]` names.
pub struct Range {
    level: usize,
    pub extra: u32,
    pub stride: u32,
}

impl Cursor {
    pub fn new(aggregate: Part) -> Self {
        Cursor {
            levels: smallvec![Level { aggregate, index: 0, is_full: false }],
            has_excess: false,
        }
    }

    fn innermost(&mut self) -> &mut Level {
        let last = self.levels.len() - 1;
        &mut self.levels[last]
    }

    pub fn is_at_start(&self) -> bool {
        self.levels.len() == 1 && self.levels[0].index == 0
    }

    pub fn enter(&mut self, aggregate: Part) {
        self.levels.push(Level { aggregate, index: 0, is_full: false });
    }

    /// Moves past the current part. Returns how many outermost elements have been reached.
    pub fn advance(&mut self) -> u32 {
        let reached = self.levels[0].index + 1;
        self.innermost().index += 1;
        self.innermost().is_full = true;
        reached
    }

    pub fn skip(&mut self, range: &Range) {
        if let Some(level) = self.levels.get_mut(range.level) {
            level.index += range.extra;
        }
    }

    pub fn finish(&mut self) {
        self.levels[0].index = u32::MAX;
    }

    /// Whether this is the first item too many.
    pub fn note_excess(&mut self) -> bool {
        !std::mem::replace(&mut self.has_excess, true)
    }
}

impl Parser<'_> {
    /// The part that the cursor is at, after leaving finished aggregates; `None` past the end.
    pub(super) fn next_part(
        &mut self,
        cursor: &mut Cursor,
        entries: &mut Entries,
        span: Span,
    ) -> Result<Option<Part>> {
        loop {
            let level = *cursor.innermost();
            if let Some(part) = self.part_at(level, entries, span)? {
                return Ok(Some(part));
            }
            if cursor.levels.len() == 1 {
                return Ok(None);
            }
            cursor.levels.pop();
            cursor.advance();
            if level.index == 0 {
                // An empty aggregate swallows an item. Going on could loop for ever.
                return Ok(None);
            }
        }
    }

    fn part_at(
        &mut self,
        Level { aggregate, index, is_full }: Level,
        entries: &mut Entries,
        span: Span,
    ) -> Result<Option<Part>> {
        let (ty, offset, bits) = match self.types.kind(aggregate.ty) {
            Kind::Array(_, Length::Fixed(length)) if index >= length => return Ok(None),
            Kind::Array(..) if index == u32::MAX => return Ok(None),
            Kind::Array(element, _) => {
                (element, u64::from(index) * u64::from(self.size_of(element)), None)
            }
            Kind::Record(id) => {
                let record = self.types.record(id);
                let member =
                    record.members.get(index as usize).filter(|_| !(record.is_union && is_full));
                let Some(&member) = member else { return Ok(None) };
                if record.is_union
                    && entries
                        .union_members
                        .insert((aggregate.offset, id), index)
                        .is_some_and(|last| last != index)
                {
                    entries.reset(aggregate, self.size_of(aggregate.ty));
                }
                (
                    self.types.qualified(member.ty, aggregate.ty.qualifiers()),
                    member.offset.into(),
                    member.bits,
                )
            }
            _ => return Ok((!is_full).then_some(aggregate)),
        };
        Ok(Some(Part {
            ty,
            offset: self.checked_offset(offset + u64::from(aggregate.offset), span)?,
            bits,
        }))
    }

    pub(super) fn checked_offset(&mut self, offset: u64, span: Span) -> Result<u32> {
        if offset > MAX_INITIALIZED_SIZE.into() {
            let limit = MAX_INITIALIZED_SIZE >> 20;
            return self
                .fail(span, format!("this initializer is too large: the limit is {limit} MiB"));
        }
        Ok(offset as u32)
    }

    /// `(. name | [ constant [... constant] ])+ =`, or the older `name :`
    pub(super) fn designation(
        &mut self,
        cursor: &mut Cursor,
        entries: &mut Entries,
    ) -> Result<Vec<Range>> {
        let mut ranges = Vec::new();
        cursor.levels.truncate(1);
        if let Some(name) = self.eat_identifier() {
            self.extension(name.span, "a designator with `:`");
            self.advance();
            self.designate_member(name, cursor, entries)?;
            return Ok(ranges);
        }
        loop {
            if self.eat(Punct::Dot) {
                let name = self.identifier()?;
                self.designate_member(name, cursor, entries)?;
            } else {
                ranges.extend(self.designate_elements(cursor)?);
            }
            if !self.at(Punct::Dot) && !self.at(Punct::OpenBracket) {
                if !self.eat(Punct::Equal) {
                    self.extension(self.token.span, "a designator without `=`");
                }
                return Ok(ranges);
            }
            self.check_nesting(cursor.levels.len() as u32)?;
            self.enter_designated(cursor, entries, self.token.span)?;
        }
    }

    fn enter_designated(
        &mut self,
        cursor: &mut Cursor,
        entries: &mut Entries,
        span: Span,
    ) -> Result<()> {
        if let Some(part) = self.part_at(*cursor.innermost(), entries, span)? {
            cursor.enter(part);
        }
        Ok(())
    }

    fn designate_member(
        &mut self,
        name: Token,
        cursor: &mut Cursor,
        entries: &mut Entries,
    ) -> Result<()> {
        loop {
            let level = cursor.innermost();
            let id = self.types.record_id(level.aggregate.ty);
            let Some((id, index)) =
                id.and_then(|id| Some((id, self.types.member_index(id, name.text)?)))
            else {
                return self.no_such_member(level.aggregate.ty, name);
            };
            (level.index, level.is_full) = (index, false);
            if self.types.record(id).members[index as usize].name.is_some() {
                return Ok(());
            }
            self.enter_designated(cursor, entries, name.span)?;
        }
    }

    fn designate_elements(&mut self, cursor: &mut Cursor) -> Result<Option<Range>> {
        self.advance();
        let (first, _, span) = self.integer_constant()?;
        let last = if self.eat_range_dots() { self.integer_constant()?.0 } else { first };
        self.expect(Punct::CloseBracket)?;
        let array = cursor.innermost().aggregate;
        let Kind::Array(element, length) = self.types.kind(array.ty) else {
            return self.fail(span, format!("`{}` is not an array", self.describe(array.ty)));
        };
        let length = if let Length::Fixed(length) = length { length } else { i32::MAX as u32 };
        if first < 0 || last < first || last >= length.into() {
            return self.fail(span, "this index is outside the array");
        }
        let stride = self.size_of(element);
        self.checked_offset(u64::from(array.offset) + last as u64 * u64::from(stride), span)?;
        cursor.innermost().index = first as u32;
        let level = cursor.levels.len() - 1;
        Ok((last > first).then_some(Range { level, extra: (last - first) as u32, stride }))
    }
}
