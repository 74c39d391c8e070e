//! `printf` and the `strtod` family round correctly.

use fastrand::Rng;
use rustc_apfloat::Float;
use sprout_tests::Target;

use super::value::{F80, Value};
use super::{output_of, sample_size};

/// Runs a program that answers each line with one, on as many of the cases as suit each target.
fn check_lines(source: &str, native: usize, case: fn(&mut Rng, Target) -> (String, String)) {
    for target in Target::ALL {
        let mut rng = Rng::with_seed(target as u64);
        let cases: Vec<_> =
            (0..sample_size(target, native)).map(|_| case(&mut rng, target)).collect();
        let input: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
        let Some(output) = output_of(target, source, input.as_bytes()) else { continue };
        let output = String::from_utf8(output).unwrap();
        assert_eq!(output.lines().count(), cases.len());
        for ((line, expected), actual) in cases.iter().zip(output.lines()) {
            assert_eq!(actual, expected, "on {target:?}, for {line}");
        }
    }
}

/// A finite double, often with few binary digits, as those make ties. Scripts get moderate sizes.
fn finite_double(rng: &mut Rng, target: Target) -> f64 {
    let any = f64::pair(rng).0;
    match rng.u8(..3) {
        0 => f64::from(rng.i32(-100_000..100_000)) / f64::from(1 << rng.u32(..12)),
        1 if any.is_finite() && !target.is_script() => any,
        _ => (rng.f64() - 0.5) * 10f64.powi(rng.i32(-12..22)),
    }
}

#[test]
fn printf_gives_the_digits_that_rust_does() {
    let source = r#"#include <stdio.h>
        int main(void) {
          union { unsigned long long bits; double value; } x;
          int digits;
          while (scanf("%llx %d", &x.bits, &digits) == 2)
            printf("%.*f %.*e\n", digits, x.value, digits, x.value);
        }"#;
    check_lines(source, 10_000, |rng, target| {
        let value = finite_double(rng, target);
        let digits = if rng.u8(..50) == 0 { rng.usize(..1100) } else { rng.usize(..20) };
        let scientific = format!("{value:.digits$e}");
        let (significand, exponent) = scientific.split_once('e').unwrap();
        let exponent: i32 = exponent.parse().unwrap();
        let expected = format!("{value:.digits$} {significand}e{exponent:+03}");
        (format!("{:x} {digits}", value.to_bits()), expected)
    });
}

/// Decimal text: short, or exactly halfway between two doubles, or a last digit away from that.
fn hard_decimal(rng: &mut Rng, target: Target) -> String {
    let value = finite_double(rng, target);
    if rng.bool() || value.abs() == f64::MAX {
        return format!("{value:.*e}", rng.usize(..25));
    }
    let sign = if value < 0.0 { "-" } else { "" };
    let exact = halfway_up(value.abs());
    let digits = &exact[..exact.len() - usize::from(rng.u8(..4) == 0)];
    format!("{sign}{digits}{}", if rng.u8(..3) == 0 { "0001" } else { "" })
}

/// All the digits of the mean of a positive double and the next: their sum times five, over ten.
fn halfway_up(value: f64) -> String {
    let [low, high] =
        [value, value.next_up()].map(|value| format!("{value:01400.1074}").replace('.', ""));
    let mut carry = 0;
    let mut digits: Vec<u8> = (low.bytes().zip(high.bytes()).rev())
        .map(|(low, high)| {
            carry = carry / 10 + 5 * (low - b'0' + (high - b'0'));
            b'0' + carry % 10
        })
        .collect();
    digits.insert(1075, b'.');
    digits.reverse();
    format!("0{}", String::from_utf8(digits).unwrap().trim_matches('0'))
}

#[test]
fn strtod_finds_the_nearest_value() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
          static char line[1500];
          union { unsigned bits; float value; } f;
          union { unsigned long long bits; double value; } d;
          union { struct { unsigned long long bits; unsigned short top; }; long double value; } l;
          while (fgets(line, sizeof line, stdin)) {
            f.value = strtof(line, NULL), d.value = strtod(line, NULL), l.value = strtold(line, NULL);
            printf("%x %llx %04x%016llx\n", f.bits, d.bits, l.top, l.bits);
          }
        }"#;
    check_lines(source, 4_000, |rng, target| {
        let text = hard_decimal(rng, target);
        let float = text.parse::<f32>().unwrap().to_bits();
        let double = text.parse::<f64>().unwrap().to_bits();
        let long = Value::to_bits(text.parse::<F80>().unwrap());
        (text, format!("{float:x} {double:x} {long:020x}"))
    });
}

#[test]
fn long_doubles_survive_a_trip_through_text() {
    let source = r#"#include <stdio.h>
        int main(void) {
          long double value;
          while (scanf("%La", &value) == 1) printf("%.20Le %La\n", value, value);
        }"#;
    let mut rng = Rng::with_seed(1);
    let count = sample_size(Target::I386, 200);
    let values = std::iter::repeat_with(|| F80::pair(&mut rng).0).filter(|value| value.is_finite());
    let values: Vec<_> = values.take(count).map(Value::to_bits).collect();
    let as_hexadecimal = |bits: &u128| {
        let (sign, field) = (if bits >> 79 == 1 { "-" } else { "" }, (bits >> 64) as i32 & 0x7fff);
        format!("{sign}{:#x}p{}\n", *bits as u64, field.max(1) - 16383 - 63)
    };
    let input: String = values.iter().map(as_hexadecimal).collect();
    let Some(output) = output_of(Target::I386, source, input.as_bytes()) else { return };
    let output = String::from_utf8(output).unwrap();
    assert_eq!(output.lines().count(), count);
    for (line, &bits) in output.lines().zip(&values) {
        for text in line.split(' ') {
            assert_eq!(Value::to_bits(text.parse::<F80>().unwrap()), bits, "{text}");
        }
    }
}
