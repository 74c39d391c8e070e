//! Gives everything a name that is valid, free and recognisable on every host: `_` and its C name,
//! with a number after it where that is taken. Temporaries are `t1`, `t2` and so on.
//!
//! Locals are globals of the host. Those of one name share a variable, unless one holds its value
//! across a call that may use the other. A plain script shares none: there a local that is not the
//! host's own ends in the number of its function.

use crate::analysis::liveness::Live;
use crate::tree::{Function, Script, Variable};
use crate::walk::{walk_calls, walk_variables};
use compact_str::format_compact;
use rustc_hash::{FxHashMap, FxHashSet};
use sprout_ir::Name;

/// What decides which variables the locals of one function can share.
#[derive(Clone, Default)]
pub struct Sharing {
    /// Above that of every function that it calls without recursing.
    pub height: u32,
    pub spans_call: Live,
}

/// Functions beyond the end of `sharing` hold nothing across a call.
pub fn assign(script: &mut Script, sharing: &[Sharing]) {
    let mut namer = Namer::default();
    let mut named: Vec<(bool, &mut Name)> = Vec::new();
    named.extend(script.functions.iter_mut().map(|item| (item.in_runtime, &mut item.name)));
    named.extend(script.globals.iter_mut().map(|item| (item.in_runtime, &mut item.name)));
    named.extend(script.constants.iter_mut().map(|item| (false, &mut item.name)));
    let objects = script.objects.iter_mut().filter(|object| !object.name.is_empty());
    named.extend(objects.map(|item| (item.in_runtime, &mut item.name)));
    // The program's own get first choice, and a made-up name never displaces one from the source.
    named.sort_by_key(|(in_runtime, _)| *in_runtime);
    named.iter_mut().for_each(|(_, name)| **name = spelling(name, "_unnamed"));
    named.retain(|(_, name)| !namer.taken.insert((**name).clone()));
    named.into_iter().for_each(|(_, name)| *name = namer.unique(name));

    if script.is_plain {
        let functions = script.functions.iter_mut().filter(|function| !function.locals.is_empty());
        return functions
            .zip(1..)
            .for_each(|(function, number)| namer.name_plainly(function, number));
    }
    let nothing = Sharing::default();
    let sharing_of = |index| sharing.get(index).unwrap_or(&nothing);
    let mut order: Vec<_> = (0..script.functions.len()).collect();
    order.sort_by_key(|&index| sharing_of(index).height);
    for index in order {
        namer.name_locals(&mut script.functions[index], sharing_of(index));
    }
}

fn spelling(name: &str, if_empty: &str) -> Name {
    let plain = name.chars().map(|char| if char.is_ascii_alphanumeric() { char } else { '_' });
    if name.is_empty() { if_empty.into() } else { std::iter::once('_').chain(plain).collect() }
}

const TEMPORARY: &str = "t";

#[derive(Default)]
struct Namer {
    taken: FxHashSet<Name>,
    last_number: FxHashMap<Name, u32>,
    /// For each spelling of a local, its variables, each with the lowest height that uses it.
    variables: FxHashMap<Name, Vec<(Name, u32)>>,
}

impl Namer {
    fn unique(&mut self, base: &Name) -> Name {
        let is_temporary = base == TEMPORARY;
        if !is_temporary && self.taken.insert(base.clone()) {
            return base.clone();
        }
        let number = self.last_number.entry(base.clone()).or_insert(u32::from(!is_temporary));
        let separator = if base.ends_with(|char: char| char.is_ascii_digit()) { "_" } else { "" };
        loop {
            *number += 1;
            let name = format_compact!("{base}{separator}{number}");
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }

    fn name_plainly(&mut self, function: &mut Function, number: u32) {
        drop_unused_locals(function);
        let ending = if function.has_own_locals { String::new() } else { format!("_{number}") };
        let (mut own, mut counts) = (FxHashSet::default(), FxHashMap::<Name, u32>::default());
        for local in &mut function.locals {
            let base = spelling(&local.name, TEMPORARY);
            let count = counts.entry(base.clone()).or_default();
            local.name = loop {
                *count += 1;
                let name = match *count {
                    1 if base != TEMPORARY => format_compact!("{base}{ending}"),
                    count => format_compact!("{base}{count}{ending}"),
                };
                if !self.taken.contains(&name) && own.insert(name.clone()) {
                    break name;
                }
            };
        }
        if !function.has_own_locals {
            self.taken.extend(own);
        }
    }

    fn name_locals(&mut self, function: &mut Function, sharing: &Sharing) {
        let former = drop_unused_locals(function);
        // Those that can take any variable choose first, since each takes a later one than the last.
        let mut order: Vec<_> = (0..former.len()).collect();
        order.sort_by_key(|&index| sharing.spans_call.contains(former[index] as u32));
        let mut first_free: FxHashMap<Name, usize> = FxHashMap::default();
        for index in order {
            let base = spelling(&function.locals[index].name, TEMPORARY);
            let mut variables = self.variables.remove(&base).unwrap_or_default();
            let first_free = first_free.entry(base.clone()).or_default();
            if sharing.spans_call.contains(former[index] as u32) {
                let below = variables.partition_point(|&(_, height)| height < sharing.height);
                *first_free = below.max(*first_free);
            }
            if *first_free == variables.len() {
                variables.push((self.unique(&base), sharing.height));
            }
            function.locals[index].name = variables[*first_free].0.clone();
            *first_free += 1;
            self.variables.insert(base, variables);
        }
    }
}

/// Returns the former index of each local that is left.
pub fn drop_unused_locals(function: &mut Function) -> Vec<usize> {
    let mut is_used = vec![false; function.locals.len()];
    is_used[..function.param_count].fill(true);
    walk_variables(&mut function.body, &mut |variable| {
        if let Variable::Local(local) = *variable {
            is_used[local] = true;
        }
    });
    let former: Vec<_> = (0..is_used.len()).filter(|&local| is_used[local]).collect();
    if former.last().is_none_or(|&last| last + 1 == former.len()) {
        function.locals.truncate(former.len());
        return former;
    }
    let renumber = |local: &mut usize| *local = former.partition_point(|other| other < local);
    walk_variables(&mut function.body, &mut |variable| {
        if let Variable::Local(local) = variable {
            renumber(local);
        }
    });
    walk_calls(&mut function.body, &mut |call| call.live.iter_mut().for_each(renumber));
    function.locals = former.iter().map(|&local| function.locals[local].clone()).collect();
    former
}
