//! The C types as Rust values, and random operands that favour the edges.

use fastrand::Rng;
use rustc_apfloat::Float;
pub use rustc_apfloat::ieee::X87DoubleExtended as F80;

pub trait Value: Copy + 'static {
    const C_TYPE: &str;
    /// Ignores bits beyond the type's own.
    fn from_bits(bits: u128) -> Self;
    fn to_bits(self) -> u128;
    fn is_nan(self) -> bool {
        false
    }
    fn pair(rng: &mut Rng) -> (Self, Self) {
        (Self::from_bits(pattern(rng).into()), Self::from_bits(pattern(rng).into()))
    }
}

/// Bits with the long runs that make carries, borrows and ties.
fn pattern(rng: &mut Rng) -> u64 {
    let (any, shift, other) = (rng.u64(..), rng.u32(..64), rng.u32(..64));
    match rng.u8(..7) {
        0 => any,
        1 => any >> shift,
        2 => any << shift,
        3 => (1u64 << shift).wrapping_add_signed(rng.i64(-2..=2)),
        4 => (u64::MAX << shift) ^ (1 << other),
        5 => (u64::MAX >> shift) ^ (u64::MAX >> other) ^ (any & 1),
        _ => rng.i64(-2..=2) as u64,
    }
}

/// Two encodings of a binary format. Their exponents are often close, at the ends of the range, at
/// those of a narrower format, or where the value is a small integer.
fn float_pair(rng: &mut Rng, exponent_bits: u32, fraction_bits: u32) -> [u128; 2] {
    let largest = (1 << exponent_bits) - 1;
    let mut last = largest / 2 - rng.choice([0, 140, 1040, -127, -1023]).unwrap();
    [(); 2].map(|()| {
        let field: i32 = match rng.u8(..7) {
            0 => rng.i32(0..=largest),
            1 => rng.i32(-9..70).max(0),
            2 => largest - rng.i32(0..4),
            3 => largest / 2 + rng.i32(-3..67),
            4 => last + rng.i32(-70..=70),
            _ => last + rng.i32(-1..=1),
        };
        last = field & largest;
        let head = u128::from(rng.bool()) << exponent_bits | last as u128;
        head << fraction_bits | u128::from(pattern(rng)) & ((1 << fraction_bits) - 1)
    })
}

macro_rules! integers {
    ($($rust:ty: $c:literal),*) => {$(
        impl Value for $rust {
            const C_TYPE: &str = $c;
            fn from_bits(bits: u128) -> Self {
                bits as $rust
            }
            fn to_bits(self) -> u128 {
                self as u128 & ((1 << <$rust>::BITS) - 1)
            }
        }
    )*};
}
integers!(i32: "int", u32: "unsigned", i64: "long long", u64: "unsigned long long");

macro_rules! floats {
    ($($rust:ty: $c:literal, $exponent_bits:literal),*) => {$(
        impl Value for $rust {
            const C_TYPE: &str = $c;
            fn from_bits(bits: u128) -> Self {
                <$rust>::from_bits(bits as _)
            }
            fn to_bits(self) -> u128 {
                <$rust>::to_bits(self).into()
            }
            fn is_nan(self) -> bool {
                <$rust>::is_nan(self)
            }
            fn pair(rng: &mut Rng) -> (Self, Self) {
                let pair = float_pair(rng, $exponent_bits, <$rust>::MANTISSA_DIGITS - 1);
                pair.map(Value::from_bits).into()
            }
        }
    )*};
}
floats!(f32: "float", 8, f64: "double", 11);

impl Value for F80 {
    const C_TYPE: &str = "long double";
    fn from_bits(bits: u128) -> Self {
        Float::from_bits(bits & ((1 << 80) - 1))
    }
    fn to_bits(self) -> u128 {
        Float::to_bits(self)
    }
    fn is_nan(self) -> bool {
        Float::is_nan(self)
    }
    fn pair(rng: &mut Rng) -> (Self, Self) {
        // This format stores the leading bit, which is set unless the exponent field is zero.
        let with_leading_bit = |bits: u128| {
            let (head, fraction) = (bits >> 63, bits & (u128::from(u64::MAX) >> 1));
            head << 64 | u128::from(head & 0x7fff != 0) << 63 | fraction
        };
        float_pair(rng, 15, 63).map(with_leading_bit).map(Value::from_bits).into()
    }
}
