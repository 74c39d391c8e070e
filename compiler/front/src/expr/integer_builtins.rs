//! The builtins for bit counts and checked arithmetic, which become calls of the runtime.

use crate::lower::{Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::{Integer, Type};
use sprout_pp::{Punct, Span};

/// The integer type that ends a name such as `clzl`.
fn integer_by_suffix(suffix: &str) -> Option<Integer> {
    match suffix {
        "" => Some(Integer::Int),
        "l" => Some(Integer::Long),
        "ll" => Some(Integer::LongLong),
        _ => None,
    }
}

/// Gives the result for a value of that many bits.
type BitCount = fn(u64, u32) -> u64;

/// The runtime has each as `__NAME32` and `__NAME64`.
const BIT_COUNTS: [(&str, BitCount); 5] = [
    ("clz", |value, bits| (value.leading_zeros() - (64 - bits)).into()),
    ("ctz", |value, bits| value.trailing_zeros().min(bits).into()),
    ("ffs", |value, _| if value == 0 { 0 } else { (value.trailing_zeros() + 1).into() }),
    ("popcount", |value, _| value.count_ones().into()),
    ("parity", |value, _| (value.count_ones() & 1).into()),
];

/// In the order that the runtime's `__overflows` numbers them.
const CHECKED: [(&str, Operator); 3] =
    [("add", Operator::Add), ("sub", Operator::Sub), ("mul", Operator::Mul)];

impl Parser<'_> {
    pub(super) fn bit_builtin(&mut self, name: &str) -> Option<Result<Operand>> {
        let reversed: BitCount = |value, bits| value.swap_bytes() >> (64 - bits);
        let has_long_words = self.word_size() == 8;
        let (helper, integer, evaluate) = match name {
            "bswap16" => ("bswap", Integer::Short, reversed),
            "bswap32" => ("bswap", Integer::Int, reversed),
            "bswap64" if has_long_words => ("bswap", Integer::Long, reversed),
            "bswap64" => ("bswap", Integer::LongLong, reversed),
            _ => BIT_COUNTS.into_iter().find_map(|(stem, count)| {
                Some((stem, integer_by_suffix(name.strip_prefix(stem)?)?, count))
            })?,
        };
        let (ty, bits) = (integer.to_unsigned().ty(), 8 * self.types.integer_size(integer));
        let result = if helper == "bswap" { ty } else { Type::INT };
        Some(self.parenthesized(|this| {
            let operand = this.assignment()?;
            let value = this.coerce(operand, ty)?;
            Ok(match this.integer_value(value) {
                Some(known) => {
                    this.integer_operand(result, evaluate(known as u64, bits).into(), value.span)
                }
                None => this.call_helper(&[&format!("{helper}{bits}")], &[value], result),
            })
        }))
    }

    /// `add_overflow`, `add_overflow_p`, and the likes of `sadd_overflow` and `umull_overflow`.
    pub(super) fn overflow_builtin(&mut self, name: &str) -> Option<Result<Operand>> {
        let stores = !name.ends_with("_p");
        let stem = name.strip_suffix(if stores { "_overflow" } else { "_overflow_p" })?;
        let (operation, fixed) = CHECKED.iter().enumerate().find_map(|(index, (word, _))| {
            let fixed = match stem.split_once(word)? {
                ("", "") => None,
                ("s", suffix) if stores => Some(integer_by_suffix(suffix)?.ty()),
                ("u", suffix) if stores => Some(integer_by_suffix(suffix)?.to_unsigned().ty()),
                _ => return None,
            };
            Some((index, fixed))
        })?;
        let span = self.previous_span();
        Some(self.parenthesized(|this| this.checked_arithmetic(operation, fixed, stores, span)))
    }

    /// Works out the result modulo 2^64, and asks the runtime whether the exact one would fit.
    fn checked_arithmetic(
        &mut self,
        operation: usize,
        fixed: Option<Type>,
        stores: bool,
        span: Span,
    ) -> Result<Operand> {
        let (mut effects, mut args) = (None, Vec::new());
        for _ in 0..2 {
            let operand = self.assignment()?;
            self.expect(Punct::Comma)?;
            let value = match fixed {
                Some(ty) => self.coerce(operand, ty)?,
                None => self.integer_rvalue(operand)?,
            };
            let is_signed = self.types.integer(value.ty).is_some_and(Integer::is_signed);
            let wide = self.convert(value, Integer::UnsignedLongLong.ty());
            let (saving, saved) = self.save(wide);
            effects = self.then(effects, Some(saving));
            args.extend([saved, self.integer_operand(Type::INT, is_signed.into(), span)]);
        }
        let last = self.assignment()?;
        let target = if stores { self.dereference(last)? } else { last };
        let Some(integer) = self.types.integer(target.ty).filter(|&it| it != Integer::Bool) else {
            return self.wrong_type(target, "an integer type for the result");
        };
        let bits = target.bits().map_or(8 * self.types.integer_size(integer), |it| it.width.into());
        let mut last = target;
        if stores {
            let wrapped = self.operate(CHECKED[operation].1, args[0], args[2], span)?;
            last = self.assign(target, wrapped, span)?;
        }
        let last = self.word(last);
        effects = self.then(effects, Some(last));
        for fact in [operation as u32, bits, integer.is_signed().into()] {
            args.push(self.integer_operand(Type::INT, fact.into(), span));
        }
        let overflows = self.call_helper(&["overflows"], &args, Integer::Bool.ty());
        Ok(self.preceded_by(effects, overflows))
    }
}
