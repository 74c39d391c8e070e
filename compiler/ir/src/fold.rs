//! Constructors that simplify as they build. The front end gets its constant expressions from
//! them, and the simplifier its algebra. Each takes ownership of its operands.

use crate::BinaryOp::*;
use crate::{
    Base, BinaryOp, Block, Class, Expr, ExprId, Formula, Function, NEAR, Place, Range, Stmt,
    UnaryOp, VarId, Width,
};

impl Function {
    #[inline]
    pub fn constant(&mut self, value: i32) -> ExprId {
        self.add(Expr::Const(value))
    }

    /// The constant of a class whose low bits are these.
    #[inline]
    pub fn constant_of(&mut self, class: Class, bits: i128) -> ExprId {
        let expr = match class {
            Class::I32 => Expr::Const(bits as i32),
            Class::I64 if let Ok(small) = i32::try_from(bits as i64) => Expr::Const(small),
            _ => Expr::Bits((bits as u128 & u128::MAX >> (128 - 8 * class.width().bytes())).into()),
        };
        self.add_as(class, expr)
    }

    /// The signed value of an integer constant of any size.
    #[inline]
    pub fn as_integer(&self, id: ExprId) -> Option<i64> {
        match self[id] {
            Expr::Const(value) => Some(value.into()),
            Expr::Bits(bits) if self.class(id) == Class::I64 => Some(u128::from(bits) as i64),
            _ => None,
        }
    }

    #[inline]
    pub fn as_constant(&self, id: ExprId) -> Option<i32> {
        match self[id] {
            Expr::Const(value) => Some(value),
            _ => None,
        }
    }

    /// The formula behind [`Expr::Written`].
    pub fn formula(&self, index: u32) -> Option<&Formula> {
        self.formulas.as_ref()?.constants.get(index as usize)
    }

    /// The value of a constant, also of one that must not be folded.
    pub fn value_of(&self, id: ExprId) -> Option<i32> {
        match self[id] {
            Expr::Written(index) => Some(self.formula(index)?.value),
            _ => self.as_constant(id),
        }
    }

    #[inline]
    pub fn get(&mut self, var: VarId) -> ExprId {
        self.add(Expr::Get(var))
    }

    #[inline]
    pub fn set(&mut self, var: VarId, value: ExprId) -> ExprId {
        self.add(Expr::Set(var, value))
    }

    /// The place that `pointer` points to.
    pub fn place_at(&self, pointer: ExprId) -> Place {
        match self[pointer] {
            Expr::Address(place) => place,
            // Small enough for the offsets of members to join it without wrapping.
            Expr::Binary(Add | AddInRange, base, offset)
                if let Expr::Const(offset) = self[offset]
                    && (self.pointer == Class::I32 || offset.unsigned_abs() < 1 << 24) =>
            {
                Place { base: Base::Pointer(base), offset }
            }
            _ => Place::at(Base::Pointer(pointer)),
        }
    }

    pub fn address(&mut self, place: Place) -> ExprId {
        match place.base {
            Base::Pointer(pointer) => self.binary_const(Add, pointer, place.offset),
            Base::Slot(_) | Base::Symbol(_) => self.add(Expr::Address(place)),
        }
    }

    /// Bounds on the value of an `I32`, judged from the node itself and a constant operand.
    fn bounds(&self, id: ExprId) -> Range {
        match self[id] {
            Expr::Const(value) => value.into(),
            Expr::Load(width, _) | Expr::Unary(UnaryOp::Extend(width), _) => Range::of(width),
            Expr::And(..) | Expr::Or(..) => Range::BOOLEAN,
            Expr::Binary(op, _, b) => {
                let b = self.as_constant(b).map_or(Range::WORD, Range::from);
                Range::of_binary(op, Range::WORD, b)
            }
            _ => Range::WORD,
        }
    }

    fn is_boolean(&self, id: ExprId) -> bool {
        self.class(id) == Class::I32 && self.bounds(id).within(Range::BOOLEAN)
    }

    pub fn unary(&mut self, op: UnaryOp, operand: ExprId) -> ExprId {
        let class = self.class(operand);
        match (op, self.as_integer(operand).map(i128::from)) {
            (UnaryOp::Extend(width), _) => self.extend(width, operand),
            (UnaryOp::Convert(to), _) => self.convert(to, operand),
            (UnaryOp::ZeroExtend, Some(value)) => {
                self.constant_of(Class::I64, (value as u32).into())
            }
            (UnaryOp::Negate, Some(value)) => self.constant_of(class, -value),
            (UnaryOp::Complement, Some(value)) => self.constant_of(class, !value),
            _ => match self[operand] {
                Expr::Unary(inner_op, inner) if inner_op == op => inner,
                _ => self.add(Expr::Unary(op, operand)),
            },
        }
    }

    /// [`UnaryOp::Convert`], to any class.
    #[inline]
    pub fn convert(&mut self, to: Class, operand: ExprId) -> ExprId {
        if self.class(operand) == to {
            return operand;
        }
        match (self[operand], self.as_integer(operand)) {
            (_, Some(value)) if !to.is_float() => self.constant_of(to, value.into()),
            (Expr::Unary(UnaryOp::Convert(Class::I64) | UnaryOp::ZeroExtend, inner), _)
                if to == Class::I32 && self.class(inner) == to =>
            {
                inner
            }
            _ => self.add(Expr::Unary(UnaryOp::Convert(to), operand)),
        }
    }

    pub fn extend(&mut self, width: Width, operand: ExprId) -> ExprId {
        if !width.is_narrow() || self.bounds(operand).within(Range::of(width)) {
            return operand;
        }
        match self[operand] {
            Expr::Const(value) => self.constant(width.extend(value)),
            Expr::Load(loaded, place) if loaded.bytes() == width.bytes() => {
                self.add(Expr::Load(width, place))
            }
            Expr::Unary(UnaryOp::Extend(first), inner) if first.bytes() >= width.bytes() => {
                self.extend(width, inner)
            }
            _ => self.add(Expr::Unary(UnaryOp::Extend(width), operand)),
        }
    }

    #[inline]
    pub fn binary_const(&mut self, op: BinaryOp, a: ExprId, b: i32) -> ExprId {
        match self.fold_with_constant(op, a, b) {
            Some(folded) => folded,
            None => {
                let b = self.add_as(self.class(a), Expr::Const(b));
                self.add(Expr::Binary(op, a, b))
            }
        }
    }

    /// Keeps a constant operand on the right wherever the operation allows.
    pub fn binary(&mut self, op: BinaryOp, a: ExprId, b: ExprId) -> ExprId {
        let folded = match (self[a], self[b]) {
            (_, Expr::Const(b)) => self.fold_with_constant(op, a, b),
            (Expr::Const(_) | Expr::Bits(_), _) if let Some(known) = self.as_integer(a) => {
                match self.as_integer(b) {
                    Some(other) => self.evaluated(op, self.class(a), known, other),
                    None => op.swapped().map(|swapped| self.binary(swapped, b, a)),
                }
            }
            (Expr::Address(x), Expr::Address(y)) if x.base == y.base => match op {
                Sub | SubInRange | Eq | Ne => {
                    self.evaluated(op, self.pointer, x.offset.into(), y.offset.into())
                }
                _ => None,
            },
            _ => None,
        };
        folded.unwrap_or_else(|| self.add(Expr::Binary(op, a, b)))
    }

    fn evaluated(&mut self, op: BinaryOp, class: Class, a: i64, b: i64) -> Option<ExprId> {
        let value = op.evaluate_in(class, a, b)?;
        Some(self.constant_of(if op.is_comparison() { Class::I32 } else { class }, value.into()))
    }

    fn fold_with_constant(&mut self, op: BinaryOp, a: ExprId, b: i32) -> Option<ExprId> {
        let class = self.class(a);
        // Sums of constants may wrap at 32 bits only if the operation does.
        let wraps = class == Class::I32;
        let power_of_two = (b as u32).is_power_of_two() && (wraps || b > 0);
        Some(match (op, self[a], b) {
            (_, Expr::Const(_) | Expr::Bits(_), _) => {
                self.evaluated(op, class, self.as_integer(a)?, b.into())?
            }
            (Add | AddInRange | Sub | SubInRange | BitOr | BitXor, _, 0)
            | (Shl | Shr | ShrUnsigned, _, 0)
            | (Mul | MulInRange | Div | DivUnsigned, _, 1)
            | (BitAnd, _, -1) => a,
            (Mul | MulInRange | BitAnd, _, 0) | (Rem | RemUnsigned, _, 1) | (LtUnsigned, _, 0) => {
                let zero = self.evaluated(op, class, 0, b.into())?;
                self.seq(a, zero)
            }
            (Sub, ..) if wraps || b != i32::MIN => self.binary_const(Add, a, b.wrapping_neg()),
            (SubInRange, ..) => self.binary_const(AddInRange, a, b.checked_neg()?),
            (Add | AddInRange, Expr::Address(place), _) => {
                let is_near = (-NEAR..=NEAR).contains(&place.offset.saturating_add(b));
                (wraps || is_near).then(|| self.add(Expr::Address(place.plus(b))))?
            }
            (Add | AddInRange, Expr::Binary(first @ (Add | AddInRange), inner, c), _) => {
                let (sum, overflowed) = self.as_constant(c)?.overflowing_add(b);
                let in_range = op == AddInRange && first == AddInRange && !overflowed;
                let op = if in_range { AddInRange } else { Add };
                (wraps || !overflowed).then(|| self.binary_const(op, inner, sum))?
            }
            (BitAnd | BitOr | BitXor, Expr::Binary(first, inner, c), _) if first == op => {
                self.binary_const(op, inner, op.evaluate(self.as_constant(c)?, b)?)
            }
            (BitAnd, Expr::Load(Width::I8 | Width::U8, _), 255) => self.extend(Width::U8, a),
            (DivUnsigned, ..) if power_of_two => {
                self.binary_const(ShrUnsigned, a, b.trailing_zeros() as i32)
            }
            (RemUnsigned, ..) if power_of_two => self.binary_const(BitAnd, a, b.wrapping_sub(1)),
            (GtUnsigned, _, 0) => self.boolean(a),
            (Ne, _, 0) if self.is_boolean(a) => a,
            (Eq, Expr::Binary(first, x, y), 0) if !self.class(x).is_float() => {
                self.add(Expr::Binary(first.negated()?, x, y))
            }
            _ => return None,
        })
    }

    /// 1 if the operand is not zero, else 0.
    pub fn boolean(&mut self, operand: ExprId) -> ExprId {
        self.binary_const(Ne, operand, 0)
    }

    /// C's `!`.
    pub fn not(&mut self, operand: ExprId) -> ExprId {
        self.binary_const(Eq, operand, 0)
    }

    /// Simplifies a value of which only "zero or not" matters.
    pub fn condition(&mut self, id: ExprId) -> ExprId {
        match self[id] {
            Expr::Binary(Ne, inner, zero) if self[zero] == Expr::Const(0) => inner,
            Expr::Bits(_) => self.constant(1),
            _ => id,
        }
    }

    pub fn and(&mut self, a: ExprId, b: ExprId) -> ExprId {
        match (self.as_constant(a), self.as_constant(b)) {
            (Some(0), _) => self.constant(0),
            (Some(_), _) => self.boolean(b),
            (None, Some(0)) => {
                let zero = self.constant(0);
                self.seq(a, zero)
            }
            (None, Some(_)) => self.boolean(a),
            (None, None) => {
                let both = Expr::And(self.condition(a), self.condition(b));
                self.add(both)
            }
        }
    }

    pub fn or(&mut self, a: ExprId, b: ExprId) -> ExprId {
        match (self.as_constant(a), self.as_constant(b)) {
            (Some(0), _) => self.boolean(b),
            (Some(_), _) => self.constant(1),
            (None, Some(0)) => self.boolean(a),
            (None, Some(_)) => {
                let one = self.constant(1);
                self.seq(a, one)
            }
            (None, None) => {
                let either = Expr::Or(self.condition(a), self.condition(b));
                self.add(either)
            }
        }
    }

    /// The arms may differ in class only if the value is not needed.
    pub fn select(&mut self, condition: ExprId, mut a: ExprId, mut b: ExprId) -> ExprId {
        if self.class(a) != self.class(b) {
            [a, b] = [a, b].map(|arm| {
                let nothing = self.constant(0);
                self.seq(arm, nothing)
            });
        }
        let is_narrow = self.class(a) == Class::I32;
        match (self.as_constant(condition), self.as_constant(a), self.as_constant(b)) {
            (Some(0), ..) => b,
            (Some(_), ..) => a,
            (None, Some(1), Some(0)) if is_narrow => self.boolean(condition),
            (None, Some(0), Some(1)) if is_narrow => self.not(condition),
            _ => {
                let condition = self.condition(condition);
                self.add(Expr::Select(condition, a, b))
            }
        }
    }

    pub fn seq(&mut self, first: ExprId, value: ExprId) -> ExprId {
        match self.side_effects(first) {
            Some(first) => self.add(Expr::Seq(first, value)),
            None => value,
        }
    }

    /// Like [`Function::seq`], for a first part that may be absent.
    #[inline]
    pub fn after(&mut self, first: Option<ExprId>, value: ExprId) -> ExprId {
        first.map_or(value, |first| self.seq(first, value))
    }

    /// An expression that runs `statements` and yields `value`.
    pub fn block(&mut self, statements: Block, value: ExprId) -> ExprId {
        // A short run of plain expressions keeps exact effects as a comma chain.
        let is_short_run =
            statements.len() <= 8 && statements.iter().all(|stmt| matches!(stmt, Stmt::Eval(_)));
        if !is_short_run {
            let block = self.add_block(statements);
            return self.add(Expr::Block(block, value));
        }
        statements.iter().rev().fold(value, |rest, stmt| match stmt {
            Stmt::Eval(first) => self.seq(*first, rest),
            _ => rest,
        })
    }

    /// What remains of an expression whose value is not needed.
    pub fn side_effects(&mut self, id: ExprId) -> Option<ExprId> {
        if self.is_pure(id) {
            return None;
        }
        match self[id] {
            Expr::Unary(_, operand) | Expr::Load(_, Place { base: Base::Pointer(operand), .. }) => {
                self.side_effects(operand)
            }
            Expr::Binary(_, a, b) | Expr::Seq(a, b) => match self.side_effects(b) {
                Some(rest) if self[id] == Expr::Seq(a, rest) => Some(id),
                Some(rest) => Some(self.seq(a, rest)),
                None => self.side_effects(a),
            },
            Expr::And(a, b) | Expr::Or(a, b) if self.is_pure(b) => self.side_effects(a),
            Expr::Store(width, value, place) => match self[value] {
                Expr::Unary(UnaryOp::Extend(kept), inner) if kept.bytes() >= width.bytes() => {
                    Some(self.add(Expr::Store(width, inner, place)))
                }
                _ => Some(id),
            },
            _ => Some(id),
        }
    }

    /// Appends the statements that evaluate `id` for its side effects alone. Commas, blocks and
    /// conditional operators at the top become statements of their own.
    pub fn discard(&mut self, id: ExprId, out: &mut Block) {
        if self.is_pure(id) {
            return;
        }
        match self[id] {
            Expr::Seq(a, b) | Expr::Binary(_, a, b) => {
                self.discard(a, out);
                self.discard(b, out);
            }
            Expr::Unary(_, operand) | Expr::Load(_, Place { base: Base::Pointer(operand), .. }) => {
                self.discard(operand, out)
            }
            Expr::Block(block, value) => {
                out.append(&mut self.blocks[block.index()]);
                self.discard(value, out);
            }
            Expr::And(condition, then) => self.discard_arms(condition, Some(then), None, out),
            Expr::Or(condition, otherwise) => {
                self.discard_arms(condition, None, Some(otherwise), out)
            }
            Expr::Select(condition, a, b) => self.discard_arms(condition, Some(a), Some(b), out),
            _ => out.extend(self.side_effects(id).map(Stmt::Eval)),
        }
    }

    fn discard_arms(
        &mut self,
        condition: ExprId,
        then: Option<ExprId>,
        otherwise: Option<ExprId>,
        out: &mut Block,
    ) {
        let [then, otherwise] = [then, otherwise].map(|arm| {
            let mut block = Block::new();
            arm.into_iter().for_each(|arm| self.discard(arm, &mut block));
            block
        });
        let (condition, body, otherwise) = match (then.is_empty(), otherwise.is_empty()) {
            (true, true) => return self.discard(condition, out),
            (true, false) => (self.not(condition), otherwise, then),
            (false, _) => (condition, then, otherwise),
        };
        out.push(Stmt::If(vec![crate::Branch { condition, body }], otherwise));
    }
}
