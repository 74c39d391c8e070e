//! The calling convention: scalars in, one scalar or a hidden pointer out.

use super::parts::Parts;
use super::{Form, Object, Operand};
use crate::parser::Parser;
use crate::scope::Storage;
use crate::types::{Class, Type};
use smallvec::{SmallVec, smallvec};
use sprout_ir::{Base, Callee, Expr, ExprId, SymbolId, VarId, Width};
use sprout_pp::Span;

pub type Words = SmallVec<[ExprId; 8]>;

/// A larger struct is passed as a pointer to a copy.
const MAX_SIZE_IN_WORDS: u32 = 16;

impl Parser<'_> {
    /// How many words an unnamed argument of the type takes; `None` if it goes by pointer.
    pub fn argument_words(&self, ty: Type) -> Option<u32> {
        let size = self.size_of(ty);
        (size <= MAX_SIZE_IN_WORDS).then(|| size.div_ceil(self.word_size()).max(1))
    }

    /// The values that an argument is passed as, of which the last may reach beyond its end. Those
    /// of an unnamed struct are words, so that `va_arg` finds it whole.
    pub fn argument_parts(&self, ty: Type, is_named: bool) -> Option<Parts> {
        if let Class::Word(width) = self.types.class(ty) {
            return Some(smallvec![(width, 0)]);
        }
        let (count, size, word) = (self.argument_words(ty)?, self.size_of(ty), self.word_size());
        let parts = self.parts(ty, size);
        if is_named && size > 0 && parts.iter().all(|(width, _)| !width.is_narrow()) {
            return Some(parts);
        }
        let width_at =
            |offset| if size > offset + 4 { self.code.pointer.width() } else { Width::Word };
        Some((0..count).map(|index| (width_at(index * word), (index * word) as i32)).collect())
    }

    /// Appends the values that pass an rvalue.
    pub fn push_argument(&mut self, value: Operand, is_named: bool, words: &mut Words) {
        if !self.types.is_in_memory(value.ty) {
            return words.push(self.word(value));
        }
        let Some(parts) = self.argument_parts(value.ty, is_named) else {
            let (copying, copy) = self.save(value);
            let address = self.word(copy);
            return words.push(self.code.seq(copying, address));
        };
        match value.form {
            Form::Constant(constant) => words.extend(
                parts.iter().map(|&(_, offset)| self.code.constant(constant.word_at(offset))),
            ),
            Form::Memory(object) => {
                let Object { mut setup, place, .. } = self.stabilize(object);
                for (width, offset) in parts {
                    let room = self.size_of(value.ty) - offset as u32;
                    let part = self.load_partial(width, place.plus(offset), room);
                    words.push(self.code.after(setup.take(), part));
                }
            }
            Form::Word(_) | Form::Var(_) => unreachable!("the value is held in memory"),
        }
    }

    pub fn emit_call(
        &mut self,
        callee: Callee,
        mut args: Words,
        result: Type,
        span: Span,
    ) -> Operand {
        let ty = result.unqualified();
        let temporary = self.types.is_in_memory(ty).then(|| self.temporary(self.size_of(ty)));
        if let Some(temporary) = temporary {
            args.insert(0, self.code.address(temporary));
        }
        let args = self.code.add_list(&args);
        let call = self.code.add_as(self.types.value_class(ty), Expr::Call(callee, args));
        match temporary {
            Some(temporary) => Operand::memory(ty, Object::value(Some(call), temporary), span),
            None => Operand::word(ty, call, span),
        }
    }

    /// Calls the runtime's helper whose name is `__` and the `parts`, joined by `_`.
    pub fn call_helper(&mut self, parts: &[&str], args: &[Operand], result: Type) -> Operand {
        let mut name = sprout_ir::Name::const_new("_");
        for part in parts {
            name.push('_');
            name.push_str(part);
        }
        let mut words = Words::new();
        args.iter().for_each(|&arg| self.push_argument(arg, true, &mut words));
        let helper = self.helper(name);
        self.emit_call(Callee::Direct(helper), words, result, args[0].span)
    }

    /// Stores a function's result through its hidden pointer. If the result comes straight from
    /// another call, that call gets the pointer.
    pub fn store_result(&mut self, pointer: VarId, value: Operand) -> ExprId {
        if let Form::Memory(Object { setup: Some(call), place, .. }) = value.form
            && let Expr::Call(callee, args) = self.code[call]
            && let Base::Slot(slot) = place.base
            && let temporary = &self.code.slots[slot.index()]
            && temporary.name.is_empty()
            && temporary.size == self.size_of(value.ty)
            && matches!(callee, Callee::Direct(symbol) if self.returns_in_memory(symbol))
            && self.code[args]
                .first()
                .is_some_and(|&first| self.code[first] == Expr::Address(place))
        {
            let mut args = Words::from_slice(&self.code[args]);
            args[0] = self.code.get(pointer);
            let args = self.code.add_list(&args);
            return self.code.add(Expr::Call(callee, args));
        }
        let storage = Storage::Behind(pointer);
        let target = self.local_operand(value.ty.unqualified(), storage, value.span);
        let stored = self.store(target, value);
        self.word(stored)
    }

    fn returns_in_memory(&self, symbol: SymbolId) -> bool {
        match self.globals.of_symbol(symbol) {
            Some(global) => {
                let signature = self.types.signature(global.ty);
                signature.is_some_and(|signature| self.types.is_in_memory(signature.result))
            }
            None => self.globals.symbols[symbol.index()].name.starts_with("__"),
        }
    }
}
