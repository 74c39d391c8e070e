//! All that the compiler knows about the C library. It applies only to the runtime's own functions:
//! a program that defines one of these names, or a hook below it, gets plain calls.

mod output;

use crate::renumber::SYMBOLS_PER_TASK;
use rayon::prelude::*;
use sprout_ir::{
    Base, Callee, DataKind, Definition, Expr, ExprId, Function, Inlining, Linkage, Module, Origin,
    Place, Program, Role, Stmt, Symbol, SymbolId, Target,
};

/// A program that uses one of these can tell a stream's own output from the host's.
const STREAM_CONTROLS: [&str; 5] = ["freopen", "setvbuf", "setbuf", "ferror", "dup2"];

/// Without these, nothing is pushed back on `stdin` and nothing asks about its state.
const STDIN_USERS: [&str; 7] =
    ["__stdin", "scanf", "vscanf", "gets", "getwchar", "wscanf", "vwscanf"];

/// The default allocator. Its functions have their roles only if the program replaces none.
const ALLOCATOR: [(&str, Option<Role>); 8] = [
    ("malloc", Some(Role::Allocate)),
    ("calloc", Some(Role::AllocateZeroed)),
    ("realloc", Some(Role::Reallocate)),
    ("free", Some(Role::Free)),
    ("sprout_allocate", None),
    ("sprout_deallocate", None),
    ("sprout_default_allocate", None),
    ("sprout_default_deallocate", None),
];

const BLOCK_FUNCTIONS: [(&str, Option<Role>); 3] =
    [("memcpy", Some(Role::Copy)), ("memmove", Some(Role::Copy)), ("memset", Some(Role::Fill))];

/// Turns calls into ones that need less of the library. Takes every module that may be linked, and
/// returns the name of the entry.
pub fn specialise(mut modules: Vec<&mut Module>, target: Target) -> &'static str {
    let entry = if target.has_processor { "__sprout_start" } else { fit_to_host(&mut modules) };
    if !defines(&modules, "printf") {
        let is_plain = |text: &[u8]| !text.contains(&b'%');
        for module in modules {
            redirect(
                module,
                "printf",
                "__printf_plain",
                |symbols, function, args| matches!(args, &[format] if literal(symbols, function, format).is_some_and(is_plain)),
            );
        }
    }
    entry
}

/// Tells the simplifier, and a script's analysis of pointers, what the allocator and the block functions do.
pub fn assign_roles(program: &mut Program) {
    let is_replaced = program.symbols.iter().any(|symbol| {
        let is_exported = !symbol.in_runtime && symbol.linkage != Linkage::Internal;
        is_exported && ALLOCATOR.iter().any(|(name, _)| symbol.name == name)
    });
    // Native code has no use for the allocator's roles, and gains from inlining it.
    let marks_allocator = !is_replaced && !program.target.has_processor;
    let known = BLOCK_FUNCTIONS.iter().chain(ALLOCATOR.iter().filter(|_| marks_allocator));
    for symbol in program.symbols.iter_mut().filter(|symbol| symbol.in_runtime) {
        let role = known.clone().find(|(name, _)| symbol.name == name).and_then(|(_, role)| *role);
        if let (Some(function), Some(_)) = (symbol.function_mut(), role) {
            (function.role, function.inlining) = (role, Inlining::Never);
        }
    }
}

/// Whether a linked program can install a signal handler through the library.
pub fn may_handle_signals(program: &Program) -> bool {
    let installs = |symbol: &Symbol| symbol.name == "signal" || symbol.name == "sigaction";
    program.symbols.iter().any(|symbol| symbol.in_runtime && installs(symbol))
}

fn defines(modules: &[&mut Module], name: &str) -> bool {
    let mut named = modules.iter().flat_map(|module| &module.symbols).filter(|it| it.name == name);
    named.any(|symbol| symbol.is_defined() && symbol.linkage != Linkage::Internal)
}

/// Lets a script use the host's own input and output, and returns the least entry that will do.
fn fit_to_host(modules: &mut [&mut Module]) -> &'static str {
    let mut is_direct = true;
    let (mut main_parameters, mut uses_environ) = (0, false);
    for symbol in modules.iter().flat_map(|module| &module.symbols) {
        let name = symbol.name.as_str();
        match (symbol.linkage, symbol.is_defined()) {
            (Linkage::Internal, _) => {}
            (_, true) if name == "main" => {
                let count = symbol.function().map_or(3, |main| main.param_count);
                main_parameters = main_parameters.max(count);
            }
            _ if name == "environ" => uses_environ = true,
            (_, true) => is_direct &= !output::replaces(name),
            (_, false) => is_direct &= !STREAM_CONTROLS.contains(&name),
        }
    }
    for module in modules.iter_mut() {
        is_direct &= !announce_hook(module, "sprout_write", "__write_is_hooked");
        announce_hook(module, "sprout_allocate", "__allocate_is_hooked");
    }
    let mut symbols = modules.iter().flat_map(|module| &module.symbols);
    if !symbols.any(|symbol| {
        STDIN_USERS.contains(&symbol.name.as_str())
            || symbol.name == "getchar" && symbol.is_defined()
    }) {
        for module in modules.iter_mut() {
            redirect(module, "getchar", "__host_getchar", |_, _, args| args.is_empty());
        }
    }
    if is_direct {
        modules.iter_mut().for_each(|module| output::use_host_output(module));
    }
    match main_parameters {
        _ if uses_environ || main_parameters > 2 => "__sprout_start_with_environment",
        0 => "__sprout_start",
        _ => "__sprout_start_with_arguments",
    }
}

/// Makes those calls of the library's function `from` whose arguments suit call `to` instead.
fn redirect(
    module: &mut Module,
    from: &str,
    to: &str,
    suits: impl Fn(&[Symbol], &Function, &[ExprId]) -> bool + Sync,
) {
    let is_library = |symbol: &Symbol| symbol.name == from && !symbol.is_defined();
    let Some(index) = module.symbols.iter().position(is_library) else { return };
    let library = Callee::Direct(SymbolId::new(index));
    let calls_in = |(caller, symbol): (usize, &Symbol)| {
        let mut calls = Vec::new();
        let Some(function) = symbol.function() else { return calls };
        for id in (0..function.expr_count()).map(ExprId::new) {
            if let Expr::Call(callee, args) = function[id]
                && callee == library
                && suits(&module.symbols, function, &function[args])
            {
                calls.push((caller, id, args));
            }
        }
        calls
    };
    let callers = module.symbols.par_iter().enumerate().with_min_len(SYMBOLS_PER_TASK);
    let calls: Vec<_> = callers.flat_map_iter(calls_in).collect();
    let to = Callee::Direct(add_symbol(module, to, Linkage::External, Definition::None));
    for (caller, id, args) in calls {
        let function = module.symbols[caller].function_mut().expect("it holds a call");
        function.replace(id, Expr::Call(to, args));
    }
}

/// The text of a string literal, up to its first NUL.
fn literal<'a>(symbols: &'a [Symbol], function: &Function, pointer: ExprId) -> Option<&'a [u8]> {
    let Expr::Address(Place { base: Base::Symbol(id), offset }) = function[pointer] else {
        return None;
    };
    let data = symbols[id.index()].data()?;
    let bytes = data.bytes.get(usize::try_from(offset).ok()?..)?;
    bytes.split(|&byte| byte == 0).next().filter(|_| data.kind == DataKind::Literal)
}

/// If the module defines `hook`, replaces the runtime's function `question`, which returns 0.
fn announce_hook(module: &mut Module, hook: &str, question: &str) -> bool {
    let mut named = module.symbols.iter().filter(|symbol| symbol.name == hook);
    let is_defined = named.any(|symbol| symbol.is_defined() && symbol.linkage != Linkage::Internal);
    if is_defined {
        let mut yes = Function::default();
        yes.returns_value = true;
        yes.body = vec![Stmt::Return(Some(yes.constant(1)))];
        add_symbol(module, question, Linkage::Weak, Definition::Function(yes.into()));
    }
    is_defined
}

fn add_symbol(
    module: &mut Module,
    name: &str,
    linkage: Linkage,
    definition: Definition,
) -> SymbolId {
    let origin = Origin::default();
    module.symbols.push(Symbol {
        name: name.into(),
        linkage,
        definition,
        origin,
        in_runtime: false,
    });
    SymbolId::new(module.symbols.len() - 1)
}
