//! Lets paths that have just given a register a constant bypass the test of that register.
//!
//! This is what `return 0;` and `return 1;` in an inlined function become when the call is a
//! condition. The assignments stay, and the allocator drops them if nothing else reads them.

use super::Lowering;
use crate::inst::*;

/// How many of the latest jumps, and of the labels before a test, are looked at.
const REACH: usize = 8;

fn holds(cond: Cond, a: i32, b: i32) -> bool {
    match cond {
        Cond::Equal => a == b,
        Cond::Less => a < b,
        Cond::Greater => a > b,
        Cond::Below => (a as u32) < b as u32,
        Cond::Above => a as u32 > b as u32,
        _ => !holds(cond.negated(), a, b),
    }
}

/// The register and the constant that the last of `insts` puts in it.
fn last_constant(insts: &[Inst]) -> Option<(Reg, i32)> {
    match insts.last()? {
        Inst { op: Op::Mov, dst: Operand::Reg(reg), src: Operand::Imm(value), .. } => {
            Some((*reg, *value))
        }
        _ => None,
    }
}

impl Lowering<'_> {
    /// To be called before a jump is emitted.
    pub(super) fn note_jump(&mut self) {
        if last_constant(&self.code.insts).is_some() {
            self.jumps_after_constants.push(self.code.insts.len());
        }
    }

    /// Like `jump_if`, where nothing else reads the flags that were just set.
    pub(super) fn threaded_jump_if(&mut self, cond: Cond, target: Label) {
        let [
            before @ ..,
            Inst {
                op: Op::Alu(Alu::Cmp), dst: Operand::Reg(tested), src: Operand::Imm(bound), ..
            },
        ] = &self.code.insts[..]
        else {
            return self.jump_if(cond, target);
        };
        let (tested, bound, test) = (*tested, *bound, before.len());
        let is_label = |inst: &&Inst| matches!(inst.op, Op::Label(_));
        let labels = test - before.iter().rev().take(REACH).take_while(is_label).count()..test;
        let outcome = |insts: &[Inst]| {
            let (reg, value) = last_constant(insts)?;
            (reg == tested).then(|| holds(cond, value, bound))
        };
        let falling_in = outcome(&before[..labels.start]);
        if labels.is_empty() {
            let Some(is_taken) = falling_in else { return self.jump_if(cond, target) };
            self.code.insts.pop();
            if is_taken {
                self.jump(target);
            }
            return;
        }

        self.jump_if(cond, target);
        let past = self.new_label();
        let mut bypass = |is_taken: bool| {
            self.referenced[past.index()] |= !is_taken;
            Op::Jump(if is_taken { target } else { past })
        };
        let insts = &mut self.code.insts;
        for &index in self.jumps_after_constants.iter().rev().take(REACH) {
            // The list has been edited since, so nothing about the entry is taken on trust.
            if let Some(Inst { op: Op::Jump(label), .. }) = insts.get(index)
                && insts[labels.clone()].iter().any(|inst| inst.op == Op::Label(*label))
                && let Some(is_taken) = outcome(&insts[..index])
            {
                insts[index].op = bypass(is_taken);
            }
        }
        if let Some(is_taken) = falling_in {
            insts.insert(labels.start, Inst::bare(bypass(is_taken)));
        }
        self.bind(past);
    }
}
