//! Lays out a function's frame, and writes its prologue and epilogues.
//!
//! From high addresses to low, the stack holds the pushed arguments, the return address, the saved
//! registers, the slots (largest first) and the spill words. The stack pointer addresses all of
//! them, so `ebp` is free for values, unless the function moves it by amounts that are not known.

use crate::inst::*;
use sprout_ir::{Slot, SlotId};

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
    used_slots: Vec<SlotId>,
    slot_offsets: Vec<Option<i32>>,
    spare: Vec<Inst>,
}

impl Frame {
    pub fn lay_out(
        &mut self,
        code: &Code,
        slots: &[Slot],
        used: RegSet,
    ) -> Result<(), FrameTooLarge> {
        self.has_pointer = code.has_frame_pointer;
        self.saved = used & Reg::CALLEE_SAVED | if self.has_pointer { EBP.bit() } else { 0 };
        self.find_used_slots(code, slots.len());
        self.used_slots.sort_by_key(|slot| slots[slot.index()].size);
        let mut size = 4 * u64::from(code.spill_count);
        for slot in &self.used_slots {
            self.slot_offsets[slot.index()] = Some(size as i32);
            size += u64::from(slots[slot.index()].size);
        }
        self.size = size as i32;
        if size > MAX_FRAME_BYTES { Err(FrameTooLarge) } else { Ok(()) }
    }

    fn find_used_slots(&mut self, code: &Code, count: usize) {
        self.used_slots.clear();
        self.slot_offsets.clear();
        self.slot_offsets.resize(count, None);
        for inst in if count == 0 { &[][..] } else { &code.insts } {
            for operand in [&inst.dst, &inst.src] {
                if let Operand::Mem(Address { anchor: Anchor::Slot(slot), .. }) = *operand
                    && self.slot_offsets[slot.index()].replace(0).is_none()
                {
                    self.used_slots.push(slot);
                }
            }
        }
    }

    /// Turns all returns but the last into jumps to it, where that saves room.
    pub fn share_epilogue(&self, code: &mut Code) {
        let is_return = |inst: &Inst| matches!(inst.op, Op::Return(_));
        if self.saved == 0 && self.size == 0 || code.insts.len() <= MAX_SIZE_WITH_MANY_EPILOGUES {
            return;
        }
        let Some(last) = code.insts.iter().rposition(is_return) else { return };
        let label = code.add_label();
        for inst in code.insts[..last].iter_mut().filter(|inst| is_return(inst)) {
            *inst = Inst::bare(Op::Jump(label));
        }
        code.insts.insert(last, Inst::bare(Op::Label(label)));
    }

    /// Leaves no address in `code` anchored in the frame.
    pub fn build(&mut self, code: &mut Code) {
        let mut body = std::mem::replace(&mut code.insts, std::mem::take(&mut self.spare));
        let out = &mut code.insts;
        out.clear();
        self.prologue(out);
        // The bytes pushed for the call under way.
        let mut depth = 0;
        for inst in &mut body {
            self.resolve(&mut inst.dst, depth);
            self.resolve(&mut inst.src, depth);
            if let Op::Return(_) = inst.op {
                self.epilogue(out);
            }
            out.push(*inst);
            match inst.op {
                Op::Push => depth += 4,
                Op::Call { pushed, callee_pops, .. } => {
                    depth -= 4 * pushed as i32;
                    if !callee_pops {
                        release(4 * pushed as i32, out);
                    }
                }
                _ => {}
            }
        }
        self.spare = body;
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

    fn epilogue(&self, out: &mut Vec<Inst>) {
        if self.has_pointer {
            out.push(Inst::new(Op::Mov, ESP, EBP));
        } else {
            release(self.size, out);
        }
        out.extend(self.saved_registers().rev().map(|reg| Inst::changing(Op::Pop, reg)));
    }

    #[inline]
    fn resolve(&self, operand: &mut Operand, depth: i32) {
        let Operand::Mem(address) = operand else { return };
        let offset = match address.anchor {
            Anchor::Spills => 0,
            Anchor::Slot(slot) => self.slot_offsets[slot.index()].unwrap_or(0),
            Anchor::Arguments => self.size + 4 * self.saved.count_ones() as i32 + 4,
            _ => return,
        };
        let (base, bottom) = if self.has_pointer { (EBP, -self.size) } else { (ESP, depth) };
        *address = Address { anchor: Anchor::None, base, ..address.plus(bottom + offset) };
    }
}

/// Pops so many bytes, after a call or before a return, where `ecx` holds nothing.
fn release(bytes: i32, out: &mut Vec<Inst>) {
    match bytes {
        0 => {}
        4 => out.push(Inst::changing(Op::Pop, ECX)),
        _ => out.push(Inst::new(Op::Alu(Alu::Add), ESP, bytes)),
    }
}
