//! Whether control can run off the end of a function, for the missing-return warning.

use crate::parser::Parser;
use sprout_ir::{Callee, Expr, ExprId, Intrinsic, LoopTest, Stmt};

impl Parser<'_> {
    pub fn can_complete(&self, body: &[Stmt]) -> bool {
        if body.last().is_some_and(Stmt::is_jump) {
            return false;
        }
        let mut flow = Flow { parser: self, is_left: vec![false; self.code.labels.len()] };
        flow.block(body, true)
    }
}

struct Flow<'a, 'b> {
    parser: &'a Parser<'b>,
    /// For each loop, switch and scope, whether a reachable `break` leaves it.
    is_left: Vec<bool>,
}

impl Flow<'_, '_> {
    /// Whether the end is reachable, given whether the start is.
    fn block(&mut self, block: &[Stmt], reachable: bool) -> bool {
        block.iter().fold(reachable, |reachable, stmt| self.stmt(stmt, reachable))
    }

    fn stmt(&mut self, stmt: &Stmt, reachable: bool) -> bool {
        match stmt {
            Stmt::Eval(expr) => reachable && !self.never_returns(*expr),
            Stmt::If(branches, otherwise) => {
                let after_otherwise = self.block(otherwise, reachable);
                branches
                    .iter()
                    .fold(after_otherwise, |any, branch| any | self.block(&branch.body, reachable))
            }
            Stmt::Loop(looped) => {
                let turns = self.block(&looped.body, reachable);
                let ends = match looped.test {
                    LoopTest::Forever => false,
                    LoopTest::Before(_) => reachable || turns,
                    LoopTest::After(_) => turns,
                };
                ends || self.is_left[looped.label.index()]
            }
            Stmt::Switch(switch) => {
                let falls_out = switch.arms.iter().fold(false, |falls_in, arm| {
                    self.block(
                        &arm.body,
                        falls_in || reachable && (arm.is_default || !arm.cases.is_empty()),
                    )
                });
                let may_miss = reachable && !switch.arms.iter().any(|arm| arm.is_default);
                falls_out || may_miss || self.is_left[switch.label.index()]
            }
            Stmt::Scope(label, body) => self.block(body, reachable) || self.is_left[label.index()],
            Stmt::Break(label) => {
                self.is_left[label.index()] |= reachable;
                false
            }
            Stmt::Label(_) => true,
            Stmt::Continue(_) | Stmt::Goto(_) | Stmt::Return(_) => false,
        }
    }

    fn never_returns(&self, expr: ExprId) -> bool {
        match self.parser.code[expr] {
            Expr::Call(Callee::Direct(symbol), _) => self
                .parser
                .globals
                .of_symbol(symbol)
                .is_some_and(|global| global.attributes.noreturn),
            Expr::Intrinsic(intrinsic, _) => {
                matches!(intrinsic, Intrinsic::Trap | Intrinsic::LongJump)
            }
            _ => false,
        }
    }
}
