//! Lays out a function's frame, and writes its prologue and epilogues.
//!
//! From high addresses to low, the stack holds the pushed arguments, the return address, the saved
//! registers, the slots (largest first) and the spill words. The stack pointer addresses all of
//! them, so `ebp` is free for values, unless the function moves it by amounts that are not known.

use crate::inst::*;
use sprout_ir::Slot;

pub const MAX_FRAME_BYTES: u64 = 1 << 30;

const SAVING_ORDER: [Reg; 4] = [EBP, EDI, ESI, EBX];

/// A function of more instructions than this has one epilogue, to which other returns jump.
const MAX_SIZE_WITH_MANY_EPILOGUES: usize = 40;

pub struct FrameTooLarge;

#[derive(Default)]
pub struct Frame {
    saved: RegSet,
    /// The bytes of slots and spill words.
    size: i32,
    has_pointer: bool,
    makes_tail_calls: bool,
    slot_offsets: Vec<i32>,
}

impl Frame {
    pub fn lay_out(
        &mut self,
        code: &mut Code,
        slots: &[Slot],
        used: RegSet,
    ) -> Result<(), FrameTooLarge> {
        self.has_pointer = code.has_frame_pointer;
        self.saved = used & Reg::CALLEE_SAVED | if self.has_pointer { EBP.bit() } else { 0 };
        code.used_slots.sort_unstable_by_key(|&slot| (slots[slot.index()].size, slot));
        code.used_slots.dedup();
        self.slot_offsets.resize(slots.len(), 0);
        let mut size = 4 * u64::from(code.spill_count);
        for slot in &code.used_slots {
            self.slot_offsets[slot.index()] = size as i32;
            size += u64::from(slots[slot.index()].size);
        }
        self.size = size as i32;
        if size > MAX_FRAME_BYTES { Err(FrameTooLarge) } else { Ok(()) }
    }

    fn is_empty(&self) -> bool {
        self.saved == 0 && self.size == 0
    }

    /// Decides where the prologue stands, and which returns share an epilogue.
    pub fn plan_exits(&mut self, code: &mut Code) {
        let mut start = 0;
        if code.has_late_prologue
            && let Some(mark) = code.insts.iter().position(|inst| matches!(inst.op, Op::Prologue))
        {
            if self.is_empty()
                || self.has_pointer
                || code.insts[..mark].iter().any(|inst| self.is_needed_by(inst))
            {
                code.insts.remove(mark);
                code.has_late_prologue = false;
            } else {
                start = mark;
            }
        }

        let shares_epilogue = !self.is_empty() && code.insts.len() > MAX_SIZE_WITH_MANY_EPILOGUES;
        // A slot or the stack above the frame pointer may be what an argument points to.
        self.makes_tail_calls = !shares_epilogue
            && code.used_slots.is_empty()
            && !self.has_pointer
            && !code.calls_setjmp;
        let is_return = |inst: &Inst| matches!(inst.op, Op::Return(_));
        if shares_epilogue
            && let Some(last) = code.insts.iter().rposition(is_return)
            && last > start
        {
            let label = code.add_label();
            for inst in code.insts[start..last].iter_mut().filter(|inst| is_return(inst)) {
                *inst = Inst::bare(Op::Jump(label));
            }
            code.insts.insert(last, Inst::bare(Op::Label(label)));
        }
    }

    fn is_needed_by(&self, inst: &Inst) -> bool {
        [inst.dst, inst.src].iter().any(|operand| {
            matches!(operand, Operand::Mem(address) if address.anchor.is_in_frame())
                || self.saved_registers().any(|reg| operand.mentions(reg))
        })
    }

    /// Leaves no address in `code` anchored in the frame.
    pub fn build(&self, code: &mut Code) {
        let has_late_prologue = code.has_late_prologue;
        code.rebuild(|body, out| self.build_around(body, has_late_prologue, out));
    }

    fn build_around(&self, mut rest: &mut [Inst], has_late_prologue: bool, out: &mut Vec<Inst>) {
        let mut is_built = !has_late_prologue;
        if is_built {
            self.prologue(out);
        }
        // The bytes pushed for the call under way.
        let mut depth = 0;
        while let Some(inst) = rest.split_off_first_mut() {
            self.resolve(&mut inst.dst, depth);
            self.resolve(&mut inst.src, depth);
            match inst.op {
                Op::Prologue => {
                    self.prologue(out);
                    is_built = true;
                    continue;
                }
                Op::Return(_) if is_built => self.epilogue(out, true),
                Op::Call { pushed: 0, .. } if self.is_tail_call(inst, rest) => {
                    self.epilogue(out, false);
                    inst.op = Op::JumpOut;
                    if let Op::Return(_) = rest[0].op {
                        rest.split_off_first_mut();
                    }
                }
                Op::Call { pushed, callee_pops, .. } => {
                    depth -= 4 * pushed as i32;
                    out.push(*inst);
                    release(if callee_pops { 0 } else { 4 * pushed as i32 }, true, out);
                    continue;
                }
                Op::Push => depth += 4,
                _ => {}
            }
            out.push(*inst);
        }
    }

    fn is_tail_call(&self, call: &Inst, rest: &[Inst]) -> bool {
        self.makes_tail_calls
            && matches!(call.src, Operand::Symbol(..))
            && rest
                .iter()
                .find(|inst| !matches!(inst.op, Op::Label(_)))
                .is_some_and(|inst| matches!(inst.op, Op::Return(0)))
    }

    fn saved_registers(&self) -> impl DoubleEndedIterator<Item = Reg> {
        SAVING_ORDER.into_iter().filter(|reg| self.saved & reg.bit() != 0)
    }

    fn prologue(&self, out: &mut Vec<Inst>) {
        out.extend(self.saved_registers().map(|reg| Inst::reading(Op::Push, reg)));
        if self.has_pointer {
            out.push(Inst::new(Op::Mov, EBP, ESP));
        }
        match self.size {
            0 => {}
            4 => out.push(Inst::reading(Op::Push, EAX)),
            size => out.push(Inst::new(Op::Alu(Alu::Sub), ESP, size)),
        }
    }

    fn epilogue(&self, out: &mut Vec<Inst>, ecx_is_free: bool) {
        if self.has_pointer {
            out.push(Inst::new(Op::Mov, ESP, EBP));
        } else {
            release(self.size, ecx_is_free, out);
        }
        out.extend(self.saved_registers().rev().map(|reg| Inst::changing(Op::Pop, reg)));
    }

    #[inline]
    fn resolve(&self, operand: &mut Operand, depth: i32) {
        let Operand::Mem(address) = operand else { return };
        let offset = match address.anchor {
            Anchor::Spills => 0,
            Anchor::Slot(slot) => self.slot_offsets[slot.index()],
            Anchor::Arguments => self.size + 4 * self.saved.count_ones() as i32 + 4,
            _ => return,
        };
        let (base, bottom) = if self.has_pointer { (EBP, -self.size) } else { (ESP, depth) };
        *address = Address { anchor: Anchor::None, base, ..address.plus(bottom + offset) };
    }
}

/// Pops so many bytes.
fn release(bytes: i32, ecx_is_free: bool, out: &mut Vec<Inst>) {
    match bytes {
        0 => {}
        4 if ecx_is_free => out.push(Inst::changing(Op::Pop, ECX)),
        _ => out.push(Inst::new(Op::Alu(Alu::Add), ESP, bytes)),
    }
}
