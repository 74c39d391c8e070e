//! `@FILE` stands for the words in the file, quoted as for gcc.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;

use crate::failure::{Outcome, usage};
use crate::inputs;

/// Stops files that name each other.
const MAX_FILES: usize = 2000;

/// Leaves alone what follows `--`, which belongs to the program.
pub fn expand(mut words: VecDeque<OsString>) -> Outcome<VecDeque<OsString>> {
    let (mut expanded, mut files) = (VecDeque::new(), 0);
    while let Some(word) = words.pop_front_if(|word| word != "--") {
        let path =
            word.as_bytes().strip_prefix(b"@").map(|name| Path::new(OsStr::from_bytes(name)));
        // As in gcc, a word that names no file stands for itself.
        let Some(path) = path.filter(|path| path.exists()) else {
            expanded.push_back(word);
            continue;
        };
        files += 1;
        if files > MAX_FILES {
            return usage(format!("`{}` leads to more than {MAX_FILES} files", word.display()));
        }
        split(&inputs::read(path)?).into_iter().rev().for_each(|word| words.push_front(word));
    }
    expanded.append(&mut words);
    Ok(expanded)
}

/// White space parts words, except in quotes or after a backslash.
fn split(text: &[u8]) -> Vec<OsString> {
    let mut bytes = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).iter().copied();
    let (mut words, mut word, mut quote) = (Vec::new(), None::<Vec<u8>>, None);
    while let Some(byte) = bytes.next() {
        if quote.is_none() && byte.is_ascii_whitespace() {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        match byte {
            b'\\' => word.extend(bytes.next()),
            _ if quote == Some(byte) => quote = None,
            b'\'' | b'"' if quote.is_none() => quote = Some(byte),
            _ => word.push(byte),
        }
    }
    words.into_iter().chain(word).map(OsString::from_vec).collect()
}
