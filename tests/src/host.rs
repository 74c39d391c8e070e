//! The hosts that run what sprout writes for each target.

use std::path::Path;
use std::process::Command;

use sprout_cc::Target;

use crate::{have, in_ci};

pub trait Hosts {
    /// The installed hosts that this run uses for the target.
    fn hosts(self) -> Vec<Host>;

    /// The fastest host, for tests too slow to repeat on each. `None` has been reported as a skip.
    fn fastest_host(self) -> Option<Host>;
}

impl Hosts for Target {
    fn hosts(self) -> Vec<Host> {
        Host::selected().filter(|host| host.target == self && host.is_available()).collect()
    }

    fn fastest_host(self) -> Option<Host> {
        let host = Host::ALL.into_iter().find(|host| host.target == self)?;
        host.is_available().then_some(host)
    }
}

/// Something that runs a compiled program: the kernel, a shell or an awk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host {
    pub name: &'static str,
    pub target: Target,
    /// The interpreter and its options; empty for native code.
    pub words: &'static [&'static str],
}

const DEFAULT_HOSTS: &str = "i386,x86-64,i386-soft-float,dash,mawk";

impl Host {
    /// The fastest of each target comes first.
    pub const ALL: [Host; 16] = [
        Host::new("i386", Target::I386, &[]),
        Host::new("x86-64", Target::X86_64, &[]),
        Host::new("i386-soft-float", Target::I386SoftFloat, &[]),
        Host::new("dash", Target::Sh, &["dash"]),
        Host::new("bash", Target::Sh, &["bash"]),
        Host::new("ksh93", Target::Sh, &["ksh93"]),
        Host::new("mksh", Target::Sh, &["mksh"]),
        Host::new("yash", Target::Sh, &["yash"]),
        Host::new("zsh", Target::Sh, &["zsh", "--emulate", "sh"]),
        Host::new("plain-zsh", Target::Sh, &["zsh"]),
        Host::new("busybox-ash", Target::Sh, &["busybox", "ash"]),
        Host::new("mawk", Target::Awk, &["mawk"]),
        Host::new("gawk", Target::Awk, &["gawk"]),
        Host::new("gawk-posix", Target::Awk, &["gawk", "--posix"]),
        Host::new("original-awk", Target::Awk, &["original-awk"]),
        Host::new("busybox-awk", Target::Awk, &["busybox", "awk"]),
    ];

    const fn new(name: &'static str, target: Target, words: &'static [&'static str]) -> Host {
        Host { name, target, words }
    }

    pub fn named(name: &str) -> Host {
        let found = Host::ALL.into_iter().find(|host| host.name == name);
        found.unwrap_or_else(|| panic!("no host is called `{name}`"))
    }

    /// The hosts that this run asks for, installed or not: those in `SPROUT_HOSTS`, else all in CI,
    /// else one for each target.
    pub fn selected() -> impl Iterator<Item = Host> {
        let default = if in_ci() { "all" } else { DEFAULT_HOSTS };
        let hosts = match std::env::var("SPROUT_HOSTS").as_deref().unwrap_or(default) {
            "all" => Host::ALL.to_vec(),
            names => names.split(',').map(Host::named).collect(),
        };
        hosts.into_iter()
    }

    /// Whether the interpreter is installed, with the consequences of [`have`].
    pub fn is_available(self) -> bool {
        self.words.first().is_none_or(|interpreter| have(interpreter))
    }

    /// A command that runs `program`; arguments added to it reach `main`.
    pub fn command(self, program: &Path) -> Command {
        let Some((interpreter, options)) = self.words.split_first() else {
            return Command::new(program);
        };
        // The full path lets a test empty PATH.
        let mut command =
            Command::new(which::which(interpreter).unwrap_or_else(|_| interpreter.into()));
        command.args(options);
        match self.target {
            Target::Awk => command.arg("-f").arg(program).arg("--"),
            _ => command.arg(program),
        };
        command
    }
}
