//! `if` chains and switches, shaped to fit the stack of mawk's parser.
//!
//! Each `else if` deepens that stack, so a long chain is cut into parts. A part in which no branch
//! was taken sets `MORE`, which the next part tests and clears at once.

use super::Printer;
use super::code::Code;
use crate::tree::{Arm, Branch, Expr, Range, Stmt};
use crate::walk::is_short;
use sprout_ir::CaseRange;

/// Of the parser's 200 entries, the rest are for expressions.
const PARSER_STACK: usize = 115;
const IF_COST: usize = 3;
const ELSE_COST: usize = 5;
/// The most that one level of statements takes when nothing is spent on chains or bisection.
const LEVEL_COST: usize = 2 * IF_COST;

/// original-awk and busybox recurse through a chain at run time too.
const MAX_CHAIN: usize = 16;
/// A switch with more arms is bisected, down to parts of [`MAX_LEAF`] arms.
const MAX_UNSPLIT: usize = 5;
const MAX_LEAF: usize = 3;

#[derive(Clone, Copy)]
enum Test<'a> {
    Holds(&'a Expr),
    Matches(&'a Expr, &'a Arm),
}

#[derive(Clone, Copy)]
enum Otherwise<'a> {
    Run(&'a [Stmt]),
    SetMore,
}

/// A switch's arms, split by the value.
enum Search<'a> {
    Try(Vec<&'a Arm>),
    Below(i32, Box<[Search<'a>; 2]>),
}

impl<'a> Printer<'a> {
    pub fn if_chain(&mut self, stmt: &Stmt, branches: &'a [Branch], otherwise: &'a [Stmt]) {
        if let ([Branch { test, body }], []) = (branches, otherwise)
            && let Some(body) = self.simple_block(body)
        {
            let test = self.test(test);
            return self.line(&format!("if ({test}) {body}"));
        }
        let limit = if branches.len() > 1 { stack_limit(stmt) } else { PARSER_STACK };
        let tests = branches.iter().map(|branch| (Test::Holds(&branch.test), &branch.body[..]));
        self.chain(&tests.collect::<Vec<_>>(), Otherwise::Run(otherwise), limit);
    }

    /// `limit` is the parser's stack up to which the bodies may start.
    fn chain(&mut self, branches: &[(Test<'a>, &'a [Stmt])], last: Otherwise<'a>, limit: usize) {
        let room = limit.saturating_sub(self.parser_stack);
        let at_once = room.saturating_sub(ELSE_COST) / IF_COST + 1;
        if branches.len() <= at_once.min(MAX_CHAIN) {
            return self.short_chain(branches, last);
        }
        let length = (room.saturating_sub(IF_COST) / IF_COST).clamp(1, MAX_CHAIN);
        let count = branches.len().div_ceil(length);
        for (index, part) in branches.chunks(length).enumerate() {
            let ends = index + 1 == count && matches!(last, Otherwise::Run([]));
            let otherwise = if ends { last } else { Otherwise::SetMore };
            match index {
                0 => self.short_chain(part, otherwise),
                _ => self.if_more(|printer| printer.short_chain(part, otherwise)),
            }
        }
        if let Otherwise::Run(block @ [_, ..]) = last {
            self.if_more(|printer| printer.block(block));
        }
    }

    fn if_more(&mut self, print: impl FnOnce(&mut Self)) {
        self.line("if (MORE) {");
        self.inside(IF_COST, |printer| {
            printer.line("MORE = 0");
            print(printer);
        });
        self.line("}");
    }

    fn short_chain(&mut self, branches: &[(Test<'a>, &'a [Stmt])], otherwise: Otherwise<'a>) {
        for (index, &(test, body)) in branches.iter().enumerate() {
            let test = match test {
                Test::Holds(test) => self.test(test),
                Test::Matches(value, arm) => self.matches(value, arm, &arm.cases),
            };
            self.line(&format!("{}if ({test}) {{", if index == 0 { "" } else { "} else " }));
            self.inside(IF_COST * (index + 1), |printer| printer.block(body));
        }
        match (branches.len(), otherwise) {
            (0, Otherwise::Run(block)) => self.block(block),
            (0, Otherwise::SetMore) => self.line("MORE = 1"),
            (_, Otherwise::SetMore) => self.line("} else MORE = 1"),
            (_, Otherwise::Run([])) => self.line("}"),
            (count, Otherwise::Run(block)) => {
                self.line("} else {");
                self.inside(IF_COST * (count - 1) + ELSE_COST, |printer| printer.block(block));
                self.line("}");
            }
        }
    }

    /// Long lists are halved, as some awks recurse through `||`.
    fn matches(&mut self, value: &'a Expr, arm: &'a Arm, cases: &[CaseRange]) -> Code {
        let code = self.value(value);
        match *cases {
            [] => 0.into(),
            [CaseRange { low, high }]
                if low == high
                    && let Some(written) = arm.as_written(low) =>
            {
                code.infix("==", self.value(written))
            }
            [CaseRange { low, high }] if low == high => code.infix("==", i64::from(low)),
            [CaseRange { low, high }] => {
                let above = code.clone().infix(">=", i64::from(low));
                above.infix("&&", code.infix("<=", i64::from(high)))
            }
            _ => {
                let (first, second) = cases.split_at(cases.len() / 2);
                let (first, second) =
                    (self.matches(value, arm, first), self.matches(value, arm, second));
                let is_long = cases.len() > MAX_CHAIN;
                first.infix("||", if is_long { Code::atom(format!("({second})")) } else { second })
            }
        }
    }

    /// Bisects the arms. Those whose cases lie on both sides of a split are tried afterwards.
    pub fn switch(&mut self, stmt: &Stmt, value: &'a Expr, arms: &'a [Arm], default: &'a [Stmt]) {
        let limit = stack_limit(stmt);
        let levels = limit.saturating_sub(self.parser_stack + 2 * LEVEL_COST) / ELSE_COST;
        let mut arms: Vec<_> = arms.iter().collect();
        let mut spanning = Vec::new();
        if arms.len() <= MAX_UNSPLIT || levels == 0 || self.script.is_plain {
            return self.try_arms(value, &arms, Otherwise::Run(default), limit);
        }
        arms.sort_by_cached_key(|arm| arm.cases.iter().map(|case| case.low).min());
        let search = Search::of(arms, levels, &mut spanning);
        // A default of one line is repeated.
        let is_all = spanning.is_empty() && is_short(default, 1, &|_| true);
        let otherwise = if is_all { Otherwise::Run(default) } else { Otherwise::SetMore };
        self.search(value, value.range, &search, otherwise, limit);
        if !is_all {
            self.if_more(|printer| {
                printer.try_arms(value, &spanning, Otherwise::Run(default), limit)
            });
        }
    }

    fn try_arms(&mut self, value: &'a Expr, arms: &[&'a Arm], last: Otherwise<'a>, limit: usize) {
        let tests = arms.iter().map(|arm| (Test::Matches(value, arm), &arm.body[..]));
        self.chain(&tests.collect::<Vec<_>>(), last, limit);
    }

    /// The tests so far have shown that the value is in `range`.
    fn search(
        &mut self,
        value: &'a Expr,
        range: Range,
        search: &Search<'a>,
        last: Otherwise<'a>,
        limit: usize,
    ) {
        match search {
            Search::Try(arms)
                if let [others @ .., last] = &arms[..]
                    && covers(arms, range) =>
            {
                self.try_arms(value, others, Otherwise::Run(&last.body), limit)
            }
            Search::Try(arms) => self.try_arms(value, arms, last, limit),
            Search::Below(pivot, halves) => {
                let test = self.value(value).infix("<", i64::from(*pivot));
                self.line(&format!("if ({test}) {{"));
                let below = Range::new(range.low, i64::from(*pivot) - 1);
                let above = Range::new(i64::from(*pivot), range.high);
                self.inside(IF_COST, |printer| {
                    printer.search(value, below, &halves[0], last, limit)
                });
                self.line("} else {");
                self.inside(ELSE_COST, |printer| {
                    printer.search(value, above, &halves[1], last, limit)
                });
                self.line("}");
            }
        }
    }
}

impl<'a> Search<'a> {
    /// `arms` are in the order of their least cases.
    fn of(mut arms: Vec<&'a Arm>, levels: usize, spanning: &mut Vec<&'a Arm>) -> Search<'a> {
        let middle = arms.len() / 2;
        let pivot = arms.get(middle).and_then(|arm| arm.cases.iter().map(|case| case.low).min());
        let Some(pivot) = pivot.filter(|_| arms.len() > MAX_LEAF && levels > 0) else {
            return Search::Try(arms);
        };
        let upper = arms.split_off(middle);
        spanning.extend(arms.extract_if(.., |arm| arm.cases.iter().any(|case| case.high >= pivot)));
        let halves = [arms, upper].map(|half| Search::of(half, levels - 1, spanning));
        Search::Below(pivot, Box::new(halves))
    }
}

/// Whether each value in `range` selects one of the arms.
fn covers(arms: &[&Arm], range: Range) -> bool {
    let cases = arms.iter().flat_map(|arm| &arm.cases);
    let inside =
        cases.filter_map(|case| range.intersection(Range::new(case.low.into(), case.high.into())));
    inside.map(|case| case.high - case.low + 1).sum::<i64>() == range.high - range.low + 1
}

/// How full the parser's stack may be where the bodies of `stmt` start.
fn stack_limit(stmt: &Stmt) -> usize {
    PARSER_STACK.saturating_sub(LEVEL_COST * height_inside(stmt))
}

fn height_inside(stmt: &Stmt) -> usize {
    let mut height = 0;
    stmt.blocks(|block| {
        for inner in block {
            if matches!(inner, Stmt::If(..) | Stmt::Loop { .. } | Stmt::Switch { .. }) {
                height = height.max(1 + height_inside(inner));
            }
        }
    });
    height
}
