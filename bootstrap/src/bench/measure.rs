//! Times contenders in turn, checks the result of every run, and takes medians.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use wait4::Wait4;

use crate::folder;

/// A row takes at least this long, so that a quick command runs many times.
const SHORTEST_ROW: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Method {
    /// How many timed runs each contender gets
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Start no further round once a row has taken this long
    #[arg(long, value_name = "SECONDS", default_value_t = 4)]
    row_limit: u64,
    /// Count processor time instead of elapsed time, which suits a busy machine
    #[arg(long)]
    cpu_time: bool,
}

/// What a row compares: ours first, then the peer's if there is one.
pub enum Contest<'a> {
    Timed(Vec<Contender<'a>>),
    Known(Vec<Figure>),
}

/// Judges a run from its standard output, or by trying what it built.
pub type Check<'a> = Box<dyn Fn(&[u8]) -> Result<()> + 'a>;

pub struct Contender<'a> {
    pub name: String,
    pub command: Command,
    pub check: Check<'a>,
}

#[derive(Serialize)]
pub struct Figure {
    pub name: String,
    #[serde(flatten)]
    pub amount: Amount,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Amount {
    Time { median_seconds: f64, seconds: Vec<f64>, peak_bytes: u64 },
    Size { bytes: u64 },
}

impl Method {
    pub fn measure(&self, contest: Contest, folder: &Path) -> Result<Vec<Figure>> {
        let contenders = match contest {
            Contest::Timed(contenders) => contenders,
            Contest::Known(figures) => return Ok(figures),
        };
        let start = Instant::now();
        let first_round = contenders.iter().map(|contender| self.run_for_memory(contender, folder));
        let first_round = first_round.collect::<Result<Vec<_>>>()?;

        let mut times = vec![Vec::new(); contenders.len()];
        let wants_more = |rounds| rounds < self.runs as usize || start.elapsed() < SHORTEST_ROW;
        while start.elapsed().as_secs() < self.row_limit && wants_more(times[0].len()) {
            for (contender, times) in contenders.iter().zip(&mut times) {
                let program = Command::new(contender.command.get_program());
                times.push(self.run(contender, program, folder)?);
            }
        }

        let figure =
            |((contender, mut seconds), (first, peak_bytes)): ((Contender, Vec<f64>), _)| {
                // The first round is a warm-up, unless it was too slow to repeat.
                if seconds.is_empty() {
                    seconds.push(first);
                }
                let amount = Amount::Time { median_seconds: median(&seconds), seconds, peak_bytes };
                Figure { name: contender.name, amount }
            };
        Ok(contenders.into_iter().zip(times).zip(first_round).map(figure).collect())
    }

    /// GNU time starts the program, since Linux charges a child with its parent's peak.
    fn run_for_memory(&self, contender: &Contender, folder: &Path) -> Result<(f64, u64)> {
        let report = folder.join("peak");
        let mut time =
            Command::new(which::which("time").context("install GNU time (Debian: time)")?);
        time.args(["--format=%M", "--output"]).arg(&report).arg(contender.command.get_program());
        let seconds = self.run(contender, time, folder)?;
        let kibibytes: u64 = String::from_utf8(folder::read(&report)?)?.trim().parse()?;
        Ok((seconds, kibibytes * 1024))
    }

    /// Runs `starter` with the contender's arguments.
    fn run(&self, contender: &Contender, mut starter: Command, folder: &Path) -> Result<f64> {
        let shown = || format!("{:?}", contender.command);
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| folder.join(name));
        starter.args(contender.command.get_args()).env("LC_ALL", "C");
        starter.current_dir(contender.command.get_current_dir().unwrap_or(folder));
        starter.stdin(Stdio::null()).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);

        let start = Instant::now();
        let usage =
            starter.spawn().with_context(|| format!("cannot start `{}`", shown()))?.wait4()?;
        let elapsed = start.elapsed();

        let messages = String::from_utf8_lossy(&folder::read(&stderr)?).into_owned();
        ensure!(usage.status.success(), "`{}` failed ({})\n{messages}", shown(), usage.status);
        (contender.check)(&folder::read(&stdout)?)
            .with_context(|| format!("wrong result from `{}`", shown()))?;
        Ok(if self.cpu_time { usage.rusage.utime + usage.rusage.stime } else { elapsed }
            .as_secs_f64())
    }
}

fn median(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_ignores_an_outlier() {
        assert_eq!(median(&[9.0, 1.0, 2.0]), 2.0);
        assert_eq!(median(&[90.0, 1.0, 2.0, 4.0]), 3.0);
        assert_eq!(median(&[5.0]), 5.0);
    }
}
