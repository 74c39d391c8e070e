//! The embedded runtime: modules and an index of the names they define, usable without decoding
//! more than a program needs.
//!
//! Layout, in little-endian words: the number of names; for each name, in sorted order, the
//! start and end of its text and of its module; then the texts and modules. A module is encoded with
//! its functions left empty, and with the encoding of each beside it.

use crate::object::encoded;
use sprout_ir::{Function, Linkage, Module};
use std::collections::BTreeMap;

const ENTRY_SIZE: usize = 16;

pub fn pack(modules: Vec<Module>) -> Vec<u8> {
    let (mut contents, mut index) = (Vec::new(), BTreeMap::new());
    let mut append = |bytes: &[u8]| {
        contents.extend_from_slice(bytes);
        [contents.len() - bytes.len(), contents.len()]
    };
    for module in &modules {
        let mut outline = module.clone();
        let bodies = outline.symbols.iter_mut().map(|symbol| {
            symbol
                .function_mut()
                .map(|function| encoded(&std::mem::take(function)))
                .unwrap_or_default()
        });
        let bodies: Vec<Vec<u8>> = bodies.collect();
        let extent = append(&encoded(&(outline, bodies)));
        for symbol in &module.symbols {
            if symbol.is_defined() && symbol.linkage != Linkage::Internal {
                let earlier = index.insert(symbol.name.as_str(), extent);
                assert!(earlier.is_none(), "the runtime defines `{}` twice", symbol.name);
            }
        }
    }
    let mut words = vec![index.len()];
    for (name, module) in index {
        words.extend(append(name.as_bytes()).into_iter().chain(module));
    }
    words.into_iter().flat_map(|word| (word as u32).to_le_bytes()).chain(contents).collect()
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Library<'a> {
    entries: &'a [[u8; ENTRY_SIZE]],
    contents: &'a [u8],
}

impl<'a> Library<'a> {
    /// `packed` comes from [`pack`], or is empty.
    pub fn new(packed: &'a [u8]) -> Self {
        let Some((count, rest)) = packed.split_first_chunk() else { return Library::default() };
        let (entries, contents) = rest.split_at(u32::from_le_bytes(*count) as usize * ENTRY_SIZE);
        Library { entries: entries.as_chunks().0, contents }
    }

    /// An entry's name (part 0) or module (part 1).
    fn part(&self, entry: &[u8; ENTRY_SIZE], part: usize) -> &'a [u8] {
        let word = |index: usize| u32::from_le_bytes(entry.as_chunks().0[index]) as usize;
        &self.contents[word(2 * part)..word(2 * part + 1)]
    }

    fn entry(&self, name: &str) -> Option<&'a [u8; ENTRY_SIZE]> {
        let found = self.entries.binary_search_by(|entry| self.part(entry, 0).cmp(name.as_bytes()));
        found.ok().map(|index| &self.entries[index])
    }

    /// Its functions are empty. Each symbol comes with what [`decode_function`] needs for it.
    pub fn module_defining(&self, name: &str) -> Option<(Module, Vec<&'a [u8]>)> {
        Some(postcard::from_bytes(self.part(self.entry(name)?, 1)).expect(PACKED_HERE))
    }
}

const PACKED_HERE: &str = "the runtime was packed by this version";

pub(crate) fn decode_function(bytes: &[u8]) -> Function {
    let mut function: Function = postcard::from_bytes(bytes).expect(PACKED_HERE);
    function.refresh_effects();
    function
}
