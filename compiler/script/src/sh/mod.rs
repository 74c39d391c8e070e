//! Prints the lowered program as POSIX sh: the program's functions, the runtime, then its data.

mod arithmetic;
mod condition;
mod function;
mod lines;
mod literals;
mod positions;
mod shorten;

use crate::tree::{Dialect, Function, Object, Register, STACK_START, Script, Site};
use crate::{Options, RUNTIME_END, RUNTIME_START, host};
use function::Needs;
use lines::fill;
use sprout_ir::{Name, Target};
use std::collections::BTreeSet;

pub const DIALECT: Dialect = Dialect {
    calls_in_expressions: false,
    multi_level_jumps: true,
    exact_bits: 63,
    max_parameters: usize::MAX,
    max_recursive_parameters: usize::MAX,
    max_nesting: 48,
    call_cost,
};

/// dash counts calls, zsh runs out of stack by nested constructs, and bash also by the length of
/// the lists around a call. A simple function costs the least, 4.
fn call_cost(_: &Function, site: Site) -> i32 {
    let lists = (site.nesting + site.neighbours.min(2 * function::MAX_LIST)) / 5;
    site.nesting.max(lists).max(3) as i32 + 1
}

/// Only ksh93 and mksh read 010 as ten, and only zsh has `zmodload`.
const SET_DEPTH: &str = "\
DEPTH=$((010 == 8 ? 3760 : 2400)) # the budget for recursion
if command -v zmodload >/dev/null; then DEPTH=1040; fi
";

const SET_INTEGER: &str =
    "integer=; case $((010 << 32)) in 42*) integer='typeset -li';; esac # quicker on ksh93\n";

const SET_UNSIGNED: &str =
    "U=; case $((1 << 32)) in 1) U='#';; esac # makes mksh's 32-bit arithmetic unsigned\n";

/// Arithmetic would evaluate the text of a cell that came from the environment.
const FORGET_EXPORTED_CELLS: &str = "\
M=m IFS=' =' # the word at address N is the variable mN, which must not be inherited
for m in $(export -p); do case $m in m*[!0-9]*) ;; m?*) unset $m;; esac; done
";

/// Taking a string apart takes a shell time in the square of its length.
const MAX_TEXT: usize = 96;

const STORE8: &str = "\
store8() {
  m=$(($M$(($1&-4)) ^= (($M$(($1&-4))>>$1%4*8 ^ $2) & 255)<<$1%4*8+32>>32))
}
";

pub fn emit(mut script: Script, options: &Options) -> Result<String, String> {
    let mut needs = Needs::default();
    let is_hot = crate::walk::find_hot(&script);
    script
        .functions
        .iter_mut()
        .zip(&is_hot)
        .for_each(|(function, &hot)| shorten::shorten(function, hot));
    let (script, stored_in_place) = (&script, literals::last_words(&script));
    let [own, library] = [false, true].map(|in_runtime| {
        let functions = script.functions.iter().zip(&is_hot);
        let chosen = functions.filter(|(function, _)| function.in_runtime == in_runtime);
        let printed = chosen.map(|(function, &hot)| {
            function::print(script, &stored_in_place, function, hot, &mut needs)
        });
        printed.collect::<Vec<_>>()
    });
    let mut host_calls = script.host_calls.clone();
    if script.objects.iter().any(is_stored_as_text) {
        host_calls.push("__host_store_text".into());
    }
    let runtime = host::sh_runtime(&host_calls, &host::user_code(Target::Sh, options)?);

    let mut out = String::from("#!/bin/sh\n# Translated from C by sprout.\n\n");
    own.iter().for_each(|function| out.extend([function, "\n"]));
    out.extend([RUNTIME_START, "\n", &runtime.first, "set -f +aeu\n"]);
    if needs.memory || runtime.uses_memory || !script.objects.is_empty() {
        out.push_str(FORGET_EXPORTED_CELLS);
    }
    out.push_str(&first_values(script, &needs));
    if script.registers.contains(&Register::Depth) {
        out.push_str(SET_DEPTH);
    }
    if needs.unsigned {
        out.push_str(SET_UNSIGNED);
    }
    if needs.store8 || runtime.uses_store8 {
        out.push_str(STORE8);
    }
    out.push_str(&runtime.functions);
    out.extend(library);
    out.push_str(&data(script, &stored_in_place, true));
    out.extend([RUNTIME_END, "\n", &data(script, &stored_in_place, false)]);
    out.extend([&script.functions[script.entry].name, "\n"]);
    Ok(out)
}

/// Assigns every variable, so that none keeps a value from the environment. dash also finds
/// a variable the sooner, the earlier it was made.
fn first_values(script: &Script, needs: &Needs) -> String {
    let locals = script.functions.iter().flat_map(|function| &function.locals);
    let zeroed = script.globals.iter().filter(|global| global.value == 0);
    let mut names: BTreeSet<Name> = locals.map(|local| local.name.clone()).collect();
    names.extend(zeroed.map(|global| global.name.clone()));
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

fn store_text(address: i32, text: &[u8]) -> String {
    format!("host_store_text {address} {}", host::sh_quote(text))
}

fn is_stored_as_text(object: &Object) -> bool {
    object.is_text && !object.bytes.is_empty()
}

fn data(script: &Script, stored_in_place: &[bool], in_runtime: bool) -> String {
    let globals = script.globals.iter().filter(|global| global.in_runtime == in_runtime);
    let objects = script.objects.iter().zip(stored_in_place);
    let objects = objects
        .filter(|&(object, in_place)| object.in_runtime == in_runtime && !in_place)
        .map(|(object, _)| object);
    let values = globals.map(|global| (&global.name, global.value));
    let addresses = objects.clone().map(|object| (&object.name, object.address));
    let named = values.chain(addresses).filter(|(name, value)| !name.is_empty() && *value != 0);
    let mut out = fill(named.map(|(name, value)| format!("{name}={value}")));
    for Object { address, bytes, .. } in objects.clone().filter(|object| is_stored_as_text(object))
    {
        for (piece, address) in bytes.chunks(MAX_TEXT).zip((*address..).step_by(MAX_TEXT)) {
            out.extend([&store_text(address, piece), "\n"]);
        }
    }
    for object in objects.filter(|object| !object.is_text) {
        let words = object.bytes.chunks(4).map(|chunk| {
            i32::from_le_bytes(std::array::from_fn(|index| chunk.get(index).copied().unwrap_or(0)))
        });
        let cells = words.zip((object.address..).step_by(4)).filter(|&(word, _)| word != 0);
        out.push_str(&fill(cells.map(|(word, address)| format!("m{address}={word}"))));
    }
    out
}
