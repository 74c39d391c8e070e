//! The bytes of single instructions. Jumps to labels are left to `assemble`.

use crate::inst::*;
use sprout_ir::SymbolId;

/// Four bytes of code that still lack an address. They hold the offset to add to that.
#[derive(Clone, Copy)]
pub struct Fixup {
    pub at: u32,
    pub target: Target,
}

#[derive(Clone, Copy)]
pub enum Target {
    Absolute(SymbolId),
    /// The distance from the end of those bytes.
    Relative(SymbolId),
    /// The function's jump tables.
    Tables,
    Pool,
}

#[derive(Default)]
pub struct Encoder {
    pub bytes: Vec<u8>,
    pub fixups: Vec<Fixup>,
    pub is_64_bit: bool,
    /// What the size of the instruction in hand asks of its REX prefix.
    rex: u8,
}

const OPERAND_SIZE_PREFIX: u8 = 0x66;
const TWO_BYTE_OPCODE: u8 = 0x0f;
const REX: u8 = 0x40;
const REX_64_BITS: u8 = 0x48;

/// The signed byte that stands for an immediate of this size, if one does.
fn as_byte(operand: &Operand) -> Option<u8> {
    match *operand {
        Operand::Imm(value) => i8::try_from(value).ok().map(|byte| byte as u8),
        _ => None,
    }
}

fn number(operand: &Operand) -> u8 {
    match operand {
        Operand::Reg(reg) => reg.number(),
        _ => unreachable!("the operand must be a register"),
    }
}

fn x87_bytes(op: X87) -> [u8; 2] {
    match op {
        X87::Arithmetic(Arithmetic::Add) => [0xde, 0xc1],
        X87::Arithmetic(Arithmetic::Mul) => [0xde, 0xc9],
        X87::Arithmetic(Arithmetic::Sub) => [0xde, 0xe9],
        X87::Arithmetic(Arithmetic::Div) => [0xde, 0xf9],
        X87::Negate => [0xd9, 0xe0],
        X87::Absolute => [0xd9, 0xe1],
        X87::SquareRoot => [0xd9, 0xfa],
        X87::Duplicate => [0xd9, 0xc0],
        X87::Exchange => [0xd9, 0xc9],
        X87::Drop => [0xdd, 0xd8],
        X87::Compare => [0xdf, 0xe9],
    }
}

/// The opcode that moves a size to and from the x87, and its fields for loading and for storing.
fn x87_access(size: Size) -> (u8, [u8; 2]) {
    match size {
        Size::Single => (0xd9, [0, 3]),
        Size::Double => (0xdd, [0, 3]),
        Size::Extended => (0xdb, [5, 7]),
        Size::Quad => (0xdf, [5, 7]),
        _ => (0xdb, [0, 3]),
    }
}

impl Encoder {
    #[inline]
    pub fn encode(&mut self, inst: &Inst) {
        let Inst { op, size, ref dst, ref src, .. } = *inst;
        self.rex = 0;
        match size {
            // Without a prefix, the numbers of `sil` and its like mean `dh` and its like.
            Size::Byte
                if self.is_64_bit
                    && [dst, src]
                        .iter()
                        .any(|operand| matches!(operand, Operand::Reg(Reg(4..)))) =>
            {
                self.rex = REX
            }
            Size::Half if !matches!(op, Op::Extend { .. } | Op::X87Control) => {
                self.byte(OPERAND_SIZE_PREFIX)
            }
            Size::Quad if !op.takes_address_size() && !matches!(op, Op::X87Load | Op::X87Store) => {
                self.rex = REX_64_BITS
            }
            _ => {}
        }
        // The lowest bit of most opcodes tells bytes from larger operands.
        let wide = u8::from(size != Size::Byte);
        match op {
            Op::Mov if size.is_float() => self.move_float(inst),
            Op::Mov => self.mov(inst, wide),
            Op::Alu(alu) => self.alu(alu as u8, inst, wide),
            Op::Test if src.is_immediate() => {
                match dst.is(EAX) {
                    true => self.plain(0xa8 | wide),
                    false => self.with_operand(0xf6 | wide, 0, dst),
                }
                self.immediate(src, size);
            }
            Op::Test if src.is_memory() => self.with_operand(0x84 | wide, number(dst), src),
            Op::Test => self.with_operand(0x84 | wide, number(src), dst),
            Op::Lea => self.with_operand(0x8d, number(dst), src),
            Op::Extend { signed: false } if size == Size::Word => {
                self.with_operand(0x8b, number(dst), src)
            }
            Op::Extend { signed: true } if size == Size::Word => {
                self.rex = REX_64_BITS;
                self.with_operand(0x63, number(dst), src);
            }
            Op::Extend { signed } => {
                let opcode = 0xb6 | u8::from(signed) << 3 | wide;
                self.extended(opcode, number(dst), src);
            }
            Op::Shift(shift) => match src {
                Operand::Imm(1) => self.with_operand(0xd0 | wide, shift as u8, dst),
                Operand::Imm(_) => {
                    self.with_operand(0xc0 | wide, shift as u8, dst);
                    self.immediate(src, Size::Byte);
                }
                _ => self.with_operand(0xd2 | wide, shift as u8, dst),
            },
            Op::Unary(step @ (Unary::Inc | Unary::Dec)) => match dst {
                Operand::Reg(_) if size != Size::Byte && !self.is_64_bit => {
                    self.byte(0x40 | (step as u8) << 3 | number(dst))
                }
                _ => self.with_operand(0xfe | wide, step as u8, dst),
            },
            Op::Unary(unary) => self.with_operand(0xf6 | wide, unary as u8, dst),
            Op::Wide(kind) => self.with_operand(0xf7, kind as u8, src),
            Op::Imul => self.extended(0xaf, number(dst), src),
            Op::ImulBy(factor) => {
                let is_short = i8::try_from(factor).is_ok();
                self.with_operand(if is_short { 0x6b } else { 0x69 }, number(dst), src);
                self.immediate(&factor.into(), if is_short { Size::Byte } else { Size::Word });
            }
            Op::Bsf => self.extended(0xbc, number(dst), src),
            Op::Bsr => self.extended(0xbd, number(dst), src),
            Op::Set(cond) => self.extended(0x90 | cond as u8, 0, dst),
            Op::Cmov(cond) => self.extended(0x40 | cond as u8, number(dst), src),
            Op::Cdq => self.plain(0x99),
            Op::Push => match (src, as_byte(src)) {
                (Operand::Reg(_), _) => self.with_register(0x50, src),
                (Operand::Mem(_), _) => self.with_operand(0xff, 6, src),
                (_, Some(byte)) => self.bytes.extend([0x6a, byte]),
                (_, None) => {
                    self.byte(0x68);
                    self.immediate(src, Size::Word);
                }
            },
            Op::Pop => self.with_register(0x58, dst),
            Op::Call { .. } => self.transfer(0xe8, 2, src),
            Op::JumpOut | Op::JumpTable(_) => self.transfer(0xe9, 4, src),
            Op::Return(0) => self.byte(0xc3),
            Op::Return(bytes) => {
                self.byte(0xc2);
                self.bytes.extend(bytes.to_le_bytes());
            }
            Op::Trap => self.bytes.extend([TWO_BYTE_OPCODE, 0x0b]),
            Op::RepeatMove => self.bytes.extend([0xf3, 0xa4]),
            Op::RepeatStore => self.bytes.extend([0xf3, 0xaa]),
            Op::SystemCall if self.is_64_bit => self.bytes.extend([TWO_BYTE_OPCODE, 0x05]),
            Op::SystemCall => self.bytes.extend([0xcd, 0x80]),
            Op::Transfer => {
                self.byte(OPERAND_SIZE_PREFIX);
                match dst.registers() & Reg::FLOATING {
                    0 => self.extended(0x7e, number(src), dst),
                    _ => self.extended(0x6e, number(dst), src),
                }
            }
            Op::Clear => self.extended(Logic::Xor as u8, number(dst), dst),
            Op::FloatLogic(logic) => self.extended(logic as u8, number(dst), src),
            Op::Float(arithmetic) => self.scalar(size, arithmetic as u8, dst, src),
            Op::SquareRoot => self.scalar(size, 0x51, dst, src),
            Op::FloatCompare => {
                self.bytes.extend((size == Size::Double).then_some(OPERAND_SIZE_PREFIX));
                self.extended(0x2e, number(dst), src);
            }
            Op::ToFloat(from) if from.is_float() => self.scalar(from, 0x5a, dst, src),
            Op::ToFloat(from) => {
                self.rex = if from == Size::Quad { REX_64_BITS } else { 0 };
                self.scalar(size, 0x2a, dst, src);
            }
            Op::ToInteger(from) => self.scalar(from, 0x2c, dst, src),
            Op::Packed(packed) => self.packed(packed, dst, src),
            Op::X87(op) => self.bytes.extend(x87_bytes(op)),
            Op::X87Load | Op::X87Store => {
                let (opcode, [load, store]) = x87_access(size);
                let (field, operand) = if op == Op::X87Load { (load, src) } else { (store, dst) };
                self.with_operand(opcode, field, operand);
            }
            Op::X87Control => self.with_operand(0xd9, 5, src),
            Op::Label(_) | Op::Jump(_) | Op::Branch(..) | Op::Prologue => {
                unreachable!("it has no fixed encoding")
            }
        }
    }

    #[inline]
    fn mov(&mut self, Inst { size, dst, src, .. }: &Inst, wide: u8) {
        let is_short = |address: &Address| {
            !self.is_64_bit && !address.base.is_some() && !address.index.is_some()
        };
        match (dst, src) {
            (Operand::Reg(EAX), Operand::Mem(address)) if is_short(address) => {
                self.byte(0xa0 | wide);
                self.displacement(address);
            }
            (Operand::Mem(address), Operand::Reg(EAX)) if is_short(address) => {
                self.byte(0xa2 | wide);
                self.displacement(address);
            }
            (_, Operand::Reg(_)) => self.with_operand(0x88 | wide, number(src), dst),
            (_, Operand::Mem(_)) => self.with_operand(0x8a | wide, number(dst), src),
            (Operand::Reg(_), _) if *size != Size::Quad => {
                self.with_register(0xb0 | wide << 3, dst);
                self.immediate(src, *size);
            }
            _ => {
                self.with_operand(0xc6 | wide, 0, dst);
                self.immediate(src, *size);
            }
        }
    }

    fn move_float(&mut self, Inst { size, dst, src, .. }: &Inst) {
        match (dst, src) {
            (Operand::Mem(_), _) => self.scalar(*size, 0x11, src, dst),
            (_, Operand::Mem(_)) => self.scalar(*size, 0x10, dst, src),
            _ => self.extended(0x28, number(dst), src),
        }
    }

    fn packed(&mut self, packed: Packed, dst: &Operand, src: &Operand) {
        let opcode = match packed {
            Packed::Move if dst.is_memory() => return self.extended(0x11, number(src), dst),
            Packed::Move => return self.extended(0x10, number(dst), src),
            Packed::Broadcast => 0x70,
            Packed::CompareBytes => 0x74,
            Packed::Mask => 0xd7,
        };
        self.byte(OPERAND_SIZE_PREFIX);
        self.extended(opcode, number(dst), src);
        self.bytes.extend((packed == Packed::Broadcast).then_some(0));
    }

    /// An SSE instruction on one `float` or `double`.
    fn scalar(&mut self, size: Size, opcode: u8, register: &Operand, operand: &Operand) {
        self.byte(if size == Size::Single { 0xf3 } else { 0xf2 });
        self.extended(opcode, number(register), operand);
    }

    #[inline]
    fn alu(&mut self, field: u8, Inst { size, dst, src, .. }: &Inst, wide: u8) {
        let opcode = field << 3 | wide;
        match (src, as_byte(src)) {
            (Operand::Reg(_), _) => self.with_operand(opcode, number(src), dst),
            (Operand::Mem(_), _) => self.with_operand(opcode | 2, number(dst), src),
            (_, Some(byte)) if *size != Size::Byte => {
                self.with_operand(0x83, field, dst);
                self.byte(byte);
            }
            _ => {
                match dst.is(EAX) {
                    true => self.plain(opcode | 4),
                    false => self.with_operand(0x80 | wide, field, dst),
                }
                self.immediate(src, *size);
            }
        }
    }

    /// A call or a jump: direct to a symbol, else through its operand.
    fn transfer(&mut self, direct_opcode: u8, indirect_field: u8, target: &Operand) {
        if let Operand::Symbol(symbol, offset) = *target {
            self.byte(direct_opcode);
            self.word_to_fix(Target::Relative(symbol), offset);
        } else {
            self.with_operand(0xff, indirect_field, target);
        }
    }

    #[inline]
    fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    fn word_to_fix(&mut self, target: Target, offset: i32) {
        self.fixups.push(Fixup { at: self.bytes.len() as u32, target });
        self.bytes.extend_from_slice(&offset.to_le_bytes());
    }

    #[inline]
    fn immediate(&mut self, operand: &Operand, size: Size) {
        match (*operand, size) {
            (Operand::Imm(value), Size::Byte) => self.byte(value as u8),
            (Operand::Imm(value), Size::Half) => {
                self.bytes.extend_from_slice(&(value as u16).to_le_bytes())
            }
            (Operand::Imm(value), _) => self.bytes.extend_from_slice(&value.to_le_bytes()),
            (Operand::Symbol(symbol, offset), Size::Word | Size::Quad) => {
                self.word_to_fix(Target::Absolute(symbol), offset)
            }
            _ => unreachable!("the operand must be an immediate of the instruction's size"),
        }
    }

    fn displacement(&mut self, address: &Address) {
        match address.anchor {
            Anchor::None => self.bytes.extend_from_slice(&address.offset.to_le_bytes()),
            Anchor::Symbol(symbol) => self.word_to_fix(Target::Absolute(symbol), address.offset),
            Anchor::Tables => self.word_to_fix(Target::Tables, address.offset),
            Anchor::Pool => self.word_to_fix(Target::Pool, address.offset),
            _ => unreachable!("the frame is laid out"),
        }
    }

    /// The REX prefix, if one is needed. It holds the fourth bit of each register's number.
    #[inline]
    fn prefix(&mut self, field: u8, operand: &Operand) {
        if !self.is_64_bit {
            return;
        }
        let upper = |reg: Reg| if reg.is_some() { reg.number() >> 3 } else { 0 };
        let bits = field >> 3 << 2
            | match *operand {
                Operand::Reg(reg) => upper(reg),
                Operand::Mem(address) => upper(address.index) << 1 | upper(address.base),
                _ => 0,
            };
        if bits | self.rex != 0 {
            self.byte(REX | bits | self.rex);
        }
    }

    fn plain(&mut self, opcode: u8) {
        self.prefix(0, &Operand::None);
        self.byte(opcode);
    }

    /// An opcode whose low bits are a register.
    #[inline]
    fn with_register(&mut self, opcode: u8, register: &Operand) {
        self.prefix(0, register);
        self.byte(opcode | number(register) & 7);
    }

    fn extended(&mut self, opcode: u8, field: u8, operand: &Operand) {
        self.prefix(field, operand);
        self.byte(TWO_BYTE_OPCODE);
        self.opcode_and_operand(opcode, field, operand);
    }

    #[inline]
    fn with_operand(&mut self, opcode: u8, field: u8, operand: &Operand) {
        self.prefix(field, operand);
        self.opcode_and_operand(opcode, field, operand);
    }

    /// An opcode and its ModR/M byte, whose middle `field` is a register or more of the opcode.
    fn opcode_and_operand(&mut self, opcode: u8, field: u8, operand: &Operand) {
        /// As the r/m field: a SIB byte follows. As the index in that: there is none.
        const ESCAPE: u8 = 4;
        /// As the base, in mode 0: there is only a displacement.
        const NO_BASE: u8 = 5;
        let pack = |top: u8, middle: u8, low: u8| top << 6 | (middle & 7) << 3 | low & 7;
        let Operand::Mem(address) = operand else {
            return self.bytes.extend_from_slice(&[opcode, pack(3, field, number(operand))]);
        };
        let Address { anchor, base, index, scale, offset } = *address;
        let base_field = if base.is_some() { base.number() & 7 } else { NO_BASE };
        let mode = match anchor {
            _ if !base.is_some() => 0,
            Anchor::None if offset == 0 && base_field != NO_BASE => 0,
            Anchor::None if i8::try_from(offset).is_ok() => 1,
            _ => 2,
        };
        // In 64-bit code, a displacement without a SIB byte would count from the instruction.
        if index.is_some() || base_field == ESCAPE || self.is_64_bit && !base.is_some() {
            let index_field = if index.is_some() { index.number() } else { ESCAPE };
            let sib = pack(scale, index_field, base_field);
            self.bytes.extend_from_slice(&[opcode, pack(mode, field, ESCAPE), sib]);
        } else {
            self.bytes.extend_from_slice(&[opcode, pack(mode, field, base_field)]);
        }
        if mode == 1 {
            self.byte(offset as u8);
        } else if mode == 2 || !base.is_some() {
            self.displacement(address);
        }
    }
}
