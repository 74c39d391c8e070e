//! `#pragma` and `_Pragma`. One that would change the program's meaning is obeyed or refused;
//! the rest are ignored.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::define::MacroId;
use super::{Outcome, Preprocessor};
use crate::diagnostic::Diagnostic;
use crate::lexer::{Lexer, flag};
use crate::literal::{self, Number};
use crate::text::Text;
use crate::token::{Name, Punct, Span, Token, TokenKind};

#[derive(Default)]
pub(super) struct Pragmas {
    packing: Option<u32>,
    pub printed: Vec<(usize, Vec<u8>)>,
    /// What each `pack(push)` saved, with its label.
    pushed_packing: Vec<(Option<Name>, Option<u32>)>,
    pushed_macros: FxHashMap<Name, Vec<Option<MacroId>>>,
}

impl Preprocessor<'_> {
    pub(super) fn pragma_directive(&mut self) -> Outcome {
        let tokens: Vec<Token> = std::iter::repeat_with(|| self.next_on_line())
            .take_while(|token| !token.is_end())
            .collect();
        self.pragma(&tokens)
    }

    /// C11 6.10.9.
    pub(super) fn pragma_operator(&mut self, operator: Token) -> Outcome {
        self.require_next(Punct::OpenParen)?;
        let string = self.next_expanded();
        if string.kind != TokenKind::String {
            return Err(self.expected("a string", string));
        }
        self.require_next(Punct::CloseParen)?;
        let mut line = Vec::new();
        let mut bytes = literal::contents(self.names.text(string.text)).iter().copied().peekable();
        while let Some(byte) = bytes.next() {
            line.push(
                bytes.next_if(|next| byte == b'\\' && matches!(next, b'"' | b'\\')).unwrap_or(byte),
            );
        }
        self.charge(line.len(), operator.span)?;
        let mut lexer = Lexer::new(Arc::new(Text::new(line, false)), Span(0));
        let tokens = std::iter::repeat_with(|| Token {
            span: operator.span,
            ..lexer.next_on_line(&mut self.names)
        });
        let tokens: Vec<Token> = tokens.take_while(|token| !token.is_end()).collect();
        self.pragma(&tokens)
    }

    fn pragma(&mut self, tokens: &[Token]) -> Outcome {
        let [name, operands @ ..] = tokens else { return Ok(()) };
        match self.names.text(name.text) {
            b"once" => self.set_once(),
            b"push_macro" => {
                let name = self.quoted_macro_name(*name, operands)?;
                self.pragmas.pushed_macros.entry(name).or_default().push(self.macros.find(name));
            }
            b"pop_macro" => {
                let name = self.quoted_macro_name(*name, operands)?;
                if let Some(saved) = self.pragmas.pushed_macros.get_mut(&name).and_then(Vec::pop) {
                    self.macros.bind(name, saved);
                }
            }
            _ if self.options.text_only => {
                self.pragmas.printed.push((self.output.position(), self.text_of(tokens)))
            }
            b"pack" => self.pack(*name, operands)?,
            b"weak" | b"redefine_extname" | b"scalar_storage_order" | b"ms_struct" => {
                return Err(self.error(
                    name.span,
                    format!("`#pragma {}` is not supported", self.spelling(name.text)),
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn text_of(&self, tokens: &[Token]) -> Vec<u8> {
        let mut text = Vec::new();
        for token in tokens {
            if token.has(flag::SPACE) && !text.is_empty() {
                text.push(b' ');
            }
            text.extend_from_slice(self.names.text(token.text));
        }
        text
    }

    fn quoted_macro_name(&mut self, pragma: Token, operands: &[Token]) -> Outcome<Name> {
        match parenthesised(operands) {
            Some([string]) if string.kind == TokenKind::String => {
                let name = literal::contents(self.names.text(string.text)).to_vec();
                // Only an identifier may ever be bound to a macro.
                match crate::lexer::sole_token(&name, &mut self.names) {
                    Some((TokenKind::Identifier, name)) => Ok(name),
                    _ => Err(self.expected("a macro name in quotes", *string)),
                }
            }
            _ => Err(self.error(
                pragma.span,
                format!("expected `{}(\"NAME\")`", self.spelling(pragma.text)),
            )),
        }
    }

    /// pack "(" [alignment] ")" | pack "(" ("push" | "pop") ["," label] ["," alignment] ")"
    fn pack(&mut self, pragma: Token, operands: &[Token]) -> Outcome {
        let malformed = |this: &mut Self| {
            let help = "write `pack(N)`, `pack()`, `pack(push, N)` or `pack(pop)`, where N is 1, 2, 4, 8 or 16";
            this.report(Diagnostic::error(pragma.span, "malformed `#pragma pack`").help(help))
        };
        let inside = parenthesised(operands).ok_or_else(|| malformed(self))?;
        let mut packing = self.pragmas.packing;
        let (mut words, mut alignment) = (Vec::new(), inside.is_empty().then_some(0));
        for item in inside.split(|token| token.is(Punct::Comma)).filter(|_| !inside.is_empty()) {
            match item {
                [word] if word.is_identifier() && self.macros.find(word.text).is_none() => {
                    words.push(word.text)
                }
                [number] if let Some(value) = self.pack_alignment(*number) => {
                    alignment = Some(value)
                }
                _ => return Err(malformed(self)),
            }
        }
        let label = words.get(1).copied();
        match words.first().map(|&action| self.names.text(action)) {
            None => {}
            Some(b"push") => self.pragmas.pushed_packing.push((label, packing)),
            Some(b"pop") => {
                while let Some((saved_label, saved)) = self.pragmas.pushed_packing.pop() {
                    packing = saved;
                    if label.is_none() || label == saved_label {
                        break;
                    }
                }
            }
            Some(_) => return Err(malformed(self)),
        }
        self.pragmas.packing =
            alignment.map_or(packing, |alignment| (alignment != 0).then_some(alignment));
        self.output.packing.push((self.output.position(), self.pragmas.packing));
        Ok(())
    }

    /// Compilers differ on whether a macro may give the alignment, so none may.
    fn pack_alignment(&self, token: Token) -> Option<u32> {
        match literal::number(self.names.text(token.text)) {
            Ok(Number::Integer { value: value @ (0 | 1 | 2 | 4 | 8 | 16), .. }) => {
                Some(value as u32)
            }
            _ => None,
        }
    }
}

fn parenthesised(tokens: &[Token]) -> Option<&[Token]> {
    match tokens {
        [open, inside @ .., close] if open.is(Punct::OpenParen) && close.is(Punct::CloseParen) => {
            Some(inside)
        }
        _ => None,
    }
}
