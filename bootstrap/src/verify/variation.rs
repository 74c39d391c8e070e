//! Builds again in other surroundings, and finds which of them changed which artifacts.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use serde::Serialize;

use super::{Difference, differences, tree};
use crate::process::CommandLine;
use crate::workshop::{Host, Outcome};

/// What a build runs in.
#[derive(Clone)]
pub struct Surroundings {
    pub host: Host,
    /// The end of the build folder's name.
    pub folder_suffix: &'static str,
}

impl Surroundings {
    /// Fixes what the variations change, so that each of them is a change for every user.
    pub fn reference(mut host: Host) -> Self {
        host.environment.extend([("LC_ALL", "C"), ("TZ", "UTC0")]);
        host.umask = Some("022");
        Self { host, folder_suffix: "" }
    }
}

#[derive(Serialize)]
pub struct Finding {
    pub variation: &'static str,
    pub setting: String,
    pub changed: Vec<Difference>,
    /// Why the build did not finish, if it did not.
    pub failure: Option<String>,
}

impl Finding {
    pub fn is_clean(&self) -> bool {
        self.changed.is_empty() && self.failure.is_none()
    }
}

enum Variation {
    Clock,
    Folder,
    Variables(&'static str, &'static [(&'static str, &'static str)]),
    Umask,
    Shell(CommandLine),
}

/// Variables that shells, awks and compilers heed, and names that a script might use itself.
const ENVIRONMENT: [(&str, &str); 9] = [
    ("HOME", "/nonexistent"),
    ("USER", "somebody"),
    ("TMPDIR", "/nonexistent"),
    ("CPATH", "/usr/include"),
    ("LIBRARY_PATH", "/usr/lib"),
    ("POSIXLY_CORRECT", "1"),
    ("IFS", "0"),
    ("_1", "1+"),
    ("i", "7"),
];

/// In order of speed.
const OTHER_SHELLS: [&str; 7] =
    ["dash", "ksh93", "busybox ash", "bash", "mksh", "zsh --emulate sh", "yash"];

impl Variation {
    /// The clock comes first, because it is the one thing that every later build also varies.
    fn all(host: &Host, uses_shell: bool) -> Vec<Self> {
        let file = |shell: &CommandLine| shell.program().ok()?.canonicalize().ok();
        let mut shells = OTHER_SHELLS.iter().filter_map(|shell| CommandLine::parse(shell).ok());
        let other_shell = shells.find(|shell| {
            uses_shell && file(shell).is_some_and(|other| Some(other) != file(&host.shell))
        });
        let fixed = [
            Self::Clock,
            Self::Folder,
            Self::Variables("time zone", &[("TZ", "EAST-13:45")]),
            Self::Variables("locale", &[("LC_ALL", "C.UTF-8")]),
            Self::Umask,
            Self::Variables("environment", &ENVIRONMENT),
        ];
        fixed.into_iter().chain(other_shell.map(Self::Shell)).collect()
    }

    /// Changes the surroundings, and returns a finding that says how.
    fn apply(&self, surroundings: &mut Surroundings) -> Finding {
        let host = &mut surroundings.host;
        let (variation, setting) = match self {
            Self::Clock => {
                host.file_time = Some(UNIX_EPOCH + Duration::from_secs(1_000_000_000));
                host.environment.insert("SOURCE_DATE_EPOCH", "1000000000");
                ("clock", "a later second; sources and SOURCE_DATE_EPOCH dated 2001".to_owned())
            }
            Self::Folder => {
                surroundings.folder_suffix = " with spaces & 'quotes'";
                ("folder", "a name with spaces and quotes".to_owned())
            }
            Self::Variables(name, variables) => {
                host.environment.extend(variables.iter().copied());
                let show = |(name, value): &(&str, &str)| {
                    if variables.len() == 1 { format!("{name}={value}") } else { name.to_string() }
                };
                (*name, variables.iter().map(show).collect::<Vec<_>>().join(" "))
            }
            Self::Umask => ("umask", host.umask.insert("077").to_string()),
            Self::Shell(shell) => {
                host.shell = shell.clone();
                ("shell", shell.to_string())
            }
        };
        Finding { variation, setting, changed: Vec::new(), failure: None }
    }
}

/// One build tries all variations at once. Only if that differs does each get a build of its own.
pub fn investigate(
    reference: &Surroundings,
    expected: &Outcome,
    uses_shell: bool,
    build: impl Fn(&Surroundings) -> Result<Outcome>,
) -> Vec<Finding> {
    let variations = Variation::all(&reference.host, uses_shell);
    let mut quiet = reference.clone();
    quiet.host.shows_progress = false;
    let attempt = |surroundings: &Surroundings, finding: Finding| {
        note!("building again, varied: {}", finding.variation);
        match build(surroundings) {
            Ok(outcome) => {
                let changed = differences(
                    ("reference", &tree::of_artifacts(&expected.artifacts)),
                    ("varied", &tree::of_artifacts(&outcome.artifacts)),
                );
                Finding { changed, ..finding }
            }
            Err(error) => Finding { failure: Some(format!("{error:#}")), ..finding },
        }
    };
    let into_second =
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.subsec_nanos());
    std::thread::sleep(Duration::from_secs(1) - Duration::from_nanos(into_second.into()));

    let mut combined = quiet.clone();
    let clean: Vec<Finding> =
        variations.iter().map(|variation| variation.apply(&mut combined)).collect();
    let setting = "all of the above at once".to_owned();
    let together = attempt(
        &combined,
        Finding { variation: "combination", setting, changed: Vec::new(), failure: None },
    );
    if together.is_clean() {
        return clean;
    }

    let mut findings: Vec<Finding> = Vec::new();
    for variation in &variations {
        let mut alone = quiet.clone();
        let finding = variation.apply(&mut alone);
        let mut finding = attempt(&alone, finding);
        if let Some(clock) = findings.first() {
            finding
                .changed
                .retain(|change| clock.changed.iter().all(|by_clock| by_clock.file != change.file));
        }
        findings.push(finding);
    }
    if findings.iter().all(Finding::is_clean) {
        findings.push(together);
    }
    findings
}
