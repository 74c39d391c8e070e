//! Small improvements that save statements, which are what a host's time goes on.

use crate::tree::Function;

pub fn improve(_function: &mut Function) {}
