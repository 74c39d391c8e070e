//! Constants as the source wrote them, which a plain script shows in place of their values.

use crate::{BinaryOp, LabelId, Name, UnaryOp};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Formula {
    pub value: i32,
    pub shape: Shape,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Shape {
    Decimal,
    Hexadecimal { digits: u8 },
    Named(Box<NamedConstant>),
    Unary(UnaryOp, Box<Formula>),
    Binary(BinaryOp, Box<Formula>, Box<Formula>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NamedConstant {
    pub name: Name,
    pub kind: ConstantKind,
    /// Sorts the constants of one kind.
    pub order: (u32, u32),
    pub definition: Formula,
}

/// A definition names only constants of its own kind or of an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ConstantKind {
    Character,
    /// The size of a type, or the offset of a member.
    Layout,
    Enumerator,
}

/// What a function that is compiled for a plain script keeps of its source.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Formulas {
    /// What [`Expr::Written`](crate::Expr::Written) indexes.
    pub constants: Vec<Formula>,
    /// The `case` labels, each with its switch.
    pub cases: Vec<(LabelId, Formula)>,
    /// The sizes of the static objects that it names.
    pub object_sizes: Vec<(Name, Formula)>,
}

impl From<i32> for Formula {
    fn from(value: i32) -> Formula {
        Formula { value, shape: Shape::Decimal }
    }
}

impl Formula {
    /// A long chain of definitions is cut short, so that none is copied over and over.
    const MAX_SIZE: usize = 64;

    pub fn new(value: i32, shape: Shape) -> Formula {
        Some(Formula { value, shape })
            .filter(|it| it.size() <= Self::MAX_SIZE)
            .unwrap_or(value.into())
    }

    pub fn named(
        name: Name,
        kind: ConstantKind,
        order: (u32, u32),
        definition: Formula,
    ) -> Formula {
        let value = definition.value;
        let definition =
            if definition.size() < Self::MAX_SIZE / 2 { definition } else { value.into() };
        Formula {
            value,
            shape: Shape::Named(Box::new(NamedConstant { name, kind, order, definition })),
        }
    }

    /// `op` must be defined for these operands.
    pub fn combined(self, op: BinaryOp, other: Formula) -> Formula {
        let value = op.evaluate(self.value, other.value).expect("a defined operation");
        Formula::new(value, Shape::Binary(op, self.into(), other.into()))
    }

    fn size(&self) -> usize {
        1 + match &self.shape {
            Shape::Decimal | Shape::Hexadecimal { .. } => 0,
            Shape::Named(constant) => constant.definition.size(),
            Shape::Unary(_, operand) => operand.size(),
            Shape::Binary(_, a, b) => a.size() + b.size(),
        }
    }
}

/// The names of the printable characters that are no letters or digits, in the order of their codes.
const PUNCTUATION: &str = "space exclamation double_quote hash dollar percent ampersand quote \
    open_paren close_paren star plus comma minus dot slash colon semicolon less equals greater \
    question at open_bracket backslash close_bracket caret underscore backquote open_brace bar \
    close_brace tilde";

/// A character as part of an identifier.
pub fn character_name(code: i32) -> String {
    let others =
        (b' '..=b'~').filter(|code| !code.is_ascii_alphanumeric()).zip(PUNCTUATION.split(' '));
    let mut named =
        others.chain([(0, "nul"), (b'\t', "tab"), (b'\n', "newline"), (b'\r', "return")]);
    match code as u8 {
        byte if i32::from(byte) == code && byte.is_ascii_alphanumeric() => char::from(byte).into(),
        _ if let Some((_, name)) = named.find(|&(byte, _)| i32::from(byte) == code) => name.into(),
        _ => format!("x{code:02x}"),
    }
}
