//! The instruction list that every pass works on.
//!
//! Lowering fills it with x86 instructions over any number of virtual registers. The later passes
//! leave only what the machine has, which is then encoded to bytes or printed as NASM text.

mod op;
mod operand;
mod register;

pub use {op::*, operand::*, register::*};

use sprout_ir::SlotId;
use std::ops::Range;

/// The body of one function.
#[derive(Default)]
pub struct Code {
    pub insts: Vec<Inst>,
    /// The second buffer of the passes that copy the list.
    spare: Vec<Inst>,
    pub label_count: u32,
    pub register_count: u32,
    /// The virtual registers that hold floating values.
    pub float_registers: Vec<Reg>,
    /// The constants that no instruction can hold, in units of eight bytes.
    pub pool: Vec<u64>,
    /// The entries of all jump tables, one table after another.
    pub cases: Vec<Label>,
    /// Where each table lies in `cases`.
    pub tables: Vec<Range<usize>>,
    /// The slots that the code names, once for each mention.
    pub used_slots: Vec<SlotId>,
    /// The words of the frame that hold what found no register.
    pub spill_count: u32,
    /// The stack pointer moves by unknown amounts, so `ebp` points to the frame.
    pub has_frame_pointer: bool,
    /// `longjmp` may come back into the function, which no edge shows.
    pub calls_setjmp: bool,
    /// It holds an [`Op::Prologue`].
    pub has_late_prologue: bool,
    /// It starts by pushing the argument registers below its return address.
    pub pushes_arguments: bool,
}

impl Code {
    pub fn clear(&mut self) {
        self.insts.clear();
        self.float_registers.clear();
        self.pool.clear();
        self.cases.clear();
        self.tables.clear();
        (self.label_count, self.register_count, self.spill_count) = (0, Reg::MACHINE_COUNT, 0);
        self.used_slots.clear();
        (self.has_frame_pointer, self.calls_setjmp, self.has_late_prologue) = (false, false, false);
    }

    /// Replaces the list with what `pass` appends to its second argument, given the old list.
    pub fn rebuild(&mut self, pass: impl FnOnce(&mut [Inst], &mut Vec<Inst>)) {
        std::mem::swap(&mut self.insts, &mut self.spare);
        self.insts.clear();
        self.insts.reserve(2 * self.spare.len());
        pass(&mut self.spare, &mut self.insts);
    }

    #[inline]
    pub fn add_register(&mut self, size: Size) -> Reg {
        let reg = Reg(self.register_count);
        self.register_count += 1;
        if size.is_float() {
            self.float_registers.push(reg);
        }
        reg
    }

    pub fn add_label(&mut self) -> Label {
        self.label_count += 1;
        Label(self.label_count - 1)
    }

    pub fn table(&self, table: u32) -> &[Label] {
        &self.cases[self.tables[table as usize].clone()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub u32);

impl Label {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    pub size: Size,
    /// The binary logarithm of how often it is guessed to run.
    pub heat: u8,
    pub dst: Operand,
    pub src: Operand,
}

impl Inst {
    #[inline]
    pub fn new(op: Op, size: Size, dst: impl Into<Operand>, src: impl Into<Operand>) -> Inst {
        Inst { op, size, heat: 0, dst: dst.into(), src: src.into() }
    }

    #[inline]
    pub fn bare(op: Op) -> Inst {
        Inst::new(op, Size::Word, Operand::None, Operand::None)
    }

    #[inline]
    pub fn reading(op: Op, size: Size, src: impl Into<Operand>) -> Inst {
        Inst::new(op, size, Operand::None, src)
    }

    #[inline]
    pub fn changing(op: Op, size: Size, dst: impl Into<Operand>) -> Inst {
        Inst::new(op, size, dst, Operand::None)
    }
}
