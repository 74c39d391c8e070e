//! Finds the locals whose values must outlast a call, and drops assignments that nothing reads.

use crate::tree::{Block, Callee, Expr, Function, Kind, Label, Stmt, Variable};
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

/// Fills in what each recursive call must preserve, and returns the locals that span any other
/// call of a C function.
pub fn mark(function: &mut Function) -> FixedBitSet {
    let none = FixedBitSet::with_capacity(function.locals.len());
    let mut liveness = Liveness {
        loops: FxHashMap::default(),
        spans_call: none.clone(),
        spans_recursion: none.clone(),
        has_grown: true,
        is_final: false,
    };
    while std::mem::take(&mut liveness.has_grown) {
        liveness.block(&mut function.body, &mut none.clone());
    }
    liveness.is_final = true;
    liveness.block(&mut function.body, &mut none.clone());
    liveness
        .spans_recursion
        .ones()
        .for_each(|local| function.locals[local].survives_recursion = true);
    liveness.spans_call
}

struct Liveness {
    loops: FxHashMap<Label, LoopEnds>,
    spans_call: FixedBitSet,
    spans_recursion: FixedBitSet,
    has_grown: bool,
    is_final: bool,
}

/// What is live before a loop's test, and after the loop.
#[derive(Default)]
struct LoopEnds {
    start: FixedBitSet,
    after: FixedBitSet,
}

impl Liveness {
    /// Turns what is live after `block` into what is live before it.
    fn block(&mut self, block: &mut Block, live: &mut FixedBitSet) {
        block.reverse();
        block.retain_mut(|stmt| {
            let is_dead = matches!(stmt, Stmt::Set(Variable::Local(local), value)
                if !live.contains(*local) && !value.has_call());
            if !is_dead {
                self.statement(stmt, live);
            }
            !(is_dead && self.is_final)
        });
        block.reverse();
    }

    fn statement(&mut self, stmt: &mut Stmt, live: &mut FixedBitSet) {
        if let Some(Variable::Local(local)) = stmt.assigned() {
            live.remove(local);
        }
        match stmt {
            Stmt::Call(call, _) if call.recurses => {
                call.live = live.ones().collect();
                self.spans_recursion.union_with(live);
            }
            Stmt::Call(call, _) if matches!(call.callee, Callee::Function(_)) => {
                self.spans_call.union_with(live)
            }
            Stmt::If(branches, otherwise) => {
                let after = live.clone();
                self.block(otherwise, live);
                for branch in branches.iter_mut().rev() {
                    self.join(&mut branch.body, &after, live);
                    self.test(&mut branch.test, live);
                }
                return;
            }
            Stmt::Switch { arms, default, .. } => {
                let after = live.clone();
                self.block(default, live);
                arms.iter_mut().for_each(|arm| self.join(&mut arm.body, &after, live));
            }
            Stmt::Loop { label, test, body } => return self.looped(*label, test, body, live),
            Stmt::Break(label) => live.clone_from(&self.loops[label].after),
            Stmt::Continue(label) => live.clone_from(&self.loops[label].start),
            Stmt::Return(_) => live.clear(),
            _ => {}
        }
        let mut has_call = false;
        stmt.exprs(|expr| has_call |= add_reads(expr, live));
        if has_call {
            self.spans_call.union_with(live);
        }
    }

    /// Adds what one of several alternatives needs.
    fn join(&mut self, block: &mut Block, after: &FixedBitSet, live: &mut FixedBitSet) {
        let mut needed = after.clone();
        self.block(block, &mut needed);
        live.union_with(&needed);
    }

    /// Whatever is live after a loop counts as live throughout it, so that the whole function
    /// settles in a few passes however deep its loops nest.
    fn looped(
        &mut self,
        label: Label,
        test: &mut Option<Expr>,
        body: &mut Block,
        live: &mut FixedBitSet,
    ) {
        let ends = self.loops.entry(label).or_default();
        ends.after.clone_from(live);
        ends.start.union_with(live);
        let start = ends.start.clone();
        self.join(body, &start, live);
        if let Some(test) = test {
            self.test(test, live);
        }
        self.has_grown |= !live.is_subset(&start);
        self.loops.entry(label).or_default().start.union_with(live);
    }

    fn test(&mut self, test: &mut Expr, live: &mut FixedBitSet) {
        let has_statements = test.has_statements();
        match &mut test.kind {
            Kind::After(before, value) => {
                self.test(value, live);
                self.block(before, live);
                if before.is_empty() && !value.may_trap() {
                    *test = std::mem::replace(value, 0.into());
                }
            }
            Kind::And(first, second) | Kind::Or(first, second) if has_statements => {
                let if_skipped = live.clone();
                self.test(second, live);
                live.union_with(&if_skipped);
                self.test(first, live);
            }
            _ => {
                if add_reads(test, live) {
                    self.spans_call.union_with(live);
                }
            }
        }
    }
}

/// Returns whether the expression calls a C function.
fn add_reads(expr: &Expr, live: &mut FixedBitSet) -> bool {
    let mut has_call = false;
    expr.walk(&mut |node| match &node.kind {
        Kind::Get(Variable::Local(local)) => live.insert(*local),
        Kind::Call(call) => has_call |= matches!(call.callee, Callee::Function(_)),
        _ => {}
    });
    has_call
}
