//! Constructors that simplify statements with constant conditions as they build them.

use crate::{Block, Branch, Expr, Function, LabelId, Loop, LoopTest, Stmt};

fn holds_label(block: &[Stmt]) -> bool {
    block.iter().any(Stmt::holds_label)
}

impl Function {
    /// Appends an `if` without the branches that can never run.
    pub fn push_if(&mut self, mut branches: Vec<Branch>, mut otherwise: Block, out: &mut Block) {
        branches
            .retain(|branch| self[branch.condition] != Expr::Const(0) || holds_label(&branch.body));
        let is_certain =
            |branch: &Branch| self.as_constant(branch.condition).is_some_and(|value| value != 0);
        if let Some(certain) = branches.iter().position(is_certain)
            && !holds_label(&otherwise)
            && !branches[certain + 1..].iter().any(|branch| holds_label(&branch.body))
        {
            otherwise = std::mem::take(&mut branches[certain].body);
            branches.truncate(certain);
        }
        while otherwise.is_empty()
            && let Some(idle) = branches.pop_if(|branch| branch.body.is_empty())
        {
            self.discard(idle.condition, &mut otherwise);
        }
        if branches.is_empty() {
            out.append(&mut otherwise);
        } else {
            out.push(Stmt::If(branches, otherwise));
        }
    }

    /// Appends a loop. One that never repeats, like `do … while (0)`, becomes a scope.
    pub fn push_loop(&mut self, mut looped: Loop, out: &mut Block) {
        let known = looped.test.condition().and_then(|condition| self.as_constant(condition));
        match (looped.test, known) {
            (LoopTest::Before(_), Some(0)) if !holds_label(&looped.body) => return,
            (LoopTest::After(_), Some(0))
                if !self.holds(
                    &looped.body,
                    |stmt| matches!(stmt, Stmt::Continue(label) if *label == looped.label),
                ) =>
            {
                return self.push_scope(looped.label, looped.body, out);
            }
            (_, Some(value)) if value != 0 => looped.test = LoopTest::Forever,
            _ => {}
        }
        out.push(Stmt::Loop(Box::new(looped)));
    }

    /// Appends a scope, or just its statements if nothing leaves it early.
    pub fn push_scope(&mut self, label: LabelId, mut body: Block, out: &mut Block) {
        let leaves = |stmt: &Stmt| matches!(stmt, Stmt::Break(target) if *target == label);
        drop_final_jumps(&mut body, &leaves);
        if self.holds(&body, leaves) {
            out.push(Stmt::Scope(label, body));
        } else {
            out.append(&mut body);
        }
    }

    fn holds(&self, block: &[Stmt], wanted: impl Fn(&Stmt) -> bool) -> bool {
        let mut found = false;
        self.walk_stmts(block, &mut |stmt| found |= wanted(stmt));
        found
    }
}

/// Removes the jumps to the end of `block` that stand where control would get there anyway.
fn drop_final_jumps(block: &mut Block, is_jump_to_end: &impl Fn(&Stmt) -> bool) {
    block.pop_if(|last| is_jump_to_end(last));
    if let Some(Stmt::If(branches, otherwise)) = block.last_mut() {
        branches.iter_mut().for_each(|branch| drop_final_jumps(&mut branch.body, is_jump_to_end));
        drop_final_jumps(otherwise, is_jump_to_end);
    }
}
