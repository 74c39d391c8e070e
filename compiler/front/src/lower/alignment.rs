//! Misaligned pointers on a script target, where a word that spans two cells needs slower code.
//!
//! C leaves them undefined but i386 follows them, so the usual ways to make one either work or
//! stop the program with a message.

use super::Operand;
use crate::Alignment;
use crate::parser::Parser;
use crate::types::{Qualifiers, Type};
use sprout_ir::{Callee, Expr, ExprId};

/// The pointer casts of a function so far.
#[derive(Default)]
pub struct Casts {
    /// How many lowered the alignment.
    pub lowering: u32,
    /// The result and the operand of the last one that raised it.
    last_suspect: Option<(ExprId, ExprId)>,
}

impl Parser<'_> {
    /// Notes that a pointer to an object is made. If that is part of a packed struct, the pointer
    /// may go anywhere.
    pub fn note_pointer_to(&mut self, ty: Type) {
        self.globals.has_misaligned_pointers |=
            ty.is(Qualifiers::UNALIGNED) && self.types.align(ty) > 1;
    }

    /// Guards a cast that raises the alignment of a pointer, as from `char *` to `int *`.
    /// `earlier` is what [`Casts::lowering`] was before the operand.
    pub fn guard_cast(&mut self, value: Operand, to: Type, earlier: u32) -> Operand {
        let (Some(source), Some(target)) = (self.types.pointee(value.ty), self.types.pointee(to))
        else {
            return value;
        };
        let [given, wanted] = [source, target].map(|ty| self.types.align(ty).min(4) as i32);
        self.body.casts.lowering += u32::from(given > wanted);
        let is_suspect = self.options.target.is_script()
            && self.options.alignment == Alignment::Checked
            && self.types.size(source).is_some()
            && given < wanted;
        if !is_suspect {
            return value;
        }
        let pointer = self.word(value);
        let guarded = match self.code[pointer] {
            Expr::Const(_) => return value,
            Expr::Address(place) => {
                self.globals.has_misaligned_pointers |= place.offset % wanted != 0;
                return value;
            }
            // `(T *)((char *)object + offset)` finds its way back to an object, or else makes a
            // marker that is never followed.
            _ if self.body.casts.lowering != earlier => value,
            _ => {
                let args = [pointer, self.code.constant(wanted)].into_iter().collect();
                let check = Callee::Direct(self.helper("__check_alignment".into()));
                self.emit_call(check, args, value.ty, value.span)
            }
        };
        self.body.casts.last_suspect = Some((self.word(guarded), pointer));
        guarded
    }

    /// A suspect cast that is followed at once, as in `*(int *)bytes`, needs no guard: that one
    /// access can go byte by byte.
    pub fn without_guard(&mut self, pointer: ExprId, target: Type) -> (ExprId, Type) {
        match self.body.casts.last_suspect {
            Some((guarded, plain)) if guarded == pointer => {
                (plain, self.types.qualified(target, Qualifiers::UNALIGNED))
            }
            _ => (pointer, target),
        }
    }
}
