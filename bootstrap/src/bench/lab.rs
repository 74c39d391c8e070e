//! The bench's working folder: its C sources, the compilers under comparison, and what they build.

use std::cell::{Cell, OnceCell};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use tempfile::TempDir;

use super::Peer;
use crate::compiler::Sprout;
use crate::platform::{self, Target};
use crate::project::Project;
use crate::{folder, i386, process, sources};

static WORKLOADS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/bench/workloads");

/// A program, as the arguments that any of the compilers takes.
pub type Inputs = Vec<OsString>;

#[derive(Clone, Copy)]
pub enum Compiler {
    Sprout(Target),
    /// TCC 0.9.27 for i386 built by gcc -O2, linking our runtime as TCC compiles it.
    Tcc,
    /// The TCC that `--prefix` installs, since unpatched TCC's static x86-64 programs crash.
    Tcc64,
    /// gcc -O2, linking glibc.
    Gcc(Target),
}

impl Compiler {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sprout(_) => "sprout",
            Self::Tcc | Self::Tcc64 => "TCC",
            Self::Gcc(_) => "gcc -O2",
        }
    }

    pub fn target(self) -> Target {
        match self {
            Self::Sprout(target) | Self::Gcc(target) => target,
            Self::Tcc => Target::I386,
            Self::Tcc64 => Target::X86_64,
        }
    }
}

pub struct Lab {
    pub peer: Peer,
    sprout: Sprout,
    folder: TempDir,
    files_named: Cell<u32>,
    tcc_source: OnceCell<PathBuf>,
    tcc: OnceCell<PathBuf>,
    tcc64: OnceCell<PathBuf>,
}

impl Lab {
    pub fn new(sprout: Sprout, peer: Peer) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        WORKLOADS.extract(folder.path()).context("cannot write the workloads")?;
        for (name, bytes) in &Project::find()?.files {
            folder::write(&folder.path().join("project").join(name), bytes)?;
        }
        folder::write(&folder.path().join("config/config.h"), b"#define TCC_VERSION \"0.9.27\"\n")?;
        Ok(Self {
            peer,
            sprout,
            folder,
            files_named: Cell::new(0),
            tcc_source: OnceCell::new(),
            tcc: OnceCell::new(),
            tcc64: OnceCell::new(),
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A built-in workload, or under `project/` a file of the project.
    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// A path that nothing has used yet.
    pub fn new_file(&self, ending: &str) -> PathBuf {
        self.files_named.set(self.files_named.get() + 1);
        self.file(&format!("file{}{ending}", self.files_named.get()))
    }

    pub fn compile_command(
        &self,
        compiler: Compiler,
        inputs: &Inputs,
        output: &Path,
    ) -> Result<Command> {
        let mut command = match compiler {
            Compiler::Sprout(_) => self.sprout.command(),
            Compiler::Tcc => self.tcc_command()?,
            Compiler::Tcc64 => Command::new(cached(&self.tcc64, || {
                Ok(self.install_tcc(Target::X86_64, "toolchain64")?.join("bin/tcc"))
            })?),
            Compiler::Gcc(target) => platform::reference_compiler(target),
        };
        command.args(inputs).arg("-o").arg(output);
        match compiler {
            Compiler::Sprout(target) => command.args(["-w", &target.flag()]),
            Compiler::Tcc64 => command.arg("-w"),
            Compiler::Gcc(_) => command.args(["-O2", "-static", "-lm"]),
            Compiler::Tcc => {
                let libraries = ["crt1.o", "libc.a", "libtcc1.a", "libc.a"];
                command
                    .args(["-static", "-nostdlib"])
                    .args(libraries.map(|name| self.tcc_library(name)))
            }
        };
        Ok(command)
    }

    pub fn build(&self, compiler: Compiler, inputs: &Inputs) -> Result<PathBuf> {
        let output = self.new_file("");
        process::run(&self.compile_command(compiler, inputs, &output)?)?;
        Ok(output)
    }

    /// What gcc's build of a program prints, which is taken to be right.
    pub fn expected_output(&self, inputs: &Inputs, arguments: &[OsString]) -> Result<Vec<u8>> {
        let output = self.new_file("");
        process::run(
            platform::reference_compiler(Target::I386)
                .args(inputs)
                .arg("-lm")
                .arg("-o")
                .arg(&output),
        )?;
        process::run(i386::command(output)?.args(arguments).current_dir(self.path()))
    }

    /// TCC with the runtime's headers, and no libraries yet.
    pub fn tcc_command(&self) -> Result<Command> {
        let mut command = Command::new(cached(&self.tcc, || self.build_tcc())?);
        command.args(["-w", "-nostdinc", "-I"]).arg(self.tcc_library("include"));
        Ok(command)
    }

    fn tcc_library(&self, name: &str) -> PathBuf {
        self.file("toolchain/lib/tcc").join(name)
    }

    fn install_tcc(&self, target: Target, folder: &str) -> Result<PathBuf> {
        let prefix = self.file(folder);
        let mut install = driver()?;
        install.args(["bootstrap", "--unlocked", "--route", "host", "--arch", target.name()]);
        process::run(install.arg("--out").arg(self.new_file("")).arg("--prefix").arg(&prefix))?;
        Ok(prefix)
    }

    fn build_tcc(&self) -> Result<PathBuf> {
        self.install_tcc(Target::I386, "toolchain")?;
        let tcc = self.file("tcc");
        process::run(
            Command::new("gcc")
                .args(["-O2", "-w"])
                .args(self.tcc_inputs()?)
                .args(["-lm", "-o"])
                .arg(&tcc),
        )?;
        Ok(tcc)
    }

    pub fn tcc_source(&self) -> Result<&Path> {
        cached(&self.tcc_source, sources::tcc_dir)
    }

    pub fn tcc_inputs(&self) -> Result<Inputs> {
        let flags = ["-DTCC_TARGET_I386", "-DONE_SOURCE=1", "-DCONFIG_TCC_STATIC", "-I"]
            .map(OsString::from);
        let paths = [self.file("config"), self.tcc_source()?.join("tcc.c")].map(OsString::from);
        Ok([&flags[..], &paths].concat())
    }

    /// A library's folder of sources, with the workload that calls it.
    pub fn library_inputs(&self, library: &Path, main: &str) -> Result<Inputs> {
        let flags = [OsString::from("-I"), library.into(), self.file(main).into()];
        Ok(flags
            .into_iter()
            .chain(sources::c_files(library)?.into_iter().map(OsString::from))
            .collect())
    }
}

/// This program, for its other subcommands.
pub fn driver() -> Result<Command> {
    Ok(Command::new(std::env::current_exe().context("cannot find this program's own file")?))
}

fn cached(cell: &OnceCell<PathBuf>, make: impl FnOnce() -> Result<PathBuf>) -> Result<&Path> {
    if let Some(path) = cell.get() {
        return Ok(path);
    }
    let path = make()?;
    Ok(cell.get_or_init(|| path))
}
