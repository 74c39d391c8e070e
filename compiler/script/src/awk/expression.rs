//! Expressions, memory accesses and calls. The word at address A is `M[A / 4]`.

use super::bits::WORDS;
use super::code::Code;
use super::statement::narrowed;
use super::{Printer, index_name, quote};
use crate::bytes::PUT_STRING;
use crate::host;
use crate::host::PUT;
use crate::tree::{Call, Callee, Expr, Kind, Op};
use sprout_ir::Width;

/// Deeper down, calls take less of mawk's parser stack than arithmetic that is written out.
const MAX_WRITTEN_OUT: usize = 4;

/// An address as a sum.
#[derive(Default)]
struct Terms<'a> {
    object: Option<usize>,
    constant: i64,
    /// Each with its factor.
    others: Vec<(&'a Expr, i64)>,
}

impl<'a> Printer<'a> {
    pub fn value(&mut self, expr: &'a Expr) -> Code {
        self.expression_depth += 1;
        let code = match &expr.kind {
            Kind::Const(value) => i64::from(*value).into(),
            Kind::Get(variable) => Code::atom(self.script.variable_name(self.function, *variable)),
            &Kind::Address { object, offset } => self.address(object, offset),
            Kind::Load(width, address) => self.load(*width, address),
            Kind::Wrap(width, operand) => self.wrapped(*width, operand),
            Kind::Negate(operand) => self.value(operand).prefixed("-"),
            Kind::Complement(operand) => Code::from(-1).infix("-", self.value(operand)),
            Kind::Binary(op, a, b) => self.binary(*op, a, b, expr.range.low >= 0),
            Kind::And(a, b) => self.test(a).infix("&&", self.test(b)),
            Kind::Or(a, b) => self.test(a).infix("||", self.test(b)),
            Kind::Select(test, a, b) => self.test(test).select(self.copy(a), self.copy(b)),
            Kind::Call(call) => self.call_for_value(call),
            Kind::Text(bytes) => Code::atom(quote(bytes)),
            Kind::After(..) => unreachable!("the dialect has calls in expressions"),
        };
        self.expression_depth -= 1;
        code
    }

    /// A value of which only "zero or not" matters.
    pub fn test(&mut self, expr: &'a Expr) -> Code {
        match &expr.kind {
            Kind::Binary(Op::Ne, a, b) if b.as_constant() == Some(0) => self.test(a),
            Kind::Binary(Op::BitAnd, a, b) => self.test_bits(a, b),
            Kind::Load(Width::I8 | Width::U8, address) => self.either_byte(address),
            _ => self.value(expr),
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
            (Op::Eq | Op::Ne, Some(code @ 0..128)) if let Kind::Load(Width::I8, at) = &a.kind => {
                let operator = if op == Op::Eq { "==" } else { "!=" };
                return self.either_byte(at).infix(operator, i64::from(code));
            }
            // gawk rejects a constant division by zero, even one that never runs.
            (Op::Div | Op::Rem | Op::DivUnsigned | Op::RemUnsigned, Some(0)) => {
                return self.value(a).infix("%", Code::atom("ZERO"));
            }
            (Op::Div, _) => return self.value(a).divided(self.value(b)),
            (Op::MulWrapped, _) => return self.helper_of("multiply", [a, b]),
            (Op::BitAnd | Op::BitOr | Op::BitXor, _) => return self.bitwise(op, a, b),
            (Op::Shl | Op::Shr, _) => return self.shift(op, a, b),
            (Op::DivUnsigned | Op::RemUnsigned | Op::ShrUnsigned, _) => {
                let dividend = self.unsigned(a);
                let result = match op {
                    Op::DivUnsigned => dividend.divided(self.unsigned(b)),
                    Op::RemUnsigned => dividend.infix("%", self.unsigned(b)),
                    _ => dividend.divided(self.power(b)),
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
            (Op::Rem, _) => "%",
            (Op::Eq, _) => "==",
            (Op::Ne, _) => "!=",
            (Op::Lt, _) => "<",
            (Op::Le, _) => "<=",
            (Op::Gt, _) => ">",
            (Op::Ge, _) => ">=",
        };
        self.value(a).infix(operator, self.value(b))
    }

    fn address(&mut self, object: usize, offset: i32) -> Code {
        let found = &self.script.objects[object];
        if !found.name.is_empty() {
            return Code::atom(found.name.as_str()).plus(offset.into());
        }
        if found.is_text {
            self.literals.push(object);
        }
        i64::from(found.address.wrapping_add(offset)).into()
    }

    /// A byte, signed or not, whichever is quicker.
    fn either_byte(&mut self, address: &'a Expr) -> Code {
        self.load(self.bytes.at(address).unwrap_or(Width::U8), address)
    }

    pub fn load(&mut self, width: Width, address: &'a Expr) -> Code {
        if let Some(kept) = self.bytes.at(address) {
            let element = Code::atom(format!("B[{}]", self.value(address)));
            return match width {
                _ if width == kept => element,
                Width::U8 => element.plus(256).infix("%", 256),
                _ => element.plus(128).infix("%", 256).plus(-128),
            };
        }
        let name = match width {
            Width::U8 => "byte",
            Width::I8 => "signed_byte",
            Width::U16 => "half",
            Width::I16 => "signed_half",
            _ => return self.cell(address),
        };
        let modulus = 1 << (8 * width.bytes());
        let half = if width.extend(-1) < 0 { modulus / 2 } else { 0 };
        let shifted = if address.range.low == address.range.high && address.is_atom() {
            let (index, offset) = (address.range.low >> 2, address.range.low & 3);
            let cell = Code::atom(format!("M[{index}]")).plus(WORDS);
            if offset == 0 { cell } else { cell.divided(1 << (8 * offset)) }
        } else if self.writes_out() {
            self.needs.insert("Down");
            self.expression_depth += 2;
            let code = self.value(address);
            self.expression_depth -= 2;
            let (first, again) = match address.kind {
                Kind::Get(_) => (code.text.clone(), code.text),
                _ => (format!("(A = {code})"), "A".into()),
            };
            let cell = format!("M[K = int({first} / 4)]");
            Code::atom(format!("int(({cell} + {WORDS}) * Down[{again} - K * 4])"))
        } else {
            let address = self.copy(address);
            return self.helper(name, &[address]);
        };
        shifted.plus(half).infix("%", modulus).plus(-half)
    }

    /// The element of `M` for a word. The division by four is folded into the terms of the address.
    pub fn cell(&mut self, address: &'a Expr) -> Code {
        let mut terms = Terms::default();
        self.gather(address, 1, &mut terms);
        let mut index = terms.object.map(|object| {
            self.indexed.insert(object);
            Code::atom(index_name(&self.script.objects[object].name))
        });
        let (whole, mut parts): (Vec<_>, Vec<_>) =
            terms.others.into_iter().partition(|(_, factor)| factor % 4 == 0);
        let bytes = self.sum(None, parts.drain(..));
        let odd = terms.constant % 4;
        if let Some(bytes) = bytes.map(|bytes| bytes.plus(odd).infix("/", 4)) {
            index = Some(index.into_iter().fold(bytes, |bytes, start| start.infix("+", bytes)));
        }
        let index = self.sum(index, whole.into_iter().map(|(term, factor)| (term, factor / 4)));
        let words = terms.constant / 4;
        Code::atom(format!("M[{}]", index.map_or(words.into(), |index| index.plus(words))))
    }

    fn sum(
        &mut self,
        start: Option<Code>,
        terms: impl Iterator<Item = (&'a Expr, i64)>,
    ) -> Option<Code> {
        terms.fold(start, |sum, (term, factor)| {
            let term = self.value(term);
            Some(match sum {
                Some(sum) => {
                    sum.infix(if factor < 0 { "-" } else { "+" }, term.times(factor.abs()))
                }
                None => term.times(factor),
            })
        })
    }

    fn gather(&self, expr: &'a Expr, factor: i64, terms: &mut Terms<'a>) {
        // Spreading a factor must not carry a term beyond what is exact.
        let scaled = |by: i64| factor.checked_mul(by).filter(|factor| factor.abs() <= 1 << 16);
        let is_word = |a: &Expr| a.range.within(crate::tree::Range::WORD);
        match &expr.kind {
            Kind::Const(value) => return terms.constant += i64::from(*value) * factor,
            &Kind::Address { object, offset } if factor == 1 && terms.object.is_none() => {
                let found = &self.script.objects[object];
                terms.object = (!found.name.is_empty()).then_some(object);
                let start = if terms.object.is_some() { 0 } else { found.address };
                return terms.constant += i64::from(start) + i64::from(offset);
            }
            Kind::Binary(op @ (Op::Add | Op::Sub), a, b)
                if is_word(a) && is_word(b) && (factor == 1 || b.as_constant().is_some()) =>
            {
                self.gather(a, factor, terms);
                return self.gather(b, if *op == Op::Add { factor } else { -factor }, terms);
            }
            Kind::Binary(op @ (Op::Mul | Op::Shl), a, b) if is_word(a) => {
                let by = b.as_constant().map(i64::from);
                let by = by.map(|by| if *op == Op::Mul { by } else { 1 << by });
                if let Some(factor) = by.and_then(scaled) {
                    return self.gather(a, factor, terms);
                }
            }
            _ => {}
        }
        terms.others.push((expr, factor));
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
        if name == PUT_STRING && self.bytes.at(&call.args[1]).is_some() {
            return self.helper("put_bytes", &args);
        }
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
