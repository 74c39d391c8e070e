//! The calling convention: words in, one word or a hidden pointer out.

use super::{Form, Object, Operand};
use crate::parser::Parser;
use crate::scope::Storage;
use crate::types::Type;
use smallvec::SmallVec;
use sprout_ir::{Base, Callee, Expr, ExprId, SymbolId, VarId};
use sprout_pp::Span;

pub type Words = SmallVec<[ExprId; 8]>;

/// A larger struct is passed as a pointer to a copy.
const MAX_SIZE_IN_WORDS: u32 = 16;

impl Parser<'_> {
    /// How many words an argument of the type takes; `None` if it goes by pointer.
    pub fn argument_words(&self, ty: Type) -> Option<u32> {
        let size = self.size_of(ty);
        (size <= MAX_SIZE_IN_WORDS).then(|| size.div_ceil(4).max(1))
    }

    /// Appends the words that pass an rvalue.
    pub fn push_words(&mut self, value: Operand, words: &mut Words) {
        if let Form::Word(word) = value.form {
            return words.push(word);
        }
        let Some(count) = self.argument_words(value.ty) else {
            let (copying, copy) = self.save(value);
            let address = self.word(copy);
            return words.push(self.code.seq(copying, address));
        };
        let offsets = (0..count as i32).map(|index| index * 4);
        match value.form {
            Form::Constant(constant) => {
                words.extend(offsets.map(|offset| self.code.constant(constant.word_at(offset))))
            }
            Form::Memory(object) => {
                let Object { mut setup, place, .. } = self.stabilize(object);
                for offset in offsets {
                    let size = (self.size_of(value.ty) - offset as u32).min(4);
                    let word = self.gather(place.plus(offset), size);
                    words.push(self.code.after(setup.take(), word));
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
        let call = self.code.add(Expr::Call(callee, args));
        match temporary {
            Some(temporary) => Operand::memory(ty, Object::value(Some(call), temporary), span),
            None => Operand::word(ty, call, span),
        }
    }

    /// Calls the runtime's helper whose name is `__` and the `parts`, joined by `_`.
    pub(super) fn call_helper(
        &mut self,
        parts: &[&str],
        args: &[Operand],
        result: Type,
    ) -> Operand {
        let mut name = sprout_ir::Name::const_new("_");
        for part in parts {
            name.push('_');
            name.push_str(part);
        }
        let mut words = Words::new();
        args.iter().for_each(|&arg| self.push_words(arg, &mut words));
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
