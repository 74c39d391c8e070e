//! Rewrites the control flow that a host lacks: deep nesting, jumps out of several loops, and tests
//! that skip an operand.

use super::Labels;
use crate::tree::{Arm, Block, Branch, Expr, Kind, Label, Op, Register, Stmt};
use crate::walk::{nesting, walk_stmts_mut};
use rustc_hash::FxHashMap;

/// Turns a body that nests deeper than `limit` into a loop around a switch of straight pieces.
pub fn limit_nesting(body: &mut Block, limit: usize, labels: &mut Labels) {
    if nesting(body) <= limit {
        return;
    }
    let label = labels.fresh();
    let mut flattener =
        Flattener { pieces: vec![Block::new()], loops: FxHashMap::default(), label };
    let last = flattener.block(std::mem::take(body), 0);
    flattener.pieces[last].push(Stmt::Return(None));
    let arms = flattener.pieces.into_iter().zip(0..).map(|(mut body, number)| {
        body.truncate(body.iter().position(Stmt::is_jump).map_or(body.len(), |jump| jump + 1));
        body.pop_if(|last| *last == Stmt::Continue(label));
        Arm::new(number, number, body)
    });
    let switch =
        Stmt::Switch { value: Register::Next.into(), arms: arms.collect(), default: vec![] };
    *body = vec![go_to(0), Stmt::Loop { label, test: None, body: vec![switch] }];
}

fn go_to(piece: usize) -> Stmt {
    Stmt::Set(Register::Next.into(), (piece as i32).into())
}

struct Flattener {
    pieces: Vec<Block>,
    /// For each loop, the pieces where it starts and that follow it.
    loops: FxHashMap<Label, (usize, usize)>,
    label: Label,
}

impl Flattener {
    fn new_piece(&mut self) -> usize {
        self.pieces.push(Block::new());
        self.pieces.len() - 1
    }

    fn jump(&self, piece: usize) -> Block {
        vec![go_to(piece), Stmt::Continue(self.label)]
    }

    /// Appends `block` to the piece `current`, and returns the piece in which it ends.
    fn block(&mut self, block: Block, mut current: usize) -> usize {
        for mut stmt in block {
            let mut tail = match stmt {
                Stmt::Break(label) => self.jump(self.loops[&label].1),
                Stmt::Continue(label) => self.jump(self.loops[&label].0),
                Stmt::Loop { label, test, body } => {
                    let (start, after) = (self.new_piece(), self.new_piece());
                    self.loops.insert(label, (start, after));
                    self.pieces[current].push(go_to(start));
                    let leave = test.map(|test| Stmt::when(test.inverted(), self.jump(after)));
                    self.pieces[start].extend(leave);
                    let end = self.block(body, start);
                    self.pieces[end].push(go_to(start));
                    current = after;
                    continue;
                }
                Stmt::If(..) | Stmt::Switch { .. } => {
                    let after = self.new_piece();
                    stmt.blocks_mut(|inner| {
                        let start = self.new_piece();
                        let end = self.block(std::mem::replace(inner, vec![go_to(start)]), start);
                        self.pieces[end].push(go_to(after));
                    });
                    self.pieces[std::mem::replace(&mut current, after)].push(stmt);
                    continue;
                }
                _ => vec![stmt],
            };
            self.pieces[current].append(&mut tail);
        }
        current
    }
}

/// Makes a test of its own of each part of a condition that may trap where it is not needed.
pub fn keep_traps_apart(body: &mut Block) {
    fn separate(test: &mut Expr) {
        if let Kind::And(first, second) | Kind::Or(first, second) = &mut test.kind {
            separate(first);
            separate(second);
            if second.may_trap() && !matches!(second.kind, Kind::After(..)) {
                **second = std::mem::replace(&mut **second, 0.into()).apart(Block::new());
            }
        }
    }
    walk_stmts_mut(body, &mut |stmt| {
        if matches!(stmt, Stmt::If(..) | Stmt::Loop { .. }) {
            stmt.exprs_mut(separate);
        }
    });
}

/// Makes every jump concern the innermost loop. One that goes further says where in
/// [`Register::Leave`], which is examined after each loop that it leaves.
pub fn jump_one_level(body: &mut Block) {
    leave_stepwise(body, &mut Vec::new());
}

struct OpenLoop {
    label: Label,
    /// Whether a jump from the inner loop that is being rewritten concerns this one.
    is_broken: bool,
    is_continued: bool,
}

fn leave_code(depth: usize, continues: bool) -> i32 {
    2 * depth as i32 + 1 + i32::from(continues)
}

/// Returns the depth of the outermost loop that a jump in `block` concerns.
fn leave_stepwise(block: &mut Block, loops: &mut Vec<OpenLoop>) -> usize {
    let mut outermost = usize::MAX;
    for mut stmt in std::mem::take(block) {
        match &mut stmt {
            &mut (Stmt::Break(label) | Stmt::Continue(label)) => {
                let depth = loops.iter().rposition(|open| open.label == label).unwrap_or(0);
                outermost = outermost.min(depth);
                if depth + 1 < loops.len() {
                    let continues = matches!(stmt, Stmt::Continue(_));
                    loops[depth].is_continued |= continues;
                    loops[depth].is_broken |= !continues;
                    let code = leave_code(depth, continues);
                    block.push(Stmt::Set(Register::Leave.into(), code.into()));
                    stmt = Stmt::Break(loops[loops.len() - 1].label);
                }
            }
            Stmt::Loop { label, body, .. } => {
                loops.push(OpenLoop { label: *label, is_broken: false, is_continued: false });
                let reached = leave_stepwise(body, loops);
                loops.pop();
                outermost = outermost.min(reached);
                if reached < loops.len() {
                    block.push(stmt);
                    stmt = go_on_leaving(loops, reached);
                }
            }
            _ => stmt.blocks_mut(|inner| outermost = outermost.min(leave_stepwise(inner, loops))),
        }
        block.push(stmt);
    }
    outermost
}

fn go_on_leaving(loops: &mut [OpenLoop], outermost: usize) -> Stmt {
    let depth = loops.len() - 1;
    let OpenLoop { label, is_broken, is_continued } = &mut loops[depth];
    let arrival = |jump: Stmt| Branch {
        test: Expr::from(Register::Leave)
            .compare(Op::Eq, leave_code(depth, matches!(jump, Stmt::Continue(_)))),
        body: vec![Stmt::Set(Register::Leave.into(), 0.into()), jump],
    };
    let mut branches = Vec::new();
    branches.extend(std::mem::take(is_continued).then(|| arrival(Stmt::Continue(*label))));
    branches.extend(std::mem::take(is_broken).then(|| arrival(Stmt::Break(*label))));
    if outermost < depth {
        branches.push(Branch { test: Register::Leave.into(), body: vec![Stmt::Break(*label)] });
    }
    Stmt::If(branches, Block::new())
}
