//! Fits a program's modules to the script runtime before they are linked, so that the linker
//! pulls in no more of the library than the program needs.

use super::output;
use sprout_ir::{
    Callee, Definition, Expr, ExprId, Function, Linkage, Module, Origin, Stmt, Symbol, SymbolId,
};

/// A program that uses one of these can tell a stream's own output from the host's.
const STREAM_CONTROLS: [&str; 5] = ["freopen", "setvbuf", "setbuf", "ferror", "dup2"];

/// Without these, nothing is pushed back on `stdin` and nothing asks about its state.
const STDIN_USERS: [&str; 7] =
    ["__stdin", "scanf", "vscanf", "gets", "getwchar", "wscanf", "vwscanf"];

/// Takes every module that may be linked, and returns the name of the entry.
pub fn prepare(mut modules: Vec<&mut Module>) -> &'static str {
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
    for module in &mut modules {
        is_direct &= !announce_hook(module, "sprout_write", "__write_is_hooked");
        announce_hook(module, "sprout_allocate", "__allocate_is_hooked");
    }
    let mut symbols = modules.iter().flat_map(|module| &module.symbols);
    if !symbols.any(|symbol| {
        STDIN_USERS.contains(&symbol.name.as_str())
            || symbol.name == "getchar" && symbol.is_defined()
    }) {
        modules.iter_mut().for_each(|module| use_host_getchar(module));
    }
    if is_direct {
        modules.into_iter().for_each(output::use_host_output);
    }
    match main_parameters {
        _ if uses_environ || main_parameters > 2 => "__sprout_start_with_environment",
        0 => "__sprout_start",
        _ => "__sprout_start_with_arguments",
    }
}

fn use_host_getchar(module: &mut Module) {
    let Some(index) = module.symbols.iter().position(|symbol| symbol.name == "getchar") else {
        return;
    };
    let library = Callee::Direct(SymbolId::new(index));
    let host = add_symbol(module, "__host_getchar", Linkage::External, Definition::None);
    for function in module.symbols.iter_mut().filter_map(Symbol::function_mut) {
        for id in (0..function.expr_count()).map(ExprId::new) {
            if let Expr::Call(callee, args) = function[id]
                && callee == library
                && args.len == 0
            {
                function.replace(id, Expr::Call(Callee::Direct(host), args));
            }
        }
    }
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

pub fn add_symbol(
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
