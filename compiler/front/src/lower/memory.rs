//! Loads, stores and copies.

use super::parts::Parts;
use super::{Form, Object, Operand};
use crate::parser::Parser;
use crate::types::{Class, Type};
use sprout_ir::{Base, BinaryOp, Expr, ExprId, Place, UnaryOp, Width};

impl Parser<'_> {
    /// Makes an object's place usable many times through [`Parser::reuse_place`], after its setup.
    pub fn stabilize(&mut self, object: Object) -> Object {
        let Base::Pointer(pointer) = object.place.base else { return object };
        if matches!(self.code[pointer], Expr::Get(_) | Expr::Const(_)) {
            return object;
        }
        let (var, saving) = self.code.saved(pointer);
        let place = Place { base: Base::Pointer(self.code.get(var)), ..object.place };
        Object { setup: Some(self.code.after(object.setup, saving)), place, ..object }
    }

    /// A new use of a stable place.
    pub fn reuse_place(&mut self, place: Place, offset: i32) -> Place {
        let base = match place.base {
            Base::Pointer(pointer) => Base::Pointer(self.code.duplicate(pointer)),
            base => base,
        };
        Place { base, ..place }.plus(offset)
    }

    #[inline]
    pub fn load(&mut self, width: Width, place: Place) -> ExprId {
        self.code.add(Expr::Load(width, place))
    }

    /// Loads from a stable place that has only `room` bytes. The rest of the value is zero.
    pub fn load_partial(&mut self, whole: Width, place: Place, room: u32) -> ExprId {
        if whole.bytes() <= room {
            let place = self.reuse_place(place, 0);
            return self.load(whole, place);
        }
        let mut value = self.code.constant_of(whole.class(), 0);
        for (width, offset) in self.plain_parts(room) {
            let place = self.reuse_place(place, offset);
            let mut part = self.load(width, place);
            if whole == Width::I64 {
                part = self.code.unary(UnaryOp::ZeroExtend, part);
            }
            let part = self.code.binary_const(BinaryOp::Shl, part, offset * 8);
            value = self.code.binary(BinaryOp::BitOr, value, part);
        }
        value
    }

    fn store_parts(
        &mut self,
        place: Place,
        parts: Parts,
        mut part: impl FnMut(&mut Self, Width, i32) -> ExprId,
    ) -> Option<ExprId> {
        let mut stores = None;
        for (width, offset) in parts {
            let store =
                Expr::Store(width, part(self, width, offset), self.reuse_place(place, offset));
            let store = self.code.add(store);
            stores = Some(self.code.after(stores, store));
        }
        stores
    }

    fn is_too_large_to_inline(&self, size: u32) -> bool {
        size.div_ceil(self.word_size()) > self.options.target.inline_copy_limit
    }

    /// Copies the first bytes of an object between stable places.
    pub fn copy(&mut self, to: Place, from: Place, ty: Type, size: u32) -> Option<ExprId> {
        if self.is_too_large_to_inline(size) {
            let from = self.reuse_place(from, 0);
            let from = self.code.address(from);
            return Some(self.call_memory_function("memcpy", to, from, size));
        }
        self.store_parts(to, self.parts(ty, size), |this, width, offset| {
            let from = this.reuse_place(from, offset);
            this.load(width, from)
        })
    }

    /// Clears the first bytes of an object in a stable place.
    pub fn zero(&mut self, place: Place, ty: Type, size: u32) -> Option<ExprId> {
        if self.is_too_large_to_inline(size) {
            let zero = self.code.constant(0);
            return Some(self.call_memory_function("memset", place, zero, size));
        }
        self.store_parts(place, self.parts(ty, size), |this, width, _| {
            this.code.constant_of(width.class(), 0)
        })
    }

    fn call_memory_function(&mut self, name: &str, to: Place, source: ExprId, size: u32) -> ExprId {
        let to = self.reuse_place(to, 0);
        let args = [self.code.address(to), source, self.size_constant(size)];
        let (function, args) = (self.helper(name.into()), self.code.add_list(&args));
        self.code.add_as(self.code.pointer, Expr::Call(sprout_ir::Callee::Direct(function), args))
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
                (from.setup, self.copy(to.place, from.place, value.ty, size))
            }
            Form::Constant(constant) => {
                let piece =
                    |this: &mut Self, _, offset| this.code.constant(constant.word_at(offset));
                (None, self.store_parts(to.place, self.plain_parts(size), piece))
            }
            Form::Word(_) | Form::Var(_) => unreachable!("the value is held in memory"),
        };
        let setup = self.then(first, to.setup);
        let result = Object::value(self.then(setup, stores), self.reuse_place(to.place, 0));
        Operand::memory(target.ty.unqualified(), result, target.span)
    }

    /// Two uses of one lvalue, which may be evaluated in any order after the returned setup.
    pub fn duplicate_lvalue(&mut self, lvalue: Operand) -> (Option<ExprId>, Operand, Operand) {
        let Form::Memory(object) = lvalue.form else { return (None, lvalue, lvalue) };
        let object = self.stabilize(object);
        let [first, second] = [object.place, self.reuse_place(object.place, 0)].map(|place| {
            Operand::memory(lvalue.ty, Object { setup: None, place, ..object }, lvalue.span)
        });
        (object.setup, first, second)
    }
}
