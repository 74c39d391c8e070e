//! For a plain script: turns the source's constants into expressions that show them as written.

use crate::tree::{Constant, Expr, Kind, Range, Variable};
use rustc_hash::FxHashMap;
use sprout_ir::{ConstantKind, Formula, Name, NamedConstant, Shape, UnaryOp};

/// Sorts the table of constants.
type Position = (ConstantKind, (u32, u32));

/// The named constants that have been used.
#[derive(Default)]
pub struct Constants {
    /// Each after those that its definition names.
    pub all: Vec<Constant>,
    /// By constant: its definition, and its place in the table.
    pub definitions: Vec<(Expr, Position)>,
    by_name: FxHashMap<(Name, i32), usize>,
}

impl Constants {
    /// The result is right modulo 2^32.
    pub fn expression(&mut self, formula: &Formula, exact_bits: u32) -> Expr {
        match &formula.shape {
            Shape::Decimal => formula.value.into(),
            &Shape::Hexadecimal { digits } => {
                let value = formula.value as u32;
                Expr {
                    kind: Kind::Hexadecimal { value, digits },
                    range: Range::new(value.into(), value.into()),
                }
            }
            Shape::Named(constant) => {
                let index = self.index_of(constant, exact_bits);
                Expr { kind: Kind::Get(Variable::Constant(index)), range: formula.value.into() }
            }
            Shape::Unary(UnaryOp::Negate, operand) => self.expression(operand, exact_bits).negate(),
            Shape::Unary(_, operand) => self.expression(operand, exact_bits).complement(),
            Shape::Binary(op, a, b) => {
                let [a, b] = [a, b].map(|operand| self.expression(operand, exact_bits));
                Expr::binary(*op, a, b, exact_bits).known_to_be(formula.value.into())
            }
        }
    }

    fn index_of(&mut self, constant: &NamedConstant, exact_bits: u32) -> usize {
        let key = (constant.name.clone(), constant.definition.value);
        if let Some(&index) = self.by_name.get(&key) {
            return index;
        }
        let definition = self.expression(&constant.definition, exact_bits).word();
        // What it names may have come from another source file, whose order is its own.
        let mut place = (constant.kind, constant.order);
        definition.walk(&mut |node| {
            if let Kind::Get(Variable::Constant(named)) = node.kind {
                place = place.max(self.definitions[named].1);
            }
        });
        self.definitions.push((definition, place));
        self.all.push(Constant { name: constant.name.clone() });
        self.by_name.insert(key, self.all.len() - 1);
        self.all.len() - 1
    }
}
