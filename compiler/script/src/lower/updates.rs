//! Gives `a[i] += x` its natural form. The IR keeps the address in a temporary; here it is written out
//! at both uses, which leaves the temporary unused. awk then updates the cell in one step, and in sh
//! the accesses name their table.

use crate::tree::Dialect;
use sprout_ir::{Base, Expr, ExprId, Function, Place, Stmt, VarId};

/// The most nodes of an address that is written twice.
const MAX_SIZE: usize = 12;

pub fn write_out_addresses(function: &mut Function, dialect: &Dialect) {
    let mut reads = Vec::new();
    let mut scan = |block: &[Stmt]| {
        for pair in block.windows(2) {
            let Some((var, address, store)) = update(function, pair) else { continue };
            if is_worth_repeating(function, address, var, dialect) {
                function.walk_expr(store, &mut |id, expr| {
                    reads.extend((expr == Expr::Get(var)).then_some((id, address)))
                });
            }
        }
    };
    scan(&function.body);
    function.walk_stmts(&function.body, &mut |stmt| stmt.for_each_block(|block| scan(block)));
    // One pure node replaces another, and the lowering asks no more than that of effects.
    for (read, address) in reads {
        let copy = copied(function, address);
        function.replace(read, copy);
    }
}

/// The temporary, its value and the store of `temporary = address; *temporary = value`, if nothing
/// else there has an effect.
fn update(function: &Function, pair: &[Stmt]) -> Option<(VarId, ExprId, ExprId)> {
    let &[Stmt::Eval(set), Stmt::Eval(store)] = pair else { return None };
    let Expr::Set(var, address) = function[set] else { return None };
    let Expr::Store(_, value, Place { base: Base::Pointer(pointer), .. }) = function[store] else {
        return None;
    };
    let is_update = function[pointer] == Expr::Get(var)
        && function.vars[var.index()].name.is_empty()
        && function.is_pure(address)
        && function.is_pure(value);
    is_update.then_some((var, address, store))
}

fn is_worth_repeating(function: &Function, address: ExprId, var: VarId, dialect: &Dialect) -> bool {
    let (mut size, mut can_copy, mut names_object, mut follows_pointer) = (0, true, false, false);
    function.walk_expr(address, &mut |_, expr| {
        size += 1;
        match expr {
            Expr::Get(read) => can_copy &= read != var,
            Expr::Address(_) => names_object |= expr.symbol().is_some(),
            Expr::Load(_, place) => follows_pointer |= matches!(place.base, Base::Pointer(_)),
            Expr::Const(_) | Expr::Unary(..) | Expr::Binary(..) => {}
            _ => can_copy = false,
        }
    });
    can_copy && size <= MAX_SIZE && if dialect.has_arrays { names_object } else { !follows_pointer }
}

/// The node `id`, with copies of its operands.
fn copied(function: &mut Function, id: ExprId) -> Expr {
    let node = function[id];
    let mut copy = |operand| {
        let (new, expr) = (function.duplicate(operand), copied(function, operand));
        function.replace(new, expr);
        new
    };
    match node {
        Expr::Unary(op, a) => Expr::Unary(op, copy(a)),
        Expr::Binary(op, a, b) => Expr::Binary(op, copy(a), copy(b)),
        Expr::Load(width, Place { base: Base::Pointer(pointer), offset }) => {
            Expr::Load(width, Place { base: Base::Pointer(copy(pointer)), offset })
        }
        leaf => leaf,
    }
}
