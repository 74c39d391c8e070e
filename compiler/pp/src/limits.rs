//! The preprocessor's limits. docs/limits.md states them.

/// Of parentheses and operators in `#if`, and of macro calls in macro arguments.
pub const NESTING: u32 = 2_000;

pub const INCLUDE_DEPTH: usize = 1_024;

/// Files entered in one unit. One that its guard or `#pragma once` skips does not count.
pub const INCLUSIONS: usize = 200_000;

/// Bytes in one unit; a file counts each time it is entered.
pub const SOURCE_BYTES: usize = 128 << 20;

/// Tokens in one unit after preprocessing, in its macro definitions, or in one macro call.
/// Also the number of macro calls.
pub const TOKENS: usize = 16_000_000;

/// Tokens that macro expansion may copy or make in one unit, beyond the allowance below.
pub const EXPANSION_TOKENS: usize = 10_000_000;

/// A larger program may expand more.
pub const EXPANSION_TOKENS_PER_SOURCE_BYTE: usize = 4;

pub const MACRO_PARAMETERS: usize = 4_096;

/// After this many errors the rest are likely to follow from them.
pub const ERRORS: usize = 20;

/// Later warnings are only counted.
pub const WARNINGS: usize = 100;
