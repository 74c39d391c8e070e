//! The operations, and what each does with its destination and with control.

use super::{Label, Size};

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
    Bsf,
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
