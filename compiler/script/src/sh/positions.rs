//! What the positional parameters hold. They are the only private variables that every shell
//! has, so a recursive function keeps there what it needs after a call.

use crate::tree::{Expr, Kind, Stmt, Variable};
use crate::walk::{ends_in_jump, walk_stmts};

/// For each position: the local that was put there, and whether that is still its value. The
/// locals are in rising order.
#[derive(Clone, Default)]
pub struct Positions(Vec<(usize, bool)>);

/// The state at the start of a statement's branches, and what those that have ended agree on.
pub struct Fork {
    start: Positions,
    ends: Option<Positions>,
}

impl Fork {
    /// After a test that may have assigned variables.
    pub fn restart(&mut self, positions: &Positions) {
        self.start = positions.clone();
    }
}

impl Positions {
    pub fn holding(locals: impl IntoIterator<Item = usize>) -> Positions {
        Positions(locals.into_iter().map(|local| (local, true)).collect())
    }

    pub fn find(&self, local: usize) -> Option<usize> {
        self.0.binary_search(&(local, true)).ok()
    }

    pub fn holds_all(&self, locals: &[usize]) -> bool {
        locals.len() <= self.0.len() && locals.iter().all(|&local| self.find(local).is_some())
    }

    pub fn forget(&mut self, variable: Option<Variable>) {
        if let Some(Variable::Local(local)) = variable
            && let Some(position) = self.find(local)
        {
            self.0[position].1 = false;
        }
    }

    /// Keeps what stays true throughout a loop.
    pub fn enter_loop(&mut self, test: Option<&Expr>, body: &[Stmt]) {
        if self.0.is_empty() {
            return;
        }
        let mut forget = |stmt: &Stmt| self.forget(stmt.assigned());
        walk_stmts(body, &mut forget);
        test.into_iter().for_each(|test| {
            test.walk(&mut |node| {
                if let Kind::After(before, _) = &node.kind {
                    walk_stmts(before, &mut forget);
                }
            })
        });
        walk_stmts(body, &mut |stmt| {
            if matches!(stmt, Stmt::Call(call, _) if !self.holds_all(&call.live)) {
                self.0.clear();
            }
        });
    }

    pub fn fork(&self) -> Fork {
        Fork { start: self.clone(), ends: None }
    }

    /// Notes the state at the end of `body`, and goes back to that at its start.
    pub fn end_branch(&mut self, fork: &mut Fork, body: &[Stmt]) {
        let mut end = std::mem::replace(self, fork.start.clone());
        if ends_in_jump(body) {
            return;
        }
        if let Some(others) = &fork.ends {
            let agreed = end.0.iter().zip(&others.0).map(|(a, b)| (a.0, a.1 && a == b));
            end = Positions(agreed.collect());
        }
        fork.ends = Some(end);
    }

    pub fn join(&mut self, mut fork: Fork, last_body: &[Stmt]) {
        self.end_branch(&mut fork, last_body);
        *self = fork.ends.unwrap_or_default();
    }
}
