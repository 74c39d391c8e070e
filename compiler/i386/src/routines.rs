//! The few pieces of code that C cannot express. They follow the register convention.

use crate::inst::*;
use sprout_ir::SymbolId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Routine {
    Start,
    Syscall,
    SetJump,
    LongJump,
    CopyBytes,
    FillBytes,
}

/// What a jump buffer holds, a word each, before the address at which to resume.
const JUMP_REGISTERS: [Reg; 5] = [EBX, ESI, EDI, EBP, ESP];

impl Routine {
    pub const ALL: [Routine; 6] = [
        Routine::Start,
        Routine::Syscall,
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
            Routine::SetJump => "__setjmp",
            Routine::LongJump => "__longjmp",
            Routine::CopyBytes => "__copy_bytes",
            Routine::FillBytes => "__fill_bytes",
        }
    }

    /// `entry` is the program's first function.
    pub fn code(self, entry: SymbolId) -> Code {
        let mut code = Code::default();
        let out = &mut code.insts;
        let word = |base, index: usize| Address::based(base, 4 * index as i32);
        let resume_address = word(EAX, JUMP_REGISTERS.len());
        let saved = JUMP_REGISTERS.into_iter().enumerate();
        match self {
            Routine::Start => {
                let call = Op::Call { registers: 0, pushed: 1, callee_pops: false };
                out.push(Inst::reading(Op::Push, ESP));
                out.push(Inst::reading(call, Operand::Symbol(entry, 0)));
                out.push(Inst::bare(Op::Trap));
            }
            // The number and the second argument already lie where the kernel wants them.
            Routine::Syscall => {
                let preserved = [EBX, ESI, EDI, EBP];
                out.extend(preserved.map(|reg| Inst::reading(Op::Push, reg)));
                out.push(Inst::new(Op::Mov, EBX, EDX));
                for (index, reg) in [EDX, ESI, EDI, EBP].into_iter().enumerate() {
                    out.push(Inst::new(Op::Mov, reg, word(ESP, preserved.len() + 1 + index)));
                }
                out.push(Inst::bare(Op::SystemCall));
                out.extend(preserved.into_iter().rev().map(|reg| Inst::changing(Op::Pop, reg)));
                out.push(Inst::bare(Op::Return(16)));
            }
            Routine::SetJump => {
                out.push(Inst::changing(Op::Pop, ECX));
                out.extend(saved.map(|(index, reg)| Inst::new(Op::Mov, word(EAX, index), reg)));
                out.push(Inst::new(Op::Mov, resume_address, ECX));
                out.push(Inst::new(Op::Alu(Alu::Xor), EAX, EAX));
                out.push(Inst::reading(Op::Push, ECX));
                out.push(Inst::bare(Op::Return(0)));
            }
            // The stack pointer moves last: a signal could then overwrite a buffer below it.
            Routine::LongJump => {
                out.push(Inst::new(Op::Mov, ECX, resume_address));
                out.extend(saved.map(|(index, reg)| Inst::new(Op::Mov, reg, word(EAX, index))));
                out.push(Inst::new(Op::Mov, EAX, EDX));
                out.push(Inst::reading(Op::JumpOut, ECX));
            }
            Routine::CopyBytes => {
                out.extend([ESI, EDI].map(|reg| Inst::reading(Op::Push, reg)));
                out.extend([Inst::new(Op::Mov, EDI, EAX), Inst::new(Op::Mov, ESI, EDX)]);
                out.push(Inst::bare(Op::RepeatMove));
                out.extend([EDI, ESI].map(|reg| Inst::changing(Op::Pop, reg)));
                out.push(Inst::bare(Op::Return(0)));
            }
            Routine::FillBytes => {
                out.push(Inst::reading(Op::Push, EDI));
                out.extend([Inst::new(Op::Mov, EDI, EAX), Inst::new(Op::Mov, EAX, EDX)]);
                out.push(Inst::bare(Op::RepeatStore));
                out.push(Inst::changing(Op::Pop, EDI));
                out.push(Inst::bare(Op::Return(0)));
            }
        }
        code
    }
}
