//! Machine and virtual registers, and sets of machine registers.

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
