//! The back end for i386 and x86-64: a linked program in, a static Linux executable or NASM text
//! out.
//!
//! `generate` takes each function through the passes that end in a list of machine instructions.
//! `assemble`, `image` and `elf` turn those lists into an executable, and `nasm` prints them.

mod allocate;
mod assemble;
mod convention;
mod data;
mod early_exit;
mod elf;
mod encode;
mod flow;
mod frame;
mod generate;
mod image;
mod inst;
mod lower;
mod machine;
mod nasm;
mod peephole;
mod routines;

use assemble::Assembler;
use data::DataLayout;
use image::Image;
use machine::Machine;
use routines::Routine;
use sprout_ir::{Program, SymbolId};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Adds a symbol table, so that debuggers and profilers can name functions and objects.
    pub symbols: bool,
}

/// The bytes of an ELF executable. Its start code calls the program's entry with the stack pointer
/// that the kernel gave. Fails if a frame or the data is too large.
pub fn executable(program: &Program, options: &Options) -> Result<Vec<u8>, String> {
    let machine = Machine::of(program.target);
    let assemble = |assembler: &mut Assembler, _, code: &_| assembler.assemble(code, machine);
    let (pieces, data) =
        rayon::join(|| generate::generate_all(program, assemble), || DataLayout::new(program));
    let (pieces, data) = (pieces?, data?);
    let symbol_count = program.symbols.len() + Routine::ALL.len();
    let image = Image::new(&pieces, &data, symbol_count, elf::header_size(machine), machine);

    let mut names = Vec::new();
    if options.symbols {
        let own = program.symbols.iter().map(|symbol| symbol.name.as_str());
        let all = own.chain(Routine::ALL.map(Routine::name)).zip(&image.symbols);
        let defined = all.filter(|(name, extent)| !name.is_empty() && extent.address != 0);
        names.extend(defined.map(|(name, &extent)| elf::Named { name, extent }));
    }
    let entry = image.symbols[Routine::Start.symbol(program.symbols.len()).index()].address;
    elf::write(&image, entry, &names).map_err(|error| format!("cannot write ELF: {error}"))
}

/// NASM text for the same instructions and data that [`executable`] writes.
pub fn assembly(program: &Program) -> Result<String, String> {
    let data = DataLayout::new(program)?;
    let names = nasm::Names::new(program);
    let functions =
        generate::generate_all(program, |(), symbol, code| nasm::function(symbol, code, &names))?;
    Ok(nasm::program(program, &functions, &data, &names))
}

/// Names a symbol and its place in the source, for an error message.
fn describe(program: &Program, symbol: SymbolId) -> String {
    let sprout_ir::Symbol { name, origin, .. } = program.symbol(symbol);
    let what = if name.is_empty() { "a literal".to_owned() } else { format!("`{name}`") };
    match program.files.get(origin.file as usize) {
        Some(file) => format!("{what} ({file}:{})", origin.line),
        None => what,
    }
}
