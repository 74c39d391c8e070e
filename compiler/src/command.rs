//! What a command line asks for.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use sprout_ir::Target;
use sprout_pp::{Definition, WarningPolicy};

use crate::destination::Destination;

pub enum Request {
    /// `--help`, `--version` and the like.
    Print(String),
    Compile(Box<Command>),
}

/// The last stage that runs. When a command names several, the earliest wins, as in cc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// `-M`
    Dependencies,
    /// `-E`
    Preprocessed,
    /// `-fsyntax-only`
    Check,
    /// `-c`
    Objects,
    /// `-S`
    Assembly,
    Program,
}

pub enum Input {
    Source(PathBuf),
    /// An object or an archive.
    Compiled(PathBuf),
    /// `-l`
    Library(OsString),
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Input::Source(path) | Input::Compiled(path) => Some(path),
            Input::Library(_) => None,
        }
    }
}

#[derive(Default)]
pub struct DependencyOptions {
    /// `-MD` or `-MMD`: write the rule as well as compiling.
    pub alongside: bool,
    /// `-MM` or `-MMD`
    pub skip_system: bool,
    /// `-MP`
    pub phony: bool,
    /// `-MF`
    pub file: Option<PathBuf>,
    /// `-MT` and `-MQ`, ready for `make`.
    pub targets: Vec<Vec<u8>>,
}

pub struct Command {
    pub goal: Goal,
    pub inputs: Vec<Input>,
    pub output: Option<PathBuf>,
    /// For `sprout run`: the program's arguments.
    pub run: Option<Vec<OsString>>,

    /// Holds the target too.
    pub preprocessor: sprout_pp::Options,
    pub line_markers: bool,
    /// `-dM`
    pub list_macros: bool,
    pub dependencies: DependencyOptions,
    pub warnings: WarningPolicy,
    pub colour: bool,
    pub wrapv: bool,
    pub plain: bool,
    pub emit_ir: bool,
    /// For a script, what `emit_ir` prints is the lowered tree.
    pub emit_tree: bool,

    pub library_folders: Vec<PathBuf>,
    /// Off under `-nostdlib`.
    pub hosted: bool,
    /// `-shared`: gather the objects into a library, which is static all the same.
    pub shared: bool,
    /// `-g`
    pub symbols: bool,
    pub annotate: bool,
    pub frames_in_memory: bool,
    pub host_files: Vec<PathBuf>,
}

impl Command {
    pub fn target(&self) -> Target {
        self.preprocessor.target
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.inputs.iter().filter_map(|input| match input {
            Input::Source(path) => Some(path.as_path()),
            _ => None,
        })
    }

    /// The input files without their folders, for the opening comment of a plain script.
    pub fn source_names(&self) -> Vec<String> {
        let paths = self
            .inputs
            .iter()
            .filter_map(Input::path)
            .chain(self.host_files.iter().map(PathBuf::as_path));
        paths.map(|path| path.file_name().unwrap_or_default().to_string_lossy().into()).collect()
    }

    /// Likewise the options that shape its code.
    pub fn script_flags(&self) -> Vec<String> {
        let switches = [
            (self.plain, "--plain"),
            (!self.wrapv, "-fno-wrapv"),
            (self.frames_in_memory, "--frames-in-memory"),
            (self.annotate, "--annotate"),
            (!self.hosted, "-nostdlib"),
        ];
        let macros = self.preprocessor.definitions.iter().map(|definition| match definition {
            Definition::Define(text) => format!("-D{}", String::from_utf8_lossy(text)),
            Definition::Undefine(name) => format!("-U{}", String::from_utf8_lossy(name)),
        });
        switches
            .into_iter()
            .filter(|(is_on, _)| *is_on)
            .map(|(_, flag)| flag.into())
            .chain(macros)
            .collect()
    }

    /// The first input file, which gives `-S` its output name and `run` its `argv[0]`.
    pub fn first_file(&self) -> Option<&Path> {
        self.inputs.iter().find_map(Input::path)
    }

    /// Where the result for `input` goes.
    pub fn destination(&self, input: &Path) -> Destination {
        match (&self.output, self.goal) {
            (Some(path), _) => Destination::named(path),
            (None, _) if self.emit_ir => Destination::Stdout,
            (None, Goal::Dependencies | Goal::Preprocessed | Goal::Check) => Destination::Stdout,
            (None, Goal::Objects) => Destination::File(in_this_folder(input, "o")),
            (None, Goal::Assembly) => Destination::File(in_this_folder(input, "s")),
            (None, Goal::Program) => Destination::File("a.out".into()),
        }
    }
}

/// `src/a.c` gives `a.o`, as in cc.
pub fn in_this_folder(input: &Path, extension: &str) -> PathBuf {
    Path::new(input.file_name().unwrap_or_default()).with_extension(extension)
}

pub fn target_named(name: &OsStr) -> Option<Target> {
    name.to_str()?.parse().ok()
}
