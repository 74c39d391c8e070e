//! Calls and parameters.
//!
//! Arguments are evaluated first to last but pushed last to first. One that only computes, from
//! values that no later argument changes, waits until its turn to be pushed; the others are held
//! in temporaries. So nothing that could call or jump away runs while words are being pushed.

use super::{Lowering, register_of};
use crate::convention::{Convention, Passing};
use crate::inst::*;
use sprout_ir::{Callee, Effects, ExprId, ExprList, VarId};

#[derive(Clone, Copy)]
pub struct Argument {
    source: ExprId,
    /// [`Operand::None`] while it waits.
    value: Operand,
    size: Size,
    register: Option<Reg>,
}

impl Lowering<'_> {
    pub(super) fn receive_parameters(&mut self, convention: Convention) {
        let (machine, function) = (self.machine, self.function);
        let mut passing = Passing::new(machine, convention);
        self.code.pushes_arguments = function.variadic && machine.public_arguments > 0;
        if self.code.pushes_arguments {
            passing.without_registers();
        }
        let mut source = |size| {
            let offset = passing.pushed_words as i32 * machine.word_bytes();
            passing.next(size).map_or(Address::at(Anchor::Arguments, offset).into(), Operand::Reg)
        };
        for (var, param) in (0..).map(VarId).zip(function.params()) {
            match param.class.into() {
                Size::Extended => {
                    let home = self.home_of(var);
                    for word in self.words_at(home) {
                        let value = self.load(machine.word, source(machine.word));
                        self.emit(Op::Mov, machine.word, word, value);
                    }
                }
                size => self.emit(Op::Mov, size, register_of(var), source(size)),
            }
        }
        self.named_bytes = passing.pushed_words as i32 * machine.word_bytes();
        self.popped_bytes = match convention {
            Convention::Private => self.named_bytes,
            _ if function.variadic => machine.public_arguments as i32 * machine.word_bytes(),
            _ => 0,
        } as u16;
    }

    /// The words of an extended value.
    pub(super) fn words_at(&self, address: Address) -> impl Iterator<Item = Address> + use<> {
        let (count, bytes) = (self.machine.words_in(Size::Extended), self.machine.word_bytes());
        (0..count as i32).map(move |index| address.plus(index * bytes))
    }

    pub(super) fn call(&mut self, callee: Callee, args: ExprList) {
        let (args, word) = (&self.function[args], self.machine.word);
        match callee {
            Callee::Direct(symbol) => {
                self.call_with(self.conventions.of(symbol), Operand::Symbol(symbol, 0), args)
            }
            Callee::Indirect(pointer) => {
                let mut target = self.value(pointer);
                if let Operand::Imm(_) = target {
                    target = self.load(word, target).into();
                }
                let target =
                    args.iter().fold(target, |kept, &arg| self.kept_across(word, kept, arg));
                self.call_with(Convention::Public, target, args);
            }
        }
    }

    pub(super) fn call_with(&mut self, convention: Convention, target: Operand, args: &[ExprId]) {
        let (own, word) = (self.evaluate_eager(args)..self.arguments.len(), self.machine.word);
        let mut passing = Passing::new(self.machine, convention);
        for argument in &mut self.arguments[own.clone()] {
            argument.register = passing.next(argument.size);
        }
        for position in own.clone().rev() {
            let Argument { size, register: None, .. } = self.arguments[position] else { continue };
            let mut value = self.argument(position);
            // `push` reads a whole word, which a smaller object may not have.
            if size.is_float() || size != word && value.is_memory() {
                value = self.load(size, value).into();
            }
            self.push(Inst::reading(Op::Push, size, value));
        }
        // All are computed before any register is filled, since computing may need those.
        for position in own.clone() {
            if self.arguments[position].register.is_some() {
                self.arguments[position].value = self.argument(position);
            }
        }
        for position in own.clone() {
            if let Argument { value, size, register: Some(register), .. } = self.arguments[position]
            {
                self.move_to(size, register, value);
            }
        }
        self.arguments.truncate(own.start);
        let call = Op::Call {
            general: passing.general_count,
            floating: passing.floating_count,
            pushed: passing.pushed_words,
            callee_pops: convention == Convention::Private,
        };
        self.push(Inst::reading(call, word, target));
    }

    /// Appends to `self.arguments`, evaluating those that cannot wait. Gives where they start.
    fn evaluate_eager(&mut self, args: &[ExprId]) -> usize {
        let (function, first) = (self.function, self.arguments.len());
        let last_with = |effect| args.iter().rposition(|&arg| function.effects(arg).any_of(effect));
        let (last_setter, last_writer) =
            (last_with(Effects::SETS_VAR), last_with(Effects::WRITES_MEMORY));
        for (index, &source) in args.iter().enumerate() {
            let (vars_change, memory_changes) =
                (last_setter > Some(index), last_writer > Some(index));
            let (effects, size) = (function.effects(source), self.size_of(source));
            let can_wait = effects.is_pure()
                && !(vars_change && effects.any_of(Effects::READS_VAR))
                && !(memory_changes && effects.any_of(Effects::READS_MEMORY));
            if size == Size::Extended {
                let address = can_wait.then(|| self.extended_at(source)).flatten();
                let address = address.unwrap_or_else(|| self.extended_in_memory(source, size));
                for value in self.words_of(address) {
                    let size = self.machine.word;
                    self.arguments.push(Argument { source, value, size, register: None });
                }
                continue;
            }
            let value = match if can_wait { Operand::None } else { self.value(source) } {
                Operand::Reg(reg) if vars_change && !self.is_temporary(reg) => {
                    self.compute(Op::Mov, size, reg).into()
                }
                value @ Operand::Mem(_) if vars_change || memory_changes => {
                    self.load(size, value).into()
                }
                value => value,
            };
            self.arguments.push(Argument { source, value, size, register: None });
        }
        first
    }

    fn argument(&mut self, position: usize) -> Operand {
        match self.arguments[position] {
            Argument { value: Operand::None, source, .. } => self.value(source),
            evaluated => evaluated.value,
        }
    }

    /// Evaluates the operands of an intrinsic, in order.
    pub(super) fn operands<const N: usize>(&mut self, args: &[ExprId]) -> [Operand; N] {
        let first = self.evaluate_eager(args);
        let operands = std::array::from_fn(|index| self.argument(first + index));
        self.arguments.truncate(first);
        operands
    }
}
