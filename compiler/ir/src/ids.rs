//! Typed indices into the tables of a module or function.

use serde::{Deserialize, Serialize};

macro_rules! index_types {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            #[inline]
            pub fn new(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

index_types! {
    /// A function or object of a module or program.
    SymbolId;
    /// An expression node of a function.
    ExprId;
    /// A scalar variable, which has no address.
    VarId;
    /// A piece of memory in a function's frame.
    SlotId;
    /// A `goto` label, or the name of a loop, switch or scope.
    LabelId;
    /// The statements of an [`Expr::Block`](crate::Expr::Block).
    BlockId;
}
