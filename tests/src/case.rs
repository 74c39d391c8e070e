//! The case files: finding them, and reading their expected output and their directives.
//! docs/testing.md describes the format.

use std::path::{Path, PathBuf};
use std::process::Command;

use walkdir::WalkDir;

use crate::{Host, Outcome, Target};

/// A C file that shows one behaviour, and what must happen when it is compiled and run.
#[derive(Debug, Default)]
pub struct Case {
    /// `topic/behaviour`.
    pub name: String,
    pub source: PathBuf,
    /// Further inputs for the compiler, named from the case's folder.
    pub parts: Vec<String>,
    pub flags: Vec<String>,
    pub arguments: Vec<String>,
    pub input: Vec<u8>,
    pub output: Vec<u8>,
    /// What it prints where `long` and pointers have 64 bits, if that differs.
    lp64_output: Option<Vec<u8>>,
    pub status: i32,
    /// Texts that the program's standard error must contain; with none, it must be empty.
    pub stderr: Vec<String>,
    pub errors: Vec<Message>,
    pub warnings: Vec<Message>,
    pub germ: Option<Verdict>,
    pub germ_min: Option<Verdict>,
    left_out: Vec<String>,
}

/// Part of a diagnostic's text, and its line if the directive follows code.
#[derive(Debug)]
pub struct Message {
    pub text: String,
    pub line: Option<usize>,
}

/// What a variant of germ must do with a case.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Runs,
    /// With part of the error's text, which may be empty.
    Refuses(String),
}

/// The cases of tests/cases, and of the folders listed in `SPROUT_CASES`.
pub fn all() -> Vec<Case> {
    let mut folders = vec![crate::root().join("tests/cases")];
    folders.extend(std::env::var_os("SPROUT_CASES").iter().flat_map(std::env::split_paths));
    folders.iter().flat_map(|folder| in_folder(folder)).collect()
}

fn in_folder(folder: &Path) -> Vec<Case> {
    let folder =
        folder.canonicalize().unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    WalkDir::new(&folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.file_name() != "parts")
        .map(|entry| entry.expect("cannot list the cases").into_path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "c"))
        .map(|path| {
            Case::read(&folder, &path)
                .unwrap_or_else(|problem| panic!("{}: {problem}", path.display()))
        })
        .collect()
}

impl Case {
    fn read(folder: &Path, source: &Path) -> Result<Case, String> {
        let name = source.strip_prefix(folder).expect("found under this folder").with_extension("");
        let mut case =
            Case { name: name.display().to_string(), source: source.to_owned(), ..Case::default() };
        let text = std::fs::read(source).map_err(|error| error.to_string())?;
        for (index, line) in String::from_utf8_lossy(&text).lines().enumerate() {
            let Some((code, comment)) = line.split_once("// ") else { continue };
            let Some((key, value)) = comment.split_once(": ") else { continue };
            let line = (!code.trim().is_empty()).then_some(index + 1);
            case.apply(key, value.trim(), line)?;
        }
        case.input = std::fs::read(source.with_extension("in")).unwrap_or_default();
        case.lp64_output = std::fs::read(source.with_extension("lp64.out")).ok();
        if case.errors.is_empty() {
            let output = std::fs::read(source.with_extension("out"));
            case.output =
                output.map_err(|_| "a case needs a .out file or an `// error:` directive")?;
        }
        Ok(case)
    }

    /// A comment whose key is not a directive's is prose.
    fn apply(&mut self, key: &str, value: &str, line: Option<usize>) -> Result<(), String> {
        let words = || shlex::split(value).ok_or(format!("unbalanced quotes after `{key}:`"));
        match key {
            "status" => self.status = value.parse().map_err(|_| "`status:` needs a number")?,
            "args" => self.arguments.extend(words()?),
            "flags" => self.flags.extend(words()?),
            "with" => self.parts.extend(words()?),
            "stderr" => self.stderr.push(value.to_owned()),
            "error" => self.errors.push(Message { text: value.to_owned(), line }),
            "warning" => self.warnings.push(Message { text: value.to_owned(), line }),
            "germ" => self.germ = Some(Verdict::parse(value)?),
            "germ-min" => self.germ_min = Some(Verdict::parse(value)?),
            _ => {
                for name in
                    key.strip_prefix("not on ").into_iter().flat_map(|names| names.split(", "))
                {
                    if !can_be_left_out(name) {
                        return Err(format!("`{name}` is not a target, a host or a compiler"));
                    }
                    self.left_out.push(name.to_owned());
                }
            }
        }
        Ok(())
    }

    /// Whether a `not on` directive names this target, host or compiler.
    pub fn leaves_out(&self, name: &str) -> bool {
        self.left_out.iter().any(|left_out| left_out == name)
    }

    /// `i386` in a `not on` directive stands for every native target.
    pub fn is_for(&self, target: Target) -> bool {
        !self.leaves_out(target.name()) && (target.is_script() || !self.leaves_out("i386"))
    }

    /// Gives a compiler the case's files and flags, in the case's folder.
    pub fn with_inputs(&self, mut compiler: Command) -> Command {
        let folder = self.source.parent().expect("a file has a folder");
        let file = self.source.file_name().expect("a file has a name");
        compiler.current_dir(folder).arg(file).args(&self.parts).args(&self.flags);
        compiler
    }

    /// Runs the compiled case with its arguments and input, and asserts all that it expects.
    #[track_caller]
    pub fn check_run(&self, target: Target, mut program: Command) {
        let outcome: Outcome =
            crate::Run::run_with_input(program.args(&self.arguments), &self.input);
        let lp64_output = self.lp64_output.as_ref().filter(|_| target.model.pointer_size() == 8);
        let expected = lp64_output.unwrap_or(&self.output);
        if outcome.stdout != *expected {
            let difference = crate::difference(&String::from_utf8_lossy(expected), &outcome.text());
            let Outcome { command, status, stderr, .. } = outcome;
            panic!("wrong output from {command} ({status})\n{difference}{stderr:.2000}");
        }
        assert!(
            !self.stderr.is_empty() || outcome.stderr.is_empty(),
            "unexpected standard error from {outcome}"
        );
        self.stderr.iter().fold(outcome.exits(self.status), |outcome, text| outcome.says(text));
    }
}

fn can_be_left_out(name: &str) -> bool {
    ["gcc", "gcc3", "nasm", "germ"].contains(&name)
        || Target::ALL.iter().any(|target| target.name() == name)
        || Host::ALL.iter().any(|host| host.name == name)
}

impl Verdict {
    fn parse(text: &str) -> Result<Verdict, String> {
        match text.strip_prefix("refuses") {
            Some(message) => Ok(Verdict::Refuses(message.trim().to_owned())),
            None if text == "runs" => Ok(Verdict::Runs),
            None => Err(format!("expected `runs` or `refuses MESSAGE`, found `{text}`")),
        }
    }
}
