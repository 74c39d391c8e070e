//! What is known of a number modulo something: enough to tell the alignment of an address, and which
//! member of an array's elements it names.

use sprout_ir::BinaryOp;

/// The numbers `residue + k * modulus`. A modulus of zero leaves just one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Congruence {
    pub modulus: i64,
    pub residue: i64,
}

/// Keeps products of moduli and residues within 64 bits.
const MAX_MODULUS: i64 = 1 << 30;

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl From<i32> for Congruence {
    fn from(value: i32) -> Congruence {
        Congruence { modulus: 0, residue: value.into() }
    }
}

impl Congruence {
    pub const ANY: Congruence = Congruence { modulus: 1, residue: 0 };
    pub const ALIGNED: Congruence = Congruence { modulus: 4, residue: 0 };

    fn new(modulus: i64, residue: i64) -> Congruence {
        match if modulus > MAX_MODULUS { gcd(modulus, MAX_MODULUS) } else { modulus } {
            0 => (residue as i32).into(),
            modulus => Congruence { modulus, residue: residue.rem_euclid(modulus) },
        }
    }

    /// The greatest number that divides them all.
    pub fn divisor(self) -> i64 {
        gcd(self.modulus, self.residue)
    }

    pub fn is_multiple_of(self, number: u32) -> bool {
        self.divisor() % i64::from(number) == 0
    }

    pub fn join(self, other: Congruence) -> Congruence {
        let modulus = gcd(gcd(self.modulus, other.modulus), self.residue - other.residue);
        Congruence::new(modulus, self.residue)
    }

    pub fn plus(self, other: Congruence) -> Congruence {
        Congruence::new(gcd(self.modulus, other.modulus), self.residue + other.residue)
    }

    pub fn minus(self, other: Congruence) -> Congruence {
        self.plus(Congruence { residue: -other.residue, ..other })
    }

    fn times(self, other: Congruence) -> Congruence {
        let modulus = gcd(self.modulus * other.divisor(), other.modulus * self.residue);
        Congruence::new(modulus, self.residue * other.residue)
    }

    pub fn of_binary(op: BinaryOp, a: Congruence, b: Congruence) -> Congruence {
        let zero_bits = |number: Congruence| number.divisor().trailing_zeros().min(30);
        let with_zero_bits = |count: u32| Congruence::new(1 << count, 0);
        match op {
            BinaryOp::Mul | BinaryOp::MulInRange => a.times(b),
            BinaryOp::Shl if b.modulus == 0 => a.times((1 << (b.residue & 31)).into()),
            BinaryOp::Shl => with_zero_bits(zero_bits(a)),
            BinaryOp::BitAnd => with_zero_bits(zero_bits(a).max(zero_bits(b))),
            BinaryOp::BitOr | BinaryOp::BitXor => with_zero_bits(zero_bits(a).min(zero_bits(b))),
            _ => Congruence::ANY,
        }
    }
}
