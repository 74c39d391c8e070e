//! Finds macro calls, collects their arguments and rescans the result (C11 6.10.3).
//!
//! A replacement goes onto the pending stack above a mark. The macro is active until reading
//! passes that mark, and its name, met while it is active, is painted so that it never expands.
//! An argument is expanded by itself above an `End`, which reading never passes.

use std::ops::Range;

use super::define::{Form, Macro, MacroId};
use super::{Outcome, Preprocessor, starts_directive};
use crate::diagnostic::Diagnostic;
use crate::lexer::flag;
use crate::limits;
use crate::token::{Name, Punct, Span, Token, TokenKind};

pub(super) struct Argument {
    pub written: Range<usize>,
    /// Filled in only if the body needs it.
    pub expanded: Option<Range<usize>>,
    /// A variadic argument that was left out, with its comma.
    pub omitted: bool,
}

impl Preprocessor<'_> {
    #[inline]
    pub(super) fn next_pending(&mut self) -> Option<Token> {
        let token = self.peek_pending()?;
        if !token.is_end() {
            self.pending.pop();
        }
        Some(token)
    }

    #[inline]
    fn peek_pending(&mut self) -> Option<Token> {
        loop {
            let token = *self.pending.last()?;
            if !token.has(flag::LEAVES_MACRO) {
                return Some(token);
            }
            self.macros.get(MacroId(token.text.0)).active = false;
            self.pending.pop();
        }
    }

    #[inline]
    pub(super) fn next_unexpanded(&mut self) -> Token {
        self.next_pending().unwrap_or_else(|| self.next_from_lexer())
    }

    fn next_from_lexer(&mut self) -> Token {
        if self.in_directive {
            return self.next_on_line();
        }
        loop {
            let token = self.lexer.next(&mut self.names);
            if !starts_directive(token) {
                return token;
            }
            self.directive(token);
        }
    }

    #[inline]
    pub(super) fn next_expanded(&mut self) -> Token {
        let token = self.next_unexpanded();
        self.expand_from(token)
    }

    /// The first token that `token`, and whatever follows it, expands to.
    #[inline]
    pub(super) fn expand_from(&mut self, token: Token) -> Token {
        match self.macros.find(token.text) {
            Some(_) => self.expand_macro_name(token),
            None => token,
        }
    }

    fn expand_macro_name(&mut self, mut token: Token) -> Token {
        while let Some(id) = self.expandable(&mut token) {
            let definition = *self.macros.get(id);
            match definition.form {
                Form::Operator => break,
                Form::Dynamic(dynamic) => return self.dynamic_value(dynamic, token),
                Form::Function | Form::Variadic if !self.open_paren_follows() => break,
                _ => {}
            }
            let (arguments, argument_tokens) = (self.arguments.len(), self.argument_tokens.len());
            _ = self.call(id, &definition, token, arguments);
            self.arguments.truncate(arguments);
            self.argument_tokens.truncate(argument_tokens);
            if self.halted {
                return Token::end(token.span);
            }
            let spacing = token.flags & flag::SPACING;
            token = self.next_unexpanded();
            token.flags |= spacing;
        }
        token
    }

    /// The macro that `token` names and may call. Paints the token if that macro is active.
    #[inline]
    fn expandable(&mut self, token: &mut Token) -> Option<MacroId> {
        let id = self.macros.find(token.text)?;
        if self.macros.get(id).active {
            token.flags |= flag::PAINTED;
        }
        (!token.has(flag::PAINTED)).then_some(id)
    }

    fn open_paren_follows(&mut self) -> bool {
        match self.peek_pending() {
            Some(token) => token.is(Punct::OpenParen),
            None if self.in_directive => self.lexer.peek::<false>().0 == Some(b'('),
            None => self.lexer.peek::<true>().0 == Some(b'('),
        }
    }

    /// Replaces the call that `name` begins. Its arguments will be `self.arguments[first..]`.
    fn call(&mut self, id: MacroId, definition: &Macro, name: Token, first: usize) -> Outcome {
        if definition.form != Form::Object {
            self.collect_arguments(definition, name)?;
            self.check_argument_count(definition, name, first)?;
            self.expand_arguments(definition, name, first)?;
        }
        self.charge(definition.body().len() + 1, name.span)?;
        let Some(span_shift) = self.sources.expand(definition.span, definition.length, name.span)
        else {
            return Err(self.too_much_expansion(name.span));
        };
        self.macros.get(id).active = true;
        self.pending.push(Token {
            flags: flag::LEAVES_MACRO,
            text: Name(id.0),
            ..Token::end(name.span)
        });
        self.substitute(definition, first, span_shift)
    }

    fn collect_arguments(&mut self, definition: &Macro, name: Token) -> Outcome {
        let mut commas_left = match definition.form {
            Form::Variadic => usize::from(definition.parameter_count) - 1,
            _ => usize::MAX,
        };
        self.next_unexpanded();
        let first_token = self.argument_tokens.len();
        let mut start = first_token;
        let mut depth = 0usize;
        loop {
            let mut token = match self.next_pending() {
                Some(token) => token,
                None if self.in_directive => self.next_on_line(),
                None => self.copy_argument_from_file(),
            };
            match token.kind {
                TokenKind::Identifier => _ = self.expandable(&mut token),
                TokenKind::Punct(Punct::OpenParen) => depth += 1,
                TokenKind::Punct(Punct::CloseParen) if depth > 0 => depth -= 1,
                TokenKind::Punct(punct @ (Punct::CloseParen | Punct::Comma))
                    if depth == 0 && (punct == Punct::CloseParen || commas_left > 0) =>
                {
                    let end = self.argument_tokens.len();
                    self.arguments.push(Argument {
                        written: start..end,
                        expanded: None,
                        omitted: false,
                    });
                    if punct == Punct::CloseParen {
                        return self.charge(end - first_token, name.span);
                    }
                    start = end;
                    commas_left -= 1;
                    continue;
                }
                TokenKind::End => {
                    let message = format!(
                        "the arguments of macro `{}` have no closing `)`",
                        self.spelling(name.text)
                    );
                    return Err(self.error(name.span, message));
                }
                _ => {}
            }
            token.flags &= !flag::LINE_START;
            self.argument_tokens.push(token);
        }
    }

    /// Copies tokens that cannot end an argument, and returns the first that might.
    fn copy_argument_from_file(&mut self) -> Token {
        let token = self.lexer.read_while(&mut self.names, |token| {
            use Punct::{CloseParen, Comma, OpenParen};
            let plain = !token.has(flag::LINE_START)
                && !matches!(
                    token.kind,
                    TokenKind::End | TokenKind::Punct(OpenParen | CloseParen | Comma)
                );
            if plain {
                self.argument_tokens.push(token);
            }
            plain
        });
        if !starts_directive(token) {
            return token;
        }
        self.directive(token);
        self.next_from_lexer()
    }

    fn check_argument_count(&mut self, definition: &Macro, name: Token, first: usize) -> Outcome {
        let variadic = definition.form == Form::Variadic;
        let required = usize::from(definition.parameter_count) - usize::from(variadic);
        if required == 0 && matches!(&self.arguments[first..], [only] if only.written.is_empty()) {
            self.arguments.pop();
        }
        let given = self.arguments.len() - first;
        if variadic && given == required {
            if required > 0 && !self.sources.is_from_system(definition.span) {
                self.extension(name.span, "leaving out the arguments for a macro's `...`");
            }
            self.arguments.push(Argument { written: 0..0, expanded: None, omitted: true });
        } else if given != usize::from(definition.parameter_count) {
            let message = format!(
                "macro `{}` takes {}{required} argument{}, but is given {given}",
                self.spelling(name.text),
                if variadic { "at least " } else { "" },
                if required == 1 { "" } else { "s" },
            );
            return Err(self.report(
                Diagnostic::error(name.span, message).label(definition.span, "defined here"),
            ));
        }
        Ok(())
    }

    /// Expands each argument that the body uses other than as an operand of `#` or `##`.
    fn expand_arguments(&mut self, definition: &Macro, name: Token, first: usize) -> Outcome {
        let mut after_paste = false;
        for index in definition.body() {
            let token = self.macros.tokens[index];
            if token.has(flag::OPTIONAL) {
                self.expand_argument(self.arguments.len() - 1, name.span)?;
            } else if token.has(flag::PARAMETER)
                && !after_paste
                && !token.has(flag::STRINGIFY | flag::PASTE)
            {
                self.expand_argument(first + token.text.index(), name.span)?;
            }
            // What follows a `__VA_OPT__` here is its inside, not the right operand of its `##`.
            after_paste = token.has(flag::PASTE) && !token.has(flag::OPTIONAL);
        }
        Ok(())
    }

    fn expand_argument(&mut self, index: usize, call: Span) -> Outcome {
        let Argument { written, expanded: None, .. } = &self.arguments[index] else {
            return Ok(());
        };
        let mut result = written.clone();
        let tokens = &self.argument_tokens[result.clone()];
        if tokens.iter().any(|token| self.macros.find(token.text).is_some()) {
            self.pending.push(Token::end(call));
            self.pending.extend(tokens.iter().rev());
            result.start = self.argument_tokens.len();
            self.nested(call, "macro calls are", |this| {
                loop {
                    match this.next_expanded() {
                        _ if this.halted => return Err(crate::Reported),
                        token if token.is_end() => return Ok(()),
                        token => this.argument_tokens.push(token),
                    }
                }
            })?;
            self.pending.pop();
            result.end = self.argument_tokens.len();
        }
        self.arguments[index].expanded = Some(result);
        Ok(())
    }

    /// Counts work against the unit's allowance, which keeps time and memory bounded.
    #[inline]
    pub(super) fn charge(&mut self, tokens: usize, span: Span) -> Outcome {
        self.allowance =
            self.allowance.checked_sub(tokens).ok_or_else(|| self.too_much_expansion(span))?;
        Ok(())
    }

    #[cold]
    fn too_much_expansion(&mut self, span: Span) -> crate::Reported {
        let help = format!(
            "the limit is {} tokens, and {} more for each byte of source",
            limits::EXPANSION_TOKENS,
            limits::EXPANSION_TOKENS_PER_SOURCE_BYTE
        );
        self.fatal(Diagnostic::error(span, "macro expansion is too large").help(help))
    }
}
