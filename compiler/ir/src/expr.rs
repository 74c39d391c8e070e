//! Expressions. Each node has a [class](crate::Function::class), which most take from their parts.

use crate::{Bits, BlockId, Class, ExprId, SlotId, SymbolId, VarId, Width};
use serde::{Deserialize, Serialize};

/// Operands are evaluated completely, in the order in which they are listed here, so that a
/// program behaves alike on every target. [`Effects`](crate::Effects) tells when that matters.
///
/// A condition is an integer of either class, and holds if it is not zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expr {
    /// An integer, sign-extended to the node's class.
    Const(i32),
    /// A floating constant, or an integer that is too large for `Const`.
    Bits(Bits),
    /// An `I32` constant that keeps the form it has in the source: an index into
    /// [`Formulas::constants`](crate::Formulas::constants). Only a script target meets it.
    Written(u32),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOp {
    /// Wraps an integer, and flips the sign bit of a floating value.
    Negate,
    Complement,
    /// Keeps the low bytes of an `I32` and extends them. The width is narrow.
    Extend(Width),
    /// C's cast to another class, with integers taken as signed.
    Convert(Class),
    /// An unsigned `I32` as an `I64`.
    ZeroExtend,
}

/// The operands have one class, except that a shift count is any integer. Comparisons yield an
/// `I32`. Floating values have `Add`, `Sub`, `Mul`, `Div` and the signed comparisons.
///
/// Division by zero, the least integer over -1 and shifts by the whole width or more are undefined,
/// as in C. They can stand in code that never runs, with constant operands too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    /// The `InRange` operations come from signed or pointer arithmetic under `-fno-wrapv`. They
    /// promise not to overflow, so a script need not wrap their results.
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
    #[inline]
    pub fn evaluate(self, a: i32, b: i32) -> Option<i32> {
        self.evaluate_in(Class::I32, a.into(), b.into()).map(|value| value as i32)
    }

    /// The same for either integer class. Operands are sign-extended, and only the class's bits
    /// of the result count.
    pub fn evaluate_in(self, class: Class, a: i64, b: i64) -> Option<i64> {
        use BinaryOp::*;
        let spare_bits = 64 - 8 * class.width().bytes();
        let [unsigned_a, unsigned_b] = [a, b].map(|value| value as u64 & u64::MAX >> spare_bits);
        let count = (unsigned_b < u64::from(64 - spare_bits)).then_some(unsigned_b);
        Some(match self {
            Add | AddInRange => a.wrapping_add(b),
            Sub | SubInRange => a.wrapping_sub(b),
            Mul | MulInRange => a.wrapping_mul(b),
            Div | Rem if a == i64::MIN >> spare_bits && b == -1 => return None,
            Div => a.checked_div(b)?,
            Rem => a.checked_rem(b)?,
            DivUnsigned => unsigned_a.checked_div(unsigned_b)? as i64,
            RemUnsigned => unsigned_a.checked_rem(unsigned_b)? as i64,
            BitAnd => a & b,
            BitOr => a | b,
            BitXor => a ^ b,
            Shl => a << count?,
            Shr => a >> count?,
            ShrUnsigned => (unsigned_a >> count?) as i64,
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

    /// The same operation, without a promise to stay in range.
    #[inline]
    pub fn wrapping(self) -> BinaryOp {
        match self {
            BinaryOp::AddInRange => BinaryOp::Add,
            BinaryOp::SubInRange => BinaryOp::Sub,
            BinaryOp::MulInRange => BinaryOp::Mul,
            _ => self,
        }
    }

    /// The comparison of integers that holds exactly when this one does not.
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

    pub fn is_shift(self) -> bool {
        matches!(self, BinaryOp::Shl | BinaryOp::Shr | BinaryOp::ShrUnsigned)
    }

    pub fn is_division(self) -> bool {
        use BinaryOp::*;
        matches!(self, Div | Rem | DivUnsigned | RemUnsigned)
    }
}

/// What C cannot say, and a back end supplies. A word here is as wide as a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intrinsic {
    /// `()`: the address of the unnamed arguments, which lie in consecutive words.
    VarArgs,
    /// `(bytes)`: word-aligned stack memory that lives until the function returns. The size is a
    /// multiple of the word's.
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
    /// `(number, a, b, c, d, e, f)`. This one and those below need a processor.
    Syscall,
    /// `()`: the address of code that returns from a signal handler.
    SignalRestorer,
    /// `(a, b)`: the upper half of the unsigned product. This one and the next three take `I32`s.
    MulHigh,
    /// `(a)`, where `a` is not zero.
    LeadingZeros,
    /// Likewise from the other end.
    TrailingZeros,
    /// `(high, low, divisor)`: the unsigned quotient, where `high < divisor`.
    DivideWide,
    /// `(to, from, count)`: copies bytes, the first one first.
    CopyBytes,
    /// `(to, byte, count)`.
    FillBytes,
    /// `(at, pattern)`: compares 16 bytes with four copies of the pattern's low four. Bit `n` of the
    /// result tells whether byte `n` is equal.
    /// This one and those below need a floating-point unit.
    FindBytes,
    /// `(a, b)`: the same for two runs of 16 bytes.
    EqualBytes,
    /// `(to, from)`: reads 16 bytes, then writes them.
    CopyVector,
    /// `(a)`, of any floating class, like the next.
    SquareRoot,
    /// `(a)`: clears the sign bit.
    Absolute,
}

impl Intrinsic {
    pub fn operand_count(self) -> u32 {
        use Intrinsic::*;
        match self {
            VarArgs | StackSave | Trap | SignalRestorer => 0,
            Alloca | StackRestore | SetJump | LeadingZeros | TrailingZeros | SquareRoot
            | Absolute => 1,
            LongJump | MulHigh | FindBytes | EqualBytes | CopyVector => 2,
            DivideWide | CopyBytes | FillBytes => 3,
            Syscall => 7,
        }
    }

    pub fn needs_processor(self) -> bool {
        self as u8 >= Intrinsic::Syscall as u8
    }

    /// Whether it concerns the frame of the function that holds it, which rules out inlining.
    pub fn uses_frame(self) -> bool {
        use Intrinsic::*;
        matches!(self, VarArgs | Alloca | StackSave | StackRestore | SetJump)
    }
}
