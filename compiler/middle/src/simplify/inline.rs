//! Replaces a call by its callee's body: as one expression where the body's shape allows, else
//! as a scope that each `return` leaves.

use super::rewrite::{Rewriter, Source};
use super::usage::Counts;
use sprout_ir::{Block, Branch, Callee, ExprId, ExprList, Function, Name, Stmt, SymbolId, VarId};

fn leaves(function: &Function, block: &[Stmt]) -> bool {
    let mut found = false;
    function.walk_stmts(block, &mut |stmt| {
        found |= matches!(stmt, Stmt::Return(_) | Stmt::Goto(_) | Stmt::Label(_))
    });
    found
}

/// The statements before the first one that can return, and the rest.
fn split_at_return<'a>(function: &Function, block: &'a [Stmt]) -> (&'a [Stmt], &'a [Stmt]) {
    let first = block.iter().position(|stmt| leaves(function, std::slice::from_ref(stmt)));
    block.split_at(first.unwrap_or(block.len()))
}

fn always_returns(block: &[Stmt]) -> bool {
    match block.last() {
        Some(Stmt::If(branches, otherwise)) => {
            branches.iter().all(|branch| always_returns(&branch.body)) && always_returns(otherwise)
        }
        last => matches!(last, Some(Stmt::Return(_))),
    }
}

/// Whether the block is plain statements followed by `return`, or by an `if` whose branches are
/// such blocks and return, and so on: all of which `?:` can express.
pub fn is_expression_shaped(function: &Function, block: &[Stmt]) -> bool {
    let (_, rest) = split_at_return(function, block);
    match rest {
        [] => true,
        [Stmt::Return(value)] => value.is_none_or(|value| !returns_within(function, value)),
        [Stmt::If(branches, otherwise), after @ ..] => {
            let is_arm = |branch: &Branch| {
                !returns_within(function, branch.condition)
                    && always_returns(&branch.body)
                    && is_expression_shaped(function, &branch.body)
            };
            (otherwise.is_empty() || after.is_empty())
                && branches.iter().all(is_arm)
                && is_expression_shaped(function, if after.is_empty() { otherwise } else { after })
        }
        _ => false,
    }
}

fn returns_within(function: &Function, expr: ExprId) -> bool {
    let mut found = false;
    function.walk_expr(expr, &mut |_, node| {
        found = found || matches!(node, sprout_ir::Expr::Block(block, _) if leaves(function, &function[block]));
    });
    found
}

impl Rewriter<'_> {
    /// A callee has had its own calls inlined already, so those are left alone.
    #[inline]
    pub fn inlined_callee(&self, source: &Source, callee: Callee) -> Option<SymbolId> {
        let (Some((policy, caller)), Callee::Direct(callee), false) =
            (self.inlining, callee, source.is_inlined)
        else {
            return None;
        };
        let inlines = match callee == caller {
            true => policy.inlines_itself(source.function, &self.usages[callee.index()]),
            false => policy.inlines(callee, caller, self.program, self.facts.in_loop()),
        };
        inlines.then_some(callee)
    }

    /// Returns the call's value, which is to be evaluated right after `out`.
    pub fn inline(
        &mut self,
        caller: &mut Source,
        callee: SymbolId,
        args: ExprList,
        wants_value: bool,
        out: &mut Block,
    ) -> ExprId {
        let function =
            self.program.symbol(callee).function().expect("only a defined function is inlined");
        let source = &mut Source::inlined(function, &self.usages[callee.index()]);
        for (index, &arg) in caller.function[args].iter().enumerate() {
            let (value, param) =
                (self.value(caller, arg, out), self.var(source, VarId::new(index)));
            self.assign(param, value, out);
        }
        self.needs_another_round |= function.returns_in_memory;
        self.out.has_volatile_access |= function.has_volatile_access;
        if (wants_value || !leaves(function, &function.body))
            && is_expression_shaped(function, &function.body)
        {
            return self.returned_value(source, &function.body, out);
        }
        let result = (wants_value && function.returns_value)
            .then(|| self.add_var(function.result, Name::default(), Counts::MANY, true));
        let scope = self.out.add_label(Name::default());
        source.exit = Some((scope, result));
        let body = self.conditionally(|this| this.block(source, &function.body));
        self.out.push_scope(scope, body, out);
        match result {
            Some(result) => self.facts.read(result, &mut self.out),
            None => self.out.constant_of(function.result, 0),
        }
    }

    fn returned_value(&mut self, source: &mut Source, block: &[Stmt], out: &mut Block) -> ExprId {
        let (plain, rest) = split_at_return(source.function, block);
        self.statements(source, plain, out);
        match rest {
            [Stmt::Return(Some(value))] => self.value(source, *value, out),
            [Stmt::If(branches, otherwise), after @ ..] => self.chosen_value(
                source,
                branches,
                if after.is_empty() { otherwise } else { after },
                out,
            ),
            _ => self.out.constant_of(source.function.result, 0),
        }
    }

    fn chosen_value(
        &mut self,
        source: &mut Source,
        branches: &[Branch],
        otherwise: &[Stmt],
        out: &mut Block,
    ) -> ExprId {
        let Some((first, others)) = branches.split_first() else {
            return self.returned_value(source, otherwise, out);
        };
        let condition = self.value(source, first.condition, out);
        let mut arm = |this: &mut Self, holds: bool, out: &mut Block| match holds {
            true => this.returned_value(source, &first.body, out),
            false => this.chosen_value(source, others, otherwise, out),
        };
        if let Some(known) = self.out.as_constant(condition) {
            return arm(self, known != 0, out);
        }
        let [then, otherwise] = [true, false].map(|holds| {
            let mut statements = Block::new();
            let value = self.conditionally(|this| arm(this, holds, &mut statements));
            self.enclose(statements, value)
        });
        self.out.select(condition, then, otherwise)
    }
}
