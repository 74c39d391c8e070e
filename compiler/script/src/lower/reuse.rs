//! Reads a variable instead of loading again what it holds. A load of part of a word is dear on
//! every host, so one that will be repeated is given a variable. So is a word, unless its address is
//! very short.

use super::operands::Changes;
use crate::tree::{Access, Block, Dialect, Expr, Function, Kind, Local, Stmt, Variable};
use crate::walk::{ends_in_jump, walk_exprs};

const MAX_KNOWN: usize = 8;
/// The size of an address such as that of `a[i]`.
const LONG_ADDRESS: usize = 5;

pub fn reuse_loads(function: &mut Function, dialect: &Dialect) {
    let mut dear_loads = 0;
    walk_exprs(&function.body, &mut |node| {
        dear_loads += usize::from(repeats_needed(node).is_some())
    });
    let mut is_worthwhile = Vec::new();
    if dear_loads > 1 {
        // A trial gives every load a variable, to see which of them are read again.
        let mut locals = function.locals.clone();
        let mut trial = Reuser::new(&mut locals, dialect, vec![true; dear_loads]);
        trial.block(&mut function.body.clone(), &mut Vec::new());
        is_worthwhile = trial.repeats_missing.iter().map(|&missing| missing <= 0).collect();
    }
    let mut reuser = Reuser::new(&mut function.locals, dialect, is_worthwhile);
    reuser.block(&mut function.body, &mut Vec::new());
}

/// How often a load must be repeated for a variable to pay.
fn repeats_needed(expr: &Expr) -> Option<i32> {
    match &expr.kind {
        Kind::Load(Access::WORD | Access::Element(_), address)
            if address.size() >= LONG_ADDRESS =>
        {
            Some(1)
        }
        Kind::Load(Access::WORD | Access::Element(_), address) => (!address.is_atom()).then_some(2),
        Kind::Load(..) => Some(1),
        _ => None,
    }
}

/// `holder` has the value of `value`.
#[derive(Clone, PartialEq)]
struct Known {
    value: Expr,
    holder: Variable,
    /// If the holder was made for it, the number of the load.
    number: Option<usize>,
}

struct Reuser<'a> {
    locals: &'a mut Vec<Local>,
    dialect: &'a Dialect,
    /// By the number of a load that could be given a variable.
    is_worthwhile: Vec<bool>,
    repeats_missing: Vec<i32>,
}

impl<'a> Reuser<'a> {
    fn new(locals: &'a mut Vec<Local>, dialect: &'a Dialect, is_worthwhile: Vec<bool>) -> Self {
        Reuser { locals, dialect, is_worthwhile, repeats_missing: Vec::new() }
    }

    fn block(&mut self, block: &mut Block, known: &mut Vec<Known>) {
        for mut stmt in std::mem::take(block) {
            match &mut stmt {
                Stmt::Loop { .. } => self.looped(&mut stmt, known),
                Stmt::If(branches, _) => {
                    let mut changes = Changes::default();
                    branches.iter().for_each(|branch| changes.add_test(&branch.test));
                    forget(known, &changes);
                    for (index, branch) in branches.iter_mut().enumerate() {
                        let before = (index == 0 && changes.is_empty()).then_some(&mut *block);
                        self.rewrite(&mut branch.test, known, before);
                    }
                    self.branches(&mut stmt, known);
                }
                Stmt::Switch { .. } => self.branches(&mut stmt, known),
                _ => self.simple(&mut stmt, known, block),
            }
            block.push(stmt);
        }
    }

    fn simple(&mut self, stmt: &mut Stmt, known: &mut Vec<Known>, before: &mut Block) {
        let mut changes = Changes::default();
        stmt.exprs(|expr| changes.add_test(expr));
        forget(known, &changes);
        let is_pure = changes.is_empty();
        let loaded = match stmt {
            Stmt::Set(holder @ Variable::Local(_), value @ Expr { kind: Kind::Load(..), .. }) => {
                // The variable that is assigned serves as the holder.
                self.rewrite(value, known, None);
                Some(Known { value: value.clone(), holder: *holder, number: None })
            }
            _ => {
                stmt.exprs_mut(|expr| self.rewrite(expr, known, is_pure.then_some(before)));
                None
            }
        };
        changes.add_statements(std::slice::from_ref(stmt));
        forget(known, &changes);
        match loaded.filter(|loaded| is_pure && !loaded.value.reads(loaded.holder)) {
            Some(Known { value: Expr { kind: Kind::Get(first), .. }, holder, number }) => {
                remember(known, Known { value: holder.into(), holder: first, number })
            }
            loaded => loaded.into_iter().for_each(|loaded| remember(known, loaded)),
        }
    }

    fn branches(&mut self, stmt: &mut Stmt, known: &mut Vec<Known>) {
        let start = known.clone();
        stmt.blocks_mut(|body| {
            let mut at_end = start.clone();
            self.block(body, &mut at_end);
            if !ends_in_jump(body) {
                known.retain(|fact| at_end.contains(fact));
            }
        });
    }

    fn looped(&mut self, stmt: &mut Stmt, known: &mut Vec<Known>) {
        let Stmt::Loop { label, test, body } = stmt else { return };
        let mut before = Block::new();
        known.clear();
        if let Some(mut value) = test.take() {
            if let Kind::After(statements, inner) = value.kind {
                (before, value) = (statements, *inner);
                self.block(&mut before, known);
            }
            if value.has_effects() {
                known.clear();
            } else {
                self.rewrite(&mut value, known, Some(&mut before));
            }
            if self.dialect.calls_in_expressions && !before.is_empty() {
                before.push(Stmt::when(value.inverted(), vec![Stmt::Break(*label)]));
            } else {
                *test = Some(value.after(std::mem::take(&mut before)));
            }
        }
        self.block(body, known);
        body.splice(..0, before);
        known.clear();
    }

    /// New assignments go at the end of `before`, if that is given.
    fn rewrite(&mut self, expr: &mut Expr, known: &mut Vec<Known>, mut before: Option<&mut Block>) {
        expr.operands_mut(|operand| self.rewrite(operand, known, before.as_deref_mut()));
        if let Some(fact) =
            known.iter().find(|fact| fact.value == *expr && assumes_no_more(&fact.value, expr))
        {
            fact.number.into_iter().for_each(|number| self.repeats_missing[number] -= 1);
            expr.kind = Kind::Get(fact.holder);
        } else if let Some(before) = before
            && let Some(needed) = repeats_needed(expr).filter(|_| !expr.may_trap())
        {
            let number = self.repeats_missing.len();
            self.repeats_missing.push(needed);
            if self.is_worthwhile.get(number) == Some(&true) {
                let holder = Variable::Local(self.locals.len());
                self.locals.push(Local::default());
                remember(known, Known { value: expr.clone(), holder, number: Some(number) });
                let held = Expr { kind: Kind::Get(holder), range: expr.range };
                before.push(Stmt::Set(holder, std::mem::replace(expr, held)));
            }
        }
    }
}

/// Whether the ranges of the operands in `earlier` hold where its twin `later` is needed. They need
/// not, if it was evaluated ahead of a test.
fn assumes_no_more(earlier: &Expr, later: &Expr) -> bool {
    let [earlier, later] = [earlier, later].map(|expr| {
        let mut ranges = Vec::new();
        expr.operands(|operand| operand.walk(&mut |node| ranges.push(node.range)));
        ranges
    });
    later.into_iter().zip(earlier).all(|(later, earlier)| later.within(earlier))
}

fn remember(known: &mut Vec<Known>, fact: Known) {
    if known.len() == MAX_KNOWN {
        known.remove(0);
    }
    known.push(fact);
}

fn forget(known: &mut Vec<Known>, changes: &Changes) {
    known.retain(|fact| !changes.disturb(&fact.value) && !changes.disturb(&fact.holder.into()));
}
