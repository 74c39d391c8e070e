//! The simplifier.

use sprout_ir::Program;

pub fn simplify(program: &mut Program) {
    program
        .symbols
        .iter_mut()
        .filter_map(|symbol| symbol.function_mut())
        .for_each(|function| function.compact());
}
