//! The structured IR that every phase after the parser shares.
//!
//! It knows two things only: scalar values of a few [classes](Class), and byte-addressed,
//! little-endian memory. The front end has already turned structs, bit-fields and the scalars
//! whose class the target lacks into those, so:
//!
//! - every argument and result is one value; a struct is passed in parts (a large one as a
//!   pointer to a copy) and returned through a pointer given as the first argument;
//! - a value narrower than 32 bits is held sign- or zero-extended;
//! - a load or store may be at any address, aligned or not.
//!
//! Names and control structure survive, so that a script can be read beside its C source.

mod class;
mod compact;
mod effects;
mod equality;
mod expr;
mod fold;
mod fold_stmt;
mod formula;
mod function;
mod ids;
mod module;
mod print;
mod range;
mod stmt;
mod target;
mod verify;
mod walk;

pub use class::{Bits, Class, Width};
pub use effects::Effects;
pub use expr::{Base, BinaryOp, Callee, Expr, ExprList, Intrinsic, Place, UnaryOp};
pub use formula::{ConstantKind, Formula, Formulas, NamedConstant, Shape, character_name};
pub use function::{Function, Inlining, Role, Slot, Var};
pub use ids::{BlockId, ExprId, LabelId, SlotId, SymbolId, VarId};
pub use module::{
    Data, DataKind, Definition, Initializer, Linkage, Module, Origin, Program, Relocation, Symbol,
};
pub use range::Range;
pub use stmt::{Block, Branch, CaseRange, Loop, LoopTest, Stmt, Switch, SwitchArm};
pub use target::{DataModel, Description, InliningPolicy, Target};
pub use verify::verify;

/// Two 64-bit offsets or bounds that are smaller than this in size have a sum that fits 32 bits.
pub const NEAR: i32 = 1 << 30;

/// An identifier from the source. Empty for what the compiler made up.
pub type Name = compact_str::CompactString;
