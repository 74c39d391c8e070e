//! The hand-written part of a script: input, output and the other things that only a host can do.
//!
//! C reaches them as `__host_*` and `__sys_*` functions, declared in `runtime/script/host.h`. Each
//! is a snippet of sh or awk, named without the underscores and emitted only when it is needed.

mod files;
mod snippets;

pub use files::{UserFunction, user_code, user_functions};

use crate::Options;
use snippets::Library;
use sprout_ir::{Name, Range, Target};
use std::sync::LazyLock;

/// Takes a descriptor, then any number of string literals and integers, and prints them in turn.
pub const PRINT: &str = "__host_print";
/// Writes one byte to a descriptor.
pub const PUT: &str = "__host_put";

/// Writes the C string that is its second argument.
pub const PUT_STRING: &str = "__host_put_string";
/// The same, for a string that has a cell for each byte.
pub const PUT_CELLS: &str = "__host_put_cells";

/// What a user's function may call to exchange strings with C.
const PUBLIC: [&str; 2] = ["text_at", "store_text"];

/// The first file runs before the script has assigned any variable.
static SH: LazyLock<Library> = LazyLock::new(|| {
    Library::parse(&[
        include_str!("sh/start.sh"),
        include_str!("sh/output.sh"),
        include_str!("sh/say.sh"),
        include_str!("sh/text.sh"),
        include_str!("sh/input.sh"),
        include_str!("sh/files.sh"),
        include_str!("sh/seek.sh"),
        include_str!("sh/calls.sh"),
        include_str!("sh/unaligned.sh"),
    ])
});

static AWK: LazyLock<Library> = LazyLock::new(|| {
    Library::parse(&[
        include_str!("awk/numbers.awk"),
        include_str!("awk/memory.awk"),
        include_str!("awk/text.awk"),
        include_str!("awk/output.awk"),
        include_str!("awk/input.awk"),
        include_str!("awk/files.awk"),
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

/// Whether a call of this host function never comes back.
pub fn ends_program(name: &str) -> bool {
    name == "__sys_exit" || name == "__host_fail"
}

pub fn result_range(name: &str) -> Range {
    match name {
        "__host_getchar" => Range::new(-1, 255),
        "__host_get" => Range::new(-4096, 255),
        _ => Range::WORD,
    }
}

/// Whether string literals reach this host function as the host's own strings.
pub fn takes_text(name: &str) -> bool {
    name == PRINT || name == "__host_fail"
}

fn public_helpers(user_code: &str) -> impl Iterator<Item = &'static str> {
    PUBLIC.into_iter().filter(|name| user_code.contains(name))
}

pub struct ShRuntime {
    /// Runs before any assignment.
    pub first: String,
    /// Runs at the top level, with the script's arguments.
    pub functions: String,
    /// Whether it reads or writes C's memory, and whether through `store8`.
    pub uses_memory: bool,
    pub uses_store8: bool,
}

pub fn sh_runtime(calls: &[Name], user_code: &str) -> ShRuntime {
    let snippet = |name| if is_primitive(name) { spelling(name) } else { "host_call" };
    let names = calls.iter().map(|name| snippet(name));
    let mut files = SH.select(names.chain(public_helpers(user_code).map(|name| name as &str)));
    let first = files.remove(0);
    let functions = files.concat();
    let uses_store8 = functions.contains("store8");
    let uses_memory = uses_store8 || functions.contains("$M$");
    ShRuntime { first, functions: functions + user_code, uses_memory, uses_store8 }
}

/// The snippets behind `names`, which are spelled as in the script.
pub fn awk_runtime<'a>(names: impl Iterator<Item = &'a str>, user_code: &str) -> String {
    let helpers = public_helpers(user_code).map(|name| name as &str);
    AWK.select(names.chain(helpers)).concat() + user_code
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
