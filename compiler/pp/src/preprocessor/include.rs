//! `#include`: enters and leaves files. One is not entered again while its include guard is defined.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Arc;

use super::files::{Found, HeaderName};
use super::{Outcome, Preprocessor};
use crate::diagnostic::Diagnostic;
use crate::lexer::{Lexer, flag};
use crate::text::Text;
use crate::token::{Name, Punct, Span, TokenKind};
use crate::{Dependency, limits};

pub(super) struct OpenFile {
    found: Found,
    /// Reads the file that included this one.
    outer_lexer: Lexer,
    pub outer_conditionals: usize,
    pub first_token: Span,
}

impl Preprocessor<'_> {
    pub(super) fn current_file(&self) -> &OpenFile {
        self.open_files.last().expect("tokens come from an open file")
    }

    pub(super) fn enter_main_file(&mut self, source: Vec<u8>) {
        let text = Text::new(source, self.options.standard.strict);
        _ = self.enter(
            Arc::new(text),
            Found { path: self.main_path.into(), ..Found::default() },
            None,
        );
    }

    /// Enters text that stands for a part of the command line, or of the compiler.
    pub(super) fn enter_text(&mut self, description: &str, text: Text) {
        _ = self.enter(
            Arc::new(text),
            Found { path: description.into(), ..Found::default() },
            None,
        );
    }

    pub(super) fn enter_forced_include(&mut self, path: &Path) {
        self.enter_text(
            "<command line>",
            Text::new([b"-include ", path.as_os_str().as_bytes()].concat(), false),
        );
        let name = HeaderName { path: path.into(), angled: false, span: self.lexer.span() };
        self.lexer.skip_to_end();
        if !self.halted {
            _ = self.enter_header(&name, false);
        }
    }

    pub(super) fn include(&mut self, next: bool) -> Outcome {
        let name = self.header_name();
        if name.is_ok() {
            self.expect_end_of_line()
        } else {
            self.finish_line()
        }
        self.enter_header(&name?, next)
    }

    /// Reads the operand of `__has_include`.
    pub(super) fn has_include(&mut self, next: bool) -> Outcome<bool> {
        self.require_next(Punct::OpenParen)?;
        let name = self.header_name()?;
        self.require_next(Punct::CloseParen)?;
        Ok(self.search(&name, next)?.is_some())
    }

    fn header_name(&mut self) -> Outcome<HeaderName> {
        let written = if self.pending.is_empty() { self.lexer.header_name() } else { None };
        let (text, span) = match written {
            Some((text, span)) => (text.to_vec(), span),
            None => self.computed_header_name()?,
        };
        if text.len() == 2 {
            return Err(self.error(span, "the header name is empty"));
        }
        Ok(HeaderName {
            path: OsStr::from_bytes(&text[1..text.len() - 1]).into(),
            angled: text[0] == b'<',
            span,
        })
    }

    /// C11 6.10.2p4.
    fn computed_header_name(&mut self) -> Outcome<(Vec<u8>, Span)> {
        let first = self.next_expanded();
        let mut text = self.names.text(first.text).to_vec();
        if first.kind == TokenKind::String && text[0] == b'"' {
            return Ok((text, first.span));
        }
        if !first.is(Punct::Less) {
            return Err(self.expected("\"FILE\" or <FILE>", first));
        }
        loop {
            let token = self.next_expanded();
            if token.is_end() {
                return Err(self.expected("`>`", token));
            }
            self.charge(self.names.text(token.text).len(), token.span)?;
            if token.has(flag::SPACE) && text.len() > 1 && !token.is(Punct::Greater) {
                text.push(b' ');
            }
            text.extend_from_slice(self.names.text(token.text));
            if token.is(Punct::Greater) {
                return Ok((text, first.span));
            }
        }
    }

    fn search(&mut self, name: &HeaderName, next: bool) -> Outcome<Option<Found>> {
        let from = &self.open_files.last().expect("tokens come from an open file").found;
        self.files.search(name, from, next, self.options).map_err(|error| {
            self.fatal(Diagnostic::error(
                name.span,
                format!("cannot read `{}`: {error}", name.path.display()),
            ))
        })
    }

    fn enter_header(&mut self, name: &HeaderName, next: bool) -> Outcome {
        let Some(found @ Found { id: Some(id), .. }) = self.search(name, next)? else {
            let error = Diagnostic::error(
                name.span,
                format!("cannot find the header `{}`", name.path.display()),
            );
            return Err(self.fatal(error.help(
                "name its folder with `-I FOLDER`; the host's own headers are never searched",
            )));
        };
        let header = &mut self.files.headers[id.0];
        if header.once || header.guard.is_some_and(|guard| self.macros.find(guard).is_some()) {
            return Ok(());
        }
        if !std::mem::replace(&mut header.listed, true) {
            self.files
                .dependencies
                .push(Dependency { path: found.path.clone(), system: found.system });
        }
        let text = header.text.clone();
        self.enter(text, found, Some(name.span))
    }

    fn enter(&mut self, text: Arc<Text>, found: Found, included_at: Option<Span>) -> Outcome {
        let path = found.path.to_string_lossy().into_owned();
        if let Some(problem) = self.reason_to_refuse(&text, &path) {
            let span = included_at.unwrap_or_else(|| {
                self.sources.include(Arc::new(Text::new(Vec::new(), false)), path, None, false)
            });
            return Err(self.fatal(Diagnostic::error(span, problem)));
        }
        self.allowance += text.bytes.len() * limits::EXPANSION_TOKENS_PER_SOURCE_BYTE;
        let start = self.sources.include(text.clone(), path, included_at, found.system);
        let outer_lexer = std::mem::replace(&mut self.lexer, Lexer::new(text, start));
        let first_token = self.lexer.peek::<true>().1;
        self.open_files.push(OpenFile {
            found,
            outer_lexer,
            outer_conditionals: self.conditionals.len(),
            first_token,
        });
        Ok(())
    }

    fn reason_to_refuse(&self, text: &Text, path: &str) -> Option<String> {
        Some(if text.is_binary() {
            format!("`{path}` is a binary file, not C source")
        } else if self.open_files.len() > limits::INCLUDE_DEPTH {
            format!(
                "`#include` is nested more than {} deep; does `{path}` include itself?",
                limits::INCLUDE_DEPTH
            )
        } else if self.sources.inclusion_count() >= limits::INCLUSIONS {
            format!("more than {} files are included", limits::INCLUSIONS)
        } else if self.sources.bytes_included() + text.bytes.len() > limits::SOURCE_BYTES {
            format!("the source and its headers are larger than {} MiB", limits::SOURCE_BYTES >> 20)
        } else {
            return None;
        })
    }

    pub(super) fn leave_file(&mut self) {
        let Some(file) = self.open_files.pop() else { return };
        for conditional in self.conditionals.split_off(file.outer_conditionals) {
            self.error(conditional.span, "this conditional has no `#endif`");
        }
        if !self.open_files.is_empty() {
            self.lexer = file.outer_lexer;
        }
    }

    pub(super) fn set_guard(&mut self, guard: Option<Name>) {
        if let Some(id) = self.current_file().found.id {
            self.files.headers[id.0].guard = guard;
        }
    }

    pub(super) fn set_once(&mut self) {
        let found = &self.open_files.last().expect("tokens come from an open file").found;
        // The main file was read by the caller, and so is known only by its path.
        if let Some(id) =
            found.id.or_else(|| self.files.load(&found.path, self.options).ok().flatten())
        {
            self.files.headers[id.0].once = true;
        }
    }
}
