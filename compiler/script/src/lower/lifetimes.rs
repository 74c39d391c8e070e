//! In a function with very many locals, lets those of one name share a variable where their
//! lifetimes are disjoint. Hosts slow down with the number of variables, and so do later passes.
//!
//! A lifetime is a stretch of statements, numbered in the order of the text.

use super::names::drop_unused_locals;
use crate::tree::{Block, Expr, Function, Kind, Stmt, Variable};
use crate::walk::walk_variables;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Smaller functions keep their variables apart, which tells more about what each points to.
const MAX_UNSHARED: usize = 128;
/// Beyond this, locals give up their names, so that any two can share.
const MAX_NAMED: usize = 2048;

pub fn share_locals(function: &mut Function) {
    if function.locals.len() > MAX_UNSHARED {
        share_by_name(function);
    }
    if function.locals.len() > MAX_NAMED {
        function.locals[function.param_count..].iter_mut().for_each(|local| local.name.clear());
        share_by_name(function);
    }
}

fn share_by_name(function: &mut Function) {
    let count = function.locals.len();
    let mut scan = Scan { uses: vec![None; count], ..Scan::default() };
    scan.block(&function.body);
    let mut lifetimes: Vec<_> = (function.param_count..count)
        .filter_map(|local| Some((scan.lifetime(local)?, local)))
        .collect();
    lifetimes.sort_unstable();

    let mut holders: Vec<_> = (0..count).collect();
    let mut by_name: FxHashMap<&str, BinaryHeap<_>> = FxHashMap::default();
    for ((start, end), local) in lifetimes {
        let taken = by_name.entry(&function.locals[local].name).or_default();
        if let Some(&Reverse((until, holder))) = taken.peek()
            && until < start
        {
            holders[local] = holder;
            taken.pop();
        }
        taken.push(Reverse((end, holders[local])));
    }
    walk_variables(&mut function.body, &mut |variable| {
        if let Variable::Local(local) = variable {
            *local = holders[*local];
        }
    });
    drop_unused_locals(function);
}

/// Loops are known by the number of their statement.
#[derive(Clone, Copy)]
struct Uses {
    first: usize,
    last: usize,
    /// The depth and number of the block that assigns the local before every other use, if any.
    /// No value then passes from one turn of a loop around that block to the next.
    home: Option<(usize, usize)>,
    /// The start of the outermost loop around the first use, or else that use.
    outer_start: usize,
    /// The outermost loop around the last use through which the value must last.
    last_loop: Option<usize>,
}

#[derive(Default)]
struct Scan {
    /// By local.
    uses: Vec<Option<Uses>>,
    position: usize,
    open_blocks: Vec<usize>,
    open_loops: Vec<usize>,
    loop_ends: FxHashMap<usize, usize>,
}

impl Scan {
    fn lifetime(&self, local: usize) -> Option<(usize, usize)> {
        let uses = self.uses[local]?;
        let start = if uses.home.is_some() { uses.first } else { uses.outer_start };
        Some((start, uses.last_loop.map_or(uses.last, |looped| self.loop_ends[&looped])))
    }

    fn block(&mut self, block: &Block) {
        self.position += 1;
        self.open_blocks.push(self.position);
        block.iter().for_each(|stmt| self.statement(stmt));
        self.open_blocks.pop();
    }

    fn statement(&mut self, stmt: &Stmt) {
        self.position += 1;
        let is_loop = matches!(stmt, Stmt::Loop { .. });
        self.open_loops.extend(is_loop.then_some(self.position));
        stmt.exprs(|expr| self.expression(expr));
        stmt.assigned().into_iter().for_each(|variable| self.note(variable, true));
        stmt.blocks(|inner| self.block(inner));
        if let Some(start) = self.open_loops.pop_if(|_| is_loop) {
            self.loop_ends.insert(start, self.position);
        }
    }

    fn expression(&mut self, expr: &Expr) {
        expr.walk(&mut |node| match &node.kind {
            Kind::Get(variable) => self.note(*variable, false),
            Kind::After(before, _) => self.block(before),
            _ => {}
        });
    }

    fn note(&mut self, variable: Variable, is_assigned: bool) {
        let Variable::Local(local) = variable else { return };
        let depth = self.open_blocks.len() - 1;
        let uses = self.uses[local].get_or_insert(Uses {
            first: self.position,
            last: self.position,
            home: is_assigned.then_some((depth, self.open_blocks[depth])),
            outer_start: self.open_loops.first().copied().unwrap_or(self.position),
            last_loop: None,
        });
        uses.home.take_if(|(depth, block)| self.open_blocks.get(*depth) != Some(block));
        let around_home = match uses.home {
            Some(_) => self.open_loops.partition_point(|&start| start < uses.first),
            None => 0,
        };
        (uses.last, uses.last_loop) = (self.position, self.open_loops.get(around_home).copied());
    }
}
