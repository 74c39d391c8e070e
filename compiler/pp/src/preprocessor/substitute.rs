//! Builds a macro's replacement from its body and arguments: `#`, `##` and `__VA_OPT__`.

use std::ops::Range;

use super::define::{Form, Macro};
use super::{Outcome, Preprocessor};
use crate::lexer::{flag, sole_token};
use crate::limits;
use crate::literal::escape_into;
use crate::token::{Punct, Span, Token, TokenKind};

struct Call {
    /// Its arguments are `arguments[first_argument..]`.
    first_argument: usize,
    variadic: bool,
    /// Turns a span in the definition into one in this expansion.
    span_shift: u32,
    /// An `End` stands for an empty operand (C11 6.10.3.3p2) somewhere in the replacement.
    has_placemarkers: bool,
}

impl Preprocessor<'_> {
    /// Puts the replacement on the pending stack.
    pub(super) fn substitute(
        &mut self,
        definition: &Macro,
        first_argument: usize,
        span_shift: u32,
    ) -> Outcome {
        let variadic = definition.form == Form::Variadic;
        let mut call = Call { first_argument, variadic, span_shift, has_placemarkers: false };
        let start = self.pending.len();
        self.append_body(definition.body(), &mut call)?;
        if call.has_placemarkers {
            self.remove_placemarkers(start);
        }
        self.pending[start..].reverse();
        Ok(())
    }

    fn append_body(&mut self, mut body: Range<usize>, call: &mut Call) -> Outcome {
        let mut after_paste = false;
        while let Some(index) = body.next() {
            let mut item = self.macros.tokens[index];
            let span = Span(item.span.0 + call.span_shift);
            let start = self.pending.len();
            if !item.has(flag::PARAMETER | flag::OPTIONAL) {
                self.pending.push(Token { flags: item.flags & flag::SPACE, span, ..item });
            } else {
                if item.has(flag::OPTIONAL) {
                    let inside = body.start..body.start + item.text.index();
                    body.start = inside.end;
                    if self
                        .arguments
                        .last()
                        .and_then(|rest| rest.expanded.as_ref())
                        .is_some_and(|rest| !rest.is_empty())
                    {
                        self.append_body(inside, call)?;
                    }
                } else {
                    let position = call.first_argument + item.text.index();
                    let argument = &self.arguments[position];
                    let tokens = match &argument.expanded {
                        Some(expanded)
                            if !after_paste && !item.has(flag::STRINGIFY | flag::PASTE) =>
                        {
                            expanded.clone()
                        }
                        _ => argument.written.clone(),
                    };
                    let is_rest = call.variadic
                        && position + 1 == self.arguments.len()
                        && !item.has(flag::STRINGIFY);
                    // GNU's `, ## __VA_ARGS__` pastes nothing: it drops the comma when there are no arguments.
                    if after_paste && is_rest && self.pending[start - 1].is(Punct::Comma) {
                        after_paste = false;
                        let own_space = self.argument_tokens[tokens.clone()]
                            .first()
                            .map_or(0, |first| first.flags);
                        item.flags = item.flags & !flag::SPACE | own_space & flag::SPACE;
                        if argument.omitted {
                            self.pending[start - 1] = Token::end(span);
                        }
                    }
                    self.charge(tokens.len(), span)?;
                    if self.pending.len() + self.argument_tokens.len() > limits::TOKENS {
                        return Err(self.too_many_tokens("this macro call holds", span));
                    }
                    self.pending.extend_from_slice(&self.argument_tokens[tokens]);
                }
                if item.has(flag::STRINGIFY) {
                    self.stringify(start, span)?;
                } else if self.pending.len() == start {
                    self.pending.push(Token::end(span));
                    call.has_placemarkers = true;
                }
                let first = &mut self.pending[start];
                first.flags = first.flags & !flag::SPACE | item.flags & flag::SPACE;
            }
            if after_paste {
                let right = self.pending.remove(start);
                self.pending[start - 1] = self.paste(self.pending[start - 1], right, span)?;
            }
            after_paste = item.has(flag::PASTE);
        }
        Ok(())
    }

    /// The space before a placemarker passes to the next token.
    fn remove_placemarkers(&mut self, start: usize) {
        let (mut kept, mut space) = (start, 0);
        for index in start..self.pending.len() {
            let token = self.pending[index];
            if token.is_end() {
                space |= token.flags & flag::SPACE;
            } else {
                self.pending[kept] =
                    Token { flags: token.flags | std::mem::take(&mut space), ..token };
                kept += 1;
            }
        }
        self.pending.truncate(kept);
    }

    /// Replaces `pending[start..]` with a string that spells it (C11 6.10.3.2).
    fn stringify(&mut self, start: usize, span: Span) -> Outcome {
        self.remove_placemarkers(start);
        let mut literal = vec![b'"'];
        for index in start..self.pending.len() {
            let token = self.pending[index];
            self.charge(self.names.text(token.text).len(), span)?;
            if index > start && token.has(flag::SPACE) {
                literal.push(b' ');
            }
            match self.names.text(token.text) {
                b"\\" => literal.push(b'\\'),
                text => escape_into(text, &mut literal),
            }
        }
        literal.push(b'"');
        self.pending.truncate(start);
        let (kind, text) = sole_token(&literal, &mut self.names).unwrap_or_else(|| {
            self.error(span, "`#` does not give a valid string: its operand has a stray `\\`");
            (TokenKind::String, self.names.intern(b"\"\""))
        });
        self.pending.push(Token { kind, flags: 0, text, span });
        Ok(())
    }

    fn paste(&mut self, left: Token, right: Token, span: Span) -> Outcome<Token> {
        if right.is_end() {
            return Ok(left);
        }
        let flags = left.flags & flag::SPACE;
        if left.is_end() {
            return Ok(Token { flags: right.flags & !flag::SPACE | flags, ..right });
        }
        let joined = [self.names.text(left.text), self.names.text(right.text)].concat();
        self.charge(joined.len() / 4, span)?;
        if let Some((kind, text)) = sole_token(&joined, &mut self.names) {
            return Ok(Token { kind, flags, text, span });
        }
        let (left_text, right_text) = (self.spelling(left.text), self.spelling(right.text));
        self.error(
            span,
            format!("pasting `{left_text}` and `{right_text}` does not give one token"),
        );
        Ok(left)
    }
}
