//! Expressions as shell arithmetic.
//!
//! Shells compute in 64 bits, except mksh, which has 32 and takes shift counts modulo 32. So
//! `x<<32>>32` wraps on the first kind and does nothing on mksh, and `x<<56>>56` extends a byte on
//! both. The word at address N is the variable `mN`. Where N is computed, `$M` supplies the `m`,
//! because shellcheck cannot parse a name that runs into an expansion. A byte with a cell of its
//! own is `bN`, likewise, and each array has a prefix of its own.

use super::data::array_name;
use super::function::Printer;
use crate::host;
use crate::tree::{Access, Expr, Kind, Op, Range, Variable};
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
    /// Also a cell, which may be unset, so that `$m8` would be empty.
    Unary,
    /// `$1` or `$((…))`, which may bring a sign of its own.
    Expansion,
    Name,
    Number,
}

pub struct Term(String, Level);

/// A value as one word of a command.
pub enum Word {
    Number(i32),
    /// Starts with `$` or a quote.
    Other(String),
}

impl Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Word::Number(number) => number.fmt(formatter),
            Word::Other(text) => text.fmt(formatter),
        }
    }
}

/// The variable that holds a word.
pub struct Cell {
    pub name: String,
    /// Whether an expansion makes its name, so that only arithmetic can assign it.
    pub is_computed: bool,
}

/// One or two bytes of a cell.
pub struct Part {
    /// Names the cell, and may set a scratch variable that the other two read.
    pub cell: String,
    pub cell_again: String,
    /// In bits.
    pub position: String,
}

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
        Term(value.to_string(), if value < 0 { Level::Unary } else { Level::Number })
    }

    fn infix(self, symbol: &str, level: Level, right: Term) -> Term {
        Term(format!("{} {symbol} {}", self.at(level), right.above(level)), level)
    }

    fn joined(self, symbol: &str, level: Level, right: Term) -> Term {
        Term(format!("{}{symbol}{}", self.at(level), right.above(level)), level)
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
    pub fn word(&mut self, expr: &Expr) -> Word {
        if let Kind::Text(bytes) = &expr.kind {
            return Word::Other(host::sh_quote(bytes));
        }
        match (self.term(expr), self.as_number(expr)) {
            (_, Some(number)) => Word::Number(number),
            (Term(text, Level::Expansion), _) => Word::Other(text),
            (Term(text, Level::Name), _) => Word::Other(format!("${text}")),
            (term, _) => Word::Other(format!("$(({term}))")),
        }
    }

    /// The value of an expression that is printed as a number.
    fn as_number(&self, expr: &Expr) -> Option<i32> {
        match expr.kind {
            Kind::Address { object, offset } if self.script.objects[object].name.is_empty() => {
                Some(self.script.objects[object].address.wrapping_add(offset))
            }
            _ => expr.as_constant(),
        }
    }

    pub fn term(&mut self, expr: &Expr) -> Term {
        match &expr.kind {
            Kind::Const(value) => Term::number((*value).into()),
            &Kind::Hexadecimal { value, digits } => {
                Term(format!("0x{value:00$x}", digits.into()), Level::Unary)
            }
            Kind::Get(variable) => match self.merged.take_if(|(merged, _)| merged == variable) {
                Some((_, value)) => self.assigning(*variable, &value),
                None if self.is_positional(*variable) => {
                    Term(self.name(*variable), Level::Expansion)
                }
                None => Term(self.name(*variable), Level::Name),
            },
            &Kind::Address { object, offset } => self.address(object, offset),
            Kind::Load(access, address) => self.load(*access, address),
            Kind::Wrap(Width::U8, value) => self.bit_operand(value).masked(0xff),
            Kind::Wrap(Width::U16, value) => self.bit_operand(value).masked(0xffff),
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
        let operand = self.term(operand);
        let space = if operand.1 == Level::Expansion { " " } else { "" };
        Term(format!("{symbol}{space}{}", operand.at(Level::Expansion)), Level::Unary)
    }

    /// A literal has no name, so a comment shows its text.
    fn address(&mut self, index: usize, offset: i32) -> Term {
        let object = &self.script.objects[index];
        if !object.name.is_empty() {
            return self.sum(Term(object.name.to_string(), Level::Name), offset);
        }
        if object.is_text {
            let shown = &object.bytes[..object.bytes.len().min(MAX_SHOWN)];
            let more = if shown.len() < object.bytes.len() { "..." } else { "" };
            self.comment.push_str(&format!(" \"{}\"{more}", shown.escape_ascii()));
        }
        Term::number(object.address.wrapping_add(offset).into())
    }

    /// The variable that holds the word at an aligned address, or a byte that has a cell.
    pub fn cell(&mut self, access: Access, address: &Expr) -> Cell {
        self.needs.memory = true;
        let was_in_address = std::mem::replace(&mut self.is_in_address, !self.script.is_plain);
        let word = self.word(address);
        self.is_in_address = was_in_address;
        if let Access::Element(array) = access {
            let array = array_name(self.script, array as usize);
            let name = match word {
                Word::Number(number) => format!("${{{array}}}{}", number.max(0)),
                Word::Other(expansion) => format!("${array}{expansion}"),
            };
            return Cell { name, is_computed: true };
        }
        let (prefix, expansion_of_prefix) =
            if access == Access::ByteCell { ('b', "$B") } else { ('m', "$M") };
        match word {
            Word::Number(number) => {
                Cell { name: format!("{prefix}{}", number.max(0)), is_computed: false }
            }
            Word::Other(expansion) => {
                Cell { name: format!("{expansion_of_prefix}{expansion}"), is_computed: true }
            }
        }
    }

    pub fn part(&mut self, address: &Expr) -> Part {
        self.needs.memory = true;
        let term = self.term(address);
        if let Some(address) = self.as_number(address) {
            let (cell, position) = (format!("m{}", address.max(0) & -4), address.rem_euclid(4) * 8);
            return Part { cell_again: cell.clone(), cell, position: position.to_string() };
        }
        // The inner expansion runs first, so the address is computed once.
        let (first, again) = if term.1 >= Level::Expansion && address.is_atom() {
            (term.to_string(), term.to_string())
        } else {
            let scratch = self.scratch();
            (format!("({scratch}={term})"), scratch)
        };
        let [cell, cell_again] = [&first, &again].map(|address| format!("$M$(({address}&-4))"));
        Part { cell, cell_again, position: format!("{again}%4*8") }
    }

    /// A variable that is free until the end of the line.
    pub fn scratch(&mut self) -> String {
        self.scratch_in_use += 1;
        self.needs.scratch = self.needs.scratch.max(self.scratch_in_use);
        format!("a{}", self.scratch_in_use)
    }

    fn load(&mut self, access: Access, address: &Expr) -> Term {
        let Some(width) = part_width(access) else {
            return Term(self.cell(access, address).name, Level::Unary);
        };
        let (range, Part { cell, position, .. }) = (Range::of(width), self.part(address));
        let rest = 64 - width.bytes() * 8;
        match range.low {
            0 => Term(format!("{cell}>>{position}&{}", range.high), Level::BitAnd),
            _ => Term(format!("{cell}<<{rest}-{position}>>{rest}"), Level::Shift),
        }
    }

    fn binary(&mut self, op: Op, left: &Expr, right: &Expr) -> Term {
        let constant = right.as_constant();
        let (symbol, level) = match op {
            Op::Add if let Some(amount) = constant => {
                let term = self.term(left);
                return self.sum(term, amount);
            }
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
        self.needs.fatal_errors |= op.is_division() && right.range.contains(0);
        match (op, constant) {
            (Op::ShrUnsigned, Some(count @ 1..)) => {
                let shifted = self.term(left).infix(symbol, level, self.term(right));
                shifted.masked((u32::MAX >> count).into())
            }
            (Op::DivUnsigned | Op::RemUnsigned | Op::ShrUnsigned, _) => {
                self.needs.unsigned = true;
                let result = self.unsigned(left).infix(symbol, level, self.unsigned(right));
                Term(format!("$((${{U}}0 + {result}))"), Level::Expansion).extended(32)
            }
            (Op::LtUnsigned | Op::LeUnsigned | Op::GtUnsigned | Op::GeUnsigned, _) => {
                self.biased(left).infix(symbol, level, self.biased(right))
            }
            (Op::Add | Op::Mul | Op::BitAnd, _) if self.is_in_address => {
                self.term(left).joined(symbol, level, self.term(right))
            }
            (Op::BitAnd | Op::BitOr | Op::BitXor | Op::Shl | Op::Shr, _) => {
                self.bit_operand(left).infix(symbol, level, self.bit_operand(right))
            }
            _ => self.term(left).infix(symbol, level, self.term(right)),
        }
    }

    /// Few readers know how tightly the bit operators bind, so a plain script does not rely on it.
    fn bit_operand(&mut self, operand: &Expr) -> Term {
        let term = self.term(operand);
        if self.script.is_plain { Term(term.at(Level::Unary), Level::Unary) } else { term }
    }

    fn sum(&self, term: Term, amount: i32) -> Term {
        let size = Term::number(i64::from(amount).abs());
        match amount {
            0 => term,
            1.. if self.is_in_address => term.joined("+", Level::Sum, size),
            1.. => term.infix("+", Level::Sum, size),
            _ => term.infix("-", Level::Sum, size),
        }
    }

    /// An operand of unsigned arithmetic. It is computed apart, since on mksh all of that
    /// arithmetic is unsigned.
    fn unsigned(&mut self, word: &Expr) -> Term {
        let term = if word.is_atom() {
            self.term(word)
        } else {
            Term(self.word(word).to_string(), Level::Expansion)
        };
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

/// `None` for an access of a whole cell.
pub fn part_width(access: Access) -> Option<Width> {
    match access {
        Access::WORD | Access::ByteCell | Access::Element(_) => None,
        Access::Aligned(width) => Some(width),
        Access::Unaligned(_) => unreachable!("a statement has tested the address"),
    }
}
