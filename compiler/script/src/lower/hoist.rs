//! For a host whose expressions can neither skip an operand nor call: moves what they cannot do into
//! statements before them.
//!
//! An address that may be misaligned is tested there. The load is then from a variable that holds the
//! address, or else that of a spare cell to which the host has copied the bytes. A plain script calls
//! a helper instead, and does so for every part of a word and every unsigned operation too.

use crate::tree::{
    Access, Block, Branch, Call, Expr, Function, Kind, Local, Op, Range, Stmt, Variable,
};
use sprout_ir::{BinaryOp, Width};

/// The addresses in the tests of this many branches may be prepared before the first test is made.
const MAX_EARLY_BRANCHES: usize = 3;

pub fn prepare_operands(function: &mut Function, is_plain: bool) {
    let mut hoister =
        Hoister { is_plain, locals: &mut function.locals, temporaries: Vec::new(), in_use: 0 };
    hoister.block(&mut function.body, true);
}

struct Hoister<'a> {
    is_plain: bool,
    locals: &'a mut Vec<Local>,
    temporaries: Vec<Variable>,
    in_use: usize,
}

fn is_misaligned(address: Variable, width: Width) -> Expr {
    Expr::binary(BinaryOp::BitAnd, address.into(), (width.bytes() as i32 - 1).into(), 63)
}

impl Hoister<'_> {
    /// Inside a test, the temporaries of the statement around it are still in use.
    fn block(&mut self, block: &mut Block, is_outside_tests: bool) {
        for mut stmt in std::mem::take(block) {
            self.in_use = if is_outside_tests { 0 } else { self.in_use };
            match &mut stmt {
                Stmt::If(branches, _) => {
                    let mut is_early = true;
                    for (index, Branch { test, .. }) in branches.iter_mut().enumerate() {
                        is_early &= index == 0
                            || index < MAX_EARLY_BRANCHES && !self.is_plain && !test.may_trap();
                        if is_early {
                            self.test(test, block)
                        } else {
                            self.test_in_place(test)
                        }
                        is_early &= !test.has_statements();
                    }
                }
                Stmt::Loop { test: Some(test), .. } => self.test_in_place(test),
                _ => stmt.exprs_mut(|expr| self.hoist(expr, block)),
            }
            stmt.blocks_mut(|inner| self.block(inner, is_outside_tests));
            match stmt {
                Stmt::Store {
                    access:
                        Access::Unaligned(width) | Access::Aligned(width @ (Width::I16 | Width::U16)),
                    address,
                    value,
                } if self.is_plain => {
                    let name = if width == Width::Word {
                        "__host_store_word"
                    } else {
                        "__host_store_short"
                    };
                    block.push(Stmt::Call(Call::host(name, vec![as_word(address), value]), None))
                }
                Stmt::Store { access: Access::Unaligned(width), address, value } => {
                    self.store(width, address, value, block)
                }
                _ => block.push(stmt),
            }
        }
    }

    /// What must run before the whole test goes to `before`.
    fn test(&mut self, test: &mut Expr, before: &mut Block) {
        let has_statements = test.has_statements();
        match &mut test.kind {
            Kind::After(statements, value) => {
                self.block(statements, false);
                self.test(value, statements);
            }
            Kind::And(first, second) | Kind::Or(first, second)
                if has_statements || self.is_plain =>
            {
                self.test(first, before);
                self.test_in_place(second);
            }
            _ => self.hoist(test, before),
        }
    }

    fn test_in_place(&mut self, test: &mut Expr) {
        let mut before = Block::new();
        self.test(test, &mut before);
        *test = std::mem::replace(test, 0.into()).after(before);
    }

    fn hoist(&mut self, expr: &mut Expr, before: &mut Block) {
        expr.operands_mut(|operand| self.hoist(operand, before));
        if self.is_plain {
            return self.call_helper(expr, before);
        }
        let Kind::Load(access, address) = &mut expr.kind else { return };
        let Access::Unaligned(width) = *access else { return };
        let held = self.keep(std::mem::replace(address, 0.into()), before);
        let gather = Call::host("__host_gather", vec![held.into(), (self.in_use as i32).into()]);
        before.push(Stmt::when(is_misaligned(held, width), vec![Stmt::Call(gather, Some(held))]));
        (*access, **address) = (Access::Aligned(width), held.into());
    }

    fn store(&mut self, width: Width, address: Expr, value: Expr, out: &mut Block) {
        let value = if value.is_atom() { value } else { self.keep(value, out).into() };
        let held = self.keep(address, out);
        let args = vec![held.into(), value.clone(), (width.bytes() as i32).into()];
        let scatter = Stmt::Call(Call::host("__host_scatter", args), None);
        let store = Stmt::Store { access: Access::Aligned(width), address: held.into(), value };
        let branch = Branch { test: is_misaligned(held, width), body: vec![scatter] };
        out.push(Stmt::If(vec![branch], vec![store]));
    }

    fn call_helper(&mut self, expr: &mut Expr, before: &mut Block) {
        let (name, args, is_negated) = match expr.kind.clone() {
            Kind::Load(Access::WORD, _) => return,
            Kind::Load(Access::Aligned(width) | Access::Unaligned(width), address) => {
                let name = match width {
                    Width::I8 => "__host_load_char",
                    Width::U8 => "__host_load_unsigned_char",
                    Width::I16 => "__host_load_short",
                    Width::U16 => "__host_load_unsigned_short",
                    _ => "__host_load_word",
                };
                (name, vec![as_word(*address)], false)
            }
            Kind::Binary(op, a, b) => match op {
                Op::DivUnsigned => ("__host_unsigned_divide", vec![*a, *b], false),
                Op::RemUnsigned => ("__host_unsigned_remainder", vec![*a, *b], false),
                Op::ShrUnsigned => ("__host_unsigned_shift", vec![*a, *b], false),
                Op::LtUnsigned | Op::GeUnsigned => {
                    ("__host_unsigned_less", vec![*a, *b], op == Op::GeUnsigned)
                }
                Op::GtUnsigned | Op::LeUnsigned => {
                    ("__host_unsigned_less", vec![*b, *a], op == Op::LeUnsigned)
                }
                _ => return,
            },
            _ => return,
        };
        let result = self.temporary();
        before.push(Stmt::Call(Call::host(name, args), Some(result)));
        *expr = match is_negated {
            true => Expr::from(result).inverted(),
            false => Expr { kind: Kind::Get(result), range: expr.range },
        };
    }

    fn temporary(&mut self) -> Variable {
        if self.in_use == self.temporaries.len() {
            self.temporaries.push(Variable::Local(self.locals.len()));
            self.locals.push(Local::default());
        }
        self.in_use += 1;
        self.temporaries[self.in_use - 1]
    }

    fn keep(&mut self, value: Expr, out: &mut Block) -> Variable {
        let temporary = self.temporary();
        out.push(Stmt::Set(temporary, as_word(value)));
        temporary
    }
}

/// An address that is no word is not valid either.
fn as_word(address: Expr) -> Expr {
    Expr { range: address.range.intersection(Range::WORD).unwrap_or(Range::WORD), ..address }
}
