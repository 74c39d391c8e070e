//! Prints a program as NASM text, for `nasm` and `ld`.

mod instruction;

use crate::data::{DataLayout, Object, Section};
use crate::image::Area;
use crate::inst::Code;
use crate::machine::Machine;
use crate::routines::Routine;
use rustc_hash::FxHashSet;
use sprout_ir::{DataKind, Program, SymbolId};
use std::fmt::{self, Display, Write};

/// NASM refuses longer names.
const MAX_NAME_LENGTH: usize = 1000;
const BYTES_PER_LINE: usize = 64;

/// How this program's symbols and addresses are spelled.
pub struct Names {
    /// For each symbol, the routines included.
    labels: Vec<String>,
    machine: &'static Machine,
}

impl Names {
    /// A leading `$` makes NASM read a name as a label, even `eax` or `byte`. A name that is taken,
    /// or that NASM could not hold or has a macro for, ends in `@` and its symbol's number.
    pub fn new(program: &Program) -> Names {
        let mut taken: FxHashSet<&str> = Routine::ALL.into_iter().map(Routine::name).collect();
        let own = program.symbols.iter().enumerate().map(|(index, symbol)| {
            let is_plain = |c: &char| c.is_ascii_alphanumeric() || "_.".contains(*c);
            let name = symbol.name.as_str();
            let plain: String = name.chars().filter(is_plain).take(MAX_NAME_LENGTH).collect();
            let starts_well = plain.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic());
            match symbol.data() {
                Some(data) if data.kind == DataKind::Literal => format!("string@{index}"),
                _ if !starts_well => format!("object@{index}"),
                _ if plain == name && !name.ends_with("__") && taken.insert(name) => {
                    format!("${name}")
                }
                _ => format!("${plain}@{index}"),
            }
        });
        let labels = own.chain(Routine::ALL.map(|routine| routine.name().to_owned())).collect();
        Names { labels, machine: Machine::of(program.target) }
    }

    fn of(&self, symbol: SymbolId) -> &str {
        &self.labels[symbol.index()]
    }

    /// The directive that stores an address.
    fn define_address(&self) -> &'static str {
        if self.machine.is_64_bit() { "dq" } else { "dd" }
    }

    fn plus(&self, symbol: SymbolId, offset: i32) -> impl Display {
        fmt::from_fn(move |f| match offset {
            0 => f.write_str(self.of(symbol)),
            _ => write!(f, "{}{offset:+}", self.of(symbol)),
        })
    }
}

/// The text of one function, with its pool and jump tables.
pub fn function(symbol: SymbolId, code: &Code, names: &Names) -> String {
    let text = fmt::from_fn(|f| {
        writeln!(f, "\n{}:", names.of(symbol))?;
        for inst in &code.insts {
            instruction::write(f, inst, names)?;
        }
        if code.cases.is_empty() && code.pool.is_empty() {
            return Ok(());
        }
        writeln!(f, "section .rodata\n        align 8, db 0\n.@pool:")?;
        code.pool.iter().try_for_each(|unit| writeln!(f, "        dq {unit:#x}"))?;
        writeln!(f, ".@tables:")?;
        for label in &code.cases {
            writeln!(f, "        {} .{}", names.define_address(), label.0)?;
        }
        writeln!(f, "section .text")
    });
    text.to_string()
}

pub fn program(
    program: &Program,
    functions: &[(SymbolId, String)],
    data: &DataLayout,
    names: &Names,
) -> String {
    let text = fmt::from_fn(|f| {
        let bits = names.machine.word.bits();
        let emulation = if names.machine.is_64_bit() { "elf_x86_64" } else { "elf_i386" };
        writeln!(
            f,
            "; Build with: nasm -f elf{bits} FILE -o program.o && ld -m {emulation} program.o"
        )?;
        writeln!(f, "bits {bits}\nglobal {}", Routine::Start.name())?;
        writeln!(f, "section .note.GNU-stack noalloc noexec nowrite progbits")?;
        for (symbol, label) in program.symbols.iter().zip(&names.labels) {
            if !symbol.is_defined() {
                writeln!(f, "{label} equ 0")?;
            }
        }
        writeln!(f, "\nsection .text")?;
        functions.iter().try_for_each(|(_, text)| f.write_str(text))?;
        write_section(f, Area::ReadOnly, &data.read_only, names)?;
        write_section(f, Area::Writable, &data.writable, names)?;
        write_section(f, Area::Zeroed, &data.zeroed, names)
    });
    text.to_string()
}

fn write_section(f: &mut impl Write, area: Area, section: &Section, names: &Names) -> fmt::Result {
    writeln!(f, "\nsection {}", area.name())?;
    let mut in_string_table = false;
    for object in &section.objects {
        let (align, label) = (object.data.align, names.of(object.symbol));
        if object.data.kind == DataKind::Literal && !std::mem::replace(&mut in_string_table, true) {
            writeln!(f, "\n; The string table")?;
        }
        if area == Area::Zeroed {
            writeln!(f, "        alignb {align}\n{label}:\n        resb {}", object.data.size)?;
            continue;
        }
        if align > 1 {
            writeln!(f, "        align {align}, db 0")?;
        }
        writeln!(f, "{label}:")?;
        write_contents(f, object, names)?;
    }
    Ok(())
}

fn write_contents(f: &mut impl Write, object: &Object, names: &Names) -> fmt::Result {
    let data = object.data;
    let mut written = 0;
    for &(offset, tail) in &object.tails {
        write_bytes(f, &data.bytes, written, offset)?;
        writeln!(f, "{}:", names.of(tail))?;
        written = offset;
    }
    for relocation in &data.relocations {
        write_bytes(f, &data.bytes, written, relocation.offset)?;
        let address = names.plus(relocation.symbol, relocation.addend);
        writeln!(f, "        {} {address}", names.define_address())?;
        written = relocation.offset + names.machine.word.bytes();
    }
    write_bytes(f, &data.bytes, written, data.size)
}

/// Writes a part of an object whose bytes past `bytes` are zero. Text stays readable.
fn write_bytes(f: &mut impl Write, bytes: &[u8], start: u32, end: u32) -> fmt::Result {
    let present = &bytes[bytes.len().min(start as usize)..bytes.len().min(end as usize)];
    let is_text = |byte: &u8| matches!(byte, b' '..=b'~') && *byte != b'"';
    for line in present.chunks(BYTES_PER_LINE) {
        let mut separator = "        db ";
        for run in line.chunk_by(|a, b| is_text(a) && is_text(b)) {
            match str::from_utf8(run) {
                Ok(text) if is_text(&run[0]) => write!(f, "{separator}\"{text}\"")?,
                _ => write!(f, "{separator}{}", run[0])?,
            }
            separator = ", ";
        }
        writeln!(f)?;
    }
    match (end - start) as usize - present.len() {
        0 => Ok(()),
        zeros => writeln!(f, "        times {zeros} db 0"),
    }
}
