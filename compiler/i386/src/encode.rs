//! The bytes of single instructions. Jumps to labels are left to `assemble`.

use crate::inst::*;
use sprout_ir::SymbolId;

/// A word of code that still lacks an address. It holds the offset to add to that.
#[derive(Clone, Copy)]
pub struct Fixup {
    pub at: u32,
    pub target: Target,
}

#[derive(Clone, Copy)]
pub enum Target {
    Absolute(SymbolId),
    /// The distance from the end of the word.
    Relative(SymbolId),
    /// The function's jump tables.
    Tables,
}

#[derive(Default)]
pub struct Encoder {
    pub bytes: Vec<u8>,
    pub fixups: Vec<Fixup>,
}

const OPERAND_SIZE_PREFIX: u8 = 0x66;
const TWO_BYTE_OPCODE: u8 = 0x0f;

/// The signed byte that stands for an immediate of this size, if one does.
fn as_byte(operand: &Operand) -> Option<u8> {
    match *operand {
        Operand::Imm(value) => i8::try_from(value).ok().map(|byte| byte as u8),
        _ => None,
    }
}

fn number(operand: &Operand) -> u8 {
    match operand {
        Operand::Reg(reg) => reg.0 as u8,
        _ => unreachable!("the operand must be a register"),
    }
}

fn is_absolute(operand: &Operand) -> bool {
    matches!(operand, Operand::Mem(Address { base: Reg::NONE, index: Reg::NONE, .. }))
}

impl Encoder {
    #[inline]
    pub fn encode(&mut self, inst: &Inst) {
        let Inst { op, size, ref dst, ref src, .. } = *inst;
        if size == Size::Half && !matches!(op, Op::Extend { .. }) {
            self.byte(OPERAND_SIZE_PREFIX);
        }
        // The lowest bit of most opcodes tells bytes from larger operands.
        let wide = u8::from(size != Size::Byte);
        match op {
            Op::Mov => self.mov(inst, wide),
            Op::Alu(alu) => self.alu(alu as u8, inst, wide),
            Op::Test if src.is_immediate() => {
                match dst.is(EAX) {
                    true => self.byte(0xa8 | wide),
                    false => self.with_operand(0xf6 | wide, 0, dst),
                }
                self.immediate(src, size);
            }
            Op::Test if src.is_memory() => self.with_operand(0x84 | wide, number(dst), src),
            Op::Test => self.with_operand(0x84 | wide, number(src), dst),
            Op::Lea => self.with_operand(0x8d, number(dst), src),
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
                Operand::Reg(_) if size != Size::Byte => {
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
            Op::Bsr => self.extended(0xbd, number(dst), src),
            Op::Set(cond) => self.extended(0x90 | cond as u8, 0, dst),
            Op::Cmov(cond) => self.extended(0x40 | cond as u8, number(dst), src),
            Op::Cdq => self.byte(0x99),
            Op::Push => match (src, as_byte(src)) {
                (Operand::Reg(_), _) => self.byte(0x50 | number(src)),
                (Operand::Mem(_), _) => self.with_operand(0xff, 6, src),
                (_, Some(byte)) => self.bytes.extend([0x6a, byte]),
                (_, None) => {
                    self.byte(0x68);
                    self.immediate(src, Size::Word);
                }
            },
            Op::Pop => self.byte(0x58 | number(dst)),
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
            Op::SystemCall => self.bytes.extend([0xcd, 0x80]),
            Op::Label(_) | Op::Jump(_) | Op::Branch(..) | Op::Prologue => {
                unreachable!("it has no fixed encoding")
            }
        }
    }

    #[inline]
    fn mov(&mut self, Inst { size, dst, src, .. }: &Inst, wide: u8) {
        match (dst, src) {
            (Operand::Reg(EAX), Operand::Mem(address)) if is_absolute(src) => {
                self.byte(0xa0 | wide);
                self.displacement(address);
            }
            (Operand::Mem(address), Operand::Reg(EAX)) if is_absolute(dst) => {
                self.byte(0xa2 | wide);
                self.displacement(address);
            }
            (_, Operand::Reg(_)) => self.with_operand(0x88 | wide, number(src), dst),
            (_, Operand::Mem(_)) => self.with_operand(0x8a | wide, number(dst), src),
            (Operand::Reg(_), _) => {
                self.byte(0xb0 | wide << 3 | number(dst));
                self.immediate(src, *size);
            }
            _ => {
                self.with_operand(0xc6 | wide, 0, dst);
                self.immediate(src, *size);
            }
        }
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
                    true => self.byte(opcode | 4),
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
            (Operand::Imm(value), Size::Word) => self.bytes.extend_from_slice(&value.to_le_bytes()),
            (Operand::Symbol(symbol, offset), Size::Word) => {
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
            _ => unreachable!("the frame is laid out"),
        }
    }

    fn extended(&mut self, opcode: u8, field: u8, operand: &Operand) {
        self.byte(TWO_BYTE_OPCODE);
        self.with_operand(opcode, field, operand);
    }

    /// An opcode and its ModR/M byte, whose middle `field` is a register or more of the opcode.
    fn with_operand(&mut self, opcode: u8, field: u8, operand: &Operand) {
        /// As the r/m field: a SIB byte follows. As the index in that: there is none.
        const ESCAPE: u8 = 4;
        /// As the base, in mode 0: there is only a displacement.
        const NO_BASE: u8 = 5;
        let pack = |top: u8, middle: u8, low: u8| top << 6 | middle << 3 | low;
        let Operand::Mem(address) = operand else {
            return self.bytes.extend_from_slice(&[opcode, pack(3, field, number(operand))]);
        };
        let Address { anchor, base, index, scale, offset } = *address;
        let mode = match anchor {
            _ if !base.is_some() => 0,
            Anchor::None if offset == 0 && base != EBP => 0,
            Anchor::None if i8::try_from(offset).is_ok() => 1,
            _ => 2,
        };
        let base_field = if base.is_some() { base.0 as u8 } else { NO_BASE };
        if index.is_some() || base == ESP {
            let index_field = if index.is_some() { index.0 as u8 } else { ESCAPE };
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
