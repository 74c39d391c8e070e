//! The end-to-end tests that need more than a case file, one module for each subject. They share
//! one binary, which keeps linking short and lets them all run side by side.

mod awk;
mod cli;
mod germ;
mod hooks;
mod long_input;
mod native;
mod numbers;
mod patterns;
mod real_programs;
mod script_analyses;
mod script_io;
mod script_limits;
mod script_lowering;
mod script_plain;
mod script_text;
mod simplifier;
