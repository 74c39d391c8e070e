//! Declarators: pointers, arrays and parameter lists around a name.

use super::Attributes;
use super::specifiers::{Specifiers, StorageClass};
use crate::expr::Irregularities;
use crate::limits::MAX_OBJECT_SIZE;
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
    star: Option<Span>,
    /// Why array lengths that folded to constants are variable in ISO C.
    pub folded_lengths: Irregularities,
}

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

enum Derivation {
    Pointer(Qualifiers, Span),
    /// The qualifiers are there if the brackets hold any, or `static`.
    Array(Bound, Option<Qualifiers>, Span),
    Function {
        params: Vec<Param>,
        variadic: bool,
        has_prototype: bool,
        span: Span,
    },
}

#[derive(Clone, Copy)]
enum Bound {
    Absent,
    Star,
    Fixed(i128, Irregularities),
    Variable(ExprId),
}

/// From the name outwards.
type Derivations = SmallVec<[Derivation; 4]>;

impl Parser<'_> {
    pub(super) fn declarator(&mut self, base: Type, naming: Naming) -> Result<Declarator> {
        let mut declarator = Declarator {
            name: None,
            ty: base,
            attributes: Attributes::default(),
            params: None,
            star: None,
            folded_lengths: Irregularities::default(),
        };
        let mut derivations = Derivations::new();
        self.derivations(naming, &mut declarator, &mut derivations)?;
        if self.at_keyword(Keyword::Asm) {
            declarator.attributes.label = Some(self.assembler_label()?);
            self.attributes(&mut declarator.attributes)?;
        }
        while let Some(derivation) = derivations.pop() {
            self.refuse_name_list(&declarator);
            declarator.params = None;
            declarator.ty = match derivation {
                Derivation::Pointer(qualifiers, span) => {
                    let pointer = self.types.pointer_to(declarator.ty);
                    self.qualify(pointer, qualifiers, span)?
                }
                Derivation::Array(bound, qualifiers, span) => {
                    let array = self.array(declarator.ty, bound, span)?;
                    let is_parameter = naming == Naming::Optional && derivations.is_empty();
                    if qualifiers.is_some() && !is_parameter {
                        let message =
                            "only a parameter's first `[]` can hold `static` or qualifiers";
                        return self.fail(span, message);
                    }
                    match bound {
                        Bound::Star => declarator.star = Some(span),
                        Bound::Fixed(_, found) => {
                            declarator.folded_lengths = declarator.folded_lengths.or(found)
                        }
                        _ => {}
                    }
                    if is_parameter {
                        self.adjusted(array, qualifiers.unwrap_or_default())
                    } else {
                        array
                    }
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
        match (naming, declarator.star) {
            (Naming::Required, star) => self.refuse_star(star)?,
            (Naming::Absent, Some(span)) => self.extension(span, "`[*]` in a type name"),
            _ => {}
        }
        Ok(declarator)
    }

    /// C11 6.7.6.2p4.
    pub(super) fn refuse_star(&mut self, star: Option<Span>) -> Result<()> {
        star.map_or(Ok(()), |span| self.fail(span, "`[*]` belongs in a prototype without a body"))
    }

    /// C11 6.7.6.3p3, for a function declarator that starts no definition.
    pub(super) fn refuse_name_list(&mut self, declarator: &Declarator) {
        if let Some([Param { name: Some(name), .. }, ..]) = declarator.params.as_deref()
            && self.types.signature(declarator.ty).is_some_and(|it| !it.has_prototype)
        {
            let message = "parameters without types belong in a function's definition";
            self.violation(name.span, "declaration-missing-parameter-type", message);
        }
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
            let (span, mut qualifiers) = (self.previous_span(), Qualifiers::default());
            loop {
                self.attributes(&mut declarator.attributes)?;
                if !self.eat_qualifier(&mut qualifiers)? {
                    break;
                }
            }
            self.nested(|this| this.derivations(naming, declarator, found))?;
            found.push(Derivation::Pointer(qualifiers, span));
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
        let (span, start, mut written) =
            (self.advance().span, self.position, Qualifiers::default());
        let mut is_static = self.eat_keyword(Keyword::Static);
        while self.eat_qualifier(&mut written)? {}
        is_static = is_static || self.eat_keyword(Keyword::Static);
        let qualifiers = (self.position != start).then_some(written);
        let bound = if self.at(Punct::CloseBracket) && !is_static {
            Bound::Absent
        } else if self.next_is(Punct::CloseBracket) && !is_static && self.eat(Punct::Star) {
            Bound::Star
        } else {
            let (operand, irregularities) = self.watching(Self::assignment)?;
            let length = self.integer_rvalue(operand)?;
            self.note_constant(length);
            match self.integer_value(length) {
                Some(fixed) => {
                    if fixed == 0 {
                        self.extension(span, "an array of length 0");
                    }
                    Bound::Fixed(fixed, irregularities)
                }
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
            self.check_no_flexible_member(element, span);
        }
        let count = match bound {
            Bound::Absent => return Ok(self.types.array_of(element, Length::Unknown)),
            Bound::Fixed(count, _) if !has_variable_elements || count < 0 => {
                return self.sized_array(element, count, span);
            }
            Bound::Fixed(count, _) => self.size_constant(count as u32),
            Bound::Star => self.size_constant(0),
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
        self.refuse_name_list(&declarator);
        let Declarator { name, ty, star, .. } = declarator;
        let (ty, is_register) =
            (self.adjusted(ty, Qualifiers::default()), specifiers.storage.is_some());
        Ok(Param { name, ty, variable_at: None, is_register, star })
    }
}
