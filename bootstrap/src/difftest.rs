//! `difftest`: compiles random programs from csmith with sprout and with gcc, and compares what
//! they print.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::compiler::Sprout;
use crate::platform::{self, Target};
use crate::project::Project;
use crate::workshop::CommandLine;
use crate::{folder, i386, process, report};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "i386")]
    target: Target,
    /// The shell or awk that runs the scripts, such as "busybox ash" [default: dash or mawk]
    #[arg(long, value_name = "CMD", value_parser = CommandLine::parse)]
    host: Option<CommandLine>,
    /// The first seed to give csmith
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many programs to compare; seeds that give no usable program do not count
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Where to keep the programs and gcc's answers for later runs [default: build/difftest]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The folder of csmith.h
    #[arg(long, value_name = "DIR", default_value = "/usr/include/csmith")]
    csmith_include: PathBuf,
    /// Test this executable instead of the built-in sprout
    #[arg(long, value_name = "FILE")]
    sprout: Option<PathBuf>,
}

/// csmith often writes a program that does nothing, in fewer bytes than this.
const SMALLEST_PROGRAM: usize = 4000;
/// In basic blocks. count_steps.c stops a program here, as most that come this far never end.
const NATIVE_STEP_LIMIT: u32 = 20_000_000;
const SCRIPT_STEP_LIMIT: u32 = 50_000;
/// Within the step limits, only a hang takes this long.
const SECONDS_ALLOWED: &str = "120";

pub fn run(options: Options) -> Result<()> {
    let (count, first_seed) = (options.count, options.seed);
    let tester = Tester::new(options)?;
    let (mut compared, mut passed_over, mut different) = (0, 0, Vec::new());
    for seed in first_seed..=u32::MAX {
        let Some(expected) =
            tester.expected_output(seed).with_context(|| format!("seed {seed}"))?
        else {
            passed_over += 1;
            continue;
        };
        if let Err(difference) = tester.compare(seed, &expected) {
            eprintln!("{}: {difference:#}", tester.file(seed, "c").display());
            different.push(seed.to_string());
        }
        compared += 1;
        if compared == count {
            break;
        } else if compared % 100 == 0 {
            eprintln!("{compared} of {count} compared");
        }
    }
    report::print(&format!(
        "{}: {compared} programs compared, {} different; {passed_over} seeds passed over as empty or too long\n",
        tester.host,
        different.len()
    ))?;
    ensure!(different.is_empty(), "sprout and gcc differ on these seeds: {}", different.join(" "));
    Ok(())
}

struct Tester {
    sprout: Sprout,
    target: Target,
    host: CommandLine,
    csmith_include: PathBuf,
    /// Holds SEED.c, and from gcc's build SEED.out and SEED.steps.
    kept: PathBuf,
    scratch: TempDir,
}

impl Tester {
    fn new(options: Options) -> Result<Self> {
        let Options { target, host, out, csmith_include, sprout, .. } = options;
        ensure!(
            csmith_include.join("csmith.h").is_file(),
            "{} has no csmith.h: install csmith and libcsmith-dev, or give --csmith-include",
            csmith_include.display()
        );
        ensure!(
            host.is_none() || target != Target::I386,
            "--host needs --target sh or --target awk"
        );
        let default_folder = Project::find()?.output_folder(None).join("difftest");
        let tester = Self {
            sprout: sprout.as_deref().map_or_else(Sprout::built_in, Sprout::at)?,
            target,
            host: host.map_or_else(|| CommandLine::parse(target.usual_host()), Ok)?,
            csmith_include: std::path::absolute(csmith_include)?,
            // A folder of our own, so that no file of the user's is taken for a program.
            kept: std::path::absolute(out.map_or(default_folder, |out| out.join("csmith")))?,
            scratch: tempfile::tempdir().context("cannot make a temporary folder")?,
        };
        // A missing host is one error, not a difference on every seed.
        target.command(&tester.host, Path::new("program"))?;
        fs::create_dir_all(&tester.kept)
            .with_context(|| format!("cannot make {}", tester.kept.display()))?;

        let scratch = tester.scratch.path();
        folder::write(&scratch.join("platform.info"), b"integer size = 4\npointer size = 4\n")?;
        folder::write(&scratch.join("count_steps.c"), include_bytes!("difftest/count_steps.c"))?;
        let mut gcc = platform::reference_compiler();
        gcc.current_dir(scratch).arg(format!("-DSTEP_LIMIT={NATIVE_STEP_LIMIT}"));
        process::run(gcc.args(["-O2", "-c", "count_steps.c"]))?;
        Ok(tester)
    }

    fn file(&self, seed: u32, ending: &str) -> PathBuf {
        self.kept.join(format!("{seed}.{ending}"))
    }

    /// What gcc's build prints, or `None` if the seed's program is of no use on this target.
    fn expected_output(&self, seed: u32) -> Result<Option<Vec<u8>>> {
        let source = self.file(seed, "c");
        if !source.exists() {
            folder::replace(&source, &process::run(csmith(seed).current_dir(&self.scratch))?)?;
        }
        if folder::read(&source)?.len() < SMALLEST_PROGRAM {
            return Ok(None);
        }
        if !self.file(seed, "steps").exists() {
            self.ask_gcc(seed)?;
        }
        let steps = String::from_utf8(folder::read(&self.file(seed, "steps"))?)?;
        let steps: u32 = steps.trim().parse().context("the count of steps is damaged")?;
        let limit = if self.target == Target::I386 { NATIVE_STEP_LIMIT } else { SCRIPT_STEP_LIMIT };
        (steps < limit).then(|| folder::read(&self.file(seed, "out"))).transpose()
    }

    fn ask_gcc(&self, seed: u32) -> Result<()> {
        let mut gcc = platform::reference_compiler();
        gcc.args(["-fsanitize-coverage=trace-pc", "count_steps.o"]);
        let output =
            self.build(gcc, seed).and_then(|program| Ok(i386::command(program)?.output()?))?;
        ensure!(output.status.success(), "gcc's build failed ({})", output.status);
        folder::replace(&self.file(seed, "out"), &output.stdout)?;
        folder::replace(&self.file(seed, "steps"), &output.stderr)
    }

    fn compare(&self, seed: u32, expected: &[u8]) -> Result<()> {
        let mut sprout = with_time_limit(&self.sprout.command());
        sprout.args(["-w", &self.target.flag()]);
        let program = self.build(sprout, seed)?;
        let output =
            process::run(&mut with_time_limit(&self.target.command(&self.host, &program)?))?;
        let [ours, theirs] = [&output[..], expected].map(String::from_utf8_lossy);
        ensure!(output == expected, "sprout's build prints {ours:?}, and gcc's {theirs:?}");
        Ok(())
    }

    fn build(&self, mut compiler: Command, seed: u32) -> Result<PathBuf> {
        let program = self.scratch.path().join("program");
        compiler.current_dir(&self.scratch).arg("-I").arg(&self.csmith_include);
        process::run(compiler.arg(self.file(seed, "c")).arg("-o").arg(&program))?;
        Ok(program)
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

fn with_time_limit(command: &Command) -> Command {
    let mut limited = Command::new("timeout");
    limited
        .args(["--foreground", SECONDS_ALLOWED])
        .arg(command.get_program())
        .args(command.get_args());
    limited
}
