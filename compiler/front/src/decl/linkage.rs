//! Names with linkage (C11 6.2.2): each declaration is merged with the earlier ones.

use super::Declared;
use super::specifiers::StorageClass;
use crate::globals::{GlobalId, State};
use crate::parser::{Parser, Result};
use crate::scope::Binding;
use sprout_pp::{Diagnostic, Punct};

impl Parser<'_> {
    pub(super) fn declare_with_linkage(&mut self, declared: Declared) -> Result<()> {
        let Declared { name, ty, storage, attributes, .. } = declared;
        let id = self.link_declaration(declared)?;
        let is_object = !self.types.is_function(ty);
        if attributes.alias.is_some() {
            self.begin_definition(id, name, State::Defined)?;
        } else if is_object && self.body.is_file_scope() && self.eat(Punct::Equal) {
            self.define_object(id, name)?;
        } else if is_object && storage != Some(StorageClass::Extern) {
            self.begin_definition(id, name, State::Tentative)?;
        }
        Ok(())
    }

    /// Merges a declaration with the earlier ones of its name, and binds the name.
    pub(super) fn link_declaration(&mut self, declared: Declared) -> Result<GlobalId> {
        let Declared { name, ty, storage, is_inline, is_thread_local, attributes } = declared;
        if self.types.is_variably_modified(ty) {
            return self.fail(name.span, "a variable-length array is not allowed here");
        }
        let is_linked = |binding| matches!(binding, Binding::Global(_, id) if self.globals.linked(name.text) == Some(id));
        if !self.scopes.names.get_in_current_scope(name.text).is_none_or(is_linked) {
            return self.redeclared(name);
        }
        let is_hidden = !self.scopes.names.get(name.text).is_none_or(is_linked);
        let is_static = storage == Some(StorageClass::Static);
        let id = match self.globals.linked(name.text) {
            // C11 6.2.2p4 and p7.
            Some(id)
                if is_hidden && self.globals[id].is_internal && !self.types.is_function(ty) =>
            {
                let message =
                    format!("`{}` was declared `static` before", self.spelling(name.text));
                return self.fail(name.span, message);
            }
            Some(id) => self.redeclare(id, declared).map(|()| id)?,
            None => self.globals.add_linked(name, ty, is_static),
        };
        let global = &mut self.globals[id];
        global.attributes = global.attributes.merged(attributes);
        global.is_thread_local = is_thread_local;
        // With `gnu_inline` the meaning of `extern` is reversed.
        global.only_inline &=
            is_inline && (storage == Some(StorageClass::Extern)) == attributes.gnu_inline;
        self.scopes.names.bind(name.text, Binding::Global(global.ty, id));
        self.note_object(name.text, self.globals[id].ty);
        Ok(id)
    }

    fn redeclare(
        &mut self,
        id: GlobalId,
        Declared { name, ty, storage, is_thread_local, .. }: Declared,
    ) -> Result<()> {
        let global = &self.globals[id];
        let (earlier, first) = (global.ty, global.name.map_or(name.span, |first| first.span));
        let is_static = storage == Some(StorageClass::Static);
        // The calls compiled so far stay valid if the function returns one word or nothing.
        let replaces_guess = global.is_implicit
            && self
                .types
                .signature(ty)
                .is_some_and(|signature| !self.types.is_in_memory(signature.result));
        let text = self.spelling(name.text);
        if replaces_guess {
            let global = &mut self.globals[id];
            (global.ty, global.is_internal, global.is_implicit) = (ty, is_static, false);
        } else if !self.types.compatible(earlier, ty) {
            let message = format!("conflicting types for `{text}`: `{}`", self.describe(ty));
            let label = format!("first declared as `{}`", self.describe(earlier));
            return Err(self
                .diagnostics
                .report(Diagnostic::error(name.span, message).label(first, label)));
        } else if global.old_style_type.is_some_and(|defined| !self.types.compatible(defined, ty))
            && self.types.signature(ty).is_some_and(|signature| signature.has_prototype)
        {
            let message = format!("this prototype does not match the definition of `{text}`");
            return self.conflict(name.span, message, first);
        } else if is_thread_local != global.is_thread_local {
            let message = format!("only one declaration of `{text}` has `_Thread_local`");
            return self.conflict(name.span, message, first);
        } else if is_static && !global.is_internal {
            return self.conflict(
                name.span,
                format!("`{text}` was declared without `static` before"),
                first,
            );
        } else if storage.is_none() && global.is_internal && !self.types.is_function(ty) {
            return self.conflict(
                name.span,
                format!("`{text}` was declared `static` before"),
                first,
            );
        } else {
            self.globals[id].ty = self.types.composite(earlier, ty);
        }
        Ok(())
    }
}
