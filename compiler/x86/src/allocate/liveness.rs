//! Where each virtual register is live.
//!
//! One scan records, block by block, the segments from a write to the last read. A register that
//! a block reads before writing it is then followed backwards through the predecessors, on demand,
//! so the work is proportional to the size of the answer.

use super::occupancy::{Occupancy, Position, Range};
use crate::inst::*;
use crate::machine::Machine;

const NIL: u32 = u32::MAX;

/// How many edges may be followed for each instruction of the function. Real code needs a few;
/// the cap keeps thousands of variables that are live through thousands of blocks linear.
const STEPS_PER_INSTRUCTION: usize = 64;

/// What the scan learns about a virtual register.
#[derive(Clone, Copy)]
pub struct Usage {
    /// Its last segment.
    segment: u32,
    /// What it would cost to keep it in memory: its reads and writes, each by its frequency.
    pub weight: f32,
    /// From its first mention to its last.
    pub span: Range,
    /// A register that it is copied from, and one that it is copied to.
    pub partners: [Reg; 2],
    pub is_read: bool,
    /// It is live in one segment of one block, which `span` gives.
    pub is_local: bool,
    pub wants_byte: bool,
    pub is_float: bool,
}

impl Usage {
    const UNUSED: Usage = Usage {
        segment: NIL,
        weight: 0.0,
        span: Range { start: 0, end: 0 },
        partners: [Reg::NONE; 2],
        is_read: false,
        is_local: true,
        wants_byte: false,
        is_float: false,
    };

    /// The size of a spill that suits it on either width.
    pub fn size(&self) -> Size {
        if self.is_float { Size::Double } else { Size::Word }
    }

    pub fn is_used(&self) -> bool {
        self.segment != NIL
    }
}

#[derive(Clone, Copy)]
struct Segment {
    range: Range,
    block: u32,
    previous: u32,
    /// The value comes from the block's predecessors.
    is_live_in: bool,
}

#[derive(Clone, Copy)]
struct Block {
    range: Range,
    has_fall_through: bool,
    /// The last of the jumps to its label.
    edge: u32,
    /// The register that was last followed here, and the two facts below are about it.
    visitor: Reg,
    last_segment: u32,
    is_live_out: bool,
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    previous: u32,
}

#[derive(Default)]
pub struct Liveness {
    /// Indexed by register.
    pub usages: Vec<Usage>,
    segments: Vec<Segment>,
    blocks: Vec<Block>,
    edges: Vec<Edge>,
    /// For each label, its block and the last edge to it.
    labels: Vec<(u32, u32)>,
    pending: Vec<u32>,
    steps_left: usize,
    /// Where each machine register was last read or written.
    machine_since: [Position; Reg::MACHINE_COUNT as usize],
    block_start: Position,
    weight: f32,
}

impl Liveness {
    /// Also marks in `occupancy` where the code names machine registers.
    pub fn scan(&mut self, code: &Code, machine: &Machine, occupancy: &mut Occupancy) {
        self.usages.clear();
        self.usages.resize(code.register_count as usize, Usage::UNUSED);
        code.float_registers.iter().for_each(|reg| self.usages[reg.index()].is_float = true);
        self.labels.clear();
        self.labels.resize(code.label_count as usize, (NIL, NIL));
        self.segments.clear();
        self.blocks.clear();
        self.edges.clear();
        self.machine_since.fill(0);
        self.steps_left = STEPS_PER_INSTRUCTION * (code.insts.len() + code.cases.len());
        occupancy.reset(2 * code.insts.len());

        self.start_block(0, false);
        let mut falls = true;
        for (index, inst) in code.insts.iter().enumerate() {
            let position = 2 * index as Position;
            match inst.op {
                Op::Label(label) => {
                    if position != self.block_start || index == 0 {
                        self.start_block(position, falls);
                    }
                    self.labels[label.index()].0 = self.current_block();
                }
                Op::Jump(target) => self.add_edge(target),
                Op::Branch(_, target) => {
                    self.add_edge(target);
                    self.start_block(position + 2, true);
                }
                Op::JumpTable(table) => {
                    self.scan_operands(inst, position, machine, occupancy);
                    code.table(table).iter().for_each(|&target| self.add_edge(target));
                }
                _ => self.scan_operands(inst, position, machine, occupancy),
            }
            falls = !inst.op.ends_flow();
        }
        self.start_block(2 * code.insts.len() as Position, false);
        for &(block, edge) in self.labels.iter().filter(|(block, _)| *block != NIL) {
            self.blocks[block as usize].edge = edge;
        }
    }

    fn current_block(&self) -> u32 {
        self.blocks.len() as u32 - 1
    }

    fn start_block(&mut self, start: Position, has_fall_through: bool) {
        if let Some(last) = self.blocks.last_mut() {
            last.range.end = start.saturating_sub(1);
        }
        self.block_start = start;
        self.blocks.push(Block {
            range: Range { start, end: start },
            has_fall_through,
            edge: NIL,
            visitor: Reg::NONE,
            last_segment: NIL,
            is_live_out: false,
        });
    }

    fn add_edge(&mut self, target: Label) {
        let from = self.current_block();
        let last = &mut self.labels[target.index()].1;
        self.edges.push(Edge { from, previous: *last });
        *last = self.edges.len() as u32 - 1;
    }

    #[inline]
    fn scan_operands(
        &mut self,
        inst: &Inst,
        position: Position,
        machine: &Machine,
        occupancy: &mut Occupancy,
    ) {
        self.weight = (1u32 << inst.heat) as f32;
        for operand in [&inst.src, &inst.dst] {
            if let Operand::Mem(address) = operand {
                for reg in [address.base, address.index] {
                    if reg.is_some() {
                        self.read(reg, position, occupancy);
                    }
                }
            }
        }
        if let Operand::Reg(reg) = inst.src {
            self.read(reg, position, occupancy);
            self.usages[reg.index()].wants_byte |= inst.size == Size::Byte;
        }
        if let Operand::Reg(reg) = inst.dst {
            match inst.op.access() {
                Access::Read => self.read(reg, position, occupancy),
                Access::Modify => {
                    self.read(reg, position + 1, occupancy);
                    self.usages[reg.index()].weight += self.weight;
                }
                Access::Write => {
                    self.write(reg, position + 1, occupancy);
                    self.note_partners(reg, inst);
                }
            }
        } else if let (reads, writes @ 1..) = machine.implicit_registers(inst.op) {
            members(reads).for_each(|reg| self.read(reg, position, occupancy));
            // No other register that is written holds a result.
            for reg in members(writes & set_of(&[EAX, EDX, XMM0])) {
                self.machine_since[reg.index()] = position + 1;
            }
            occupancy.take_at(position + 1, writes);
        }
    }

    #[inline]
    fn note_partners(&mut self, target: Reg, inst: &Inst) {
        let source = match (inst.op, &inst.src) {
            (Op::Mov, Operand::Reg(source)) => *source,
            (Op::Lea, Operand::Mem(address)) if address.base.is_some() => address.base,
            _ => return,
        };
        let from = &mut self.usages[target.index()].partners[0];
        if !from.is_some() {
            *from = source;
        }
        if matches!(inst.op, Op::Mov) {
            self.usages[source.index()].partners[1] = target;
        }
    }

    #[inline(always)]
    fn read(&mut self, reg: Reg, position: Position, occupancy: &mut Occupancy) {
        if reg.is_machine() {
            let start = std::mem::replace(&mut self.machine_since[reg.index()], position);
            return occupancy.take(Range { start, end: position }, reg.bit());
        }
        let usage = &mut self.usages[reg.index()];
        usage.is_read = true;
        if usage.is_used() && usage.span.end >= self.block_start {
            usage.weight += self.weight;
            usage.span.end = position;
            self.segments[usage.segment as usize].range.end = position;
        } else {
            self.add_segment(reg, Range { start: self.block_start, end: position }, true);
        }
    }

    #[inline]
    fn write(&mut self, reg: Reg, position: Position, occupancy: &mut Occupancy) {
        if reg.is_machine() {
            self.machine_since[reg.index()] = position;
            occupancy.take_at(position, reg.bit());
        } else {
            self.add_segment(reg, Range { start: position, end: position }, false);
        }
    }

    #[inline]
    fn add_segment(&mut self, reg: Reg, range: Range, is_live_in: bool) {
        let block = self.current_block();
        let usage = &mut self.usages[reg.index()];
        if !usage.is_used() {
            usage.span.start = range.start;
        }
        usage.is_local = !usage.is_used() && !is_live_in;
        usage.weight += self.weight;
        usage.span.end = range.end;
        self.segments.push(Segment { range, block, previous: usage.segment, is_live_in });
        usage.segment = self.segments.len() as u32 - 1;
    }

    /// Replaces `ranges` with those where `reg` is live. Fails once the work is over its cap.
    pub fn find_ranges(&mut self, reg: Reg, ranges: &mut Vec<Range>) -> bool {
        ranges.clear();
        self.pending.clear();
        let mut next = self.usages[reg.index()].segment;
        while let Some(segment) = self.segments.get(next as usize) {
            let block = &mut self.blocks[segment.block as usize];
            if block.visitor != reg {
                (block.visitor, block.is_live_out) = (reg, false);
                block.last_segment = ranges.len() as u32;
            }
            if segment.is_live_in {
                self.pending.push(segment.block);
            }
            ranges.push(segment.range);
            next = segment.previous;
        }
        while let Some(live_in) = self.pending.pop() {
            if self.steps_left == 0 {
                return false;
            }
            let Block { has_fall_through, mut edge, .. } = self.blocks[live_in as usize];
            if has_fall_through {
                self.mark_live_out(reg, live_in - 1, ranges);
            }
            while let Some(&Edge { from, previous }) = self.edges.get(edge as usize) {
                self.mark_live_out(reg, from, ranges);
                edge = previous;
            }
        }
        true
    }

    #[inline]
    fn mark_live_out(&mut self, reg: Reg, index: u32, ranges: &mut Vec<Range>) {
        self.steps_left = self.steps_left.saturating_sub(1);
        let block = &mut self.blocks[index as usize];
        if block.visitor != reg {
            block.visitor = reg;
            self.pending.push(index);
            match ranges.last_mut() {
                Some(last) if last.start == block.range.end + 1 => last.start = block.range.start,
                _ => ranges.push(block.range),
            }
        } else if !block.is_live_out {
            ranges[block.last_segment as usize].end = block.range.end;
        }
        block.is_live_out = true;
    }

    /// Right after `find_ranges`, takes out the ranges of writes that nothing reads and that
    /// `try_drop` removes, given the number of their instruction.
    pub fn drop_dead_writes(
        &self,
        reg: Reg,
        ranges: &mut Vec<Range>,
        mut try_drop: impl FnMut(usize) -> bool,
    ) {
        // The first ranges are those of the segments, in this order.
        let mut next = self.usages[reg.index()].segment;
        ranges.retain(|range| {
            let Some(segment) = self.segments.get(next as usize) else { return true };
            next = segment.previous;
            let block = &self.blocks[segment.block as usize];
            range.start != range.end
                || segment.is_live_in
                || range.end == block.range.end && block.is_live_out
                || !try_drop(range.start as usize / 2)
        });
    }
}
