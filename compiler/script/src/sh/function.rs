//! Prints a function and its simple statements. Arguments arrive as `$1`, `$2` and so on, and a
//! result leaves in `R`.

use super::arithmetic::{Cell, Part, part_width};
use super::lines::Lines;
use super::positions::Positions;
use super::shorten;
use crate::tree::{
    Access, Call, Callee, Expr, Function, Kind, Label, Register, Script, Stmt, Variable,
};
use crate::walk::walk_stmts;
use crate::{host, plain};

/// Shells run a list of commands by recursion, so a longer one is cut into groups.
pub const MAX_LIST: usize = 200;

const RESULT: Variable = Variable::Register(Register::Result);

/// What the printed functions ask of the prologue.
#[derive(Default)]
pub struct Needs {
    pub memory: bool,
    pub unsigned: bool,
    pub store8: bool,
    /// Some divisor may be zero.
    pub fatal_errors: bool,
    /// Some code can run many times.
    pub speed: bool,
    /// The most scratch variables that one line uses.
    pub scratch: usize,
}

pub struct Printer<'a> {
    pub script: &'a Script,
    pub function: &'a Function,
    pub needs: &'a mut Needs,
    pub lines: Lines,
    pub indent: usize,
    /// These go on the next line.
    prefix: String,
    pub comment: String,
    /// The variables `a1`, `a2` and so on hold addresses and bytes within one line.
    pub scratch_in_use: usize,
    /// An assignment that is to be made where the variable is next read.
    pub merged: Option<(Variable, Expr)>,
    pub loops: Vec<Label>,
    pub positions: Positions,
    /// By parameter: whether it is read as `$1` and so on, and has no variable.
    by_position: Vec<bool>,
    /// Whether the present statement can run many times.
    pub is_hot: bool,
    /// bash reads the text of an address anew each time, spaces and all.
    pub is_in_address: bool,
}

/// Simple commands on one line. A run of assignments is quicker as one command.
pub struct Commands {
    pub parts: Vec<String>,
    pub starts_with_assignment: bool,
    pub ends_with_assignment: bool,
}

impl Commands {
    pub fn assignment(text: String) -> Commands {
        Commands { parts: vec![text], starts_with_assignment: true, ends_with_assignment: true }
    }

    pub fn other(text: impl Into<String>) -> Commands {
        Commands {
            parts: vec![text.into()],
            starts_with_assignment: false,
            ends_with_assignment: false,
        }
    }

    fn then(mut self, next: Commands) -> Commands {
        self.parts.extend(next.parts);
        Commands { ends_with_assignment: next.ends_with_assignment, ..self }
    }

    fn text(&self) -> String {
        self.parts.join("; ")
    }
}

pub fn print(script: &Script, function: &Function, is_hot: bool, needs: &mut Needs) -> String {
    let params = 0..function.param_count;
    let mut printer = Printer {
        script,
        function,
        needs,
        lines: Lines::default(),
        indent: 0,
        prefix: String::new(),
        comment: String::new(),
        scratch_in_use: 0,
        merged: None,
        loops: Vec::new(),
        positions: Positions::holding(params.clone().filter(|_| function.is_recursive)),
        by_position: read_by_position(function, is_hot),
        is_hot,
        is_in_address: false,
    };
    let mut head = format!("{}() {{", function.name);
    let received = printer.restores(params.clone().map(|local| (local, local)));
    received.iter().for_each(|assignment| head.extend([" ", assignment]));
    for local in params.filter(|&local| printer.by_position[local]) {
        let name = &function.locals[local].name;
        printer.comment.push_str(&format!(" {} is {name}", positional(local)));
        printer.comment.push(',');
    }
    printer.comment.pop();
    printer.line(head);
    printer.indented(&function.body, true);
    printer.line("}".into());
    let mut out = function.source.as_deref().map(crate::comment).unwrap_or_default();
    if script.is_plain {
        printer.lines.print_plainly(&mut out)
    } else {
        printer.lines.print(&mut out)
    }
    out
}

/// By parameter. Copying its arguments is a good part of what a brief function does.
fn read_by_position(function: &Function, is_hot: bool) -> Vec<bool> {
    let mut by_position = vec![is_hot && shorten::is_brief(function); function.param_count];
    walk_stmts(&function.body, &mut |stmt| {
        if let Some(Variable::Local(local)) = stmt.assigned() {
            by_position.get_mut(local).into_iter().for_each(|by_position| *by_position = false);
        }
    });
    by_position
}

fn positional(position: usize) -> String {
    match position + 1 {
        number @ ..10 => format!("${number}"),
        number => format!("${{{number}}}"),
    }
}

fn reads_result(stmt: &Stmt) -> bool {
    let mut reads = false;
    match stmt {
        Stmt::If(branches, _) => reads = branches[0].test.reads(RESULT),
        _ => stmt.exprs(|expr| reads |= !expr.has_statements() && expr.reads(RESULT)),
    }
    reads
}

impl Printer<'_> {
    pub fn line(&mut self, code: String) {
        self.scratch_in_use = 0;
        self.needs.speed |= self.is_hot;
        let code = std::mem::take(&mut self.prefix) + &code;
        self.lines.push(self.indent, code, std::mem::take(&mut self.comment));
    }

    pub fn is_positional(&self, variable: Variable) -> bool {
        matches!(variable, Variable::Local(local) if self.by_position.get(local) == Some(&true))
    }

    /// A variable as arithmetic reads it.
    pub fn name(&self, variable: Variable) -> String {
        match variable {
            Variable::Local(local) if self.is_positional(variable) => positional(local),
            _ => self.script.variable_name(self.function, variable).into(),
        }
    }

    /// `is_last` says that the function returns after the block.
    pub fn indented(&mut self, block: &[Stmt], is_last: bool) {
        let before = self.lines.len();
        self.indent += 1;
        self.block(block, is_last);
        if self.lines.len() == before {
            self.line(":".into());
        }
        self.indent -= 1;
    }

    fn block(&mut self, block: &[Stmt], is_last: bool) {
        if block.len() > MAX_LIST {
            for group in block.chunks(block.len().div_ceil(MAX_LIST).max(MAX_LIST)) {
                self.line("{".into());
                self.indented(group, false);
                self.line("}".into());
            }
            return;
        }
        for (index, stmt) in block.iter().enumerate() {
            let is_last = is_last && index + 1 == block.len();
            if self.merge_into_next(stmt, block.get(index + 1)) {
                continue;
            }
            match stmt {
                Stmt::If(branches, otherwise) => self.chain(branches, otherwise, is_last),
                Stmt::Loop { label, test, body } => self.looped(*label, test.as_ref(), body),
                Stmt::Switch { value, arms, default } => self.switch(value, arms, default, is_last),
                _ => self.simple_line(stmt, block.get(index + 1), is_last),
            }
        }
        if !self.prefix.is_empty() {
            self.prefix.truncate(self.prefix.len() - "; ".len());
            self.line(String::new());
        }
    }

    /// A call shares its line with the statement that takes its result, as it does in C.
    fn simple_line(&mut self, stmt: &Stmt, next: Option<&Stmt>, is_last: bool) {
        let Some(code) = self.simple(stmt, is_last) else { return };
        if self.script.is_plain && !stmt.is_jump() {
            return code.parts.into_iter().for_each(|part| self.line(part));
        }
        let is_call = matches!(stmt, Stmt::Call(..));
        if is_call && stmt.assigned() == Some(RESULT) && next.is_some_and(reads_result) {
            return self.prefix.extend([&code.text(), "; "]);
        }
        let starts = self.is_hot && self.prefix.is_empty() && code.starts_with_assignment;
        self.line(code.text());
        self.lines.mark_assignments(starts, code.ends_with_assignment);
    }

    /// The statements of a test, each followed by a semicolon.
    pub fn commands(&mut self, block: &[Stmt]) -> String {
        let mut out = String::new();
        for (index, stmt) in block.iter().enumerate() {
            if self.merge_into_next(stmt, block.get(index + 1)) {
                continue;
            }
            let Stmt::If(branches, otherwise) = stmt else {
                self.simple(stmt, false).iter().for_each(|code| out.extend([&code.text(), "; "]));
                continue;
            };
            if self.uses_case(branches) && branches.len() == 1 {
                out.push_str(&self.case_on_one_line(&branches[0], otherwise));
                continue;
            }
            let or_nothing = |body: String| if body.is_empty() { ":; ".into() } else { body };
            for (index, branch) in branches.iter().enumerate() {
                let (test, body) = (self.list(&branch.test), self.commands(&branch.body));
                let keyword = if index == 0 { "if" } else { "elif" };
                out.push_str(&format!("{keyword} {test}; then {}", or_nothing(body)));
            }
            if !otherwise.is_empty() {
                out.extend(["else ", &or_nothing(self.commands(otherwise))]);
            }
            out.push_str("fi; ");
        }
        out
    }

    fn simple(&mut self, stmt: &Stmt, is_last: bool) -> Option<Commands> {
        let code = match stmt {
            Stmt::Set(variable, value) => self.assignment(*variable, value),
            Stmt::Store { access, address, value } => Some(self.store(*access, address, value)),
            Stmt::Call(call, result) => Some(self.call(call, *result)),
            Stmt::Break(label) => Some(self.jump("break", *label)),
            Stmt::Continue(label) => Some(self.jump("continue", *label)),
            Stmt::Return(value) => {
                match value.as_ref().and_then(|value| self.assignment(RESULT, value)) {
                    result if is_last => result,
                    Some(result) => Some(result.then(Commands::other("return"))),
                    None => Some(Commands::other("return")),
                }
            }
            _ => unreachable!("not a simple statement"),
        };
        self.positions.forget(stmt.assigned());
        code
    }

    fn assignment(&mut self, variable: Variable, value: &Expr) -> Option<Commands> {
        (value.kind != Kind::Get(variable))
            .then(|| Commands::assignment(format!("{}={}", self.name(variable), self.word(value))))
    }

    fn jump(&self, command: &str, label: Label) -> Commands {
        match self.loops.iter().rev().position(|&open| open == label) {
            Some(0) | None => Commands::other(command),
            Some(outer) => Commands::other(format!("{command} {}", outer + 1)),
        }
    }

    /// An assignment to `m`, which nothing reads, is the quickest command that can hold arithmetic.
    fn store(&mut self, access: Access, address: &Expr, value: &Expr) -> Commands {
        let Some(width) = part_width(access) else {
            return Commands::assignment(match self.cell(access, address) {
                Cell { name, is_computed: true } => {
                    let command = if self.script.is_plain { ": " } else { "m=" };
                    format!("{command}$(({name} = {}))", self.assignable(value))
                }
                Cell { name, .. } => format!("{name}={}", self.word(value)),
            });
        };
        let value = match &value.kind {
            Kind::Wrap(wrapped, inner) if wrapped.bytes() >= width.bytes() => inner,
            _ => value,
        };
        if width.bytes() == 1 && !self.is_hot {
            self.needs.store8 = true;
            return Commands::other(format!("store8 {} {}", self.word(address), self.word(value)));
        }
        let Part { cell, cell_again, position } = self.part(address);
        let (value, mask) = (self.term(value), (1 << (width.bytes() * 8)) - 1);
        let changed_bits = format!("(({cell_again}>>{position} ^ ({value})) & {mask})");
        Commands::assignment(format!("m=$(({cell} ^= {changed_bits}<<{position}+32>>32))"))
    }

    fn restores(&self, locals_at: impl Iterator<Item = (usize, usize)>) -> Vec<String> {
        let copied = locals_at.filter(|&(local, _)| self.by_position.get(local) != Some(&true));
        let restore = |(local, position): (usize, usize)| {
            format!("{}={}", self.function.locals[local].name, positional(position))
        };
        copied.map(restore).collect()
    }

    /// Puts `live` in the positional parameters. Those that are read from there keep their places.
    fn save(&mut self, live: &[usize]) -> Commands {
        let fixed =
            self.by_position.iter().rposition(|&is_fixed| is_fixed).map_or(0, |last| last + 1);
        let saved: Vec<_> =
            (0..fixed).chain(live.iter().copied().filter(|&local| local >= fixed)).collect();
        let words: Vec<_> = saved
            .iter()
            .map(|&local| self.word(&Variable::Local(local).into()).to_string())
            .collect();
        self.positions = Positions::holding(saved);
        Commands::other(format!("set -- {}", words.join(" ")))
    }

    fn call(&mut self, call: &Call, result: Option<Variable>) -> Commands {
        if let Some(code) = self.output_in_place(call) {
            return code;
        }
        // A reader can check a save where it stands, but hardly one that was made earlier.
        let is_saved = if self.script.is_plain {
            call.live.is_empty()
        } else {
            self.positions.holds_all(&call.live)
        };
        let save = (!is_saved).then(|| self.save(&call.live));
        let (mut words, mut result) = (Vec::new(), result);
        match &call.callee {
            Callee::Function(index) => words.push(self.script.functions[*index].name.to_string()),
            Callee::Host(name) => {
                words.extend((!host::is_primitive(name)).then(|| "host_call".into()));
                words.push(host::spelling(name).into());
                words.extend(
                    result.take_if(|_| host::assigns_by_name(name)).map(|it| self.name(it)),
                );
            }
        }
        words.extend(call.args.iter().map(|arg| match &arg.kind {
            Kind::Text(bytes) if self.script.is_plain => plain::quoted(
                bytes,
                host::sh_quote,
                call.callee == Callee::Host(host::PRINT.into()),
            ),
            _ => self.word(arg).to_string(),
        }));
        let taken = result.and_then(|result| self.assignment(result, &RESULT.into()));
        let mut after = Vec::from_iter(taken.map(|taken| taken.text()));
        let saved =
            call.live.iter().filter_map(|&local| Some((local, self.positions.find(local)?)));
        after.extend(self.restores(saved));
        let call = Commands::other(words.join(" "));
        let call = save.into_iter().fold(call, |call, save| save.then(call));
        if after.is_empty() { call } else { call.then(Commands::assignment(after.join(" "))) }
    }
}
