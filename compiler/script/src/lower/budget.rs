//! Charges recursion to [`Register::Depth`], so that a script stops with a message before its host
//! runs out of stack.
//!
//! Every cycle of calls passes through a function that pays. That function also pays in advance
//! for the few calls that can follow before the next such function is reached.

use super::graph::CallGraph;
use crate::tree::{
    Block, Call, Callee, Dialect, Expr, Function, Label, Op, Register, Script, Site, Stmt,
};
use crate::walk::walk_stmts;

const MESSAGE: &str = "recursion too deep: compile with --frames-in-memory";

/// How many calls in a row are paid for in advance, at the price of the dearest.
const MAX_PREPAID: usize = 2;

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
        open_account(script, dialect, index, &mut accounts);
    }
    for (index, function) in script.functions.iter_mut().enumerate() {
        if accounts[index].pays {
            let mut body = std::mem::take(&mut function.body);
            Charger { function, dialect, accounts: &accounts }.block(&mut body, Site::default());
            function.body = body;
        }
    }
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
        let is_spent = Expr::from(Register::Depth).compare(Op::Lt, 0);
        let mut run = run.into_iter();
        out.extend(run.by_ref().take(first));
        out.push(Stmt::advance(Register::Depth.into(), -price));
        out.push(Stmt::when(is_spent, vec![Stmt::fail(MESSAGE)]));
        out.extend(run.by_ref().take(last + 1 - first));
        out.push(Stmt::advance(Register::Depth.into(), price));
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
