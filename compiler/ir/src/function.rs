//! A function: its variables, its frame and the arena that holds its expressions.

use crate::{Block, BlockId, Effects, Expr, ExprId, ExprList, LabelId, Name, SlotId, VarId};
use serde::{Deserialize, Serialize};
use std::ops::Index;

/// Expressions form trees: a node has one parent and comes after its operands. The arena also
/// holds nodes that folding left unused, so find the live ones with [`Function::walk`].
///
/// Running off the end of `body` returns. A result that no `return` gave is arbitrary.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Function {
    /// The parameters are the first variables.
    pub param_count: u32,
    pub variadic: bool,
    pub returns_value: bool,
    /// The first parameter is the hidden pointer to the result.
    pub returns_in_memory: bool,
    pub inlining: Inlining,
    /// May hold variables that nothing uses. Names repeat when C's scopes allowed it.
    pub vars: Vec<Var>,
    /// May hold slots that nothing uses.
    pub slots: Vec<Slot>,
    pub labels: Vec<Name>,
    pub body: Block,
    pub blocks: Vec<Block>,
    /// The C text of the definition, kept on request.
    pub source: Option<Vec<u8>>,
    pub(crate) exprs: Vec<Expr>,
    pub(crate) lists: Vec<ExprId>,
    #[serde(skip)]
    pub(crate) effects: Vec<Effects>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Inlining {
    #[default]
    Unspecified,
    Wanted,
    Never,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Var {
    pub name: Name,
}

/// Word-aligned memory that lives until the function returns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slot {
    pub name: Name,
    /// A multiple of four.
    pub size: u32,
    /// Must stay in memory: it is `volatile`, or its function calls `setjmp`.
    pub pinned: bool,
    /// An earlier slot of the same size that is never in use at the same time as this one, nor
    /// are others that share it. The simplifier merges those that stay in memory.
    pub shares: Option<SlotId>,
}

impl Function {
    /// A function with the same interface and nothing in it, not even the parameters' variables.
    pub fn empty_like(&self) -> Function {
        let Function { param_count, variadic, returns_value, returns_in_memory, inlining, .. } =
            *self;
        Function {
            param_count,
            variadic,
            returns_value,
            returns_in_memory,
            inlining,
            ..Function::default()
        }
    }

    pub fn add_var(&mut self, name: Name) -> VarId {
        self.vars.push(Var { name });
        VarId::new(self.vars.len() - 1)
    }

    pub fn add_temporary(&mut self) -> VarId {
        self.add_var(Name::default())
    }

    pub fn add_slot(&mut self, name: Name, size: u32, pinned: bool) -> SlotId {
        let size = size.next_multiple_of(4);
        self.slots.push(Slot { name, size, pinned, shares: None });
        SlotId::new(self.slots.len() - 1)
    }

    pub fn add_label(&mut self, name: Name) -> LabelId {
        self.labels.push(name);
        LabelId::new(self.labels.len() - 1)
    }

    pub fn add_block(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        BlockId::new(self.blocks.len() - 1)
    }

    pub fn add_list(&mut self, items: &[ExprId]) -> ExprList {
        let start = self.lists.len() as u32;
        self.lists.extend_from_slice(items);
        ExprList { start, len: items.len() as u32 }
    }

    /// Adds a node as it is. The constructors in `fold` simplify first.
    #[inline(always)]
    pub fn add(&mut self, expr: Expr) -> ExprId {
        let effects = self.effects_of(expr);
        self.effects.push(effects);
        self.exprs.push(expr);
        ExprId::new(self.exprs.len() - 1)
    }

    /// Overwrites a node. Call [`Function::refresh_effects`] afterwards if it may do more now.
    #[inline]
    pub fn replace(&mut self, id: ExprId, expr: Expr) {
        self.exprs[id.index()] = expr;
    }

    /// Every node, live or not, for changes that leave its effects as they are.
    pub fn exprs_mut(&mut self) -> &mut [Expr] {
        &mut self.exprs
    }

    pub fn expr_count(&self) -> usize {
        self.exprs.len()
    }

    pub fn shrink_exprs(&mut self) {
        self.exprs.shrink_to_fit();
        self.effects.shrink_to_fit();
    }

    pub fn reserve_exprs(&mut self, additional: usize) {
        self.exprs.reserve(additional);
        self.effects.reserve(additional);
    }
}

impl Index<ExprId> for Function {
    type Output = Expr;

    #[inline]
    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.index()]
    }
}

impl Index<ExprList> for Function {
    type Output = [ExprId];

    #[inline]
    fn index(&self, list: ExprList) -> &[ExprId] {
        &self.lists[list.start as usize..][..list.len as usize]
    }
}

impl Index<BlockId> for Function {
    type Output = Block;

    #[inline]
    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }
}
