//! The text of an awk expression, with no more parentheses than its operators need.

use std::fmt;

/// From the loosest binding to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Assign,
    Select,
    Or,
    And,
    Compare,
    Sum,
    Product,
    Unary,
    /// An element of an array, which may be unset.
    Element,
    Atom,
}

#[derive(Clone)]
pub struct Code {
    pub text: String,
    pub level: Level,
}

impl Code {
    pub fn atom(text: impl Into<String>) -> Code {
        Code { text: text.into(), level: Level::Atom }
    }

    pub fn element(array: &str, index: impl fmt::Display) -> Code {
        Code { text: format!("{array}[{index}]"), level: Level::Element }
    }

    /// Assigns the value, and yields it.
    pub fn kept_in(self, variable: &str) -> Code {
        Code::atom(format!("({variable} = {self})"))
    }

    pub fn call(name: &str, args: &[Code]) -> Code {
        let args: Vec<_> = args.iter().map(|arg| arg.text.as_str()).collect();
        Code::atom(format!("{name}({})", args.join(", ")))
    }

    /// The text, in parentheses unless it binds at least as tightly as `level`.
    pub fn at_least(self, level: Level) -> String {
        if self.level >= level { self.text } else { format!("({})", self.text) }
    }

    /// The copy of an unset element would be an empty string to busybox awk, and passing one upsets
    /// gawk 5.2.
    pub fn into_number(self) -> Code {
        if self.level == Level::Element { self.prefixed("+") } else { self }
    }

    pub fn prefixed(self, operator: &str) -> Code {
        Code { text: format!("{operator}{}", self.at_least(Level::Element)), level: Level::Unary }
    }

    pub fn infix(self, operator: &str, other: impl Into<Code>) -> Code {
        let (level, left, right) = match operator {
            "*" | "/" | "%" => (Level::Product, Level::Product, Level::Unary),
            "+" | "-" => (Level::Sum, Level::Sum, Level::Product),
            "&&" => (Level::And, Level::And, Level::And),
            "||" => (Level::Or, Level::Or, Level::Or),
            _ => (Level::Compare, Level::Sum, Level::Sum),
        };
        let mut text = self.at_least(left);
        text.extend([" ", operator, " ", &other.into().at_least(right)]);
        Code { text, level }
    }

    pub fn select(self, a: Code, b: Code) -> Code {
        let [test, a, b] = [self, a, b].map(|operand| operand.at_least(Level::Or));
        Code { text: format!("{test} ? {a} : {b}"), level: Level::Select }
    }

    pub fn plus(self, amount: i64) -> Code {
        match amount {
            0 => self,
            1.. => self.infix("+", amount),
            _ => self.infix("-", -amount),
        }
    }

    pub fn times(self, factor: i64) -> Code {
        if factor == 1 { self } else { self.infix("*", factor) }
    }

    /// Rounds toward zero.
    pub fn divided(self, divisor: impl Into<Code>) -> Code {
        Code::call("int", &[self.infix("/", divisor)])
    }
}

impl From<i64> for Code {
    fn from(value: i64) -> Code {
        Code { text: value.to_string(), level: if value < 0 { Level::Unary } else { Level::Atom } }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}
