//! Exact arithmetic on wide constants, independent of the host's floating point.

use super::Operator;
use crate::types::Floating;
use rustc_apfloat::ieee::{Double, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

/// The bits of a 64-bit integer or a floating value, as they lie in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Constant(sprout_ir::Bits);

/// Evaluates `$body` with `$format` naming the software type of a C floating type.
macro_rules! in_format {
    ($floating:expr, $format:ident => $body:expr) => {
        match $floating {
            Floating::Float => {
                type $format = Single;
                $body
            }
            Floating::Double => {
                type $format = Double;
                $body
            }
            Floating::LongDouble => {
                type $format = X87DoubleExtended;
                $body
            }
        }
    };
}

impl Constant {
    pub fn from_bits(bits: u128) -> Constant {
        Constant(bits.into())
    }

    pub fn bits(self) -> u128 {
        self.0.into()
    }

    /// The word that starts at a byte offset.
    pub fn word_at(self, offset: i32) -> i32 {
        (self.bits() >> (offset * 8)) as i32
    }

    pub fn integer(self, signed: bool) -> i128 {
        if signed { (self.bits() as i64).into() } else { (self.bits() as u64).into() }
    }

    fn of(value: impl Float) -> Constant {
        Constant::from_bits(value.to_bits())
    }

    fn float<F: Float>(self) -> F {
        F::from_bits(self.bits() & (u128::MAX >> (128 - F::BITS)))
    }

    pub fn parse(digits: &str, floating: Floating) -> Option<Constant> {
        in_format!(floating, F => {
            F::from_str_r(digits, Round::NearestTiesToEven).ok().map(|parsed| Constant::of(parsed.value))
        })
    }

    pub fn infinity(floating: Floating) -> Constant {
        in_format!(floating, F => Constant::of(F::INFINITY))
    }

    pub fn nan(floating: Floating) -> Constant {
        in_format!(floating, F => Constant::of(F::NAN))
    }

    pub(super) fn from_integer(value: i128, to: Floating) -> Constant {
        in_format!(to, F => Constant::of(F::from_i128(value).value))
    }

    /// Rounds toward zero. C leaves a value out of range undefined: it saturates, as an `Err`.
    pub(super) fn truncate(self, from: Floating, bits: usize, signed: bool) -> Result<i128, i128> {
        let whole = in_format!(from, F => match signed {
            true => self.float::<F>().to_i128(bits),
            false => self.float::<F>().to_u128(bits).map(|whole| whole as i128),
        });
        if whole.status.contains(Status::INVALID_OP) { Err(whole.value) } else { Ok(whole.value) }
    }

    pub(super) fn convert(self, from: Floating, to: Floating) -> Constant {
        in_format!(from, From => in_format!(to, To => {
            Constant::of(FloatConvert::<To>::convert(self.float::<From>(), &mut false).value)
        }))
    }

    pub(super) fn negate(self, floating: Floating) -> Constant {
        in_format!(floating, F => Constant::of(-self.float::<F>()))
    }

    pub(super) fn is_zero(self, floating: Floating) -> bool {
        in_format!(floating, F => self.float::<F>().is_zero())
    }

    pub(super) fn compare(self, other: Constant, floating: Floating) -> Option<std::cmp::Ordering> {
        in_format!(floating, F => self.float::<F>().partial_cmp(&other.float()))
    }

    pub(super) fn calculate(
        self,
        operator: Operator,
        other: Constant,
        floating: Floating,
    ) -> Constant {
        in_format!(floating, F => {
            let (a, b) = (self.float::<F>(), other.float::<F>());
            let result = match operator {
                Operator::Add => a + b,
                Operator::Sub => a - b,
                Operator::Mul => a * b,
                _ => a / b,
            };
            Constant::of(result.value)
        })
    }
}
