//! Function definitions, with prototypes or in the old style.

use super::Declared;
use super::declarator::Declarator;
use super::parameters::Param;
use super::specifiers::StorageClass;
use crate::globals::State;
use crate::parser::{Parser, Result};
use crate::scope::{Binding, Storage};
use crate::types::{Class, Qualifiers, Signature, Type};
use sprout_ir::{Base, Block, Definition, Expr, Name, Place, Stmt, VarId};
use sprout_pp::{Diagnostic, Punct, Span, Token};
use std::mem::{replace, take};

impl Parser<'_> {
    pub(super) fn starts_function_body(&self, declarator: &Declarator) -> bool {
        let is_old_style =
            self.types.signature(declarator.ty).is_some_and(|signature| !signature.has_prototype)
                && declarator.params.as_ref().is_some_and(|params| !params.is_empty());
        self.at(Punct::OpenBrace) || is_old_style && self.starts_type(self.token)
    }

    /// `first` is where the definition's specifiers begin.
    pub(super) fn function_definition(
        &mut self,
        declared: Declared,
        declarator: Declarator,
        first: Span,
    ) -> Result<()> {
        let name = declared.name;
        if !self.body.is_file_scope() {
            return self.fail(name.span, "nested functions are not supported");
        }
        let (Some(own), Some(mut params)) =
            (self.types.signature(declared.ty).cloned(), declarator.params)
        else {
            unreachable!("the declarator is a function's");
        };
        if declared.storage == Some(StorageClass::Typedef) {
            return self.fail(name.span, "a typedef cannot have a body");
        }
        if matches!(declared.storage, Some(StorageClass::Auto | StorageClass::Register)) {
            return self.fail(name.span, "only a local variable can be `auto` or `register`");
        }
        for param in &params {
            self.refuse_star(param.star)?;
            if param.name.is_none() {
                self.extension(name.span, "a parameter without a name in a definition");
            }
        }
        let id =
            self.link_declaration(Declared { ty: self.type_to_link(declared, &own), ..declared })?;
        let symbol = self.begin_definition(id, name, State::Defined)?;
        if !own.has_prototype {
            self.old_style_parameters(&mut params)?;
            let is_promoted = |it: &Param| {
                !self.types.compatible_unqualified(it.ty, self.types.promoted_argument(it.ty))
            };
            let prototype =
                self.types.signature(self.globals[id].ty).map_or(&[][..], |it| &it.params);
            if params
                .iter()
                .zip(prototype)
                .any(|(own, &ty)| is_promoted(own) && self.types.compatible_unqualified(own.ty, ty))
            {
                self.extension(name.span, "a prototype that overrides an argument's promotion");
            }
        }
        let passed = self.passed_types(&params, self.globals[id].ty, name)?;
        if self.types.signature(self.globals[id].ty).is_some_and(|it| !it.has_prototype) {
            let prototype = Signature { params: passed.clone(), has_prototype: true, ..*own };
            self.globals[id].old_style_type = Some(self.types.function(prototype));
        }

        let outside = (replace(&mut self.code, take(&mut self.spare_code)), take(&mut self.body));
        self.code.formulas = self.options.plain.then(Box::default);
        let global = &self.globals[id];
        self.body.is_inline_definition =
            global.only_inline && !global.is_internal && !global.attributes.gnu_inline;
        let compiled = self.function_body(name, &own, &params, &passed);
        let mut function = take(&mut self.code);
        self.spare_code = function.trim();
        (self.code, self.body) = outside;
        self.globals.code_size += function.expr_count();
        compiled?;
        if self.options.keep_source {
            function.source = self.unit.sources().text_between(first, self.previous_span());
        }
        self.globals.symbols[symbol.index()].definition = Definition::Function(Box::new(function));
        Ok(())
    }

    /// As in GNU C, an earlier prototype overrides the promotions of an old-style definition.
    fn type_to_link(&self, declared: Declared, own: &Signature) -> Type {
        let earlier = self.globals.linked(declared.name.text).map(|id| self.globals[id].ty);
        let overrides = |&ty: &Type| {
            self.types.signature(ty).is_some_and(|earlier| {
                earlier.has_prototype
                    && self.types.compatible_unqualified(earlier.result, own.result)
            })
        };
        earlier.filter(|ty| !own.has_prototype && overrides(ty)).unwrap_or(declared.ty)
    }

    /// The declarations between `f(a, b)` and its `{`.
    fn old_style_parameters(&mut self, params: &mut [Param]) -> Result<()> {
        let mut undeclared: Vec<Token> = params.iter().filter_map(|param| param.name).collect();
        while !self.at(Punct::OpenBrace) {
            if !self.starts_type(self.token) {
                return self.expected("`{`");
            }
            let specifiers = self.parameter_specifiers()?;
            loop {
                let declared = self.parameter_declarator(&specifiers)?;
                let Some(name) = declared.name else { return self.expected("a parameter's name") };
                if self.types.is_variably_modified(declared.ty) {
                    return self.fail(name.span, "a variable-length parameter needs a prototype");
                }
                let named =
                    |param: &&mut Param| param.name.is_some_and(|own| own.text == name.text);
                let Some(param) = params.iter_mut().find(named) else {
                    return self.fail(
                        name.span,
                        format!("`{}` is not a parameter", self.spelling(name.text)),
                    );
                };
                (param.ty, param.is_register) = (declared.ty, declared.is_register);
                match undeclared.iter().position(|own| own.text == name.text) {
                    Some(index) => _ = undeclared.remove(index),
                    None => _ = self.redeclared::<()>(name),
                }
                if !self.eat(Punct::Comma) {
                    break;
                }
            }
            self.expect(Punct::Semicolon)?;
        }
        for Token { text, span, .. } in undeclared {
            let message = format!("the type of `{}` defaults to `int`", self.spelling(text));
            self.pedantic_warning(span, Diagnostic::violation(span, "implicit-int", message));
        }
        Ok(())
    }

    /// The types that callers pass: those of any prototype, else the promoted ones.
    fn passed_types(&mut self, params: &[Param], function: Type, name: Token) -> Result<Vec<Type>> {
        let prototype = self.types.signature(function).filter(|signature| signature.has_prototype);
        let passed = match prototype {
            Some(signature) => signature.params.clone(),
            None => params.iter().map(|param| self.types.promoted_argument(param.ty)).collect(),
        };
        let agrees = |(param, &passed): (&Param, &Type)| {
            self.types.compatible_unqualified(param.ty, passed)
                || self.types.compatible_unqualified(self.types.promoted_argument(param.ty), passed)
        };
        if passed.len() != params.len() || !params.iter().zip(&passed).all(agrees) {
            let message = format!(
                "the parameters of `{}` do not match its prototype",
                self.spelling(name.text)
            );
            return self.fail(name.span, message);
        }
        for param in params {
            self.complete_size(param.ty, param.name.unwrap_or(name).span)?;
        }
        Ok(passed)
    }

    fn function_body(
        &mut self,
        name: Token,
        signature: &Signature,
        params: &[Param],
        passed: &[Type],
    ) -> Result<()> {
        let result = signature.result;
        if !self.types.is_void(result) {
            self.complete_size(result, name.span)?;
        }
        self.code.variadic = signature.variadic;
        self.code.returns_value = matches!(self.types.class(result), Class::Word(_));
        self.code.result = self.types.value_class(result);
        self.code.returns_in_memory = self.types.is_in_memory(result);
        self.body.function = Some((name, result));
        self.body.result_pointer =
            self.code.returns_in_memory.then(|| self.pointer_variable("result".into()));
        let words: Vec<VarId> =
            params.iter().zip(passed).map(|(param, &ty)| self.parameter_words(param, ty)).collect();
        self.code.param_count = self.code.vars.len() as u32;

        self.scopes.enter();
        let mut body = self.open_block();
        for ((&param, &passed), first_word) in params.iter().zip(passed).zip(words) {
            self.receive(param, passed, first_word, &mut body)?;
        }
        self.expect(Punct::OpenBrace)?;
        self.block_items(&mut body)?;
        self.scopes.leave();

        self.finish_body(name, result, &mut body);
        let body = self.finish_frame(body);
        self.code.body = self.close_block(body);
        Ok(())
    }

    /// Adds the variables that receive an argument, and returns the first.
    fn parameter_words(&mut self, param: &Param, passed: Type) -> VarId {
        let name = param.name.map(|name| self.ir_name(name.text)).unwrap_or_default();
        let first = VarId::new(self.code.vars.len());
        let Some(parts) = self.argument_parts(passed, true) else {
            return self.pointer_variable(name);
        };
        for (index, (width, _)) in (0..).zip(&parts) {
            let name = if parts.len() > 1 { word_name(&name, index) } else { name.clone() };
            self.code.add_var_of(width.class(), name);
        }
        first
    }

    /// Binds a parameter's name to the words that the caller passed.
    fn receive(
        &mut self,
        param: Param,
        passed: Type,
        first_word: VarId,
        out: &mut Block,
    ) -> Result<()> {
        let Some(name) = param.name else { return Ok(()) };
        let ty = match param.variable_at {
            Some(start) => self.evaluate_parameter_type(start, out)?,
            None => param.ty,
        };
        let mut storage = match self.argument_parts(passed, true) {
            None => Storage::Behind(first_word),
            Some(parts) if self.types.is_in_memory(passed) => {
                let size = parts.last().map_or(0, |&(width, offset)| offset as u32 + width.bytes());
                let slot = self.code.add_slot(self.ir_name(name.text), size, false);
                for (var, (width, offset)) in (first_word.0..).map(VarId).zip(parts) {
                    let (part, place) =
                        (self.code.get(var), Place::at(Base::Slot(slot)).plus(offset));
                    out.push(Stmt::Eval(self.code.add(Expr::Store(width, part, place))));
                }
                Storage::Slot(slot)
            }
            Some(_) => Storage::Var(first_word),
        };
        if !self.types.compatible_unqualified(ty, passed)
            || self.types.align(ty) > self.word_size()
            || ty.is(Qualifiers::VOLATILE)
        {
            let received = self.local_operand(passed, storage, name.span);
            let value = self.coerce(received, ty)?;
            storage = self.automatic_storage(self.ir_name(name.text), ty, self.types.align(ty));
            let target = self.local_operand(ty, storage, name.span);
            let stored = self.store(target, value);
            self.discard(stored, out);
        }
        self.body.registers.extend(param.is_register.then_some(storage));
        self.bind_once(name, Binding::Local(ty, storage))
    }

    /// Parses a parameter again, now that its array lengths can be computed from earlier ones.
    fn evaluate_parameter_type(&mut self, start: usize, out: &mut Block) -> Result<Type> {
        let resume = self.position;
        self.seek(start);
        let param = self.parameter();
        self.seek(resume);
        if let Some(sizes) = self.take_sizes(0) {
            self.code.discard(sizes, out);
        }
        Ok(param?.ty)
    }

    /// Handles running off the end of the body.
    fn finish_body(&mut self, name: Token, result: Type, body: &mut Block) {
        if !self.types.is_void(result) && self.can_complete(body) {
            if name.text != sprout_pp::Name::MAIN {
                let message = format!(
                    "`{}` can reach its end without returning a value",
                    self.spelling(name.text)
                );
                self.warn(self.previous_span(), "return-type", message);
            } else if self.code.returns_value {
                body.push(Stmt::Return(Some(self.code.constant_of(self.code.result, 0))));
            }
        } else if name.text == sprout_pp::Name::MAIN && self.types.is_void(result) {
            self.code.returns_value = true;
            body.push(Stmt::Return(Some(self.code.constant(0))));
        }
        self.finish_labels(body);
        self.keep_all_as_written();
    }
}

fn word_name(parameter: &str, index: u32) -> Name {
    let mut name = Name::new(parameter);
    if !name.is_empty() {
        name.extend(['_', char::from(b'0' + index as u8)]);
    }
    name
}
