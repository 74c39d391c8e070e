//! Functions and their statements.

use super::bits::{SQUARE_OF_WORD, WORDS};
use super::code::{Code, Level};
use super::frames::Frame;
use super::{Printer, quote};
use crate::plain;
use crate::tree::{Access, Call, Expr, Kind, Object, Op, Range, Register, Stmt, Variable};
use sprout_ir::Width;

/// original-awk takes time in the square of a block's length, and fails on a very long one.
pub const MAX_BLOCK: usize = 500;

/// How much of a string literal a comment shows.
const MAX_NOTE: usize = 60;

impl<'a> Printer<'a> {
    pub fn function(&mut self, index: usize, is_hot: bool) {
        let function = &self.script.functions[index];
        (self.index, self.function, self.is_hot) = (index, function, is_hot);
        self.frame = Frame::of(function);
        self.out.extend(function.source.as_deref().map(crate::comment));
        let mut header = format!("function {}(", function.name);
        for (position, &local) in self.frame.locals.iter().enumerate() {
            header.push_str(if position == 0 { "" } else { ", " });
            // By awk's custom, extra spaces set the locals apart from the parameters.
            header.push_str(if position == function.param_count { "  " } else { "" });
            header.push_str(&function.locals[local].name);
        }
        self.line(&(header + ") {"));
        self.inside(0, |printer| printer.block(&function.body));
        self.line("}");
    }

    /// Prints a line, with the objects behind its bare addresses in a comment.
    pub fn line(&mut self, text: &str) {
        if self.script.is_plain {
            return plain::push_line(self.indent, text, &["&&", "||", ","], &mut self.out);
        }
        self.out.extend(std::iter::repeat_n("  ", self.indent));
        self.out.push_str(text);
        let mut notes = Vec::new();
        for object in self.noted.drain(..) {
            let Object { name, bytes, is_text, .. } = &self.script.objects[object];
            let cut = if bytes.len() > MAX_NOTE { "..." } else { "" };
            let note = match name.is_empty() && *is_text {
                true => quote(&bytes[..bytes.len().min(MAX_NOTE)]) + cut,
                false => name.to_string(),
            };
            if !note.is_empty() && !notes.contains(&note) {
                self.out.extend([if notes.is_empty() { " # " } else { ", " }, &note]);
                notes.push(note);
            }
        }
        self.out.push('\n');
    }

    /// Prints the inside of braces that take `cost` entries of mawk's parser stack.
    pub fn inside(&mut self, cost: usize, print: impl FnOnce(&mut Self)) {
        self.indent += 1;
        self.parser_stack += cost;
        print(self);
        self.parser_stack -= cost;
        self.indent -= 1;
    }

    pub fn block(&mut self, block: &'a [Stmt]) {
        if block.len() > MAX_BLOCK {
            for part in block.chunks(block.len().div_ceil(MAX_BLOCK).max(MAX_BLOCK)) {
                self.line("{");
                self.inside(2, |printer| printer.block(part));
                self.line("}");
            }
            return;
        }
        let mut rest = block;
        while let [stmt, after @ ..] = rest {
            if let Some((text, count)) = self.print(rest) {
                self.line(&text);
                rest = &rest[count..];
                continue;
            }
            rest = after;
            if let Some(text) = after.first().and_then(|check| self.payment(stmt, check)) {
                self.line(&text);
                rest = &after[1..];
            } else if let Some(Stmt::Loop { test: Some(test), body, .. }) = after.first()
                && let (Stmt::Set(counter, _), Kind::After(step, _)) = (stmt, &test.kind)
                && step[0].assigned() == Some(*counter)
                && let Some(start) = self.simple(stmt)
            {
                self.looped(&start, Some(test), body);
                rest = &after[1..];
            } else {
                self.statement(stmt);
            }
        }
    }

    /// Lowering the recursion budget and checking it are quicker as one step.
    fn payment(&mut self, pay: &'a Stmt, check: &'a Stmt) -> Option<String> {
        let depth = Variable::from(Register::Depth);
        let (Stmt::Set(variable, _), Stmt::If(branches, otherwise)) = (pay, check) else {
            return None;
        };
        let ([branch], []) = (&branches[..], &otherwise[..]) else { return None };
        if *variable != depth || branch.test != Expr::from(depth).compare(Op::Lt, 0) {
            return None;
        }
        let fail = self.simple_block(&branch.body)?;
        let paid = self.simple(pay)?;
        Some(if self.counts_calls {
            format!("if (!{paid}) {fail}")
        } else {
            format!("if (({paid}) < 0) {fail}")
        })
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::Call(call, result) if call.recurses => self.recursive_call(call, *result),
            _ if let Some(lines) = self.tested_sum(stmt) => {
                lines.iter().for_each(|line| self.line(line))
            }
            _ if let Some(lines) = self.put_character(stmt) => {
                lines.iter().for_each(|line| self.line(line))
            }
            Stmt::If(branches, otherwise) => self.if_chain(stmt, branches, otherwise),
            Stmt::Switch { value, arms, default } => self.switch(stmt, value, arms, default),
            Stmt::Loop { test, body, .. } => self.looped("", test.as_ref(), body),
            _ => {
                let text = self.simple(stmt).expect("the lowering leaves nothing pending");
                self.line(&text);
            }
        }
    }

    /// `start` is the assignment before a counted loop, or empty.
    fn looped(&mut self, start: &str, test: Option<&'a Expr>, body: &'a [Stmt]) {
        let was_hot = std::mem::replace(&mut self.is_hot, !self.script.is_plain);
        let (head, cost) = match test {
            None => ("for (;;) {".into(), 5),
            Some(test) if start.is_empty() => (format!("while ({}) {{", self.test(test)), 3),
            Some(test) => (format!("for ({start}; {}; ) {{", self.test(test)), 5),
        };
        self.line(&head);
        self.inside(cost, |printer| printer.block(body));
        self.line("}");
        self.is_hot = was_hot;
    }

    /// The text of a block that is one statement of one line.
    pub fn simple_block(&mut self, block: &'a [Stmt]) -> Option<String> {
        if let [stmt] = block { self.simple(stmt) } else { None }
    }

    fn simple(&mut self, stmt: &'a Stmt) -> Option<String> {
        Some(match stmt {
            Stmt::Set(variable, value) => self.set(*variable, value).text,
            Stmt::Store { access, address, value } => self.store(*access, address, value).text,
            Stmt::Call(call, _) if call.recurses => return None,
            Stmt::Call(_, None) if let Some((text, _)) = self.print(std::slice::from_ref(stmt)) => {
                text
            }
            Stmt::Call(call, None) => self.call(call).text,
            Stmt::Call(call, Some(result)) => {
                let name = self.script.variable_name(self.function, *result);
                format!("{name} = {}", self.call_for_value(call))
            }
            Stmt::Break(_) => "break".into(),
            Stmt::Continue(_) => "continue".into(),
            Stmt::Return(None) => "return".into(),
            Stmt::Return(Some(value)) => {
                let is_kept = self.sets_result[self.index];
                format!("return {}{}", if is_kept { "R = " } else { "" }, self.copy(value))
            }
            Stmt::If(..) | Stmt::Loop { .. } | Stmt::Switch { .. } | Stmt::Pending(_) => {
                return None;
            }
        })
    }

    /// A sum of a few words seldom overflows, and is quicker to test where it is put than to wrap.
    fn tested_sum(&mut self, stmt: &'a Stmt) -> Option<Vec<String>> {
        let (Stmt::Set(_, value)
        | Stmt::Store { access: Access::WORD, value, .. }
        | Stmt::Return(Some(value))) = stmt
        else {
            return None;
        };
        let Kind::Wrap(Width::Word, sum) = &value.kind else { return None };
        let Range { low, high } = Range::WORD;
        if !self.is_hot || !sum.range.within(Range::new(low - WORDS, high + WORDS)) {
            return None;
        }
        let (place, assignment) = match stmt {
            Stmt::Return(_) if sum.range.low < low && sum.range.high > high => return None,
            Stmt::Store { address, .. }
                if !address.any(&|kind| matches!(kind, Kind::Load(..) | Kind::Call(_))) =>
            {
                (self.load(Access::WORD, address).text, self.store(Access::WORD, address, sum))
            }
            Stmt::Store { .. } => return None,
            _ => {
                let variable = stmt.assigned().unwrap_or(Register::Result.into());
                (self.script.variable_name(self.function, variable).into(), self.set(variable, sum))
            }
        };
        let mend = match (sum.range.low >= low, sum.range.high <= high) {
            (true, _) => format!("> {high}) {place} -= {WORDS}"),
            (_, true) => format!("< {low}) {place} += {WORDS}"),
            _ => format!(
                "* {place} > {SQUARE_OF_WORD}) {place} = {}",
                self.helper("wrap", &[Code::atom(&place)])
            ),
        };
        let test = format!("if ({} {mend}", assignment.at_least(Level::Unary));
        Some([test].into_iter().chain(stmt.is_jump().then(|| format!("return {place}"))).collect())
    }

    pub fn set(&mut self, variable: Variable, value: &'a Expr) -> Code {
        let name = self.script.variable_name(self.function, variable);
        self.assignment(&name, value, |old| old.kind == Kind::Get(variable))
    }

    pub fn assignment(
        &mut self,
        to: &str,
        value: &'a Expr,
        is_old: impl Fn(&Expr) -> bool,
    ) -> Code {
        let with = |operator, value| Code {
            text: format!("{to} {operator} {value}"),
            level: Level::Assign,
        };
        let (op, amount) = match &value.kind {
            Kind::Binary(op @ (Op::Add | Op::Sub | Op::Mul), old, amount) if is_old(old) => {
                (op, amount)
            }
            _ => return with("=", self.copy(value)),
        };
        match (op, amount.as_constant()) {
            (Op::Add, Some(1)) => Code::atom(to).prefixed("++"),
            (Op::Add, Some(-1)) => Code::atom(to).prefixed("--"),
            (Op::Add, Some(amount @ ..=0)) => with("-=", i64::from(amount).abs().into()),
            (Op::Add, _) => with("+=", self.value(amount)),
            (Op::Sub, _) => with("-=", self.value(amount)),
            _ => with("*=", self.value(amount)),
        }
    }

    /// Locals that are awk's globals wait in `Saved` while the function may run again.
    fn recursive_call(&mut self, call: &'a Call, result: Option<Variable>) {
        let (script, function) = (self.script, self.function);
        let saved = call.live.iter().filter(|local| !self.frame.locals.contains(local));
        let saved: Vec<_> = saved.map(|&local| &function.locals[local].name).collect();
        saved.iter().for_each(|name| self.line(&format!("Saved[++Top] = {name}")));
        let code = self.call(call);
        match result.map(|result| script.variable_name(function, result)) {
            Some(name) if !self.frame.is_full() => self.line(&format!("{name} = {code}")),
            Some(name) if name != Register::Result.name() => {
                self.line(&code.text);
                self.line(&format!("{name} = R"));
            }
            _ => self.line(&code.text),
        }
        saved.iter().rev().for_each(|name| self.line(&format!("{name} = Saved[Top--]")));
    }
}

/// A value with the same low bytes. The runtime takes only words.
pub fn narrowed(value: &Expr, width: Width) -> &Expr {
    match &value.kind {
        Kind::Wrap(kept, inner)
            if kept.bytes() >= width.bytes() && inner.range.within(Range::WORD) =>
        {
            inner
        }
        _ => value,
    }
}
