//! What is known about each variable at the point that a rewrite has reached.
//!
//! The rewrite goes through the code once, in order, so no flow graph is needed. A clock stamps
//! each event. A fact holds while the conditional region that made it is open, and no label or
//! loop head, where unseen paths join, has come since.

use super::usage::Counts;
use sprout_ir::{Effects, Expr, ExprId, Function, VarId};

/// Only a value of at most this many nodes moves to its use. That also bounds the depth of trees.
const MAX_MOVED_NODES: u32 = 24;

#[derive(Clone, Copy)]
struct Fact {
    value: ExprId,
    /// The assignment, if nothing uses its own value so that it can be erased.
    assignment: Option<ExprId>,
    time: u32,
    region: u32,
    /// Whether the variable has been read since.
    is_read: bool,
}

struct Variable {
    counts: Counts,
    /// Whether uses may be replaced. A script keeps the variables that its source names.
    is_replaceable: bool,
    unreplaced_gets: u32,
    last_set: u32,
    fact: Option<Fact>,
}

#[derive(Default)]
pub struct Facts {
    variables: Vec<Variable>,
    clock: u32,
    last_read: u32,
    last_write: u32,
    last_branch: u32,
    last_jump: u32,
    last_label: u32,
    loop_head: u32,
    /// Regions are numbered by the time they open; the whole function is number zero.
    open_regions: Vec<u32>,
}

impl Facts {
    pub fn reserve(&mut self, variables: usize) {
        self.variables.reserve(variables);
    }

    pub fn add_variable(&mut self, counts: Counts, is_replaceable: bool) {
        let unreplaced_gets = counts.gets;
        self.variables.push(Variable {
            counts,
            is_replaceable,
            unreplaced_gets,
            last_set: 0,
            fact: None,
        });
    }

    pub fn is_dead(&self, var: VarId) -> bool {
        let variable = &self.variables[var.index()];
        variable.is_replaceable && variable.counts.gets == 0
    }

    fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    pub fn note_read(&mut self) {
        self.last_read = self.tick();
    }

    pub fn note_write(&mut self) {
        self.last_write = self.tick();
    }

    fn note_branch(&mut self) {
        self.last_branch = self.tick();
    }

    pub fn note_jump(&mut self) {
        self.note_branch();
        self.last_jump = self.clock;
    }

    pub fn note_label(&mut self) {
        self.note_branch();
        self.last_label = self.clock;
    }

    pub fn open_region(&mut self) {
        self.note_branch();
        self.open_regions.push(self.clock);
    }

    pub fn close_region(&mut self) {
        self.note_branch();
        self.open_regions.pop();
    }

    /// Returns what [`Facts::leave_loop`] needs.
    pub fn enter_loop(&mut self) -> u32 {
        self.open_region();
        std::mem::replace(&mut self.loop_head, self.clock)
    }

    pub fn leave_loop(&mut self, outer_head: u32) {
        self.close_region();
        self.loop_head = outer_head;
    }

    pub fn in_loop(&self) -> bool {
        self.loop_head != 0
    }

    /// Erases the variable's previous assignment if nothing can have read it, and tells whether
    /// it did.
    pub fn note_set(
        &mut self,
        var: VarId,
        value: ExprId,
        assignment: Option<ExprId>,
        code: &mut Function,
    ) -> bool {
        let (time, region) = (self.tick(), self.open_regions.last().copied().unwrap_or(0));
        let variable = &mut self.variables[var.index()];
        // A result that was copied into a lasting variable is better read from there.
        let is_copy_back =
            variable.counts.sets > 1 && matches!(code[value], Expr::Get(source) if source > var);
        let is_useful = variable.is_replaceable && !is_copy_back;
        variable.last_set = time;
        let fact = is_useful.then_some(Fact { value, assignment, time, region, is_read: false });
        let unread = std::mem::replace(&mut variable.fact, fact).filter(|old| {
            !old.is_read
                && old.region == region
                && old.time > self.last_jump
                && code.is_pure(old.value)
        });
        let erased = unread.and_then(|old| old.assignment);
        erased.inspect(|&assignment| code.erase(assignment)).is_some()
    }

    /// Reads a variable, or gives an expression to use instead.
    pub fn read(&mut self, var: VarId, code: &mut Function) -> ExprId {
        self.replacement(var, code).unwrap_or_else(|| {
            self.variables[var.index()].fact.iter_mut().for_each(|fact| fact.is_read = true);
            code.get(var)
        })
    }

    /// When the last use goes, the assignment is erased: it becomes a constant, for its statement
    /// list to drop.
    fn replacement(&mut self, var: VarId, code: &mut Function) -> Option<ExprId> {
        let Variable { counts, fact, .. } = self.variables[var.index()];
        let fact = fact?;
        let is_only_set = counts.sets == 1;
        let dominates = || {
            fact.time > self.last_label
                && (fact.region == 0 || self.open_regions.binary_search(&fact.region).is_ok())
        };
        let is_same_turn = fact.time > self.loop_head;
        let replacement = match code[fact.value] {
            Expr::Const(_) | Expr::Bits(_) | Expr::Address(_) => {
                (is_only_set || is_same_turn && dominates()).then(|| code.duplicate(fact.value))?
            }
            Expr::Get(source) => {
                let Variable { counts: source_counts, last_set, .. } =
                    self.variables[source.index()];
                let is_steady = is_same_turn || is_only_set && source_counts.sets == 1;
                (last_set < fact.time && is_steady && dominates()).then(|| code.get(source))?
            }
            _ if is_only_set
                && counts.gets == 1
                && fact.assignment.is_some()
                && is_same_turn
                && dominates() =>
            {
                self.move_here(fact, code)?
            }
            _ => return None,
        };
        let variable = &mut self.variables[var.index()];
        variable.unreplaced_gets -= 1;
        if let Some(assignment) =
            fact.assignment.filter(|_| is_only_set && variable.unreplaced_gets == 0)
        {
            code.erase(assignment);
        }
        Some(replacement)
    }

    /// Takes over a value if computing it now gives the same result and the same order of effects.
    fn move_here(&mut self, Fact { value, time, .. }: Fact, code: &Function) -> Option<ExprId> {
        let effects = code.effects(value);
        let (reads, writes) =
            (effects.any_of(Effects::READS_MEMORY), effects.any_of(Effects::WRITES_MEMORY));
        let is_blocked = effects.any_of(Effects::SETS_VAR)
            || (reads || writes) && self.last_write > time
            || writes && self.last_read.max(self.last_branch) > time;
        if is_blocked || !self.is_unchanged(value, time, code, &mut { MAX_MOVED_NODES }) {
            return None;
        }
        if reads {
            self.note_read();
        }
        if writes {
            self.note_write();
        }
        Some(value)
    }

    /// Whether the expression is within the budget and reads no variable set after `time`.
    fn is_unchanged(&self, id: ExprId, time: u32, code: &Function, budget: &mut u32) -> bool {
        let Some(left) = budget.checked_sub(1) else { return false };
        *budget = left;
        if let Expr::Get(var) = code[id] {
            return self.variables[var.index()].last_set < time;
        }
        let mut unchanged = true;
        code.for_each_operand(code[id], |operand| {
            unchanged = unchanged && self.is_unchanged(operand, time, code, budget)
        });
        unchanged
    }
}
