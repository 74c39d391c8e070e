//! The parser's limits. docs/limits.md states them.

use sprout_ir::Target;

/// How deeply statements, expressions, declarators and initializers may nest.
pub const MAX_NESTING: u32 = sprout_pp::limits::NESTING;

/// The largest object or type, in bytes.
pub const MAX_OBJECT_SIZE: u32 = 1 << 30;

/// How far into an object an initializer may reach, in bytes.
pub const MAX_INITIALIZED_SIZE: u32 = 64 << 20;

/// Each level of parentheses can hold many operators, and later phases recurse through them all.
pub const MAX_OPERATOR_DEPTH: u32 = 10_000;

/// How many entries the range designators of one initializer may add.
pub const MAX_REPEATED_ENTRIES: u64 = 1 << 22;

/// The most code that one source may have, in IR nodes. This much compiles in 1 GB.
pub fn max_code_size(target: Target) -> usize {
    if target.has_processor { 4_000_000 } else { 1_500_000 }
}

/// What a function, static object or string adds to the size of the code.
pub const SYMBOL_WEIGHT: usize = 16;

/// The same for an address in a static initializer.
pub const ADDRESS_WEIGHT: usize = 2;
