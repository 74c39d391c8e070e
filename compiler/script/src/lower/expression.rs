//! Lowers expressions. Their effects become statements, and what remains is a small, pure tree.

use super::function::Lowering;
use super::operands::{Operand, assign};
use crate::tree::{Block, Branch, Expr, Kind, Range, Stmt, Variable};
use crate::walk::is_short;
use sprout_ir::{self as ir, BinaryOp, ExprId, UnaryOp};

/// The most statements that one operand of a test may hold.
const MAX_IN_TEST: usize = 10;
/// The most assignments that are made before it is known that they are needed.
const MAX_EARLY: usize = 3;

impl Lowering<'_> {
    pub fn word(&mut self, id: ExprId, out: &mut Block) -> Expr {
        self.value(id, out).word()
    }

    /// A word that is about to be assigned to `target`, and may be there already.
    pub fn word_for(&mut self, target: Variable, id: ExprId, out: &mut Block) -> Expr {
        let ir::Expr::Select(test, a, b) = self.source[id] else { return self.word(id, out) };
        let value = self.select([test, a, b], Some(target), out);
        if value.is_too_large() { self.keep(value, out) } else { value }
    }

    /// The result is right modulo 2^32.
    pub fn value(&mut self, id: ExprId, out: &mut Block) -> Expr {
        let value = match self.source[id] {
            ir::Expr::Bits(_) => unreachable!("a script has only 32-bit values"),
            ir::Expr::Const(value) => return value.into(),
            ir::Expr::Written(index) => self.written(self.source.formula(index).expect("verified")),
            ir::Expr::Get(var) => self.read(var),
            ir::Expr::Set(var, value) => return self.set(var, value, out),
            ir::Expr::Address(place) => self.address(place, out),
            ir::Expr::Load(width, place) => self.load(id, width, place, out),
            ir::Expr::Store(..) => self.store(id, true, out),
            ir::Expr::Unary(op, operand) => {
                let operand = self.value(operand, out);
                match op {
                    UnaryOp::Convert(_) | UnaryOp::ZeroExtend => {
                        unreachable!("a script has only 32-bit values")
                    }
                    UnaryOp::Negate => operand.negate(),
                    UnaryOp::Complement => operand.complement(),
                    UnaryOp::Extend(width) => operand.wrap(width),
                }
            }
            ir::Expr::Binary(op, a, b) => self.binary(op, a, b, out),
            ir::Expr::And(..) | ir::Expr::Or(..) => {
                let test = self.test(id, out);
                self.without_statements(test, out)
            }
            ir::Expr::Select(test, a, b) => self.select([test, a, b], None, out),
            ir::Expr::Seq(first, value) => {
                self.effect(first, out);
                return self.value(value, out);
            }
            ir::Expr::Call(callee, args) => self.call(id, callee, args, true, out),
            ir::Expr::Intrinsic(intrinsic, args) => self.intrinsic(intrinsic, args, out),
            ir::Expr::Block(block, value) => {
                self.inner_statements(block, out);
                return self.value(value, out);
            }
        };
        let value = value.known_to_be(self.context.ranges.of(self.index, id));
        match value.range.only_value() {
            Some(number)
                if self.specialises
                    && !value.has_call()
                    && !matches!(value.kind, Kind::Address { .. }) =>
            {
                (number as i32).into()
            }
            _ if value.is_too_large() => self.keep(value, out),
            _ => value,
        }
    }

    /// Evaluates an expression whose value is not needed.
    pub fn effect(&mut self, id: ExprId, out: &mut Block) {
        match self.source[id] {
            _ if self.source.is_pure(id) => {}
            ir::Expr::Store(..) => _ = self.store(id, false, out),
            ir::Expr::Call(callee, args) => _ = self.call(id, callee, args, false, out),
            ir::Expr::Seq(a, b) | ir::Expr::Binary(_, a, b) => {
                self.effect(a, out);
                self.effect(b, out);
            }
            ir::Expr::Block(block, value) => {
                self.inner_statements(block, out);
                self.effect(value, out);
            }
            ir::Expr::Select(test, a, b) => {
                let test = self.condition(test, out);
                let [body, otherwise] = [a, b].map(|arm| self.effects(arm));
                out.push(Stmt::If(vec![Branch { test, body }], otherwise));
            }
            ir::Expr::And(test, then) => {
                let test = self.condition(test, out);
                out.push(Stmt::when(test, self.effects(then)));
            }
            ir::Expr::Or(test, otherwise) => {
                let test = self.condition(test, out);
                out.push(Stmt::when(test.inverted(), self.effects(otherwise)));
            }
            _ => {
                let value = self.value(id, out);
                if value.has_call() {
                    self.keep(value, out);
                }
            }
        }
    }

    fn effects(&mut self, id: ExprId) -> Block {
        let mut out = Block::new();
        self.effect(id, &mut out);
        out
    }

    fn inner_statements(&mut self, block: ir::BlockId, out: &mut Block) {
        self.expression_depth += 1;
        self.statements(&self.source[block], out);
        self.expression_depth -= 1;
    }

    fn read(&mut self, var: ir::VarId) -> Expr {
        let info = &mut self.vars[var.index()];
        if info.reads_lowered == 0 {
            info.first_read = self.reads_lowered;
        }
        info.reads_lowered += 1;
        self.reads_lowered += 1;
        if info.assignments == 1 && info.reads_lowered == info.reads && !info.is_read_first {
            self.first_reads.insert(info.variable, info.first_read);
        }
        info.variable.into()
    }

    fn set(&mut self, var: ir::VarId, value: ExprId, out: &mut Block) -> Expr {
        let value = self.word_for(self.vars[var.index()].variable, value, out);
        let (info, range) = (&mut self.vars[var.index()], value.range);
        info.is_read_first |= info.reads_lowered > 0;
        assign(info.variable, value, out);
        Expr { kind: Kind::Get(info.variable), range }
    }

    /// Whether `block` may run even when it is not needed. That holds if it only sets variables
    /// which nothing reads but what was lowered since `reads_before`, as an inlined call does.
    pub fn can_run_early(&self, block: &[Stmt], reads_before: usize) -> bool {
        block.len() <= if self.context.dialect.is_plain { 0 } else { MAX_EARLY }
            && block.iter().all(|stmt| {
                let Stmt::Set(variable, value) = stmt else { return false };
                let is_private =
                    self.first_reads.get(variable).is_some_and(|&at| at >= reads_before);
                is_private && !value.may_trap() && !value.has_call()
            })
    }

    fn binary(&mut self, op: BinaryOp, a: ExprId, b: ExprId, out: &mut Block) -> Expr {
        let a = Operand(self.value(a, out), out.len());
        let b = self.value(b, out);
        let (a, b) = self.pair_in_order(a, b, out);
        if op.is_division() && b.as_constant() == Some(0) {
            out.push(Stmt::fail("division by zero"));
            return 0.into();
        }
        Expr::binary(op, a, b, self.context.dialect.exact_bits)
    }

    /// If it takes statements, they put the value in `target`, or else in a temporary.
    fn select(
        &mut self,
        [test, a, b]: [ExprId; 3],
        target: Option<Variable>,
        out: &mut Block,
    ) -> Expr {
        let test = self.condition(test, out);
        if let Some(known) = test.as_constant() {
            return self.word(if known != 0 { a } else { b }, out);
        }
        let (mut body, mut otherwise) = (Block::new(), Block::new());
        let (a, b) = (self.word(a, &mut body), self.word(b, &mut otherwise));
        let is_plain = body.is_empty() && otherwise.is_empty() && !test.has_statements();
        if is_plain && self.can_skip(&a) && self.can_skip(&b) {
            return test.select(a, b);
        }
        let (result, range) = (target.unwrap_or_else(|| self.temporary()), a.range.union(b.range));
        assign(result, a, &mut body);
        assign(result, b, &mut otherwise);
        out.push(Stmt::If(vec![Branch { test, body }], otherwise));
        Expr { kind: Kind::Get(result), range }
    }

    /// Whether `operand` may stand where `&&`, `||` or `?:` might not need it.
    fn can_skip(&self, operand: &Expr) -> bool {
        self.context.dialect.calls_in_expressions || !operand.may_trap()
    }

    /// A test that the host can take in an `if` or a loop.
    pub fn condition(&mut self, id: ExprId, out: &mut Block) -> Expr {
        let test = self.test(id, out);
        if self.can_hold(&test) { test } else { self.without_statements(test, out) }
    }

    /// Whether a test may start with these statements.
    pub fn fits_in_test(&self, block: &[Stmt]) -> bool {
        let is_plain = |stmt: &Stmt| {
            let mut is_plain = matches!(stmt, Stmt::Set(..) | Stmt::Store { .. } | Stmt::If(..))
                || matches!(stmt, Stmt::Call(call, _) if !call.recurses);
            stmt.exprs(|test| is_plain &= !test.has_statements());
            is_plain
        };
        let limit = if self.context.dialect.calls_in_expressions { 0 } else { MAX_IN_TEST };
        is_short(block, limit, &is_plain)
    }

    fn can_hold(&self, test: &Expr) -> bool {
        !test.any(&|kind| matches!(kind, Kind::After(block, _) if !self.fits_in_test(block)))
    }

    /// A word of which only "zero or not" matters, and which may hold any statements.
    fn test(&mut self, id: ExprId, out: &mut Block) -> Expr {
        let test = match self.source[id] {
            ir::Expr::And(a, b) => {
                let (a, b) = self.both_tests(a, b, out);
                a.and(b)
            }
            ir::Expr::Or(a, b) => {
                let (a, b) = self.both_tests(a, b, out);
                a.or(b)
            }
            ir::Expr::Binary(BinaryOp::Eq, a, zero) if self.source[zero] == ir::Expr::Const(0) => {
                self.test(a, out).inverted()
            }
            ir::Expr::Binary(BinaryOp::Ne, a, zero) if self.source[zero] == ir::Expr::Const(0) => {
                return self.test(a, out);
            }
            ir::Expr::Seq(first, test) => {
                self.effect(first, out);
                return self.test(test, out);
            }
            _ => return self.word(id, out),
        };
        if test.is_too_large() { self.flag(test, out) } else { test }
    }

    fn both_tests(&mut self, a: ExprId, b: ExprId, out: &mut Block) -> (Expr, Expr) {
        let first = self.test(a, out);
        let (mut before, reads_before) = (Block::new(), self.reads_lowered);
        let second = self.test(b, &mut before);
        if !first.has_effects() && self.can_run_early(&before, reads_before) {
            out.append(&mut before);
        }
        if before.is_empty() && !second.has_statements() && !self.can_skip(&second) {
            return (first, second.apart(before));
        }
        (first, second.after(before))
    }

    fn without_statements(&mut self, test: Expr, out: &mut Block) -> Expr {
        if test.has_statements() { self.flag(test, out) } else { test }
    }

    /// Evaluates a test into a temporary, as 0 or 1.
    fn flag(&mut self, test: Expr, out: &mut Block) -> Expr {
        let flag = self.temporary();
        set_flag(flag, test, out);
        Expr { kind: Kind::Get(flag), range: Range::BOOLEAN }
    }
}

fn set_flag(flag: Variable, test: Expr, out: &mut Block) {
    if !test.has_statements() {
        return assign(flag, test.boolean(), out);
    }
    let (first, goes_on, second) = match test.kind {
        Kind::And(a, b) => (a, Expr::from(flag), b),
        Kind::Or(a, b) => (a, Expr::from(flag).inverted(), b),
        Kind::After(mut before, test) => {
            out.append(&mut before);
            return set_flag(flag, *test, out);
        }
        _ => unreachable!("statements stand at the top of a test"),
    };
    set_flag(flag, *first, out);
    let mut body = Block::new();
    set_flag(flag, *second, &mut body);
    out.push(Stmt::when(goes_on, body));
}
