//! Moves the step of a counted loop into its test, and starts the counter one step back. Both hosts
//! then step and test in one expression.

use crate::tree::{Block, Dialect, Expr, Kind, Label, Op, Range, Stmt, Variable};
use crate::walk::walk_stmts;
use sprout_ir::BinaryOp;

pub fn step_in_tests(block: &mut Block, dialect: &Dialect) {
    for index in 0..block.len() {
        block[index].blocks_mut(|inner| step_in_tests(inner, dialect));
        if let [.., start, looped] = &mut block[..=index] {
            step_in_test(start, looped, dialect);
        }
    }
}

/// For `counter = first; while (test) { …; counter += stride }`.
fn step_in_test(start: &mut Stmt, looped: &mut Stmt, dialect: &Dialect) -> Option<()> {
    let (Stmt::Set(counter, first), Stmt::Loop { label, test: Some(test), body }) = (start, looped)
    else {
        return None;
    };
    let step = body.last()?;
    let Stmt::Set(stepped, Expr { kind: Kind::Binary(Op::Add, old, stride), .. }) = step else {
        return None;
    };
    // A shell can also step inside an address, and else the step is a command before the test.
    let can_hold_step = compares(test, *counter)
        || !dialect.calls_in_expressions && !test.has_statements() && test.reads(*counter);
    if stepped != counter || old.kind != Kind::Get(*counter) || !can_hold_step {
        return None;
    }
    let earlier = match stride.kind {
        Kind::Const(stride) => moved_back(first, stride)?,
        Kind::Get(variable @ Variable::Local(_)) if assignments(body, variable) == 0 => {
            // The stride's range holds only where the loop has come as far as the step.
            Expr::binary(BinaryOp::Sub, first.clone(), variable.into(), dialect.exact_bits)
        }
        _ => return None,
    };
    if !steps_before_continue(body, *label, step) {
        return None;
    }
    let (steps_by_one, first_range) = (stride.as_constant() == Some(1), first.range);
    // Only the test reads this value. Every host but mksh holds it exactly, and mksh wraps it back.
    *first = Expr { range: earlier.range.intersection(Range::WORD)?, ..earlier };
    let step = body.pop()?;
    drop_steps(body, *label);
    if !dialect.calls_in_expressions
        && steps_by_one
        && matches!(counter, Variable::Local(_))
        && assignments(body, *counter) == 0
    {
        test_for_limit(test, *counter, first_range);
    }
    *test = test.clone().after(vec![step]);
    Some(())
}

/// Whether `test` is `counter COMPARISON limit`.
fn compares(test: &Expr, counter: Variable) -> bool {
    matches!(&test.kind, Kind::Binary(Op::Lt | Op::Le | Op::Gt | Op::Ge | Op::Ne, tested, limit)
        if tested.kind == Kind::Get(counter) && !limit.reads(counter) && !limit.has_effects())
}

fn assignments(block: &[Stmt], variable: Variable) -> usize {
    let mut count = 0;
    walk_stmts(block, &mut |stmt| count += usize::from(stmt.assigned() == Some(variable)));
    count
}

fn moved_back(first: &Expr, stride: i32) -> Option<Expr> {
    Some(match &first.kind {
        Kind::Const(first) => first.checked_sub(stride)?.into(),
        Kind::Binary(Op::Add, before, by) if by.as_constant() == Some(stride) => *before.clone(),
        _ => first.clone().moved(BinaryOp::Add, stride.checked_neg()?, 53),
    })
}

/// A counter that goes up by one from below a constant must meet it, which a shell's pattern can tell.
fn test_for_limit(test: &mut Expr, counter: Variable, first: Range) {
    if let Kind::Binary(op @ Op::Lt, tested, limit) = &mut test.kind
        && tested.kind == Kind::Get(counter)
        && limit.as_constant().is_some_and(|limit| first.high <= limit.into())
    {
        *op = Op::Ne;
    }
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
