//! Turns a function's finished instructions into bytes, with short jumps where they reach.
//!
//! Everything but the jumps is encoded first. Jumps start long and shrink; as shrinking never
//! lengthens another jump, every round ends in a valid layout, and a few rounds find nearly all.

use crate::encode::{Encoder, Fixup};
use crate::inst::*;
use crate::machine::Machine;

const SHRINKING_ROUNDS: usize = 3;
const SHORT_JUMP: u32 = 2;

/// The machine code of one function.
pub struct Piece {
    pub bytes: Vec<u8>,
    pub fixups: Vec<Fixup>,
    /// The entries of its jump tables, as offsets into `bytes`.
    pub cases: Vec<u32>,
    pub pool: Vec<u64>,
}

/// A place in the code without its jumps.
#[derive(Clone, Copy, Default)]
struct Mark {
    offset: u32,
    jumps_before: u32,
}

struct Jump {
    offset: u32,
    cond: Option<Cond>,
    target: Label,
    length: u32,
}

#[derive(Default)]
pub struct Assembler {
    encoder: Encoder,
    labels: Vec<Mark>,
    jumps: Vec<Jump>,
    /// The total length of the first so many jumps.
    growth: Vec<u32>,
}

impl Assembler {
    pub fn assemble(&mut self, code: &Code, machine: &Machine) -> Piece {
        self.encoder.is_64_bit = machine.is_64_bit();
        self.encoder.bytes.clear();
        self.encoder.fixups.clear();
        self.jumps.clear();
        self.labels.clear();
        self.labels.resize(code.label_count as usize, Mark::default());
        for inst in &code.insts {
            let offset = self.encoder.bytes.len() as u32;
            match inst.op {
                Op::Label(label) => {
                    self.labels[label.index()] =
                        Mark { offset, jumps_before: self.jumps.len() as u32 }
                }
                Op::Jump(target) => self.jumps.push(Jump { offset, cond: None, target, length: 5 }),
                Op::Branch(cond, target) => {
                    self.jumps.push(Jump { offset, cond: Some(cond), target, length: 6 })
                }
                _ => self.encoder.encode(inst),
            }
        }
        self.measure();
        for _ in 0..SHRINKING_ROUNDS {
            if !self.shrink() {
                break;
            }
            self.measure();
        }
        let cases = code.cases.iter().map(|&label| self.address_of(label)).collect();
        Piece {
            bytes: self.bytes_with_jumps(),
            fixups: self.moved_fixups(),
            cases,
            pool: code.pool.clone(),
        }
    }

    fn measure(&mut self) {
        self.growth.clear();
        self.growth.push(0);
        let mut total = 0;
        self.growth.extend(self.jumps.iter().map(|jump| {
            total += jump.length;
            total
        }));
    }

    fn address_of(&self, label: Label) -> u32 {
        let mark = self.labels[label.index()];
        mark.offset + self.growth[mark.jumps_before as usize]
    }

    /// From the end of a jump to its target.
    fn distance(&self, index: usize) -> i32 {
        let jump = &self.jumps[index];
        self.address_of(jump.target).wrapping_sub(jump.offset + self.growth[index + 1]) as i32
    }

    fn shrink(&mut self) -> bool {
        let mut shrank = false;
        for index in 0..self.jumps.len() {
            let saving = (self.jumps[index].length - SHORT_JUMP) as i32;
            if saving > 0 && (-128 - saving..=127).contains(&self.distance(index)) {
                self.jumps[index].length = SHORT_JUMP;
                shrank = true;
            }
        }
        shrank
    }

    fn bytes_with_jumps(&self) -> Vec<u8> {
        let plain = &self.encoder.bytes;
        let mut bytes = Vec::with_capacity(plain.len() + self.growth[self.jumps.len()] as usize);
        let mut copied = 0;
        for (index, jump) in self.jumps.iter().enumerate() {
            bytes.extend_from_slice(&plain[copied..jump.offset as usize]);
            copied = jump.offset as usize;
            let [a, b, c, d] = self.distance(index).to_le_bytes();
            match (jump.cond, jump.length) {
                (None, SHORT_JUMP) => bytes.extend_from_slice(&[0xeb, a]),
                (Some(cond), SHORT_JUMP) => bytes.extend_from_slice(&[0x70 | cond as u8, a]),
                (None, _) => bytes.extend_from_slice(&[0xe9, a, b, c, d]),
                (Some(cond), _) => bytes.extend_from_slice(&[0x0f, 0x80 | cond as u8, a, b, c, d]),
            }
        }
        bytes.extend_from_slice(&plain[copied..]);
        bytes
    }

    fn moved_fixups(&self) -> Vec<Fixup> {
        let mut jumps_before = 0;
        let moved = self.encoder.fixups.iter().map(|fixup| {
            while self.jumps.get(jumps_before).is_some_and(|jump| jump.offset < fixup.at) {
                jumps_before += 1;
            }
            Fixup { at: fixup.at + self.growth[jumps_before], ..*fixup }
        });
        moved.collect()
    }
}
