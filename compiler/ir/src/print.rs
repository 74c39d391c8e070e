//! A text form of the IR, for people and for snapshot tests.

use crate::{
    Base, Callee, Class, Definition, Expr, ExprId, Function, LoopTest, Module, Place, Program,
    Stmt, Symbol, SymbolId, VarId,
};
use std::fmt::{Display, Formatter, Result};

impl Display for Module {
    fn fmt(&self, out: &mut Formatter) -> Result {
        print_symbols(&self.symbols, out)
    }
}

impl Display for Program {
    fn fmt(&self, out: &mut Formatter) -> Result {
        print_symbols(&self.symbols, out)
    }
}

fn symbol_name(symbols: &[Symbol], id: SymbolId) -> String {
    match symbols[id.index()].name.as_str() {
        "" => format!("@{}", id.0),
        name => format!("@{name}"),
    }
}

fn print_symbols(symbols: &[Symbol], out: &mut Formatter) -> Result {
    for (index, symbol) in symbols.iter().enumerate() {
        let name = symbol_name(symbols, SymbolId::new(index));
        match &symbol.definition {
            Definition::None => {}
            Definition::Alias(other) => writeln!(out, "{name} = {}", symbol_name(symbols, *other))?,
            Definition::Data(data) => {
                let bytes = data.bytes.escape_ascii();
                write!(out, "{name}: {:?}[{}] = \"{bytes}\"", data.kind, data.size)?;
                for relocation in &data.relocations {
                    let target = symbol_name(symbols, relocation.symbol);
                    write!(out, ", {}: {target}{:+}", relocation.offset, relocation.addend)?;
                }
                writeln!(out)?;
            }
            Definition::Function(function) => {
                let printer = Printer { symbols, function };
                let params = (0..function.param_count).map(|index| printer.var(VarId(index)));
                let params = params.chain(function.variadic.then(|| "...".into()));
                writeln!(out, "{name}({}):", params.collect::<Vec<_>>().join(", "))?;
                out.write_str(&printer.block(&function.body, 1))?;
            }
        }
    }
    Ok(())
}

struct Printer<'a> {
    symbols: &'a [Symbol],
    function: &'a Function,
}

impl Printer<'_> {
    fn var(&self, var: VarId) -> String {
        format!("{}%{}", self.function.vars[var.index()].name, var.0)
    }

    fn block(&self, block: &[Stmt], depth: usize) -> String {
        block.iter().map(|stmt| self.stmt(stmt, depth)).collect()
    }

    fn stmt(&self, stmt: &Stmt, depth: usize) -> String {
        let expr = |id| self.expr(id, depth);
        let line = |text: String| format!("{}{text}\n", "  ".repeat(depth));
        let nested = |head: String, body: &[Stmt]| line(head) + &self.block(body, depth + 1);
        match stmt {
            Stmt::Eval(id) => line(expr(*id)),
            Stmt::If(branches, otherwise) => {
                let mut text = String::new();
                for branch in branches {
                    let keyword = if text.is_empty() { "if" } else { "else if" };
                    text += &nested(format!("{keyword} {}:", expr(branch.condition)), &branch.body);
                }
                if !otherwise.is_empty() {
                    text += &nested("else:".into(), otherwise);
                }
                text
            }
            Stmt::Loop(looped) => {
                let test = match looped.test {
                    LoopTest::Forever => String::new(),
                    LoopTest::Before(condition) => format!(" while {}", expr(condition)),
                    LoopTest::After(condition) => format!(" repeat if {}", expr(condition)),
                };
                let step = looped.step.map(|step| format!(" step {}", expr(step)));
                let step = step.unwrap_or_default();
                nested(format!("loop L{}{test}{step}:", looped.label.0), &looped.body)
            }
            Stmt::Switch(switch) => {
                let mut text = line(format!("switch L{} {}", switch.label.0, expr(switch.value)));
                for arm in &switch.arms {
                    let cases =
                        arm.cases.iter().map(|case| format!(" {}..={}", case.low, case.high));
                    let default = if arm.is_default { " default" } else { "" };
                    text +=
                        &nested(format!("case{}{default}:", cases.collect::<String>()), &arm.body);
                }
                text
            }
            Stmt::Scope(label, body) => nested(format!("scope L{}:", label.0), body),
            Stmt::Break(label) => line(format!("break L{}", label.0)),
            Stmt::Continue(label) => line(format!("continue L{}", label.0)),
            Stmt::Label(label) => line(format!("label L{}", label.0)),
            Stmt::Goto(label) => line(format!("goto L{}", label.0)),
            Stmt::Return(None) => line("return".into()),
            Stmt::Return(Some(value)) => line(format!("return {}", expr(*value))),
        }
    }

    fn place(&self, place: Place, depth: usize) -> String {
        let base = match place.base {
            Base::Slot(slot) => format!("{}${}", self.function.slots[slot.index()].name, slot.0),
            Base::Symbol(symbol) => symbol_name(self.symbols, symbol),
            Base::Pointer(pointer) => self.expr(pointer, depth),
        };
        match place.offset {
            0 => format!("[{base}]"),
            offset => format!("[{base}{offset:+}]"),
        }
    }

    fn expr(&self, id: ExprId, depth: usize) -> String {
        let expr = |id| self.expr(id, depth);
        let list = |ids: &[ExprId]| ids.iter().map(|&id| expr(id)).collect::<Vec<_>>().join(", ");
        let class = self.function.class(id);
        let suffix = if class == Class::I32 { String::new() } else { format!(":{class:?}") };
        match self.function[id] {
            Expr::Written(_) => format!("written {}", self.function.value_of(id).unwrap_or(0)),
            Expr::Const(value) => format!("{value}{suffix}"),
            Expr::Bits(bits) => format!("{:#x}{suffix}", u128::from(bits)),
            Expr::Get(var) => self.var(var),
            Expr::Set(var, value) => format!("({} = {})", self.var(var), expr(value)),
            Expr::Address(place) => format!("&{}", self.place(place, depth)),
            Expr::Load(width, place) => format!("{width:?}{}", self.place(place, depth)),
            Expr::Store(width, value, place) => {
                format!("({width:?}{} = {})", self.place(place, depth), expr(value))
            }
            Expr::Unary(op, operand) => format!("{op:?}({})", expr(operand)),
            Expr::Binary(op, a, b) => format!("{op:?}{suffix}({})", list(&[a, b])),
            Expr::And(a, b) => format!("({} && {})", expr(a), expr(b)),
            Expr::Or(a, b) => format!("({} || {})", expr(a), expr(b)),
            Expr::Select(test, a, b) => format!("({} ? {} : {})", expr(test), expr(a), expr(b)),
            Expr::Seq(a, b) => format!("({})", list(&[a, b])),
            Expr::Call(Callee::Direct(symbol), args) => {
                format!(
                    "{}{suffix}({})",
                    symbol_name(self.symbols, symbol),
                    list(&self.function[args])
                )
            }
            Expr::Call(Callee::Indirect(pointer), args) => {
                format!("(*{}){suffix}({})", expr(pointer), list(&self.function[args]))
            }
            Expr::Intrinsic(name, args) => format!("{name:?}({})", list(&self.function[args])),
            Expr::Block(block, value) => {
                let statements = self.block(&self.function[block], depth + 2);
                format!("{{\n{statements}{}{} }}", "  ".repeat(depth + 2), expr(value))
            }
        }
    }
}
