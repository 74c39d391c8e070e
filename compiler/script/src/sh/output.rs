//! Makes printing cheaper in code that can run many times. Where the descriptor is standard output
//! and the text cannot end a line, the general primitives' tests are decided here.

use crate::host::{PRINT, PUT};
use crate::tree::{Block, Call, Callee, Kind, Stmt};

/// The statement, if it calls the host function `name` on standard output.
fn printing<'a>(stmt: &'a mut Stmt, name: &str) -> Option<&'a mut Call> {
    let Stmt::Call(call, None) = stmt else { return None };
    let is_it = matches!(&call.callee, Callee::Host(callee) if callee == name);
    (is_it && call.args[0].as_constant() == Some(1)).then_some(call)
}

pub fn specialise(block: &mut Block) {
    block.dedup_by(|later, earlier| {
        let Some((later, earlier)) = printing(later, PRINT).zip(printing(earlier, PRINT)) else {
            return false;
        };
        let is_short = earlier.args.len() < 8 && !ends_line(earlier);
        let can_join = is_short && !later.args.iter().any(|arg| arg.may_trap());
        if can_join {
            earlier.args.extend(later.args.drain(1..));
        }
        can_join
    });
    for stmt in block {
        if let Some(call) = printing(stmt, PRINT).filter(|call| !ends_line(call)) {
            *call = Call::host("__host_say", call.args.split_off(1));
        } else if let Some(call) = printing(stmt, PUT) {
            *call = Call::host("__host_say_byte", call.args.split_off(1));
        }
    }
}

fn ends_line(call: &Call) -> bool {
    call.args.iter().any(|arg| matches!(&arg.kind, Kind::Text(text) if text.contains(&b'\n')))
}
