//! Programs from csmith, kept beside gcc's answers because both are slow to make.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::Case;
use crate::platform::{self, Target};
use crate::{folder, process};

/// csmith often writes a program that does nothing, in fewer bytes than this.
const SMALLEST_PROGRAM: usize = 4000;
/// In basic blocks. count_steps.c stops a program here, as most that come this far never end.
const NATIVE_STEP_LIMIT: u32 = 20_000_000;
const SCRIPT_STEP_LIMIT: u32 = 50_000;

pub struct Csmith {
    /// The folder of csmith.h.
    pub include: PathBuf,
    /// Holds SEED.c, and from gcc's build SEED.TARGET.out and SEED.TARGET.steps.
    kept: PathBuf,
    /// What gcc builds for.
    target: Target,
    scratch: TempDir,
}

impl Csmith {
    pub fn new(include: &Path, kept: PathBuf, target: Target) -> Result<Self> {
        ensure!(
            include.join("csmith.h").is_file(),
            "{} has no csmith.h: install csmith and libcsmith-dev, or give --csmith-include",
            include.display()
        );
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let file = |name| scratch.path().join(name);
        folder::write(&file("platform.info"), b"integer size = 4\npointer size = 4\n")?;
        folder::write(&file("count_steps.c"), include_bytes!("count_steps.c"))?;
        let mut gcc = platform::reference_compiler(target);
        gcc.current_dir(&scratch).arg(format!("-DSTEP_LIMIT={NATIVE_STEP_LIMIT}"));
        process::run(gcc.args(["-O2", "-c", "count_steps.c"]))?;
        Ok(Self { include: std::path::absolute(include)?, kept, target, scratch })
    }

    /// `None` if the seed's program is empty or runs too long.
    pub fn case(&self, seed: u32, for_script: bool) -> Result<Option<Case>> {
        let source = self.file(seed, "c");
        if !source.exists() {
            folder::replace(&source, &process::run(csmith(seed).current_dir(&self.scratch))?)?;
        }
        if folder::read(&source)?.len() < SMALLEST_PROGRAM {
            return Ok(None);
        }
        if !self.answer(seed, "steps").exists() {
            self.ask_gcc(seed)?;
        }
        let steps = String::from_utf8(folder::read(&self.answer(seed, "steps"))?)?;
        let steps: u32 = steps.trim().parse().context("the count of steps is damaged")?;
        if steps >= if for_script { SCRIPT_STEP_LIMIT } else { NATIVE_STEP_LIMIT } {
            return Ok(None);
        }
        Ok(Some(Case { source, expected: Some(folder::read(&self.answer(seed, "out"))?) }))
    }

    fn file(&self, seed: u32, ending: &str) -> PathBuf {
        self.kept.join(format!("{seed}.{ending}"))
    }

    fn answer(&self, seed: u32, ending: &str) -> PathBuf {
        self.file(seed, &format!("{}.{ending}", self.target.name()))
    }

    fn ask_gcc(&self, seed: u32) -> Result<()> {
        let mut gcc = platform::reference_compiler(self.target);
        gcc.current_dir(&self.scratch).arg("-I").arg(&self.include).arg(self.file(seed, "c"));
        process::run(gcc.args(["-fsanitize-coverage=trace-pc", "count_steps.o", "-o", "program"]))?;
        let output =
            platform::native_command(self.target, self.scratch.path().join("program"))?.output()?;
        ensure!(output.status.success(), "gcc's build failed ({})", output.status);
        folder::replace(&self.answer(seed, "out"), &output.stdout)?;
        folder::replace(&self.answer(seed, "steps"), &output.stderr)
    }
}

/// Seeds differ in what they leave out, since each feature hides some paths of a compiler: volatiles
/// and pointers keep values out of registers, and 64-bit operands crowd out the narrow ones.
fn csmith(seed: u32) -> Command {
    let variations = [
        (2, "--no-volatiles"),
        (3, "--no-math64 --no-longlong"),
        (5, "--no-pointers"),
        (7, "--inline-function"),
    ];
    let mut csmith = Command::new("csmith");
    csmith.args(["--seed", &seed.to_string()]);
    csmith.args("--concise --max-funcs 5 --max-block-depth 3 --max-array-len-per-dim 4".split(' '));
    for (_, flags) in variations.into_iter().filter(|(period, _)| seed.is_multiple_of(*period)) {
        csmith.args(flags.split(' '));
    }
    csmith
}
