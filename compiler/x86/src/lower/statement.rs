//! Statements become labels and jumps.

use super::{Lowering, label_of, register_of, step_label_of};
use crate::inst::*;
use sprout_ir::{Branch, Expr, ExprId, Loop, LoopTest, Stmt};

/// A loop is guessed to turn eight times.
const LOOP_HEAT: i32 = 3;

impl Lowering<'_> {
    pub(super) fn block(&mut self, block: &[Stmt]) {
        for stmt in block {
            self.statement(stmt);
        }
    }

    fn statement(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Eval(expr) => self.discard(*expr),
            Stmt::If(branches, otherwise) => {
                if !self.assign_without_jump(branches, otherwise) {
                    self.if_chain(branches, otherwise);
                }
            }
            Stmt::Loop(looped) => self.looped(looped),
            Stmt::Switch(switch) => self.switch(switch),
            Stmt::Scope(label, body) => {
                self.block(body);
                self.bind(label_of(*label));
            }
            Stmt::Break(label) | Stmt::Goto(label) => self.jump(label_of(*label)),
            Stmt::Continue(label) => self.jump(step_label_of(*label)),
            Stmt::Label(label) => self.bind_open(label_of(*label)),
            Stmt::Return(value) => self.leave(*value),
        }
    }

    /// `if (c) x = a;`, perhaps with `else x = b;`, becomes a `cmov` where that suits.
    fn assign_without_jump(&mut self, branches: &[Branch], otherwise: &[Stmt]) -> bool {
        let assignment = |block: &[Stmt]| match *block {
            [Stmt::Eval(id)] => match self.function[id] {
                Expr::Set(var, value) => Some((register_of(var), value)),
                _ => None,
            },
            _ => None,
        };
        let [Branch { condition, body }] = branches else { return false };
        let Some((target, a)) = assignment(body) else { return false };
        let b = match assignment(otherwise) {
            Some((other, b)) if other == target => Some(b),
            _ if otherwise.is_empty() => None,
            _ => return false,
        };
        if !self.suits_cmov(*condition, a, b.unwrap_or(a)) {
            return false;
        }
        let result = self.conditional_move(*condition, a, b, target);
        self.move_to(self.size_of(a), target, result.into());
        true
    }

    fn if_chain(&mut self, branches: &[Branch], otherwise: &[Stmt]) {
        let end = self.new_label();
        for Branch { condition, body } in branches {
            match body[..] {
                [Stmt::Break(label) | Stmt::Goto(label)] => {
                    self.branch(*condition, true, label_of(label))
                }
                [Stmt::Continue(label)] => self.branch(*condition, true, step_label_of(label)),
                _ => {
                    let next = self.new_label();
                    self.branch(*condition, false, next);
                    self.with_heat(-1, |this| this.block(body));
                    if !otherwise.is_empty()
                        || !std::ptr::eq(body, &branches[branches.len() - 1].body)
                    {
                        self.jump(end);
                    }
                    self.bind(next);
                }
            }
        }
        self.with_heat(-1, |this| this.block(otherwise));
        self.bind(end);
    }

    /// The test stands at the bottom, so that a turn takes one jump.
    fn looped(&mut self, looped: &Loop) {
        let (top, test, end) = (self.new_label(), self.new_label(), label_of(looped.label));
        if let LoopTest::Before(condition) = looped.test {
            if self.is_small(condition, 5) {
                self.branch(condition, false, end);
            } else {
                self.jump(test);
            }
        }
        self.with_heat(LOOP_HEAT, |this| {
            this.bind_open(top);
            this.block(&looped.body);
            this.bind(step_label_of(looped.label));
            if let Some(step) = looped.step {
                this.discard(step);
            }
            this.bind(test);
            match looped.test.condition() {
                Some(condition) => this.branch(condition, true, top),
                None => this.jump(top),
            }
        });
        self.bind(end);
    }

    /// Whether an expression has at most so many nodes, and no statements or calls.
    pub(super) fn is_small(&self, id: ExprId, mut nodes: u32) -> bool {
        self.all_nodes(id, &mut nodes, &|expr| !matches!(expr, Expr::Block(..) | Expr::Call(..)))
    }

    /// Whether every node passes `test`. Gives up, with false, after `fuel` nodes.
    pub(super) fn all_nodes(
        &self,
        id: ExprId,
        fuel: &mut u32,
        test: &impl Fn(Expr) -> bool,
    ) -> bool {
        let expr = self.function[id];
        let mut holds = *fuel > 0 && test(expr);
        if holds {
            *fuel -= 1;
            self.function.for_each_operand(expr, |operand| {
                holds = holds && self.all_nodes(operand, fuel, test);
            });
        }
        holds
    }

    pub(super) fn leave(&mut self, value: Option<ExprId>) {
        let mut result = Operand::None;
        if let Some(value) = value {
            let value = self.after_prelude(value);
            if let Expr::Select(condition, a, b) = self.function[value]
                && !self.suits_cmov(condition, a, b)
            {
                return self.either(condition, a, b, |this, arm| this.leave(Some(arm)));
            }
            match self.size_of(value) {
                Size::Extended => self.load_extended(value),
                size => {
                    let value = self.value(value);
                    self.move_to(size, size.result_register(), value);
                    result = size.result_register().into();
                }
            }
        }
        self.end_flow(Inst::reading(Op::Return(self.popped_bytes), self.machine.word, result));
    }
}
