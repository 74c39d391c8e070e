//! Traversals of the lowered tree.

use crate::host::DESCEND;
use crate::tree::{Block, Call, Callee, Expr, Kind, Pending, Register, Script, Stmt, Variable};
use std::collections::BTreeSet;

/// Writes the shared and the mutable form of each traversal.
macro_rules! traversals {
    ($operands:ident, $exprs:ident, $blocks:ident, $walk:ident, $walk_stmts:ident,
     $iter:ident $(, $mut:tt)?) => {
        impl Expr {
            /// Visits the direct operands, but not the statements of [`Kind::After`].
            pub fn $operands(&$($mut)? self, mut visit: impl FnMut(&$($mut)? Expr)) {
                match &$($mut)? self.kind {
                    Kind::Const(_) | Kind::Hexadecimal { .. } | Kind::Get(_) | Kind::Address { .. } | Kind::Text(_) => {}
                    Kind::Load(_, a)
                    | Kind::Wrap(_, a)
                    | Kind::Negate(a)
                    | Kind::Complement(a)
                    | Kind::After(_, a) => visit(a),
                    Kind::Binary(_, a, b) | Kind::And(a, b) | Kind::Or(a, b) => {
                        visit(a);
                        visit(b);
                    }
                    Kind::Select(test, a, b) => {
                        visit(test);
                        visit(a);
                        visit(b);
                    }
                    Kind::Call(call) => call.args.$iter().for_each(visit),
                }
            }

            /// Visits every node, each before its operands, but none inside statements.
            pub fn $walk(&$($mut)? self, visit: &mut impl FnMut(&$($mut)? Expr)) {
                visit(self);
                self.$operands(|operand| operand.$walk(visit));
            }
        }

        impl Stmt {
            /// Visits the expressions that belong to this statement and not to one inside it.
            pub fn $exprs(&$($mut)? self, mut visit: impl FnMut(&$($mut)? Expr)) {
                match self {
                    Stmt::Set(_, value)
                    | Stmt::Return(Some(value))
                    | Stmt::Switch { value, .. }
                    | Stmt::Loop { test: Some(value), .. } => visit(value),
                    Stmt::Store { address, value, .. } => {
                        visit(value);
                        visit(address);
                    }
                    Stmt::Call(call, _) => call.args.$iter().for_each(visit),
                    Stmt::If(branches, _) => {
                        branches.$iter().for_each(|branch| visit(&$($mut)? branch.test))
                    }
                    _ => {}
                }
            }

            /// Visits the blocks directly inside this statement, but none inside its tests.
            pub fn $blocks(&$($mut)? self, mut visit: impl FnMut(&$($mut)? Block)) {
                match self {
                    Stmt::If(branches, otherwise) => {
                        branches.$iter().for_each(|branch| visit(&$($mut)? branch.body));
                        visit(otherwise);
                    }
                    Stmt::Switch { arms, default, .. } => {
                        arms.$iter().for_each(|arm| visit(&$($mut)? arm.body));
                        visit(default);
                    }
                    Stmt::Loop { body, .. } | Stmt::Pending(Pending::Scope(_, body)) => visit(body),
                    _ => {}
                }
            }
        }

        /// Visits every statement, those inside tests too, each before its parts.
        pub fn $walk_stmts(block: &$($mut)? [Stmt], visit: &mut dyn FnMut(&$($mut)? Stmt)) {
            for stmt in block {
                visit(stmt);
                if matches!(stmt, Stmt::If(..) | Stmt::Loop { .. }) {
                    stmt.$exprs(|test| {
                        test.$walk(&mut |expr| {
                            if let Kind::After(before, _) = &$($mut)? expr.kind {
                                $walk_stmts(before, visit);
                            }
                        })
                    });
                }
                stmt.$blocks(|inner| $walk_stmts(inner, visit));
            }
        }
    };
}

traversals!(operands, exprs, blocks, walk, walk_stmts, iter);
traversals!(operands_mut, exprs_mut, blocks_mut, walk_mut, walk_stmts_mut, iter_mut, mut);

/// Visits every expression node.
pub fn walk_exprs(block: &[Stmt], visit: &mut impl FnMut(&Expr)) {
    walk_stmts(block, &mut |stmt| stmt.exprs(|expr| expr.walk(visit)));
}

/// Visits every call, whether it is a statement or an expression.
pub fn walk_calls(block: &mut [Stmt], visit: &mut impl FnMut(&mut Call)) {
    walk_stmts_mut(block, &mut |stmt| {
        if let Stmt::Call(call, _) = stmt {
            visit(call);
        }
        stmt.exprs_mut(|expr| {
            expr.walk_mut(&mut |node| {
                if let Kind::Call(call) = &mut node.kind {
                    visit(call);
                }
            })
        });
    });
}

/// Visits the C function of every call.
pub fn walk_callees(block: &mut [Stmt], mut visit: impl FnMut(&mut usize)) {
    walk_calls(block, &mut |call| {
        if let Callee::Function(callee) = &mut call.callee {
            visit(callee);
        }
    });
}

/// Visits every variable that is read or assigned.
pub fn walk_variables(block: &mut [Stmt], visit: &mut impl FnMut(&mut Variable)) {
    walk_stmts_mut(block, &mut |stmt| {
        stmt.exprs_mut(|expr| {
            expr.walk_mut(&mut |node| {
                if let Kind::Get(variable) = &mut node.kind {
                    visit(variable);
                }
            })
        });
        if let Stmt::Set(variable, _) | Stmt::Call(_, Some(variable)) = stmt {
            visit(variable);
        }
    });
}

/// By function: whether a loop or a recursion can call it.
pub fn find_hot(script: &Script) -> Vec<bool> {
    fn add_callees(block: &[Stmt], callees: &mut Vec<usize>) {
        walk_stmts(block, &mut |stmt| {
            if let Stmt::Call(Call { callee: Callee::Function(callee), .. }, _) = stmt {
                callees.push(*callee);
            }
            stmt.exprs(|expr| {
                expr.walk(&mut |node| {
                    if let Kind::Call(call) = &node.kind
                        && let Callee::Function(callee) = call.callee
                    {
                        callees.push(callee);
                    }
                })
            });
        });
    }
    fn scan(block: &[Stmt], callees: &mut Vec<usize>) {
        for stmt in block {
            if stmt.recurses() || matches!(stmt, Stmt::Loop { .. }) {
                add_callees(std::slice::from_ref(stmt), callees);
            } else {
                stmt.blocks(|inner| scan(inner, callees));
            }
        }
    }
    let (mut is_hot, mut waiting) = (vec![false; script.functions.len()], Vec::new());
    script.functions.iter().for_each(|function| scan(&function.body, &mut waiting));
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut is_hot[index], true) {
            add_callees(&script.functions[index].body, &mut waiting);
        }
    }
    is_hot
}

/// Whether `block` has at most `limit` statements, all of which satisfy `allowed`. It looks no
/// further than the limit, and not into tests.
pub fn is_short(block: &[Stmt], limit: usize, allowed: &impl Fn(&Stmt) -> bool) -> bool {
    fn fits(block: &[Stmt], left: &mut usize, allowed: &impl Fn(&Stmt) -> bool) -> bool {
        block.iter().all(|stmt| {
            let mut holds = *left > 0 && allowed(stmt);
            *left = left.saturating_sub(1);
            stmt.blocks(|inner| holds = holds && fits(inner, left, allowed));
            holds
        })
    }
    fits(block, &mut { limit }, allowed)
}

/// The greatest number of statements around any statement of `block`.
pub fn nesting(block: &[Stmt]) -> usize {
    let mut deepest = 0;
    block.iter().for_each(|stmt| stmt.blocks(|inner| deepest = deepest.max(nesting(inner) + 1)));
    deepest
}

/// Whether control cannot run off the end of `block`, as far as its last statement shows.
pub fn ends_in_jump(block: &[Stmt]) -> bool {
    match block.last() {
        Some(last @ (Stmt::If(..) | Stmt::Switch { .. })) => {
            let mut all_jump = true;
            last.blocks(|inner| all_jump = all_jump && ends_in_jump(inner));
            all_jump
        }
        last => last.is_some_and(Stmt::is_jump),
    }
}

impl Script {
    /// Fills in `registers` and `host_calls`.
    pub fn list_needs(&mut self) {
        let (mut registers, mut host_calls) = (BTreeSet::new(), BTreeSet::new());
        for function in &self.functions {
            walk_stmts(&function.body, &mut |stmt| {
                let mut note = |variable: Option<Variable>, call: Option<&Call>| {
                    if let Some(Variable::Register(register)) = variable {
                        registers.insert(register);
                    }
                    if let Some(Call { callee: Callee::Host(name), .. }) = call {
                        host_calls.insert(name.clone());
                    }
                };
                note(
                    stmt.assigned(),
                    if let Stmt::Call(call, _) = stmt { Some(call) } else { None },
                );
                stmt.exprs(|expr| {
                    expr.walk(&mut |node| match &node.kind {
                        Kind::Get(variable) => note(Some(*variable), None),
                        Kind::Call(call) => note(None, Some(call)),
                        _ => {}
                    })
                });
            });
        }
        registers.extend(host_calls.contains(DESCEND).then_some(Register::Depth));
        self.registers = registers.into_iter().collect();
        self.host_calls = host_calls.into_iter().collect();
    }
}

impl Stmt {
    pub fn is_jump(&self) -> bool {
        use Stmt::{Break, Continue, Return};
        matches!(self, Break(_) | Continue(_) | Return(_) | Stmt::Pending(Pending::Goto(_)))
    }

    /// The variable that this statement itself assigns.
    pub fn assigned(&self) -> Option<Variable> {
        match self {
            Stmt::Set(variable, _) => Some(*variable),
            Stmt::Call(_, result) => *result,
            _ => None,
        }
    }

    /// Whether it only computes, and then assigns or returns.
    pub fn is_simple(&self) -> bool {
        matches!(self, Stmt::Set(..) | Stmt::Store { .. } | Stmt::Return(_))
    }

    pub fn reads(&self, variable: Variable) -> bool {
        let mut is_read = false;
        self.exprs(|expr| is_read |= expr.reads(variable));
        is_read
    }

    pub fn recurses(&self) -> bool {
        matches!(self, Stmt::Call(call, _) if call.recurses)
    }
}

impl Expr {
    /// Whether any node satisfies `test`, those inside statements aside.
    pub fn any(&self, test: &impl Fn(&Kind) -> bool) -> bool {
        let mut found = test(&self.kind);
        self.operands(|operand| found = found || operand.any(test));
        found
    }

    pub fn reads(&self, variable: Variable) -> bool {
        self.any(&|kind| matches!(kind, Kind::Get(read) if *read == variable))
    }

    pub fn has_call(&self) -> bool {
        self.any(&|kind| matches!(kind, Kind::Call(_)))
    }

    pub fn has_statements(&self) -> bool {
        self.any(&|kind| matches!(kind, Kind::After(..)))
    }

    pub fn has_effects(&self) -> bool {
        self.any(&|kind| matches!(kind, Kind::Call(_) | Kind::After(..)))
    }

    pub fn size(&self) -> usize {
        let mut size = 0;
        self.walk(&mut |_| size += 1);
        size
    }
}

impl Call {
    /// A call that does not recurse.
    pub fn new(callee: Callee, args: Vec<Expr>) -> Call {
        Call { callee, args, recurses: false, live: Vec::new(), result_lasts: true }
    }

    pub fn host(name: &str, args: Vec<Expr>) -> Call {
        Call::new(Callee::Host(name.into()), args)
    }
}
