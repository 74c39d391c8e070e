//! Expressions (C11 6.5): this file has the binary, conditional and comma levels of the grammar.

mod assign;
mod builtin;
mod constant;
mod integer_builtins;
mod library;
mod literal;
mod operators;
mod postfix;
mod primary;
mod unary;

pub use constant::Irregularities;

use crate::limits::MAX_OPERATOR_DEPTH;
use crate::lower::{Form, Operand};
use crate::parser::{Parser, Result};
use crate::types::{Class, Type};
use sprout_ir::{Block, Expr, ExprId, Stmt};
use sprout_pp::{Punct, Span, TokenKind};

/// After this many terms a chain like `a + b + …` continues in a new statement, so that the
/// depth of the IR does not grow with its length.
const TERMS_PER_STATEMENT: u32 = 32;

impl Parser<'_> {
    /// `assignment (, assignment)*`
    pub fn expression(&mut self) -> Result<Operand> {
        let mut operand = self.assignment()?;
        if !self.at(Punct::Comma) {
            return Ok(operand);
        }
        let mut earlier = Block::new();
        self.body.irregularities.note_comma(self.token.span);
        while self.eat(Punct::Comma) {
            self.check_readable(operand)?;
            let effects = self.word(operand);
            earlier.extend(self.code.side_effects(effects).map(Stmt::Eval));
            operand = self.assignment()?;
        }
        Ok(self.after_statements(earlier, operand))
    }

    /// The value of `operand`, evaluated after `statements`.
    pub fn after_statements(&mut self, statements: Block, operand: Operand) -> Operand {
        let value = self.rvalue(operand);
        if let Form::Word(word) = value.form {
            return Operand { form: Form::Word(self.code.block(statements, word)), ..value };
        }
        let nothing = self.code.constant(0);
        let effects = self.code.block(statements, nothing);
        self.preceded_by(Some(effects), value)
    }

    /// `conditional | unary assignment-operator assignment`
    #[inline]
    pub fn assignment(&mut self) -> Result<Operand> {
        let target = self.conditional()?;
        let TokenKind::Punct(punct) = self.token.kind else { return Ok(target) };
        let operator = operators::of_compound_assignment(punct);
        if operator.is_none() && punct != Punct::Equal {
            return Ok(target);
        }
        let span = self.advance().span;
        let value = self.nested(Self::assignment)?;
        match operator {
            None => self.assign(target, value, span),
            Some(operator) => self.compound_assign(target, operator, value, span),
        }
    }

    /// `binary [? [expression] : conditional]`
    #[inline]
    pub fn conditional(&mut self) -> Result<Operand> {
        let test = self.binary_expression(1)?;
        if self.at(Punct::Question) {
            self.nested(|this| this.conditional_arms(test))
        } else {
            Ok(test)
        }
    }

    fn conditional_arms(&mut self, test: Operand) -> Result<Operand> {
        let span = self.advance().span;
        let test = self.rvalue(test);
        let known = self.integer_value(test).map(|value| value != 0);
        if self.at(Punct::Colon) {
            self.extension(span, "leaving out the middle of `?:`");
        }
        let (saving, test, then) = match self.at(Punct::Colon) {
            false => (None, test, self.skipped_if(known == Some(false), Self::expression)?),
            true if known.is_some() => (None, test, test),
            true => {
                let (saving, saved) = self.save(test);
                (Some(saving), saved, saved)
            }
        };
        let condition = self.test(test)?;
        self.expect(Punct::Colon)?;
        let otherwise = self.skipped_if(known == Some(true), Self::conditional)?;
        let (then, otherwise) = (self.rvalue(then), self.rvalue(otherwise));
        let ty = self.type_of_arms(then, otherwise, span)?;
        let (then, otherwise) = (self.convert(then, ty), self.convert(otherwise, ty));
        let chosen = self.choose(condition, then, otherwise);
        Ok(Operand { span: test.span, ..self.preceded_by(saving, chosen) })
    }

    /// `unary (operator unary)*`, with the operators that bind at least as tightly as `lowest`.
    #[inline]
    fn binary_expression(&mut self, lowest: u8) -> Result<Operand> {
        let beside = std::mem::take(&mut self.body.operator_depth);
        let mut value = self.unary()?;
        if self.binary_operator(lowest).is_some() {
            value = self.binary_chain(value, lowest)?;
        }
        self.body.operator_depth = self.body.operator_depth.max(beside);
        Ok(value)
    }

    #[inline]
    fn binary_operator(&self, lowest: u8) -> Option<(Punct, u8)> {
        let TokenKind::Punct(punct) = self.token.kind else { return None };
        Some((punct, punct.binary_precedence().filter(|&precedence| precedence >= lowest)?))
    }

    fn binary_chain(&mut self, mut left: Operand, lowest: u8) -> Result<Operand> {
        let (mut earlier, mut terms) = (Block::new(), 0);
        while let Some((punct, precedence)) = self.binary_operator(lowest) {
            let span = self.advance().span;
            let is_decided = matches!(punct, Punct::AmpAmp | Punct::PipePipe)
                && self.integer_value(left).is_some_and(|it| (it == 0) == (punct == Punct::AmpAmp));
            let right =
                self.skipped_if(is_decided, |this| this.binary_expression(precedence + 1))?;
            left = self.binary(punct, left, right, span)?;
            terms += 1;
            self.body.operator_depth += u32::from(terms <= TERMS_PER_STATEMENT);
            if self.body.operator_depth > MAX_OPERATOR_DEPTH {
                let message =
                    format!("operators nest deeper than the limit of {MAX_OPERATOR_DEPTH}");
                return Err(self.give_up(span, message));
            }
            if terms % TERMS_PER_STATEMENT == 0 && !self.is_link_time_constant(left) {
                let (saving, saved) = self.save(left);
                earlier.push(Stmt::Eval(saving));
                left = saved;
            }
        }
        Ok(if earlier.is_empty() { left } else { self.after_statements(earlier, left) })
    }

    fn is_link_time_constant(&self, value: Operand) -> bool {
        match value.form {
            Form::Word(word) => {
                matches!(self.code[word], Expr::Const(_) | Expr::Bits(_) | Expr::Address(_))
            }
            form => matches!(form, Form::Constant(_)),
        }
    }

    /// An integer that is zero exactly when the operand, which must be scalar, is.
    pub fn test(&mut self, operand: Operand) -> Result<ExprId> {
        let value = self.rvalue(operand);
        if !self.types.is_scalar(value.ty) {
            return self.wrong_type(value, "a number or pointer");
        }
        let truth = self.truth(value);
        Ok(self.code.condition(truth))
    }

    /// The promoted value of an operand that must be an integer.
    pub fn integer_rvalue(&mut self, operand: Operand) -> Result<Operand> {
        let value = self.promote(operand);
        match self.types.integer(value.ty) {
            Some(_) => Ok(value),
            None => self.wrong_type(value, "an integer"),
        }
    }

    pub fn describe(&self, ty: Type) -> String {
        self.types.describe(ty, &self.reader)
    }

    #[cold]
    pub fn wrong_type<T>(&mut self, operand: Operand, wanted: &str) -> Result<T> {
        self.fail(operand.span, format!("expected {wanted}, found `{}`", self.describe(operand.ty)))
    }

    /// Even an unused value needs a complete type (C11 6.3.2.1p2).
    #[inline]
    pub fn check_readable(&mut self, operand: Operand) -> Result<()> {
        if self.types.class(operand.ty) == Class::Record {
            self.complete_size(operand.ty, operand.span)?;
        }
        Ok(())
    }

    pub fn complete_size(&mut self, ty: Type, span: Span) -> Result<u32> {
        match self.types.size(ty) {
            Some(size) => Ok(size),
            None if self.types.variable_size(ty).is_some() => {
                self.fail(span, "a variable-length array is not allowed here")
            }
            None => self.fail(span, format!("`{}` is an incomplete type", self.describe(ty))),
        }
    }

    /// The size of a type, at run time if need be. As in GNU C, `void` and functions have size 1.
    pub fn size_expression(&mut self, ty: Type, span: Span) -> Result<ExprId> {
        if let Some(size) = self.types.variable_size(ty) {
            return Ok(self.code.get(size));
        }
        let is_unit = self.types.class(ty) == Class::Void || self.types.is_function(ty);
        if is_unit {
            self.extension(span, "using the size of `void` or a function");
        }
        let size = if is_unit { 1 } else { self.complete_size(ty, span)? };
        let size = self.size_constant(size);
        self.note_size(size, ty);
        Ok(size)
    }
}
