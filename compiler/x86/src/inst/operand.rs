//! Operands, addresses and sizes.

use super::{EAX, Reg, RegSet, XMM0};
use sprout_ir::{Class, SlotId, SymbolId, Width};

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
