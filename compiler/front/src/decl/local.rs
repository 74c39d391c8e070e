//! Variables declared inside a function.

use super::Declared;
use super::specifiers::StorageClass;
use crate::globals::State;
use crate::parser::{Parser, Result};
use crate::scope::{Binding, Storage};
use crate::types::{Class, Qualifiers, Type};
use sprout_ir::{Base, BinaryOp, Block, ExprId, Name, Place, Stmt, Width};
use sprout_pp::Punct;

impl Parser<'_> {
    pub(super) fn declare_static_local(
        &mut self,
        Declared { name, ty, attributes, is_thread_local, .. }: Declared,
    ) -> Result<()> {
        let id = self.globals.add(Some(name), ty, true);
        self.globals[id].attributes = attributes;
        self.globals[id].is_thread_local = is_thread_local;
        self.bind_once(name, Binding::Global(ty, id))?;
        let symbol = self.begin_definition(id, name, State::Tentative)?;
        if let Some((function, _)) = self.body.function {
            let qualified =
                format!("{}.{}", self.spelling(function.text), self.spelling(name.text));
            self.globals.symbols[symbol.index()].name = qualified.into();
        }
        match self.eat(Punct::Equal) {
            true => self.define_object(id, name),
            false => self.complete_size(ty, name.span).map(drop),
        }
    }

    pub(super) fn declare_automatic(&mut self, declared: Declared, out: &mut Block) -> Result<()> {
        let Declared { name, ty, attributes, .. } = declared;
        if attributes.label.is_some() {
            return self.fail(name.span, "sprout cannot put a variable in a named register");
        }
        let align = self.types.align(ty).max(attributes.aligned.unwrap_or(1));
        if self.types.variable_size(ty).is_some() {
            return self.declare_variable_array(declared, align, out);
        }
        let takes_its_length = self.types.is_flexible(ty);
        if !(takes_its_length && self.at(Punct::Equal)) {
            self.complete_size(ty, name.span)?;
        }
        let slot_to_size = self.code.slots.len();
        let storage = self.automatic_storage(self.ir_name(name.text), ty, align);
        self.bind_once(name, Binding::Local(ty, storage))?;
        if declared.storage == Some(StorageClass::Register) {
            self.body.registers.push(storage);
        }
        if self.eat(Punct::Equal) {
            let earlier = self.body.temporaries_in_use();
            let ty = self.automatic_initializer(ty, storage, name.span, out)?;
            self.release_temporaries(earlier);
            if takes_its_length {
                self.code.slots[slot_to_size].size += self.size_of(ty).next_multiple_of(4);
                self.scopes.names.bind(name.text, Binding::Local(ty, storage));
            }
        }
        Ok(())
    }

    /// Makes room for a variable. Anything but a plain scalar takes the next slot.
    pub fn automatic_storage(&mut self, name: Name, ty: Type, align: u32) -> Storage {
        let (is_volatile, word) = (ty.is(Qualifiers::VOLATILE), self.word_size());
        // Nothing needs the full alignment of a lone `long double`.
        let is_aligned = |width| {
            align <= word
                || width == Width::F80 && align <= self.options.target.model.max_scalar_align
        };
        if let Class::Word(width) = self.types.class(ty)
            && !is_volatile
            && is_aligned(width)
        {
            return Storage::Var(self.code.add_var_of(width.class(), name));
        }
        if align <= word {
            return Storage::Slot(self.code.add_slot(name, self.size_of(ty), is_volatile));
        }
        let slot = self.code.add_slot(name.clone(), self.size_of(ty) + align - word, is_volatile);
        let (start, pointer) =
            (self.code.address(Place::at(Base::Slot(slot))), self.pointer_variable(name));
        let aligned = self.align_up(start, align);
        self.body.prologue.push(Stmt::Eval(self.code.set(pointer, aligned)));
        Storage::Behind(pointer)
    }

    fn align_up(&mut self, address: ExprId, align: u32) -> ExprId {
        let beyond = self.code.binary_const(BinaryOp::Add, address, align as i32 - 1);
        self.code.binary_const(BinaryOp::BitAnd, beyond, -(align as i32))
    }

    fn declare_variable_array(
        &mut self,
        Declared { name, ty, .. }: Declared,
        align: u32,
        out: &mut Block,
    ) -> Result<()> {
        if self.at(Punct::Equal) {
            return self
                .fail(self.token.span, "a variable-length array cannot have an initializer");
        }
        let (size, array) =
            (self.size_expression(ty, name.span)?, self.pointer_variable(self.ir_name(name.text)));
        let padded = self.code.binary_const(
            BinaryOp::Add,
            size,
            align.saturating_sub(self.word_size()) as i32,
        );
        self.allocate_array(array, padded, out);
        if align > self.word_size() {
            let start = self.code.get(array);
            let aligned = self.align_up(start, align);
            out.push(Stmt::Eval(self.code.set(array, aligned)));
        }
        self.bind_once(name, Binding::Local(ty, Storage::Behind(array)))
    }
}
