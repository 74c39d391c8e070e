//! The classes of value, and their sizes in memory.

use serde::{Deserialize, Serialize};

/// What a variable holds and an expression yields. Only [`Class::I32`] occurs on every target:
/// [`Description`](crate::Description) says which others do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Class {
    #[default]
    I32,
    I64,
    F32,
    F64,
    /// The x87's extended format.
    F80,
}

impl Class {
    #[inline]
    pub fn is_float(self) -> bool {
        !matches!(self, Class::I32 | Class::I64)
    }

    /// The access that moves a whole value.
    #[inline]
    pub fn width(self) -> Width {
        match self {
            Class::I32 => Width::Word,
            Class::I64 => Width::I64,
            Class::F32 => Width::F32,
            Class::F64 => Width::F64,
            Class::F80 => Width::F80,
        }
    }
}

/// The size of an access, and the class of its value. A load extends what is narrower than 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Width {
    I8,
    U8,
    I16,
    U16,
    /// 32 bits.
    Word,
    I64,
    F32,
    F64,
    F80,
}

impl Width {
    #[inline]
    pub fn bytes(self) -> u32 {
        match self {
            Width::I8 | Width::U8 => 1,
            Width::I16 | Width::U16 => 2,
            Width::Word | Width::F32 => 4,
            Width::I64 | Width::F64 => 8,
            Width::F80 => 10,
        }
    }

    #[inline]
    pub fn class(self) -> Class {
        match self {
            Width::I8 | Width::U8 | Width::I16 | Width::U16 | Width::Word => Class::I32,
            Width::I64 => Class::I64,
            Width::F32 => Class::F32,
            Width::F64 => Class::F64,
            Width::F80 => Class::F80,
        }
    }

    #[inline]
    pub fn is_narrow(self) -> bool {
        self.bytes() < 4
    }

    pub fn extend(self, value: i32) -> i32 {
        match self {
            Width::I8 => (value as i8).into(),
            Width::U8 => (value as u8).into(),
            Width::I16 => (value as i16).into(),
            Width::U16 => (value as u16).into(),
            _ => value,
        }
    }
}

/// Up to 96 bits of a constant, as they lie in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bits([u32; 3]);

impl From<u128> for Bits {
    fn from(bits: u128) -> Bits {
        Bits([bits as u32, (bits >> 32) as u32, (bits >> 64) as u32])
    }
}

impl From<Bits> for u128 {
    fn from(Bits(words): Bits) -> u128 {
        words.iter().rev().fold(0, |bits, &word| bits << 32 | u128::from(word))
    }
}
