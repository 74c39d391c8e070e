//! Which definition each name stands for, and which archive and runtime modules that takes.

use super::{Input, LinkError};
use crate::library::{Library, decode_function};
use crate::renumber::SYMBOLS_PER_TASK;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use sprout_ir::{Definition, ExprId, Initializer, Linkage, Module, Name, Origin, Symbol, SymbolId};
use std::collections::hash_map::Entry;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Location {
    pub module: usize,
    pub symbol: SymbolId,
}

/// The live nodes of a function that name a symbol, each with that symbol.
pub type Mentions = Vec<(ExprId, SymbolId)>;

struct Loaded<'a> {
    module: Module,
    /// For the runtime: each function's encoding, as few of them are ever needed.
    encoded: Vec<&'a [u8]>,
    /// For any other module: what each function mentions, found in parallel.
    mentions: Vec<Mentions>,
    /// Whether each symbol had a definition, which the program may have taken since.
    was_defined: Vec<bool>,
    /// The program's symbol that each name resolves to, once known.
    resolved: Vec<Option<SymbolId>>,
    /// The program's symbol that took each definition. An alias can keep an overridden one alive.
    taken: Vec<Option<SymbolId>>,
}

pub struct Resolver<'a> {
    runtime: Library<'a>,
    modules: Vec<Loaded<'a>>,
    exported: FxHashMap<Name, Location>,
    pub files: Vec<String>,
    pub errors: Vec<LinkError>,
}

fn is_exported(symbol: &Symbol) -> bool {
    symbol.is_defined() && symbol.linkage != Linkage::Internal
}

pub fn mentions_of(symbol: &Symbol) -> Mentions {
    let mut mentions = Vec::new();
    if let Some(function) = symbol.function() {
        function.walk(&mut |id, expr| mentions.extend(expr.symbol().map(|symbol| (id, symbol))));
    }
    mentions
}

/// The stronger of two definitions wins.
fn strength(symbol: &Symbol) -> u8 {
    match symbol.linkage {
        _ if symbol.in_runtime => 0,
        Linkage::Weak => 1,
        Linkage::Tentative => 2,
        Linkage::External | Linkage::Internal => 3,
    }
}

impl<'a> Resolver<'a> {
    pub fn new(runtime: Library<'a>) -> Self {
        let exported = FxHashMap::default();
        Resolver { runtime, modules: Vec::new(), exported, files: Vec::new(), errors: Vec::new() }
    }

    /// Loads every module, and the archive members that they or `roots` need.
    pub fn load_inputs(&mut self, inputs: Vec<Input>, roots: &[&str]) {
        let mut members = Vec::new();
        for input in inputs {
            match input {
                Input::Module(module) => self.load(module, None),
                Input::Archive(modules) => members.extend(modules.into_iter().map(Some)),
            }
        }
        let mut offered = FxHashMap::default();
        for (index, member) in members.iter().flatten().enumerate() {
            for symbol in member.symbols.iter().filter(|symbol| is_exported(symbol)) {
                offered.entry(symbol.name.clone()).or_insert(index);
            }
        }
        let mut needed: Vec<Name> = roots.iter().map(|&root| root.into()).collect();
        let mut scanned = 0;
        while !offered.is_empty() && (scanned < self.modules.len() || !needed.is_empty()) {
            let symbols = self.modules[scanned..].iter().flat_map(|loaded| &loaded.module.symbols);
            let undefined = symbols
                .filter(|symbol| !symbol.is_defined() && symbol.linkage == Linkage::External);
            needed.extend(undefined.map(|symbol| symbol.name.clone()));
            scanned = self.modules.len();
            for name in needed.drain(..) {
                let member = offered.get(&name).filter(|_| !self.exported.contains_key(&name));
                if let Some(member) = member.and_then(|&index| members[index].take()) {
                    self.load(member, None);
                }
            }
        }
        self.modules.par_iter_mut().for_each(|loaded| {
            let symbols = loaded.module.symbols.par_iter().with_min_len(SYMBOLS_PER_TASK);
            loaded.mentions = symbols.map(mentions_of).collect();
        });
    }

    fn load(&mut self, mut module: Module, encoded: Option<Vec<&'a [u8]>>) {
        let in_runtime = encoded.is_some();
        for symbol in &mut module.symbols {
            symbol.in_runtime = in_runtime;
            let last_file = (module.files.len() as u32).saturating_sub(1);
            symbol.origin.file = self.files.len() as u32 + symbol.origin.file.min(last_file);
        }
        module.files.resize(module.files.len().max(1), String::new());
        self.files.append(&mut module.files);
        let was_defined = module.symbols.iter().map(Symbol::is_defined).collect();
        let (index, count) = (self.modules.len(), module.symbols.len());
        self.modules.push(Loaded {
            module,
            encoded: encoded.unwrap_or_default(),
            mentions: Vec::new(),
            was_defined,
            resolved: vec![None; count],
            taken: vec![None; count],
        });
        for symbol in (0..count).map(SymbolId::new) {
            self.export(Location { module: index, symbol });
        }
    }

    fn export(&mut self, location: Location) {
        let symbol = &self.modules[location.module].module.symbols[location.symbol.index()];
        if !is_exported(symbol) {
            return;
        }
        let mut entry = match self.exported.entry(symbol.name.clone()) {
            Entry::Occupied(entry) => entry,
            Entry::Vacant(entry) => {
                entry.insert(location);
                return;
            }
        };
        let earlier = &self.modules[entry.get().module].module.symbols[entry.get().symbol.index()];
        let size = |symbol: &Symbol| symbol.data().map(|data| data.size);
        let wins = match (strength(earlier), strength(symbol)) {
            (3, 3) => {
                let (first, second) = (self.site(earlier.origin), self.site(symbol.origin));
                return self.errors.push(LinkError::DefinedTwice {
                    name: symbol.name.to_string(),
                    first,
                    second,
                });
            }
            (2, 2) => size(symbol) > size(earlier),
            (old, new) => new > old,
        };
        if wins {
            entry.insert(location);
        }
    }

    pub fn site(&self, origin: Origin) -> String {
        format!("{}:{}", self.files[origin.file as usize], origin.line)
    }

    pub fn symbol(&self, location: Location) -> &Symbol {
        &self.modules[location.module].module.symbols[location.symbol.index()]
    }

    /// The program's own definition of a name, or else the runtime's.
    pub fn find(&mut self, name: &str) -> Option<Location> {
        if !self.exported.contains_key(name) {
            let (module, encoded) = self.runtime.module_defining(name)?;
            self.load(module, Some(encoded));
        }
        self.exported.get(name).copied()
    }

    pub fn definition_of(&mut self, reference: Location) -> Option<Location> {
        let symbol = self.symbol(reference);
        let mut found = match symbol.linkage {
            Linkage::Internal => reference,
            _ => self.find(&symbol.name.clone())?,
        };
        // An alias names its own module's definition, whatever overrides that name elsewhere.
        for _ in 0..self.modules[found.module].taken.len() {
            match self.symbol(found).definition {
                Definition::Alias(symbol) => found.symbol = symbol,
                _ => {
                    return self.modules[found.module].was_defined[found.symbol.index()]
                        .then_some(found);
                }
            }
        }
        None
    }

    pub fn resolved(&mut self, location: Location) -> &mut Option<SymbolId> {
        &mut self.modules[location.module].resolved[location.symbol.index()]
    }

    pub fn taken(&mut self, location: Location) -> &mut Option<SymbolId> {
        &mut self.modules[location.module].taken[location.symbol.index()]
    }

    /// Moves a symbol's definition out of its module, with the symbols that its code mentions.
    pub fn take(&mut self, location: Location) -> (Symbol, Mentions) {
        let (loaded, index) = (&mut self.modules[location.module], location.symbol.index());
        let symbol = &mut loaded.module.symbols[index];
        let definition = match std::mem::take(&mut symbol.definition) {
            Definition::Alias(_) => Definition::None,
            definition => definition,
        };
        let mut symbol = Symbol { definition, ..symbol.clone() };
        if let Some((function, bytes)) = symbol.function_mut().zip(loaded.encoded.get(index)) {
            *function = decode_function(bytes);
        }
        let found = loaded.mentions.get_mut(index).map(std::mem::take);
        let mentions = found.unwrap_or_else(|| mentions_of(&symbol));
        (symbol, mentions)
    }

    pub fn initializers(&self, destructs: bool) -> impl Iterator<Item = (usize, Initializer)> {
        self.modules.iter().enumerate().flat_map(move |(index, Loaded { module, .. })| {
            let list = if destructs { &module.destructors } else { &module.constructors };
            list.iter().map(move |&initializer| (index, initializer))
        })
    }

    /// For a reference to a function that returns its result in memory.
    pub fn check_declared(&mut self, reference: Location) {
        if self.modules[reference.module].module.implicitly_declared.contains(&reference.symbol) {
            let symbol = self.symbol(reference);
            let (name, site) = (symbol.name.to_string(), self.site(symbol.origin));
            self.errors.push(LinkError::CalledUndeclared { name, site });
        }
    }
}
