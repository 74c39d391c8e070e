//! One instruction in NASM's syntax.

use super::Labels;
use crate::inst::*;
use std::fmt::{self, Formatter};

pub fn write(f: &mut Formatter, inst: &Inst, labels: &Labels) -> fmt::Result {
    if let Op::Label(label) = inst.op {
        return writeln!(f, ".{}:", label.0);
    }
    write!(f, "        {}", mnemonic(inst.op))?;
    if let Op::Branch(cond, _) | Op::Set(cond) | Op::Cmov(cond) = inst.op {
        f.write_str(suffix(cond))?;
    }
    let (dst_size, src_size) = match inst.op {
        Op::Jump(label) | Op::Branch(_, label) => return writeln!(f, " .{}", label.0),
        Op::Return(0) => return writeln!(f),
        Op::Return(bytes) => return writeln!(f, " {bytes}"),
        Op::Extend { .. } => (Size::Word, inst.size),
        Op::Shift(_) => (inst.size, Size::Byte),
        _ => (inst.size, inst.size),
    };
    let mut separator = " ";
    for (operand, size) in [(inst.dst, dst_size), (inst.src, src_size)] {
        if operand == Operand::None {
            continue;
        }
        f.write_str(std::mem::replace(&mut separator, ", "))?;
        if operand.is_memory() && inst.op != Op::Lea {
            f.write_str(["byte ", "word ", "dword "][size as usize])?;
        }
        write_operand(f, operand, size, labels)?;
    }
    if let Op::ImulBy(factor) = inst.op {
        write!(f, ", {factor}")?;
    }
    writeln!(f)
}

fn write_operand(f: &mut Formatter, operand: Operand, size: Size, labels: &Labels) -> fmt::Result {
    match (operand, size) {
        (Operand::None, _) => Ok(()),
        (Operand::Reg(reg), _) => f.write_str(register_name(reg, size)),
        (Operand::Imm(value), Size::Byte) => write!(f, "{}", value as u8),
        (Operand::Imm(value), Size::Half) => write!(f, "{}", value as i16),
        (Operand::Imm(value), Size::Word) => write!(f, "{value}"),
        (Operand::Symbol(symbol, offset), _) => write!(f, "{}", labels.plus(symbol, offset)),
        (Operand::Mem(address), _) => write_address(f, address, labels),
    }
}

fn write_address(f: &mut Formatter, address: Address, labels: &Labels) -> fmt::Result {
    let anchor = match address.anchor {
        Anchor::Symbol(symbol) => Some(labels.of(symbol)),
        Anchor::Tables => Some(".@tables"),
        _ => None,
    };
    let name = |reg: Reg| reg.is_some().then(|| register_name(reg, Size::Word));
    let mut separator = "[";
    for term in [anchor, name(address.base), name(address.index)].into_iter().flatten() {
        write!(f, "{}{term}", std::mem::replace(&mut separator, "+"))?;
    }
    if address.scale > 0 {
        write!(f, "*{}", 1 << address.scale)?;
    }
    match (separator, address.offset) {
        ("[", offset) => write!(f, "[{offset}]"),
        (_, 0) => f.write_str("]"),
        (_, offset) => write!(f, "{offset:+}]"),
    }
}

fn register_name(reg: Reg, size: Size) -> &'static str {
    let word = ["eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"][reg.index()];
    match size {
        Size::Byte => ["al", "cl", "dl", "bl"][reg.index()],
        Size::Half => &word[1..],
        Size::Word => word,
    }
}

fn mnemonic(op: Op) -> &'static str {
    match op {
        Op::Label(_) | Op::Prologue => unreachable!("it is not an instruction"),
        Op::Jump(_) | Op::JumpTable(_) | Op::JumpOut => "jmp",
        Op::Branch(..) => "j",
        Op::Call { .. } => "call",
        Op::Return(_) => "ret",
        Op::Trap => "ud2",
        Op::RepeatMove => "rep movsb",
        Op::RepeatStore => "rep stosb",
        Op::SystemCall => "int 0x80",
        Op::Mov => "mov",
        Op::Extend { signed: true } => "movsx",
        Op::Extend { signed: false } => "movzx",
        Op::Lea => "lea",
        Op::Alu(alu) => ["add", "or", "adc", "sbb", "and", "sub", "xor", "cmp"][alu as usize],
        Op::Test => "test",
        Op::Shift(Shift::Rol) => "rol",
        Op::Shift(Shift::Shl) => "shl",
        Op::Shift(Shift::Shr) => "shr",
        Op::Shift(Shift::Sar) => "sar",
        Op::Unary(unary) => ["inc", "dec", "not", "neg"][unary as usize],
        Op::Imul | Op::ImulBy(_) | Op::Wide(Wide::Imul) => "imul",
        Op::Wide(Wide::Mul) => "mul",
        Op::Wide(Wide::Div) => "div",
        Op::Wide(Wide::Idiv) => "idiv",
        Op::Cdq => "cdq",
        Op::Bsr => "bsr",
        Op::Set(_) => "set",
        Op::Cmov(_) => "cmov",
        Op::Push => "push",
        Op::Pop => "pop",
    }
}

fn suffix(cond: Cond) -> &'static str {
    match cond {
        Cond::Below => "b",
        Cond::AboveOrEqual => "ae",
        Cond::Equal => "e",
        Cond::NotEqual => "ne",
        Cond::BelowOrEqual => "be",
        Cond::Above => "a",
        Cond::Less => "l",
        Cond::GreaterOrEqual => "ge",
        Cond::LessOrEqual => "le",
        Cond::Greater => "g",
    }
}
