//! A function: its variables, its frame and the arena that holds its expressions.

use crate::{
    Block, BlockId, Class, Effects, Expr, ExprId, ExprList, Formulas, Intrinsic, LabelId, Name,
    SlotId, Target, UnaryOp, VarId,
};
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
    /// The class of a call of it, also if it returns no value.
    pub result: Class,
    /// The class of addresses.
    pub pointer: Class,
    /// The first parameter is the hidden pointer to the result.
    pub returns_in_memory: bool,
    /// It reads something `volatile` or holds an `asm` barrier, so each of its loads must stay.
    pub has_volatile_access: bool,
    pub inlining: Inlining,
    #[serde(skip)]
    pub role: Option<Role>,
    /// May hold variables that nothing uses. Names repeat when C's scopes allowed it.
    pub vars: Vec<Var>,
    /// May hold slots that nothing uses.
    pub slots: Vec<Slot>,
    pub labels: Vec<Name>,
    pub body: Block,
    pub blocks: Vec<Block>,
    /// The C text of the definition, kept on request.
    pub source: Option<Vec<u8>>,
    /// Present if it is compiled for a plain script. The simplifier then leaves it as it is.
    pub formulas: Option<Box<Formulas>>,
    pub(crate) exprs: Vec<Expr>,
    pub(crate) classes: Vec<Class>,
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

/// What a function of the runtime does with pointers, whatever its body makes of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// `(size)`: a new block, or null.
    Allocate,
    /// `(count, size)`: a new block of zeros, or null.
    AllocateZeroed,
    /// `(block, size)`: a block with the same contents, or null.
    Reallocate,
    /// `(block)`.
    Free,
    /// `(to, from, count)`, returning `to`.
    Copy,
    /// `(to, byte, count)`, returning `to`.
    Fill,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Var {
    pub name: Name,
    pub class: Class,
}

/// Memory that is aligned like a pointer, and lives until the function returns.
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
    pub fn new(target: Target) -> Function {
        Function { pointer: target.model.pointer, ..Function::default() }
    }

    /// A function with the same interface and nothing in it, not even the parameters' variables.
    pub fn empty_like(&self) -> Function {
        Function {
            param_count: self.param_count,
            variadic: self.variadic,
            returns_value: self.returns_value,
            result: self.result,
            pointer: self.pointer,
            returns_in_memory: self.returns_in_memory,
            has_volatile_access: self.has_volatile_access,
            inlining: self.inlining,
            role: self.role,
            ..Function::default()
        }
    }

    pub fn params(&self) -> &[Var] {
        &self.vars[..self.param_count as usize]
    }

    /// Whether a call in this function has the number and the classes of values that `callee` has.
    pub fn suits(&self, args: ExprList, result: Class, callee: &Function) -> bool {
        let mut pairs = self[args].iter().zip(callee.params());
        (args.len == callee.param_count || args.len > callee.param_count && callee.variadic)
            && result == callee.result
            && pairs.all(|(&arg, param)| self.class(arg) == param.class)
    }

    pub fn add_var_of(&mut self, class: Class, name: Name) -> VarId {
        self.vars.push(Var { name, class });
        VarId::new(self.vars.len() - 1)
    }

    pub fn add_var(&mut self, name: Name) -> VarId {
        self.add_var_of(Class::I32, name)
    }

    pub fn add_temporary(&mut self) -> VarId {
        self.add_var(Name::default())
    }

    /// A new variable, and the assignment of `value` to it.
    pub fn saved(&mut self, value: ExprId) -> (VarId, ExprId) {
        let var = self.add_var_of(self.class(value), Name::default());
        (var, self.set(var, value))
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

    #[inline]
    pub fn class(&self, id: ExprId) -> Class {
        self.classes[id.index()]
    }

    /// The class that a node's parts give it. Constants and calls may have any.
    #[inline(always)]
    pub(crate) fn implied_class(&self, expr: Expr) -> Option<Class> {
        use Intrinsic::*;
        Some(match expr {
            Expr::Const(_) | Expr::Bits(_) | Expr::Call(..) => return None,
            Expr::Get(var) | Expr::Set(var, _) => self.vars[var.index()].class,
            Expr::Load(width, _) | Expr::Store(width, ..) => width.class(),
            Expr::Unary(UnaryOp::Convert(class), _) => class,
            Expr::Unary(UnaryOp::ZeroExtend, _) => Class::I64,
            Expr::Binary(op, ..) if op.is_comparison() => Class::I32,
            Expr::Unary(_, value)
            | Expr::Binary(_, value, _)
            | Expr::Select(_, value, _)
            | Expr::Seq(_, value)
            | Expr::Block(_, value) => self.class(value),
            Expr::Intrinsic(SquareRoot | Absolute, args) => self.class(*self[args].first()?),
            Expr::Address(_)
            | Expr::Intrinsic(VarArgs | Alloca | StackSave | Syscall | SignalRestorer, _) => {
                self.pointer
            }
            Expr::Written(_) | Expr::And(..) | Expr::Or(..) | Expr::Intrinsic(..) => Class::I32,
        })
    }

    /// Adds a node as it is; a constant or a call is an `I32`. The constructors in `fold` simplify
    /// first.
    #[inline(always)]
    pub fn add(&mut self, expr: Expr) -> ExprId {
        self.add_as(self.implied_class(expr).unwrap_or_default(), expr)
    }

    #[inline(always)]
    pub fn add_as(&mut self, class: Class, expr: Expr) -> ExprId {
        let effects = self.effects_of(expr);
        self.effects.push(effects);
        self.classes.push(class);
        self.exprs.push(expr);
        ExprId::new(self.exprs.len() - 1)
    }

    /// Another node like `id`. If that has operands, only one of the two may stay in use.
    pub fn duplicate(&mut self, id: ExprId) -> ExprId {
        self.add_as(self.class(id), self[id])
    }

    /// Turns a node whose value nothing uses into a constant.
    pub fn erase(&mut self, id: ExprId) {
        (self.exprs[id.index()], self.classes[id.index()]) = (Expr::Const(0), Class::I32);
    }

    /// Removes the last node if it is a constant or a fixed address. Nothing may be using it.
    pub fn pop_constant(&mut self) -> Option<ExprId> {
        self.exprs
            .pop_if(|expr| matches!(expr, Expr::Const(_) | Expr::Bits(_) | Expr::Address(_)))?;
        self.classes.pop();
        self.effects.pop();
        Some(ExprId::new(self.exprs.len()))
    }

    /// Overwrites a node, which keeps its class. Call [`Function::refresh_effects`] afterwards if
    /// it may do more now.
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

    /// A finished function's nodes and variables move to vectors of their exact size. Returns an
    /// empty function with the roomy ones, to build the next in.
    pub fn trim(&mut self) -> Function {
        fn swap_for_exact<T>(items: &mut Vec<T>) -> Vec<T> {
            let mut exact = Vec::with_capacity(items.len());
            exact.append(items);
            std::mem::replace(items, exact)
        }
        Function {
            pointer: self.pointer,
            vars: swap_for_exact(&mut self.vars),
            labels: swap_for_exact(&mut self.labels),
            exprs: swap_for_exact(&mut self.exprs),
            classes: swap_for_exact(&mut self.classes),
            lists: swap_for_exact(&mut self.lists),
            effects: swap_for_exact(&mut self.effects),
            ..Function::default()
        }
    }

    pub fn reserve_exprs(&mut self, additional: usize) {
        self.exprs.reserve(additional);
        self.classes.reserve(additional);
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
