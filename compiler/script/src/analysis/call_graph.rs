//! What the entry can reach, and which functions can call each other.

use crate::host;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use sprout_ir::{Base, Callee, DataKind, Expr, ExprId, Function, Intrinsic, Program, SymbolId};

/// Hosts leave room for this many calls outside the recursion budget. Functions above a longer
/// chain of calls are treated as recursive.
const MAX_HEIGHT: u32 = 48;

/// How the program uses each symbol.
pub struct Usage {
    pub reachable: Vec<bool>,
    pub address_taken: Vec<bool>,
    pub has_setjmp: bool,
}

impl Usage {
    pub fn of(program: &Program) -> Usage {
        let unused = vec![false; program.symbols.len()];
        let mut usage =
            Usage { reachable: unused.clone(), address_taken: unused, has_setjmp: false };
        // The program's own functions stay even if every call was inlined, for the reader's sake.
        let own =
            program.functions().map(|(id, _)| id).filter(|&id| !program.symbol(id).in_runtime);
        let mut waiting: Vec<_> = own.chain([program.entry]).collect();
        while let Some(id) = waiting.pop() {
            if std::mem::replace(&mut usage.reachable[id.index()], true) {
                continue;
            }
            let symbol = program.symbol(id);
            for relocation in symbol.data().iter().flat_map(|data| &data.relocations) {
                usage.address_taken[relocation.symbol.index()] = true;
                waiting.push(relocation.symbol);
            }
            if let Some(function) = symbol.function() {
                usage.scan(program, function, &mut waiting);
            }
        }
        usage
    }

    fn scan(&mut self, program: &Program, function: &Function, waiting: &mut Vec<SymbolId>) {
        let mut addresses = Vec::new();
        let mut is_text = vec![false; function.expr_count()];
        function.walk(&mut |id, expr| match expr {
            Expr::Address(_) => addresses.extend(expr.symbol().map(|symbol| (id, symbol))),
            Expr::Intrinsic(Intrinsic::SetJump, _) => self.has_setjmp = true,
            Expr::Call(Callee::Direct(callee), args) => {
                waiting.push(callee);
                for &arg in &function[args] {
                    is_text[arg.index()] = text_argument(program, callee, function, arg).is_some();
                }
            }
            _ => waiting.extend(expr.symbol()),
        });
        for (_, symbol) in addresses.into_iter().filter(|(id, _)| !is_text[id.index()]) {
            self.address_taken[symbol.index()] = true;
            waiting.push(symbol);
        }
    }
}

/// The text of `arg`, if it is a string literal that `callee` takes as a string of the host.
pub fn text_argument<'a>(
    program: &'a Program,
    callee: SymbolId,
    caller: &Function,
    arg: ExprId,
) -> Option<&'a [u8]> {
    let callee = program.symbol(callee);
    let Expr::Address(place) = caller[arg] else { return None };
    let Base::Symbol(literal) = place.base else { return None };
    let data = program.symbol(literal).data().filter(|data| data.kind == DataKind::Literal)?;
    if callee.is_defined() || !host::takes_text(&callee.name) {
        return None;
    }
    data.bytes.get(usize::try_from(place.offset).ok()?..data.bytes.len().checked_sub(1)?)
}

/// The reachable functions, numbered as in the script.
pub struct CallGraph {
    pub symbols: Vec<SymbolId>,
    /// By symbol.
    pub index_of: Vec<Option<usize>>,
    pub callees: Vec<Vec<usize>>,
    /// By function.
    pub component_of: Vec<usize>,
    /// Callees come before their callers.
    pub components: Vec<Component>,
}

/// Functions that can all call each other, or a single one.
#[derive(Default)]
pub struct Component {
    pub functions: Vec<usize>,
    pub is_recursive: bool,
    /// Greater than that of every other component that it calls.
    pub height: u32,
    /// Whether a `longjmp` can pass through it.
    pub unwinds: bool,
}

impl CallGraph {
    /// The program has no indirect calls any more.
    pub fn of(program: &Program, usage: &Usage) -> CallGraph {
        let mut symbols: Vec<_> = program
            .functions()
            .map(|(id, _)| id)
            .filter(|id| usage.reachable[id.index()])
            .collect();
        symbols.sort_by_key(|&id| program.symbol(id).in_runtime);
        let mut index_of = vec![None; program.symbols.len()];
        for (index, id) in symbols.iter().enumerate() {
            index_of[id.index()] = Some(index);
        }
        let mut callees = vec![Vec::new(); symbols.len()];
        let mut jumps = vec![false; symbols.len()];
        for (id, function) in program.functions() {
            let Some(caller) = index_of[id.index()] else { continue };
            function.walk(&mut |_, expr| match expr {
                Expr::Call(Callee::Direct(id), _) => callees[caller].extend(index_of[id.index()]),
                Expr::Intrinsic(Intrinsic::LongJump, _) => jumps[caller] = usage.has_setjmp,
                _ => {}
            });
            callees[caller].sort_unstable();
            callees[caller].dedup();
        }
        let component_of = vec![0; symbols.len()];
        let mut graph = CallGraph { symbols, index_of, callees, component_of, components: vec![] };
        graph.find_components(&jumps);
        graph.merge_tall_components();
        graph
    }

    pub fn function<'a>(&self, program: &'a Program, index: usize) -> &'a Function {
        program.symbol(self.symbols[index]).function().expect("the call graph holds functions")
    }

    pub fn component(&self, function: usize) -> &Component {
        &self.components[self.component_of[function]]
    }

    fn find_components(&mut self, jumps: &[bool]) {
        let mut edges = DiGraph::<(), ()>::new();
        self.symbols.iter().for_each(|_| _ = edges.add_node(()));
        for (caller, callees) in self.callees.iter().enumerate() {
            for &callee in callees {
                edges.add_edge(NodeIndex::new(caller), NodeIndex::new(callee), ());
            }
        }
        for (index, nodes) in kosaraju_scc(&edges).into_iter().enumerate() {
            let functions: Vec<_> = nodes.into_iter().map(NodeIndex::index).collect();
            functions.iter().for_each(|&function| self.component_of[function] = index);
            let unwinds = functions.iter().any(|&function| jumps[function]);
            let mut component = Component { unwinds, ..Component::default() };
            for &callee in functions.iter().flat_map(|&function| &self.callees[function]) {
                match self.components.get(self.component_of[callee]) {
                    Some(lower) => {
                        component.height = component.height.max(lower.height + 1);
                        component.unwinds |= lower.unwinds;
                    }
                    None => component.is_recursive = true,
                }
            }
            self.components.push(Component { functions, ..component });
        }
    }

    fn merge_tall_components(&mut self) {
        let mut tall = Component { is_recursive: true, height: MAX_HEIGHT, ..Component::default() };
        self.components.retain_mut(|component| {
            if component.height >= MAX_HEIGHT {
                tall.functions.append(&mut component.functions);
                tall.unwinds |= component.unwinds;
            }
            component.height < MAX_HEIGHT
        });
        if !tall.functions.is_empty() {
            self.components.push(tall);
        }
        for (index, component) in self.components.iter_mut().enumerate() {
            component.functions.sort_unstable();
            component.functions.iter().for_each(|&function| self.component_of[function] = index);
        }
    }
}
