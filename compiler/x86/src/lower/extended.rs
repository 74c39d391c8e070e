//! `long double`, on the x87.
//!
//! Such values live in the frame and are never allocated. The x87's stack holds them only within
//! one expression, and is empty at every call and at every jump between statements.

use super::Lowering;
use super::float::arithmetic_of;
use crate::inst::*;
use sprout_ir::{Base, Expr, ExprId, Intrinsic, Place, UnaryOp, VarId, Width};

/// An expression of so many nodes fits the x87's eight registers above one waiting value.
const MAX_NESTED_NODES: u32 = 10;

/// The control word that a process starts with, and the same but rounding towards zero.
const ROUND_TO_NEAREST: u128 = 0x037f;
const ROUND_TO_ZERO: u128 = 0x0f7f;

/// The same value as a normal `double` or zero, which loads in a fraction of the time.
fn as_double(bits: u128) -> Option<u64> {
    let (sign, field, significand) =
        ((bits >> 79) as u64, (bits >> 64) as u64 & 0x7fff, bits as u64);
    if field == 0 && significand == 0 {
        return Some(sign << 63);
    }
    let field = field.checked_sub(16383 - 1023).filter(|field| (1..0x7ff).contains(field))?;
    let fits = significand >> 63 == 1 && significand.trailing_zeros() >= 11;
    fits.then_some(sign << 63 | field << 52 | significand << 1 >> 12)
}

impl Lowering<'_> {
    fn x87(&mut self, op: X87) {
        self.push(Inst::bare(Op::X87(op)));
    }

    fn load_from(&mut self, size: Size, address: Address) {
        self.push(Inst::reading(Op::X87Load, size, address));
    }

    fn pop_to(&mut self, size: Size, address: Address) {
        self.push(Inst::changing(Op::X87Store, size, address));
    }

    /// New room in the frame.
    fn scratch(&mut self, size: Size) -> Address {
        let offset = self.code.spill_count as i32 * self.machine.word_bytes();
        self.code.spill_count += self.machine.words_in(size);
        Address::at(Anchor::Spills, offset)
    }

    pub(super) fn home_of(&mut self, var: VarId) -> Address {
        if let Some(&home) = self.extended_homes.get(&var) {
            return home;
        }
        let home = self.scratch(Size::Extended);
        self.extended_homes.insert(var, home);
        home
    }

    /// The words of the value at `address`. The last has only two bytes, and is read as such: a wider
    /// read would have to wait until their store has reached the cache.
    pub(super) fn words_of(&mut self, address: Address) -> Vec<Operand> {
        let mut words: Vec<_> = self.words_at(address).map(Operand::Mem).collect();
        let top = words.last_mut().expect("a value has words");
        *top = self.extend(Width::U16, *top).into();
        words
    }

    /// Where a value lies that needs no computing. It is quicker to copy than to load and store.
    pub(super) fn extended_at(&mut self, id: ExprId) -> Option<Address> {
        match self.function[id] {
            Expr::Bits(bits) => Some(self.pooled(Size::Extended, bits.into())),
            Expr::Get(var) => Some(self.home_of(var)),
            Expr::Load(_, place) => Some(self.place(place)),
            _ => None,
        }
    }

    /// Whether `id` can be evaluated while a value waits on the x87's stack.
    fn can_nest(&self, id: ExprId) -> bool {
        let stays = |expr| !matches!(expr, Expr::Block(..) | Expr::Call(..) | Expr::Intrinsic(..));
        self.all_nodes(id, &mut { MAX_NESTED_NODES }, &stays)
    }

    /// Evaluates an extended value into memory that nothing else changes, rounded to `size`.
    pub(super) fn extended_in_memory(&mut self, id: ExprId, size: Size) -> Address {
        self.load_extended(id);
        let result = self.scratch(size);
        if size.is_float() {
            self.pop_to(size, result);
        } else {
            self.set_control_word(ROUND_TO_ZERO);
            self.pop_to(size, result);
            self.set_control_word(ROUND_TO_NEAREST);
        }
        result
    }

    fn set_control_word(&mut self, word: u128) {
        let word = self.pooled(Size::Half, word);
        self.push(Inst::reading(Op::X87Control, Size::Half, word));
    }

    /// Evaluates an extended value onto the x87's stack.
    pub(super) fn load_extended(&mut self, id: ExprId) {
        let (function, id) = (self.function, self.after_prelude(id));
        if let Expr::Bits(bits) = function[id]
            && let Some(double) = as_double(bits.into())
        {
            let address = self.pooled(Size::Double, double.into());
            return self.load_from(Size::Double, address);
        }
        let address = match function[id] {
            Expr::Set(..) | Expr::Store(..) => return self.assign_extended(id, true),
            Expr::Unary(UnaryOp::Convert(_), operand) => return self.load_converted(operand),
            Expr::Unary(_, operand) => {
                self.load_extended(operand);
                return self.x87(X87::Negate);
            }
            Expr::Intrinsic(intrinsic, args) => {
                self.load_extended(function[args][0]);
                let is_root = intrinsic == Intrinsic::SquareRoot;
                return self.x87(if is_root { X87::SquareRoot } else { X87::Absolute });
            }
            Expr::Binary(op, a, b) => {
                self.load_both(a, b, true);
                return self.x87(X87::Arithmetic(arithmetic_of(op)));
            }
            Expr::Select(condition, a, b) => {
                return self.either(condition, a, b, Self::load_extended);
            }
            Expr::Call(callee, args) => return self.call(callee, args),
            _ => self.extended_at(id).expect("the node has a floating value"),
        };
        self.load_from(Size::Extended, address);
    }

    fn load_converted(&mut self, operand: ExprId) {
        let size = self.size_of(operand);
        let address = match self.value(operand) {
            Operand::Mem(address) => address,
            value => {
                let address = self.scratch(size);
                self.emit(Op::Mov, size, address, value);
                address
            }
        };
        self.load_from(size, address);
    }

    fn load_both(&mut self, a: ExprId, b: ExprId, b_on_top: bool) {
        let nests = self.can_nest(b);
        if nests {
            self.load_extended(a);
            self.load_extended(b);
        } else {
            let kept = self.extended_in_memory(a, Size::Extended);
            self.load_extended(b);
            self.load_from(Size::Extended, kept);
        }
        if nests != b_on_top {
            self.x87(X87::Exchange);
        }
    }

    /// Sets the flags as for `a - b`, or if turned, as for `b - a`.
    pub(super) fn compare_extended(&mut self, a: ExprId, b: ExprId, is_turned: bool) {
        self.load_both(a, b, is_turned);
        self.x87(X87::Compare);
        self.x87(X87::Drop);
    }

    /// Where a `Set` or a `Store` puts its value.
    fn destination(&mut self, id: ExprId) -> Address {
        match self.function[id] {
            Expr::Store(_, _, place) => self.place(place),
            Expr::Set(var, _) => self.home_of(var),
            _ => unreachable!("not an assignment"),
        }
    }

    /// Lowers a `Set` or a `Store` whose value is not wanted.
    pub(super) fn copy_extended(&mut self, id: ExprId) {
        let (Expr::Set(_, value) | Expr::Store(_, value, _)) = self.function[id] else {
            unreachable!("not an assignment")
        };
        let Some(from) = self.extended_at(value) else { return self.assign_extended(id, false) };
        let word = self.machine.word;
        let mut words = self.words_of(from);
        for value in words.iter_mut().filter(|value| value.is_memory()) {
            *value = self.load(word, *value).into();
        }
        let to = self.destination(id);
        for (address, value) in self.words_at(to).zip(words) {
            let size = if address == to.plus(8) { Size::Half } else { word };
            self.emit(Op::Mov, size, address, value);
        }
    }

    /// Lowers a `Set` or a `Store`, and leaves the value on the x87's stack if it is wanted.
    fn assign_extended(&mut self, id: ExprId, wants_value: bool) {
        let address = match self.function[id] {
            Expr::Store(_, value, place @ Place { base: Base::Pointer(pointer), .. })
                if !self.can_nest(pointer) =>
            {
                let (kept, address) =
                    (self.extended_in_memory(value, Size::Extended), self.place(place));
                self.load_from(Size::Extended, kept);
                address
            }
            Expr::Store(_, value, _) | Expr::Set(_, value) => {
                self.load_extended(value);
                self.destination(id)
            }
            _ => unreachable!("not an assignment"),
        };
        if wants_value {
            self.x87(X87::Duplicate);
        }
        self.pop_to(Size::Extended, address);
    }
}
