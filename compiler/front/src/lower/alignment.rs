//! Misaligned pointers on a script target, where a word that spans two cells needs slower code.
//!
//! C leaves them undefined but i386 follows them, so the usual ways to make one either work or
//! stop the program with a message.

use super::Operand;
use crate::Alignment;
use crate::parser::Parser;
use crate::types::{Qualifiers, Type};
use sprout_ir::{Callee, Expr, ExprId};

const CHECK: &str = "__check_alignment";

impl Parser<'_> {
    /// Notes that a pointer to an object is made. If that is part of a packed struct, the pointer
    /// may go anywhere.
    pub fn note_pointer_to(&mut self, ty: Type) {
        self.globals.has_misaligned_pointers |=
            ty.is(Qualifiers::UNALIGNED) && self.types.align(ty) > 1;
    }

    /// Guards a cast that raises the alignment of a pointer, as from `char *` to `int *`.
    pub fn guard_cast(&mut self, value: Operand, to: Type) -> Operand {
        let (Some(source), Some(target)) = (self.types.pointee(value.ty), self.types.pointee(to))
        else {
            return value;
        };
        let align = self.types.align(target).min(4) as i32;
        let is_suspect = self.options.target.is_script()
            && self.options.alignment == Alignment::Checked
            && self.types.size(source).is_some()
            && (self.types.align(source) as i32) < align;
        if !is_suspect {
            return value;
        }
        let pointer = self.word(value);
        match self.code[pointer] {
            Expr::Const(_) => value,
            Expr::Address(place) => {
                self.globals.has_misaligned_pointers |= place.offset % align != 0;
                value
            }
            _ => {
                let args = [pointer, self.code.constant(align)].into_iter().collect();
                let check = Callee::Direct(self.helper(CHECK.into()));
                self.emit_call(check, args, value.ty, value.span)
            }
        }
    }

    /// A guarded cast that is followed at once, as in `*(int *)bytes`, needs no guard: that one
    /// access can go byte by byte.
    pub fn without_guard(&mut self, pointer: ExprId, target: Type) -> (ExprId, Type) {
        match self.code[pointer] {
            Expr::Call(Callee::Direct(callee), args) if self.globals.is_helper(callee, CHECK) => {
                (self.code[args][0], self.types.qualified(target, Qualifiers::UNALIGNED))
            }
            _ => (pointer, target),
        }
    }
}
