//! Instruction selection: a function's IR becomes a list of instructions over virtual registers.
//!
//! Each IR variable is one virtual register, and each intermediate value gets a temporary. A
//! machine register is named only where an instruction or a convention demands it, and then holds
//! its value for a few instructions, never across a label or a jump.

mod address;
mod arithmetic;
mod call;
mod condition;
mod divide;
mod extended;
mod float;
mod intrinsic;
mod statement;
mod switch;
mod threading;
mod value;

use crate::convention::{Convention, Conventions};
use crate::inst::*;
use crate::machine::Machine;
use call::Argument;
use rustc_hash::FxHashMap;
use sprout_ir::{ExprId, Function, LabelId, VarId};

/// The heat of code that runs once in each call.
pub const ENTRY_HEAT: u8 = 8;
const MAX_HEAT: i32 = 28;

/// Replaces `code` with the body of `function`.
pub fn lower(
    function: &Function,
    own: Convention,
    conventions: &Conventions,
    machine: &'static Machine,
    code: &mut Code,
) {
    code.clear();
    code.insts.reserve(function.expr_count());
    code.label_count = 2 * function.labels.len() as u32;
    for var in &function.vars {
        code.add_register(var.class.into());
    }
    let mut lowering = Lowering {
        function,
        conventions,
        machine,
        popped_bytes: 0,
        named_bytes: 0,
        first_temporary: code.register_count,
        heat: ENTRY_HEAT.into(),
        reachable: true,
        referenced: vec![false; code.label_count as usize],
        arguments: Vec::new(),
        jumps_after_constants: Vec::new(),
        pool_offsets: FxHashMap::default(),
        extended_homes: FxHashMap::default(),
        code,
    };
    lowering.receive_parameters(own);
    lowering.block(&function.body);
    lowering.leave(None);
}

struct Lowering<'a> {
    function: &'a Function,
    conventions: &'a Conventions,
    code: &'a mut Code,
    machine: &'static Machine,
    /// The stack that the named parameters take.
    named_bytes: i32,
    popped_bytes: u16,
    first_temporary: u32,
    heat: i32,
    /// Instructions are dropped while this is false.
    reachable: bool,
    /// For each label, whether a jump to it was emitted.
    referenced: Vec<bool>,
    /// The evaluated arguments of the calls under way.
    arguments: Vec<Argument>,
    /// Where jumps stand that may be threaded.
    jumps_after_constants: Vec<usize>,
    pool_offsets: FxHashMap<(u32, u128), i32>,
    extended_homes: FxHashMap<VarId, Address>,
}

fn register_of(var: VarId) -> Reg {
    Reg(Reg::MACHINE_COUNT + var.0)
}

/// Where a `Goto` or a `Break` leads.
fn label_of(label: LabelId) -> Label {
    Label(2 * label.0)
}

/// Where a `Continue` leads.
fn step_label_of(label: LabelId) -> Label {
    Label(2 * label.0 + 1)
}

impl Lowering<'_> {
    #[inline]
    fn size_of(&self, id: ExprId) -> Size {
        self.function.class(id).into()
    }

    /// Where a constant lies in the function's pool.
    fn pooled(&mut self, size: Size, bits: u128) -> Address {
        let (units, pool) = (size.bytes().div_ceil(8), &mut self.code.pool);
        let offset = self.pool_offsets.entry((units, bits)).or_insert_with(|| {
            pool.extend((0..units).map(|unit| (bits >> (64 * unit)) as u64));
            8 * (pool.len() as i32 - units as i32)
        });
        Address::at(Anchor::Pool, *offset)
    }

    #[inline]
    fn push(&mut self, inst: Inst) {
        if self.reachable {
            self.code.insts.push(Inst { heat: self.heat.clamp(0, MAX_HEAT) as u8, ..inst });
        }
    }

    #[inline]
    fn emit(&mut self, op: Op, size: Size, dst: impl Into<Operand>, src: impl Into<Operand>) {
        self.push(Inst::new(op, size, dst, src));
    }

    /// Emits an instruction that control does not pass.
    fn end_flow(&mut self, inst: Inst) {
        self.push(inst);
        self.reachable = false;
    }

    /// Emits an instruction that writes a new temporary.
    #[inline]
    fn compute(&mut self, op: Op, size: Size, src: impl Into<Operand>) -> Reg {
        let result = self.code.add_register(size);
        self.emit(op, size, result, src);
        result
    }

    /// A temporary has one consumer, which is free to overwrite it.
    fn is_temporary(&self, reg: Reg) -> bool {
        reg.0 >= self.first_temporary
    }

    fn new_label(&mut self) -> Label {
        self.referenced.push(false);
        self.code.add_label()
    }

    /// Places a label to which all jumps have been emitted.
    fn bind(&mut self, label: Label) {
        if let Some(Inst { op: Op::Jump(last), .. }) = self.code.insts.last()
            && *last == label
        {
            self.code.insts.pop();
        }
        if self.referenced[label.index()] {
            self.bind_open(label);
        }
    }

    /// Places a label to which later code may jump.
    fn bind_open(&mut self, label: Label) {
        self.reachable = true;
        self.push(Inst::bare(Op::Label(label)));
    }

    fn jump(&mut self, target: Label) {
        self.note_jump();
        self.referenced[target.index()] |= self.reachable;
        self.end_flow(Inst::bare(Op::Jump(target)));
    }

    fn jump_if(&mut self, cond: Cond, target: Label) {
        self.referenced[target.index()] |= self.reachable;
        self.push(Inst::bare(Op::Branch(cond, target)));
    }

    /// Lowers code that is guessed to run `2^change` times as often as what surrounds it.
    #[inline]
    fn with_heat(&mut self, change: i32, lower: impl FnOnce(&mut Self)) {
        self.heat += change;
        lower(self);
        self.heat -= change;
    }
}
