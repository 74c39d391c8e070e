//! `bench`: measures each path beside its peer. `rows` says what is compared, `lab` builds the
//! contenders, `measure` times them, and `results` prints the figures.

mod generated;
mod lab;
mod measure;
mod results;
mod rows;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::compiler::Sprout;
use crate::process::CommandLine;
use crate::report;
use lab::Lab;
use measure::Method;

#[derive(clap::Args)]
pub struct Options {
    /// Measure only the rows whose name contains one of these
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Print the rows' names and measure nothing
    #[arg(long)]
    list: bool,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    method: Method,
    /// Use this C program, whose length grows with -DSCALE=N, in place of the built-in
    /// workloads; may be repeated
    #[arg(long = "workload", value_name = "FILE")]
    workloads: Vec<PathBuf>,
    /// Measure this executable instead of the checkout's release build
    #[arg(long, value_name = "FILE")]
    sprout: Option<PathBuf>,
    #[command(flatten)]
    peer: Peer,
}

/// Another tool, as commands. Without one, its rows show our figures alone.
#[derive(clap::Args)]
#[command(next_help_heading = "Peer")]
struct Peer {
    /// What to call the peer in the report
    #[arg(long = "peer-name", value_name = "NAME", default_value = "peer")]
    name: String,
    /// `CMD SOURCE OUTPUT -DSCALE=N` compiles C to sh
    #[arg(long = "peer-sh", value_name = "CMD", value_parser = CommandLine::parse)]
    sh: Option<CommandLine>,
    /// `CMD SOURCE OUTPUT -DSCALE=N` compiles C to awk
    #[arg(long = "peer-awk", value_name = "CMD", value_parser = CommandLine::parse)]
    awk: Option<CommandLine>,
    /// `CMD OUTPUT` compiles a TCC
    #[arg(long = "peer-tcc", value_name = "CMD", value_parser = CommandLine::parse)]
    tcc: Option<CommandLine>,
    /// `CMD HOST OUTPUT` runs the peer's seed on HOST to build its first native compiler
    #[arg(long = "peer-seed", value_name = "CMD", value_parser = CommandLine::parse)]
    seed: Option<CommandLine>,
}

pub fn run(options: Options) -> Result<()> {
    let Options { filters, list, json, method, workloads, sprout, peer } = options;
    let sprout = match sprout {
        Some(path) => Sprout::at(&path)?,
        None if list => Sprout::built_in()?,
        None => Sprout::optimised()?,
    };
    let lab = Lab::new(sprout, peer)?;
    let mut rows = rows::all(&lab, &workloads)?;
    for filter in &filters {
        ensure!(
            rows.iter().any(|row| row.name().contains(filter)),
            "no row's name contains `{filter}`: see --list"
        );
    }
    rows.retain(|row| {
        filters.is_empty() || filters.iter().any(|filter| row.name().contains(filter))
    });
    if list {
        return report::print(&rows.iter().map(|row| row.name() + "\n").collect::<String>());
    }

    // One row's failure should not cost the minutes spent on the others.
    let (mut measured, mut failed) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        eprintln!("[{}/{}] {}", index + 1, rows.len(), row.name());
        let figures = (row.prepare)().and_then(|contest| method.measure(contest, lab.path()));
        match figures.with_context(|| row.name()) {
            Ok(figures) => measured.push(results::Line::new(row, figures)),
            Err(error) => {
                eprintln!("error: {error:#}");
                failed.push(row.name());
            }
        }
    }
    let results = results::Results::new(measured);
    report::print(&if json { report::json(&results)? } else { results.text() })?;
    ensure!(failed.is_empty(), "these rows failed: {}", failed.join(", "));
    Ok(())
}
