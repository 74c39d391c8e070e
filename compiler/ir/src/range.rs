//! Bounds on values, and what each operation makes of them. Constant folding, the range analysis
//! of scripts and their expression trees all reckon with these rules.

use crate::{BinaryOp, UnaryOp, Width};

/// Inclusive bounds. A word has 32 bits, and is read as signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

const WORDS: i64 = 1 << 32;

impl From<i32> for Range {
    fn from(value: i32) -> Range {
        Range::new(value.into(), value.into())
    }
}

impl Range {
    pub const WORD: Range = Range::new(i32::MIN as i64, i32::MAX as i64);
    pub const NATURAL: Range = Range::new(0, i32::MAX as i64);
    pub const BOOLEAN: Range = Range::new(0, 1);
    pub const SHIFT_COUNT: Range = Range::new(0, 31);

    pub const fn new(low: i64, high: i64) -> Range {
        Range { low, high }
    }

    pub fn of(width: Width) -> Range {
        match width {
            Width::I8 => Range::new(-128, 127),
            Width::U8 => Range::new(0, 255),
            Width::I16 => Range::new(-32768, 32767),
            Width::U16 => Range::new(0, 65535),
            _ => Range::WORD,
        }
    }

    pub fn within(self, other: Range) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    pub fn contains(self, value: i64) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn union(self, other: Range) -> Range {
        Range::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// `None` if they have no value in common.
    pub fn intersection(self, other: Range) -> Option<Range> {
        let (low, high) = (self.low.max(other.low), self.high.min(other.high));
        (low <= high).then_some(Range { low, high })
    }

    pub fn only_value(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn magnitude(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }

    pub fn plus(self, amount: i64) -> Range {
        Range::new(self.low + amount, self.high + amount)
    }

    pub fn negated(self) -> Range {
        Range::new(-self.high, -self.low)
    }

    /// The range after the low bytes are kept and extended.
    pub fn wrapped(self, width: Width) -> Range {
        if self.within(Range::of(width)) { self } else { Range::of(width) }
    }

    /// The range of a word that is read as unsigned.
    fn unsigned(self) -> Range {
        match (self.low < 0, self.high < 0) {
            (false, _) => self,
            (true, true) => self.plus(WORDS),
            (true, false) => Range::new(0, WORDS - 1),
        }
    }

    fn signed(self) -> Range {
        if self.low > Range::WORD.high { self.plus(-WORDS) } else { self.wrapped(Width::Word) }
    }

    /// A shift takes its count modulo 32.
    fn shift_count(self) -> Range {
        if self.within(Range::SHIFT_COUNT) { self } else { Range::SHIFT_COUNT }
    }

    /// For an operation that is monotonic in each operand. `None` beyond 63 bits.
    fn at_corners(a: Range, b: Range, apply: impl Fn(i128, i128) -> i128) -> Option<Range> {
        let corners = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)];
        let corners = corners.map(|(a, b)| apply(a.into(), b.into()));
        let (low, high) = (*corners.iter().min()?, *corners.iter().max()?);
        (low.abs().max(high.abs()) < 1 << 63).then_some(Range::new(low as i64, high as i64))
    }

    /// The range of a sum, difference, product or left shift before it wraps. `None` for other
    /// operations, and beyond 63 bits.
    pub fn unwrapped(op: BinaryOp, a: Range, b: Range) -> Option<Range> {
        use BinaryOp::*;
        match op {
            Add | AddInRange => Range::at_corners(a, b, |a, b| a + b),
            Sub | SubInRange => Range::at_corners(a, b, |a, b| a - b),
            Mul | MulInRange => Range::at_corners(a, b, |a, b| a * b),
            Shl => Range::at_corners(a, b.shift_count(), |a, b| a << b),
            _ => None,
        }
    }

    /// The range of the word that an operation makes of a word.
    pub fn of_unary(op: UnaryOp, a: Range) -> Range {
        match op {
            UnaryOp::Negate => a.negated().wrapped(Width::Word),
            UnaryOp::Complement => a.negated().plus(-1),
            UnaryOp::Extend(width) => a.wrapped(width),
            UnaryOp::Convert(_) | UnaryOp::ZeroExtend => Range::WORD,
        }
    }

    /// The range of the word that an operation makes of two words, where it does not trap.
    pub fn of_binary(op: BinaryOp, a: Range, b: Range) -> Range {
        use BinaryOp::*;
        let shifted = |a| Range::at_corners(a, b.shift_count(), |a, b| a >> b);
        let range = match op {
            Add | Sub | Mul | Shl => Range::unwrapped(op, a, b).map(|sum| sum.wrapped(Width::Word)),
            AddInRange | SubInRange | MulInRange => {
                Range::unwrapped(op, a, b).and_then(|sum| sum.intersection(Range::WORD))
            }
            Div => a.quotient(b).and_then(|quotient| quotient.intersection(Range::WORD)),
            DivUnsigned => a.unsigned().quotient(b.unsigned()).map(Range::signed),
            Rem => Some(a.remainder(b)),
            RemUnsigned => Some(a.unsigned().remainder(b.unsigned()).signed()),
            Shr => shifted(a),
            ShrUnsigned => shifted(a.unsigned()).map(Range::signed),
            BitAnd | BitOr | BitXor => Some(Range::bitwise(op, a, b)),
            Eq | Ne | Lt | Le | Gt | Ge | LtUnsigned | LeUnsigned | GtUnsigned | GeUnsigned => {
                let can_hold = |op| i64::from(a.satisfying(op, b).is_some());
                op.negated().map(|opposite| Range::new(1 - can_hold(opposite), can_hold(op)))
            }
        };
        range.unwrap_or(Range::WORD)
    }

    fn quotient(self, divisor: Range) -> Option<Range> {
        let sides = [Range::new(-WORDS, -1), Range::new(1, WORDS)].into_iter();
        sides
            .filter_map(|side| Range::at_corners(self, divisor.intersection(side)?, |a, b| a / b))
            .reduce(Range::union)
    }

    fn remainder(self, divisor: Range) -> Range {
        let most = (divisor.magnitude() - 1).max(0);
        Range::new(self.low.clamp(-most, 0), self.high.clamp(0, most))
    }

    fn bitwise(op: BinaryOp, a: Range, b: Range) -> Range {
        // Above the bits that `ones` covers, each operand only repeats its sign.
        let largest = a.high.max(b.high).max(!a.low).max(!b.low);
        let ones = (largest as u64 + 1).next_power_of_two() as i64 - 1;
        match (op, a.low >= 0, b.low >= 0) {
            (BinaryOp::BitAnd, true, true) => Range::new(0, a.high.min(b.high)),
            (BinaryOp::BitAnd, true, false) => Range::new(0, a.high),
            (BinaryOp::BitAnd, false, true) => Range::new(0, b.high),
            (BinaryOp::BitOr, true, true) => Range::new(a.low.max(b.low), ones),
            (_, true, true) => Range::new(0, ones),
            _ => Range::new(!ones, ones),
        }
    }

    /// The words of this range for which `word COMPARISON other` can hold.
    pub fn satisfying(self, comparison: BinaryOp, other: Range) -> Option<Range> {
        use BinaryOp::*;
        let below = |high| Range::new(-WORDS, high);
        let above = |low| Range::new(low, WORDS);
        let unsigned = |allowed: Range| {
            let sides =
                [allowed.intersection(Range::NATURAL), allowed.intersection(above(1 << 31))];
            let sides = sides.into_iter().flatten();
            sides.filter_map(|side| self.intersection(side.signed())).reduce(Range::union)
        };
        match comparison {
            Eq => self.intersection(other),
            Ne if other == Range::new(self.low, self.low) => self.intersection(above(self.low + 1)),
            Ne if other == Range::new(self.high, self.high) => {
                self.intersection(below(self.high - 1))
            }
            Lt => self.intersection(below(other.high - 1)),
            Le => self.intersection(below(other.high)),
            Gt => self.intersection(above(other.low + 1)),
            Ge => self.intersection(above(other.low)),
            LtUnsigned => unsigned(Range::new(0, other.unsigned().high - 1)),
            LeUnsigned => unsigned(Range::new(0, other.unsigned().high)),
            GtUnsigned => unsigned(Range::new(other.unsigned().low + 1, WORDS - 1)),
            GeUnsigned => unsigned(Range::new(other.unsigned().low, WORDS - 1)),
            _ => Some(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use BinaryOp::*;

    const EDGES: [i32; 14] =
        [i32::MIN, -i32::MAX, -65536, -129, -2, -1, 0, 1, 3, 31, 32, 256, i32::MAX - 1, i32::MAX];

    /// Each range between two edges, with the edges in it.
    fn ranges() -> impl Iterator<Item = (Range, &'static [i32])> + Clone {
        let spans = (0..EDGES.len()).flat_map(|low| (low..EDGES.len()).map(move |high| low..=high));
        spans.map(|span| {
            let values = &EDGES[span];
            (Range::from(values[0]).union(values[values.len() - 1].into()), values)
        })
    }

    #[test]
    fn every_result_lies_in_its_range() {
        let arithmetic = [Add, Sub, Mul, Div, Rem, DivUnsigned, RemUnsigned];
        let bits = [BitAnd, BitOr, BitXor, Shl, Shr, ShrUnsigned];
        let order = [Eq, Ne, Lt, Le, Gt, Ge, LtUnsigned, LeUnsigned, GtUnsigned, GeUnsigned];
        for op in arithmetic.into_iter().chain(bits).chain(order) {
            for ((a, xs), (b, ys)) in ranges().flat_map(|a| ranges().map(move |b| (a, b))) {
                let (range, satisfying) = (Range::of_binary(op, a, b), a.satisfying(op, b));
                assert!(range.within(Range::WORD), "{op:?} {a:?} {b:?}");
                for (&x, &y) in xs.iter().flat_map(|x| ys.iter().map(move |y| (x, y))) {
                    let Some(result) = op.evaluate(x, if op.is_shift() { y & 31 } else { y })
                    else {
                        continue;
                    };
                    assert!(range.contains(result.into()), "{x} {op:?} {y} in {a:?} {b:?}");
                    let is_kept = satisfying.is_some_and(|range| range.contains(x.into()));
                    assert!(result == 0 || is_kept, "{x} {op:?} {y} in {a:?} {b:?}");
                }
            }
        }
    }
}
