//! Picks from hand-written sh or awk the snippets that a script needs.
//!
//! Blank lines separate snippets. A snippet defines the functions and variables that begin its
//! unindented lines, and needs each snippet whose name stands in its code. Five kinds of comment
//! say more, and are left out of the script:
//!
//! - a line `#= NAME...` defines further names;
//! - a line `#+ NAME...` needs further names;
//! - a line that ends in `#? NAME` is there only if something else needs `NAME`;
//! - a line `#> NAME` says that the function takes a variable's name first, and assigns its result to it;
//! - a line `#! COMMAND` declares an outside command. `tool COMMAND`, which runs one, declares it too.

use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

pub struct Library {
    /// With the index of its file.
    snippets: Vec<(usize, &'static str)>,
    file_count: usize,
    by_name: FxHashMap<&'static str, usize>,
}

pub struct Selection {
    /// For each file, the text of its selected snippets.
    pub files: Vec<String>,
    /// The outside commands that they may run.
    pub commands: BTreeSet<&'static str>,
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

    pub fn assigns_by_name(&self, name: &str) -> bool {
        let mut lines =
            self.by_name.get(name).into_iter().flat_map(|&at| self.snippets[at].1.lines());
        lines.any(|line| line.strip_prefix("#> ") == Some(name))
    }

    /// The snippets that `names` need, in the order of the files, each followed by `gap`.
    pub fn select<'a>(&self, names: impl Iterator<Item = &'a str>, gap: &str) -> Selection {
        let mut is_selected = vec![false; self.snippets.len()];
        let mut wanted: Vec<&str> = names.collect();
        // Lines whose condition does not hold yet.
        let mut waiting = Vec::new();
        while let Some(name) = wanted.pop() {
            let Some(&index) = self.by_name.get(name).filter(|&&index| !is_selected[index]) else {
                continue;
            };
            is_selected[index] = true;
            waiting.extend(self.snippets[index].1.lines());
            waiting.retain(|line| {
                let code = self.code_of(line, &is_selected);
                code.into_iter().flat_map(names_used).for_each(|name| wanted.push(name));
                code.is_none()
            });
        }
        let (mut files, mut commands) = (vec![String::new(); self.file_count], BTreeSet::new());
        for (&(file, snippet), _) in self.snippets.iter().zip(&is_selected).filter(|(_, is)| **is) {
            let start = files[file].len();
            for line in snippet.lines().filter_map(|line| self.code_of(line, &is_selected)) {
                commands.extend(commands_declared(line));
                if !is_directive(line) {
                    files[file].extend([line, "\n"]);
                }
            }
            if files[file].len() > start {
                files[file].push_str(gap);
            }
        }
        Selection { files, commands }
    }

    /// The line without its condition, if that holds.
    fn code_of(&self, line: &'static str, is_selected: &[bool]) -> Option<&'static str> {
        let Some((code, condition)) = line.split_once(" #? ") else { return Some(line) };
        is_selected[self.by_name[condition]].then_some(code)
    }
}

fn is_directive(line: &str) -> bool {
    ["#= ", "#+ ", "#> ", "#! "].iter().any(|start| line.starts_with(start))
}

fn commands_declared(line: &str) -> impl Iterator<Item = &str> {
    let code = if line.starts_with('#') { "" } else { line };
    let tools = code.split("tool ").skip(1).filter_map(|call| names_used(call).next());
    // `command` is built in.
    tools.filter(|&name| name != "command").chain(line.strip_prefix("#! "))
}

pub fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn name_defined(line: &str) -> Option<&str> {
    let line = line.strip_prefix("function ").unwrap_or(line);
    let (name, rest) = line.split_at(line.find(|character| !is_name_character(character))?);
    (!name.is_empty() && name != "PATH" && rest.starts_with(['(', '='])).then_some(name)
}

/// The words of a line, but for its comment.
pub fn names_used(line: &str) -> impl Iterator<Item = &str> {
    let is_comment = line.starts_with("# ") || line.starts_with("#! ");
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

unused() { seek; }
";

    #[test]
    fn selects_what_is_needed_in_file_order() {
        let selected = Library::parse(&[FILE]).select(["outer"].into_iter(), "");
        let expected = "table=1\nprepare\n# Not about unused.\nouter() {\n  inner $table\n}\n";
        assert_eq!(selected.files, [format!("{expected}inner() {{ :; }}\n")]);
    }

    #[test]
    fn a_conditional_line_brings_its_own_needs() {
        for names in [["outer", "seek"], ["outer", "unused"], ["unused", "outer"]] {
            let selected = Library::parse(&[FILE]).select(names.into_iter(), "");
            assert!(
                selected.files[0].contains("  extra\n}") && selected.files[0].contains("extra() {")
            );
        }
    }
}
