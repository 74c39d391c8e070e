//! What is proved about a program. A script leaves out a wrap, a test or a save only on these grounds.

pub mod call_graph;
pub mod liveness;
pub mod points_to;
pub mod ranges;
