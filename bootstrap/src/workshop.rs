//! Runs stages of the recipe in a scratch folder, routes side by side, and collects their products.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Instant, SystemTime};

use anyhow::{Context, Result};
use serde::Serialize;
use tempfile::TempDir;
use xshell::cmd;

use crate::compiler::Sprout;
use crate::folder::{self, Artifact, Artifacts};
use crate::process::CommandLine;
use crate::project::Project;
use crate::recipe::{Action, Origin, Program, Stage, Word};
use crate::sources::TccSource;
use crate::{i386, process, sums};

/// The programs and surroundings that a build runs with. None of it should affect the result.
#[derive(Clone)]
pub struct Host {
    pub sprout: Sprout,
    pub shell: CommandLine,
    pub awk: CommandLine,
    pub environment: BTreeMap<&'static str, &'static str>,
    pub umask: Option<&'static str>,
    /// The modification time to give the sources.
    pub file_time: Option<SystemTime>,
    pub shows_progress: bool,
}

impl Host {
    pub fn new(sprout: Sprout) -> Self {
        Self {
            sprout,
            shell: CommandLine::of("sh"),
            awk: CommandLine::of("awk"),
            environment: BTreeMap::new(),
            umask: None,
            file_time: None,
            shows_progress: true,
        }
    }
}

/// Stages to run in order, in the working folder of this name.
pub type Job = (String, Vec<Stage>);

/// What one stage did.
#[derive(Serialize)]
pub struct Record {
    pub route: String,
    pub stage: String,
    pub builder: String,
    pub commands: Vec<String>,
    pub outputs: BTreeMap<String, Output>,
    #[serde(skip)]
    pub seconds: f64,
}

#[derive(Serialize)]
pub struct Output {
    pub bytes: usize,
    pub sha256: String,
}

#[derive(Default)]
pub struct Outcome {
    pub records: Vec<Record>,
    pub artifacts: Artifacts,
}

impl Outcome {
    pub fn extend(&mut self, other: Self) {
        self.records.extend(other.records);
        self.artifacts.extend(other.artifacts);
    }

    pub fn contents(&self) -> BTreeMap<&str, &[u8]> {
        self.artifacts.iter().map(|(name, file)| (name.as_str(), file.bytes.as_slice())).collect()
    }

    pub fn sums(&self) -> sums::Sums {
        let outputs = self.records.iter().flat_map(|record| &record.outputs);
        outputs.map(|(name, output)| (name.clone(), output.sha256.clone())).collect()
    }
}

pub struct Workshop<'a> {
    pub project: &'a Project,
    pub tcc: &'a TccSource,
    host: &'a Host,
    scratch: TempDir,
}

impl<'a> Workshop<'a> {
    pub fn new(
        project: &'a Project,
        tcc: &'a TccSource,
        host: &'a Host,
        scratch: TempDir,
    ) -> Result<Self> {
        let workshop = Self { project, tcc, host, scratch };
        let root = workshop.project_folder();
        project
            .files
            .iter()
            .try_for_each(|(name, bytes)| workshop.write(&root.join(name), bytes))?;
        Ok(workshop)
    }

    /// The working folder of a job.
    pub fn folder(&self, job: &str) -> PathBuf {
        self.scratch.path().join(job)
    }

    /// The project's files, laid out as in a checkout.
    pub fn project_folder(&self) -> PathBuf {
        self.folder("project")
    }

    /// Leaves the working folders in place, so that a failed command can be tried by hand. The next
    /// run in the same output folder removes them.
    pub fn keep(&mut self) {
        self.scratch.disable_cleanup(true);
    }

    /// Runs the jobs side by side. A job continues from an earlier one of the same name.
    pub fn run(&self, jobs: &[Job]) -> Result<Outcome> {
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                jobs.iter().map(|job| scope.spawn(|| self.run_job(job))).collect();
            let mut outcome = Outcome::default();
            for thread in threads {
                outcome.extend(thread.join().expect("a job does not panic")?);
            }
            Ok(outcome)
        })
    }

    fn run_job(&self, (job, stages): &Job) -> Result<Outcome> {
        let folder = self.folder(job);
        if !folder.exists() {
            let link = |name| symlink(format!("../project/{name}"), folder.join(name));
            let made = fs::create_dir(&folder)
                .and_then(|()| ["stages", "compiler"].into_iter().try_for_each(link));
            made.with_context(|| format!("cannot make {}", folder.display()))?;
        }
        let mut outcome = Outcome::default();
        for stage in stages {
            outcome.extend(
                self.run_stage(job, stage)
                    .with_context(|| format!("route {job}, stage {}", stage.name))?,
            );
        }
        Ok(outcome)
    }

    fn run_stage(&self, job: &str, stage: &Stage) -> Result<Outcome> {
        let folder = self.folder(job);
        let mut programs = stage.actions.iter().filter_map(|action| match action {
            Action::Run(program, _) => Some(self.name_of(program)),
            _ => None,
        });
        let builder = programs.next().unwrap_or_default();
        if self.host.shows_progress && !stage.products.is_empty() && !builder.is_empty() {
            note!("{job:>8}: {builder} builds {}", stage.name);
        }

        let start = Instant::now();
        let mut commands = Vec::new();
        for action in &stage.actions {
            commands.extend(self.perform(&folder, action)?);
        }
        let seconds = start.elapsed().as_secs_f64();

        let (mut artifacts, mut outputs) = (Artifacts::new(), BTreeMap::new());
        for product in &stage.products {
            let bytes = folder::read(&folder.join(&product.path))?;
            let executable =
                matches!(bytes[..], [0x7f, b'E', b'L', b'F', ..] if !product.path.ends_with(".o"));
            outputs.insert(
                product.name.clone(),
                Output { bytes: bytes.len(), sha256: sums::sha256(&bytes) },
            );
            artifacts.insert(product.name.clone(), Artifact { bytes, executable });
        }
        let record = Record {
            route: job.into(),
            stage: stage.name.clone(),
            builder,
            commands,
            outputs,
            seconds,
        };
        Ok(Outcome { records: vec![record], artifacts })
    }

    /// Returns the command that it ran, if any.
    fn perform(&self, folder: &Path, action: &Action) -> Result<Option<String>> {
        match action {
            Action::Run(program, words) => return self.execute(folder, program, words).map(Some),
            Action::MakeExecutable(path) => {
                fs::set_permissions(folder.join(path), PermissionsExt::from_mode(0o755))
                    .with_context(|| format!("{path} was not written"))?
            }
            Action::CheckTccSource => {}
            Action::MakeFolder(path) => fs::create_dir_all(folder.join(path))?,
            Action::WriteLine { path, line } => {
                self.write(&folder.join(path), format!("{line}\n").as_bytes())?
            }
            Action::Copy { from, files, to } => {
                for name in &files.words {
                    let bytes = match from {
                        Origin::Project(prefix) => {
                            self.project.file(&format!("{prefix}/{name}"))?
                        }
                        Origin::Tcc => &self.tcc.pinned[name],
                    };
                    self.write(&folder.join(to).join(name), bytes)?;
                }
            }
        }
        Ok(None)
    }

    fn execute(&self, folder: &Path, program: &Program, words: &[Word]) -> Result<String> {
        let starter = match program {
            Program::Sprout => self.host.sprout.command(),
            Program::Shell => self.host.shell.command()?,
            Program::Awk => self.host.awk.command()?,
            Program::HostCompiler => CommandLine::parse(&host_compiler())?.command()?,
            Program::BuiltForHost(path) => Command::new(format!("./{path}")),
            Program::Built(path) => i386::command(format!("./{path}"))?,
        };
        let arguments: Vec<&String> = words
            .iter()
            .flat_map(|word| match word {
                Word::Plain(word) | Word::Project(word) => std::slice::from_ref(word),
                Word::List(list) => &list.words,
            })
            .collect();
        const WITH_UMASK: &str = r#"umask "$0" && exec "$@""#;
        let (file, options) = (starter.get_program(), starter.get_args());
        let sh = process::shell_in(folder)?;
        let command = match self.host.umask {
            Some(mask) => cmd!(sh, "sh -c {WITH_UMASK} {mask} {file}"),
            None => cmd!(sh, "{file}"),
        };
        process::read(&sh, command.args(options).args(&arguments).envs(&self.host.environment))?;
        let quoted: Vec<String> = arguments.into_iter().map(process::quote).collect();
        Ok(format!("{} {}", self.name_of(program), quoted.join(" ")))
    }

    fn name_of(&self, program: &Program) -> String {
        match program {
            Program::Sprout => "sprout".into(),
            Program::Shell => self.host.shell.to_string(),
            Program::Awk => self.host.awk.to_string(),
            Program::HostCompiler => host_compiler(),
            Program::Built(path) | Program::BuiltForHost(path) => path.clone(),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        folder::write(path, bytes)?;
        self.host.file_time.map_or(Ok(()), |time| Ok(File::open(path)?.set_modified(time)?))
    }
}

fn host_compiler() -> String {
    std::env::var("CC").ok().filter(|name| !name.trim().is_empty()).unwrap_or("cc".into())
}
