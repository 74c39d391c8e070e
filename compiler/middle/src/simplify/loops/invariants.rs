//! Loop-invariant code motion and strength reduction, in an innermost loop.
//!
//! The invariant terms of a sum are added up beforehand: `a + (i * n + k) * 4` becomes `t + k * 4`.
//! A value that is linear in the counter and needs a multiplication, like `b + (k * n + j) * 4`,
//! becomes a variable that steps with the counter. All new arithmetic wraps.

use super::Loops;
use super::variance::{Kind, Sum, Variance};
use sprout_ir::BinaryOp::{Add, AddInRange, Mul, Sub};
use sprout_ir::{Effects, Expr, ExprId, Function, Stmt, UnaryOp, VarId};

/// A smaller saving is not worth a register, or a script's assignment.
const MIN_SAVING: u8 = 2;
const MAX_NEW_VARIABLES: usize = 6;
/// Code that runs in fewer than one turn in `2^MAX_RARITY`, by a guess, gets no new variable.
const MAX_RARITY: u32 = 1;

/// `var = value`, just before the loop.
#[derive(Clone, Copy)]
pub struct Start {
    var: VarId,
    value: ExprId,
}

/// A variable that only the loop's step assigns, by adding an invariant.
#[derive(Clone, Copy)]
struct Counter {
    var: VarId,
    stride: ExprId,
}

struct Hoisting<'a, 'b> {
    loops: &'a mut Loops<'b>,
    start: Option<Start>,
    counter: Option<Counter>,
    /// The new variables, each with the expression that it stands for.
    known: Vec<(ExprId, VarId)>,
    preheader: Vec<ExprId>,
    steps: Vec<ExprId>,
    rarity: u32,
}

fn is_worthwhile(variance: Variance) -> bool {
    variance.kind == Kind::LinearProduct || variance.saving >= MIN_SAVING
}

impl Loops<'_> {
    /// An assignment that the preheader may come before.
    pub(super) fn as_start(&self, stmt: &Stmt) -> Option<Start> {
        let Stmt::Eval(id) = *stmt else { return None };
        let Expr::Set(var, value) = self.function[id] else { return None };
        let is_simple = matches!(self.function[value], Expr::Const(_) | Expr::Get(_));
        (is_simple && self.survey.sets_of(var) > 0).then_some(Start { var, value })
    }

    /// Gives the preheader, which is to come before `start`.
    pub(super) fn hoist(&mut self, stmt: &mut Stmt, start: Option<Start>) -> Vec<ExprId> {
        let Stmt::Loop(looped) = stmt else { unreachable!("not a loop") };
        let step = looped.step.take();
        let counter = step.and_then(|step| self.counter_in(step));
        let (mut variances, mut is_promising) = (std::mem::take(&mut self.variances), false);
        variances.resize(self.function.expr_count(), Variance::default());
        self.function.walk_block(std::slice::from_ref(stmt), &mut |id, _| {
            let variance = self.classify(id, counter.map(|counter| counter.var), &variances);
            is_promising |= is_worthwhile(variance);
            variances[id.index()] = variance;
        });
        self.variances = variances;
        let (known, preheader, steps) = Default::default();
        let mut hoisting =
            Hoisting { loops: self, start, counter, known, preheader, steps, rarity: 0 };
        if is_promising {
            hoisting.stmt(stmt);
        }
        let Hoisting { preheader, steps, .. } = hoisting;
        if let Stmt::Loop(looped) = stmt {
            let prepend = |step| steps.iter().fold(step, |rest, &new| self.function.seq(new, rest));
            looped.step = step.map(prepend);
        }
        preheader
    }

    fn counter_in(&self, step: ExprId) -> Option<Counter> {
        match self.function[step] {
            // A jump out of the step could leave it half done.
            _ if self.function.effects(step).any_of(Effects::STATEMENTS) => None,
            Expr::Seq(a, b) => self.counter_in(a).or_else(|| self.counter_in(b)),
            Expr::Set(var, value) if self.survey.sets_of(var) == 1 => {
                let Expr::Binary(Add | AddInRange, old, stride) = self.function[value] else {
                    return None;
                };
                let is_invariant = match self.function[stride] {
                    Expr::Get(stride) => self.survey.sets_of(stride) == 0,
                    other => matches!(other, Expr::Const(_)),
                };
                let is_integer = !self.function.class(value).is_float();
                (self.function[old] == Expr::Get(var) && is_invariant && is_integer)
                    .then_some(Counter { var, stride })
            }
            _ => None,
        }
    }
}

impl Hoisting<'_, '_> {
    fn function(&mut self) -> &mut Function {
        self.loops.function
    }

    fn stmt(&mut self, stmt: &Stmt) {
        stmt.for_each_expr(|id| self.expr(id));
        let rarity = match stmt {
            Stmt::If(..) => 1,
            Stmt::Switch(_) => 2,
            _ => 0,
        };
        stmt.for_each_block(|inner| {
            let leaves = matches!(inner.last(), Some(Stmt::Break(_) | Stmt::Return(_)));
            let rarity = rarity + u32::from(leaves);
            self.rarity += rarity;
            inner.iter().for_each(|stmt| self.stmt(stmt));
            self.rarity -= rarity;
        });
    }

    fn expr(&mut self, id: ExprId) {
        let variance = self.loops.variances[id.index()];
        let replacement = match variance.kind {
            _ if !is_worthwhile(variance) || self.is_scaled_index(id) => return self.descend(id),
            Kind::Invariant => self.variable_for(id),
            Kind::LinearProduct => self.stepped(id),
            _ => self.regrouped(id),
        };
        if let Some(replacement) = replacement.map(|new| self.function()[new]) {
            self.function().replace(id, replacement);
        }
    }

    /// A script divides such a product by the size of an element again.
    fn is_scaled_index(&self, id: ExprId) -> bool {
        self.loops.target.keeps_names
            && matches!(self.loops.as_sum(id), Some(Sum::Scale(Mul, _, 2 | 4 | 8)))
    }

    fn descend(&mut self, id: ExprId) {
        if let Expr::Block(block, _) = self.function()[id] {
            let statements = std::mem::take(&mut self.function().blocks[block.index()]);
            statements.iter().for_each(|stmt| self.stmt(stmt));
            self.function().blocks[block.index()] = statements;
        }
        self.loops.operands(id).into_iter().for_each(|operand| self.expr(operand));
    }

    /// Reads a variable that the preheader gives the value of an invariant or linear expression.
    fn variable_for(&mut self, id: ExprId) -> Option<ExprId> {
        let function = &*self.loops.function;
        let known = self.known.iter().find(|known| function.is_same_value(known.0, id, u32::MAX));
        let var = match known {
            Some(&(_, var)) => var,
            None if self.rarity > MAX_RARITY || self.known.len() >= MAX_NEW_VARIABLES => {
                return None;
            }
            None => {
                let value = self.first_value(id);
                let var = self.assigned_before(value);
                let original = self.function().duplicate(id);
                self.known.push((original, var));
                var
            }
        };
        Some(self.function().get(var))
    }

    fn assigned_before(&mut self, value: ExprId) -> VarId {
        let (var, assignment) = self.function().saved(value);
        self.preheader.push(assignment);
        var
    }

    /// A copy of an invariant or linear expression, for the preheader.
    fn first_value(&mut self, id: ExprId) -> ExprId {
        match self.loops.function[id] {
            Expr::Get(var) if let Some(start) = self.start.filter(|start| start.var == var) => {
                self.function().duplicate(start.value)
            }
            Expr::Unary(op, operand) => {
                let operand = self.first_value(operand);
                self.function().unary(op, operand)
            }
            Expr::Binary(op, a, b) => {
                let (a, b) = (self.first_value(a), self.first_value(b));
                self.function().binary(op.wrapping(), a, b)
            }
            _ => self.function().duplicate(id),
        }
    }

    fn stepped(&mut self, id: ExprId) -> Option<ExprId> {
        let (count, read) = (self.known.len(), self.variable_for(id)?);
        if let Some(&(_, var)) = self.known.get(count) {
            let mut stride = self.stride(id).expect("a linear value has a stride");
            if !matches!(self.function()[stride], Expr::Const(_) | Expr::Get(_)) {
                let saved = self.assigned_before(stride);
                stride = self.function().get(saved);
            }
            let function = &mut *self.loops.function;
            let old = function.get(var);
            let new = function.binary(Add, old, stride);
            self.steps.push(function.set(var, new));
        }
        Some(read)
    }

    /// How much a linear value grows in each turn. `None` for an invariant.
    fn stride(&mut self, id: ExprId) -> Option<ExprId> {
        if self.loops.variances[id.index()].kind <= Kind::Invariant {
            return None;
        }
        match (self.loops.as_sum(id), self.loops.function[id]) {
            (Some(sum), _) => self.summed(sum, Self::stride),
            (None, Expr::Binary(_, a, b)) => {
                let (stride, factor) = match self.stride(a) {
                    Some(stride) => (stride, b),
                    None => (self.stride(b)?, a),
                };
                let factor = self.first_value(factor);
                Some(self.function().binary(Mul, factor, stride))
            }
            (None, _) => self.counter.map(|counter| self.function().duplicate(counter.stride)),
        }
    }

    /// The sum of a new variable and the terms that are not invariant.
    fn regrouped(&mut self, id: ExprId) -> Option<ExprId> {
        let invariant = self.invariant_terms(id)?;
        let invariant = self.variable_for(invariant)?;
        let (rest, function) = (self.other_terms(id)?, self.function());
        Some(match function[rest] {
            Expr::Unary(UnaryOp::Negate, subtracted) => function.binary(Sub, invariant, subtracted),
            _ => function.binary(Add, invariant, rest),
        })
    }

    fn invariant_terms(&mut self, id: ExprId) -> Option<ExprId> {
        match self.loops.as_sum(id) {
            _ if !self.loops.variances[id.index()].has_invariant_term => None,
            Some(sum) => self.summed(sum, Self::invariant_terms),
            None => Some(self.first_value(id)),
        }
    }

    /// They keep their order. Constants are among them, so that `a[i + 1]` shares with `a[i]`.
    fn other_terms(&mut self, id: ExprId) -> Option<ExprId> {
        match self.loops.as_sum(id) {
            _ if !self.loops.variances[id.index()].has_invariant_term => {
                self.expr(id);
                Some(id)
            }
            Some(sum) => self.summed(sum, Self::other_terms),
            None => None,
        }
    }

    /// The same sum, of what `part` gives for each operand. `None` stands for zero.
    fn summed(
        &mut self,
        sum: Sum,
        part: fn(&mut Self, ExprId) -> Option<ExprId>,
    ) -> Option<ExprId> {
        let (op, a, b) = match sum {
            Sum::Add(a, b) => (Add, part(self, a), part(self, b)),
            Sum::Subtract(a, b) => (Sub, part(self, a), part(self, b)),
            Sum::Scale(op, a, constant) => {
                return part(self, a).map(|a| self.function().binary_const(op, a, constant));
            }
        };
        match (a, b) {
            (Some(a), Some(b)) => Some(self.function().binary(op, a, b)),
            (None, Some(b)) if op == Sub => Some(self.function().unary(UnaryOp::Negate, b)),
            _ => a.or(b),
        }
    }
}
