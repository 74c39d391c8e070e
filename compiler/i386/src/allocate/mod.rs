//! Register allocation, by priority.
//!
//! Each virtual register gets one home for its whole life: a machine register that is free
//! wherever it is live, or else a word of the frame. Short-lived values choose first, among the
//! registers that calls destroy; the others follow in order of what memory would cost them.

mod liveness;
mod occupancy;
mod rewrite;

use crate::inst::*;
use crate::lower::ENTRY_HEAT;
use liveness::Liveness;
use occupancy::{Occupancy, Range};

/// A value that lives for at most so many positions is short-lived.
const SHORT_SPAN: u32 = 7;

/// The bits of a [`RegSet`] above the registers stand for spill words that values can share.
const SHARED_SPILLS: RegSet = !0 << Reg::MACHINE_COUNT;

const SHORT_PREFERENCE: [Reg; 3] = [EAX, EDX, ECX];
/// `ebx` is late because bytes need it, and `ebp` because it is longer as a base.
const LONG_PREFERENCE: [Reg; 7] = [ECX, EDX, EAX, EBX, ESI, EDI, EBP];

#[derive(Clone, Copy, PartialEq)]
enum Home {
    /// Not chosen yet, or never read.
    None,
    Reg(Reg),
    Spill(u32),
    /// A parameter stays where its caller pushed it, at this offset.
    Argument(i32),
}

#[derive(Default)]
pub struct Allocator {
    liveness: Liveness,
    occupancy: Occupancy,
    /// Indexed by register.
    homes: Vec<Home>,
    short: Vec<Reg>,
    /// The priority, above the register's number.
    queue: Vec<u64>,
    ranges: Vec<Range>,
    /// Which spill word each bit of `SHARED_SPILLS` stands for.
    shared_spills: Vec<u32>,
    spill_count: u32,
    available: RegSet,
    used: RegSet,
}

/// Turns a copy into one that does nothing, which rewriting drops.
fn cancel_copy(inst: &mut Inst) -> bool {
    let is_copy = matches!(inst.op, Op::Mov);
    if is_copy {
        *inst = Inst::new(Op::Mov, EAX, EAX);
    }
    is_copy
}

impl Allocator {
    /// Leaves only machine registers in `code`. Gives the set of those that it allocated.
    pub fn allocate(&mut self, code: &mut Code) -> RegSet {
        self.liveness.scan(code, &mut self.occupancy);
        self.homes.clear();
        self.homes.extend((0..Reg::MACHINE_COUNT).map(|number| Home::Reg(Reg(number))));
        self.homes.resize(code.register_count as usize, Home::None);
        self.shared_spills.clear();
        self.spill_count = 0;
        self.used = Reg::CALLER_SAVED;
        self.available = Reg::CALLER_SAVED | Reg::CALLEE_SAVED;
        if code.has_frame_pointer {
            self.available &= !EBP.bit();
        }

        self.note_pushed_parameters(code);
        self.place_short_lived();
        self.occupancy.summarise();
        self.queue.sort_unstable();
        while let Some(entry) = self.queue.pop() {
            self.place(Reg(entry as u32), code);
        }
        self.join_partners();
        self.rewrite(code);
        code.spill_count = self.spill_count;
        self.used
    }

    fn note_pushed_parameters(&mut self, code: &Code) {
        let parameters = code.insts.iter().take_while(|inst| matches!(inst.op, Op::Mov));
        for inst in parameters {
            if let (Operand::Reg(reg), Operand::Mem(address)) = (inst.dst, inst.src)
                && address.anchor == Anchor::Arguments
            {
                self.homes[reg.index()] = Home::Argument(address.offset);
                // In memory it needs no first write; in a register that is a load.
                self.liveness.usages[reg.index()].weight -= (2u32 << ENTRY_HEAT) as f32;
            }
        }
    }

    /// Queues what it does not place.
    fn place_short_lived(&mut self) {
        self.short.clear();
        for index in Reg::MACHINE_COUNT as usize..self.homes.len() {
            let (reg, usage) = (Reg(index as u32), &self.liveness.usages[index]);
            if !usage.is_used() || usage.weight <= 0.0 {
                continue;
            }
            let (span, length) = (usage.span, usage.span.end - usage.span.start);
            if usage.is_local && length <= SHORT_SPAN {
                let free = !self.occupancy.within(span) & Reg::CALLER_SAVED;
                let preferred = || SHORT_PREFERENCE.into_iter().find(|reg| free & reg.bit() != 0);
                if let Some(choice) = self.partner_among(reg, free).or_else(preferred) {
                    self.occupancy.take(span, choice.bit());
                    self.homes[index] = Home::Reg(choice);
                    self.short.push(reg);
                    continue;
                }
            }
            // Length counts for little: a variable of a long, hot loop must still win.
            let priority = usage.weight / ((length + 1) as f32).sqrt().sqrt();
            self.queue.push(u64::from(priority.to_bits()) << 32 | index as u64);
        }
    }

    #[inline]
    fn register_of(&self, reg: Reg) -> Option<Reg> {
        match self.homes.get(reg.index()) {
            Some(Home::Reg(home)) => Some(*home),
            _ => None,
        }
    }

    /// A register of `free` that would make a copy to or from `reg` needless.
    #[inline]
    fn partner_among(&self, reg: Reg, free: RegSet) -> Option<Reg> {
        let [from, to] = self.liveness.usages[reg.index()].partners;
        let if_free = |partner| self.register_of(partner).filter(|home| free & home.bit() != 0);
        // A parameter that stays in the register it came in needs no frame yet.
        let (first, second) =
            if from.is_machine() && !to.is_machine() { (from, to) } else { (to, from) };
        if_free(first).or_else(|| if_free(second))
    }

    fn place(&mut self, reg: Reg, code: &mut Code) {
        let mut free = 0;
        if self.liveness.find_ranges(reg, &mut self.ranges) {
            self.liveness.drop_dead_writes(reg, &mut self.ranges, |index| {
                cancel_copy(&mut code.insts[index])
            });
            free = !self.ranges.iter().fold(0, |all, &range| all | self.occupancy.within(range));
        }
        let (home, bit) = match self.choose_register(reg, free & self.available) {
            Some(choice) => {
                self.used |= choice.bit();
                (Home::Reg(choice), choice.bit())
            }
            None if self.homes[reg.index()] != Home::None => return,
            None if !code.calls_setjmp && free & SHARED_SPILLS != 0 => {
                let bit = (free & SHARED_SPILLS).trailing_zeros();
                let shared = (bit - Reg::MACHINE_COUNT) as usize;
                if shared == self.shared_spills.len() {
                    let word = self.new_spill();
                    self.shared_spills.push(word);
                }
                (Home::Spill(self.shared_spills[shared]), 1 << bit)
            }
            None => {
                self.homes[reg.index()] = Home::Spill(self.new_spill());
                return;
            }
        };
        self.homes[reg.index()] = home;
        self.ranges.iter().for_each(|&range| self.occupancy.take(range, bit));
    }

    fn new_spill(&mut self) -> u32 {
        self.spill_count += 1;
        self.spill_count - 1
    }

    fn choose_register(&self, reg: Reg, mut free: RegSet) -> Option<Reg> {
        let usage = &self.liveness.usages[reg.index()];
        if usage.wants_byte && free & Reg::WITH_BYTE != 0 {
            free &= Reg::WITH_BYTE;
        }
        // A short-lived partner can move later, so its other partner counts too.
        let through_partner = || {
            let mut partners = usage.partners.into_iter().filter(|partner| partner.is_some());
            partners.find_map(|partner| self.partner_among(partner, free))
        };
        let first_of = |set: RegSet| LONG_PREFERENCE.into_iter().find(|reg| set & reg.bit() != 0);
        (self.partner_among(reg, free).or_else(through_partner))
            .or_else(|| first_of(free & self.used))
            .or_else(|| first_of(free))
    }

    /// Moves short-lived values into the registers that their partners have got since.
    fn join_partners(&mut self) {
        while let Some(reg) = self.short.pop() {
            let usage = &self.liveness.usages[reg.index()];
            let Some(home) = self.register_of(reg) else { continue };
            let homes = usage.partners.map(|partner| self.register_of(partner));
            if homes == [None; 2] || homes.contains(&Some(home)) {
                continue;
            }
            let suitable = if usage.wants_byte { Reg::WITH_BYTE } else { self.available };
            if let Some(choice) =
                self.partner_among(reg, !self.occupancy.within(usage.span) & suitable)
            {
                self.occupancy.release(usage.span, home.bit());
                self.occupancy.take(usage.span, choice.bit());
                self.homes[reg.index()] = Home::Reg(choice);
            }
        }
    }
}
