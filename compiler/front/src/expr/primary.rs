//! Names, parentheses and `_Generic`.

use crate::lower::Operand;
use crate::parser::{Parser, Result};
use crate::scope::Binding;
use crate::types::{Integer, Length, Qualifiers, Signature, Type};

use sprout_pp::{Diagnostic, Keyword, Punct, Span, Token, TokenKind};

impl Parser<'_> {
    pub(super) fn primary(&mut self) -> Result<Operand> {
        match self.token.kind {
            TokenKind::Identifier => {
                let name = self.advance();
                match self.scopes.names.get(name.text) {
                    Some(binding) => self.named(binding, name),
                    None => self.undeclared(name),
                }
            }
            TokenKind::Number => self.number(),
            TokenKind::Char => self.character(),
            TokenKind::String => self.string(),
            TokenKind::Punct(Punct::OpenParen) if self.next_is(Punct::OpenBrace) => {
                self.extension(self.token.span, "a statement expression");
                self.parenthesized(Self::statement_expression)
            }
            TokenKind::Punct(Punct::OpenParen) => self.parenthesized(Self::expression),
            TokenKind::Keyword(Keyword::Generic) => {
                self.advance();
                self.parenthesized(Self::generic_selection)
            }
            TokenKind::Keyword(Keyword::Asm) => self.unsupported("inline assembly"),
            _ => self.expected("an expression"),
        }
    }

    #[inline]
    pub(super) fn named(&mut self, binding: Binding, name: Token) -> Result<Operand> {
        Ok(match binding {
            Binding::Local(ty, storage) => {
                self.body.irregularities.note_not_integer(name.span);
                self.local_operand(ty, storage, name.span)
            }
            Binding::Global(ty, id) => {
                self.body.irregularities.note_not_integer(name.span);
                if self.body.is_inline_definition {
                    self.check_use_in_inline(id, name);
                }
                if self.body.in_static_initializer && self.globals[id].is_thread_local {
                    self.extension(name.span, "a `_Thread_local` variable in a constant");
                }
                self.note_use_of_object(name.text);
                Operand::symbol(ty, self.symbol_of(id), name.span)
            }
            Binding::Enumerator(ty, value) => {
                let enumerator = self.integer_operand(ty, value.into(), name.span);
                self.written_enumerator(enumerator, name.text)
            }
            Binding::Typedef(_) => {
                let message = format!(
                    "expected an expression, found the type `{}`",
                    self.spelling(name.text)
                );
                return self.fail(name.span, message);
            }
        })
    }

    fn undeclared(&mut self, name: Token) -> Result<Operand> {
        let text = self.spelling(name.text);
        if let Some(builtin) = text.strip_prefix("__builtin_") {
            return self.nested(|this| this.builtin(builtin, name));
        }
        if matches!(&*text, "__func__" | "__FUNCTION__" | "__PRETTY_FUNCTION__") {
            return Ok(self.function_name(name.span));
        }
        if text.starts_with("__atomic_") || text.starts_with("__sync_") {
            return self
                .fail(name.span, format!("`{text}` is not supported: sprout has no atomics"));
        }
        if self.at(Punct::OpenParen) && !self.body.is_file_scope() {
            return self.implicit_function(name);
        }
        self.unknown_name(name, self.token.kind == TokenKind::Identifier)
    }

    /// As in C89, a call declares an unknown name as `int name()`.
    fn implicit_function(&mut self, name: Token) -> Result<Operand> {
        let known = self.globals.linked(name.text);
        if known.is_none_or(|id| !self.globals[id].is_implicit) {
            let message =
                format!("implicit declaration of function `{}`", self.spelling(name.text));
            let help = "declare it first, or include its header";
            self.diagnostics.report(
                Diagnostic::violation(name.span, "implicit-function-declaration", message)
                    .help(help),
            );
        }
        let id = known.unwrap_or_else(|| {
            let signature = Signature {
                result: Type::INT,
                params: Vec::new(),
                variadic: false,
                has_prototype: false,
            };
            let id = self.globals.add_linked(name, self.types.function(signature), false);
            self.globals[id].is_implicit = true;
            id
        });
        self.named(Binding::Global(self.globals[id].ty, id), name)
    }

    fn function_name(&mut self, span: Span) -> Operand {
        if self.body.is_file_scope() {
            self.extension(span, "`__func__` outside a function");
        }
        let name = self.body.function.map_or(&[][..], |(name, _)| self.text(name.text));
        let symbol =
            self.body.name_literal.unwrap_or_else(|| self.literal([name, &[0]].concat(), 1));
        self.body.name_literal = Some(symbol);
        let element = self.types.qualified(Integer::Char.ty(), Qualifiers::CONST);
        Operand::symbol(
            self.types.array_of(element, Length::Fixed(name.len() as u32 + 1)),
            symbol,
            span,
        )
    }

    /// `assignment (, (type-name | default) : assignment)+` (C11 6.5.1.1)
    fn generic_selection(&mut self) -> Result<Operand> {
        let control = self.ignore_irregularities(Self::assignment)?;
        let ty = if control.bits().is_some() { control.ty } else { self.rvalue(control).ty };
        let (mut matching, mut default, mut earlier) = (None, None, Vec::new());
        while self.eat(Punct::Comma) {
            let span = self.token.span;
            let association =
                if self.eat_keyword(Keyword::Default) { None } else { Some(self.type_name()?) };
            self.expect(Punct::Colon)?;
            if let Some(other) = association {
                self.complete_size(other, span)?;
                if self.types.is_variably_modified(other) {
                    return self.fail(span, "a variable-length array is not allowed here");
                }
                if earlier.iter().any(|&earlier| self.types.compatible(earlier, other)) {
                    return self
                        .fail(span, "two associations of this `_Generic` match the same type");
                }
                earlier.push(other);
            }
            let value = self.collect_irregularities(Self::assignment)?;
            let chosen = match association {
                None => &mut default,
                Some(other) if self.types.compatible(other, ty.unqualified()) => &mut matching,
                Some(_) => continue,
            };
            if chosen.replace(value).is_some() {
                return self.fail(span, "two associations of this `_Generic` match");
            }
        }
        let (value, irregularities) = matching.or(default).ok_or_else(|| {
            self.error(
                control.span,
                format!("no association of this `_Generic` matches `{}`", self.describe(ty)),
            )
        })?;
        self.body.irregularities = self.body.irregularities.or(irregularities);
        Ok(value)
    }
}
