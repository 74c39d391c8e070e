//! Prefix operators, casts, `sizeof` and `_Alignof`.

use crate::lower::{Form, Object, Operand, Operator};
use crate::parser::{Parser, Result};
use crate::scope::{Binding, Storage};
use crate::types::{Class, Kind, Qualifiers, Type};
use sprout_ir::{Base, Expr, ExprId, Place, UnaryOp};
use sprout_pp::{Keyword, Punct, Span, TokenKind};

/// The operand of `sizeof`, `_Alignof` or `typeof`.
pub struct Measured {
    pub ty: Type,
    pub operand: Option<Operand>,
}

impl Parser<'_> {
    /// `prefix-operator unary | ( type-name ) unary | postfix`
    #[inline]
    pub(super) fn unary(&mut self) -> Result<Operand> {
        match self.token.kind {
            TokenKind::Punct(_) | TokenKind::Keyword(_) => self.nested(Self::prefixed),
            _ => self.postfix_expression(),
        }
    }

    fn prefixed(&mut self) -> Result<Operand> {
        use Punct::{Amp, AmpAmp, Bang, Minus, MinusMinus, OpenParen, Plus, PlusPlus, Star, Tilde};
        let span = self.token.span;
        let operand = match self.token.kind {
            TokenKind::Punct(
                punct @ (Amp | Bang | Minus | MinusMinus | Plus | PlusPlus | Star | Tilde),
            ) => {
                self.advance();
                let operand = self.unary()?;
                self.prefix_operator(punct, operand, span)?
            }
            TokenKind::Punct(AmpAmp) => {
                self.advance();
                self.extension(span, "the address of a label");
                let address = self.label_address()?;
                self.integer_operand(Type::VOID_POINTER, address.into(), span)
            }
            TokenKind::Punct(OpenParen) if self.starts_type(self.peek()) => {
                self.cast_or_literal()?
            }
            TokenKind::Keyword(Keyword::Sizeof) => self.size_of_operator()?,
            TokenKind::Keyword(Keyword::Alignof) => self.align_of_operator()?,
            TokenKind::Keyword(Keyword::Extension) => {
                self.skip_extension_keywords();
                self.unary()?
            }
            _ => return self.postfix_expression(),
        };
        Ok(Operand { span, ..operand })
    }

    fn prefix_operator(&mut self, punct: Punct, operand: Operand, span: Span) -> Result<Operand> {
        match punct {
            Punct::Amp => self.take_address(operand, span),
            Punct::Star => self.dereference(operand),
            Punct::PlusPlus => self.increment(operand, Operator::Add, span),
            Punct::MinusMinus => self.increment(operand, Operator::Sub, span),
            Punct::Bang => {
                let truth = self.test(operand)?;
                Ok(Operand::word(Type::INT, self.code.not(truth), span))
            }
            Punct::Tilde => {
                let value = self.integer_rvalue(operand)?;
                Ok(self.calculate_unary(UnaryOp::Complement, value))
            }
            _ => match self.promote(operand) {
                value if !self.types.is_arithmetic(value.ty) => self.wrong_type(value, "a number"),
                value if punct == Punct::Minus => {
                    if self.integer_value(value).is_some() {
                        let zero = self.integer_operand(value.ty, 0, span);
                        self.note_if_overflows(Operator::Sub, zero, value, span);
                    }
                    Ok(self.calculate_unary(UnaryOp::Negate, value))
                }
                value => Ok(value),
            },
        }
    }

    /// Whether the operand is a `register` variable, or a part of one.
    fn is_register(&self, operand: Operand) -> bool {
        let storage = match operand.form {
            Form::Var(var) => Storage::Var(var),
            Form::Memory(Object { place: Place { base, .. }, .. }) => match base {
                Base::Slot(slot) => Storage::Slot(slot),
                Base::Pointer(pointer) if let Expr::Get(var) = self.code[pointer] => {
                    Storage::Behind(var)
                }
                _ => return false,
            },
            _ => return false,
        };
        self.body.registers.contains(&storage)
    }

    fn take_address(&mut self, operand: Operand, span: Span) -> Result<Operand> {
        if self.is_register(operand) {
            return self.fail(span, "cannot take the address of a `register` variable");
        }
        if self.types.is_void(operand.ty) {
            let global = operand.as_symbol().and_then(|symbol| self.globals.of_symbol(symbol));
            if global.is_some_and(|global| global.ty == Type::VOID) {
                self.extension(span, "the address of a `void` object");
            }
        }
        let object = match (operand.form, self.types.class(operand.ty)) {
            (Form::Var(var), Class::Word(width)) => Object::lvalue(self.slot_for(var, width)),
            (Form::Memory(Object { bits: Some(_), .. }), _) => {
                return self.fail(span, "cannot take the address of a bit-field");
            }
            (Form::Memory(object), _) if object.is_lvalue => object,
            _ => return self.fail(span, "only an lvalue or a function has an address"),
        };
        Ok(Operand::word(self.types.pointer_to(operand.ty), self.address_of(object), span))
    }

    pub(super) fn dereference(&mut self, operand: Operand) -> Result<Operand> {
        let pointer = self.rvalue(operand);
        let Some(target) = self.types.pointee(pointer.ty) else {
            return self.wrong_type(pointer, "a pointer");
        };
        let address = self.word(pointer);
        Ok(Operand::memory(target, Object::lvalue(self.code.place_at(address)), operand.span))
    }

    /// A type name in parentheses, and the evaluation of the array lengths in it.
    fn type_in_parentheses(&mut self) -> Result<(Type, Option<ExprId>)> {
        let earlier = self.body.unevaluated_sizes.len();
        let ty = self.parenthesized(Self::type_name)?;
        Ok((ty, self.take_sizes(earlier)))
    }

    /// Evaluates the array sizes that types have asked for, all but the first `earlier`.
    pub fn take_sizes(&mut self, earlier: usize) -> Option<ExprId> {
        let mut sizes = None;
        while self.body.unevaluated_sizes.len() > earlier {
            let size = self.body.unevaluated_sizes.pop();
            sizes = self.then(size, sizes);
        }
        sizes
    }

    fn cast_or_literal(&mut self) -> Result<Operand> {
        let span = self.token.span;
        let (ty, sizes) = self.type_in_parentheses()?;
        let result = match self.at(Punct::OpenBrace) {
            true => self.literal_expression(ty, span)?,
            false => self.cast(ty, span)?,
        };
        Ok(self.preceded_by(sizes, result))
    }

    fn literal_expression(&mut self, ty: Type, span: Span) -> Result<Operand> {
        let literal = self.compound_literal(ty, span)?;
        self.postfix_operators(literal)
    }

    fn cast(&mut self, to: Type, span: Span) -> Result<Operand> {
        let (start, earlier) = (self.position, self.body.irregularities);
        let operand = self.unary()?;
        if self.types.integer(to).is_none() {
            self.body.irregularities.note_not_integer(span);
        } else if matches!(operand.form, Form::Constant(_)) && self.is_bare_number(start) {
            // An integer constant expression may cast a floating constant (C11 6.6p6).
            self.body.irregularities = earlier;
        }
        self.check_readable(operand)?;
        let value = self.rvalue(operand);
        let is_allowed = match (self.types.kind(value.ty), self.types.kind(to)) {
            (_, Kind::Void) => true,
            (Kind::Pointer(a), Kind::Pointer(b)) => {
                if self.types.is_function(a) != self.types.is_function(b)
                    && !self.is_null_constant(value)
                {
                    self.extension(span, "a cast between pointers to a function and to an object");
                }
                true
            }
            (Kind::Pointer(_), Kind::Floating(_)) | (Kind::Floating(_), Kind::Pointer(_)) => false,
            (Kind::Record(a), Kind::Record(b)) => {
                self.extension(span, "a cast to a struct or union");
                a == b
            }
            _ => self.types.is_scalar(value.ty) && self.types.is_scalar(to),
        };
        if !is_allowed {
            let (from, to) = (self.describe(value.ty), self.describe(to));
            return self.fail(span, format!("cannot cast `{from}` to `{to}`"));
        }
        Ok(self.convert(value, to))
    }

    /// Whether the tokens from `start` to the cursor are one number, perhaps in parentheses.
    fn is_bare_number(&self, start: usize) -> bool {
        use TokenKind::Punct as Mark;
        let tokens = self.tokens_since(start);
        let mut others =
            tokens.filter(|it| !matches!(it.kind, Mark(Punct::OpenParen | Punct::CloseParen)));
        others.nth(1).is_none()
    }

    /// `( type-name ) | unary`. Array sizes in the type are left for the caller to take.
    pub fn measured(&mut self) -> Result<Measured> {
        let span = self.token.span;
        let operand = if self.at(Punct::OpenParen) && self.starts_type(self.peek()) {
            let ty = self.parenthesized(Self::type_name)?;
            if !self.at(Punct::OpenBrace) {
                return Ok(Measured { ty, operand: None });
            }
            self.unevaluated(|this| this.literal_expression(ty, span))?
        } else {
            self.unevaluated(Self::unary)?
        };
        Ok(self.measure(operand))
    }

    /// Only an operand whose type involves a variable-length array is evaluated.
    pub fn measure(&mut self, operand: Operand) -> Measured {
        if self.types.is_variably_modified(operand.ty) {
            let effects = self.word(operand);
            self.body.unevaluated_sizes.push(effects);
        }
        Measured { ty: operand.ty, operand: Some(operand) }
    }

    /// Parses an expression that need not be constant even inside a static initializer.
    fn unevaluated(&mut self, parse: impl FnOnce(&mut Self) -> Result<Operand>) -> Result<Operand> {
        let was_static = std::mem::take(&mut self.body.in_static_initializer);
        let operand = self.ignore_irregularities(parse);
        self.body.in_static_initializer = was_static;
        operand
    }

    fn size_of_operator(&mut self) -> Result<Operand> {
        let (span, earlier) = (self.advance().span, self.body.unevaluated_sizes.len());
        let Measured { ty, operand } = self.measured()?;
        if operand.is_some_and(|operand| operand.bits().is_some()) {
            return self.fail(span, "a bit-field has no size in bytes");
        }
        let sizes = self.take_sizes(earlier).filter(|_| self.types.variable_size(ty).is_some());
        let size = self.size_expression(ty, span)?;
        Ok(Operand::word(self.types.size_type(), self.code.after(sizes, size), span))
    }

    /// C11 6.5.3.4p1: the types that have a size.
    pub fn check_has_alignment(&mut self, ty: Type, span: Span) -> Result<()> {
        self.size_expression(ty, span).map(drop)
    }

    fn align_of_operator(&mut self) -> Result<Operand> {
        let keyword = self.token.text;
        let (span, earlier) = (self.advance().span, self.body.unevaluated_sizes.len());
        let first = if self.at(Punct::OpenParen) { self.peek() } else { self.token };
        let Measured { ty, operand } = self.measured()?;
        self.body.unevaluated_sizes.truncate(earlier);
        match operand {
            None => self.check_has_alignment(ty, span)?,
            Some(operand) if operand.bits().is_some() => {
                return self.fail(span, "a bit-field has no alignment");
            }
            Some(_) if self.types.record_id(ty).is_some() => self.check_has_alignment(ty, span)?,
            Some(_) => {}
        }
        if operand.is_some() && self.text(keyword) == b"_Alignof" {
            self.extension(span, "`_Alignof` of an expression");
        }
        let declared = match self.scopes.names.get(first.text) {
            Some(Binding::Global(named, id)) if named == ty => self.globals[id].attributes.aligned,
            _ => None,
        };
        let is_packed = operand.is_some() && ty.is(Qualifiers::UNALIGNED);
        let align = if is_packed { 1 } else { self.types.align(ty).max(declared.unwrap_or(1)) };
        Ok(self.integer_operand(self.types.size_type(), align.into(), span))
    }
}
