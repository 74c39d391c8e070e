//! Constructors of expressions. They track each value's range, and put off wrapping for as long as
//! the host's arithmetic stays exact: until [`Expr::word`], a value is right only modulo 2^32.

use crate::tree::{
    Access, Block, Branch, Call, Expr, Kind, Object, Op, Range, Stmt, Variable, is_exact_address,
};
use sprout_ir::{BinaryOp, UnaryOp, Width};

impl Op {
    pub fn is_division(self) -> bool {
        matches!(self, Op::Div | Op::Rem | Op::DivUnsigned | Op::RemUnsigned)
    }

    /// The comparison that holds exactly when this one does not.
    pub fn negated(self) -> Option<Op> {
        use Op::*;
        const OPPOSITES: [(Op, Op); 5] =
            [(Eq, Ne), (Lt, Ge), (Le, Gt), (LtUnsigned, GeUnsigned), (LeUnsigned, GtUnsigned)];
        OPPOSITES.iter().find_map(|&(a, b)| (self == a).then_some(b).or((self == b).then_some(a)))
    }

    /// The operation for `op`, given whether both operands are known not to be negative.
    fn for_ir(op: BinaryOp, natural: bool) -> Op {
        use BinaryOp as Ir;
        let either = |signed, unsigned| if natural { signed } else { unsigned };
        match op {
            Ir::Add | Ir::AddInRange => Op::Add,
            Ir::Sub | Ir::SubInRange => Op::Sub,
            Ir::Mul | Ir::MulInRange => Op::Mul,
            Ir::Div => Op::Div,
            Ir::Rem => Op::Rem,
            Ir::BitAnd => Op::BitAnd,
            Ir::BitOr => Op::BitOr,
            Ir::BitXor => Op::BitXor,
            Ir::Shl => Op::Shl,
            Ir::Shr => Op::Shr,
            Ir::Eq => Op::Eq,
            Ir::Ne => Op::Ne,
            Ir::Lt => Op::Lt,
            Ir::Le => Op::Le,
            Ir::Gt => Op::Gt,
            Ir::Ge => Op::Ge,
            Ir::DivUnsigned => either(Op::Div, Op::DivUnsigned),
            Ir::RemUnsigned => either(Op::Rem, Op::RemUnsigned),
            Ir::ShrUnsigned => either(Op::Shr, Op::ShrUnsigned),
            Ir::LtUnsigned => either(Op::Lt, Op::LtUnsigned),
            Ir::LeUnsigned => either(Op::Le, Op::LeUnsigned),
            Ir::GtUnsigned => either(Op::Gt, Op::GtUnsigned),
            Ir::GeUnsigned => either(Op::Ge, Op::GeUnsigned),
        }
    }
}

impl From<i32> for Expr {
    fn from(value: i32) -> Expr {
        Expr { kind: Kind::Const(value), range: value.into() }
    }
}

impl From<Variable> for Expr {
    fn from(variable: Variable) -> Expr {
        Expr { kind: Kind::Get(variable), range: Range::WORD }
    }
}

impl From<Call> for Expr {
    fn from(call: Call) -> Expr {
        Expr { kind: Kind::Call(Box::new(call)), range: Range::WORD }
    }
}

impl Expr {
    pub fn text(bytes: &[u8]) -> Expr {
        Expr { kind: Kind::Text(bytes.to_vec()), range: Range::WORD }
    }

    pub fn address(objects: &[Object], object: usize) -> Expr {
        Expr { kind: Kind::Address { object, offset: 0 }, range: objects[object].address.into() }
    }

    pub fn load(access: Access, address: Expr, range: Range) -> Expr {
        Expr { kind: Kind::Load(access, Box::new(address)), range }
    }

    /// Takes in what else is known of its low word.
    pub fn known_to_be(self, word: Range) -> Expr {
        let narrowed = self.range.intersection(word).filter(|_| self.range.within(Range::WORD));
        Expr { range: narrowed.unwrap_or(self.range), ..self }
    }

    /// Reduces a value as far as it must be in order to be followed.
    pub fn into_address(self, exact_bits: u32) -> Expr {
        match self.kind {
            _ if is_exact_address(self.range) => self,
            _ => Expr::binary(BinaryOp::BitAnd, self, i32::MAX.into(), exact_bits),
        }
    }

    pub fn as_constant(&self) -> Option<i32> {
        match self.kind {
            Kind::Const(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it is as cheap to repeat as to keep.
    pub fn is_atom(&self) -> bool {
        use Kind::{Address, Const, Get, Hexadecimal, Text};
        matches!(self.kind, Const(_) | Hexadecimal { .. } | Get(_) | Address { .. } | Text(_))
    }

    /// Whether evaluating it can end the script, if its ranges do not hold.
    pub fn may_trap(&self) -> bool {
        let is_product = |kind: &Kind| matches!(kind, Kind::Binary(Op::Mul | Op::Shl, _, by) if by.as_constant().is_none() && !by.is_named_factor());
        self.any(&|kind| match kind {
            Kind::Binary(op, _, divisor) if op.is_division() => {
                divisor.as_constant().is_none() && !divisor.is_named_factor()
            }
            // Beyond 64 bits ksh93 turns to floating point, which names no cell.
            Kind::Load(_, address) => address.any(&is_product),
            _ => false,
        })
    }

    /// Whether it is a named constant other than zero.
    fn is_named_factor(&self) -> bool {
        matches!(self.kind, Kind::Get(Variable::Constant(_))) && !self.range.contains(0)
    }

    pub fn word(self) -> Expr {
        self.wrap(Width::Word)
    }

    pub fn wrap(self, width: Width) -> Expr {
        let range = Range::of(width);
        match self.kind {
            _ if self.range.within(range) => self,
            Kind::Const(value) => width.extend(value).into(),
            Kind::Wrap(first, value) if first.bytes() >= width.bytes() => value.wrap(width),
            _ => Expr { kind: Kind::Wrap(width, Box::new(self)), range },
        }
    }

    pub fn negate(self) -> Expr {
        let range = self.range.negated();
        Expr { kind: Kind::Negate(Box::new(self)), range }
    }

    pub fn complement(self) -> Expr {
        let operand = self.word();
        let range = Range::of_unary(UnaryOp::Complement, operand.range);
        Expr { kind: Kind::Complement(Box::new(operand)), range }
    }

    /// Adds a constant to a word, where the sum is known to be one.
    pub fn plus(self, amount: i32) -> Expr {
        self.moved(BinaryOp::AddInRange, amount, u32::BITS + 1)
    }

    /// Adds a constant with one of the IR's two additions.
    pub fn moved(self, add: BinaryOp, amount: i32, exact_bits: u32) -> Expr {
        match self.kind {
            _ if amount == 0 => self,
            Kind::Const(value) => value.wrapping_add(amount).into(),
            Kind::Address { object, offset } => {
                let kind = Kind::Address { object, offset: offset.wrapping_add(amount) };
                let address = (self.range.low as i32).wrapping_add(amount);
                Expr { kind, ..address.into() }
            }
            _ => Expr::binary(add, self, amount.into(), exact_bits),
        }
    }

    pub fn compare(self, op: Op, other: impl Into<Expr>) -> Expr {
        Expr::node(op, self, other.into(), Range::BOOLEAN)
    }

    fn node(op: Op, a: Expr, b: Expr, range: Range) -> Expr {
        Expr { kind: Kind::Binary(op, Box::new(a), Box::new(b)), range }
    }

    pub fn binary(ir_op: BinaryOp, a: Expr, b: Expr, exact_bits: u32) -> Expr {
        use BinaryOp::{AddInRange, BitAnd, MulInRange, ShrUnsigned, SubInRange};
        let b = match b.as_constant() {
            _ if !ir_op.is_shift() || b.range.within(Range::SHIFT_COUNT) => b,
            Some(count) => (count & 31).into(),
            None => Expr::binary(BitAnd, b, 31.into(), exact_bits),
        };
        let op = Op::for_ir(ir_op, false);
        let are_words = a.range.within(Range::WORD) && b.range.within(Range::WORD);
        let is_in_range = are_words && matches!(ir_op, AddInRange | SubInRange | MulInRange);
        if matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Shl) && !is_in_range {
            return Expr::modular(ir_op, a, b, exact_bits);
        }
        let is_mask = op == Op::BitAnd && b.as_constant().is_some_and(|mask| mask >= 0);
        let (a, b) = (if is_mask { a } else { a.word() }, b.word());
        let is_natural = a.range.low >= 0 && (b.range.low >= 0 || ir_op == ShrUnsigned);
        let range = Range::of_binary(ir_op, a.range.wrapped(Width::Word), b.range);
        Expr::node(Op::for_ir(ir_op, is_natural), a, b, range)
    }

    /// An operation whose low word depends only on the low words of its operands.
    fn modular(ir_op: BinaryOp, a: Expr, b: Expr, exact_bits: u32) -> Expr {
        let op = Op::for_ir(ir_op, false);
        let exact = |a: &Expr, b: &Expr| {
            let range = Range::unwrapped(ir_op, a.range, b.range);
            range.filter(|range| range.magnitude() >> exact_bits == 0)
        };
        if let Some(range) = exact(&a, &b) {
            return Expr::node(op, a, b, range);
        }
        let (a, b) = (a.word(), b.word());
        match exact(&a, &b) {
            Some(range) => Expr::node(op, a, b, range),
            None if op == Op::Mul => Expr::node(Op::MulWrapped, a, b, Range::WORD),
            None => Expr::node(op, a, b, Range::new(-1 << 62, 1 << 62)).word(),
        }
    }

    /// The bits of the low word that may be set.
    pub fn possible_bits(&self) -> u32 {
        let by_range = match self.range {
            Range { low: 0.., high: high @ ..0x8000_0000 } => {
                (high as u32 + 1).next_power_of_two() - 1
            }
            _ => u32::MAX,
        };
        let by_form = match &self.kind {
            Kind::Const(value) => *value as u32,
            Kind::Wrap(Width::Word, operand) => operand.possible_bits(),
            Kind::Binary(op, a, b) => match (op, b.as_constant()) {
                (Op::Shl, Some(count)) => a.possible_bits() << count,
                (Op::Mul, Some(factor)) => u32::MAX.unbounded_shl(factor.trailing_zeros()),
                (Op::BitAnd, _) => a.possible_bits() & b.possible_bits(),
                (Op::BitOr | Op::BitXor, _) => a.possible_bits() | b.possible_bits(),
                _ => u32::MAX,
            },
            _ => u32::MAX,
        };
        by_range & by_form
    }

    pub fn and(self, other: Expr) -> Expr {
        match self.as_constant() {
            Some(0) => self,
            Some(_) if !other.has_statements() => other.boolean(),
            _ => Expr { kind: Kind::And(Box::new(self), Box::new(other)), range: Range::BOOLEAN },
        }
    }

    pub fn or(self, other: Expr) -> Expr {
        match self.as_constant() {
            Some(0) if !other.has_statements() => other.boolean(),
            Some(0) | None => {
                Expr { kind: Kind::Or(Box::new(self), Box::new(other)), range: Range::BOOLEAN }
            }
            Some(_) => 1.into(),
        }
    }

    pub fn select(self, a: Expr, b: Expr) -> Expr {
        let range = a.range.union(b.range);
        Expr { kind: Kind::Select(Box::new(self), Box::new(a), Box::new(b)), range }
    }

    /// This test, preceded by `statements`.
    pub fn after(self, statements: Block) -> Expr {
        if statements.is_empty() { self } else { self.apart(statements) }
    }

    /// The same, but evaluated on its own even if there are no statements.
    pub fn apart(self, statements: Block) -> Expr {
        Expr { range: self.range, kind: Kind::After(statements, Box::new(self)) }
    }

    /// 1 if this word is not zero, else 0.
    pub fn boolean(self) -> Expr {
        match self.as_constant() {
            _ if self.range.within(Range::BOOLEAN) => self,
            Some(_) => 1.into(),
            None => self.compare(Op::Ne, 0),
        }
    }

    /// C's `!`.
    pub fn inverted(self) -> Expr {
        match self.kind {
            Kind::Const(value) => i32::from(value == 0).into(),
            Kind::Binary(op, a, b) if op.negated().is_some() => {
                Expr::node(op.negated().unwrap_or(op), *a, *b, Range::BOOLEAN)
            }
            Kind::And(a, b) => a.inverted().or(b.inverted()),
            Kind::Or(a, b) => a.inverted().and(b.inverted()),
            Kind::After(statements, value) => value.inverted().apart(statements),
            _ => self.compare(Op::Eq, 0),
        }
    }
}

impl Stmt {
    /// An `if` without an `else`.
    pub fn when(test: Expr, body: Block) -> Stmt {
        Stmt::If(vec![Branch { test, body }], Block::new())
    }

    /// Adds a constant to a variable.
    pub fn advance(variable: Variable, amount: i32) -> Stmt {
        Stmt::Set(variable, Expr::from(variable).plus(amount))
    }

    /// Ends the program abnormally.
    pub fn fail(message: &str) -> Stmt {
        Stmt::Call(Call::host("__host_fail", vec![Expr::text(message.as_bytes())]), None)
    }
}
