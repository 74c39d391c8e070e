//! Loops. A counter is quicker to step in the test than in a statement of its own.

use super::Printer;
use super::code::Code;
use crate::tree::{Expr, Kind, Op, Stmt, Variable};
use crate::walk::is_short;

/// A longer body hides the gain, and reads better with its step at the end.
const MAX_COUNTED: usize = 12;

/// `while (variable OPERATOR limit) { body; variable += step }`
pub struct Counted<'a> {
    variable: Variable,
    operator: &'static str,
    limit: &'a Expr,
    step: &'a Expr,
    body: &'a [Stmt],
}

impl<'a> Counted<'a> {
    pub fn of(stmt: &'a Stmt) -> Option<Counted<'a>> {
        let Stmt::Loop { test: Some(test), body, .. } = stmt else { return None };
        let [body @ .., Stmt::Set(variable, sum)] = &body[..] else { return None };
        let (Kind::Binary(Op::Add, old, step), Kind::Binary(op, tested, limit)) =
            (&sum.kind, &test.kind)
        else {
            return None;
        };
        let operator = match op {
            Op::Lt => "<",
            Op::Le => "<=",
            Op::Gt => ">",
            Op::Ge => ">=",
            _ => return None,
        };
        let is_plain = |stmt: &Stmt| !matches!(stmt, Stmt::Loop { .. } | Stmt::Continue(_));
        let holds = [old, tested].iter().all(|read| read.kind == Kind::Get(*variable))
            && step.is_atom()
            && !step.reads(*variable)
            && !limit.reads(*variable)
            && !limit.has_call()
            && is_short(body, MAX_COUNTED, &is_plain);
        holds.then_some(Counted { variable: *variable, operator, limit, step, body })
    }

    /// The counter's first value, if `stmt` gives it.
    pub fn start(&self, stmt: &'a Stmt) -> Option<&'a Expr> {
        let Stmt::Set(variable, value) = stmt else { return None };
        (*variable == self.variable && !value.has_call()).then_some(value)
    }
}

impl<'a> Printer<'a> {
    /// Starts the counter one step back.
    pub fn counted_loop(&mut self, counted: &Counted<'a>, start: Option<&'a Expr>) {
        let name = self.script.variable_name(self.function, counted.variable);
        let first = match (start, counted.step.as_constant().map(i64::from)) {
            (Some(start), Some(step)) => self.sum_with(start, -step),
            (None, Some(step)) => Code::atom(name.as_str()).plus(-step),
            (Some(start), None) => self.value(start).infix("-", self.value(counted.step)),
            (None, None) => Code::atom(name.as_str()).infix("-", self.value(counted.step)),
        };
        let stepped = match counted.step.as_constant() {
            Some(1) => format!("++{name}"),
            Some(-1) => format!("--{name}"),
            _ => format!("({name} += {})", self.value(counted.step)),
        };
        let was_hot = std::mem::replace(&mut self.is_hot, true);
        let test = Code::atom(stepped).infix(counted.operator, self.value(counted.limit));
        self.loop_body(&format!("for ({name} = {first}; {test}; ) {{"), counted.body);
        self.is_hot = was_hot;
    }

    pub fn plain_loop(&mut self, test: Option<&'a Expr>, body: &'a [Stmt]) {
        let was_hot = std::mem::replace(&mut self.is_hot, true);
        let head = test.map(|test| format!("while ({}) {{", self.test(test)));
        self.loop_body(head.as_deref().unwrap_or("for (;;) {"), body);
        self.is_hot = was_hot;
    }

    fn loop_body(&mut self, head: &str, body: &'a [Stmt]) {
        self.line(head);
        self.inside(if head.starts_with("for") { 5 } else { 3 }, |printer| printer.block(body));
        self.line("}");
    }
}
