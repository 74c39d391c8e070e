//! C's types, with the System V sizes and alignment of the target's data model.

mod describe;
mod record;
mod relate;

pub use record::{BitField, Field, LayoutError, Member, Packing, RecordId};

use record::Record;
use rustc_hash::FxHashMap;
use sprout_ir::{Target, VarId, Width};
use sprout_pp::Name;
use std::rc::Rc;

/// An index into [`Types`], with qualifiers in its low bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Qualifiers(u32);

impl Qualifiers {
    pub const CONST: Qualifiers = Qualifiers(1);
    pub const VOLATILE: Qualifiers = Qualifiers(2);
    pub const RESTRICT: Qualifiers = Qualifiers(4);
    /// Part of a packed struct. It spreads to members and elements as `const` does.
    pub const UNALIGNED: Qualifiers = Qualifiers(8);
    const BITS: u32 = 4;

    /// Whether `other` has each of these that C can spell.
    pub fn are_among(self, other: Qualifiers) -> bool {
        self.0 & !other.with(Qualifiers::UNALIGNED).0 == 0
    }

    pub fn with(self, other: Qualifiers) -> Qualifiers {
        Qualifiers(self.0 | other.0)
    }
}

/// In order of rank, each signed kind just before its unsigned one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Integer {
    Bool,
    Char,
    SignedChar,
    UnsignedChar,
    Short,
    UnsignedShort,
    Int,
    Unsigned,
    Long,
    UnsignedLong,
    LongLong,
    UnsignedLongLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Floating {
    Float,
    Double,
    LongDouble,
}

/// Spelling, size and signedness, in the order of [`Integer`]. `None` is the size of a pointer.
const INTEGERS: [(Integer, &str, Option<u32>, bool); 12] = [
    (Integer::Bool, "_Bool", Some(1), false),
    (Integer::Char, "char", Some(1), true),
    (Integer::SignedChar, "signed char", Some(1), true),
    (Integer::UnsignedChar, "unsigned char", Some(1), false),
    (Integer::Short, "short", Some(2), true),
    (Integer::UnsignedShort, "unsigned short", Some(2), false),
    (Integer::Int, "int", Some(4), true),
    (Integer::Unsigned, "unsigned int", Some(4), false),
    (Integer::Long, "long", None, true),
    (Integer::UnsignedLong, "unsigned long", None, false),
    (Integer::LongLong, "long long", Some(8), true),
    (Integer::UnsignedLongLong, "unsigned long long", Some(8), false),
];

const FLOATINGS: [(Floating, &str, Width); 3] = [
    (Floating::Float, "float", Width::F32),
    (Floating::Double, "double", Width::F64),
    (Floating::LongDouble, "long double", Width::F80),
];

impl Integer {
    pub const fn ty(self) -> Type {
        Type::at(1 + self as usize)
    }

    pub fn is_signed(self) -> bool {
        INTEGERS[self as usize].3
    }

    pub fn to_unsigned(self) -> Integer {
        match self {
            Integer::Char => Integer::UnsignedChar,
            _ if self.is_signed() => INTEGERS[self as usize + 1].0,
            _ => self,
        }
    }
}

impl Floating {
    pub const fn ty(self) -> Type {
        Type::at(1 + INTEGERS.len() + self as usize)
    }
}

impl Type {
    pub const VOID: Type = Type::at(0);
    pub const INT: Type = Integer::Int.ty();
    pub const UNSIGNED: Type = Integer::Unsigned.ty();
    pub const VOID_POINTER: Type = Type::at(1 + INTEGERS.len() + FLOATINGS.len());
    pub const CHAR_POINTER: Type = Type::at(2 + INTEGERS.len() + FLOATINGS.len());

    const fn at(index: usize) -> Type {
        Type((index as u32) << Qualifiers::BITS)
    }

    fn index(self) -> usize {
        (self.0 >> Qualifiers::BITS) as usize
    }

    pub fn unqualified(self) -> Type {
        Type::at(self.index())
    }

    pub fn qualifiers(self) -> Qualifiers {
        Qualifiers(self.0 ^ self.unqualified().0)
    }

    pub fn is(self, qualifier: Qualifiers) -> bool {
        self.0 & qualifier.0 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Void,
    Integer(Integer),
    /// The number tells enumerations apart.
    Enum(Integer, u32),
    Floating(Floating),
    Pointer(Type),
    Array(Type, Length),
    Function(SignatureId),
    Record(RecordId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Unknown,
    Fixed(u32),
    /// The variable holds the array's size in bytes.
    Variable(VarId),
}

/// How a value of a type is represented in the IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Void,
    /// A scalar that the target has a class for.
    Word(Width),
    /// A scalar that is held like a struct and computed by the runtime's helpers.
    Wide,
    Record,
    /// An array or function, whose value is its address.
    Decays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignatureId(u32);

#[derive(PartialEq, Eq)]
pub struct Signature {
    pub result: Type,
    pub params: Vec<Type>,
    pub variadic: bool,
    pub has_prototype: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    kind: Kind,
    class: Class,
    /// `None` while incomplete, and for a variable-length array.
    size: Option<u32>,
    align: u32,
    /// The pointer to the unqualified type, once it has been made.
    pointer: Option<Type>,
}

pub struct Types {
    target: Target,
    entries: Vec<Entry>,
    signatures: Vec<Rc<Signature>>,
    records: Vec<Record>,
    /// The member that has the name, or the anonymous member that it lies in.
    member_index: FxHashMap<(RecordId, Name), u32>,
}

impl Types {
    pub fn new(target: Target) -> Self {
        let mut types = Types {
            target,
            entries: Vec::new(),
            signatures: Vec::new(),
            records: Vec::new(),
            member_index: FxHashMap::default(),
        };
        types.add(Kind::Void, Class::Void, None, 1);
        for (integer, _, size, is_signed) in INTEGERS {
            let width = match (size.unwrap_or(target.model.pointer_size()), is_signed) {
                (1, true) => Width::I8,
                (1, false) => Width::U8,
                (2, true) => Width::I16,
                (2, false) => Width::U16,
                (4, _) => Width::Word,
                _ => Width::I64,
            };
            types.add_scalar(Kind::Integer(integer), width);
        }
        for (floating, _, width) in FLOATINGS {
            types.add_scalar(Kind::Floating(floating), width);
        }
        types.pointer_to(Type::VOID);
        types.pointer_to(Integer::Char.ty());
        types
    }

    fn add(&mut self, kind: Kind, class: Class, size: Option<u32>, align: u32) -> Type {
        self.entries.push(Entry { kind, class, size, align, pointer: None });
        Type::at(self.entries.len() - 1)
    }

    fn add_scalar(&mut self, kind: Kind, width: Width) -> Type {
        let model = self.target.model;
        let class =
            if self.target.has_class(width.class()) { Class::Word(width) } else { Class::Wide };
        let size = if width == Width::F80 { model.long_double_size } else { width.bytes() };
        self.add(kind, class, Some(size), size.min(model.max_scalar_align))
    }

    /// `ptrdiff_t`.
    pub fn difference_type(&self) -> Type {
        if self.target.model.pointer_size() == 4 { Type::INT } else { Integer::Long.ty() }
    }

    /// `size_t`.
    pub fn size_type(&self) -> Type {
        if self.target.model.pointer_size() == 4 {
            Type::UNSIGNED
        } else {
            Integer::UnsignedLong.ty()
        }
    }

    pub fn integer_size(&self, integer: Integer) -> u32 {
        self.size(integer.ty()).unwrap_or(0)
    }

    pub fn holds(&self, integer: Integer, value: i128) -> bool {
        let bits = if integer == Integer::Bool { 1 } else { self.integer_size(integer) * 8 };
        match integer.is_signed() {
            true => (-1 << (bits - 1)..1 << (bits - 1)).contains(&value),
            false => (0..1 << bits).contains(&value),
        }
    }

    pub fn pointer_to(&mut self, target: Type) -> Type {
        let is_plain = target == target.unqualified();
        if let Some(known) = self.entries[target.index()].pointer.filter(|_| is_plain) {
            return known;
        }
        let pointer = self.add_scalar(Kind::Pointer(target), self.target.model.pointer.width());
        if is_plain {
            self.entries[target.index()].pointer = Some(pointer);
        }
        pointer
    }

    /// The caller has checked that the size is within bounds.
    pub fn array_of(&mut self, element: Type, length: Length) -> Type {
        let size = match length {
            Length::Fixed(count) => self.size(element).map(|size| size * count),
            Length::Unknown | Length::Variable(_) => None,
        };
        let array =
            self.add(Kind::Array(element, length), Class::Decays, size, self.align(element));
        Type(array.0 | element.qualifiers().0)
    }

    pub fn function(&mut self, signature: Signature) -> Type {
        let id = SignatureId(self.signatures.len() as u32);
        self.signatures.push(Rc::new(signature));
        self.add(Kind::Function(id), Class::Decays, None, 1)
    }

    pub fn new_enum(&mut self) -> Type {
        let kind = Kind::Enum(Integer::Unsigned, self.entries.len() as u32);
        self.add(kind, Class::Word(Width::Word), None, 4)
    }

    pub fn complete_enum(&mut self, ty: Type, underlying: Integer) {
        let kind = Kind::Enum(underlying, ty.index() as u32);
        let pointer = self.entries[ty.index()].pointer;
        self.entries[ty.index()] = Entry { kind, pointer, ..self.entries[underlying.ty().index()] };
    }

    /// An array's qualifiers are its elements' (C11 6.7.3p9).
    pub fn qualified(&mut self, ty: Type, qualifiers: Qualifiers) -> Type {
        match self.kind(ty) {
            _ if ty.0 | qualifiers.0 == ty.0 => ty,
            Kind::Array(element, length) => {
                let element = self.qualified(element, qualifiers);
                self.array_of(element, length)
            }
            Kind::Function(_) => ty,
            _ => Type(ty.0 | qualifiers.0),
        }
    }

    /// The type that `aligned` makes of a typedef. It may lower the alignment too.
    pub fn realigned(&mut self, ty: Type, align: u32) -> Type {
        let Entry { kind, class, size, align: natural, .. } = self.entries[ty.index()];
        let variant = Type(self.add(kind, class, size, align).0 | ty.qualifiers().0);
        if align < natural.min(4) {
            self.qualified(variant, Qualifiers::UNALIGNED)
        } else {
            variant
        }
    }

    #[inline]
    pub fn kind(&self, ty: Type) -> Kind {
        self.entries[ty.index()].kind
    }

    #[inline]
    pub fn class(&self, ty: Type) -> Class {
        self.entries[ty.index()].class
    }

    #[inline]
    pub fn size(&self, ty: Type) -> Option<u32> {
        self.entries[ty.index()].size
    }

    pub fn align(&self, ty: Type) -> u32 {
        self.entries[ty.index()].align
    }

    pub fn signature(&self, ty: Type) -> Option<&Rc<Signature>> {
        match self.kind(ty) {
            Kind::Function(id) => Some(&self.signatures[id.0 as usize]),
            _ => None,
        }
    }

    #[inline]
    pub fn integer(&self, ty: Type) -> Option<Integer> {
        match self.kind(ty) {
            Kind::Integer(integer) | Kind::Enum(integer, _) => Some(integer),
            _ => None,
        }
    }

    #[inline]
    pub fn floating(&self, ty: Type) -> Option<Floating> {
        match self.kind(ty) {
            Kind::Floating(floating) => Some(floating),
            _ => None,
        }
    }

    /// The IR's class for a value or a call of the type.
    #[inline]
    pub fn value_class(&self, ty: Type) -> sprout_ir::Class {
        match self.class(ty) {
            Class::Word(width) => width.class(),
            _ => sprout_ir::Class::I32,
        }
    }

    #[inline]
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            Kind::Pointer(target) => Some(target),
            _ => None,
        }
    }

    pub fn is_arithmetic(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Integer(_) | Kind::Enum(..) | Kind::Floating(_))
    }

    pub fn is_scalar(&self, ty: Type) -> bool {
        matches!(self.class(ty), Class::Word(_) | Class::Wide)
    }

    pub fn is_void(&self, ty: Type) -> bool {
        self.class(ty) == Class::Void
    }

    pub fn is_array(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Array(..))
    }

    /// Whether it is an array without a length.
    pub fn is_flexible(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Array(_, Length::Unknown))
    }

    /// What an array of any number of dimensions holds. Any other type stays as it is.
    pub fn innermost_element(&self, mut ty: Type) -> Type {
        while let Kind::Array(element, _) = self.kind(ty) {
            ty = element;
        }
        ty
    }

    pub fn is_function(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Function(_))
    }

    /// Whether values of the type are held in memory and returned through a pointer.
    pub fn is_in_memory(&self, ty: Type) -> bool {
        matches!(self.class(ty), Class::Wide | Class::Record)
    }

    /// The variable that holds the size of a variable-length array.
    pub fn variable_size(&self, ty: Type) -> Option<VarId> {
        match self.kind(ty) {
            Kind::Array(_, Length::Variable(size)) => Some(size),
            _ => None,
        }
    }
}
