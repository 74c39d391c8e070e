//! The sh and awk back ends: one lowering to a small tree, and an emitter for each host.

mod analysis;
mod arithmetic;
mod awk;
mod host;
mod lower;
mod plain;
mod print;
mod sh;
mod terms;
pub mod tree;
mod verify;
mod walk;

use sprout_ir::{Program, Target};

/// The lines between which a script keeps all that does not come from the program's own source.
pub const RUNTIME_START: &str = "# ---- runtime ----";
pub const RUNTIME_END: &str = "# ---- end of runtime ----";

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Puts each function's C source above it, as a comment.
    pub annotate: bool,
    /// Keeps the frames of recursive functions in memory, so that the host's stack stays flat.
    pub frames_in_memory: bool,
    /// Writes the script to be read: constants by name, and no rewriting for speed.
    pub plain: bool,
    /// What the opening comment of a plain script lists.
    pub sources: Vec<String>,
    pub flags: Vec<String>,
    /// Gives the lowered tree, in place of the script.
    pub emit_tree: bool,
    pub host_files: Vec<HostFile>,
}

/// Shell or awk text that is copied into the script, and whose functions C can call.
#[derive(Clone, Debug)]
pub struct HostFile {
    pub path: String,
    pub text: Vec<u8>,
}

/// Whether the back end supplies the function `name`, so that the linker need not find it.
pub fn provides(target: Target, name: &str, options: &Options) -> bool {
    lower::is_supplied(name) || host::provides(target, name, options)
}

/// Translates a linked program for its target.
pub fn script(mut program: Program, options: &Options) -> Result<String, String> {
    let script = match program.target {
        Target::Sh => lower::lower(&mut program, &sh::DIALECT.plain_if(options.plain), options)?,
        Target::Awk => awk::lower(&mut program, options)?,
        target => return Err(format!("{} is not a script target", target.name())),
    };
    match program.target {
        _ if options.emit_tree => Ok(script.to_string()),
        Target::Sh => sh::emit(script, options),
        _ => awk::emit(script, options),
    }
}

/// Source text as comment lines of printable ASCII, which no host can take for anything else.
fn comment(source: &[u8]) -> String {
    let mut out = String::new();
    for line in source.trim_ascii_end().split(|&byte| byte == b'\n') {
        // The bar keeps a line from reading as a marker, or as a directive to a linter.
        out.push_str("#| ");
        for &byte in line.trim_ascii_end() {
            match byte {
                b'\t' | b' '..=b'~' => out.push(byte.into()),
                _ => out.extend(byte.escape_ascii().map(char::from)),
            }
        }
        // Some awks join a comment that ends in a backslash to the next line.
        out.push_str(if out.ends_with('\\') { " |\n" } else { "\n" });
    }
    out.replace("#| \n", "#|\n")
}
