//! Operations on values of every class. An integer is held sign-extended, and a floating value as
//! its bits.

use rustc_apfloat::ieee::{Double, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Status};
use sprout_ir::{BinaryOp, Class, UnaryOp};

macro_rules! in_format {
    ($class:expr, $format:ident => $body:expr) => {
        in_format!($class, $format => $body; F32 Single, F64 Double, F80 X87DoubleExtended)
    };
    ($class:expr, $format:ident => $body:expr; $($name:ident $type:ty),*) => {
        match $class {
            $(Class::$name => {
                type $format = $type;
                $body
            })*
            _ => unreachable!("not a floating class"),
        }
    };
}

/// The value of a class that has these low bits.
pub fn normal(class: Class, bits: i128) -> i128 {
    let spare = 128 - 8 * class.width().bytes();
    if class.is_float() {
        ((bits as u128) << spare >> spare) as i128
    } else {
        bits << spare >> spare
    }
}

pub fn sign_bit(class: Class) -> i128 {
    1 << (8 * class.width().bytes() - 1)
}

pub fn convert(from: Class, to: Class, value: i128) -> i128 {
    match (from.is_float(), to.is_float()) {
        (false, false) => normal(to, value),
        (false, true) => in_format!(to, F => F::from_i128(value).value.to_bits() as i128),
        (true, true) => in_format!(from, F => in_format!(to, G => {
            FloatConvert::<G>::convert(F::from_bits(value as u128), &mut false).value.to_bits() as i128
        })),
        (true, false) => {
            let bits = 8 * to.width().bytes() as usize;
            let whole = in_format!(from, F => F::from_bits(value as u128).to_i128(bits));
            // As on x86.
            if whole.status.contains(Status::INVALID_OP) { -sign_bit(to) } else { whole.value }
        }
    }
}

pub fn unary(op: UnaryOp, class: Class, a: i128) -> i128 {
    match op {
        UnaryOp::Negate if class.is_float() => a ^ sign_bit(class),
        UnaryOp::Negate => normal(class, -a),
        UnaryOp::Complement => !a,
        UnaryOp::Extend(width) => width.extend(a as i32).into(),
        UnaryOp::Convert(to) => convert(class, to, a),
        UnaryOp::ZeroExtend => (a as u32).into(),
    }
}

pub fn binary(op: BinaryOp, class: Class, a: i128, b: i128) -> i128 {
    if !class.is_float() {
        return normal(class, op.evaluate_in(class, a as i64, b as i64).unwrap().into());
    }
    in_format!(class, F => {
        let (a, b) = (F::from_bits(a as u128), F::from_bits(b as u128));
        match op {
            BinaryOp::Add => (a + b).value.to_bits() as i128,
            BinaryOp::Sub => (a - b).value.to_bits() as i128,
            BinaryOp::Mul => (a * b).value.to_bits() as i128,
            BinaryOp::Div => (a / b).value.to_bits() as i128,
            _ => match a.partial_cmp(&b) {
                Some(order) => op.evaluate(order as i32, 0).unwrap().into(),
                None => (op == BinaryOp::Ne).into(),
            },
        }
    })
}
