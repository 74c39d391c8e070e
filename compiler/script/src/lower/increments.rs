//! Gives `x++` its natural form. The IR steps the variable and subtracts again; here the step moves
//! after the statement that wants the old value.

use crate::tree::{Block, Expr, Kind, Op, Stmt, Variable};
use sprout_ir::Width;

pub fn postpone(block: &mut Block) {
    for index in (0..block.len()).rev() {
        block[index].blocks_mut(postpone);
        if let [step, user, ..] = &mut block[index..]
            && let Some(earlier) = before_step(step, user)
        {
            *user = std::mem::replace(step, earlier);
        }
        if let [Stmt::Set(copy @ Variable::Local(_), old), step, user, ..] = &mut block[index..]
            && let Some(earlier) = without_copy(*copy, old, step, user)
        {
            *user = std::mem::replace(step, earlier);
        }
    }
}

/// Whether `user` could run before `variable` is assigned, given that it wants the old value.
fn can_precede(user: &Stmt, variable: Variable) -> bool {
    let is_local = matches!(variable, Variable::Local(_));
    let mut can_move = user.assigned() != Some(variable)
        && (matches!(user, Stmt::Set(..) | Stmt::Store { .. })
            || is_local && matches!(user, Stmt::Call(..)));
    user.exprs(|expr| can_move &= is_local || !expr.has_call());
    can_move
}

fn reads(stmt: &Stmt, variable: Variable) -> bool {
    let mut is_read = false;
    stmt.exprs(|expr| is_read |= expr.reads(variable));
    is_read
}

/// For `copy = x; x = x + 1; user`: `user` reading `x` itself. The copy is then usually dead.
fn without_copy(copy: Variable, old: &Expr, step: &Stmt, user: &Stmt) -> Option<Stmt> {
    let (&Kind::Get(variable), Stmt::Set(stepped, value)) = (&old.kind, step) else { return None };
    let is_step = *stepped == variable
        && !value.any(&|kind| match kind {
            Kind::Get(read) => *read != variable,
            kind => matches!(kind, Kind::Load(..) | Kind::Call(_)),
        });
    if !is_step || !can_precede(user, variable) || !reads(user, copy) || reads(user, variable) {
        return None;
    }
    let mut earlier = user.clone();
    earlier.exprs_mut(|expr| {
        expr.walk_mut(&mut |node| {
            if node.kind == Kind::Get(copy) {
                node.kind = Kind::Get(variable)
            }
        })
    });
    Some(earlier)
}

/// What `user` becomes if it runs before `step`, provided that it is simpler.
fn before_step(step: &Stmt, user: &Stmt) -> Option<Stmt> {
    let Stmt::Set(variable, value) = step else { return None };
    let (sum, wraps) = match &value.kind {
        Kind::Wrap(Width::Word, sum) => (&**sum, true),
        _ => (value, false),
    };
    let Kind::Binary(Op::Add, old, amount) = &sum.kind else { return None };
    let amount = amount.as_constant().filter(|_| old.kind == Kind::Get(*variable))?;
    let mut can_move = can_precede(user, *variable) && reads(user, *variable);
    if !can_move {
        return None;
    }
    let (step, mut earlier) = (Step { variable: *variable, amount, wraps }, user.clone());
    earlier.exprs_mut(|expr| can_move &= step.undo(expr) == Some(0));
    can_move.then_some(earlier)
}

struct Step {
    variable: Variable,
    amount: i32,
    wraps: bool,
}

impl Step {
    /// Rewrites `expr` for the variable's old value, and returns what must still be added to it.
    fn undo(&self, expr: &mut Expr) -> Option<i32> {
        let range = expr.range;
        match &mut expr.kind {
            Kind::Get(read) if *read == self.variable => (!self.wraps).then_some(self.amount),
            Kind::Wrap(Width::Word, sum) if self.wraps && self.is_undone_by(sum) => {
                *expr = self.variable.into();
                Some(0)
            }
            Kind::Binary(Op::Mul, a, factor) if factor.as_constant().is_some() => {
                self.undo(a)?.checked_mul(factor.as_constant()?)
            }
            Kind::Binary(Op::Add, a, b) => {
                let missing = self.undo(a)?.checked_add(self.undo(b)?)?;
                if missing == 0 || b.as_constant() != missing.checked_neg() {
                    return Some(missing);
                }
                *expr = Expr { range, ..std::mem::replace(a, 0.into()) };
                Some(0)
            }
            _ => {
                let mut is_whole = true;
                expr.operands_mut(|operand| is_whole &= self.undo(operand) == Some(0));
                is_whole.then_some(0)
            }
        }
    }

    fn is_undone_by(&self, sum: &Expr) -> bool {
        matches!(&sum.kind, Kind::Binary(Op::Add, new, back)
            if new.kind == Kind::Get(self.variable) && back.as_constant() == self.amount.checked_neg())
    }
}
