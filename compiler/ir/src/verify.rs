//! Checks the rules that the back ends rely on. It trusts nothing, not even an index, so it
//! also guards against damaged object files.

use crate::{
    Base, BinaryOp, Callee, Class, Data, Definition, Expr, ExprId, Function, Intrinsic, LabelId,
    LoopTest, Stmt, Switch, Symbol, Target, UnaryOp,
};

type Check = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Check {
    if holds { Ok(()) } else { Err(fault) }
}

/// Describes the first fault in a module's or program's symbols.
pub fn verify(symbols: &[Symbol], target: Target) -> Result<(), String> {
    for symbol in symbols {
        let checked = match &symbol.definition {
            _ if symbol.name.contains('\0') => Err("null byte"),
            Definition::None => Ok(()),
            Definition::Alias(other) => require(other.index() < symbols.len(), "unknown symbol"),
            Definition::Data(data) => verify_data(data, symbols.len(), target),
            Definition::Function(function) => verify_function(function, symbols.len(), target),
        };
        checked.map_err(|fault| format!("{fault} in `{}`", symbol.name))?;
    }
    Ok(())
}

fn verify_data(data: &Data, symbol_count: usize, target: Target) -> Check {
    require(data.align.is_power_of_two(), "bad alignment")?;
    require(data.size <= i32::MAX as u32, "object too large")?;
    require(data.bytes.len() <= data.size as usize, "more bytes than the object holds")?;
    let mut free_from = 0;
    for relocation in &data.relocations {
        require(relocation.symbol.index() < symbol_count, "unknown symbol")?;
        require(u64::from(relocation.offset) >= free_from, "overlapping relocations")?;
        free_from = u64::from(relocation.offset) + u64::from(target.model.pointer_size());
    }
    require(free_from <= data.size.into(), "relocation outside its object")
}

fn verify_function(function: &Function, symbol_count: usize, target: Target) -> Check {
    require(function.formulas.is_none() || target.keeps_names, "formulas in native code")?;
    require(function.param_count as usize <= function.vars.len(), "parameter without a variable")?;
    require(function.classes.len() == function.exprs.len(), "node without a class")?;
    require(function.pointer == target.model.pointer, "pointers of another target")?;
    let mut classes = function.vars.iter().map(|var| &var.class).chain(&function.classes);
    require(classes.all(|&class| target.has_class(class)), "class that the target lacks")?;
    require(function.slots.iter().all(|slot| slot.size % 4 == 0), "slot of a partial word")?;
    for (index, slot) in function.slots.iter().enumerate() {
        require(slot.shares.is_none_or(|other| other.index() < index), "sharing a later slot")?;
    }
    for (index, &expr) in function.exprs.iter().enumerate() {
        if let Expr::Call(_, list) | Expr::Intrinsic(_, list) = expr {
            let end = list.start as usize + list.len as usize;
            require(end <= function.lists.len(), "unknown operand list")?;
        }
        let mut ordered = true;
        function.for_each_operand(expr, |operand| ordered &= operand.index() < index);
        require(ordered, "operand after its user")?;
    }
    let mut verifier = Verifier {
        function,
        symbol_count,
        expr_seen: vec![false; function.exprs.len()],
        block_seen: vec![false; function.blocks.len()],
        labels: vec![LabelState::Unused; function.labels.len()],
        gotos: Vec::new(),
    };
    verifier.block(&function.body)?;
    let is_placed =
        |label: &LabelId| verifier.labels.get(label.index()) == Some(&LabelState::Placed);
    require(verifier.gotos.iter().all(is_placed), "goto without its label")
}

#[derive(Clone, Copy, PartialEq)]
enum LabelState {
    Unused,
    Placed,
    InsideLoop,
    InsideOther,
    Left,
}

struct Verifier<'a> {
    function: &'a Function,
    symbol_count: usize,
    expr_seen: Vec<bool>,
    block_seen: Vec<bool>,
    labels: Vec<LabelState>,
    gotos: Vec<LabelId>,
}

fn visit_once(seen: &mut [bool], index: usize) -> Check {
    let seen = seen.get_mut(index).ok_or("unknown node")?;
    require(!std::mem::replace(seen, true), "node with two parents")
}

impl Verifier<'_> {
    fn block(&mut self, block: &[Stmt]) -> Check {
        block.iter().try_for_each(|stmt| self.stmt(stmt))
    }

    fn define(&mut self, label: LabelId, state: LabelState) -> Check {
        let current = self.labels.get_mut(label.index()).ok_or("unknown label")?;
        require(std::mem::replace(current, state) == LabelState::Unused, "label defined twice")
    }

    fn stmt(&mut self, stmt: &Stmt) -> Check {
        let mut result = Ok(());
        stmt.for_each_expr(|expr| result = result.and_then(|()| self.expr(expr)));
        result?;
        require(
            has_fitting_values(self.function, stmt),
            "statement with a value of the wrong class",
        )?;
        let state_of = |label: &LabelId| self.labels.get(label.index()).copied();
        let (label, state) = match stmt {
            Stmt::Eval(_) | Stmt::Return(_) => return Ok(()),
            Stmt::Label(label) => return self.define(*label, LabelState::Placed),
            Stmt::Goto(label) => {
                self.gotos.push(*label);
                return Ok(());
            }
            Stmt::Break(label) => {
                use LabelState::{InsideLoop, InsideOther};
                let inside = matches!(state_of(label), Some(InsideLoop | InsideOther));
                return require(inside, "break outside its statement");
            }
            Stmt::Continue(label) => {
                let inside = state_of(label) == Some(LabelState::InsideLoop);
                return require(inside, "continue outside its loop");
            }
            Stmt::If(branches, otherwise) => {
                require(!branches.is_empty(), "if without a branch")?;
                branches.iter().try_for_each(|branch| self.block(&branch.body))?;
                return self.block(otherwise);
            }
            Stmt::Loop(looped) => {
                let tests_after = matches!(looped.test, LoopTest::After(_));
                require(!tests_after || looped.step.is_none(), "do loop with a step")?;
                (looped.label, LabelState::InsideLoop)
            }
            Stmt::Switch(switch) => {
                verify_cases(switch)?;
                (switch.label, LabelState::InsideOther)
            }
            Stmt::Scope(label, _) => (*label, LabelState::InsideOther),
        };
        self.define(label, state)?;
        stmt.for_each_block(|block| result = result.and_then(|()| self.block(block)));
        self.labels[label.index()] = LabelState::Left;
        result
    }

    fn expr(&mut self, id: ExprId) -> Check {
        visit_once(&mut self.expr_seen, id.index())?;
        let function = self.function;
        let expr = function[id];
        match expr {
            Expr::Get(var) | Expr::Set(var, _) => {
                require(var.index() < function.vars.len(), "unknown variable")?
            }
            Expr::Written(index) => require(function.formula(index).is_some(), "unknown formula")?,
            Expr::Address(place) => {
                require(!matches!(place.base, Base::Pointer(_)), "address of a pointer's target")?
            }
            Expr::Intrinsic(intrinsic, args) => {
                require(args.len == intrinsic.operand_count(), "wrong number of operands")?
            }
            Expr::Block(block, _) => {
                visit_once(&mut self.block_seen, block.index())?;
                self.block(&function[block])?;
            }
            _ => {}
        }
        if let Some(Base::Slot(slot)) = expr.place().map(|place| place.base) {
            require(slot.index() < function.slots.len(), "unknown slot")?;
        }
        require(expr.symbol().is_none_or(|id| id.index() < self.symbol_count), "unknown symbol")?;
        require(has_fitting_classes(function, id), "operation on the wrong class")?;
        let mut result = Ok(());
        function
            .for_each_operand(expr, |operand| result = result.and_then(|()| self.expr(operand)));
        result
    }
}

fn has_fitting_values(function: &Function, stmt: &Stmt) -> bool {
    let is_integer = |id| !function.class(id).is_float();
    match stmt {
        Stmt::Return(Some(value)) => function.class(*value) == function.result,
        Stmt::If(branches, _) => branches.iter().all(|branch| is_integer(branch.condition)),
        Stmt::Loop(looped) => looped.test.condition().is_none_or(is_integer),
        Stmt::Switch(switch) => is_integer(switch.value),
        _ => true,
    }
}

fn has_fitting_classes(function: &Function, id: ExprId) -> bool {
    use BinaryOp::*;
    let (expr, own, class) = (function[id], function.class(id), |id| function.class(id));
    let is_integer = |id| !class(id).is_float();
    let operands_fit = match expr {
        Expr::Const(_) => !own.is_float(),
        Expr::Bits(_) => own != Class::I32,
        Expr::Set(_, value) | Expr::Store(_, value, _) => class(value) == own,
        Expr::Unary(UnaryOp::Complement, a) => is_integer(a),
        Expr::Unary(UnaryOp::Extend(width), a) => width.is_narrow() && class(a) == Class::I32,
        Expr::Unary(UnaryOp::Convert(to), a) => class(a) != to,
        Expr::Unary(UnaryOp::ZeroExtend, a) => class(a) == Class::I32,
        Expr::Binary(Add | Sub | Mul | Div | Eq | Ne | Lt | Le | Gt | Ge, a, b) => {
            class(a) == class(b)
        }
        Expr::Binary(Shl | Shr | ShrUnsigned, a, b) | Expr::And(a, b) | Expr::Or(a, b) => {
            is_integer(a) && is_integer(b)
        }
        Expr::Binary(_, a, b) => is_integer(a) && class(a) == class(b),
        Expr::Select(condition, a, b) => is_integer(condition) && class(a) == class(b),
        Expr::Call(Callee::Indirect(pointer), _) => class(pointer) == function.pointer,
        Expr::Intrinsic(Intrinsic::SquareRoot | Intrinsic::Absolute, _) => own.is_float(),
        Expr::Intrinsic(_, args) => function[args].iter().all(|&arg| is_integer(arg)),
        _ => true,
    };
    let place_fits = match expr.place().map(|place| place.base) {
        Some(Base::Pointer(pointer)) => class(pointer) == function.pointer,
        _ => true,
    };
    operands_fit && place_fits && function.implied_class(expr).is_none_or(|implied| implied == own)
}

fn verify_cases(switch: &Switch) -> Check {
    let mut cases: Vec<_> = switch.arms.iter().flat_map(|arm| &arm.cases).collect();
    cases.sort_by_key(|case| case.low);
    require(cases.iter().all(|case| case.low <= case.high), "empty case range")?;
    require(cases.windows(2).all(|pair| pair[0].high < pair[1].low), "overlapping cases")?;
    require(switch.arms.iter().filter(|arm| arm.is_default).count() <= 1, "two defaults")
}
