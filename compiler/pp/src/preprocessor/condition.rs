//! Evaluates the expression of an `#if`, in 64 bits (C11 6.10.1).

use super::{Outcome, Preprocessor};
use crate::literal::{self, Encoding, Number};
use crate::token::{Name, Punct, Span, Token, TokenKind};

#[derive(Clone, Copy)]
struct Value {
    bits: i64,
    unsigned: bool,
}

impl Value {
    fn truth(holds: bool) -> Value {
        Value { bits: holds.into(), unsigned: false }
    }

    fn holds(self) -> bool {
        self.bits != 0
    }

    /// The number that the bits stand for, as a signed or an unsigned type.
    fn exact(self, unsigned: bool) -> i128 {
        if unsigned { (self.bits as u64).into() } else { self.bits.into() }
    }
}

/// The state of the parse. An operand that is not `live` is parsed but cannot fail to evaluate.
struct Cursor {
    token: Token,
    live: bool,
}

const WHAT_NESTS: &str = "the `#if` expression is";

impl Preprocessor<'_> {
    pub(super) fn condition(&mut self) -> Outcome<bool> {
        let mut cursor = Cursor { token: self.next_expanded(), live: true };
        let value = self.comma_expression(&mut cursor)?;
        if !cursor.token.is_end() {
            return Err(self.expected("an operator", cursor.token));
        }
        Ok(value.holds())
    }

    fn advance(&mut self, cursor: &mut Cursor) -> Token {
        std::mem::replace(&mut cursor.token, self.next_expanded())
    }

    fn comma_expression(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        loop {
            let value = self.conditional_expression(cursor)?;
            if !cursor.token.is(Punct::Comma) {
                return Ok(value);
            }
            if cursor.live {
                self.extension(cursor.token.span, "a comma in a constant expression");
            }
            self.advance(cursor);
        }
    }

    /// A chain of `?:` is read in a loop, so that its length is not nesting.
    fn conditional_expression(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let live = cursor.live;
        let (mut chosen, mut unsigned) = (None, false);
        loop {
            cursor.live = live && chosen.is_none();
            let value = self.binary_expression(cursor, 1)?;
            if !cursor.token.is(Punct::Question) {
                cursor.live = live;
                return Ok(Value {
                    bits: chosen.unwrap_or(value.bits),
                    unsigned: unsigned || value.unsigned,
                });
            }
            let question = self.advance(cursor);
            cursor.live &= value.holds();
            let arm =
                self.nested(question.span, WHAT_NESTS, |this| this.comma_expression(cursor))?;
            self.require(cursor.token, Punct::Colon)?;
            self.advance(cursor);
            unsigned |= arm.unsigned;
            chosen = chosen.or(value.holds().then_some(arm.bits));
        }
    }

    fn binary_expression(&mut self, cursor: &mut Cursor, lowest: u8) -> Outcome<Value> {
        let mut left = self.unary_expression(cursor)?;
        while let TokenKind::Punct(operator) = cursor.token.kind
            && let Some(precedence) =
                operator.binary_precedence().filter(|&precedence| precedence >= lowest)
        {
            let span = self.advance(cursor).span;
            let live = cursor.live;
            cursor.live &= match operator {
                Punct::AmpAmp => left.holds(),
                Punct::PipePipe => !left.holds(),
                _ => true,
            };
            let right = self.binary_expression(cursor, precedence + 1)?;
            cursor.live = live;
            if live && matches!(operator, Punct::Slash | Punct::Percent) && !right.holds() {
                return Err(self.error(span, "division by zero in `#if`"));
            }
            if live && overflows(operator, left, right) {
                self.extension(span, "overflow in a constant expression");
            }
            left = apply(operator, left, right);
        }
        Ok(left)
    }

    fn unary_expression(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let token = cursor.token;
        let value = match token.kind {
            TokenKind::Punct(
                operator @ (Punct::Plus | Punct::Minus | Punct::Tilde | Punct::Bang),
            ) => {
                self.advance(cursor);
                let operand =
                    self.nested(token.span, WHAT_NESTS, |this| this.unary_expression(cursor))?;
                let zero = Value::truth(false);
                if cursor.live && operator == Punct::Minus && overflows(operator, zero, operand) {
                    self.extension(token.span, "overflow in a constant expression");
                }
                return Ok(match operator {
                    Punct::Minus => Value { bits: operand.bits.wrapping_neg(), ..operand },
                    Punct::Tilde => Value { bits: !operand.bits, ..operand },
                    Punct::Bang => Value::truth(!operand.holds()),
                    _ => operand,
                });
            }
            TokenKind::Punct(Punct::OpenParen) => {
                self.advance(cursor);
                let value =
                    self.nested(token.span, WHAT_NESTS, |this| this.comma_expression(cursor))?;
                self.require(cursor.token, Punct::CloseParen)?;
                value
            }
            TokenKind::Number | TokenKind::Char => {
                let text = self.names.text(token.text);
                let is_too_large = matches!(
                    literal::number(text),
                    Ok(Number::Integer {
                        value: 0x8000_0000_0000_0000..,
                        decimal: true,
                        unsigned: false,
                        ..
                    })
                );
                let too_large = is_too_large.then_some("a constant too large for a signed type");
                let value = constant(token.kind, text);
                if let Some(what) = literal::irregularity(text).or(too_large) {
                    self.extension(token.span, what);
                }
                value.map_err(|message| self.error(token.span, message))?
            }
            TokenKind::Identifier => Value::truth(match token.text {
                Name::DEFINED => self.defined_operand()?,
                Name::HAS_INCLUDE | Name::HAS_INCLUDE_NEXT => {
                    self.has_include(token.text == Name::HAS_INCLUDE_NEXT)?
                }
                _ => false,
            }),
            _ => return Err(self.expected("a value", token)),
        };
        self.advance(cursor);
        if token.is_identifier() && cursor.token.is(Punct::OpenParen) {
            return Err(self.not_a_function(token.text, token.span));
        }
        Ok(value)
    }

    fn not_a_function(&mut self, name: Name, span: Span) -> crate::Reported {
        self.error(span, format!("`{}` is not a function-like macro", self.spelling(name)))
    }

    fn defined_operand(&mut self) -> Outcome<bool> {
        let first = self.next_unexpanded();
        let name = if first.is(Punct::OpenParen) { self.next_unexpanded() } else { first };
        if !name.is_identifier() {
            return Err(self.expected("a macro name after `defined`", name));
        }
        if first.is(Punct::OpenParen) {
            self.require_next(Punct::CloseParen)?;
        }
        Ok(self.macros.find(name.text).is_some())
    }

    fn require(&mut self, token: Token, punct: Punct) -> Outcome {
        if token.is(punct) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{}`", punct.spelling()), token))
        }
    }

    pub(super) fn require_next(&mut self, punct: Punct) -> Outcome {
        let token = self.next_expanded();
        self.require(token, punct)
    }
}

fn constant(kind: TokenKind, text: &[u8]) -> Result<Value, String> {
    if kind == TokenKind::Char {
        let value = literal::character(text)?;
        let unsigned = matches!(literal::encoding(text), Encoding::Utf16 | Encoding::Utf32);
        return Ok(Value {
            bits: if unsigned { (value as u32).into() } else { value.into() },
            unsigned,
        });
    }
    match literal::number(text)? {
        Number::Integer { value, unsigned, .. } => {
            Ok(Value { bits: value as i64, unsigned: unsigned || (value as i64) < 0 })
        }
        Number::Float { .. } => Err("`#if` cannot use a floating constant".into()),
    }
}

fn overflows(operator: Punct, left: Value, right: Value) -> bool {
    let checked = match operator {
        Punct::ShiftLeft if !left.unsigned => {
            let count = right.exact(right.unsigned);
            return count > 0 && shift_left(shift_left(left, count), -count).bits != left.bits;
        }
        _ if left.unsigned || right.unsigned => return false,
        Punct::Plus => i64::checked_add,
        Punct::Minus => i64::checked_sub,
        Punct::Star => i64::checked_mul,
        _ => return false,
    };
    checked(left.bits, right.bits).is_none()
}

fn apply(operator: Punct, left: Value, right: Value) -> Value {
    let unsigned = left.unsigned || right.unsigned;
    let (a, b) = (left.exact(unsigned), right.exact(unsigned));
    let number = |exact: i128| Value { bits: exact as i64, unsigned };
    match operator {
        Punct::ShiftLeft => shift_left(left, right.exact(right.unsigned)),
        Punct::ShiftRight => shift_left(left, -right.exact(right.unsigned)),
        Punct::Plus => number(a + b),
        Punct::Minus => number(a - b),
        Punct::Star => number(a.wrapping_mul(b)),
        Punct::Slash => number(a.checked_div(b).unwrap_or(0)),
        Punct::Percent => number(a.checked_rem(b).unwrap_or(0)),
        Punct::Amp => number(a & b),
        Punct::Pipe => number(a | b),
        Punct::Caret => number(a ^ b),
        Punct::Less => Value::truth(a < b),
        Punct::LessEqual => Value::truth(a <= b),
        Punct::Greater => Value::truth(a > b),
        Punct::GreaterEqual => Value::truth(a >= b),
        Punct::EqualEqual => Value::truth(a == b),
        Punct::BangEqual => Value::truth(a != b),
        Punct::AmpAmp => Value::truth(a != 0 && b != 0),
        Punct::PipePipe => Value::truth(a != 0 || b != 0),
        _ => unreachable!("`{}` is not a binary operator", operator.spelling()),
    }
}

/// A negative count shifts right, as in gcc.
fn shift_left(value: Value, count: i128) -> Value {
    let (exact, distance) = (value.exact(value.unsigned), count.abs().min(64));
    Value { bits: (if count < 0 { exact >> distance } else { exact << distance }) as i64, ..value }
}
