//! Branches, loops and switches.
//!
//! `[` is a command, and takes dash up to four times as long as a `case`. So code that can run
//! many times tests with `case`, and the rest with `if`.

use super::arithmetic::may_be_minus_zero;
use super::function::Printer;
use crate::plain::WIDTH;
use crate::tree::{Arm, Branch, Expr, Kind, Label, Op, Range, Stmt, Variable};
use sprout_ir::CaseRange;
use std::mem::discriminant;

/// A wider range of cases is compared instead of listed.
const MAX_LISTED: i64 = 32;

/// How long a line may get by taking in the statement below it.
const ROOM: usize = WIDTH + 50;

/// A `case` that decides a test: the test holds exactly when `word` does or does not match.
struct Match<'a> {
    word: &'a Expr,
    pattern: String,
    holds: bool,
}

/// The constants for which `test` is true, if it only compares one value with constants.
fn equalities(test: &Expr, holds: bool) -> Option<(&Expr, Vec<i32>)> {
    match (&test.kind, holds) {
        (Kind::Binary(Op::Eq, value, other), true)
        | (Kind::Binary(Op::Ne, value, other), false) => Some((value, vec![other.as_constant()?])),
        (Kind::Or(a, b), true) | (Kind::And(a, b), false) => {
            let ((value, first), (other, second)) = (equalities(a, holds)?, equalities(b, holds)?);
            (value == other).then(|| (value, [first, second].concat()))
        }
        (_, false) if !test.range.within(Range::BOOLEAN) || test.is_atom() => Some((test, vec![0])),
        _ => None,
    }
}

fn alternatives(values: impl IntoIterator<Item = i32>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join("|")
}

/// `preferred` says whether a pattern for the true or the false outcome is of more use.
fn as_match(test: &Expr, preferred: bool) -> Match<'_> {
    let listed = |holds| {
        equalities(test, holds).map(|(word, values)| Match {
            word,
            pattern: alternatives(values),
            holds,
        })
    };
    match &test.kind {
        Kind::Binary(op @ (Op::Lt | Op::Ge), word, zero) if zero.as_constant() == Some(0) => {
            Match { word, pattern: "-*".into(), holds: *op == Op::Lt }
        }
        _ => listed(preferred).or_else(|| listed(!preferred)).unwrap_or_else(|| Match {
            word: test,
            pattern: u8::from(preferred).to_string(),
            holds: preferred,
        }),
    }
}

pub fn can_merge(stmt: &Stmt, test: &Expr) -> bool {
    let Stmt::Set(variable, value) = stmt else { return false };
    let mut reads = 0;
    test.walk(&mut |node| reads += usize::from(node.kind == Kind::Get(*variable)));
    let is_read_first =
        starts_with_read(test, *variable) && !test.any(&|kind| is_expanded_early(kind, *variable));
    !may_be_minus_zero(value) && (is_read_first || reads == 1 && always_reads(test, *variable))
}

/// Whether `variable` is an operand of arithmetic that is never skipped.
fn always_reads(expr: &Expr, variable: Variable) -> bool {
    match &expr.kind {
        Kind::Binary(_, a, b) => {
            [a, b].iter().any(|it| it.kind == Kind::Get(variable) || always_reads(it, variable))
        }
        Kind::And(first, _) | Kind::Or(first, _) | Kind::Load(_, first) | Kind::Wrap(_, first) => {
            always_reads(first, variable)
        }
        _ => false,
    }
}

/// Whether `test` reads `variable` before all else, and again only after a `&&` or `||`.
fn starts_with_read(test: &Expr, variable: Variable) -> bool {
    match &test.kind {
        Kind::Get(read) => *read == variable,
        Kind::And(first, _) | Kind::Or(first, _) => starts_with_read(first, variable),
        Kind::Binary(_, left, right) => starts_with_read(left, variable) && !right.reads(variable),
        _ => false,
    }
}

/// Whether the node reads `variable` in an inner `$((…))`, which runs before the outer one.
fn is_expanded_early(kind: &Kind, variable: Variable) -> bool {
    match kind {
        Kind::Load(_, address) => address.reads(variable),
        Kind::Binary(Op::DivUnsigned | Op::RemUnsigned | Op::ShrUnsigned, a, b) => {
            a.reads(variable) || b.reads(variable)
        }
        _ => false,
    }
}

impl Printer<'_> {
    pub fn uses_case(&self, branches: &[Branch]) -> bool {
        self.is_hot && !branches.iter().any(|branch| branch.test.has_statements())
    }

    /// Saves a command by making an assignment inside the test that follows it, if that is safe.
    fn merge_into(&mut self, stmt: &Stmt, test: &Expr) -> bool {
        let (Stmt::Set(variable, value), true) = (stmt, can_merge(stmt, test)) else {
            return false;
        };
        self.merged = Some((*variable, value.clone()));
        self.positions.forget(Some(*variable));
        true
    }

    pub fn merge_into_next(&mut self, stmt: &Stmt, next: Option<&Stmt>) -> bool {
        matches!(next, Some(Stmt::If(branches, _))
            if self.uses_case(branches) && self.merge_into(stmt, &branches[0].test))
    }

    /// A two-way branch inside a test.
    pub fn case_on_one_line(&mut self, branch: &Branch, otherwise: &[Stmt]) -> String {
        let found = as_match(&branch.test, true);
        let head = self.case_head(found.word, &found.pattern);
        let [first, second] =
            if found.holds { [&branch.body[..], otherwise] } else { [otherwise, &branch.body] };
        format!("{head} {};; *) {}esac; ", self.commands(first), self.commands(second))
    }

    pub fn chain(&mut self, branches: &[Branch], otherwise: &[Stmt], is_last: bool) {
        if !self.uses_case(branches) {
            return self.plain_chain(branches, otherwise, is_last);
        }
        if let [Branch { test, body }] = branches {
            let found = as_match(test, true);
            let head = self.case_head(found.word, &found.pattern);
            return self.two_way(head, found.holds, body, otherwise, is_last);
        }
        let listed: Option<Vec<_>> =
            branches.iter().map(|branch| equalities(&branch.test, true)).collect();
        let listed = listed.filter(|listed| listed.iter().all(|(value, _)| *value == listed[0].0));
        let subject =
            listed.as_ref().map_or("1".into(), |listed| self.word(listed[0].0).to_string());
        self.line(format!("case {subject} in"));
        let mut fork = self.positions.fork();
        for (index, branch) in branches.iter().enumerate() {
            let pattern = match &listed {
                Some(listed) => alternatives(listed[index].1.iter().copied()),
                None => format!("$(({}))", self.term(&branch.test.clone().boolean())),
            };
            self.arm(pattern, &branch.body, is_last);
            self.positions.end_branch(&mut fork, &branch.body);
        }
        self.last_arm(otherwise, is_last);
        self.positions.join(fork, otherwise);
    }

    fn case_head(&mut self, word: &Expr, pattern: &str) -> String {
        format!("case {} in {pattern})", self.word(word))
    }

    fn two_way(
        &mut self,
        head: String,
        holds: bool,
        body: &[Stmt],
        otherwise: &[Stmt],
        is_last: bool,
    ) {
        let (first, second) = if holds { (body, otherwise) } else { (otherwise, body) };
        let mut fork = self.positions.fork();
        if first.is_empty() || second.is_empty() {
            let (head, only) =
                if first.is_empty() { (head + " ;; *)", second) } else { (head, first) };
            self.enclose(head, only, is_last, ";; esac", "esac");
            self.positions.end_branch(&mut fork, only);
            return self.positions.join(fork, &[]);
        }
        self.headed(head, first, is_last);
        self.lines.append(";;");
        self.positions.end_branch(&mut fork, first);
        self.last_arm(second, is_last);
        self.positions.join(fork, second);
    }

    /// Prints a compound command, on one line if it holds one simple statement.
    fn enclose(&mut self, head: String, body: &[Stmt], is_last: bool, short_end: &str, end: &str) {
        let is_short = self.headed(head, body, is_last);
        self.close(is_short, short_end, end);
    }

    fn close(&mut self, is_short: bool, short_end: &str, end: &str) {
        if is_short { self.lines.append(short_end) } else { self.line(end.into()) }
    }

    /// Returns whether the body went on the line of its head.
    fn headed(&mut self, head: String, body: &[Stmt], is_last: bool) -> bool {
        self.headed_within(head, body, is_last, ROOM)
    }

    fn headed_within(&mut self, head: String, body: &[Stmt], is_last: bool, room: usize) -> bool {
        let position = self.lines.len();
        self.line(head);
        self.indented(body, is_last);
        let is_simple = |stmt: &Stmt| !matches!(stmt, Stmt::If(..) | Stmt::Loop { .. });
        let plain_room = WIDTH.saturating_sub("; done".len() + 2 * self.indent);
        let room = if self.script.is_plain { room.min(plain_room) } else { room };
        body.iter().all(is_simple) && self.lines.join_to(position, room)
    }

    fn arm(&mut self, pattern: String, body: &[Stmt], is_last: bool) {
        self.headed(pattern + ")", body, is_last);
        self.lines.append(";;");
    }

    fn last_arm(&mut self, body: &[Stmt], is_last: bool) {
        match body {
            [] => self.line("esac".into()),
            _ => self.enclose("*)".into(), body, is_last, ";; esac", "esac"),
        }
    }

    fn plain_chain(&mut self, branches: &[Branch], otherwise: &[Stmt], is_last: bool) {
        let mut fork = self.positions.fork();
        for (index, Branch { test, body }) in branches.iter().enumerate() {
            let head =
                format!("{} {}; then", if index == 0 { "if" } else { "elif" }, self.list(test));
            fork.restart(&self.positions);
            if branches.len() == 1 && otherwise.is_empty() {
                self.enclose(head, body, is_last, "; fi", "fi");
                self.positions.end_branch(&mut fork, body);
                return self.positions.join(fork, otherwise);
            }
            self.headed_within(head, body, is_last, if self.script.is_plain { 0 } else { ROOM });
            self.positions.end_branch(&mut fork, body);
        }
        match otherwise {
            [] => self.line("fi".into()),
            _ if self.script.is_plain => {
                self.headed_within("else".into(), otherwise, is_last, 0);
                self.line("fi".into());
            }
            _ => self.enclose("else".into(), otherwise, is_last, "; fi", "fi"),
        }
        self.positions.join(fork, otherwise);
    }

    /// Commands whose status is that of `test`.
    pub fn list(&mut self, test: &Expr) -> String {
        let (symbol, a, b) = match &test.kind {
            Kind::After(before, test) => return self.commands(before) + &self.list(test),
            Kind::And(a, b) if self.is_list(test) => ("&&", a, b),
            Kind::Or(a, b) if self.is_list(test) => ("||", a, b),
            _ => return self.bracket(test),
        };
        // The two operators bind equally and from the left.
        let grouped =
            |list: String, is_needed| if is_needed { format!("{{ {list}; }}") } else { list };
        let changes_operator = self.is_list(a) && discriminant(&a.kind) != discriminant(&test.kind);
        let first = grouped(
            self.list(a),
            matches!(a.kind, Kind::After(..)) || changes_operator && self.script.is_plain,
        );
        format!("{first} {symbol} {}", grouped(self.list(b), self.is_list(b)))
    }

    /// Whether a test takes several commands.
    fn is_list(&self, test: &Expr) -> bool {
        test.has_statements()
            || self.script.is_plain && matches!(test.kind, Kind::And(..) | Kind::Or(..))
    }

    fn bracket(&mut self, test: &Expr) -> String {
        let symbol = match test.kind {
            Kind::Binary(Op::Eq, ..) => "-eq",
            Kind::Binary(Op::Ne, ..) => "-ne",
            Kind::Binary(Op::Lt, ..) => "-lt",
            Kind::Binary(Op::Le, ..) => "-le",
            Kind::Binary(Op::Gt, ..) => "-gt",
            Kind::Binary(Op::Ge, ..) => "-ge",
            _ => return format!("[ {} -ne 0 ]", self.word(test)),
        };
        let mut words = Vec::new();
        test.operands(|operand| words.push(self.word(operand).to_string()));
        format!("[ {} {symbol} {} ]", words[0], words[1])
    }

    pub fn looped(&mut self, label: Label, test: Option<&Expr>, body: &[Stmt]) {
        self.positions.enter_loop(test, body);
        let at_start = self.positions.clone();
        let was_hot = std::mem::replace(&mut self.is_hot, !self.script.is_plain);
        let test = test.map_or(":".into(), |test| self.break_unless(test));
        self.loops.push(label);
        let is_short = self.headed_within(format!("while {test}; do"), body, false, WIDTH - 20);
        self.close(is_short, "; done", "done");
        self.loops.pop();
        (self.is_hot, self.positions) = (was_hot, at_start);
    }

    fn break_unless(&mut self, test: &Expr) -> String {
        match &test.kind {
            _ if self.script.is_plain => self.list(test),
            Kind::After(before, test) => {
                let (first, last) = before.split_at(before.len().saturating_sub(1));
                let mut commands = self.commands(first);
                if test.has_statements() || !last.iter().any(|last| self.merge_into(last, test)) {
                    commands.push_str(&self.commands(last));
                }
                commands + &self.break_unless(test)
            }
            _ if test.has_statements() => self.list(test),
            _ => {
                let Match { word, pattern, holds } = as_match(test, false);
                let head = self.case_head(word, &pattern);
                format!("{head} {}break;; esac", if holds { ";; *) " } else { "" })
            }
        }
    }

    pub fn switch(&mut self, value: &Expr, arms: &[Arm], default: &[Stmt], is_last: bool) {
        let (subject, name) = (self.word(value), self.term(value));
        self.line(format!("case {subject} in"));
        let mut fork = self.positions.fork();
        for arm @ Arm { cases, body, .. } in arms {
            let patterns = cases.iter().map(|&CaseRange { low, high }| {
                if let Some(written) = arm.as_written(low).filter(|_| low == high) {
                    return self.word(written).to_string();
                }
                if i64::from(high) - i64::from(low) < MAX_LISTED {
                    return alternatives(low..=high);
                }
                // The pattern is the value itself if that is in range, and else another number.
                format!("$(({name} >= {low} && {name} <= {high} ? {name} : {low}))")
            });
            let patterns: Vec<_> = patterns.collect();
            self.arm(patterns.join(if self.script.is_plain { " | " } else { "|" }), body, is_last);
            self.positions.end_branch(&mut fork, body);
        }
        self.last_arm(default, is_last);
        self.positions.join(fork, default);
    }
}
