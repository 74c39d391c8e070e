//! What each name means at the current point of the source.

use crate::globals::GlobalId;
use crate::types::Type;
use sprout_ir::{SlotId, VarId};
use sprout_pp::Name;

#[derive(Clone, Copy)]
pub enum Binding {
    Typedef(Type),
    Enumerator(Type, i64),
    Global(Type, GlobalId),
    Local(Type, Storage),
}

/// Where an automatic variable lives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Var(VarId),
    Slot(SlotId),
    /// At the address that the variable holds.
    Behind(VarId),
}

#[derive(Default)]
pub struct Scopes {
    pub names: Namespace<Binding>,
    pub tags: Namespace<Type>,
}

impl Scopes {
    /// Zero at file scope.
    pub fn depth(&self) -> usize {
        self.names.scope_starts.len()
    }

    pub fn enter(&mut self) {
        self.names.enter();
        self.tags.enter();
    }

    pub fn leave(&mut self) {
        self.names.leave();
        self.tags.leave();
    }
}

pub struct Namespace<T> {
    /// For each name, how many entries there were just after its innermost one; zero if none.
    innermost: Vec<u32>,
    entries: Vec<Entry<T>>,
    scope_starts: Vec<u32>,
}

struct Entry<T> {
    name: Name,
    meaning: T,
    shadowed: u32,
}

impl<T> Default for Namespace<T> {
    fn default() -> Self {
        Namespace { innermost: Vec::new(), entries: Vec::new(), scope_starts: Vec::new() }
    }
}

impl<T: Copy> Namespace<T> {
    #[inline]
    pub fn get(&self, name: Name) -> Option<T> {
        let index = self.innermost.get(name.index())?.checked_sub(1)?;
        Some(self.entries[index as usize].meaning)
    }

    pub fn get_in_current_scope(&self, name: Name) -> Option<T> {
        let start = self.scope_starts.last().copied().unwrap_or(0);
        self.get(name).filter(|_| self.innermost[name.index()] > start)
    }

    pub fn bind(&mut self, name: Name, meaning: T) {
        if self.innermost.len() <= name.index() {
            self.innermost.resize(name.index() + 1, 0);
        }
        let innermost = &mut self.innermost[name.index()];
        self.entries.push(Entry { name, meaning, shadowed: *innermost });
        *innermost = self.entries.len() as u32;
    }

    fn enter(&mut self) {
        self.scope_starts.push(self.entries.len() as u32);
    }

    fn leave(&mut self) {
        let start = self.scope_starts.pop().unwrap_or(0);
        for entry in self.entries.drain(start as usize..).rev() {
            self.innermost[entry.name.index()] = entry.shadowed;
        }
    }
}
