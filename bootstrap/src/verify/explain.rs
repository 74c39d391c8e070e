//! Says how two files differ: a unified diff for text, and places and bytes for anything else.

use std::ops::Range;
use std::time::Duration;

use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol};
use similar::TextDiff;

const MOST_DIFF_LINES: usize = 200;
const MOST_PLACES: usize = 5;
const BYTES_SHOWN: usize = 16;

/// A file's name and contents.
pub type Side<'a> = (&'a str, &'a [u8]);

/// Explains two files that are not equal. The result is whole lines.
pub fn difference(left: Side, right: Side) -> String {
    if !left.1.contains(&0) && !right.1.contains(&0) {
        return text(left, right);
    }
    let heading = format!(
        "--- {} ({} bytes)\n+++ {} ({} bytes)\n",
        left.0,
        left.1.len(),
        right.0,
        right.1.len()
    );
    heading + &binary(left.1, right.1)
}

fn text(left: Side, right: Side) -> String {
    let (old, new) = (visible(left.1), visible(right.1));
    // Past the deadline the diff is still right, only longer.
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old, &new);
    let diff = diff.unified_diff().header(left.0, right.0).to_string();
    let lines: Vec<&str> = diff.split_inclusive('\n').collect();
    let (shown, omitted) = lines.split_at(lines.len().min(MOST_DIFF_LINES));
    match omitted.len() {
        // What `visible` wrote for a byte in one file stood literally in the other.
        _ if shown.is_empty() => binary(left.1, right.1),
        0 => shown.concat(),
        count => format!("{}... and {count} more lines\n", shown.concat()),
    }
}

/// Spells out what a terminal would hide or obey: control characters and bytes that are not UTF-8.
fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            if letter.is_control() && !matches!(letter, '\n' | '\t') || letter == '\u{feff}' {
                text.extend(letter.escape_default());
            } else {
                text.push(letter);
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

fn binary(left: &[u8], right: &[u8]) -> String {
    let length = left.len().max(right.len());
    let mut differing = (0..length).filter(|&offset| left.get(offset) != right.get(offset));
    let total = differing.clone().count();
    let mut text =
        if total == 1 { "1 byte differs\n".to_owned() } else { format!("{total} bytes differ\n") };

    // When code grows, the headers differ first and everything after it moves. Showing one place
    // for each part of the file gets past both.
    let parts = parts_of(if left.len() >= right.len() { left } else { right });
    let mut shown_until = 0;
    for _ in 0..MOST_PLACES {
        let Some(offset) = differing.find(|&offset| offset >= shown_until) else { break };
        let around: Vec<&Part> = parts.iter().filter(|part| part.range.contains(&offset)).collect();
        let place =
            around.iter().map(|part| format!(", {} + {:#x}", part.name, offset - part.range.start));
        text += &format!("at offset {offset:#x}{}\n", place.collect::<String>());
        for (sign, bytes) in [('-', left), ('+', right)] {
            let shown: String = bytes
                .iter()
                .skip(offset)
                .take(BYTES_SHOWN)
                .map(|byte| format!(" {byte:02x}"))
                .collect();
            text +=
                &format!("  {sign}{}\n", if shown.is_empty() { " (end of file)" } else { &shown });
        }
        let innermost_end =
            around.last().filter(|_| total > MOST_PLACES).map(|part| part.range.end);
        shown_until = innermost_end.unwrap_or(offset + BYTES_SHOWN);
    }
    text
}

/// A named stretch of a file.
struct Part {
    name: String,
    range: Range<usize>,
}

/// Lists each part before those inside it. A file that cannot be parsed has none.
fn parts_of(file: &[u8]) -> Vec<Part> {
    let Ok(archive) = ArchiveFile::parse(file) else { return elf_parts(file, 0) };
    let mut parts = Vec::new();
    for member in archive.members().map_while(Result::ok) {
        let (start, size) = member.file_range();
        parts.push(part(format!("member {}", member.name().escape_ascii()), start, size));
        parts.extend(elf_parts(member.data(file).unwrap_or_default(), start));
    }
    parts
}

fn elf_parts(file: &[u8], base: u64) -> Vec<Part> {
    let Ok(elf) = object::File::parse(file) else { return Vec::new() };
    let mut parts = Vec::new();
    let mut add = |name, start: u64, size| parts.push(part(name, start.saturating_add(base), size));
    for section in elf.sections() {
        if let Some((start, size)) = section.file_range() {
            add(format!("section {}", section.name().unwrap_or("?")), start, size);
        }
    }
    // germ writes no section headers.
    if elf.sections().next().is_none() {
        for segment in elf.segments() {
            let (start, size) = segment.file_range();
            add(format!("segment at {:#x}", segment.address()), start, size);
        }
    }
    for symbol in elf.symbols() {
        let section = symbol.section_index().and_then(|index| elf.section_by_index(index).ok());
        let start = section.and_then(|section| {
            section.file_range()?.0.checked_add(symbol.address().checked_sub(section.address())?)
        });
        if let (Some(start), Ok(name)) = (start, symbol.name()) {
            add(format!("symbol {name}"), start, symbol.size());
        }
    }
    // The lengths of the file header and of the program headers that follow it.
    let (header, entry, count_at) = if elf.is_64() { (64, 56, 56) } else { (52, 32, 44) };
    add("ELF headers".into(), 0, header + entry * u64::from(file[count_at]));
    parts
}

fn part(name: String, start: u64, size: u64) -> Part {
    Part { name, range: start as usize..start.saturating_add(size) as usize }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_gets_a_unified_diff_that_shows_hidden_bytes() {
        let diff = difference(("a", b"one\ntwo\n"), ("b", b"one\ntwo\xe9\r\n"));
        assert_eq!(diff, "--- a\n+++ b\n@@ -1,2 +1,2 @@\n one\n-two\n+two\\xe9\\r\n");
    }

    #[test]
    fn other_files_get_offsets_and_bytes() {
        let diff = difference(("a", b"\0\x01"), ("b", b"\0\x01\x02"));
        assert_eq!(
            diff,
            "--- a (2 bytes)\n+++ b (3 bytes)\n1 byte differs\nat offset 0x2\n  - (end of file)\n  + 02\n"
        );
    }
}
