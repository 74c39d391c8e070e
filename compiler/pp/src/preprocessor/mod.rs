//! Translation phase 4: reads files, obeys directives and expands macros.
//!
//! Tokens come from a stack of pending tokens, which macro expansion fills, and from the lexer
//! when that is empty. Nothing is allocated for a token or a macro call: all the stacks are reused.

mod condition;
mod define;
mod directive;
mod expand;
mod files;
mod include;
mod output;
mod pragma;
mod predefined;
mod substitute;

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Diagnostics, Reported};
use crate::lexer::{Lexer, flag};
use crate::limits;
use crate::names::Names;
use crate::options::Options;
use crate::sources::Sources;
use crate::text::Text;
use crate::token::{Keyword, Name, Punct, Span, Token, TokenKind};
use crate::unit::{Summary, Unit};

use define::Macros;
use directive::Conditional;
use expand::Argument;
use files::Files;
use include::OpenFile;
use output::Output;
use pragma::Pragmas;

/// Preprocesses `source`, the contents of the file at `path`.
/// After an error the unit serves only to render the diagnostics.
pub fn preprocess(
    path: &Path,
    source: Vec<u8>,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Unit {
    let unit = Unit::default();
    preprocess_into(&unit, path, source, options, diagnostics);
    unit
}

/// The same, into an empty unit that another thread may be reading.
pub fn preprocess_into(
    unit: &Unit,
    path: &Path,
    source: Vec<u8>,
    options: &Options,
    diagnostics: &mut Diagnostics,
) {
    let mut preprocessor = Preprocessor::new(unit, options, path, diagnostics);
    preprocessor.predefine();
    for header in &options.forced_includes {
        preprocessor.enter_forced_include(header);
        preprocessor.run();
    }
    preprocessor.enter_main_file(source);
    preprocessor.run();
    unit.finish(preprocessor.finish());
}

type Outcome<T = ()> = Result<T, Reported>;

struct Preprocessor<'a> {
    options: &'a Options,
    main_path: &'a Path,
    diagnostics: &'a mut Diagnostics,
    names: Names,
    sources: Sources,
    output: Output<'a>,
    /// What each of the first names is in the chosen dialect.
    keywords: [TokenKind; Keyword::SPELLINGS.len()],

    lexer: Lexer,
    files: Files,
    /// The include stack; the lexer reads the last.
    open_files: Vec<OpenFile>,
    conditionals: Vec<Conditional>,
    pragmas: Pragmas,
    /// The lexer stops at the end of the line.
    in_directive: bool,
    /// A limit was passed or a file is missing: all input has ended, and no more is reported.
    halted: bool,

    macros: Macros,
    /// Tokens to read before the lexer's, the next one last.
    pending: Vec<Token>,
    /// The arguments of the macro calls in progress, as ranges of `argument_tokens`.
    arguments: Vec<Argument>,
    argument_tokens: Vec<Token>,
    nesting: u32,
    /// How many more tokens expansion may copy or make.
    allowance: usize,
    next_counter: u32,
}

impl<'a> Preprocessor<'a> {
    fn new(
        unit: &'a Unit,
        options: &'a Options,
        main_path: &'a Path,
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        let keywords = std::array::from_fn(|index| match Keyword::SPELLINGS[index] {
            (spelling, keyword) if options.standard.reserves(spelling) => {
                TokenKind::Keyword(keyword)
            }
            _ => TokenKind::Identifier,
        });
        Preprocessor {
            options,
            main_path,
            diagnostics,
            names: Names::new(),
            sources: Sources::new(),
            output: Output::new(unit),
            keywords,
            lexer: Lexer::new(Arc::new(Text::new(Vec::new(), false)), Span(0)),
            files: Files::new(options),
            open_files: Vec::new(),
            conditionals: Vec::new(),
            pragmas: Pragmas::default(),
            in_directive: false,
            halted: false,
            macros: Macros::default(),
            pending: Vec::new(),
            arguments: Vec::new(),
            argument_tokens: Vec::new(),
            nesting: 0,
            allowance: limits::EXPANSION_TOKENS,
            next_counter: 0,
        }
    }

    /// Reads until every open file has ended.
    fn run(&mut self) {
        while !self.open_files.is_empty() && !self.halted {
            self.copy_plain_pending();
            let token = match self.next_pending() {
                Some(token) => token,
                None => match self.copy_plain_tokens() {
                    hash if starts_directive(hash) => {
                        self.directive(hash);
                        continue;
                    }
                    token => token,
                },
            };
            let token = self.expand_from(token);
            match token.kind {
                TokenKind::End => self.leave_file(),
                _ if self.output.position() >= limits::TOKENS => {
                    self.too_many_tokens("the unit has", token.span);
                }
                TokenKind::Identifier if token.text == Name::PRAGMA => {
                    _ = self.pragma_operator(token)
                }
                TokenKind::Stray => self.stray(token),
                _ => {
                    // Copies of a long literal cost later phases what they do not cost this one.
                    _ = self.charge(self.names.text(token.text).len() / 16, token.span);
                    self.check_not_va_args(token);
                    self.output.push(classified(token, &self.keywords), &self.names);
                }
            }
        }
    }

    /// The common case: copies tokens from the file to the output, and returns the first that needs more.
    fn copy_plain_tokens(&mut self) -> Token {
        let Preprocessor { lexer, names, macros, output, keywords, .. } = self;
        lexer.read_while(names, |token| {
            match token.kind {
                _ if output.room() == 0 => return false,
                TokenKind::Identifier if macros.is_plain_word(token.text) => {
                    output.tokens.push(classified(token, keywords))
                }
                TokenKind::Identifier
                | TokenKind::Punct(Punct::Hash)
                | TokenKind::Stray
                | TokenKind::End => return false,
                _ => output.tokens.push(token),
            }
            true
        })
    }

    /// The same for the tokens of an expansion.
    fn copy_plain_pending(&mut self) {
        let is_plain = |token: &&Token| match token.kind {
            TokenKind::Identifier => self.macros.is_plain_word(token.text),
            TokenKind::Punct(_) => true,
            _ => false,
        };
        let (room, output) = (self.output.room(), &mut self.output.tokens);
        let (before, plain) =
            (output.len(), self.pending.iter().rev().take(room).take_while(is_plain));
        output.extend(plain.map(|&token| classified(token, &self.keywords)));
        self.pending.truncate(self.pending.len() - (output.len() - before));
    }

    fn stray(&mut self, token: Token) {
        let text = self.names.text(token.text);
        let message = match text.iter().find(|byte| matches!(byte, b'"' | b'\'')) {
            _ if text == b"/*" => "this comment never ends".into(),
            _ if self.options.text_only => return self.output.push(token, &self.names),
            Some(b'"') => "missing closing `\"`".into(),
            Some(_) => "missing closing `'`".into(),
            None => match str::from_utf8(text) {
                Ok("\\") => "stray `\\` in the program".into(),
                Ok(character) => format!("stray `{}` in the program", character.escape_debug()),
                Err(_) => format!("stray byte `{}` in the program", text.escape_ascii()),
            },
        };
        self.error(token.span, message);
    }

    fn finish(mut self) -> Summary {
        // An error at the end reads best at the last thing written.
        let end = self.output.tokens.last().map_or(self.lexer.span(), |last| last.span);
        self.output.push(Token::end(end), &self.names);
        self.output.publish(&self.names);
        Summary {
            has_errors: self.diagnostics.has_errors(),
            names: self.names,
            sources: self.sources,
            dependencies: self.files.dependencies,
            pragmas: self.pragmas.printed,
            definitions: if self.options.text_only {
                self.macros.definitions()
            } else {
                Vec::new()
            },
        }
    }

    #[cold]
    fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        if !self.halted {
            self.diagnostics.report(diagnostic);
        }
        if self.diagnostics.is_full() { self.halt() } else { Reported }
    }

    #[cold]
    fn extension(&mut self, span: Span, what: &str) {
        if !self.sources.is_from_system(span) {
            self.report(Diagnostic::extension(span, what));
        }
    }

    #[cold]
    fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.report(Diagnostic::error(span, message))
    }

    /// Reports that `found` is not what the grammar wants.
    #[cold]
    fn expected(&mut self, wanted: &str, found: Token) -> Reported {
        let description = match found.kind {
            TokenKind::End => "the end of the line".into(),
            _ => format!("`{}`", self.spelling(found.text)),
        };
        self.error(found.span, format!("expected {wanted}, found {description}"))
    }

    /// Reports an error after which going on would only mislead, or take too long.
    #[cold]
    fn fatal(&mut self, diagnostic: Diagnostic) -> Reported {
        self.report(diagnostic);
        self.halt()
    }

    #[cold]
    fn too_many_tokens(&mut self, what: &str, span: Span) -> Reported {
        self.fatal(Diagnostic::error(span, format!("{what} more than {} tokens", limits::TOKENS)))
    }

    fn halt(&mut self) -> Reported {
        self.halted = true;
        self.allowance = 0;
        self.lexer.skip_to_end();
        Reported
    }

    /// Runs one level of a recursion that the input controls.
    fn nested<T>(
        &mut self,
        span: Span,
        what: &str,
        step: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        if self.nesting >= limits::NESTING {
            let message = format!("{what} nested more than {} deep", limits::NESTING);
            return Err(self.fatal(Diagnostic::error(span, message)));
        }
        self.nesting += 1;
        let outcome = step(self);
        self.nesting -= 1;
        outcome
    }

    fn spelling(&self, name: Name) -> String {
        String::from_utf8_lossy(self.names.text(name)).into_owned()
    }
}

#[inline]
fn starts_directive(token: Token) -> bool {
    token.is(Punct::Hash) && token.has(flag::LINE_START)
}

#[inline]
fn classified(token: Token, keywords: &[TokenKind; Keyword::SPELLINGS.len()]) -> Token {
    Token { kind: keywords.get(token.text.index()).copied().unwrap_or(token.kind), ..token }
}
