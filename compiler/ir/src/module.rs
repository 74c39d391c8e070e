//! Translation units, linked programs and their symbols.

use crate::{Function, Name, SymbolId, Target};
use serde::{Deserialize, Serialize};

/// One compiled translation unit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Module {
    pub target: Target,
    /// The source files that [`Origin::file`] indexes.
    pub files: Vec<String>,
    pub symbols: Vec<Symbol>,
    pub constructors: Vec<Initializer>,
    pub destructors: Vec<Initializer>,
    /// Functions that were called without a declaration, and so as if they returned `int`.
    pub implicitly_declared: Vec<SymbolId>,
}

/// A function that runs before `main` or after it. Lower priorities are constructed first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Initializer {
    pub priority: u32,
    pub function: SymbolId,
}

/// What the linker hands to a back end.
///
/// Every symbol is reachable from `entry`. The program's own come first, in source order, then
/// the runtime's. Equal string literals are one symbol, and no alias is left. A symbol without a
/// definition is a function that the back end said it provides. A direct call of a defined
/// function has its result's class and passes exactly its parameters, or at least them if it is
/// variadic; an indirect call may pass any.
///
/// Names are *not* unique: several `static`s may share one.
#[derive(Clone, Debug)]
pub struct Program {
    pub target: Target,
    pub files: Vec<String>,
    pub symbols: Vec<Symbol>,
    pub entry: SymbolId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Symbol {
    /// A `static` local is named `function.variable`; a literal has no name.
    pub name: Name,
    pub linkage: Linkage,
    pub definition: Definition,
    /// Where it is defined or, failing that, first used.
    pub origin: Origin,
    /// Set by the linker on what it pulled from the embedded C library.
    pub in_runtime: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Origin {
    pub file: u32,
    pub line: u32,
    /// Rises through a translation unit, across its included files.
    pub order: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Linkage {
    Internal,
    External,
    /// Yields to an external definition; a null pointer if nothing defines it.
    Weak,
    /// `int x;` at file scope: merges with others of its name.
    Tentative,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Definition {
    #[default]
    None,
    Function(Box<Function>),
    Data(Data),
    Alias(SymbolId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Data {
    pub kind: DataKind,
    pub size: u32,
    pub align: u32,
    /// The first bytes of the object. The rest, and the bytes under a relocation, are zero.
    pub bytes: Vec<u8>,
    /// In rising order of offset.
    pub relocations: Vec<Relocation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DataKind {
    Writable,
    ReadOnly,
    /// A string literal: read-only, with all its bytes present, the terminator too.
    Literal,
}

/// The pointer at `offset` holds the address of `symbol` plus `addend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Relocation {
    pub offset: u32,
    pub symbol: SymbolId,
    pub addend: i32,
}

impl Symbol {
    pub fn function(&self) -> Option<&Function> {
        match &self.definition {
            Definition::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn function_mut(&mut self) -> Option<&mut Function> {
        match &mut self.definition {
            Definition::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn data(&self) -> Option<&Data> {
        match &self.definition {
            Definition::Data(data) => Some(data),
            _ => None,
        }
    }

    pub fn is_defined(&self) -> bool {
        !matches!(self.definition, Definition::None)
    }
}

impl Program {
    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id.index()]
    }

    pub fn functions(&self) -> impl Iterator<Item = (SymbolId, &Function)> {
        let symbols = self.symbols.iter().enumerate();
        symbols.filter_map(|(index, symbol)| Some((SymbolId::new(index), symbol.function()?)))
    }
}
