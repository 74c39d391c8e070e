//! The structured IR.
