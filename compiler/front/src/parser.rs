//! The parser's state, and its cursor over the tokens.

use crate::Options;
use crate::body::Body;
use crate::globals::Globals;
use crate::limits::MAX_NESTING;
use crate::scope::{Binding, Scopes};
use crate::types::{Type, Types};
use rustc_hash::FxHashSet;
use sprout_ir::{Block, Function};
use sprout_pp::{
    Diagnostics, Keyword, Name, Punct, Reader, Reported, Span, Token, TokenKind, Unit,
};
use std::borrow::Cow;

pub type Result<T> = std::result::Result<T, Reported>;

pub struct Parser<'a> {
    pub unit: &'a Unit,
    pub options: Options,
    pub diagnostics: &'a mut Diagnostics,
    pub position: usize,
    /// The token at `position`.
    pub token: Token,
    /// The tokens after it, as far as their batch goes. Empty only at the end.
    ahead: &'a [Token],
    pub reader: Reader<'a>,
    has_given_up: bool,
    nesting: u32,
    /// `__extension__` has been seen in this statement or declaration.
    pub allows_extensions: bool,
    /// Names that an error may have left undeclared, and whose uses earn no further error.
    pub poisoned: FxHashSet<Name>,
    pub types: Types,
    pub scopes: Scopes,
    pub globals: Globals,
    /// The function being compiled. Outside one, scratch space for constant expressions.
    pub code: Function,
    pub body: Body,
    /// Empty, with the room that earlier functions and blocks needed.
    pub spare_code: Function,
    pub spare_blocks: Vec<Block>,
    pub formula_tables: crate::formulas::FormulaTables,
}

impl<'a> Parser<'a> {
    pub fn new(unit: &'a Unit, options: Options, diagnostics: &'a mut Diagnostics) -> Self {
        let mut scopes = Scopes::default();
        scopes.names.bind(Name::VA_LIST, Binding::Typedef(Type::CHAR_POINTER));
        let mut reader = Reader::new(unit);
        Parser {
            unit,
            formula_tables: Default::default(),
            options,
            diagnostics,
            position: 0,
            token: reader.tokens_from(0)[0],
            ahead: &[],
            reader,
            has_given_up: false,
            nesting: 0,
            allows_extensions: false,
            poisoned: FxHashSet::default(),
            types: Types::new(options.target),
            scopes,
            globals: Globals::default(),
            code: Function::new(options.target),
            body: Body::default(),
            spare_code: Function::new(options.target),
            spare_blocks: Vec::new(),
        }
    }

    pub fn translation_unit(&mut self) {
        self.look_ahead();
        if self.must_stop() {
            self.extension(self.token.span, "a file without declarations");
        }
        while !self.must_stop() {
            self.recovering(Self::external_declaration);
        }
    }

    pub fn must_stop(&self) -> bool {
        self.token.kind == TokenKind::End || self.diagnostics.is_full()
    }

    /// Moves to a token that has been read, or to the next.
    pub fn seek(&mut self, position: usize) {
        if !self.has_given_up {
            (self.position, self.token) = (position, self.reader.token(position));
            self.look_ahead();
        }
    }

    /// This runs at least once for each batch of tokens, so it also keeps the unit within bounds.
    #[inline(never)]
    fn look_ahead(&mut self) {
        self.ahead = match self.token.kind {
            TokenKind::End => &[],
            _ => self.reader.tokens_from(self.position + 1),
        };
        if self.unit.has_failed() {
            self.give_up(self.token.span, "preprocessing failed".into());
        }
        let _reported = self.check_code_size();
    }

    /// Reports an error, and ends the input there.
    #[cold]
    pub fn give_up(&mut self, span: Span, message: String) -> Reported {
        self.error(span, message);
        self.diagnostics.close();
        (self.token.kind, self.ahead, self.has_given_up) = (TokenKind::End, &[], true);
        Reported
    }

    #[inline]
    pub fn advance(&mut self) -> Token {
        let token = self.token;
        if let [next, rest @ ..] = self.ahead {
            (self.token, self.ahead) = (*next, rest);
            self.position += 1;
            if rest.is_empty() {
                self.look_ahead();
            }
        }
        token
    }

    #[inline]
    pub fn peek(&self) -> Token {
        self.ahead.first().copied().unwrap_or(self.token)
    }

    /// The tokens from `start` up to the cursor.
    pub fn tokens_since(&self, start: usize) -> impl Iterator<Item = Token> {
        (start..self.position).map(|position| self.reader.token(position))
    }

    pub fn previous(&self) -> Token {
        self.reader.token(self.position.saturating_sub(1))
    }

    pub fn previous_span(&self) -> Span {
        self.previous().span
    }

    #[inline]
    pub fn at(&self, punct: Punct) -> bool {
        self.token.kind == TokenKind::Punct(punct)
    }

    #[inline]
    pub fn at_keyword(&self, keyword: Keyword) -> bool {
        self.token.kind == TokenKind::Keyword(keyword)
    }

    #[inline]
    pub fn next_is(&self, punct: Punct) -> bool {
        self.peek().kind == TokenKind::Punct(punct)
    }

    #[inline]
    pub fn eat(&mut self, punct: Punct) -> bool {
        let found = self.at(punct);
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    pub fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        let found = self.at_keyword(keyword);
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, punct: Punct) -> Result<()> {
        if self.eat(punct) { Ok(()) } else { self.missing(punct) }
    }

    #[cold]
    fn missing(&mut self, punct: Punct) -> Result<()> {
        let line_of = |span| self.unit.sources().position(span);
        if punct == Punct::Semicolon && line_of(self.previous_span()) != line_of(self.token.span) {
            // The statement is most likely complete, so carry on as if the `;` were there.
            self.error(self.previous_span(), "expected `;` after this");
            return Ok(());
        }
        self.expected(&format!("`{}`", punct.spelling()))
    }

    /// The `...` of GNU C's `first ... last`.
    pub fn eat_range_dots(&mut self) -> bool {
        if self.at(Punct::Ellipsis) {
            self.extension(self.token.span, "a range");
        }
        self.eat(Punct::Ellipsis)
    }

    pub fn eat_identifier(&mut self) -> Option<Token> {
        (self.token.kind == TokenKind::Identifier).then(|| self.advance())
    }

    pub fn identifier(&mut self) -> Result<Token> {
        self.eat_identifier().map_or_else(|| self.expected("a name"), Ok)
    }

    /// Parses `( inside )`.
    #[inline]
    pub fn parenthesized<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(Punct::OpenParen)?;
        let value = inside(self)?;
        self.expect(Punct::CloseParen)?;
        Ok(value)
    }

    #[inline]
    pub fn text(&self, name: Name) -> &'a [u8] {
        self.reader.text(name)
    }

    pub fn spelling(&self, name: Name) -> Cow<'a, str> {
        let text = self.text(name);
        // The strict check is much quicker.
        str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text), Cow::Borrowed)
    }

    pub fn ir_name(&self, name: Name) -> sprout_ir::Name {
        sprout_ir::Name::new(self.spelling(name))
    }

    #[inline]
    pub fn skip_extension_keywords(&mut self) {
        while self.eat_keyword(Keyword::Extension) {
            self.allows_extensions = true;
        }
    }

    #[inline]
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.check_nesting(0)?;
        self.nesting += 1;
        let result = parse(self);
        self.nesting -= 1;
        result
    }

    /// Fails if `more` further levels would pass the limit.
    #[inline]
    pub fn check_nesting(&mut self, more: u32) -> Result<()> {
        if self.nesting + more < MAX_NESTING {
            return Ok(());
        }
        let message = format!("nesting is deeper than the limit of {MAX_NESTING} levels");
        Err(self.give_up(self.token.span, message))
    }
}
