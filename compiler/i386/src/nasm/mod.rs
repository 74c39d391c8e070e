//! Prints a program as NASM text, for `nasm -f elf32` and `ld -m elf_i386`.

mod instruction;

use crate::data::{DataLayout, Object, Section};
use crate::image::Area;
use crate::inst::Code;
use crate::routines::Routine;
use rustc_hash::FxHashSet;
use sprout_ir::{DataKind, Program, SymbolId};
use std::fmt::{self, Display, Write};

/// NASM refuses longer names.
const MAX_NAME_LENGTH: usize = 1000;
const BYTES_PER_LINE: usize = 64;

/// The label of each symbol, the routines included.
pub struct Labels(Vec<String>);

impl Labels {
    /// A leading `$` makes NASM read a name as a label, even `eax` or `byte`. A name that is taken,
    /// or that NASM could not hold or has a macro for, ends in `@` and its symbol's number.
    pub fn new(program: &Program) -> Labels {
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
        Labels(own.chain(Routine::ALL.map(|routine| routine.name().to_owned())).collect())
    }

    fn of(&self, symbol: SymbolId) -> &str {
        &self.0[symbol.index()]
    }

    fn plus(&self, symbol: SymbolId, offset: i32) -> impl Display {
        fmt::from_fn(move |f| match offset {
            0 => f.write_str(self.of(symbol)),
            _ => write!(f, "{}{offset:+}", self.of(symbol)),
        })
    }
}

/// The text of one function, with its jump tables.
pub fn function(symbol: SymbolId, code: &Code, labels: &Labels) -> String {
    let text = fmt::from_fn(|f| {
        writeln!(f, "\n{}:", labels.of(symbol))?;
        for inst in &code.insts {
            instruction::write(f, inst, labels)?;
        }
        if code.cases.is_empty() {
            return Ok(());
        }
        writeln!(f, "section .rodata\n        align 4, db 0\n.@tables:")?;
        code.cases.iter().try_for_each(|label| writeln!(f, "        dd .{}", label.0))?;
        writeln!(f, "section .text")
    });
    text.to_string()
}

pub fn program(
    program: &Program,
    functions: &[(SymbolId, String)],
    data: &DataLayout,
    labels: &Labels,
) -> String {
    let text = fmt::from_fn(|f| {
        writeln!(f, "; Build with: nasm -f elf32 FILE -o program.o && ld -m elf_i386 program.o")?;
        writeln!(f, "bits 32\nglobal {}", Routine::Start.name())?;
        writeln!(f, "section .note.GNU-stack noalloc noexec nowrite progbits")?;
        for (symbol, label) in program.symbols.iter().zip(&labels.0) {
            if !symbol.is_defined() {
                writeln!(f, "{label} equ 0")?;
            }
        }
        writeln!(f, "\nsection .text")?;
        functions.iter().try_for_each(|(_, text)| f.write_str(text))?;
        write_section(f, Area::ReadOnly, &data.read_only, labels)?;
        write_section(f, Area::Writable, &data.writable, labels)?;
        write_section(f, Area::Zeroed, &data.zeroed, labels)
    });
    text.to_string()
}

fn write_section(
    f: &mut impl Write,
    area: Area,
    section: &Section,
    labels: &Labels,
) -> fmt::Result {
    writeln!(f, "\nsection {}", area.name())?;
    let mut in_string_table = false;
    for object in &section.objects {
        let (align, label) = (object.data.align, labels.of(object.symbol));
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
        write_contents(f, object, labels)?;
    }
    Ok(())
}

fn write_contents(f: &mut impl Write, object: &Object, labels: &Labels) -> fmt::Result {
    let data = object.data;
    let mut written = 0;
    for &(offset, tail) in &object.tails {
        write_bytes(f, &data.bytes, written, offset)?;
        writeln!(f, "{}:", labels.of(tail))?;
        written = offset;
    }
    for relocation in &data.relocations {
        write_bytes(f, &data.bytes, written, relocation.offset)?;
        writeln!(f, "        dd {}", labels.plus(relocation.symbol, relocation.addend))?;
        written = relocation.offset + 4;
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
