//! Traversals of a function's live statements and expressions.

use crate::{Base, Block, Callee, Expr, ExprId, Function, Stmt, SymbolId};

impl Expr {
    /// The symbol that this node itself names.
    #[inline]
    pub fn symbol_mut(&mut self) -> Option<&mut SymbolId> {
        match self {
            Expr::Call(Callee::Direct(symbol), _) => Some(symbol),
            Expr::Address(place) | Expr::Load(_, place) | Expr::Store(_, _, place) => {
                match &mut place.base {
                    Base::Symbol(symbol) => Some(symbol),
                    Base::Slot(_) | Base::Pointer(_) => None,
                }
            }
            _ => None,
        }
    }

    #[inline]
    pub fn symbol(mut self) -> Option<SymbolId> {
        self.symbol_mut().copied()
    }

    /// The place that this node accesses or takes the address of.
    #[inline]
    pub fn place(self) -> Option<crate::Place> {
        match self {
            Expr::Address(place) | Expr::Load(_, place) | Expr::Store(_, _, place) => Some(place),
            _ => None,
        }
    }
}

impl Stmt {
    /// Visits the expressions that belong to this statement and not to one inside it.
    #[inline]
    pub fn for_each_expr(&self, mut visit: impl FnMut(ExprId)) {
        match self {
            Stmt::Eval(expr) | Stmt::Return(Some(expr)) => visit(*expr),
            Stmt::If(branches, _) => branches.iter().for_each(|branch| visit(branch.condition)),
            Stmt::Loop(looped) => {
                looped.test.condition().into_iter().chain(looped.step).for_each(visit)
            }
            Stmt::Switch(switch) => visit(switch.value),
            _ => {}
        }
    }

    /// Visits the blocks directly inside this statement, but none inside its expressions.
    #[inline]
    pub fn for_each_block<'a>(&'a self, mut visit: impl FnMut(&'a Block)) {
        match self {
            Stmt::If(branches, otherwise) => {
                branches.iter().for_each(|branch| visit(&branch.body));
                visit(otherwise);
            }
            Stmt::Loop(looped) => visit(&looped.body),
            Stmt::Switch(switch) => switch.arms.iter().for_each(|arm| visit(&arm.body)),
            Stmt::Scope(_, body) => visit(body),
            _ => {}
        }
    }

    pub fn for_each_block_mut(&mut self, mut visit: impl FnMut(&mut Block)) {
        match self {
            Stmt::If(branches, otherwise) => {
                branches.iter_mut().for_each(|branch| visit(&mut branch.body));
                visit(otherwise);
            }
            Stmt::Loop(looped) => visit(&mut looped.body),
            Stmt::Switch(switch) => switch.arms.iter_mut().for_each(|arm| visit(&mut arm.body)),
            Stmt::Scope(_, body) => visit(body),
            _ => {}
        }
    }

    /// Whether a `Goto` from outside could land in this statement.
    pub fn holds_label(&self) -> bool {
        let mut found = matches!(self, Stmt::Label(_));
        self.for_each_block(|block| found = found || block.iter().any(Stmt::holds_label));
        found
    }
}

impl Function {
    /// Visits a node's operands in the order of evaluation, but not a block's statements.
    #[inline]
    pub fn for_each_operand(&self, expr: Expr, mut visit: impl FnMut(ExprId)) {
        match expr {
            Expr::Const(_) | Expr::Written(_) | Expr::Bits(_) | Expr::Get(_) => {}
            Expr::Set(_, a) | Expr::Unary(_, a) | Expr::Block(_, a) => visit(a),
            Expr::Address(place) | Expr::Load(_, place) => {
                if let Base::Pointer(pointer) = place.base {
                    visit(pointer);
                }
            }
            Expr::Store(_, value, place) => {
                visit(value);
                if let Base::Pointer(pointer) = place.base {
                    visit(pointer);
                }
            }
            Expr::Binary(_, a, b) | Expr::And(a, b) | Expr::Or(a, b) | Expr::Seq(a, b) => {
                visit(a);
                visit(b);
            }
            Expr::Select(condition, a, b) => [condition, a, b].into_iter().for_each(visit),
            Expr::Call(callee, args) => {
                if let Callee::Indirect(pointer) = callee {
                    visit(pointer);
                }
                self[args].iter().copied().for_each(visit);
            }
            Expr::Intrinsic(_, args) => self[args].iter().copied().for_each(visit),
        }
    }

    /// Visits every live expression node, each after its operands.
    pub fn walk(&self, visit: &mut impl FnMut(ExprId, Expr)) {
        self.walk_block(&self.body, visit);
    }

    pub fn walk_block(&self, block: &[Stmt], visit: &mut impl FnMut(ExprId, Expr)) {
        for stmt in block {
            stmt.for_each_expr(|expr| self.walk_expr(expr, visit));
            stmt.for_each_block(|inner| self.walk_block(inner, visit));
        }
    }

    pub fn walk_expr(&self, id: ExprId, visit: &mut impl FnMut(ExprId, Expr)) {
        let expr = self[id];
        if let Expr::Block(block, _) = expr {
            self.walk_block(&self[block], visit);
        }
        self.for_each_operand(expr, |operand| self.walk_expr(operand, visit));
        visit(id, expr);
    }

    /// Visits every live statement, those inside expressions too, each before its parts.
    pub fn walk_stmts<'a>(&'a self, block: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
        for stmt in block {
            visit(stmt);
            stmt.for_each_expr(|expr| self.walk_stmts_in_expr(expr, visit));
            stmt.for_each_block(|inner| self.walk_stmts(inner, visit));
        }
    }

    fn walk_stmts_in_expr<'a>(&'a self, id: ExprId, visit: &mut impl FnMut(&'a Stmt)) {
        if self.effects(id).any_of(crate::Effects::STATEMENTS) {
            if let Expr::Block(block, _) = self[id] {
                self.walk_stmts(&self[block], visit);
            }
            self.for_each_operand(self[id], |operand| self.walk_stmts_in_expr(operand, visit));
        }
    }
}
