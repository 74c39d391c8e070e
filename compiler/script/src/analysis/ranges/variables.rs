//! Which variables of a function are followed from statement to statement. The others have one range
//! throughout, which keeps the cost of a huge function linear.

use crate::lower::layout::Layout;
use rustc_hash::FxHashMap;
use sprout_ir::{Expr, ExprId, Function, LabelId, Stmt, VarId};
use std::cmp::Reverse;

/// A set of tracked variables, by position.
pub type Set = u64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variable {
    Local(VarId),
    Global(usize),
}

#[derive(Default)]
pub struct Tracked {
    pub variables: Vec<Variable>,
    pub positions: FxHashMap<Variable, usize>,
    pub globals: Set,
    /// By loop: what may change from one turn to the next. That is everything, if a `goto` enters.
    pub changed: FxHashMap<LabelId, Set>,
}

fn variable_of(expr: Expr, layout: &Layout) -> Option<Variable> {
    match expr {
        Expr::Get(var) | Expr::Set(var, _) => Some(Variable::Local(var)),
        Expr::Load(_, place) | Expr::Store(_, _, place) => {
            layout.global_at(place).map(|(global, _)| Variable::Global(global))
        }
        _ => None,
    }
}

impl Tracked {
    /// Takes those that are used most.
    pub fn of(function: &Function, layout: &Layout) -> Tracked {
        let mut uses = FxHashMap::<Variable, usize>::default();
        function.walk(&mut |_, expr| {
            variable_of(expr, layout)
                .into_iter()
                .for_each(|used| *uses.entry(used).or_default() += 1)
        });
        let mut ranked: Vec<_> =
            uses.into_iter().map(|(used, count)| (Reverse(count), used)).collect();
        ranked.sort_unstable();
        let mut tracked = Tracked::default();
        for (position, &(_, variable)) in ranked.iter().take(Set::BITS as usize).enumerate() {
            tracked.variables.push(variable);
            tracked.positions.insert(variable, position);
            tracked.globals |= Set::from(matches!(variable, Variable::Global(_))) << position;
        }
        tracked.changed_by_block(function, layout, &function.body);
        tracked
    }

    fn changed_by_block(&mut self, function: &Function, layout: &Layout, block: &[Stmt]) -> Set {
        block.iter().fold(0, |earlier, stmt| {
            let mut changed = if matches!(stmt, Stmt::Label(_)) { Set::MAX } else { 0 };
            stmt.for_each_expr(|id| changed |= self.changed_by(function, layout, id));
            stmt.for_each_block(|inner| changed |= self.changed_by_block(function, layout, inner));
            if let Stmt::Loop(looped) = stmt {
                self.changed.insert(looped.label, changed);
            }
            earlier | changed
        })
    }

    fn changed_by(&mut self, function: &Function, layout: &Layout, id: ExprId) -> Set {
        let mut changed = match function[id] {
            _ if function.is_pure(id) => return 0,
            Expr::Block(block, _) => self.changed_by_block(function, layout, &function[block]),
            Expr::Call(..) | Expr::Intrinsic(..) => self.globals,
            expr @ (Expr::Set(..) | Expr::Store(..)) => {
                let position = variable_of(expr, layout).and_then(|set| self.positions.get(&set));
                position.map_or(0, |position| 1 << position)
            }
            _ => 0,
        };
        function
            .for_each_operand(function[id], |id| changed |= self.changed_by(function, layout, id));
        changed
    }
}
