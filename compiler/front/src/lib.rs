//! From tokens to an IR module, in one pass: there is no syntax tree.
//!
//! `decl`, `init`, `stmt` and `expr` follow C's grammar and check its rules. They build IR through
//! `lower`, which has the operations on values, and `body`, which has the frame.

mod asm;
mod body;
mod decl;
mod expr;
mod formulas;
mod globals;
mod init;
mod limits;
mod lower;
mod parser;
mod report;
mod scope;
mod stmt;
mod types;

use sprout_ir::{Module, Target};
use sprout_pp::{Diagnostics, Unit};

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
