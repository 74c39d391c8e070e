//! From the linked IR to the tree that both emitters print.

mod budget;
mod calls;
mod expression;
mod flatten;
mod function;
mod gotos;
mod graph;
mod layout;
mod liveness;
mod names;
mod operands;
mod pointers;
mod scopes;
mod statement;
mod tidy;
mod trampoline;

use crate::Options;
use crate::tree::{Callee, Dialect, Label, Script, Variable};
use crate::walk::{walk_calls, walk_variables};
use graph::{CallGraph, Usage};
use layout::Layout;
use sprout_ir::Program;
use std::collections::BTreeSet;

pub use calls::is_supplied;

/// What is known about the whole program while its functions are lowered.
struct Context<'a> {
    program: &'a Program,
    dialect: &'a Dialect,
    graph: &'a CallGraph,
    layout: &'a Layout,
    has_setjmp: bool,
}

/// Hands out labels, above those of any IR function.
struct Labels(Label);

impl Labels {
    fn fresh(&mut self) -> Label {
        self.0 += 1;
        self.0
    }
}

pub fn lower(mut program: Program, dialect: &Dialect, options: &Options) -> Result<Script, String> {
    let mut usage = Usage::of(&program);
    let pointers = pointers::remove_indirect_calls(&mut program, &mut usage)?;
    let graph = CallGraph::of(&program, &usage);
    let layout = Layout::of(&program, &usage, &graph, &pointers)?;
    let entry = graph.index_of[program.entry.index()].ok_or("the entry is not a function")?;
    let has_setjmp = usage.has_setjmp;
    let context =
        Context { program: &program, dialect, graph: &graph, layout: &layout, has_setjmp };

    let mut labels = Labels(1 << 31);
    let mut script = Script { entry, ..Script::default() };
    let mut sharing = Vec::new();
    for index in 0..graph.symbols.len() {
        let mut function = function::lower(&context, index, &mut labels);
        function.source = function.source.filter(|_| options.annotate);
        gotos::remove(&mut function.body, &mut labels);
        scopes::remove(&mut function.body);
        tidy::improve(&mut function);
        let spans_call = liveness::mark(&mut function);
        sharing.push(names::Sharing { height: graph.component(index).height, spans_call });
        script.functions.push(function);
    }
    if options.frames_in_memory {
        trampoline::insert(&mut script, &graph, &mut labels);
    } else {
        budget::charge(&mut script, &graph, dialect);
    }
    for function in &mut script.functions {
        flatten::limit_nesting(&mut function.body, dialect.max_nesting, &mut labels);
        if !dialect.multi_level_jumps {
            flatten::jump_one_level(&mut function.body);
        }
    }
    (script.globals, script.objects) = (layout.globals, layout.objects);
    names::assign(&mut script, &sharing);
    list_needs(&mut script);
    Ok(script)
}

fn list_needs(script: &mut Script) {
    let (mut registers, mut host_calls) = (BTreeSet::new(), BTreeSet::new());
    for function in &mut script.functions {
        walk_variables(&mut function.body, &mut |variable| {
            if let Variable::Register(register) = *variable {
                registers.insert(register);
            }
        });
        walk_calls(&mut function.body, &mut |call| {
            if let Callee::Host(name) = &call.callee {
                host_calls.insert(name.clone());
            }
        });
    }
    script.registers = registers.into_iter().collect();
    script.host_calls = host_calls.into_iter().collect();
}
