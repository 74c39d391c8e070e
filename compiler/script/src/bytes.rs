//! Finds the memory that is only ever reached a byte at a time. It gets a cell for each byte,
//! which is several times quicker than taking a word apart.
//!
//! Objects, results of `malloc` and the variables that point into them are joined into groups by
//! assignments and calls. A group stays in words if one of its pointers is stored in memory, used for
//! a wider access or put through other arithmetic than adding an offset, or if one of its variables
//! can hold anything else.

use crate::tree::{Call, Callee, Expr, Kind, Op, Register, Script, Stmt, Variable};
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;
use sprout_ir::Width;

/// The one host function that has a twin for such memory. Its second argument is the pointer.
pub const PUT_STRING: &str = "__host_put_string";

/// Each answer is the width in which the elements are kept: `I8` or `U8`.
#[derive(Default)]
pub struct ByteMemory {
    objects: Vec<Option<Width>>,
    addresses: FxHashMap<*const Expr, Width>,
}

impl ByteMemory {
    /// Objects and blocks that may be larger than `max_size` stay in words.
    pub fn of(script: &Script, max_size: Option<u32>) -> ByteMemory {
        let mut groups = Groups::new(script, max_size);
        groups.visit_all();
        groups.find_pointers();
        groups.visit_all();
        groups.finish()
    }

    pub fn object(&self, object: usize) -> Option<Width> {
        self.objects[object]
    }

    /// `address` is the very node that a load, a store or [`PUT_STRING`] has in the script.
    pub fn at(&self, address: &Expr) -> Option<Width> {
        self.addresses.get(&std::ptr::from_ref(address)).copied()
    }
}

/// An object, a variable, a function's result or a place where pointers meet.
type Node = usize;

struct Groups<'a> {
    script: &'a Script,
    /// By function: the node of its result, which those of its locals follow.
    first_node: Vec<Node>,
    registers: FxHashMap<Register, Node>,
    function: usize,
    has_own_allocator: bool,
    max_size: Option<u32>,
    /// Which nodes are taken for pointers. A wrong guess only keeps a group in words.
    is_pointer: Vec<bool>,
    /// The first visit collects what that guess is made from: the nodes that each is copied to.
    copies: Option<Vec<Vec<Node>>>,
    joined: UnionFind<Node>,
    spoiled: Vec<Node>,
    accesses: Vec<(&'a Expr, Node, Option<Width>)>,
}

impl<'a> Groups<'a> {
    fn new(script: &'a Script, max_size: Option<u32>) -> Groups<'a> {
        let mut count = script.objects.len() + script.globals.len();
        let mut take = |nodes| {
            count += nodes;
            count - nodes
        };
        let first_node = script.functions.iter().map(|item| take(1 + item.locals.len())).collect();
        let registers = script.registers.iter().map(|&register| (register, take(1))).collect();
        // The last node stands for every block from `malloc` while pointers are guessed.
        take(1);
        let mut is_pointer = vec![false; count];
        is_pointer[..script.objects.len()].fill(true);
        is_pointer[count - 1] = true;
        let mut own = script.functions.iter().filter(|function| !function.in_runtime);
        Groups {
            script,
            first_node,
            registers,
            function: 0,
            has_own_allocator: own.any(|function| function.name.contains("allocate")),
            max_size,
            is_pointer,
            copies: Some(vec![Vec::new(); count]),
            joined: UnionFind::new(count),
            spoiled: Vec::new(),
            accesses: Vec::new(),
        }
    }

    fn find_pointers(&mut self) {
        let copies = self.copies.take().unwrap_or_default();
        let mut waiting: Vec<_> = (0..copies.len()).filter(|&node| self.is_pointer[node]).collect();
        while let Some(node) = waiting.pop() {
            let is_new = |&copy: &Node| !std::mem::replace(&mut self.is_pointer[copy], true);
            waiting.extend(copies[node].iter().copied().filter(is_new));
        }
    }

    fn finish(mut self) -> ByteMemory {
        let (script, count) = (self.script, self.joined.len());
        let objects = script.objects.iter().map(|object| {
            object.is_pointed_to || self.max_size.is_some_and(|max| object.size > max)
        });
        let globals = script.globals.iter().map(|global| global.value != 0);
        let preset = objects.chain(globals).zip(0..).filter(|&(is_preset, _)| is_preset);
        self.spoiled.extend(preset.map(|(_, node)| node));
        self.spoiled.extend(self.registers.get(&Register::Stack));
        let group = self.joined.into_labeling();
        let (mut is_spoiled, mut signed_votes) = (vec![false; count], vec![0_isize; count]);
        self.spoiled.iter().for_each(|&node| is_spoiled[group[node]] = true);
        for &(_, node, load) in &self.accesses {
            signed_votes[group[node]] +=
                load.map_or(0, |load| if load == Width::I8 { 1 } else { -1 });
        }
        let width = |node: Node| {
            let width = if signed_votes[group[node]] < 0 { Width::U8 } else { Width::I8 };
            (!is_spoiled[group[node]]).then_some(width)
        };
        let kept = |&(address, node, _)| Some((std::ptr::from_ref(address), width(node)?));
        ByteMemory {
            objects: (0..script.objects.len()).map(width).collect(),
            addresses: self.accesses.iter().filter_map(kept).collect(),
        }
    }

    fn node_of(&self, variable: Variable) -> Node {
        match variable {
            Variable::Local(index) => self.first_node[self.function] + 1 + index,
            Variable::Global(index) => self.script.objects.len() + index,
            Variable::Register(register) => self.registers[&register],
        }
    }

    fn visit_all(&mut self) {
        for (index, function) in self.script.functions.iter().enumerate() {
            self.function = index;
            for_each_statement(&function.body, &mut |stmt| self.statement(stmt));
        }
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::Set(variable, value) => self.assign(self.node_of(*variable), value),
            Stmt::Return(Some(value)) => self.assign(self.first_node[self.function], value),
            Stmt::Store { width, address, value } => {
                self.access(*width, address, None);
                self.spoil(value);
            }
            Stmt::Call(call, result) => {
                let returned = self.call(call);
                match (result.map(|result| self.node_of(result)), &mut self.copies) {
                    (Some(to), Some(copies)) => returned.iter().for_each(|&at| copies[at].push(to)),
                    (Some(to), None) => self.join(to, returned),
                    (None, _) => {}
                }
            }
            Stmt::If(branches, _) => {
                branches.iter().for_each(|branch| _ = self.visit(&branch.test))
            }
            Stmt::Loop { test: Some(test), .. } => _ = self.visit(test),
            Stmt::Switch { value, .. } => self.spoil(value),
            _ => {}
        }
    }

    fn assign(&mut self, to: Node, value: &'a Expr) {
        if self.copies.is_some() {
            self.note_copies(to, value);
        }
        let from = self.visit(value);
        if self.copies.is_none() && value.as_constant() != Some(0) {
            self.join(to, from);
        }
    }

    fn note_copies(&mut self, to: Node, value: &Expr) {
        let from = match &value.kind {
            Kind::Address { object, .. } => Some(*object),
            Kind::Get(variable) => Some(self.node_of(*variable)),
            Kind::Call(call) => self.result_of(call),
            Kind::Wrap(Width::Word, a) => return self.note_copies(to, a),
            Kind::Binary(Op::Add, a, b) | Kind::Select(_, a, b) => {
                self.note_copies(to, a);
                return self.note_copies(to, b);
            }
            _ => None,
        };
        from.zip(self.copies.as_mut()).into_iter().for_each(|(from, copies)| copies[from].push(to));
    }

    fn join(&mut self, to: Node, from: Option<Node>) {
        match (self.is_pointer[to], from) {
            (true, Some(from)) => _ = self.joined.union(to, from),
            (true, None) => self.spoiled.push(to),
            (false, from) => self.spoiled.extend(from),
        }
    }

    fn spoil(&mut self, expr: &'a Expr) {
        let node = self.visit(expr);
        self.spoiled.extend(node);
    }

    fn access(&mut self, width: Width, address: &'a Expr, load: Option<Width>) {
        match self.visit(address) {
            Some(node) if width.bytes() == 1 => self.accesses.push((address, node, load)),
            node => self.spoiled.extend(node),
        }
    }

    fn new_pointer(&mut self) -> Node {
        self.is_pointer.push(true);
        self.joined.new_set()
    }

    /// Notes what an expression does with pointers, and returns the one that it yields.
    fn visit(&mut self, expr: &'a Expr) -> Option<Node> {
        let node = match &expr.kind {
            Kind::Const(_) | Kind::Text(_) => None,
            Kind::After(before, test) => {
                for_each_statement(before, &mut |stmt| self.statement(stmt));
                self.visit(test)
            }
            Kind::Address { object, .. } => Some(*object),
            Kind::Get(variable) => Some(self.node_of(*variable)),
            Kind::Call(call) => self.call(call),
            Kind::Wrap(Width::Word, operand) => self.visit(operand),
            Kind::Load(width, address) => {
                self.access(*width, address, Some(*width));
                None
            }
            Kind::Binary(op, a, b) => match (op, self.visit(a), self.visit(b)) {
                (Op::Add | Op::Sub, pointer, None) | (Op::Add, None, pointer) => pointer,
                (Op::Sub, Some(a), Some(b)) => {
                    self.joined.union(a, b);
                    None
                }
                _ if op.negated().is_some() => None,
                (_, a, b) => {
                    self.spoiled.extend(a.into_iter().chain(b));
                    None
                }
            },
            Kind::Select(test, a, b) => {
                self.visit(test);
                let arms = [a, b].map(|arm| (self.visit(arm), arm.as_constant() == Some(0)));
                let either = arms[0].0.or(arms[1].0)?;
                let others = arms.into_iter().filter(|&(_, is_null)| !is_null);
                others.for_each(|(arm, _)| self.join(either, arm));
                Some(either)
            }
            Kind::And(a, b) | Kind::Or(a, b) => {
                self.visit(a);
                self.visit(b);
                None
            }
            Kind::Wrap(_, operand) | Kind::Negate(operand) | Kind::Complement(operand) => {
                self.spoil(operand);
                None
            }
        };
        node.filter(|&node| self.copies.is_none() && self.is_pointer[node])
    }

    /// Whether `call` is of this function of the default allocator, which keeps only words.
    fn is_allocator(&self, call: &Call, name: &str) -> bool {
        let Callee::Function(index) = call.callee else { return false };
        let callee = &self.script.functions[index];
        callee.in_runtime && callee.name == name && !self.has_own_allocator
    }

    fn result_of(&self, call: &Call) -> Option<Node> {
        match call.callee {
            _ if self.is_allocator(call, "_malloc") => Some(self.is_pointer.len() - 1),
            Callee::Function(index) => Some(self.first_node[index]),
            Callee::Host(_) => None,
        }
    }

    fn call(&mut self, call: &'a Call) -> Option<Node> {
        let (allocates, frees) =
            (self.is_allocator(call, "_malloc"), self.is_allocator(call, "_free"));
        for (position, arg) in call.args.iter().enumerate() {
            match &call.callee {
                &Callee::Function(index) if allocates || frees => {
                    self.spoiled.push(self.first_node[index] + 1 + position);
                    if frees { _ = self.visit(arg) } else { self.spoil(arg) }
                }
                &Callee::Function(index) => self.assign(self.first_node[index] + 1 + position, arg),
                Callee::Host(name) if name == PUT_STRING && position == 1 => {
                    self.access(Width::U8, arg, None)
                }
                Callee::Host(_) => self.spoil(arg),
            }
        }
        match self.copies {
            None if allocates => {
                let (block, size) = (self.new_pointer(), call.args[0].range);
                if self.max_size.is_some_and(|max| size.low < 0 || size.high > max.into()) {
                    self.spoiled.push(block);
                }
                Some(block)
            }
            None => self.result_of(call).filter(|&result| self.is_pointer[result]),
            Some(_) => self.result_of(call),
        }
    }
}

fn for_each_statement<'a>(block: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for stmt in block {
        visit(stmt);
        match stmt {
            Stmt::If(branches, last) => {
                branches.iter().for_each(|branch| for_each_statement(&branch.body, visit));
                for_each_statement(last, visit);
            }
            Stmt::Switch { arms, default, .. } => {
                arms.iter().for_each(|arm| for_each_statement(&arm.body, visit));
                for_each_statement(default, visit);
            }
            Stmt::Loop { body, .. } => for_each_statement(body, visit),
            _ => {}
        }
    }
}
