//! Subscripts, member access and calls.

use crate::lower::{Form, Object, Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::{Class, Member, Signature, Type};
use smallvec::SmallVec;
use sprout_ir::{Base, Callee, Expr, ExprId, Intrinsic, Place};
use sprout_pp::{Punct, Span, TokenKind};

impl Parser<'_> {
    #[inline]
    pub(super) fn postfix_expression(&mut self) -> Result<Operand> {
        let operand = self.primary()?;
        self.postfix_operators(operand)
    }

    #[inline]
    pub(super) fn postfix_operators(&mut self, mut operand: Operand) -> Result<Operand> {
        use Punct::{Arrow, Dot, MinusMinus, OpenBracket, OpenParen, PlusPlus};
        let mut depth = 0;
        while let TokenKind::Punct(
            punct @ (Arrow | Dot | MinusMinus | OpenBracket | OpenParen | PlusPlus),
        ) = self.token.kind
        {
            depth += 1;
            self.check_nesting(depth)?;
            operand = self.postfix_operator(punct, operand)?;
        }
        Ok(operand)
    }

    fn postfix_operator(&mut self, punct: Punct, operand: Operand) -> Result<Operand> {
        let span = self.advance().span;
        match punct {
            Punct::OpenParen => self.nested(|this| this.call(operand)),
            Punct::OpenBracket => {
                let index = self.nested(Self::expression)?;
                self.expect(Punct::CloseBracket)?;
                let element = self.operate(Operator::Add, operand, index, span)?;
                self.dereference(element)
            }
            Punct::Dot => self.member_access(operand),
            Punct::Arrow => {
                let record = self.dereference(operand)?;
                self.member_access(record)
            }
            Punct::PlusPlus => self.post_increment(operand, Operator::Add, 1, span),
            _ => self.post_increment(operand, Operator::Sub, 1, span),
        }
    }

    pub(super) fn member_access(&mut self, record: Operand) -> Result<Operand> {
        let (Form::Memory(object), Class::Record) = (record.form, self.types.class(record.ty))
        else {
            return self.wrong_type(record, "a struct or union");
        };
        let name = self.identifier()?;
        let Some(Member { ty, offset, bits, .. }) = self.types.find_member(record.ty, name.text)
        else {
            self.complete_size(record.ty, name.span)?;
            return self.no_such_member(record.ty, name);
        };
        let place = self.member_place(object.place, record.ty, name.text, offset);
        Ok(Operand::memory(ty, Object { place, bits, ..object }, record.span))
    }

    pub fn no_such_member<T>(&mut self, ty: Type, name: sprout_pp::Token) -> Result<T> {
        let (ty, member) = (self.describe(ty.unqualified()), self.spelling(name.text));
        self.fail(name.span, format!("`{ty}` has no member `{member}`"))
    }

    /// Parses the arguments after the `(`.
    fn call(&mut self, function: Operand) -> Result<Operand> {
        let (pointer, span) = (self.rvalue(function), function.span);
        let target = self.types.pointee(pointer.ty);
        let Some(signature) = target.and_then(|ty| self.types.signature(ty)).cloned() else {
            return self.wrong_type(pointer, "a function");
        };
        let args = self.arguments(&signature, span)?;
        if !self.types.is_void(signature.result) {
            self.complete_size(signature.result, span)?;
        }
        let address = self.word(pointer);
        let callee = match self.code[address] {
            Expr::Address(Place { base: Base::Symbol(symbol), offset: 0 }) => {
                if let Some(intrinsic) = self.globals.intrinsic(symbol)
                    && !self.types.is_in_memory(signature.result)
                {
                    let args: Vec<_> =
                        args.iter().map(|&arg| self.code.convert(self.code.pointer, arg)).collect();
                    let value = self.call_intrinsic(intrinsic, &args, span)?;
                    let value = self.code.convert(self.types.value_class(signature.result), value);
                    return Ok(Operand::word(signature.result.unqualified(), value, span));
                }
                Callee::Direct(symbol)
            }
            _ => Callee::Indirect(address),
        };
        Ok(self.emit_call(callee, args, signature.result, span))
    }

    fn arguments(&mut self, signature: &Signature, span: Span) -> Result<SmallVec<[ExprId; 8]>> {
        let (mut words, mut count) = (SmallVec::new(), 0);
        while !self.at(Punct::CloseParen) {
            if count > 0 && !self.eat(Punct::Comma) {
                return self.expected("`,` or `)`");
            }
            let operand = self.assignment()?;
            let value = self.rvalue(operand);
            let param = signature.params.get(count).copied();
            let ty = param.unwrap_or_else(|| self.types.promoted_argument(value.ty));
            if self.types.is_void(ty) {
                return self.wrong_type(value, "a value");
            }
            let value = self.coerce(value, ty)?;
            self.push_argument(value, param.is_some() || !signature.variadic, &mut words);
            count += 1;
        }
        self.advance();
        let wanted = signature.params.len();
        if signature.has_prototype && (count < wanted || count > wanted && !signature.variadic) {
            let amount = if count < wanted { "few" } else { "many" };
            let least = if signature.variadic { "at least " } else { "" };
            let message =
                format!("too {amount} arguments: expected {least}{wanted}, found {count}");
            return self.fail(span, message);
        }
        Ok(words)
    }

    pub(super) fn call_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        args: &[ExprId],
        span: Span,
    ) -> Result<ExprId> {
        use Intrinsic::*;
        let wanted = intrinsic.operand_count();
        if args.len() != wanted as usize {
            return self.fail(span, format!("this takes {wanted} arguments of one word each"));
        }
        if intrinsic.needs_processor() && !self.options.target.has_processor {
            return self.fail(span, "this is available on the x86 targets only");
        }
        self.body.calls_setjmp |= intrinsic == SetJump;
        Ok(if intrinsic == Alloca { self.alloca(args[0]) } else { self.intrinsic(intrinsic, args) })
    }
}
