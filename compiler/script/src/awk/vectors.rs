//! Keeps memory in vectors on mawk, whose hash tables have chains of up to twelve cells.
//!
//! An array that `split` has filled is a vector, until a subscript outside it turns it into a table.
//! So this is for scripts whose memory ends with the heap. `host/awk/vectors.awk` does the work.

use crate::host;
use crate::tree::{Block, Expr, Kind, Register, Script, Stmt};
use crate::walk::{walk_exprs, walk_stmts, walk_stmts_mut};

/// Returns the call that makes the first vectors, if the script is fit for them.
pub fn prepare(script: &mut Script, is_hot: &[bool]) -> Option<String> {
    if script.is_plain || !ends_with_heap(script) || !has_hot_load(script, is_hot) {
        return None;
    }
    for function in &mut script.functions {
        call_before_stores(&mut function.body);
        walk_stmts_mut(&mut function.body, &mut |stmt| stmt.blocks_mut(call_before_stores));
    }
    Some(format!("start_vectors({}, {})", script.heap_start, script.byte_cells_end))
}

fn ends_with_heap(script: &Script) -> bool {
    !script.registers.contains(&Register::Stack)
        && !script.host_calls.iter().any(|name| host::may_write_above_heap(name))
}

fn has_hot_load(script: &Script, is_hot: &[bool]) -> bool {
    let mut found = false;
    let mut search = |block: &[Stmt]| {
        walk_exprs(block, &mut |expr| found |= matches!(expr.kind, Kind::Load(..)))
    };
    for (function, &is_hot) in script.functions.iter().zip(is_hot) {
        match is_hot {
            true => search(&function.body),
            false => function
                .body
                .iter()
                .filter(|stmt| has_loop(stmt))
                .for_each(|stmt| search(std::slice::from_ref(stmt))),
        }
    }
    found
}

fn has_loop(stmt: &Stmt) -> bool {
    let mut found = false;
    walk_stmts(std::slice::from_ref(stmt), &mut |inner| {
        found |= matches!(inner, Stmt::Loop { .. })
    });
    found
}

/// mawk finds a cell before it computes the value. A call could replace the vector in between.
fn call_before_stores(block: &mut Block) {
    for mut stmt in std::mem::take(block) {
        if let Stmt::Store { value, .. } = &mut stmt
            && value.has_call()
        {
            let result = Expr::from(Register::Result).known_to_be(value.range);
            block.push(Stmt::Set(Register::Result.into(), std::mem::replace(value, result)));
        }
        block.push(stmt);
    }
}
