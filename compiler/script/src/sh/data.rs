//! Prints the first values of globals and the contents of static data.

use super::lines::fill;
use crate::host;
use crate::tree::{Object, Script};
use sprout_ir::{Name, Width};

/// Taking a string apart takes a shell time in the square of its length.
pub const MAX_TEXT: usize = 96;

/// How an object gets its contents.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Words,
    /// A cell for each byte, extended thus.
    Bytes(Width),
    /// In words, just before its only use.
    InPlace,
}

pub fn store_text(address: i32, text: &[u8]) -> String {
    format!("host_store_text {address} {}", host::sh_quote(text))
}

fn shows_as_text(object: &Object, storage: Storage) -> bool {
    let fits = storage != Storage::Bytes(Width::I8) || object.bytes.is_ascii();
    object.is_text && !object.bytes.is_empty() && fits
}

/// The host functions that store the data.
pub fn helpers(script: &Script, storage: &[Storage]) -> Vec<Name> {
    let objects = script.objects.iter().zip(storage.iter().copied());
    let mut texts = objects.filter(|&(object, storage)| shows_as_text(object, storage)).peekable();
    let mut helpers = Vec::from_iter(texts.peek().map(|_| "__host_store_text".into()));
    if texts.any(|(_, storage)| matches!(storage, Storage::Bytes(_))) {
        helpers.push("__host_store_cell".into());
    }
    helpers
}

pub fn print(script: &Script, storage: &[Storage], in_runtime: bool) -> String {
    let globals = script.globals.iter().filter(|global| global.in_runtime == in_runtime);
    let objects = script.objects.iter().zip(storage.iter().copied());
    let objects = objects.filter(|(object, _)| object.in_runtime == in_runtime);
    let values = globals.map(|global| (&global.name, global.value));
    let addresses = objects.clone().map(|(object, _)| (&object.name, object.address));
    let named = values.chain(addresses).filter(|(name, value)| !name.is_empty() && *value != 0);
    let mut out = fill(named.map(|(name, value)| format!("{name}={value}")));
    for (object, storage) in objects {
        let (width, end) = match storage {
            Storage::InPlace => continue,
            Storage::Words => (Width::Word, "\n"),
            Storage::Bytes(width) => (width, " host_store_cell\n"),
        };
        let pieces = |size| object.bytes.chunks(size).zip((object.address..).step_by(size));
        if shows_as_text(object, storage) {
            pieces(MAX_TEXT).for_each(|(text, at)| out.extend([&store_text(at, text), end]));
            continue;
        }
        let cells = pieces(width.bytes() as usize).filter_map(|(bytes, address)| {
            let value = bytes.iter().rev().fold(0, |word, &byte| word << 8 | i32::from(byte));
            (value != 0).then(|| format!("m{address}={}", width.extend(value)))
        });
        out.push_str(&fill(cells));
    }
    out
}
