//! From the linked IR to the tree that both emitters print.

mod budget;
mod calls;
mod expression;
mod flatten;
mod function;
mod gotos;
mod graph;
mod increments;
mod layout;
mod lifetimes;
mod liveness;
mod names;
mod operands;
mod pointers;
mod reuse;
mod scopes;
mod statement;

mod trampoline;
mod variables;

use crate::Options;
use crate::tree::{Dialect, Function, Label, Range, Script};
use graph::{CallGraph, Usage};
use layout::Layout;
use sprout_ir::Program;

pub use calls::is_supplied;

/// What is known about the whole program while its functions are lowered.
struct Context<'a> {
    program: &'a Program,
    dialect: &'a Dialect,
    graph: &'a CallGraph,
    layout: &'a Layout,
    has_setjmp: bool,
    /// By function: the range of its result, as far as it has been lowered.
    results: Vec<Range>,
}

impl Context<'_> {
    fn max_parameters(&self, function: usize) -> usize {
        match self.graph.component(function).is_recursive {
            true => self.dialect.max_recursive_parameters,
            false => self.dialect.max_parameters,
        }
    }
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
    let count = graph.symbols.len();
    let mut context = Context {
        program: &program,
        dialect,
        graph: &graph,
        layout: &layout,
        has_setjmp: usage.has_setjmp,
        results: vec![Range::WORD; count],
    };

    let mut labels = Labels(1 << 31);
    let mut script = Script { entry, ..Script::default() };
    script.functions.resize_with(count, Function::default);
    let mut sharing = vec![names::Sharing::default(); count];
    for &index in graph.components.iter().flat_map(|component| &component.functions) {
        let (mut function, result) = function::lower(&context, index, &mut labels);
        context.results[index] = result;
        function.source = function.source.filter(|_| options.annotate);
        gotos::remove(&mut function.body, &mut labels);
        scopes::remove(&mut function.body);
        increments::postpone(&mut function.body);
        reuse::reuse_loads(&mut function, dialect);
        lifetimes::share_locals(&mut function);
        let spans_call = liveness::mark(&mut function);
        sharing[index] = names::Sharing { height: graph.component(index).height, spans_call };
        script.functions[index] = function;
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
    script.list_needs();
    Ok(script)
}
