//! Loads and stores. The word at address A is `M[A / 4]`, and a byte with a cell of its own `B[A]`.

use super::bits::{WORDS, bias};
use super::code::Code;
use super::statement::narrowed;
use super::{Printer, index_name};
use crate::terms::Terms;
use crate::tree::{Access, Expr, Kind, Op, is_exact_address};
use sprout_ir::Width;

impl<'a> Printer<'a> {
    pub fn load(&mut self, access: Access, address: &'a Expr) -> Code {
        match access {
            Access::ByteCell => Code::element("B", self.byte_index(address)),
            Access::WORD => self.cell(address),
            Access::Element(_) => unreachable!("the dialect has no arrays"),
            Access::Aligned(width) => self.part(width, address),
            Access::Unaligned(Width::Word) if let Some(test) = self.misalignment(address) => {
                let slow = self.copy(address);
                test.select(self.helper("word_at", &[slow]), self.cell(address).into_number())
            }
            Access::Unaligned(width) => {
                let address = self.copy(address);
                match width {
                    Width::Word => self.helper("word_at", &[address]),
                    Width::U16 => self.helper("half_at", &[address]),
                    _ => self
                        .helper("half_at", &[address])
                        .plus(32768)
                        .infix("%", 65536)
                        .plus(-32768),
                }
            }
        }
    }

    pub fn store(&mut self, access: Access, address: &'a Expr, value: &'a Expr) -> Code {
        let (name, width) = match access {
            Access::WORD | Access::ByteCell | Access::Element(_) => {
                let cell = self.load(access, address);
                return self.assignment(&cell.text, value, |old| {
                    matches!(&old.kind, Kind::Load(loaded, from)
                        if *loaded == access && **from == *address && !from.has_call())
                });
            }
            Access::Aligned(width) if width.bytes() == 1 => ("store_byte", width),
            Access::Aligned(width) => ("store_half", width),
            Access::Unaligned(Width::Word) => ("store_word_at", Width::Word),
            Access::Unaligned(width) => ("store_half_at", width),
        };
        self.helper_of(name, [address, narrowed(value, width)])
    }

    /// Not zero if the address of a word is misaligned, where that is worth writing out.
    fn misalignment(&mut self, address: &'a Expr) -> Option<Code> {
        let base = match &address.kind {
            Kind::Binary(Op::Add, base, offset) if offset.possible_bits() % 4 == 0 => base,
            _ => address,
        };
        let is_cheap =
            base.is_atom() && !address.any(&|kind| matches!(kind, Kind::Load(..) | Kind::Call(_)));
        (is_cheap && self.writes_out()).then(|| self.value(base).infix("%", 4))
    }

    /// One or two bytes of a word.
    fn part(&mut self, width: Width, address: &'a Expr) -> Code {
        let modulus = 1 << (8 * width.bytes());
        let half = if width.extend(-1) < 0 { modulus / 2 } else { 0 };
        let shifted = if !self.script.is_plain
            && address.range.only_value().is_some()
            && address.is_atom()
        {
            let (index, offset) = (address.range.low >> 2, address.range.low & 3);
            let cell = Code::element("M", index).plus(WORDS);
            if offset == 0 { cell } else { cell.divided(1 << (8 * offset)) }
        } else if self.writes_out() {
            self.needs.insert("Down");
            self.expression_depth += 2;
            let code = self.value(address);
            self.expression_depth -= 2;
            let (first, again) = match address.kind {
                Kind::Get(_) => (code.clone(), code),
                _ => (code.kept_in("A"), Code::atom("A")),
            };
            Code::atom(format!("int((M[K = int({first} / 4)] + {WORDS}) * Down[{again} - K * 4])"))
        } else {
            let name = match width {
                Width::U8 => "byte",
                Width::I8 => "signed_byte",
                Width::U16 => "half",
                _ => "signed_half",
            };
            let address = self.copy(address);
            return self.helper(name, &[address]);
        };
        shifted.plus(half).infix("%", modulus).plus(-half)
    }

    /// The element of `M` for an aligned word.
    fn cell(&mut self, address: &'a Expr) -> Code {
        let index = match &address.kind {
            _ if self.script.is_plain => Some(self.value(address).infix("/", 4)),
            Kind::Binary(Op::BitAnd, sum, mask) if mask.as_constant() == Some(i32::MAX) => {
                // Below this, only a wild address is negative.
                let is_bounded_below =
                    is_exact_address(crate::tree::Range { high: 0, ..sum.range });
                let bias = if is_bounded_below { Some(0) } else { bias(sum.range, WORDS / 2) };
                bias.map(|bias| self.index(sum, bias).infix("%", WORDS / 8))
            }
            _ => None,
        };
        Code::element("M", index.unwrap_or_else(|| self.index(address, 0)))
    }

    fn byte_index(&mut self, address: &'a Expr) -> Code {
        let mut terms = Terms::of(address);
        if !self.is_hot || terms.object.is_none() {
            return self.value(address);
        }
        self.spell_out_object(&mut terms);
        let index = self.sum(None, terms.others.into_iter());
        index.map_or(terms.constant.into(), |index| index.plus(terms.constant))
    }

    /// Adds the object's address to the constant, and leaves its name to a comment.
    fn spell_out_object(&mut self, terms: &mut Terms) {
        if let Some(object) = terms.object.take() {
            terms.constant += i64::from(self.script.objects[object].address);
            self.noted.push(object);
        }
    }

    /// A quarter of `address + bias`. The division is folded into the terms.
    fn index(&mut self, address: &'a Expr, bias: i64) -> Code {
        let mut terms = Terms::of(address);
        terms.constant += bias;
        // mawk takes four times as long to fetch a variable as a constant.
        if self.is_hot || terms.object.is_some_and(|at| self.script.objects[at].name.is_empty()) {
            self.spell_out_object(&mut terms);
        }
        let mut index = terms.object.map(|object| {
            self.indexed.insert(object);
            Code::atom(index_name(&self.script.objects[object].name))
        });
        let (whole, mut parts): (Vec<_>, Vec<_>) =
            terms.others.into_iter().partition(|(_, factor)| factor % 4 == 0);
        let bytes = self.sum(None, parts.drain(..));
        let odd = terms.constant % 4;
        if let Some(bytes) = bytes.map(|bytes| bytes.plus(odd).infix("/", 4)) {
            index = Some(index.into_iter().fold(bytes, |bytes, start| start.infix("+", bytes)));
        }
        let index = self.sum(index, whole.into_iter().map(|(term, factor)| (term, factor / 4)));
        let words = terms.constant / 4;
        index.map_or(words.into(), |index| index.plus(words))
    }

    fn sum(
        &mut self,
        start: Option<Code>,
        terms: impl Iterator<Item = (&'a Expr, i64)>,
    ) -> Option<Code> {
        terms.fold(start, |sum, (term, factor)| {
            let term = self.value(term);
            Some(match sum {
                Some(sum) => {
                    sum.infix(if factor < 0 { "-" } else { "+" }, term.times(factor.abs()))
                }
                None => term.times(factor),
            })
        })
    }
}
