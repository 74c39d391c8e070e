//! The instruction list that every pass works on.
//!
//! Lowering fills it with x86 instructions over any number of virtual registers. The later passes
//! leave only what the machine has, which is then encoded to bytes or printed as NASM text.

use sprout_ir::{Class, SlotId, SymbolId, Width};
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

/// A general register, numbered as in the encoding, or an SSE register, or a virtual one. The
/// instruction's size tells `eax` from `rax`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg(pub u32);

pub const EAX: Reg = Reg(0);
pub const ECX: Reg = Reg(1);
pub const EDX: Reg = Reg(2);
pub const EBX: Reg = Reg(3);
pub const ESP: Reg = Reg(4);
pub const EBP: Reg = Reg(5);
pub const ESI: Reg = Reg(6);
pub const EDI: Reg = Reg(7);
pub const R8: Reg = Reg(8);
pub const R9: Reg = Reg(9);
pub const R10: Reg = Reg(10);
pub const R11: Reg = Reg(11);
pub const R12: Reg = Reg(12);
pub const R13: Reg = Reg(13);
pub const R14: Reg = Reg(14);
pub const R15: Reg = Reg(15);
pub const XMM0: Reg = xmm(0);

pub const fn xmm(number: u32) -> Reg {
    Reg(16 + number)
}

/// A set of machine registers, one bit each.
pub type RegSet = u64;

#[inline]
pub const fn set_of(mut registers: &[Reg]) -> RegSet {
    let mut set = 0;
    while let [first, rest @ ..] = registers {
        (set, registers) = (set | first.bit(), rest);
    }
    set
}

/// In rising order.
#[inline]
pub fn members(mut set: RegSet) -> impl Iterator<Item = Reg> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| Reg(set.trailing_zeros()))?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The first of `preference` that is in the set, or else its lowest member.
#[inline]
pub fn preferred(preference: &[Reg], set: RegSet) -> Option<Reg> {
    preference.iter().copied().find(|reg| set & reg.bit() != 0).or_else(|| members(set).next())
}

impl Reg {
    pub const MACHINE_COUNT: u32 = 32;
    /// Stands in an address that lacks a base or an index.
    pub const NONE: Reg = Reg(u32::MAX);

    pub const GENERAL: RegSet = 0xffff;
    pub const FLOATING: RegSet = 0xffff << XMM0.0;

    pub const fn bit(self) -> RegSet {
        1 << self.0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_some(self) -> bool {
        self != Reg::NONE
    }

    pub fn is_machine(self) -> bool {
        self.0 < Self::MACHINE_COUNT
    }

    /// Of a machine register.
    pub fn is_general(self) -> bool {
        self.0 < XMM0.0
    }

    /// Of a machine register: its number within its kind.
    pub fn number(self) -> u8 {
        self.0 as u8 & 15
    }
}

/// The part of an address that is known only once the frame or the program is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    None,
    Symbol(SymbolId),
    /// The function's jump tables.
    Tables,
    /// The function's constants.
    Pool,
    /// This one and those below lie in the frame, whose register becomes the base.
    Slot(SlotId),
    Spills,
    Arguments,
}

impl Anchor {
    pub fn is_in_frame(self) -> bool {
        matches!(self, Anchor::Slot(_) | Anchor::Spills | Anchor::Arguments)
    }
}

/// `anchor + base + (index << scale) + offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub anchor: Anchor,
    pub base: Reg,
    pub index: Reg,
    pub scale: u8,
    pub offset: i32,
}

impl Address {
    pub fn at(anchor: Anchor, offset: i32) -> Address {
        Address { anchor, base: Reg::NONE, index: Reg::NONE, scale: 0, offset }
    }

    pub fn based(base: Reg, offset: i32) -> Address {
        Address { base, ..Address::at(Anchor::None, offset) }
    }

    pub fn indexed(self, index: Reg, scale: u8) -> Address {
        Address { index, scale, ..self }
    }

    pub fn plus(self, bytes: i32) -> Address {
        Address { offset: self.offset.wrapping_add(bytes), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    None,
    Reg(Reg),
    /// Sign-extended to the instruction's size.
    Imm(i32),
    /// An immediate: the address of a symbol, plus an offset.
    Symbol(SymbolId, i32),
    Mem(Address),
}

impl Operand {
    pub fn is_immediate(&self) -> bool {
        matches!(self, Operand::Imm(_) | Operand::Symbol(..))
    }

    pub fn is_memory(&self) -> bool {
        matches!(self, Operand::Mem(_))
    }

    #[inline]
    pub fn is(&self, reg: Reg) -> bool {
        matches!(self, Operand::Reg(own) if *own == reg)
    }

    #[inline]
    pub fn mentions(&self, reg: Reg) -> bool {
        match self {
            Operand::Reg(own) => *own == reg,
            Operand::Mem(address) => address.base == reg || address.index == reg,
            _ => false,
        }
    }

    /// The machine registers that it mentions.
    #[inline]
    pub fn registers(&self) -> RegSet {
        let bit = |reg: Reg| if reg.is_machine() { reg.bit() } else { 0 };
        match *self {
            Operand::Reg(reg) => bit(reg),
            Operand::Mem(address) => bit(address.base) | bit(address.index),
            _ => 0,
        }
    }

    pub fn rename(&mut self, old: Reg, new: Reg) {
        let rename = |reg: &mut Reg| *reg = if *reg == old { new } else { *reg };
        match self {
            Operand::Reg(reg) => rename(reg),
            Operand::Mem(address) => {
                [&mut address.base, &mut address.index].into_iter().for_each(rename)
            }
            _ => {}
        }
    }
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Operand {
        Operand::Reg(reg)
    }
}

impl From<i32> for Operand {
    fn from(value: i32) -> Operand {
        Operand::Imm(value)
    }
}

impl From<Address> for Operand {
    fn from(address: Address) -> Operand {
        Operand::Mem(address)
    }
}

/// In a register, the bits above a value's size are arbitrary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Byte,
    Half,
    /// 32 bits.
    Word,
    Quad,
    Single,
    Double,
    Extended,
}

impl Size {
    #[inline]
    pub fn bytes(self) -> u32 {
        [1, 2, 4, 8, 4, 8, 10][self as usize]
    }

    #[inline]
    pub fn bits(self) -> i32 {
        8 * self.bytes() as i32
    }

    #[inline]
    pub fn is_float(self) -> bool {
        self >= Size::Single
    }

    /// The registers that can hold such a value.
    #[inline]
    pub fn bank(self) -> RegSet {
        if self.is_float() { Reg::FLOATING } else { Reg::GENERAL }
    }

    /// Where a function leaves a result of this size, unless that is extended.
    #[inline]
    pub fn result_register(self) -> Reg {
        if self.is_float() { XMM0 } else { EAX }
    }
}

impl From<Width> for Size {
    #[inline]
    fn from(width: Width) -> Size {
        match width {
            Width::I8 | Width::U8 => Size::Byte,
            Width::I16 | Width::U16 => Size::Half,
            Width::Word => Size::Word,
            Width::I64 => Size::Quad,
            Width::F32 => Size::Single,
            Width::F64 => Size::Double,
            Width::F80 => Size::Extended,
        }
    }
}

impl From<Class> for Size {
    #[inline]
    fn from(class: Class) -> Size {
        class.width().into()
    }
}

/// The discriminants of this enum and the six below are their fields in the encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cond {
    Below = 2,
    AboveOrEqual = 3,
    Equal = 4,
    NotEqual = 5,
    BelowOrEqual = 6,
    Above = 7,
    Parity = 10,
    NoParity = 11,
    Less = 12,
    GreaterOrEqual = 13,
    LessOrEqual = 14,
    Greater = 15,
}

impl Cond {
    pub fn negated(self) -> Cond {
        use Cond::*;
        match self {
            Below => AboveOrEqual,
            AboveOrEqual => Below,
            Equal => NotEqual,
            NotEqual => Equal,
            BelowOrEqual => Above,
            Above => BelowOrEqual,
            Parity => NoParity,
            NoParity => Parity,
            Less => GreaterOrEqual,
            GreaterOrEqual => Less,
            LessOrEqual => Greater,
            Greater => LessOrEqual,
        }
    }

    /// The condition that means the same after the compared operands change places.
    pub fn swapped(self) -> Cond {
        use Cond::*;
        match self {
            Equal | NotEqual | Parity | NoParity => self,
            Below => Above,
            Above => Below,
            AboveOrEqual => BelowOrEqual,
            BelowOrEqual => AboveOrEqual,
            Less => Greater,
            Greater => Less,
            GreaterOrEqual => LessOrEqual,
            LessOrEqual => GreaterOrEqual,
        }
    }

    pub fn unsigned(self) -> Cond {
        use Cond::*;
        match self {
            Less => Below,
            GreaterOrEqual => AboveOrEqual,
            LessOrEqual => BelowOrEqual,
            Greater => Above,
            _ => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alu {
    Add = 0,
    Or = 1,
    Adc = 2,
    Sbb = 3,
    And = 4,
    Sub = 5,
    Xor = 6,
    Cmp = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Rol = 0,
    Shl = 4,
    Shr = 5,
    Sar = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Inc = 0,
    Dec = 1,
    Not = 2,
    Neg = 3,
}

/// Multiplies `eax`, or divides `edx:eax`, by the source, and leaves results in both registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wide {
    Mul = 4,
    Imul = 5,
    Div = 6,
    Idiv = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add = 0x58,
    Mul = 0x59,
    Sub = 0x5c,
    Div = 0x5e,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logic {
    And = 0x54,
    Xor = 0x57,
}

/// An operation on all 16 bytes of an SSE register. Such a value is only ever in a machine register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packed {
    /// To or from memory of any alignment.
    Move,
    /// Repeats the source's lowest four bytes.
    Broadcast,
    /// Fills each byte with ones if it equals the source's, else with zeros.
    CompareBytes,
    /// Gathers the top bit of each byte in a general register.
    Mask,
}

/// An operation on the top of the x87's stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum X87 {
    /// Replaces two values; the top one is the right operand.
    Arithmetic(Arithmetic),
    Negate,
    Absolute,
    SquareRoot,
    Duplicate,
    Exchange,
    Drop,
    /// Compares the top value with the next, and drops it.
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Label(Label),
    Jump(Label),
    Branch(Cond, Label),
    /// Jumps to the source, which is an entry of this table.
    JumpTable(u32),
    /// Jumps to the source, outside the function.
    JumpOut,
    /// Calls the source with arguments in so many registers of each kind and so many pushed words.
    Call {
        general: u8,
        floating: u8,
        pushed: u32,
        callee_pops: bool,
    },
    /// Also pops so many bytes. The source is the register that holds a result, if one does.
    Return(u16),
    /// Where the frame is built, if not at the start.
    Prologue,
    Trap,
    /// This one and the next two occur only in routines, where nothing is allocated.
    SystemCall,
    RepeatMove,
    RepeatStore,
    Mov,
    /// Moves an integer's worth of bits between a general and an SSE register.
    Transfer,
    /// The instruction's size is that of the source. It defines the whole register, except that a
    /// signed byte or half becomes 32 bits.
    Extend {
        signed: bool,
    },
    Lea,
    Alu(Alu),
    Test,
    /// By an immediate or by `ecx`.
    Shift(Shift),
    Unary(Unary),
    Imul,
    /// The destination becomes the source times this factor.
    ImulBy(i32),
    Wide(Wide),
    Cdq,
    Bsr,
    /// Writes the low byte, and an `Extend` follows.
    Set(Cond),
    Cmov(Cond),
    Push,
    Pop,
    /// Zeroes an SSE register.
    Clear,
    Float(Arithmetic),
    /// Both operands are registers.
    FloatLogic(Logic),
    FloatCompare,
    SquareRoot,
    /// Converts a source of this size to the instruction's.
    ToFloat(Size),
    /// The same, rounding towards zero.
    ToInteger(Size),
    Packed(Packed),
    X87(X87),
    /// Pushes a value from memory, of any size from 32 bits up.
    X87Load,
    /// Pops a value into memory.
    X87Store,
    /// Loads the control word.
    X87Control,
}

/// What an instruction does with its destination operand. The source is only read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    Modify,
}

impl Op {
    #[inline]
    pub fn access(self) -> Access {
        match self {
            Op::Alu(Alu::Cmp) | Op::Test | Op::FloatCompare => Access::Read,
            Op::Alu(_) | Op::Shift(_) | Op::Unary(_) | Op::Imul | Op::Cmov(_) => Access::Modify,
            Op::Float(_) | Op::FloatLogic(_) | Op::SquareRoot | Op::ToFloat(_) => Access::Modify,
            Op::Packed(Packed::CompareBytes) => Access::Modify,
            _ => Access::Write,
        }
    }

    #[inline]
    pub fn target(self) -> Option<Label> {
        match self {
            Op::Jump(target) | Op::Branch(_, target) => Some(target),
            _ => None,
        }
    }

    /// Whether its operand is as wide as an address, whatever the instruction's size.
    #[inline]
    pub fn takes_address_size(self) -> bool {
        matches!(
            self,
            Op::Push | Op::Pop | Op::Call { .. } | Op::JumpOut | Op::JumpTable(_) | Op::Return(_)
        )
    }

    /// Whether control never goes on to the next instruction.
    #[inline]
    pub fn ends_flow(self) -> bool {
        matches!(self, Op::Jump(_) | Op::JumpTable(_) | Op::JumpOut | Op::Return(_) | Op::Trap)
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
