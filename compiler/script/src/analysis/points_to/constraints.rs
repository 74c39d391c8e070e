//! States a program as rules for the [`Solver`], and lists its accesses.

use super::congruence::Congruence;
use super::solver::{Location, Node, Region, Rule, Solver, Value};
use crate::analysis::call_graph::CallGraph;
use crate::host;
use crate::lower::layout::{Home, Layout};
use crate::tree::word_at;
use rustc_hash::FxHashMap;
use sprout_ir::{
    Base, BinaryOp, Callee, Data, Expr, ExprId, Function, Intrinsic, Place, Program, Range, Role,
    Stmt, SymbolId, UnaryOp, Width,
};

/// A function that wraps one with a role is analysed anew for each call, if it and the wrappers
/// below it have at most this many nodes. Else all blocks from an `xmalloc` would be one region.
const MAX_WRAPPER_SIZE: usize = 200;
/// Of longer data without addresses in it, all words count as one field.
const MAX_BYTES_APART: usize = 256;
/// A remainder by less than this tells too little of an address to make it again.
const SMALL_MODULUS: i32 = 256;

/// One node of one function.
pub type Site = (usize, ExprId);

/// Where the memory of a region comes from.
#[derive(Clone, Copy)]
pub enum Origin {
    Static(SymbolId),
    Frame {
        size: u32,
    },
    /// The site is the size.
    Heap(Site),
    /// Memory that the runtime or the lowering writes by other means than stores.
    Managed,
}

pub struct Access {
    pub site: Site,
    pub location: Location,
    pub is_load: bool,
}

pub struct Constraints {
    pub solver: Solver,
    pub accesses: Vec<Access>,
    pub origins: Vec<(Region, Origin)>,
    /// The pointers that reach a block function.
    pub blocks: Vec<Node>,
    /// The first values of the fields of static data.
    pub initial: Vec<(Node, Range)>,
    /// By static object: the field of each word that has a first value.
    pub initial_fields: FxHashMap<SymbolId, Vec<Node>>,
}

/// The nodes through which calls reach a function.
#[derive(Clone)]
struct Interface {
    params: Vec<Node>,
    result: Node,
    unnamed_arguments: Region,
}

/// One analysis of a function's body.
struct Instance<'a> {
    index: usize,
    function: &'a Function,
    vars: Vec<Node>,
    slots: Vec<Region>,
    unnamed_arguments: Region,
}

struct Builder<'a> {
    program: &'a Program,
    graph: &'a CallGraph,
    found: Constraints,
    /// By symbol.
    statics: Vec<Region>,
    /// By function; `None` for a wrapper.
    interfaces: Vec<Option<Interface>>,
    unknown: Node,
    constants: FxHashMap<i32, Node>,
    /// The heap, as the allocator sees it.
    heap: Node,
}

pub fn of(program: &Program, graph: &CallGraph, layout: &Layout) -> Constraints {
    let mut solver = Solver::new();
    let statics: Vec<_> = program.symbols.iter().map(|_| solver.region()).collect();
    let (unknown, heap_region) = (solver.node(Value::UNKNOWN), solver.region());
    let heap = solver.node(Value::pointer(heap_region, Congruence::ALIGNED));
    let origins = vec![(heap_region, Origin::Managed)];
    let found = Constraints {
        solver,
        accesses: Vec::new(),
        origins,
        blocks: Vec::new(),
        initial: Vec::new(),
        initial_fields: FxHashMap::default(),
    };
    let (interfaces, constants) = Default::default();
    let mut builder =
        Builder { program, graph, found, statics, interfaces, unknown, constants, heap };
    for (index, symbol) in program.symbols.iter().enumerate() {
        symbol.data().into_iter().for_each(|data| builder.data(SymbolId::new(index), data, layout));
    }
    for (index, is_wrapper) in find_wrappers(program, graph).into_iter().enumerate() {
        let interface = (!is_wrapper).then(|| builder.interface(index));
        builder.interfaces.push(interface);
    }
    for (index, interface) in builder.interfaces.clone().iter().enumerate() {
        interface.iter().for_each(|interface| builder.body(index, interface));
    }
    builder.found
}

fn find_wrappers(program: &Program, graph: &CallGraph) -> Vec<bool> {
    let mut sizes = vec![None; graph.symbols.len()];
    for component in graph.components.iter().filter(|component| !component.is_recursive) {
        let index = component.functions[0];
        let (function, mut size, mut wraps) = (graph.function(program, index), 0, false);
        function.walk(&mut |_, expr| {
            size += 1;
            if let Expr::Call(Callee::Direct(id), _) = expr
                && let Some(callee) = graph.index_of[id.index()]
            {
                size += sizes[callee].unwrap_or(0);
                wraps |= sizes[callee].is_some() || graph.function(program, callee).role.is_some();
            }
        });
        let is_called = graph.symbols[index] != program.entry && function.role.is_none();
        sizes[index] = (wraps && is_called && size <= MAX_WRAPPER_SIZE).then_some(size);
    }
    sizes.iter().map(Option::is_some).collect()
}

impl<'a> Builder<'a> {
    fn node(&mut self, value: Value) -> Node {
        self.found.solver.node(value)
    }

    /// Nothing flows to these, so one node serves for each value.
    fn constant(&mut self, value: i32) -> Node {
        let solver = &mut self.found.solver;
        *self.constants.entry(value).or_insert_with(|| solver.node(Value::constant(value)))
    }

    fn add(&mut self, rule: Rule) {
        self.found.solver.add(rule);
    }

    fn region(&mut self, origin: Origin) -> Region {
        let region = self.found.solver.region();
        self.found.origins.push((region, origin));
        region
    }

    fn address_of(&self, symbol: SymbolId, offset: i32) -> Value {
        match self.program.symbol(symbol).data() {
            Some(_) => Value::pointer(self.statics[symbol.index()], offset.into()),
            None => Value::UNKNOWN,
        }
    }

    fn data(&mut self, symbol: SymbolId, data: &Data, layout: &Layout) {
        let region = self.statics[symbol.index()];
        self.found.origins.push((region, Origin::Static(symbol)));
        for relocation in &data.relocations {
            let from = self.node(self.address_of(relocation.symbol, relocation.addend));
            let base = self.node(self.address_of(symbol, relocation.offset as i32));
            let to = Location { base, offset: 0.into(), width: Width::Word };
            self.add(Rule::Store { from, to });
        }
        if data.align < 4 && !data.bytes.is_empty() {
            return self.found.solver.make_region_raw(region);
        }
        let placed = match layout.homes[symbol.index()] {
            Home::Object(object) => &layout.objects[object].bytes,
            _ => &data.bytes,
        };
        let is_apart = !data.relocations.is_empty() || data.bytes.len() <= MAX_BYTES_APART;
        for start in (0..placed.len()).step_by(4) {
            let offset = if is_apart { (start as i32).into() } else { Congruence::ALIGNED };
            let field = self.found.solver.field(region, offset);
            self.found.solver.flow(Value::constant(word_at(&data.bytes, start)), field);
            self.found.initial_fields.entry(symbol).or_default().push(field);
            let value = word_at(placed, start).into();
            match self.found.initial.last_mut() {
                Some((last, range)) if *last == field => *range = range.union(value),
                _ => self.found.initial.push((field, value)),
            }
        }
    }

    /// A function with a role is given stand-ins, so that its calls stay apart.
    fn interface(&mut self, index: usize) -> Interface {
        let function = self.graph.function(self.program, index);
        let params = (0..function.param_count).map(|position| {
            self.node(match (function.role, position) {
                (None, _) => Value::default(),
                (Some(Role::Free | Role::Reallocate), 0) => self.found.solver.values[self.heap],
                (Some(_), _) => Value::UNKNOWN,
            })
        });
        let (params, result) = (params.collect(), self.node(Value::default()));
        Interface { params, result, unnamed_arguments: self.region(Origin::Managed) }
    }

    fn body(&mut self, index: usize, interface: &Interface) {
        let function = self.graph.function(self.program, index);
        let mut vars = interface.params.clone();
        vars.resize_with(function.vars.len(), || self.node(Value::constant(0)));
        let slots =
            function.slots.iter().map(|slot| self.region(Origin::Frame { size: slot.size }));
        let (slots, unnamed_arguments) = (slots.collect(), interface.unnamed_arguments);
        let instance = Instance { index, function, vars, slots, unnamed_arguments };
        function.walk_stmts(&function.body, &mut |stmt| {
            stmt.for_each_expr(|id| {
                let from = self.value(&instance, id);
                if matches!(stmt, Stmt::Return(_)) {
                    self.add(Rule::Copy { from, to: interface.result });
                }
            })
        });
    }

    fn value(&mut self, at: &Instance<'a>, id: ExprId) -> Node {
        match at.function[id] {
            Expr::Const(_) | Expr::Written(_) | Expr::Bits(_) => {
                at.function.value_of(id).map_or(self.unknown, |value| self.constant(value))
            }
            Expr::Get(var) => at.vars[var.index()],
            Expr::Set(var, value) => {
                let from = self.value(at, value);
                self.add(Rule::Copy { from, to: at.vars[var.index()] });
                from
            }
            Expr::Address(place) => self.base(at, place.base, place.offset),
            Expr::Load(width, place) => {
                let (from, to) = (self.place(at, id, place, width), self.node(Value::default()));
                self.add(Rule::Load { from, to });
                to
            }
            Expr::Store(width, value, place) => {
                let (from, to) = (self.value(at, value), self.place(at, id, place, width));
                self.add(Rule::Store { from, to });
                from
            }
            Expr::Unary(op, operand) => {
                let (operand, all) = (self.value(at, operand), self.constant(-1));
                match op {
                    UnaryOp::Negate => self.compute(BinaryOp::Mul, operand, all),
                    UnaryOp::Complement => self.compute(BinaryOp::BitXor, operand, all),
                    _ => self.compute(BinaryOp::BitAnd, operand, all),
                }
            }
            Expr::Binary(op, left, right) => {
                let (mut a, b) = (self.value(at, left), self.value(at, right));
                let is_remainder =
                    matches!(op, BinaryOp::BitAnd | BinaryOp::Rem | BinaryOp::RemUnsigned);
                if is_remainder && matches!(at.function.value_of(right), Some(0..SMALL_MODULUS)) {
                    a = self.unknown;
                }
                if op.is_comparison() { self.unknown } else { self.compute(op, a, b) }
            }
            Expr::And(a, b) | Expr::Or(a, b) => {
                [a, b].into_iter().for_each(|operand| _ = self.value(at, operand));
                self.unknown
            }
            Expr::Select(test, a, b) => {
                let [_, a, b] = [test, a, b].map(|operand| self.value(at, operand));
                let to = self.node(Value::default());
                [a, b].into_iter().for_each(|from| self.add(Rule::Copy { from, to }));
                to
            }
            Expr::Seq(first, value) => {
                self.value(at, first);
                self.value(at, value)
            }
            Expr::Block(_, value) => self.value(at, value),
            Expr::Call(callee, args) => {
                let Callee::Direct(callee) = callee else {
                    unreachable!("dispatchers replaced it")
                };
                let nodes: Vec<_> =
                    at.function[args].iter().map(|&arg| self.value(at, arg)).collect();
                match self.graph.index_of[callee.index()] {
                    Some(index) => self.call(at, index, &at.function[args], &nodes),
                    None => self.host_call((at.index, id), callee, &nodes),
                }
            }
            Expr::Intrinsic(intrinsic, args) => {
                for &arg in &at.function[args] {
                    let exposed = self.value(at, arg);
                    self.add(Rule::Expose(exposed));
                }
                let region = match intrinsic {
                    Intrinsic::VarArgs => at.unnamed_arguments,
                    Intrinsic::Alloca => self.region(Origin::Frame { size: u32::MAX }),
                    _ => return self.unknown,
                };
                self.node(Value::pointer(region, 0.into()))
            }
        }
    }

    fn compute(&mut self, op: BinaryOp, a: Node, b: Node) -> Node {
        let to = self.node(Value::default());
        self.add(Rule::Compute { op, a, b, to });
        to
    }

    fn base(&mut self, at: &Instance<'a>, base: Base, offset: i32) -> Node {
        match base {
            Base::Slot(slot) => self.node(Value::pointer(at.slots[slot.index()], offset.into())),
            Base::Symbol(symbol) => self.node(self.address_of(symbol, offset)),
            Base::Pointer(pointer) => self.value(at, pointer),
        }
    }

    fn place(&mut self, at: &Instance<'a>, id: ExprId, place: Place, width: Width) -> Location {
        let base = self.base(at, place.base, 0);
        let location = Location { base, offset: place.offset.into(), width };
        let is_load = matches!(at.function[id], Expr::Load(..));
        self.found.accesses.push(Access { site: (at.index, id), location, is_load });
        location
    }

    fn call(&mut self, at: &Instance<'a>, callee: usize, ids: &[ExprId], args: &[Node]) -> Node {
        if let Some(role) = self.graph.function(self.program, callee).role {
            return self.play_role(role, (at.index, ids[0]), args);
        }
        let interface = self.interfaces[callee].clone().unwrap_or_else(|| {
            let interface = self.interface(callee);
            self.body(callee, &interface);
            interface
        });
        let (named, unnamed) = args.split_at(interface.params.len());
        named
            .iter()
            .zip(interface.params)
            .for_each(|(&from, to)| self.add(Rule::Copy { from, to }));
        for (&from, offset) in unnamed.iter().zip((0..).step_by(4)) {
            let to = self.found.solver.field(interface.unnamed_arguments, offset.into());
            self.add(Rule::Copy { from, to });
        }
        interface.result
    }

    fn play_role(&mut self, role: Role, first_argument: Site, args: &[Node]) -> Node {
        let block = match role {
            Role::Free => return self.unknown,
            Role::Copy => {
                self.add(Rule::CopyBlock { from: args[1], to: args[0] });
                self.found.blocks.push(args[1]);
                args[0]
            }
            Role::Fill => {
                self.add(Rule::FillBlock { byte: args[1], to: args[0] });
                args[0]
            }
            Role::Allocate | Role::AllocateZeroed | Role::Reallocate => {
                let region = self.region(Origin::Heap(first_argument));
                self.node(Value { number: Some(0.into()), ..Value::pointer(region, 0.into()) })
            }
        };
        if role == Role::Reallocate {
            self.add(Rule::CopyBlock { from: args[0], to: block });
        }
        self.found.blocks.extend((role != Role::Allocate).then_some(block));
        block
    }

    fn host_call(&mut self, site: Site, callee: SymbolId, args: &[Node]) -> Node {
        match (self.program.symbol(callee).name.as_str(), args) {
            (name, _) if crate::lower::is_supplied(name) => return self.heap,
            (host::PUT_STRING, &[_, base]) => {
                let location = Location { base, offset: Congruence::ANY, width: Width::U8 };
                let to = self.node(Value::default());
                self.add(Rule::Load { from: location, to });
                self.found.accesses.push(Access { site, location, is_load: false });
            }
            _ => args.iter().for_each(|&arg| self.add(Rule::Expose(arg))),
        }
        self.unknown
    }
}
