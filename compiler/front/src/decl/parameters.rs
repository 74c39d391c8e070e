//! The parameter lists of function declarators (C11 6.7.6.3).

use super::declarator::{Declarator, Derivation, Naming};
use super::specifiers::{Specifiers, StorageClass};
use crate::parser::{Parser, Result};
use crate::scope::{Binding, Storage};
use crate::types::{Kind, Qualifiers, Type};
use sprout_pp::{Punct, Span, Token, TokenKind};

#[derive(Clone, Copy)]
pub struct Param {
    pub name: Option<Token>,
    pub ty: Type,
    /// Where its declaration starts, if that holds array lengths which a definition evaluates.
    pub variable_at: Option<usize>,
    pub is_register: bool,
    /// Where it has `[*]`.
    pub star: Option<Span>,
}

impl Parser<'_> {
    /// A parameter declared as an array or function is a pointer (C11 6.7.6.3p7).
    pub(super) fn adjusted(&mut self, ty: Type, qualifiers: Qualifiers) -> Type {
        let pointer = match self.types.kind(ty) {
            Kind::Array(element, _) => self.types.pointer_to(element),
            Kind::Function(_) => self.types.pointer_to(ty),
            _ => return ty,
        };
        self.types.qualified(pointer, qualifiers)
    }

    pub(super) fn function_suffix(&mut self) -> Result<Derivation> {
        let span = self.advance().span;
        let (mut params, mut variadic) = (Vec::new(), false);
        let has_prototype = self.starts_type(self.token);
        if has_prototype {
            self.scopes.enter();
            variadic = self.parameter_list(&mut params)?;
            self.scopes.leave();
        }
        while !has_prototype && !self.at(Punct::CloseParen) {
            if !(self.next_is(Punct::Comma) || self.next_is(Punct::CloseParen))
                && self.token.kind == TokenKind::Identifier
            {
                return self.unknown_name(self.token, true);
            }
            if self.starts_type(self.token) {
                return self.expected("a parameter's name");
            }
            let name = Some(self.identifier()?);
            params.push(Param {
                name,
                ty: Type::INT,
                variable_at: None,
                is_register: false,
                star: None,
            });
            if self.eat(Punct::Comma) && self.at(Punct::CloseParen) {
                return self.expected("a parameter");
            }
        }
        self.expect(Punct::CloseParen)?;
        Ok(Derivation::Function { params, variadic, has_prototype, span })
    }

    /// Returns whether the list ends with `...`.
    fn parameter_list(&mut self, params: &mut Vec<Param>) -> Result<bool> {
        loop {
            let (start, span) = (self.position, self.token.span);
            let earlier_sizes = self.body.unevaluated_sizes.len();
            let mut param = self.parameter()?;
            param.variable_at = self.take_sizes(earlier_sizes).map(|_| start);
            if self.types.is_void(param.ty) {
                let stands_alone = params.is_empty()
                    && param.name.is_none()
                    && self.at(Punct::CloseParen)
                    && param.ty == Type::VOID
                    && !param.is_register;
                return if stands_alone {
                    Ok(false)
                } else {
                    self.fail(span, "a parameter cannot be `void`")
                };
            }
            params.push(param);
            if let Some(name) = param.name {
                // A later parameter may mention it, in code that is never run.
                let placeholder = self.placeholder(param.ty);
                self.bind_once(name, Binding::Local(param.ty, placeholder))?;
            }
            if !self.eat(Punct::Comma) {
                return Ok(false);
            }
            if self.eat(Punct::Ellipsis) {
                return Ok(true);
            }
        }
    }

    pub(super) fn placeholder(&mut self, ty: Type) -> Storage {
        match self.types.is_in_memory(ty) {
            true => Storage::Behind(self.pointer_variable(Default::default())),
            false => {
                Storage::Var(self.code.add_var_of(self.types.value_class(ty), Default::default()))
            }
        }
    }

    pub(super) fn parameter(&mut self) -> Result<Param> {
        if !self.starts_type(self.token) {
            let is_name = self.token.kind == TokenKind::Identifier;
            return if is_name {
                self.unknown_name(self.token, true)
            } else {
                self.expected("a parameter")
            };
        }
        let specifiers = self.parameter_specifiers()?;
        self.parameter_declarator(&specifiers)
    }

    pub(super) fn parameter_specifiers(&mut self) -> Result<Specifiers> {
        let span = self.token.span;
        let specifiers = self.specifiers()?;
        if specifiers.storage.is_some_and(|storage| storage != StorageClass::Register)
            || specifiers.is_thread_local
        {
            self.error(span, "the only storage class that a parameter can have is `register`");
        }
        self.check_inner_specifiers(&specifiers, span);
        self.refuse_alignas(&specifiers, span)?;
        Ok(specifiers)
    }

    pub(super) fn parameter_declarator(&mut self, specifiers: &Specifiers) -> Result<Param> {
        let declarator = self.declarator(specifiers.ty, Naming::Optional)?;
        self.check_identifier_list(&declarator);
        let Declarator { name, ty, star, .. } = declarator;
        let (ty, is_register) =
            (self.adjusted(ty, Qualifiers::default()), specifiers.storage.is_some());
        Ok(Param { name, ty, variable_at: None, is_register, star })
    }
}
