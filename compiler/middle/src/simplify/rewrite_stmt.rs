//! Copies a function's statements. What an expression does first moves out into statements of
//! its own, where assignments can be erased.

use super::rewrite::{Rewriter, Source};
use sprout_ir::{Block, Branch, Expr, ExprId, Loop, LoopTest, Stmt, Switch, SwitchArm, VarId};

impl Rewriter<'_> {
    pub fn block(&mut self, source: &mut Source, block: &[Stmt]) -> Block {
        let mut out = Block::with_capacity(block.len());
        self.statements(source, block, &mut out);
        self.drop_erased(&mut out);
        out
    }

    fn conditional_block(&mut self, source: &mut Source, block: &[Stmt]) -> Block {
        self.conditionally(|this| this.block(source, block))
    }

    fn drop_erased(&self, block: &mut Block) {
        block.retain(
            |stmt| !matches!(stmt, Stmt::Eval(expr) if self.out.as_constant(*expr).is_some()),
        );
    }

    /// An expression that runs the statements and yields the value.
    pub fn enclose(&mut self, mut statements: Block, value: ExprId) -> ExprId {
        self.drop_erased(&mut statements);
        self.out.block(statements, value)
    }

    pub fn statements(&mut self, source: &mut Source, block: &[Stmt], out: &mut Block) {
        for stmt in block {
            if !out.last().is_some_and(Stmt::is_jump) || stmt.holds_label() {
                self.stmt(source, stmt, out);
            }
        }
    }

    fn stmt(&mut self, source: &mut Source, stmt: &Stmt, out: &mut Block) {
        let jump = match stmt {
            Stmt::Eval(expr) => return self.effect(source, *expr, out),
            Stmt::If(branches, otherwise) => {
                return self.if_statement(source, branches, otherwise, out);
            }
            Stmt::Loop(looped) => return self.loop_statement(source, looped, out),
            Stmt::Switch(switch) => return self.switch_statement(source, switch, out),
            Stmt::Scope(label, body) => {
                let (label, body) =
                    (self.label(source, *label), self.conditional_block(source, body));
                return self.out.push_scope(label, body, out);
            }
            Stmt::Label(label) => {
                self.facts.note_label();
                Stmt::Label(self.label(source, *label))
            }
            Stmt::Break(label) => Stmt::Break(self.label(source, *label)),
            Stmt::Continue(label) => Stmt::Continue(self.label(source, *label)),
            Stmt::Goto(label) => Stmt::Goto(self.label(source, *label)),
            Stmt::Return(value) => {
                match (value.map(|value| self.value(source, value, out)), source.exit) {
                    (value, None) => Stmt::Return(value),
                    (value, Some((scope, result))) => {
                        match (value, result) {
                            (Some(value), Some(result)) => self.assign(result, value, out),
                            (Some(value), None) => self.out.discard(value, out),
                            (None, _) => {}
                        }
                        Stmt::Break(scope)
                    }
                }
            }
        };
        self.facts.note_jump();
        out.push(jump);
    }

    /// Rewrites an expression that is evaluated right after the statements in `out`.
    pub fn value(&mut self, source: &mut Source, id: ExprId, out: &mut Block) -> ExprId {
        match source.function[id] {
            Expr::Seq(first, value) => {
                self.effect(source, first, out);
                self.value(source, value, out)
            }
            Expr::Block(block, value) => {
                self.statements(source, &source.function[block], out);
                self.value(source, value, out)
            }
            Expr::Call(callee, args) => match self.inlined_callee(source, callee) {
                Some(callee) => self.inline(source, callee, args, true, out),
                None => self.expr(source, id),
            },
            _ => self.expr(source, id),
        }
    }

    /// Rewrites an expression whose value is not needed.
    pub fn effect(&mut self, source: &mut Source, id: ExprId, out: &mut Block) {
        let rest = match source.function[id] {
            _ if source.function.is_pure(id) => return,
            Expr::Seq(first, second) => {
                self.effect(source, first, out);
                return self.effect(source, second, out);
            }
            Expr::Set(var, value) => {
                let (value, var) = (self.value(source, value, out), self.var(source, var));
                return self.assign(var, value, out);
            }
            Expr::Store(width, value, place) => {
                match (self.value(source, value, out), self.piece(source, place)) {
                    (value, Some(var)) => return self.assign(var, value, out),
                    (value, None) => self.store(source, width, value, place),
                }
            }
            Expr::Call(callee, args) => match self.inlined_callee(source, callee) {
                Some(callee) => self.inline(source, callee, args, false, out),
                None => self.expr(source, id),
            },
            _ => self.value(source, id, out),
        };
        self.out.discard(rest, out);
    }

    pub fn assign(&mut self, var: VarId, value: ExprId, out: &mut Block) {
        if self.facts.is_dead(var) {
            return self.out.discard(value, out);
        }
        let assignment = self.out.set(var, value);
        self.needs_another_round |=
            self.facts.note_set(var, value, Some(assignment), &mut self.out);
        out.push(Stmt::Eval(assignment));
    }

    fn if_statement(
        &mut self,
        source: &mut Source,
        branches: &[Branch],
        otherwise: &[Stmt],
        out: &mut Block,
    ) {
        let mut copied = Vec::with_capacity(branches.len());
        for Branch { condition, body } in branches {
            let condition = match copied.is_empty() {
                true => self.value(source, *condition, out),
                false => self.conditionally(|this| this.expr(source, *condition)),
            };
            let condition = self.out.condition(condition);
            if self.out.as_constant(condition) != Some(0) || body.iter().any(Stmt::holds_label) {
                copied.push(Branch { condition, body: self.conditional_block(source, body) });
            }
        }
        let otherwise = self.conditional_block(source, otherwise);
        self.out.push_if(copied, otherwise, out);
    }

    fn loop_statement(&mut self, source: &mut Source, looped: &Loop, out: &mut Block) {
        let outer = self.facts.enter_loop();
        let condition = |this: &mut Self, source: &mut Source, condition| {
            let condition = this.conditionally(|this| this.expr(source, condition));
            this.out.condition(condition)
        };
        let mut test = looped.test;
        if let LoopTest::Before(before) = &mut test {
            *before = condition(self, source, *before);
        }
        let body = self.conditional_block(source, &looped.body);
        let step = looped.step.map(|step| self.conditionally(|this| this.expr(source, step)));
        if let LoopTest::After(after) = &mut test {
            *after = condition(self, source, *after);
        }
        self.facts.leave_loop(outer);
        let (label, step) =
            (self.label(source, looped.label), step.and_then(|step| self.out.side_effects(step)));
        self.out.push_loop(Loop { label, test, body, step }, out);
    }

    fn switch_statement(&mut self, source: &mut Source, switch: &Switch, out: &mut Block) {
        let (value, label) =
            (self.value(source, switch.value, out), self.label(source, switch.label));
        let arms = switch.arms.iter().map(|SwitchArm { cases, is_default, body }| SwitchArm {
            cases: cases.clone(),
            is_default: *is_default,
            body: self.conditional_block(source, body),
        });
        out.push(Stmt::Switch(Box::new(Switch { label, value, arms: arms.collect() })));
    }
}
