//! A switch becomes a binary search whose leaves are comparisons and jump tables.

use super::{Lowering, label_of};
use crate::inst::*;
use sprout_ir::Switch;

/// Fewer cases than this are quicker to compare one by one.
const MIN_TABLE_CASES: usize = 5;
/// The most table entries that one case may pay for.
const MAX_ENTRIES_PER_CASE: i64 = 5;
const MAX_LINEAR_CLUSTERS: usize = 3;

#[derive(Clone, Copy)]
struct Case {
    low: i32,
    high: i32,
    target: Label,
}

/// How many values lie from the first case to the last.
fn span(cases: &[Case]) -> i64 {
    i64::from(cases[cases.len() - 1].high) - i64::from(cases[0].low) + 1
}

fn is_dense(cases: &[Case]) -> bool {
    span(cases) <= MAX_ENTRIES_PER_CASE * cases.len() as i64
}

/// Splits sorted cases into single ones and runs that suit a table.
fn cluster(mut cases: &[Case]) -> Vec<&[Case]> {
    if cases.len() >= MIN_TABLE_CASES && is_dense(cases) {
        return vec![cases];
    }
    let mut clusters = Vec::new();
    while !cases.is_empty() {
        let dense = (2..=cases.len()).take_while(|&count| is_dense(&cases[..count])).last();
        let (first, rest) = cases.split_at(dense.filter(|&n| n >= MIN_TABLE_CASES).unwrap_or(1));
        clusters.push(first);
        cases = rest;
    }
    clusters
}

impl Lowering<'_> {
    pub(super) fn switch(&mut self, switch: &Switch) {
        let end = label_of(switch.label);
        let targets: Vec<Label> = switch.arms.iter().map(|_| self.new_label()).collect();
        let mut default = end;
        let mut cases = Vec::new();
        // Arms without statements share the label of the next, so that their cases can merge.
        let mut target = end;
        for (arm, &label) in switch.arms.iter().zip(&targets).rev() {
            if !arm.body.is_empty() {
                target = label;
            }
            if arm.is_default {
                default = target;
            }
            cases.extend(arm.cases.iter().map(|c| Case { low: c.low, high: c.high, target }));
        }
        cases.sort_unstable_by_key(|case| case.low);
        cases.dedup_by(|next, case| {
            let joins = next.target == case.target && next.low - 1 == case.high;
            if joins {
                case.high = next.high;
            }
            joins
        });

        let (size, value) = (self.size_of(switch.value), self.in_register(switch.value));
        self.search(size, value, &cluster(&cases), default);
        let rarity = switch.arms.len().clamp(2, 8).ilog2() as i32;
        self.with_heat(-rarity, |this| {
            for (arm, &label) in switch.arms.iter().zip(&targets) {
                this.bind(label);
                this.block(&arm.body);
            }
        });
        self.bind(end);
    }

    fn search(&mut self, size: Size, value: Reg, clusters: &[&[Case]], default: Label) {
        if clusters.len() > MAX_LINEAR_CLUSTERS {
            let (lower, mut upper) = clusters.split_at(clusters.len() / 2);
            let (pivot, below) = (upper[0][0], self.new_label());
            self.emit(Op::Alu(Alu::Cmp), size, value, pivot.low);
            self.jump_if(Cond::Less, below);
            if span(upper[0]) == 1 {
                self.jump_if(Cond::Equal, pivot.target);
                upper = &upper[1..];
            }
            self.search(size, value, upper, default);
            self.bind(below);
            return self.search(size, value, lower, default);
        }
        for &cases in clusters {
            match cases {
                [case] if case.low == case.high => {
                    self.emit(Op::Alu(Alu::Cmp), size, value, case.low);
                    self.jump_if(Cond::Equal, case.target);
                }
                [case] => {
                    self.compare_with_range(size, value, case.low, case.high);
                    self.jump_if(Cond::BelowOrEqual, case.target);
                }
                _ => self.jump_through_table(size, value, cases, default),
            }
        }
        self.jump(default);
    }

    /// Sets "below or equal" if `value` is in the range, and gives its distance from `low`.
    pub(super) fn compare_with_range(
        &mut self,
        size: Size,
        value: Reg,
        low: i32,
        high: i32,
    ) -> Reg {
        let distance = match low {
            0 => value,
            _ => self.compute(Op::Lea, size, Address::based(value, low.wrapping_neg())),
        };
        self.emit(Op::Alu(Alu::Cmp), size, distance, high.wrapping_sub(low));
        distance
    }

    /// Goes on to the next instruction if `value` lies outside the table.
    fn jump_through_table(&mut self, size: Size, value: Reg, cases: &[Case], default: Label) {
        if !self.reachable {
            return;
        }
        let low = cases[0].low;
        let outside = self.new_label();
        let index = self.compare_with_range(size, value, low, cases[cases.len() - 1].high);
        self.jump_if(Cond::Above, outside);

        let start = self.code.cases.len();
        for case in cases {
            self.code.cases.resize(start + (case.low - low) as usize, default);
            self.code.cases.resize(start + (case.high - low) as usize + 1, case.target);
            self.referenced[case.target.index()] = true;
        }
        self.referenced[default.index()] = true;
        let table = self.code.tables.len() as u32;
        self.code.tables.push(start..self.code.cases.len());

        // A fixed register, since one borrowed for a spilled index could not be given back.
        let word = self.machine.word;
        self.emit(
            if size == word { Op::Mov } else { Op::Extend { signed: false } },
            size,
            EAX,
            index,
        );
        let scale = word.bytes().ilog2() as u8;
        let entry = Address::at(Anchor::Tables, (start as i32) << scale).indexed(EAX, scale);
        self.end_flow(Inst::reading(Op::JumpTable(table), word, entry));
        self.bind(outside);
    }
}
