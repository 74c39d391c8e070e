//! The first values of globals and of memory.

use super::statement::MAX_BLOCK;
use super::{Printer, index_name, quote};
use crate::tree::{Object, word_at};

const BYTES_PER_LINE: usize = 96;
const WORDS_PER_LINE: usize = 12;

impl Printer<'_> {
    /// The statements that set up the data of the program, or of the runtime.
    pub fn data(&mut self, in_runtime: bool) -> Vec<String> {
        let script = self.script;
        if script.is_plain {
            return Vec::new();
        }
        let globals = script.globals.iter().filter(|global| global.in_runtime == in_runtime);
        let mut lines: Vec<_> =
            globals.map(|global| format!("{} = {}", global.name, global.value)).collect();
        for (index, object) in script.objects.iter().enumerate() {
            if object.in_runtime != in_runtime {
                continue;
            }
            let Object { name, address, .. } = object;
            if self.indexed.contains(&index) {
                lines.push(format!("{} = ({name} = {address}) / 4", index_name(name)));
            } else if !name.is_empty() {
                lines.push(format!("{name} = {address}"));
            }
            self.contents(object, &mut lines);
        }
        lines
    }

    fn contents(&mut self, object: &Object, lines: &mut Vec<String>) {
        let in_bytes = object.byte_cells;
        // store_text adds a terminator, for which only a literal is sure to have room.
        let (store, step) = match object.is_text {
            true if in_bytes.is_some() && object.bytes.is_ascii() => ("fill_ascii", BYTES_PER_LINE),
            _ if in_bytes.is_some() => ("fill_bytes", WORDS_PER_LINE * 2),
            true if object.bytes.is_ascii() => ("store_ascii", BYTES_PER_LINE),
            true if object.name.is_empty() => ("store_text", BYTES_PER_LINE),
            _ => ("store_words", WORDS_PER_LINE * 4),
        };
        for (bytes, address) in object.bytes.chunks(step).zip((object.address..).step_by(step)) {
            let Some(last) = bytes.iter().rposition(|&byte| byte != 0) else { continue };
            let text = match (store, in_bytes) {
                ("store_words", _) => list(bytes[..=last].chunks(4).map(|word| word_at(word, 0))),
                ("fill_bytes", Some(kept)) => {
                    list(bytes.iter().map(|&byte| kept.extend(byte.into())))
                }
                _ => quote(bytes),
            };
            self.needs.insert(store);
            lines.push(format!("{store}({address}, {text})"));
        }
    }
}

fn list(numbers: impl Iterator<Item = i32>) -> String {
    format!("\"{}\"", numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" "))
}

/// Statements as `BEGIN` actions.
pub fn begin(lines: &[String]) -> String {
    let action = |lines: &[String]| format!("BEGIN {{\n  {}\n}}\n", lines.join("\n  "));
    lines.chunks(MAX_BLOCK).map(action).collect()
}
