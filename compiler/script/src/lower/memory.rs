//! Lowers addresses, loads and stores, each to the cheapest form that the analyses allow.

use super::arrays::Numbering;
use super::function::Lowering;
use super::layout::{Home, slot_name};
use super::operands::{Operand, assign};
use crate::tree::{Access, Block, Expr, Kind, Op, Range, Stmt, Variable};
use sprout_ir::{self as ir, Base, BinaryOp, ExprId, Place, Width};

/// A value with the same low byte.
fn without_mask(value: Expr) -> Expr {
    match value.kind {
        Kind::Binary(Op::BitAnd, unmasked, mask) if mask.as_constant() == Some(0xff) => *unmasked,
        _ => value,
    }
}

impl Lowering<'_> {
    /// The result is right modulo 2^32.
    pub fn address(&mut self, place: Place, out: &mut Block) -> Expr {
        let layout = self.context.layout;
        let of_object = |object| Expr::address(&layout.objects, object);
        let (base, offset) = match place.base {
            Base::Pointer(pointer) => (self.value(pointer, out), 0),
            Base::Slot(slot) => match self.frame.objects.get(slot.index()) {
                Some(&Some(object)) => (of_object(object), 0),
                _ if self.context.dialect.is_plain => (self.slot_on_stack(slot), 0),
                _ => (self.frame_address(0), self.frame.slots[slot.index()].unwrap_or(0)),
            },
            Base::Symbol(symbol) => match layout.homes[symbol.index()] {
                Home::Pointer(pointer) => (pointer.into(), 0),
                Home::Object(object) => (of_object(object), 0),
                Home::Nowhere | Home::Globals(_) => (0.into(), 0),
            },
        };
        base.moved(
            BinaryOp::Add,
            place.offset.wrapping_add(offset),
            self.context.dialect.exact_bits,
        )
    }

    /// With its offset named like that of a member.
    fn slot_on_stack(&mut self, slot: ir::SlotId) -> Expr {
        let function = &self.context.program.symbol(self.context.graph.symbols[self.index]).name;
        let name = compact_str::format_compact!(
            "{function}__{}",
            slot_name(&self.source.slots[slot.index()])
        );
        let offset = self.frame.slots[slot.index()].unwrap_or(0);
        let order = (u32::MAX - self.index as u32, offset as u32);
        let offset =
            self.written(&ir::Formula::named(name, ir::ConstantKind::Layout, order, offset.into()));
        Expr::binary(
            BinaryOp::AddInRange,
            self.frame_address(0),
            offset,
            self.context.dialect.exact_bits,
        )
    }

    /// Where the unnamed arguments of a call are put.
    pub fn outgoing_address(&self, offset: i32) -> Expr {
        match self.frame.outgoing_object {
            Some(object) => Expr::address(&self.context.layout.objects, object).plus(offset),
            None => self.frame_address(self.frame.outgoing + offset),
        }
    }

    /// The address of a load or store, or the number of its cell in an array.
    fn followed(&mut self, site: ExprId, place: Place, out: &mut Block) -> Expr {
        let exact_bits = self.context.dialect.exact_bits;
        let Some((_, numbering)) = self.array(site) else {
            return self.address(place, out).into_address(exact_bits);
        };
        let place = Place { offset: place.offset.wrapping_sub(numbering.offset), ..place };
        numbering.number(self.address(place, out), self.context.layout, exact_bits)
    }

    fn array(&self, site: ExprId) -> Option<(u32, Numbering)> {
        let reach = self.context.points_to.reach(self.context.storage, (self.index, site))?;
        self.context.arrays.find(reach)
    }

    pub fn byte_cells(&self, site: ExprId) -> Option<Width> {
        self.context.points_to.byte_cells(self.context.storage, (self.index, site))
    }

    /// Also returns the width of the values that the access moves as they are.
    fn access(&self, site: ExprId, width: Width) -> (Access, Width) {
        match self.byte_cells(site) {
            held if let Some((array, _)) = self.array(site) => {
                (Access::Element(array), held.unwrap_or(width))
            }
            Some(held) => (Access::ByteCell, held),
            None if self.context.points_to.is_aligned((self.index, site)) => {
                (Access::Aligned(width), width)
            }
            None => (Access::Unaligned(width), width),
        }
    }

    pub fn load(&mut self, site: ExprId, width: Width, place: Place, out: &mut Block) -> Expr {
        let held = match self.context.layout.global_at(place) {
            Some((global, held)) => {
                Expr::from(Variable::Global(global)).known_to_be(Range::of(held))
            }
            None => {
                let (access, held) = self.access(site, width);
                Expr::load(access, self.followed(site, place, out), Range::of(held))
            }
        };
        held.wrap(width)
    }

    pub fn store(&mut self, site: ExprId, is_used: bool, out: &mut Block) -> Expr {
        let ir::Expr::Store(width, value, place) = self.source[site] else {
            unreachable!("a store")
        };
        let mut value = self.word(value, out);
        let global = self.context.layout.global_at(place);
        let global = global.map(|(global, held)| (Variable::Global(global), held));
        if let Some((global, _)) = global.filter(|&(_, held)| value.range.within(Range::of(held))) {
            let range = value.range;
            assign(global, value, out);
            return Expr { kind: Kind::Get(global), range };
        }
        if is_used && !value.is_atom() {
            value = self.keep(value, out);
        }
        if let Some((global, held)) = global {
            out.push(Stmt::Set(global, value.clone().wrap(held)));
            return value;
        }
        let value = Operand(value, out.len());
        let address = self.followed(site, place, out);
        let (value, address) = self.pair_in_order(value, address, out);
        let result = if is_used { value.clone() } else { 0.into() };
        let (access, held) = self.access(site, width);
        let value =
            if self.byte_cells(site).is_some() { without_mask(value).wrap(held) } else { value };
        out.push(Stmt::Store { access, address, value });
        result
    }
}
