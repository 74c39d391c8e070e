//! Input and output of scripts, on every host and in a byte locale as well as a multibyte one.

mod bare_hosts;
mod failures;
mod host_files;
mod system_calls;

use std::ffi::OsStr;
use std::fs;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use sprout_tests::{Host, Hosts, Run, Scratch, Target, have};

const SCRIPTS: [Target; 2] = [Target::Sh, Target::Awk];

/// Text that a careless script would run, expand, split or take for an option.
const HOSTILE: [&str; 16] = [
    "$(touch ran)",
    "`touch ran`",
    "'; touch ran; '",
    "\"; touch ran; \"",
    "a[$(touch ran)]",
    "| touch ran",
    "-",
    "--version",
    "-v",
    "x=1",
    "%s%n\\c\\101",
    "*",
    " two  spaces ",
    "two\nlines\n",
    "007",
    "caf\u{e9} \u{20ac} \u{1f600}",
];

static TOOL: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| scripts_of(include_str!("tool.c")));

fn scripts_of(source: &str) -> [Vec<u8>; 2] {
    let scratch = Scratch::new();
    SCRIPTS.map(|target| fs::read(scratch.compile(target, source, &[])).unwrap())
}

/// A program such as tool.c as a script, in a folder of its own.
struct Tool {
    scratch: Scratch,
    script: PathBuf,
    host: Host,
    locale: &'static str,
}

impl Tool {
    fn on_each_host() -> impl Iterator<Item = Tool> {
        Tool::from_scripts(&TOOL)
    }

    /// For what no locale can affect.
    fn once_on_each_host() -> impl Iterator<Item = Tool> {
        Tool::on_each_host().filter(|tool| tool.locale == "C")
    }

    fn from_scripts(scripts: &[Vec<u8>; 2]) -> impl Iterator<Item = Tool> {
        let targets = SCRIPTS.into_iter().zip(scripts);
        targets.flat_map(|(target, text)| {
            target.hosts().into_iter().flat_map(move |host| {
                ["C", "C.UTF-8"].map(|locale| {
                    let scratch = Scratch::new();
                    Tool { script: scratch.write("tool", text), scratch, host, locale }
                })
            })
        })
    }

    fn command(&self, job: &str) -> Command {
        let mut command = self.scratch.on(self.host, &self.script);
        command.arg(job).env_clear().env("PATH", "").env("LC_ALL", self.locale);
        command
    }

    /// The same command inside another, such as a shell that redirects it.
    fn inside(&self, outer: &[&str], job: &str) -> Command {
        let (inner, mut command) = (self.command(job), self.scratch.command(outer[0]));
        command.args(&outer[1..]).arg(inner.get_program()).args(inner.get_args());
        command.env("LC_ALL", self.locale);
        command
    }

    /// The same in a root that holds only the host, /dev/null, this folder and the `programs`.
    fn alone(&self, programs: &[&str], job: &str) -> Command {
        let host = self.command("").get_program().to_str().unwrap().to_owned();
        let folder = self.scratch.path().to_str().unwrap();
        let mut root = vec!["bwrap", "--dev-bind", "/dev/null", "/dev/null"];
        for path in ["/lib", "/lib64", "/usr/lib", &host].iter().chain(programs) {
            root.extend(["--ro-bind-try", path, path]);
        }
        root.extend(["--bind", folder, folder, "--chdir", folder]);
        self.inside(&root, job)
    }

    /// yash discards text that is not valid in its locale before the script starts.
    fn hostile_texts(&self) -> impl Iterator<Item = &'static str> {
        let is_ascii_only = self.host.name == "yash" && self.locale == "C";
        HOSTILE.into_iter().filter(move |text| text.is_ascii() || !is_ascii_only)
    }

    fn assert_nothing_ran(&self) {
        assert!(!self.scratch.join("ran").exists(), "{} ran text as code", self.host.name);
    }
}

/// Every byte value, characters of two to five bytes, and noise.
fn all_bytes() -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(3);
    let mut bytes: Vec<u8> = (0..=255).collect();
    bytes.extend("\u{e9}\u{20ac}\u{1f600}\0\0\n\n\r\n".as_bytes());
    bytes.extend(b"\xf8\x88\x80\x80\x80\xc3\n");
    bytes.extend(std::iter::repeat_with(|| random.u8(..)).take(2500));
    bytes
}

#[test]
fn every_byte_passes_through_the_standard_streams() {
    let inputs = [&all_bytes()[..], b"", b"\n", b"no newline", b"\0", b"two\n\n"].map(Vec::from);
    for tool in Tool::on_each_host() {
        for input in &inputs {
            tool.command("bytes").run_with_input(input).succeeds().prints(input);
            let mut piped = tool.inside(&["sh", "-c", "cat | \"$@\"", "sh"], "blocks");
            let outcome = piped.run_with_input(input).succeeds().prints(input);
            assert_eq!(outcome.stderr, "", "{outcome}");
        }
    }
}

#[test]
fn every_byte_passes_through_files() {
    let mut bytes = all_bytes();
    bytes.extend([b'x'; 9000]);
    for tool in Tool::on_each_host() {
        tool.scratch.write("from", &bytes);
        tool.scratch.write("to", [b'y'; 20000]);
        tool.command("file").args(["from", "to"]).run().succeeds();
        assert!(tool.scratch.read("to") == bytes, "{} changed the bytes", tool.host.name);
    }
}

#[test]
fn arguments_stay_text() {
    for tool in Tool::on_each_host() {
        let long = "long ".repeat(300);
        let mut texts: Vec<&[u8]> = tool.hostile_texts().map(str::as_bytes).collect();
        texts.extend([b"", long.as_bytes(), b"20000", b"aaaaa", b"<><>"]);
        texts.extend((tool.host.name != "yash").then_some(&b"\x01\x81\xff\xc3"[..]));
        let expected: Vec<_> = texts.iter().map(|text| [b"[", *text, b"]"].concat()).collect();
        let mut command = tool.command("arguments");
        command.args(texts.iter().map(|text| OsStr::from_bytes(text)));
        command.run().succeeds().prints(expected.concat());
        tool.assert_nothing_ran();
    }
}

#[test]
fn environment_values_stay_text() {
    // Most of these names are the script's own as well.
    let names = "R text at out m1000 in0_1 fd count byte failed1 end0 bytes A K M piece".split(' ');
    for tool in Tool::on_each_host() {
        let variables: Vec<_> = names.clone().zip(tool.hostile_texts()).collect();
        let mut command = tool.command("getenv");
        command.envs(variables.clone()).args(variables.iter().map(|(name, _)| name));
        // Debian's zshenv fills an empty PATH.
        command.env("PATH", "/nowhere").args(["LC_ALL", "PATH", "reader", "IFS", "$(touch ran)"]);
        let values = variables.iter().map(|(_, value)| *value);
        let values = values.chain([tool.locale, "/nowhere", "unset", "unset", "unset"]);
        let expected: String = values.map(|value| format!("[{value}]")).collect();
        command.run().succeeds().prints(expected);
        tool.command("bytes").envs(variables).run_with_input(b"text").succeeds().prints("text");
        tool.assert_nothing_ran();
    }
}

#[test]
fn file_names_stay_text() {
    for tool in Tool::on_each_host() {
        let mut from = "first";
        tool.scratch.write(from, "contents");
        for name in tool.hostile_texts() {
            tool.command("file").args([from, name]).run().succeeds();
            assert_eq!(tool.scratch.read(name), b"contents", "{name:?} on {}", tool.host.name);
            from = name;
        }
        tool.assert_nothing_ran();
    }
}

#[test]
fn the_exit_status_is_the_low_byte() {
    for tool in Tool::on_each_host() {
        for (status, code) in [("0", 0), ("3", 3), ("300", 44), ("-1", 255)] {
            tool.command("status").arg(status).run().exits(code);
        }
    }
}

#[test]
fn output_and_errors_keep_their_order() {
    for tool in Tool::on_each_host() {
        let mut piped = tool.inside(&["sh", "-c", "\"$@\" 2>&1 | cat", "sh"], "order");
        piped.run().succeeds().prints("abc2d");
    }
}

#[test]
fn a_private_file_is_private() {
    for tool in Tool::on_each_host() {
        tool.command("private").arg("secret").run().succeeds();
        let mode = fs::metadata(tool.scratch.join("secret")).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "on {}", tool.host.name);
    }
}

#[test]
fn standard_input_seeks_if_it_is_a_file() {
    for tool in Tool::on_each_host() {
        tool.scratch.write("input", "abcdefg");
        let mut redirected = tool.inside(&["sh", "-c", "\"$@\" <input", "sh"], "tail");
        redirected.run().succeeds().prints("efg");
        tool.inside(&["sh", "-c", "cat input | \"$@\"", "sh"], "tail").run().exits(1);
        tool.scratch.write("input", "first\nsecond\n");
        let mut begun = tool.inside(&["sh", "-c", "{ read line; \"$@\"; } <input", "sh"], "again");
        begun.run().succeeds().prints("s7 econd\nfirst\nsecond\n");
    }
}

#[test]
fn endless_input_is_read_only_as_far_as_needed() {
    for tool in Tool::on_each_host() {
        let mut piped = tool.inside(&["sh", "-c", "yes | \"$@\"", "sh"], "first");
        piped.run().succeeds().prints("y\ny\ny");
    }
}

/// Answers each prompt only once it has appeared. `timeout` ends a script that waits first.
fn converse(mut command: Command, greeting: &str, host: Host) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    for (expected, answer) in [("name? ", "Ada\n"), (greeting, ".\n")] {
        let mut seen = vec![0; expected.len()];
        assert!(output.read_exact(&mut seen).is_ok(), "no prompt on {}", host.name);
        assert_eq!(String::from_utf8_lossy(&seen), expected, "on {}", host.name);
        input.write_all(answer.as_bytes()).unwrap();
    }
    assert!(child.wait().unwrap().success(), "on {}", host.name);
}

#[test]
fn a_prompt_appears_before_a_read_from_a_pipe() {
    for tool in Tool::on_each_host() {
        converse(tool.inside(&["timeout", "60"], "converse"), "hello Ada\nname? ", tool.host);
    }
}

#[test]
fn a_prompt_appears_before_a_read_from_a_terminal() {
    if !have("script") {
        return;
    }
    for tool in Tool::on_each_host() {
        let file_option = if tool.host.target == Target::Awk { "-f" } else { "" };
        let line = format!("{} {file_option} ./tool converse", tool.host.words.join(" "));
        let mut command = tool.scratch.command("timeout");
        command.args(["60", "script", "-qec", &line, "/dev/null"]).env("LC_ALL", tool.locale);
        converse(command, "Ada\r\nhello Ada\r\nname? ", tool.host);
    }
}

#[test]
fn a_script_runs_as_a_command() {
    for target in SCRIPTS.into_iter().filter(|&target| target == Target::Sh || have("awk")) {
        let scratch = Scratch::new();
        let script = scratch.compile(target, include_str!("tool.c"), &[]);
        let mut command = scratch.command("sh");
        command.args(["-c", "\"$0\" arguments -v --version"]).arg(script);
        command.run().succeeds().prints("[-v][--version]");
    }
}

#[test]
fn the_shell_runtime_passes_shellcheck() {
    if !have("shellcheck") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("tool", &TOOL[0]);
    scratch.write("paths", &system_calls::PATHS[0]);
    let mut command = scratch.command("shellcheck");
    command.args(["-s", "sh", "-S", "error", "tool", "paths"]).run().succeeds();
}
