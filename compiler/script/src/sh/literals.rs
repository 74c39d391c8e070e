//! Finds the messages that are best stored where they are used. A literal that is only ever passed
//! to a function that ends the program then stands in its place, and costs nothing at start-up.

use super::data::MAX_TEXT;
use crate::tree::{Call, Callee, Kind, Script, Stmt};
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
        let index = match &call.callee {
            Callee::Host(name) => return name == "__sys_exit" || name == "__host_fail",
            Callee::Function(index) => *index,
        };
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
