//! For a script that may hold misaligned pointers: every access of more than a byte through a
//! pointer becomes a call of the runtime, which looks at the address.

use sprout_ir::{Base, Callee, Expr, Function, SymbolId, UnaryOp, Width};

/// `(address, size)` and `(value, address, size)`.
pub const HELPERS: [&str; 2] = ["__load_anywhere", "__store_anywhere"];

pub fn guard_accesses(function: &mut Function, [load, store]: [SymbolId; 2]) {
    let mut accesses = Vec::new();
    function.walk(&mut |id, expr| {
        if let Expr::Load(width, place) | Expr::Store(width, _, place) = expr
            && width.bytes() > 1
            && matches!(place.base, Base::Pointer(_))
        {
            accesses.push((id, width, place));
        }
    });
    for (id, width, place) in accesses {
        let (address, size) = (function.address(place), function.constant(width.bytes() as i32));
        let guarded = match function[id] {
            Expr::Store(_, value, _) => {
                Expr::Call(Callee::Direct(store), function.add_list(&[value, address, size]))
            }
            _ => match Expr::Call(Callee::Direct(load), function.add_list(&[address, size])) {
                call if width == Width::I16 => {
                    Expr::Unary(UnaryOp::Extend(width), function.add(call))
                }
                call => call,
            },
        };
        function.replace(id, guarded);
    }
    function.compact();
}
