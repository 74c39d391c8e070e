//! Replaces a call that copies or fills a few bytes by loads and stores. This is how portable C
//! reads an unaligned word, and the variable that it copies into then needs no memory.

use super::rewrite::Rewriter;
use super::usage::Counts;
use sprout_ir::{Block, Expr, ExprId, ExprList, Name, Place, Program, Role, Stmt, SymbolId, Width};

/// The role of a function whose calls may be replaced. A script's analyses prefer the calls.
pub fn block_role(program: &Program, callee: SymbolId) -> Option<Role> {
    let role = program.symbol(callee).function()?.role?;
    (program.target.has_processor && matches!(role, Role::Copy | Role::Fill)).then_some(role)
}

impl Rewriter<'_> {
    /// The arguments have been rewritten.
    pub fn expand_block_call(&mut self, callee: SymbolId, args: ExprList) -> Option<ExprId> {
        let role = block_role(self.program, callee)?;
        let [to, source, count] = self.out[args] else { return None };
        let pieces = self.pieces(self.out.as_constant(count)?)?;
        let byte =
            if role == Role::Fill { Some(self.out.as_constant(source)? as u8) } else { None };

        let mut steps = Block::new();
        let (to, source) = (self.repeatable(to, &mut steps), self.repeatable(source, &mut steps));
        // All loads come first, since the two blocks may overlap.
        let values = pieces.iter().map(|&(width, offset)| match byte {
            Some(byte) => {
                let bits = width.bytes().min(8) * 8;
                self.out.constant_of(width.class(), ((1 << bits) - 1) / 255 * i128::from(byte))
            }
            None => {
                let place = self.place_in(source, offset);
                let value = self.out.add(Expr::Load(width, place));
                self.repeatable(value, &mut steps)
            }
        });
        let values: Vec<ExprId> = values.collect();
        for (value, (width, offset)) in values.into_iter().zip(pieces) {
            let place = self.place_in(to, offset);
            steps.push(Stmt::Eval(self.out.add(Expr::Store(width, value, place))));
        }
        self.needs_another_round = true;
        Some(self.out.block(steps, to))
    }

    /// The fewest accesses that cover so many bytes, unless they are too many.
    fn pieces(&self, count: i32) -> Option<Vec<(Width, i32)>> {
        let (mut pieces, mut offset) = (Vec::new(), 0);
        for width in [self.out.pointer.width(), Width::Word, Width::U16, Width::U8] {
            while count - offset >= width.bytes() as i32 {
                if pieces.len() == self.program.target.inline_copy_limit as usize {
                    return None;
                }
                pieces.push((width, offset));
                offset += width.bytes() as i32;
            }
        }
        (offset == count).then_some(pieces)
    }

    /// A node without operands that keeps the present value of `id`.
    fn repeatable(&mut self, id: ExprId, steps: &mut Block) -> ExprId {
        if matches!(self.out[id], Expr::Const(_) | Expr::Address(_)) {
            return id;
        }
        let var = self.add_var(self.out.class(id), Name::default(), Counts::MANY, true);
        steps.push(Stmt::Eval(self.out.set(var, id)));
        self.out.get(var)
    }

    fn place_in(&mut self, block: ExprId, offset: i32) -> Place {
        let pointer = self.out.duplicate(block);
        self.out.place_at(pointer).plus(offset)
    }
}
