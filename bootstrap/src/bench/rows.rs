//! The table of what is measured: each row's name, its goal, and its contest.

mod building;
mod running;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::generated;
use super::lab::{Compiler, Lab};
use super::measure::Contest;
use crate::platform::{self, Target};
use Goal::{Each, Mean};

pub struct Row<'a> {
    pub group: String,
    subject: String,
    pub goal: Option<Goal>,
    pub prepare: Box<dyn Fn() -> Result<Contest<'a>> + 'a>,
}

/// The highest ratio that the project aims for in a group of rows.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Each(f64),
    /// Their geometric mean.
    Mean(f64),
}

impl Row<'_> {
    pub fn name(&self) -> String {
        format!("{}/{}", self.group, self.subject)
    }
}

/// These keep to the small subset of C that other compilers to sh and awk accept.
const PLAIN_WORKLOADS: [&str; 9] =
    ["calls", "loops", "bytes", "heap", "output", "inflate", "sha1", "json", "forth"];
const RUNTIME_PARTS: [&str; 6] = ["malloc", "memcpy", "strings", "qsort", "printf", "file"];

/// TCC for each native target, with what that adds to the name of a group.
const WIDTHS: [(Compiler, &str); 2] = [(Compiler::Tcc, ""), (Compiler::Tcc64, "-x86-64")];

/// One for each back end.
const TARGETS: [Target; 3] = [Target::I386, Target::Sh, Target::Awk];

/// Each script host, with how many times as fast as a peer its scripts and its seed should be.
const HOSTS: [(&str, Target, f64, f64); 5] = [
    ("dash", Target::Sh, 2.5, 40.0),
    ("bash", Target::Sh, 2.5, 7.0),
    ("ksh93", Target::Sh, 2.0, 7.0),
    ("mawk", Target::Awk, 1.5, 3.0),
    ("gawk --posix", Target::Awk, 1.5, 3.0),
];

pub fn all<'a>(lab: &'a Lab, chosen_workloads: &[PathBuf]) -> Result<Vec<Row<'a>>> {
    let mut workloads = Vec::new();
    for path in chosen_workloads {
        ensure!(path.is_file(), "the workload {} is not a file", path.display());
        workloads.push(std::path::absolute(path)?);
    }
    if workloads.is_empty() {
        workloads = PLAIN_WORKLOADS.map(|name| lab.file(&format!("{name}.c"))).into();
    }
    let mut table = Table { lab, rows: Vec::new() };
    table.compile_times();
    table.native_code(&workloads);
    table.scripts(&workloads);
    table.runtime();
    table.bootstrap();
    Ok(table.rows)
}

struct Table<'a> {
    lab: &'a Lab,
    rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    fn add(
        &mut self,
        group: &str,
        subject: &str,
        goal: Option<Goal>,
        prepare: impl Fn(&'a Lab) -> Result<Contest<'a>> + 'a,
    ) {
        let lab = self.lab;
        let prepare = Box::new(move || prepare(lab));
        self.rows.push(Row { group: group.into(), subject: subject.into(), goal, prepare });
    }

    fn compile_times(&mut self) {
        self.add("compile", "tcc.c", Some(Each(1.0)), building::tcc);
        self.add("compile", "lua", Some(Each(1.0)), building::lua);
        self.add("compile", "250000-lines", Some(Each(1.0)), building::long_file);
        for target in TARGETS {
            self.add("hello", target.name(), Some(Each(2.0)), move |lab| {
                building::hello(lab, target)
            });
        }
        let shapes = [
            ("many-functions", generated::many_functions as fn(usize) -> String),
            ("one-function", generated::one_function),
        ];
        for (shape, generate) in shapes {
            for target in TARGETS {
                let contest = move |lab| building::ten_times_the_code(lab, target, generate);
                self.add(&format!("scaling/{shape}"), target.name(), Some(Each(12.0)), contest);
            }
        }
    }

    fn native_code(&mut self, workloads: &[PathBuf]) {
        for (tcc, width) in WIDTHS {
            for (group, peer, goal) in [
                ("native", tcc, Some(Mean(0.5))),
                ("native-gcc", Compiler::Gcc(tcc.target()), None),
            ] {
                for source in workloads {
                    let source = source.clone();
                    self.add(&format!("{group}{width}"), &stem(&source), goal, move |lab| {
                        running::native(lab, &source, peer)
                    });
                }
            }
            let (programs, goal) = (format!("programs{width}"), Some(Each(0.5)));
            self.add(&programs, "int64", goal, move |lab| {
                running::native(lab, &lab.file("int64.c"), tcc)
            });
            self.add(&programs, "lua", goal, move |lab| running::lua(lab, tcc));
            self.add(&programs, "zlib", goal, move |lab| running::zlib(lab, tcc));
            self.add("floats", tcc.target().name(), None, move |lab| {
                running::native(lab, &lab.file("floats.c"), tcc)
            });
        }
        self.add("text", "tcc.c", Some(Each(0.9)), building::text_of_tcc);
    }

    fn scripts(&mut self, workloads: &[PathBuf]) {
        for (host, target, speedup, _) in HOSTS {
            let peer = if target == Target::Sh { &self.lab.peer.sh } else { &self.lab.peer.awk };
            for source in workloads {
                let source = source.clone();
                let subject = stem(&source);
                let contest = move |lab| running::script(lab, &source, target, host, peer.as_ref());
                self.add(
                    &format!("{}/{}", target.name(), program_of(host)),
                    &subject,
                    Some(Mean(1.0 / speedup)),
                    contest,
                );
            }
        }
        for name in ["int64", "floats"] {
            for target in [Target::Sh, Target::Awk] {
                let source = self.lab.file(&format!("{name}.c"));
                let contest = move |lab| {
                    running::script(lab, &source, target, platform::usual_host(target), None)
                };
                self.add(&format!("script-{name}"), target.name(), None, contest);
            }
        }
    }

    fn runtime(&mut self) {
        for (tcc, width) in WIDTHS {
            for part in RUNTIME_PARTS {
                self.add(&format!("runtime{width}"), part, Some(Each(1.5)), move |lab| {
                    running::against_glibc(lab, tcc.target(), part)
                });
            }
        }
        for shell in ["dash", "busybox ash"] {
            self.add("growth/heap", program_of(shell), Some(Each(15.0)), move |lab| {
                running::ten_times_the_heap(lab, shell)
            });
        }
        // Ten times the items at n log n, from a hundred, take fifteen times as long.
        for target in TARGETS {
            for part in RUNTIME_PARTS {
                let contest = move |lab| running::ten_times_the_items(lab, target, part);
                self.add(&format!("growth/{}", target.name()), part, Some(Each(15.0)), contest);
            }
        }
    }

    fn bootstrap(&mut self) {
        self.add("germ", "tcc.c", Some(Each(1.0 / 3.0)), building::tcc_by_germ);
        for (host, target, _, speedup) in HOSTS {
            let contest = move |lab| building::seed(lab, target, host);
            self.add(
                &format!("seed/{}", program_of(host)),
                "germ-min",
                Some(Each(1.0 / speedup)),
                contest,
            );
        }
        for task in ["bootstrap", "verify", "size"] {
            self.add("driver", task, None, move |lab| building::driver_task(lab, task));
        }
    }
}

fn program_of(host: &str) -> &str {
    host.split_once(' ').map_or(host, |(program, _options)| program)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
