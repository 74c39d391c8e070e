//! A temporary folder in which a test writes sources, compiles them and runs the result.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::{Host, Run, Target};

/// A folder that is deleted when dropped. Its path holds a space, as users' paths do.
pub struct Scratch(TempDir);

impl Default for Scratch {
    fn default() -> Scratch {
        Scratch::new()
    }
}

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::with_prefix("sprout test ").expect("cannot make a temporary folder"))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }

    /// Writes a file, making its folder if need be, and returns its full path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.join(name);
        std::fs::create_dir_all(path.parent().expect("a file has a folder"))
            .expect("cannot make a folder");
        std::fs::write(&path, contents).expect("cannot write a scratch file");
        path
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.join(name)).unwrap_or_else(|error| panic!("cannot read {name}: {error}"))
    }

    /// A command that runs any program in this folder.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.path());
        command
    }

    /// A command that runs the compiler in this folder.
    pub fn sprout(&self) -> Command {
        self.command(crate::sprout_path())
    }

    /// Compiles one source text, which must succeed, and returns the program's path.
    #[track_caller]
    pub fn compile(&self, target: Target, source: impl AsRef<[u8]>, flags: &[&str]) -> PathBuf {
        self.write("program.c", source);
        let program = self.join(format!("program.{}", target.name()));
        self.sprout()
            .arg(target.flag())
            .args(flags)
            .args(["program.c", "-o"])
            .arg(&program)
            .run()
            .succeeds();
        program
    }

    /// Builds the NASM text in `program.s`, which must draw no warning, and returns the program's path.
    #[track_caller]
    pub fn assemble(&self, target: Target) -> PathBuf {
        let (format, emulation) =
            if target == Target::X86_64 { ("elf64", "elf_x86_64") } else { ("elf32", "elf_i386") };
        self.command("nasm").args(["-Werror", "-f", format, "program.s"]).run().succeeds();
        self.command("ld")
            .args(["--fatal-warnings", "-m", emulation, "program.o"])
            .run()
            .succeeds();
        self.join("a.out")
    }

    /// A command that runs a compiled program on `host`, in this folder.
    pub fn on(&self, host: Host, program: &Path) -> Command {
        let mut command = host.command(program);
        command.current_dir(self.path());
        command
    }
}
