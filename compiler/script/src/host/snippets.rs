//! Picks from hand-written sh or awk the snippets that a script needs.
//!
//! Blank lines separate snippets. A snippet defines the functions and variables that begin its
//! unindented lines, and needs each snippet whose name stands in its code. Three kinds of comment
//! say more, and are left out of the script:
//!
//! - a line `#= NAME...` defines further names;
//! - a line `#+ NAME...` needs further names;
//! - a line that ends in `#? NAME` is there only if the script calls `NAME` itself.

use rustc_hash::FxHashMap;

pub struct Library {
    /// With the index of its file.
    snippets: Vec<(usize, &'static str)>,
    file_count: usize,
    by_name: FxHashMap<&'static str, usize>,
}

impl Library {
    pub fn parse(files: &[&'static str]) -> Library {
        let mut snippets = Vec::new();
        for (index, file) in files.iter().enumerate() {
            snippets.extend(file.split("\n\n").map(|snippet| (index, snippet)));
        }
        let mut by_name = FxHashMap::default();
        for (index, (_, snippet)) in snippets.iter().enumerate() {
            for line in snippet.lines() {
                let declared = line.strip_prefix("#= ").unwrap_or_default().split_whitespace();
                by_name.extend(declared.chain(name_defined(line)).map(|name| (name, index)));
            }
        }
        Library { snippets, file_count: files.len(), by_name }
    }

    pub fn defines(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// Whether any snippet's code has this word in it.
    pub fn mentions(&self, name: &str) -> bool {
        let lines = self.snippets.iter().flat_map(|(_, snippet)| snippet.lines());
        lines.flat_map(names_used).any(|word| word == name)
    }

    /// For each file, the snippets that `names` need, in the file's order.
    pub fn select<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<String> {
        let names: Vec<_> = names.collect();
        let mut texts = vec![None; self.snippets.len()];
        let mut wanted = names.clone();
        while let Some(name) = wanted.pop() {
            let Some(&index) = self.by_name.get(name).filter(|&&index| texts[index].is_none())
            else {
                continue;
            };
            let mut text = String::new();
            for line in self.snippets[index].1.lines() {
                let (line, condition) = line.split_once(" #? ").unwrap_or((line, ""));
                if condition.is_empty() || names.contains(&condition) {
                    names_used(line).for_each(|name| wanted.push(name));
                    if !line.starts_with("#=") && !line.starts_with("#+") {
                        text.extend([line, "\n"]);
                    }
                }
            }
            texts[index] = Some(text);
        }
        let mut files = vec![String::new(); self.file_count];
        for (&(file, _), text) in self.snippets.iter().zip(texts) {
            files[file].extend(text);
        }
        files
    }
}

pub fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn name_defined(line: &str) -> Option<&str> {
    let line = line.strip_prefix("function ").unwrap_or(line);
    let (name, rest) = line.split_at(line.find(|character| !is_name_character(character))?);
    (!name.is_empty() && name != "PATH" && rest.starts_with(['(', '='])).then_some(name)
}

fn names_used(line: &str) -> impl Iterator<Item = &str> {
    let is_comment = line.starts_with("# ");
    let code = if is_comment { "" } else { line.split(" # ").next().unwrap_or(line) };
    code.split(|character| !is_name_character(character)).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::Library;

    const FILE: &str = "\
# About the file.

table=1

#= setup
prepare

#+ setup
# Not about unused.
outer() {
  inner $table
  extra #? seek
}

inner() { :; }

extra() { :; }

seek() { :; }

unused() { :; }
";

    #[test]
    fn selects_what_is_needed_in_file_order() {
        let selected = Library::parse(&[FILE]).select(["outer"].into_iter());
        let expected = "table=1\nprepare\n# Not about unused.\nouter() {\n  inner $table\n}\n";
        assert_eq!(selected, [format!("{expected}inner() {{ :; }}\n")]);
    }

    #[test]
    fn a_conditional_line_brings_its_own_needs() {
        let selected = Library::parse(&[FILE]).select(["outer", "seek"].into_iter());
        assert!(selected[0].contains("  extra\n}") && selected[0].contains("extra() {"));
    }
}
