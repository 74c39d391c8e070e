//! Frames in memory: recursion without the host's stack.
//!
//! Each recursive function is cut at its recursive calls into numbered steps. A call pushes what
//! it needs afterwards, with the number of the step that follows, and returns to a loop which runs
//! the step that [`Register::Next`] names. Arguments and results travel in registers.

use super::{Labels, gotos, scopes};
use crate::analysis::call_graph::{CallGraph, Component};
use crate::tree::{
    Arm, Block, Call, Callee, Expr, Function, Local, Pending, Register, Script, Stmt, Variable,
};
use crate::walk::{walk_callees, walk_stmts};
use compact_str::format_compact;
use rustc_hash::FxHashMap;
use sprout_ir::CaseRange;

const VALUE: Register = Register::Argument(0);

pub fn insert(script: &mut Script, graph: &CallGraph, labels: &mut Labels) {
    let original_count = script.functions.len();
    let mut first_steps = FxHashMap::default();
    for component in graph.components.iter().filter(|component| component.is_recursive) {
        let steps = number_steps(script, component);
        let runner = script.functions.len();
        script.functions.push(runner_of(script, component, &steps, labels));
        for &index in &component.functions {
            first_steps.insert(index, (runner, steps[&index].low));
            cut_into_steps(&mut script.functions[index], steps[&index].low, &steps, labels);
        }
    }

    // A call from outside the cycle goes to a function that starts the loop.
    let mut entrances = Vec::new();
    let mut entrance_of = FxHashMap::default();
    let first_entrance = script.functions.len();
    let mut redirect = |callee: &mut usize| {
        if first_steps.contains_key(callee) {
            *callee = *entrance_of.entry(*callee).or_insert_with(|| {
                entrances.push(*callee);
                first_entrance + entrances.len() - 1
            });
        }
    };
    redirect(&mut script.entry);
    for function in &mut script.functions[..original_count] {
        walk_callees(&mut function.body, &mut redirect);
    }
    for index in entrances {
        let (runner, step) = first_steps[&index];
        script.functions.push(entrance(&script.functions[index], runner, step));
    }
    for &index in first_steps.keys() {
        let function = &mut script.functions[index];
        (function.param_count, function.is_recursive) = (0, false);
        function.locals.iter_mut().for_each(|local| local.survives_recursion = false);
    }
}

/// The numbers of each function's steps. The first is its start; zero ends the loop.
type Steps = FxHashMap<usize, CaseRange>;

fn number_steps(script: &Script, component: &Component) -> Steps {
    let mut high = 0;
    let ranges = component.functions.iter().map(|&index| {
        high += 1;
        let low = high;
        walk_stmts(&script.functions[index].body, &mut |stmt| high += i32::from(stmt.recurses()));
        (index, CaseRange { low, high })
    });
    ranges.collect()
}

fn set(register: Register, value: impl Into<Expr>) -> Stmt {
    Stmt::Set(register.into(), value.into())
}

fn push(value: impl Into<Expr>) -> Stmt {
    Stmt::Call(Call::host("__host_push", vec![value.into()]), None)
}

fn pop(variable: impl Into<Variable>) -> Stmt {
    Stmt::Call(Call::host("__host_pop", Vec::new()), Some(variable.into()))
}

fn call(function: usize) -> Stmt {
    Stmt::Call(Call::new(Callee::Function(function), Vec::new()), None)
}

fn runner_of(
    script: &Script,
    component: &Component,
    steps: &Steps,
    labels: &mut Labels,
) -> Function {
    let arms = component.functions.iter().map(|&index| Arm {
        cases: vec![steps[&index]],
        written: Vec::new(),
        body: vec![
            set(Register::Resume, Expr::from(Register::Next).plus(-steps[&index].low)),
            call(index),
        ],
    });
    let switch =
        Stmt::Switch { value: Register::Next.into(), arms: arms.collect(), default: vec![] };
    let test = Some(Register::Next.into());
    Function {
        name: format_compact!("run_{}", script.functions[component.functions[0]].name),
        body: vec![Stmt::Loop { label: labels.fresh(), test, body: vec![switch] }],
        in_runtime: true,
        ..Function::default()
    }
}

fn entrance(function: &Function, runner: usize, step: i32) -> Function {
    let params = 0..function.param_count;
    let mut body: Block = params
        .clone()
        .map(|index| set(Register::Argument(index), Variable::Local(index)))
        .collect();
    body.extend([
        push(0),
        set(Register::Next, step),
        call(runner),
        Stmt::Return(Some(VALUE.into())),
    ]);
    let local = |index| Local { name: format_compact!("passed{index}"), survives_recursion: false };
    Function {
        name: format_compact!("enter_{}", function.name),
        param_count: function.param_count,
        locals: params.map(local).collect(),
        body,
        in_runtime: true,
        ..Function::default()
    }
}

fn cut_into_steps(function: &mut Function, first_step: i32, steps: &Steps, labels: &mut Labels) {
    let receive = |index| Stmt::Set(Variable::Local(index), Register::Argument(index).into());
    let mut body: Block = (0..function.param_count).map(receive).collect();
    body.append(&mut function.body);
    body.push(Stmt::Return(None));
    Cutter { steps, labels, step: first_step }.block(&mut body);
    gotos::enter_at_labels(&mut body, labels);
    scopes::remove(&mut body);
    function.body = body;
}

struct Cutter<'a> {
    steps: &'a Steps,
    labels: &'a mut Labels,
    step: i32,
}

impl Cutter<'_> {
    fn block(&mut self, block: &mut Block) {
        for mut stmt in std::mem::take(block) {
            match stmt {
                Stmt::Return(value) => {
                    block.extend(value.map(|value| set(VALUE, value)));
                    block.extend([pop(Register::Next), Stmt::Return(None)]);
                }
                Stmt::Call(
                    Call { callee: Callee::Function(callee), args, live, recurses: true, .. },
                    result,
                ) => {
                    self.step += 1;
                    let args = args.into_iter().enumerate();
                    block.extend(args.map(|(index, value)| set(Register::Argument(index), value)));
                    block.extend(live.iter().map(|&local| push(Variable::Local(local))));
                    block.extend([
                        push(self.step),
                        set(Register::Next, self.steps[&callee].low),
                        Stmt::Return(None),
                        Stmt::Pending(Pending::Label(self.labels.fresh())),
                    ]);
                    block.extend(live.iter().rev().map(|&local| pop(Variable::Local(local))));
                    block.extend(result.map(|result| Stmt::Set(result, VALUE.into())));
                }
                _ => {
                    stmt.blocks_mut(|inner| self.block(inner));
                    block.push(stmt);
                }
            }
        }
    }
}
