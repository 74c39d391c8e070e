//! Lowers statements. Steps, `do` loops and fall-through become plain jumps.

use super::function::Lowering;
use crate::tree::{Arm, Block, Branch, Expr, Kind, Label, Op, Pending, Register, Stmt};
use crate::walk::{ends_in_jump, is_short};
use rustc_hash::FxHashMap;
use sprout_ir::{self as ir, LoopTest};

/// Hosts parse or run a chain of branches by recursion, so a longer one is cut into pieces.
const MAX_BRANCHES: usize = 32;
/// The tests of this many branches may be prepared before the first is made.
const MAX_EARLY_BRANCHES: usize = 6;
/// Likewise for the arms of a switch.
const MAX_ARMS: usize = 500;
/// Up to this many statements are repeated in order to avoid a jump.
const MAX_REPEATED: usize = 4;

fn can_repeat(block: &[Stmt]) -> bool {
    is_short(block, MAX_REPEATED, &|stmt| {
        !matches!(stmt, Stmt::Loop { .. } | Stmt::Pending(Pending::Label(_) | Pending::Scope(..)))
    })
}

fn scope(label: Label, body: Block) -> Stmt {
    Stmt::Pending(Pending::Scope(label, body))
}

/// Every arm ends in a jump.
fn switches(value: Expr, mut arms: Vec<Arm>, default: Block) -> Block {
    if arms.len() <= MAX_ARMS {
        return vec![Stmt::Switch { value, arms, default }];
    }
    arms.sort_by_key(|arm| arm.cases[0].low);
    let pieces = arms.chunks(MAX_ARMS).map(|arms| {
        let highest = arms.iter().flat_map(|arm| &arm.cases).map(|case| case.high).max();
        let switch =
            Stmt::Switch { value: value.clone(), arms: arms.to_vec(), default: Block::new() };
        Stmt::when(value.clone().compare(Op::Le, highest.unwrap_or(0)), vec![switch])
    });
    pieces.chain(default).collect()
}

impl Lowering<'_> {
    pub fn statements(&mut self, block: &[ir::Stmt], out: &mut Block) {
        for stmt in block {
            self.release_temporaries();
            self.statement(stmt, out);
        }
    }

    fn block(&mut self, block: &[ir::Stmt]) -> Block {
        let mut out = Block::new();
        self.statements(block, &mut out);
        out
    }

    fn statement(&mut self, stmt: &ir::Stmt, out: &mut Block) {
        match stmt {
            ir::Stmt::Eval(expr) => self.effect(*expr, out),
            ir::Stmt::If(branches, otherwise) => self.chain(branches, otherwise, out),
            ir::Stmt::Loop(looped) => self.looped(looped, out),
            ir::Stmt::Switch(switch) => self.switch(switch, out),
            ir::Stmt::Scope(label, body) => out.push(scope(label.0, self.block(body))),
            ir::Stmt::Break(label) => out.push(Stmt::Break(label.0)),
            ir::Stmt::Continue(label) => out.extend_from_slice(&self.continues[&label.0]),
            ir::Stmt::Label(label) => out.push(Stmt::Pending(Pending::Label(label.0))),
            ir::Stmt::Goto(label) => out.push(Stmt::Pending(Pending::Goto(label.0))),
            ir::Stmt::Return(value) => {
                let value = value.map(|value| self.word_for(Register::Result.into(), value, out));
                self.leave(value, out);
            }
        }
    }

    /// A test that needs statements of its own starts a new `if`. The branches before it then
    /// jump past the rest.
    fn chain(&mut self, branches: &[ir::Branch], otherwise: &[ir::Stmt], out: &mut Block) {
        let end = self.labels.fresh();
        let mut pieces = Block::new();
        let mut piece: Vec<Branch> = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            self.release_temporaries();
            let (mut before, reads_before) = (Block::new(), self.reads_lowered);
            let mut test = self.condition(branch.condition, &mut before);
            let is_early = index < MAX_EARLY_BRANCHES
                && pieces.is_empty()
                && piece.iter().all(|branch| !branch.test.has_effects())
                && self.can_run_early(&before, reads_before);
            if index == 0 || is_early {
                out.append(&mut before);
            } else if piece.len() < MAX_BRANCHES && self.fits_in_test(&before) {
                test = test.after(before);
            } else {
                piece.iter_mut().for_each(|branch| branch.body.push(Stmt::Break(end)));
                pieces.push(Stmt::If(std::mem::take(&mut piece), Block::new()));
                pieces.append(&mut before);
            }
            piece.push(Branch { test, body: self.block(&branch.body) });
        }
        let last = Stmt::If(piece, self.block(otherwise));
        if pieces.is_empty() {
            return out.push(last);
        }
        pieces.push(last);
        out.push(scope(end, pieces));
    }

    fn looped(&mut self, looped: &ir::Loop, out: &mut Block) {
        let label = looped.label.0;
        let leave_unless = |test: Expr| Stmt::when(test.inverted(), vec![Stmt::Break(label)]);
        let (mut body, mut step, mut test) = (Block::new(), Block::new(), None);
        match looped.test {
            LoopTest::Forever => {}
            LoopTest::Before(condition) => {
                let value = self.condition(condition, &mut body);
                if self.fits_in_test(&body) {
                    test = Some(value.after(std::mem::take(&mut body)));
                } else {
                    body.push(leave_unless(value));
                }
            }
            LoopTest::After(condition) if self.source.as_constant(condition) == Some(0) => {
                self.continues.insert(label, vec![Stmt::Break(label)]);
                return out.push(scope(label, self.block(&looped.body)));
            }
            LoopTest::After(condition) => {
                let value = self.condition(condition, &mut step);
                step.push(leave_unless(value));
            }
        }
        if let Some(expr) = looped.step {
            self.effect(expr, &mut step);
        }
        if can_repeat(&step) {
            self.continues.insert(label, [&step[..], &[Stmt::Continue(label)]].concat());
            self.statements(&looped.body, &mut body);
        } else {
            let turn = self.labels.fresh();
            self.continues.insert(label, vec![Stmt::Break(turn)]);
            body.push(scope(turn, self.block(&looped.body)));
        }
        body.append(&mut step);
        out.push(Stmt::Loop { label, test, body });
    }

    fn switch(&mut self, switch: &ir::Switch, out: &mut Block) {
        let label = switch.label.0;
        let mut value = self.word(switch.value, out);
        if !matches!(value.kind, Kind::Get(_)) {
            value = self.keep(value, out);
        }
        let cases = switch.arms.iter().flat_map(|arm| &arm.cases);
        let covered: i64 = cases.map(|case| i64::from(case.high) - i64::from(case.low) + 1).sum();

        let formulas = self.source.formulas.iter().flat_map(|formulas| &formulas.cases);
        let formulas = formulas.filter(|(of, _)| *of == switch.label);
        let formulas: FxHashMap<_, _> = formulas.map(|(_, case)| (case.value, case)).collect();

        // An arm that no value selects joins the one before it, or else the last.
        let mut arms: Vec<Arm> = Vec::new();
        let mut default = None;
        let mut unselected = Block::new();
        for arm in &switch.arms {
            let mut body = self.block(&arm.body);
            let is_default = arm.is_default && covered < 1 << 32;
            if is_default {
                default = Some(arms.len());
            }
            match arms.last_mut() {
                _ if is_default || !arm.cases.is_empty() => {
                    let named = arm.cases.iter().filter_map(|case| formulas.get(&case.low));
                    let written =
                        named.map(|case| self.written(case).word().known_to_be(case.value.into()));
                    arms.push(Arm { cases: arm.cases.clone(), written: written.collect(), body })
                }
                Some(previous) => previous.body.append(&mut body),
                None => unselected.append(&mut body),
            }
        }
        if arms.is_empty() {
            default = Some(0);
            arms.push(Arm { cases: Vec::new(), written: Vec::new(), body: Block::new() });
        }
        let last = arms.len() - 1;
        arms[last].body.push(Stmt::Break(label));
        for index in (0..last).rev() {
            if !ends_in_jump(&arms[index].body) {
                let mut rest = self.fall_into(&mut arms[index + 1].body);
                arms[index].body.append(&mut rest);
            }
        }
        if !unselected.is_empty() {
            unselected.append(&mut self.fall_into(&mut arms[0].body));
            arms[last].body.append(&mut unselected);
        }
        let default = default.map(|index| arms.remove(index).body).unwrap_or_default();
        out.push(scope(label, switches(value, arms, default)));
    }

    /// Statements that do what the arm `next` does.
    fn fall_into(&mut self, next: &mut Block) -> Block {
        if can_repeat(next) {
            return next.clone();
        }
        let label = self.labels.fresh();
        next.insert(0, Stmt::Pending(Pending::Label(label)));
        vec![Stmt::Pending(Pending::Goto(label))]
    }
}
