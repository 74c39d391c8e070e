//! `<math.h>` against Rust's `f64`, whose approximations are the host's own library's.

use fastrand::Rng;
use sprout_tests::Target;

use super::value::{F80, Value};
use super::{Properties, sample_size};

#[test]
fn exact_functions_are_exact() {
    let mut all = Properties::<f64>::new();
    all.exact("sqrt(a)", |a, _| Some(a.sqrt()));
    all.exact("sqrtf(a)", |a, _| Some((a as f32).sqrt()));
    all.exact("floor(a)", |a, _| Some(a.floor()));
    all.exact("ceil(a)", |a, _| Some(a.ceil()));
    all.exact("trunc(a)", |a, _| Some(a.trunc()));
    all.exact("round(a)", |a, _| Some(a.round()));
    all.exact("rint(a)", |a, _| Some(a.round_ties_even()));
    all.exact("fmod(a, b)", |a, b| Some(a % b));
    all.exact("copysign(a, b)", |a, b| Some(a.copysign(b)));
    all.exact("nextafter(a, HUGE_VAL)", |a, _| Some(a.next_up()));
    all.exact("fma(a, b, a)", |a, b| Some(a.mul_add(b, a)));
    all.exact("fma(a, b, -(a * b))", |a, b| Some(a.mul_add(b, -(a * b))));
    all.check_everywhere(10_000);
}

#[test]
fn approximations_agree_to_the_last_bit_or_two() {
    let mut all = Properties::<f64>::new();
    macro_rules! functions {
        ($steps:literal: $($c:ident $rust:ident),*) => {$(
            all.within($steps, concat!(stringify!($c), "(a)"), |a, _| Some(a.$rust()));
        )*};
    }
    functions!(1: sin sin, cos cos, tan tan, asin asin, acos acos, atan atan);
    functions!(1: exp exp, exp2 exp2, expm1 exp_m1, log ln, log2 log2, log1p ln_1p);
    // The host's versions of these are themselves further off.
    functions!(4: log10 log10, sinh sinh, cosh cosh, tanh tanh, cbrt cbrt);
    all.within(1, "pow(a, b)", |a, b| Some(a.powf(b)));
    all.within(1, "atan2(a, b)", |a, b| Some(a.atan2(b)));
    all.within(1, "hypot(a, b)", |a, b| Some(a.hypot(b)));

    let mut rng = Rng::with_seed(1);
    // Hosts differ on signalling NaNs, so those become quiet.
    let quiet = |value: f64| if value.is_nan() { f64::NAN } else { value };
    let pairs: Vec<_> = (0..sample_size(Target::I386, 2_000))
        .flat_map(|_| {
            let (a, b) = f64::pair(&mut rng);
            let mut ordinary = || (rng.f64() - 0.3) * 2f64.powi(rng.i32(-3..10));
            [(quiet(a), quiet(b)), (ordinary(), ordinary()), (ordinary(), ordinary().round())]
        })
        .collect();
    all.check_on(&sprout_tests::WIDTHS, &pairs, |_| pairs.len());
}

/// Rounding to `double` would hide most differences.
#[test]
fn short_cuts_keep_every_bit_of_a_long_double() {
    let mut all = Properties::<F80>::new();
    let of_one = ["sin", "cos", "atan", "exp", "exp2", "expm1", "log", "floor", "ceil", "trunc"];
    for name in of_one {
        all.exact::<F80>(&format!("{name}l(a)"), |_, _| None);
        all.exact::<f32>(&format!("{name}f(a)"), |_, _| None);
    }
    all.exact::<F80>("powl(a, b)", |_, _| None);

    let mut rng = Rng::with_seed(2);
    let pairs: Vec<_> = (0..sample_size(Target::I386, 1_000))
        .flat_map(|_| {
            let mut ordinary = || {
                let top = rng.u128(16383 - 8..16383 + 12) | u128::from(rng.bool()) << 15;
                F80::from_bits(top << 64 | 1 << 63 | u128::from(rng.u64(..)))
            };
            [(ordinary(), ordinary()), (ordinary(), ordinary()), F80::pair(&mut rng)]
        })
        .collect();
    all.check_on(&sprout_tests::WIDTHS, &pairs, |_| pairs.len());
}
