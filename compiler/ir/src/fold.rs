//! Constructors that simplify as they build. The front end gets its constant expressions from
//! them, and the simplifier its algebra. Each takes ownership of its operands.

use crate::BinaryOp::*;
use crate::{Base, BinaryOp, Block, Expr, ExprId, Function, Place, Stmt, UnaryOp, VarId, Width};

impl Function {
    #[inline]
    pub fn constant(&mut self, value: i32) -> ExprId {
        self.add(Expr::Const(value))
    }

    #[inline]
    pub fn as_constant(&self, id: ExprId) -> Option<i32> {
        match self[id] {
            Expr::Const(value) => Some(value),
            _ => None,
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
            Expr::Binary(Add | AddInRange, base, offset) if self.as_constant(offset).is_some() => {
                Place { base: Base::Pointer(base), offset: self.as_constant(offset).unwrap_or(0) }
            }
            _ => Place::at(Base::Pointer(pointer)),
        }
    }

    pub fn address(&mut self, place: Place) -> ExprId {
        match place.base {
            Base::Pointer(pointer) => self.binary_const(AddInRange, pointer, place.offset),
            Base::Slot(_) | Base::Symbol(_) => self.add(Expr::Address(place)),
        }
    }

    /// Bounds on the signed value of a node, judged from the node itself and little below it.
    pub fn bounds(&self, id: ExprId) -> (i32, i32) {
        let of_width = |width: Width| match width {
            Width::I8 => (-128, 127),
            Width::U8 => (0, 255),
            Width::I16 => (-32768, 32767),
            Width::U16 => (0, 65535),
            Width::Word => (i32::MIN, i32::MAX),
        };
        match self[id] {
            Expr::Const(value) => (value, value),
            Expr::Load(width, _) | Expr::Unary(UnaryOp::Extend(width), _) => of_width(width),
            Expr::And(..) | Expr::Or(..) => (0, 1),
            Expr::Binary(op, ..) if op.is_comparison() => (0, 1),
            Expr::Binary(op, _, b) => match (op, self[b]) {
                (BitAnd, Expr::Const(mask @ 0..)) => (0, mask),
                (ShrUnsigned, Expr::Const(count @ 1..32)) => (0, (u32::MAX >> count) as i32),
                (Shr, Expr::Const(count @ 1..32)) => (i32::MIN >> count, i32::MAX >> count),
                (Rem, Expr::Const(divisor @ 1..)) => (1 - divisor, divisor - 1),
                (RemUnsigned, Expr::Const(divisor @ 1..)) => (0, divisor - 1),
                _ => of_width(Width::Word),
            },
            _ => of_width(Width::Word),
        }
    }

    fn is_boolean(&self, id: ExprId) -> bool {
        matches!(self.bounds(id), (0.., ..=1))
    }

    pub fn unary(&mut self, op: UnaryOp, operand: ExprId) -> ExprId {
        match (op, self[operand]) {
            (UnaryOp::Extend(width), _) => self.extend(width, operand),
            (UnaryOp::Negate, Expr::Const(value)) => self.constant(value.wrapping_neg()),
            (UnaryOp::Complement, Expr::Const(value)) => self.constant(!value),
            (_, Expr::Unary(inner_op, inner)) if inner_op == op => inner,
            _ => self.add(Expr::Unary(op, operand)),
        }
    }

    pub fn extend(&mut self, width: Width, operand: ExprId) -> ExprId {
        let (low, high) = self.bounds(operand);
        if width.extend(low) == low && width.extend(high) == high {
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
                let b = self.constant(b);
                self.add(Expr::Binary(op, a, b))
            }
        }
    }

    /// Keeps a constant operand on the right wherever the operation allows.
    pub fn binary(&mut self, op: BinaryOp, a: ExprId, b: ExprId) -> ExprId {
        let folded = match (self[a], self[b]) {
            (_, Expr::Const(b)) => self.fold_with_constant(op, a, b),
            (Expr::Const(_), _) => op.swapped().map(|swapped| self.binary(swapped, b, a)),
            (Expr::Address(x), Expr::Address(y)) if x.base == y.base => match op {
                Sub | SubInRange | Eq | Ne => {
                    op.evaluate(x.offset, y.offset).map(|value| self.constant(value))
                }
                _ => None,
            },
            _ => None,
        };
        folded.unwrap_or_else(|| self.add(Expr::Binary(op, a, b)))
    }

    fn fold_with_constant(&mut self, op: BinaryOp, a: ExprId, b: i32) -> Option<ExprId> {
        let power_of_two = (b as u32).is_power_of_two();
        Some(match (op, self[a], b) {
            (_, Expr::Const(a), _) => self.constant(op.evaluate(a, b)?),
            (Add | AddInRange | Sub | SubInRange | BitOr | BitXor, _, 0)
            | (Shl | Shr | ShrUnsigned, _, 0)
            | (Mul | MulInRange | Div | DivUnsigned, _, 1)
            | (BitAnd, _, -1) => a,
            (Mul | MulInRange | BitAnd, _, 0) | (Rem | RemUnsigned, _, 1) | (LtUnsigned, _, 0) => {
                let zero = self.constant(0);
                self.seq(a, zero)
            }
            (Sub, ..) => self.binary_const(Add, a, b.wrapping_neg()),
            (SubInRange, ..) => self.binary_const(AddInRange, a, b.checked_neg()?),
            (Add | AddInRange, Expr::Address(place), _) => self.add(Expr::Address(place.plus(b))),
            (Add | AddInRange, Expr::Binary(first @ (Add | AddInRange), inner, c), _) => {
                let (sum, overflowed) = self.as_constant(c)?.overflowing_add(b);
                let in_range = op == AddInRange && first == AddInRange && !overflowed;
                self.binary_const(if in_range { AddInRange } else { Add }, inner, sum)
            }
            (BitAnd, Expr::Binary(BitAnd, inner, c), _) => {
                self.binary_const(BitAnd, inner, self.as_constant(c)? & b)
            }
            (BitAnd, Expr::Load(Width::I8 | Width::U8, _), 255) => self.extend(Width::U8, a),
            (DivUnsigned, ..) if power_of_two => {
                self.binary_const(ShrUnsigned, a, b.trailing_zeros() as i32)
            }
            (RemUnsigned, ..) if power_of_two => self.binary_const(BitAnd, a, b.wrapping_sub(1)),
            (GtUnsigned, _, 0) => self.boolean(a),
            (Ne, _, 0) if self.is_boolean(a) => a,
            (Eq, Expr::Binary(first, x, y), 0) => self.add(Expr::Binary(first.negated()?, x, y)),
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
            _ => id,
        }
    }

    pub fn and(&mut self, a: ExprId, b: ExprId) -> ExprId {
        match (self.as_constant(a), self.as_constant(b)) {
            (Some(0), _) => a,
            (Some(_), _) => self.boolean(b),
            (None, Some(0)) => self.seq(a, b),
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

    pub fn select(&mut self, condition: ExprId, a: ExprId, b: ExprId) -> ExprId {
        match (self.as_constant(condition), self.as_constant(a), self.as_constant(b)) {
            (Some(0), ..) => b,
            (Some(_), ..) => a,
            (None, Some(1), Some(0)) => self.boolean(condition),
            (None, Some(0), Some(1)) => self.not(condition),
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
