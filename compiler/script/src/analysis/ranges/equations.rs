//! The ranges of a program as equations, and their solution.

use crate::tree::{ADDRESSES, is_exact_address};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use sprout_ir::{BinaryOp, Range, UnaryOp};
use std::collections::VecDeque;

pub type Node = u32;

#[derive(Clone)]
pub enum Equation {
    Fixed(Range),
    /// Any of the inputs. Every cycle passes through one that `widens`.
    Join {
        inputs: Vec<Node>,
        widens: bool,
    },
    Unary(UnaryOp, Node),
    Binary(BinaryOp, Node, Node),
    /// `value`, where it is known to compare thus with `other`.
    Satisfying {
        value: Node,
        comparison: BinaryOp,
        other: Node,
    },
    /// `index`, after an access at `base + index * scale + offset` has gone well.
    Followed {
        index: Node,
        scale: i32,
        base: Node,
        offset: i32,
    },
}

/// A bound that keeps growing jumps to the next of these. The upper ones are where an index or a
/// pointer comes to rest that is followed in each turn of a loop.
const LIMITS: [i64; 10] = [
    0,
    0xff,
    0xffff,
    1 << 20,
    1 << 24,
    1 << 27,
    1 << 28,
    1 << 29,
    ADDRESSES.high + 4096,
    Range::WORD.high,
];

/// How often a node may grow before it jumps: one that widens, and any other.
const PATIENCE: [u8; 2] = [3, 24];
const NARROWING_ROUNDS: usize = 3;

impl Equation {
    fn for_each_input(&self, visit: impl FnMut(Node)) {
        match *self {
            Equation::Fixed(_) => {}
            Equation::Join { ref inputs, .. } => inputs.iter().copied().for_each(visit),
            Equation::Unary(_, a) => [a].into_iter().for_each(visit),
            Equation::Binary(_, a, b)
            | Equation::Satisfying { value: a, other: b, .. }
            | Equation::Followed { index: a, base: b, .. } => [a, b].into_iter().for_each(visit),
        }
    }

    /// `None` stands for no value: the code is not reached.
    fn evaluate(&self, ranges: &[Option<Range>]) -> Option<Range> {
        let of = |node: Node| ranges[node as usize];
        match *self {
            Equation::Fixed(range) => Some(range),
            Equation::Join { ref inputs, .. } => {
                inputs.iter().filter_map(|&input| of(input)).reduce(Range::union)
            }
            Equation::Unary(op, a) => Some(Range::of_unary(op, of(a)?)),
            Equation::Binary(op, a, b) => Some(Range::of_binary(op, of(a)?, of(b)?)),
            Equation::Satisfying { value, comparison, other } => {
                of(value)?.satisfying(comparison, of(other)?)
            }
            Equation::Followed { index, scale, base, offset } => {
                let (index, rest, scale) =
                    (of(index)?, of(base)?.plus(offset.into()), i64::from(scale));
                let address =
                    Range::new(index.low * scale + rest.low, index.high * scale + rest.high);
                let valid = Range::new(-rest.high / scale, (ADDRESSES.high - rest.low) / scale);
                let narrowed = index.intersection(valid).filter(|_| is_exact_address(address));
                Some(narrowed.unwrap_or(index))
            }
        }
    }
}

/// Solves each cycle of equations after those that it depends on: upwards until nothing grows, then
/// a few times downwards, which takes back most of what the jumps overshot.
pub fn solve(equations: &[Equation]) -> Vec<Option<Range>> {
    let mut graph = DiGraph::<(), ()>::with_capacity(equations.len(), 2 * equations.len());
    equations.iter().for_each(|_| _ = graph.add_node(()));
    for (equation, node) in equations.iter().zip(0..) {
        equation.for_each_input(|input| _ = graph.add_edge(input.into(), NodeIndex::new(node), ()));
    }
    let mut ranges = vec![None; equations.len()];
    let mut growths = vec![0_u8; equations.len()];
    let mut is_open = vec![false; equations.len()];
    let mut waiting = VecDeque::new();
    for mut cycle in kosaraju_scc(&graph).into_iter().rev() {
        cycle.sort_unstable();
        let nodes = cycle.iter().map(|node| node.index());
        for node in nodes.clone() {
            ranges[node] = equations[node].evaluate(&ranges);
        }
        if cycle.len() == 1 {
            continue;
        }
        nodes.clone().for_each(|node| is_open[node] = true);
        waiting.extend(nodes.clone());
        while let Some(changed) = waiting.pop_front() {
            let users = graph.neighbors(NodeIndex::new(changed)).map(NodeIndex::index);
            for user in users.filter(|&user| is_open[user]) {
                let (new, widens) = match equations[user] {
                    Equation::Join { widens, .. } => (ranges[changed], widens),
                    ref equation => (equation.evaluate(&ranges), false),
                };
                let Some((new, old)) = new.map(|new| (new, ranges[user].unwrap_or(new))) else {
                    continue;
                };
                if ranges[user].is_none() || !new.within(old) {
                    growths[user] += 1;
                    let jumps = growths[user] > PATIENCE[usize::from(!widens)];
                    ranges[user] = Some(if jumps { widened(old, new) } else { old.union(new) });
                    waiting.push_back(user);
                }
            }
        }
        nodes.clone().for_each(|node| is_open[node] = false);
        for node in std::iter::repeat_n(nodes, NARROWING_ROUNDS).flatten() {
            let narrower = equations[node].evaluate(&ranges);
            ranges[node] = ranges[node].zip(narrower).and_then(|(old, new)| old.intersection(new));
        }
    }
    ranges
}

fn widened(old: Range, new: Range) -> Range {
    let limit = |bound: i64| LIMITS[LIMITS.partition_point(|&limit| limit < bound)];
    let low = match new.low {
        low if low >= old.low => old.low,
        0.. => 0,
        low => !limit(!low),
    };
    Range::new(low, if new.high > old.high { limit(new.high) } else { old.high })
}
