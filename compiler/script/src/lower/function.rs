//! Lowers one function: its variables, and how it is entered and left.

use super::layout::Frame;
use super::{Context, Labels};
use crate::tree::{
    Block, Expr, Function, Label, Local, Op, Range, Register, STACK_START, Stmt, Variable,
};
use rustc_hash::FxHashMap;
use sprout_ir as ir;

/// Far enough below 2^31 that the frames which do not check cannot pass that.
pub const STACK_END: i32 = STACK_START + (1 << 29);
const LARGEST_UNCHECKED_FRAME: i32 = 128;

pub struct Lowering<'a> {
    pub context: &'a Context<'a>,
    pub labels: &'a mut Labels,
    pub index: usize,
    pub source: &'a ir::Function,
    pub frame: &'a Frame,
    pub locals: Vec<Local>,
    /// By IR variable.
    pub vars: Vec<VarInfo>,
    /// Holds the address of a frame on the stack.
    pub frame_pointer: Variable,
    pub unnamed_arguments: Variable,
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
    pub range: Range,
    /// Then its range is that of the one value, once that has been lowered.
    pub is_set_once: bool,
}

pub fn lower<'a>(context: &'a Context<'a>, index: usize, labels: &'a mut Labels) -> Function {
    let symbol = context.program.symbol(context.graph.symbols[index]);
    let source = symbol.function().expect("the call graph holds functions");
    let mut lowering = Lowering {
        context,
        landing: labels.fresh(),
        labels,
        index,
        source,
        frame: &context.layout.frames[index],
        locals: Vec::new(),
        vars: Vec::new(),
        frame_pointer: Variable::Local(0),
        unnamed_arguments: Variable::Local(source.param_count as usize),
        temporaries: Vec::new(),
        temporaries_in_use: 0,
        expression_depth: 0,
        continues: FxHashMap::default(),
        setjmps: Vec::new(),
    };
    lowering.declare_variables();

    let passed = source.param_count as usize + usize::from(source.variadic);
    let param_count = passed.min(context.dialect.max_parameters);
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
        in_runtime: symbol.in_runtime,
        source: source.source.clone(),
    }
}

impl Lowering<'_> {
    /// A variadic function takes the address of its unnamed arguments as one more parameter.
    fn declare_variables(&mut self) {
        let source = self.source;
        let mut assignments: Vec<(usize, Option<Range>)> = vec![(0, None); source.vars.len()];
        source.walk(&mut |_, expr| {
            if let ir::Expr::Set(var, value) = expr {
                let (low, high) = source.bounds(value);
                let bounds = Range { low: low.into(), high: high.into() };
                let (count, range) = &mut assignments[var.index()];
                *count += 1;
                *range = Some(range.map_or(bounds, |range| range.union(bounds)));
            }
        });
        let param_count = source.param_count as usize;
        for index in 0..=source.vars.len() {
            if index == param_count && source.variadic {
                self.add_local("arguments");
            }
            let Some(var) = source.vars.get(index) else { break };
            let (count, range) = if index < param_count { (0, None) } else { assignments[index] };
            let (variable, range) = (self.add_local(&var.name), range.unwrap_or(Range::WORD));
            self.vars.push(VarInfo { variable, range, is_set_once: count == 1 });
        }
        self.frame_pointer = self.add_local("frame");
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

    pub fn frame_address(&self, offset: i32) -> Expr {
        match self.frame.on_stack {
            true => Expr::from(self.frame_pointer).plus(offset),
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
