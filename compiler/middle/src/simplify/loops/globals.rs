//! Keeps a copy of a global in a variable while a loop both reads and writes it.
//!
//! Every store still goes to memory, so callees, signal handlers and the code after any exit see
//! the present value. The copy is loaded again after each call.

use super::survey::{Survey, is_call};
use sprout_ir::{Base, Class, Expr, ExprId, Function, Name, Place, Stmt, VarId, Width};
use std::cmp::Reverse;

/// More would not find registers.
const MAX_COPIES: usize = 4;

struct Cached {
    width: Width,
    place: Place,
    var: VarId,
}

/// Gives the preheader.
pub fn cache(function: &mut Function, survey: &Survey, looped: &Stmt) -> Vec<ExprId> {
    let candidates = survey.globals.iter().filter_map(|(&symbol, accesses)| {
        let (width, offset) = accesses.part?;
        let gains = accesses.stores > 0 && accesses.loads > survey.calls;
        let fits = accesses.are_inside && !width.is_narrow() && width.class() != Class::F80;
        (gains && fits).then_some((accesses.loads, symbol, width, offset))
    });
    let mut candidates: Vec<_> = candidates.collect();
    if candidates.is_empty() {
        return Vec::new();
    }
    candidates.sort_unstable_by_key(|&(loads, symbol, ..)| (Reverse(loads), symbol));
    let copies = candidates.into_iter().take(MAX_COPIES).map(|(_, symbol, width, offset)| {
        let place = Place { base: Base::Symbol(symbol), offset };
        Cached { width, place, var: function.add_var_of(width.class(), Name::default()) }
    });
    let copies: Vec<Cached> = copies.collect();
    let mut nodes = Vec::new();
    function.walk_block(std::slice::from_ref(looped), &mut |id, _| nodes.push(id));
    for id in nodes {
        if let Some(replacement) = using_copies(function, id, &copies) {
            function.replace(id, replacement);
        }
    }
    load_all(function, &copies)
}

fn load_all(function: &mut Function, copies: &[Cached]) -> Vec<ExprId> {
    let load = |&Cached { width, place, var }: &Cached| {
        let value = function.add(Expr::Load(width, place));
        function.set(var, value)
    };
    copies.iter().map(load).collect()
}

fn using_copies(function: &mut Function, id: ExprId, copies: &[Cached]) -> Option<Expr> {
    let copy_of = |place| copies.iter().find(|copy| copy.place == place).map(|copy| copy.var);
    Some(match function[id] {
        Expr::Load(_, place) => Expr::Get(copy_of(place)?),
        Expr::Store(width, value, place) => {
            Expr::Store(width, function.set(copy_of(place)?, value), place)
        }
        _ if is_call(function, id) => {
            let call = function.duplicate(id);
            let (result, call) = function.saved(call);
            let (loads, result) = (load_all(function, copies), function.get(result));
            Expr::Seq(call, loads.into_iter().fold(result, |rest, load| function.seq(load, rest)))
        }
        _ => return None,
    })
}
