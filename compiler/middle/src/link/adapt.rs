//! Repairs references that were compiled without knowing their target: calls without a matching
//! prototype, and uses of a weak symbol that nothing defines.

use sprout_ir::{
    Base, Callee, Definition, Expr, ExprId, Function, Linkage, Place, Stmt, Symbol, SymbolId,
};

pub fn is_null(symbol: &Symbol) -> bool {
    !symbol.is_defined() && symbol.linkage == Linkage::Weak
}

enum Repair {
    Null,
    /// A call of an object, or an access to a function's bytes.
    ThroughPointer,
    ArgumentCount(usize),
}

fn repair_for(expr: Expr, symbols: &[Symbol]) -> Option<Repair> {
    let symbol = &symbols[expr.symbol()?.index()];
    match (expr, &symbol.definition) {
        _ if is_null(symbol) => Some(Repair::Null),
        (Expr::Call(_, args), Definition::Function(callee)) => {
            let fits =
                args.len == callee.param_count || args.len > callee.param_count && callee.variadic;
            (!fits).then_some(Repair::ArgumentCount(callee.param_count as usize))
        }
        (Expr::Call(..), Definition::Data(_))
        | (Expr::Load(..) | Expr::Store(..), Definition::Function(_) | Definition::None) => {
            Some(Repair::ThroughPointer)
        }
        _ => None,
    }
}

pub fn is_mismatched(expr: Expr, symbols: &[Symbol]) -> bool {
    repair_for(expr, symbols).is_some()
}

pub fn adapt_references(user: SymbolId, symbols: &mut [Symbol]) {
    let mut repairs = Vec::new();
    if let Some(function) = symbols[user.index()].function() {
        function.walk(&mut |id, expr| {
            repairs.extend(repair_for(expr, symbols).map(|repair| (id, repair)))
        });
    }
    let Some(function) = symbols[user.index()].function_mut() else { return };
    for (id, repair) in repairs {
        let expr = function[id];
        let repaired = match (repair, expr.symbol()) {
            (Repair::ArgumentCount(count), _) => with_argument_count(function, expr, count),
            (Repair::ThroughPointer, Some(symbol)) => {
                let pointer = function.address(Place::at(Base::Symbol(symbol)));
                through(expr, pointer)
            }
            _ => through(expr, function.constant(0)),
        };
        function.replace(id, repaired);
    }
    function.compact();
}

/// The same use of a symbol, made through its address. Only a null address is ever just taken.
fn through(expr: Expr, pointer: ExprId) -> Expr {
    let base = Base::Pointer(pointer);
    match expr {
        Expr::Call(_, args) => Expr::Call(Callee::Indirect(pointer), args),
        Expr::Load(width, place) => Expr::Load(width, Place { base, ..place }),
        Expr::Store(width, value, place) => Expr::Store(width, value, Place { base, ..place }),
        Expr::Address(place) => Expr::Const(place.offset),
        _ => expr,
    }
}

/// Missing arguments are zero. Extra ones are evaluated and dropped.
fn with_argument_count(function: &mut Function, call: Expr, count: usize) -> Expr {
    let Expr::Call(callee, args) = call else { return call };
    let (mut args, mut evaluation) = (function[args].to_vec(), Vec::new());
    if args.iter().skip(count).any(|&extra| !function.is_pure(extra)) {
        for arg in &mut args {
            let saved = function.add_temporary();
            evaluation.push(Stmt::Eval(function.set(saved, *arg)));
            *arg = function.get(saved);
        }
    }
    args.resize_with(count, || function.constant(0));
    let call = Expr::Call(callee, function.add_list(&args));
    if evaluation.is_empty() {
        call
    } else {
        Expr::Block(function.add_block(evaluation), function.add(call))
    }
}
