//! The meaning of the generated programs, straight from the IR's definition.

use crate::generate::{MEMORY, PRINTED_SIZE};
use crate::values;
use sprout_ir::*;

/// What the program prints: its global object as it ends.
pub fn output(program: &Program) -> Vec<u8> {
    let data = program.symbol(MEMORY).data().unwrap();
    let mut memory = data.bytes.clone();
    memory.resize(data.size as usize, 0);
    call(program, &mut memory, program.entry, &[]);
    memory.truncate(PRINTED_SIZE as usize);
    memory
}

/// `memory` holds the global object, and then one slot for each call under way.
fn call(program: &Program, memory: &mut Vec<u8>, symbol: SymbolId, args: &[i128]) -> i128 {
    let f = program.symbol(symbol).function().unwrap();
    let mut vars = args.to_vec();
    vars.resize(f.vars.len(), 0);
    let slot = memory.len();
    memory.resize(slot + f.slots[0].size as usize, 0);
    let ending = Activation { program, memory, f, vars, slot }.block(&f.body);
    memory.truncate(slot);
    if let Err(Exit::Return(value)) = ending { value } else { 0 }
}

#[derive(PartialEq)]
enum Exit {
    Break(LabelId),
    Continue(LabelId),
    Return(i128),
}

/// Ends `exit` here.
fn catch(outcome: Result<(), Exit>, exit: Exit) -> Result<(), Exit> {
    outcome.or_else(|other| if other == exit { Ok(()) } else { Err(other) })
}

struct Activation<'a> {
    program: &'a Program,
    memory: &'a mut Vec<u8>,
    f: &'a Function,
    vars: Vec<i128>,
    slot: usize,
}

impl Activation<'_> {
    fn block(&mut self, block: &[Stmt]) -> Result<(), Exit> {
        block.iter().try_for_each(|stmt| self.statement(stmt))
    }

    fn statement(&mut self, stmt: &Stmt) -> Result<(), Exit> {
        match stmt {
            Stmt::Eval(expr) => self.expr(*expr).map(drop),
            Stmt::If(branches, otherwise) => {
                for branch in branches {
                    if self.expr(branch.condition)? != 0 {
                        return self.block(&branch.body);
                    }
                }
                self.block(otherwise)
            }
            Stmt::Loop(looped) => catch(self.looped(looped), Exit::Break(looped.label)),
            Stmt::Switch(switch) => {
                let value = self.expr(switch.value)?;
                let holds =
                    |case: &CaseRange| (case.low.into()..=case.high.into()).contains(&value);
                let first = (switch.arms.iter().position(|arm| arm.cases.iter().any(holds)))
                    .or(switch.arms.iter().position(|arm| arm.is_default));
                let mut arms = switch.arms[first.unwrap_or(switch.arms.len())..].iter();
                catch(arms.try_for_each(|arm| self.block(&arm.body)), Exit::Break(switch.label))
            }
            Stmt::Scope(label, body) => catch(self.block(body), Exit::Break(*label)),
            Stmt::Break(label) => Err(Exit::Break(*label)),
            Stmt::Continue(label) => Err(Exit::Continue(*label)),
            Stmt::Return(value) => Err(Exit::Return(self.expr(value.unwrap())?)),
            Stmt::Label(_) | Stmt::Goto(_) => unreachable!("not generated"),
        }
    }

    fn looped(&mut self, looped: &Loop) -> Result<(), Exit> {
        let mut skips_test = matches!(looped.test, LoopTest::After(_));
        while std::mem::take(&mut skips_test) || self.expr(looped.test.condition().unwrap())? != 0 {
            catch(self.block(&looped.body), Exit::Continue(looped.label))?;
            looped.step.map(|step| self.expr(step)).transpose()?;
        }
        Ok(())
    }

    /// The global object is at address zero, and a function's address is its symbol's number.
    fn address(&mut self, place: Place) -> Result<usize, Exit> {
        let base = match place.base {
            Base::Slot(_) => self.slot,
            Base::Symbol(symbol) => symbol.index(),
            Base::Pointer(pointer) => self.expr(pointer)? as usize,
        };
        Ok(base + place.offset as usize)
    }

    fn list(&mut self, list: ExprList) -> Result<Vec<i128>, Exit> {
        self.f[list].iter().map(|&arg| self.expr(arg)).collect()
    }

    fn expr(&mut self, id: ExprId) -> Result<i128, Exit> {
        let class = self.f.class(id);
        let value = match self.f[id] {
            Expr::Const(value) => value.into(),
            Expr::Written(_) => unreachable!("the generator makes none"),
            Expr::Bits(bits) => u128::from(bits) as i128,
            Expr::Get(var) => self.vars[var.index()],
            Expr::Set(var, value) => {
                self.vars[var.index()] = self.expr(value)?;
                self.vars[var.index()]
            }
            Expr::Address(place) => self.address(place)? as i128,
            Expr::Load(width, place) => {
                let (address, size, mut word) =
                    (self.address(place)?, width.bytes() as usize, [0; 16]);
                word[..size].copy_from_slice(&self.memory[address..][..size]);
                let bits = i128::from_le_bytes(word);
                if width.is_narrow() { width.extend(bits as i32).into() } else { bits }
            }
            Expr::Store(width, value, place) => {
                let (value, size) = (self.expr(value)?, width.bytes() as usize);
                let address = self.address(place)?;
                self.memory[address..][..size].copy_from_slice(&value.to_le_bytes()[..size]);
                value
            }
            Expr::Unary(op, a) => values::unary(op, self.f.class(a), self.expr(a)?),
            Expr::Binary(op, a, b) => {
                values::binary(op, self.f.class(a), self.expr(a)?, self.expr(b)?)
            }
            Expr::And(a, b) => (self.expr(a)? != 0 && self.expr(b)? != 0).into(),
            Expr::Or(a, b) => (self.expr(a)? != 0 || self.expr(b)? != 0).into(),
            Expr::Select(condition, a, b) => {
                let arm = if self.expr(condition)? != 0 { a } else { b };
                self.expr(arm)?
            }
            Expr::Seq(first, rest) => self.expr(first).and_then(|_| self.expr(rest))?,
            Expr::Block(block, rest) => {
                self.block(&self.f[block]).and_then(|()| self.expr(rest))?
            }
            Expr::Call(callee, args) => {
                let symbol = match callee {
                    Callee::Direct(symbol) => symbol,
                    Callee::Indirect(pointer) => SymbolId(self.expr(pointer)? as u32),
                };
                let args = self.list(args)?;
                call(self.program, self.memory, symbol, &args)
            }
            Expr::Intrinsic(Intrinsic::Absolute, args) => {
                self.list(args)?[0] & !values::sign_bit(class)
            }
            Expr::Intrinsic(intrinsic, args) => {
                let args: Vec<u64> = self.list(args)?.iter().map(|&a| (a as u32).into()).collect();
                match intrinsic {
                    Intrinsic::MulHigh => ((args[0] * args[1]) >> 32) as i128,
                    Intrinsic::LeadingZeros => (args[0] as u32).leading_zeros() as i128,
                    Intrinsic::DivideWide => ((args[0] << 32 | args[1]) / args[2]) as i128,
                    _ => 0,
                }
            }
        };
        Ok(values::normal(class, value))
    }
}
