//! Lowers one function: its variables, and how it is entered and left.

use super::constants::Constants;
use super::layout::Frame;
use super::{Context, Labels};
use crate::tree::{
    Block, Expr, Function, Label, Local, Op, Register, STACK, STACK_START, Stmt, Variable,
};
use rustc_hash::FxHashMap;
use sprout_ir as ir;

/// Far enough below 2^31 that the frames which do not check cannot pass that.
pub const STACK_END: i32 = STACK_START + (1 << 29);
const LARGEST_UNCHECKED_FRAME: i32 = 128;

pub struct Lowering<'a> {
    pub context: &'a Context<'a>,
    pub labels: &'a mut Labels,
    pub constants: &'a mut Constants,
    pub index: usize,
    pub source: &'a ir::Function,
    /// Whether a value that can only be one number becomes that number. The library is thus cut down to
    /// what the program asks of it, while the program's own code stays as it was written.
    pub specialises: bool,
    pub frame: &'a Frame,
    pub locals: Vec<Local>,
    /// By IR variable.
    pub vars: Vec<VarInfo>,
    /// Holds the address of a frame on the stack.
    pub frame_pointer: Variable,
    pub unnamed_arguments: Variable,
    /// The variables that are assigned once, and all of whose reads have been lowered, each
    /// with the number of reads lowered before its first.
    pub first_reads: FxHashMap<Variable, usize>,
    pub reads_lowered: usize,
    temporaries: Vec<Variable>,
    temporaries_in_use: usize,
    /// How many expressions hold the statement that is being lowered.
    pub expression_depth: usize,
    /// What `continue` becomes in each loop.
    pub continues: FxHashMap<Label, Block>,
    /// In a function that calls `setjmp`, where a `longjmp` is examined.
    pub landing: Label,
    /// For each `setjmp`, where it returns again, and the variable that takes its value.
    pub setjmps: Vec<(Label, Variable)>,
}

pub struct VarInfo {
    pub variable: Variable,
    /// Counts the arrival of an argument too.
    pub assignments: usize,
    pub reads: usize,
    pub reads_lowered: usize,
    pub first_read: usize,
    /// Whether a read comes before an assignment, and so may see an earlier turn's value.
    pub is_read_first: bool,
}

pub fn lower<'a>(
    context: &'a Context<'a>,
    index: usize,
    labels: &'a mut Labels,
    constants: &'a mut Constants,
) -> Function {
    let symbol = context.program.symbol(context.graph.symbols[index]);
    let source = context.graph.function(context.program, index);
    let mut lowering = Lowering {
        context,
        landing: labels.fresh(),
        labels,
        constants,
        index,
        source,
        specialises: symbol.in_runtime && !context.dialect.is_plain,
        frame: &context.layout.frames[index],
        locals: Vec::new(),
        vars: Vec::new(),
        frame_pointer: Variable::Local(0),
        unnamed_arguments: Variable::Local(source.param_count as usize),
        first_reads: FxHashMap::default(),
        reads_lowered: 0,
        temporaries: Vec::new(),
        temporaries_in_use: 0,
        expression_depth: 0,
        continues: FxHashMap::default(),
        setjmps: Vec::new(),
    };
    lowering.declare_variables();

    let passed = source.param_count as usize + usize::from(source.variadic);
    let param_count = passed.min(context.max_parameters(index));
    let mut body: Block = (param_count..passed)
        .map(|index| Stmt::Set(Variable::Local(index), Register::Argument(index).into()))
        .collect();
    lowering.enter(&mut body);
    lowering.statements(&source.body, &mut body);
    lowering.leave(None, &mut body);
    lowering.land_longjmp(&mut body);
    Function {
        name: symbol.name.clone(),
        param_count,
        locals: lowering.locals,
        body,
        is_recursive: context.graph.component(index).is_recursive,
        has_own_locals: false,
        in_runtime: symbol.in_runtime,
        source: source.source.clone(),
    }
}

impl Lowering<'_> {
    /// A variadic function takes the address of its unnamed arguments as one more parameter.
    fn declare_variables(&mut self) {
        let (params, others) = self.source.vars.split_at(self.source.param_count as usize);
        params.iter().for_each(|param| self.declare(param, 1));
        if self.source.variadic {
            self.add_local("arguments");
        }
        others.iter().for_each(|var| self.declare(var, 0));
        self.frame_pointer = self.add_local("frame");
        self.source.walk(&mut |_, expr| match expr {
            ir::Expr::Get(var) => self.vars[var.index()].reads += 1,
            ir::Expr::Set(var, _) => self.vars[var.index()].assignments += 1,
            _ => {}
        });
    }

    fn declare(&mut self, var: &ir::Var, assignments: usize) {
        let variable = self.add_local(&var.name);
        self.vars.push(VarInfo {
            variable,
            assignments,
            reads: 0,
            reads_lowered: 0,
            first_read: 0,
            is_read_first: false,
        });
    }

    pub fn add_local(&mut self, name: &str) -> Variable {
        self.locals.push(Local { name: name.into(), survives_recursion: false });
        Variable::Local(self.locals.len() - 1)
    }

    /// A variable that is free until the end of the source statement.
    pub fn temporary(&mut self) -> Variable {
        if self.temporaries_in_use == self.temporaries.len() {
            let variable = self.add_local("");
            self.temporaries.push(variable);
        }
        self.temporaries_in_use += 1;
        self.temporaries[self.temporaries_in_use - 1]
    }

    pub fn release_temporaries(&mut self) {
        if self.expression_depth == 0 {
            self.temporaries_in_use = 0;
        }
    }

    /// The result is right modulo 2^32.
    pub fn written(&mut self, formula: &ir::Formula) -> Expr {
        match self.context.dialect.is_plain {
            true => self.constants.expression(formula, self.context.dialect.exact_bits),
            false => formula.value.into(),
        }
    }

    pub fn frame_address(&self, offset: i32) -> Expr {
        match self.frame.on_stack {
            true => Expr::from(self.frame_pointer).known_to_be(STACK).plus(offset),
            false => self.frame.address.unwrap_or(0).wrapping_add(offset).into(),
        }
    }

    fn enter(&mut self, out: &mut Block) {
        if self.frame.on_stack {
            out.push(Stmt::Set(self.frame_pointer, Register::Stack.into()));
        }
        if self.frame.on_stack && self.frame.size > 0 {
            out.push(Stmt::advance(Register::Stack.into(), self.frame.size));
            if self.frame.size > LARGEST_UNCHECKED_FRAME {
                let overflows = Expr::from(Register::Stack).compare(Op::Gt, STACK_END);
                out.push(Stmt::when(overflows, vec![Stmt::fail("stack overflow")]));
            }
        }
    }

    pub fn leave(&mut self, mut value: Option<Expr>, out: &mut Block) {
        if self.frame.on_stack {
            value = value.map(|value| if value.has_call() { self.keep(value, out) } else { value });
            out.push(Stmt::Set(Register::Stack.into(), self.frame_pointer.into()));
        }
        out.push(Stmt::Return(value));
    }
}
