//! Reads a directive's line, and obeys the conditionals, `#line`, `#error` and `#warning`.

use super::{Outcome, Preprocessor};
use crate::diagnostic::Diagnostic;
use crate::literal::{self, Encoding};
use crate::token::{Name, Span, Token, TokenKind};

/// An `#if` whose `#endif` is still to come.
pub(super) struct Conditional {
    pub span: Span,
    /// One of its groups has been chosen.
    taken: bool,
    else_span: Option<Span>,
    /// The macro of an `#ifndef` that opens its file and has no other group.
    guard: Option<Name>,
}

#[derive(Clone, Copy)]
enum Test {
    Expression,
    Defined,
    Undefined,
}

#[derive(Clone, Copy)]
enum Branch {
    If(Test),
    Elif(Test),
    Else,
    Endif,
}

impl Branch {
    fn named(name: &[u8]) -> Option<Branch> {
        Some(match name {
            b"if" => Branch::If(Test::Expression),
            b"ifdef" => Branch::If(Test::Defined),
            b"ifndef" => Branch::If(Test::Undefined),
            b"elif" => Branch::Elif(Test::Expression),
            b"elifdef" => Branch::Elif(Test::Defined),
            b"elifndef" => Branch::Elif(Test::Undefined),
            b"else" => Branch::Else,
            b"endif" => Branch::Endif,
            _ => return None,
        })
    }
}

impl Preprocessor<'_> {
    /// Obeys the directive that `hash` begins. Nothing is pending before or after.
    pub(super) fn directive(&mut self, hash: Token) {
        self.in_directive = true;
        let name = self.next_on_line();
        _ = self.run_directive(hash, name);
        self.in_directive = false;
    }

    fn run_directive(&mut self, hash: Token, name: Token) -> Outcome {
        if let b"include_next" | b"warning" | b"ident" | b"sccs" | b"elifdef" | b"elifndef" =
            self.names.text(name.text)
        {
            self.extension(name.span, "this directive");
        }
        let outcome = match self.names.text(name.text) {
            b"define" => self.define(),
            text if let Some(branch) = Branch::named(text) => {
                if !self.branch(branch, hash.span, name) {
                    self.skip_groups();
                }
                return Ok(());
            }
            b"include" => return self.include(false),
            b"include_next" => return self.include(true),
            b"undef" => self.macro_name().map(|name| {
                self.macros.bind(name.text, None);
                self.expect_end_of_line();
            }),
            b"pragma" => self.pragma_directive(),
            b"line" => {
                let number = self.next_expanded();
                if self.names.text(number.text).iter().all(|&digit| digit == b'0') {
                    self.extension(number.span, "line 0");
                }
                self.line(number, Self::expect_end_of_line)
            }
            b"error" => {
                let message = self.message("#error");
                Err(self.error(name.span, message))
            }
            b"warning" => {
                let message = self.message("#warning");
                self.report(Diagnostic::warning(name.span, message).option("cpp"));
                Ok(())
            }
            b"" | b"ident" | b"sccs" => Ok(()),
            // `#!/usr/bin/env -S sprout run` makes a C file a command.
            b"!" if self.sources.locate(hash.span).1 == 0 => Ok(()),
            _ if name.kind == TokenKind::Number => self.line(name, Self::finish_line),
            _ => {
                Err(self
                    .error(name.span, format!("unknown directive `#{}`", self.spelling(name.text))))
            }
        };
        self.finish_line();
        outcome
    }

    #[inline]
    pub(super) fn next_on_line(&mut self) -> Token {
        self.lexer.next_on_line(&mut self.names)
    }

    /// Drops what is left of the directive.
    pub(super) fn finish_line(&mut self) {
        self.skip_line();
    }

    /// The same, where nothing should be left.
    pub(super) fn expect_end_of_line(&mut self) {
        if let Some(span) = self.skip_line() {
            self.extension(span, "more text at the end of this directive");
        }
    }

    /// Returns the place of the first token that is dropped.
    fn skip_line(&mut self) -> Option<Span> {
        while self.next_pending().is_some_and(|token| !token.is_end()) {}
        let mut first = None;
        loop {
            match self.next_on_line() {
                token if token.is_end() => return first,
                token if self.names.text(token.text) == b"/*" => self.stray(token),
                token => first = first.or(Some(token.span)),
            }
        }
    }

    fn message(&mut self, directive: &str) -> String {
        format!("{directive} {}", String::from_utf8_lossy(self.lexer.rest_of_line()))
    }

    /// Obeys a conditional directive, and tells whether the lines after it are compiled.
    fn branch(&mut self, branch: Branch, hash: Span, name: Token) -> bool {
        let compiled = match branch {
            Branch::If(test) => {
                let (taken, tested) = self.test(test);
                let guard = tested.filter(|_| {
                    matches!(test, Test::Undefined) && hash == self.current_file().first_token
                });
                self.conditionals.push(Conditional {
                    span: name.span,
                    taken,
                    else_span: None,
                    guard,
                });
                taken
            }
            _ if self.conditionals.len() == self.current_file().outer_conditionals => {
                self.error(name.span, format!("`#{}` without `#if`", self.spelling(name.text)));
                true
            }
            Branch::Elif(test) => self.next_group(Some(test), name),
            Branch::Else => {
                self.expect_end_of_line();
                self.next_group(None, name)
            }
            Branch::Endif => {
                self.expect_end_of_line();
                let guard = self.conditionals.pop().and_then(|conditional| conditional.guard);
                if guard.is_some() && self.lexer.peek::<true>().0.is_none() {
                    self.set_guard(guard);
                }
                return true;
            }
        };
        self.finish_line();
        compiled
    }

    fn next_group(&mut self, test: Option<Test>, name: Token) -> bool {
        let index = self.conditionals.len() - 1;
        let Conditional { taken, else_span, .. } = self.conditionals[index];
        if let Some(else_span) = else_span {
            let message = format!("`#{}` after `#else`", self.spelling(name.text));
            self.report(
                Diagnostic::error(name.span, message).label(else_span, "the `#else` is here"),
            );
        }
        let chosen = !taken && test.is_none_or(|test| self.test(test).0);
        let conditional = &mut self.conditionals[index];
        conditional.taken |= chosen;
        conditional.guard = None;
        conditional.else_span = else_span.or(test.is_none().then_some(name.span));
        chosen
    }

    /// Whether the test holds, and the macro that it asks about. A faulty test does not hold.
    fn test(&mut self, test: Test) -> (bool, Option<Name>) {
        if let Test::Expression = test {
            return (self.condition().unwrap_or(false), None);
        }
        let Ok(name) = self.macro_name() else { return (false, None) };
        self.expect_end_of_line();
        (self.macros.find(name.text).is_some() == matches!(test, Test::Defined), Some(name.text))
    }

    /// Skips to the group of the innermost conditional that is compiled, or past its `#endif`.
    fn skip_groups(&mut self) {
        let mut depth = 0usize;
        while self.lexer.skip_to_directive() {
            let name = self.next_on_line();
            match Branch::named(self.names.text(name.text)) {
                Some(Branch::If(_)) => depth += 1,
                Some(Branch::Endif) if depth > 0 => depth -= 1,
                Some(branch) if depth == 0 && self.branch(branch, name.span, name) => return,
                _ => {}
            }
        }
    }

    /// `#line 12 "file"`, and the marker `# 12 "file"` that `-E` writes, which may go on.
    fn line(&mut self, number: Token, finish: fn(&mut Self)) -> Outcome {
        let digits = str::from_utf8(self.names.text(number.text)).ok();
        let Some(line) = digits.and_then(|digits| digits.parse::<i32>().ok()) else {
            return Err(self.expected("a line number up to 2147483647", number));
        };
        let file = self.next_expanded();
        let path = match file.kind {
            TokenKind::End => None,
            TokenKind::String => {
                if literal::encoding(self.names.text(file.text)) != Encoding::Narrow {
                    self.extension(file.span, "a wide file name");
                }
                let mut path = Vec::new();
                literal::string(self.names.text(file.text), Encoding::Narrow, &mut path)
                    .map_err(|message| self.error(file.span, message))?;
                self.charge(path.len() / 4, file.span)?;
                Some(String::from_utf8_lossy(&path).into())
            }
            _ => return Err(self.expected("a file name in quotes", file)),
        };
        finish(self);
        self.sources.renumber(self.lexer.span(), line as u32, path);
        Ok(())
    }
}
