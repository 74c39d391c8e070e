//! Seeded property tests of the runtime's numbers. A C program compiled by sprout is fed operands,
//! and its results are compared with Rust's own, or `rustc_apfloat`'s for 80 bits.

mod arithmetic;
mod math;
mod text;
mod value;

use std::fmt::Write;

use fastrand::Rng;
use sprout_tests::{Hosts, Run, Scratch, Target, in_ci};
use value::Value;

/// Every operand and result travels in this many bytes, the size of the largest `long double`.
const SLOT: usize = 16;

/// How many random inputs a target gets, if a native one gets `native` outside CI.
fn sample_size(target: Target, native: usize) -> usize {
    let size = if in_ci() { native * 10 } else { native };
    match target {
        Target::Awk => size / 200,
        Target::Sh => size / 2000,
        _ => size,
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

    /// The bits of each expression's result, for each pair.
    fn results(&self, target: Target, pairs: &[(T, T)]) -> Option<Vec<u128>> {
        let source = include_str!("operate.c")
            .replace("OPERAND", T::C_TYPE)
            .replace("    STATEMENTS\n", &self.statements);
        let operands = pairs.iter().flat_map(|&(a, b)| [a, b]);
        let input: Vec<u8> = operands
            .flat_map(|value| value.to_bits().to_le_bytes().into_iter().take(SLOT))
            .collect();
        let output = output_of(target, &source, &input)?;
        assert_eq!(output.len(), pairs.len() * self.judges.len() * SLOT);
        Some(output.as_chunks::<SLOT>().0.iter().map(|&slot| u128::from_le_bytes(slot)).collect())
    }

    /// The results must be right, and have the very bits that the helpers give. That holds also for
    /// NaNs, and where C defines no result.
    fn check(&self, target: Target, pairs: &[(T, T)], by_helpers: &[u128]) {
        let Some(results) = self.results(target, pairs) else { return };
        let questions =
            pairs.iter().flat_map(|&pair| self.judges.iter().map(move |judge| (pair, judge)));
        for (((a, b), (expression, judge)), (&bits, &soft)) in
            questions.zip(results.iter().zip(by_helpers))
        {
            let differs =
                || (bits != soft).then(|| format!("{bits:#x}, and the helpers {soft:#x}"));
            if let Some(fault) = judge(a, b, bits).or_else(differs) {
                let (a, b) = (a.to_bits(), b.to_bits());
                panic!("on {target:?}, `{expression}` for a = {a:#x}, b = {b:#x} gave {fault}");
            }
        }
    }

    /// Checks each target on as many of the pairs as `size` allows it.
    fn check_on(&self, targets: &[Target], pairs: &[(T, T)], size: impl Fn(Target) -> usize) {
        let Some(by_helpers) = self.results(Target::I386SoftFloat, pairs) else { return };
        for &target in targets {
            self.check(target, &pairs[..size(target)], &by_helpers);
        }
    }

    /// Checks every target, on `native` random pairs for the native ones.
    fn check_everywhere(&self, native: usize) {
        let mut rng = Rng::with_seed(0);
        let pairs: Vec<_> =
            (0..sample_size(Target::I386, native)).map(|_| T::pair(&mut rng)).collect();
        self.check_on(&Target::ALL, &pairs, |target| sample_size(target, native));
    }
}
