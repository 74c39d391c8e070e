//! Statements. Long chains are flat, so depth follows the nesting of the source.

use crate::{ExprId, LabelId};
use serde::{Deserialize, Serialize};

pub type Block = Vec<Stmt>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Stmt {
    Eval(ExprId),
    /// `if`, any number of `else if`, and the `else` block.
    If(Vec<Branch>, Block),
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    /// A block that `Break` can leave, such as the body of an inlined function.
    Scope(LabelId, Block),
    /// Leaves an enclosing loop, switch or scope, not always the innermost.
    Break(LabelId),
    /// Goes to the step of an enclosing loop.
    Continue(LabelId),
    Label(LabelId),
    /// May jump into any statement, as in C.
    Goto(LabelId),
    Return(Option<ExprId>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Branch {
    pub condition: ExprId,
    pub body: Block,
}

/// Each turn runs `body`, then `step`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loop {
    pub label: LabelId,
    pub test: LoopTest,
    pub body: Block,
    pub step: Option<ExprId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum LoopTest {
    Forever,
    Before(ExprId),
    /// `do … while`, which has no step.
    After(ExprId),
}

/// Control falls through from each arm to the next. A `case` label that C nested inside another
/// statement is an arm that holds a `Goto`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Switch {
    pub label: LabelId,
    pub value: ExprId,
    pub arms: Vec<SwitchArm>,
}

/// An arm with neither cases nor `default` is reached only by falling through or by `Goto`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SwitchArm {
    pub cases: Vec<CaseRange>,
    pub is_default: bool,
    pub body: Block,
}

/// Inclusive, with `low <= high`. The ranges of one switch do not overlap. For an `I64`,
/// they lie within [`NEAR`](crate::NEAR) of zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseRange {
    pub low: i32,
    pub high: i32,
}

impl LoopTest {
    pub fn condition(self) -> Option<ExprId> {
        match self {
            LoopTest::Forever => None,
            LoopTest::Before(condition) | LoopTest::After(condition) => Some(condition),
        }
    }
}

impl Stmt {
    /// Whether it always goes elsewhere than to the next statement.
    pub fn is_jump(&self) -> bool {
        matches!(self, Stmt::Break(_) | Stmt::Continue(_) | Stmt::Goto(_) | Stmt::Return(_))
    }
}
