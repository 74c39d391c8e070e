//! `bootstrap`: builds TCC to its fixed point on each route. If asked, it goes on to GCC and installs
//! a toolchain.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::error::ErrorKind;

use crate::chain;
use crate::compiler::Sprout;
use crate::fetch;
use crate::folder::{self, Artifacts, Folder};
use crate::process::CommandLine;
use crate::project::Project;
use crate::recipe::{self, Arch, Route};
use crate::report::{self, Style};
use crate::sources::TccSource;
use crate::sums::Sums;
use crate::toolchain;
use crate::verify::{explain, inputs, lock};
use crate::workshop::{Host, Job, Outcome, Workshop};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    build: BuildOptions,
    /// The processor that TCC runs on and compiles for
    #[arg(long, default_value = "i386")]
    arch: Arch,
    /// Also install a patched TCC, with headers and libraries, as DIR/bin/tcc
    #[arg(long, value_name = "DIR")]
    prefix: Option<PathBuf>,
    /// Apply the patches in DIR to the installed TCC, after Sprout's own
    #[arg(long, value_name = "DIR", requires = "prefix")]
    patches: Option<PathBuf>,
    /// Install even if the sources or the results differ from the lock
    #[arg(long, requires = "prefix")]
    unlocked: bool,
    #[command(flatten)]
    packages: fetch::Packages,
    /// How many programs a package's build may run at once [default: one for each processor]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// Which TCC to build, and by which routes.
#[derive(clap::Args)]
pub struct Selection {
    /// A route to take; may be repeated [default: sprout, sh and awk]
    #[arg(long = "route", value_name = "ROUTE", value_delimiter = ',')]
    routes: Vec<Route>,
    #[command(flatten)]
    pub tcc: TccOption,
}

impl Selection {
    pub fn routes(&self) -> Vec<Route> {
        let mut routes =
            if self.routes.is_empty() { Route::DEFAULT.into() } else { self.routes.clone() };
        routes.sort();
        routes.dedup();
        routes
    }
}

#[derive(clap::Args)]
pub struct TccOption {
    /// TCC 0.9.27, as a folder or a .tar.bz2, .tar.gz or .tar file [default: cargo downloads it]
    #[arg(long, value_name = "DIR|TARBALL")]
    tcc_src: Option<PathBuf>,
}

impl TccOption {
    pub fn source(&self) -> Result<TccSource> {
        TccSource::get(self.tcc_src.as_deref())
    }
}

#[derive(clap::Args)]
pub struct BuildOptions {
    #[command(flatten)]
    pub selection: Selection,
    /// The shell of the sh route, such as "busybox ash"
    #[arg(long, value_name = "CMD", default_value = "sh", value_parser = CommandLine::parse)]
    shell: CommandLine,
    /// The awk of the awk route, such as "gawk --posix"
    #[arg(long, value_name = "CMD", default_value = "awk", value_parser = CommandLine::parse)]
    awk: CommandLine,
    /// Where to leave ROUTE/tcc0, tcc1 and tcc2 [default: build]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

impl BuildOptions {
    pub fn host(&self) -> Result<Host> {
        Ok(Host {
            shell: self.shell.clone(),
            awk: self.awk.clone(),
            ..Host::new(Sprout::built_in()?)
        })
    }
}

const IF_MEANT: &str = "Nothing was installed. If that is meant, run `cargo xtask regenerate`, \
                        or install with `--unlocked`.";

pub fn run(options: Options) -> Result<()> {
    if options.arch != Arch::I386 && options.packages.go_past_tcc() {
        let message = "the packages after TCC start from the i386 one; leave out `--arch`\n";
        clap::Error::raw(ErrorKind::ArgumentConflict, message).exit()
    }
    let project = Project::find()?;
    let must_match_lock = options.prefix.is_some() && !options.unlocked;
    if must_match_lock {
        inputs::check(&project, IF_MEANT)?;
    }
    let patches =
        options.patches.as_deref().map(toolchain::read_series).transpose()?.unwrap_or_default();
    let tarballs = options.packages.fetch(&project)?;
    let tcc = options.build.selection.tcc.source()?;
    let host = options.build.host()?;
    let routes = options.build.selection.routes();
    let mut out = Folder::open(&project.output_folder(options.build.out))?;

    let mut workshop = Workshop::new(&project, &tcc, &host, out.scratch("")?)?;
    let outcome =
        workshop.run(&jobs(&project, &routes, options.arch)).inspect_err(|_| workshop.keep())?;
    report::print(&table(&outcome))?;
    if let Err(disagreement) = check_agreement(&routes, &outcome.artifacts) {
        bail!("{disagreement}\nthe build is in {}", keep_mismatch(&mut out, outcome)?.display());
    }
    out.publish(&outcome.artifacts)?;
    let first = format!("{}/tcc2", routes[0]);
    let agreement = if routes.len() > 1 { ", and all routes agree" } else { "" };
    report::print(&format!(
        "\ntcc1 equals tcc2{agreement}: {}\n",
        out.path().join(&first).display()
    ))?;
    if options.arch == Arch::I386
        && !lock::read(&project)
            .is_ok_and(|lock| lock.get("sprout/tcc2") == outcome.sums().get(&first))
    {
        note!(
            "note: this is not the tcc2 of {}. After a change to the runtime, `cargo xtask regenerate` updates it.",
            lock::FILE
        );
    }

    if options.prefix.is_none() && tarballs.is_none() {
        return Ok(());
    }
    let toolchain = toolchain::build(&workshop, routes[0], options.arch, &patches)
        .inspect_err(|_| workshop.keep())?;
    if must_match_lock && options.arch == Arch::I386 {
        // The user's patches change the toolchain, but not the tcc2 that builds it.
        let mut built = Sums::from([("sprout/tcc2".to_owned(), outcome.sums()[&first].clone())]);
        let mut locked = lock::read(&project)?;
        locked.retain(|name, _| {
            built.contains_key(name) || patches.is_empty() && folder::top(name) == recipe::TOOLCHAIN
        });
        if patches.is_empty() {
            built.extend(toolchain.sums());
        }
        check_locked(&locked, &built)?;
    }
    let packages = tarballs.map(|tarballs| {
        chain::build(&workshop, routes[0], &host.shell, &tarballs, out.path(), options.jobs)
    });
    let packages = packages.transpose()?;
    if let Some(prefix) = options.prefix {
        // The prefix may be the output folder, whose lock has to be given up first.
        drop(workshop);
        drop(out);
        report::print(&format!(
            "installed {}\n",
            toolchain::install(toolchain.artifacts, packages.as_deref(), &prefix)?.display()
        ))?;
    } else if let Some(packages) = packages {
        report::print(&format!("built {}\n", packages.join("bin/gcc").display()))?;
    }
    Ok(())
}

fn check_locked(locked: &Sums, built: &Sums) -> Result<()> {
    let differing =
        locked.keys().chain(built.keys()).filter(|name| locked.get(*name) != built.get(*name));
    let lines: BTreeSet<_> = differing.map(|name| format!("\n  {name}")).collect();
    let list = String::from_iter(lines);
    ensure!(list.is_empty(), "these results differ from {}:{list}\n{IF_MEANT}", lock::FILE);
    Ok(())
}

pub fn jobs(project: &Project, routes: &[Route], arch: Arch) -> Vec<Job> {
    routes.iter().map(|&route| (route.to_string(), recipe::route(project, route, arch))).collect()
}

/// Where a build that fails a check is left, within the output folder.
pub const MISMATCH: &str = "mismatch";

/// Keeps a wrong build as evidence, apart from the good results of earlier runs.
pub fn keep_mismatch(out: &mut Folder, outcome: Outcome) -> Result<PathBuf> {
    let apart =
        outcome.artifacts.into_iter().map(|(name, file)| (format!("{MISMATCH}/{name}"), file));
    out.publish(&apart.collect())?;
    Ok(out.path().join(MISMATCH))
}

/// Fails, with an explanation, unless every tcc1 and tcc2 has the same bytes, and every germ.
pub fn check_agreement(routes: &[Route], artifacts: &Artifacts) -> Result<()> {
    let fixed_points = routes
        .iter()
        .map(|route| (format!("{route}/tcc1"), format!("{route}/tcc2"), "no fixed point"));
    let agreements = routes.iter().map(|route| {
        (format!("{}/tcc2", routes[0]), format!("{route}/tcc2"), "the routes disagree")
    });
    let germs = routes.iter().map(|route| format!("{route}/germ"));
    let germs: Vec<_> = germs.filter(|name| artifacts.contains_key(name)).collect();
    let germs = germs.iter().map(|name| (germs[0].clone(), name.clone(), "the routes disagree"));
    for (left, right, fault) in germs.chain(fixed_points).chain(agreements) {
        let (left_bytes, right_bytes) = (&artifacts[&left].bytes, &artifacts[&right].bytes);
        if left_bytes != right_bytes {
            bail!(
                "{fault}: {left} differs from {right}\n{}",
                explain::difference((&left, left_bytes), (&right, right_bytes)).trim_end()
            );
        }
    }
    Ok(())
}

fn table(outcome: &Outcome) -> String {
    let mut rows = Vec::new();
    for record in &outcome.records {
        for output in record.outputs.values() {
            let (bytes, time) = (output.bytes.to_string(), format!("{:.2} s", record.seconds));
            rows.push(vec![
                record.route.clone(),
                record.stage.clone(),
                record.builder.clone(),
                bytes,
                time,
                output.sha256.clone(),
            ]);
        }
    }
    report::table(Style::Text, &["Route", "Stage", "Builder", "Bytes", "Time", "SHA-256"], &rows)
}
