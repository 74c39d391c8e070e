//! In a function with very many locals, lets those of one name share a variable where their
//! lifetimes are disjoint. Hosts slow down with the number of variables, and so do later passes.
//!
//! A lifetime is a stretch of statements, numbered in the order of the text.

use super::names::drop_unused_locals;
use crate::analysis::liveness::{self, Liveness};
use crate::tree::{Function, Kind, Stmt, Variable};
use crate::walk::walk_variables;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Smaller functions keep their variables apart, for the reader.
const MAX_UNSHARED: usize = 128;
/// Beyond this, locals give up their names, so that any two can share.
const MAX_NAMED: usize = 2048;

/// Returns whether it changed the function.
pub fn share_locals(function: &mut Function, liveness: &Liveness) -> bool {
    let count = function.locals.len();
    if count <= MAX_UNSHARED {
        return false;
    }
    let mut scan = Scan { liveness, spans: vec![None; count], position: 0 };
    scan.block(&function.body);
    let mut lifetimes: Vec<_> = (function.param_count..count)
        .filter_map(|local| Some((scan.spans[local]?, local)))
        .collect();
    lifetimes.sort_unstable();
    let mut holders = holders_by_name(function, &lifetimes);
    if lifetimes.iter().filter(|&&(_, local)| holders[local] == local).count() > MAX_NAMED {
        function.locals[function.param_count..].iter_mut().for_each(|local| local.name.clear());
        holders = holders_by_name(function, &lifetimes);
    }
    walk_variables(&mut function.body, &mut |variable| {
        if let Variable::Local(local) = variable {
            *local = holders[*local];
        }
    });
    drop_unused_locals(function);
    true
}

/// The first statement and the last.
type Span = (usize, usize);

/// By local: the one whose variable it can take.
fn holders_by_name(function: &Function, lifetimes: &[(Span, usize)]) -> Vec<usize> {
    let mut holders: Vec<_> = (0..function.locals.len()).collect();
    let mut by_name: FxHashMap<&str, BinaryHeap<_>> = FxHashMap::default();
    for &((start, end), local) in lifetimes {
        let taken = by_name.entry(&function.locals[local].name).or_default();
        if let Some(&Reverse((until, holder))) = taken.peek()
            && until < start
        {
            holders[local] = holder;
            taken.pop();
        }
        taken.push(Reverse((end, holders[local])));
    }
    holders
}

struct Scan<'a> {
    liveness: &'a Liveness,
    /// By local.
    spans: Vec<Option<Span>>,
    position: usize,
}

impl Scan<'_> {
    /// Only a loop leads backwards, so a local lives from its first use to its last, and throughout
    /// each loop at whose start it is live.
    fn block(&mut self, block: &[Stmt]) {
        for stmt in block {
            self.position += 1;
            let start = self.position;
            stmt.exprs(|expr| {
                expr.walk(&mut |node| match &node.kind {
                    &Kind::Get(Variable::Local(local)) => self.extend(local, start),
                    Kind::After(before, _) => self.block(before),
                    _ => {}
                })
            });
            if let Some(Variable::Local(local)) = stmt.assigned() {
                self.extend(local, start);
            }
            stmt.blocks(|inner| self.block(inner));
            if let Stmt::Loop { label, .. } = stmt {
                let liveness = self.liveness;
                liveness::locals(&liveness.at_loop[label])
                    .for_each(|local| self.extend(local, start));
            }
        }
    }

    /// Makes a local live from `start` up to the present statement.
    fn extend(&mut self, local: usize, start: usize) {
        let (first, _) = self.spans[local].unwrap_or((start, start));
        self.spans[local] = Some((first.min(start), self.position));
    }
}
