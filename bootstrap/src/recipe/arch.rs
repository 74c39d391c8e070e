//! What differs between the processors that TCC is built for.

use super::Program;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Arch {
    #[default]
    I386,
    #[value(name = "x86-64")]
    X86_64,
}

/// Makes a program of unpatched TCC's runnable on x86-64, if it is linked first.
pub const RELOCATOR: &str = "runtime/tcc/relocate.c";

impl Arch {
    pub const ALL: [Self; 2] = [Self::I386, Self::X86_64];

    pub fn tcc_macro(self) -> &'static str {
        match self {
            Self::I386 => "-DTCC_TARGET_I386",
            Self::X86_64 => "-DTCC_TARGET_X86_64",
        }
    }

    pub fn start_file(self) -> &'static str {
        match self {
            Self::I386 => "runtime/tcc/start.S",
            Self::X86_64 => "runtime/tcc/start-x86-64.S",
        }
    }

    /// The helpers that TCC's generated code calls.
    pub fn tcc_helpers(self) -> &'static [&'static str] {
        match self {
            Self::I386 => &["runtime/tcc/helpers.c", "tcc/lib/alloca86.S"],
            Self::X86_64 => {
                &["runtime/tcc/helpers.c", "tcc/lib/alloca86_64.S", "runtime/tcc/arguments.c"]
            }
        }
    }

    /// The first arguments with which unpatched TCC makes a program that needs no loader.
    pub fn unpatched_linking(self) -> &'static [&'static str] {
        match self {
            Self::I386 => &["-static"],
            Self::X86_64 => &["-shared", RELOCATOR],
        }
    }

    /// A program for this processor, from an earlier stage.
    pub fn program(self, path: &str) -> Program {
        match self {
            Self::I386 => Program::Built(path.into()),
            Self::X86_64 => Program::BuiltForHost(path.into()),
        }
    }
}
