//! Which memory can be kept otherwise than as words at their addresses: with a cell for each byte, or
//! in an array of its own.

use super::constraints::{Origin, Site};
use super::solver::Region;
use super::{Access, Congruence, PointsTo, Uses};
use crate::analysis::ranges::Ranges;
use crate::lower::layout::{Home, Layout};
use crate::tree::{Dialect, STACK_START};
use sprout_ir::{Program, Range, SymbolId, Width};

/// The regions that have a cell for each byte, which is several times quicker than taking a word
/// apart. Each comes with how its bytes are extended.
pub struct Storage {
    by_region: Vec<Option<Width>>,
    pub statics: Vec<(SymbolId, Width)>,
    /// All such cells lie below this address.
    pub end: i32,
}

/// Cells that nothing reaches but the loads and stores with the same `Cells`. They can be kept
/// anywhere, under any names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cells {
    Words { field: usize },
    Bytes { region: Region },
}

/// What one load or store reaches.
pub struct Reach {
    pub cells: Cells,
    /// The static object that they all lie in, if there is just one.
    pub object: Option<SymbolId>,
    pub offset: Congruence,
}

impl PointsTo {
    pub fn choose_storage(
        &self,
        program: &Program,
        layout: &Layout,
        ranges: &Ranges,
        dialect: &Dialect,
    ) -> Storage {
        let mut is_bytes: Vec<_> = self
            .uses
            .iter()
            .map(|uses| !uses.has_words && !uses.is_managed && dialect.max_byte_cells > 0)
            .collect();
        for &(region, origin) in &self.origins {
            let size = match origin {
                Origin::Static(symbol) => program.symbol(symbol).data().map_or(0, |data| data.size),
                Origin::Frame { size } => size,
                Origin::Heap((function, size)) => match ranges.of(function, size) {
                    Range { low: 0.., high } => high as u32,
                    _ => u32::MAX,
                },
                Origin::Managed => continue,
            };
            is_bytes[region] &= size <= dialect.max_byte_cells;
        }
        // Regions that can take each other's place must agree on what a cell holds.
        let recycled =
            self.uses.iter().zip(&is_bytes).filter(|(uses, bytes)| uses.is_recycled && **bytes);
        let recycled_votes: isize = recycled.map(|(uses, _)| uses.signed_votes).sum();
        let cells = |(uses, is_bytes): (&Uses, bool)| {
            let votes = if uses.is_recycled { recycled_votes } else { uses.signed_votes };
            is_bytes.then_some(if votes < 0 { Width::U8 } else { Width::I8 })
        };
        let by_region: Vec<_> = self.uses.iter().zip(is_bytes).map(cells).collect();
        let statics = self.origins.iter().filter_map(|&(region, origin)| match origin {
            Origin::Static(symbol) => Some((symbol, by_region[region]?)),
            _ => None,
        });
        let in_bytes = self.origins.iter().filter(|&&(region, _)| by_region[region].is_some());
        let ends = in_bytes.map(|&(_, origin)| match origin {
            Origin::Static(symbol) => match layout.homes[symbol.index()] {
                Home::Object(at) => layout.objects[at].address + layout.objects[at].size as i32,
                _ => 0,
            },
            Origin::Frame { .. } => layout.heap_start,
            Origin::Heap(_) | Origin::Managed => STACK_START,
        });
        Storage { statics: statics.collect(), end: ends.max().unwrap_or(0), by_region }
    }

    pub fn reach(&self, storage: &Storage, site: Site) -> Option<Reach> {
        let &Access { region, offset, field, .. } = self.accesses.get(&site)?;
        let cells = match storage.by_region[region] {
            Some(_) => Cells::Bytes { region },
            None => Cells::Words { field: field.filter(|it| !self.shared_fields.contains(it))? },
        };
        let Uses { origins, symbol, .. } = self.uses[region];
        Some(Reach { cells, object: symbol.filter(|_| origins == 1), offset })
    }

    /// Each static object, with the cells of those of its words that have a first value.
    pub fn initial_cells(&self) -> impl Iterator<Item = (SymbolId, impl Iterator<Item = Cells>)> {
        let cells = |&field| Cells::Words { field };
        self.initial_fields.iter().map(move |(&symbol, fields)| (symbol, fields.iter().map(cells)))
    }

    pub fn byte_cells(&self, storage: &Storage, site: Site) -> Option<Width> {
        storage.by_region[self.accesses.get(&site)?.region]
    }
}
