//! The linker: from modules to a program that holds only what its entry can reach.

mod adapt;
mod error;
mod resolve;

pub use error::LinkError;

use crate::library::Library;
use crate::renumber::{SYMBOLS_PER_TASK, keep_symbols};
use rayon::prelude::*;
use resolve::{Location, Mentions, Resolver, mentions_of};
use rustc_hash::FxHashMap;
use sprout_ir::{
    Callee, Data, DataKind, Definition, Expr, Function, Initializer, Linkage, Module, Name, Origin,
    Program, Relocation, Stmt, Symbol, SymbolId, Target,
};

pub enum Input {
    Module(Module),
    /// Members are linked only if they define something that is needed, wherever they stand.
    Archive(Vec<Module>),
}

pub struct LinkOptions<'a> {
    pub target: Target,
    /// The result of [`pack`](crate::library::pack).
    pub runtime: &'a [u8],
    pub entry: &'a str,
    /// Whether the back end supplies a function of this name.
    pub host_provides: &'a dyn Fn(&str) -> bool,
}

pub fn link(inputs: Vec<Input>, options: &LinkOptions) -> Result<Program, Vec<LinkError>> {
    let mut resolver = Resolver::new(Library::new(options.runtime));
    resolver.load_inputs(inputs, &[options.entry, "main"]);
    let mut linker = Linker {
        resolver,
        options,
        symbols: Vec::new(),
        homes: Vec::new(),
        literals: FxHashMap::default(),
        undefined: FxHashMap::default(),
        mentions: Vec::new(),
    };
    let entry = linker.include_named(options.entry);
    let mut next = 0;
    while next < linker.symbols.len() {
        linker.include_references(SymbolId::new(next));
        next += 1;
    }
    match entry {
        Some(entry) => linker.finish(entry),
        None => Err(linker.resolver.errors),
    }
}

struct Linker<'a> {
    resolver: Resolver<'a>,
    options: &'a LinkOptions<'a>,
    symbols: Vec<Symbol>,
    /// The module whose symbol numbers each of `symbols` was written with.
    homes: Vec<usize>,
    /// What the code of each of `symbols` mentions, by those numbers until it is included.
    mentions: Vec<Mentions>,
    literals: FxHashMap<Data, SymbolId>,
    undefined: FxHashMap<Name, SymbolId>,
}

impl Linker<'_> {
    fn add(&mut self, symbol: Symbol, home: usize, mentions: Mentions) -> SymbolId {
        self.mentions.push(mentions);
        self.symbols.push(symbol);
        self.homes.push(home);
        SymbolId::new(self.symbols.len() - 1)
    }

    fn include_named(&mut self, name: &str) -> Option<SymbolId> {
        let found = self.resolver.find(name);
        if found.is_none() {
            self.resolver.errors.push(LinkError::Undefined {
                name: name.into(),
                caller: None,
                site: None,
            });
        }
        found.map(|found| self.include(found, None))
    }

    /// The program's symbol for a module's, which `user` refers to.
    fn include(&mut self, reference: Location, user: Option<SymbolId>) -> SymbolId {
        if let Some(included) = *self.resolver.resolved(reference) {
            return included;
        }
        let included = match self.resolver.definition_of(reference) {
            Some(definition) => self.take(definition),
            None => self.include_undefined(reference, user),
        };
        *self.resolver.resolved(reference) = Some(included);
        if self.symbols[included.index()]
            .function()
            .is_some_and(|function| function.returns_in_memory || function.result.is_float())
        {
            self.resolver.check_declared(reference);
        }
        included
    }

    fn take(&mut self, definition: Location) -> SymbolId {
        if let Some(taken) = *self.resolver.taken(definition) {
            return taken;
        }
        let (symbol, mentions) = self.resolver.take(definition);
        let next = SymbolId::new(self.symbols.len());
        let included = match symbol.data() {
            Some(data) if data.kind == DataKind::Literal => {
                *self.literals.entry(data.clone()).or_insert(next)
            }
            _ => next,
        };
        if included == next {
            self.add(symbol, definition.module, mentions);
        }
        *self.resolver.taken(definition) = Some(included);
        included
    }

    fn include_undefined(&mut self, reference: Location, user: Option<SymbolId>) -> SymbolId {
        let (mut symbol, _) = self.resolver.take(reference);
        let is_optional = symbol.linkage == Linkage::Weak;
        match symbol.name.as_str() {
            "__sprout_constructors" => return self.add_initializer_calls(symbol, false),
            "__sprout_destructors" => return self.add_initializer_calls(symbol, true),
            name if (self.options.host_provides)(name) => symbol.linkage = Linkage::External,
            _ if is_optional => {}
            name => {
                let caller =
                    user.map(|user| &self.symbols[user.index()]).filter(|user| !user.in_runtime);
                let site = caller.map(|_| self.resolver.site(symbol.origin));
                let caller =
                    caller.map(|caller| caller.name.to_string()).filter(|name| !name.is_empty());
                self.resolver.errors.push(LinkError::Undefined { name: name.into(), caller, site });
            }
        }
        let next = SymbolId::new(self.symbols.len());
        match *self.undefined.entry(symbol.name.clone()).or_insert(next) {
            known if known != next => known,
            _ => self.add(symbol, reference.module, Vec::new()),
        }
    }

    /// Defines `symbol` as a function that calls every constructor, or every destructor.
    fn add_initializer_calls(&mut self, symbol: Symbol, destructs: bool) -> SymbolId {
        let mut calls: Vec<(usize, Initializer)> = self.resolver.initializers(destructs).collect();
        calls.sort_by_key(|&(module, Initializer { priority, function })| {
            (
                priority,
                module,
                self.resolver.symbol(Location { module, symbol: function }).origin.order,
            )
        });
        if destructs {
            calls.reverse();
        }
        let mut function = Function::new(self.options.target);
        for (module, Initializer { function: symbol, .. }) in calls {
            let callee = Callee::Direct(self.include(Location { module, symbol }, None));
            let call = Expr::Call(callee, function.add_list(&[]));
            let call = function.add(call);
            function.body.push(Stmt::Eval(call));
        }
        let symbol = Symbol { definition: Definition::Function(Box::new(function)), ..symbol };
        let mentions = mentions_of(&symbol);
        self.add(symbol, ALREADY_LINKED, mentions)
    }

    /// Includes the symbols that a definition mentions, and renumbers those of an object.
    fn include_references(&mut self, user: SymbolId) {
        let module = self.homes[user.index()];
        let mut mentions = std::mem::take(&mut self.mentions[user.index()]);
        for (_, symbol) in mentions.iter_mut().filter(|_| module != ALREADY_LINKED) {
            *symbol = self.include(Location { module, symbol: *symbol }, Some(user));
        }
        self.mentions[user.index()] = mentions;
        let Definition::Data(data) = &mut self.symbols[user.index()].definition else { return };
        let mut relocations = std::mem::take(&mut data.relocations);
        relocations.retain_mut(|Relocation { symbol, .. }| {
            *symbol = self.include(Location { module, symbol: *symbol }, Some(user));
            !adapt::is_null(&self.symbols[symbol.index()])
        });
        if let Definition::Data(data) = &mut self.symbols[user.index()].definition {
            data.relocations = relocations;
        }
    }

    /// Gives every function the program's numbers for its symbols, and repairs what does not fit.
    fn resolve_code(&mut self) {
        let symbols =
            self.symbols.par_iter_mut().zip(&self.mentions).with_min_len(SYMBOLS_PER_TASK);
        symbols.for_each(|(user, mentions)| {
            let Some(function) = user.function_mut() else { return };
            for &(id, included) in mentions {
                let symbol = function.exprs_mut()[id.index()].symbol_mut();
                *symbol.expect("the node names a symbol") = included;
            }
        });
        let users = (0..self.symbols.len()).into_par_iter().with_min_len(SYMBOLS_PER_TASK);
        let is_mismatched = |&user: &SymbolId| {
            let mut mentions = self.mentions[user.index()].iter();
            mentions.any(|&(id, _)| adapt::is_mismatched(user, id, &self.symbols))
        };
        for user in users.map(SymbolId::new).filter(is_mismatched).collect::<Vec<_>>() {
            adapt::adapt_references(user, &mut self.symbols);
        }
    }

    fn finish(mut self, entry: SymbolId) -> Result<Program, Vec<LinkError>> {
        let mut errors = std::mem::take(&mut self.resolver.errors);
        if self.symbols[entry.index()].function().is_none() {
            errors.push(LinkError::NotAFunction(self.options.entry.into()));
        }
        if self.symbols.iter().any(|symbol| {
            symbol.name == "main" && symbol.linkage != Linkage::Internal && symbol.data().is_some()
        }) {
            errors.push(LinkError::NotAFunction("main".into()));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        self.resolve_code();
        let mut order: Vec<_> = (0..self.symbols.len()).map(SymbolId::new).collect();
        order.retain(|id| !adapt::is_null(&self.symbols[id.index()]));
        order.sort_by_cached_key(|id| {
            let Symbol { in_runtime, origin: Origin { order, .. }, .. } = self.symbols[id.index()];
            (in_runtime, self.homes[id.index()], order)
        });
        let mut program = Program {
            target: self.options.target,
            files: self.resolver.files,
            symbols: self.symbols,
            entry,
        };
        keep_symbols(&mut program, &order);
        Ok(program)
    }
}

/// The home of a function that the linker made itself.
const ALREADY_LINKED: usize = usize::MAX;
