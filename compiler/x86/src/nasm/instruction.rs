//! One instruction in NASM's syntax.

use super::Names;
use crate::inst::*;
use crate::machine::Machine;
use std::borrow::Cow;
use std::fmt::{self, Formatter};

pub fn write(f: &mut Formatter, inst: &Inst, names: &Names) -> fmt::Result {
    if let Op::Label(label) = inst.op {
        return writeln!(f, ".{}:", label.0);
    }
    write!(f, "        {}", mnemonic(inst, names.machine))?;
    let (dst_size, src_size) = match inst.op {
        Op::Jump(label) | Op::Branch(_, label) => return writeln!(f, " .{}", label.0),
        Op::Return(0) => return writeln!(f),
        Op::Return(bytes) => return writeln!(f, " {bytes}"),
        Op::Clear => {
            return writeln!(
                f,
                " {0}, {0}",
                fmt::from_fn(|f| write_operand(f, inst.dst, inst.size, names))
            );
        }
        op if op.takes_address_size() => (names.machine.word, names.machine.word),
        Op::Extend { signed: true } if inst.size == Size::Word => (Size::Quad, inst.size),
        Op::Extend { .. } => (Size::Word, inst.size),
        Op::ToFloat(from) | Op::ToInteger(from) => (inst.size, from),
        Op::Shift(_) => (inst.size, Size::Byte),
        _ => (inst.size, inst.size),
    };
    let mut separator = " ";
    for (operand, size) in [(inst.dst, dst_size), (inst.src, src_size)] {
        if operand == Operand::None {
            continue;
        }
        f.write_str(std::mem::replace(&mut separator, ", "))?;
        if operand.is_memory() && !matches!(inst.op, Op::Lea | Op::Packed(_)) {
            f.write_str(
                ["byte ", "word ", "dword ", "qword ", "dword ", "qword ", "tword "][size as usize],
            )?;
        }
        write_operand(f, operand, size, names)?;
    }
    match inst.op {
        Op::ImulBy(factor) => writeln!(f, ", {factor}"),
        Op::Packed(Packed::Broadcast) => writeln!(f, ", 0"),
        _ => writeln!(f),
    }
}

fn write_operand(f: &mut Formatter, operand: Operand, size: Size, names: &Names) -> fmt::Result {
    match (operand, size) {
        (Operand::None, _) => Ok(()),
        (Operand::Reg(reg), _) => f.write_str(&register_name(reg, size)),
        (Operand::Imm(value), Size::Byte) => write!(f, "{}", value as u8),
        (Operand::Imm(value), Size::Half) => write!(f, "{}", value as i16),
        (Operand::Imm(value), _) => write!(f, "{value}"),
        (Operand::Symbol(symbol, offset), _) => write!(f, "{}", names.plus(symbol, offset)),
        (Operand::Mem(address), _) => write_address(f, address, names),
    }
}

fn write_address(f: &mut Formatter, address: Address, names: &Names) -> fmt::Result {
    let anchor = match address.anchor {
        Anchor::Symbol(symbol) => Some(names.of(symbol).into()),
        Anchor::Tables => Some(".@tables".into()),
        Anchor::Pool => Some(".@pool".into()),
        _ => None,
    };
    let name = |reg: Reg| reg.is_some().then(|| register_name(reg, names.machine.word));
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

fn register_name(reg: Reg, size: Size) -> Cow<'static, str> {
    const OLD_NAMES: [[&str; 8]; 4] = [
        ["al", "cl", "dl", "bl", "spl", "bpl", "sil", "dil"],
        ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"],
        ["eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"],
        ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"],
    ];
    match reg.number() {
        number if !reg.is_general() => format!("xmm{number}").into(),
        number @ 8.. => format!("r{number}{}", ["b", "w", "d", ""][size as usize]).into(),
        number => OLD_NAMES[size as usize][usize::from(number)].into(),
    }
}

fn arithmetic_name(arithmetic: Arithmetic) -> &'static str {
    match arithmetic {
        Arithmetic::Add => "add",
        Arithmetic::Sub => "sub",
        Arithmetic::Mul => "mul",
        Arithmetic::Div => "div",
    }
}

/// How SSE mnemonics spell the size of a scalar.
fn scalar(size: Size) -> &'static str {
    match size {
        Size::Single => "ss",
        Size::Double => "sd",
        _ => "si",
    }
}

fn mnemonic(&Inst { op, size, dst, src, .. }: &Inst, machine: &Machine) -> Cow<'static, str> {
    let joined = |parts: &[&str]| parts.concat().into();
    Cow::Borrowed(match op {
        Op::Label(_) | Op::Prologue => unreachable!("it is not an instruction"),
        Op::Jump(_) | Op::JumpTable(_) | Op::JumpOut => "jmp",
        Op::Branch(cond, _) => return joined(&["j", suffix(cond)]),
        Op::Call { .. } => "call",
        Op::Return(_) => "ret",
        Op::Trap => "ud2",
        Op::RepeatMove => "rep movsb",
        Op::RepeatStore => "rep stosb",
        Op::SystemCall if machine.is_64_bit() => "syscall",
        Op::SystemCall => "int 0x80",
        Op::Mov if !size.is_float() => "mov",
        Op::Mov if dst.is_memory() || src.is_memory() => return joined(&["mov", scalar(size)]),
        Op::Mov => "movaps",
        Op::Transfer if size == Size::Quad => "movq",
        Op::Transfer => "movd",
        Op::Extend { signed: true } if size == Size::Word => "movsxd",
        Op::Extend { signed: false } if size == Size::Word => "mov",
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
        Op::Cdq if size == Size::Quad => "cqo",
        Op::Cdq => "cdq",
        Op::Bsf => "bsf",
        Op::Bsr => "bsr",
        Op::Set(cond) => return joined(&["set", suffix(cond)]),
        Op::Cmov(cond) => return joined(&["cmov", suffix(cond)]),
        Op::Push => "push",
        Op::Pop => "pop",
        Op::Clear | Op::FloatLogic(Logic::Xor) => "xorps",
        Op::FloatLogic(Logic::And) => "andps",
        Op::Float(arithmetic) => return joined(&[arithmetic_name(arithmetic), scalar(size)]),
        Op::FloatCompare => return joined(&["ucomi", scalar(size)]),
        Op::SquareRoot => return joined(&["sqrt", scalar(size)]),
        Op::ToFloat(from) => return joined(&["cvt", scalar(from), "2", scalar(size)]),
        Op::ToInteger(from) => return joined(&["cvtt", scalar(from), "2si"]),
        Op::Packed(Packed::Move) => "movups",
        Op::Packed(Packed::Broadcast) => "pshufd",
        Op::Packed(Packed::CompareBytes) => "pcmpeqb",
        Op::Packed(Packed::Mask) => "pmovmskb",
        Op::X87(X87::Arithmetic(arithmetic)) => {
            return joined(&["f", arithmetic_name(arithmetic), "p st1, st0"]);
        }
        Op::X87(X87::Negate) => "fchs",
        Op::X87(X87::Absolute) => "fabs",
        Op::X87(X87::SquareRoot) => "fsqrt",
        Op::X87(X87::Duplicate) => "fld st0",
        Op::X87(X87::Exchange) => "fxch st1",
        Op::X87(X87::Drop) => "fstp st0",
        Op::X87(X87::Compare) => "fucomip st0, st1",
        Op::X87Load if size.is_float() => "fld",
        Op::X87Load => "fild",
        Op::X87Store if size.is_float() => "fstp",
        Op::X87Store => "fistp",
        Op::X87Control => "fldcw",
    })
}

fn suffix(cond: Cond) -> &'static str {
    match cond {
        Cond::Below => "b",
        Cond::AboveOrEqual => "ae",
        Cond::Equal => "e",
        Cond::NotEqual => "ne",
        Cond::BelowOrEqual => "be",
        Cond::Above => "a",
        Cond::Parity => "p",
        Cond::NoParity => "np",
        Cond::Less => "l",
        Cond::GreaterOrEqual => "ge",
        Cond::LessOrEqual => "le",
        Cond::Greater => "g",
    }
}
