//! From the linked IR to the tree that both emitters print.

mod arrays;
mod budget;
mod calls;
mod constants;
mod counted_loops;
mod expression;
mod flatten;
mod function;
mod gotos;
mod hoist;
mod increments;
pub mod layout;
mod lifetimes;
mod memory;
mod names;
mod operands;
mod pointers;
mod reuse;
mod scopes;
mod statement;
mod tables;
mod trampoline;
mod updates;

use crate::Options;
use crate::analysis::call_graph::{CallGraph, Usage};
use crate::analysis::liveness;
use crate::analysis::points_to::{PointsTo, Storage};
use crate::analysis::ranges::Ranges;
use crate::tree::{Dialect, Function, Label, Script};
use crate::walk::walk_callees;
use arrays::Arrays;
use layout::{Home, Layout};
use sprout_ir::Program;

pub use calls::is_supplied;

/// What is known about the whole program while its functions are lowered.
struct Context<'a> {
    program: &'a Program,
    dialect: &'a Dialect,
    graph: &'a CallGraph,
    layout: &'a Layout,
    has_setjmp: bool,
    points_to: &'a PointsTo,
    storage: &'a Storage,
    arrays: &'a Arrays,
    ranges: &'a Ranges,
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

pub fn lower(
    program: &mut Program,
    dialect: &Dialect,
    options: &Options,
) -> Result<Script, String> {
    if !dialect.is_plain {
        let functions = program.symbols.iter_mut().filter_map(|symbol| symbol.function_mut());
        functions.for_each(|function| updates::write_out_addresses(function, dialect));
    }
    let mut usage = Usage::of(program);
    let pointers = pointers::remove_indirect_calls(program, &mut usage)?;
    let graph = CallGraph::of(program, &usage);
    let mut layout = Layout::of(program, &usage, &graph, &pointers, dialect.is_plain)?;
    let entry = graph.index_of[program.entry.index()].ok_or("the entry is not a function")?;
    let points_to = PointsTo::of(program, &graph, &layout);
    let ranges = Ranges::solve(program, &graph, &layout, &points_to);
    let storage = points_to.choose_storage(program, &layout, &ranges, dialect);
    for &(symbol, width) in &storage.statics {
        if let Home::Object(object) = layout.homes[symbol.index()] {
            layout.objects[object].byte_cells = Some(width);
        }
    }
    let arrays = match dialect.has_arrays {
        true => Arrays::choose(program, &graph, &mut layout, &points_to, &storage),
        false => Arrays::default(),
    };
    let context = Context {
        program,
        dialect,
        graph: &graph,
        layout: &layout,
        has_setjmp: usage.has_setjmp,
        points_to: &points_to,
        storage: &storage,
        arrays: &arrays,
        ranges: &ranges,
    };

    let mut labels = Labels(1 << 31);
    let (mut script, mut sharing) =
        (Script { entry, is_plain: dialect.is_plain, ..Script::default() }, Vec::new());
    let (mut constants, mut file) = (constants::Constants::default(), None);
    for index in 0..graph.symbols.len() {
        let mut function = function::lower(&context, index, &mut labels, &mut constants);
        function.source = function.source.filter(|_| options.annotate);
        let symbol = program.symbol(graph.symbols[index]);
        if dialect.is_plain
            && !symbol.in_runtime
            && file.replace(symbol.origin.file) != Some(symbol.origin.file)
        {
            let path = std::path::Path::new(&program.files[symbol.origin.file as usize]);
            let heading = format!("---- {} ----\n", path.file_name().unwrap_or_default().display());
            function.source =
                Some([heading.into_bytes(), function.source.unwrap_or_default()].concat());
        }
        let spans_call = reshape(&mut function, dialect, &mut labels).spans_call;
        if dialect.is_plain && !options.frames_in_memory {
            names::drop_unused_locals(&mut function);
            function.has_own_locals = function.locals.len() <= dialect.max_own_locals;
        }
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
        if !dialect.calls_in_expressions {
            flatten::keep_traps_apart(&mut function.body);
        }
        if !dialect.is_plain {
            counted_loops::step_in_tests(&mut function.body, dialect);
        }
    }
    if dialect.is_plain {
        for index in tables::add(&mut script, &context, constants) {
            reshape(&mut script.functions[index], dialect, &mut labels);
        }
    }
    (script.globals, script.objects, script.arrays) = (layout.globals, layout.objects, arrays.list);
    (script.heap_start, script.byte_cells_end) = (layout.heap_start, storage.end);
    names::assign(&mut script, &sharing);
    drop_uncalled(&mut script);
    script.list_needs();
    if cfg!(debug_assertions)
        && let Err(problem) = crate::verify::verify(&script, dialect)
    {
        panic!("the lowering made an invalid tree: {problem}");
    }
    Ok(script)
}

/// Drops the functions of the runtime whose only calls were in code that cannot run.
fn drop_uncalled(script: &mut Script) {
    let mut is_called = vec![false; script.functions.len()];
    let own = (0..is_called.len()).filter(|&index| !script.functions[index].in_runtime);
    let mut waiting: Vec<_> = own.chain([script.entry]).collect();
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut is_called[index], true) {
            walk_callees(&mut script.functions[index].body, |callee| waiting.push(*callee));
        }
    }
    if !is_called.contains(&false) {
        return;
    }
    let kept: Vec<_> = (0..is_called.len()).filter(|&index| is_called[index]).collect();
    let renumber = |index: &mut usize| *index = kept.partition_point(|other| other < index);
    let mut is_called = is_called.into_iter();
    script.functions.retain(|_| is_called.next() == Some(true));
    script.functions.iter_mut().for_each(|function| walk_callees(&mut function.body, renumber));
    renumber(&mut script.entry);
}

/// The passes that concern one function alone.
fn reshape(function: &mut Function, dialect: &Dialect, labels: &mut Labels) -> liveness::Liveness {
    gotos::remove(&mut function.body, labels);
    scopes::remove(&mut function.body);
    increments::postpone(&mut function.body);
    if !dialect.is_plain {
        reuse::reuse_loads(function, dialect);
    }
    if !dialect.calls_in_expressions {
        flatten::keep_traps_apart(&mut function.body);
        hoist::prepare_operands(function, dialect.is_plain);
    }
    let liveness = liveness::solve(function);
    if lifetimes::share_locals(function, &liveness) { liveness::solve(function) } else { liveness }
}
