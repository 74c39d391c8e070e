//! Expressions over words.

use crate::{BlockId, ExprId, SlotId, SymbolId, VarId};
use serde::{Deserialize, Serialize};

/// Operands are evaluated completely, in the order in which they are listed here, so that a
/// program behaves alike on every target. [`Effects`](crate::Effects) tells when that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expr {
    Const(i32),
    Get(VarId),
    /// Yields the value assigned.
    Set(VarId, ExprId),
    Address(Place),
    Load(Width, Place),
    /// Evaluates the value, then the place. Stores the low bytes and yields the whole value.
    Store(Width, ExprId, Place),
    Unary(UnaryOp, ExprId),
    Binary(BinaryOp, ExprId, ExprId),
    /// C's `&&`: yields 0 or 1.
    And(ExprId, ExprId),
    /// C's `||`: yields 0 or 1.
    Or(ExprId, ExprId),
    /// C's `?:`.
    Select(ExprId, ExprId, ExprId),
    /// C's comma.
    Seq(ExprId, ExprId),
    Call(Callee, ExprList),
    Intrinsic(Intrinsic, ExprList),
    /// Runs statements, then yields a value: a statement expression or an inlined call. Control
    /// may jump out of the statements, but not into them.
    Block(BlockId, ExprId),
}

/// A run of operands; index the function with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExprList {
    pub start: u32,
    pub len: u32,
}

/// A location in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub base: Base,
    pub offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Base {
    Slot(SlotId),
    /// An object or, under [`Expr::Address`], a function.
    Symbol(SymbolId),
    /// Never directly under [`Expr::Address`].
    Pointer(ExprId),
}

impl Place {
    pub fn at(base: Base) -> Place {
        Place { base, offset: 0 }
    }

    pub fn plus(self, bytes: i32) -> Place {
        Place { base: self.base, offset: self.offset.wrapping_add(bytes) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Callee {
    Direct(SymbolId),
    Indirect(ExprId),
}

/// The size of an access, and how a load extends it to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Width {
    I8,
    U8,
    I16,
    U16,
    Word,
}

impl Width {
    pub fn bytes(self) -> u32 {
        match self {
            Width::I8 | Width::U8 => 1,
            Width::I16 | Width::U16 => 2,
            Width::Word => 4,
        }
    }

    pub fn extend(self, value: i32) -> i32 {
        match self {
            Width::I8 => (value as i8).into(),
            Width::U8 => (value as u8).into(),
            Width::I16 => (value as i16).into(),
            Width::U16 => (value as u16).into(),
            Width::Word => value,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOp {
    /// Wraps.
    Negate,
    Complement,
    /// Keeps the low bytes and extends them; never of a whole word.
    Extend(Width),
}

/// Division by zero, `INT_MIN / -1` and shift counts outside 0..32 are undefined, as in C. They
/// can stand in code that never runs, with constant operands too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    /// The `InRange` operations come from signed or pointer arithmetic, which C does not let
    /// overflow, so a script need not wrap their results.
    AddInRange,
    SubInRange,
    MulInRange,
    Div,
    Rem,
    DivUnsigned,
    RemUnsigned,
    BitAnd,
    BitOr,
    BitXor,
    Shl,
    Shr,
    ShrUnsigned,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    LtUnsigned,
    LeUnsigned,
    GtUnsigned,
    GeUnsigned,
}

impl BinaryOp {
    /// `None` where the result is undefined.
    pub fn evaluate(self, a: i32, b: i32) -> Option<i32> {
        use BinaryOp::*;
        let (unsigned_a, unsigned_b) = (a as u32, b as u32);
        Some(match self {
            Add | AddInRange => a.wrapping_add(b),
            Sub | SubInRange => a.wrapping_sub(b),
            Mul | MulInRange => a.wrapping_mul(b),
            Div => a.checked_div(b)?,
            Rem => a.checked_rem(b)?,
            DivUnsigned => unsigned_a.checked_div(unsigned_b)? as i32,
            RemUnsigned => unsigned_a.checked_rem(unsigned_b)? as i32,
            BitAnd => a & b,
            BitOr => a | b,
            BitXor => a ^ b,
            Shl => a.checked_shl(unsigned_b)?,
            Shr => a.checked_shr(unsigned_b)?,
            ShrUnsigned => unsigned_a.checked_shr(unsigned_b)? as i32,
            Eq => (a == b).into(),
            Ne => (a != b).into(),
            Lt => (a < b).into(),
            Le => (a <= b).into(),
            Gt => (a > b).into(),
            Ge => (a >= b).into(),
            LtUnsigned => (unsigned_a < unsigned_b).into(),
            LeUnsigned => (unsigned_a <= unsigned_b).into(),
            GtUnsigned => (unsigned_a > unsigned_b).into(),
            GeUnsigned => (unsigned_a >= unsigned_b).into(),
        })
    }

    /// The comparison that holds exactly when this one does not.
    pub fn negated(self) -> Option<BinaryOp> {
        use BinaryOp::*;
        Some(match self {
            Eq => Ne,
            Ne => Eq,
            Lt => Ge,
            Le => Gt,
            Gt => Le,
            Ge => Lt,
            LtUnsigned => GeUnsigned,
            LeUnsigned => GtUnsigned,
            GtUnsigned => LeUnsigned,
            GeUnsigned => LtUnsigned,
            _ => return None,
        })
    }

    /// The operation that gives the same result with its operands exchanged.
    pub fn swapped(self) -> Option<BinaryOp> {
        use BinaryOp::*;
        Some(match self {
            Add | AddInRange | Mul | MulInRange | BitAnd | BitOr | BitXor | Eq | Ne => self,
            Lt => Gt,
            Le => Ge,
            Gt => Lt,
            Ge => Le,
            LtUnsigned => GtUnsigned,
            LeUnsigned => GeUnsigned,
            GtUnsigned => LtUnsigned,
            GeUnsigned => LeUnsigned,
            _ => return None,
        })
    }

    pub fn is_comparison(self) -> bool {
        self.negated().is_some()
    }

    pub fn is_division(self) -> bool {
        use BinaryOp::*;
        matches!(self, Div | Rem | DivUnsigned | RemUnsigned)
    }
}

/// What C cannot say, and a back end supplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intrinsic {
    /// `()`: the address of the unnamed arguments, which lie in consecutive words.
    VarArgs,
    /// `(bytes)`: word-aligned stack memory that lives until the function returns. The size is a
    /// multiple of four.
    Alloca,
    /// `()`: a mark of how much `Alloca` has handed out in this call.
    StackSave,
    /// `(mark)`: frees what was allocated since the mark.
    StackRestore,
    /// `(buffer)`, of eight words. The C variables of a function that uses it are in pinned
    /// slots, so its IR variables need not survive a jump.
    SetJump,
    /// `(buffer, value)`, where the value is not zero.
    LongJump,
    /// `()`: ends the program abnormally.
    Trap,
    /// `(number, a, b, c, d, e, f)`. This one and those below occur on i386 only.
    Syscall,
    /// `(a, b)`: the upper word of the unsigned product.
    MulHigh,
    /// `(a)`, where `a` is not zero.
    LeadingZeros,
    /// `(high, low, divisor)`: the unsigned quotient, where `high < divisor`.
    DivideWide,
    /// `(to, from, count)`: copies bytes, the first one first.
    CopyBytes,
    /// `(to, byte, count)`.
    FillBytes,
}

impl Intrinsic {
    pub fn operand_count(self) -> u32 {
        use Intrinsic::*;
        match self {
            VarArgs | StackSave | Trap => 0,
            Alloca | StackRestore | SetJump | LeadingZeros => 1,
            LongJump | MulHigh => 2,
            DivideWide | CopyBytes | FillBytes => 3,
            Syscall => 7,
        }
    }

    /// Whether it concerns the frame of the function that holds it, which rules out inlining.
    pub fn uses_frame(self) -> bool {
        use Intrinsic::*;
        matches!(self, VarArgs | Alloca | StackSave | StackRestore | SetJump)
    }
}
