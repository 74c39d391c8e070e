//! Puts each virtual register's home in its place, and legalises what the machine cannot encode.
//!
//! Most instructions accept a spilled value as their memory operand. The others borrow a register:
//! a free one, or else one that is saved and restored around them. Legalising uses only `mov`, so it
//! never disturbs the flags.

use super::occupancy::Position;
use super::{Allocator, Home, SHORT_PREFERENCE};
use crate::inst::*;
use crate::machine::Machine;

/// An instruction needs at most a base, an index and a value.
const MAX_BORROWED: usize = 3;

fn needs_register_destination(op: Op) -> bool {
    use crate::inst::Packed::Mask;
    use Op::*;
    matches!(op, Lea | Extend { .. } | Imul | ImulBy(_) | Bsr | Bsf | Cmov(_) | Packed(Mask))
        || matches!(
            op,
            Clear
                | Float(_)
                | FloatLogic(_)
                | FloatCompare
                | SquareRoot
                | ToFloat(_)
                | ToInteger(_)
        )
}

/// Whether `operand` is a register without a low byte, in an instruction on bytes.
fn lacks_byte(inst: &Inst, operand: &Operand, machine: &Machine) -> bool {
    inst.size == Size::Byte && matches!(*operand, Operand::Reg(reg) if !machine.has_byte(reg))
}

fn has_illegal_destination(inst: &Inst, machine: &Machine) -> bool {
    match needs_register_destination(inst.op) {
        true => inst.dst.is_memory(),
        false => lacks_byte(inst, &inst.dst, machine),
    }
}

fn has_illegal_source(inst: &Inst, machine: &Machine) -> bool {
    let needs_register = inst.size.is_float() && matches!(inst.op, Op::FloatLogic(_) | Op::Push);
    inst.src.is_memory() && (inst.dst.is_memory() || needs_register)
        || lacks_byte(inst, &inst.src, machine)
}

/// Adapts the move of a floating argument to or from a general register.
fn cross_banks(inst: &mut Inst) {
    let operands = [inst.dst, inst.src];
    if operands.iter().any(|operand| matches!(operand, Operand::Reg(reg) if reg.is_general())) {
        inst.size = if inst.size == Size::Single { Size::Word } else { Size::Quad };
        if !operands.iter().any(Operand::is_memory) {
            inst.op = Op::Transfer;
        }
    }
}

/// The registers that one instruction has borrowed.
struct Scratch {
    position: Position,
    /// What the instruction reads, or has borrowed.
    pinned: RegSet,
    /// The register that the instruction overwrites anyway.
    destination: RegSet,
    /// Registers that held something, and where that is kept meanwhile.
    saved: [Option<(Reg, Size, Address)>; MAX_BORROWED],
}

struct Rewriter<'a> {
    allocator: &'a mut Allocator,
    out: &'a mut Vec<Inst>,
    save_words: [Option<u32>; MAX_BORROWED],
    heat: u8,
}

impl Allocator {
    pub(super) fn rewrite(&mut self, code: &mut Code) {
        code.rebuild(|input, out| {
            let mut rewriter =
                Rewriter { allocator: self, out, save_words: [None; MAX_BORROWED], heat: 0 };
            for (index, inst) in input.iter_mut().enumerate() {
                rewriter.rewrite(inst, 2 * index as Position);
            }
        });
    }

    fn spill_address(&self, word: u32) -> Address {
        Address::at(Anchor::Spills, self.machine.word_bytes() * word as i32)
    }

    fn home_operand(&self, reg: Reg) -> Operand {
        match self.homes[reg.index()] {
            Home::Reg(home) => home.into(),
            Home::Spill(word) => self.spill_address(word).into(),
            Home::Argument(offset) => Address::at(Anchor::Arguments, offset).into(),
            Home::None => unreachable!("a register in use has a home"),
        }
    }

    /// Gives false if the operand is an address that still names a spilled register.
    #[inline]
    fn substitute(&self, operand: &mut Operand) -> bool {
        match operand {
            Operand::Reg(reg) => match self.register_of(*reg) {
                Some(home) => *reg = home,
                None => *operand = self.home_operand(*reg),
            },
            Operand::Mem(address) => {
                let mut complete = true;
                for reg in [&mut address.base, &mut address.index] {
                    match self.register_of(*reg) {
                        Some(home) => *reg = home,
                        None => complete &= !reg.is_some(),
                    }
                }
                return complete;
            }
            _ => {}
        }
        true
    }
}

impl Rewriter<'_> {
    #[inline]
    fn rewrite(&mut self, inst: &mut Inst, position: Position) {
        if let (Op::Mov, Operand::Reg(reg)) = (inst.op, inst.dst)
            && !reg.is_machine()
            && !self.allocator.liveness.usages[reg.index()].is_read
        {
            return;
        }
        let complete =
            self.allocator.substitute(&mut inst.dst) & self.allocator.substitute(&mut inst.src);
        if matches!(inst.op, Op::Mov) && inst.dst == inst.src {
            return;
        }
        if inst.size.is_float() && inst.op == Op::Mov {
            cross_banks(inst);
        }
        let machine = self.allocator.machine;
        if complete && !has_illegal_destination(inst, machine) && !has_illegal_source(inst, machine)
        {
            self.out.push(*inst);
        } else {
            self.legalise(*inst, position);
        }
    }

    fn legalise(&mut self, mut inst: Inst, position: Position) {
        self.heat = inst.heat;
        let (machine, access) = (self.allocator.machine, inst.op.access());
        let only_writes = access == Access::Write;
        let (reads, writes) = machine.implicit_registers(inst.op);
        let destination = match inst.dst {
            Operand::Reg(reg) if only_writes && !inst.src.mentions(reg) => reg.bit(),
            _ => 0,
        };
        let pinned = reads | (inst.dst.registers() | inst.src.registers()) & !destination;
        let mut scratch = Scratch { position, pinned, destination, saved: [None; MAX_BORROWED] };
        debug_assert!(writes & self.allocator.occupancy.at(position) & !scratch.pinned == 0);

        self.load_address(&mut inst.dst, &mut scratch);
        let source_base = self.load_address(&mut inst.src, &mut scratch);
        // A register borrowed for the source's address is free again once the source is read.
        let value_register = |this: &mut Self, scratch: &mut Scratch, suitable: RegSet| {
            let reusable = source_base.filter(|reg| suitable & reg.bit() != 0 && only_writes);
            reusable.unwrap_or_else(|| this.borrow(scratch, suitable))
        };
        let suitable = if inst.size == Size::Byte { machine.with_byte } else { inst.size.bank() };
        let size = match inst.op {
            Op::Extend { .. } => machine.word,
            _ => inst.size.max(Size::Word),
        };
        let mut result_home = None;
        if has_illegal_destination(&inst, machine) {
            let reg = value_register(self, &mut scratch, suitable);
            if !only_writes {
                self.copy(size, reg, inst.dst);
            }
            if lacks_byte(&inst, &inst.src, machine) {
                self.copy(size, reg, std::mem::replace(&mut inst.src, reg.into()));
            }
            result_home = Some(std::mem::replace(&mut inst.dst, reg.into()));
        }
        if has_illegal_source(&inst, machine) {
            let reg = value_register(self, &mut scratch, suitable);
            self.copy(size, reg, std::mem::replace(&mut inst.src, reg.into()));
        }
        self.out.push(inst);
        if let Some(home) = result_home.filter(|_| access != Access::Read) {
            self.copy(size, home, inst.dst);
        }
        for (reg, size, place) in scratch.saved.into_iter().flatten() {
            self.copy(size, reg, place);
        }
    }

    fn copy(&mut self, size: Size, to: impl Into<Operand>, from: impl Into<Operand>) {
        self.out.push(Inst { heat: self.heat, ..Inst::new(Op::Mov, size, to, from) });
    }

    /// Loads the spilled registers of an address. Gives one of those that it borrowed.
    fn load_address(&mut self, operand: &mut Operand, scratch: &mut Scratch) -> Option<Reg> {
        let Operand::Mem(Address { base, index, .. }) = *operand else { return None };
        let mut borrowed = None;
        for spilled in [base, index] {
            if spilled.is_some() && !spilled.is_machine() && operand.mentions(spilled) {
                let reg = self.borrow(scratch, Reg::GENERAL);
                self.copy(self.allocator.machine.word, reg, self.allocator.home_operand(spilled));
                operand.rename(spilled, reg);
                borrowed = Some(reg);
            }
        }
        borrowed
    }

    fn borrow(&mut self, scratch: &mut Scratch, suitable: RegSet) -> Reg {
        let allocator = &mut *self.allocator;
        let candidates = suitable & allocator.available & !scratch.pinned;
        let free = candidates & !allocator.occupancy.at(scratch.position);
        let choices = [free & scratch.destination, free & allocator.used, free, candidates];
        let set = choices.into_iter().find(|&set| set != 0).unwrap_or(0);
        let reg = preferred(&SHORT_PREFERENCE, set).expect("no instruction names every register");
        scratch.pinned |= reg.bit();
        allocator.used |= reg.bit();
        if free == 0 {
            let count = scratch.saved.iter().flatten().count();
            let word =
                *self.save_words[count].get_or_insert_with(|| allocator.new_spill(Size::Double));
            let size = if reg.is_general() { allocator.machine.word } else { Size::Double };
            let place = allocator.spill_address(word);
            scratch.saved[count] = Some((reg, size, place));
            self.copy(size, place, reg);
        }
        reg
    }
}
