//! Keeps operands in order. Lowering one may add statements, which run before the operands to its
//! left are read; those that this would disturb are first copied to temporaries.

use super::function::Lowering;
use crate::tree::{Block, Callee, Expr, Kind, Pending, Register, Stmt, Variable};
use crate::walk::{walk_exprs, walk_stmts};
use rustc_hash::FxHashSet;

/// Limits on one expression, which keep its parentheses within what zsh and mawk can parse.
const MAX_SIZE: usize = 64;
const MAX_DEPTH: usize = 10;

/// What some statements and expressions may change.
#[derive(Default)]
pub struct Changes {
    variables: FxHashSet<Variable>,
    globals: bool,
    memory: bool,
    /// Whether they do or read anything that a call could affect or see.
    notice_calls: bool,
}

impl Changes {
    pub fn add_statements(&mut self, block: &[Stmt]) {
        walk_stmts(block, &mut |stmt| {
            self.notice_calls = true;
            self.variables.extend(stmt.assigned());
            match stmt {
                Stmt::Set(..) => {}
                Stmt::Store { .. } => self.memory = true,
                Stmt::Call(call, _) => self.add_call(&call.callee),
                // Later passes use the register to steer jumps.
                Stmt::Switch { .. } | Stmt::Pending(Pending::Label(_)) => {
                    self.variables.insert(Register::Result.into());
                }
                _ => {}
            }
        });
        walk_exprs(block, &mut |node| self.add_node(node));
    }

    /// Adds an expression, with the statements that it holds.
    pub fn add_test(&mut self, test: &Expr) {
        test.walk(&mut |node| match &node.kind {
            Kind::After(before, _) => self.add_statements(before),
            _ => self.add_node(node),
        });
    }

    pub fn is_empty(&self) -> bool {
        self.variables.is_empty() && !self.memory
    }

    fn add_node(&mut self, node: &Expr) {
        match &node.kind {
            Kind::Call(call) => self.add_call(&call.callee),
            Kind::Load(..) | Kind::Get(Variable::Global(_)) => self.notice_calls = true,
            _ => {}
        }
    }

    fn add_call(&mut self, callee: &Callee) {
        self.variables.insert(Register::Result.into());
        self.globals |= matches!(callee, Callee::Function(_));
        self.memory = true;
        self.notice_calls = true;
    }

    pub fn disturb(&self, expr: &Expr) -> bool {
        expr.any(&|kind| match kind {
            Kind::Get(Variable::Global(_)) if self.globals => true,
            Kind::Get(variable) => self.variables.contains(variable),
            Kind::Load(..) => self.memory,
            Kind::Call(_) => self.notice_calls,
            _ => false,
        })
    }
}

/// A value, and the length that the output had when it was lowered.
pub struct Operand(pub Expr, pub usize);

/// A chain such as `a + b + c` needs no parentheses, so it counts as one level.
fn depth(expr: &Expr) -> usize {
    let chained = match (&expr.kind, expr.left_operand().map(|left| &left.kind)) {
        (Kind::Binary(op, ..), Some(Kind::Binary(inner, ..))) => op == inner,
        (Kind::And(..), Some(Kind::And(..))) | (Kind::Or(..), Some(Kind::Or(..))) => true,
        _ => false,
    };
    let (mut deepest, mut step) = (0, usize::from(!chained));
    expr.operands(|operand| {
        deepest = deepest.max(depth(operand) + step);
        step = 1;
    });
    deepest
}

impl Expr {
    fn left_operand(&self) -> Option<&Expr> {
        match &self.kind {
            Kind::Binary(_, left, _) | Kind::And(left, _) | Kind::Or(left, _) => Some(left),
            _ => None,
        }
    }

    pub(super) fn is_too_large(&self) -> bool {
        let size = self.size();
        size > MAX_SIZE || size > MAX_DEPTH && depth(self) > MAX_DEPTH
    }
}

impl Lowering<'_> {
    /// Evaluates `value` now, into a temporary.
    pub fn keep(&mut self, value: Expr, out: &mut Block) -> Expr {
        let (kept, stmt) = self.copy(value);
        out.push(stmt);
        kept
    }

    fn copy(&mut self, value: Expr) -> (Expr, Stmt) {
        let (value, variable) = (value.word(), self.temporary());
        (Expr { kind: Kind::Get(variable), range: value.range }, Stmt::Set(variable, value))
    }

    /// Returns values that can be evaluated in any order at the end of `out`.
    pub fn in_order(&mut self, operands: Vec<Operand>, out: &mut Block) -> Vec<Expr> {
        let mut later = Changes::default();
        let mut values = Vec::with_capacity(operands.len());
        let mut seen_from = out.len();
        for Operand(mut value, end) in operands.into_iter().rev() {
            // Skipping atoms that nothing can change saves a walk of what follows them.
            if !value.is_atom() || matches!(value.kind, Kind::Get(_)) {
                later.add_statements(&out[end..seen_from]);
                seen_from = end;
            }
            let is_disturbed = later.disturb(&value);
            later.add_test(&value);
            if is_disturbed {
                let (kept, stmt) = self.copy(value);
                value = kept;
                insert_copy(out, end, stmt);
            }
            values.push(value);
        }
        values.reverse();
        values
    }

    pub fn pair_in_order(&mut self, a: Operand, b: Expr, out: &mut Block) -> (Expr, Expr) {
        if a.1 == out.len() && !a.0.has_call() && !b.has_call() {
            return (a.0, b);
        }
        let b = Operand(b, out.len());
        let [a, b] = self.in_order(vec![a, b], out).try_into().expect("two operands");
        (a, b)
    }
}

/// A copy of the result of the call just before becomes that call's own result.
fn insert_copy(out: &mut Block, position: usize, copy: Stmt) {
    let result = Variable::from(Register::Result);
    match (out[..position].last_mut(), copy) {
        (Some(Stmt::Call(_, Some(target))), Stmt::Set(variable, value))
            if *target == result && value.kind == Kind::Get(result) =>
        {
            *target = variable
        }
        (_, copy) => out.insert(position, copy),
    }
}

/// Appends `variable = value`.
pub fn assign(variable: Variable, value: Expr, out: &mut Block) {
    if value.kind != Kind::Get(variable) {
        insert_copy(out, out.len(), Stmt::Set(variable, value));
    }
}
