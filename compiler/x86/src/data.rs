//! Where the program's objects and string literals lie within the data sections.

use crate::machine::Machine;
use sprout_ir::{Data, DataKind, Program, SymbolId};

/// The most initialised data, which the output file has to hold.
const MAX_STORED_BYTES: u64 = 256 << 20;
/// A larger constant that is all zero gives up its protection, to stay out of the file.
const MAX_STORED_ZEROS: u32 = 4096;

pub struct Object<'a> {
    pub symbol: SymbolId,
    pub data: &'a Data,
    /// From the start of its section.
    pub offset: u32,
    /// The literals that are tails of this one, by rising offset into it.
    pub tails: Vec<(u32, SymbolId)>,
}

pub struct Section<'a> {
    pub objects: Vec<Object<'a>>,
    pub size: u32,
    pub align: u32,
}

pub struct DataLayout<'a> {
    /// Constants, and then the string table.
    pub read_only: Section<'a>,
    pub writable: Section<'a>,
    pub zeroed: Section<'a>,
}

impl DataLayout<'_> {
    pub fn new(program: &Program) -> Result<DataLayout<'_>, String> {
        let [mut constants, mut literals, mut writable, mut zeroed] = [const { Vec::new() }; 4];
        let (mut stored, mut total, data_limit) = (0, 0, Machine::of(program.target).data_limit);
        for (index, symbol) in program.symbols.iter().enumerate() {
            let Some(data) = symbol.data() else { continue };
            let is_zero =
                || data.relocations.is_empty() && data.bytes.iter().all(|&byte| byte == 0);
            let (group, is_stored) = match data.kind {
                DataKind::Literal => (&mut literals, true),
                DataKind::ReadOnly if data.size > MAX_STORED_ZEROS && is_zero() => {
                    (&mut zeroed, false)
                }
                DataKind::ReadOnly => (&mut constants, true),
                DataKind::Writable if is_zero() => (&mut zeroed, false),
                DataKind::Writable => (&mut writable, true),
            };
            let symbol = SymbolId::new(index);
            group.push(Object { symbol, data, offset: 0, tails: Vec::new() });

            let room = u64::from(data.size) + u64::from(data.align - 1);
            stored += if is_stored { room } else { 0 };
            total += room;
            for (used, limit, what) in
                [(stored, MAX_STORED_BYTES, "initialised data"), (total, data_limit, "data")]
            {
                if used > limit {
                    let (object, limit) = (crate::describe(program, symbol), limit >> 20);
                    return Err(format!(
                        "{object} takes the program's {what} past the limit of {limit} MiB"
                    ));
                }
            }
        }
        constants.extend(share_tails(literals));
        Ok(DataLayout {
            read_only: Section::new(constants),
            writable: Section::new(writable),
            zeroed: Section::new(zeroed),
        })
    }
}

impl<'a> Section<'a> {
    fn new(mut objects: Vec<Object<'a>>) -> Section<'a> {
        let (mut size, mut align) = (0u32, 8);
        for object in &mut objects {
            object.offset = size.next_multiple_of(object.data.align);
            size = object.offset + object.data.size;
            align = align.max(object.data.align);
        }
        Section { objects, size, align }
    }
}

/// Keeps the literals that are not the tail of another, in their order.
fn share_tails(mut literals: Vec<Object<'_>>) -> Vec<Object<'_>> {
    // Read backwards and in falling order, a literal comes right after those that end in it.
    literals.sort_unstable_by(|a, b| b.data.bytes.iter().rev().cmp(a.data.bytes.iter().rev()));
    literals.dedup_by(|tail, whole| {
        let is_tail = tail.data.align == 1 && whole.data.bytes.ends_with(&tail.data.bytes);
        if is_tail {
            whole.tails.push((whole.data.size - tail.data.size, tail.symbol));
        }
        is_tail
    });
    literals.sort_unstable_by_key(|literal| literal.symbol);
    literals
}
