//! The hosts on which programs take turns.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::platform::{self, Target};
use crate::process::CommandLine;

const SCRIPT_HOSTS: [(Target, &str); 13] = [
    (Target::Sh, "dash"),
    (Target::Sh, "bash"),
    (Target::Sh, "ksh93"),
    (Target::Sh, "mksh"),
    (Target::Sh, "yash"),
    (Target::Sh, "zsh --emulate sh"),
    (Target::Sh, "zsh"),
    (Target::Sh, "busybox ash"),
    (Target::Awk, "mawk"),
    (Target::Awk, "gawk"),
    (Target::Awk, "gawk --posix"),
    (Target::Awk, "original-awk"),
    (Target::Awk, "busybox awk"),
];

/// Only a hang takes this long.
const SECONDS_ALLOWED: &str = "120";
/// Only an endless loop prints this much.
const OUTPUT_LIMIT: u64 = 1 << 20;

pub struct Host {
    pub target: Target,
    pub command: CommandLine,
}

impl Host {
    /// The hosts that `--target` and `--host` ask for.
    pub fn select(target: Option<Target>, names: &[String]) -> Result<Vec<Self>> {
        let only = target.unwrap_or(Target::I386);
        let wanted: Vec<(Target, &str)> = match names {
            [] => vec![(only, platform::usual_host(only))],
            [all] if all == "all" => SCRIPT_HOSTS
                .into_iter()
                .filter(|(own, _)| target.is_none_or(|t| t == *own))
                .collect(),
            _ if only.is_script() => names.iter().map(|name| (only, name.as_str())).collect(),
            _ => Vec::new(),
        };
        ensure!(!wanted.is_empty(), "--host needs --target sh or --target awk");
        wanted.into_iter().map(|(target, name)| Self::new(target, name)).collect()
    }

    fn new(target: Target, name: &str) -> Result<Self> {
        let host = Self { target, command: CommandLine::parse(name)? };
        // A missing host is one error, not a difference on every seed.
        host.start(Path::new("program"))?;
        Ok(host)
    }

    pub fn start(&self, program: &Path) -> Result<Command> {
        platform::command(self.target, &self.command, program)
    }
}

/// All that a program prints, with its standard error, since a host may complain and carry on.
/// It may use `seconds` of processor time, which a busy machine does not shorten.
pub fn output_of(command: &Command, seconds: u32) -> Result<Vec<u8>> {
    let mut limited = Command::new("sh");
    limited.args(["-c", &format!("ulimit -c 0; ulimit -t {seconds}; exec \"$@\""), "sh"]);
    limited.arg(command.get_program()).args(command.get_args());
    let (reader, writer) = std::io::pipe()?;
    let mut child = with_time_limit(&limited)
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .context("cannot start `timeout`")?;
    let mut output = Vec::new();
    reader.take(OUTPUT_LIMIT).read_to_end(&mut output)?;
    let status = child.wait()?;
    let text = String::from_utf8_lossy(&output);
    let last_line = text.lines().last().unwrap_or_default();
    ensure!(status.success(), "the program failed ({status}) after {last_line:?}");
    Ok(output)
}

pub fn with_time_limit(command: &Command) -> Command {
    let mut limited = Command::new("timeout");
    limited
        .args(["--foreground", SECONDS_ALLOWED])
        .arg(command.get_program())
        .args(command.get_args());
    limited
}
