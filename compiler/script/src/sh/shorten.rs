//! Reshapes code that can run many times into fewer commands. Each costs a shell more than the
//! arithmetic in it.

use super::condition::can_merge;
use super::output::{self, Streams};
use crate::tree::{Block, Branch, Expr, Function, Kind, Label, Op, Stmt, Variable};
use crate::walk::{ends_in_jump, is_short, nesting, walk_stmts};
use sprout_ir::BinaryOp;

/// The most statements of a function that is taken in at a glance.
const MAX_SHORT: usize = 20;

/// Whether the function is short and has no loop, so that the cost of calling it matters.
pub fn is_brief(function: &Function) -> bool {
    is_short(&function.body, MAX_SHORT, &|stmt| !matches!(stmt, Stmt::Loop { .. }))
}

pub fn shorten(function: &mut Function, is_hot: bool, streams: Streams) {
    if function.is_recursive && is_brief(function) {
        avoid_return(&mut function.body);
    }
    shorten_block(&mut function.body, is_hot, streams);
}

/// What follows the base case of a recursion becomes its `else`, unless that makes the calls nest
/// deeper than the least price pays for.
fn avoid_return(body: &mut Block) {
    if let [Stmt::If(branches, otherwise), _, ..] = &body[..]
        && otherwise.is_empty()
        && nesting(body) < 3
        && branches.iter().all(|branch| ends_in_jump(&branch.body))
    {
        let rest = body.split_off(1);
        if let Stmt::If(_, otherwise) = &mut body[0] {
            *otherwise = rest;
        }
    }
}

fn shorten_block(block: &mut Block, is_hot: bool, streams: Streams) {
    if is_hot {
        output::specialise(block, streams);
    }
    for index in 0..block.len() {
        let (before, [stmt, ..]) = block.split_at_mut(index) else { continue };
        let is_loop = matches!(stmt, Stmt::Loop { .. });
        if let Some(start) = before.last_mut() {
            step_in_test(start, stmt);
        }
        stmt.blocks_mut(|inner| shorten_block(inner, is_hot || is_loop, streams));
        if let Some(choice) = as_choice(stmt).filter(|_| is_hot) {
            *stmt = choice;
        }
    }
    if is_hot {
        output::test_after_branches(block);
    }
}

/// `if (c) x = a; else x = b;` as `x = c ? a : b`.
fn as_choice(stmt: &Stmt) -> Option<Stmt> {
    let Stmt::If(branches, otherwise) = stmt else { return None };
    let [Branch { test, body }] = &branches[..] else { return None };
    let ([Stmt::Set(variable, a)], [Stmt::Set(other, b)]) = (&body[..], &otherwise[..]) else {
        return None;
    };
    let is_cheap = |value: &Expr| {
        value.size() <= 8 && !value.may_trap() && !value.any(&|kind| matches!(kind, Kind::Load(..)))
    };
    (variable == other && is_cheap(a) && is_cheap(b) && !test.has_statements())
        .then(|| Stmt::Set(*variable, test.clone().select(a.clone(), b.clone())))
}

/// Moves the step of a counting loop into its test, and starts the counter one step back.
fn step_in_test(start: &mut Stmt, looped: &mut Stmt) -> Option<()> {
    let (Stmt::Set(counter, first), Stmt::Loop { label, test: Some(test), body }) = (start, looped)
    else {
        return None;
    };
    let step = body.last()?.clone();
    let Stmt::Set(stepped, Expr { kind: Kind::Binary(Op::Add, old, amount), .. }) = &step else {
        return None;
    };
    let mut can_move = stepped == counter && old.kind == Kind::Get(*counter);
    can_move &= !test.has_statements() && can_merge(&step, test);
    match amount.kind {
        _ if !can_move => return None,
        Kind::Const(_) => {}
        Kind::Get(stride @ Variable::Local(_)) if stride != *counter => {
            walk_stmts(body, &mut |stmt| can_move &= stmt.assigned() != Some(stride))
        }
        _ => return None,
    }
    if !can_move || !steps_before_continue(body, *label, &step) {
        return None;
    }
    *first = match amount.as_constant() {
        Some(amount) if let Some(first) = first.as_constant() => first.checked_sub(amount)?.into(),
        Some(amount) => first.clone().plus(amount.checked_neg()?),
        _ => Expr::binary(BinaryOp::SubInRange, first.clone(), (**amount).clone(), 63),
    };
    body.pop();
    drop_steps(body, *label);
    *test = test.clone().after(vec![step]);
    Some(())
}

fn steps_before_continue(block: &[Stmt], label: Label, step: &Stmt) -> bool {
    block.iter().enumerate().all(|(index, stmt)| {
        let mut holds = *stmt != Stmt::Continue(label) || block[..index].last() == Some(step);
        stmt.blocks(|inner| holds = holds && steps_before_continue(inner, label, step));
        holds
    })
}

fn drop_steps(block: &mut Block, label: Label) {
    if block.last() == Some(&Stmt::Continue(label)) {
        block.remove(block.len() - 2);
    }
    block.iter_mut().for_each(|stmt| stmt.blocks_mut(|inner| drop_steps(inner, label)));
}
