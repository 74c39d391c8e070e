//! The lowered tree as text, for `--emit-tree` and for tests. A read of a variable or of memory is
//! followed by its range, where more is known of it than that it is a word.

use crate::tree::{
    Access, Call, Callee, Expr, Function, Kind, Pending, Range, Script, Stmt, Variable,
};
use std::fmt::{self, Display};

impl Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for global in &self.globals {
            writeln!(out, "{} = {}", global.name, global.value)?;
        }
        for object in &self.objects {
            let cells = object.byte_cells.map(|width| format!(" in {width:?} cells"));
            let (name, address, text) = (&object.name, object.address, object.bytes.escape_ascii());
            writeln!(
                out,
                "{name}@{address}[{}]{} = \"{text}\"",
                object.size,
                cells.unwrap_or_default()
            )?;
        }
        for (index, array) in self.arrays.iter().enumerate() {
            let name = array.object.map_or("", |object| &self.objects[object].name);
            writeln!(out, "Array{index} of {name}+{} = {:?}", array.offset, array.values)?;
        }
        self.functions.iter().try_for_each(|function| Printer { script: self, function }.fmt(out))
    }
}

#[derive(Clone, Copy)]
pub struct Printer<'a> {
    pub script: &'a Script,
    pub function: &'a Function,
}

impl Display for Printer<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let params = (0..self.function.param_count).map(|local| self.name(Variable::Local(local)));
        let mut lines = vec![format!("{}({}):", self.function.name, list(params))];
        self.block(&self.function.body, 1, &mut lines);
        writeln!(out, "{}", lines.join("\n"))
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

impl Printer<'_> {
    fn name(&self, variable: Variable) -> String {
        self.script.variable_name(self.function, variable).into()
    }

    fn block(&self, block: &[Stmt], depth: usize, lines: &mut Vec<String>) {
        for stmt in block {
            let mut heads = self.heads(stmt).into_iter().map(|head| "  ".repeat(depth) + &head);
            stmt.blocks(|inner| {
                lines.extend(heads.next());
                self.block(inner, depth + 1, lines);
            });
            lines.extend(heads);
        }
    }

    /// The line before each block of the statement, or else its only line.
    pub fn heads(&self, stmt: &Stmt) -> Vec<String> {
        let last = |block: &[Stmt]| (!block.is_empty()).then(|| "else:".to_string());
        vec![match stmt {
            Stmt::If(branches, otherwise) => {
                let keywords = ["if"].into_iter().chain(std::iter::repeat("else if"));
                let heads = keywords
                    .zip(branches)
                    .map(|(word, it)| format!("{word} {}:", self.expr(&it.test)));
                return heads.chain(last(otherwise)).collect();
            }
            Stmt::Switch { value, arms, default } => {
                let heads = arms.iter().map(|arm| {
                    let cases = arm.cases.iter().map(|case| format!("{}..{}", case.low, case.high));
                    format!("case {} in {}:", self.expr(value), list(cases))
                });
                return heads.chain(last(default)).collect();
            }
            Stmt::Set(variable, value) => {
                format!("{} = {}", self.name(*variable), self.expr(value))
            }
            Stmt::Store { access, address, value } => {
                format!("{} = {}", self.place(*access, address), self.expr(value))
            }
            Stmt::Call(call, Some(result)) => {
                format!("{} = {}", self.name(*result), self.call(call))
            }
            Stmt::Call(call, None) => self.call(call),
            Stmt::Loop { label, test: None, .. } => format!("loop L{label}:"),
            Stmt::Loop { label, test: Some(test), .. } => {
                format!("loop L{label} while {}:", self.expr(test))
            }
            Stmt::Break(label) => format!("break L{label}"),
            Stmt::Continue(label) => format!("continue L{label}"),
            Stmt::Return(None) => "return".into(),
            Stmt::Return(Some(value)) => format!("return {}", self.expr(value)),
            Stmt::Pending(Pending::Scope(label, _)) => format!("scope L{label}:"),
            Stmt::Pending(Pending::Label(label)) => format!("L{label}:"),
            Stmt::Pending(Pending::Goto(label)) => format!("goto L{label}"),
        }]
    }

    fn place(&self, access: Access, address: &Expr) -> String {
        match access {
            Access::Aligned(width) => format!("{width:?}[{}]", self.expr(address)),
            Access::Unaligned(width) => format!("Unaligned{width:?}[{}]", self.expr(address)),
            Access::ByteCell => format!("Cell[{}]", self.expr(address)),
            Access::Element(array) => format!("Array{array}[{}]", self.expr(address)),
        }
    }

    fn call(&self, call: &Call) -> String {
        let name = match &call.callee {
            Callee::Function(index) => &self.script.functions[*index].name,
            Callee::Host(name) => name,
        };
        let saved = list(call.live.iter().map(|&local| self.name(Variable::Local(local))));
        let saved = if call.recurses { format!(" saving ({saved})") } else { String::new() };
        format!("{name}({}){saved}", list(call.args.iter().map(|arg| self.expr(arg))))
    }

    fn expr(&self, expr: &Expr) -> String {
        let ranged = |text: String| match expr.range {
            Range::WORD => text,
            Range { low, high } => format!("{text}{{{low}..{high}}}"),
        };
        let name = match &expr.kind {
            Kind::Const(value) => return value.to_string(),
            Kind::Hexadecimal { value, .. } => return format!("{value:#x}"),
            Kind::Text(text) => return format!("\"{}\"", text.escape_ascii()),
            Kind::Get(variable) => return ranged(self.name(*variable)),
            Kind::Load(access, address) => return ranged(self.place(*access, address)),
            Kind::Call(call) => return ranged(self.call(call)),
            Kind::Address { object, .. } => {
                return format!("{}@{}", self.script.objects[*object].name, expr.range.low);
            }
            Kind::After(before, value) => {
                let mut lines = Vec::new();
                self.block(before, 0, &mut lines);
                return format!("{{ {}; {} }}", lines.join("; "), self.expr(value));
            }
            Kind::Wrap(width, _) => format!("Wrap{width:?}"),
            Kind::Binary(op, ..) => format!("{op:?}"),
            Kind::Negate(_) => "Negate".into(),
            Kind::Complement(_) => "Complement".into(),
            Kind::And(..) => "And".into(),
            Kind::Or(..) => "Or".into(),
            Kind::Select(..) => "Select".into(),
        };
        let mut operands = Vec::new();
        expr.operands(|operand| operands.push(self.expr(operand)));
        format!("{name}({})", operands.join(", "))
    }
}
