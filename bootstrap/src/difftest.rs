//! `difftest`: compiles random programs with sprout, and compares what they print with an oracle.

mod csmith;
mod generator;
mod hosts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::compiler::Sprout;
use crate::platform::{self, Target};
use crate::project::Project;
use crate::{folder, process, report};
use csmith::Csmith;
use hosts::{Host, with_time_limit};

#[derive(clap::Args)]
pub struct Options {
    /// What writes the programs
    #[arg(long, default_value = "csmith")]
    generator: Generator,
    /// One of sprout's targets [default: i386, or both sh and awk with --host all]
    #[arg(long)]
    target: Option<Target>,
    /// The shell or awk that runs the scripts, such as "busybox ash", or "all". Several take turns
    /// [default: dash or mawk]
    #[arg(long, value_name = "CMD")]
    host: Vec<String>,
    /// Whose build is taken to be right [default: sprout for the own generator's scripts, else gcc]
    #[arg(long)]
    oracle: Option<Oracle>,
    /// An option for the build under test, such as --frames-in-memory
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    flag: Vec<String>,
    /// The first seed
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many programs to compare; seeds that give no usable program do not count
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Where to keep programs [default: build/difftest]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Keep the own generator's programs even if they pass
    #[arg(long)]
    keep: bool,
    /// The folder of csmith.h
    #[arg(long, value_name = "DIR", default_value = "/usr/include/csmith")]
    csmith_include: PathBuf,
    /// Test this executable instead of the built-in sprout
    #[arg(long, value_name = "FILE")]
    sprout: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Generator {
    /// Large programs that stay within ISO C
    Csmith,
    /// Small programs that overflow, reuse memory and follow odd addresses
    Own,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Oracle {
    /// sprout for i386, or for x86-64 if that is the target
    Sprout,
    /// gcc for the same
    Gcc,
    /// gcc for this machine
    NativeGcc,
}

/// A program, and what it should print if that is known already.
struct Case {
    source: PathBuf,
    expected: Option<Vec<u8>>,
}

pub fn run(options: Options) -> Result<()> {
    let tester = Tester::new(&options)?;
    let (mut compared, mut passed_over, mut different) = (0, 0, Vec::new());
    for seed in options.seed..=u32::MAX {
        // By the seed, so that a run of that seed alone takes the same host.
        let host = &tester.hosts[seed as usize % tester.hosts.len()];
        let Some(case) = tester.case(seed, host).with_context(|| format!("seed {seed}"))? else {
            passed_over += 1;
            continue;
        };
        if let Err(difference) = tester.compare(&case, host) {
            eprintln!("{}: {difference:#} (on {})", case.source.display(), host.command);
            different.push(seed.to_string());
        } else if options.generator == Generator::Own && !options.keep {
            fs::remove_file(&case.source)
                .with_context(|| format!("cannot remove {}", case.source.display()))?;
        }
        compared += 1;
        if compared == options.count {
            break;
        } else if compared % 100 == 0 {
            eprintln!("{compared} of {} compared", options.count);
        }
    }
    let hosts: Vec<_> = tester.hosts.iter().map(|host| host.command.to_string()).collect();
    let mut summary = format!(
        "{}: {compared} programs compared, {} different",
        hosts.join(", "),
        different.len()
    );
    if options.generator == Generator::Csmith {
        summary += &format!("; {passed_over} seeds passed over as empty or too long");
    }
    report::print(&format!("{summary}\n"))?;
    ensure!(different.is_empty(), "the builds differ on these seeds: {}", different.join(" "));
    Ok(())
}

struct Tester {
    sprout: Sprout,
    flags: Vec<String>,
    hosts: Vec<Host>,
    oracle: Oracle,
    oracle_target: Target,
    /// Absent with the own generator.
    csmith: Option<Csmith>,
    kept: PathBuf,
    scratch: TempDir,
}

impl Tester {
    fn new(options: &Options) -> Result<Self> {
        let hosts = Host::select(options.target, &options.host)?;
        let oracle = match (options.generator, options.oracle) {
            (Generator::Csmith, None | Some(Oracle::Gcc)) => Oracle::Gcc,
            (Generator::Csmith, _) => bail!("csmith's programs have only gcc as their oracle"),
            (Generator::Own, Some(oracle)) => oracle,
            (Generator::Own, None) if hosts[0].target.is_script() => Oracle::Sprout,
            (Generator::Own, None) => Oracle::Gcc,
        };
        let oracle_target = platform::reference_target(hosts[0].target);
        let default_folder = Project::find()?.output_folder(None).join("difftest");
        // A folder of our own, so that no file of the user's is taken for a program.
        let kept = std::path::absolute(match (options.generator, &options.out) {
            (Generator::Csmith, None) => default_folder,
            (Generator::Csmith, Some(out)) => out.join("csmith"),
            (Generator::Own, out) => out.as_ref().unwrap_or(&default_folder).join("own"),
        })?;
        let csmith = (options.generator == Generator::Csmith)
            .then(|| Csmith::new(&options.csmith_include, kept.clone(), oracle_target))
            .transpose()?;
        let sprout = options.sprout.as_deref().map_or_else(Sprout::built_in, Sprout::at)?;
        fs::create_dir_all(&kept).with_context(|| format!("cannot make {}", kept.display()))?;
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        Ok(Self {
            sprout,
            flags: options.flag.clone(),
            hosts,
            oracle,
            oracle_target,
            csmith,
            kept,
            scratch,
        })
    }

    fn case(&self, seed: u32, host: &Host) -> Result<Option<Case>> {
        if let Some(csmith) = &self.csmith {
            return csmith.case(seed, host.target.is_script());
        }
        let source = self.kept.join(format!("{seed}.c"));
        folder::write(&source, generator::program(seed).as_bytes())?;
        Ok(Some(Case { source, expected: None }))
    }

    fn compare(&self, case: &Case, host: &Host) -> Result<()> {
        let expected = match &case.expected {
            Some(known) => known.clone(),
            None => self.ask_oracle(&case.source).context("the oracle")?,
        };
        let mut sprout = self.sprout_for(host.target);
        sprout.args(&self.flags);
        let output = self.output_of(&host.start(&self.build(sprout, &case.source)?)?)?;
        if output == expected {
            return Ok(());
        }
        let common =
            output.iter().zip(&expected).take_while(|(ours, theirs)| ours == theirs).count();
        let start = output[..common].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let [ours, theirs] = [output, expected].map(|text| {
            String::from_utf8_lossy(&text[start..]).lines().next().unwrap_or_default().to_owned()
        });
        bail!("sprout's build prints {ours:?}, and the oracle {theirs:?}")
    }

    fn ask_oracle(&self, source: &Path) -> Result<Vec<u8>> {
        let mut compiler = match self.oracle {
            Oracle::Sprout => self.sprout_for(self.oracle_target),
            Oracle::Gcc => platform::reference_compiler(self.oracle_target),
            Oracle::NativeGcc => Command::new("gcc"),
        };
        if self.oracle != Oracle::Sprout {
            compiler.args(["-w", "-fwrapv", "-fno-strict-aliasing", "-fsigned-char"]);
        }
        let program = self.build(compiler, source)?;
        match self.oracle {
            Oracle::Sprout | Oracle::Gcc => {
                self.output_of(&platform::native_command(self.oracle_target, program)?)
            }
            Oracle::NativeGcc => self.output_of(&Command::new(program)),
        }
    }

    fn output_of(&self, program: &Command) -> Result<Vec<u8>> {
        hosts::output_of(program, if self.csmith.is_some() { 100 } else { 5 })
    }

    fn sprout_for(&self, target: Target) -> Command {
        let mut sprout = with_time_limit(&self.sprout.command());
        sprout.args(["-w", &target.flag()]);
        sprout
    }

    fn build(&self, mut compiler: Command, source: &Path) -> Result<PathBuf> {
        let program = self.scratch.path().join("program");
        if let Some(csmith) = &self.csmith {
            compiler.arg("-I").arg(&csmith.include);
        }
        process::run(compiler.arg(source).arg("-o").arg(&program))?;
        Ok(program)
    }
}
