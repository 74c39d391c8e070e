//! GNU attributes: honoured, ignored where that cannot change the meaning, or refused.

use crate::parser::{Parser, Result};
use sprout_ir::Inlining;
use sprout_pp::{Keyword, Name, Punct, Token, TokenKind};

/// What `aligned` means without an argument.
const LARGEST_USEFUL_ALIGNMENT: u32 = 16;
const MAX_ALIGNMENT: i128 = 4096;

/// Hints, and calling conventions, which no other compiler's code can observe here.
const HARMLESS: &str = "access alloc_align alloc_size artificial assume_aligned cdecl cold common \
    const deprecated designated_init error externally_visible fallthrough fastcall flatten format \
    format_arg gcc_struct hot leaf malloc may_alias no_instrument_function no_sanitize \
    no_sanitize_address no_stack_protector noclone nocommon noipa nonnull nonstring noplt nothrow \
    optimize pure regparm retain returns_nonnull sentinel stdcall target tls_model unavailable unused used \
    visibility warn_unused_result warning";

const MEANINGFUL: &str = "cleanup copy ifunc interrupt mode ms_struct naked noinit persistent \
    returns_twice scalar_storage_order section symver target_clones transparent_union \
    vector_size weakref";

#[derive(Clone, Copy, Default)]
pub struct Attributes {
    pub aligned: Option<u32>,
    /// The string literal that names the target.
    pub alias: Option<Name>,
    /// The position of the string that gives the symbol's name.
    pub label: Option<usize>,
    pub constructor: Option<u16>,
    pub destructor: Option<u16>,
    pub inlining: Inlining,
    pub gnu_inline: bool,
    pub noreturn: bool,
    pub packed: bool,
    pub weak: bool,
}

impl Attributes {
    #[inline]
    pub fn merged(self, other: Attributes) -> Attributes {
        Attributes {
            aligned: self.aligned.max(other.aligned),
            alias: self.alias.or(other.alias),
            label: self.label.or(other.label),
            constructor: self.constructor.or(other.constructor),
            destructor: self.destructor.or(other.destructor),
            inlining: if self.inlining == Inlining::Unspecified {
                other.inlining
            } else {
                self.inlining
            },
            gnu_inline: self.gnu_inline || other.gnu_inline,
            noreturn: self.noreturn || other.noreturn,
            packed: self.packed || other.packed,
            weak: self.weak || other.weak,
        }
    }
}

impl Parser<'_> {
    /// `(__attribute__ (( attribute,* )))*`
    #[inline]
    pub fn attributes(&mut self, attributes: &mut Attributes) -> Result<()> {
        while self.eat_keyword(Keyword::Attribute) {
            self.parenthesized(|this| this.parenthesized(|this| this.attribute_list(attributes)))?;
        }
        Ok(())
    }

    fn attribute_list(&mut self, attributes: &mut Attributes) -> Result<()> {
        loop {
            if matches!(self.token.kind, TokenKind::Identifier | TokenKind::Keyword(_)) {
                let name = self.advance();
                self.attribute(name, attributes)?;
            }
            if !self.eat(Punct::Comma) {
                return Ok(());
            }
        }
    }

    fn attribute(&mut self, token: Token, attributes: &mut Attributes) -> Result<()> {
        let spelling = self.spelling(token.text);
        let name = spelling.trim_matches('_');
        let is_in = |list: &str| list.split(' ').any(|listed| listed == name);
        match name {
            "aligned" if self.at(Punct::OpenParen) => {
                attributes.aligned =
                    attributes.aligned.max(self.parenthesized(Self::alignment_value)?)
            }
            "aligned" => {
                attributes.aligned = attributes.aligned.max(Some(LARGEST_USEFUL_ALIGNMENT))
            }
            "alias" => {
                let target = self.peek().text;
                self.parenthesized(Self::string_bytes)?;
                attributes.alias = Some(target);
            }
            "constructor" => attributes.constructor = Some(self.priority()?),
            "destructor" => attributes.destructor = Some(self.priority()?),
            "always_inline" => attributes.inlining = Inlining::Wanted,
            "noinline" => attributes.inlining = Inlining::Never,
            "gnu_inline" => attributes.gnu_inline = true,
            "noreturn" => attributes.noreturn = true,
            "packed" => attributes.packed = true,
            "weak" => attributes.weak = true,
            _ if is_in(HARMLESS) => {}
            _ if is_in(MEANINGFUL) => {
                let message = format!(
                    "attribute `{name}` is not supported, and ignoring it would change the meaning"
                );
                return self.fail(token.span, message);
            }
            _ => self.warn(
                token.span,
                "attributes",
                format!("unknown attribute `{name}` is ignored"),
            ),
        }
        self.skip_group();
        Ok(())
    }

    /// Zero asks for nothing (C11 6.7.5p6).
    pub(super) fn alignment_value(&mut self) -> Result<Option<u32>> {
        match self.integer_constant()? {
            (0, ..) => Ok(None),
            (align @ 1..=MAX_ALIGNMENT, ..) if align.count_ones() == 1 => Ok(Some(align as u32)),
            (_, _, span) => self
                .fail(span, format!("an alignment must be a power of two up to {MAX_ALIGNMENT}")),
        }
    }

    fn priority(&mut self) -> Result<u16> {
        if !self.at(Punct::OpenParen) {
            return Ok(u16::MAX);
        }
        let (priority, _, span) = self.parenthesized(Self::integer_constant)?;
        u16::try_from(priority).map_err(|_| self.error(span, "a priority must be from 0 to 65535"))
    }

    /// Skips one group in parentheses, if one starts here.
    fn skip_group(&mut self) {
        let mut depth = 0;
        while self.token.kind != TokenKind::End {
            depth += i32::from(self.at(Punct::OpenParen));
            if depth == 0 {
                break;
            }
            if self.advance().kind == TokenKind::Punct(Punct::CloseParen) {
                depth -= 1;
                if depth == 0 {
                    break;
                }
            }
        }
    }

    /// The first token from `position` on that is not part of an attribute.
    pub fn token_after_attributes(&mut self, position: usize) -> Token {
        let start = self.position;
        self.seek(position);
        while self.at_keyword(Keyword::Attribute) {
            self.advance();
            self.skip_group();
        }
        let token = self.token;
        self.seek(start);
        token
    }
}
