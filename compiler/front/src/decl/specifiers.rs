//! Declaration specifiers: storage classes, qualifiers and the base type.

use super::Attributes;
use crate::parser::{Parser, Result};
use crate::scope::Binding;
use crate::types::{Floating, Integer, Qualifiers, Type};
use sprout_ir::Inlining;
use sprout_pp::{Keyword, Punct, Span, TokenKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StorageClass {
    Typedef,
    Extern,
    Static,
    Auto,
    Register,
}

#[derive(Clone, Copy)]
pub struct Specifiers {
    pub ty: Type,
    pub storage: Option<StorageClass>,
    pub is_inline: bool,
    /// `inline` or `_Noreturn`.
    pub is_for_function: bool,
    /// As there are no threads, it changes nothing.
    pub is_thread_local: bool,
    pub is_implicit_int: bool,
    /// `struct`, `union` or `enum`.
    pub has_tag_keyword: bool,
    pub alignas: Option<u32>,
    pub attributes: Attributes,
}

pub fn is_specifier(keyword: Keyword) -> bool {
    use Keyword::*;
    !matches!(
        keyword,
        Alignof
            | Asm
            | Break
            | Case
            | Continue
            | Default
            | Do
            | Else
            | Extension
            | For
            | Generic
            | Goto
            | If
            | Label
            | Return
            | Sizeof
            | StaticAssert
            | Switch
            | While
    )
}

/// The words of a base type, which may come in any order (C11 6.7.2p2).
#[derive(Default)]
struct TypeWords {
    base: Option<Type>,
    /// The base is a typedef, tag or `typeof`, which no other word may modify.
    is_named: bool,
    shorts: u32,
    longs: u32,
    signed: Option<bool>,
    conflict: bool,
}

impl TypeWords {
    fn is_empty(&self) -> bool {
        self.base.is_none() && self.shorts + self.longs == 0 && self.signed.is_none()
    }

    fn set_base(&mut self, ty: Type) {
        self.conflict |= self.base.replace(ty).is_some();
    }

    fn set_named(&mut self, ty: Type) {
        self.set_base(ty);
        self.is_named = true;
    }

    fn resolve(&self) -> Option<Type> {
        const CHAR: Type = Integer::Char.ty();
        const DOUBLE: Type = Floating::Double.ty();
        let integer = match (self.base.unwrap_or(Type::INT), self.shorts, self.longs, self.signed) {
            _ if self.conflict => return None,
            (base, 0, 0, None) => return Some(base),
            _ if self.is_named => return None,
            (DOUBLE, 0, 1, None) => return Some(Floating::LongDouble.ty()),
            (CHAR, 0, 0, _) => Integer::SignedChar,
            (Type::INT, 0, 0, _) => Integer::Int,
            (Type::INT, 1, 0, _) => Integer::Short,
            (Type::INT, 0, 1, _) => Integer::Long,
            (Type::INT, 0, 2, _) => Integer::LongLong,
            _ => return None,
        };
        Some(if self.signed == Some(false) { integer.to_unsigned() } else { integer }.ty())
    }
}

impl Parser<'_> {
    /// Without a type word the type is `int`, as in C89.
    pub(super) fn specifiers(&mut self) -> Result<Specifiers> {
        let span = self.token.span;
        let (mut words, mut qualifiers) = (TypeWords::default(), Qualifiers::default());
        let mut found = Specifiers {
            ty: Type::INT,
            storage: None,
            is_inline: false,
            is_for_function: false,
            is_thread_local: false,
            is_implicit_int: false,
            has_tag_keyword: false,
            alignas: None,
            attributes: Attributes::default(),
        };
        loop {
            while self.eat_qualifier(&mut qualifiers)? {}
            match self.token.kind {
                TokenKind::Keyword(keyword) if is_specifier(keyword) => {
                    self.specifier(keyword, &mut words, &mut found)?
                }
                TokenKind::Keyword(Keyword::Extension) => self.skip_extension_keywords(),
                TokenKind::Identifier if words.is_empty() => {
                    match self.scopes.names.get(self.token.text) {
                        Some(Binding::Typedef(ty)) => {
                            words.set_named(ty);
                            self.advance();
                        }
                        _ if self.peek().kind == TokenKind::Identifier
                            || self.next_is(Punct::Star) =>
                        {
                            return self.unknown_name(self.token, true);
                        }
                        _ => break,
                    }
                }
                _ => break,
            }
        }
        let Some(ty) = words.resolve() else {
            return self.fail(span, "these type specifiers cannot be combined");
        };
        if found.is_inline && found.attributes.inlining == Inlining::Unspecified {
            found.attributes.inlining = Inlining::Wanted;
        }
        Ok(Specifiers {
            ty: self.qualify(ty, qualifiers, span)?,
            is_implicit_int: words.is_empty(),
            ..found
        })
    }

    #[inline]
    pub(super) fn eat_qualifier(&mut self, qualifiers: &mut Qualifiers) -> Result<bool> {
        *qualifiers = qualifiers.with(match self.token.kind {
            TokenKind::Keyword(Keyword::Const) => Qualifiers::CONST,
            TokenKind::Keyword(Keyword::Volatile) => Qualifiers::VOLATILE,
            TokenKind::Keyword(Keyword::Restrict) => Qualifiers::RESTRICT,
            TokenKind::Keyword(Keyword::Atomic) => return self.unsupported("atomics"),
            _ => return Ok(false),
        });
        self.advance();
        Ok(true)
    }

    #[inline]
    pub(super) fn qualify(&mut self, ty: Type, qualifiers: Qualifiers, span: Span) -> Result<Type> {
        if qualifiers == Qualifiers::default() {
            return Ok(ty);
        }
        self.check_qualifiers(ty, qualifiers, span)?;
        Ok(self.types.qualified(ty, qualifiers))
    }

    fn specifier(
        &mut self,
        keyword: Keyword,
        words: &mut TypeWords,
        found: &mut Specifiers,
    ) -> Result<()> {
        match keyword {
            Keyword::Attribute => return self.attributes(&mut found.attributes),
            Keyword::Complex => return self.unsupported("complex numbers"),
            _ => {}
        }
        let span = self.advance().span;
        let mut storage = None;
        match keyword {
            Keyword::Void => words.set_base(Type::VOID),
            Keyword::Bool => words.set_base(Integer::Bool.ty()),
            Keyword::Char => words.set_base(Integer::Char.ty()),
            Keyword::Int => words.set_base(Type::INT),
            Keyword::Float => words.set_base(Floating::Float.ty()),
            Keyword::Double => words.set_base(Floating::Double.ty()),
            Keyword::Short => words.shorts += 1,
            Keyword::Long => words.longs += 1,
            Keyword::Signed | Keyword::Unsigned => {
                words.conflict |= words.signed.replace(keyword == Keyword::Signed).is_some()
            }
            Keyword::Struct | Keyword::Union | Keyword::Enum => {
                found.has_tag_keyword = true;
                words.set_named(self.nested(|this| this.tagged_type(keyword))?)
            }
            Keyword::Typeof => {
                words.set_named(self.nested(|this| this.parenthesized(Self::type_of))?)
            }
            Keyword::Alignas => {
                let asked = self.nested(|this| this.parenthesized(Self::alignment_of_operand))?;
                found.attributes.aligned = found.attributes.aligned.max(asked);
                found.alignas = found.alignas.max(asked.or(Some(0)));
            }
            Keyword::Inline => (found.is_inline, found.is_for_function) = (true, true),
            Keyword::Noreturn => (found.attributes.noreturn, found.is_for_function) = (true, true),
            Keyword::ThreadLocal if found.is_thread_local => {
                return self.fail(span, "`_Thread_local` is repeated");
            }
            Keyword::ThreadLocal => found.is_thread_local = true,
            Keyword::Typedef => storage = Some(StorageClass::Typedef),
            Keyword::Extern => storage = Some(StorageClass::Extern),
            Keyword::Static => storage = Some(StorageClass::Static),
            Keyword::Auto => storage = Some(StorageClass::Auto),
            _ => storage = Some(StorageClass::Register),
        }
        if storage.is_some() && std::mem::replace(&mut found.storage, storage).is_some() {
            return self.fail(span, "a declaration can have only one storage class");
        }
        Ok(())
    }

    fn type_of(&mut self) -> Result<Type> {
        if self.starts_type(self.token) {
            return self.type_name();
        }
        let operand = self.ignore_irregularities(Self::expression)?;
        Ok(self.measure(operand).ty)
    }

    fn alignment_of_operand(&mut self) -> Result<Option<u32>> {
        if !self.starts_type(self.token) {
            return self.alignment_value();
        }
        let (span, ty) = (self.token.span, self.type_name()?);
        self.check_has_alignment(ty, span)?;
        Ok(Some(self.types.align(ty)))
    }
}
