//! The macro table, and `#define`, which checks a body and prepares it for substitution.

use std::ops::Range;

use super::predefined::Dynamic;
use super::{Outcome, Preprocessor};
use crate::diagnostic::Diagnostic;
use crate::lexer::flag;
use crate::limits;
use crate::token::{Name, Punct, Span, Token, TokenKind};

/// A definition. `#undef` does not remove it, so a call in progress can finish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct MacroId(pub u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Object,
    Function,
    /// The last parameter takes the remaining arguments.
    Variadic,
    Dynamic(Dynamic),
    /// Counts as defined, but is obeyed rather than expanded: `_Pragma`, `__has_include`.
    Operator,
}

#[derive(Clone, Copy)]
pub(super) struct Macro {
    pub form: Form,
    /// Its expansion is being rescanned.
    pub active: bool,
    pub parameter_count: u16,
    /// Of the name in the `#define`.
    pub span: Span,
    /// Bytes from the name to the end of the line.
    pub length: u32,
    /// In [`Macros::tokens`], just after the parameters.
    body_start: u32,
    body_end: u32,
}

impl Macro {
    pub fn body(&self) -> Range<usize> {
        self.body_start as usize..self.body_end as usize
    }

    fn parameters_and_body(&self) -> Range<usize> {
        self.body().start - usize::from(self.parameter_count)..self.body().end
    }
}

#[derive(Default)]
pub(super) struct Macros {
    by_name: Vec<Option<MacroId>>,
    all: Vec<Macro>,
    pub tokens: Vec<Token>,
}

impl Macros {
    #[inline]
    pub fn find(&self, name: Name) -> Option<MacroId> {
        *self.by_name.get(name.index())?
    }

    /// Whether an identifier passes through the preprocessor with nothing to expand or check.
    #[inline]
    pub fn is_plain_word(&self, name: Name) -> bool {
        self.find(name).is_none() && name != Name::VA_ARGS
    }

    #[inline]
    pub fn get(&mut self, id: MacroId) -> &mut Macro {
        &mut self.all[id.0 as usize]
    }

    pub fn bind(&mut self, name: Name, id: Option<MacroId>) {
        if self.by_name.len() <= name.index() {
            self.by_name.resize(name.index() + 1, None);
        }
        self.by_name[name.index()] = id;
    }

    fn add(&mut self, name: Name, definition: Macro) {
        self.bind(name, Some(MacroId(self.all.len() as u32)));
        self.all.push(definition);
    }

    pub fn add_built_in(&mut self, name: Name, form: Form) {
        self.add(
            name,
            Macro {
                form,
                active: false,
                parameter_count: 0,
                span: Span(0),
                length: 0,
                body_start: 0,
                body_end: 0,
            },
        );
    }

    /// Where each macro in force is defined.
    pub fn definitions(&self) -> Vec<Span> {
        let in_force = self.by_name.iter().flatten().map(|id| &self.all[id.0 as usize]);
        in_force
            .filter(|definition| definition.length > 0)
            .map(|definition| definition.span)
            .collect()
    }

    /// C11 6.10.3p2.
    fn are_identical(&self, old: &Macro, new: &Macro) -> bool {
        let tokens = |of: &Macro| {
            self.tokens[of.parameters_and_body()].iter().map(|token| (token.text, token.flags))
        };
        (old.form, old.parameter_count) == (new.form, new.parameter_count)
            && tokens(old).eq(tokens(new))
    }
}

impl Preprocessor<'_> {
    pub(super) fn define(&mut self) -> Outcome {
        let name = self.macro_name()?;
        let first = self.macros.tokens.len();
        let mut token = self.next_on_line();
        let mut form = Form::Object;
        if token.is(Punct::OpenParen) && !token.has(flag::SPACE) {
            form = self.parameters(first)?;
            token = self.next_on_line();
        } else if !token.is_end() && !token.has(flag::SPACE) {
            self.extension(token.span, "a macro's body right after its name");
        }
        let parameters = first..self.macros.tokens.len();
        token.flags = 0;
        self.body(token, form, &parameters, false)?;
        let definition = Macro {
            form,
            active: false,
            parameter_count: parameters.len() as u16,
            span: name.span,
            length: self.lexer.span().0 - name.span.0,
            body_start: parameters.end as u32,
            body_end: self.macros.tokens.len() as u32,
        };
        if let Some(id) = self.macros.find(name.text) {
            let old = *self.macros.get(id);
            if self.macros.are_identical(&old, &definition) {
                self.macros.tokens.truncate(first);
                return Ok(());
            }
            self.warn_of_redefinition(name, &old);
        }
        self.macros.add(name.text, definition);
        Ok(())
    }

    fn warn_of_redefinition(&mut self, name: Token, old: &Macro) {
        if self.sources.locate(name.span).0.system {
            return;
        }
        let message = format!("macro `{}` is redefined", self.spelling(name.text));
        let warning = Diagnostic::violation(name.span, "macro-redefined", message);
        self.report(if old.length > 0 {
            warning.label(old.span, "first defined here")
        } else {
            warning
        });
    }

    pub(super) fn macro_name(&mut self) -> Outcome<Token> {
        let name = self.next_on_line();
        if !name.is_identifier() {
            return Err(self.expected("a macro name", name));
        }
        if name.text == Name::DEFINED {
            return Err(self.error(name.span, "`defined` cannot be a macro name"));
        }
        self.check_not_va_args(name);
        Ok(name)
    }

    /// C11 6.10.3p5.
    pub(super) fn check_not_va_args(&mut self, token: Token) {
        if token.text == Name::VA_ARGS {
            self.extension(token.span, "`__VA_ARGS__` outside a macro with `...`");
        }
    }

    /// parameters: (name ",")* (name | name "..." | "...") ")" | ")"
    fn parameters(&mut self, first: usize) -> Outcome<Form> {
        loop {
            let mut name = self.next_on_line();
            let earlier = &self.macros.tokens[first..];
            let mut after = match name.kind {
                TokenKind::Punct(Punct::CloseParen) if earlier.is_empty() => {
                    return Ok(Form::Function);
                }
                _ if earlier.len() == limits::MACRO_PARAMETERS => {
                    return Err(self.error(
                        name.span,
                        format!("more than {} macro parameters", limits::MACRO_PARAMETERS),
                    ));
                }
                TokenKind::Identifier if earlier.iter().any(|other| other.text == name.text) => {
                    return Err(self.error(
                        name.span,
                        format!("two parameters are named `{}`", self.spelling(name.text)),
                    ));
                }
                TokenKind::Identifier => {
                    self.check_not_va_args(name);
                    self.next_on_line()
                }
                TokenKind::Punct(Punct::Ellipsis) => {
                    name.text = Name::VA_ARGS;
                    name
                }
                _ => return Err(self.expected("a parameter name", name)),
            };
            self.macros.tokens.push(Token { flags: 0, ..name });
            let form = if after.is(Punct::Ellipsis) { Form::Variadic } else { Form::Function };
            if form == Form::Variadic {
                if name.is_identifier() {
                    self.extension(name.span, "a name for a macro's `...`");
                }
                after = self.next_on_line();
            }
            match after.kind {
                TokenKind::Punct(Punct::CloseParen) => return Ok(form),
                TokenKind::Punct(Punct::Comma) if form == Form::Function => {}
                _ => {
                    return Err(self.expected(
                        if form == Form::Variadic { "`)`" } else { "`,` or `)`" },
                        after,
                    ));
                }
            }
        }
    }

    /// Stores a body that starts with `token`, or the inside of a `__VA_OPT__`.
    /// `#` and `##` become flags on their operands.
    fn body(
        &mut self,
        mut token: Token,
        form: Form,
        parameters: &Range<usize>,
        optional: bool,
    ) -> Outcome {
        let mut last_operand: Option<usize> = None;
        let mut depth = 0usize;
        loop {
            match token.kind {
                TokenKind::End if optional => {
                    return Err(self.expected("`)` to close `__VA_OPT__`", token));
                }
                TokenKind::End => break,
                TokenKind::Punct(Punct::CloseParen) if optional && depth == 0 => break,
                TokenKind::Punct(Punct::CloseParen) if optional => depth -= 1,
                TokenKind::Punct(Punct::OpenParen) => depth += 1,
                TokenKind::Identifier if form != Form::Variadic => self.check_not_va_args(token),
                TokenKind::Stray if self.names.text(token.text) == b"/*" => self.stray(token),
                _ => {}
            }
            if token.is(Punct::HashHash) {
                let Some(left) = last_operand else {
                    return Err(self.error(token.span, "`##` needs a token before it"));
                };
                self.macros.tokens[left].flags |= flag::PASTE;
            } else {
                last_operand = Some(self.macros.tokens.len());
                self.operand(token, form, parameters, optional)?;
            }
            token = self.next_on_line();
        }
        match last_operand.map(|last| self.macros.tokens[last]) {
            Some(last) if last.has(flag::PASTE) => {
                Err(self.error(token.span, "`##` needs a token after it"))
            }
            _ => Ok(()),
        }
    }

    fn operand(
        &mut self,
        mut token: Token,
        form: Form,
        parameters: &Range<usize>,
        optional: bool,
    ) -> Outcome {
        if token.is(Punct::Hash) && form != Form::Object {
            token = Token { flags: token.flags | flag::STRINGIFY, ..self.next_on_line() };
        }
        let index = self.macros.tokens.len();
        if let Some(position) =
            self.macros.tokens[parameters.clone()].iter().position(|name| name.text == token.text)
        {
            token.text = Name(position as u32);
            token.flags |= flag::PARAMETER;
        } else if token.text == Name::VA_OPT && form == Form::Variadic {
            if optional {
                return Err(self.error(token.span, "`__VA_OPT__` cannot be nested"));
            }
            self.extension(token.span, "`__VA_OPT__`");
            let open = self.next_on_line();
            if !open.is(Punct::OpenParen) {
                return Err(self.expected("`(` after `__VA_OPT__`", open));
            }
            self.macros.tokens.push(Token { flags: token.flags | flag::OPTIONAL, ..token });
            let first = self.next_on_line();
            self.body(first, form, parameters, true)?;
            self.macros.tokens[index].text = Name((self.macros.tokens.len() - index - 1) as u32);
            return Ok(());
        } else if token.has(flag::STRINGIFY) {
            return Err(self.expected("a parameter after `#`", token));
        }
        if index >= limits::TOKENS {
            return Err(self.too_many_tokens("the macro definitions have", token.span));
        }
        self.macros.tokens.push(token);
        Ok(())
    }
}
