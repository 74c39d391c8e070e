//! Wrapping, shifts and bitwise operations, for a language that has only exact arithmetic.
//!
//! Ranges and constant operands turn most of them into a division or a remainder. The rest call
//! the runtime, which is many times slower.

use super::Printer;
use super::code::Code;
use crate::tree::{Access, Expr, Kind, Op, Range};
use sprout_ir::Width;

/// The number of different words.
pub const WORDS: i64 = 1 << 32;
const EXACT: i64 = 1 << 53;

/// A mask with more runs of ones than this goes to the runtime.
const MAX_RUNS: usize = 3;
/// The size of the largest operand that is written twice.
const MAX_REPEATED: usize = 12;
/// A number whose square is below this is a word. One comparison thus tests both ends of the range.
pub const SQUARE_OF_WORD: &str = "4.6e18";

impl<'a> Printer<'a> {
    pub fn wrapped(&mut self, width: Width, operand: &'a Expr) -> Code {
        let bits = 8 * width.bytes();
        if self.script.is_plain && bits < 32 {
            let args = [self.copy(operand), i64::from(bits).into()];
            return self
                .helper(if width.extend(-1) > 0 { "low_bits" } else { "sign_extend" }, &args);
        }
        if width.extend(-1) > 0 {
            return self.low_bits(operand, bits);
        }
        let operand = without_wrap(operand);
        if let (Kind::Binary(Op::Add, word, amount), 32, true) =
            (&operand.kind, bits, self.writes_out())
            && let (Kind::Get(_), Some(amount)) = (&word.kind, amount.as_constant())
        {
            return wrapped_sum(self.value(word), amount.into());
        }
        let (modulus, half) = (1 << bits, 1 << (bits - 1));
        match bias(operand.range, modulus) {
            Some(bias) if bits < 32 || self.writes_out() => {
                self.sum_with(operand, bias + half).infix("%", modulus).plus(-half)
            }
            _ if bits < 32 => {
                self.low_bits(operand, bits).plus(half).infix("%", modulus).plus(-half)
            }
            _ => {
                let value = self.value(operand);
                self.helper("wrap", &[value])
            }
        }
    }

    /// The low word of a product that may be too large to be exact.
    pub fn product(&mut self, a: &'a Expr, b: &'a Expr) -> Code {
        if !self.writes_out() {
            return self.helper_of("multiply", [a, b]);
        }
        self.expression_depth += 2;
        let code = if let Some(factor) = b.as_constant() {
            // Such a factor is chosen to overflow, so it is split at once.
            let (high, low) = (i64::from(factor) >> 16, i64::from(factor) & 0xffff);
            let upper = self.value(a).kept_in("P").times(high).infix("%", 1 << 16).times(1 << 16);
            let sum = upper.infix("+", Code::atom("P").times(low)).plus((1 << 48) + WORDS / 2);
            sum.infix("%", WORDS).plus(-WORDS / 2)
        } else if [a, b].iter().any(|it| it.has_call() || it.size() > MAX_REPEATED) {
            self.helper_of("multiply", [a, b])
        } else {
            let square =
                self.value(a).infix("*", self.value(b)).kept_in("P").infix("*", Code::atom("P"));
            let is_word = square.infix("<", Code::atom(SQUARE_OF_WORD));
            // Some awks would read a bare `P` only after the next product has assigned it.
            is_word.select(Code::atom("P").prefixed("+"), self.helper_of("multiply", [a, b]))
        };
        self.expression_depth -= 2;
        code
    }

    /// The value of the lowest `count` bits.
    fn low_bits(&mut self, operand: &'a Expr, count: u32) -> Code {
        let (operand, modulus) = (without_wrap(operand), 1 << count);
        if let (Kind::Load(Access::Aligned(Width::I8), address), 8) = (&operand.kind, count) {
            return self.load(Access::Aligned(Width::U8), address);
        }
        if let Kind::Binary(Op::Shr | Op::ShrUnsigned, word, by) = &operand.kind
            && let Some(by) = by.as_constant().filter(|&by| by as u32 + count <= 32)
            && let Some(bias) = bias(without_wrap(word).range, WORDS)
        {
            return self.value(without_wrap(word)).plus(bias).divided(1 << by).infix("%", modulus);
        }
        match bias(operand.range, modulus) {
            Some(0) if operand.range.high < modulus => self.copy(operand),
            // A remainder takes time by the size of its quotient, and most values are small.
            Some(bias) if bias >> count < 1 << 12 => {
                self.sum_with(operand, bias).infix("%", modulus)
            }
            _ => self.value(operand).infix("%", modulus).plus(modulus).infix("%", modulus),
        }
    }

    pub fn unsigned(&mut self, operand: &'a Expr) -> Code {
        match operand.as_constant() {
            Some(value) => i64::from(value as u32).into(),
            None if operand.range.low >= 0 => self.value(operand),
            None if self.writes_out() => self.low_bits(operand, 32),
            None => {
                let value = self.copy(operand);
                self.helper("unsigned", &[value])
            }
        }
    }

    pub fn compare_unsigned(&mut self, operator: &str, a: &'a Expr, b: &'a Expr) -> Code {
        let is_less = operator.starts_with('<');
        // A negative word is above every other.
        let (signed, holds_if_negative) = match (a.range.low >= 0, b.range.low >= 0) {
            _ if self.script.is_plain => return self.unsigned(a).infix(operator, self.unsigned(b)),
            (false, true) if a.is_atom() && !b.has_call() => (a, !is_less),
            (true, false) if b.is_atom() && !a.has_call() => (b, is_less),
            _ => return self.unsigned(a).infix(operator, self.unsigned(b)),
        };
        let plain = self.value(a).infix(operator, self.value(b));
        match holds_if_negative {
            true => plain.infix("||", self.value(signed).infix("<", 0)),
            false => plain.infix("&&", self.value(signed).infix(">=", 0)),
        }
    }

    /// An element of a table of powers of two, which repeat from 32 to 63.
    fn power(&mut self, table: &'a str, count: &'a Expr) -> Code {
        let count = match &count.kind {
            Kind::Binary(Op::BitAnd, unmasked, mask)
                if mask.as_constant() == Some(31) && unmasked.range.within(Range::new(0, 63)) =>
            {
                unmasked
            }
            _ => count,
        };
        self.needs.insert(table);
        Code::element(table, self.value(count))
    }

    /// Shifts a value that is not negative. A count that is out of its range must not divide by zero.
    pub fn shifted_down(&mut self, value: Code, count: &'a Expr) -> Code {
        match count.as_constant() {
            _ if self.script.is_plain => {
                let args = [value.into_number(), self.copy(count)];
                self.helper("shift_right", &args)
            }
            Some(count) => value.divided(1 << count),
            None => Code::call("int", &[value.infix("*", self.power("Inverse", count))]),
        }
    }

    pub fn shift(&mut self, op: Op, a: &'a Expr, count: &'a Expr) -> Code {
        match count.as_constant() {
            _ if self.script.is_plain => {
                self.helper_of(if op == Op::Shl { "shift_left" } else { "shift_right" }, [a, count])
            }
            Some(count) if op == Op::Shl => self.value(a).infix("*", 1 << count),
            None if op == Op::Shl => self.value(a).infix("*", self.power("Power", count)),
            _ if a.range.low >= 0 => {
                let value = self.value(a);
                self.shifted_down(value, count)
            }
            Some(count) => self.floor(a, count as u32),
            None => self.helper_of("shift_right", [a, count]),
        }
    }

    /// Divides a word by two to the power of `count`, rounding down.
    fn floor(&mut self, word: &'a Expr, count: u32) -> Code {
        let bias = if word.range.low < 0 { WORDS / 2 } else { 0 };
        self.value(word).plus(bias).divided(1 << count).plus(-(bias >> count))
    }

    pub fn bitwise(&mut self, op: Op, a: &'a Expr, b: &'a Expr) -> Code {
        if self.script.is_plain {
            return self.bitwise_by_call(op, a, b);
        }
        if op != Op::BitAnd && a.possible_bits() & b.possible_bits() == 0 {
            return self.value(a).infix("+", self.value(b));
        }
        if a.range.within(Range::BOOLEAN) && b.range.within(Range::BOOLEAN) {
            let (a, b) = (self.value(a), self.value(b));
            return match op {
                Op::BitAnd => a.infix("*", b),
                Op::BitOr => a.infix("+", b).infix(">", 0),
                _ => a.infix("!=", b),
            };
        }
        if op == Op::BitAnd
            && a.range.within(Range::WORD)
            && let Some(count) = low_mask_width(b)
        {
            // A remainder could divide by zero, if this is evaluated ahead of a test of the count.
            let whole = self.unsigned(a).kept_in("P").prefixed("+");
            let upper = self.shifted_down(Code::atom("P"), count);
            return whole.infix("-", upper.infix("*", self.power("Power", count)));
        }
        let with_constant = b.as_constant().and_then(|mask| match op {
            Op::BitAnd => self.masked(a, mask),
            Op::BitOr => Some(self.masked(a, !mask)?.plus(mask.into())),
            _ if is_cheap(a) => {
                let common = self.masked(a, mask)?;
                Some(self.value(a).plus(mask.into()).infix("-", common.times(2)))
            }
            _ => None,
        });
        with_constant.unwrap_or_else(|| self.bitwise_by_call(op, a, b))
    }

    fn bitwise_by_call(&mut self, op: Op, a: &'a Expr, b: &'a Expr) -> Code {
        if op == Op::BitOr
            && self.is_hot
            && let Some(code) = self.joined(a, b).or_else(|| self.joined(b, a))
        {
            return code;
        }
        let word =
            if a.range.within(Range::WORD) { self.copy(a) } else { self.wrapped(Width::Word, a) };
        let mut args = [word, self.copy(b)];
        // quick_and is quickest if its second operand is a byte.
        if self.is_hot && a.range.magnitude() < b.range.magnitude() {
            args.reverse();
        }
        let names = match op {
            Op::BitAnd => ["bit_and", "quick_and"],
            Op::BitOr => ["bit_or", "quick_or"],
            _ => ["bit_xor", "quick_xor"],
        };
        if op == Op::BitAnd || !self.writes_out() || !a.is_atom() || !b.is_atom() {
            return self.helper(names[usize::from(self.is_hot)], &args);
        }
        let common = self.helper("quick_and", &args).times(if op == Op::BitOr { 1 } else { 2 });
        let [a, b] = args;
        a.infix("+", b).infix("-", common)
    }

    /// `shifted | low`, where `low` most likely fits in the bits that the shift has cleared.
    fn joined(&mut self, shifted: &'a Expr, low: &'a Expr) -> Option<Code> {
        let Kind::Binary(Op::Shl, _, count) = &without_wrap(shifted).kind else { return None };
        let unit = match count.as_constant() {
            Some(count) => Code::from(1 << count),
            None if count.has_call() => return None,
            None => self.power("Power", count).into_number(),
        };
        let args = [self.copy(shifted), self.copy(low), unit];
        Some(self.helper("join_bits", &args))
    }

    /// `operand & mask`, as the sum of what each run of ones lets through.
    fn masked(&mut self, operand: &'a Expr, mask: i32) -> Option<Code> {
        match runs(mask as u32)[..] {
            [] => Some(self.value(operand).times(0)),
            [(low, high)] => Some(self.field(operand, low, high)),
            _ if !is_cheap(operand) => None,
            _ if mask < 0 => {
                let rest = self.masked(operand, !mask)?;
                Some(self.value(operand).infix("-", rest))
            }
            ref runs if runs.len() > MAX_RUNS => None,
            ref runs => {
                let fields = runs.iter().map(|&(low, high)| self.field(operand, low, high));
                fields.reduce(|sum, field| sum.infix("+", field))
            }
        }
    }

    /// The operand with only the bits from `low` up to, but not including, `high`.
    fn field(&mut self, operand: &'a Expr, low: u32, high: u32) -> Code {
        match (low, high) {
            (0, 32) => self.copy(operand),
            (0, _) => self.low_bits(operand, high),
            (_, 32) => self.floor(operand, low).times(1 << low),
            _ => self.low_bits(operand, high).divided(1 << low).times(1 << low),
        }
    }

    /// Not zero exactly if `a & b` is not.
    pub fn test_bits(&mut self, a: &'a Expr, b: &'a Expr) -> Code {
        match b.as_constant().map(|mask| runs(mask as u32)).as_deref() {
            Some(&[(0, high)]) => self.value(without_wrap(a)).infix("%", 1 << high),
            Some(&[(31, 32)]) => self.value(a).infix("<", 0),
            Some(&[(low, high)]) => self.low_bits(a, high).infix(">=", 1 << low),
            _ => self.bitwise(Op::BitAnd, a, b),
        }
    }
}

/// The `count` of `(1 << count) - 1`, if it is short enough to be written twice.
fn low_mask_width(mask: &Expr) -> Option<&Expr> {
    let Kind::Binary(Op::Add, power, less) = &without_wrap(mask).kind else { return None };
    let Kind::Binary(Op::Shl, one, count) = &without_wrap(power).kind else { return None };
    let is_mask = one.as_constant() == Some(1) && less.as_constant() == Some(-1);
    (is_mask && count.size() <= 3 && !count.has_call()).then_some(count)
}

/// A comparison is quicker than a remainder.
fn wrapped_sum(word: Code, amount: i64) -> Code {
    let (overflows, wrapped) = match amount {
        0.. => (word.clone().infix(">", Range::WORD.high - amount), amount - WORDS),
        _ => (word.clone().infix("<", Range::WORD.low - amount), amount + WORDS),
    };
    overflows.select(word.clone().plus(wrapped), word.plus(amount))
}

/// An expression with the same low word.
fn without_wrap(expr: &Expr) -> &Expr {
    match &expr.kind {
        Kind::Wrap(Width::Word, operand) => operand,
        _ => expr,
    }
}

/// A multiple of `modulus` that makes every value of the range positive or zero, and leaves room
/// to add `modulus` again exactly.
pub fn bias(range: Range, modulus: i64) -> Option<i64> {
    let bias = (range.low.min(0).unsigned_abs().next_multiple_of(modulus as u64)) as i64;
    (range.high.saturating_add(bias).saturating_add(modulus) <= EXACT).then_some(bias)
}

/// Whether it may be written more than once.
fn is_cheap(expr: &Expr) -> bool {
    expr.is_atom()
        || matches!(&expr.kind, Kind::Load(Access::WORD, address)
            if address.size() <= 3 && !address.has_call())
}

/// Where each run of ones starts and ends.
fn runs(mut mask: u32) -> Vec<(u32, u32)> {
    let mut runs = Vec::new();
    while mask != 0 {
        let low = mask.trailing_zeros();
        runs.push((low, low + (mask >> low).trailing_ones()));
        mask &= mask.wrapping_add(1 << low);
    }
    runs
}
