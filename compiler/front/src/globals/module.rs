//! Ends a unit: settles each symbol's linkage, definition and origin, and makes the module.

use super::{Global, GlobalId, Source, State};
use crate::parser::{Parser, Result};
use crate::types::{Kind, Length, Type};
use rustc_hash::FxHashMap;
use sprout_ir::{Data, Definition, Initializer, Inlining, Linkage, Module, Origin, SymbolId};
use sprout_pp::{Diagnostic, Name, Token};

impl Parser<'_> {
    pub fn finish_module(mut self) -> Module {
        let mut module = Module {
            target: self.options.target,
            files: Vec::new(),
            symbols: Vec::new(),
            constructors: Vec::new(),
            destructors: Vec::new(),
            implicitly_declared: Vec::new(),
        };
        // Resolving an alias can add symbols.
        let mut index = 0;
        while let Some(&Source { global, .. }) = self.globals.sources.get(index) {
            if let Some(global) = global {
                let _reported = self.finish_symbol(global, SymbolId::new(index), &mut module);
            }
            index += 1;
        }
        let mut file_index = FxHashMap::default();
        for (symbol, source) in self.globals.symbols.iter_mut().zip(&self.globals.sources) {
            if !symbol.name.is_empty() {
                let (path, line) = self.unit.sources().position(source.span);
                let file = *file_index.entry(path).or_insert_with(|| {
                    module.files.push(path.into());
                    module.files.len() as u32 - 1
                });
                symbol.origin = Origin { file, line, ..symbol.origin };
            }
        }
        module.symbols = self.globals.symbols;
        module
    }

    fn finish_symbol(&mut self, id: GlobalId, symbol: SymbolId, module: &mut Module) -> Result<()> {
        let Global { name, ty, state, attributes, is_internal, only_inline, .. } = self.globals[id];
        if let (Some(name), Some(target)) = (name, attributes.alias) {
            self.globals.symbols[symbol.index()].definition = self.alias(name, target)?;
        } else if let (Some(name), State::Tentative) = (name, state) {
            let data = self.zeroed_data(name, ty)?;
            self.globals.symbols[symbol.index()].definition = Definition::Data(data);
        }
        if let Some(label) = attributes.label.filter(|_| !is_internal) {
            self.globals.symbols[symbol.index()].name = self.label_at(label)?;
        }
        if let Some(name) = name.filter(|_| is_internal && state == State::Declared) {
            let message =
                format!("`static` `{}` is used but never defined", self.spelling(name.text));
            self.pedantic_warning(
                name.span,
                Diagnostic::violation(name.span, "undefined-internal", message),
            );
        }
        if self.globals[id].is_implicit {
            module.implicitly_declared.push(symbol);
        }
        let output = &mut self.globals.symbols[symbol.index()];
        output.linkage = match state {
            _ if is_internal => Linkage::Internal,
            _ if attributes.weak => Linkage::Weak,
            State::Defined if only_inline => Linkage::Weak,
            State::Tentative => Linkage::Tentative,
            _ => Linkage::External,
        };
        match &mut output.definition {
            Definition::Data(data) => data.align = data.align.max(attributes.aligned.unwrap_or(1)),
            Definition::Function(function) => {
                if attributes.inlining != Inlining::Unspecified {
                    function.inlining = attributes.inlining;
                }
                let initializer =
                    |priority: u16| Initializer { priority: priority.into(), function: symbol };
                module.constructors.extend(attributes.constructor.map(initializer));
                module.destructors.extend(attributes.destructor.map(initializer));
            }
            Definition::None | Definition::Alias(_) => {}
        }
        Ok(())
    }

    fn alias(&mut self, name: Token, quoted: Name) -> Result<Definition> {
        let quoted = self.spelling(quoted);
        let target = quoted.trim_matches('"');
        let found = self.unit.names().find(target.as_bytes()).filter(|&found| found != name.text);
        match found.and_then(|found| self.globals.linked(found)) {
            Some(id) if self.globals[id].state != State::Declared => {
                Ok(Definition::Alias(self.symbol_of(id)))
            }
            _ => self.fail(
                name.span,
                format!("the alias target `{target}` is not defined in this file"),
            ),
        }
    }

    /// The object that a definition without an initializer makes (C11 6.9.2p2).
    fn zeroed_data(&mut self, name: Token, ty: Type) -> Result<Data> {
        let size = match self.types.kind(ty) {
            Kind::Array(element, Length::Unknown) => self.complete_size(element, name.span)?,
            _ => self.complete_size(ty, name.span)?,
        };
        Ok(self.empty_data(ty, size))
    }
}
