//! Follows the control flow of one function, and joins what its paths know.

use super::equations::Node;
use super::variables::{Set, Tracked, Variable};
use super::{NOTHING, System};
use rustc_hash::FxHashMap;
use sprout_ir::{BinaryOp, Function, LabelId, Loop, LoopTest, Range, Stmt, Switch, VarId};

/// The node that each tracked variable holds, or `None` where control cannot get. Variables with the
/// same node have the same value.
pub type State = Option<Vec<Node>>;

/// Stands for a global that anything may have been assigned to.
pub const FORGOTTEN: Node = Node::MAX;

pub struct Walker<'a, 'p> {
    pub system: &'a mut System<'p>,
    pub index: usize,
    pub function: &'p Function,
    pub tracked: Tracked,
    pub state: State,
    /// By expression.
    pub nodes: Vec<Node>,
    /// By variable: all its values, unless it is tracked.
    pub summaries: Vec<Node>,
    breaks: FxHashMap<LabelId, Vec<State>>,
    continues: FxHashMap<LabelId, Vec<State>>,
    labels: FxHashMap<LabelId, Vec<Node>>,
    returns: bool,
}

/// Returns the node of each expression.
pub fn walk(system: &mut System, index: usize) -> Vec<Node> {
    let function = system.graph.function(system.program, index);
    let mut walker = Walker {
        tracked: Tracked::of(function, system.layout),
        system,
        index,
        function,
        state: None,
        nodes: vec![NOTHING; function.expr_count()],
        summaries: Vec::new(),
        breaks: FxHashMap::default(),
        continues: FxHashMap::default(),
        labels: FxHashMap::default(),
        returns: false,
    };
    walker.enter();
    walker.block(&function.body);
    walker.leave(None);
    walker.system.returns[index] = walker.returns;
    walker.nodes
}

impl Walker<'_, '_> {
    /// A variable that is read before it is assigned is zero: see `liveness`.
    fn enter(&mut self) {
        let mut state = vec![FORGOTTEN; self.tracked.variables.len()];
        for var in (0..self.function.vars.len()).map(VarId::new) {
            let first = match var.0 < self.function.param_count {
                true => self.system.interfaces[self.index] + 1 + var.0,
                false => self.system.fixed(0),
            };
            let position = self.tracked.positions.get(&Variable::Local(var));
            position.into_iter().for_each(|&position| state[position] = first);
            self.summaries.push(if position.is_none() {
                self.system.summary(None)
            } else {
                NOTHING
            });
            if position.is_none() {
                self.system.feed(self.summaries[var.index()], first);
            }
        }
        self.state = Some(state);
    }

    fn leave(&mut self, result: Option<Node>) {
        if let Some(mut state) = self.state.take() {
            self.forget(&mut state, self.tracked.globals);
            let result = result.unwrap_or_else(|| self.system.fixed(Range::WORD));
            self.system.feed(self.system.interfaces[self.index], result);
            self.returns = true;
        }
    }

    /// Stops tracking some globals. Other code can see only the values that they have at such a point.
    pub fn forget(&mut self, state: &mut [Node], globals: Set) {
        for (position, held) in state.iter_mut().enumerate() {
            if let Variable::Global(global) = self.tracked.variables[position]
                && globals >> position & 1 != 0
                && *held != FORGOTTEN
            {
                self.system.feed(self.system.globals[global], std::mem::replace(held, FORGOTTEN));
            }
        }
    }

    pub fn block(&mut self, block: &[Stmt]) {
        block.iter().for_each(|stmt| self.statement(stmt));
    }

    fn statement(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Eval(expr) => _ = self.value(*expr),
            Stmt::If(branches, otherwise) => {
                let mut ends = Vec::new();
                for branch in branches {
                    let fails = self.test(branch.condition);
                    self.block(&branch.body);
                    ends.push(std::mem::replace(&mut self.state, fails));
                }
                self.block(otherwise);
                self.merge(ends);
            }
            Stmt::Loop(looped) => self.looped(looped),
            Stmt::Switch(switch) => self.switch(switch),
            Stmt::Scope(label, body) => {
                self.block(body);
                self.merge_breaks(*label);
            }
            Stmt::Break(label) => self.breaks.entry(*label).or_default().push(self.state.take()),
            Stmt::Continue(label) => {
                self.continues.entry(*label).or_default().push(self.state.take())
            }
            Stmt::Goto(label) => _ = self.jump_to(*label),
            Stmt::Label(label) => self.state = Some(self.jump_to(*label)),
            Stmt::Return(value) => {
                let result = value.map(|value| self.value(value));
                self.leave(result);
            }
        }
    }

    /// Lets control also arrive from `others`.
    pub fn merge(&mut self, others: impl IntoIterator<Item = State>) {
        let mut states: Vec<_> = others.into_iter().chain([self.state.take()]).flatten().collect();
        let forgotten = |state: &Vec<Node>| {
            state.iter().rev().fold(0, |set, &held| set << 1 | Set::from(held == FORGOTTEN))
        };
        let forgotten = states.iter().map(forgotten).fold(0, |all, set| all | set);
        states.iter_mut().for_each(|state| self.forget(state, forgotten));
        let Some(mut merged) = states.pop() else { return };
        for (position, node) in merged.iter_mut().enumerate() {
            if states.iter().any(|state| state[position] != *node) {
                let mut inputs: Vec<_> = states.iter().map(|state| state[position]).collect();
                inputs.push(*node);
                inputs.dedup();
                *node = self.system.join(inputs);
            }
        }
        self.state = Some(merged);
    }

    fn merge_breaks(&mut self, label: LabelId) {
        let breaks = self.breaks.remove(&label);
        self.merge(breaks.into_iter().flatten());
    }

    /// The state at a place that control comes back to, with the variables `changed`.
    fn head(&mut self, changed: Set) -> Vec<Node> {
        let mut head = self.state.clone().unwrap_or(vec![NOTHING; self.tracked.variables.len()]);
        for (position, node) in head.iter_mut().enumerate().filter(|(at, _)| changed >> at & 1 != 0)
        {
            let is_global = self.tracked.globals >> position & 1 != 0;
            *node = if is_global { FORGOTTEN } else { self.system.summary(None) };
        }
        head
    }

    /// Control goes on at `head`.
    fn go_to(&mut self, head: &[Node], changed: Set) {
        let Some(mut state) = self.state.take() else { return };
        self.forget(&mut state, changed);
        for (position, node) in state.into_iter().enumerate() {
            if changed >> position & 1 != 0 && node != FORGOTTEN {
                self.system.feed(head[position], node);
            }
        }
    }

    fn jump_to(&mut self, label: LabelId) -> Vec<Node> {
        let head = self.labels.remove(&label).unwrap_or_else(|| self.head(Set::MAX));
        self.go_to(&head, Set::MAX);
        self.labels.insert(label, head.clone());
        head
    }

    fn looped(&mut self, looped: &Loop) {
        let changed = self.tracked.changed.get(&looped.label).copied().unwrap_or(Set::MAX);
        let (is_reached, head) = (self.state.is_some() || changed == Set::MAX, self.head(changed));
        self.go_to(&head, changed);
        self.state = is_reached.then(|| head.clone());
        let mut fails = None;
        if let LoopTest::Before(condition) = looped.test {
            fails = self.test(condition);
        }
        self.block(&looped.body);
        let continues = self.continues.remove(&looped.label);
        self.merge(continues.into_iter().flatten());
        looped.step.into_iter().for_each(|step| _ = self.value(step));
        if let LoopTest::After(condition) = looped.test {
            fails = self.test(condition);
        }
        self.go_to(&head, changed);
        self.state = fails;
        self.merge_breaks(looped.label);
    }

    fn switch(&mut self, switch: &Switch) {
        let value = self.value(switch.value);
        let start = self.state.take();
        for arm in &switch.arms {
            let fallen = std::mem::replace(&mut self.state, start.clone());
            let cases = arm.cases.iter().map(|case| Range::new(case.low.into(), case.high.into()));
            match cases.reduce(Range::union) {
                _ if arm.is_default => {}
                Some(cases) => {
                    let cases = self.system.fixed(cases);
                    self.assume(value, BinaryOp::Eq, cases);
                }
                None => self.state = None,
            }
            self.merge([fallen]);
            self.block(&arm.body);
        }
        self.merge([start.filter(|_| !switch.arms.iter().any(|arm| arm.is_default))]);
        self.merge_breaks(switch.label);
    }
}
