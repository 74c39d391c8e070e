//! What holds for each IR variable throughout its function.

use crate::tree::Range;
use rustc_hash::FxHashMap;
use sprout_ir::{BinaryOp, Expr, ExprId, Function, Loop, Stmt, VarId};

/// Limits on the search for variables that are never negative.
const MAX_ROUNDS: usize = 4;
const MAX_DEPTH: usize = 4;

#[derive(Clone)]
pub struct Facts {
    pub range: Range,
    /// Counts the arrival of an argument too.
    pub assignments: usize,
    pub reads: usize,
}

pub fn facts(function: &Function) -> Vec<Facts> {
    let none = Range { low: i64::MAX, high: i64::MIN };
    let mut facts = vec![Facts { range: none, assignments: 0, reads: 0 }; function.vars.len()];
    let params = function.param_count as usize;
    facts[..params].fill(Facts { range: Range::WORD, assignments: 1, reads: 0 });
    let (mut assignments, steps) = (Vec::new(), bounded_steps(function));
    function.walk(&mut |id, expr| match expr {
        Expr::Get(var) => facts[var.index()].reads += 1,
        Expr::Set(var, value) => {
            let (sprout_ir::Range { low, high }, facts) =
                (function.bounds(value), &mut facts[var.index()]);
            let high = steps.get(&id).map_or(high, |&high| high.into());
            facts.range = facts.range.union(Range { low, high });
            facts.assignments += 1;
            assignments.push((var, value));
        }
        _ => {}
    });
    for (facts, is_natural) in facts.iter_mut().zip(natural_variables(function, &assignments)) {
        if facts.assignments == 0 {
            facts.range = Range::WORD;
        } else if is_natural {
            facts.range.low = facts.range.low.max(0);
        }
    }
    facts
}

/// The steps of loops such as `for (…; i < 10; i++)`, each with the most that it can assign.
fn bounded_steps(function: &Function) -> FxHashMap<ExprId, i32> {
    let mut steps = FxHashMap::default();
    function.walk_stmts(&function.body, &mut |stmt| {
        if let Stmt::Loop(looped) = stmt {
            steps.extend(
                looped.step.zip(highest_step(function, looped)).filter(|_| !stmt.holds_label()),
            );
        }
    });
    steps
}

fn highest_step(function: &Function, looped: &Loop) -> Option<i32> {
    let Expr::Binary(BinaryOp::Lt | BinaryOp::Le, tested, limit) =
        function[looped.test.condition()?]
    else {
        return None;
    };
    let Expr::Set(counter, sum) = function[looped.step?] else { return None };
    let Expr::Binary(BinaryOp::AddInRange, old, amount) = function[sum] else { return None };
    let highest = function.as_constant(limit)?.checked_add(function.as_constant(amount)?)?;
    let mut is_counter = [tested, old].iter().all(|&read| function[read] == Expr::Get(counter));
    function.walk_block(&looped.body, &mut |_, expr| {
        is_counter &= !matches!(expr, Expr::Set(var, _) if var == counter)
    });
    is_counter.then_some(highest)
}

/// Assumes that no local is ever negative, and gives up those for which that does not follow.
fn natural_variables(function: &Function, assignments: &[(VarId, ExprId)]) -> Vec<bool> {
    let mut natural = vec![true; function.vars.len()];
    natural[..function.param_count as usize].fill(false);
    for _ in 0..MAX_ROUNDS {
        let mut is_settled = true;
        for &(var, value) in assignments {
            if natural[var.index()] && !is_natural(function, value, &natural, MAX_DEPTH) {
                (natural[var.index()], is_settled) = (false, false);
            }
        }
        if is_settled {
            return natural;
        }
    }
    vec![false; natural.len()]
}

fn is_natural(function: &Function, id: ExprId, natural: &[bool], depth: usize) -> bool {
    use BinaryOp::*;
    let holds = |operand| depth > 0 && is_natural(function, operand, natural, depth - 1);
    match function[id] {
        _ if function.bounds(id).low >= 0 => true,
        Expr::Get(var) => natural[var.index()],
        Expr::Set(_, a) | Expr::Seq(_, a) | Expr::Binary(Rem | Shr | ShrUnsigned, a, _) => holds(a),
        Expr::Binary(BitAnd, a, b) => holds(a) || holds(b),
        Expr::Binary(AddInRange | MulInRange | Div | BitOr | BitXor, a, b)
        | Expr::Select(_, a, b) => holds(a) && holds(b),
        _ => false,
    }
}
