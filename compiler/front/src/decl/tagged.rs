//! `struct`, `union` and `enum` specifiers.

use super::Attributes;
use super::declarator::Naming;
use super::specifiers::Specifiers;
use crate::parser::{Parser, Result};
use crate::scope::Binding;
use crate::types::{Field, Integer, LayoutError, Packing, RecordId, Type};
use sprout_pp::{Keyword, Punct, Span, Token};

impl Parser<'_> {
    /// Parses what follows the keyword: `[tag] [{ … }]`.
    pub(super) fn tagged_type(&mut self, keyword: Keyword) -> Result<Type> {
        let (span, mut attributes) = (self.previous_span(), Attributes::default());
        self.attributes(&mut attributes)?;
        let tag = self.eat_identifier();
        if tag.is_none() && !self.at(Punct::OpenBrace) {
            return self.expected("a tag or `{`");
        }
        let ty = self.find_or_declare_tag(keyword, tag)?;
        if !self.eat(Punct::OpenBrace) {
            if keyword == Keyword::Enum && self.types.size(ty).is_none() {
                self.extension(span, "naming an enumeration before its values");
            }
            return Ok(ty);
        }
        let record = self.types.record_id(ty);
        let was_defined = match record {
            Some(id) => std::mem::replace(&mut self.types.record_mut(id).is_defined, true),
            None => self.types.size(ty).is_some(),
        };
        if let Some(tag) = tag.filter(|_| was_defined) {
            let message =
                format!("`{} {}` is defined twice", keyword.spelling(), self.spelling(tag.text));
            return self.fail(tag.span, message);
        }
        match record {
            Some(id) => self.record_body(ty, id, attributes, span)?,
            None => self.enum_body(ty, attributes, span)?,
        }
        Ok(ty)
    }

    /// C11 6.7.2.3: a body or a lone `;` declares the tag anew in the current scope.
    fn find_or_declare_tag(&mut self, keyword: Keyword, tag: Option<Token>) -> Result<Type> {
        let declares = self.at(Punct::OpenBrace) || self.at(Punct::Semicolon);
        let tags = &self.scopes.tags;
        let known = tag.and_then(|tag| {
            Some((
                tag,
                if declares { tags.get_in_current_scope(tag.text) } else { tags.get(tag.text) }?,
            ))
        });
        if let Some((tag, ty)) = known {
            let earlier = match self.types.record_id(ty) {
                Some(id) if self.types.record(id).is_union => Keyword::Union,
                Some(_) => Keyword::Struct,
                None => Keyword::Enum,
            };
            if earlier != keyword {
                let message = format!(
                    "`{}` was declared with `{}`",
                    self.spelling(tag.text),
                    earlier.spelling()
                );
                return self.fail(tag.span, message);
            }
            return Ok(ty);
        }
        let name = tag.map(|tag| tag.text);
        let ty = match keyword {
            Keyword::Enum => self.types.new_enum(),
            _ => self.types.new_record(name, keyword == Keyword::Union),
        };
        if let Some(name) = name {
            self.scopes.tags.bind(name, ty);
        }
        Ok(ty)
    }

    fn record_body(
        &mut self,
        ty: Type,
        id: RecordId,
        mut attributes: Attributes,
        span: Span,
    ) -> Result<()> {
        let mut fields = Vec::new();
        while !self.at(Punct::CloseBrace) {
            if self.at_keyword(Keyword::StaticAssert) {
                self.static_assertion()?;
            } else if self.eat(Punct::Semicolon) {
                self.extension(self.previous_span(), "a lone `;` among members");
            } else {
                self.member_declaration(&mut fields)?;
            }
        }
        let max_align = self.reader.packing_at(self.position);
        self.advance();
        self.attributes(&mut attributes)?;
        self.check_members(&fields, self.types.record(id).is_union, span)?;
        let packing = Packing { packed: attributes.packed, aligned: attributes.aligned, max_align };
        match self.types.complete_record(ty, id, &fields, packing) {
            Ok(()) => Ok(()),
            Err(LayoutError::TooLarge) => self.too_large("type", span),
            Err(LayoutError::Duplicate(name, span)) => {
                self.fail(span, format!("duplicate member `{}`", self.spelling(name)))
            }
        }
    }

    fn member_declaration(&mut self, fields: &mut Vec<Field>) -> Result<()> {
        let span = self.token.span;
        let specifiers = self.specifiers()?;
        if specifiers.is_implicit_int && self.token.span == span {
            return self.expected("a member or `}`");
        }
        if specifiers.storage.is_some() || specifiers.is_thread_local {
            return self.fail(span, "a member cannot have a storage class");
        }
        self.check_inner_specifiers(&specifiers, span);
        if self.eat(Punct::Semicolon) {
            let Specifiers { ty, attributes: Attributes { aligned, packed, .. }, .. } = specifiers;
            if self.types.record_id(ty).is_some_and(|id| self.types.record(id).tag.is_none()) {
                if !specifiers.has_tag_keyword {
                    self.extension(span, "a typedef name as an anonymous member");
                }
                self.check_alignas(&specifiers, ty, span)?;
                fields.push(Field { name: None, span, ty, width: None, aligned, packed });
            } else {
                self.violation(span, "missing-declarations", "this declares no member");
            }
            return Ok(());
        }
        loop {
            fields.push(self.field(&specifiers)?);
            if !self.eat(Punct::Comma) {
                return self.expect(Punct::Semicolon);
            }
        }
    }

    /// `declarator | [declarator] : width`
    fn field(&mut self, specifiers: &Specifiers) -> Result<Field> {
        let mut declarator = self.declarator(specifiers.ty, Naming::Required)?;
        self.check_identifier_list(&declarator);
        self.report_irregularities(declarator.folded_lengths);
        let (name, ty) = (declarator.name, declarator.ty);
        let span = name.map_or(self.token.span, |name| name.span);
        if self.types.is_variably_modified(ty) {
            return self.fail(span, "a member cannot be or point to a variable-length array");
        }
        if !self.types.is_flexible(ty) {
            self.complete_size(ty, span)?;
        }
        let width = match self.eat(Punct::Colon) {
            true => Some(self.bit_field_width(ty, name.is_some(), span)?),
            false if name.is_none() => return self.expected("a member's name"),
            false => None,
        };
        match width {
            Some(_) => self.refuse_alignas(specifiers, span)?,
            None => self.check_alignas(specifiers, ty, span)?,
        }
        self.attributes(&mut declarator.attributes)?;
        let Attributes { aligned, packed, .. } =
            specifiers.attributes.merged(declarator.attributes);
        Ok(Field { name: name.map(|name| name.text), span, ty, width, aligned, packed })
    }

    fn bit_field_width(&mut self, ty: Type, is_named: bool, field: Span) -> Result<u32> {
        let (width, _, span) = self.integer_constant()?;
        let most = match self.types.integer(ty) {
            Some(Integer::Bool) => 1,
            Some(integer) => self.types.integer_size(integer) * 8,
            None => return self.fail(field, "a bit-field must have an integer type"),
        };
        let least = u32::from(is_named);
        match u32::try_from(width) {
            Ok(width) if (least..=most).contains(&width) => Ok(width),
            _ => self
                .fail(span, format!("the width of this bit-field must be from {least} to {most}")),
        }
    }

    /// As in GNU C, the values decide the type: unsigned unless one is negative, and 64 bits wide
    /// if need be.
    fn enum_body(&mut self, ty: Type, mut attributes: Attributes, span: Span) -> Result<()> {
        use Integer::*;
        let (mut value, mut value_type, mut least, mut most) = (0, Type::INT, 0, 0);
        let mut beyond_int = Vec::new();
        loop {
            let name = self.identifier()?;
            self.attributes(&mut Attributes::default())?;
            let is_explicit = self.eat(Punct::Equal);
            if is_explicit {
                (value, value_type, _) = self.integer_constant()?;
            }
            if self.types.holds(Int, value) {
                value_type = Type::INT;
            } else if self
                .types
                .integer(value_type)
                .is_some_and(|integer| self.types.holds(integer, value))
            {
                self.extension(name.span, "an enumerator beyond the range of `int`");
                beyond_int.push((name.text, value));
            } else {
                return self.fail(name.span, "this enumerator's value overflows");
            }
            self.note_enumerator(name.text, value as i32, is_explicit);
            self.bind_once(name, Binding::Enumerator(value_type, value as i64))?;
            (least, most, value) = (least.min(value), most.max(value), value + 1);
            if !self.eat(Punct::Comma) || self.at(Punct::CloseBrace) {
                break;
            }
        }
        self.expect(Punct::CloseBrace)?;
        self.attributes(&mut attributes)?;
        let by_size = [
            UnsignedChar,
            SignedChar,
            UnsignedShort,
            Short,
            Unsigned,
            Int,
            UnsignedLong,
            Long,
            UnsignedLongLong,
            LongLong,
        ];
        let mut candidates =
            by_size.into_iter().filter(|integer| attributes.packed || *integer >= Int);
        let Some(underlying) = candidates
            .find(|integer| self.types.holds(*integer, least) && self.types.holds(*integer, most))
        else {
            return self.fail(span, "no integer type holds all the values of this enumeration");
        };
        if self.types.size(ty).is_some() {
            return self.fail(span, "this enumeration is defined again inside itself");
        }
        self.types.complete_enum(ty, underlying);
        for (name, value) in beyond_int {
            self.scopes.names.bind(name, Binding::Enumerator(ty, value as i64));
        }
        Ok(())
    }
}
