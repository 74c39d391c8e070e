//! Turns `printf`, `puts` and their like into the host's own output, with the text in view.
//!
//! Streams keep no output on a script, so both ways lead to the host in the order of the calls. A
//! call is rewritten when it prints to `stdout` or `stderr`, its result is not used, and its format
//! is a literal of the plain conversions. Any other goes through the library.

use super::{add_symbol, literal};
use rustc_hash::FxHashMap;
use sprout_ir::{
    Base, Block, BlockId, Callee, Data, DataKind, Definition, Expr, ExprId, Function, Linkage,
    Module, Place, Stmt, SymbolId, Width,
};

const PRINT: &str = "__host_print";
const PUT: &str = "__host_put";

/// Keeps lines short, and string constants within mawk's limit.
const MAX_TEXT: usize = 400;
const MAX_PIECES: usize = 12;

/// Whether calls of this library function may be rewritten.
pub fn replaces(name: &str) -> bool {
    matches!(name, "printf" | "fprintf" | "puts" | "fputs" | "putchar" | "fputc" | "putc")
}

pub fn use_host_output(module: &mut Module) {
    if !module.symbols.iter().any(|symbol| replaces(&symbol.name)) {
        return;
    }
    let mut rewriter = Rewriter { module, declared: FxHashMap::default() };
    for index in 0..rewriter.module.symbols.len() {
        let Some(place) = rewriter.module.symbols[index].function_mut() else { continue };
        let mut function = std::mem::take(place);
        let mut body = std::mem::take(&mut function.body);
        rewriter.block(&mut function, &mut body);
        function.body = body;
        for block in (0..function.blocks.len()).map(BlockId::new) {
            let mut statements = std::mem::take(&mut function.blocks[block.index()]);
            rewriter.block(&mut function, &mut statements);
            function.blocks[block.index()] = statements;
        }
        if let Some(place) = rewriter.module.symbols[index].function_mut() {
            *place = function;
        }
    }
}

/// A part of the output, whose `usize` is the index of an argument.
enum Piece {
    Text(Vec<u8>),
    Decimal(usize),
    Character(usize),
    String(usize),
    /// A negative width pads on the right.
    PaddedString {
        argument: usize,
        width: i32,
    },
    Number {
        argument: usize,
        conversion: u8,
        width: i32,
        padding: u8,
    },
}

struct Rewriter<'a> {
    module: &'a mut Module,
    declared: FxHashMap<&'static str, SymbolId>,
}

impl Rewriter<'_> {
    fn block(&mut self, function: &mut Function, block: &mut Block) {
        for mut stmt in std::mem::take(block) {
            match &mut stmt {
                Stmt::Eval(call) if self.rewrite(function, *call, block).is_some() => continue,
                Stmt::If(branches, otherwise) => {
                    branches.iter_mut().for_each(|branch| self.block(function, &mut branch.body));
                    self.block(function, otherwise);
                }
                Stmt::Loop(looped) => self.block(function, &mut looped.body),
                Stmt::Switch(switch) => {
                    switch.arms.iter_mut().for_each(|arm| self.block(function, &mut arm.body))
                }
                Stmt::Scope(_, body) => self.block(function, body),
                _ => {}
            }
            block.push(stmt);
        }
    }

    /// Appends the replacement of `call`, if it has one.
    fn rewrite(&mut self, function: &mut Function, call: ExprId, out: &mut Block) -> Option<()> {
        let Expr::Call(Callee::Direct(callee), args) = function[call] else { return None };
        let symbol = &self.module.symbols[callee.index()];
        if symbol.is_defined() || !replaces(&symbol.name) {
            return None;
        }
        let mut args = function[args].to_vec();
        let fd_of = |stream| self.standard_descriptor(function, stream);
        let (fd, format, first) = match (symbol.name.as_str(), &args[..]) {
            ("printf", &[format, ..]) => (1, self.literal(function, format)?, 1),
            ("fprintf", &[to, format, ..]) => (fd_of(to)?, self.literal(function, format)?, 2),
            ("puts", [_]) => (1, &b"%s\n"[..], 0),
            ("fputs", &[_, to]) => (fd_of(to)?, &b"%s"[..], 0),
            ("putchar", [_]) => (1, &b"%c"[..], 0),
            ("fputc" | "putc", &[_, to]) => (fd_of(to)?, &b"%c"[..], 0),
            _ => return None,
        };
        let pieces = self.parse(function, format, &args, first)?;
        // All arguments are evaluated before anything is printed.
        let is_one_step = matches!((&pieces[..], &args[..]), ([piece], [_] | [_, _])
            if !matches!(piece, Piece::Text(_)));
        if !is_one_step && !args.iter().all(|&arg| function.is_pure(arg)) {
            for arg in &mut args {
                if !matches!(function[*arg], Expr::Const(_) | Expr::Address(_)) {
                    let variable = function.add_temporary();
                    out.push(Stmt::Eval(function.set(variable, *arg)));
                    *arg = function.get(variable);
                }
            }
        }
        self.print(function, fd, pieces, &args, out);
        Some(())
    }

    fn standard_descriptor(&self, function: &Function, stream: ExprId) -> Option<i32> {
        let Expr::Address(Place { base: Base::Symbol(id), offset: 0 }) = function[stream] else {
            return None;
        };
        match self.module.symbols[id.index()].name.as_str() {
            "__stdout" => Some(1),
            "__stderr" => Some(2),
            _ => None,
        }
    }

    fn literal(&self, function: &Function, pointer: ExprId) -> Option<&[u8]> {
        literal(&self.module.symbols, function, pointer)
    }

    fn parse(
        &self,
        function: &Function,
        mut format: &[u8],
        args: &[ExprId],
        mut argument: usize,
    ) -> Option<Vec<Piece>> {
        let mut pieces = Vec::new();
        while let Some(start) = format.iter().position(|&byte| byte == b'%') {
            add_text(&mut pieces, &format[..start]);
            let Conversion { letter, width, padding, rest } = Conversion::parse(&format[start..])?;
            format = rest;
            if letter == b'%' {
                add_text(&mut pieces, b"%");
                continue;
            }
            let value = *args.get(argument)?;
            let literal = self.literal(function, value);
            match (letter, width, function.as_constant(value).map(|code| code as u8)) {
                (b'c', 0, Some(code @ 1..)) => add_text(&mut pieces, &[code]),
                (b'c', 0, _) => pieces.push(Piece::Character(argument)),
                (b's', 0, _) if literal.is_some() => add_text(&mut pieces, literal?),
                (b's', 0, _) => pieces.push(Piece::String(argument)),
                (b's', ..) => pieces.push(Piece::PaddedString { argument, width }),
                (b'd' | b'i', 0, _) => pieces.push(Piece::Decimal(argument)),
                (b'd' | b'i' | b'u' | b'o' | b'x' | b'X', ..) => {
                    let conversion = if letter == b'i' { b'd' } else { letter };
                    pieces.push(Piece::Number { argument, conversion, width, padding })
                }
                _ => return None,
            }
            argument += 1;
        }
        add_text(&mut pieces, format);
        Some(pieces)
    }

    fn print(
        &mut self,
        function: &mut Function,
        fd: i32,
        pieces: Vec<Piece>,
        args: &[ExprId],
        out: &mut Block,
    ) {
        let mut calls: Vec<(&str, Vec<ExprId>)> = Vec::new();
        for piece in pieces {
            let (name, value, constants) = match piece {
                Piece::Text(text) => (PRINT, self.add_literal(function, text), vec![]),
                Piece::Decimal(argument) => (PRINT, args[argument], vec![]),
                Piece::Character(argument) => {
                    (PUT, function.extend(Width::U8, args[argument]), vec![])
                }
                Piece::String(argument) => ("__host_put_string", args[argument], vec![]),
                Piece::PaddedString { argument, width } => {
                    ("__put_padded", args[argument], vec![width])
                }
                Piece::Number { argument, conversion, width, padding } => (
                    "__host_put_number",
                    args[argument],
                    vec![conversion.into(), width, padding.into()],
                ),
            };
            let text_size = |id| self.literal(function, id).map_or(0, <[u8]>::len);
            match calls.last_mut() {
                Some((PRINT, values))
                    if name == PRINT
                        && values.len() < MAX_PIECES
                        && values
                            .iter()
                            .chain([&value])
                            .map(|&id| text_size(id))
                            .sum::<usize>()
                            <= MAX_TEXT =>
                {
                    values.push(value)
                }
                _ => {
                    let mut values = vec![function.constant(fd), value];
                    values.extend(constants.into_iter().map(|value| function.constant(value)));
                    calls.push((name, values));
                }
            }
        }
        for (name, values) in calls {
            let declare = || add_symbol(self.module, name, Linkage::External, Definition::None);
            let callee = *self.declared.entry(name).or_insert_with(declare);
            let values = function.add_list(&values);
            out.push(Stmt::Eval(function.add(Expr::Call(Callee::Direct(callee), values))));
        }
    }

    fn add_literal(&mut self, function: &mut Function, mut bytes: Vec<u8>) -> ExprId {
        bytes.push(0);
        let size = bytes.len() as u32;
        let data = Data { kind: DataKind::Literal, size, align: 1, bytes, relocations: Vec::new() };
        let symbol = add_symbol(self.module, "", Linkage::Internal, Definition::Data(data));
        function.add(Expr::Address(Place::at(Base::Symbol(symbol))))
    }
}

fn add_text(pieces: &mut Vec<Piece>, text: &[u8]) {
    for &byte in text {
        match pieces.last_mut() {
            Some(Piece::Text(last)) if last.len() < MAX_TEXT => last.push(byte),
            _ => pieces.push(Piece::Text(vec![byte])),
        }
    }
}

/// `%`, one of the flags `-` and `0`, a width, a length that means `int`, and a letter.
struct Conversion<'a> {
    letter: u8,
    /// Negative after the flag `-`.
    width: i32,
    padding: u8,
    rest: &'a [u8],
}

impl Conversion<'_> {
    fn parse(format: &[u8]) -> Option<Conversion<'_>> {
        let flag = *format.get(1)?;
        let format = &format[if matches!(flag, b'-' | b'0') { 2 } else { 1 }..];
        let (digits, format) = format.split_at(format.iter().position(|c| !c.is_ascii_digit())?);
        let width: i16 = match digits {
            [] => 0,
            _ => str::from_utf8(digits).ok()?.parse::<u8>().ok()?.into(),
        };
        let (letter, rest) = match format {
            [b'l' | b'z' | b't', b'c' | b's', ..] => return None,
            [b'l' | b'z' | b't', letter, rest @ ..] | [letter, rest @ ..] => (*letter, rest),
            [] => return None,
        };
        let width = if flag == b'-' { -width } else { width }.into();
        Some(Conversion { letter, width, padding: if flag == b'0' { b'0' } else { b' ' }, rest })
    }
}
