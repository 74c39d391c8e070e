//! Assignment, compound assignment, `++` and `--`.

use crate::lower::{Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::{Class, Integer, Type};
use sprout_pp::Span;

impl Parser<'_> {
    /// Converts a value as if by assignment (C11 6.5.16.1).
    #[inline]
    pub fn coerce(&mut self, operand: Operand, to: Type) -> Result<Operand> {
        let value = self.rvalue(operand);
        if value.ty != to.unqualified() || !self.types.is_scalar(to) {
            self.check_assignable(value, to)?;
        }
        Ok(self.convert(value, to))
    }

    fn check_assignable(&mut self, value: Operand, to: Type) -> Result<()> {
        let (from, types) = (value.ty, &self.types);
        let both = |this: &Self| {
            format!(
                "expected `{}`, found `{}`",
                this.describe(to.unqualified()),
                this.describe(from)
            )
        };
        let problem = match (types.pointee(from), types.pointee(to)) {
            (Some(_), Some(_)) if self.is_null_constant(value) => return Ok(()),
            (Some(a), Some(b)) => {
                if self.check_targets((a, b), value.span, both)
                    && !a.qualifiers().are_among(b.qualifiers())
                {
                    let message = format!("a qualifier is dropped: {}", both(self));
                    self.violation(value.span, "discarded-qualifiers", message);
                }
                return Ok(());
            }
            (Some(_), None) if types.integer(to) == Some(Integer::Bool) => return Ok(()),
            (Some(_), None) if types.integer(to).is_some() => {
                "a pointer becomes an integer without a cast"
            }
            (None, Some(_)) if types.integer(from).is_some() => {
                match self.is_null_constant(value) {
                    true => return Ok(()),
                    false => "an integer becomes a pointer without a cast",
                }
            }
            _ if types.is_arithmetic(from) && types.is_arithmetic(to) => return Ok(()),
            _ if types.class(to) == Class::Record && types.compatible_unqualified(from, to) => {
                return self.complete_size(to, value.span).map(drop);
            }
            _ => return self.wrong_type(value, &format!("`{}`", self.describe(to.unqualified()))),
        };
        self.violation(value.span, "int-conversion", format!("{problem}: {}", both(self)));
        Ok(())
    }

    fn check_modifiable(&mut self, target: Operand, span: Span) -> Result<()> {
        if !target.is_lvalue() {
            return self.fail(span, "only an lvalue can be assigned to");
        }
        let fault = match self.types.class(target.ty) {
            Class::Decays | Class::Void => "a value of type",
            _ if self.types.has_const_part(target.ty) => "the read-only type",
            _ => return Ok(()),
        };
        self.fail(span, format!("cannot assign to {fault} `{}`", self.describe(target.ty)))
    }

    pub(super) fn assign(
        &mut self,
        target: Operand,
        value: Operand,
        span: Span,
    ) -> Result<Operand> {
        self.check_modifiable(target, span)?;
        let value = self.coerce(value, target.ty)?;
        Ok(self.store(target, value))
    }

    /// A call on the right cannot come between the read and the write (C11 6.5.16.2p3).
    pub(super) fn compound_assign(
        &mut self,
        target: Operand,
        operator: Operator,
        value: Operand,
        span: Span,
    ) -> Result<Operand> {
        self.check_modifiable(target, span)?;
        let (saving, value) = match self.is_pure(value) {
            true => (None, value),
            false => {
                let (saving, saved) = self.save(value);
                (Some(saving), saved)
            }
        };
        let (locating, read, written) = self.duplicate_lvalue(target);
        let result = self.operate(operator, read, value, span)?;
        let result = self.coerce(result, target.ty)?;
        let (setup, stored) = (self.then(saving, locating), self.store(written, result));
        Ok(self.preceded_by(setup, stored))
    }

    pub(super) fn increment(
        &mut self,
        target: Operand,
        operator: Operator,
        span: Span,
    ) -> Result<Operand> {
        let one = self.integer_operand(Type::INT, 1, span);
        self.compound_assign(target, operator, one, span)
    }

    /// `target++` or `target--`, which step by `amount`.
    pub(super) fn post_increment(
        &mut self,
        target: Operand,
        operator: Operator,
        amount: i32,
        span: Span,
    ) -> Result<Operand> {
        let step = |this: &mut Self| this.integer_operand(Type::INT, amount.into(), span);
        // A script reads the old value first, as its source does.
        let is_reversible = !self.options.target.keeps_names
            && matches!(self.types.class(target.ty), Class::Word(width) if !width.class().is_float())
            && target.bits().is_none()
            && self.types.integer(target.ty) != Some(Integer::Bool);
        if is_reversible {
            // Stepping back needs no temporary, and vanishes where the value is unused.
            let (forth, back) = (step(self), step(self));
            let new = self.compound_assign(target, operator, forth, span)?;
            let reverse = if operator == Operator::Add { Operator::Sub } else { Operator::Add };
            let old = self.operate(reverse, new, back, span)?;
            return Ok(self.convert(old, target.ty));
        }
        self.check_modifiable(target, span)?;
        let (locating, read, written) = self.duplicate_lvalue(target);
        let ((saving, old), forth) = (self.save(read), step(self));
        let new = self.operate(operator, old, forth, span)?;
        let new = self.convert(new, target.ty);
        let stored = self.store(written, new);
        let (setup, storing) = (self.code.after(locating, saving), self.word(stored));
        let (effects, old) = (self.code.seq(setup, storing), self.rvalue(old));
        Ok(self.preceded_by(Some(effects), old))
    }
}
