//! Prints the recipe's sh route as shell scripts, for people without Rust.
//!
//! The parts that are not stages, such as argument handling and checks, are in `script.sh` and
//! `install.sh`. The first stops at tcc2, so that an auditor of tcc2 need not read the second.

use std::collections::BTreeSet;

use super::{Action, Arch, List, Origin, Program, Route, Stage, Word};
use crate::folder::{MANIFEST, MANIFEST_COMMENT};
use crate::process::quote;
use crate::project::Project;
use crate::verify::{inputs, lock};

pub const FILE: &str = "stages/bootstrap.sh";
pub const INSTALL_FILE: &str = "stages/install.sh";

/// Each script's path in a checkout, and its text.
pub fn print(project: &Project) -> [(&'static str, String); 2] {
    let mut stages = super::route(project, Route::Sh, Arch::I386);
    let after_germ =
        stages.iter().position(|stage| stage.name == "germ").map_or(0, |index| index + 1);
    stages.splice(after_germ..after_germ, super::tools());
    let mut printer = Printer::default();
    let bootstrap = printer.stages(&stages);
    let toolchain = printer.stages(&super::toolchain(project, Arch::I386, &[]));
    let written: Vec<&str> = printer.written.iter().map(String::as_str).collect();

    let fill = |template: &str| {
        template
            .replace("@INSTALL@", INSTALL_FILE)
            .replace("@INPUTS@", inputs::FILE)
            .replace("@LOCK@", lock::FILE)
            .replace("@MANIFEST@", MANIFEST)
            .replace("@MANIFEST_COMMENT@", MANIFEST_COMMENT)
            .replace("@WRITTEN@", &written.join(" "))
            .replace("@BOOTSTRAP@\n", &bootstrap)
            .replace("@TOOLCHAIN@\n", &toolchain)
    };
    [(FILE, fill(include_str!("script.sh"))), (INSTALL_FILE, fill(include_str!("install.sh")))]
}

#[derive(Default)]
struct Printer {
    text: String,
    defined: BTreeSet<&'static str>,
    /// The names that the script creates at the top of its output folder.
    written: BTreeSet<String>,
}

impl Printer {
    fn stages(&mut self, stages: &[Stage]) -> String {
        for stage in stages {
            if !stage.purpose.is_empty() {
                self.line(&format!("\n# {}", stage.purpose));
            }
            self.line(&format!("echo {}", quote(&stage.name)));
            stage.actions.iter().for_each(|action| self.action(action));
        }
        std::mem::take(&mut self.text)
    }

    fn action(&mut self, action: &Action) {
        let line = match action {
            Action::Run(program, words) => {
                if let [.., Word::Plain(option), Word::Plain(path)] = &words[..]
                    && option == "-o"
                {
                    self.writes(path);
                }
                let words: Vec<String> = words.iter().map(|word| self.word(word)).collect();
                match program {
                    // The first word is the seed, which the script chooses by its options.
                    Program::Shell => format!("seed {}", words[1..].join(" ")),
                    Program::Built(path) => format!("run ./{path} {}", words.join(" ")),
                    _ => unreachable!("the sh route needs only a shell"),
                }
            }
            Action::MakeExecutable(path) => {
                format!("[ -x {path} ] || chmod +x {path} || fail 'cannot make {path} executable'")
            }
            Action::MakeFolder(path) => format!("run ./mkdir -p {}", self.writes(path)),
            Action::WriteLine { path, line } => {
                format!("echo '{line}' >{} || exit 1", self.writes(path))
            }
            Action::Copy { from: Origin::Project(folder), files, to } => {
                format!("copy \"$root\"/{folder} {} {}", self.writes(to), self.list(files))
            }
            Action::Copy { from: Origin::Tcc, files, to } => {
                format!("copy \"$tcc_source\" {} {}", self.writes(to), self.list(files))
            }
            Action::CheckTccSource => format!("check_tcc_source {}", super::TCC),
        };
        self.line(&line);
    }

    fn word(&mut self, word: &Word) -> String {
        match word {
            Word::Plain(word) => quote(word),
            Word::Project(path) => format!("\"$root\"/{}", quote(path)),
            Word::List(list) => self.list(list),
        }
    }

    /// Defines the list's variable where it is first needed, and returns its expansion.
    fn list(&mut self, List { name, words }: &List) -> String {
        const WIDTH: usize = 96;
        if self.defined.insert(name) {
            let mut lines = vec![String::new()];
            for word in words {
                match lines.last_mut() {
                    Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
                    _ => lines.push(format!(" {word}")),
                }
            }
            self.line(&format!("{name}='\n {}'", lines.join("\n ").replace('\'', r"'\''")));
        }
        format!("${name}")
    }

    fn writes(&mut self, path: &str) -> String {
        self.written.extend(path.split('/').next().map(str::to_owned));
        quote(path)
    }

    fn line(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }
}
