//! Finds the messages that are best stored where they are used. A literal that is only ever passed
//! to a function that ends the program then stands in its place, and costs nothing at start-up.
//! What follows such a call is dropped.

use super::data::MAX_TEXT;
use crate::host;
use crate::tree::{Block, Call, Callee, Kind, Script, Stmt};
use crate::walk::{walk_exprs, walk_stmts};

/// By object.
pub fn find_exit_messages(script: &Script) -> Vec<bool> {
    let ends = functions_that_end(script);
    let mut uses = vec![0; script.objects.len()];
    let mut is_message = vec![false; script.objects.len()];
    for function in &script.functions {
        walk_exprs(&function.body, &mut |node| {
            if let Kind::Address { object, .. } = node.kind {
                uses[object] += 1;
            }
        });
        walk_stmts(&function.body, &mut |stmt| match stmt {
            Stmt::Call(call, _) if ends_program(call, &ends) => {
                objects_passed(call).for_each(|object| is_message[object] = true)
            }
            _ => {}
        });
    }
    for ((is_message, uses), object) in is_message.iter_mut().zip(uses).zip(&script.objects) {
        *is_message &= uses == 1 && object.name.is_empty() && !object.is_pointed_to;
        *is_message &= object.is_text && (1..=MAX_TEXT).contains(&object.bytes.len());
    }
    is_message
}

pub fn drop_unreachable(script: &mut Script) {
    fn cut(block: &mut Block, ends: &[bool]) {
        let is_final =
            |stmt: &Stmt| matches!(stmt, Stmt::Call(call, _) if ends_program(call, ends));
        block.truncate(block.iter().position(is_final).map_or(usize::MAX, |last| last + 1));
        block.iter_mut().for_each(|stmt| stmt.blocks_mut(|inner| cut(inner, ends)));
    }
    let ends = functions_that_end(script);
    script.functions.iter_mut().for_each(|function| cut(&mut function.body, &ends));
}

fn functions_that_end(script: &Script) -> Vec<bool> {
    script.functions.iter().map(|function| function.ends_program).collect()
}

fn ends_program(call: &Call, functions_that_end: &[bool]) -> bool {
    match &call.callee {
        Callee::Host(name) => host::ends_program(name),
        Callee::Function(index) => functions_that_end[*index],
    }
}

pub fn objects_passed(call: &Call) -> impl Iterator<Item = usize> {
    call.args.iter().filter_map(|arg| match arg.kind {
        Kind::Address { object, .. } => Some(object),
        _ => None,
    })
}
