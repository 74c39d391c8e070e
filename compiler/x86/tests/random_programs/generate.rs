//! Random IR programs whose every operation is defined.
//!
//! They lean on what C test suites seldom reach: side effects in any operand, jumps out of
//! expressions, and more live values than registers. Addresses never become plain values, so the
//! results do not depend on the layout.

mod wide;

use fastrand::Rng;
use sprout_ir::{BinaryOp::*, *};

/// The one global object, whose first bytes the program prints as it ends.
pub const MEMORY: SymbolId = SymbolId(0);
pub const PRINTED_SIZE: u32 = 512;
const SLOT_SIZE: u32 = 24;
const FUNCTION_COUNT: u32 = 5;

const WIDTHS: [Width; 6] = [Width::I8, Width::U8, Width::I16, Width::U16, Width::Word, Width::Word];
const ARITHMETIC: [BinaryOp; 8] = [Add, Add, Sub, Sub, Mul, BitAnd, BitOr, BitXor];
const COMPARISONS: [BinaryOp; 10] =
    [Eq, Ne, Lt, Le, Gt, Ge, LtUnsigned, LeUnsigned, GtUnsigned, GeUnsigned];

pub fn program(seed: u64, target: Target) -> Program {
    let mut rng = Rng::with_seed(seed);
    let bytes = (0..PRINTED_SIZE).map(|_| if rng.bool() { rng.u8(..) } else { 0 }).collect();
    let size = PRINTED_SIZE + wide::FLOAT_MEMORY_SIZE;
    let memory = Data { kind: DataKind::Writable, size, align: 4, bytes, relocations: vec![] };
    let mut definitions = vec![Definition::Data(memory)];
    let mut callees = Vec::new();
    for index in 1..=FUNCTION_COUNT {
        let is_entry = index == FUNCTION_COUNT;
        let function = Builder::new(rng.fork(), target, &callees).function(is_entry);
        callees.push((
            SymbolId(index),
            function.params().iter().map(|param| param.class).collect(),
            function.result,
        ));
        definitions.push(Definition::Function(Box::new(function)));
    }
    let symbols = definitions.into_iter().enumerate().map(|(index, definition)| Symbol {
        name: format!("s{index}").into(),
        linkage: Linkage::External,
        definition,
        origin: Origin::default(),
        in_runtime: false,
    });
    let entry = SymbolId(FUNCTION_COUNT);
    Program { target, files: vec![], symbols: symbols.collect(), entry }
}

/// A function, and the classes of its parameters and its result.
type Signature = (SymbolId, Vec<Class>, Class);

struct Builder<'a> {
    rng: Rng,
    f: Function,
    target: Target,
    callees: &'a [Signature],
    values: Vec<VarId>,
    /// These always point into the first half of `MEMORY`.
    pointers: Vec<VarId>,
    /// The enclosing statements that `Break` can leave, and whether each is a loop.
    exits: Vec<(LabelId, bool)>,
}

impl<'a> Builder<'a> {
    fn new(rng: Rng, target: Target, callees: &'a [Signature]) -> Builder<'a> {
        let f = Function::new(target);
        Builder { rng, f, target, callees, values: vec![], pointers: vec![], exits: vec![] }
    }

    fn function(mut self, is_entry: bool) -> Function {
        self.f.param_count = if is_entry { 0 } else { self.rng.u32(0..12) };
        self.f.returns_value = true;
        let mut body = Block::new();
        self.f.result = self.class();
        let count = self.f.param_count + self.rng.u32(0..16);
        let mut classes: Vec<Class> = (0..count).map(|_| self.class()).collect();
        let every = [Class::I32, Class::I32, Class::I64, Class::F32, Class::F64, Class::F80];
        classes.extend(every.into_iter().filter(|&class| self.target.has_class(class)));
        for (index, class) in (0..).zip(classes) {
            let var = self.f.add_var_of(class, Name::default());
            self.values.push(var);
            if index >= self.f.param_count {
                let value = self.constant_of(class);
                body.push(self.eval(Expr::Set(var, value)));
            }
        }
        for _ in 0..2 {
            let value = self.f.add(Expr::Address(global(0)));
            let (var, saving) = self.f.saved(value);
            self.pointers.push(var);
            body.push(Stmt::Eval(saving));
        }
        let slot = Place::at(Base::Slot(self.f.add_slot(Name::default(), SLOT_SIZE, false)));
        for offset in (0..SLOT_SIZE as i32).step_by(4) {
            let value = self.leaf();
            body.push(self.eval(Expr::Store(Width::Word, value, slot.plus(offset))));
        }
        if self.rng.u8(..5) == 0 {
            let size = self.f.constant_of(self.f.pointer, 24);
            let alloca = self.intrinsic(Intrinsic::Alloca, &[size]);
            body.push(Stmt::Eval(alloca));
        }

        let label = self.f.add_label(Name::default());
        self.exits.push((label, false));
        let statements = (0..8).map(|_| self.statement(3)).collect();
        body.push(Stmt::Scope(label, statements));
        // A checksum at the end keeps every variable live, and makes each one count.
        let mut sum = self.f.add(Expr::Load(Width::Word, slot.plus(4)));
        for var in self.values.clone() {
            let (scaled, value) = (self.with_constant(Mul, sum, 31), self.f.add(Expr::Get(var)));
            let value = self.as_class(Class::I32, value);
            sum = self.f.add(Expr::Binary(Add, scaled, value));
        }
        let result = global(PRINTED_SIZE as i32 - 4 - 4 * self.callees.len() as i32);
        let result = self.f.add(Expr::Store(Width::Word, sum, result));
        if is_entry {
            body.push(Stmt::Eval(result));
            let (write, exit) = if self.target == Target::X86_64 { (1, 60) } else { (4, 1) };
            body.push(self.system_call(write, 1));
            body.push(self.system_call(exit, 0));
        } else {
            body.push(Stmt::Return(Some(self.as_class(self.f.result, result))));
        }
        self.f.body = body;
        self.f
    }

    fn system_call(&mut self, number: i32, first: i32) -> Stmt {
        let mut args = [number, first, 0, PRINTED_SIZE as i32, 0, 0, 0]
            .map(|n| self.f.constant_of(self.f.pointer, n.into()));
        args[2] = self.f.add(Expr::Address(global(0)));
        Stmt::Eval(self.intrinsic(Intrinsic::Syscall, &args))
    }

    fn block(&mut self, depth: u32) -> Block {
        (0..self.rng.u32(0..4)).map(|_| self.statement(depth)).collect()
    }

    fn statement(&mut self, depth: u32) -> Stmt {
        let Some(depth) = depth.checked_sub(1) else { return Stmt::Eval(self.effect(2)) };
        match self.rng.u8(..12) {
            0 | 1 => {
                let branches = (0..self.rng.u32(1..3))
                    .map(|_| Branch { condition: self.condition(depth), body: self.block(depth) });
                Stmt::If(branches.collect(), self.block(depth))
            }
            2 => self.counted_loop(depth),
            3 => self.switch(depth),
            4 => {
                let (label, is_loop) = self.exits[self.rng.usize(..self.exits.len())];
                let is_continue = is_loop && self.rng.bool();
                let jump = if is_continue { Stmt::Continue(label) } else { Stmt::Break(label) };
                let condition = self.condition(depth);
                Stmt::If(vec![Branch { condition, body: vec![jump] }], vec![])
            }
            5 => {
                let (condition, body) = (self.condition(0), vec![Stmt::Eval(self.effect(0))]);
                Stmt::If(vec![Branch { condition, body }], vec![])
            }
            _ => Stmt::Eval(self.effect(depth + 1)),
        }
    }

    fn inside<T>(&mut self, is_loop: bool, build: impl FnOnce(&mut Self, LabelId) -> T) -> T {
        let label = self.f.add_label(Name::default());
        self.exits.push((label, is_loop));
        let built = build(self, label);
        self.exits.pop();
        built
    }

    fn counted_loop(&mut self, depth: u32) -> Stmt {
        let (counter, turns) = (self.f.add_temporary(), self.constant(3));
        let start = self.eval(Expr::Set(counter, turns));
        let old = self.f.add(Expr::Get(counter));
        let new = self.with_constant(Add, old, -1);
        let mut condition = self.f.add(Expr::Set(counter, new));
        if self.rng.bool() {
            let more = self.condition(depth);
            condition = self.f.add(Expr::And(condition, more));
        }
        let (test, step) = match self.rng.bool() {
            true => (LoopTest::Before(condition), Some(self.effect(0))),
            false => (LoopTest::After(condition), None),
        };
        let looped = self.inside(true, |b, label| Loop { label, test, step, body: b.block(depth) });
        Stmt::Scope(self.f.add_label(Name::default()), vec![start, Stmt::Loop(Box::new(looped))])
    }

    fn switch(&mut self, depth: u32) -> Stmt {
        let mut low = self.pick(&[0, -7, i32::MIN, i32::MAX - 200]);
        let value = self.masked(depth, 31);
        let value = self.with_constant(Add, value, low);
        let value =
            if low.unsigned_abs() < 8 { self.as_class(self.f.pointer, value) } else { value };
        self.inside(false, |b, label| {
            let count = b.rng.usize(1..14);
            let default = b.rng.usize(..2 * count);
            let arms = (0..count).map(|index| {
                low += b.pick(&[0, 0, 0, 1, 8]);
                let case = CaseRange { low, high: low + b.pick(&[0, 0, 0, 2]) };
                low = case.high + 1;
                let mut body = b.block(0);
                body.extend(b.rng.bool().then_some(Stmt::Break(label)));
                SwitchArm { cases: vec![case], is_default: index == default, body }
            });
            Stmt::Switch(Box::new(Switch { label, value, arms: arms.collect() }))
        })
    }

    fn effect(&mut self, depth: u32) -> ExprId {
        let (var, width) = (self.variable(), self.pick(&WIDTHS));
        let expr = match self.rng.u8(..11) {
            8.. => {
                let class = self.class();
                Expr::Seq(self.effect_on(class, depth), self.leaf())
            }
            0 | 1 => Expr::Set(var, self.expr(depth)),
            2 | 3 => {
                let (old, op) = (self.f.add(Expr::Get(var)), self.pick(&ARITHMETIC));
                let operand = self.expr(depth);
                Expr::Set(var, self.f.add(Expr::Binary(op, old, operand)))
            }
            4 | 5 => Expr::Store(width, self.expr(depth), self.place(depth)),
            6 => {
                let [source, target] = self.twice(|b| b.place(0));
                let (old, op) = (self.f.add(Expr::Load(width, source)), self.pick(&ARITHMETIC));
                let operand = self.expr(depth);
                Expr::Store(width, self.f.add(Expr::Binary(op, old, operand)), target)
            }
            _ => {
                let (start, offset) =
                    (self.f.add(Expr::Address(global(0))), self.masked(depth, 127));
                let offset = self.as_class(self.f.pointer, offset);
                let (var, pointer) = (self.pointer(), self.f.add(Expr::Binary(Add, start, offset)));
                Expr::Seq(self.f.add(Expr::Set(var, pointer)), self.leaf())
            }
        };
        self.f.add(expr)
    }

    fn condition(&mut self, depth: u32) -> ExprId {
        let expr = match self.rng.u8(..8) {
            4 => {
                // What an inlined predicate leaves.
                let var = self.variable();
                let [a, b] = [(); 2].map(|()| {
                    let value = self.leaf();
                    vec![self.eval(Expr::Set(var, value))]
                });
                let branch = Branch { condition: self.expr(depth), body: a };
                let block = self.f.add_block(vec![Stmt::If(vec![branch], b)]);
                let result = self.f.add(Expr::Get(var));
                let result = self.f.add(Expr::Block(block, result));
                Expr::Binary(self.pick(&COMPARISONS), result, self.any_constant())
            }
            0 if depth > 0 => Expr::And(self.condition(depth - 1), self.condition(depth - 1)),
            1 if depth > 0 => Expr::Or(self.condition(depth - 1), self.condition(depth - 1)),
            5 | 6 => self.comparison_of_any_class(depth),
            2 => Expr::Binary(BitAnd, self.expr(depth), self.leaf()),
            3 => {
                let [a, b] = self.twice(Self::leaf).map(|value| {
                    let (op, bound) = (self.pick(&COMPARISONS), self.any_constant());
                    self.f.add(Expr::Binary(op, value, bound))
                });
                if self.rng.bool() { Expr::And(a, b) } else { Expr::Or(a, b) }
            }
            _ => Expr::Binary(self.pick(&COMPARISONS), self.expr(depth), self.expr(depth)),
        };
        self.f.add(expr)
    }

    fn expr(&mut self, depth: u32) -> ExprId {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf() };
        let expr = match self.rng.u8(..24) {
            0 | 1 => return self.leaf(),
            2 | 3 => return self.effect(depth),
            4 => return self.condition(depth),
            5 | 6 => Expr::Load(self.pick(&WIDTHS), self.place(depth)),
            7 => {
                let extend = UnaryOp::Extend(self.pick(&WIDTHS[..4]));
                Expr::Unary(
                    self.pick(&[UnaryOp::Negate, UnaryOp::Complement, extend]),
                    self.expr(depth),
                )
            }
            8 => {
                let count = self.rng.i32(0..32);
                let count =
                    if self.rng.bool() { self.constant(count) } else { self.masked(depth, 31) };
                Expr::Binary(self.pick(&[Shl, Shr, ShrUnsigned]), self.expr(depth), count)
            }
            9 | 10 => {
                let op = self.pick(&[Div, Rem, DivUnsigned, RemUnsigned]);
                Expr::Binary(op, self.expr(depth), self.divisor(depth))
            }
            11 => Expr::Select(self.condition(depth), self.expr(depth), self.expr(depth)),
            12 => {
                let scope = self.inside(false, |b, label| Stmt::Scope(label, b.block(depth)));
                Expr::Block(self.f.add_block(vec![scope]), self.expr(depth))
            }
            13 | 14 if !self.callees.is_empty() => {
                let (symbol, ref params, result) =
                    self.callees[self.rng.usize(..self.callees.len())];
                let callee = match self.rng.u8(..8) {
                    0 => {
                        Callee::Indirect(self.f.add(Expr::Address(Place::at(Base::Symbol(symbol)))))
                    }
                    _ => Callee::Direct(symbol),
                };
                let args: Vec<_> =
                    params.iter().map(|&class| self.value_of(class, depth.min(1))).collect();
                let call = Expr::Call(callee, self.f.add_list(&args));
                let call = self.f.add_as(result, call);
                return self.as_class(Class::I32, call);
            }
            15 => return self.idiom(depth),
            16..19 => return self.converted_to(Class::I32, depth),
            _ => Expr::Binary(self.pick(&ARITHMETIC), self.expr(depth), self.expr(depth)),
        };
        self.f.add(expr)
    }

    /// The shapes that wide arithmetic arrives in.
    fn idiom(&mut self, depth: u32) -> ExprId {
        let (a, b) = (self.expr(depth), self.expr(depth));
        match self.rng.u8(..6) {
            0 => self.intrinsic(Intrinsic::MulHigh, &[a, b]),
            1 => {
                let nonzero = self.with_constant(BitOr, a, 1);
                self.intrinsic(Intrinsic::LeadingZeros, &[nonzero])
            }
            2 => {
                let (high, divisor) = (self.masked(depth, 255), self.with_constant(BitOr, b, 256));
                self.intrinsic(Intrinsic::DivideWide, &[high, a, divisor])
            }
            3 => {
                let ([x, y], count) = (self.twice(Self::leaf), self.rng.i32(1..32));
                let y = if self.rng.bool() { y } else { b };
                let left = self.with_constant(Shl, x, count);
                let right = self.with_constant(ShrUnsigned, y, 32 - count);
                self.f.add(Expr::Binary(BitOr, left, right))
            }
            _ => {
                let carry = match self.rng.u8(..3) {
                    0 => Expr::Binary(Ne, b, self.constant(0)),
                    _ => Expr::Binary(self.pick(&[LtUnsigned, GtUnsigned]), b, self.leaf()),
                };
                let mut addend = self.f.add(carry);
                if self.rng.bool() {
                    let other = self.leaf();
                    addend = self.f.add(Expr::Binary(Add, other, addend));
                }
                let op = self.pick(&[Add, Sub]);
                self.f.add(Expr::Binary(op, a, addend))
            }
        }
    }

    /// Neither 0 nor -1.
    fn divisor(&mut self, depth: u32) -> ExprId {
        if self.rng.bool() {
            let any = self.rng.i32(..) >> self.rng.u8(..32);
            return self.constant(if matches!(any, 0 | -1) { 7 } else { any });
        }
        let even = self.masked(depth, !2);
        self.with_constant(BitOr, even, 1)
    }

    fn place(&mut self, depth: u32) -> Place {
        let slot = Place::at(Base::Slot(SlotId(0)));
        let (start, mask, room) = match self.rng.u8(..6) {
            0 => return global(self.rng.i32(0..64)),
            1 => return slot.plus(self.rng.i32(0..13)),
            2 => (Expr::Address(slot), 1, 5),
            3 => (Expr::Address(global(0)), 15, 64),
            _ => (Expr::Get(self.pointer()), 15, 200),
        };
        let mut pointer = self.f.add(start);
        if self.rng.bool() {
            let (op, scale) = self.pick(&[(Shl, 0), (Shl, 1), (Shl, 3), (Mul, 4), (Mul, 6)]);
            let index = self.masked(depth, mask);
            let index = self.as_class(self.f.pointer, index);
            let index = self.with_constant(op, index, scale);
            let (a, b) = if self.rng.bool() { (pointer, index) } else { (index, pointer) };
            pointer = self.f.add(Expr::Binary(Add, a, b));
        }
        Place { base: Base::Pointer(pointer), offset: self.rng.i32(0..room) }
    }

    fn leaf(&mut self) -> ExprId {
        let expr = match self.rng.u8(..6) {
            0 | 1 => return self.any_constant(),
            2 => Expr::Load(self.pick(&WIDTHS), global(self.rng.i32(0..64))),
            _ => Expr::Get(self.variable()),
        };
        self.f.add(expr)
    }

    /// Builds two equal trees.
    fn twice<T>(&mut self, build: impl Fn(&mut Self) -> T) -> [T; 2] {
        let start = self.rng.clone();
        let first = build(self);
        self.rng = start;
        [first, build(self)]
    }

    fn masked(&mut self, depth: u32, mask: i32) -> ExprId {
        let value = self.expr(depth);
        self.with_constant(BitAnd, value, mask)
    }

    fn any_constant(&mut self) -> ExprId {
        let any = self.rng.i32(..) >> self.rng.u8(..32);
        let small = self.rng.i32(-2..10);
        let edge = self.pick(&[0, 127, 128, -128, 255, 256, 0xff00, 0xffff, i32::MIN, i32::MAX]);
        let value = self.pick(&[any, small, edge]);
        self.constant(value)
    }

    fn constant(&mut self, value: i32) -> ExprId {
        self.f.add(Expr::Const(value))
    }

    fn with_constant(&mut self, op: BinaryOp, a: ExprId, b: i32) -> ExprId {
        let b = self.f.constant_of(self.f.class(a), b.into());
        self.f.add(Expr::Binary(op, a, b))
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, args: &[ExprId]) -> ExprId {
        let args = self.f.add_list(args);
        self.f.add(Expr::Intrinsic(intrinsic, args))
    }

    fn eval(&mut self, expr: Expr) -> Stmt {
        Stmt::Eval(self.f.add(expr))
    }

    fn variable(&mut self) -> VarId {
        self.variable_of(Class::I32)
    }

    fn pointer(&mut self) -> VarId {
        self.pointers[self.rng.usize(..self.pointers.len())]
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }
}

fn global(offset: i32) -> Place {
    Place { base: Base::Symbol(MEMORY), offset }
}
