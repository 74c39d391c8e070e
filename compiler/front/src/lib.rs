//! From tokens to an IR module, in one pass: there is no syntax tree.
//!
//! `decl`, `init`, `stmt` and `expr` follow C's grammar and check its rules. They build IR through
//! `lower`, which alone knows how a C value is laid out in words and memory.

mod asm;
mod body;
mod decl;
mod expr;
mod formulas;
mod globals;
mod init;
mod lower;
mod parser;
mod report;
mod scope;
mod stmt;
mod types;

use sprout_ir::{Module, Target};
use sprout_pp::{Diagnostics, Unit};

/// How deeply statements, expressions, declarators and initializers may nest.
pub const MAX_NESTING: u32 = sprout_pp::limits::NESTING;

/// The largest object or type, in bytes.
pub const MAX_OBJECT_SIZE: u32 = 1 << 30;

/// How far into an object an initializer may reach, in bytes.
pub const MAX_INITIALIZED_SIZE: u32 = 64 << 20;

/// The most code that one source may have: each IR node and each address in an initializer counts
/// one, and each function, static object and string [`SYMBOL_WEIGHT`]. This much compiles in 1 GB.
pub fn max_code_size(target: Target) -> usize {
    if target.has_processor { 5_000_000 } else { 1_500_000 }
}

pub const SYMBOL_WEIGHT: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub target: Target,
    /// Signed and pointer overflow wraps instead of being undefined.
    pub wrapv: bool,
    /// Keep constants as they are written, and functions from the simplifier, for a plain script.
    pub plain: bool,
    /// Keep each function's C text in the IR.
    pub keep_source: bool,
}

/// The preprocessor may still be filling the unit. If it fails, the result means nothing.
///
/// Returns `None` if there were errors. Deeply nested input needs a large stack.
pub fn compile(unit: &Unit, options: &Options, diagnostics: &mut Diagnostics) -> Option<Module> {
    let mut parser = parser::Parser::new(unit, *options, diagnostics);
    parser.translation_unit();
    let module = parser.finish_module();
    (!diagnostics.has_errors()).then_some(module)
}
