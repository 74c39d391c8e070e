//! Intrinsics become a few instructions, or a call of a routine.

use super::Lowering;
use crate::convention::Convention;
use crate::inst::*;
use crate::routines::Routine;
use sprout_ir::{ExprId, ExprList, Intrinsic};

const XMM1: Reg = xmm(1);

impl Lowering<'_> {
    fn routine(&self, routine: Routine) -> Operand {
        Operand::Symbol(self.conventions.routine(routine), 0)
    }

    fn call_routine(&mut self, routine: Routine, args: &[ExprId]) -> Operand {
        self.call_with(Convention::Private, self.routine(routine), args);
        self.compute(Op::Mov, self.machine.word, EAX).into()
    }

    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, args: ExprList) -> Operand {
        let (args, word) = (&self.function[args], self.machine.word);
        match intrinsic {
            Intrinsic::VarArgs => {
                self.address_as_value(word, Address::at(Anchor::Arguments, self.named_bytes))
            }
            Intrinsic::Alloca | Intrinsic::StackSave | Intrinsic::StackRestore => {
                self.code.has_frame_pointer = true;
                if let [operand] = *args {
                    let value = self.value(operand);
                    let op =
                        if intrinsic == Intrinsic::Alloca { Op::Alu(Alu::Sub) } else { Op::Mov };
                    self.emit(op, word, ESP, value);
                }
                self.compute(Op::Mov, word, ESP).into()
            }
            Intrinsic::SetJump => {
                self.code.calls_setjmp = true;
                self.call_routine(Routine::SetJump, args)
            }
            Intrinsic::LongJump => self.call_routine(Routine::LongJump, args),
            Intrinsic::Syscall => self.call_routine(Routine::Syscall, args),
            Intrinsic::SignalRestorer => self.routine(Routine::SignalReturn),
            Intrinsic::CopyBytes => self.call_routine(Routine::CopyBytes, args),
            Intrinsic::FillBytes => self.call_routine(Routine::FillBytes, args),
            Intrinsic::Trap => {
                self.end_flow(Inst::bare(Op::Trap));
                Operand::Imm(0)
            }
            Intrinsic::MulHigh => {
                let [a, b] = self.operands(args);
                self.multiply_high(Wide::Mul, Size::Word, a, b).into()
            }
            Intrinsic::LeadingZeros => {
                let [value] = self.operands(args);
                let value = self.without_immediate(Size::Word, value);
                let result = self.compute(Op::Bsr, Size::Word, value);
                self.emit(Op::Alu(Alu::Xor), Size::Word, result, 31);
                result.into()
            }
            Intrinsic::TrailingZeros => {
                let [value] = self.operands(args);
                let value = self.without_immediate(Size::Word, value);
                self.compute(Op::Bsf, Size::Word, value).into()
            }
            Intrinsic::DivideWide => {
                let [high, low, divisor] = self.operands(args);
                let divisor = self.without_immediate(Size::Word, divisor);
                self.emit(Op::Mov, Size::Word, EDX, high);
                self.emit(Op::Mov, Size::Word, EAX, low);
                self.push(Inst::reading(Op::Wide(Wide::Div), Size::Word, divisor));
                self.compute(Op::Mov, Size::Word, EAX).into()
            }
            Intrinsic::FindBytes => {
                let (at, pattern) = (self.address_before(args[0], args[1]), self.value(args[1]));
                self.broadcast(pattern);
                self.equal_bytes(at)
            }
            Intrinsic::EqualBytes => {
                let (a, b) = (self.address_before(args[0], args[1]), self.address(args[1]));
                self.packed(Packed::Move, XMM1, b);
                self.equal_bytes(a)
            }
            Intrinsic::CopyVector => {
                let (to, from) = (self.address_before(args[0], args[1]), self.address(args[1]));
                self.packed(Packed::Move, XMM0, from);
                self.packed(Packed::Move, to, XMM0);
                Operand::Imm(0)
            }
            Intrinsic::SquareRoot => {
                self.compute_afresh(Op::SquareRoot, self.size_of(args[0]), args[0]).into()
            }
            Intrinsic::Absolute => self.change_sign(Logic::And, args[0], Reg::NONE).into(),
        }
    }

    fn packed(&mut self, packed: Packed, dst: impl Into<Operand>, src: impl Into<Operand>) {
        self.emit(Op::Packed(packed), Size::Double, dst, src);
    }

    /// Fills `xmm1` with copies of a 32-bit value.
    fn broadcast(&mut self, pattern: Operand) {
        if pattern == Operand::Imm(0) {
            return self.push(Inst::changing(Op::Clear, Size::Double, XMM1));
        }
        let pattern = self.without_immediate(Size::Word, pattern);
        self.emit(Op::Transfer, Size::Word, XMM1, pattern);
        self.packed(Packed::Broadcast, XMM1, XMM1);
    }

    /// The mask of the bytes at `address` that equal those in `xmm1`.
    fn equal_bytes(&mut self, address: Address) -> Operand {
        self.packed(Packed::Move, XMM0, address);
        self.packed(Packed::CompareBytes, XMM0, XMM1);
        self.compute(Op::Packed(Packed::Mask), Size::Word, XMM0).into()
    }
}
