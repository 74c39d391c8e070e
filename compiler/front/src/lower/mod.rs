//! How C values are represented in the IR, and the operations on that representation.
//!
//! Nothing here reads tokens or reports diagnostics: the callers have checked the types.

mod arithmetic;
mod bit_field;
mod call;
mod constant;
mod convert;
mod memory;
mod parts;

pub use arithmetic::Operator;
pub use constant::Constant;

use crate::parser::Parser;
use crate::scope::Storage;
use crate::types::{BitField, Class, Kind, Type};
use sprout_ir::{Base, Block, ExprId, Intrinsic, Place, SymbolId, VarId};
use sprout_pp::Span;

/// A checked expression. Its IR nodes belong to it, so it is evaluated at most once.
#[derive(Clone, Copy)]
pub struct Operand {
    pub ty: Type,
    pub form: Form,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Form {
    /// A scalar that the IR has a class for, or the effects of a `void` expression.
    Word(ExprId),
    /// A constant of a floating or wide type.
    Constant(Constant),
    /// An lvalue without an address so far.
    Var(VarId),
    Memory(Object),
}

/// An lvalue, a function, or the value of a struct or wide type.
#[derive(Clone, Copy)]
pub struct Object {
    /// Runs before the place is used: the call that fills a temporary, for one.
    pub setup: Option<ExprId>,
    pub place: Place,
    pub bits: Option<BitField>,
    pub is_lvalue: bool,
}

impl Object {
    pub fn lvalue(place: Place) -> Object {
        Object { setup: None, place, bits: None, is_lvalue: true }
    }

    pub fn value(setup: Option<ExprId>, place: Place) -> Object {
        Object { setup, place, bits: None, is_lvalue: false }
    }
}

impl Operand {
    pub fn word(ty: Type, value: ExprId, span: Span) -> Operand {
        Operand { ty, form: Form::Word(value), span }
    }

    pub fn memory(ty: Type, object: Object, span: Span) -> Operand {
        Operand { ty, form: Form::Memory(object), span }
    }

    pub fn symbol(ty: Type, symbol: SymbolId, span: Span) -> Operand {
        Operand::memory(ty, Object::lvalue(Place::at(Base::Symbol(symbol))), span)
    }

    /// The symbol that the operand is, or is a part of.
    pub fn as_symbol(&self) -> Option<SymbolId> {
        match self.form {
            Form::Memory(Object { place: Place { base: Base::Symbol(symbol), .. }, .. }) => {
                Some(symbol)
            }
            _ => None,
        }
    }

    pub fn is_lvalue(&self) -> bool {
        matches!(self.form, Form::Var(_) | Form::Memory(Object { is_lvalue: true, .. }))
    }

    pub fn bits(&self) -> Option<BitField> {
        match self.form {
            Form::Memory(object) => object.bits,
            _ => None,
        }
    }
}

impl Parser<'_> {
    /// The low bits of `value`, as a constant of an integer or pointer type.
    pub fn integer_operand(&mut self, ty: Type, value: i128, span: Span) -> Operand {
        let form = match self.types.class(ty) {
            Class::Word(width) if width.is_narrow() => {
                Form::Word(self.code.constant(width.extend(value as i32)))
            }
            Class::Word(width) => Form::Word(self.code.constant_of(width.class(), value)),
            _ => Form::Constant(Constant::from_bits((value as u64).into())),
        };
        Operand { ty, form, span }
    }

    /// The value of an integer or pointer rvalue, if it is constant.
    pub fn integer_value(&self, operand: Operand) -> Option<i128> {
        let integer = self.types.integer(operand.ty);
        let signed = integer.is_some_and(|integer| integer.is_signed());
        match operand.form {
            Form::Word(value) => {
                let bits = 8 * self.code.class(value).width().bytes();
                let value = i128::from(self.code.as_integer(value)?);
                Some(if signed { value } else { value & ((1 << bits) - 1) })
            }
            Form::Constant(constant) => integer.map(|_| constant.integer(signed)),
            Form::Var(_) | Form::Memory(_) => None,
        }
    }

    /// The size of a pointer, and the unit of the stack.
    pub fn word_size(&self) -> u32 {
        self.options.target.model.pointer_size()
    }

    pub fn size_constant(&mut self, size: u32) -> ExprId {
        self.code.constant_of(self.code.pointer, size.into())
    }

    pub fn local_operand(&mut self, ty: Type, storage: Storage, span: Span) -> Operand {
        let base = match storage {
            Storage::Var(var) => return Operand { ty, form: Form::Var(var), span },
            Storage::Slot(slot) => Base::Slot(slot),
            Storage::Behind(pointer) => Base::Pointer(self.code.get(pointer)),
        };
        Operand::memory(ty, Object::lvalue(Place::at(base)), span)
    }

    pub fn intrinsic(&mut self, intrinsic: Intrinsic, args: &[ExprId]) -> ExprId {
        let args = self.code.add_list(args);
        self.code.add(sprout_ir::Expr::Intrinsic(intrinsic, args))
    }

    /// Lvalue conversion and decay (C11 6.3.2.1). What is not held in memory comes out as
    /// [`Form::Word`], or as a floating constant.
    #[inline]
    pub fn rvalue(&mut self, operand: Operand) -> Operand {
        match operand.form {
            Form::Word(_) | Form::Constant(_) => operand,
            Form::Var(var) => {
                Operand::word(operand.ty.unqualified(), self.code.get(var), operand.span)
            }
            Form::Memory(object) => self.read_object(operand, object),
        }
    }

    fn read_object(&mut self, operand: Operand, object: Object) -> Operand {
        let Operand { ty, span, .. } = operand;
        self.code.has_volatile_access |= self.types.has_volatile_part(ty);
        if let Some(bits) = object.bits {
            return self.read_bit_field(operand, object, bits);
        }
        if self.body.in_static_initializer
            && object.setup.is_none()
            && let Some(known) = self.known_scalar(operand, object.place)
        {
            return known;
        }
        match self.types.class(ty) {
            Class::Word(width) => {
                let value = self.load(width, object.place);
                Operand::word(ty.unqualified(), self.code.after(object.setup, value), span)
            }
            Class::Wide | Class::Record => {
                Operand::memory(ty.unqualified(), Object { is_lvalue: false, ..object }, span)
            }
            Class::Void => Operand::word(Type::VOID, self.address_of(object), span),
            Class::Decays => {
                let target =
                    if let Kind::Array(element, _) = self.types.kind(ty) { element } else { ty };
                Operand::word(self.types.pointer_to(target), self.address_of(object), span)
            }
        }
    }

    pub fn address_of(&mut self, object: Object) -> ExprId {
        let address = self.code.address(object.place);
        self.code.after(object.setup, address)
    }

    /// The value of an operand that the IR has a class for. Of any other, just its effects.
    #[inline]
    pub fn word(&mut self, operand: Operand) -> ExprId {
        match self.rvalue(operand).form {
            Form::Word(value) => value,
            Form::Memory(object) => self.address_of(object),
            Form::Constant(constant) => {
                self.code.constant_of(self.types.value_class(operand.ty), constant.bits() as i128)
            }
            Form::Var(_) => unreachable!("the variable has been read"),
        }
    }

    pub fn discard(&mut self, operand: Operand, out: &mut Block) {
        let effects = self.word(operand);
        self.code.discard(effects, out);
    }

    pub fn is_pure(&self, operand: Operand) -> bool {
        match operand.form {
            Form::Word(value) => self.code.is_pure(value),
            Form::Constant(_) | Form::Var(_) => true,
            Form::Memory(object) => {
                object.setup.is_none() && self.code.place_effects(object.place).is_pure()
            }
        }
    }

    /// Both in order, where either may be absent.
    pub fn then(&mut self, first: Option<ExprId>, second: Option<ExprId>) -> Option<ExprId> {
        second.map(|second| self.code.after(first, second)).or(first)
    }

    /// The operand, with `effects` evaluated before it.
    pub fn preceded_by(&mut self, effects: Option<ExprId>, operand: Operand) -> Operand {
        let Some(effects) = effects.and_then(|effects| self.code.side_effects(effects)) else {
            return operand;
        };
        let form = match operand.form {
            Form::Word(value) => Form::Word(self.code.seq(effects, value)),
            Form::Memory(object) => {
                Form::Memory(Object { setup: self.then(Some(effects), object.setup), ..object })
            }
            Form::Var(_) | Form::Constant(_) => {
                let (saving, saved) = self.save(operand);
                let effects = self.code.seq(effects, saving);
                let saved = self.rvalue(saved);
                return self.preceded_by(Some(effects), saved);
            }
        };
        Operand { form, ..operand }
    }

    /// Copies a value into a temporary. Returns the copying and the temporary, which can be read
    /// any number of times.
    pub fn save(&mut self, operand: Operand) -> (ExprId, Operand) {
        let value = self.rvalue(operand);
        let ty = value.ty.unqualified();
        if !self.types.is_in_memory(ty) {
            let word = self.word(value);
            let (var, saving) = self.code.saved(word);
            return (saving, Operand { form: Form::Var(var), ..value });
        }
        let form = Form::Memory(Object::value(None, self.temporary(self.size_of(ty))));
        let saved = Operand { ty, form, span: value.span };
        let stored = self.store(saved, value);
        (self.word(stored), saved)
    }

    /// The size of a type that is known to be complete.
    pub fn size_of(&self, ty: Type) -> u32 {
        self.types.size(ty).unwrap_or(0)
    }
}
