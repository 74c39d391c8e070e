//! Splits text into preprocessing tokens (C11 6.4), and skips the lines of false groups.

use std::sync::Arc;

use memchr::{memchr, memchr_iter};

use crate::names::{FIRST_PUNCT, Names};
use crate::text::Text;
use crate::token::{Name, Punct, Span, Token, TokenKind};

/// The bits of [`Token::flags`].
pub(crate) mod flag {
    /// White space comes before the token.
    pub const SPACE: u8 = 1;
    pub const LINE_START: u8 = 2;
    pub const SPACING: u8 = SPACE | LINE_START;
    /// A macro's name met inside its own expansion, which is never expanded (C11 6.10.3.4p2).
    pub const PAINTED: u8 = 4;
    /// In a macro's body: a parameter, whose position is in `text`.
    pub const PARAMETER: u8 = 8;
    /// In a macro's body: `#` came before.
    pub const STRINGIFY: u8 = 16;
    /// In a macro's body: `##` came after.
    pub const PASTE: u8 = 32;
    /// In a macro's body: `__VA_OPT__`; `text` counts the tokens that follow and belong to it.
    pub const OPTIONAL: u8 = 64;
    /// On an `End` among pending tokens: the expansion of the macro numbered `text` ends here.
    pub const LEAVES_MACRO: u8 = 128;
}

impl Token {
    #[inline]
    pub(crate) fn has(self, flags: u8) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    pub(crate) fn is(self, punct: Punct) -> bool {
        self.kind == TokenKind::Punct(punct)
    }

    #[inline]
    pub(crate) fn is_end(self) -> bool {
        matches!(self.kind, TokenKind::End)
    }

    #[inline]
    pub(crate) fn is_identifier(self) -> bool {
        matches!(self.kind, TokenKind::Identifier)
    }

    pub(crate) fn end(span: Span) -> Token {
        Token { kind: TokenKind::End, flags: 0, text: Name::EMPTY, span }
    }
}

pub(crate) struct Lexer {
    text: Arc<Text>,
    /// The span of the first byte.
    base: u32,
    at: usize,
    /// The flags that the next token has so far.
    spacing: u8,
}

impl Lexer {
    pub fn new(text: Arc<Text>, start: Span) -> Self {
        Lexer { text, base: start.0, at: 0, spacing: flag::SPACING }
    }

    pub fn span(&self) -> Span {
        Span(self.base + self.at as u32)
    }

    /// The next token of the file.
    pub fn next(&mut self, names: &mut Names) -> Token {
        self.read_while(names, |_| false)
    }

    /// Hands tokens to `take` until it refuses one, and returns that one. It must refuse `End`.
    #[inline]
    pub fn read_while(&mut self, names: &mut Names, mut take: impl FnMut(Token) -> bool) -> Token {
        let bytes: &[u8] = &self.text.bytes;
        let (mut at, mut flags) = (self.at, std::mem::take(&mut self.spacing));
        loop {
            let start = skip_space::<true>(bytes, at, &mut flags);
            let (kind, text);
            (kind, text, at) = read_token(bytes, start, names);
            let token = Token { kind, flags, text, span: Span(self.base + start as u32) };
            if !take(token) {
                self.at = at;
                return token;
            }
            flags = 0;
        }
    }

    /// The next token of a directive. The newline is an `End`, and is not consumed.
    pub fn next_on_line(&mut self, names: &mut Names) -> Token {
        let bytes: &[u8] = &self.text.bytes;
        let mut flags = 0;
        let start = skip_space::<false>(bytes, self.at, &mut flags);
        let (kind, text);
        (kind, text, self.at) = read_token(bytes, start, names);
        Token { kind, flags, text, span: Span(self.base + start as u32) }
    }

    /// The first byte of the next token, and its span.
    pub fn peek<const CROSS_LINES: bool>(&self) -> (Option<u8>, Span) {
        let at = skip_space::<CROSS_LINES>(&self.text.bytes, self.at, &mut 0);
        (self.text.bytes.get(at).copied(), Span(self.base + at as u32))
    }

    /// A header name with its delimiters, if one comes next on the line. It has no escapes or comments.
    pub fn header_name(&mut self) -> Option<(&[u8], Span)> {
        let bytes: &[u8] = &self.text.bytes;
        let start = skip_space::<false>(bytes, self.at, &mut 0);
        let close = match bytes.get(start)? {
            b'<' => b'>',
            b'"' => b'"',
            _ => return None,
        };
        let last = start
            + 1
            + bytes[start + 1..].iter().position(|&byte| byte == close || byte == b'\n')?;
        if bytes[last] != close {
            return None;
        }
        self.at = last + 1;
        Some((&bytes[start..=last], Span(self.base + start as u32)))
    }

    /// Moves to the newline that ends the directive, and returns what was passed.
    pub fn rest_of_line(&mut self) -> &[u8] {
        let start = self.at;
        self.at = line_end(&self.text.bytes, start);
        self.text.bytes[start..self.at].trim_ascii()
    }

    /// The rest of the logical line that holds an offset.
    pub fn line_from(text: &Text, offset: usize) -> &[u8] {
        text.bytes[offset..line_end(&text.bytes, offset)].trim_ascii()
    }

    /// Moves past the `#` of the next directive, if there is one.
    pub fn skip_to_directive(&mut self) -> bool {
        let bytes: &[u8] = &self.text.bytes;
        loop {
            self.at = skip_space::<true>(bytes, line_end(bytes, self.at), &mut 0);
            match bytes[self.at..] {
                [] => return false,
                [b'#', ..] => self.at += 1,
                [b'%', b':', ..] => self.at += 2,
                _ => continue,
            }
            return true;
        }
    }

    pub fn skip_to_end(&mut self) {
        self.at = self.text.bytes.len();
    }
}

/// How many bytes the token at the start of `bytes` has.
pub(crate) fn token_length(bytes: &[u8]) -> usize {
    scan(bytes, 0).1
}

/// The token that `bytes` spell, if they spell exactly one.
pub(crate) fn sole_token(bytes: &[u8], names: &mut Names) -> Option<(TokenKind, Name)> {
    let (kind, text, end) = read_token(bytes, 0, names);
    (end == bytes.len() && kind != TokenKind::Stray).then_some((kind, text))
}

#[inline(always)]
fn read_token(bytes: &[u8], start: usize, names: &mut Names) -> (TokenKind, Name, usize) {
    let (shape, end) = scan(bytes, start);
    match shape {
        Shape::Spelled(kind) => (kind, names.intern_prefix(&bytes[start..], end - start), end),
        Shape::Punct(punct, name) => (TokenKind::Punct(punct), name, end),
        Shape::EscapedIdentifier => {
            (TokenKind::Identifier, names.intern(&unescaped(&bytes[start..end])), end)
        }
        Shape::OpenComment => (TokenKind::Stray, names.intern(b"/*"), end),
        Shape::End => (TokenKind::End, Name::EMPTY, end),
    }
}

enum Shape {
    Spelled(TokenKind),
    Punct(Punct, Name),
    /// An identifier that may hold universal character names.
    EscapedIdentifier,
    /// A comment that never ends.
    OpenComment,
    End,
}

/// Zero past the end, which no source text holds.
#[inline(always)]
fn byte_at(bytes: &[u8], at: usize) -> u8 {
    bytes.get(at).copied().unwrap_or(0)
}

#[inline(always)]
fn skip_space<const CROSS_LINES: bool>(bytes: &[u8], mut at: usize, flags: &mut u8) -> usize {
    loop {
        let byte = byte_at(bytes, at);
        if byte > b' ' && byte != b'/' {
            return at;
        }
        match byte {
            b' ' | b'\t' | 0x0b | 0x0c => at += 1,
            b'\n' if CROSS_LINES => {
                *flags |= flag::LINE_START;
                at += 1;
                while bytes[at..].starts_with(b"    ") {
                    at += 4;
                }
            }
            b'/' if let Some(end) = comment_end(bytes, at) => at = end,
            _ => return at,
        }
        *flags |= flag::SPACE;
    }
}

/// The end of the comment that starts at a slash, if one does and it ends.
fn comment_end(bytes: &[u8], slash: usize) -> Option<usize> {
    match &bytes[slash + 1..] {
        [b'/', rest @ ..] => Some(slash + 2 + memchr(b'\n', rest).unwrap_or(rest.len())),
        [b'*', rest @ ..] => {
            memchr_iter(b'/', rest).find(|&at| rest[..at].ends_with(b"*")).map(|at| slash + at + 3)
        }
        _ => None,
    }
}

/// The newline that ends a logical line, which a comment may carry over several.
fn line_end(bytes: &[u8], mut at: usize) -> usize {
    const NOTABLE: [bool; 256] = byte_set(b"\n/\"'");
    loop {
        let Some(distance) = bytes[at..].iter().position(|&byte| NOTABLE[byte as usize]) else {
            return bytes.len();
        };
        at += distance;
        at = match bytes[at] {
            b'\n' => return at,
            b'/' => comment_end(bytes, at).unwrap_or_else(|| scan(bytes, at).1),
            _ => quoted(bytes, at).1,
        };
    }
}

const fn byte_set(members: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    let mut index = 0;
    while index < members.len() {
        set[members[index] as usize] = true;
        index += 1;
    }
    set
}

static IN_IDENTIFIER: [bool; 256] =
    byte_set(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$");

/// The shape and the end of the token that starts at `start`.
#[inline(always)]
fn scan(bytes: &[u8], start: usize) -> (Shape, usize) {
    let first = byte_at(bytes, start);
    let punct = &PUNCTS[first as usize];
    if let Some((kind, name)) = punct.alone {
        let second = byte_at(bytes, start + 1);
        if !CONTINUES_PUNCT[second as usize] || punct.longer_count == 0 {
            return (Shape::Punct(kind, name), start + 1);
        }
        return long_punct(bytes, start);
    }
    if first.is_ascii_digit() {
        return number(bytes, start);
    }
    let mut at = start;
    while IN_IDENTIFIER[byte_at(bytes, at) as usize] {
        at += 1;
    }
    match byte_at(bytes, at) {
        b'"' | b'\'' | b'\\' | 0x80.. => rare_token(bytes, start, at),
        _ if at == start => rare_token(bytes, start, at),
        _ => (Shape::Spelled(TokenKind::Identifier), at),
    }
}

/// Literals, extended identifiers, strays and the end. `bytes[start..at]` is a plain word, or empty.
fn rare_token(bytes: &[u8], start: usize, mut at: usize) -> (Shape, usize) {
    match (&bytes[start..at], bytes.get(at)) {
        (b"", None | Some(b'\n')) => return (Shape::End, start),
        (b"" | b"L" | b"u" | b"U", Some(b'"' | b'\'')) | (b"u8", Some(b'"')) => {
            return quoted(bytes, at);
        }
        _ => {}
    }
    while let Some((_, length)) = identifier_character(&bytes[at..]) {
        at += length;
    }
    if at > start {
        return (Shape::EscapedIdentifier, at);
    }
    (
        Shape::Spelled(TokenKind::Stray),
        start + first_character(&bytes[start..]).map_or(1, char::len_utf8),
    )
}

fn first_character(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// A character that an identifier may hold, and the length of its spelling.
fn identifier_character(bytes: &[u8]) -> Option<(char, usize)> {
    let (character, length) = match bytes {
        [byte, ..] if IN_IDENTIFIER[*byte as usize] => return Some((*byte as char, 1)),
        [b'\\', rest @ ..] => crate::literal::universal_character(rest)
            .map(|(character, length)| (character, length + 1))?,
        _ => first_character(bytes).map(|character| (character, character.len_utf8()))?,
    };
    // Close to C11 Annex D: what it leaves out is mostly spaces, quotes and signs pasted from prose.
    let excluded = matches!(character, '\0'..='\u{a7}' | '«' | '»' | '×' | '÷' | '\u{2000}'..='\u{206f}' | '\u{2190}'..='\u{245f}' | '\u{3000}' | '\u{feff}');
    (!excluded).then_some((character, length))
}

/// An identifier in UTF-8, so that every spelling of it is one name.
fn unescaped(mut spelling: &[u8]) -> Vec<u8> {
    let mut text = String::new();
    while let Some((character, length)) = identifier_character(spelling) {
        text.push(character);
        spelling = &spelling[length..];
    }
    text.into_bytes()
}

/// A literal that is never closed is a stray that takes the rest of its line.
fn quoted(bytes: &[u8], open: usize) -> (Shape, usize) {
    let quote = bytes[open];
    let mut at = open + 1;
    loop {
        match bytes.get(at) {
            None | Some(b'\n') => return (Shape::Spelled(TokenKind::Stray), at),
            Some(b'\\') if !matches!(bytes.get(at + 1), None | Some(b'\n')) => at += 2,
            Some(&byte) if byte == quote => break,
            Some(_) => at += 1,
        }
    }
    (Shape::Spelled(if quote == b'"' { TokenKind::String } else { TokenKind::Char }), at + 1)
}

fn number(bytes: &[u8], start: usize) -> (Shape, usize) {
    let mut at = start + 1;
    loop {
        match byte_at(bytes, at) {
            b'+' | b'-' if matches!(bytes[at - 1], b'e' | b'E' | b'p' | b'P') => at += 1,
            byte if IN_IDENTIFIER[byte as usize] || byte == b'.' => at += 1,
            _ => return (Shape::Spelled(TokenKind::Number), at),
        }
    }
}

/// The punctuators that begin with one byte.
#[derive(Clone, Copy)]
struct PunctsByFirstByte {
    alone: Option<(Punct, Name)>,
    /// Indices in [`Punct::SPELLINGS`].
    longer: [u8; 5],
    longer_count: u8,
}

static CONTINUES_PUNCT: [bool; 256] = byte_set(b"=+-<>&|#:%.*0123456789");

static PUNCTS: [PunctsByFirstByte; 256] = {
    let mut table = [PunctsByFirstByte { alone: None, longer: [0; 5], longer_count: 0 }; 256];
    let mut index = 0;
    while index < Punct::SPELLINGS.len() {
        let (spelling, punct) = Punct::SPELLINGS[index];
        let entry = &mut table[spelling.as_bytes()[0] as usize];
        if spelling.len() == 1 {
            entry.alone = Some((punct, Name(FIRST_PUNCT + index as u32)));
        } else {
            entry.longer[entry.longer_count as usize] = index as u8;
            entry.longer_count += 1;
        }
        index += 1;
    }
    table
};

fn long_punct(bytes: &[u8], start: usize) -> (Shape, usize) {
    let rest = &bytes[start..];
    match rest {
        [b'.', b'0'..=b'9', ..] => return number(bytes, start),
        [b'/', b'*', ..] => return (Shape::OpenComment, bytes.len()),
        _ => {}
    }
    let candidates = &PUNCTS[rest[0] as usize];
    let (mut best, mut length) = (candidates.alone, 1);
    for &index in &candidates.longer[..candidates.longer_count as usize] {
        let (spelling, punct) = Punct::SPELLINGS[index as usize];
        if spelling.len() > length
            && spelling.bytes().enumerate().all(|(at, byte)| byte == byte_at(rest, at))
        {
            (best, length) = (Some((punct, Name(FIRST_PUNCT + u32::from(index)))), spelling.len());
        }
    }
    let (punct, name) = best.expect("the first byte is a punctuator by itself");
    (Shape::Punct(punct, name), start + length)
}
