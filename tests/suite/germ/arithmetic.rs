//! Random integer expressions, checked against a model of C's rules. Each is compiled twice: on
//! literals, which the full germ folds, and on variables, which it computes at run time.

use std::path::Path;

use fastrand::Rng;
use sprout_tests::{Run, Scratch, germ};

use super::run_output;

/// As many as an exit status can tell apart.
const EXPRESSIONS: usize = 250;

#[derive(Clone, Copy, PartialEq)]
struct Type {
    bits: u32,
    unsigned: bool,
}

const INT: Type = Type { bits: 32, unsigned: false };

impl Type {
    fn wrap(self, value: i128) -> i128 {
        let spare = 128 - self.bits;
        if self.unsigned { value & ((1 << self.bits) - 1) } else { value << spare >> spare }
    }

    fn promoted(self) -> Type {
        if self.bits < 32 { INT } else { self }
    }

    fn common(self, other: Type) -> Type {
        std::cmp::max_by_key(self.promoted(), other.promoted(), |ty| (ty.bits, ty.unsigned))
    }

    fn name(self) -> String {
        let base = ["char", "short", "int", "long long"][self.bits.ilog2() as usize - 3];
        format!("{}{base}", if self.unsigned { "unsigned " } else { "" })
    }
}

/// The same expression on literals and on variables, with its type and value.
struct Expression {
    texts: [String; 2],
    ty: Type,
    value: i128,
}

struct Generator {
    rng: Rng,
    /// Keeps to germ-min's subset, which has no cast and no type but int.
    only_int: bool,
    declarations: Vec<String>,
}

impl Generator {
    fn any_type(&mut self) -> Type {
        let any = Type { bits: 8 << self.rng.u32(0..4), unsigned: self.rng.bool() };
        if self.only_int { INT } else { any }
    }

    fn literal(&self, ty: Type, value: i128) -> String {
        match self.only_int {
            true if value < 0 => format!("(~{})", !value),
            true => value.to_string(),
            false => format!("(({}){:#x}ULL)", ty.name(), value as u64),
        }
    }

    fn leaf(&mut self) -> Expression {
        let ty = self.any_type();
        let edge = (1 << self.rng.u32(0..=ty.bits)) + self.rng.i128(-1..=1);
        let choices = [self.rng.i128(-3..34), edge, -edge, self.rng.i128(..)];
        let value = ty.wrap(choices[self.rng.usize(0..4)]);
        let (name, literal) = (format!("v{}", self.declarations.len()), self.literal(ty, value));
        self.declarations.push(format!("{} {name} = {literal};", ty.name()));
        Expression { texts: [literal, name], ty, value }
    }

    fn expression(&mut self, depth: u32) -> Expression {
        if depth == 0 {
            return self.leaf();
        }
        let [a, b] = [depth - 1, self.rng.u32(0..depth)].map(|depth| self.expression(depth));
        let cast = self.any_type();
        loop {
            let operator = self.rng.choice(OPERATORS).expect("there are operators");
            let Some((ty, value)) = evaluate(operator, &a, &b, cast) else { continue };
            let texts = [0, 1].map(|form| {
                let (a, b) = (&a.texts[form], &b.texts[form]);
                match operator {
                    "cast" if self.only_int => a.clone(),
                    "cast" => format!("(({}){a})", cast.name()),
                    "negate" => format!("(-{a})"),
                    "~" | "!" => format!("({operator}{a})"),
                    "?" => format!("({b} & 1 ? {a} : {b})"),
                    _ => format!("({a} {operator} {b})"),
                }
            });
            return Expression { texts, ty, value };
        }
    }
}

const OPERATORS: [&str; 23] = [
    "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "<", ">", "<=", ">=", "==", "!=", "&&",
    "||", "?", "cast", "negate", "~", "!",
];

/// The type and value of the result, or `None` where C leaves it undefined.
fn evaluate(operator: &str, a: &Expression, b: &Expression, cast: Type) -> Option<(Type, i128)> {
    let (common, own) = (a.ty.common(b.ty), a.ty.promoted());
    let (x, y) = (common.wrap(a.value), common.wrap(b.value));
    let count = u32::try_from(b.value).ok().filter(|&count| count < own.bits);
    let quotient = x.checked_div(y).filter(|&quotient| common.wrap(quotient) == quotient);
    let truth = |holds: bool| (INT, i128::from(holds));
    let (ty, exact) = match operator {
        "+" => (common, x + y),
        "-" => (common, x - y),
        "*" => (common, x.wrapping_mul(y)),
        "/" => (common, quotient?),
        "%" => (common, x - quotient? * y),
        "&" => (common, x & y),
        "|" => (common, x | y),
        "^" => (common, x ^ y),
        "<<" => (own, a.value << count?),
        ">>" => (own, a.value >> count?),
        "<" => truth(x < y),
        ">" => truth(x > y),
        "<=" => truth(x <= y),
        ">=" => truth(x >= y),
        "==" => truth(x == y),
        "!=" => truth(x != y),
        "&&" => truth(x != 0 && y != 0),
        "||" => truth(x != 0 || y != 0),
        "!" => truth(x == 0),
        "?" => (common, if y & 1 == 1 { x } else { y }),
        "cast" => (cast, cast.wrap(a.value)),
        "negate" => (own, -a.value),
        "~" => (own, !a.value),
        _ => unreachable!("{operator} is not in OPERATORS"),
    };
    (ty.unsigned || ty.wrap(exact) == exact).then(|| (ty, ty.wrap(exact)))
}

fn check(compiler: &Path, seed: u64) {
    let only_int = compiler == germ::min();
    let mut generator = Generator { rng: Rng::with_seed(seed), only_int, declarations: Vec::new() };
    let (mut functions, mut calls) = (Vec::new(), String::new());
    for number in 1..=EXPRESSIONS {
        let Expression { texts: [folded, computed], ty, value } = generator.expression(4);
        let expected = generator.literal(ty, value);
        let declarations = std::mem::take(&mut generator.declarations).concat();
        functions.push(format!(
            "int f{number}(void) {{ {declarations} return {folded} == {expected} && {computed} == {expected}; }}\n"
        ));
        calls += &format!("if (!f{number}()) return {number};\n");
    }
    let scratch = Scratch::new();
    let source =
        scratch.write("main.c", format!("{}int main(void) {{ {calls} }}", functions.concat()));
    let mut command = if only_int { scratch.command(compiler) } else { germ::with_runtime() };
    command.arg(source).arg("-o").arg(scratch.join("out")).run().succeeds();
    let failed = run_output(&scratch).status.code().expect("the program crashed") as usize;
    assert!(failed == 0, "with seed {seed}, this returns 0:\n{}", functions[failed - 1]);
}

#[test]
fn germ_min_computes_as_c_does() {
    (0..8).for_each(|seed| check(germ::min(), seed));
}

#[test]
fn the_full_germ_folds_and_computes_as_c_does() {
    (0..16).for_each(|seed| check(germ::full(), seed));
}
