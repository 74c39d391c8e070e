//! Counts lines of C, of preprocessed C and of scripts.

use std::collections::{BTreeMap, BTreeSet};

/// A last line counts with or without its newline.
pub fn lines(text: &[u8]) -> usize {
    text.split_inclusive(|&byte| byte == b'\n').count()
}

/// The lines of C that hold something other than comments and white space.
pub fn clean_lines(source: &[u8]) -> usize {
    #[derive(Clone, Copy)]
    enum Within {
        Code,
        Literal(u8),
        LineComment,
        BlockComment,
    }
    let mut rest = source.strip_prefix(b"\xef\xbb\xbf").unwrap_or(source);
    let (mut within, mut count, mut has_code) = (Within::Code, 0, false);
    while let [byte, ..] = *rest {
        let (next, length) = match (within, rest) {
            (_, [b'\\', b'\n', ..]) => (within, 2),
            (_, [b'\\', b'\r', b'\n', ..]) => (within, 3),
            (Within::BlockComment, [b'*', b'/', ..]) => (Within::Code, 2),
            (Within::BlockComment, _) => (within, 1),
            (_, [b'\n', ..]) => (Within::Code, 1),
            (Within::Code, [b'/', b'*', ..]) => (Within::BlockComment, 2),
            (Within::Code, [b'/', b'/', ..]) => (Within::LineComment, 2),
            (Within::Code, [b'"' | b'\'', ..]) => (Within::Literal(byte), 1),
            (Within::Literal(_), [b'\\', _, ..]) => (within, 2),
            (Within::Literal(quote), _) if byte == quote => (Within::Code, 1),
            _ => (within, 1),
        };
        let is_comment = |state| matches!(state, Within::LineComment | Within::BlockComment);
        has_code |= !is_comment(within) && !is_comment(next) && !byte.is_ascii_whitespace();
        if rest[length - 1] == b'\n' {
            count += usize::from(std::mem::take(&mut has_code));
        }
        (within, rest) = (next, &rest[length..]);
    }
    count + usize::from(has_code)
}

/// What `sprout -E` printed, apart from system headers.
#[derive(Debug, Default, PartialEq)]
pub struct Preprocessed {
    /// The files that its line markers name.
    pub files: BTreeSet<String>,
    /// Its lines that are not blank.
    pub lines: usize,
}

/// `is_own` tells the program's files from system headers.
pub fn preprocessed(output: &str, is_own: impl Fn(&str) -> bool) -> Preprocessed {
    let mut found = Preprocessed::default();
    let mut counting = true;
    for line in output.lines() {
        if let Some(file) = marked_file(line) {
            counting = is_own(&file);
            if counting {
                found.files.insert(file);
            }
        } else if counting && !line.trim().is_empty() {
            found.lines += 1;
        }
    }
    found
}

/// The file of a line marker, `# 12 "file"`.
fn marked_file(line: &str) -> Option<String> {
    let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
    number.parse::<u64>().ok()?;
    Some(rest.rsplit_once('"')?.0.replace("\\\"", "\"").replace("\\\\", "\\"))
}

#[derive(Debug, Default, PartialEq)]
pub struct Script {
    pub lines: usize,
    /// The lines of the runtime section, with its two markers.
    pub runtime: usize,
    /// The blank lines outside it.
    pub blank: usize,
    /// The lines of each function.
    pub functions: BTreeMap<String, usize>,
}

pub fn script(text: &str) -> Script {
    let mut script = Script::default();
    let (mut in_runtime, mut function) = (false, None);
    for line in text.lines() {
        script.lines += 1;
        in_runtime |= line == "# ---- runtime ----";
        script.runtime += usize::from(in_runtime);
        script.blank += usize::from(!in_runtime && line.trim().is_empty());
        in_runtime &= line != "# ---- end of runtime ----";

        function = function_started_by(line).or(function);
        if let Some(name) = function {
            *script.functions.entry(name.to_owned()).or_default() += 1;
        }
        if line.ends_with('}') && !line.starts_with([' ', '\t']) {
            function = None;
        }
    }
    script
}

/// sh has `name() {` and awk has `function name(`.
fn function_started_by(line: &str) -> Option<&str> {
    let name = match line.strip_prefix("function ") {
        Some(rest) => rest.split_once('(')?.0,
        None => line.split_once("() {")?.0,
    };
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_').then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clean_lines_leave_out_comments_but_not_their_lookalikes() {
        let source = "/* a\n b */\n\nint a; // c \\\n still c\nchar *s = \"/* \\\" \";\nint q = '\"'; /*\n*/ int z;";
        assert_eq!((lines(source.as_bytes()), clean_lines(source.as_bytes())), (8, 4));
        let saved = format!("\u{feff}{}\r\n", source.replace('\n', "\r\n"));
        assert_eq!((lines(saved.as_bytes()), clean_lines(saved.as_bytes())), (8, 4));
    }

    #[test]
    fn system_headers_are_not_counted() {
        let output = "# 1 \"a b.c\"\n# 1 \"stdio.h\" 1 3\nint puts();\n# 2 \"a b.c\" 2\n\nint a;\n";
        let expected = Preprocessed { files: ["a b.c".to_owned()].into(), lines: 1 };
        assert_eq!(preprocessed(output, |file| file != "stdio.h"), expected);
    }

    #[test]
    fn scripts_are_split_into_runtime_and_functions() {
        let text = "f() {\n  :\n}\n\n# ---- runtime ----\nfunction g(a) { return a }\n\n# ---- end of runtime ----\n\nf\n";
        let functions = [("f".to_owned(), 3), ("g".to_owned(), 1)].into();
        assert_eq!(script(text), Script { lines: 10, runtime: 4, blank: 2, functions });
    }
}
