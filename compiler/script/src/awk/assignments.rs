//! Moves an assignment into the test that follows it, as in `while ((c = B[p]) != 32)`. That saves
//! fetching the variable, and lets a loop keep its test at its head.

use crate::tree::{Block, Expr, Function, Kind, Op, Stmt, Variable};
use crate::walk::walk_exprs;

pub fn move_into_tests(function: &mut Function, is_hot: bool) {
    let reads = count_reads(&function.body, function.locals.len());
    block(&mut function.body, is_hot, &reads);
}

/// By local.
pub fn count_reads(block: &[Stmt], locals: usize) -> Vec<usize> {
    let mut reads = vec![0; locals];
    walk_exprs(block, &mut |expr| {
        if let Kind::Get(Variable::Local(local)) = expr.kind {
            reads[local] += 1;
        }
    });
    reads
}

fn block(statements: &mut Block, is_hot: bool, reads: &[usize]) {
    for mut stmt in std::mem::take(statements) {
        move_test_to_head(&mut stmt, reads);
        let is_hot_inside = is_hot || matches!(stmt, Stmt::Loop { .. });
        stmt.blocks_mut(|inner| block(inner, is_hot_inside, reads));
        if let (Stmt::If(branches, _), true) = (&mut stmt, is_hot) {
            let test = &mut branches[0].test;
            let fits = |set: &mut Stmt| movable(set).is_some_and(|it| starts_with_read(test, it));
            if let Some(set) = statements.pop_if(fits) {
                *test = test.clone().after(vec![set]);
            }
        }
        statements.push(stmt);
    }
}

/// The variable, if this is an assignment that is no dearer as an operand.
fn movable(stmt: &Stmt) -> Option<Variable> {
    let Stmt::Set(variable @ (Variable::Local(_) | Variable::Global(_)), value) = stmt else {
        return None;
    };
    (!value.has_call() && !matches!(value.kind, Kind::Wrap(..))).then_some(*variable)
}

/// Whether `test` always reads `variable`, and before all else but its other operand.
fn starts_with_read(test: &Expr, variable: Variable) -> bool {
    let is_read = |operand: &Expr| operand.kind == Kind::Get(variable);
    let is_apart = |operand: &Expr| !operand.reads(variable) && !operand.has_effects();
    match &test.kind {
        Kind::And(first, _) | Kind::Or(first, _) => starts_with_read(first, variable),
        Kind::Binary(Op::Eq | Op::Ne | Op::Lt | Op::Le | Op::Gt | Op::Ge, a, b) => {
            is_read(a) && is_apart(b) || is_read(b) && is_apart(a)
        }
        _ => is_read(test),
    }
}

/// For `for (;;) { variable = value; if (test) break; … }`.
fn move_test_to_head(stmt: &mut Stmt, reads: &[usize]) -> Option<()> {
    let Stmt::Loop { label, test: head @ None, body } = stmt else { return None };
    let [set, Stmt::If(branches, otherwise), ..] = &body[..] else { return None };
    let ([branch], []) = (&branches[..], &otherwise[..]) else { return None };
    let variable = movable(set).filter(|_| branch.body == [Stmt::Break(*label)])?;
    let mut test = branch.test.clone().inverted();
    let is_private = || {
        let mut inside = 0;
        walk_exprs(&body[1..], &mut |expr| inside += usize::from(expr.kind == Kind::Get(variable)));
        matches!(variable, Variable::Local(local) if reads[local] == inside)
    };
    let can_wait = !starts_with_read(&test, variable) && is_private();
    let user = first_user(&mut test, variable, can_wait)?;
    *user = user.clone().after(vec![set.clone()]);
    body.drain(..2);
    *head = Some(test);
    Some(())
}

/// The part of `a && b && …` that starts with the first read of `variable`. Only if the assignment
/// `can_wait` may that be a part which is sometimes skipped.
fn first_user(test: &mut Expr, variable: Variable, can_wait: bool) -> Option<&mut Expr> {
    if starts_with_read(test, variable) {
        return Some(test);
    }
    match &mut test.kind {
        Kind::And(first, _) if can_wait && first.has_effects() => None,
        Kind::And(first, second) if can_wait => match first.reads(variable) {
            true => first_user(first, variable, can_wait),
            false => first_user(second, variable, can_wait),
        },
        _ => None,
    }
}
