//! Moves the step of a counted loop into its test, and starts the counter one step back. Both hosts
//! then step and test in one expression.

use crate::tree::{Block, Expr, Kind, Label, Op, Range, Stmt, Variable};
use crate::walk::walk_stmts;
use sprout_ir::BinaryOp;

pub fn step_in_tests(block: &mut Block) {
    for index in 0..block.len() {
        block[index].blocks_mut(step_in_tests);
        if let [.., start, looped] = &mut block[..=index] {
            step_in_test(start, looped);
        }
    }
}

/// For `counter = first; while (counter COMPARISON limit) { …; counter += stride }`.
fn step_in_test(start: &mut Stmt, looped: &mut Stmt) -> Option<()> {
    let (Stmt::Set(counter, first), Stmt::Loop { label, test: Some(test), body }) = (start, looped)
    else {
        return None;
    };
    let step = body.last()?;
    let Stmt::Set(stepped, Expr { kind: Kind::Binary(Op::Add, old, stride), .. }) = step else {
        return None;
    };
    let Kind::Binary(Op::Lt | Op::Le | Op::Gt | Op::Ge | Op::Ne, tested, limit) = &test.kind else {
        return None;
    };
    let mut is_counted = stepped == counter
        && [old, tested].iter().all(|read| read.kind == Kind::Get(*counter))
        && !limit.reads(*counter)
        && !limit.has_effects();
    let earlier = match (&stride.kind, first.as_constant()) {
        _ if !is_counted => return None,
        (Kind::Const(stride), Some(first)) => first.checked_sub(*stride)?.into(),
        (Kind::Const(stride), None) => {
            first.clone().moved(BinaryOp::Add, stride.checked_neg()?, 53)
        }
        (&Kind::Get(variable @ Variable::Local(_)), _) => {
            walk_stmts(body, &mut |stmt| is_counted &= stmt.assigned() != Some(variable));
            // The stride's range holds only where the loop has come as far as the step.
            Expr::binary(BinaryOp::Sub, first.clone(), variable.into(), 53)
        }
        _ => return None,
    };
    if !is_counted || !steps_before_continue(body, *label, step) {
        return None;
    }
    // Only the test reads this value. Every host but mksh holds it exactly, and mksh wraps it back.
    *first = Expr { range: earlier.range.intersection(Range::WORD)?, ..earlier };
    let step = body.pop()?;
    drop_steps(body, *label);
    *test = test.clone().after(vec![step]);
    Some(())
}

fn steps_before_continue(block: &[Stmt], label: Label, step: &Stmt) -> bool {
    block.iter().enumerate().all(|(index, stmt)| {
        let mut holds = *stmt != Stmt::Continue(label) || block[..index].last() == Some(step);
        stmt.blocks(|inner| holds = holds && steps_before_continue(inner, label, step));
        holds
    })
}

fn drop_steps(block: &mut Block, label: Label) {
    if block.last() == Some(&Stmt::Continue(label)) {
        block.remove(block.len() - 2);
    }
    block.iter_mut().for_each(|stmt| stmt.blocks_mut(|inner| drop_steps(inner, label)));
}
