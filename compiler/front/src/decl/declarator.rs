//! Declarators: pointers, arrays and parameter lists around a name.

use super::Attributes;
use super::specifiers::StorageClass;
use crate::MAX_OBJECT_SIZE;
use crate::parser::{Parser, Result};
use crate::scope::{Binding, Storage};
use crate::types::{Kind, Length, Qualifiers, Signature, Type};
use smallvec::SmallVec;
use sprout_ir::{BinaryOp, ExprId};
use sprout_pp::{Keyword, Punct, Span, Token, TokenKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Required,
    Optional,
    Absent,
}

pub struct Declarator {
    pub name: Option<Token>,
    pub ty: Type,
    pub attributes: Attributes,
    /// Present if the name itself is declared as a function.
    pub params: Option<Vec<Param>>,
}

#[derive(Clone, Copy)]
pub struct Param {
    pub name: Option<Token>,
    pub ty: Type,
    /// Where its declaration starts, if that holds array lengths which a definition evaluates.
    pub variable_at: Option<usize>,
}

enum Derivation {
    Pointer(Qualifiers),
    Array(Bound, Qualifiers, Span),
    Function { params: Vec<Param>, variadic: bool, has_prototype: bool, span: Span },
}

#[derive(Clone, Copy)]
enum Bound {
    Absent,
    Fixed(i128),
    Variable(ExprId),
}

/// From the name outwards.
type Derivations = SmallVec<[Derivation; 4]>;

impl Parser<'_> {
    pub(super) fn declarator(&mut self, base: Type, naming: Naming) -> Result<Declarator> {
        let mut declarator =
            Declarator { name: None, ty: base, attributes: Attributes::default(), params: None };
        let mut derivations = Derivations::new();
        self.derivations(naming, &mut declarator, &mut derivations)?;
        if self.at_keyword(Keyword::Asm) {
            return self.unsupported("inline assembly");
        }
        while let Some(derivation) = derivations.pop() {
            declarator.params = None;
            declarator.ty = match derivation {
                Derivation::Pointer(qualifiers) => {
                    let pointer = self.types.pointer_to(declarator.ty);
                    self.types.qualified(pointer, qualifiers)
                }
                Derivation::Array(bound, qualifiers, span) => {
                    let array = self.array(declarator.ty, bound, span)?;
                    let is_parameter = naming == Naming::Optional && derivations.is_empty();
                    if is_parameter { self.adjusted(array, qualifiers) } else { array }
                }
                Derivation::Function { params, variadic, has_prototype, span } => {
                    let result = declarator.ty;
                    if matches!(self.types.kind(result), Kind::Array(..) | Kind::Function(_)) {
                        return self.fail(span, "a function cannot return an array or a function");
                    }
                    let types =
                        params.iter().filter(|_| has_prototype).map(|param| param.ty).collect();
                    declarator.params = Some(params);
                    self.types.function(Signature {
                        result,
                        params: types,
                        variadic,
                        has_prototype,
                    })
                }
            };
        }
        Ok(declarator)
    }

    /// `(* qualifier*)* (name | ( declarator ))? ([ … ] | ( … ))*`
    fn derivations(
        &mut self,
        naming: Naming,
        declarator: &mut Declarator,
        found: &mut Derivations,
    ) -> Result<()> {
        self.attributes(&mut declarator.attributes)?;
        if self.eat(Punct::Star) {
            let mut qualifiers = Qualifiers::default();
            loop {
                self.attributes(&mut declarator.attributes)?;
                if !self.eat_qualifier(&mut qualifiers)? {
                    break;
                }
            }
            self.nested(|this| this.derivations(naming, declarator, found))?;
            found.push(Derivation::Pointer(qualifiers));
            return Ok(());
        }
        if self.at(Punct::OpenParen) && self.opens_inner_declarator(naming) {
            self.nested(|this| {
                this.parenthesized(|this| this.derivations(naming, declarator, found))
            })?;
        } else if naming != Naming::Absent {
            declarator.name = self.eat_identifier();
        }
        while self.at(Punct::OpenBracket) || self.at(Punct::OpenParen) {
            self.check_nesting(found.len() as u32)?;
            let suffix = if self.at(Punct::OpenBracket) {
                Self::array_suffix
            } else {
                Self::function_suffix
            };
            found.push(self.nested(suffix)?);
        }
        self.attributes(&mut declarator.attributes)
    }

    /// Tells `(*p)` from a parameter list (C11 6.7.6.3p11).
    fn opens_inner_declarator(&mut self, naming: Naming) -> bool {
        if naming == Naming::Required {
            return true;
        }
        let inside = self.token_after_attributes(self.position + 1);
        !self.starts_type(inside)
            && !matches!(inside.kind, TokenKind::Punct(Punct::CloseParen | Punct::Ellipsis))
    }

    fn array_suffix(&mut self) -> Result<Derivation> {
        let (span, mut qualifiers) = (self.advance().span, Qualifiers::default());
        while self.eat_keyword(Keyword::Static) || self.eat_qualifier(&mut qualifiers)? {}
        let bound = if self.at(Punct::CloseBracket) {
            Bound::Absent
        } else if self.next_is(Punct::CloseBracket) && self.eat(Punct::Star) {
            Bound::Variable(self.size_constant(0))
        } else {
            let operand = self.assignment()?;
            let length = self.integer_rvalue(operand)?;
            self.note_constant(length);
            match self.integer_value(length) {
                Some(fixed) => Bound::Fixed(fixed),
                None => {
                    let length = self.convert(length, self.types.size_type());
                    Bound::Variable(self.word(length))
                }
            }
        };
        self.expect(Punct::CloseBracket)?;
        Ok(Derivation::Array(bound, qualifiers, span))
    }

    fn array(&mut self, element: Type, bound: Bound, span: Span) -> Result<Type> {
        let has_variable_elements = self.types.variable_size(element).is_some();
        if !has_variable_elements {
            self.complete_size(element, span)?;
        }
        let count = match bound {
            Bound::Absent => return Ok(self.types.array_of(element, Length::Unknown)),
            Bound::Fixed(count) if !has_variable_elements || count < 0 => {
                return self.sized_array(element, count, span);
            }
            Bound::Fixed(count) => self.size_constant(count as u32),
            Bound::Variable(count) => count,
        };
        let stride = self.size_expression(element, span)?;
        let bytes = self.code.binary(BinaryOp::Mul, count, stride);
        let (size, saving) = self.code.saved(bytes);
        self.body.unevaluated_sizes.push(saving);
        Ok(self.types.array_of(element, Length::Variable(size)))
    }

    pub fn sized_array(&mut self, element: Type, count: i128, span: Span) -> Result<Type> {
        if count < 0 {
            return self.fail(span, "an array cannot have a negative length");
        }
        if count * i128::from(self.size_of(element).max(1)) > MAX_OBJECT_SIZE.into() {
            return self.too_large("array", span);
        }
        Ok(self.types.array_of(element, Length::Fixed(count as u32)))
    }

    pub fn too_large<T>(&mut self, what: &str, span: Span) -> Result<T> {
        self.fail(
            span,
            format!("this {what} is too large: the limit is {} MiB", MAX_OBJECT_SIZE >> 20),
        )
    }

    /// A parameter declared as an array or function is a pointer (C11 6.7.6.3p7).
    pub(super) fn adjusted(&mut self, ty: Type, qualifiers: Qualifiers) -> Type {
        let pointer = match self.types.kind(ty) {
            Kind::Array(element, _) => self.types.pointer_to(element),
            Kind::Function(_) => self.types.pointer_to(ty),
            _ => return ty,
        };
        self.types.qualified(pointer, qualifiers)
    }

    fn function_suffix(&mut self) -> Result<Derivation> {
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
            params.push(Param { name: Some(self.identifier()?), ty: Type::INT, variable_at: None });
            self.eat(Punct::Comma);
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
                let stands_alone =
                    params.is_empty() && param.name.is_none() && self.at(Punct::CloseParen);
                return if stands_alone {
                    Ok(false)
                } else {
                    self.fail(span, "a parameter cannot be `void`")
                };
            }
            params.push(param);
            if let Some(name) = param.name {
                // A later parameter may mention it, in code that is never run.
                let stand_in = self.stand_in(param.ty);
                self.bind_once(name, Binding::Local(param.ty, stand_in))?;
            }
            if !self.eat(Punct::Comma) {
                return Ok(false);
            }
            if self.eat(Punct::Ellipsis) {
                return Ok(true);
            }
        }
    }

    pub(super) fn stand_in(&mut self, ty: Type) -> Storage {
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
        let span = self.token.span;
        let specifiers = self.specifiers()?;
        if specifiers.storage.is_some_and(|storage| storage != StorageClass::Register) {
            return self
                .fail(span, "the only storage class that a parameter can have is `register`");
        }
        self.parameter_declarator(specifiers.ty)
    }

    pub(super) fn parameter_declarator(&mut self, base: Type) -> Result<Param> {
        let Declarator { name, ty, .. } = self.declarator(base, Naming::Optional)?;
        Ok(Param { name, ty: self.adjusted(ty, Qualifiers::default()), variable_at: None })
    }
}
