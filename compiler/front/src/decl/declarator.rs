//! Declarators: pointers, arrays and parameter lists around a name.

use super::Attributes;
use super::parameters::Param;
use crate::expr::Irregularities;
use crate::limits::MAX_OBJECT_SIZE;
use crate::parser::{Parser, Result};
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
    /// Where it has `[*]`.
    pub star: Option<Span>,
    /// Why array lengths that folded to constants are variable in ISO C.
    pub folded_lengths: Irregularities,
}

pub enum Derivation {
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
pub enum Bound {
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
            self.check_identifier_list(&declarator);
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
    pub(super) fn check_identifier_list(&mut self, declarator: &Declarator) {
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
            let (operand, irregularities) = self.collect_irregularities(Self::assignment)?;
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
}
