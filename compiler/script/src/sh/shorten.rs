//! Reshapes code that can run many times into fewer commands. Each costs a shell more than the
//! arithmetic in it.

use super::output::{self, Streams};
use crate::tree::{Block, Branch, Expr, Function, Kind, Stmt};
use crate::walk::{ends_in_jump, is_short, nesting};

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
    for stmt in block.iter_mut() {
        let is_loop = matches!(stmt, Stmt::Loop { .. });
        stmt.blocks_mut(|inner| shorten_block(inner, is_hot || is_loop, streams));
        if let Some(choice) = as_choice(stmt).filter(|_| is_hot) {
            *stmt = choice;
        }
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
