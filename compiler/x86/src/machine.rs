//! All that differs between the two widths: the registers, their roles and the size of a word.

use crate::inst::*;
use sprout_ir::{Class, Target};

pub struct Machine {
    /// The size of an address, and of what `push` moves.
    pub word: Size,
    pub caller_saved: RegSet,
    /// With no foreign code to agree with, some floating registers outlast a call too.
    pub callee_saved: RegSet,
    /// The registers whose low byte has a name.
    pub with_byte: RegSet,
    pub arguments: &'static [Reg],
    pub float_arguments: &'static [Reg],
    /// How many of `arguments` a function uses if foreign code may call it.
    pub public_arguments: usize,
    /// The number of a system call, and its arguments.
    pub kernel_arguments: [Reg; 7],
    /// The order in which long-lived values take the general registers.
    pub preference: &'static [Reg],
    /// Where the start of the file is mapped, by the custom of Linux.
    pub base_address: u32,
    /// The most data of all kinds.
    pub data_limit: u64,
}

const fn floats(first: u32, count: u32) -> RegSet {
    ((1 << count) - 1) << (XMM0.0 + first)
}

const XMM_ARGUMENTS: [Reg; 8] = [xmm(0), xmm(1), xmm(2), xmm(3), xmm(4), xmm(5), xmm(6), xmm(7)];

const I386_WITHOUT_SSE: Machine = Machine {
    word: Size::Word,
    caller_saved: set_of(&[EAX, ECX, EDX]),
    callee_saved: set_of(&[EBX, EBP, ESI, EDI]),
    with_byte: set_of(&[EAX, ECX, EDX, EBX]),
    arguments: &[EAX, EDX, ECX],
    float_arguments: &[],
    public_arguments: 0,
    kernel_arguments: [EAX, EBX, ECX, EDX, ESI, EDI, EBP],
    // `ebx` is late because bytes need it, and `ebp` because it is longer as a base.
    preference: &[ECX, EDX, EAX, EBX, ESI, EDI, EBP],
    base_address: 0x0804_8000,
    // It must fit the address space beside the stack.
    data_limit: 3 << 30,
};

const I386: Machine = Machine {
    caller_saved: I386_WITHOUT_SSE.caller_saved | floats(0, 4),
    callee_saved: I386_WITHOUT_SSE.callee_saved | floats(4, 4),
    float_arguments: XMM_ARGUMENTS.split_at(4).0,
    ..I386_WITHOUT_SSE
};

const X86_64: Machine = Machine {
    word: Size::Quad,
    caller_saved: set_of(&[EAX, ECX, EDX, ESI, EDI, R8, R9, R10, R11]) | floats(0, 8),
    callee_saved: set_of(&[EBX, EBP, R12, R13, R14, R15]) | floats(8, 8),
    with_byte: Reg::GENERAL,
    arguments: &[EDI, ESI, EDX, ECX, R8, R9],
    float_arguments: &XMM_ARGUMENTS,
    public_arguments: 6,
    kernel_arguments: [EAX, EDI, ESI, EDX, R10, R8, R9],
    preference: &[ECX, EDX, EAX, ESI, EDI, R8, R9, R10, R11, EBX, EBP, R14, R15, R12, R13],
    base_address: 0x40_0000,
    // Code names data by signed 32-bit addresses.
    data_limit: 1792 << 20,
};

impl Machine {
    pub fn of(target: Target) -> &'static Machine {
        match (target.model.pointer, target.has_floats) {
            (Class::I64, _) => &X86_64,
            (_, true) => &I386,
            (_, false) => &I386_WITHOUT_SSE,
        }
    }

    #[inline]
    pub fn is_64_bit(&self) -> bool {
        self.word == Size::Quad
    }

    #[inline]
    pub fn word_bytes(&self) -> i32 {
        self.word.bytes() as i32
    }

    /// How many words of the stack a value takes.
    #[inline]
    pub fn words_in(&self, size: Size) -> u32 {
        size.bytes().div_ceil(self.word.bytes())
    }

    #[inline]
    pub fn has_byte(&self, reg: Reg) -> bool {
        reg.bit() & self.with_byte != 0
    }

    /// The registers that an operation reads and writes without naming them.
    #[inline]
    pub fn implicit_registers(&self, op: Op) -> (RegSet, RegSet) {
        const PAIR: RegSet = EAX.bit() | EDX.bit();
        match op {
            Op::Call { general, floating, .. } => {
                let passed = set_of(&self.arguments[..general.into()]) | floats(0, floating.into());
                (passed, self.caller_saved)
            }
            Op::Wide(Wide::Mul | Wide::Imul) => (EAX.bit(), PAIR),
            Op::Wide(Wide::Div | Wide::Idiv) => (PAIR, PAIR),
            Op::Cdq => (EAX.bit(), EDX.bit()),
            _ => (0, 0),
        }
    }
}
