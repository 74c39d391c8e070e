//! Reporting errors and warnings, and recovering from errors.

use crate::parser::{Parser, Result};
use sprout_pp::{Diagnostic, Keyword, Punct, Reported, Span, Token, TokenKind};

impl Parser<'_> {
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
    pub fn conflict<T>(&mut self, span: Span, message: String, earlier: Span) -> Result<T> {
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
        self.pedantic_warning(span, Diagnostic::extension(span, what));
    }

    /// Reports a warning that only `-pedantic` or its own option turns on.
    #[cold]
    pub fn pedantic_warning(&mut self, span: Span, warning: Diagnostic) {
        let warning = warning.off_by_default();
        // Asking for the sources waits for the preprocessor, so that comes last.
        if !self.allows_extensions
            && self.diagnostics.shows(&warning)
            && !self.unit.sources().is_from_system(span)
        {
            self.diagnostics.report(warning);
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
        if !self.poisoned.insert(name.text) {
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
                    self.poisoned.insert(token.text);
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
