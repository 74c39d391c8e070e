//! Gives small arrays that are only used a byte at a time a cell for each byte. Cells are named by
//! byte address, so those between the aligned ones are free, and a byte is then read like a word.

use crate::bytes::{ByteMemory, PUT_STRING};
use crate::tree::{Callee, Expr, Kind, Range, Script, Stmt};
use crate::walk::walk_stmts_mut;
use sprout_ir::Width;

/// Beyond this size, dash loses more by looking cells up than it saves.
const MAX_BYTES: u32 = 2048;
pub const PUT_CELLS: &str = "__host_put_cells";

/// Returns, by object, how its bytes are extended if each has a cell.
pub fn spread_bytes(script: &mut Script) -> Vec<Option<Width>> {
    let memory = ByteMemory::of(script, Some(MAX_BYTES));

    for function in &mut script.functions {
        walk_stmts_mut(&mut function.body, &mut |stmt| {
            match stmt {
                Stmt::Store { width, address, value } if let Some(kept) = memory.at(address) => {
                    *value = std::mem::replace(value, 0.into()).wrap(kept);
                    *width = Width::Word;
                }
                Stmt::Call(call, _)
                    if call.callee == Callee::Host(PUT_STRING.into())
                        && memory.at(&call.args[1]).is_some() =>
                {
                    call.callee = Callee::Host(PUT_CELLS.into());
                }
                _ => {}
            }
            stmt.exprs_mut(|expr| expr.walk_mut(&mut |node| load_from_cell(node, &memory)));
        });
    }

    (0..script.objects.len()).map(|object| memory.object(object)).collect()
}

fn load_from_cell(node: &mut Expr, memory: &ByteMemory) {
    let Kind::Load(width @ (Width::I8 | Width::U8), address) = &mut node.kind else { return };
    if let Some(kept) = memory.at(address) {
        let wanted = std::mem::replace(width, Width::Word);
        let cell = Expr { range: Range::of(kept), ..std::mem::replace(node, 0.into()) };
        *node = cell.wrap(wanted);
    }
}
