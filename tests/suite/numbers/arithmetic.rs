//! The wide helpers, reached through C's operators and conversions.

use rustc_apfloat::ieee::{Double, Single};
use rustc_apfloat::{Float, FloatConvert, Status};

use super::Properties;
use super::value::F80;

const PAIRS: usize = 20_000;

/// The comparisons, which Rust spells as C does.
macro_rules! comparisons {
    ($properties:ident) => {
        comparisons!($properties: == != < <= > >=)
    };
    ($properties:ident: $($operator:tt)*) => {$(
        $properties.exact(stringify!(a $operator b), |a, b| Some(i32::from(a $operator b)));
    )*};
}

macro_rules! conversions_from_integer {
    ($properties:ident) => {
        $properties.exact("a", |a, _| Some(a as f32));
        $properties.exact("a", |a, _| Some(a as f64));
        $properties.exact("a", |a, _| Some(F80::from_i128(a.into()).value));
        $properties.exact("a", |a, _| Some(a as i64));
    };
}

macro_rules! integer_test {
    ($name:ident, $type:ty) => {
        #[test]
        fn $name() {
            let mut all = Properties::<$type>::new();
            // Unsigned, because a signed overflow has no defined result.
            all.exact("a + 0ULL + b", |a, b| Some(a.wrapping_add(b)));
            all.exact("a + 0ULL - b", |a, b| Some(a.wrapping_sub(b)));
            all.exact("(a + 0ULL) * b", |a, b| Some(a.wrapping_mul(b)));
            all.exact("-(a + 0ULL)", |a, _| Some(a.wrapping_neg()));
            all.exact("(a + 0ULL) << (b & 63)", |a, b| Some(a << (b & 63)));
            all.exact("a >> (b & 63)", |a, b| Some(a >> (b & 63)));
            all.exact("DIVIDES(a, b) ? a / b : 0", |a, b| a.checked_div(b));
            all.exact("DIVIDES(a, b) ? a % b : 0", |a, b| a.checked_rem(b));
            all.exact("a / 10", |a, _| Some(a / 10));
            all.exact("a % 1000000007", |a, _| Some(a % 1_000_000_007));
            all.exact("a & b", |a, b| Some(a & b));
            all.exact("a | b", |a, b| Some(a | b));
            all.exact("a ^ ~b", |a, b| Some(a ^ !b));
            all.exact("!a", |a, _| Some(i32::from(a == 0)));
            comparisons!(all);
            conversions_from_integer!(all);
            all.check_everywhere(PAIRS);
        }
    };
}
integer_test!(signed_64_bit_integers_match_rust, i64);
integer_test!(unsigned_64_bit_integers_match_rust, u64);

#[test]
fn words_convert_as_in_rust() {
    let (mut signed, mut unsigned) = (Properties::<i32>::new(), Properties::<u32>::new());
    conversions_from_integer!(signed);
    conversions_from_integer!(unsigned);
    signed.check_everywhere(PAIRS / 4);
    unsigned.check_everywhere(PAIRS / 4);
}

/// `whole` gives the integer part of an operand, if it has one that fits 128 bits.
macro_rules! conversions_to_integer {
    ($properties:ident, $whole:expr) => {
        $properties.exact("a", |a, _| i32::try_from($whole(a)?).ok());
        $properties.exact("a", |a, _| u32::try_from($whole(a)?).ok());
        $properties.exact("a", |a, _| i64::try_from($whole(a)?).ok());
        $properties.exact("a", |a, _| u64::try_from($whole(a)?).ok());
    };
}

fn converted<From: FloatConvert<To>, To: Float>(value: From) -> To {
    value.convert(&mut false).value
}

macro_rules! float_test {
    ($name:ident, $type:ty, $other:ty, $apfloat:ty) => {
        #[test]
        fn $name() {
            let mut all = Properties::<$type>::new();
            all.exact("a + b", |a, b| Some(a + b));
            all.exact("a - b", |a, b| Some(a - b));
            all.exact("a * b", |a, b| Some(a * b));
            all.exact("a / b", |a, b| Some(a / b));
            all.exact("-a", |a, _| Some(-a));
            all.exact("!a", |a, _| Some(i32::from(a == 0.0)));
            all.exact("a", |a, _| Some(a as $other));
            all.exact("a", |a, _| {
                Some::<F80>(converted(<$apfloat>::from_bits(a.to_bits().into())))
            });
            comparisons!(all);
            conversions_to_integer!(all, |a: $type| a.is_finite().then_some(a as i128));
            all.check_everywhere(PAIRS);
        }
    };
}
float_test!(floats_match_rust, f32, f64, Single);
float_test!(doubles_match_rust, f64, f32, Double);

#[test]
fn long_doubles_match_apfloat() {
    fn whole(value: F80) -> Option<i128> {
        let result = value.to_i128(128);
        (!result.status.contains(Status::INVALID_OP)).then_some(result.value)
    }
    let mut all = Properties::<F80>::new();
    all.exact("a + b", |a, b| Some((a + b).value));
    all.exact("a - b", |a, b| Some((a - b).value));
    all.exact("a * b", |a, b| Some((a * b).value));
    all.exact("a / b", |a, b| Some((a / b).value));
    all.exact("-a", |a, _| Some(-a));
    all.exact("!a", |a, _| Some(i32::from(a.is_zero())));
    all.exact("a", |a, _| Some(f32::from_bits(converted::<_, Single>(a).to_bits() as u32)));
    all.exact("a", |a, _| Some(f64::from_bits(converted::<_, Double>(a).to_bits() as u64)));
    comparisons!(all);
    conversions_to_integer!(all, whole);
    all.check_everywhere(PAIRS);
}
