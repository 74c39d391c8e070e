//! Prints the lowered program as POSIX sh: the program's functions, the runtime, then its data.

mod arithmetic;
mod condition;
mod data;
mod function;
mod lines;
mod output;
mod positions;
mod shorten;

use crate::tree::{Dialect, Function, Register, STACK_START, Script, Site};
use crate::walk::find_hot;
use crate::{Options, RUNTIME_END, RUNTIME_START, host, plain};
use function::Needs;
use lines::fill;
pub use lines::fill_within;
use sprout_ir::Name;
use std::collections::BTreeSet;

pub const DIALECT: Dialect = Dialect {
    is_plain: false,
    max_own_locals: 0,
    calls_in_expressions: false,
    nests_calls: false,
    multi_level_jumps: true,
    exact_bits: 63,
    max_parameters: usize::MAX,
    max_recursive_parameters: usize::MAX,
    max_nesting: 48,
    // Beyond this size, dash loses more by looking cells up than it saves.
    max_byte_cells: 2048,
    has_arrays: true,
    call_cost,
};

/// dash counts calls. zsh and ksh93 run out of stack by the constructs around a call, an `elif`
/// among them on ksh93, and bash also by the commands that follow it. The least price is 4.
fn call_cost(_: &Function, site: Site) -> i32 {
    let constructs = site.nesting + site.branches / 2;
    let followers = site.followers.min((site.nesting + 2) * 2 * function::MAX_LIST);
    let on_bash = (4 + 2 * site.nesting + site.branches + followers) / 5;
    constructs.max(on_bash).max(3) as i32 + 1
}

fn set_depth(reserved: i32) -> String {
    let [most, on_korn, on_zsh] = [3760, 2000, 1040].map(|budget| budget - reserved);
    format!(
        "# The budget for recursion: what fits in the stack of most shells, of ksh93 and mksh (which\n\
         # read 010 as ten), and of zsh.\n\
         DEPTH=$((010 == 8 ? {most} : {on_korn}))\n\
         command -v zmodload >/dev/null && DEPTH={on_zsh}\n"
    )
}

const SET_INTEGER: &str =
    "integer=; case $((010 << 32)) in 42*) integer='typeset -li';; esac # quicker on ksh93\n";

const SET_UNSIGNED: &str =
    "U=; case $((1 << 32)) in 1) U='#';; esac # makes mksh's 32-bit arithmetic unsigned\n";

const CONVENTIONS: &str = "\
# The shell has no locals, so those of a function, and only those, end in that function's number.
#   $1, $2, R       The arguments of a call, and its result.
#   $M$((a))        The word at the address a, which is the variable m followed by that number.
#   : $((x = y))    Assigns inside arithmetic, as a store to memory must.
#   x<<32>>32       x, wrapped to 32 bits. 56 and 48 extend a char and a short.
#   set -- a b      Keeps locals in $1, $2 while a call may run the same function again.
#   store8 a x      Stores the byte x at the address a.
#   host_load_char v a, host_place v size, and their like leave their result in the variable v.
";

pub fn emit(mut script: Script, options: &Options) -> Result<String, String> {
    let (mut needs, mut is_hot) = (Needs::default(), vec![false; script.functions.len()]);
    if !script.is_plain {
        is_hot = find_hot(&script);
        let streams = output::Streams::of(&script);
        for (function, &is_hot) in script.functions.iter_mut().zip(&is_hot) {
            shorten::shorten(function, is_hot, streams);
        }
    }
    script.list_needs();
    let (script, mut own, mut library) = (&script, String::new(), String::new());
    for (function, is_hot) in script.functions.iter().zip(is_hot) {
        let text = function::print(script, function, is_hot, &mut needs);
        if function.in_runtime { library.push_str(&text) } else { own.extend([&text, "\n"]) }
    }
    let host_calls = [script.host_calls.clone(), data::helpers(script)].concat();
    let mut helpers = vec!["shell_options"];
    helpers.extend((needs.memory || !script.objects.is_empty()).then_some("M"));
    helpers.extend(needs.store8.then_some("store8"));
    helpers.extend(needs.fatal_errors.then_some("fatal_errors"));
    let runtime = host::sh_runtime(&host_calls, &helpers, options)?;

    let introduction = script.is_plain.then(|| plain::introduction(options, CONVENTIONS));
    let mut out = format!("#!/bin/sh\n{}{}\n", runtime.comment, introduction.unwrap_or_default());
    out.extend([&own, RUNTIME_START, "\n", &runtime.first]);
    if script.is_plain {
        out.push_str(
            "# Words are not split, and these are not inherited. m takes unwanted results.\n",
        );
    }
    out.push_str(&first_values(script, &needs));
    out.push_str(&data::array_prefixes(script));
    if script.registers.contains(&Register::Depth) {
        out.push_str(&set_depth(script.reserved_depth));
    }
    if needs.unsigned {
        out.push_str(SET_UNSIGNED);
    }
    if script.is_plain {
        out.push('\n');
    }
    out.extend([runtime.functions, library, data::print(script, true)]);
    out.extend([RUNTIME_END, "\n", &data::print(script, false)]);
    out.extend([&script.functions[script.entry].name, "\n"]);
    Ok(out)
}

/// Assigns every variable, so that none keeps a value from the environment. dash also finds
/// a variable the sooner, the earlier it was made.
fn first_values(script: &Script, needs: &Needs) -> String {
    let locals = script.functions.iter().flat_map(|function| &function.locals);
    let zeroed = script.globals.iter().filter(|global| global.value == 0);
    let names = locals.map(|local| &local.name).chain(zeroed.map(|global| &global.name));
    // Nothing reads a variable before it assigns it, so a plain script spares the reader this list.
    let mut names: BTreeSet<Name> = names.filter(|_| !script.is_plain).cloned().collect();
    names
        .extend(script.registers.iter().chain(&[Register::Result]).map(|register| register.name()));
    names.extend((1..=needs.scratch).map(|number| format!("a{number}").into()));
    let stack = Register::Stack.name();
    let set_stack =
        if names.contains(&stack) { format!("{stack}={STACK_START}\n") } else { String::new() };
    if !needs.speed {
        let assignments = names.iter().map(|name| format!("{name}=0"));
        return fill(["IFS=".into(), "m=0".into()].into_iter().chain(assignments)) + &set_stack;
    }
    let words = ["for m in".into()].into_iter().chain(names.into_iter().map(String::from));
    let list = fill(words).trim_end().replace('\n', " \\\n");
    format!(
        "{SET_INTEGER}{list}\ndo unset \"$m\"; eval \"$integer $m=0\"; done; IFS= m=0\n{set_stack}"
    )
}
