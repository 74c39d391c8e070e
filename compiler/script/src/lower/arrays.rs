//! Moves cells out of memory into arrays, where their names take less arithmetic than their addresses.
//! A shell reads `$M_table$_i` or `$M4$_node` in two thirds of the time of `$M$((_node+4))`.
//!
//! The analysis of pointers proves that only certain loads and stores reach the cells. How those are
//! written only decides what pays.

use super::layout::{Home, Layout};
use crate::analysis::call_graph::CallGraph;
use crate::analysis::points_to::{Cells, Congruence, PointsTo, Reach, Storage, gcd};
use crate::host;
use crate::terms::Terms;
use crate::tree::{Array, Expr, FIRST_ADDRESS, Range, is_exact_address, word_at};
use rustc_hash::FxHashMap;
use sprout_ir::{self as ir, Base, BinaryOp, Callee, ExprId, Place, Program, SymbolId};
use std::collections::BTreeMap;

/// How an address becomes the number of a cell: `(address - start - offset) / scale`, where `start`
/// is the address of the object, if there is one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Numbering {
    pub object: Option<usize>,
    pub offset: i32,
    scale: i32,
}

#[derive(Default)]
pub struct Arrays {
    pub list: Vec<Array>,
    by_cells: FxHashMap<Cells, (u32, Numbering)>,
}

/// What the loads and stores of some cells have in common.
struct Survey {
    cells: Cells,
    /// The only object that they reach, as long as each of them names it.
    object: Option<SymbolId>,
    offsets: Congruence,
    /// Divides the factor of each index.
    scale: i64,
    /// How often each offset from a pointer occurs.
    members: BTreeMap<i32, usize>,
}

impl Arrays {
    /// The first values of the chosen cells move from `layout` to the arrays.
    pub fn choose(
        program: &Program,
        graph: &CallGraph,
        layout: &mut Layout,
        points_to: &PointsTo,
        storage: &Storage,
    ) -> Arrays {
        let (mut arrays, mut numbers) = (Arrays::default(), FxHashMap::default());
        for survey in survey(program, graph, points_to, storage) {
            let Some(numbering) = survey.numbering(layout) else { continue };
            let Numbering { object, offset, scale } = numbering;
            let number = *numbers.entry(numbering).or_insert_with(|| {
                arrays.list.push(Array { object, offset, values: Vec::new() });
                arrays.list.len() - 1
            });
            arrays.by_cells.insert(survey.cells, (number as u32, numbering));
            if let (Cells::Bytes { .. }, Some(object)) = (survey.cells, object) {
                let object = &mut layout.objects[object];
                let width = object.byte_cells.expect("it has a cell for each byte");
                let bytes = object.bytes.drain(..).skip(offset as usize).step_by(scale as usize);
                let values = (0..).zip(bytes.map(|byte| width.extend(byte.into())));
                arrays.list[number].values.extend(values);
            }
        }
        for (symbol, cells) in points_to.initial_cells() {
            if let Home::Object(object) = layout.homes[symbol.index()] {
                arrays.take_words(layout, object, cells);
            }
        }
        for array in &mut arrays.list {
            array.values.retain(|&(_, value)| value != 0);
            array.values.sort_unstable();
        }
        arrays
    }

    fn take_words(
        &mut self,
        layout: &mut Layout,
        object: usize,
        cells: impl Iterator<Item = Cells>,
    ) {
        let object = &mut layout.objects[object];
        for ((word, cells), at) in object.bytes.chunks_mut(4).zip(cells).zip((0..).step_by(4)) {
            let Some(&(array, numbering)) = self.by_cells.get(&cells) else { continue };
            let value = word_at(word, 0);
            let start = if numbering.object.is_some() { 0 } else { object.address };
            let distance = start + at - numbering.offset;
            // No load reaches the others.
            if distance % numbering.scale == 0 {
                self.list[array as usize].values.push((distance / numbering.scale, value));
            }
            word.fill(0);
            object.is_text = false;
        }
    }

    pub fn find(&self, reach: Reach) -> Option<(u32, Numbering)> {
        self.by_cells.get(&reach.cells).copied()
    }
}

/// In the order of the program.
fn survey(
    program: &Program,
    graph: &CallGraph,
    points_to: &PointsTo,
    storage: &Storage,
) -> Vec<Survey> {
    let (mut surveys, mut positions) = (Vec::new(), FxHashMap::default());
    for index in 0..graph.symbols.len() {
        let function = graph.function(program, index);
        function.walk(&mut |id, expr| {
            let place = match expr {
                ir::Expr::Load(_, place) | ir::Expr::Store(_, _, place) => Some(place),
                ir::Expr::Call(Callee::Direct(callee), _)
                    if program.symbol(callee).name == host::PUT_STRING =>
                {
                    None
                }
                _ => return,
            };
            let Some(Reach { cells, object, offset }) = points_to.reach(storage, (index, id))
            else {
                return;
            };
            let position = *positions.entry(cells).or_insert_with(|| {
                surveys.push(Survey {
                    cells,
                    object,
                    offsets: offset,
                    scale: 0,
                    members: BTreeMap::new(),
                });
                surveys.len() - 1
            });
            let survey: &mut Survey = &mut surveys[position];
            survey.offsets = survey.offsets.join(offset);
            let named = match place {
                Some(Place { base: Base::Symbol(symbol), .. }) => Some(symbol),
                Some(Place { base: Base::Pointer(pointer), offset }) => {
                    *survey.members.entry(offset).or_default() += 1;
                    named_object(function, pointer, &mut survey.scale)
                }
                _ => None,
            };
            survey.object.take_if(|known| named != Some(*known) || object != named);
        });
    }
    surveys
}

/// The object whose address is a term of `sum`. `scale` comes to divide the factors of the other terms.
fn named_object(function: &ir::Function, sum: ExprId, scale: &mut i64) -> Option<SymbolId> {
    use BinaryOp::{Add, AddInRange, Mul, MulInRange, Sub, SubInRange};
    let factor = match function[sum] {
        address @ ir::Expr::Address(_) => return address.symbol(),
        ir::Expr::Binary(Add | AddInRange | Sub | SubInRange, a, b) => {
            return named_object(function, a, scale).or(named_object(function, b, scale));
        }
        ir::Expr::Binary(Mul | MulInRange, _, factor) => function.value_of(factor).unwrap_or(1),
        ir::Expr::Const(_) => 0,
        _ => 1,
    };
    *scale = gcd(*scale, factor.into());
    None
}

impl Survey {
    fn numbering(&self, layout: &Layout) -> Option<Numbering> {
        let is_words = matches!(self.cells, Cells::Words { .. });
        if let Some(&Home::Object(object)) = self.object.map(|id| &layout.homes[id.index()])
            && self.scale != 0
            && !layout.objects[object].name.is_empty()
            && (is_words || !layout.objects[object].is_text)
        {
            let scale = gcd(self.scale, self.offsets.modulus);
            let offset = self.offsets.residue.rem_euclid(scale) as i32;
            return Some(Numbering { object: Some(object), offset, scale: scale.try_into().ok()? });
        }
        // Of those that are as common, the least wins.
        let (&offset, _) = self.members.iter().rev().max_by_key(|(_, count)| **count)?;
        let pays = is_words && (1..FIRST_ADDRESS).contains(&offset);
        pays.then_some(Numbering { object: None, offset, scale: 1 })
    }
}

impl Numbering {
    /// `address` has been moved back by the offset, and is right modulo 2^32.
    pub fn number(self, address: Expr, layout: &Layout, exact_bits: u32) -> Expr {
        let Some(object) = self.object else { return address.into_address(exact_bits) };
        let (start, scale) = (layout.objects[object].address, i64::from(self.scale));
        let binary = |op, a, b: Expr| Expr::binary(op, a, b, exact_bits);
        let is_exact = is_exact_address(address.range.plus(-i64::from(start)));
        match self.quotient(&address, exact_bits) {
            Some(number) if is_exact => {
                let Range { low, high } = address.range.plus(-i64::from(start));
                Expr { range: Range::new(low.div_euclid(scale), high.div_euclid(scale)), ..number }
            }
            Some(number) if self.scale.count_ones() == 1 => {
                binary(BinaryOp::BitAnd, number, (i32::MAX / self.scale).into())
            }
            _ => {
                let distance = address.moved(BinaryOp::Add, -start, exact_bits);
                let distance = binary(BinaryOp::BitAnd, distance, i32::MAX.into());
                binary(BinaryOp::Div, distance, self.scale.into())
            }
        }
    }

    /// The number without a division, if the scale divides each term.
    fn quotient(self, address: &Expr, exact_bits: u32) -> Option<Expr> {
        let terms = Terms::of(address);
        let divided = |factor: i64| {
            let scale = i64::from(self.scale);
            i32::try_from(factor / scale).ok().filter(|_| factor % scale == 0)
        };
        let constant = divided(terms.constant).filter(|_| terms.object == self.object)?;
        let mut sum: Option<Expr> = None;
        for (term, factor) in terms.others {
            let term = match divided(factor)? {
                1 => term.clone(),
                factor => Expr::binary(BinaryOp::Mul, term.clone(), factor.into(), exact_bits),
            };
            sum = Some(match sum {
                Some(sum) => Expr::binary(BinaryOp::Add, sum, term, exact_bits),
                None => term,
            });
        }
        Some(sum.unwrap_or(0.into()).moved(BinaryOp::Add, constant, exact_bits))
    }
}
