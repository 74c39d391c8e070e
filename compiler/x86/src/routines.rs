//! The few pieces of code that C cannot express. They follow the private convention.

use crate::inst::*;
use crate::machine::Machine;
use sprout_ir::SymbolId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Routine {
    Start,
    Syscall,
    SignalReturn,
    SetJump,
    LongJump,
    CopyBytes,
    FillBytes,
}

impl Routine {
    pub const ALL: [Routine; 7] = [
        Routine::Start,
        Routine::Syscall,
        Routine::SignalReturn,
        Routine::SetJump,
        Routine::LongJump,
        Routine::CopyBytes,
        Routine::FillBytes,
    ];

    /// Routines are numbered after the program's own symbols.
    pub fn symbol(self, own_symbols: usize) -> SymbolId {
        SymbolId::new(own_symbols + self as usize)
    }

    pub fn name(self) -> &'static str {
        match self {
            Routine::Start => "_start",
            Routine::Syscall => "__syscall",
            Routine::SignalReturn => "__signal_return",
            Routine::SetJump => "__setjmp",
            Routine::LongJump => "__longjmp",
            Routine::CopyBytes => "__copy_bytes",
            Routine::FillBytes => "__fill_bytes",
        }
    }

    /// `entry` is the program's first function.
    pub fn code(self, machine: &Machine, entry: SymbolId) -> Code {
        let mut code = Code::default();
        let (out, size) = (&mut code.insts, machine.word);
        let mov = |to: Operand, from: Operand| Inst::new(Op::Mov, size, to, from);
        // A jump buffer holds the address at which to resume, and then these.
        let saved = members(machine.callee_saved & Reg::GENERAL).chain([ESP]).zip(1..);
        let in_buffer =
            |index| Address::based(machine.arguments[0], index * machine.word_bytes()).into();
        match self {
            Routine::Start => {
                out.push(match machine.public_arguments {
                    0 => Inst::reading(Op::Push, size, ESP),
                    _ => mov(machine.arguments[0].into(), ESP.into()),
                });
                let call = Op::Call { general: 0, floating: 0, pushed: 0, callee_pops: false };
                out.push(Inst::reading(call, size, Operand::Symbol(entry, 0)));
                out.push(Inst::bare(Op::Trap));
            }
            Routine::Syscall => {
                with_arguments_in(&machine.kernel_arguments, Op::SystemCall, machine, out)
            }
            Routine::SignalReturn => {
                let rt_sigreturn = if machine.is_64_bit() { 15 } else { 173 };
                out.push(Inst::new(Op::Mov, Size::Word, EAX, rt_sigreturn));
                out.push(Inst::bare(Op::SystemCall));
            }
            Routine::SetJump => {
                out.push(Inst::changing(Op::Pop, size, ECX));
                out.push(mov(in_buffer(0), ECX.into()));
                out.extend(saved.map(|(reg, index)| mov(in_buffer(index), reg.into())));
                out.push(Inst::new(Op::Alu(Alu::Xor), Size::Word, EAX, EAX));
                out.push(Inst::reading(Op::Push, size, ECX));
                out.push(Inst::bare(Op::Return(0)));
            }
            // The stack pointer moves last: a signal could then overwrite a buffer below it.
            Routine::LongJump => {
                out.push(mov(ECX.into(), in_buffer(0)));
                out.extend(saved.map(|(reg, index)| mov(reg.into(), in_buffer(index))));
                out.push(mov(EAX.into(), machine.arguments[1].into()));
                out.push(Inst::reading(Op::JumpOut, size, ECX));
            }
            Routine::CopyBytes => with_arguments_in(&[EDI, ESI, ECX], Op::RepeatMove, machine, out),
            Routine::FillBytes => {
                with_arguments_in(&[EDI, EAX, ECX], Op::RepeatStore, machine, out)
            }
        }
        code
    }
}

/// A function that moves its arguments to `registers`, first to last, and does `op`.
fn with_arguments_in(registers: &[Reg], op: Op, machine: &Machine, out: &mut Vec<Inst>) {
    let size = machine.word;
    let preserved: Vec<Reg> = members(set_of(registers) & machine.callee_saved).collect();
    let pushed = registers.len().saturating_sub(machine.arguments.len());
    let on_stack = (preserved.len() as i32 + 1..)
        .map(|index| Operand::Mem(Address::based(ESP, index * machine.word_bytes())));
    let sources = machine.arguments.iter().map(|&reg| reg.into()).chain(on_stack);
    let moves = registers.iter().zip(sources).filter(|(reg, source)| !source.is(**reg));

    out.extend(preserved.iter().map(|&reg| Inst::reading(Op::Push, size, reg)));
    out.extend(moves.map(|(&reg, source)| Inst::new(Op::Mov, size, reg, source)));
    out.push(Inst::bare(op));
    out.extend(preserved.iter().rev().map(|&reg| Inst::changing(Op::Pop, size, reg)));
    out.push(Inst::bare(Op::Return(pushed as u16 * size.bytes() as u16)));
}
