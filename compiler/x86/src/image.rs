//! Gives every function and object its address, and fills those into the bytes of the sections.

use crate::assemble::Piece;
use crate::data::{DataLayout, Section};
use crate::encode::Target;
use crate::machine::Machine;
use sprout_ir::SymbolId;

pub const PAGE_SIZE: u32 = 4096;

/// The sections, in the order of their addresses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Area {
    Text,
    ReadOnly,
    Writable,
    Zeroed,
}

impl Area {
    pub const ALL: [Area; 4] = [Area::Text, Area::ReadOnly, Area::Writable, Area::Zeroed];

    pub fn name(self) -> &'static str {
        [".text", ".rodata", ".data", ".bss"][self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub address: u32,
    pub size: u32,
}

impl Extent {
    pub fn end(self) -> u32 {
        self.address + self.size
    }
}

pub struct Image {
    pub machine: &'static Machine,
    /// Indexed by [`Area`].
    pub areas: [Extent; 4],
    /// The bytes of each area but the last.
    pub contents: [Vec<u8>; 3],
    /// Indexed by symbol. What nothing defines is at address zero.
    pub symbols: Vec<Extent>,
}

/// Segments follow each other in the file without padding, but must not share a page in memory.
fn next_segment(end: u32, align: u32) -> u32 {
    (end + PAGE_SIZE).next_multiple_of(align)
}

fn add_to_word(bytes: &mut [u8], at: usize, value: u32) {
    let word = bytes[at..].first_chunk_mut().expect("the word lies inside its section");
    *word = u32::from_le_bytes(*word).wrapping_add(value).to_le_bytes();
}

impl Image {
    /// The code starts `header_size` bytes into the file.
    pub fn new(
        pieces: &[(SymbolId, Piece)],
        data: &DataLayout,
        symbol_count: usize,
        header_size: u32,
        machine: &'static Machine,
    ) -> Image {
        let mut symbols = vec![Extent::default(); symbol_count];
        let mut text = Extent { address: machine.base_address + header_size, size: 0 };
        let mut table_size = 0;
        for (symbol, piece) in pieces {
            symbols[symbol.index()] =
                Extent { address: text.end(), size: piece.bytes.len() as u32 };
            text.size += piece.bytes.len() as u32;
            table_size += 8 * piece.pool.len() as u32;
            table_size += (machine.word.bytes() * piece.cases.len() as u32).next_multiple_of(8);
        }
        let DataLayout { read_only, writable, zeroed } = data;
        let tables_offset = read_only.size.next_multiple_of(8);
        let address = next_segment(text.end(), read_only.align);
        let constants = Extent { address, size: tables_offset + table_size };
        let address = next_segment(constants.end(), writable.align);
        let variables = Extent { address, size: writable.size };
        let zeros =
            Extent { address: variables.end().next_multiple_of(zeroed.align), size: zeroed.size };

        let areas = [text, constants, variables, zeros];
        let mut image = Image { machine, areas, contents: Default::default(), symbols };
        for (section, extent) in [(read_only, constants), (writable, variables), (zeroed, zeros)] {
            image.place(section, extent.address);
        }
        let mut constant_bytes = image.data_bytes(read_only, tables_offset);
        let text_bytes = image.text_bytes(pieces, &mut constant_bytes);
        image.contents = [text_bytes, constant_bytes, image.data_bytes(writable, writable.size)];
        image
    }

    fn place(&mut self, section: &Section, start: u32) {
        for object in &section.objects {
            for &(offset, symbol) in [(0, object.symbol)].iter().chain(&object.tails) {
                let address = start + object.offset + offset;
                self.symbols[symbol.index()] = Extent { address, size: object.data.size - offset };
            }
        }
    }

    fn data_bytes(&self, section: &Section, size: u32) -> Vec<u8> {
        let mut bytes = vec![0; size as usize];
        for object in &section.objects {
            let own = &mut bytes[object.offset as usize..];
            own[..object.data.bytes.len()].copy_from_slice(&object.data.bytes);
            for relocation in &object.data.relocations {
                let target = self.symbols[relocation.symbol.index()].address;
                let address = (i64::from(target) + i64::from(relocation.addend)).to_le_bytes();
                let size = self.machine.word.bytes() as usize;
                own[relocation.offset as usize..][..size].copy_from_slice(&address[..size]);
            }
        }
        bytes
    }

    /// Also appends each function's pool and jump tables to `constants`.
    fn text_bytes(&self, pieces: &[(SymbolId, Piece)], constants: &mut Vec<u8>) -> Vec<u8> {
        let mut text = Vec::with_capacity(self.areas[Area::Text as usize].size as usize);
        let address_of = |symbol: SymbolId| self.symbols[symbol.index()].address;
        for (symbol, piece) in pieces {
            let (start, offset) = (address_of(*symbol), text.len());
            let pool = self.areas[Area::ReadOnly as usize].address + constants.len() as u32;
            let tables = pool + 8 * piece.pool.len() as u32;
            constants.extend(piece.pool.iter().flat_map(|unit| unit.to_le_bytes()));
            for case in &piece.cases {
                let address = u64::from(start + case).to_le_bytes();
                constants.extend(&address[..self.machine.word.bytes() as usize]);
            }
            constants.resize(constants.len().next_multiple_of(8), 0);
            text.extend_from_slice(&piece.bytes);
            for fixup in &piece.fixups {
                let value = match fixup.target {
                    Target::Absolute(symbol) => address_of(symbol),
                    Target::Relative(symbol) => {
                        address_of(symbol).wrapping_sub(start + fixup.at + 4)
                    }
                    Target::Tables => tables,
                    Target::Pool => pool,
                };
                add_to_word(&mut text, offset + fixup.at as usize, value);
            }
        }
        text
    }
}
