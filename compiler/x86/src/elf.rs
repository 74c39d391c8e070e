//! Writes an image as a static ELF executable. No segment is both writable and executable, and
//! the stack is not executable.

use crate::image::{Area, Extent, Image, PAGE_SIZE};
use crate::machine::Machine;
use object::write::elf::{FileHeader, ProgramHeader, SectionHeader, Sym, Writer};
use object::{Endianness, elf};

const SEGMENT_COUNT: u32 = 4;

/// The file header and the program headers, after which the code starts.
pub fn header_size(machine: &Machine) -> u32 {
    let (file, segment) = match machine.is_64_bit() {
        true => (
            size_of::<elf::FileHeader64<Endianness>>(),
            size_of::<elf::ProgramHeader64<Endianness>>(),
        ),
        false => (
            size_of::<elf::FileHeader32<Endianness>>(),
            size_of::<elf::ProgramHeader32<Endianness>>(),
        ),
    };
    file as u32 + SEGMENT_COUNT * segment as u32
}

/// An entry of the symbol table.
pub struct Named<'a> {
    pub name: &'a str,
    pub extent: Extent,
}

/// Leaves out the symbol table if `names` is empty.
pub fn write(image: &Image, entry: u32, names: &[Named]) -> object::write::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut writer = Writer::new(Endianness::Little, image.machine.is_64_bit(), &mut file);

    writer.reserve_file_header();
    writer.reserve_program_headers(SEGMENT_COUNT);
    let offsets = Area::ALL.map(|area| {
        let Some(bytes) = image.contents.get(area as usize) else { return writer.reserved_len() };
        // A mapping needs an offset and an address that agree within a page.
        let address = u64::from(image.areas[area as usize].address);
        let padding = address.wrapping_sub(writer.reserved_len()) % u64::from(PAGE_SIZE);
        writer.reserve_until(writer.reserved_len() + padding);
        writer.reserve(bytes.len() as u64, 1)
    });
    let section_names = Area::ALL.map(|area| writer.add_section_name(area.name().as_bytes()));
    writer.reserve_null_section_index();
    let sections = Area::ALL.map(|_| writer.reserve_section_index());
    let mut symbols = Vec::new();
    for Named { name, extent } in names {
        let is_after_start = |&area: &Area| image.areas[area as usize].address <= extent.address;
        let area = Area::ALL.into_iter().rfind(is_after_start).unwrap_or(Area::Text);
        writer.reserve_symbol_index(Some(sections[area as usize]));
        symbols.push((writer.add_string(name.as_bytes()), area, extent));
    }
    if !symbols.is_empty() {
        writer.reserve_symtab_section_index();
        writer.reserve_symtab();
        writer.reserve_strtab_section_index();
        writer.reserve_strtab()?;
    }
    writer.reserve_shstrtab_section_index();
    writer.reserve_shstrtab()?;
    writer.reserve_section_headers();

    writer.write_file_header(&FileHeader {
        os_abi: elf::ELFOSABI_NONE,
        abi_version: 0,
        e_type: elf::ET_EXEC,
        e_machine: if image.machine.is_64_bit() { elf::EM_X86_64 } else { elf::EM_386 },
        e_entry: entry.into(),
        e_flags: Default::default(),
    })?;
    writer.write_align_program_headers();
    for segment in segments(image, offsets) {
        writer.write_program_header(&segment);
    }
    for (bytes, offset) in image.contents.iter().zip(offsets) {
        writer.pad_until(offset);
        writer.write(bytes);
    }
    if !symbols.is_empty() {
        writer.write_null_symbol();
        for &(name, area, extent) in &symbols {
            let kind = if area == Area::Text { elf::STT_FUNC } else { elf::STT_OBJECT };
            writer.write_symbol(&Sym {
                section: Some(sections[area as usize].0),
                st_name: writer.string_offset(Some(name)),
                st_info: elf::SymbolInfo::new(elf::STB_LOCAL, kind),
                st_other: Default::default(),
                st_shndx: elf::SHN_UNDEF,
                st_value: extent.address.into(),
                st_size: extent.size.into(),
            });
        }
        writer.write_strtab();
    }
    writer.write_shstrtab();
    writer.write_null_section_header();
    for area in Area::ALL {
        let name = writer.section_name_offset(Some(section_names[area as usize]));
        writer.write_section_header(&section(image, area, name, offsets[area as usize]));
    }
    writer.write_symtab_section_header(writer.symbol_count());
    writer.write_strtab_section_header();
    writer.write_shstrtab_section_header();
    Ok(file)
}

fn segments(image: &Image, offsets: [u64; 4]) -> [ProgramHeader; SEGMENT_COUNT as usize] {
    let load = |p_flags, p_offset, address: u32, stored_end: u32, end: u32| ProgramHeader {
        p_type: if end > address { elf::PT_LOAD } else { elf::PT_NULL },
        p_flags,
        p_offset,
        p_vaddr: address.into(),
        p_paddr: address.into(),
        p_filesz: (stored_end - address).into(),
        p_memsz: (end - address).into(),
        p_align: PAGE_SIZE.into(),
    };
    let [text, constants, variables, zeros] = image.areas;
    let read_write = elf::PF_R | elf::PF_W;
    [
        load(elf::PF_R | elf::PF_X, 0, image.machine.base_address, text.end(), text.end()),
        load(elf::PF_R, offsets[1], constants.address, constants.end(), constants.end()),
        load(read_write, offsets[2], variables.address, variables.end(), zeros.end()),
        ProgramHeader { p_type: elf::PT_GNU_STACK, ..load(read_write, 0, 0, 0, 0) },
    ]
}

fn section(image: &Image, area: Area, name: u32, offset: u64) -> SectionHeader {
    let extent = image.areas[area as usize];
    SectionHeader {
        sh_name: name,
        sh_type: if area == Area::Zeroed { elf::SHT_NOBITS } else { elf::SHT_PROGBITS },
        sh_flags: match area {
            Area::Text => elf::SHF_ALLOC | elf::SHF_EXECINSTR,
            Area::ReadOnly => elf::SHF_ALLOC,
            Area::Writable | Area::Zeroed => elf::SHF_ALLOC | elf::SHF_WRITE,
        },
        sh_addr: extent.address.into(),
        sh_offset: offset,
        sh_size: extent.size.into(),
        sh_link: 0,
        sh_info: 0,
        sh_addralign: 4,
        sh_entsize: 0,
    }
}
