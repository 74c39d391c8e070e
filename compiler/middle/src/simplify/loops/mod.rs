//! Takes work out of loops, in a function that is otherwise finished.
//!
//! What a loop no longer computes is assigned to new variables in a preheader: statements just
//! before it. So a loop that holds a label, which a `goto` could reach past those, is left alone.
//!
//! Nodes are replaced in place, which keeps their purity, and put in order again at the end.

mod globals;
mod invariants;
mod survey;
mod variance;

use super::symbol_uses::SymbolUses;
use super::usage::{Purpose, Usage};
use smallvec::SmallVec;
use sprout_ir::{Block, Effects, Expr, ExprId, Function, Stmt, Target};
use survey::Survey;
use variance::Variance;

/// Only loops that are nested less deeply keep globals in variables, which keeps the work linear.
const GLOBALS_DEPTH: u32 = 3;

pub fn optimise(function: &mut Function, usage: &Usage, symbol_uses: &SymbolUses, target: Target) {
    // A `longjmp` could also enter a loop past its preheader.
    if !usage.has_loops || usage.uses_own_frame || function.formulas.is_some() {
        return;
    }
    // In a script, such a global is a variable already.
    let caches_globals = target.has_processor
        && usage.mentions.iter().any(|mention| {
            mention.in_loop
                && mention.purpose == Purpose::Store
                && symbol_uses.is_private(mention.symbol)
        });
    let mut body = std::mem::take(&mut function.body);
    let (survey, variances) = (Survey::default(), Vec::new());
    let old_vars = function.vars.len();
    Loops { function, symbol_uses, target, caches_globals, survey, variances }.block(&mut body, 0);
    function.body = body;
    if function.vars.len() > old_vars {
        function.compact();
    }
}

struct Loops<'a> {
    function: &'a mut Function,
    symbol_uses: &'a SymbolUses,
    target: Target,
    caches_globals: bool,
    /// Of the loop in hand, like the next.
    survey: Survey,
    /// Indexed by node.
    variances: Vec<Variance>,
}

impl Loops<'_> {
    /// Tells whether the block holds a loop. `depth` counts the loops around it.
    fn block(&mut self, block: &mut Block, depth: u32) -> bool {
        let mut holds_loop = false;
        let mut preheaders: Vec<(usize, ExprId)> = Vec::new();
        for index in 0..block.len() {
            let (earlier, [stmt, ..]) = block.split_at_mut(index) else { break };
            if !matches!(stmt, Stmt::Loop(_)) {
                holds_loop |= self.parts(stmt, depth);
                continue;
            }
            holds_loop = true;
            let mut is_surveyed = false;
            if self.caches_globals && depth < GLOBALS_DEPTH && self.survey(stmt) {
                let loads = globals::cache(self.function, &self.survey, stmt);
                is_surveyed = loads.is_empty();
                preheaders.extend(loads.into_iter().map(|load| (index, load)));
            }
            let is_innermost = !self.parts(stmt, depth + 1);
            if is_innermost && (is_surveyed || self.survey(stmt)) {
                // A script's counted loop is quickest if its counter's first value stays beside it.
                let is_adjacent = preheaders.last().is_none_or(|&(last, _)| last < index);
                let start = earlier.last().filter(|_| is_adjacent).and_then(|it| self.as_start(it));
                let position = index - usize::from(start.is_some());
                preheaders.extend(self.hoist(stmt, start).into_iter().map(|set| (position, set)));
            }
        }
        insert_all(block, preheaders);
        holds_loop
    }

    fn parts(&mut self, stmt: &mut Stmt, depth: u32) -> bool {
        let mut holds_loop = false;
        stmt.for_each_expr(|id| holds_loop |= self.blocks_in(id, depth));
        stmt.for_each_block_mut(|inner| holds_loop |= self.block(inner, depth));
        holds_loop
    }

    fn blocks_in(&mut self, id: ExprId, depth: u32) -> bool {
        if !self.function.effects(id).any_of(Effects::STATEMENTS) {
            return false;
        }
        let mut holds_loop = false;
        if let Expr::Block(block, _) = self.function[id] {
            let mut statements = std::mem::take(&mut self.function.blocks[block.index()]);
            holds_loop = self.block(&mut statements, depth);
            self.function.blocks[block.index()] = statements;
        }
        for operand in self.operands(id) {
            holds_loop |= self.blocks_in(operand, depth);
        }
        holds_loop
    }

    fn operands(&self, id: ExprId) -> SmallVec<[ExprId; 4]> {
        let mut operands = SmallVec::new();
        self.function.for_each_operand(self.function[id], |operand| operands.push(operand));
        operands
    }

    /// Tells whether the loop is entered only at its top.
    fn survey(&mut self, looped: &Stmt) -> bool {
        self.survey.take(self.function, looped, self.symbol_uses);
        !self.survey.has_label
    }
}

/// Puts each expression before the statement at its position. The positions rise.
fn insert_all(block: &mut Block, insertions: Vec<(usize, ExprId)>) {
    if insertions.is_empty() {
        return;
    }
    let merged = Block::with_capacity(block.len() + insertions.len());
    let mut insertions = insertions.into_iter().peekable();
    for (index, stmt) in std::mem::replace(block, merged).into_iter().enumerate() {
        while let Some((_, expr)) = insertions.next_if(|&(position, _)| position == index) {
            block.push(Stmt::Eval(expr));
        }
        block.push(stmt);
    }
}
