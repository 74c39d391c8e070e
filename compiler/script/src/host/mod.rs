//! The hand-written part of a script: input, output and the other things that only a host can do.
//!
//! C reaches them as `__host_*` and `__sys_*` functions, declared in `runtime/script/host.h`. Each
//! is a snippet of sh or awk, named without the underscores and emitted only when it is needed.
//! Work that both targets leave to a shell is written once, in `tools/`.

mod files;
mod snippets;

pub use files::{UserFunction, user_functions};

use crate::Options;
use files::{outside_commands, user_code, user_mentions};
use snippets::{Library, Selection};
use sprout_ir::{Name, Range, Target};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Takes a descriptor, then any number of string literals and integers, and prints them in turn.
pub const PRINT: &str = "__host_print";
/// Writes one byte to a descriptor.
pub const PUT: &str = "__host_put";

/// Writes the C string that is its second argument.
pub const PUT_STRING: &str = "__host_put_string";
/// The same, for a string that has a cell for each byte.
pub const PUT_CELLS: &str = "__host_put_cells";

/// In a plain script, these take from the recursion budget and give back to it.
pub const DESCEND: &str = "__host_descend";
pub const ASCEND: &str = "__host_ascend";

/// What a user's function may call to exchange strings with C.
const PUBLIC: [&str; 2] = ["text_at", "store_text"];

const TOOLS: [&str; 2] = [include_str!("tools/open.sh"), include_str!("tools/paths.sh")];

/// The first file runs before the script has assigned any variable.
static SH: LazyLock<Library> = LazyLock::new(|| {
    Library::parse(&[
        include_str!("sh/start.sh"),
        TOOLS[0],
        TOOLS[1],
        include_str!("sh/output.sh"),
        include_str!("sh/say.sh"),
        include_str!("sh/text.sh"),
        include_str!("sh/input.sh"),
        include_str!("sh/files.sh"),
        include_str!("sh/position.sh"),
        include_str!("sh/paths.sh"),
        include_str!("sh/process.sh"),
        include_str!("sh/calls.sh"),
        include_str!("sh/unaligned.sh"),
        include_str!("sh/plain.sh"),
    ])
});

/// The tools come first.
static AWK: LazyLock<Library> = LazyLock::new(|| {
    Library::parse(&[
        TOOLS[0],
        TOOLS[1],
        include_str!("awk/numbers.awk"),
        include_str!("awk/bits.awk"),
        include_str!("awk/memory.awk"),
        include_str!("awk/vectors.awk"),
        include_str!("awk/text.awk"),
        include_str!("awk/output.awk"),
        include_str!("awk/input.awk"),
        include_str!("awk/files.awk"),
        include_str!("awk/position.awk"),
        include_str!("awk/paths.awk"),
        include_str!("awk/process.awk"),
        include_str!("awk/plain.awk"),
    ])
});

fn library(target: Target) -> &'static Library {
    if target == Target::Sh { &SH } else { &AWK }
}

/// Whether the host, or one of the user's files, has the function that C calls `name`.
pub fn provides(target: Target, name: &str, options: &Options) -> bool {
    if is_primitive(name) {
        return name == PRINT || library(target).defines(spelling(name));
    }
    user_functions(target, options).iter().any(|function| function.name == name)
}

pub fn is_primitive(name: &str) -> bool {
    name.starts_with("__host_") || name.starts_with("__sys_")
}

/// The name of a host function in the script.
pub fn spelling(name: &str) -> &str {
    if is_primitive(name) { &name[2..] } else { name }
}

/// Whether this function of sh takes the name of a variable first, and leaves its result there.
pub fn assigns_by_name(name: &str) -> bool {
    is_primitive(name) && SH.assigns_by_name(spelling(name))
}

/// Whether this host function may use the addresses that `host.h` sets aside above the stack.
pub fn may_write_above_heap(name: &str) -> bool {
    let writers = ["environment", "status", "readlink", "resolve", "list"];
    !is_primitive(name) || name.strip_prefix("__host_").is_some_and(|name| writers.contains(&name))
}

/// Whether a call of this host function never comes back.
pub fn ends_program(name: &str) -> bool {
    name == "__sys_exit" || name == "__host_fail"
}

pub fn result_range(name: &str) -> Range {
    match name {
        "__host_getchar" => Range::new(-1, 255),
        "__host_argument_cell" => Range::new(1, 0x7800_0000 / 4),
        "__host_get" => Range::new(-4096, 255),
        _ => Range::WORD,
    }
}

/// Whether string literals reach this host function as the host's own strings.
pub fn takes_text(name: &str) -> bool {
    name == PRINT || name == "__host_fail"
}

/// Adds what the user's files call. A plain script also gets blank lines, and the lines `#? plain`.
fn select<'a>(
    library: &Library,
    names: impl Iterator<Item = &'a str>,
    options: &Options,
) -> Selection {
    let public = PUBLIC.into_iter().filter(|name| user_mentions(options, name));
    let more = public.chain(options.plain.then_some("plain")).map(|name| name as &str);
    library.select(names.chain(more), if options.plain { "\n" } else { "" })
}

pub struct ShRuntime {
    /// The script's opening comment.
    pub comment: String,
    /// Runs before any assignment.
    pub first: String,
    /// Runs at the top level, with the script's arguments.
    pub functions: String,
}

/// The snippets behind the host functions in `calls`, and those that `helpers` name.
pub fn sh_runtime(
    calls: &[Name],
    helpers: &[&str],
    options: &Options,
) -> Result<ShRuntime, String> {
    let snippet = |name| if is_primitive(name) { spelling(name) } else { "host_call" };
    let names = calls.iter().map(|name| snippet(name)).chain(helpers.iter().copied());
    let Selection { mut files, commands } = select(&SH, names, options);
    let user_code = user_code(Target::Sh, options, &files.concat())?;
    let first = files.remove(0);
    let functions = files.concat();
    let comment = opening_comment(commands, options);
    Ok(ShRuntime { comment, first, functions: functions + &user_code })
}

pub struct AwkRuntime {
    /// The script's opening comment.
    pub comment: String,
    pub functions: String,
}

/// The snippets behind `names`, which are spelled as in the script.
pub fn awk_runtime<'a>(
    names: impl Iterator<Item = &'a str>,
    options: &Options,
) -> Result<AwkRuntime, String> {
    let Selection { files, commands } = select(&AWK, names, options);
    let (tools, own) = files.split_at(TOOLS.len());
    let own = own.concat();
    let user_code = user_code(Target::Awk, options, &own)?;
    let functions = [tools_for_awk(&tools.concat()), own, user_code].concat();
    Ok(AwkRuntime { comment: opening_comment(commands, options), functions })
}

/// Puts shell functions in the variable `Shell`, with which awk begins each command.
fn tools_for_awk(tools: &str) -> String {
    if tools.is_empty() {
        return String::new();
    }
    let statement = |line: &str| match line.starts_with('#') {
        true => format!("  {line}\n"),
        false => {
            format!("  Shell = Shell \"{}\\n\"\n", line.replace('\\', "\\\\").replace('"', "\\\""))
        }
    };
    format!(
        "BEGIN {{\n{}}}\n",
        tools.lines().filter(|line| !line.is_empty()).map(statement).collect::<String>()
    )
}

/// Names the outside commands of the snippets, and then those of the user's files.
fn opening_comment(commands: BTreeSet<&str>, options: &Options) -> String {
    let mut list = Vec::from_iter(commands);
    let declared = BTreeSet::from_iter(options.host_files.iter().map(outside_commands));
    list.extend(declared.into_iter().filter(|&commands| commands != "none"));
    let list = if list.is_empty() { "none".into() } else { list.join(", ") };
    format!("# Translated from C by sprout. Outside commands that it may run: {list}.\n")
}

/// One shell word of printable ASCII that holds `bytes` in the escapes of `printf %b`.
pub fn sh_quote(bytes: &[u8]) -> String {
    let mut word = String::from("'");
    for &byte in bytes {
        match byte {
            b'\n' => word.push_str("\\n"),
            b'\t' => word.push_str("\\t"),
            b'\\' => word.push_str("\\\\"),
            b'\'' => word.push_str("'\\''"),
            b' '..=b'~' => word.push(byte.into()),
            _ => word.push_str(&format!("\\0{byte:03o}")),
        }
    }
    word + "'"
}
