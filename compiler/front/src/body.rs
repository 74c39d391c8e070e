//! What the parser tracks inside one function, and that function's frame: temporaries, variables
//! whose address is taken, and variable-length arrays.

use crate::expr::Irregularities;
use crate::parser::Parser;
use crate::scope::Storage;
use crate::stmt::{Labels, SwitchCases};
use crate::types::Type;
use rustc_hash::FxHashMap;
use sprout_ir::{
    Base, Block, Expr, ExprId, Intrinsic, LabelId, Name, Place, SlotId, Stmt, SymbolId, VarId,
    Width,
};
use sprout_pp::Token;

#[derive(Default)]
pub struct Body {
    /// The function's name and result type; `None` at file scope.
    pub function: Option<(Token, Type)>,
    /// The hidden parameter that a result in memory is stored through.
    pub result_pointer: Option<VarId>,
    /// `__func__`, once it has been used.
    pub name_literal: Option<SymbolId>,
    pub break_target: Option<LabelId>,
    pub continue_target: Option<LabelId>,
    pub switch: Option<SwitchCases>,
    pub labels: Labels,
    /// Assignments of array sizes that a type has asked for, and that its user must evaluate.
    pub unevaluated_sizes: Vec<ExprId>,
    pub in_static_initializer: bool,
    /// For a plain script: how constant nodes were written.
    pub formulas: FxHashMap<ExprId, sprout_ir::Formula>,
    pub irregularities: Irregularities,
    /// About how many binary operators lie on the longest path through the operand in hand.
    pub operator_depth: u32,
    /// The function is `inline`, and neither `static` nor `extern`.
    pub is_inline_definition: bool,
    /// The variables that were declared `register`.
    pub registers: Vec<Storage>,
    pub calls_setjmp: bool,
    /// Runs on entry, where no jump can skip it.
    pub prologue: Block,
    /// The variables whose address was taken, and the memory that takes their place.
    address_taken: FxHashMap<VarId, (SlotId, Width)>,
    /// The temporaries in use, with the slots whose memory they may share.
    temporaries: Vec<SlotId>,
    idle_temporaries: FxHashMap<u32, Vec<SlotId>>,
    /// Holds the stack mark below every variable-length array.
    stack_base: Option<VarId>,
    /// For each variable-length array in scope, the variable that holds the mark above it.
    pub stack_marks: Vec<VarId>,
    /// The token position of each name in scope whose type involves a variable length.
    pub variably_modified: Vec<usize>,
}

impl Body {
    pub fn is_file_scope(&self) -> bool {
        self.function.is_none()
    }

    pub fn temporaries_in_use(&self) -> usize {
        self.temporaries.len()
    }
}

impl Parser<'_> {
    /// Memory that lives to the end of the full expression.
    pub fn temporary(&mut self, size: u32) -> Place {
        let slot = self.code.add_slot(Name::default(), size, false);
        let created = &mut self.code.slots[slot.index()];
        created.shares = self.body.idle_temporaries.get_mut(&created.size).and_then(Vec::pop);
        self.body.temporaries.push(created.shares.unwrap_or(slot));
        Place::at(Base::Slot(slot))
    }

    /// Ends the life of all temporaries but the first `kept`. Those of a statement expression
    /// last as long as the expression around it, whose later operands may be evaluated first.
    #[inline]
    pub fn release_temporaries(&mut self, kept: usize) {
        while self.body.temporaries.len() > kept
            && !self.body.labels.in_statement_expression()
            && let Some(slot) = self.body.temporaries.pop()
        {
            let size = self.code.slots[slot.index()].size;
            self.body.idle_temporaries.entry(size).or_default().push(slot);
        }
    }

    /// Gives a variable an address. Its uses are rewritten when the function ends.
    pub fn slot_for(&mut self, var: VarId, width: Width) -> Place {
        let (slot, _) = *self.body.address_taken.entry(var).or_insert_with(|| {
            (
                self.code.add_slot(self.code.vars[var.index()].name.clone(), width.bytes(), false),
                width,
            )
        });
        Place::at(Base::Slot(slot))
    }

    fn stack_base(&mut self) -> VarId {
        *self
            .body
            .stack_base
            .get_or_insert_with(|| self.code.add_var_of(self.code.pointer, Name::default()))
    }

    pub fn pointer_variable(&mut self, name: Name) -> VarId {
        self.code.add_var_of(self.code.pointer, name)
    }

    fn mark_stack(&mut self, mark: VarId) -> ExprId {
        let top = self.intrinsic(Intrinsic::StackSave, &[]);
        self.code.set(mark, top)
    }

    fn allocate(&mut self, size: ExprId) -> ExprId {
        let word = self.word_size() as i32;
        let padded = self.code.binary_const(sprout_ir::BinaryOp::Add, size, word - 1);
        let whole_words = self.code.binary_const(sprout_ir::BinaryOp::BitAnd, padded, -word);
        self.intrinsic(Intrinsic::Alloca, &[whole_words])
    }

    /// Points `array` to new stack memory. First it frees the arrays whose scope has ended, so
    /// that no way out of a scope needs code of its own.
    pub fn allocate_array(&mut self, array: VarId, size: ExprId, out: &mut Block) {
        let below = self.body.stack_marks.last().copied().unwrap_or_else(|| self.stack_base());
        let below = self.code.get(below);
        out.push(Stmt::Eval(self.intrinsic(Intrinsic::StackRestore, &[below])));
        let memory = self.allocate(size);
        out.push(Stmt::Eval(self.code.set(array, memory)));
        let above = self.pointer_variable(Name::default());
        out.push(Stmt::Eval(self.mark_stack(above)));
        self.body.stack_marks.push(above);
    }

    /// Memory from `alloca` outlives scopes, so every mark moves above it.
    pub fn alloca(&mut self, size: ExprId) -> ExprId {
        let (memory, result) = (self.allocate(size), self.pointer_variable(Name::default()));
        let mut steps = vec![Stmt::Eval(self.code.set(result, memory))];
        for mark in self.body.stack_marks.clone().into_iter().chain([self.stack_base()]) {
            steps.push(Stmt::Eval(self.mark_stack(mark)));
        }
        let result = self.code.get(result);
        self.code.block(steps, result)
    }

    /// Settles which variables live in memory, and puts what that needs before `statements`.
    pub fn finish_frame(&mut self, mut statements: Block) -> Block {
        let mut prologue = std::mem::take(&mut self.body.prologue);
        if let Some(base) = self.body.stack_base {
            prologue.push(Stmt::Eval(self.mark_stack(base)));
        }
        if self.body.calls_setjmp {
            for index in 0..self.code.vars.len() {
                self.slot_for(VarId::new(index), self.code.vars[index].class.width());
            }
            self.code.slots.iter_mut().for_each(|slot| slot.pinned = true);
        }
        if !self.body.address_taken.is_empty() {
            self.move_variables_to_slots(&mut prologue);
        }
        if !prologue.is_empty() {
            statements.splice(0..0, prologue);
        }
        statements
    }

    fn move_variables_to_slots(&mut self, prologue: &mut Block) {
        let mut address_taken = vec![None; self.code.vars.len()];
        for (var, &(slot, width)) in &self.body.address_taken {
            address_taken[var.index()] = Some((width, Place::at(Base::Slot(slot))));
        }
        for id in (0..self.code.expr_count()).map(ExprId::new) {
            if let Expr::Get(var) | Expr::Set(var, _) = self.code[id]
                && let Some((width, place)) = address_taken[var.index()]
            {
                let access = match self.code[id] {
                    Expr::Set(_, value) => Expr::Store(width, value, place),
                    _ => Expr::Load(width, place),
                };
                self.code.replace(id, access);
            }
        }
        self.code.refresh_effects();
        for param in (0..self.code.param_count).map(VarId) {
            if let Some((width, place)) = address_taken[param.index()] {
                let value = self.code.get(param);
                prologue.push(Stmt::Eval(self.code.add(Expr::Store(width, value, place))));
            }
        }
    }
}
