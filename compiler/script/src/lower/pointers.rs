//! Function pointers. One is a small number, and a call through it becomes a direct call of a
//! dispatcher, which switches on that number. Later passes thus see the whole call graph.

use crate::analysis::call_graph::Usage;
use compact_str::format_compact;
use sprout_ir::{
    Callee, CaseRange, Definition, Expr, Function, Linkage, Origin, Program, Stmt, Switch,
    SwitchArm, Symbol, SymbolId, VarId,
};
use std::collections::BTreeMap;

/// Lies above the numbers that `<signal.h>` passes off as handlers.
const FIRST_POINTER: i32 = 16;

/// The value of a pointer to each function whose address is taken.
pub type Pointers = BTreeMap<SymbolId, i32>;

pub fn remove_indirect_calls(program: &mut Program, usage: &mut Usage) -> Result<Pointers, String> {
    let mut pointers = Pointers::new();
    for (index, symbol) in program.symbols.iter().enumerate() {
        if usage.address_taken[index] && symbol.data().is_none() {
            if !symbol.is_defined() {
                let name = &symbol.name;
                return Err(format!(
                    "cannot take the address of the host function `{name}`; wrap it in a C function"
                ));
            }
            pointers.insert(SymbolId::new(index), FIRST_POINTER + pointers.len() as i32);
        }
    }
    let first_dispatcher = program.symbols.len();
    let mut arities = Vec::new();
    let reachable = program.symbols.iter_mut().zip(&usage.reachable).filter(|(_, used)| **used);
    for function in reachable.filter_map(|(symbol, _)| symbol.function_mut()) {
        let mut calls = Vec::new();
        function.walk(&mut |id, expr| {
            if let Expr::Call(Callee::Indirect(pointer), args) = expr {
                calls.push((id, pointer, args));
            }
        });
        for (id, pointer, args) in calls {
            let position =
                arities.iter().position(|&arity| arity == args.len).unwrap_or_else(|| {
                    arities.push(args.len);
                    arities.len() - 1
                });
            let operands = [&[pointer], &function[args]].concat();
            let callee = Callee::Direct(SymbolId::new(first_dispatcher + position));
            let call = Expr::Call(callee, function.add_list(&operands));
            function.replace(id, call);
        }
    }
    for arity in arities {
        let function = dispatcher(program, &pointers, arity);
        program.symbols.push(Symbol {
            name: format_compact!("call_pointer_{arity}"),
            linkage: Linkage::Internal,
            definition: Definition::Function(Box::new(function)),
            origin: Origin::default(),
            in_runtime: true,
        });
        usage.reachable.push(true);
        usage.address_taken.push(false);
    }
    Ok(pointers)
}

/// As on i386, a function may be given more arguments than it has parameters.
fn dispatcher(program: &Program, pointers: &Pointers, arity: u32) -> Function {
    let mut function = Function::default();
    function.param_count = arity + 1;
    function.returns_value = true;
    let pointer = function.add_var("pointer".into());
    (1..=arity).for_each(|index| _ = function.add_var(format_compact!("argument{index}")));
    let mut arms = Vec::new();
    for (&id, &number) in pointers {
        let target = program.symbol(id).function();
        let Some(target) = target.filter(|target| target.param_count <= arity) else { continue };
        let passed = if target.variadic { arity } else { target.param_count };
        let args: Vec<_> = (1..=passed).map(|index| function.get(VarId(index))).collect();
        let args = function.add_list(&args);
        let call = function.add(Expr::Call(Callee::Direct(id), args));
        let body = match target.returns_value {
            true => vec![Stmt::Return(Some(call))],
            false => vec![Stmt::Eval(call), Stmt::Return(None)],
        };
        let cases = vec![CaseRange { low: number, high: number }];
        arms.push(SwitchArm { cases, is_default: false, body });
    }
    let none = function.add_list(&[]);
    let trap = function.add(Expr::Intrinsic(sprout_ir::Intrinsic::Trap, none));
    arms.push(SwitchArm { cases: Vec::new(), is_default: true, body: vec![Stmt::Eval(trap)] });
    let switch =
        Switch { label: function.add_label("".into()), value: function.get(pointer), arms };
    function.body = vec![Stmt::Switch(Box::new(switch))];
    function
}
