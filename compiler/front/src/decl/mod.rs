//! Declarations (C11 6.7): this file gives each declared name its meaning.

mod attributes;
mod constraints;
mod declarator;
mod function;
mod linkage;
mod local;
mod parameters;
mod specifiers;
mod tagged;

pub use attributes::Attributes;

use crate::globals::{GlobalId, State};
use crate::parser::{Parser, Result};
use crate::scope::Binding;
use crate::types::Type;
use declarator::{Declarator, Naming};
use specifiers::{Specifiers, StorageClass};
use sprout_ir::{Block, Definition};
use sprout_pp::{Diagnostic, Keyword, Punct, Token, TokenKind};

/// One name of a declaration, with everything that was said about it.
#[derive(Clone, Copy)]
struct Declared {
    name: Token,
    ty: Type,
    storage: Option<StorageClass>,
    is_inline: bool,
    is_thread_local: bool,
    attributes: Attributes,
}

impl Parser<'_> {
    pub fn external_declaration(&mut self) -> Result<()> {
        self.skip_extension_keywords();
        if self.at_keyword(Keyword::Asm) {
            return self.unsupported("inline assembly");
        }
        if self.eat(Punct::Semicolon) {
            self.extension(self.previous_span(), "a lone `;` outside a function");
            return Ok(());
        }
        self.declaration(&mut Block::new(), false)
    }

    /// `specifiers (declarator [= initializer]),* ;` or, at file scope, a function definition.
    pub fn declaration(&mut self, out: &mut Block, starts_loop: bool) -> Result<()> {
        if self.at_keyword(Keyword::StaticAssert) {
            return self.static_assertion();
        }
        let (first, earlier_sizes) = (self.token.span, self.body.unevaluated_sizes.len());
        let (start, specifiers) = (self.position, self.specifiers()?);
        let mut may_define = true;
        if starts_loop && specifiers.has_tag_keyword {
            self.check_loop_specifiers(start);
        }
        if self.at(Punct::Semicolon) {
            self.check_bare_declaration(&specifiers, first);
        }
        while !(may_define && self.at(Punct::Semicolon)) {
            let declarator = self.declarator(specifiers.ty, Naming::Required)?;
            let declared = self.declared(&specifiers, &declarator)?;
            self.check_specifiers(&specifiers, declared)?;
            let is_automatic = !self.types.is_function(declared.ty)
                && matches!(
                    declared.storage,
                    None | Some(StorageClass::Auto | StorageClass::Register)
                );
            if starts_loop && !is_automatic {
                self.violation(
                    first,
                    "for-declarations",
                    "a `for` can declare only automatic variables",
                );
            }
            if may_define && declarator.params.is_some() && self.starts_function_body(&declarator) {
                return self.function_definition(declared, declarator, first);
            }
            self.check_identifier_list(&declarator);
            let needs_fixed_size = declared.storage == Some(StorageClass::Static)
                || self.at(Punct::Equal) && self.types.is_array(declared.ty);
            if needs_fixed_size || self.body.is_file_scope() {
                self.report_irregularities(declarator.folded_lengths);
            }
            if let Some(sizes) = self.take_sizes(earlier_sizes) {
                self.code.discard(sizes, out);
            }
            self.declare(declared, out)?;
            may_define = false;
            if !self.eat(Punct::Comma) {
                break;
            }
        }
        self.expect(Punct::Semicolon)
    }

    fn declared(&mut self, specifiers: &Specifiers, declarator: &Declarator) -> Result<Declared> {
        let Some(name) = declarator.name else { return self.expected("a name") };
        if specifiers.is_implicit_int {
            let message = format!("the type of `{}` defaults to `int`", self.spelling(name.text));
            match declarator.params {
                None => self.violation(name.span, "implicit-int", message),
                Some(_) => self.pedantic_warning(
                    name.span,
                    Diagnostic::violation(name.span, "implicit-int", message),
                ),
            }
        }
        let Specifiers { storage, is_inline, is_thread_local, .. } = *specifiers;
        let attributes = specifiers.attributes.merged(declarator.attributes);
        Ok(Declared { name, ty: declarator.ty, storage, is_inline, is_thread_local, attributes })
    }

    fn declare(&mut self, declared: Declared, out: &mut Block) -> Result<()> {
        let has_linkage = self.body.is_file_scope() || self.types.is_function(declared.ty);
        if self.types.is_variably_modified(declared.ty) {
            if self.body.is_file_scope() {
                return self
                    .fail(declared.name.span, "a variable-length array is not allowed here");
            }
            self.body.variably_modified.push(self.position);
        }
        match declared.storage {
            Some(StorageClass::Typedef) => self.declare_typedef(declared),
            Some(StorageClass::Auto | StorageClass::Register) if has_linkage => {
                self.fail(declared.name.span, "only a local variable can be `auto` or `register`")
            }
            Some(StorageClass::Static) if has_linkage && !self.body.is_file_scope() => self
                .fail(declared.name.span, "a function cannot be declared `static` inside another"),
            Some(StorageClass::Extern) => self.declare_with_linkage(declared),
            _ if has_linkage => self.declare_with_linkage(declared),
            Some(StorageClass::Static) => self.declare_static_local(declared),
            _ => self.declare_automatic(declared, out),
        }
    }

    /// Binds a name that may be declared only once in its scope.
    fn bind_once(&mut self, name: Token, binding: Binding) -> Result<()> {
        if self.scopes.names.get_in_current_scope(name.text).is_some() {
            return self.redeclared(name);
        }
        self.scopes.names.bind(name.text, binding);
        Ok(())
    }

    fn redeclared<T>(&mut self, name: Token) -> Result<T> {
        self.fail(
            name.span,
            format!("`{}` is already declared in this scope", self.spelling(name.text)),
        )
    }

    fn declare_typedef(
        &mut self,
        Declared { name, mut ty, attributes, .. }: Declared,
    ) -> Result<()> {
        if let Some(align) = attributes.aligned {
            self.complete_size(ty, name.span)?;
            ty = self.types.realigned(ty, align);
        }
        match self.scopes.names.get_in_current_scope(name.text) {
            // C11 6.7p3.
            Some(Binding::Typedef(earlier))
                if self.types.are_same(earlier, ty) && !self.types.is_variably_modified(ty) =>
            {
                Ok(())
            }
            _ => self.bind_once(name, Binding::Typedef(ty)),
        }
    }

    /// Parses the initializer of a static object.
    fn define_object(&mut self, id: GlobalId, name: Token) -> Result<()> {
        let symbol = self.begin_definition(id, name, State::Defined)?;
        let (ty, data) = self.static_initializer(self.globals[id].ty, name.span)?;
        self.globals.symbols[symbol.index()].definition = Definition::Data(data);
        self.globals[id].ty = ty;
        self.scopes.names.bind(name.text, Binding::Global(ty, id));
        Ok(())
    }

    /// `_Static_assert ( constant [, string] ) ;`
    fn static_assertion(&mut self) -> Result<()> {
        let span = self.advance().span;
        let (value, reason) = self.parenthesized(|this| {
            let (value, ..) = this.integer_constant()?;
            if !this.at(Punct::Comma) {
                this.extension(span, "a static assertion without a message");
            }
            Ok((value, if this.eat(Punct::Comma) { this.string_bytes()?.0 } else { Vec::new() }))
        })?;
        if value == 0 {
            let separator = if reason.is_empty() { "" } else { ": " };
            self.error(
                span,
                format!("static assertion failed{separator}{}", String::from_utf8_lossy(&reason)),
            );
        }
        self.expect(Punct::Semicolon)
    }

    /// Whether a type name begins with the token.
    #[inline]
    pub fn starts_type(&self, token: Token) -> bool {
        match token.kind {
            TokenKind::Identifier => {
                matches!(self.scopes.names.get(token.text), Some(Binding::Typedef(_)))
            }
            TokenKind::Keyword(keyword) => specifiers::is_specifier(keyword),
            _ => false,
        }
    }

    #[inline]
    pub fn starts_declaration(&self) -> bool {
        self.starts_type(self.token) || self.at_keyword(Keyword::StaticAssert)
    }

    /// `specifiers abstract-declarator`
    pub fn type_name(&mut self) -> Result<Type> {
        if !self.starts_type(self.token) {
            return self.expected("a type");
        }
        let span = self.token.span;
        let specifiers = self.specifiers()?;
        if specifiers.storage.is_some() || specifiers.is_thread_local {
            return self.fail(span, "a type name cannot have a storage class");
        }
        self.check_inner_specifiers(&specifiers, span);
        let declarator = self.declarator(specifiers.ty, Naming::Absent)?;
        self.check_identifier_list(&declarator);
        // Only a compound literal makes an object to align.
        if !self.next_is(Punct::OpenBrace) {
            self.refuse_alignas(&specifiers, span)?;
        }
        self.check_alignas(&specifiers, declarator.ty, span)?;
        Ok(match specifiers.alignas {
            None | Some(0) => declarator.ty,
            Some(align) => self.types.realigned(declarator.ty, align),
        })
    }
}
