//! Expressions and calls.

use super::code::Code;
use super::statement::narrowed;
use super::{Printer, quote};
use crate::host;
use crate::host::PUT;
use crate::plain;
use crate::tree::{Access, Call, Callee, Expr, Kind, Op, Stmt};
use sprout_ir::Width;

/// Deeper down, calls take less of mawk's parser stack than arithmetic that is written out.
const MAX_WRITTEN_OUT: usize = 4;

impl<'a> Printer<'a> {
    pub fn value(&mut self, expr: &'a Expr) -> Code {
        self.expression_depth += 1;
        let code = match &expr.kind {
            Kind::Const(value) => i64::from(*value).into(),
            Kind::Get(read)
                if let Some((_, code)) = self.merged.take_if(|(set, _)| set == read) =>
            {
                code
            }
            Kind::Get(variable) => Code::atom(self.script.variable_name(self.function, *variable)),
            &Kind::Address { object, offset } => self.address(object, offset),
            Kind::Load(access, address) => self.load(*access, address),
            Kind::Wrap(width, operand) => self.wrapped(*width, operand),
            Kind::Negate(operand) => self.value(operand).prefixed("-"),
            Kind::Complement(operand) => Code::from(-1).infix("-", self.value(operand)),
            Kind::Binary(op, a, b) => self.binary(*op, a, b, expr.range.low >= 0),
            Kind::And(a, b) => self.test(a).infix("&&", self.test(b)),
            Kind::Or(a, b) => self.test(a).infix("||", self.test(b)),
            Kind::Select(test, a, b) => self.test(test).select(self.copy(a), self.copy(b)),
            Kind::Call(call) => self.call_for_value(call),
            Kind::Text(bytes) => self.text(bytes),
            &Kind::Hexadecimal { value, digits } => {
                self.helper("hex", &[Code::atom(format!("\"{value:00$x}\"", digits.into()))])
            }
            Kind::After(..) => self.test(expr),
        };
        self.expression_depth -= 1;
        code
    }

    pub fn text(&self, bytes: &[u8]) -> Code {
        let is_long = bytes.len() > plain::WIDTH * 3 / 4;
        Code::atom(if self.script.is_plain {
            plain::quoted(bytes, quote, is_long)
        } else {
            quote(bytes)
        })
    }

    /// A value of which only "zero or not" matters.
    pub fn test(&mut self, expr: &'a Expr) -> Code {
        match &expr.kind {
            Kind::After(before, test) => {
                let [Stmt::Set(variable, value)] = &before[..] else {
                    unreachable!("one assignment")
                };
                self.merged = Some((*variable, self.set(*variable, value)));
                self.test(test)
            }
            _ if self.script.is_plain => self.value(expr),
            Kind::Binary(Op::Ne, a, b) if b.as_constant() == Some(0) => self.test(a),
            Kind::Binary(Op::BitAnd, a, b) => self.test_bits(a, b),
            _ => self.either_byte(expr),
        }
    }

    pub fn writes_out(&self) -> bool {
        self.is_hot && self.expression_depth <= MAX_WRITTEN_OUT
    }

    pub fn helper(&mut self, name: &'a str, args: &[Code]) -> Code {
        self.needs.insert(name);
        Code::call(name, args)
    }

    /// A value that is assigned, passed or returned.
    pub fn copy(&mut self, expr: &'a Expr) -> Code {
        self.value(expr).into_number()
    }

    /// `expr + amount`, with the constants joined.
    pub fn sum_with(&mut self, expr: &'a Expr, amount: i64) -> Code {
        match &expr.kind {
            Kind::Const(value) => (i64::from(*value) + amount).into(),
            Kind::Binary(Op::Add, a, b) if let Some(b) = b.as_constant() => {
                self.value(a).plus(i64::from(b) + amount)
            }
            _ => self.value(expr).plus(amount),
        }
    }

    pub fn helper_of(&mut self, name: &'a str, args: [&'a Expr; 2]) -> Code {
        let args = args.map(|arg| self.copy(arg));
        self.helper(name, &args)
    }

    fn binary(&mut self, op: Op, a: &'a Expr, b: &'a Expr, is_natural: bool) -> Code {
        let operator = match (op, b.as_constant()) {
            (Op::Add, Some(amount)) => return self.value(a).plus(amount.into()),
            (Op::Eq, Some(0)) => return self.test(a).prefixed("!"),
            (Op::Ne, Some(0)) if matches!(a.kind, Kind::Binary(Op::BitAnd, ..)) => {
                return self.test(a).infix("!=", 0);
            }
            (Op::Eq | Op::Ne, Some(code @ 0..128)) => {
                let operator = if op == Op::Eq { "==" } else { "!=" };
                return self.either_byte(a).infix(operator, i64::from(code));
            }
            (Op::Div, _) => return self.value(a).divided(self.divisor(b, Self::value)),
            (Op::Rem, _) => return self.value(a).infix("%", self.divisor(b, Self::value)),
            (Op::MulWrapped, _) => return self.product(a, b),
            (Op::BitAnd | Op::BitOr | Op::BitXor, _) => return self.bitwise(op, a, b),
            (Op::Shl | Op::Shr, _) => return self.shift(op, a, b),
            (Op::DivUnsigned | Op::RemUnsigned | Op::ShrUnsigned, _) => {
                let dividend = self.unsigned(a);
                let result = match op {
                    Op::DivUnsigned => dividend.divided(self.divisor(b, Self::unsigned)),
                    Op::RemUnsigned => dividend.infix("%", self.divisor(b, Self::unsigned)),
                    _ => self.shifted_down(dividend, b),
                };
                return if is_natural { result } else { self.helper("wrap", &[result]) };
            }
            (Op::LtUnsigned, _) => return self.compare_unsigned("<", a, b),
            (Op::LeUnsigned, _) => return self.compare_unsigned("<=", a, b),
            (Op::GtUnsigned, _) => return self.compare_unsigned(">", a, b),
            (Op::GeUnsigned, _) => return self.compare_unsigned(">=", a, b),
            (Op::Add, _) => "+",
            (Op::Sub, _) => "-",
            (Op::Mul, _) => "*",
            (Op::Eq, _) => "==",
            (Op::Ne, _) => "!=",
            (Op::Lt, _) => "<",
            (Op::Le, _) => "<=",
            (Op::Gt, _) => ">",
            (Op::Ge, _) => ">=",
        };
        self.value(a).infix(operator, self.value(b))
    }

    /// mawk would divide by zero without a word.
    fn divisor(&mut self, divisor: &'a Expr, print: fn(&mut Self, &'a Expr) -> Code) -> Code {
        let code = print(self, divisor);
        if !divisor.range.contains(0) {
            code
        } else if divisor.is_atom() && self.writes_out() {
            self.value(divisor).select(code, self.helper("divisor", &[0.into()]))
        } else {
            self.helper("divisor", &[code.into_number()])
        }
    }

    /// A value of which only the codes from 0 to 127 matter, so that a byte needs no sign.
    fn either_byte(&mut self, expr: &'a Expr) -> Code {
        match &expr.kind {
            _ if self.script.is_plain => self.value(expr),
            Kind::Load(Access::Aligned(Width::I8), at) => self.load(Access::Aligned(Width::U8), at),
            Kind::Wrap(Width::I8 | Width::U8, cell)
                if matches!(cell.kind, Kind::Load(Access::ByteCell, _)) =>
            {
                self.value(cell)
            }
            _ => self.value(expr),
        }
    }

    fn address(&mut self, object: usize, offset: i32) -> Code {
        let found = &self.script.objects[object];
        if !found.name.is_empty() {
            return Code::atom(found.name.as_str()).plus(offset.into());
        }
        self.noted.push(object);
        i64::from(found.address.wrapping_add(offset)).into()
    }

    pub fn call_for_value(&mut self, call: &'a Call) -> Code {
        let code = self.call(call);
        match &call.callee {
            Callee::Host(name) if !host::is_primitive(name) => {
                self.helper("wrap", &[Code::call("int", &[code])])
            }
            _ => code,
        }
    }

    pub fn call(&mut self, call: &'a Call) -> Code {
        // The awk snippet keeps the low byte itself, and is quicker at it.
        let puts_byte = matches!(&call.callee, Callee::Host(name) if name == PUT);
        let args =
            call.args.iter().map(|arg| if puts_byte { narrowed(arg, Width::U8) } else { arg });
        let args: Vec<_> = args.map(|arg| self.copy(arg)).collect();
        let name = match &call.callee {
            Callee::Function(index) => {
                return Code::call(&self.script.functions[*index].name, &args);
            }
            Callee::Host(name) => name,
        };
        let declared = self.user_functions.iter().find(|function| function.name == *name);
        if let Some(count) = declared.map(|function| function.parameters)
            && count < args.len()
        {
            let passed = args.len();
            self.error = Some(format!(
                "the awk function `{name}` is called with {passed} arguments but declares {count}"
            ));
        }
        self.helper(host::spelling(name), &args)
    }
}
