//! Lets a function that often returns at once do so before it builds its frame.
//!
//! The base case of a recursion and the fast path of a library function have this form. The head
//! of the function gets its own copies of the parameters, which cross no call and so can stay in
//! the registers they came in. `frame` checks, after allocation, that the head needs no frame.

use crate::inst::*;

const MAX_HEAD: usize = 32;

/// Marks with [`Op::Prologue`] the end of a head that returns, if there is one.
pub fn split(code: &mut Code) {
    let Some(end) = head_length(&code.insts) else { return };
    let (head, rest) = code.insts.split_at(end);
    let enters_head = |target: &Label| head.iter().any(|inst| inst.op == Op::Label(*target));
    if !rest.iter().any(|inst| matches!(inst.op, Op::Call { .. }))
        || rest.iter().filter_map(|inst| inst.op.target()).any(|target| enters_head(&target))
        || code.cases.iter().any(enters_head)
    {
        return;
    }
    let mut copies = vec![Inst::bare(Op::Prologue)];
    for index in 0..end {
        let Inst { op: Op::Mov, dst: Operand::Reg(parameter), src: Operand::Reg(source), .. } =
            code.insts[index]
        else {
            break;
        };
        if !source.is_machine() || parameter.is_machine() {
            break;
        }
        let copy = code.add_register(code.insts[index].size);
        copies.push(Inst { src: copy.into(), ..code.insts[index] });
        for inst in &mut code.insts[..end] {
            inst.dst.rename(parameter, copy);
            inst.src.rename(parameter, copy);
        }
    }
    code.insts.splice(end..end, copies);
    code.has_late_prologue = true;
}

/// The longest start of a function that calls nothing, is left only by returning or at its end,
/// and ends in a return and a label.
fn head_length(insts: &[Inst]) -> Option<usize> {
    let mut open_targets = Vec::new();
    let mut length = None;
    for (index, inst) in insts.iter().enumerate().take(MAX_HEAD) {
        match inst.op {
            Op::Call { .. } | Op::Push | Op::JumpTable(_) => break,
            Op::Label(label) => {
                open_targets.retain(|&target| target != label);
                if open_targets.is_empty()
                    && matches!(insts[..index], [.., Inst { op: Op::Return(_), .. }])
                {
                    length = Some(index + 1);
                }
            }
            op => open_targets.extend(op.target()),
        }
    }
    length
}
