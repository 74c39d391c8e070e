//! Loads, stores and copies.

use super::{Form, Object, Operand};
use crate::parser::Parser;
use crate::types::Class;
use sprout_ir::{Base, BinaryOp, Expr, ExprId, Place, Width};

/// The widest accesses that cover `size` bytes: width and offset.
fn pieces(size: u32) -> impl Iterator<Item = (Width, i32)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let room = size - offset;
        let width = [Width::Word, Width::U16, Width::U8].into_iter().find(|w| w.bytes() <= room)?;
        offset += width.bytes();
        Some((width, (offset - width.bytes()) as i32))
    })
}

impl Parser<'_> {
    /// Makes an object's place usable many times through [`Parser::again`], after its setup.
    pub fn stabilize(&mut self, object: Object) -> Object {
        let Base::Pointer(pointer) = object.place.base else { return object };
        if matches!(self.code[pointer], Expr::Get(_) | Expr::Const(_)) {
            return object;
        }
        let var = self.code.add_temporary();
        let saving = self.code.set(var, pointer);
        let place = Place { base: Base::Pointer(self.code.get(var)), ..object.place };
        Object { setup: Some(self.code.after(object.setup, saving)), place, ..object }
    }

    /// A new use of a stable place.
    pub fn again(&mut self, place: Place, offset: i32) -> Place {
        let base = match place.base {
            Base::Pointer(pointer) => Base::Pointer(self.code.add(self.code[pointer])),
            base => base,
        };
        Place { base, ..place }.plus(offset)
    }

    #[inline]
    pub fn load(&mut self, width: Width, place: Place) -> ExprId {
        self.code.add(Expr::Load(width, place))
    }

    /// One to four bytes of a stable place, zero-extended to a word.
    pub fn gather(&mut self, place: Place, size: u32) -> ExprId {
        let mut word = None;
        for (width, offset) in pieces(size) {
            let part = Expr::Load(width, self.again(place, offset));
            let part = self.code.add(part);
            let part = self.code.binary_const(BinaryOp::Shl, part, offset * 8);
            word = Some(word.map_or(part, |word| self.code.binary(BinaryOp::BitOr, word, part)));
        }
        word.unwrap_or_else(|| self.code.constant(0))
    }

    fn store_pieces(
        &mut self,
        place: Place,
        size: u32,
        mut piece: impl FnMut(&mut Self, Width, i32) -> ExprId,
    ) -> Option<ExprId> {
        let mut stores = None;
        for (width, offset) in pieces(size) {
            let store = Expr::Store(width, piece(self, width, offset), self.again(place, offset));
            let store = self.code.add(store);
            stores = Some(self.code.after(stores, store));
        }
        stores
    }

    /// Copies between stable places.
    pub fn copy(&mut self, to: Place, from: Place, size: u32) -> Option<ExprId> {
        if size.div_ceil(4) > self.options.target.inline_copy_limit {
            let from = self.again(from, 0);
            let from = self.code.address(from);
            return Some(self.call_memory_function("memcpy", to, from, size));
        }
        self.store_pieces(to, size, |this, width, offset| {
            let part = Expr::Load(width, this.again(from, offset));
            this.code.add(part)
        })
    }

    /// Clears part of a stable place.
    pub fn zero(&mut self, place: Place, size: u32) -> Option<ExprId> {
        if size.div_ceil(4) > self.options.target.inline_copy_limit {
            let zero = self.code.constant(0);
            return Some(self.call_memory_function("memset", place, zero, size));
        }
        self.store_pieces(place, size, |this, _, _| this.code.constant(0))
    }

    fn call_memory_function(&mut self, name: &str, to: Place, source: ExprId, size: u32) -> ExprId {
        let to = self.again(to, 0);
        let args = [self.code.address(to), source, self.code.constant(size as i32)];
        let (function, args) = (self.helper(name.into()), self.code.add_list(&args));
        self.code.add(Expr::Call(sprout_ir::Callee::Direct(function), args))
    }

    /// Assigns an rvalue that has the target's type, and gives the value of the assignment.
    pub fn store(&mut self, target: Operand, value: Operand) -> Operand {
        let Operand { ty, span, .. } = target;
        let stored = match (target.form, self.types.class(ty)) {
            (Form::Var(var), _) => {
                let value = self.word(value);
                self.code.set(var, value)
            }
            (Form::Memory(object @ Object { bits: Some(bits), .. }), _) => {
                return self.write_bit_field(target, object, bits, value);
            }
            (Form::Memory(object), Class::Word(width)) => {
                let value = self.word(value);
                let store = self.code.add(Expr::Store(width, value, object.place));
                self.code.after(object.setup, store)
            }
            (Form::Memory(object), _) => return self.store_object(target, object, value),
            (Form::Word(_) | Form::Constant(_), _) => unreachable!("the target is an lvalue"),
        };
        Operand::word(ty.unqualified(), stored, span)
    }

    fn store_object(&mut self, target: Operand, object: Object, value: Operand) -> Operand {
        let size = self.size_of(value.ty);
        let to = self.stabilize(object);
        let (first, stores) = match value.form {
            Form::Memory(from) => {
                let from = self.stabilize(from);
                (from.setup, self.copy(to.place, from.place, size))
            }
            Form::Constant(constant) => {
                let piece =
                    |this: &mut Self, _, offset| this.code.constant(constant.word_at(offset));
                (None, self.store_pieces(to.place, size, piece))
            }
            Form::Word(_) | Form::Var(_) => unreachable!("the value is held in memory"),
        };
        let setup = self.then(first, to.setup);
        let result = Object::value(self.then(setup, stores), self.again(to.place, 0));
        Operand::memory(target.ty.unqualified(), result, target.span)
    }

    /// Two uses of one lvalue, which may be evaluated in any order after the returned setup.
    pub fn twice(&mut self, lvalue: Operand) -> (Option<ExprId>, Operand, Operand) {
        let Form::Memory(object) = lvalue.form else { return (None, lvalue, lvalue) };
        let object = self.stabilize(object);
        let [first, second] = [object.place, self.again(object.place, 0)].map(|place| {
            Operand::memory(lvalue.ty, Object { setup: None, place, ..object }, lvalue.span)
        });
        (object.setup, first, second)
    }
}
