//! For a host whose expressions cannot skip an operand: tests each address that may be misaligned in
//! a statement before the access.
//!
//! A load is then from a variable that holds the address, or else that of a spare cell to which the
//! host has copied the bytes.

use crate::tree::{
    ADDRESSES, Access, Block, Branch, Call, Expr, Function, Kind, Local, Range, Stmt, Variable,
};
use sprout_ir::{BinaryOp, Width};

/// The addresses in the tests of this many branches may be prepared before the first test is made.
const MAX_EARLY_BRANCHES: usize = 3;

pub fn guard_accesses(function: &mut Function) {
    let mut guards = Guards { locals: &mut function.locals, temporaries: Vec::new(), in_use: 0 };
    guards.block(&mut function.body, true);
}

struct Guards<'a> {
    locals: &'a mut Vec<Local>,
    temporaries: Vec<Variable>,
    in_use: usize,
}

fn is_misaligned(address: Variable, width: Width) -> Expr {
    Expr::binary(BinaryOp::BitAnd, address.into(), (width.bytes() as i32 - 1).into(), 63)
}

impl Guards<'_> {
    /// Inside a test, the temporaries of the statement around it are still in use.
    fn block(&mut self, block: &mut Block, is_outside_tests: bool) {
        for mut stmt in std::mem::take(block) {
            self.in_use = if is_outside_tests { 0 } else { self.in_use };
            match &mut stmt {
                Stmt::If(branches, _) => {
                    let mut is_early = true;
                    for (index, Branch { test, .. }) in branches.iter_mut().enumerate() {
                        is_early &= index < MAX_EARLY_BRANCHES && (index == 0 || !test.may_trap());
                        if is_early {
                            self.test(test, block)
                        } else {
                            self.test_in_place(test)
                        }
                        is_early &= !test.has_statements();
                    }
                }
                Stmt::Loop { test: Some(test), .. } => self.test_in_place(test),
                _ => stmt.exprs_mut(|expr| self.loads(expr, block)),
            }
            stmt.blocks_mut(|inner| self.block(inner, is_outside_tests));
            match stmt {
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
            Kind::And(first, second) | Kind::Or(first, second) if has_statements => {
                self.test(first, before);
                self.test_in_place(second);
            }
            _ => self.loads(test, before),
        }
    }

    fn test_in_place(&mut self, test: &mut Expr) {
        let mut before = Block::new();
        self.test(test, &mut before);
        *test = std::mem::replace(test, 0.into()).after(before);
    }

    fn loads(&mut self, expr: &mut Expr, before: &mut Block) {
        expr.operands_mut(|operand| self.loads(operand, before));
        let Kind::Load(access, address) = &mut expr.kind else { return };
        let Access::Unaligned(width) = *access else { return };
        let held = self.keep(std::mem::replace(address, 0.into()), before);
        let spare = Expr::from(ADDRESSES.high as i32 + 4 * self.in_use as i32);
        let gather = Call::host("__host_gather", vec![held.into(), spare.clone()]);
        let detour = vec![Stmt::Call(gather, None), Stmt::Set(held, spare)];
        before.push(Stmt::when(is_misaligned(held, width), detour));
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

    /// An address that is no word is not valid either.
    fn keep(&mut self, value: Expr, out: &mut Block) -> Variable {
        if self.in_use == self.temporaries.len() {
            self.temporaries.push(Variable::Local(self.locals.len()));
            self.locals.push(Local::default());
        }
        self.in_use += 1;
        let range = value.range.intersection(Range::WORD).unwrap_or(Range::WORD);
        out.push(Stmt::Set(self.temporaries[self.in_use - 1], Expr { range, ..value }));
        self.temporaries[self.in_use - 1]
    }
}
