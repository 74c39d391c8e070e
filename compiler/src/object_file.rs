//! The ELF file around an object's IR. It lists the symbols, so that `nm` and `ranlib`, and with
//! them libtool, work as on any object.

use ::object::write::{Object, Relocation, StandardSection, Symbol, SymbolSection};
use ::object::{
    Architecture, BinaryFormat, Endianness, Object as _, ObjectSection, RelocationEncoding,
    RelocationFlags, RelocationKind, SectionKind, SymbolFlags, SymbolKind, SymbolScope,
};
use sprout_ir::{Linkage, Module, Target};

const SECTION: &str = ".sprout";

/// The file holds no machine code. Another linker stops at this undefined name.
const WARNING: &str = "only_sprout_can_link_this_object";

pub fn wrap(module: &Module) -> Vec<u8> {
    let is_wide = module.target == Target::X86_64;
    let processor = if is_wide { Architecture::X86_64 } else { Architecture::I386 };
    let mut file = Object::new(BinaryFormat::Elf, processor, Endianness::Little);
    let contents = file.add_section(Vec::new(), SECTION.into(), SectionKind::Other);
    file.set_section_data(contents, sprout_middle::object::encode(module), 1);
    let (text, data) =
        (file.section_id(StandardSection::Text), file.section_id(StandardSection::Data));
    file.set_section_data(text, vec![0; 4], 1);

    let symbol = |name: &str, kind, section, weak| Symbol {
        name: name.into(),
        value: 0,
        size: 0,
        kind,
        scope: SymbolScope::Dynamic,
        weak,
        section,
        flags: SymbolFlags::None,
    };
    for named in module.symbols.iter().filter(|named| named.linkage != Linkage::Internal) {
        let (kind, section) = match named.data() {
            _ if !named.is_defined() => (SymbolKind::Unknown, SymbolSection::Undefined),
            Some(_) => (SymbolKind::Data, SymbolSection::Section(data)),
            None => (SymbolKind::Text, SymbolSection::Section(text)),
        };
        file.add_symbol(symbol(&named.name, kind, section, named.linkage == Linkage::Weak));
    }
    let warning =
        file.add_symbol(symbol(WARNING, SymbolKind::Unknown, SymbolSection::Undefined, false));
    let (kind, encoding) = (RelocationKind::Absolute, RelocationEncoding::Generic);
    let flags = RelocationFlags::Generic { kind, encoding, size: 32 };
    file.add_relocation(text, Relocation { offset: 0, symbol: warning, addend: 0, flags })
        .and_then(|()| file.write())
        .expect("ELF holds any symbol")
}

/// The IR in an object. Any other file comes back whole, for the decoder to refuse.
pub fn unwrap(bytes: &[u8]) -> &[u8] {
    let file = ::object::File::parse(bytes).ok();
    file.and_then(|file| file.section_by_name(SECTION)?.data().ok()).unwrap_or(bytes)
}

/// Comes before the archive that `-shared` writes, so that no tool takes it for a shared library.
pub const LIBRARY_HEADING: &[u8] = b"This is a static library, which only sprout can link.\n";

/// A static library, in `ar`'s format.
pub fn archive<'a>(modules: impl Iterator<Item = &'a Module>) -> Vec<u8> {
    let mut bytes = ::object::archive::MAGIC.to_vec();
    for (index, member) in modules.map(wrap).enumerate() {
        let (name, size) = (format!("{index}.o/"), member.len());
        bytes.extend(format!("{name:16}{0:<12}{0:<6}{0:<6}644     {size:<10}`\n", 0).bytes());
        bytes.extend(member);
        bytes.resize(bytes.len().next_multiple_of(2), b'\n');
    }
    bytes
}
