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
use crate::machine::Machine;
use liveness::Liveness;
use occupancy::{Occupancy, Range};

/// A value that lives for at most so many positions is short-lived.
const SHORT_SPAN: u32 = 7;

/// The bits of a [`RegSet`] above the registers stand for spill words that values can share.
/// The last eight are for floating values, which may need two words.
const SHARED_SPILLS: RegSet = !0 << Reg::MACHINE_COUNT;
const FLOAT_SPILLS: RegSet = !0 << (RegSet::BITS - 8);

const SHORT_PREFERENCE: [Reg; 3] = [EAX, EDX, ECX];

#[derive(Clone, Copy, PartialEq)]
enum Home {
    /// Not chosen yet, or never read.
    None,
    Reg(Reg),
    Spill(u32),
    /// A parameter stays where its caller pushed it, at this offset.
    Argument(i32),
}

pub struct Allocator {
    machine: &'static Machine,
    liveness: Liveness,
    occupancy: Occupancy,
    /// Indexed by register.
    homes: Vec<Home>,
    short: Vec<Reg>,
    /// The priority, above the register's number.
    queue: Vec<u64>,
    ranges: Vec<Range>,
    /// Which spill word each bit of `SHARED_SPILLS` stands for.
    shared_spills: [Option<u32>; SHARED_SPILLS.count_ones() as usize],
    spill_count: u32,
    available: RegSet,
    used: RegSet,
}

/// Turns a copy into one that does nothing, which rewriting drops.
fn cancel_copy(inst: &mut Inst) -> bool {
    let is_copy = matches!(inst.op, Op::Mov);
    if is_copy {
        *inst = Inst::new(Op::Mov, Size::Word, EAX, EAX);
    }
    is_copy
}

impl Allocator {
    pub fn new(machine: &'static Machine) -> Allocator {
        Allocator {
            machine,
            liveness: Liveness::default(),
            occupancy: Occupancy::default(),
            homes: Vec::new(),
            short: Vec::new(),
            queue: Vec::new(),
            ranges: Vec::new(),
            shared_spills: [None; _],
            spill_count: 0,
            available: 0,
            used: 0,
        }
    }

    /// Leaves only machine registers in `code`. Gives the set of those that it allocated.
    pub fn allocate(&mut self, code: &mut Code) -> RegSet {
        self.liveness.scan(code, self.machine, &mut self.occupancy);
        self.homes.clear();
        self.homes.extend((0..Reg::MACHINE_COUNT).map(|number| Home::Reg(Reg(number))));
        self.homes.resize(code.register_count as usize, Home::None);
        self.shared_spills.fill(None);
        self.spill_count = code.spill_count;
        self.used = self.machine.caller_saved;
        self.available = self.machine.caller_saved | self.machine.callee_saved;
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
                let free =
                    !self.occupancy.within(span) & self.machine.caller_saved & usage.size().bank();
                if let Some(choice) =
                    self.partner_among(reg, free).or_else(|| preferred(&SHORT_PREFERENCE, free))
                {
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
        let size = self.liveness.usages[reg.index()].size();
        let free_spills =
            free & if size.is_float() { FLOAT_SPILLS } else { SHARED_SPILLS & !FLOAT_SPILLS };
        let (home, bit) = match self.choose_register(reg, free & self.available & size.bank()) {
            Some(choice) => {
                self.used |= choice.bit();
                (Home::Reg(choice), choice.bit())
            }
            None if self.homes[reg.index()] != Home::None => return,
            None if !code.calls_setjmp && free_spills != 0 => {
                let bit = free_spills.trailing_zeros();
                let shared = (bit - Reg::MACHINE_COUNT) as usize;
                let word = self.shared_spills[shared].unwrap_or_else(|| self.new_spill(size));
                self.shared_spills[shared] = Some(word);
                (Home::Spill(word), 1 << bit)
            }
            None => {
                self.homes[reg.index()] = Home::Spill(self.new_spill(size));
                return;
            }
        };
        self.homes[reg.index()] = home;
        self.ranges.iter().for_each(|&range| self.occupancy.take(range, bit));
    }

    fn new_spill(&mut self, size: Size) -> u32 {
        let first = self.spill_count;
        self.spill_count += self.machine.words_in(size);
        first
    }

    fn choose_register(&self, reg: Reg, mut free: RegSet) -> Option<Reg> {
        let usage = &self.liveness.usages[reg.index()];
        if usage.wants_byte && free & self.machine.with_byte != 0 {
            free &= self.machine.with_byte;
        }
        // A short-lived partner can move later, so its other partner counts too.
        let through_partner = || {
            let mut partners = usage.partners.into_iter().filter(|partner| partner.is_some());
            partners.find_map(|partner| self.partner_among(partner, free))
        };
        let first_of = |set: RegSet| preferred(self.machine.preference, set);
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
            let suitable = self.available
                & if usage.wants_byte { self.machine.with_byte } else { usage.size().bank() };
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
