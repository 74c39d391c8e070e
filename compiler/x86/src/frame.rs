//! Lays out a function's frame, and writes its prologue and epilogues.
//!
//! From high addresses to low, the stack holds the pushed arguments, the return address, the saved
//! registers, the slots (largest first) and the spill words. The stack pointer addresses all of
//! them, so `ebp` is free for values, unless the function moves it by amounts that are not known.
//! General registers are saved by pushing, and floating ones in the frame's top words.

use crate::inst::*;
use crate::machine::Machine;
use sprout_ir::Slot;

pub const MAX_FRAME_BYTES: u64 = 1 << 30;

/// A function of more instructions than this has one epilogue, to which other returns jump.
const MAX_SIZE_WITH_MANY_EPILOGUES: usize = 40;

pub struct FrameTooLarge;

pub struct Frame {
    machine: &'static Machine,
    saved: RegSet,
    /// The bytes below the pushed registers.
    size: i32,
    has_pointer: bool,
    makes_tail_calls: bool,
    slot_offsets: Vec<i32>,
}

impl Frame {
    pub fn lay_out(
        code: &mut Code,
        slots: &[Slot],
        mut used: RegSet,
        machine: &'static Machine,
    ) -> Result<Frame, FrameTooLarge> {
        let has_pointer = code.has_frame_pointer;
        used |= if has_pointer { EBP.bit() } else { 0 };
        // A jump buffer has no floating registers, and `longjmp` skips the code that restores them.
        used |= if code.calls_setjmp { Reg::FLOATING } else { 0 };
        let saved = used & machine.callee_saved;

        code.used_slots.sort_unstable_by_key(|&slot| (slots[slot.index()].size, slot));
        code.used_slots.dedup();
        let mut slot_offsets = vec![0; slots.len()];
        let word = u64::from(machine.word.bytes());
        let mut size = word * u64::from(code.spill_count);
        for slot in &code.used_slots {
            slot_offsets[slot.index()] = size as i32;
            size += u64::from(slots[slot.index()].size).next_multiple_of(word);
        }
        if size > MAX_FRAME_BYTES {
            return Err(FrameTooLarge);
        }
        let size = size as i32 + 8 * (saved & Reg::FLOATING).count_ones() as i32;
        Ok(Frame { machine, saved, size, has_pointer, makes_tail_calls: false, slot_offsets })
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
                || operand.registers() & self.saved != 0
        })
    }

    /// Leaves no address in `code` anchored in the frame.
    pub fn build(&self, code: &mut Code) {
        let Code { has_late_prologue, pushes_arguments, .. } = *code;
        code.rebuild(|body, out| {
            if pushes_arguments {
                self.push_arguments(out);
            }
            self.build_around(body, has_late_prologue, out)
        });
    }

    /// Makes the arguments in registers the first of those on the stack.
    fn push_arguments(&self, out: &mut Vec<Inst>) {
        let Machine { word, arguments, public_arguments, .. } = *self.machine;
        let pushed = arguments[..public_arguments].iter().rev().chain(&[EAX]);
        out.push(Inst::changing(Op::Pop, word, EAX));
        out.extend(pushed.map(|&reg| Inst::reading(Op::Push, word, reg)));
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
                    let bytes = self.machine.word_bytes() * pushed as i32;
                    depth -= bytes;
                    out.push(*inst);
                    self.release(if callee_pops { 0 } else { bytes }, true, out);
                    continue;
                }
                Op::Push => {
                    let bytes = self.machine.word_bytes() * self.machine.words_in(inst.size) as i32;
                    depth += bytes;
                    if inst.size.is_float() {
                        out.push(Inst::new(Op::Alu(Alu::Sub), self.machine.word, ESP, bytes));
                        (inst.op, inst.dst) = (Op::Mov, Address::based(ESP, 0).into());
                    }
                }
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

    fn pushed_registers(&self) -> impl DoubleEndedIterator<Item = Reg> {
        self.machine.preference.iter().copied().filter(|reg| self.saved & reg.bit() != 0)
    }

    /// The floating registers that are saved, and where.
    fn stored_registers(&self) -> impl Iterator<Item = (Reg, Operand)> {
        members(self.saved & Reg::FLOATING).zip(1..).map(|(reg, count)| {
            let mut place = Address::at(Anchor::Spills, self.size - 8 * count).into();
            self.resolve(&mut place, 0);
            (reg, place)
        })
    }

    fn prologue(&self, out: &mut Vec<Inst>) {
        let word = self.machine.word;
        out.extend(self.pushed_registers().map(|reg| Inst::reading(Op::Push, word, reg)));
        if self.has_pointer {
            out.push(Inst::new(Op::Mov, word, EBP, ESP));
        }
        match self.size {
            0 => {}
            size if size == self.machine.word_bytes() => {
                out.push(Inst::reading(Op::Push, word, EAX))
            }
            size => out.push(Inst::new(Op::Alu(Alu::Sub), word, ESP, size)),
        }
        out.extend(
            self.stored_registers()
                .map(|(reg, place)| Inst::new(Op::Mov, Size::Double, place, reg)),
        );
    }

    fn epilogue(&self, out: &mut Vec<Inst>, ecx_is_free: bool) {
        let word = self.machine.word;
        out.extend(
            self.stored_registers()
                .map(|(reg, place)| Inst::new(Op::Mov, Size::Double, reg, place)),
        );
        if self.has_pointer {
            out.push(Inst::new(Op::Mov, word, ESP, EBP));
        } else {
            self.release(self.size, ecx_is_free, out);
        }
        out.extend(self.pushed_registers().rev().map(|reg| Inst::changing(Op::Pop, word, reg)));
    }

    /// Pops so many bytes.
    fn release(&self, bytes: i32, ecx_is_free: bool, out: &mut Vec<Inst>) {
        if bytes == self.machine.word_bytes() && ecx_is_free {
            out.push(Inst::changing(Op::Pop, self.machine.word, ECX));
        } else if bytes != 0 {
            out.push(Inst::new(Op::Alu(Alu::Add), self.machine.word, ESP, bytes));
        }
    }

    #[inline]
    fn resolve(&self, operand: &mut Operand, depth: i32) {
        let Operand::Mem(address) = operand else { return };
        let offset = match address.anchor {
            Anchor::Spills => 0,
            Anchor::Slot(slot) => self.slot_offsets[slot.index()],
            Anchor::Arguments => {
                let pushed = (self.saved & Reg::GENERAL).count_ones() as i32;
                self.size + (pushed + 1) * self.machine.word_bytes()
            }
            _ => return,
        };
        let (base, bottom) = if self.has_pointer { (EBP, -self.size) } else { (ESP, depth) };
        *address = Address { anchor: Anchor::None, base, ..address.plus(bottom + offset) };
    }
}
