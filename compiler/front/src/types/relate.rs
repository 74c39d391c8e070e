//! Relations between types: promotion, the usual conversions and compatibility.

use super::{Floating, Integer, Kind, Length, Qualifiers, Signature, Type, Types};

impl Types {
    /// C11 6.3.1.1p2. Other types than integers stay as they are.
    #[inline]
    pub fn promoted(&self, ty: Type) -> Type {
        self.integer(ty).map_or(ty.unqualified(), |integer| integer.max(Integer::Int).ty())
    }

    /// The type that an argument without a parameter type is passed as (C11 6.5.2.2p6).
    pub fn promoted_argument(&self, ty: Type) -> Type {
        match self.kind(ty) {
            Kind::Floating(Floating::Float) => Floating::Double.ty(),
            _ => self.promoted(ty),
        }
    }

    /// The usual arithmetic conversions (C11 6.3.1.8); `None` unless both are arithmetic.
    #[inline]
    pub fn common(&self, a: Type, b: Type) -> Option<Type> {
        if let (Some(a), Some(b)) = (self.integer(a), self.integer(b)) {
            let (low, high) = (a.min(b).max(Integer::Int), a.max(b).max(Integer::Int));
            let loses_values =
                !low.is_signed() && self.integer_size(low) == self.integer_size(high);
            return Some(if loses_values { high.to_unsigned() } else { high }.ty());
        }
        match (self.kind(a), self.kind(b)) {
            (Kind::Floating(a), Kind::Floating(b)) => Some(a.max(b).ty()),
            (Kind::Floating(floating), _) => self.integer(b).map(|_| floating.ty()),
            (_, Kind::Floating(floating)) => self.integer(a).map(|_| floating.ty()),
            _ => None,
        }
    }

    /// C11 6.2.7.
    pub fn compatible(&self, a: Type, b: Type) -> bool {
        let visible = |ty: Type| ty.qualifiers().with(Qualifiers::UNALIGNED);
        visible(a) == visible(b) && self.compatible_unqualified(a, b)
    }

    /// Compatible but for their own qualifiers.
    pub fn compatible_unqualified(&self, a: Type, b: Type) -> bool {
        match (self.kind(a), self.kind(b)) {
            (a, b) if a == b => true,
            (Kind::Enum(a, _), Kind::Integer(b)) | (Kind::Integer(a), Kind::Enum(b, _)) => a == b,
            (Kind::Pointer(a), Kind::Pointer(b)) => self.compatible(a, b),
            (Kind::Array(a, a_length), Kind::Array(b, b_length)) => match (a_length, b_length) {
                (Length::Fixed(x), Length::Fixed(y)) if x != y => false,
                _ => self.compatible_unqualified(a, b),
            },
            _ => match (self.signature(a), self.signature(b)) {
                (Some(a), Some(b)) => self.compatible_signatures(a, b),
                _ => false,
            },
        }
    }

    fn compatible_signatures(&self, a: &Signature, b: &Signature) -> bool {
        let survives_promotion = |signature: &Signature| {
            !signature.variadic
                && signature
                    .params
                    .iter()
                    .all(|&ty| self.compatible_unqualified(ty, self.promoted_argument(ty)))
        };
        self.compatible_unqualified(a.result, b.result)
            && match (a.has_prototype, b.has_prototype) {
                (true, true) => {
                    a.variadic == b.variadic
                        && a.params.len() == b.params.len()
                        && a.params
                            .iter()
                            .zip(&b.params)
                            .all(|(&a, &b)| self.compatible_unqualified(a, b))
                }
                _ => survives_promotion(a) && survives_promotion(b),
            }
    }

    /// What two compatible types say together (C11 6.2.7p3). It is `later` itself unless `earlier`
    /// adds to it.
    pub fn composite(&mut self, earlier: Type, later: Type) -> Type {
        let merged = match (self.kind(earlier), self.kind(later)) {
            (a, b) if a == b => None,
            (Kind::Enum(..), Kind::Integer(_)) => Some(earlier),
            (Kind::Pointer(a), Kind::Pointer(b)) => {
                let target = self.composite(a, b);
                (target != b).then(|| self.pointer_to(target))
            }
            (Kind::Array(a, a_length), Kind::Array(b, b_length)) => {
                let element = self.composite(a, b);
                let length = if b_length == Length::Unknown { a_length } else { b_length };
                ((element, length) != (b, b_length)).then(|| self.array_of(element, length))
            }
            _ => match self.signature(earlier).cloned().zip(self.signature(later).cloned()) {
                Some((a, b)) => self.composite_function(&a, &b),
                None => None,
            },
        };
        merged.map_or(later, |merged| self.qualified(merged.unqualified(), later.qualifiers()))
    }

    /// `None` if `earlier` adds nothing.
    fn composite_function(&mut self, earlier: &Signature, later: &Signature) -> Option<Type> {
        let fuller = if later.has_prototype { later } else { earlier };
        let mut params = fuller.params.clone();
        for (param, &other) in params.iter_mut().zip(&earlier.params) {
            *param = self.composite(other, *param);
        }
        let result = self.composite(earlier.result, later.result);
        let merged = Signature { result, params, ..*fuller };
        (merged != *later).then(|| self.function(merged))
    }

    /// Compatible, and neither says more than the other.
    pub fn are_same(&mut self, a: Type, b: Type) -> bool {
        self.compatible(a, b) && self.composite(a, b) == b && self.composite(b, a) == a
    }

    /// Whether the type depends on the length of a variable-length array.
    pub fn is_variably_modified(&self, ty: Type) -> bool {
        match self.kind(ty) {
            Kind::Array(_, Length::Variable(_)) => true,
            Kind::Array(inner, _) | Kind::Pointer(inner) => self.is_variably_modified(inner),
            Kind::Function(id) => self.is_variably_modified(self.signatures[id.0 as usize].result),
            _ => false,
        }
    }
}
