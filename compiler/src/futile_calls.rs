//! Warns about calls that can only fail in a script, such as `fork`.
//!
//! There the library turns each system call that no host can stand in for into `__no_such_call`.
//! So the futile functions are those of the library that lead to it.

use sprout_ir::{Program, Symbol, SymbolId};
use sprout_pp::{Severity, WarningPolicy};

use crate::failure::{Failure, Outcome, show};

const OPTION: &str = "futile-call";

/// Takes a program that has been linked but not simplified.
pub fn report(program: &Program, policy: &WarningPolicy) -> Outcome {
    let Some(severity) = policy.severity_of(Some(OPTION)) else { return Ok(()) };
    let messages = find(program).into_iter().map(|(callee, caller)| {
        let file = &program.files[caller.origin.file as usize];
        format!(
            "`{}` can only fail in a script, and is used by `{}` at {file}:{} [-W{OPTION}]",
            callee.name, caller.name, caller.origin.line
        )
    });
    let messages: Vec<String> = messages.collect();
    if severity == Severity::Error && !messages.is_empty() {
        return Err(Failure::Errors(messages));
    }
    messages.iter().for_each(|message| show(&format!("sprout: warning: {message}\n")));
    Ok(())
}

/// Each futile function with each of the program's own symbols that uses it.
fn find(program: &Program) -> Vec<(&Symbol, &Symbol)> {
    let symbols = &program.symbols;
    let is_root = |symbol: &Symbol| symbol.in_runtime && symbol.name == "__no_such_call";
    let Some(root) = symbols.iter().position(is_root) else { return Vec::new() };
    let users = users_by_symbol(symbols);
    let (mut pending, mut is_seen, mut uses) = (vec![root], vec![false; symbols.len()], Vec::new());
    while let Some(callee) = pending.pop() {
        for &user in &users[callee] {
            if !symbols[user].in_runtime {
                uses.extend(can_fail(&symbols[callee]).then_some((user, callee)));
            } else if !std::mem::replace(&mut is_seen[user], true) {
                pending.push(user);
            }
        }
    }
    uses.sort();
    uses.dedup();
    uses.into_iter().map(|(user, callee)| (&symbols[callee], &symbols[user])).collect()
}

/// A function without a result does its job regardless, as does the helper of a macro.
fn can_fail(symbol: &Symbol) -> bool {
    symbol.function().is_some_and(|function| function.returns_value)
        && !symbol.name.starts_with("__")
}

fn users_by_symbol(symbols: &[Symbol]) -> Vec<Vec<usize>> {
    let mut users = vec![Vec::new(); symbols.len()];
    for (user, symbol) in symbols.iter().enumerate() {
        let mut note = |used: SymbolId| users[used.index()].push(user);
        if let Some(function) = symbol.function() {
            function.walk(&mut |_, expr| expr.symbol().into_iter().for_each(&mut note));
        } else if let Some(data) = symbol.data() {
            data.relocations.iter().for_each(|relocation| note(relocation.symbol));
        }
    }
    users
}
