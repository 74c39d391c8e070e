//! The rule for `make` that says which headers a source reads (`-M` and its family).

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use sprout_pp::Dependency;

use crate::command::{Command, Goal, in_this_folder};
use crate::destination::Destination;
use crate::failure::{Failure, Outcome};
use crate::inputs::is_stdin;

pub fn destination(command: &Command, source: &Path) -> Destination {
    match (&command.dependencies.file, &command.output) {
        (Some(file), _) => Destination::named(file),
        (None, _) if command.goal == Goal::Dependencies => command.destination(source),
        (None, Some(output)) => Destination::File(output.with_extension("d")),
        (None, None) => Destination::File(in_this_folder(source, "d")),
    }
}

pub fn rule(command: &Command, source: &Path, headers: &[Dependency]) -> Outcome<Vec<u8>> {
    let options = &command.dependencies;
    let mut rule = match &command.output {
        _ if !options.targets.is_empty() => options.targets.join(&b' '),
        Some(output) if command.goal > Goal::Preprocessed => quoted(output)?,
        _ => quoted(&in_this_folder(source, "o"))?,
    };
    rule.push(b':');
    if !is_stdin(source) {
        rule.push(b' ');
        rule.extend(quoted(source)?);
    }
    let mut phony_rules = Vec::new();
    for header in headers.iter().filter(|header| !(header.system && options.skip_system)) {
        let name = quoted(&header.path)?;
        rule.extend([b" \\\n  ", &name[..]].concat());
        if options.phony {
            phony_rules.extend([&name[..], b":\n"].concat());
        }
    }
    rule.push(b'\n');
    rule.extend(phony_rules);
    Ok(rule)
}

/// A file name as `make` reads it. A name that `make` would take for a recipe is refused.
pub fn quoted(path: &Path) -> Outcome<Vec<u8>> {
    let mut name = Vec::new();
    for &byte in path.strip_prefix(".").unwrap_or(path).as_os_str().as_bytes() {
        match byte {
            b'\n' | b';' => {
                return Err(Failure::cannot(
                    "write a rule for",
                    path,
                    "make cannot quote its name",
                ));
            }
            b'$' => name.push(b'$'),
            b' ' | b'\t' | b'#' | b':' => {
                let backslashes =
                    name.iter().rev().take_while(|&&earlier| earlier == b'\\').count();
                name.extend(std::iter::repeat_n(b'\\', backslashes + 1));
            }
            _ => {}
        }
        name.push(byte);
    }
    Ok(name)
}
