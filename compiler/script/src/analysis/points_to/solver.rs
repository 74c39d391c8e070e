//! Solves the flow of addresses.
//!
//! Objects that one value may point to are merged into a region, as in Steensgaard's analysis. A
//! region's words are told apart by their offset, modulo the stride at which it is indexed. An
//! address that takes part in anything but copying, comparing and adding is exposed: its region
//! becomes part of [`OUTSIDE`], and a pointer that is made from a number may point anywhere there.

use super::congruence::{Congruence, gcd};
use crate::tree::FIRST_ADDRESS;
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;
use sprout_ir::{BinaryOp, Width};
use std::collections::VecDeque;

/// An expression, a variable or a field of a region.
pub type Node = usize;
pub type Region = usize;

/// Memory of which nothing is known.
pub const OUTSIDE: Region = 0;

#[derive(Clone, Copy, PartialEq)]
pub struct Pointer {
    pub region: Region,
    /// From the start of an object, which is always aligned.
    pub offset: Congruence,
}

/// What a node may hold.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Value {
    pub pointer: Option<Pointer>,
    pub number: Option<Congruence>,
    /// Whether the number may be an address, which a null pointer plus an offset is not.
    pub is_forged: bool,
}

impl Value {
    pub const UNKNOWN: Value = Value::forged(Congruence::ANY);

    const fn forged(number: Congruence) -> Value {
        Value { pointer: None, number: Some(number), is_forged: true }
    }

    pub fn constant(value: i32) -> Value {
        Value { pointer: None, number: Some(value.into()), is_forged: value >= FIRST_ADDRESS }
    }

    pub fn pointer(region: Region, offset: Congruence) -> Value {
        Value { pointer: Some(Pointer { region, offset }), ..Value::default() }
    }

    /// With a pointer read as its address.
    fn as_number(self) -> Option<Congruence> {
        let address = self.pointer.map(|pointer| pointer.offset.plus(Congruence::ALIGNED));
        join_numbers(self.number, address)
    }
}

fn join_numbers(a: Option<Congruence>, b: Option<Congruence>) -> Option<Congruence> {
    a.into_iter().chain(b).reduce(Congruence::join)
}

/// The bytes of one access.
#[derive(Clone, Copy)]
pub struct Location {
    pub base: Node,
    pub offset: Congruence,
    pub width: Width,
}

#[derive(Clone, Copy)]
pub enum Rule {
    Copy {
        from: Node,
        to: Node,
    },
    Compute {
        op: BinaryOp,
        a: Node,
        b: Node,
        to: Node,
    },
    Load {
        from: Location,
        to: Node,
    },
    Store {
        from: Node,
        to: Location,
    },
    /// Both nodes point to blocks.
    CopyBlock {
        from: Node,
        to: Node,
    },
    FillBlock {
        byte: Node,
        to: Node,
    },
    Expose(Node),
}

/// Whether a node holds no pointer shows only once pointers have stopped spreading, so the rules
/// that rest on it wait.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Pointers,
    Subtractions,
    Numbers,
}

#[derive(Default)]
struct Fields {
    /// Zero until the region is indexed.
    stride: i64,
    by_offset: FxHashMap<i64, Node>,
}

pub struct Solver {
    pub values: Vec<Value>,
    /// By node: whether it is a field whose bytes are reached otherwise than as a whole word.
    pub is_raw: Vec<bool>,
    /// The fields that have become one.
    pub same_fields: UnionFind<Node>,
    pub same_regions: UnionFind<Region>,
    fields: Vec<Fields>,
    rules: Vec<Rule>,
    /// By node: the rules that read it.
    readers: Vec<smallvec::SmallVec<[u32; 2]>>,
    /// For a load or store, the field that it was last tied to.
    tied: FxHashMap<usize, Node>,
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    stage: Stage,
}

impl Solver {
    pub fn new() -> Solver {
        let mut solver = Solver {
            values: Vec::new(),
            is_raw: Vec::new(),
            same_fields: UnionFind::new_empty(),
            same_regions: UnionFind::new_empty(),
            fields: Vec::new(),
            rules: Vec::new(),
            readers: Vec::new(),
            tied: FxHashMap::default(),
            waiting: VecDeque::new(),
            is_waiting: Vec::new(),
            stage: Stage::Pointers,
        };
        let outside = solver.region();
        solver.make_region_raw(outside);
        solver
    }

    pub fn node(&mut self, value: Value) -> Node {
        self.values.push(value);
        self.is_raw.push(false);
        self.readers.push(Default::default());
        self.same_fields.new_set()
    }

    pub fn region(&mut self) -> Region {
        self.fields.push(Fields::default());
        self.same_regions.new_set()
    }

    pub fn add(&mut self, rule: Rule) {
        let index = self.rules.len();
        let (first, second) = match rule {
            Rule::Copy { from, .. } | Rule::Expose(from) => (from, None),
            Rule::Load { from: location, .. } | Rule::Store { to: location, .. } => {
                (location.base, None)
            }
            Rule::Compute { a, b, .. }
            | Rule::CopyBlock { from: a, to: b }
            | Rule::FillBlock { byte: a, to: b } => (a, Some(b)),
        };
        [first].into_iter().chain(second).for_each(|node| self.readers[node].push(index as u32));
        self.rules.push(rule);
        self.is_waiting.push(true);
        self.waiting.push_back(index);
    }

    pub fn solve(&mut self) {
        self.settle();
        for stage in [Stage::Subtractions, Stage::Numbers] {
            self.stage = stage;
            for index in 0..self.rules.len() {
                if matches!(self.rules[index], Rule::Compute { .. }) {
                    self.apply(index);
                    self.settle();
                }
            }
        }
    }

    fn settle(&mut self) {
        while let Some(index) = self.waiting.pop_front() {
            self.is_waiting[index] = false;
            self.apply(index);
        }
    }

    fn apply(&mut self, index: usize) {
        match self.rules[index] {
            Rule::Copy { from, to } => self.flow(self.values[from], to),
            Rule::Compute { op, a, b, to } => self.compute(op, self.values[a], self.values[b], to),
            Rule::Load { from, to } => match self.word_at(from) {
                Some(field) => self.tie(index, field, Rule::Copy { from: field, to }),
                None if self.target(from.base).is_some() => self.flow(Value::UNKNOWN, to),
                None => {}
            },
            Rule::Store { from, to } => match self.word_at(to) {
                Some(field) => self.tie(index, field, Rule::Copy { from, to: field }),
                None if self.target(to.base).is_some() => self.tie(index, from, Rule::Expose(from)),
                None => {}
            },
            Rule::CopyBlock { from, to } => {
                let (Some(from), Some(to)) = (self.target(from), self.target(to)) else { return };
                self.merge(from.region, to.region);
                match from.offset.minus(to.offset) {
                    distance if distance.is_multiple_of(4) => {
                        _ = self.fold(to.region, distance.divisor())
                    }
                    _ => self.make_region_raw(to.region),
                }
            }
            Rule::FillBlock { byte, to } => {
                if let Some(to) = self.target(to)
                    && self.values[byte].as_number().is_some_and(|byte| byte != 0.into())
                {
                    self.expose(self.values[byte]);
                    self.make_region_raw(to.region);
                }
            }
            Rule::Expose(node) => self.expose(self.values[node]),
        }
    }

    fn tie(&mut self, access: usize, node: Node, rule: Rule) {
        if self.tied.insert(access, node) != Some(node) {
            self.add(rule);
        }
    }

    pub fn flow(&mut self, value: Value, to: Node) {
        let old = self.values[to];
        let pointer = old.pointer.into_iter().chain(value.pointer).reduce(|old, new| {
            self.merge(old.region, new.region);
            Pointer { offset: old.offset.join(new.offset), ..old }
        });
        let number = join_numbers(old.number, value.number);
        self.values[to] = Value { pointer, number, is_forged: old.is_forged || value.is_forged };
        if self.values[to] != old {
            let readers = self.readers[to].iter().map(|&rule| rule as usize);
            let is_new = |&rule: &usize| !std::mem::replace(&mut self.is_waiting[rule], true);
            self.waiting.extend(readers.filter(is_new));
        }
    }

    fn expose(&mut self, value: Value) {
        value.pointer.into_iter().for_each(|pointer| self.merge(pointer.region, OUTSIDE));
    }

    /// The value as a true number, and not as a null pointer, as far as `stage` tells.
    fn integer(&self, value: Value, stage: Stage) -> Option<Congruence> {
        value.number.filter(|_| value.is_forged || value.pointer.is_none() && self.stage >= stage)
    }

    fn compute(&mut self, op: BinaryOp, a: Value, b: Value, to: Node) {
        use BinaryOp::{Add, AddInRange, Sub, SubInRange};
        let combine = match op {
            Add | AddInRange => Congruence::plus,
            Sub | SubInRange => Congruence::minus,
            _ => {
                [a, b].into_iter().for_each(|operand| self.expose(operand));
                let Some((a, b)) = a.as_number().zip(b.as_number()) else { return };
                return self.flow(Value::forged(Congruence::of_binary(op, a, b)), to);
            }
        };
        if let Some((x, y)) = a.number.zip(b.number) {
            let is_forged = [a, b].iter().all(|&it| self.integer(it, Stage::Numbers).is_some());
            self.flow(Value { is_forged, ..Value::forged(combine(x, y)) }, to);
        }
        let moved = |pointer: Option<Pointer>, by| {
            Some(Value::pointer(pointer?.region, combine(pointer?.offset, by?)))
        };
        let (results, mixes_addresses) = if matches!(op, Add | AddInRange) {
            let results = [moved(a.pointer, b.number), moved(b.pointer, a.number)];
            (results, a.pointer.is_some() && b.pointer.is_some())
        } else {
            // A distance between two objects can carry a pointer from one to the other.
            let distance = a.pointer.zip(b.pointer).map(|(a, b)| {
                self.merge(a.region, b.region);
                Value::forged(a.offset.minus(b.offset))
            });
            let results = [moved(a.pointer, self.integer(b, Stage::Subtractions)), distance];
            (results, b.pointer.is_some() && self.integer(a, Stage::Numbers).is_some())
        };
        results.into_iter().flatten().for_each(|result| self.flow(result, to));
        if let Some((x, y)) = a.as_number().zip(b.as_number()).filter(|_| mixes_addresses) {
            [a, b].into_iter().for_each(|operand| self.expose(operand));
            self.flow(Value::forged(combine(x, y)), to);
        }
    }

    /// Where a node points when it is followed. `None` if it is never a valid pointer.
    pub fn target(&mut self, node: Node) -> Option<Pointer> {
        let value = self.values[node];
        if !value.is_forged {
            return value.pointer;
        }
        self.expose(value);
        Some(Pointer { region: OUTSIDE, offset: value.as_number()? })
    }

    /// The field that an access of a whole aligned word reaches. Any other access makes the fields
    /// under it raw.
    pub fn word_at(&mut self, location: Location) -> Option<Node> {
        let Pointer { region, offset } = self.target(location.base)?;
        let offset = offset.plus(location.offset);
        if location.width == Width::Word && offset.is_multiple_of(4) {
            return Some(self.field(region, offset));
        }
        if offset.modulus % 4 != 0 {
            self.make_region_raw(region);
            return None;
        }
        for byte in [0, i64::from(location.width.bytes()) - 1] {
            let field =
                self.field(region, Congruence { residue: (offset.residue + byte) & -4, ..offset });
            self.make_raw(field);
        }
        None
    }

    /// `offset` is a multiple of four. Memory starts as zero, or as leftovers that no valid address
    /// can depend on.
    pub fn field(&mut self, region: Region, offset: Congruence) -> Node {
        let region = self.fold(region, offset.modulus);
        let key = self.fields[region].key(offset.residue);
        if let Some(&field) = self.fields[region].by_offset.get(&key) {
            return field;
        }
        let field = self.node(Value::constant(0));
        self.fields[region].by_offset.insert(key, field);
        field
    }

    pub fn make_region_raw(&mut self, region: Region) {
        let field = self.field(region, Congruence::ALIGNED);
        self.make_raw(field);
    }

    fn make_raw(&mut self, field: Node) {
        if !std::mem::replace(&mut self.is_raw[field], true) {
            self.flow(Value::UNKNOWN, field);
            self.add(Rule::Expose(field));
        }
    }

    /// Makes fields that lie `stride` apart one, and returns the region's representative.
    fn fold(&mut self, region: Region, stride: i64) -> Region {
        let region = self.same_regions.find_mut(region);
        let stride = gcd(self.fields[region].stride, stride);
        if stride != self.fields[region].stride {
            let folded = Fields { stride, ..Fields::default() };
            let old = std::mem::replace(&mut self.fields[region], folded);
            self.adopt(region, old);
        }
        region
    }

    fn merge(&mut self, a: Region, b: Region) {
        let [a, b] = [a, b].map(|region| self.same_regions.find_mut(region));
        if !self.same_regions.union(a, b) {
            return;
        }
        let mut both = [a, b].map(|region| std::mem::take(&mut self.fields[region]));
        both.sort_by_key(|fields| fields.by_offset.len());
        let ([fewer, more], region) = (both, self.same_regions.find_mut(a));
        self.fields[region] = more;
        self.fold(region, fewer.stride);
        self.adopt(region, fewer);
    }

    fn adopt(&mut self, region: Region, others: Fields) {
        for (offset, field) in others.by_offset {
            let key = self.fields[region].key(offset);
            let twin = *self.fields[region].by_offset.entry(key).or_insert(field);
            if self.same_fields.union(field, twin) {
                self.add(Rule::Copy { from: field, to: twin });
                self.add(Rule::Copy { from: twin, to: field });
            }
        }
    }
}

impl Fields {
    fn key(&self, offset: i64) -> i64 {
        offset.checked_rem_euclid(self.stride).unwrap_or(offset)
    }
}
