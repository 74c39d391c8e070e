//! The range of every expression of a program, from its tests, loops, calls and stores.
//!
//! Each function is walked once, to state its values as equations in single-assignment form. A
//! parameter, a result, a global and a field of memory each join all that flows to them, and so tie
//! the functions together.

mod equations;
mod expressions;
mod graph;
mod statements;
mod variables;

use super::call_graph::CallGraph;
use super::points_to::PointsTo;
use crate::lower::layout::Layout;
use equations::{Equation, Node, Solution};
use rustc_hash::FxHashMap;
use sprout_ir::{ExprId, Program, Range};

pub struct Ranges {
    /// By function and expression.
    nodes: Vec<Vec<Node>>,
    ranges: Solution,
}

/// The node of code that is never reached.
const NOTHING: Node = 0;

/// The equations so far, and the nodes that functions share.
struct System<'a> {
    program: &'a Program,
    graph: &'a CallGraph,
    layout: &'a Layout,
    points_to: &'a PointsTo,
    equations: Vec<Equation>,
    /// By function: the node of its result, which those of its parameters follow.
    interfaces: Vec<Node>,
    /// By function: whether a call of it can come back.
    returns: Vec<bool>,
    globals: Vec<Node>,
    fields: FxHashMap<usize, Node>,
}

impl Ranges {
    pub fn solve(
        program: &Program,
        graph: &CallGraph,
        layout: &Layout,
        points_to: &PointsTo,
    ) -> Ranges {
        let count = graph.symbols.len();
        let mut system = System {
            program,
            graph,
            layout,
            points_to,
            equations: vec![Equation::Join { inputs: Vec::new(), widens: false }],
            interfaces: Vec::new(),
            returns: vec![true; count],
            globals: Vec::new(),
            fields: FxHashMap::default(),
        };
        for index in 0..count {
            let result = system.summary(None);
            system.interfaces.push(result);
            (0..graph.function(program, index).param_count).for_each(|_| _ = system.summary(None));
        }
        let globals = layout.globals.iter().map(|global| system.summary(Some(global.value.into())));
        system.globals = globals.collect();
        let mut nodes = vec![Vec::new(); count];
        for &index in graph.components.iter().flat_map(|component| &component.functions) {
            nodes[index] = statements::walk(&mut system, index);
        }
        Ranges { nodes, ranges: equations::solve(&system.equations) }
    }

    /// Holds wherever the expression is evaluated in its place in the program.
    pub fn of(&self, function: usize, id: ExprId) -> Range {
        self.ranges.of(self.nodes[function][id.index()]).unwrap_or(Range::WORD)
    }
}

impl System<'_> {
    fn add(&mut self, equation: Equation) -> Node {
        self.equations.push(equation);
        self.equations.len() as Node - 1
    }

    fn fixed(&mut self, range: impl Into<Range>) -> Node {
        self.add(Equation::Fixed(range.into()))
    }

    fn join(&mut self, inputs: Vec<Node>) -> Node {
        self.add(Equation::Join { inputs, widens: false })
    }

    /// A join that gets its inputs later, by [`System::feed`].
    fn summary(&mut self, first: Option<Range>) -> Node {
        let inputs = first.map(|range| self.fixed(range)).into_iter().collect();
        self.add(Equation::Join { inputs, widens: true })
    }

    fn feed(&mut self, summary: Node, input: Node) {
        let Equation::Join { inputs, .. } = &mut self.equations[summary as usize] else {
            unreachable!("a summary is a join")
        };
        inputs.push(input);
    }

    fn constant(&self, node: Node) -> Option<i32> {
        match self.equations[node as usize] {
            Equation::Fixed(range) => range.only_value().map(|value| value as i32),
            _ => None,
        }
    }
}
