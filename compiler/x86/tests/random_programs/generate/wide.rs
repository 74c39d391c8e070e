//! The part of the generator that makes 64-bit and floating values.
//!
//! Floating values have memory of their own, which is not printed, so a NaN's bits never show.

use super::{ARITHMETIC, Builder, COMPARISONS, PRINTED_SIZE, global};
use sprout_ir::{BinaryOp::*, *};

/// Four places of 16 bytes for each floating class.
pub const FLOAT_MEMORY_SIZE: u32 = 3 * 4 * 16;

impl Builder<'_> {
    /// Any class of the target.
    pub(super) fn class(&mut self) -> Class {
        let class =
            self.pick(&[Class::I32, Class::I64, Class::I64, Class::F32, Class::F64, Class::F80]);
        if self.target.has_class(class) { class } else { Class::I32 }
    }

    pub(super) fn value_of(&mut self, class: Class, depth: u32) -> ExprId {
        if class == Class::I32 {
            return self.expr(depth);
        }
        let Some(depth) = depth.checked_sub(1) else { return self.leaf_of(class) };
        let expr = match self.rng.u8(..14) {
            0 => return self.leaf_of(class),
            1 => return self.effect_on(class, depth),
            2 | 3 => return self.converted_to(class, depth),
            4 => Expr::Load(class.width(), self.place_of(class, depth)),
            5 => Expr::Select(
                self.condition(depth),
                self.value_of(class, depth),
                self.value_of(class, depth),
            ),
            6 => Expr::Seq(self.effect(depth), self.value_of(class, depth)),
            7 => Expr::Unary(UnaryOp::Negate, self.value_of(class, depth)),
            8 if class.is_float() => {
                let operand = self.value_of(class, depth);
                return self.intrinsic(Intrinsic::Absolute, &[operand]);
            }
            8 => {
                let count = if self.rng.bool() {
                    self.masked(depth, 63)
                } else {
                    self.f.constant(self.rng.i32(0..64))
                };
                Expr::Binary(
                    self.pick(&[Shl, Shr, ShrUnsigned]),
                    self.value_of(class, depth),
                    count,
                )
            }
            9 if class == Class::I64 => {
                let divisor = match self.rng.bool() {
                    true => self
                        .f
                        .constant_of(class, (self.rng.i64(1 << 62..) >> self.rng.u8(..62)).into()),
                    false => {
                        let divisor = self.divisor(depth);
                        self.f.add(Expr::Unary(UnaryOp::Convert(class), divisor))
                    }
                };
                Expr::Binary(
                    self.pick(&[Div, Rem, DivUnsigned, RemUnsigned]),
                    self.value_of(class, depth),
                    divisor,
                )
            }
            _ => Expr::Binary(
                self.operation_on(class),
                self.value_of(class, depth),
                self.value_of(class, depth),
            ),
        };
        self.f.add(expr)
    }

    fn operation_on(&mut self, class: Class) -> BinaryOp {
        if class.is_float() {
            self.pick(&[Add, Add, Sub, Sub, Mul, Div])
        } else {
            self.pick(&ARITHMETIC)
        }
    }

    /// A value of any class, converted.
    pub(super) fn converted_to(&mut self, class: Class, depth: u32) -> ExprId {
        let from = self.class();
        let value = self.value_of(from, depth);
        match (from, class) {
            (Class::I32, Class::I64) if self.rng.bool() => {
                self.f.add(Expr::Unary(UnaryOp::ZeroExtend, value))
            }
            _ => self.as_class(class, value),
        }
    }

    pub(super) fn as_class(&mut self, class: Class, value: ExprId) -> ExprId {
        match self.f.class(value) == class {
            true => value,
            false => self.f.add(Expr::Unary(UnaryOp::Convert(class), value)),
        }
    }

    pub(super) fn comparison_of_any_class(&mut self, depth: u32) -> Expr {
        let class = self.class();
        let op = self.pick(if class.is_float() { &COMPARISONS[..6] } else { &COMPARISONS });
        Expr::Binary(op, self.value_of(class, depth), self.value_of(class, depth))
    }

    pub(super) fn effect_on(&mut self, class: Class, depth: u32) -> ExprId {
        let var = self.variable_of(class);
        let expr = match self.rng.u8(..3) {
            0 => Expr::Set(var, self.value_of(class, depth)),
            1 => {
                let new = Expr::Binary(
                    self.operation_on(class),
                    self.f.get(var),
                    self.value_of(class, depth),
                );
                Expr::Set(var, self.f.add(new))
            }
            _ => {
                Expr::Store(class.width(), self.value_of(class, depth), self.place_of(class, depth))
            }
        };
        self.f.add(expr)
    }

    fn place_of(&mut self, class: Class, depth: u32) -> Place {
        if !class.is_float() {
            return self.place(depth);
        }
        let start = global(PRINTED_SIZE as i32 + 64 * (class as i32 - Class::F32 as i32));
        let (start, offset) = (self.f.add(Expr::Address(start)), self.masked(depth, 48));
        let offset = self.as_class(self.f.pointer, offset);
        Place::at(Base::Pointer(self.f.add(Expr::Binary(Add, start, offset))))
    }

    fn leaf_of(&mut self, class: Class) -> ExprId {
        if self.rng.u8(..3) == 0 {
            return self.constant_of(class);
        }
        let var = self.variable_of(class);
        self.f.get(var)
    }

    pub(super) fn constant_of(&mut self, class: Class) -> ExprId {
        let (any, eighths) = (self.rng.i64(..) >> self.rng.u8(..64), self.rng.i32(-40..40));
        let bits = match class {
            Class::I32 => return self.any_constant(),
            Class::I64 => self.pick(&[any, any, 0, 255, i32::MIN.into(), 1 << 31, i64::MIN]).into(),
            _ => crate::values::convert(
                Class::F64,
                class,
                (f64::from(eighths) / 8.0).to_bits().into(),
            ),
        };
        self.f.constant_of(class, bits)
    }

    pub(super) fn variable_of(&mut self, class: Class) -> VarId {
        loop {
            let var = self.values[self.rng.usize(..self.values.len())];
            if self.f.vars[var.index()].class == class {
                return var;
            }
        }
    }
}
