//! For a plain script: remembers how each constant was written.
//!
//! A constant stays an ordinary node while it is parsed, so constant expressions work as always. It
//! becomes [`Expr::Written`], which nothing folds, when it meets a value that is not constant, or
//! else when its function ends. Everything here does nothing unless the options ask for it.

use crate::lower::{Form, Operand};
use crate::parser::Parser;
use crate::types::{Kind, Length, Type};
use rustc_hash::FxHashMap;
use sprout_ir::{
    Base, BinaryOp, ConstantKind, Expr, ExprId, Formula, LabelId, Place, Shape, UnaryOp,
    character_name,
};
use sprout_pp::Name;

/// The formulas that outlast a function.
#[derive(Default)]
pub struct FormulaTables {
    enumerators: FxHashMap<(Name, i32), Formula>,
    object_sizes: FxHashMap<Name, Formula>,
    /// By value: the integer constant expression that had it last.
    latest: FxHashMap<i32, Formula>,
    /// The order in which types were first measured or taken apart.
    type_numbers: FxHashMap<Type, u32>,
}

/// Not every host reads octal, so its digits are multiplied out.
fn octal(value: u32) -> Formula {
    match (value / 8, (value % 8) as i32) {
        (0, digit) => digit.into(),
        (higher, digit) => {
            octal(higher).combined(BinaryOp::Mul, 8.into()).combined(BinaryOp::Add, digit.into())
        }
    }
}

impl Parser<'_> {
    fn formula_of(&self, id: ExprId) -> Option<Formula> {
        let value = self.code.as_constant(id).filter(|_| self.options.plain)?;
        Some(self.body.formulas.get(&id).cloned().unwrap_or(value.into()))
    }

    /// Whether a node is the number 1, under no name.
    pub fn is_bare_one(&self, id: ExprId) -> bool {
        self.code.as_constant(id) == Some(1) && !self.body.formulas.contains_key(&id)
    }

    /// `formula` is given the node's value.
    fn remember(&mut self, id: ExprId, formula: impl FnOnce(&mut Self, i32) -> Option<Formula>) {
        if self.options.plain
            && let Some(value) = self.code.as_constant(id)
            && let Some(formula) = formula(self, value).filter(|formula| formula.value == value)
        {
            self.body.formulas.insert(id, formula);
        }
    }

    fn noted(
        &mut self,
        operand: Operand,
        formula: impl FnOnce(&mut Self, i32) -> Option<Formula>,
    ) -> Operand {
        if let Form::Word(id) = operand.form {
            self.remember(id, formula);
        }
        operand
    }

    /// A static initializer needs its folded value.
    fn keep_as_written(&mut self, id: ExprId) {
        if !self.body.in_static_initializer
            && let Some(formula) = self.body.formulas.remove(&id)
            && self.code[id] == Expr::Const(formula.value)
            && let Some(formulas) = &mut self.code.formulas
        {
            formulas.constants.push(formula);
            let index = formulas.constants.len() as u32 - 1;
            self.code.replace(id, Expr::Written(index));
        }
    }

    /// At the end of a function.
    pub fn keep_all_as_written(&mut self) {
        let mut ids: Vec<_> = self.body.formulas.keys().copied().collect();
        ids.sort_unstable();
        ids.into_iter().for_each(|id| self.keep_as_written(id));
    }

    /// [`Function::binary`](sprout_ir::Function::binary), for an operator of the source.
    #[inline]
    pub fn written_binary(&mut self, op: BinaryOp, a: ExprId, b: ExprId) -> ExprId {
        if !self.options.plain {
            return self.code.binary(op, a, b);
        }
        let Some((x, y)) = self.formula_of(a).zip(self.formula_of(b)) else {
            [a, b].into_iter().for_each(|operand| self.keep_as_written(operand));
            return self.code.binary(op, a, b);
        };
        let result = self.code.binary(op, a, b);
        self.remember(result, |_, _| Some(x.combined(op, y)));
        result
    }

    pub fn written_unary(&mut self, op: UnaryOp, operand: ExprId) -> ExprId {
        let (formula, result) = (self.formula_of(operand), self.code.unary(op, operand));
        let formula =
            formula.filter(|it| op != UnaryOp::Negate || !matches!(it.shape, Shape::Decimal));
        self.remember(result, |_, value| {
            Some(Formula::new(value, Shape::Unary(op, formula?.into())))
        });
        result
    }

    pub fn written_number(&mut self, number: Operand, text: &[u8]) -> Operand {
        self.noted(number, |_, value| match text {
            [b'0', b'x' | b'X', rest @ ..] => {
                let digits = rest.iter().take_while(|digit| digit.is_ascii_hexdigit()).count();
                Some(Formula::new(value, Shape::Hexadecimal { digits: digits.min(8) as u8 }))
            }
            [b'0', b'0'..=b'7', ..] => Some(octal(value as u32)),
            _ => None,
        })
    }

    pub fn written_character(&mut self, character: Operand) -> Operand {
        self.noted(character, |_, code| {
            let name = format!("CHAR_{}", character_name(code)).into();
            Some(Formula::named(name, ConstantKind::Character, (code as u32, 0), code.into()))
        })
    }

    pub fn written_enumerator(&mut self, enumerator: Operand, name: Name) -> Operand {
        self.noted(enumerator, |this, value| {
            this.formula_tables.enumerators.get(&(name, value)).cloned()
        })
    }

    /// Call it for every integer constant expression, so that an enumerator, case or array length
    /// can find how its value was written.
    pub fn note_constant(&mut self, constant: Operand) {
        if let Form::Word(id) = constant.form
            && let Some(formula) = self.formula_of(id)
        {
            self.formula_tables.latest.insert(formula.value, formula);
        }
    }

    fn latest(&self, value: i32) -> Formula {
        self.formula_tables.latest.get(&value).cloned().unwrap_or(value.into())
    }

    pub fn note_enumerator(&mut self, name: Name, value: i32, is_explicit: bool) {
        if self.options.plain {
            let definition = if is_explicit { self.latest(value) } else { value.into() };
            let (text, order) = (self.spelling(name).into(), (self.position as u32, 0));
            let formula = Formula::named(text, ConstantKind::Enumerator, order, definition);
            self.formula_tables.enumerators.insert((name, value), formula);
        }
    }

    pub fn note_case(&mut self, switch: LabelId, value: i32) {
        let case = self.options.plain.then(|| (switch, self.latest(value)));
        self.code.formulas.iter_mut().for_each(|formulas| formulas.cases.extend(case.clone()));
    }

    pub fn note_object(&mut self, name: Name, ty: Type) {
        if self.options.plain
            && let Some(size) = self.declared_size(ty)
        {
            self.formula_tables.object_sizes.insert(name, size);
        }
    }

    fn declared_size(&mut self, ty: Type) -> Option<Formula> {
        let Kind::Array(element, Length::Fixed(count)) = self.types.kind(ty) else {
            return Some(self.size_formula(ty, self.types.size(ty)? as i32));
        };
        let (count, size) = (self.latest(count as i32), self.declared_size(element)?);
        Some(if size.value == 1 { count } else { count.combined(BinaryOp::Mul, size) })
    }

    pub fn note_use_of_object(&mut self, name: Name) {
        if let Some(size) = self.formula_tables.object_sizes.get(&name).cloned() {
            let named = (self.spelling(name).into(), size);
            self.code
                .formulas
                .iter_mut()
                .for_each(|formulas| formulas.object_sizes.push(named.clone()));
        }
    }

    /// The words of a type's name, joined as an identifier.
    fn type_label(&self, ty: Type) -> String {
        if self.types.pointee(ty).is_some() {
            return "pointer".into();
        }
        let described = self.describe(ty.unqualified());
        let words = described.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let words: Vec<_> =
            words.filter(|word| !matches!(*word, "" | "struct" | "union")).collect();
        words.join("_")
    }

    fn layout_constant(&mut self, name: String, ty: Type, value: i32) -> Formula {
        let next = self.formula_tables.type_numbers.len() as u32;
        let number = *self.formula_tables.type_numbers.entry(ty.unqualified()).or_insert(next);
        Formula::named(name.into(), ConstantKind::Layout, (number, value as u32), value.into())
    }

    fn size_formula(&mut self, ty: Type, size: i32) -> Formula {
        match size {
            1 => size.into(),
            _ => self.layout_constant(format!("SIZEOF_{}", self.type_label(ty)), ty, size),
        }
    }

    pub fn note_size(&mut self, size: ExprId, ty: Type) {
        self.remember(size, |this, size| (size != 1).then(|| this.size_formula(ty, size)));
    }

    /// The place of a member that lies at `offset` in a record.
    #[inline]
    pub fn member_place(&mut self, record: Place, ty: Type, member: Name, offset: u32) -> Place {
        let is_offsetof =
            matches!(record.base, Base::Pointer(base) if self.code.as_constant(base).is_some());
        if !self.options.plain || is_offsetof || self.body.in_static_initializer {
            return record.plus(offset as i32);
        }
        let (base, offset) = (self.code.address(record), self.size_constant(offset));
        let name = format!("{}__{}", self.type_label(ty), self.spelling(member));
        self.remember(offset, |this, offset| Some(this.layout_constant(name, ty, offset)));
        let address =
            self.written_binary(self.signed_op(crate::lower::Operator::Add), base, offset);
        self.code.place_at(address)
    }
}
