//! Picks shorter forms of finished instructions, given which flags are read after them.

use crate::inst::*;
use crate::machine::Machine;

/// The flags that later instructions read. None is ever live at a label.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flags {
    None,
    Zero,
    Carry,
    Any,
}

impl Flags {
    fn and(self, more: Flags) -> Flags {
        if self == Flags::None || self == more { more } else { Flags::Any }
    }

    fn at_most_zero(self) -> bool {
        matches!(self, Flags::None | Flags::Zero)
    }
}

/// Works backwards, filling the list from its end.
pub fn shorten(insts: &mut Vec<Inst>, machine: &Machine) {
    let mut live = Flags::None;
    let mut kept = insts.len();
    for index in (0..insts.len()).rev() {
        let (earlier, rest) = insts.split_at_mut(index);
        let inst = &mut rest[0];
        if matches!(inst.op, Op::Alu(Alu::Cmp)) && has_flags_already(earlier, inst, live)
            || earlier.last_mut().is_some_and(|previous| absorb(previous, inst, live))
        {
            continue;
        }
        shorten_one(inst, live, machine);
        live = flags_before(inst.op, live);
        kept -= 1;
        insts[kept] = insts[index];
    }
    insts.drain(..kept);
}

#[inline]
fn flags_before(op: Op, after: Flags) -> Flags {
    match op {
        Op::Branch(cond, _) | Op::Set(cond) | Op::Cmov(cond) => match cond {
            Cond::Equal | Cond::NotEqual => after.and(Flags::Zero),
            Cond::Below | Cond::AboveOrEqual => after.and(Flags::Carry),
            _ => Flags::Any,
        },
        Op::Alu(Alu::Adc | Alu::Sbb) => Flags::Carry,
        Op::Alu(_) | Op::Test | Op::FloatCompare | Op::X87(X87::Compare) | Op::Label(_) => {
            Flags::None
        }
        _ => after,
    }
}

/// Whether the last instruction to set the flags left those that are `live` as `compare` would.
fn has_flags_already(earlier: &[Inst], compare: &Inst, live: Flags) -> bool {
    let is_harmless = |inst: &Inst| match (inst.op, inst.dst) {
        (Op::Branch(..), _) => true,
        (Op::Mov, Operand::Reg(reg)) => !compare.dst.mentions(reg) && !compare.src.mentions(reg),
        _ => false,
    };
    let Some(setter) = earlier.iter().rev().take(3).find(|inst| !is_harmless(inst)) else {
        return false;
    };
    // Memory could be volatile, and then each comparison must read it.
    let is_stable = |operand: Operand| {
        matches!(operand, Operand::Mem(Address { base: ESP, .. })) || !operand.is_memory()
    };
    if setter.dst != compare.dst || setter.size != compare.size {
        return false;
    }
    match setter.op {
        Op::Alu(Alu::Cmp) => {
            setter.src == compare.src && is_stable(compare.dst) && is_stable(compare.src)
        }
        Op::Alu(_) if live == Flags::Zero => compare.src == Operand::Imm(0),
        // A sum is below one of its terms exactly when the addition carried.
        Op::Alu(Alu::Add) if live == Flags::Carry => {
            matches!(setter.dst, Operand::Reg(sum) if !compare.src.mentions(sum))
                && setter.src == compare.src
                && is_stable(compare.src)
        }
        _ => false,
    }
}

/// Makes `previous` do the work of `inst` too, if it can.
#[inline]
fn absorb(previous: &mut Inst, inst: &mut Inst, live: Flags) -> bool {
    if previous.size != inst.size || inst.size < Size::Word {
        return false;
    }
    match (previous.op, inst.op) {
        (Op::Mov, Op::Alu(Alu::Add)) if live == Flags::None => {
            let (Operand::Reg(sum), Operand::Reg(base)) = (previous.dst, previous.src) else {
                return false;
            };
            let address = match inst.src {
                _ if !inst.dst.is(sum) => return false,
                Operand::Imm(offset) => Address::based(base, offset),
                Operand::Reg(index) if index != sum => Address::based(base, 0).indexed(index, 0),
                _ => return false,
            };
            (previous.op, previous.src) = (Op::Lea, address.into());
            true
        }
        // A value just stored in the frame is still in its register.
        (Op::Mov, Op::Mov) => {
            if let (Operand::Mem(Address { base: ESP, .. }), Operand::Reg(reg)) =
                (previous.dst, previous.src)
                && inst.src == previous.dst
            {
                inst.src = reg.into();
                return inst.dst.is(reg);
            }
            false
        }
        _ => false,
    }
}

#[inline]
fn shorten_one(inst: &mut Inst, live: Flags, machine: &Machine) {
    if let (Op::Lea, Operand::Reg(reg), Operand::Mem(address)) = (inst.op, inst.dst, inst.src)
        && let Some((op, src)) = instead_of_lea(reg, address)
        && (op == Op::Mov || live == Flags::None)
    {
        (inst.op, inst.src) = (op, src);
    }
    // Writing 32 bits clears the upper half.
    if let (Op::Mov, Size::Quad, Operand::Reg(_), Operand::Imm(0..) | Operand::Symbol(_, 0..)) =
        (inst.op, inst.size, inst.dst, inst.src)
    {
        inst.size = Size::Word;
    }
    let Operand::Imm(value) = inst.src else { return };
    match (inst.op, inst.dst, value) {
        (Op::Mov, Operand::Reg(_), 0) if live == Flags::None => {
            (inst.op, inst.src) = (Op::Alu(Alu::Xor), inst.dst)
        }
        (Op::Alu(Alu::And), Operand::Reg(reg), 0xff)
            if machine.has_byte(reg) && live == Flags::None =>
        {
            *inst = Inst::new(Op::Extend { signed: false }, Size::Byte, reg, reg)
        }
        (Op::Alu(Alu::Cmp), Operand::Reg(_), 0) => (inst.op, inst.src) = (Op::Test, inst.dst),
        (Op::Alu(alu @ (Alu::Add | Alu::Sub)), _, 1 | -1) if live.at_most_zero() => {
            let step = if (alu == Alu::Add) == (value == 1) { Unary::Inc } else { Unary::Dec };
            (inst.op, inst.src) = (Op::Unary(step), Operand::None);
        }
        (Op::Test, Operand::Reg(reg), 0..=0xff) if machine.has_byte(reg) && live.at_most_zero() => {
            inst.size = Size::Byte
        }
        (Op::Test, Operand::Mem(address), 1..) if live.at_most_zero() => {
            let byte = value.trailing_zeros() / 8;
            let mask = value as u32 >> (8 * byte);
            if mask <= 0xff {
                *inst = Inst::new(Op::Test, Size::Byte, address.plus(byte as i32), mask as i32);
            }
        }
        _ => {}
    }
}

/// A plainer instruction that leaves the same address in `reg`.
fn instead_of_lea(reg: Reg, address: Address) -> Option<(Op, Operand)> {
    let Address { anchor: Anchor::None, base, index, scale, offset } = address else { return None };
    let add = Op::Alu(Alu::Add);
    match (base, index, scale, offset) {
        (_, Reg::NONE, _, 0) if base.is_some() => Some((Op::Mov, base.into())),
        (_, Reg::NONE, _, _) if base == reg => Some((add, offset.into())),
        (_, _, 0, 0) if base == reg => Some((add, index.into())),
        (_, _, 0, 0) if index == reg && base.is_some() => Some((add, base.into())),
        (Reg::NONE, _, _, 0) if index == reg => {
            Some((Op::Shift(Shift::Shl), i32::from(scale).into()))
        }
        _ => None,
    }
}
