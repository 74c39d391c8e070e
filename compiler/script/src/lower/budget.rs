//! Charges recursion to [`Register::Depth`], so that a script stops with a message before its host
//! runs out of stack.
//!
//! Every cycle of calls passes through a function that pays. That function also pays in advance
//! for the few calls that can follow before the next such function is reached. A function that
//! provably calls itself only a few levels deep does not count: its share is set aside at the start.

use crate::analysis::call_graph::CallGraph;
use crate::host::{ASCEND, DESCEND};
use crate::tree::{
    Block, Call, Callee, Dialect, Expr, Function, Kind, Label, Op, Range, Register, Script, Site,
    Stmt, Variable,
};
use crate::walk::walk_stmts;

const MESSAGE: &str = "recursion too deep: compile with --frames-in-memory";

/// How many calls in a row are paid for in advance, at the price of the dearest.
const MAX_PREPAID: usize = 2;

/// The most of the budget that is set aside, which is a fifth of the least that a host has.
const MAX_RESERVED: i64 = 200;

#[derive(Clone, Copy, Default)]
struct Account {
    is_visited: bool,
    is_open: bool,
    pays: bool,
    /// Unless it pays, the length and the cost of the calls that its callers pay for.
    calls: usize,
    cost: i32,
}

pub fn charge(script: &mut Script, graph: &CallGraph, dialect: &Dialect) {
    let mut accounts = vec![Account::default(); script.functions.len()];
    for index in (0..accounts.len()).filter(|&index| graph.component(index).is_recursive) {
        let is_alone = !dialect.is_plain && graph.component(index).functions.len() == 1;
        let most = is_alone.then(|| most_taken(&script.functions[index], dialect)).flatten();
        match most.map(|most| most + i64::from(script.reserved_depth)) {
            Some(reserved @ ..=MAX_RESERVED) => script.reserved_depth = reserved as i32,
            _ => open_account(script, dialect, index, &mut accounts),
        }
    }
    for (index, function) in script.functions.iter_mut().enumerate() {
        if accounts[index].pays {
            let mut body = std::mem::take(&mut function.body);
            Charger { function, dialect, accounts: &accounts }.block(&mut body, Site::default());
            function.body = body;
        }
    }
}

/// What the recursion of a function that calls only itself can take from the budget, if each of its
/// calls moves one parameter in the same direction.
fn most_taken(function: &Function, dialect: &Dialect) -> Option<i64> {
    let (mut calls, mut is_assigned) = (Vec::new(), vec![false; function.locals.len()]);
    walk_stmts(&function.body, &mut |stmt| {
        if let Some(Variable::Local(local)) = stmt.assigned() {
            is_assigned[local] = true;
        }
        if let Stmt::Call(call @ Call { recurses: true, .. }, _) = stmt {
            calls.push(call.args.clone());
        }
    });
    let depth_by = |param: usize| {
        let steps = calls.iter().map(|args| match &args[param].kind {
            Kind::Binary(Op::Add, old, step) if old.kind == Kind::Get(Variable::Local(param)) => {
                Some((step.range, args[param].range))
            }
            _ => None,
        });
        let steps = steps.collect::<Option<Vec<_>>>()?.into_iter();
        let (step, passed) =
            steps.reduce(|a, b| (Range::union(a.0, b.0), Range::union(a.1, b.1)))?;
        (!step.contains(0)).then_some(passed.high - passed.low + 1)
    };
    let params = (0..function.param_count).filter(|&param| !is_assigned[param]);
    let (depth, mut price) = (params.filter_map(depth_by).min()?, 0);
    recursive_calls(&function.body, Site::default(), &mut |_, site| {
        price = price.max((dialect.call_cost)(function, site))
    });
    Some(depth * i64::from(price))
}

/// A call that keeps its result, or a return of a value, is two commands.
fn commands(block: &[Stmt]) -> usize {
    let is_double = |stmt: &&Stmt| matches!(stmt, Stmt::Call(_, Some(_)) | Stmt::Return(Some(_)));
    block.len() + block.iter().filter(is_double).count()
}

impl Site {
    fn before(self, commands: usize) -> Site {
        Site { followers: self.followers + commands, ..self }
    }

    fn inside(mut self, stmt: &Stmt) -> Site {
        if let Stmt::If(branches, _) = stmt
            && branches.iter().any(|branch| branch.test.has_statements())
        {
            self.branches += branches.len();
        }
        Site { nesting: self.nesting + 1, ..self }
    }
}

/// Visits the callee and the site of each recursive call in a block that ends at `site`.
fn recursive_calls(block: &[Stmt], mut site: Site, visit: &mut impl FnMut(usize, Site)) {
    for stmt in block.iter().rev() {
        if let Stmt::Call(Call { callee: Callee::Function(callee), recurses: true, .. }, _) = stmt {
            visit(*callee, site);
        }
        let inside = site.inside(stmt);
        stmt.blocks(|inner| recursive_calls(inner, inside, visit));
        site = site.before(commands(std::slice::from_ref(stmt)));
    }
}

fn open_account(script: &Script, dialect: &Dialect, index: usize, accounts: &mut [Account]) {
    let account = &mut accounts[index];
    account.pays |= account.is_open;
    if std::mem::replace(&mut account.is_visited, true) {
        return;
    }
    account.is_open = true;
    let function = &script.functions[index];
    let (mut calls, mut cost) = (0, 0);
    recursive_calls(&function.body, Site::default(), &mut |callee, site| {
        open_account(script, dialect, callee, accounts);
        calls = calls.max(accounts[callee].calls + 1);
        cost = cost.max(accounts[callee].cost + (dialect.call_cost)(function, site));
    });
    let account = &mut accounts[index];
    account.is_open = false;
    account.pays |= calls > MAX_PREPAID;
    if !account.pays {
        (account.calls, account.cost) = (calls, cost);
    }
}

struct Charger<'a> {
    function: &'a Function,
    dialect: &'a Dialect,
    accounts: &'a [Account],
}

impl Charger<'_> {
    /// The number of recursive calls in `block`, and the price of the dearest.
    fn price(&self, block: &[Stmt], site: Site) -> (usize, i32) {
        let (mut count, mut price) = (0, 0);
        recursive_calls(block, site, &mut |callee, site| {
            let cost = (self.dialect.call_cost)(self.function, site);
            count += 1;
            price = price.max(cost + self.accounts[callee].cost);
        });
        (count, price)
    }

    /// One payment covers a run of statements that no jump leaves.
    fn block(&self, block: &mut Block, site: Site) {
        let (mut left, mut run) = (commands(block), Block::new());
        for mut stmt in std::mem::take(block) {
            let end_of_run = site.before(left);
            left -= commands(std::slice::from_ref(&stmt));
            if is_left_by_jump(&stmt) {
                self.pay(std::mem::take(&mut run), end_of_run, block);
                let inside = site.before(left).inside(&stmt);
                stmt.blocks_mut(|inner| self.block(inner, inside));
                block.push(stmt);
            } else {
                run.push(stmt);
            }
        }
        self.pay(run, site, block);
    }

    fn pay(&self, mut run: Block, site: Site, out: &mut Block) {
        let recurses = |stmt: &Stmt| self.price(std::slice::from_ref(stmt), site).0 > 0;
        let (Some(first), Some(last)) =
            (run.iter().position(recurses), run.iter().rposition(recurses))
        else {
            return out.append(&mut run);
        };
        let site = site.before(commands(&run[last + 1..]));
        let (count, price) = self.price(&run[first..=last], site);
        // Paying inside the branches spares the paths that do not recurse.
        if first == last && count <= 2 && !run[first].recurses() {
            let inside = site.inside(&run[first]);
            run[first].blocks_mut(|inner| self.block(inner, inside));
            return out.append(&mut run);
        }
        let (payment, refund) = if self.dialect.is_plain {
            let call = |name| Stmt::Call(Call::host(name, vec![price.into()]), None);
            (vec![call(DESCEND)], call(ASCEND))
        } else {
            let check = Stmt::when(
                Expr::from(Register::Depth).compare(Op::Lt, 0),
                vec![Stmt::fail(MESSAGE)],
            );
            (
                vec![Stmt::advance(Register::Depth.into(), -price), check],
                Stmt::advance(Register::Depth.into(), price),
            )
        };
        let mut run = run.into_iter();
        out.extend(run.by_ref().take(first));
        out.extend(payment);
        out.extend(run.by_ref().take(last + 1 - first));
        out.push(refund);
        out.extend(run);
    }
}

fn is_left_by_jump(stmt: &Stmt) -> bool {
    let mut loops = rustc_hash::FxHashSet::<Label>::default();
    let mut is_left = false;
    walk_stmts(std::slice::from_ref(stmt), &mut |inner| match inner {
        Stmt::Loop { label, .. } => _ = loops.insert(*label),
        Stmt::Break(label) | Stmt::Continue(label) => is_left |= !loops.contains(label),
        Stmt::Return(_) => is_left = true,
        _ => {}
    });
    is_left
}
