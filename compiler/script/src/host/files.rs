//! The user's own sh or awk files, whose functions C can call.

use super::snippets::{is_name_character, names_used};
use crate::{HostFile, Options};
use sprout_ir::Target;

pub struct UserFunction {
    pub name: String,
    /// In awk, how many it declares.
    pub parameters: usize,
}

/// The functions that the user's files define.
pub fn user_functions(target: Target, options: &Options) -> Vec<UserFunction> {
    options.host_files.iter().flat_map(|file| functions_in(target, file)).collect()
}

/// Whether a user's file has this text in it.
pub fn user_mentions(options: &Options, name: &str) -> bool {
    options.host_files.iter().any(|file| String::from_utf8_lossy(&file.text).contains(name))
}

/// What the file says that it runs.
pub fn outside_commands(file: &HostFile) -> &str {
    let declared = lines(file).find_map(|line| line.strip_prefix(b"# Outside commands: "));
    declared
        .and_then(|list| str::from_utf8(list).ok())
        .filter(|list| list.is_ascii())
        .unwrap_or("what its host files run")
}

/// The user's files as they stand in the script, after the snippets in `runtime`.
pub fn user_code(target: Target, options: &Options, runtime: &str) -> Result<String, String> {
    let mut code = String::new();
    let mut names = Vec::new();
    for file in &options.host_files {
        for UserFunction { name, .. } in functions_in(target, file) {
            let is_taken = runtime.lines().flat_map(names_used).any(|word| word == name);
            let problem = if name.starts_with('_') || is_taken {
                "has a name that the script uses itself"
            } else if names.contains(&name) {
                "is defined twice"
            } else {
                names.push(name);
                continue;
            };
            return Err(format!("{}: the function `{name}` {problem}", file.path));
        }
        for (index, line) in lines(file).enumerate() {
            match str::from_utf8(line) {
                _ if line.trim_ascii_start().starts_with(b"#") && !line.is_ascii() => {
                    let visible = |&byte: &u8| if byte.is_ascii() { byte.into() } else { '?' };
                    code.extend::<&[char]>(&line.iter().map(visible).collect::<Vec<_>>());
                }
                Ok(line) => code.push_str(line),
                Err(_) => {
                    let place = format!("{}:{}", file.path, index + 1);
                    return Err(format!("{place}: not UTF-8; write such bytes as octal escapes"));
                }
            }
            code.push('\n');
        }
    }
    Ok(code)
}

fn lines(file: &HostFile) -> impl Iterator<Item = &[u8]> {
    let text = file.text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&file.text);
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line))
}

/// A definition starts a line: `name()` in sh, `function name(` in awk.
fn functions_in(target: Target, file: &HostFile) -> Vec<UserFunction> {
    let lines: Vec<_> = lines(file).map(String::from_utf8_lossy).collect();
    let definition = |index: usize| {
        let mut line = lines[index].trim_start();
        if target == Target::Awk {
            line = line.strip_prefix("function")?.strip_prefix([' ', '\t'])?.trim_start();
        }
        let (name, rest) = line.split_at(line.find(|character| !is_name_character(character))?);
        let rest = rest.trim_start().strip_prefix('(').filter(|_| !name.is_empty())?;
        if target == Target::Sh && !rest.trim_start().starts_with(')') {
            return None;
        }
        let following = lines[index + 1..].iter().flat_map(|line| line.chars());
        let list: String = rest.chars().chain(following).take_while(|&next| next != ')').collect();
        let parameters = list.split(',').filter(|name| !name.trim().is_empty()).count();
        Some(UserFunction { name: name.into(), parameters })
    };
    (0..lines.len()).filter_map(definition).collect()
}
