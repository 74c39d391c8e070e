//! Tidies jumps: threads those that lead to another, and drops needless ones and dead code.

use crate::inst::*;

#[derive(Default)]
pub struct Flow {
    /// For each label, one that means the same place; itself at the end of such a chain.
    aliases: Vec<Label>,
    references: Vec<u32>,
}

impl Flow {
    pub fn tidy(&mut self, code: &mut Code) {
        self.find_aliases(code);
        self.references.clear();
        self.references.resize(code.label_count as usize, 0);
        let jumps = code.insts.iter_mut().filter_map(|inst| match &mut inst.op {
            Op::Jump(target) | Op::Branch(_, target) => Some(target),
            _ => None,
        });
        for target in jumps.chain(&mut code.cases) {
            *target = self.resolve(*target);
            self.references[target.index()] += 1;
        }
        self.sweep(&mut code.insts);
    }

    fn find_aliases(&mut self, code: &Code) {
        self.aliases.clear();
        self.aliases.extend((0..code.label_count).map(Label));
        for pair in code.insts.windows(2) {
            if let (Op::Label(label), Op::Label(next) | Op::Jump(next)) = (pair[0].op, pair[1].op) {
                // In an empty endless loop this makes the label its own alias.
                self.aliases[label.index()] = self.resolve(next);
            }
        }
    }

    fn resolve(&mut self, mut label: Label) -> Label {
        loop {
            let parent = self.aliases[label.index()];
            if parent == label {
                return label;
            }
            self.aliases[label.index()] = self.aliases[parent.index()];
            label = self.aliases[label.index()];
        }
    }

    fn sweep(&mut self, insts: &mut Vec<Inst>) {
        let (mut kept, mut reachable) = (0, true);
        for index in 0..insts.len() {
            match insts[index].op {
                Op::Label(label) => {
                    if self.references[label.index()] == 0 {
                        continue;
                    }
                    reachable = true;
                    kept = self.drop_jumps_to(label, &mut insts[..kept]);
                    if self.references[label.index()] == 0 {
                        continue;
                    }
                }
                Op::Jump(target) | Op::Branch(_, target) if !reachable => {
                    self.references[target.index()] -= 1;
                    continue;
                }
                _ if !reachable => continue,
                op => reachable = !op.ends_flow(),
            }
            insts[kept] = insts[index];
            kept += 1;
        }
        insts.truncate(kept);
    }

    /// `label` comes right after `insts`. Gives how many of those are still needed.
    fn drop_jumps_to(&mut self, label: Label, mut insts: &mut [Inst]) -> usize {
        loop {
            match insts {
                [.., Inst { op: Op::Jump(target) | Op::Branch(_, target), .. }]
                    if *target == label => {}
                [
                    ..,
                    Inst { op: Op::Branch(cond, over), .. },
                    Inst { op: Op::Jump(target), .. },
                ] if *over == label => (*cond, *over) = (cond.negated(), *target),
                _ => return insts.len(),
            }
            self.references[label.index()] -= 1;
            let rest = insts.len() - 1;
            insts = &mut insts[..rest];
        }
    }
}
