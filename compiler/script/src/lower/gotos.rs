//! Removes `goto`, in time and space proportional to the function.
//!
//! A jump to a label in an enclosing block becomes a `break` or a `continue`. For any other, the
//! smallest block that holds both ends gets a loop: the jump puts its label's number in
//! [`Register::Goto`] and continues that loop, and every statement on the way to the label is
//! guarded so as to let it through. Labels are numbered from 1, in the order of the text.

use super::Labels;
use crate::tree::{Arm, Block, Branch, Expr, Label, Op, Pending, Register, Stmt};
use crate::walk::walk_stmts;
use rustc_hash::FxHashMap;

/// The most loops and scopes that the labels of one block wrap around a statement.
const MAX_WRAPPERS: usize = 6;

pub fn remove(body: &mut Block, labels: &mut Labels) {
    let uses = survey(body);
    if uses.is_empty() {
        return;
    }
    let mut nester = Nester { uses, labels, position: 0, jumps: FxHashMap::default() };
    nester.block(body);
    let jumps = nester.jumps;
    replace_gotos(body, &mut |label, position| {
        let jump = jumps.get(&label)?;
        Some(vec![if position < jump.position {
            Stmt::Break(label)
        } else {
            Stmt::Continue(jump.repeat)
        }])
    });

    let mut router = Router::new(Register::Goto, survey(body), labels);
    router.block(body);
    replace_gotos(body, &mut |label, _| {
        let (number, repeat) = router.routes[&label];
        Some(vec![Stmt::Set(Register::Goto.into(), number.into()), Stmt::Continue(repeat)])
    });
}

/// Makes a body without `goto` start at the label whose number is in [`Register::Resume`].
pub fn enter_at_labels(body: &mut Block, labels: &mut Labels) {
    let mut uses = survey(body);
    uses.values_mut().for_each(|used| *used = Some((0, usize::MAX)));
    Router::new(Register::Resume, uses, labels).block(body);
}

/// For each label, the first and the last of the `goto`s that name it. A position is a count of
/// the `goto`s before.
type Uses = FxHashMap<Label, Option<(usize, usize)>>;

fn survey(body: &Block) -> Uses {
    let (mut uses, mut position) = (Uses::default(), 0);
    walk_stmts(body, &mut |stmt| match stmt {
        Stmt::Pending(Pending::Label(label)) => _ = uses.entry(*label).or_default(),
        Stmt::Pending(Pending::Goto(label)) => {
            uses.entry(*label).or_default().get_or_insert((position, position)).1 = position;
            position += 1;
        }
        _ => {}
    });
    uses
}

fn replace_gotos(body: &mut Block, replacement: &mut impl FnMut(Label, usize) -> Option<Block>) {
    fn replace(
        block: &mut Block,
        position: &mut usize,
        replacement: &mut impl FnMut(Label, usize) -> Option<Block>,
    ) {
        for mut stmt in std::mem::take(block) {
            stmt.blocks_mut(|inner| replace(inner, position, replacement));
            if let Stmt::Pending(Pending::Goto(label)) = stmt {
                block.extend(replacement(label, *position).unwrap_or_else(|| vec![stmt]));
                *position += 1;
            } else {
                block.push(stmt);
            }
        }
    }
    replace(body, &mut 0, replacement);
}

/// Wraps what precedes a label in a scope of its name, and what follows it in a loop.
struct Nester<'a> {
    uses: Uses,
    labels: &'a mut Labels,
    position: usize,
    jumps: FxHashMap<Label, NestedJump>,
}

struct NestedJump {
    position: usize,
    repeat: Label,
}

struct Placed {
    stmt: Stmt,
    start: usize,
    wrappers: usize,
}

struct OpenLoop {
    label: Label,
    index: usize,
    last_goto: usize,
}

impl Nester<'_> {
    fn block(&mut self, block: &mut Block) {
        let start = self.position;
        let mut spans = Vec::with_capacity(block.len());
        for stmt in block.iter_mut() {
            let first = self.position;
            stmt.blocks_mut(|inner| self.block(inner));
            self.position += usize::from(matches!(stmt, Stmt::Pending(Pending::Goto(_))));
            spans.push((first, self.position));
        }
        let mut placed: Vec<Placed> = Vec::new();
        let mut loops: Vec<OpenLoop> = Vec::new();
        // No new scope may start before this statement.
        let mut barrier = 0;
        for (stmt, (position, end)) in std::mem::take(block).into_iter().zip(spans) {
            let Stmt::Pending(Pending::Label(label)) = stmt else {
                placed.push(Placed { stmt, start: position, wrappers: 0 });
                while let Some(OpenLoop { label, index, .. }) =
                    loops.pop_if(|open| open.last_goto < end)
                {
                    wrap(&mut placed, index, &mut barrier, |mut body| {
                        body.push(Stmt::Break(label));
                        Stmt::Loop { label, test: None, body }
                    });
                }
                continue;
            };
            let Some((first, last)) = self.uses[&label] else { continue };
            let from = placed.partition_point(|placed| placed.start <= first).saturating_sub(1);
            let floor = barrier.max(loops.last().map_or(0, |open| open.index));
            let is_local = start <= first && last < self.position;
            if !is_local || first < position && from < floor || loops.len() == MAX_WRAPPERS {
                placed.push(Placed { stmt, start: position, wrappers: 0 });
                continue;
            }
            if first < position {
                wrap(&mut placed, from, &mut barrier, |body| {
                    Stmt::Pending(Pending::Scope(label, body))
                });
            }
            let repeat = self.labels.fresh();
            if last >= position {
                loops.push(OpenLoop { label: repeat, index: placed.len(), last_goto: last });
            }
            self.jumps.insert(label, NestedJump { position, repeat });
        }
        *block = placed.into_iter().map(|placed| placed.stmt).collect();
    }
}

fn wrap(
    placed: &mut Vec<Placed>,
    from: usize,
    barrier: &mut usize,
    around: impl Fn(Block) -> Stmt,
) {
    let start = placed[from].start;
    let wrappers = placed[from..].iter().map(|inner| inner.wrappers + 1).max().unwrap_or(0);
    let stmt = around(placed.drain(from..).map(|inner| inner.stmt).collect());
    placed.push(Placed { stmt, start, wrappers });
    if wrappers >= MAX_WRAPPERS || *barrier > from {
        *barrier = placed.len();
    }
}

/// Guards the way to each label that is left.
struct Router<'a> {
    /// Holds the number of the label that is sought.
    target: Register,
    uses: Uses,
    labels: &'a mut Labels,
    position: usize,
    label_count: i32,
    /// For each label, its number and the loop that its `goto`s continue.
    routes: FxHashMap<Label, (i32, Label)>,
}

/// The labels in a statement or block that a jump from outside it can be on its way to.
type Entries = Vec<(Label, i32)>;

struct Routed {
    stmt: Stmt,
    start: usize,
    entries: Entries,
}

impl<'a> Router<'a> {
    fn new(target: Register, uses: Uses, labels: &'a mut Labels) -> Self {
        Router { target, uses, labels, position: 0, label_count: 0, routes: FxHashMap::default() }
    }

    fn block(&mut self, block: &mut Block) -> Entries {
        let start = self.position;
        let mut routed: Vec<_> = (std::mem::take(block).into_iter())
            .map(|mut stmt| {
                let start = self.position;
                Routed { entries: self.statement(&mut stmt), stmt, start }
            })
            .collect();

        let repeat = self.labels.fresh();
        let mut looped: Option<(usize, usize)> = None;
        let mut outer = Entries::new();
        let holder = |position| routed.partition_point(|routed| routed.start <= position) - 1;
        for (index, item) in routed.iter().enumerate() {
            for &(label, number) in &item.entries {
                match self.uses[&label] {
                    Some((first, last)) if start <= first && last < self.position => {
                        let (from, to) = looped.unwrap_or((index, index));
                        looped = Some((from.min(holder(first)), to.max(index).max(holder(last))));
                        self.routes.insert(label, (number, repeat));
                    }
                    _ => outer.push((label, number)),
                }
            }
        }
        if let Some((from, to)) = looped {
            let inner: Vec<_> = routed.drain(from..=to).collect();
            let all = inner.iter().flat_map(|item| item.entries.iter().copied());
            let entries = all.filter(|(label, _)| !self.routes.contains_key(label)).collect();
            let mut body = guard(self.target, inner);
            body.push(Stmt::Break(repeat));
            let stmt = Stmt::Loop { label: repeat, test: None, body };
            routed.insert(from, Routed { stmt, start, entries });
        }
        *block = guard(self.target, routed);
        outer
    }

    fn statement(&mut self, stmt: &mut Stmt) -> Entries {
        let mut inner = Vec::new();
        stmt.blocks_mut(|block| inner.push(self.block(block)));
        match stmt {
            Stmt::Pending(Pending::Goto(_)) => self.position += 1,
            &mut Stmt::Pending(Pending::Label(label)) => {
                self.label_count += 1;
                *stmt = Stmt::Set(self.target.into(), 0.into());
                return vec![(label, self.label_count)];
            }
            _ if inner.iter().all(Vec::is_empty) => {}
            Stmt::If(branches, _) => steer_branches(self.target, branches, &inner),
            Stmt::Loop { test, .. } => {
                *test = test.take().map(|test| Expr::from(self.target).or(test))
            }
            Stmt::Switch { value, arms, .. } => {
                let steer = steer_switch(self.target, value, arms, &inner);
                let switch = std::mem::replace(stmt, Stmt::Return(None));
                *stmt = Stmt::Pending(Pending::Scope(self.labels.fresh(), vec![steer, switch]));
            }
            _ => {}
        }
        inner.concat()
    }
}

fn is_not_jumping(target: Register) -> Expr {
    Expr::from(target).compare(Op::Eq, 0)
}

/// Whether no jump is on its way to a label after these.
fn stops_by(target: Register, entries: &Entries) -> Expr {
    Expr::from(target).compare(Op::Le, entries.last().map_or(0, |&(_, number)| number))
}

/// Cuts the statements before each that has entries, and lets a jump skip the pieces before its own.
fn guard(target: Register, routed: Vec<Routed>) -> Block {
    let (mut out, mut piece) = (Block::new(), Block::new());
    let mut test = is_not_jumping(target);
    for Routed { stmt, entries, .. } in routed {
        if !entries.is_empty() {
            let test = std::mem::replace(&mut test, stops_by(target, &entries));
            if !piece.is_empty() {
                out.push(Stmt::when(test, std::mem::take(&mut piece)));
            }
        }
        piece.push(stmt);
    }
    out.append(&mut piece);
    out
}

fn steer_branches(target: Register, branches: &mut [Branch], entries: &[Entries]) {
    let last = entries.iter().rposition(|entries| !entries.is_empty()).unwrap_or(0);
    for (index, branch) in branches.iter_mut().enumerate().take(last + 1) {
        let (test, jumping) = (std::mem::replace(&mut branch.test, 0.into()), target.into());
        branch.test = match &entries[index] {
            _ if index == last => Expr::or(jumping, test),
            entries if entries.is_empty() => is_not_jumping(target).and(test),
            entries => {
                Expr::and(jumping, stops_by(target, entries)).or(is_not_jumping(target).and(test))
            }
        };
    }
}

/// Makes the switch read a register, and returns the statement that puts a suitable value there.
fn steer_switch(target: Register, value: &mut Expr, arms: &[Arm], entries: &[Entries]) -> Stmt {
    let choose = |value: Expr| vec![Stmt::Set(Register::Result.into(), value)];
    let usual = choose(std::mem::replace(value, Register::Result.into()));
    let mut steering = vec![Arm::new(0, 0, usual)];
    for (index, entries) in entries.iter().enumerate() {
        if let Some((&(_, low), &(_, high))) = entries.first().zip(entries.last()) {
            let case = arms.get(index).map_or_else(|| unused_value(arms), |arm| arm.cases[0].low);
            steering.push(Arm::new(low, high, choose(case.into())));
        }
    }
    Stmt::Switch { value: target.into(), arms: steering, default: Block::new() }
}

/// A value that selects the default of a switch that has one.
fn unused_value(arms: &[Arm]) -> i32 {
    let mut cases: Vec<_> = arms.iter().flat_map(|arm| &arm.cases).collect();
    cases.sort_by_key(|case| case.low);
    let first_gap = |from: i32| {
        cases.iter().try_fold(from, |free, case| match (case.low..=case.high).contains(&free) {
            true => case.high.checked_add(1),
            false => Some(free),
        })
    };
    first_gap(-1).or_else(|| first_gap(i32::MIN)).unwrap_or(0)
}
