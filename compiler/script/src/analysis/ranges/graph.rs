//! Which equations use which, in flat arrays. A large program has millions of nodes, and a general
//! graph library spends most of its time on them waiting for memory.

use super::equations::{Equation, Node};

/// For each node, a list of nodes.
pub struct Edges {
    /// Where the list of each node starts, and then where the last one ends.
    starts: Vec<u32>,
    targets: Vec<Node>,
}

impl Edges {
    pub fn to_inputs(equations: &[Equation]) -> Edges {
        let mut edges =
            Edges { starts: Vec::with_capacity(equations.len() + 1), targets: Vec::new() };
        edges.starts.push(0);
        for equation in equations {
            equation.for_each_input(|input| edges.targets.push(input));
            edges.starts.push(edges.targets.len() as u32);
        }
        edges
    }

    pub fn of(&self, node: Node) -> &[Node] {
        &self.targets[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    fn node_count(&self) -> Node {
        self.starts.len() as Node - 1
    }

    /// Each list is in falling order.
    pub fn reversed(&self) -> Edges {
        let mut starts = vec![0; self.starts.len()];
        self.targets.iter().for_each(|&target| starts[target as usize] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut targets = vec![0; self.targets.len()];
        for node in 0..self.node_count() {
            for &target in self.of(node) {
                starts[target as usize] -= 1;
                targets[starts[target as usize] as usize] = node;
            }
        }
        Edges { starts, targets }
    }

    /// Visits each strongly connected component after those that it has edges to. This is Tarjan's
    /// algorithm, without recursion.
    pub fn for_each_component(&self, mut visit: impl FnMut(&mut [Node])) {
        const UNSEEN: u32 = 0;
        const DONE: u32 = u32::MAX;
        // By node: the least height of `open` that it is known to reach.
        let mut lowest = vec![UNSEEN; self.node_count() as usize];
        // Each step of the path has a node, its height in `open` and the edges still to follow.
        let (mut open, mut path) = (Vec::new(), Vec::new());
        for root in 0..self.node_count() {
            let mut next = Some(root).filter(|_| lowest[root as usize] == UNSEEN);
            loop {
                if let Some(node) = next.take() {
                    open.push(node);
                    lowest[node as usize] = open.len() as u32;
                    path.push((node as usize, open.len(), self.of(node)));
                }
                let Some((node, height, edges)) = path.last_mut() else { break };
                match **edges {
                    [target, ..] if lowest[target as usize] == UNSEEN => next = Some(target),
                    [target, ref rest @ ..] => {
                        lowest[*node] = lowest[*node].min(lowest[target as usize]);
                        *edges = rest;
                    }
                    [] => {
                        if lowest[*node] == *height as u32 {
                            visit(&mut open[*height - 1..]);
                            open.drain(*height - 1..).for_each(|done| lowest[done as usize] = DONE);
                        }
                        path.pop();
                    }
                }
            }
        }
    }
}
