//! Checks that a lowered tree keeps the promises of [`crate::tree`], on which the emitters rely.

use crate::print::Printer;
use crate::tree::{
    Access, Call, Callee, Dialect, Expr, Function, Kind, Label, Op, Range, Script, Stmt, Variable,
    is_exact_address,
};

type Verdict = Result<(), &'static str>;

fn require(holds: bool, problem: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(problem) }
}

/// The error names the function and the statement.
pub fn verify(script: &Script, dialect: &Dialect) -> Result<(), String> {
    script.functions.iter().try_for_each(|function| {
        let mut verifier = Verifier { script, function, dialect, loops: Vec::new(), error: None };
        verifier.block(&function.body);
        verifier.error.map_or(Ok(()), Err)
    })
}

struct Verifier<'a> {
    script: &'a Script,
    function: &'a Function,
    dialect: &'a Dialect,
    loops: Vec<Label>,
    error: Option<String>,
}

impl Verifier<'_> {
    fn block(&mut self, block: &[Stmt]) {
        for stmt in block {
            if let Err(problem) = self.statement(stmt) {
                let text = Printer { script: self.script, function: self.function }.heads(stmt);
                self.error.get_or_insert(format!(
                    "{}: {problem}: {}",
                    self.function.name,
                    text.join(" ")
                ));
            }
            let depth = self.loops.len();
            self.loops.extend(if let Stmt::Loop { label, .. } = stmt {
                Some(*label)
            } else {
                None
            });
            stmt.blocks(|inner| self.block(inner));
            self.loops.truncate(depth);
        }
    }

    fn statement(&mut self, stmt: &Stmt) -> Verdict {
        stmt.assigned().map_or(Ok(()), |variable| self.variable(variable))?;
        match stmt {
            Stmt::Set(_, value) | Stmt::Return(Some(value)) => self.word(value),
            Stmt::Store { access, address, value } => {
                self.access(*access, address).and(self.word(value))
            }
            Stmt::Call(call, _) => self.call(call),
            Stmt::If(branches, _) => branches.iter().try_for_each(|branch| self.test(&branch.test)),
            Stmt::Loop { test, .. } => test.iter().try_for_each(|test| self.test(test)),
            Stmt::Switch { value, .. } => {
                require(matches!(value.kind, Kind::Get(_)), "no variable")
            }
            Stmt::Break(label) | Stmt::Continue(label) => match self.dialect.multi_level_jumps {
                true => require(self.loops.contains(label), "a jump outside its loop"),
                false => require(self.loops.last() == Some(label), "a jump out of several loops"),
            },
            Stmt::Return(None) => Ok(()),
            Stmt::Pending(_) => Err("control flow that no host has"),
        }
    }

    fn test(&mut self, test: &Expr) -> Verdict {
        match &test.kind {
            Kind::After(before, value) => {
                let loops = std::mem::take(&mut self.loops);
                self.block(before);
                self.loops = loops;
                self.test(value)
            }
            Kind::And(a, b) | Kind::Or(a, b) if test.has_statements() => {
                self.test(a).and(self.test(b))
            }
            _ => self.word(test),
        }
    }

    fn variable(&self, variable: Variable) -> Verdict {
        let exists = match variable {
            Variable::Local(local) => local < self.function.locals.len(),
            Variable::Global(global) => global < self.script.globals.len(),
            Variable::Constant(constant) => constant < self.script.constants.len(),
            Variable::Object(object) => object < self.script.objects.len(),
            Variable::Register(register) => self.script.registers.contains(&register),
        };
        require(exists, "an unknown variable")
    }

    fn call(&self, call: &Call) -> Verdict {
        if let Callee::Function(callee) = call.callee {
            let count = self.script.functions[callee].param_count;
            require(call.args.len() == count, "a wrong number of arguments")?;
        }
        let takes_text = matches!(call.callee, Callee::Host(_));
        let mut values =
            call.args.iter().filter(|arg| !(takes_text && matches!(arg.kind, Kind::Text(_))));
        values.try_for_each(|arg| self.word(arg))
    }

    fn access(&self, access: Access, address: &Expr) -> Verdict {
        let is_tested =
            !matches!(access, Access::Unaligned(_)) || self.dialect.calls_in_expressions;
        require(is_tested, "an address that nothing tests")?;
        require(is_exact_address(address.range), "an address that may have wrapped")?;
        self.value(address)
    }

    fn word(&self, expr: &Expr) -> Verdict {
        require(expr.range.within(Range::WORD), "a value that may be no word")?;
        self.value(expr)
    }

    /// Where the host evaluates an operand whether it is needed or not.
    fn skippable(&self, expr: &Expr) -> Verdict {
        require(self.dialect.calls_in_expressions || !expr.may_trap(), "a guarded trap")?;
        self.word(expr)
    }

    fn value(&self, expr: &Expr) -> Verdict {
        require(expr.range.low <= expr.range.high, "an empty range")?;
        require(
            expr.range.magnitude() >> self.dialect.exact_bits == 0,
            "a value that is not exact",
        )?;
        match &expr.kind {
            Kind::Const(value) => {
                require(expr.range == (*value).into(), "a constant's wrong range")
            }
            Kind::Get(variable) => self.variable(*variable),
            Kind::Hexadecimal { .. } | Kind::Address { .. } => Ok(()),
            Kind::Load(access, address) => self.access(*access, address),
            Kind::Wrap(_, operand) if let Kind::Binary(Op::Shl, a, count) = &operand.kind => {
                self.value(a).and(self.word(count))
            }
            Kind::Wrap(_, operand) | Kind::Negate(operand) => self.value(operand),
            Kind::Complement(operand) => self.word(operand),
            Kind::Binary(Op::Add | Op::Sub | Op::Mul, a, b) => self.value(a).and(self.value(b)),
            Kind::Binary(Op::BitAnd, a, mask) if matches!(mask.kind, Kind::Const(0..)) => {
                self.value(a)
            }
            Kind::Binary(op @ (Op::Shl | Op::Shr | Op::ShrUnsigned), a, count) => {
                require(count.range.within(Range::SHIFT_COUNT), "a shift that may be too far")?;
                self.word(count).and(if *op == Op::Shl { self.value(a) } else { self.word(a) })
            }
            Kind::Binary(_, a, b) => self.word(a).and(self.word(b)),
            Kind::And(a, b) | Kind::Or(a, b) => self.word(a).and(self.skippable(b)),
            Kind::Select(test, a, b) => {
                self.word(test).and(self.skippable(a)).and(self.skippable(b))
            }
            Kind::Call(call) => {
                require(self.dialect.nests_calls && !call.recurses, "a call as an operand")?;
                self.call(call)
            }
            Kind::After(..) => Err("statements below the top of a test"),
            Kind::Text(_) => Err("text that is no argument of the host's"),
        }
    }
}
