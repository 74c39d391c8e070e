//! The ranges of a program as equations, and their solution.

use super::graph::Edges;
use crate::tree::{ADDRESSES, is_exact_address};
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

/// By node: the bounds of a word, in half the room of a [`Range`].
pub struct Solution(Vec<Option<[i32; 2]>>);

impl Solution {
    /// `None` stands for no value: the code is not reached.
    pub fn of(&self, node: Node) -> Option<Range> {
        self.0[node as usize].map(|[low, high]| Range::new(low.into(), high.into()))
    }

    fn set(&mut self, node: Node, range: Option<Range>) {
        debug_assert!(range.is_none_or(|range| range.within(Range::WORD)));
        self.0[node as usize] = range.map(|range| [range.low as i32, range.high as i32]);
    }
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
    pub fn for_each_input(&self, visit: impl FnMut(Node)) {
        match *self {
            Equation::Fixed(_) => {}
            Equation::Join { ref inputs, .. } => inputs.iter().copied().for_each(visit),
            Equation::Unary(_, a) => [a].into_iter().for_each(visit),
            Equation::Binary(_, a, b)
            | Equation::Satisfying { value: a, other: b, .. }
            | Equation::Followed { index: a, base: b, .. } => [a, b].into_iter().for_each(visit),
        }
    }

    fn evaluate(&self, ranges: &Solution) -> Option<Range> {
        let of = |node: Node| ranges.of(node);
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
pub fn solve(equations: &[Equation]) -> Solution {
    let inputs = Edges::to_inputs(equations);
    let users = inputs.reversed();
    let mut ranges = Solution(vec![None; equations.len()]);
    let mut growths = vec![0_u8; equations.len()];
    let mut is_open = vec![false; equations.len()];
    let mut waiting = VecDeque::new();
    inputs.for_each_component(|cycle| {
        cycle.sort_unstable();
        for &node in &*cycle {
            ranges.set(node, equations[node as usize].evaluate(&ranges));
        }
        if cycle.len() == 1 {
            return;
        }
        cycle.iter().for_each(|&node| is_open[node as usize] = true);
        waiting.extend(&*cycle);
        while let Some(changed) = waiting.pop_front() {
            for &user in users.of(changed).iter().filter(|&&user| is_open[user as usize]) {
                let (new, widens) = match equations[user as usize] {
                    Equation::Join { widens, .. } => (ranges.of(changed), widens),
                    ref equation => (equation.evaluate(&ranges), false),
                };
                let old = ranges.of(user);
                let Some(new) = new.filter(|new| old.is_none_or(|old| !new.within(old))) else {
                    continue;
                };
                growths[user as usize] += 1;
                let jumps = growths[user as usize] > PATIENCE[usize::from(!widens)];
                let old = old.unwrap_or(new);
                ranges.set(user, Some(if jumps { widened(old, new) } else { old.union(new) }));
                waiting.push_back(user);
            }
        }
        cycle.iter().for_each(|&node| is_open[node as usize] = false);
        for _ in 0..NARROWING_ROUNDS {
            let mut has_narrowed = false;
            for &node in &*cycle {
                let (old, new) = (ranges.of(node), equations[node as usize].evaluate(&ranges));
                let narrower = old.zip(new).and_then(|(old, new)| old.intersection(new));
                has_narrowed |= narrower != old;
                ranges.set(node, narrower);
            }
            if !has_narrowed {
                break;
            }
        }
    });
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
