//! Bit-fields, as shifts and masks over the units that hold them.

use super::call::Words;
use super::{Object, Operand};
use crate::parser::Parser;
use crate::types::{BitField, Type};
use sprout_ir::{BinaryOp, Class, Expr, ExprId, Place, UnaryOp, VarId, Width};

/// Up to one word of a bit-field, in a stable place.
#[derive(Clone, Copy)]
struct Run {
    place: Place,
    unit: Width,
    first_bit: i32,
    width: i32,
}

impl Run {
    /// For each unit that the run touches: its byte offset, and how far above the run's first
    /// bit it starts (below, for the first unit).
    fn units(self) -> impl Iterator<Item = (i32, i32)> {
        let unit_bits = self.unit.bytes() as i32 * 8;
        let starts = (self.first_bit / unit_bits * unit_bits..self.first_bit + self.width)
            .step_by(unit_bits as usize);
        starts.map(move |start| (start / 8, start - self.first_bit))
    }

    fn mask(self) -> u32 {
        u32::MAX >> (32 - self.width)
    }
}

impl Parser<'_> {
    /// The low word of the field and, if it is wider, the high one.
    fn runs(&self, place: Place, bits: BitField) -> (Run, Option<Run>) {
        let (first_bit, width) = (i32::from(bits.shift), i32::from(bits.width));
        let low = Run { place, unit: bits.unit, first_bit, width: width.min(32) };
        (low, (width > 32).then_some(Run { first_bit: first_bit + 32, width: width - 32, ..low }))
    }

    /// Moves bits up, or down for a negative count.
    fn shift_up(&mut self, value: ExprId, count: i32) -> ExprId {
        let op = if count < 0 { BinaryOp::ShrUnsigned } else { BinaryOp::Shl };
        self.code.binary_const(op, value, count.abs())
    }

    fn read_run(&mut self, run: Run, signed: bool) -> ExprId {
        let mut value = self.code.constant(0);
        for (offset, start) in run.units() {
            let place = self.reuse_place(run.place, offset);
            let unit = self.load(run.unit, place);
            let part = self.shift_up(unit, start);
            value = self.code.binary(BinaryOp::BitOr, value, part);
        }
        if !signed {
            return self.code.binary_const(BinaryOp::BitAnd, value, run.mask() as i32);
        }
        let at_top = self.shift_up(value, 32 - run.width);
        self.code.binary_const(BinaryOp::Shr, at_top, 32 - run.width)
    }

    fn write_run(&mut self, run: Run, value: Expr, mut effects: Option<ExprId>) -> Option<ExprId> {
        for (offset, start) in run.units() {
            let mask = if start < 0 { run.mask() << -start } else { run.mask() >> start } as i32;
            let value = self.code.add(value);
            let moved = self.shift_up(value, -start);
            let new_bits = self.code.binary_const(BinaryOp::BitAnd, moved, mask);
            let place = self.reuse_place(run.place, offset);
            let unit = self.load(run.unit, place);
            let kept = self.code.binary_const(BinaryOp::BitAnd, unit, run.unit.extend(!mask));
            let merged = self.code.binary(BinaryOp::BitOr, kept, new_bits);
            let place = self.reuse_place(run.place, offset);
            let store = self.code.add(Expr::Store(run.unit, merged, place));
            effects = self.then(effects, Some(store));
        }
        effects
    }

    pub(super) fn read_bit_field(
        &mut self,
        field: Operand,
        object: Object,
        bits: BitField,
    ) -> Operand {
        let Operand { ty, span, .. } = field;
        let signed = self.types.integer(ty).is_some_and(|integer| integer.is_signed());
        let object = self.stabilize(object);
        let (low, high) = self.runs(object.place, bits);
        let low = self.read_run(low, signed);
        let Some(high) = high else {
            // A field promotes by its width, not by its declared type (C11 6.3.1.1p2).
            let ty = if signed || bits.width < 32 { Type::INT } else { Type::UNSIGNED };
            return Operand::word(ty, self.code.after(object.setup, low), span);
        };
        let high = self.read_run(high, signed);
        if !self.types.is_in_memory(ty) {
            let [low, high] = [low, high].map(|half| self.code.unary(UnaryOp::ZeroExtend, half));
            let high = self.shift_up(high, 32);
            let value = self.code.binary(BinaryOp::BitOr, low, high);
            return Operand::word(ty.unqualified(), self.code.after(object.setup, value), span);
        }
        let result = self.temporary(8);
        let low = self.code.add(Expr::Store(Width::Word, low, result));
        let high = self.code.add(Expr::Store(Width::Word, high, result.plus(4)));
        let both = self.code.seq(low, high);
        let setup = self.code.after(object.setup, both);
        Operand::memory(ty.unqualified(), Object::value(Some(setup), result), span)
    }

    pub(super) fn write_bit_field(
        &mut self,
        field: Operand,
        object: Object,
        bits: BitField,
        value: Operand,
    ) -> Operand {
        let (mut words, mut effects) = (Words::new(), None);
        self.push_argument(value, true, &mut words);
        if self.code.class(words[0]) == Class::I64 {
            let whole = self.saved_word(words[0], &mut effects);
            words = [0, -32]
                .into_iter()
                .map(|count| {
                    let whole = self.code.get(whole);
                    let half = self.shift_up(whole, count);
                    self.code.convert(Class::I32, half)
                })
                .collect();
        }
        let mut sources = Vec::new();
        for word in words {
            sources.push(match self.code[word] {
                constant @ Expr::Const(_) => constant,
                _ => Expr::Get(self.saved_word(word, &mut effects)),
            });
        }
        let object = self.stabilize(object);
        effects = self.then(effects, object.setup);
        let (low, high) = self.runs(object.place, bits);
        for (run, source) in [low].into_iter().chain(high).zip(sources) {
            effects = self.write_run(run, source, effects);
        }
        self.read_bit_field(field, Object { setup: effects, ..object }, bits)
    }

    fn saved_word(&mut self, word: ExprId, effects: &mut Option<ExprId>) -> VarId {
        let (var, saving) = self.code.saved(word);
        *effects = self.then(*effects, Some(saving));
        var
    }
}
