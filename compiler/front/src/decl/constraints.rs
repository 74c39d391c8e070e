//! The constraints of C11 6.7 and 6.9 that a declaration can break and still have a meaning.

use super::Declared;
use super::specifiers::{Specifiers, StorageClass};
use crate::globals::GlobalId;
use crate::parser::{Parser, Result};
use crate::types::{Field, Kind, Qualifiers, Type};
use sprout_pp::{Diagnostic, Punct, Span, Token, TokenKind};

impl Parser<'_> {
    /// 6.7.3p2 and p9.
    pub(super) fn check_qualifiers(
        &mut self,
        ty: Type,
        qualifiers: Qualifiers,
        span: Span,
    ) -> Result<()> {
        if Qualifiers::RESTRICT.are_among(qualifiers) {
            let target = self.types.pointee(self.types.innermost_element(ty));
            if target.is_none_or(|target| self.types.is_function(target)) {
                return self.fail(span, "only a pointer to an object can be `restrict`");
            }
        } else if self.types.is_function(ty) {
            self.extension(span, "a qualified function type");
        }
        Ok(())
    }

    /// For a parameter, member or type name (6.7.2p2 and 6.7.4p2).
    pub(super) fn check_inner_specifiers(&mut self, specifiers: &Specifiers, span: Span) {
        self.check_function_specifiers(specifiers, span);
        if specifiers.is_implicit_int {
            self.violation(span, "implicit-int", "the type here defaults to `int`");
        }
    }

    /// 6.8.5p3, for the specifiers that begin at the token `start`.
    pub(super) fn check_loop_specifiers(&mut self, start: usize) {
        if self.at(Punct::Semicolon)
            || self
                .tokens_since(start)
                .any(|token| token.kind == TokenKind::Punct(Punct::OpenBrace))
        {
            self.extension(self.reader.token(start).span, "declaring a type in a `for`");
        }
    }

    /// 6.7.1p2-4, 6.7.4p2-4 and 6.7.5p2-4.
    pub(super) fn check_specifiers(
        &mut self,
        specifiers: &Specifiers,
        Declared { name, ty, storage, .. }: Declared,
    ) -> Result<()> {
        use StorageClass::{Extern, Register, Static, Typedef};
        let is_object = storage != Some(Typedef) && !self.types.is_function(ty);
        let is_lasting = matches!(storage, Some(Static | Extern))
            || storage.is_none() && self.body.is_file_scope();
        if specifiers.is_thread_local && !(is_object && is_lasting) {
            let message = "only a `static`, `extern` or global variable can be `_Thread_local`";
            return self.fail(name.span, message);
        }
        if is_object || storage == Some(Typedef) {
            self.check_function_specifiers(specifiers, name.span);
        } else if name.text == sprout_pp::Name::MAIN && specifiers.is_for_function {
            self.violation(name.span, "main", "`main` cannot be `inline` or `_Noreturn`");
        }
        if !is_object || storage == Some(Register) {
            self.refuse_alignas(specifiers, name.span)?;
        }
        self.check_alignas(specifiers, ty, name.span)?;
        if storage == Some(Static) && !ty.is(Qualifiers::CONST) && self.body.is_inline_definition {
            let message = "an `inline` function that is not `static` has a `static` variable";
            self.violation(name.span, "static-in-inline", message);
        }
        if storage == Some(Static) && self.types.is_flexible(ty) && !self.at(Punct::Equal) {
            self.extension(name.span, "a `static` array without a length");
        }
        Ok(())
    }

    fn check_function_specifiers(&mut self, specifiers: &Specifiers, span: Span) {
        if specifiers.is_for_function {
            let message = "only a function can be `inline` or `_Noreturn`";
            self.violation(span, "ignored-specifiers", message);
        }
    }

    pub(super) fn refuse_alignas(&mut self, specifiers: &Specifiers, span: Span) -> Result<()> {
        match specifiers.alignas {
            Some(_) => self.fail(span, "`_Alignas` is not allowed in this declaration"),
            None => Ok(()),
        }
    }

    pub(super) fn check_alignas(&mut self, found: &Specifiers, ty: Type, span: Span) -> Result<()> {
        if found.alignas.is_some_and(|asked| asked != 0 && asked < self.types.align(ty)) {
            return self.fail(span, "`_Alignas` cannot lower a type's alignment");
        }
        Ok(())
    }

    /// 6.7p2: without a declarator, there must be a tag or an enumeration.
    pub(super) fn check_bare_declaration(&mut self, specifiers: &Specifiers, span: Span) {
        self.check_function_specifiers(specifiers, span);
        let is_tagged = match self.types.record_id(specifiers.ty) {
            Some(id) => self.types.record(id).tag.is_some(),
            None => matches!(self.types.kind(specifiers.ty), Kind::Enum(..)),
        };
        if !(is_tagged && specifiers.has_tag_keyword) {
            self.violation(span, "missing-declarations", "this declaration declares nothing");
        }
    }

    /// 6.7.2.1p3.
    pub(super) fn check_no_flexible_member(&mut self, ty: Type, span: Span) {
        if self.types.record_id(ty).is_some_and(|id| self.types.record(id).has_flexible_array) {
            self.extension(span, "a struct with a flexible array inside another object");
        }
    }

    /// 6.7.2.1p3, p8 and p18.
    pub(super) fn check_members(
        &mut self,
        fields: &[Field],
        is_union: bool,
        span: Span,
    ) -> Result<()> {
        let named = fields.iter().filter(|it| it.name.is_some() || it.width.is_none()).count();
        if named == 0 {
            self.extension(span, "a struct or union without named members");
        }
        for (index, field) in fields.iter().enumerate() {
            if !self.types.is_flexible(field.ty) {
                if !is_union {
                    self.check_no_flexible_member(field.ty, field.span);
                }
            } else if index + 1 < fields.len() {
                return self.fail(field.span, "a flexible array must be the last member");
            } else if is_union || named == 1 {
                let message = "a flexible array must follow a named member of a struct";
                self.violation(field.span, "flexible-array-extensions", message);
            }
        }
        Ok(())
    }

    /// 6.7.4p3.
    pub fn check_use_in_inline(&mut self, id: GlobalId, name: Token) {
        if self.globals[id].is_internal && self.globals.linked(name.text) == Some(id) {
            let text = self.spelling(name.text);
            let message =
                format!("an `inline` function that is not `static` uses `static` `{text}`");
            // A later `extern` declaration may yet make this right.
            self.pedantic_warning(
                name.span,
                Diagnostic::violation(name.span, "static-in-inline", message),
            );
        }
    }
}
