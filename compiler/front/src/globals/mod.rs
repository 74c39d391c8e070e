//! Functions and static objects, and their IR symbols.

mod module;

use crate::decl::Attributes;
use crate::limits::{SYMBOL_WEIGHT, max_code_size};
use crate::parser::{Parser, Result};
use crate::types::{Qualifiers, Type};
use rustc_hash::FxHashMap;
use sprout_ir::{Data, DataKind, Definition, Intrinsic, Linkage, Origin, Symbol, SymbolId};
use sprout_pp::{Name, Span, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GlobalId(u32);

/// All that the declarations of one function or static object have said so far.
pub struct Global {
    pub name: Option<Token>,
    pub ty: Type,
    pub is_internal: bool,
    pub state: State,
    pub attributes: Attributes,
    /// Every declaration was `inline` without `extern`, so another unit may define it too.
    pub only_inline: bool,
    pub is_implicit: bool,
    pub is_thread_local: bool,
    /// The prototype that a definition in the old style amounts to.
    pub old_style_type: Option<Type>,
    /// Made at the first use, as most declarations of a header are never used.
    symbol: Option<SymbolId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Declared,
    Tentative,
    Defined,
}

#[derive(Clone, Copy)]
struct Source {
    /// Absent for a string literal or a helper.
    global: Option<GlobalId>,
    /// The definition, or else the first use.
    span: Span,
}

#[derive(Default)]
pub struct Globals {
    all: Vec<Global>,
    /// Those with linkage, which declarations in any scope share.
    linked: FxHashMap<Name, GlobalId>,
    pub symbols: Vec<Symbol>,
    /// One for each symbol.
    sources: Vec<Source>,
    /// The runtime functions that lowering calls.
    helpers: FxHashMap<sprout_ir::Name, SymbolId>,
    /// Of the finished functions and initializers, as `max_code_size` counts it.
    pub code_size: usize,
}

impl std::ops::Index<GlobalId> for Globals {
    type Output = Global;

    fn index(&self, id: GlobalId) -> &Global {
        &self.all[id.0 as usize]
    }
}

impl std::ops::IndexMut<GlobalId> for Globals {
    fn index_mut(&mut self, id: GlobalId) -> &mut Global {
        &mut self.all[id.0 as usize]
    }
}

impl Globals {
    pub fn linked(&self, name: Name) -> Option<GlobalId> {
        self.linked.get(&name).copied()
    }

    pub fn add(&mut self, name: Option<Token>, ty: Type, is_internal: bool) -> GlobalId {
        self.all.push(Global {
            name,
            ty,
            is_internal,
            state: State::Declared,
            attributes: Attributes::default(),
            only_inline: true,
            is_implicit: false,
            is_thread_local: false,
            old_style_type: None,
            symbol: None,
        });
        GlobalId(self.all.len() as u32 - 1)
    }

    pub fn add_linked(&mut self, name: Token, ty: Type, is_internal: bool) -> GlobalId {
        let id = self.add(Some(name), ty, is_internal);
        self.linked.insert(name.text, id);
        id
    }

    pub fn of_symbol(&self, symbol: SymbolId) -> Option<&Global> {
        self.sources[symbol.index()].global.map(|id| &self[id])
    }

    pub fn data(&self, symbol: SymbolId) -> Option<&Data> {
        self.symbols[symbol.index()].data()
    }

    /// The intrinsic that a call of the symbol stands for.
    pub fn intrinsic(&self, symbol: SymbolId) -> Option<Intrinsic> {
        let symbol = &self.symbols[symbol.index()];
        match symbol.name.as_str() {
            "__syscall" => Some(Intrinsic::Syscall),
            "__signal_restorer" => Some(Intrinsic::SignalRestorer),
            "__setjmp" => Some(Intrinsic::SetJump),
            "__longjmp" => Some(Intrinsic::LongJump),
            "alloca" if !symbol.is_defined() => Some(Intrinsic::Alloca),
            _ => None,
        }
    }
}

impl Parser<'_> {
    pub fn check_code_size(&mut self) -> Result<()> {
        let Globals { all, symbols, code_size, .. } = &self.globals;
        let size =
            code_size + self.code.expr_count() + SYMBOL_WEIGHT * all.len().max(symbols.len());
        let limit = max_code_size(self.options.target);
        if size > limit {
            let message = format!(
                "this source has more than the limit of {limit} operations by here; split it"
            );
            return Err(self.give_up(self.token.span, message));
        }
        Ok(())
    }

    fn add_symbol(&mut self, name: sprout_ir::Name, global: Option<GlobalId>) -> SymbolId {
        let linkage = if name.is_empty() { Linkage::Internal } else { Linkage::External };
        let origin = Origin { order: self.position as u32, ..Origin::default() };
        let definition = Definition::None;
        self.globals.symbols.push(Symbol { name, linkage, definition, origin, in_runtime: false });
        self.globals.sources.push(Source { global, span: self.previous_span() });
        SymbolId::new(self.globals.symbols.len() - 1)
    }

    pub fn symbol_of(&mut self, id: GlobalId) -> SymbolId {
        if let Some(symbol) = self.globals[id].symbol {
            return symbol;
        }
        let name = self.globals[id].name.map(|name| self.ir_name(name.text));
        let symbol = self.add_symbol(name.unwrap_or_default(), Some(id));
        self.globals[id].symbol = Some(symbol);
        symbol
    }

    pub fn helper(&mut self, name: sprout_ir::Name) -> SymbolId {
        if let Some(&symbol) = self.globals.helpers.get(&name) {
            return symbol;
        }
        let symbol = self.add_symbol(name.clone(), None);
        self.globals.helpers.insert(name, symbol);
        symbol
    }

    pub fn literal(&mut self, bytes: Vec<u8>, align: u32) -> SymbolId {
        let (kind, size) = (DataKind::Literal, bytes.len() as u32);
        let data = Data { kind, size, align, bytes, relocations: Vec::new() };
        let symbol = self.add_symbol(sprout_ir::Name::default(), None);
        self.globals.symbols[symbol.index()].definition = Definition::Data(data);
        symbol
    }

    /// Notes that the definition starts here, and refuses a second one.
    pub fn begin_definition(
        &mut self,
        id: GlobalId,
        name: Token,
        state: State,
    ) -> Result<SymbolId> {
        let symbol = self.symbol_of(id);
        let earlier = self.globals.sources[symbol.index()].span;
        match (self.globals[id].state, state) {
            (State::Defined, State::Defined) => {
                let message = format!("`{}` is defined twice", self.spelling(name.text));
                return self.conflict(name.span, message, earlier);
            }
            (State::Defined | State::Tentative, State::Tentative) => {}
            _ => {
                self.globals[id].state = state;
                self.globals.sources[symbol.index()].span = name.span;
                self.globals.symbols[symbol.index()].origin.order = self.position as u32;
            }
        }
        Ok(symbol)
    }

    pub fn empty_data(&self, ty: Type, size: u32) -> Data {
        let is_fixed = ty.is(Qualifiers::CONST) && !ty.is(Qualifiers::VOLATILE);
        let kind = if is_fixed { DataKind::ReadOnly } else { DataKind::Writable };
        Data { kind, size, align: self.types.align(ty), bytes: Vec::new(), relocations: Vec::new() }
    }
}
