//! Gives `x++` its natural form. The IR copies the variable and steps it; here the step moves after
//! the statement that wants the old value, which leaves the copy unused.

use crate::tree::{Block, Expr, Kind, Stmt, Variable};

/// Enough for the other increments of one statement to stand in between.
const MAX_DISTANCE: usize = 5;

pub fn postpone(block: &mut Block) {
    for index in (0..block.len()).rev() {
        block[index].blocks_mut(postpone);
        postpone_first(&mut block[index..]);
    }
}

/// For `copy = x; x = copy + 1; …; user`.
fn postpone_first(block: &mut [Stmt]) -> Option<()> {
    let [Stmt::Set(copy @ Variable::Local(_), old), rest @ ..] = block else { return None };
    let (copy, &Kind::Get(variable)) = (*copy, &old.kind) else { return None };
    let [Stmt::Set(stepped, value), later @ ..] = rest else { return None };
    let is_step = *stepped == variable
        && !value.any(&|kind| match kind {
            Kind::Get(read) => *read != variable && *read != copy,
            kind => matches!(kind, Kind::Load(..) | Kind::Call(_)),
        });
    if !is_step {
        return None;
    }
    let read_directly = |stmt: &mut Stmt| {
        stmt.exprs_mut(|expr| {
            expr.walk_mut(&mut |node| {
                if node.kind == Kind::Get(copy) {
                    node.kind = Kind::Get(variable)
                }
            })
        })
    };
    let can_pass = |stmt: &&Stmt| can_precede(stmt, variable) && stmt.assigned() != Some(copy);
    let user =
        later.iter().take(MAX_DISTANCE).take_while(can_pass).position(|stmt| stmt.reads(copy));
    read_directly(&mut rest[0]);
    let user = 1 + user?;
    read_directly(&mut rest[user]);
    rest[..=user].rotate_left(1);
    Some(())
}

/// Whether `stmt` could as well run before `variable` is assigned.
fn can_precede(stmt: &Stmt, variable: Variable) -> bool {
    let is_local = matches!(variable, Variable::Local(_));
    let mut can_move = stmt.assigned() != Some(variable)
        && !stmt.reads(variable)
        && (matches!(stmt, Stmt::Set(..) | Stmt::Store { .. })
            || is_local && matches!(stmt, Stmt::Call(..)));
    stmt.exprs(|expr: &Expr| can_move &= is_local || !expr.has_call());
    can_move
}
