//! Calls and intrinsics.
//!
//! Arguments are evaluated first to last but pushed last to first. One that only computes, from
//! values that no later argument changes, waits until its turn to be pushed; the others are held
//! in temporaries. So nothing that could call or jump away runs while words are being pushed.

use super::Lowering;
use crate::convention::{ARGUMENT_REGISTERS, Convention};
use crate::inst::*;
use crate::routines::Routine;
use sprout_ir::{Callee, Effects, ExprId, ExprList, Intrinsic};

impl Lowering<'_> {
    /// Leaves the result in `eax`.
    pub(super) fn call(&mut self, callee: Callee, args: ExprList) {
        let args = &self.function[args];
        match callee {
            Callee::Direct(symbol) => {
                self.call_with(self.conventions.of(symbol), Operand::Symbol(symbol, 0), args)
            }
            Callee::Indirect(pointer) => {
                let mut target = self.value(pointer);
                if let Operand::Imm(_) = target {
                    target = self.load(target).into();
                }
                let target = args.iter().fold(target, |kept, &arg| self.kept_across(kept, arg));
                self.call_with(Convention::Cdecl, target, args);
            }
        }
    }

    fn call_with(&mut self, convention: Convention, target: Operand, args: &[ExprId]) {
        let first = self.evaluate_eager(args);
        let in_registers = convention.register_count(args.len());
        for index in (in_registers..args.len()).rev() {
            let value = self.argument(first + index, args[index]);
            self.push(Inst::reading(Op::Push, value));
        }
        // All are computed before any register is filled, since computing may need those.
        for (index, &arg) in args[..in_registers].iter().enumerate() {
            self.arguments[first + index] = self.argument(first + index, arg);
        }
        for (index, &reg) in ARGUMENT_REGISTERS[..in_registers].iter().enumerate() {
            self.move_to(reg, self.arguments[first + index]);
        }
        self.arguments.truncate(first);
        let call = Op::Call {
            registers: in_registers as u8,
            pushed: (args.len() - in_registers) as u32,
            callee_pops: convention == Convention::Registers,
        };
        self.push(Inst::reading(call, target));
    }

    /// Evaluates the arguments that cannot wait. Gives where they start in `self.arguments`.
    fn evaluate_eager(&mut self, args: &[ExprId]) -> usize {
        let function = self.function;
        let first = self.arguments.len();
        self.arguments.resize(first + args.len(), Operand::None);
        let last_with = |effect| args.iter().rposition(|&arg| function.effects(arg).any_of(effect));
        let (last_setter, last_writer) =
            (last_with(Effects::SETS_VAR), last_with(Effects::WRITES_MEMORY));
        for (index, &arg) in args.iter().enumerate() {
            let (vars_change, memory_changes) =
                (last_setter > Some(index), last_writer > Some(index));
            let effects = function.effects(arg);
            let can_wait = effects.is_pure()
                && !(vars_change && effects.any_of(Effects::READS_VAR))
                && !(memory_changes && effects.any_of(Effects::READS_MEMORY));
            if !can_wait {
                let value = self.value(arg);
                let is_safe = match value {
                    Operand::Reg(reg) => !vars_change || self.is_temporary(reg),
                    Operand::Mem(_) => !vars_change && !memory_changes,
                    _ => true,
                };
                self.arguments[first + index] =
                    if is_safe { value } else { self.compute(Op::Mov, value).into() };
            }
        }
        first
    }

    fn argument(&mut self, position: usize, arg: ExprId) -> Operand {
        match self.arguments[position] {
            Operand::None => self.value(arg),
            evaluated => evaluated,
        }
    }

    fn operands<const N: usize>(&mut self, args: &[ExprId]) -> [Operand; N] {
        let first = self.evaluate_eager(args);
        let operands = std::array::from_fn(|index| self.argument(first + index, args[index]));
        self.arguments.truncate(first);
        operands
    }

    fn call_routine(&mut self, routine: Routine, args: &[ExprId]) -> Operand {
        let target = Operand::Symbol(self.conventions.routine(routine), 0);
        self.call_with(Convention::Registers, target, args);
        self.compute(Op::Mov, EAX).into()
    }

    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, args: ExprList) -> Operand {
        let args = &self.function[args];
        match intrinsic {
            Intrinsic::VarArgs => {
                let named = self.function.param_count as usize - self.register_params;
                self.address_as_value(Address::at(Anchor::Arguments, 4 * named as i32))
            }
            Intrinsic::Alloca | Intrinsic::StackSave | Intrinsic::StackRestore => {
                self.code.has_frame_pointer = true;
                if let [operand] = *args {
                    let value = self.value(operand);
                    let op =
                        if intrinsic == Intrinsic::Alloca { Op::Alu(Alu::Sub) } else { Op::Mov };
                    self.emit(op, ESP, value);
                }
                self.compute(Op::Mov, ESP).into()
            }
            Intrinsic::SetJump => {
                self.code.calls_setjmp = true;
                self.call_routine(Routine::SetJump, args)
            }
            Intrinsic::LongJump => self.call_routine(Routine::LongJump, args),
            Intrinsic::Syscall => self.call_routine(Routine::Syscall, args),
            Intrinsic::CopyBytes => self.call_routine(Routine::CopyBytes, args),
            Intrinsic::FillBytes => self.call_routine(Routine::FillBytes, args),
            Intrinsic::SignalRestorer | Intrinsic::SquareRoot | Intrinsic::Absolute => {
                unreachable!("i386 has only words")
            }
            Intrinsic::Trap => {
                self.end_flow(Inst::bare(Op::Trap));
                Operand::Imm(0)
            }
            Intrinsic::MulHigh => {
                let [a, b] = self.operands(args);
                self.multiply_high(Wide::Mul, a, b).into()
            }
            Intrinsic::LeadingZeros => {
                let [value] = self.operands(args);
                let value = self.without_immediate(value);
                let result = self.compute(Op::Bsr, value);
                self.emit(Op::Alu(Alu::Xor), result, 31);
                result.into()
            }
            Intrinsic::DivideWide => {
                let [high, low, divisor] = self.operands(args);
                let divisor = self.without_immediate(divisor);
                self.emit(Op::Mov, EDX, high);
                self.emit(Op::Mov, EAX, low);
                self.push(Inst::reading(Op::Wide(Wide::Div), divisor));
                self.compute(Op::Mov, EAX).into()
            }
        }
    }
}
