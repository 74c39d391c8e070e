//! Expressions as shell arithmetic.
//!
//! Shells compute in 64 bits, except mksh, which has 32 and takes shift counts modulo 32. So
//! `x<<32>>32` wraps on the first kind and does nothing on mksh, and `x<<56>>56` extends a byte on
//! both. The word at address N is the variable `mN`. Where N is computed, `$M` supplies the `m`,
//! because shellcheck cannot parse a name that runs into an expansion.

use super::data::Storage;
use super::function::Printer;
use crate::host;
use crate::tree::{Expr, Kind, Op, Variable};
use sprout_ir::Width;
use std::fmt::{self, Display};

/// How tightly an operator binds, as in C.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Assign,
    Select,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Unary,
    Atom,
}

pub struct Term(String, Level);

impl Display for Term {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Term {
    /// As an operand that must bind at least as tightly as `level`.
    fn at(self, level: Level) -> String {
        if self.1 >= level { self.0 } else { format!("({})", self.0) }
    }

    fn above(self, level: Level) -> String {
        if self.1 > level { self.0 } else { format!("({})", self.0) }
    }

    fn number(value: i64) -> Term {
        Term(value.to_string(), if value < 0 { Level::Unary } else { Level::Atom })
    }

    fn infix(self, symbol: &str, level: Level, right: Term) -> Term {
        Term(format!("{} {symbol} {}", self.at(level), right.above(level)), level)
    }

    /// Sign-extends the low bits.
    fn extended(self, bits: u32) -> Term {
        Term(format!("{}<<{1}>>{1}", self.at(Level::Product), 64 - bits), Level::Shift)
    }

    fn masked(self, mask: i64) -> Term {
        self.infix("&", Level::BitAnd, Term::number(mask))
    }
}

/// The most characters of a string that a comment shows.
const MAX_SHOWN: usize = 60;

impl Printer<'_> {
    /// One word of a command.
    pub fn word(&mut self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Text(bytes) => host::sh_quote(bytes),
            _ => match self.term(expr) {
                Term(text, _) if text.parse::<i32>().is_ok() => text,
                Term(text, Level::Atom) if text.starts_with('$') => text,
                Term(text, Level::Atom) => format!("${text}"),
                term => format!("$(({term}))"),
            },
        }
    }

    pub fn term(&mut self, expr: &Expr) -> Term {
        match &expr.kind {
            Kind::Const(value) => Term::number((*value).into()),
            Kind::Get(variable) => match self.merged.take_if(|(merged, _)| merged == variable) {
                Some((_, value)) => self.assigning(*variable, &value),
                None => Term(self.name(*variable), Level::Atom),
            },
            &Kind::Address { object, offset } => self.address(object, offset),
            Kind::Load(width, address) => self.load(*width, address),
            Kind::Wrap(Width::U8, value) => self.term(value).masked(0xff),
            Kind::Wrap(Width::U16, value) => self.term(value).masked(0xffff),
            Kind::Wrap(width, value) => self.term(value).extended(width.bytes() * 8),
            Kind::Negate(value) => self.prefix("-", value),
            Kind::Complement(value) => self.prefix("~", value),
            Kind::Binary(op, a, b) => self.binary(*op, a, b),
            Kind::And(a, b) => self.term(a).infix("&&", Level::And, self.term(b)),
            Kind::Or(a, b) => self.term(a).infix("||", Level::Or, self.term(b)),
            Kind::Select(test, a, b) => {
                let [test, a, b] = [test, a, b].map(|part| self.term(part).above(Level::Select));
                Term(format!("{test} ? {a} : {b}"), Level::Select)
            }
            Kind::Call(_) | Kind::After(..) | Kind::Text(_) => unreachable!("not arithmetic"),
        }
    }

    pub fn assignable(&mut self, value: &Expr) -> Term {
        let term = self.term(value);
        if may_be_minus_zero(value) { term.infix("|", Level::BitOr, Term::number(0)) } else { term }
    }

    fn assigning(&mut self, variable: Variable, value: &Expr) -> Term {
        let (symbol, value) = match &value.kind {
            Kind::Binary(Op::Add, old, amount) if old.kind == Kind::Get(variable) => {
                match amount.as_constant() {
                    Some(negative @ ..0) => ("-=", Term::number(-i64::from(negative))),
                    _ => ("+=", self.term(amount)),
                }
            }
            _ => ("=", self.term(value)),
        };
        Term(
            format!("{} {symbol} {}", self.name(variable), value.above(Level::Select)),
            Level::Assign,
        )
    }

    fn prefix(&mut self, symbol: &str, operand: &Expr) -> Term {
        let operand = self.term(operand).at(Level::Atom);
        // `$1` may bring a sign of its own.
        let space = if operand.starts_with('$') { " " } else { "" };
        Term(format!("{symbol}{space}{operand}"), Level::Unary)
    }

    /// A literal has no name, so a comment shows its text.
    fn address(&mut self, index: usize, offset: i32) -> Term {
        let object = &self.script.objects[index];
        if !object.name.is_empty() {
            return sum(Term(object.name.to_string(), Level::Atom), offset);
        }
        if object.is_text && self.storage[index] != Storage::InPlace {
            let shown = &object.bytes[..object.bytes.len().min(MAX_SHOWN)];
            let more = if shown.len() < object.bytes.len() { "..." } else { "" };
            self.comment.push_str(&format!(" \"{}\"{more}", shown.escape_ascii()));
        }
        Term::number(object.address.wrapping_add(offset).into())
    }

    /// The variable that holds the word at an aligned address.
    pub fn cell(&mut self, address: &Expr) -> String {
        self.needs.memory = true;
        match self.word(address) {
            word if word.starts_with('-') => "m0".into(),
            // bash reads the text anew each time, spaces and all. `-` may meet a sign in `$1`.
            word if word.starts_with('$') => {
                format!("$M{}", word.replace(" + ", "+").replace(" * ", "*"))
            }
            word => format!("m{word}"),
        }
    }

    /// The cell that holds part of a word, and the position of that part in bits.
    pub fn part(&mut self, address: &Expr) -> (String, String) {
        self.needs.memory = true;
        if let Some(address) = address.as_constant() {
            return (format!("m{}", address.max(0) & -4), (address.rem_euclid(4) * 8).to_string());
        }
        let term = self.term(address);
        if term.1 == Level::Atom && address.is_atom() {
            return (format!("$M$(({term}&-4))"), format!("{term}%4*8"));
        }
        // The inner expansion runs first, so the address is computed once.
        let scratch = self.scratch();
        (format!("$M$((({scratch}={term})&-4))"), format!("{scratch}%4*8"))
    }

    /// A variable that is free until the end of the line.
    pub fn scratch(&mut self) -> String {
        self.scratch_in_use += 1;
        self.needs.scratch = self.needs.scratch.max(self.scratch_in_use);
        format!("a{}", self.scratch_in_use)
    }

    fn load(&mut self, width: Width, address: &Expr) -> Term {
        let range = crate::tree::Range::of(width);
        if width == Width::Word {
            // Not an atom, since a cell may be unset and `$m8` would then be empty.
            return Term(self.cell(address), Level::Unary);
        }
        let (cell, position) = self.part(address);
        let rest = 64 - width.bytes() * 8;
        match range.low {
            0 => Term(format!("{cell}>>{position}&{}", range.high), Level::BitAnd),
            _ => Term(format!("{cell}<<{rest}-{position}>>{rest}"), Level::Shift),
        }
    }

    fn binary(&mut self, op: Op, left: &Expr, right: &Expr) -> Term {
        let constant = right.as_constant();
        let (symbol, level) = match op {
            Op::Add if constant.is_some() => return sum(self.term(left), constant.unwrap_or(0)),
            Op::Add => ("+", Level::Sum),
            Op::Sub => ("-", Level::Sum),
            Op::Mul => ("*", Level::Product),
            Op::MulWrapped => unreachable!("a product of two words is exact"),
            Op::Div | Op::DivUnsigned => ("/", Level::Product),
            Op::Rem | Op::RemUnsigned => ("%", Level::Product),
            Op::BitAnd => ("&", Level::BitAnd),
            Op::BitOr => ("|", Level::BitOr),
            Op::BitXor => ("^", Level::BitXor),
            Op::Shl => ("<<", Level::Shift),
            Op::Shr | Op::ShrUnsigned => (">>", Level::Shift),
            Op::Eq => ("==", Level::Equality),
            Op::Ne => ("!=", Level::Equality),
            Op::Lt | Op::LtUnsigned => ("<", Level::Order),
            Op::Le | Op::LeUnsigned => ("<=", Level::Order),
            Op::Gt | Op::GtUnsigned => (">", Level::Order),
            Op::Ge | Op::GeUnsigned => (">=", Level::Order),
        };
        match (op, constant) {
            (Op::ShrUnsigned, Some(count @ 1..)) => {
                let shifted = self.term(left).infix(symbol, level, self.term(right));
                shifted.masked((u32::MAX >> count).into())
            }
            (Op::DivUnsigned | Op::RemUnsigned | Op::ShrUnsigned, _) => {
                self.needs.unsigned = true;
                let result = self.unsigned(left).infix(symbol, level, self.unsigned(right));
                Term(format!("$((${{U}}0 + {result}))"), Level::Atom).extended(32)
            }
            (Op::LtUnsigned | Op::LeUnsigned | Op::GtUnsigned | Op::GeUnsigned, _) => {
                self.biased(left).infix(symbol, level, self.biased(right))
            }
            _ => self.term(left).infix(symbol, level, self.term(right)),
        }
    }

    /// An operand of unsigned arithmetic. It is computed apart, since on mksh all of that
    /// arithmetic is unsigned.
    fn unsigned(&mut self, word: &Expr) -> Term {
        let term =
            if word.is_atom() { self.term(word) } else { Term(self.word(word), Level::Atom) };
        if word.range.low >= 0 { term } else { term.masked(u32::MAX.into()) }
    }

    /// With the sign bit flipped, words compare as if they were unsigned.
    fn biased(&mut self, word: &Expr) -> Term {
        match word.as_constant() {
            Some(value) => Term::number((value ^ i32::MIN).into()),
            None => self.term(word).infix("^", Level::BitXor, Term::number(i32::MIN.into())),
        }
    }
}

/// An assignment inside arithmetic gives ksh93's variable the text `-0` for some such values.
pub fn may_be_minus_zero(value: &Expr) -> bool {
    match &value.kind {
        Kind::Negate(_) => true,
        Kind::Binary(Op::Mul, a, b) => {
            a.range.low < 0 || b.range.low < 0 || may_be_minus_zero(a) || may_be_minus_zero(b)
        }
        Kind::Binary(Op::Add, a, b) => may_be_minus_zero(a) && may_be_minus_zero(b),
        Kind::Binary(Op::Sub, a, _) => may_be_minus_zero(a),
        Kind::Select(_, a, b) => may_be_minus_zero(a) || may_be_minus_zero(b),
        _ => false,
    }
}

fn sum(term: Term, amount: i32) -> Term {
    match amount {
        0 => term,
        _ => {
            let symbol = if amount < 0 { "-" } else { "+" };
            term.infix(symbol, Level::Sum, Term::number(i64::from(amount).abs()))
        }
    }
}
