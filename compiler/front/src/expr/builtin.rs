//! The `__builtin_` functions.

use crate::lower::{Constant, Form, Object, Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::{Floating, Type};
use sprout_ir::{Base, Intrinsic, Place};
use sprout_pp::{Punct, Span, Token};

type Builtin<'a> = fn(&mut Parser<'a>, Span) -> Result<Operand>;

impl<'a> Parser<'a> {
    /// `name` is what follows `__builtin_` in `token`.
    pub(super) fn builtin(&mut self, name: &str, token: Token) -> Result<Operand> {
        use Floating::{Double, Float, LongDouble};
        let has_floats = self.options.target.has_floats;
        let parse: Builtin<'a> = match name {
            "va_start" => Self::va_start,
            "va_arg" => Self::va_arg,
            "va_copy" => Self::va_copy,
            "va_end" => |this, _| this.assignment().map(|list| this.void(list)),
            "offsetof" => |this, span| this.ignore_irregularities(|this| this.offset_of(span)),
            "expect" => |this, _| this.two_arguments().map(|(value, _)| this.rvalue(value)),
            "constant_p" => Self::constant_p,
            "types_compatible_p" => Self::types_compatible_p,
            "choose_expr" => Self::choose_expr,
            "inf" | "huge_val" => |_, span| Ok(floating(Constant::infinity, Double, span)),
            "inff" | "huge_valf" => |_, span| Ok(floating(Constant::infinity, Float, span)),
            "infl" | "huge_vall" => |_, span| Ok(floating(Constant::infinity, LongDouble, span)),
            "nan" => |this, span| this.nan(Double, span),
            "nanf" => |this, span| this.nan(Float, span),
            "nanl" => |this, span| this.nan(LongDouble, span),
            "trap" | "unreachable" => |this, span| this.on_words(Intrinsic::Trap, Type::VOID, span),
            "alloca" => |this, span| this.on_words(Intrinsic::Alloca, Type::VOID_POINTER, span),
            "mul_high" => |this, span| this.on_words(Intrinsic::MulHigh, Type::UNSIGNED, span),
            "trailing_zeros" => {
                |this, span| this.on_words(Intrinsic::TrailingZeros, Type::INT, span)
            }
            "leading_zeros" => |this, span| this.on_words(Intrinsic::LeadingZeros, Type::INT, span),
            "divide_wide" => {
                |this, span| this.on_words(Intrinsic::DivideWide, Type::UNSIGNED, span)
            }
            "copy_bytes" => |this, span| this.on_words(Intrinsic::CopyBytes, Type::VOID, span),
            "fill_bytes" => |this, span| this.on_words(Intrinsic::FillBytes, Type::VOID, span),
            "find_bytes" if has_floats => {
                |this, span| this.on_words(Intrinsic::FindBytes, Type::UNSIGNED, span)
            }
            "equal_bytes" if has_floats => {
                |this, span| this.on_words(Intrinsic::EqualBytes, Type::UNSIGNED, span)
            }
            "copy_vector" if has_floats => {
                |this, span| this.on_words(Intrinsic::CopyVector, Type::VOID, span)
            }
            "square_root" if has_floats => |this, _| this.on_float(Intrinsic::SquareRoot),
            "absolute" if has_floats => |this, _| this.on_float(Intrinsic::Absolute),
            _ => return self.library_builtin(name, token),
        };
        self.parenthesized(|this| parse(this, token.span))
    }

    fn void(&mut self, operand: Operand) -> Operand {
        Operand::word(Type::VOID, self.word(operand), operand.span)
    }

    fn two_arguments(&mut self) -> Result<(Operand, Operand)> {
        let first = self.assignment()?;
        self.expect(Punct::Comma)?;
        Ok((first, self.assignment()?))
    }

    fn on_words(&mut self, intrinsic: Intrinsic, result: Type, span: Span) -> Result<Operand> {
        use Intrinsic::{DivideWide, LeadingZeros, MulHigh, TrailingZeros};
        let takes_sizes = !matches!(intrinsic, MulHigh | LeadingZeros | TrailingZeros | DivideWide);
        let (ty, mut args) =
            (if takes_sizes { self.types.size_type() } else { Type::UNSIGNED }, Vec::new());
        while !self.at(Punct::CloseParen) && (args.is_empty() || self.eat(Punct::Comma)) {
            let operand = self.assignment()?;
            let value = self.coerce(operand, ty)?;
            args.push(self.word(value));
        }
        Ok(Operand::word(result, self.call_intrinsic(intrinsic, &args, span)?, span))
    }

    fn on_float(&mut self, intrinsic: Intrinsic) -> Result<Operand> {
        let operand = self.assignment()?;
        let value = self.rvalue(operand);
        if self.types.floating(value.ty).is_none() {
            return self.wrong_type(value, "a floating value");
        }
        let word = self.word(value);
        Ok(Operand::word(value.ty, self.intrinsic(intrinsic, &[word]), value.span))
    }

    fn nan(&mut self, kind: Floating, span: Span) -> Result<Operand> {
        if !self.string_bytes()?.0.is_empty() {
            return self.fail(span, "a NaN with a payload is not supported");
        }
        Ok(floating(Constant::nan, kind, span))
    }

    fn va_start(&mut self, span: Span) -> Result<Operand> {
        let (list, _last) = self.two_arguments()?;
        if !self.code.variadic {
            return self.fail(span, "`va_start` is used in a function without `...`");
        }
        let first =
            Operand::word(Type::CHAR_POINTER, self.intrinsic(Intrinsic::VarArgs, &[]), span);
        self.assign(list, first, span).map(|assigned| self.void(assigned))
    }

    fn va_copy(&mut self, span: Span) -> Result<Operand> {
        let (to, from) = self.two_arguments()?;
        self.assign(to, from, span).map(|assigned| self.void(assigned))
    }

    fn va_arg(&mut self, span: Span) -> Result<Operand> {
        let list = self.assignment()?;
        if !self.types.compatible_unqualified(list.ty, Type::CHAR_POINTER) {
            return self.wrong_type(list, "a `va_list`");
        }
        self.expect(Punct::Comma)?;
        let earlier = self.body.unevaluated_sizes.len();
        let ty = self.type_name()?;
        let sizes = self.take_sizes(earlier);
        self.complete_size(ty, span)?;
        let passed = self.types.promoted_argument(ty);
        let words = self.argument_words(passed);
        let bytes = words.unwrap_or(1) * self.word_size();
        let old = self.post_increment(list, Operator::Add, bytes as i32, span)?;
        let address = self.word(old);
        let mut place = self.code.place_at(address);
        if words.is_none() {
            place = Place::at(Base::Pointer(self.load(self.code.pointer.width(), place)));
        }
        let value = self.rvalue(Operand::memory(passed, Object::lvalue(place), span));
        let value = self.convert(value, ty);
        Ok(self.preceded_by(sizes, value))
    }

    /// `type-name , member (. member | [ expression ])*`
    fn offset_of(&mut self, span: Span) -> Result<Operand> {
        let ty = self.type_name()?;
        self.expect(Punct::Comma)?;
        let at_zero = Object::lvalue(Place::at(Base::Pointer(self.size_constant(0))));
        let member = self.member_access(Operand::memory(ty, at_zero, span))?;
        match self.postfix_operators(member)?.form {
            Form::Memory(object @ Object { bits: None, .. }) => {
                Ok(Operand::word(self.types.size_type(), self.address_of(object), span))
            }
            _ => self.fail(span, "`offsetof` needs a member that is not a bit-field"),
        }
    }

    fn constant_p(&mut self, span: Span) -> Result<Operand> {
        let operand = self.ignore_irregularities(Self::assignment)?;
        let known =
            matches!(operand.form, Form::Constant(_)) || self.integer_value(operand).is_some();
        Ok(self.integer_operand(Type::INT, known.into(), span))
    }

    fn types_compatible_p(&mut self, span: Span) -> Result<Operand> {
        let a = self.type_name()?;
        self.expect(Punct::Comma)?;
        let b = self.type_name()?;
        Ok(self.integer_operand(Type::INT, self.types.compatible_unqualified(a, b).into(), span))
    }

    fn choose_expr(&mut self, _: Span) -> Result<Operand> {
        let (condition, ..) = self.integer_constant()?;
        self.expect(Punct::Comma)?;
        let a = self.alternative(condition != 0)?;
        self.expect(Punct::Comma)?;
        let b = self.alternative(condition == 0)?;
        Ok(if condition != 0 { a } else { b })
    }

    fn alternative(&mut self, is_chosen: bool) -> Result<Operand> {
        if is_chosen { self.assignment() } else { self.ignore_irregularities(Self::assignment) }
    }
}

fn floating(value: fn(Floating) -> Constant, kind: Floating, span: Span) -> Operand {
    Operand { ty: kind.ty(), form: Form::Constant(value(kind)), span }
}
