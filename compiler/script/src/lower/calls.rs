//! Lowers calls and intrinsics.
//!
//! `longjmp` sets [`Register::Unwind`] to its buffer and returns. Every call that it can come out
//! of is followed by a check, which returns too, until the call that filled the buffer is reached.

use super::function::{Lowering, STACK_END};
use super::operands::Operand;
use crate::analysis::call_graph::text_argument;
use crate::host;
use crate::tree::{
    Access, Arm, Block, Call, Callee, Expr, Op, Pending, Range, Register, STACK_START, Stmt,
};
use sprout_ir::{self as ir, BinaryOp, CaseRange, ExprId, ExprList, Intrinsic, SymbolId};

const HEAP_START: &str = "__script_heap_start";
const HEAP_END: &str = "__script_heap_end";

/// Whether the lowering itself stands in for the function `name`.
pub fn is_supplied(name: &str) -> bool {
    name == HEAP_START || name == HEAP_END
}

/// The words of a `setjmp` buffer.
#[derive(Clone, Copy)]
enum Saved {
    Frame,
    Site,
    Stack,
    Depth,
    Value,
}

impl Saved {
    fn store(self, buffer: &Expr, value: impl Into<Expr>) -> Stmt {
        let address = buffer.clone().plus(self as i32 * 4);
        Stmt::Store { access: Access::WORD, address, value: value.into() }
    }

    /// From the buffer that is being jumped to.
    fn load(self) -> Expr {
        Expr::load(Access::WORD, Expr::from(Register::Unwind).plus(self as i32 * 4), Range::WORD)
    }
}

impl Lowering<'_> {
    pub fn call(
        &mut self,
        site: ExprId,
        callee: ir::Callee,
        args: ExprList,
        is_used: bool,
        out: &mut Block,
    ) -> Expr {
        let ir::Callee::Direct(id) = callee else { unreachable!("dispatchers replaced them") };
        let (graph, symbol) = (self.context.graph, self.context.program.symbol(id));
        let mut args = self.arguments(Some(id), &self.source[args], out);
        let mut needs_statement = !is_used || !self.context.dialect.nests_calls;
        let mut unwinds = false;
        let call = match graph.index_of[id.index()].zip(symbol.function()) {
            Some((index, function)) => {
                let recurses = graph.component_of[index] == graph.component_of[self.index];
                let overflows = args.len() > self.context.max_parameters(index);
                unwinds = graph.component(index).unwinds;
                needs_statement |= unwinds;
                if recurses || overflows || function.variadic {
                    needs_statement = true;
                    self.pass_indirectly(index, function, &mut args, out);
                }
                Call { recurses, ..Call::new(Callee::Function(index), args) }
            }
            None if symbol.name == HEAP_START => return self.context.layout.heap_start.into(),
            None if symbol.name == HEAP_END => return STACK_START.into(),
            None if self.byte_cells(site).is_some() => Call::host(host::PUT_CELLS, args),
            None => Call::host(&symbol.name, args),
        };
        if !needs_statement {
            return call.into();
        }
        out.push(Stmt::Call(call, is_used.then_some(Register::Result.into())));
        if unwinds {
            let body = self.unwind();
            out.push(Stmt::when(Register::Unwind.into(), body));
        }
        Register::Result.into()
    }

    fn arguments(
        &mut self,
        callee: Option<SymbolId>,
        ids: &[ExprId],
        out: &mut Block,
    ) -> Vec<Expr> {
        let mut operands = Vec::with_capacity(ids.len());
        for &id in ids {
            let program = self.context.program;
            let text = callee.and_then(|callee| text_argument(program, callee, self.source, id));
            let value = text.map_or_else(|| self.word(id, out), Expr::text);
            operands.push(Operand(value, out.len()));
        }
        self.in_order(operands, out)
    }

    /// Moves unnamed arguments to the frame, and those that the host has no room for to registers.
    fn pass_indirectly(
        &mut self,
        index: usize,
        callee: &ir::Function,
        args: &mut Vec<Expr>,
        out: &mut Block,
    ) {
        for arg in args.iter_mut().filter(|arg| arg.has_call()) {
            *arg = self.keep(std::mem::replace(arg, 0.into()), out);
        }
        if callee.variadic {
            let offsets = (0..).step_by(4);
            for (value, offset) in args.drain(callee.param_count as usize..).zip(offsets) {
                let address = self.outgoing_address(offset);
                out.push(Stmt::Store { access: Access::WORD, address, value });
            }
            args.push(self.outgoing_address(0));
        }
        let direct = args.len().min(self.context.max_parameters(index));
        for (value, index) in args.drain(direct..).zip(direct..) {
            out.push(Stmt::Set(Register::Argument(index).into(), value));
        }
    }

    pub fn intrinsic(&mut self, intrinsic: Intrinsic, args: ExprList, out: &mut Block) -> Expr {
        let mut args = self.arguments(None, &self.source[args], out);
        if let (Intrinsic::SetJump | Intrinsic::LongJump, [buffer, ..]) = (intrinsic, &mut args[..])
        {
            *buffer = self.aligned(std::mem::replace(buffer, 0.into()));
        }
        for arg in args.iter_mut().filter(|arg| !arg.is_atom()) {
            *arg = self.keep(std::mem::replace(arg, 0.into()), out);
        }
        match (intrinsic, &args[..]) {
            (Intrinsic::VarArgs, _) => return self.unnamed_arguments.into(),
            (Intrinsic::Alloca, [bytes]) => return self.alloca(bytes, out),
            (Intrinsic::StackSave, _) => return self.keep(Register::Stack.into(), out),
            (Intrinsic::StackRestore, [mark]) => {
                out.push(Stmt::Set(Register::Stack.into(), mark.clone()))
            }
            (Intrinsic::SetJump, [buffer]) => return self.setjmp(buffer, out),
            (Intrinsic::LongJump, [buffer, value]) if self.context.has_setjmp => {
                out.push(Saved::Value.store(buffer, value.clone()));
                out.push(Stmt::Set(Register::Unwind.into(), buffer.clone()));
                out.append(&mut self.unwind());
            }
            _ => out.push(Stmt::fail("illegal instruction")),
        }
        0.into()
    }

    /// A `setjmp` buffer has room to start at the next aligned word.
    fn aligned(&self, buffer: Expr) -> Expr {
        if buffer.range.only_value().is_some_and(|address| address % 4 == 0) {
            return buffer;
        }
        Expr::binary(BinaryOp::BitAnd, buffer.plus(3), (-4).into(), self.context.dialect.exact_bits)
    }

    fn alloca(&mut self, bytes: &Expr, out: &mut Block) -> Expr {
        let exact_bits = self.context.dialect.exact_bits;
        let start = self.keep(Register::Stack.into(), out);
        let room = Expr::binary(BinaryOp::SubInRange, STACK_END.into(), start.clone(), exact_bits);
        let overflows = bytes.clone().compare(Op::Lt, 0).or(bytes.clone().compare(Op::Gt, room));
        out.push(Stmt::when(overflows, vec![Stmt::fail("stack overflow")]));
        let end = Expr::binary(BinaryOp::AddInRange, start.clone(), bytes.clone(), exact_bits);
        out.push(Stmt::Set(Register::Stack.into(), end));
        start
    }

    fn setjmp(&mut self, buffer: &Expr, out: &mut Block) -> Expr {
        let (again, result) = (self.labels.fresh(), self.add_local("jumped"));
        out.extend([
            Saved::Frame.store(buffer, self.frame_address(0)),
            Saved::Site.store(buffer, self.setjmps.len() as i32),
            Saved::Stack.store(buffer, Register::Stack),
            Saved::Depth.store(buffer, Register::Depth),
            Stmt::Set(result, 0.into()),
            Stmt::Pending(Pending::Label(again)),
        ]);
        self.setjmps.push((again, result));
        result.into()
    }

    fn unwind(&self) -> Block {
        vec![match self.frame.has_setjmp {
            true => Stmt::Pending(Pending::Goto(self.landing)),
            false => Stmt::Return(None),
        }]
    }

    /// Appends the code that a `longjmp` reaches in a function that calls `setjmp`.
    pub fn land_longjmp(&mut self, out: &mut Block) {
        if !self.frame.has_setjmp {
            return;
        }
        let is_for_a_caller = Saved::Frame.load().compare(Op::Ne, self.frame_address(0));
        out.extend([
            Stmt::Pending(Pending::Label(self.landing)),
            Stmt::when(is_for_a_caller, vec![Stmt::Return(None)]),
            Stmt::Set(Register::Stack.into(), Saved::Stack.load()),
            Stmt::Set(Register::Depth.into(), Saved::Depth.load()),
        ]);
        let value = self.keep(Saved::Site.load(), out);
        let arms = self.setjmps.iter().zip(0..).map(|(&(again, result), site)| Arm {
            cases: vec![CaseRange { low: site, high: site }],
            written: Vec::new(),
            body: vec![
                Stmt::Set(result, Saved::Value.load()),
                Stmt::Set(Register::Unwind.into(), 0.into()),
                Stmt::Pending(Pending::Goto(again)),
            ],
        });
        out.push(Stmt::Switch { value, arms: arms.collect(), default: Block::new() });
    }
}
