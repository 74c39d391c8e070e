//! Finds the messages that are best stored where they are used. A literal that is only ever passed
//! to a function that ends the program then stands in its place, and costs nothing at start-up.
//! What follows such a call is dropped.

use super::data::MAX_TEXT;
use crate::tree::{Block, Call, Callee, Kind, Script, Stmt};
use crate::walk::{walk_exprs, walk_stmts};

/// By object.
pub fn last_words(script: &Script) -> Vec<bool> {
    let mut ends = Ends { script, known: vec![None; script.functions.len()] };
    let mut uses = vec![0; script.objects.len()];
    let mut is_last_word = vec![false; script.objects.len()];
    for function in &script.functions {
        walk_exprs(&function.body, &mut |node| {
            if let Kind::Address { object, .. } = node.kind {
                uses[object] += 1;
            }
        });
        walk_stmts(&function.body, &mut |stmt| match stmt {
            Stmt::Call(call, _) if ends.program(call) => {
                objects_passed(call).for_each(|object| is_last_word[object] = true)
            }
            _ => {}
        });
    }
    for ((is_last_word, uses), object) in is_last_word.iter_mut().zip(uses).zip(&script.objects) {
        *is_last_word &= uses == 1 && object.name.is_empty() && !object.is_pointed_to;
        *is_last_word &= object.is_text && (1..=MAX_TEXT).contains(&object.bytes.len());
    }
    is_last_word
}

pub fn drop_unreachable(script: &mut Script) {
    fn cut(block: &mut Block, ends: &[bool]) {
        let is_final = |stmt: &Stmt| match stmt {
            Stmt::Call(Call { callee: Callee::Function(index), .. }, _) => ends[*index],
            Stmt::Call(Call { callee: Callee::Host(name), .. }, _) => is_exit(name),
            _ => false,
        };
        block.truncate(block.iter().position(is_final).map_or(usize::MAX, |last| last + 1));
        block.iter_mut().for_each(|stmt| stmt.blocks_mut(|inner| cut(inner, ends)));
    }
    let count = script.functions.len();
    let mut finder = Ends { script, known: vec![None; count] };
    let ends: Vec<_> = (0..count).map(|index| finder.function(index)).collect();
    script.functions.iter_mut().for_each(|function| cut(&mut function.body, &ends));
}

fn is_exit(host_function: &str) -> bool {
    host_function == "__sys_exit" || host_function == "__host_fail"
}

pub fn objects_passed(call: &Call) -> impl Iterator<Item = usize> {
    call.args.iter().filter_map(|arg| match arg.kind {
        Kind::Address { object, .. } => Some(object),
        _ => None,
    })
}

struct Ends<'a> {
    script: &'a Script,
    known: Vec<Option<bool>>,
}

impl Ends<'_> {
    fn program(&mut self, call: &Call) -> bool {
        match &call.callee {
            Callee::Host(name) => is_exit(name),
            Callee::Function(index) => self.function(*index),
        }
    }

    fn function(&mut self, index: usize) -> bool {
        if let Some(known) = self.known[index] {
            return known;
        }
        self.known[index] = Some(false);
        let body = &self.script.functions[index].body;
        let mut ends = matches!(body.last(), Some(Stmt::Call(last, _)) if self.program(last));
        walk_stmts(body, &mut |stmt| ends &= !matches!(stmt, Stmt::Return(_)));
        self.known[index] = Some(ends);
        ends
    }
}
