//! What the phases before the back ends know about a target.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    I386,
    Sh,
    Awk,
}

impl Target {
    pub const ALL: [Target; 3] = [Target::I386, Target::Sh, Target::Awk];

    /// Every target is ILP32, so that a program prints the same on each.
    pub const POINTER_SIZE: u32 = 4;

    /// The spelling after `--target=`.
    pub fn name(self) -> &'static str {
        match self {
            Target::I386 => "i386",
            Target::Sh => "sh",
            Target::Awk => "awk",
        }
    }

    /// A script keeps one host cell for each aligned word, so it has no unaligned access.
    pub fn is_script(self) -> bool {
        self != Target::I386
    }
}
