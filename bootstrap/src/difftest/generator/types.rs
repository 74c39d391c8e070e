//! The integer types that have one size on i386 and x86-64, and their constants.

use std::fmt;

use super::{Feature, Generator};

#[derive(Clone, Copy, PartialEq)]
pub struct Integer {
    name: &'static str,
    pub size: u32,
    pub signed: bool,
}

impl Integer {
    pub const CHAR: Self = Self { name: "char", size: 1, signed: true };
    pub const BYTE: Self = Self { name: "unsigned char", size: 1, signed: false };
    pub const SHORT: Self = Self { name: "short", size: 2, signed: true };
    pub const UNSIGNED_SHORT: Self = Self { name: "unsigned short", size: 2, signed: false };
    pub const INT: Self = Self { name: "int", size: 4, signed: true };
    pub const UNSIGNED: Self = Self { name: "unsigned", size: 4, signed: false };
    pub const BOOL: Self = Self { name: "_Bool", size: 1, signed: false };
    pub const WIDE: [Self; 2] = [
        Self { name: "long long", size: 8, signed: true },
        Self { name: "unsigned long long", size: 8, signed: false },
    ];
    /// Bytes come twice, as scripts treat them specially.
    pub const COMMON: [Self; 7] = [
        Self::CHAR,
        Self::BYTE,
        Self::BYTE,
        Self::SHORT,
        Self::UNSIGNED_SHORT,
        Self::INT,
        Self::UNSIGNED,
    ];

    /// The least and greatest values of a type in [`Self::COMMON`].
    pub fn limits(self) -> (i64, i64) {
        let count = 1 << (8 * self.size);
        if self.signed { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    /// Converts to a type in [`Self::COMMON`].
    pub fn wrap(self, value: i64) -> i64 {
        let (least, greatest) = self.limits();
        (value - least).rem_euclid(greatest - least + 1) + least
    }

    pub fn promoted(self) -> Self {
        if self.size < 4 { Self::INT } else { self }
    }

    /// A constant of the promoted type, for a type in [`Self::COMMON`].
    pub fn literal(self, value: i64) -> String {
        match self.promoted().wrap(value) {
            value if self == Self::UNSIGNED => format!("{value}u"),
            -0x8000_0000 => "(-2147483647 - 1)".into(),
            value if value < 0 => format!("({value})"),
            value => value.to_string(),
        }
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

impl Generator {
    pub(super) fn element_type(&self) -> Integer {
        self.dice.pick(&self.palette)
    }

    pub(super) fn variable_type(&self) -> Integer {
        match self.dice.below(30) {
            0..8 if self.has(Feature::LongLong) => self.dice.pick(&Integer::WIDE),
            0..12 => Integer::INT,
            12 => Integer::BOOL,
            _ => self.element_type(),
        }
    }

    /// A value at which some type, or a product, is about to overflow.
    pub(super) fn edge(&self) -> i64 {
        let (least, greatest) = self.dice.pick(&Integer::COMMON).limits();
        let (lowest, highest) = Integer::INT.limits();
        let power = 1 << self.dice.below(32);
        self.dice.pick(&[least, greatest, lowest, highest, highest, power, -power, 46_341])
    }

    pub(super) fn constant(&self) -> String {
        let value = match self.dice.below(10) {
            0..3 if self.has(Feature::EdgeValues) => self.edge() + self.dice.jitter(1),
            3 if self.has(Feature::EdgeValues) => self.dice.word().into(),
            4 if self.sometimes(Feature::LongLong, 50) => {
                return format!("{:#x}{:08x}ULL", self.dice.word(), self.dice.word());
            }
            4 | 5 => self.dice.jitter(300),
            6 => self.dice.jitter(4),
            _ => self.dice.below(10).into(),
        };
        let ty = if self.dice.chance(12) { Integer::UNSIGNED } else { Integer::INT };
        ty.literal(value)
    }

    pub(super) fn constants(&self, count: u32) -> String {
        (0..count).map(|_| self.constant()).collect::<Vec<_>>().join(", ")
    }
}
