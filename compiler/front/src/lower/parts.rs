//! The accesses that move an object which is held in memory.
//!
//! A member is moved as what it is. That lets the simplifier turn a small struct into variables,
//! and spares the processor a load that spans two recent stores.

use crate::parser::Parser;
use crate::types::{Class, Kind, Length, Type};
use smallvec::SmallVec;
use sprout_ir::Width;

/// Members that lie deeper, or further on, are moved as plain bytes.
const MAX_DEPTH: u32 = 4;
const MAX_MEMBERS: usize = 16;

/// Each access, and its offset.
pub type Parts = SmallVec<[(Width, i32); 8]>;

impl Parser<'_> {
    /// Accesses that cover the first `size` bytes of a small object, padding included.
    pub(super) fn parts(&self, ty: Type, size: u32) -> Parts {
        let mut parts = Parts::new();
        if self.types.size(ty) == Some(size) {
            self.add_scalars(ty, 0, MAX_DEPTH, &mut parts);
        }
        self.fill_up_to(size, &mut parts);
        parts
    }

    /// The widest integer accesses that cover `size` bytes.
    pub(super) fn plain_parts(&self, size: u32) -> Parts {
        let mut parts = Parts::new();
        self.fill_up_to(size, &mut parts);
        parts
    }

    fn add_scalars(&self, ty: Type, offset: u32, depth: u32, parts: &mut Parts) {
        match (self.types.class(ty), self.types.kind(ty)) {
            (Class::Word(width), _) if !width.is_narrow() && offset.is_multiple_of(4) => {
                self.fill_up_to(offset, parts);
                parts.push((width, offset as i32));
            }
            _ if depth == 0 || self.size_of(ty) < 4 => {}
            (_, Kind::Array(element, Length::Fixed(count))) => {
                for index in 0..count.min(MAX_MEMBERS as u32) {
                    self.add_scalars(
                        element,
                        offset + index * self.size_of(element),
                        depth - 1,
                        parts,
                    );
                }
            }
            (_, Kind::Record(id)) if !self.types.record(id).is_union => {
                let members = self.types.record(id).members.iter().take(MAX_MEMBERS);
                for member in members.filter(|member| member.bits.is_none()) {
                    self.add_scalars(member.ty, offset + member.offset, depth - 1, parts);
                }
            }
            _ => {}
        }
    }

    fn fill_up_to(&self, end: u32, parts: &mut Parts) {
        let widths = [self.code.pointer.width(), Width::Word, Width::U16, Width::U8];
        let mut offset = parts.last().map_or(0, |&(width, offset)| offset as u32 + width.bytes());
        while let Some(&width) = widths.iter().find(|width| offset + width.bytes() <= end) {
            parts.push((width, offset as i32));
            offset += width.bytes();
        }
    }
}
