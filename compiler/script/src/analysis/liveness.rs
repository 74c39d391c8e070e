//! Which variables hold a value that is still needed, at each statement of a lowered function.
//!
//! It drops the assignments that nothing reads, and sets to zero what may be read before it is
//! assigned: locals share the host's variables, and would otherwise show another function's values.

use crate::tree::{Block, Callee, Expr, Function, Kind, Label, Register, Stmt, Variable};
use roaring::RoaringBitmap;
use rustc_hash::FxHashMap;

/// Locals by index, and [`RESULT`].
pub type Live = RoaringBitmap;

/// Stands for [`Register::Result`].
const RESULT: u32 = u32::MAX;
/// Each level of loops without a test can take one more pass. Deeper ones are treated like loops
/// with a test, through which all that is needed afterwards stays live.
const MAX_EXACT_DEPTH: usize = 4;

#[derive(Default)]
pub struct Liveness {
    /// By loop: what is live before its test.
    pub at_loop: FxHashMap<Label, Live>,
    /// The locals that outlast a call of a C function that does not recurse.
    pub spans_call: Live,
    spans_recursion: Live,
    after_loop: FxHashMap<Label, Live>,
    depth: usize,
    has_grown: bool,
    is_final: bool,
}

/// Also fills in what each recursive call must preserve.
pub fn solve(function: &mut Function) -> Liveness {
    let mut liveness = Liveness { has_grown: true, ..Liveness::default() };
    while std::mem::take(&mut liveness.has_grown) {
        liveness.block(&mut function.body, &mut Live::new());
    }
    liveness.is_final = true;
    let mut at_entry = Live::new();
    liveness.block(&mut function.body, &mut at_entry);
    let unset = locals(&at_entry).filter(|&local| local >= function.param_count);
    function.body.splice(..0, unset.map(|local| Stmt::Set(Variable::Local(local), 0.into())));
    locals(&liveness.spans_recursion)
        .for_each(|local| function.locals[local].survives_recursion = true);
    liveness
}

pub fn locals(live: &Live) -> impl Iterator<Item = usize> {
    live.range(..RESULT).map(|local| local as usize)
}

fn key(variable: Variable) -> Option<u32> {
    match variable {
        Variable::Local(local) => Some(local as u32),
        Variable::Register(Register::Result) => Some(RESULT),
        _ => None,
    }
}

impl Liveness {
    /// Turns what is live after `block` into what is live before it.
    fn block(&mut self, block: &mut Block, live: &mut Live) {
        let mut kept = Block::with_capacity(block.len());
        // Of the results of calls, those whose value outlasts the statement after them.
        let mut outlasts_next = true;
        while let Some(mut stmt) = block.pop() {
            if matches!(&stmt, Stmt::Set(Variable::Local(local), value)
                if !live.contains(*local as u32) && !value.has_call())
            {
                kept.extend((!self.is_final).then_some(stmt));
                continue;
            }
            if let Stmt::Call(call, _) = &mut stmt {
                call.result_lasts = outlasts_next;
            }
            outlasts_next = match block.last() {
                Some(&Stmt::Call(_, Some(result))) if stmt.is_simple() => {
                    let is_needed = key(result).is_none_or(|result| live.contains(result));
                    is_needed && stmt.assigned() != Some(result) && !stmt.is_jump()
                }
                _ => true,
            };
            self.statement(&mut stmt, live);
            kept.push(stmt);
        }
        block.extend(kept.into_iter().rev());
    }

    fn statement(&mut self, stmt: &mut Stmt, live: &mut Live) {
        stmt.assigned().and_then(key).into_iter().for_each(|assigned| _ = live.remove(assigned));
        match stmt {
            Stmt::Call(call, _) if call.recurses && self.is_final => {
                call.live = locals(live).collect();
                self.spans_recursion |= &*live;
            }
            Stmt::Call(call, _) if !call.recurses && matches!(call.callee, Callee::Function(_)) => {
                self.note_call(live)
            }
            Stmt::If(branches, otherwise) => {
                let after = live.clone();
                self.block(otherwise, live);
                for branch in branches.iter_mut().rev() {
                    self.join(&mut branch.body, after.clone(), live);
                    self.test(&mut branch.test, live);
                }
                return;
            }
            Stmt::Switch { arms, default, .. } => {
                let after = live.clone();
                self.block(default, live);
                arms.iter_mut().for_each(|arm| self.join(&mut arm.body, after.clone(), live));
            }
            Stmt::Loop { label, test, body } => return self.looped(*label, test, body, live),
            Stmt::Break(label) => live.clone_from(&self.after_loop[label]),
            Stmt::Continue(label) => live.clone_from(&self.at_loop[label]),
            Stmt::Return(_) => live.clear(),
            _ => {}
        }
        let mut has_call = false;
        stmt.exprs(|expr| has_call |= add_reads(expr, live));
        if has_call {
            self.note_call(live);
        }
    }

    fn note_call(&mut self, live: &Live) {
        if self.is_final {
            self.spans_call |= live;
        }
    }

    /// Adds what one of several alternatives needs.
    fn join(&mut self, block: &mut Block, mut needed: Live, live: &mut Live) {
        self.block(block, &mut needed);
        *live |= needed;
    }

    fn looped(&mut self, label: Label, test: &mut Option<Expr>, body: &mut Block, live: &mut Live) {
        self.after_loop.insert(label, live.clone());
        if test.is_none() && self.depth < MAX_EXACT_DEPTH {
            live.clear();
        }
        let start = self.at_loop.entry(label).or_default();
        *start |= &*live;
        let start = start.clone();
        self.depth += 1;
        self.join(body, start.clone(), live);
        self.depth -= 1;
        if let Some(test) = test {
            self.test(test, live);
        }
        self.has_grown |= !live.is_subset(&start);
        *self.at_loop.entry(label).or_default() |= &*live;
    }

    fn test(&mut self, test: &mut Expr, live: &mut Live) {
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
                *live |= if_skipped;
                self.test(first, live);
            }
            _ => {
                if add_reads(test, live) {
                    self.note_call(live);
                }
            }
        }
    }
}

/// Returns whether the expression calls a C function.
fn add_reads(expr: &Expr, live: &mut Live) -> bool {
    let mut has_call = false;
    expr.walk(&mut |node| match &node.kind {
        Kind::Get(variable) => live.extend(key(*variable)),
        Kind::Call(call) => has_call |= matches!(call.callee, Callee::Function(_)),
        _ => {}
    });
    has_call
}
