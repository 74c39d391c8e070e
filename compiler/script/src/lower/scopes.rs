//! Removes scopes, dead code and jumps to where control goes anyway.
//!
//! Most scopes are left only at the end of a branch, or can be once what follows that branch is
//! moved into an `else`. The others become loops that run once.

use crate::host;
use crate::tree::{Block, Branch, Call, Callee, Label, Pending, Stmt};
use crate::walk::ends_in_jump;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// How many `else` levels may be added inside each other.
const MAX_ADDED_NESTING: usize = 5;

pub fn remove(body: &mut Block) {
    let mut remover = Remover::default();
    *body = remover.block(std::mem::take(body), Some(Jump::Return), 0);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Jump {
    Break(Label),
    Continue(Label),
    Return,
}

#[derive(Default)]
struct Remover {
    /// For each scope, the jump that leaving it amounts to; that may be its own `break`.
    exits: FxHashMap<Label, Jump>,
    /// The number of `break`s of each scope that had to stay.
    breaks: FxHashMap<Label, usize>,
}

impl Remover {
    fn jump(&self, stmt: &Stmt) -> Option<Jump> {
        match *stmt {
            Stmt::Break(label) => {
                Some(self.exits.get(&label).copied().unwrap_or(Jump::Break(label)))
            }
            Stmt::Continue(label) => Some(Jump::Continue(label)),
            Stmt::Return(None) => Some(Jump::Return),
            _ => None,
        }
    }

    /// `end` is the jump that running off the end of the block amounts to.
    fn block(&mut self, block: Block, end: Option<Jump>, nesting: usize) -> Block {
        let mut out = Block::with_capacity(block.len());
        let mut rest = VecDeque::from(block);
        while let Some(mut stmt) = rest.pop_front() {
            if let Some(jump) = self.jump(&stmt) {
                out.extend((Some(jump) != end).then(|| self.statement_for(jump)));
                break;
            }
            if let Some(body) = decide(&mut stmt) {
                body.into_iter().rev().for_each(|stmt| rest.push_front(stmt));
                continue;
            }
            let mut nesting = nesting;
            if let Stmt::If(branches, otherwise) = &mut stmt
                && otherwise.is_empty()
                && nesting < MAX_ADDED_NESTING
                && self.all_skip_the_rest(branches, end)
            {
                otherwise.extend(rest.drain(..));
                nesting += 1;
            }
            let next = rest.front().map_or(end, |next| self.jump(next));
            self.statement(stmt, next, nesting, &mut out);
            if out.last().is_some_and(|last| last.is_jump() || ends_program(last)) {
                break;
            }
        }
        out
    }

    fn statement_for(&mut self, jump: Jump) -> Stmt {
        match jump {
            Jump::Break(label) => {
                *self.breaks.entry(label).or_default() += 1;
                Stmt::Break(label)
            }
            Jump::Continue(label) => Stmt::Continue(label),
            Jump::Return => Stmt::Return(None),
        }
    }

    /// Whether every branch jumps, and some by leaving a scope that ends with the block.
    fn all_skip_the_rest(&self, branches: &[Branch], end: Option<Jump>) -> bool {
        let leaves_scope = |branch: &Branch| match branch.body.last() {
            Some(Stmt::Break(label)) => end.is_some() && self.exits.get(label).copied() == end,
            _ => false,
        };
        branches.iter().any(leaves_scope)
            && branches.iter().all(|branch| ends_in_jump(&branch.body))
    }

    fn statement(&mut self, mut stmt: Stmt, next: Option<Jump>, nesting: usize, out: &mut Block) {
        let end = match stmt {
            Stmt::Pending(Pending::Scope(label, body)) => {
                let exit = next.unwrap_or(Jump::Break(label));
                self.exits.insert(label, exit);
                let mut body = self.block(body, Some(exit), nesting);
                if !self.breaks.contains_key(&label) {
                    return out.append(&mut body);
                }
                if !ends_in_jump(&body) {
                    body.push(Stmt::Break(label));
                }
                return out.push(Stmt::Loop { label, test: None, body });
            }
            Stmt::Loop { label, .. } => Some(Jump::Continue(label)),
            _ => next,
        };
        stmt.blocks_mut(|inner| *inner = self.block(std::mem::take(inner), end, nesting));
        match stmt {
            Stmt::If(branches, otherwise) => out.extend(neatest_if(branches, otherwise)),
            Stmt::Switch { arms, mut default, .. } if arms.is_empty() => out.append(&mut default),
            _ => out.push(stmt),
        }
    }
}

fn ends_program(stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::Call(Call { callee: Callee::Host(name), .. }, _) if host::ends_program(name))
}

/// Drops the branches that constant tests rule out. Returns what is left, if that is no `if`.
fn decide(stmt: &mut Stmt) -> Option<Block> {
    let Stmt::If(branches, otherwise) = stmt else { return None };
    branches.retain(|branch| branch.test.as_constant() != Some(0));
    if let Some(taken) = branches.iter().position(|branch| branch.test.as_constant().is_some()) {
        *otherwise = branches.drain(taken..).next()?.body;
    }
    branches.is_empty().then(|| std::mem::take(otherwise))
}

fn neatest_if(mut branches: Vec<Branch>, mut otherwise: Block) -> Option<Stmt> {
    if let Some(Branch { test, .. }) = branches.pop_if(|last| last.body.is_empty()) {
        if !otherwise.is_empty() {
            branches.push(Branch { test: test.inverted(), body: std::mem::take(&mut otherwise) });
        } else if test.has_effects() {
            branches.push(Branch { test, body: Block::new() });
        }
    }
    (!branches.is_empty()).then_some(Stmt::If(branches, otherwise))
}
