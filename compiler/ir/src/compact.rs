//! Drops the nodes of a function that nothing uses.

use crate::{Base, Block, Callee, Expr, ExprId, Function, LoopTest, Place, Stmt};
use std::mem::take;

impl Function {
    /// Leaves only live nodes, each after its operands, with exact effects. The old nodes may be
    /// in any order.
    pub fn compact(&mut self) {
        let mut old = Function {
            exprs: take(&mut self.exprs),
            classes: take(&mut self.classes),
            lists: take(&mut self.lists),
            blocks: take(&mut self.blocks),
            ..Function::default()
        };
        self.effects.clear();
        self.exprs.reserve(old.exprs.len());
        let mut body = take(&mut self.body);
        self.move_block(&mut old, &mut body);
        self.body = body;
    }

    fn move_block(&mut self, old: &mut Function, block: &mut Block) {
        for stmt in block {
            match stmt {
                Stmt::Eval(expr) | Stmt::Return(Some(expr)) => *expr = self.move_expr(old, *expr),
                Stmt::If(branches, otherwise) => {
                    for branch in branches {
                        branch.condition = self.move_expr(old, branch.condition);
                        self.move_block(old, &mut branch.body);
                    }
                    self.move_block(old, otherwise);
                }
                Stmt::Loop(looped) => {
                    if let LoopTest::Before(test) | LoopTest::After(test) = &mut looped.test {
                        *test = self.move_expr(old, *test);
                    }
                    self.move_block(old, &mut looped.body);
                    looped.step = looped.step.map(|step| self.move_expr(old, step));
                }
                Stmt::Switch(switch) => {
                    switch.value = self.move_expr(old, switch.value);
                    switch.arms.iter_mut().for_each(|arm| self.move_block(old, &mut arm.body));
                }
                Stmt::Scope(_, body) => self.move_block(old, body),
                _ => {}
            }
        }
    }

    fn move_expr(&mut self, old: &mut Function, id: ExprId) -> ExprId {
        let mut expr = old[id];
        if let Expr::Block(block, _) = &mut expr {
            let mut statements = take(&mut old.blocks[block.index()]);
            self.move_block(old, &mut statements);
            *block = self.add_block(statements);
        }
        let mut moved = |operand: &mut ExprId| *operand = self.move_expr(old, *operand);
        match &mut expr {
            Expr::Store(_, a, Place { base: Base::Pointer(b), .. })
            | Expr::Binary(_, a, b)
            | Expr::And(a, b)
            | Expr::Or(a, b)
            | Expr::Seq(a, b) => [a, b].into_iter().for_each(moved),
            Expr::Set(_, a)
            | Expr::Unary(_, a)
            | Expr::Block(_, a)
            | Expr::Store(_, a, _)
            | Expr::Load(_, Place { base: Base::Pointer(a), .. })
            | Expr::Call(Callee::Indirect(a), _) => moved(a),
            Expr::Select(condition, a, b) => [condition, a, b].into_iter().for_each(moved),
            _ => {}
        }
        if let Expr::Call(_, args) | Expr::Intrinsic(_, args) = &mut expr {
            for index in args.start as usize..(args.start + args.len) as usize {
                old.lists[index] = self.move_expr(old, old.lists[index]);
            }
            *args = self.add_list(&old[*args]);
        }
        self.add_as(old.class(id), expr)
    }
}
