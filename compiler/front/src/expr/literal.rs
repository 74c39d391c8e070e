//! Numbers, characters and strings (C11 6.4.4, 6.4.5), with their types.

use crate::lower::{Constant, Form, Operand};
use crate::parser::{Parser, Result};
use crate::types::{Floating, Integer, Type};
use sprout_pp::literal::{self, Encoding, FloatSuffix, Number};
use sprout_pp::{Span, Token, TokenKind};

fn unit_type(encoding: Encoding) -> Integer {
    match encoding {
        Encoding::Narrow => Integer::Char,
        Encoding::Utf16 => Integer::UnsignedShort,
        Encoding::Utf32 => Integer::Unsigned,
        Encoding::Wide => Integer::Int,
    }
}

impl Parser<'_> {
    pub(super) fn number(&mut self) -> Result<Operand> {
        use Integer::{Int, Long, LongLong, Unsigned, UnsignedLong, UnsignedLongLong};
        let Token { text, span, .. } = self.advance();
        if let Some(value) = literal::small_decimal(self.text(text)) {
            return Ok(Operand::word(Type::INT, self.code.constant(value), span));
        }
        match literal::number(self.text(text)) {
            Ok(Number::Integer { value, decimal, unsigned, longs }) => {
                if !decimal {
                    self.check_spelling(self.text(text), span);
                }
                // C11 6.4.4.1p5.
                let ranks = [Int, Unsigned, Long, UnsignedLong, LongLong, UnsignedLongLong];
                let fitting = ranks.into_iter().skip(2 * usize::from(longs)).find(|integer| {
                    let is_candidate =
                        if integer.is_signed() { !unsigned } else { unsigned || !decimal };
                    is_candidate && self.types.holds(*integer, value.into())
                });
                if fitting.is_none() {
                    self.violation(
                        span,
                        "overflow",
                        "this constant is so large that it is unsigned",
                    );
                }
                let number = self.integer_operand(
                    fitting.unwrap_or(UnsignedLongLong).ty(),
                    value.into(),
                    span,
                );
                Ok(self.written_number(number, self.text(text)))
            }
            Ok(Number::Float { digits, suffix }) => {
                self.body.irregularities.note_not_integer(span);
                let floating = match suffix {
                    FloatSuffix::None => Floating::Double,
                    FloatSuffix::Float => Floating::Float,
                    FloatSuffix::Long => Floating::LongDouble,
                };
                match Constant::parse(digits, floating) {
                    Some(value) => {
                        if value == Constant::infinity(floating) {
                            self.violation(
                                span,
                                "overflow",
                                "this constant is too large for its type",
                            );
                        }
                        Ok(Operand { ty: floating.ty(), form: Form::Constant(value), span })
                    }
                    None => self.fail(span, "invalid floating constant"),
                }
            }
            Err(message) => self.fail(span, message),
        }
    }

    pub(super) fn character(&mut self) -> Result<Operand> {
        let Token { text, span, .. } = self.advance();
        let text = self.text(text);
        self.check_spelling(text, span);
        let value = literal::character(text).map_err(|message| self.error(span, message))?;
        let ty = match literal::encoding(text) {
            Encoding::Narrow => Type::INT,
            wide => unit_type(wide).ty(),
        };
        let character = self.integer_operand(ty, value.into(), span);
        Ok(self.written_character(character))
    }

    fn check_spelling(&mut self, literal: &[u8], span: Span) {
        if let Some(what) = literal::irregularity(literal) {
            self.extension(span, what);
        }
    }

    /// The bytes of adjacent string literals, without a terminator, and their encoding.
    pub fn string_bytes(&mut self) -> Result<(Vec<u8>, Encoding)> {
        if self.token.kind != TokenKind::String {
            return self.expected("a string");
        }
        let (start, mut encoding, mut is_utf8) = (self.position, Encoding::Narrow, false);
        let mut length = 0;
        while self.token.kind == TokenKind::String {
            let piece = self.advance();
            let (text, earlier) = (self.text(piece.text), encoding);
            let own = literal::encoding(text);
            encoding = if own == Encoding::Narrow { earlier } else { own };
            is_utf8 |= text.starts_with(b"u8");
            length += text.len();
            if earlier != Encoding::Narrow && earlier != encoding
                || is_utf8 && encoding != Encoding::Narrow
            {
                return self.fail(piece.span, "strings of different encodings cannot be joined");
            }
        }
        let mut bytes = Vec::with_capacity(length);
        for position in start..self.position {
            let Token { text, span, .. } = self.reader.token(position);
            let decoded = literal::string(self.text(text), encoding, &mut bytes);
            decoded.map_err(|message| self.error(span, message))?;
            self.check_spelling(self.text(text), span);
        }
        Ok((bytes, encoding))
    }

    pub(super) fn string(&mut self) -> Result<Operand> {
        let span = self.token.span;
        self.body.irregularities.note_not_integer(span);
        let (mut bytes, encoding) = self.string_bytes()?;
        let unit = unit_type(encoding);
        let unit_size = self.types.integer_size(unit);
        bytes.resize(bytes.len() + unit_size as usize, 0);
        let ty = self.sized_array(unit.ty(), (bytes.len() as u32 / unit_size).into(), span)?;
        Ok(Operand::symbol(ty, self.literal(bytes, unit_size), span))
    }
}
