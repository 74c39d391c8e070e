//! The sh and awk back ends: one lowering to a small tree, and an emitter for each host.

pub mod tree;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Puts each function's C source above it, as a comment.
    pub annotate: bool,
    /// Keeps the frames of recursive functions in memory, so that the host's stack stays flat.
    pub frames_in_memory: bool,
    pub host_files: Vec<HostFile>,
}

/// Shell or awk text that is copied into the script, and whose functions C can call.
#[derive(Clone, Debug)]
pub struct HostFile {
    pub path: String,
    pub text: Vec<u8>,
}
