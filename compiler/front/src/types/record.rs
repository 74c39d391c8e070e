//! Structs and unions, laid out as gcc does on x86.

use super::{Class, Kind, Qualifiers, Type, Types};
use crate::limits::MAX_OBJECT_SIZE;
use sprout_ir::Width;
use sprout_pp::{Name, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(u32);

#[derive(Default)]
pub struct Record {
    pub tag: Option<Name>,
    pub is_union: bool,
    /// Without unnamed bit-fields, which only take up room.
    pub members: Vec<Member>,
    pub has_const_member: bool,
    has_volatile_member: bool,
    /// It ends with a flexible array, or is a union of something that does.
    pub has_flexible_array: bool,
    /// Whether its definition has begun.
    pub is_defined: bool,
    /// The members' names, with those inside anonymous members.
    names: Vec<Name>,
}

#[derive(Clone, Copy)]
pub struct Member {
    /// `None` for an anonymous struct or union.
    pub name: Option<Name>,
    pub ty: Type,
    pub offset: u32,
    pub bits: Option<BitField>,
}

/// `width` bits that begin `shift` bits into a run of `unit`s.
#[derive(Clone, Copy)]
pub struct BitField {
    pub unit: Width,
    pub shift: u8,
    pub width: u8,
}

/// A member as declared, before layout.
pub struct Field {
    pub name: Option<Name>,
    pub span: Span,
    pub ty: Type,
    pub width: Option<u32>,
    pub aligned: Option<u32>,
    pub packed: bool,
}

/// What attributes and `#pragma pack` say about a whole record.
#[derive(Clone, Copy)]
pub struct Packing {
    pub packed: bool,
    pub aligned: Option<u32>,
    pub max_align: Option<u32>,
}

pub enum LayoutError {
    TooLarge,
    Duplicate(Name, Span),
}

impl Types {
    pub fn new_record(&mut self, tag: Option<Name>, is_union: bool) -> Type {
        let id = RecordId(self.records.len() as u32);
        self.records.push(Record { tag, is_union, ..Record::default() });
        self.add(Kind::Record(id), Class::Record, None, 1)
    }

    pub fn record(&self, id: RecordId) -> &Record {
        &self.records[id.0 as usize]
    }

    pub fn record_mut(&mut self, id: RecordId) -> &mut Record {
        &mut self.records[id.0 as usize]
    }

    pub fn record_id(&self, ty: Type) -> Option<RecordId> {
        match self.kind(ty) {
            Kind::Record(id) => Some(id),
            _ => None,
        }
    }

    /// The index of the member called `name`, or of the anonymous member that holds it.
    pub fn member_index(&self, id: RecordId, name: Name) -> Option<u32> {
        self.member_index.get(&(id, name)).copied()
    }

    /// Finds a member at any depth of anonymous members, with its offset from the start of `ty`.
    pub fn find_member(&mut self, ty: Type, name: Name) -> Option<Member> {
        let id = self.record_id(ty)?;
        let mut member = self.record(id).members[self.member_index(id, name)? as usize];
        member.ty = self.qualified(member.ty, ty.qualifiers());
        if member.name.is_some() {
            return Some(member);
        }
        let inner = self.find_member(member.ty, name)?;
        Some(Member { offset: member.offset + inner.offset, ..inner })
    }

    #[inline]
    pub fn has_volatile_part(&self, ty: Type) -> bool {
        let ty = self.innermost_element(ty);
        ty.is(Qualifiers::VOLATILE)
            || self.record_id(ty).is_some_and(|id| self.record(id).has_volatile_member)
    }

    pub fn has_const_part(&self, ty: Type) -> bool {
        let ty = self.innermost_element(ty);
        ty.is(Qualifiers::CONST)
            || self.record_id(ty).is_some_and(|id| self.record(id).has_const_member)
    }

    pub fn complete_record(
        &mut self,
        ty: Type,
        id: RecordId,
        fields: &[Field],
        packing: Packing,
    ) -> Result<(), LayoutError> {
        let is_union = self.record(id).is_union;
        let (mut end_bit, mut record_align) = (0u64, packing.aligned.unwrap_or(1));
        for field in fields {
            let (start_bit, align) =
                self.position(field, if is_union { 0 } else { end_bit }, packing);
            let size = self.size(field.ty).unwrap_or(0);
            end_bit = end_bit.max(start_bit + field.width.map_or(u64::from(size) * 8, u64::from));
            if end_bit > u64::from(MAX_OBJECT_SIZE) * 8 {
                return Err(LayoutError::TooLarge);
            }
            let inner = self.record_id(field.ty).filter(|_| is_union);
            let is_flexible = self.is_flexible(field.ty)
                || inner.is_some_and(|inner| self.record(inner).has_flexible_array);
            self.record_mut(id).has_flexible_array |= is_flexible;
            self.record_mut(id).has_const_member |= self.has_const_part(field.ty);
            self.record_mut(id).has_volatile_member |= self.has_volatile_part(field.ty);
            if field.name.is_some() || field.width.is_none() {
                record_align = record_align.max(align);
                let member = self.member_at(field, start_bit, align, packing);
                self.add_member(id, member, field.span)?;
            }
        }
        let entry = &mut self.entries[ty.index()];
        entry.size = Some((end_bit.div_ceil(8) as u32).next_multiple_of(record_align));
        entry.align = record_align;
        Ok(())
    }

    /// The first bit of a field that follows `free_bit`, and the alignment it asks of the record.
    fn position(&self, field: &Field, free_bit: u64, packing: Packing) -> (u64, u32) {
        let natural = self.align(field.ty);
        let capped = |align: u32| align.min(packing.max_align.unwrap_or(u32::MAX));
        let aligned_to = |bit: u64, align: u32| bit.next_multiple_of(u64::from(align) * 8);
        let packed = field.packed || packing.packed;
        let align = capped(if packed { 1 } else { natural }.max(field.aligned.unwrap_or(1)));
        match field.width {
            None => (aligned_to(free_bit, align), align),
            Some(0) => (aligned_to(free_bit, natural), 1),
            Some(width) => {
                let start =
                    field.aligned.map_or(free_bit, |asked| aligned_to(free_bit, capped(asked)));
                let type_bits = u64::from(self.size(field.ty).unwrap_or(0)) * 8;
                let straddles = start % (u64::from(natural) * 8) + u64::from(width) > type_bits;
                match packing.max_align {
                    Some(_) => (start, align.max(capped(natural))),
                    None if straddles && !packed => (aligned_to(start, natural), align),
                    None => (start, align),
                }
            }
        }
    }

    fn member_at(&mut self, field: &Field, start_bit: u64, align: u32, packing: Packing) -> Member {
        let mut ty = field.ty;
        if align < self.align(ty).min(4) {
            ty = self.qualified(ty, Qualifiers::UNALIGNED);
        }
        let is_tight = field.packed || packing.packed || packing.max_align.is_some();
        let unit = match self.size(ty) {
            _ if field.width.is_none() || is_tight || ty.is(Qualifiers::UNALIGNED) => Width::U8,
            Some(1) => Width::U8,
            Some(2) => Width::U16,
            _ => Width::Word,
        };
        let shift = start_bit % u64::from(unit.bytes() * 8);
        let bits =
            field.width.map(|width| BitField { unit, shift: shift as u8, width: width as u8 });
        Member { name: field.name, ty, offset: ((start_bit - shift) / 8) as u32, bits }
    }

    fn add_member(&mut self, id: RecordId, member: Member, span: Span) -> Result<(), LayoutError> {
        let record = self.record_mut(id);
        let index = record.members.len() as u32;
        record.members.push(member);
        let inner = self.record_id(member.ty).filter(|_| member.name.is_none());
        let inner_names = inner.map(|inner| self.record(inner).names.clone()).unwrap_or_default();
        for name in inner_names.into_iter().chain(member.name) {
            if self.member_index.insert((id, name), index).is_some() {
                return Err(LayoutError::Duplicate(name, span));
            }
            self.record_mut(id).names.push(name);
        }
        Ok(())
    }
}
