//! Prints the lowered program as POSIX awk: the program's functions, the runtime, then its data.

mod assignments;
mod bits;
mod branches;
mod code;
mod data;
mod expression;
mod frames;
mod memory;
mod print;
mod recursion;
mod statement;
mod vectors;

use crate::host::{self, UserFunction};
use crate::tree::{Dialect, Function, Register, STACK_START, Script, Variable};
use crate::{Options, RUNTIME_END, RUNTIME_START, plain};
use frames::Frame;
use sprout_ir::{Name, Program, Target};
use std::collections::BTreeSet;

const DIALECT: Dialect = Dialect {
    is_plain: false,
    max_own_locals: 24,
    calls_in_expressions: true,
    nests_calls: true,
    multi_level_jumps: false,
    exact_bits: 53,
    // original-awk allows 50, declared and passed together.
    max_parameters: 24,
    max_recursive_parameters: 5,
    max_nesting: 16,
    max_byte_cells: u32::MAX,
    has_arrays: false,
    call_cost: frames::call_cost,
};

/// For a program whose chains of calls would fill mawk's stack.
const FRUGAL: Dialect =
    Dialect { nests_calls: false, max_parameters: 5, max_own_locals: 5, ..DIALECT };

const CONVENTIONS: &str = "\
# The second line lets a shell start this script; awk never tries it as a pattern.
#   f(a,   b)       The parameters after the gap are locals.
#   M[a / 4]        The word at the address a. A plus before it makes an unset one 0.
#   byte(a)         The unsigned byte at the address a; likewise signed_byte and store_byte.
#   R               A call's result, on its way past host_ascend.
#   wrap(x)         x, wrapped to 32 bits. unsigned(x) reads a word as unsigned.
#   hex(digits)     A hexadecimal number. divisor(x) is x, but stops the script if that is 0.
#   int(a / b)      C's division. bit_and, shift_left and their like are its bit operators.
#   MORE            Goes on with a chain of `else if` that is too long for some awks.
";

/// Prints one function at a time, and notes what they need from the runtime.
struct Printer<'a> {
    script: &'a Script,
    user_functions: Vec<UserFunction>,
    /// By function: whether it also leaves its result in `R`.
    sets_result: Vec<bool>,
    /// Whether the recursion budget moves in steps of one.
    counts_calls: bool,
    /// Snippets, by name.
    needs: BTreeSet<&'a str>,
    /// The objects whose index in `M` is used.
    indexed: BTreeSet<usize>,
    error: Option<String>,
    out: String,

    index: usize,
    function: &'a Function,
    frame: Frame,
    /// Whether the code may run often. Then arithmetic is written out rather than called.
    is_hot: bool,
    indent: usize,
    /// How much of mawk's parser stack the open statements take.
    parser_stack: usize,
    expression_depth: usize,
    /// An assignment that is to be made where the variable is next read.
    merged: Option<(Variable, code::Code)>,
    /// The objects whose addresses the line in hand has as bare numbers.
    noted: Vec<usize>,
}

pub fn lower(program: &mut Program, options: &Options) -> Result<Script, String> {
    let script = crate::lower::lower(program, &DIALECT.plain_if(options.plain), options)?;
    if frames::is_roomy(&script) {
        Ok(script)
    } else {
        crate::lower::lower(program, &FRUGAL.plain_if(options.plain), options)
    }
}

pub fn emit(mut script: Script, options: &Options) -> Result<String, String> {
    let budget = frames::budget(&script);
    let call_price = recursion::count_calls(&mut script);
    let mut is_hot = vec![false; script.functions.len()];
    if !script.is_plain {
        script.functions.iter_mut().for_each(recursion::merge_calls);
        is_hot = crate::walk::find_hot(&script);
    }
    let start_vectors = vectors::prepare(&mut script, &is_hot);
    if !script.is_plain {
        for (function, &is_hot) in script.functions.iter_mut().zip(&is_hot) {
            assignments::move_into_tests(function, is_hot);
        }
    }
    let script = &script;
    let mut printer = Printer {
        script,
        user_functions: host::user_functions(Target::Awk, options),
        sets_result: frames::find_result_setters(script),
        counts_calls: call_price.is_some(),
        needs: BTreeSet::new(),
        indexed: BTreeSet::new(),
        error: None,
        out: String::new(),
        index: script.entry,
        function: &script.functions[script.entry],
        frame: Frame::default(),
        is_hot: false,
        indent: 0,
        parser_stack: 0,
        expression_depth: 0,
        merged: None,
        noted: Vec::new(),
    };
    let [own, library] = [false, true].map(|in_runtime| {
        for (index, function) in script.functions.iter().enumerate() {
            if function.in_runtime == in_runtime {
                printer.function(index, is_hot[index]);
                printer.out.push_str(if in_runtime { "" } else { "\n" });
            }
        }
        std::mem::take(&mut printer.out)
    });
    let mut runtime_data = first_values(script, budget / call_price.unwrap_or(1));
    printer.needs.extend(start_vectors.is_some().then_some("start_vectors"));
    runtime_data.extend(start_vectors);
    runtime_data.extend(printer.data(true));
    let mut own_data = printer.data(false);
    own_data.push(format!("{}()", script.functions[script.entry].name));
    if let Some(error) = printer.error {
        return Err(error);
    }
    let host::AwkRuntime { comment, functions: runtime } =
        host::awk_runtime(printer.needs.into_iter(), options)?;
    let comment = comment
        + &if script.is_plain { plain::introduction(options, CONVENTIONS) } else { String::new() };
    let [runtime_data, own_data] = [runtime_data, own_data].map(|lines| data::begin(&lines));
    let parts = [&own, RUNTIME_START, "\n", &runtime, &library, &runtime_data, RUNTIME_END, "\n"];
    Ok([&header(script), &comment, "\n", &parts.concat(), &own_data].concat())
}

/// To sh the second line is a command, which keeps awk from taking the program's arguments for
/// its own options, and passes on the script's name. To awk it is a pattern that is never tried.
fn header(script: &Script) -> String {
    let words = match script.host_calls.iter().any(|name| name == "__host_arguments") {
        true => r#""-v" "NAMED=1" "-f" "$0" "--" "$0""#,
        false => r#""-f" "$0" "--""#,
    };
    format!("#!/bin/sh\n\"exec\" \"awk\" {words} \"$@\"\n")
}

/// gawk keeps its calls on the heap, so it can afford more than `budget`.
fn first_values(script: &Script, budget: usize) -> Vec<String> {
    let first_value = |register: &Register| {
        let value = match register {
            Register::Stack => STACK_START.to_string(),
            Register::Depth => format!(
                "(\"version\" in PROCINFO) ? 300000 : {} # the budget for recursion: gawk's, or mawk's",
                budget.max(1)
            ),
            _ => return None,
        };
        Some(format!("{} = {value}", register.name()))
    };
    script.registers.iter().filter_map(first_value).collect()
}

/// The variable that holds an object's index in `M`, which is a quarter of its address.
fn index_name(object: &Name) -> String {
    format!("M{object}")
}

/// A string constant of printable ASCII.
fn quote(bytes: &[u8]) -> String {
    let mut text = String::from("\"");
    for &byte in bytes {
        match byte {
            b'\n' => text.push_str("\\n"),
            b'\t' => text.push_str("\\t"),
            b'\\' | b'"' => text.extend(['\\', byte.into()]),
            b' '..=b'~' => text.push(byte.into()),
            _ => text.push_str(&format!("\\{byte:03o}")),
        }
    }
    text + "\""
}
