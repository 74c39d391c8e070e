//! Constant expressions (C11 6.6). Any expression folds where it can, so the parser notes what
//! a constant one may not do, and reports it where one was required.

use crate::lower::{Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::Type;
use sprout_pp::Span;

#[derive(Clone, Copy)]
pub enum Irregularity {
    Overflow(Span),
    Comma(Span),
}

impl Parser<'_> {
    /// An integer constant expression: its value, type and place.
    pub fn integer_constant(&mut self) -> Result<(i128, Type, Span)> {
        let (operand, irregularity) = self.watching(Self::conditional)?;
        self.report_irregularity(irregularity);
        let value = self.integer_rvalue(operand)?;
        self.note_constant(value);
        match self.integer_value(value) {
            Some(known) => Ok((known, value.ty, value.span)),
            None => self.fail(value.span, "this must be an integer constant"),
        }
    }

    /// Also returns the first irregularity in what was parsed.
    #[inline]
    pub fn watching<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Option<Irregularity>)> {
        let outer = self.body.irregularity.take();
        let parsed = parse(self);
        let found = std::mem::replace(&mut self.body.irregularity, outer);
        Ok((parsed?, found))
    }

    /// Parses an operand that may do anything if it is never evaluated.
    #[inline]
    pub(super) fn skipped_if(
        &mut self,
        is_skipped: bool,
        parse: impl FnOnce(&mut Self) -> Result<Operand>,
    ) -> Result<Operand> {
        let outer = self.body.irregularity;
        let operand = parse(self);
        if is_skipped {
            self.body.irregularity = outer;
        }
        operand
    }

    pub fn report_irregularity(&mut self, irregularity: Option<Irregularity>) {
        match irregularity {
            Some(Irregularity::Overflow(span)) => {
                self.violation(span, "overflow", "overflow in a constant expression")
            }
            Some(Irregularity::Comma(span)) => {
                self.extension(span, "a comma in a constant expression")
            }
            None => {}
        }
    }

    /// Takes rvalues of one promoted type.
    #[inline]
    pub(super) fn watch_for_overflow(
        &mut self,
        operator: Operator,
        a: Operand,
        b: Operand,
        span: Span,
    ) {
        if matches!(operator, Operator::Add | Operator::Sub | Operator::Mul | Operator::Div)
            && let Some(integer) = self.types.integer(a.ty).filter(|integer| integer.is_signed())
            && let Some((a, b)) = self.integer_value(a).zip(self.integer_value(b))
            && operator.evaluate(a, b).is_some_and(|exact| !self.types.holds(integer, exact))
        {
            self.body.irregularity = Some(Irregularity::Overflow(span));
        }
    }
}
