//! Reshapes code that can run many times into fewer commands. Each costs a shell more than the
//! arithmetic in it.

use super::condition::can_merge;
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
    if (function.is_recursive || is_hot) && is_brief(function) {
        avoid_return(&mut function.body);
    }
    shorten_block(&mut function.body, is_hot, streams);
}

/// What follows an early `return` becomes its `else`, unless that makes recursive calls nest deeper
/// than the least price pays for.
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
        match &mut block[..=index] {
            [.., set, Stmt::If(branches, _)] if is_hot => {
                put_reader_first(set, &mut branches[0].test)
            }
            [.., Stmt::Loop { test: Some(Expr { kind: Kind::After(before, test), .. }), .. }] => {
                before.last().into_iter().for_each(|set| put_reader_first(set, test))
            }
            _ => {}
        }
    }
    for stmt in block.iter_mut() {
        let is_loop = matches!(stmt, Stmt::Loop { .. });
        stmt.blocks_mut(|inner| shorten_block(inner, is_hot || is_loop, streams));
        if let Some(choice) = as_choice(stmt).filter(|_| is_hot) {
            *stmt = choice;
        }
    }
}

/// The operands of `&&` and `||` can neither trap nor act, so the one that can take in `set` may go first.
fn put_reader_first(set: &Stmt, test: &mut Expr) {
    if !test.has_statements()
        && let Kind::And(first, second) | Kind::Or(first, second) = &mut test.kind
        && set.assigned().is_some_and(|variable| !first.reads(variable))
        && !first.may_trap()
        && can_merge(set, second)
    {
        std::mem::swap(first, second);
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
