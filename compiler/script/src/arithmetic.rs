//! Constructors of expressions. They track each value's range, and put off wrapping for as long as
//! the host's arithmetic stays exact: until [`Expr::word`], a value is right only modulo 2^32.

use crate::tree::{Block, Branch, Call, Expr, Kind, Op, Range, Stmt, Variable};
use sprout_ir::{BinaryOp, Width};

impl Range {
    pub const WORD: Range = Range { low: i32::MIN as i64, high: i32::MAX as i64 };
    pub const BOOLEAN: Range = Range { low: 0, high: 1 };

    pub fn of(width: Width) -> Range {
        let (low, high) = match width {
            Width::I8 => (-128, 127),
            Width::U8 => (0, 255),
            Width::I16 => (-32768, 32767),
            Width::U16 => (0, 65535),
            _ => return Range::WORD,
        };
        Range { low, high }
    }

    pub fn within(self, other: Range) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    pub fn union(self, other: Range) -> Range {
        Range { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn magnitude(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }

    fn clamped_to_word(self) -> Range {
        let clamp = |bound: i64| bound.clamp(Range::WORD.low, Range::WORD.high);
        Range { low: clamp(self.low), high: clamp(self.high) }
    }

    /// The range of an `Add`, `Sub`, `Mul` or `Shl`, if the host computes all of it exactly.
    fn of_exact(op: Op, a: Range, b: Range, exact_bits: u32) -> Option<Range> {
        let apply = |a: i64, b: i64| {
            let (a, b) = (i128::from(a), i128::from(b));
            match op {
                Op::Add => a + b,
                Op::Sub => a - b,
                Op::Mul => a * b,
                _ => a << b.clamp(0, 31),
            }
        };
        let corners = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)];
        let corners = corners.map(|(a, b)| apply(a, b));
        let (low, high) = (*corners.iter().min()?, *corners.iter().max()?);
        (low.abs().max(high.abs()) < 1 << exact_bits)
            .then_some(Range { low: low as i64, high: high as i64 })
    }

    /// The range of any other operation, whose operands are words.
    fn of_words(op: Op, a: Range, b: Range) -> Range {
        let up_to = |high| Range { low: 0, high };
        let natural = a.low >= 0 && b.low >= 0;
        let least_count = b.low.clamp(0, 31);
        match op {
            Op::Div if b.low > 0 => {
                Range { low: a.low.min(0) / b.low, high: a.high.max(0) / b.low }
            }
            Op::Div if natural => up_to(a.high),
            Op::Rem => {
                let most = (b.magnitude() - 1).max(0);
                Range { low: a.low.clamp(-most, 0), high: a.high.clamp(0, most) }
            }
            Op::BitAnd if natural => up_to(a.high.min(b.high)),
            Op::BitAnd if a.low >= 0 => up_to(a.high),
            Op::BitAnd | Op::RemUnsigned if b.low >= 0 => up_to(b.high),
            Op::BitOr | Op::BitXor if natural => {
                up_to((a.high.max(b.high) as u64 + 1).next_power_of_two() as i64 - 1)
            }
            Op::Shr => {
                Range { low: a.low.min(0) >> least_count, high: a.high.max(0) >> least_count }
            }
            Op::ShrUnsigned if least_count > 0 => up_to(i64::from(u32::MAX) >> least_count),
            Op::DivUnsigned if b.low > 1 => up_to(i64::from(u32::MAX) / b.low),
            _ if op.negated().is_some() => Range::BOOLEAN,
            _ => Range::WORD,
        }
    }
}

impl Op {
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
        Expr { kind: Kind::Const(value), range: Range { low: value.into(), high: value.into() } }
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

    pub fn load(width: Width, address: Expr) -> Expr {
        Expr { kind: Kind::Load(width, Box::new(address)), range: Range::of(width) }
    }

    pub fn as_constant(&self) -> Option<i32> {
        match self.kind {
            Kind::Const(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it is as cheap to repeat as to keep.
    pub fn is_atom(&self) -> bool {
        matches!(self.kind, Kind::Const(_) | Kind::Get(_) | Kind::Address { .. } | Kind::Text(_))
    }

    /// Whether evaluating it can end the script.
    pub fn may_trap(&self) -> bool {
        self.any(&|kind| match kind {
            Kind::Binary(Op::Div | Op::Rem | Op::DivUnsigned | Op::RemUnsigned, _, divisor) => {
                divisor.as_constant().is_none()
            }
            _ => false,
        })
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
        let range = Range { low: -self.range.high, high: -self.range.low };
        Expr { kind: Kind::Negate(Box::new(self)), range }
    }

    pub fn complement(self) -> Expr {
        let operand = self.word();
        let range = Range { low: !operand.range.high, high: !operand.range.low };
        Expr { kind: Kind::Complement(Box::new(operand)), range }
    }

    /// Adds a constant to a word, where the sum is known to be one.
    pub fn plus(self, amount: i32) -> Expr {
        match self.kind {
            _ if amount == 0 => self,
            Kind::Const(value) => value.wrapping_add(amount).into(),
            Kind::Address { object, offset } => {
                let kind = Kind::Address { object, offset: offset.wrapping_add(amount) };
                let address = (self.range.low as i32).wrapping_add(amount);
                Expr { kind, ..address.into() }
            }
            _ => Expr::binary(BinaryOp::AddInRange, self, amount.into(), u32::BITS + 1),
        }
    }

    pub fn compare(self, op: Op, other: impl Into<Expr>) -> Expr {
        Expr::node(op, self, other.into(), Range::BOOLEAN)
    }

    fn node(op: Op, a: Expr, b: Expr, range: Range) -> Expr {
        Expr { kind: Kind::Binary(op, Box::new(a), Box::new(b)), range }
    }

    pub fn binary(ir_op: BinaryOp, a: Expr, b: Expr, exact_bits: u32) -> Expr {
        use BinaryOp::{AddInRange, MulInRange, Shl, Shr, ShrUnsigned, SubInRange};
        let b = match (ir_op, b.as_constant()) {
            (Shl | Shr | ShrUnsigned, Some(count)) => (count & 31).into(),
            (Shl, None) => b.word(),
            _ => b,
        };
        let op = Op::for_ir(ir_op, false);
        if matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Shl) {
            let words = a.range.within(Range::WORD) && b.range.within(Range::WORD);
            if words && matches!(ir_op, AddInRange | SubInRange | MulInRange) {
                let range = Range::of_exact(op, a.range, b.range, 63).unwrap_or(Range::WORD);
                return Expr::node(op, a, b, range.clamped_to_word());
            }
            return Expr::modular(op, a, b, exact_bits);
        }
        let is_mask = op == Op::BitAnd && b.as_constant().is_some_and(|mask| mask >= 0);
        let (a, b) = (if is_mask { a } else { a.word() }, b.word());
        let is_natural = a.range.low >= 0 && (b.range.low >= 0 || op == Op::ShrUnsigned);
        let op = Op::for_ir(ir_op, is_natural);
        let range = Range::of_words(op, a.range, b.range);
        Expr::node(op, a, b, range)
    }

    /// An operation whose low word depends only on the low words of its operands.
    fn modular(op: Op, a: Expr, b: Expr, exact_bits: u32) -> Expr {
        if let Some(range) = Range::of_exact(op, a.range, b.range, exact_bits) {
            return Expr::node(op, a, b, range);
        }
        let (a, b) = (a.word(), b.word());
        match Range::of_exact(op, a.range, b.range, exact_bits) {
            Some(range) => Expr::node(op, a, b, range),
            None if op == Op::Mul => Expr::node(Op::MulWrapped, a, b, Range::WORD),
            None => Expr::node(op, a, b, Range { low: -1 << 62, high: 1 << 62 }).word(),
        }
    }

    pub fn and(self, other: Expr) -> Expr {
        Expr { kind: Kind::And(Box::new(self), Box::new(other)), range: Range::BOOLEAN }
    }

    pub fn or(self, other: Expr) -> Expr {
        Expr { kind: Kind::Or(Box::new(self), Box::new(other)), range: Range::BOOLEAN }
    }

    pub fn select(self, a: Expr, b: Expr) -> Expr {
        let range = a.range.union(b.range);
        Expr { kind: Kind::Select(Box::new(self), Box::new(a), Box::new(b)), range }
    }

    /// This test, preceded by `statements`.
    pub fn after(self, statements: Block) -> Expr {
        if statements.is_empty() {
            return self;
        }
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
            Kind::After(statements, value) => value.inverted().after(statements),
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
