//! States expressions as equations, and learns from each test and each access that has gone well.

use super::NOTHING;
use super::equations::{Equation, Node};
use super::statements::{FORGOTTEN, State, Walker};
use super::variables::Variable;
use crate::host;
use crate::tree::{STACK, STACK_START};
use sprout_ir::BinaryOp::{Add, AddInRange, Eq, Mul, MulInRange, Ne};
use sprout_ir::{
    Base, BinaryOp, Callee, Expr, ExprId, Intrinsic, Place, Range, Role, SymbolId, UnaryOp, Width,
};

impl Walker<'_, '_> {
    pub fn value(&mut self, id: ExprId) -> Node {
        let node = match self.function[id] {
            Expr::Const(_) | Expr::Written(_) | Expr::Bits(_) => {
                self.system.fixed(self.function.value_of(id).map_or(Range::WORD, Range::from))
            }
            Expr::Get(var) => self.read(Variable::Local(var)),
            Expr::Set(var, value) => {
                let value = self.value(value);
                self.write(Variable::Local(var), value);
                value
            }
            Expr::Address(place) => {
                let range = self.system.layout.address_range(self.index, place);
                self.system.fixed(range)
            }
            Expr::Load(width, place) => self.load(id, width, place),
            Expr::Store(_, value, place) => self.store(id, value, place),
            Expr::Unary(op, operand) => {
                let operand = self.value(operand);
                self.system.add(Equation::Unary(op, operand))
            }
            Expr::Binary(op, a, b) => {
                let (a, b) = (self.value(a), self.value(b));
                self.system.add(Equation::Binary(op, a, b))
            }
            Expr::And(..) | Expr::Or(..) => {
                let fails = self.test(id);
                self.merge([fails]);
                self.system.fixed(Range::BOOLEAN)
            }
            Expr::Select(test, a, b) => {
                let fails = self.test(test);
                let a = self.value(a);
                let after_a = std::mem::replace(&mut self.state, fails);
                let b = self.value(b);
                self.merge([after_a]);
                self.system.join(vec![a, b])
            }
            Expr::Seq(first, value) => {
                self.value(first);
                self.value(value)
            }
            Expr::Block(block, value) => {
                self.block(&self.function[block]);
                self.value(value)
            }
            Expr::Call(callee, args) => {
                let Callee::Direct(callee) = callee else {
                    unreachable!("dispatchers replaced it")
                };
                let args: Vec<_> = self.function[args].iter().map(|&arg| self.value(arg)).collect();
                self.call(callee, &args)
            }
            Expr::Intrinsic(intrinsic, args) => {
                self.function[args].iter().for_each(|&arg| _ = self.value(arg));
                self.forget_globals();
                self.state.take_if(|_| matches!(intrinsic, Intrinsic::Trap | Intrinsic::LongJump));
                self.system.fixed(match intrinsic {
                    Intrinsic::Alloca => STACK,
                    Intrinsic::VarArgs => Range::new(0, STACK.high),
                    _ => Range::WORD,
                })
            }
        };
        self.nodes[id.index()] = node;
        node
    }

    fn summary_of(&self, variable: Variable) -> Node {
        match variable {
            Variable::Local(var) => self.summaries[var.index()],
            Variable::Global(global) => self.system.globals[global],
        }
    }

    /// Each read of a summary is a value of its own, to which a test applies alone.
    fn read(&mut self, variable: Variable) -> Node {
        let summary = self.summary_of(variable);
        let Some(state) = &mut self.state else { return NOTHING };
        match self.tracked.positions.get(&variable).map(|&position| &mut state[position]) {
            Some(held @ &mut FORGOTTEN) => *held = self.system.join(vec![summary]),
            Some(_) => {}
            None => return self.system.join(vec![summary]),
        }
        state[self.tracked.positions[&variable]]
    }

    fn write(&mut self, variable: Variable, value: Node) {
        let summary = self.summary_of(variable);
        let Some(state) = &mut self.state else { return };
        match self.tracked.positions.get(&variable) {
            Some(&position) => state[position] = value,
            None => self.system.feed(summary, value),
        }
    }

    fn forget_globals(&mut self) {
        if let Some(mut state) = self.state.take() {
            self.forget(&mut state, self.tracked.globals);
            self.state = Some(state);
        }
    }

    fn extended(&mut self, node: Node, from: Width, to: Width) -> Node {
        if from == to { node } else { self.system.add(Equation::Unary(UnaryOp::Extend(to), node)) }
    }

    fn load(&mut self, id: ExprId, width: Width, place: Place) -> Node {
        if let Some((global, held)) = self.system.layout.global_at(place) {
            let value = self.read(Variable::Global(global));
            return self.extended(value, held, width);
        }
        self.follow(place);
        match self.field(id) {
            Some(field) => self.system.join(vec![field]),
            None => self.system.fixed(Range::of(width)),
        }
    }

    fn store(&mut self, id: ExprId, value: ExprId, place: Place) -> Node {
        let value = self.value(value);
        if let Some((global, held)) = self.system.layout.global_at(place) {
            let kept = self.extended(value, Width::Word, held);
            self.write(Variable::Global(global), kept);
        } else {
            self.follow(place);
            self.field(id).into_iter().for_each(|field| self.system.feed(field, value));
        }
        value
    }

    fn field(&mut self, access: ExprId) -> Option<Node> {
        let (field, first) = self.system.points_to.field((self.index, access))?;
        if !self.system.fields.contains_key(&field) {
            let summary = self.system.summary(Some(first));
            self.system.fields.insert(field, summary);
        }
        Some(self.system.fields[&field])
    }

    fn call(&mut self, callee: SymbolId, args: &[Node]) -> Node {
        let symbol = self.system.program.symbol(callee);
        let (Some(index), Some(function)) =
            (self.system.graph.index_of[callee.index()], symbol.function())
        else {
            self.state.take_if(|_| host::ends_program(&symbol.name));
            return self.system.fixed(host::result_range(&symbol.name));
        };
        let result = self.system.interfaces[index];
        for (param, &arg) in (1..=function.param_count).zip(args) {
            self.system.feed(result + param, arg);
        }
        self.forget_globals();
        self.state.take_if(|_| !self.system.returns[index]);
        match function.role {
            Some(Role::Allocate | Role::AllocateZeroed | Role::Reallocate) => {
                self.system.fixed(Range::new(0, STACK_START.into()))
            }
            Some(Role::Copy | Role::Fill) => args[0],
            Some(Role::Free) | None => self.system.join(vec![result]),
        }
    }

    /// Goes on where the condition holds, and returns the state where it does not.
    pub fn test(&mut self, id: ExprId) -> State {
        let (a, comparison, b) = match self.function[id] {
            Expr::And(a, b) => {
                let (first_fails, second_fails) = (self.test(a), self.test(b));
                let holds = std::mem::replace(&mut self.state, second_fails);
                self.merge([first_fails]);
                return std::mem::replace(&mut self.state, holds);
            }
            Expr::Or(a, b) => {
                let first_holds = self.test_negated(a);
                let fails = self.test(b);
                self.merge([first_holds]);
                return fails;
            }
            Expr::Binary(Eq, a, b) if self.function[b] == Expr::Const(0) => {
                return self.test_negated(a);
            }
            Expr::Seq(first, test) => {
                self.value(first);
                return self.test(test);
            }
            Expr::Binary(op, a, b) if op.is_comparison() => (self.value(a), op, self.value(b)),
            _ => (self.value(id), Ne, self.system.fixed(0)),
        };
        let before = self.state.clone();
        self.assume(a, comparison.negated().expect("a comparison"), b);
        let fails = std::mem::replace(&mut self.state, before);
        self.assume(a, comparison, b);
        fails
    }

    fn test_negated(&mut self, id: ExprId) -> State {
        let fails = self.test(id);
        std::mem::replace(&mut self.state, fails)
    }

    pub fn assume(&mut self, a: Node, comparison: BinaryOp, b: Node) {
        self.learn(a, Equation::Satisfying { value: a, comparison, other: b });
        if self.system.constant(b).is_none() {
            let comparison = comparison.swapped().expect("a comparison");
            self.learn(b, Equation::Satisfying { value: b, comparison, other: a });
        }
    }

    /// Evaluates a place that is accessed. Afterwards its address is known to be a valid one.
    fn follow(&mut self, place: Place) {
        let Base::Pointer(pointer) = place.base else { return };
        let (address, offset) = (self.value(pointer), place.offset);
        let (base, term) = match self.system.equations[address as usize] {
            Equation::Binary(Add | AddInRange, base, term)
                if self.system.constant(term).is_none() =>
            {
                (base, term)
            }
            _ => (self.system.fixed(0), address),
        };
        let (index, scale) = match self.system.equations[term as usize] {
            Equation::Binary(Mul | MulInRange, index, scale)
                if let Some(scale @ 1..) = self.system.constant(scale) =>
            {
                (index, scale)
            }
            _ => (term, 1),
        };
        self.learn(index, Equation::Followed { index, scale, base, offset });
        if index != address {
            let base = self.system.fixed(0);
            self.learn(address, Equation::Followed { index: address, scale: 1, base, offset });
        }
    }

    /// A node as another one plus a constant.
    fn as_sum(&self, node: Node) -> (Node, i32) {
        match self.system.equations.get(node as usize) {
            Some(&Equation::Binary(Add | AddInRange, a, b)) => {
                self.system.constant(b).map_or((node, 0), |amount| (a, amount))
            }
            _ => (node, 0),
        }
    }

    /// `better` describes the value of `node`. That also tells about each variable that differs from
    /// it by a constant, as `p` does from the value of `p++`.
    fn learn(&mut self, node: Node, better: Equation) {
        let Some(mut state) = self.state.take() else { return };
        let (root, amount) = self.as_sum(node);
        let mut made = None;
        let mut replaced: Vec<(Node, Node)> = Vec::new();
        for held in state.iter_mut().filter(|held| **held != FORGOTTEN) {
            let distance = match self.as_sum(*held) {
                _ if *held == node => 0,
                _ if *held == root => amount.wrapping_neg(),
                (other, more) if other == node => more,
                (other, more) if other == root => more.wrapping_sub(amount),
                _ => continue,
            };
            if let Some(&(_, new)) = replaced.iter().find(|(old, _)| old == held) {
                *held = new;
                continue;
            }
            let mut new = *made.get_or_insert_with(|| self.system.add(better.clone()));
            if *held != node {
                let distance = self.system.fixed(distance);
                let other = self.system.add(Equation::Binary(Add, new, distance));
                new = self.system.add(Equation::Satisfying { value: *held, comparison: Eq, other });
            }
            replaced.push((std::mem::replace(held, new), new));
        }
        self.state = Some(state);
    }
}
