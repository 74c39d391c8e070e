//! What calls take from the host's stack. mawk's holds a thousand values in all: the variables of
//! the active calls and the operands that wait for them.

use crate::tree::{Callee, Expr, Function, Kind, Script, Site, Stmt};
use crate::walk::walk_stmts;

const MAWK_STACK: usize = 1000;
/// What the deepest chain of the hand-written runtime takes.
const RUNTIME_SHARE: usize = 60;
/// A recursive call that takes no more than this reaches a depth of 300.
const FULL_FRAME: usize = 3;

/// The locals that are awk's own: the parameters, then some that outlive a recursive call. The
/// others are globals, which cost a call nothing.
#[derive(Default)]
pub struct Frame {
    pub locals: Vec<usize>,
    is_full: bool,
}

impl Frame {
    pub fn of(function: &Function) -> Frame {
        if function.has_own_locals {
            return Frame { locals: (0..function.locals.len()).collect(), is_full: false };
        }
        let others = function.param_count..function.locals.len();
        let surviving = others.filter(|&local| function.locals[local].survives_recursion);
        let room = FULL_FRAME.saturating_sub(function.param_count);
        let locals: Vec<_> = (0..function.param_count).chain(surviving.take(room)).collect();
        Frame { is_full: locals.len() >= FULL_FRAME, locals }
    }

    /// `x = f()` keeps `x` on the stack. A full frame spares that, and takes the result from `R`.
    pub fn is_full(&self) -> bool {
        self.is_full
    }
}

/// original-awk and busybox also use the machine's stack for each statement around the call.
pub fn call_cost(caller: &Function, site: Site) -> i32 {
    let frame = Frame::of(caller);
    (frame.locals.len() + usize::from(!frame.is_full())).max(1 + site.nesting / 4) as i32
}

/// By function: whether a caller with a full frame wants its result.
pub fn find_result_setters(script: &Script) -> Vec<bool> {
    let mut sets_result = vec![false; script.functions.len()];
    for caller in script.functions.iter().filter(|function| Frame::of(function).is_full()) {
        walk_stmts(&caller.body, &mut |stmt| {
            if let Stmt::Call(call, Some(_)) = stmt
                && let (Callee::Function(callee), true) = (&call.callee, call.recurses)
            {
                sets_result[*callee] = true;
            }
        });
    }
    sets_result
}

/// What the stack has left for recursion.
pub fn budget(script: &Script) -> usize {
    let mut needs = Needs { script, by_function: vec![None; script.functions.len()] };
    let deepest = (0..script.functions.len()).map(|index| needs.of_function(index)).max();
    MAWK_STACK.saturating_sub(RUNTIME_SHARE + deepest.unwrap_or(0) + script.reserved_depth as usize)
}

/// Whether the calls that do not recurse leave half of the stack.
pub fn is_roomy(script: &Script) -> bool {
    budget(script) + script.reserved_depth as usize >= MAWK_STACK / 2
}

/// The stack that calls take without going round a cycle.
struct Needs<'a> {
    script: &'a Script,
    by_function: Vec<Option<usize>>,
}

impl Needs<'_> {
    fn of_function(&mut self, index: usize) -> usize {
        if let Some(known) = self.by_function[index] {
            return known;
        }
        self.by_function[index] = Some(0);
        let function = &self.script.functions[index];
        let mut most = 0;
        walk_stmts(&function.body, &mut |stmt| {
            if let Stmt::Call(call, _) = stmt {
                let callee = self.of_callee(&call.callee);
                // The budget itself pays for a recursive call's own frame.
                most = most.max(if call.recurses { callee.saturating_sub(1) } else { callee });
            }
            let mut waiting = 0;
            stmt.exprs(|expr| {
                most = most.max(waiting + self.of_expr(expr));
                waiting += usize::from(!matches!(stmt, Stmt::If(..)));
            });
        });
        let need = Frame::of(function).locals.len() + 1 + most;
        self.by_function[index] = Some(need);
        need
    }

    fn of_callee(&mut self, callee: &Callee) -> usize {
        match callee {
            Callee::Function(index) => self.of_function(*index),
            Callee::Host(_) => 0,
        }
    }

    fn of_expr(&mut self, expr: &Expr) -> usize {
        let mut most =
            if let Kind::Call(call) = &expr.kind { self.of_callee(&call.callee) } else { 1 };
        let mut waiting = 0;
        expr.operands(|operand| {
            most = most.max(waiting + self.of_expr(operand));
            waiting += 1;
        });
        most
    }
}
