//! The parser's state, its cursor over the tokens, and recovery from errors.

use crate::body::Body;
use crate::globals::Globals;
use crate::scope::{Binding, Scopes};
use crate::types::{Type, Types};
use crate::{MAX_NESTING, Options};
use rustc_hash::FxHashSet;
use sprout_ir::Function;
use sprout_pp::{
    Diagnostic, Diagnostics, Keyword, Name, Punct, Reported, Span, Token, TokenKind, Unit,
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
    nesting: u32,
    /// `__extension__` has been seen in this statement or declaration.
    allows_extensions: bool,
    /// Names that an error may have left undeclared, and whose uses earn no further error.
    pub excused: FxHashSet<Name>,
    pub types: Types,
    pub scopes: Scopes,
    pub globals: Globals,
    /// The function being compiled. Outside one, scratch space for constant expressions.
    pub code: Function,
    pub body: Body,
    pub remembered: crate::formulas::Remembered,
}

impl<'a> Parser<'a> {
    pub fn new(unit: &'a Unit, options: Options, diagnostics: &'a mut Diagnostics) -> Self {
        let mut scopes = Scopes::new(unit.names.count());
        if let Some(name) = unit.names.find(b"__builtin_va_list") {
            scopes.names.bind(name, Binding::Typedef(Type::CHAR_POINTER));
        }
        Parser {
            unit,
            remembered: Default::default(),
            options,
            diagnostics,
            position: 0,
            token: unit.tokens[0],
            nesting: 0,
            allows_extensions: false,
            excused: FxHashSet::default(),
            types: Types::new(options.target),
            scopes,
            globals: Globals::default(),
            code: Function::new(options.target),
            body: Body::default(),
        }
    }

    pub fn translation_unit(&mut self) {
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

    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.unit.tokens.len() - 1);
        self.token = self.unit.tokens[self.position];
    }

    #[inline]
    pub fn advance(&mut self) -> Token {
        let token = self.token;
        if let Some(&next) = self.unit.tokens.get(self.position + 1) {
            self.position += 1;
            self.token = next;
        }
        token
    }

    #[inline]
    pub fn peek(&self) -> Token {
        self.unit.tokens.get(self.position + 1).copied().unwrap_or(self.token)
    }

    pub fn previous(&self) -> Token {
        self.unit.tokens[self.position.saturating_sub(1)]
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
        let line_of = |span| self.unit.sources.position(span);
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

    pub fn spelling(&self, name: Name) -> Cow<'a, str> {
        String::from_utf8_lossy(self.unit.names.text(name))
    }

    pub fn ir_name(&self, name: Name) -> sprout_ir::Name {
        sprout_ir::Name::new(self.spelling(name))
    }

    #[cold]
    pub fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.diagnostics.report(Diagnostic::error(span, message))
    }

    #[cold]
    pub fn fail<T>(&mut self, span: Span, message: impl Into<String>) -> Result<T> {
        Err(self.error(span, message))
    }

    /// An error about two places, such as a redefinition.
    #[cold]
    pub fn clash<T>(&mut self, span: Span, message: String, earlier: Span) -> Result<T> {
        Err(self.diagnostics.report(Diagnostic::error(span, message).label(earlier, "first here")))
    }

    /// `option` is the name that `-Wno-` and `-Werror=` know the warning by.
    #[cold]
    pub fn warn(&mut self, span: Span, option: &'static str, message: impl Into<String>) {
        self.diagnostics.report(Diagnostic::warning(span, message).option(option));
    }

    /// The same for a broken constraint, which `-pedantic-errors` makes an error.
    #[cold]
    pub fn violation(&mut self, span: Span, option: &'static str, message: impl Into<String>) {
        self.diagnostics.report(Diagnostic::violation(span, option, message));
    }

    /// Notes the use of something that ISO C lacks, for `-pedantic`.
    #[cold]
    pub fn extension(&mut self, span: Span, what: &str) {
        self.on_request(span, Diagnostic::extension(span, what));
    }

    #[cold]
    pub fn on_request(&mut self, span: Span, warning: Diagnostic) {
        if !self.allows_extensions && !self.unit.sources.is_from_system(span) {
            self.diagnostics.report(warning.on_request());
        }
    }

    #[inline]
    pub fn skip_extension_keywords(&mut self) {
        while self.eat_keyword(Keyword::Extension) {
            self.allows_extensions = true;
        }
    }

    #[cold]
    pub fn expected<T>(&mut self, wanted: &str) -> Result<T> {
        if self.token.kind == TokenKind::End {
            let message = format!("expected {wanted}, found the end of the file");
            return self.fail(self.previous_span(), message);
        }
        let found: String = self.spelling(self.token.text).chars().take(40).collect();
        self.fail(self.token.span, format!("expected {wanted}, found `{found}`"))
    }

    /// Reports an undeclared name, once.
    #[cold]
    pub fn unknown_name<T>(&mut self, name: Token, is_type: bool) -> Result<T> {
        if !self.excused.insert(name.text) {
            return Err(Reported);
        }
        let text = self.spelling(name.text);
        let message = match is_type {
            true => format!("unknown type name `{text}`"),
            false => format!("`{text}` is not declared"),
        };
        self.fail(name.span, message)
    }

    /// Refuses the keyword at the cursor, which belongs to `feature`.
    pub fn unsupported<T>(&mut self, feature: &str) -> Result<T> {
        let keyword = self.spelling(self.token.text);
        self.fail(self.token.span, format!("`{keyword}` is not supported: sprout has no {feature}"))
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
        let span = self.token.span;
        self.seek(usize::MAX);
        self.fail(span, format!("nesting is deeper than the limit of {MAX_NESTING} levels"))
    }

    /// Parses one statement or declaration. After an error, skips what is left of it.
    #[inline]
    pub fn recovering(&mut self, parse: impl FnOnce(&mut Self) -> Result<()>) {
        let (start, depth) = (self.position, self.scopes.depth());
        let allowed = self.allows_extensions;
        let outcome = parse(self);
        self.allows_extensions = allowed;
        if outcome.is_err() {
            while self.scopes.depth() > depth {
                self.scopes.leave();
            }
            self.body.unevaluated_sizes.clear();
            if !self.must_stop() {
                self.skip_construct(start);
            }
        }
    }

    /// Moves past the `;` or `}` that ends the construct which began at `start`.
    #[cold]
    fn skip_construct(&mut self, start: usize) {
        use Punct::{CloseBrace, CloseParen, Comma, OpenBrace, OpenParen, Semicolon};
        let failed_at = self.position;
        self.seek(start);
        let is_for = self.at_keyword(Keyword::For);
        let (mut braces, mut parens) = (0, 0);
        while self.token.kind != TokenKind::End {
            if self.at(CloseBrace) && braces == 0 && self.position > start {
                break;
            }
            let token = self.advance();
            let mut ends = false;
            match token.kind {
                TokenKind::Identifier
                    if self.position <= failed_at || self.body.is_file_scope() =>
                {
                    self.excused.insert(token.text);
                }
                TokenKind::Punct(OpenParen) => parens += 1,
                TokenKind::Punct(CloseParen) => parens -= 1,
                TokenKind::Punct(OpenBrace) => braces += 1,
                TokenKind::Punct(CloseBrace) => {
                    braces -= 1;
                    let names_follow = self.token.kind == TokenKind::Identifier
                        && (self.next_is(Semicolon) || self.next_is(Comma));
                    ends = !(names_follow
                        || self.at(Semicolon)
                        || self.at(Comma)
                        || self.at(CloseParen));
                }
                TokenKind::Punct(Semicolon) => ends = !is_for || parens <= 0,
                _ => {}
            }
            let goes_on = self.at_keyword(Keyword::Else);
            if ends && braces <= 0 && self.position >= failed_at && !goes_on {
                break;
            }
        }
        self.seek(self.position.max(failed_at));
    }
}
