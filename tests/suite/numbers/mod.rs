//! Seeded property tests of the runtime's numbers. A C program compiled by sprout is fed operands,
//! and its results are compared with Rust's own, or `rustc_apfloat`'s for 80 bits.

mod arithmetic;
mod math;
mod text;
mod value;

use std::fmt::Write;

use fastrand::Rng;
use sprout_tests::{Run, Scratch, Target, in_ci};
use value::Value;

/// Every operand and result travels in this many bytes, the size of a `long double`.
const SLOT: usize = 12;

/// How many random inputs a target gets, if the native one gets `native` outside CI.
fn sample_size(target: Target, native: usize) -> usize {
    let size = if in_ci() { native * 10 } else { native };
    match target {
        Target::I386 => size,
        Target::Awk => size / 200,
        Target::Sh => size / 2000,
    }
}

/// Compiles and runs `source`. `None` means that the target has no host here, which was reported.
fn output_of(target: Target, source: &str, input: &[u8]) -> Option<Vec<u8>> {
    let host = target.fastest_host()?;
    let scratch = Scratch::new();
    let program = scratch.compile(target, source, &[]);
    Some(scratch.on(host, &program).run_with_input(input).succeeds().stdout)
}

/// Says what is wrong with the bits of a result, given the operands.
type Judge<T> = Box<dyn Fn(T, T, u128) -> Option<String>>;

/// C expressions over the operands `a` and `b` of one type, each with its oracle.
struct Properties<T> {
    statements: String,
    judges: Vec<(String, Judge<T>)>,
}

impl<T: Value> Properties<T> {
    fn new() -> Self {
        Properties { statements: String::new(), judges: Vec::new() }
    }

    /// The expression has the oracle's value. `None` leaves out operands for which C defines none.
    fn exact<R: Value>(&mut self, expression: &str, oracle: fn(T, T) -> Option<R>) {
        self.within(0, expression, oracle);
    }

    /// The same, but the bits may be `steps` apart.
    fn within<R: Value>(&mut self, steps: u128, expression: &str, oracle: fn(T, T) -> Option<R>) {
        writeln!(self.statements, "    PUT({}, {expression});", R::C_TYPE).unwrap();
        let judge = move |a, b, bits| {
            let (expected, actual) = (oracle(a, b)?, R::from_bits(bits));
            let both_nan = expected.is_nan() && actual.is_nan();
            let agree = both_nan || expected.to_bits().abs_diff(actual.to_bits()) <= steps;
            (!agree).then(|| format!("{:#x}, not {:#x}", actual.to_bits(), expected.to_bits()))
        };
        self.judges.push((expression.to_owned(), Box::new(judge)));
    }

    fn check(&self, target: Target, pairs: &[(T, T)]) {
        let source = include_str!("operate.c")
            .replace("OPERAND", T::C_TYPE)
            .replace("    STATEMENTS\n", &self.statements);
        let operands = pairs.iter().flat_map(|&(a, b)| [a, b]);
        let input: Vec<u8> = operands
            .flat_map(|value| value.to_bits().to_le_bytes().into_iter().take(SLOT))
            .collect();
        let Some(output) = output_of(target, &source, &input) else { return };
        assert_eq!(output.len(), pairs.len() * self.judges.len() * SLOT);
        for (&(a, b), results) in pairs.iter().zip(output.chunks(self.judges.len() * SLOT)) {
            for ((expression, judge), slot) in self.judges.iter().zip(results.chunks(SLOT)) {
                let bits = slot.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
                if let Some(fault) = judge(a, b, bits) {
                    let (a, b) = (a.to_bits(), b.to_bits());
                    panic!("on {target:?}, `{expression}` for a = {a:#x}, b = {b:#x} gave {fault}");
                }
            }
        }
    }

    /// Checks every target, on `native` random pairs for the native one.
    fn check_everywhere(&self, native: usize) {
        for target in Target::ALL {
            let mut rng = Rng::with_seed(target as u64);
            let pairs: Vec<_> =
                (0..sample_size(target, native)).map(|_| T::pair(&mut rng)).collect();
            self.check(target, &pairs);
        }
    }
}
