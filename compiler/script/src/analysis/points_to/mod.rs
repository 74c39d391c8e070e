//! Follows addresses through the whole program, and tells for each access whether it is aligned,
//! whether its memory is only ever reached a byte at a time, and which stores a load can see.
//!
//! It goes by the flow of values alone, not by C's types, so unions, casts and `memcpy` hide nothing.

mod congruence;
mod constraints;
mod solver;
mod storage;

use super::call_graph::CallGraph;
use crate::lower::layout::Layout;
use constraints::{Constraints, Origin, Site};
use rustc_hash::{FxHashMap, FxHashSet};
use solver::{OUTSIDE, Pointer, Region};
use sprout_ir::{Program, Range, SymbolId, Width};

pub use congruence::{Congruence, gcd};
pub use storage::{Cells, Reach, Storage};

pub struct PointsTo {
    accesses: FxHashMap<Site, Access>,
    /// By field: its first values, if it holds nothing else but what the program's stores put there.
    fields: FxHashMap<usize, Option<Range>>,
    /// The fields that are reached otherwise than by loads and stores of whole words.
    shared_fields: FxHashSet<usize>,
    initial_fields: FxHashMap<SymbolId, Vec<usize>>,
    origins: Vec<(Region, Origin)>,
    /// By region.
    uses: Vec<Uses>,
}

#[derive(Clone, Copy)]
struct Access {
    is_aligned: bool,
    region: Region,
    /// From the start of the object.
    offset: Congruence,
    /// For a whole aligned word.
    field: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Uses {
    /// Whether something reaches it otherwise than a byte at a time.
    has_words: bool,
    /// Whether it lies where other data has lain.
    is_recycled: bool,
    /// Whether something writes it that is no store of the program.
    is_managed: bool,
    /// Whether a block function reaches it.
    is_block: bool,
    origins: usize,
    /// One of its origins, if any is static.
    symbol: Option<SymbolId>,
    /// The signed loads of a byte, less the unsigned ones.
    signed_votes: isize,
}

impl PointsTo {
    pub fn of(program: &Program, graph: &CallGraph, layout: &Layout) -> PointsTo {
        let mut found = constraints::of(program, graph, layout);
        found.solver.solve();
        let accesses = combine_instances(&mut found);
        let Constraints { mut solver, mut origins, blocks, initial, mut initial_fields, .. } =
            found;
        let blocks: Vec<_> = blocks.iter().filter_map(|&node| solver.target(node)).collect();
        let region_of = solver.same_regions.clone().into_labeling();
        let field_of = solver.same_fields.into_labeling();

        let mut uses = vec![Uses::default(); region_of.len()];
        for region in blocks.iter().map(|block| block.region).chain([OUTSIDE]) {
            let uses = &mut uses[region_of[region]];
            (uses.has_words, uses.is_recycled, uses.is_block) = (true, true, true);
        }
        for (region, origin) in &mut origins {
            *region = region_of[*region];
            uses[*region].is_recycled |= !matches!(origin, Origin::Static(_));
            uses[*region].is_managed |= matches!(origin, Origin::Managed);
            uses[*region].origins += 1;
            if let Origin::Static(symbol) = *origin {
                uses[*region].symbol = Some(symbol);
            }
        }
        for access in &found.accesses {
            let Some(&Access { region, .. }) = accesses.get(&access.site) else { continue };
            let uses = &mut uses[region_of[region]];
            match (access.location.width, access.is_load) {
                (Width::I8, true) => uses.signed_votes += 1,
                (Width::U8, true) => uses.signed_votes -= 1,
                (width, _) => uses.has_words |= width.bytes() > 1,
            }
        }

        initial_fields.values_mut().flatten().for_each(|field| *field = field_of[*field]);
        let (fields, shared_fields) = Default::default();
        let mut points_to =
            PointsTo { accesses, fields, shared_fields, initial_fields, origins, uses };
        for access in points_to.accesses.values_mut() {
            access.region = region_of[access.region];
            access.field = access.field.map(|field| field_of[field]);
        }
        // Leftovers take part in the update of a bit-field. A pointer is only ever written whole.
        let mut holds_numbers = vec![false; field_of.len()];
        let mut is_raw = holds_numbers.clone();
        for (node, value) in solver.values.iter().enumerate() {
            holds_numbers[field_of[node]] |= value.is_forged || value.pointer.is_none();
            is_raw[field_of[node]] |= solver.is_raw[node];
        }
        for access in points_to.accesses.values() {
            let (Some(field), uses) = (access.field, points_to.uses[access.region]) else {
                continue;
            };
            let is_open =
                uses.is_managed || is_raw[field] || uses.is_recycled && holds_numbers[field];
            if uses.is_managed || uses.is_block || is_raw[field] {
                points_to.shared_fields.insert(field);
            }
            points_to.fields.entry(field).or_insert(Some(0.into())).take_if(|_| is_open);
        }
        for (field, values) in initial {
            if let Some(Some(range)) = points_to.fields.get_mut(&field_of[field]) {
                *range = range.union(values);
            }
        }
        points_to
    }

    /// An access that never runs counts as aligned.
    pub fn is_aligned(&self, site: Site) -> bool {
        self.accesses.get(&site).is_none_or(|access| access.is_aligned)
    }

    /// A number for the words that an access reaches, and their first values, if they hold only
    /// those and what stores with the same number put there.
    pub fn field(&self, site: Site) -> Option<(usize, Range)> {
        let field = self.accesses.get(&site)?.field?;
        Some((field, self.fields[&field]?))
    }
}

/// A wrapper's code is shared by its calls, so what it reaches in any of them must be stored alike.
fn combine_instances(found: &mut Constraints) -> FxHashMap<Site, Access> {
    let Constraints { solver, accesses, .. } = found;
    let reached: Vec<_> = accesses
        .iter()
        .filter_map(|&constraints::Access { site, location, .. }| {
            let Pointer { region, offset } = solver.target(location.base)?;
            let offset = offset.plus(location.offset);
            let is_aligned = offset.is_multiple_of(location.width.bytes());
            Some((site, Access { is_aligned, region, offset, field: solver.word_at(location) }))
        })
        .collect();
    let mut combined = FxHashMap::<Site, Access>::default();
    for (site, access) in reached {
        let first = combined.entry(site).or_insert(access);
        first.is_aligned &= access.is_aligned;
        first.offset = first.offset.join(access.offset);
        solver.same_regions.union(first.region, access.region);
        match (first.field, access.field) {
            (Some(a), Some(b)) => _ = solver.same_fields.union(a, b),
            (Some(field), None) | (None, Some(field)) => solver.is_raw[field] = true,
            (None, None) => {}
        }
    }
    combined
}
