//! Makes recursion cheaper. In awk an assignment costs about as much as a call.
//!
//! The lowering leaves each recursive call as a statement. Here its result moves into the statement
//! that uses it, as far as the stack that has been paid for can hold the waiting operands.

use super::assignments::count_reads;
use super::frames::{Frame, call_cost};
use crate::tree::{
    Access, Block, Expr, Function, Kind, Op, Register, Script, Site, Stmt, Variable,
};
use crate::walk::{is_short, walk_stmts, walk_stmts_mut};
use sprout_ir::Width;

const RESULT: Variable = Variable::Register(Register::Result);
const DEPTH: Variable = Variable::Register(Register::Depth);

/// Longer functions have too much else to do for this to matter.
const MAX_STATEMENTS: usize = 60;

/// The amount that `stmt` adds to the budget.
pub fn budget_change(stmt: &Stmt) -> Option<i32> {
    match stmt {
        Stmt::Set(DEPTH, Expr { kind: Kind::Binary(Op::Add, _, amount), .. }) => {
            amount.as_constant()
        }
        _ => None,
    }
}

/// If all recursive calls have one price, makes that the budget's unit and returns it.
pub fn count_calls(script: &mut Script) -> Option<usize> {
    let mut prices = Vec::new();
    for function in &script.functions {
        walk_stmts(&function.body, &mut |stmt| prices.extend(budget_change(stmt).map(i32::abs)));
    }
    let price = *prices.first().filter(|&first| prices.iter().all(|price| price == first))?;
    for function in &mut script.functions {
        walk_stmts_mut(&mut function.body, &mut |stmt| {
            if let Some(change) = budget_change(stmt) {
                *stmt = Stmt::advance(DEPTH, change.signum());
            }
        });
    }
    Some(price as usize)
}

pub fn merge_calls(function: &mut Function) {
    let frame = Frame::of(function);
    if !function.is_recursive
        || frame.is_full()
        || !is_short(&function.body, MAX_STATEMENTS, &|_| true)
    {
        return;
    }
    let reads = count_reads(&function.body, function.locals.len());
    let mut merger = Merger { frame: &frame, reads, merged: Vec::new() };
    let mut body = function.body.clone();
    merger.block(&mut body);
    // A local that was merged away leaves room for an operand, unless something else assigns it.
    let mut freed = merger.merged;
    freed.retain(|local| *local >= function.param_count && frame.locals.contains(local));
    let mut waiting = 0;
    walk_stmts(&body, &mut |stmt| {
        freed.retain(|&local| stmt.assigned() != Some(Variable::Local(local)));
        let targets = match stmt {
            // A sum that wraps may be put in `R` to be tested.
            Stmt::Return(Some(value)) => usize::from(matches!(value.kind, Kind::Wrap(..))),
            _ => 1,
        };
        stmt.exprs(|expr| waiting = waiting.max(most_waiting(expr).map_or(0, |n| n + targets)));
    });
    if frame.locals.len() - freed.len() + waiting <= call_cost(function, Site::default()) as usize {
        freed.iter().for_each(|&local| function.locals[local].survives_recursion = false);
        function.body = body;
    }
}

/// The most operands that wait for a recursive call inside `expr`.
fn most_waiting(expr: &Expr) -> Option<usize> {
    let mut most = matches!(&expr.kind, Kind::Call(call) if call.recurses).then_some(0);
    let mut before = 0;
    expr.operands(|operand| {
        most = most.max(most_waiting(operand).map(|inner| inner + before));
        before += 1;
    });
    most
}

struct Merger<'a> {
    frame: &'a Frame,
    reads: Vec<usize>,
    merged: Vec<usize>,
}

impl Merger<'_> {
    /// Works from the end, so that the calls of `f(a) + f(b)` both move.
    fn block(&mut self, block: &mut Block) {
        let mut reversed = Block::new();
        while let Some(mut stmt) = block.pop() {
            stmt.blocks_mut(|inner| self.block(inner));
            if self.merge(&stmt, &mut reversed).is_none() {
                reversed.push(stmt);
            }
        }
        block.extend(reversed.into_iter().rev());
    }

    /// Moves the call into the first statement after it, looking past a refund of the budget.
    fn merge(&mut self, stmt: &Stmt, after: &mut Block) -> Option<()> {
        let Stmt::Call(call, Some(result)) = stmt else { return None };
        let has_refund = budget_change(after.last()?).is_some();
        let index = after.len().checked_sub(1 + usize::from(has_refund))?;
        let is_dead = match *result {
            Variable::Local(local) => self.reads[local] == 1,
            RESULT => !call.result_lasts,
            _ => false,
        };
        if !call.recurses
            || !is_dead
            || !call.live.iter().all(|local| self.frame.locals.contains(local))
        {
            return None;
        }
        let mut user = after[index].clone();
        let value = match &mut user {
            Stmt::Store { access: Access::WORD, address, value }
                if self.is_stable(address, *result) =>
            {
                value
            }
            Stmt::Set(Variable::Local(_) | RESULT, value) => value,
            Stmt::Return(Some(value)) if !value.is_atom() => value,
            _ => return None,
        };
        let mut uses = 0;
        value.walk(&mut |node| uses += usize::from(node.kind == Kind::Get(*result)));
        let is_safe = !has_refund || !value.has_call();
        self.first_use(value, *result).filter(|_| uses == 1 && is_safe)?.kind =
            Kind::Call(call.clone().into());
        match (has_refund, user) {
            (true, Stmt::Return(Some(value))) => {
                after[index] = Stmt::Return(Some(RESULT.into()));
                after.push(Stmt::Set(RESULT, value));
            }
            (true, user) => {
                after.remove(index);
                after.push(user);
            }
            (false, user) => after[index] = user,
        }
        if let Variable::Local(local) = *result {
            self.merged.push(local);
        }
        Some(())
    }

    /// The read of `variable`, if all that awk evaluates before it is beyond a call's reach.
    fn first_use<'e>(&self, expr: &'e mut Expr, variable: Variable) -> Option<&'e mut Expr> {
        if expr.kind == Kind::Get(variable) {
            return Some(expr);
        }
        match &mut expr.kind {
            Kind::Wrap(Width::Word, sum) => self.first_use(sum, variable),
            Kind::Binary(Op::Add | Op::Sub | Op::Mul | Op::Rem, a, b) => match a.reads(variable) {
                true => self.first_use(a, variable),
                false => self.first_use(b, variable).filter(|_| self.is_stable(a, variable)),
            },
            _ => None,
        }
    }

    /// Whether it is the same before a call as after, but for the call's `result`. A local that
    /// another merged call is about to replace counts too.
    fn is_stable(&self, expr: &Expr, result: Variable) -> bool {
        !expr.any(&|kind| match kind {
            Kind::Get(variable @ Variable::Local(local)) => {
                *variable == result || !self.frame.locals.contains(local)
            }
            Kind::Const(_)
            | Kind::Address { .. }
            | Kind::Binary(Op::Add | Op::Sub | Op::Mul, ..) => false,
            _ => true,
        })
    }
}
