//! Prints the first values of globals and the contents of static data.

use super::lines::fill;
use crate::host;
use crate::tree::{Array, Object, Script, word_at};
use sprout_ir::{Name, Width};

/// Taking a string apart takes a shell time in the square of its length.
const MAX_TEXT: usize = 96;

fn shows_as_text(object: &Object) -> bool {
    let fits = object.byte_cells != Some(Width::I8) || object.bytes.is_ascii();
    object.is_text && !object.bytes.is_empty() && fits
}

/// The host functions that store the data.
pub fn helpers(script: &Script) -> Vec<Name> {
    let mut texts =
        script.objects.iter().filter(|object| !script.is_plain && shows_as_text(object)).peekable();
    let mut helpers = Vec::from_iter(texts.peek().map(|_| "__host_store_text".into()));
    if texts.any(|object| object.byte_cells.is_some()) {
        helpers.push("__host_store_cell".into());
    }
    helpers
}

/// The variable that holds the prefix of an array's cells.
pub fn array_name(script: &Script, array: usize) -> String {
    let Array { object, offset, .. } = script.arrays[array];
    let name = object.map_or("", |object| &script.objects[object].name);
    if offset == 0 { format!("M{name}") } else { format!("M{offset}{name}") }
}

/// No address starts with a zero, and all prefixes are of one length, so no two cells get one name.
fn array_prefix(script: &Script, array: usize) -> String {
    format!("m0{array:00$}", script.arrays.len().ilog10() as usize + 1)
}

pub fn array_prefixes(script: &Script) -> String {
    let assignment =
        |array| format!("{}={}", array_name(script, array), array_prefix(script, array));
    fill((0..script.arrays.len()).map(assignment))
}

pub fn print(script: &Script, in_runtime: bool) -> String {
    if script.is_plain {
        return String::new();
    }
    let globals = script.globals.iter().filter(|global| global.in_runtime == in_runtime);
    let objects = script.objects.iter().filter(|object| object.in_runtime == in_runtime);
    let values = globals.map(|global| (&global.name, global.value));
    let addresses = objects.clone().map(|object| (&object.name, object.address));
    let named = values.chain(addresses).filter(|(name, value)| !name.is_empty() && *value != 0);
    let mut out = fill(named.map(|(name, value)| format!("{name}={value}")));
    for object in objects {
        let (width, prefix, end) = match object.byte_cells {
            None => (Width::Word, 'm', ""),
            Some(width) => (width, 'b', " host_store_cell"),
        };
        let pieces = |size| object.bytes.chunks(size).zip((object.address..).step_by(size));
        if shows_as_text(object) {
            let store =
                |(text, at)| format!("host_store_text {at} {}{end}\n", host::sh_quote(text));
            out.extend(pieces(MAX_TEXT).map(store));
            continue;
        }
        let cells = pieces(width.bytes() as usize).filter_map(|(bytes, address)| {
            let value = word_at(bytes, 0);
            (value != 0).then(|| format!("{prefix}{address}={}", width.extend(value)))
        });
        out.push_str(&fill(cells));
    }
    for (index, array) in script.arrays.iter().enumerate() {
        if array.object.is_some_and(|object| script.objects[object].in_runtime) == in_runtime {
            let prefix = array_prefix(script, index);
            out.push_str(&fill(
                array.values.iter().map(|(at, value)| format!("{prefix}{at}={value}")),
            ));
        }
    }
    out
}
