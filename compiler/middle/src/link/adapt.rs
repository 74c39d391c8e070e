//! Repairs references that were compiled without knowing their target: calls without a matching
//! prototype, and uses of a weak symbol that nothing defines.

use sprout_ir::{
    Base, Callee, Class, Definition, Expr, ExprId, Function, Linkage, Place, Stmt, Symbol,
    SymbolId, UnaryOp,
};

pub fn is_null(symbol: &Symbol) -> bool {
    !symbol.is_defined() && symbol.linkage == Linkage::Weak
}

enum Repair {
    Null,
    /// A call of an object, or an access to a function's bytes.
    ThroughPointer,
    /// A call that must get these classes of parameters and result.
    Signature {
        params: Vec<Class>,
        variadic: bool,
        result: Class,
    },
}

fn repair_for(user: &Function, id: ExprId, expr: Expr, symbols: &[Symbol]) -> Option<Repair> {
    let symbol = &symbols[expr.symbol()?.index()];
    match (expr, &symbol.definition) {
        _ if is_null(symbol) => Some(Repair::Null),
        (Expr::Call(_, args), Definition::Function(callee)) => {
            (!user.suits(args, user.class(id), callee)).then(|| Repair::Signature {
                params: callee.params().iter().map(|param| param.class).collect(),
                variadic: callee.variadic,
                result: callee.result,
            })
        }
        (Expr::Call(..), Definition::Data(_))
        | (Expr::Load(..) | Expr::Store(..), Definition::Function(_) | Definition::None) => {
            Some(Repair::ThroughPointer)
        }
        _ => None,
    }
}

/// Whether node `id` of `user` needs a repair.
pub fn is_mismatched(user: SymbolId, id: ExprId, symbols: &[Symbol]) -> bool {
    let user = symbols[user.index()].function();
    user.is_some_and(|user| repair_for(user, id, user[id], symbols).is_some())
}

pub fn adapt_references(user: SymbolId, symbols: &mut [Symbol]) {
    let mut repairs = Vec::new();
    if let Some(function) = symbols[user.index()].function() {
        function.walk(&mut |id, expr| {
            repairs.extend(repair_for(function, id, expr, symbols).map(|repair| (id, repair)))
        });
    }
    let Some(function) = symbols[user.index()].function_mut() else { return };
    for (id, repair) in repairs {
        let expr = function[id];
        let repaired = match (repair, expr.symbol()) {
            (Repair::Signature { params, variadic, result }, _) => {
                with_signature(function, id, &params, variadic, result)
            }
            (Repair::ThroughPointer, Some(symbol)) => {
                let pointer = function.address(Place::at(Base::Symbol(symbol)));
                through(expr, pointer)
            }
            _ => through(expr, function.constant_of(function.pointer, 0)),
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

/// Missing arguments are zero, extra ones are evaluated and dropped, and values of another class
/// are converted.
fn with_signature(
    function: &mut Function,
    call: ExprId,
    params: &[Class],
    variadic: bool,
    result: Class,
) -> Expr {
    let Expr::Call(callee, args) = function[call] else { return function[call] };
    let (mut args, mut evaluation) = (function[args].to_vec(), Vec::new());
    let count = if variadic { params.len().max(args.len()) } else { params.len() };
    if args.iter().skip(count).any(|&extra| !function.is_pure(extra)) {
        for arg in &mut args {
            let (saved, saving) = function.saved(*arg);
            evaluation.push(Stmt::Eval(saving));
            *arg = function.get(saved);
        }
    }
    args.resize_with(count, || function.constant(0));
    for (arg, &class) in args.iter_mut().zip(params) {
        *arg = function.convert(class, *arg);
    }
    let mut value = Expr::Call(callee, function.add_list(&args));
    let wanted = function.class(call);
    if result != wanted {
        value = Expr::Unary(UnaryOp::Convert(wanted), function.add_as(result, value));
    }
    if evaluation.is_empty() {
        value
    } else {
        Expr::Block(function.add_block(evaluation), function.add_as(wanted, value))
    }
}
