//! Constant expressions (C11 6.6). Any expression folds where it can, so the parser notes what
//! a constant one may not do, and reports it where one was required.

use crate::lower::{Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::Type;
use sprout_pp::Span;

/// What an expression has done that a constant one may not.
#[derive(Clone, Copy, Default)]
pub struct Irregularities {
    /// An operation that is allowed only where it is not evaluated (6.6p3-4).
    evaluated: Option<Irregularity>,
    /// Something that only an initializer's constant may hold (6.6p6).
    not_integer: Option<Span>,
}

#[derive(Clone, Copy)]
enum Irregularity {
    Overflow(Span),
    SignShift(Span),
    Comma(Span),
}

impl Irregularities {
    /// A variable, a string, a floating value or a cast to a pointer.
    #[inline]
    pub fn note_not_integer(&mut self, span: Span) {
        self.not_integer = Some(span);
    }

    pub fn note_overflow(&mut self, span: Span) {
        self.evaluated = Some(Irregularity::Overflow(span));
    }

    pub fn note_comma(&mut self, span: Span) {
        self.evaluated.get_or_insert(Irregularity::Comma(span));
    }

    /// Without those that an initializer's constant may have.
    pub fn in_initializer(self) -> Self {
        let is_fault = |found: &_| !matches!(found, Irregularity::SignShift(_));
        Irregularities { evaluated: self.evaluated.filter(is_fault), not_integer: None }
    }

    pub fn or(self, other: Self) -> Self {
        Irregularities {
            evaluated: self.evaluated.or(other.evaluated),
            not_integer: self.not_integer.or(other.not_integer),
        }
    }
}

impl Parser<'_> {
    /// An integer constant expression: its value, type and place.
    pub fn integer_constant(&mut self) -> Result<(i128, Type, Span)> {
        let (operand, irregularities) = self.collect_irregularities(Self::conditional)?;
        let value = self.integer_rvalue(operand)?;
        self.note_constant(value);
        let Some(known) = self.integer_value(value) else {
            return self.fail(value.span, "this must be an integer constant");
        };
        self.report_irregularities(irregularities);
        Ok((known, value.ty, value.span))
    }

    /// Also returns the irregularities of what was parsed, which the enclosing expression never sees.
    #[inline]
    pub fn collect_irregularities<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Irregularities)> {
        let outer = std::mem::take(&mut self.body.irregularities);
        let parsed = parse(self);
        let found = std::mem::replace(&mut self.body.irregularities, outer);
        Ok((parsed?, found))
    }

    /// Parses an operand that may be anything, as only its type counts.
    pub fn ignore_irregularities<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        Ok(self.collect_irregularities(parse)?.0)
    }

    /// Parses an operand of `&&`, `||` or `?:`, which may overflow if it is never evaluated.
    #[inline]
    pub(super) fn skipped_if(
        &mut self,
        is_skipped: bool,
        parse: impl FnOnce(&mut Self) -> Result<Operand>,
    ) -> Result<Operand> {
        let outer = self.body.irregularities.evaluated;
        let operand = parse(self);
        if is_skipped {
            self.body.irregularities.evaluated = outer;
        }
        operand
    }

    pub fn report_irregularities(&mut self, found: Irregularities) {
        match (found.evaluated, found.not_integer) {
            (Some(Irregularity::Overflow(span)), _) => {
                self.violation(span, "overflow", "overflow in a constant expression")
            }
            (Some(Irregularity::SignShift(span)), _) => {
                self.extension(span, "shifting into or out of the sign in a constant expression")
            }
            (Some(Irregularity::Comma(span)), _) => {
                self.extension(span, "a comma in a constant expression")
            }
            (None, Some(span)) => {
                self.extension(span, "this operand in an integer constant expression")
            }
            (None, None) => {}
        }
    }

    /// Takes promoted rvalues, of one type unless `b` is a shift count.
    #[inline]
    pub(super) fn note_if_overflows(
        &mut self,
        operator: Operator,
        a: Operand,
        b: Operand,
        span: Span,
    ) {
        use Operator::{Add, Div, Mul, Shl, Sub};
        if matches!(operator, Add | Sub | Mul | Div | Shl)
            && let Some(b) = self.integer_value(b)
            && let Some(integer) = self.types.integer(a.ty).filter(|integer| integer.is_signed())
            && let Some(a) = self.integer_value(a)
            && let Some(exact) = operator.evaluate(a, b)
        {
            let fits = self.types.holds(integer, exact);
            if operator == Shl && (a < 0 || !fits) {
                self.body.irregularities.evaluated.get_or_insert(Irregularity::SignShift(span));
            } else if !fits {
                self.body.irregularities.note_overflow(span);
            }
        }
    }
}
