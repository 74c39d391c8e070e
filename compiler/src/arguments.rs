//! Reads cc's command line. It is parsed by hand because order matters and values join their flags.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use sprout_ir::Target;
use sprout_pp::{Definition, Edition, Severity, Standard};

use crate::command::{Command, Goal, Input, Request, target_named};
use crate::failure::{Failure, Outcome, usage};
use crate::{conflicts, dependencies, ignored_flags, response_file, runtime};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Flags whose value is the rest of the word, or else the next word.
const WITH_VALUE: &[&str] = &[
    "-o",
    "-I",
    "-D",
    "-U",
    "-L",
    "-l",
    "-x",
    "-MF",
    "-MT",
    "-MQ",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-include",
    "--target",
    "--host-file",
    "-Xlinker",
];

struct Parser {
    words: VecDeque<OsString>,
    command: Command,
    target: Option<Target>,
    /// The last of `-m32` and `-m64`.
    width: Option<Target>,
    soft_float: bool,
    /// `-dumpmachine`, which waits for the options that choose the target.
    names_machine: bool,
    /// `-x c`: the following files are C, whatever their names.
    force_c: bool,
    verbose: bool,
    /// What is meant for the linker. An option and its value may come in separate `-Wl,`.
    linker_words: Vec<String>,
}

pub fn parse(words: VecDeque<OsString>) -> Outcome<Request> {
    let mut words = response_file::expand(words)?;
    let run = words.pop_front_if(|first| first == "run").map(|_| Vec::new());
    let mut parser = Parser {
        words,
        command: defaults(run)?,
        target: None,
        width: None,
        soft_float: false,
        names_machine: false,
        force_c: false,
        verbose: false,
        linker_words: Vec::new(),
    };
    while let Some(word) = parser.words.pop_front() {
        match word.as_bytes() {
            b"--help" | b"-h" => return Ok(Request::Print(include_str!("help.txt").into())),
            b"--version" | b"-V" => return Ok(version()),
            b"-dumpversion" => return Ok(Request::Print(format!("{VERSION}\n"))),
            b"--" if parser.command.run.is_some() => {
                parser.command.run = Some(parser.words.drain(..).collect())
            }
            [b'-', _, ..] => parser.flag(&word)?,
            _ => parser.file(word.into())?,
        }
    }
    parser.finish()
}

fn version() -> Request {
    Request::Print(format!("sprout {VERSION}\n"))
}

fn defaults(run: Option<Vec<OsString>>) -> Outcome<Command> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let mut preprocessor = sprout_pp::Options::new(Target::I386);
    preprocessor.embedded_headers = Some(runtime::header);
    if let Some(epoch) = variable("SOURCE_DATE_EPOCH") {
        let problem =
            || Failure::error(format!("SOURCE_DATE_EPOCH must be a number from 0 to {}", u32::MAX));
        preprocessor.epoch =
            epoch.to_str().and_then(|digits| digits.parse().ok()).ok_or_else(problem)?;
    }
    Ok(Command {
        goal: Goal::Program,
        inputs: Vec::new(),
        output: None,
        run,
        preprocessor,
        line_markers: true,
        list_macros: false,
        dependencies: Default::default(),
        warnings: Default::default(),
        colour: io::stderr().is_terminal() && variable("NO_COLOR").is_none(),
        wrapv: true,
        plain: false,
        emit_ir: false,
        emit_tree: false,
        library_folders: Vec::new(),
        hosted: true,
        shared: false,
        symbols: false,
        annotate: false,
        frames_in_memory: false,
        host_files: Vec::new(),
    })
}

impl Parser {
    fn file(&mut self, path: PathBuf) -> Outcome {
        match extension(&path).filter(|_| !self.force_c) {
            Some("o" | "a" | "lo" | "obj" | "so") => {
                self.command.inputs.push(Input::Compiled(path))
            }
            Some(_) if is_versioned_library(&path) => {
                self.command.inputs.push(Input::Compiled(path))
            }
            Some("sh" | "awk") => self.command.host_files.push(path),
            Some("s" | "S" | "asm") => {
                return usage(format!("`{}` is assembly; sprout compiles only C", path.display()));
            }
            Some("cc" | "cpp" | "cxx") => {
                return usage(format!("`{}` is C++; sprout compiles only C", path.display()));
            }
            _ => self.command.inputs.push(Input::Source(path)),
        }
        Ok(())
    }

    fn flag(&mut self, word: &OsStr) -> Outcome {
        for &flag in WITH_VALUE {
            let value =
                match (word.as_bytes().strip_prefix(flag.as_bytes()), flag.starts_with("--")) {
                    (Some([]), _) => self.words.pop_front().unwrap_or_default(),
                    (Some([b'=', joined @ ..]), true) | (Some(joined), false) => {
                        OsStr::from_bytes(joined).into()
                    }
                    _ => continue,
                };
            return if value.is_empty() {
                usage(format!("`{flag}` needs a value"))
            } else {
                self.with_value(flag, value)
            };
        }
        let flag = word.to_string_lossy();
        if let Some(passed) = flag.strip_prefix("-Wp,") {
            self.pass_to_preprocessor(passed);
        } else if let Some(passed) = flag.strip_prefix("-Wl,") {
            self.linker_words.extend(passed.split(',').map(String::from));
        } else if ignored_flags::LINKER_FLAGS_WITH_VALUE.contains(&&*flag) {
            // libtool leaves out `-Wl,` for a compiler that it does not know.
            let value = self.words.pop_front().map(|value| value.to_string_lossy().into());
            self.linker_words.extend([flag.into()].into_iter().chain(value));
        } else if matches!(&*flag, "--export-dynamic" | "--whole-archive" | "--no-whole-archive") {
            self.linker_words.push(flag.into());
        } else if let Some(("-ffile-prefix-map" | "-fmacro-prefix-map", map)) = flag.split_once('=')
        {
            let Some((old, new)) = map.rsplit_once('=') else {
                return usage(format!("`{flag}` needs OLD=NEW"));
            };
            self.command.preprocessor.prefix_maps.push((old.into(), new.into()));
        } else if let Some(name) = flag.strip_prefix("-std=") {
            self.command.preprocessor.standard = standard(name)?;
        } else if !self.switch(&flag) && !self.warning(&flag) && !ignored_flags::accepts(&flag) {
            return usage(format!("unsupported option `{flag}`"));
        }
        Ok(())
    }

    fn with_value(&mut self, flag: &str, value: OsString) -> Outcome {
        let command = &mut self.command;
        let preprocessor = &mut command.preprocessor;
        match flag {
            "-o" => command.output = Some(value.into()),
            "-I" => preprocessor.include_folders.push(value.into()),
            "-isystem" => preprocessor.system_folders.push(value.into()),
            "-iquote" => preprocessor.quote_folders.push(value.into()),
            "-idirafter" => preprocessor.last_folders.push(value.into()),
            "-include" => preprocessor.forced_includes.push(value.into()),
            "-D" => preprocessor.definitions.push(Definition::Define(value.into_vec())),
            "-U" => preprocessor.definitions.push(Definition::Undefine(value.into_vec())),
            "-L" => command.library_folders.push(value.into()),
            "-l" => command.inputs.push(Input::Library(value)),
            "-MF" => command.dependencies.file = Some(value.into()),
            "-MT" => command.dependencies.targets.push(value.into_vec()),
            "-MQ" => command.dependencies.targets.push(dependencies::quoted(value.as_ref())?),
            "-x" if value == "c" || value == "none" => self.force_c = value == "c",
            "-x" => {
                return usage(format!(
                    "unsupported language `{}`; sprout compiles only C",
                    value.display()
                ));
            }
            "-Xlinker" => self.linker_words.push(value.to_string_lossy().into()),
            "--host-file" => command.host_files.push(value.into()),
            "--target" => self.target = Some(value.to_string_lossy().parse().or_else(usage)?),
            _ => unreachable!("`{flag}` takes no value"),
        }
        Ok(())
    }

    /// Applies a flag that has no value, if it is one.
    fn switch(&mut self, flag: &str) -> bool {
        let command = &mut self.command;
        match flag {
            "-c" => command.goal = command.goal.min(Goal::Objects),
            "-S" => command.goal = command.goal.min(Goal::Assembly),
            "-E" => command.goal = command.goal.min(Goal::Preprocessed),
            "-fsyntax-only" => command.goal = command.goal.min(Goal::Check),
            "-M" | "-MM" => {
                (command.goal, command.dependencies.skip_system) =
                    (Goal::Dependencies, flag == "-MM")
            }
            "-MD" | "-MMD" => {
                (command.dependencies.alongside, command.dependencies.skip_system) =
                    (true, flag == "-MMD")
            }
            "-MP" => command.dependencies.phony = true,
            "-P" => command.line_markers = false,
            "-dM" => command.list_macros = true,
            "-ansi" => {
                command.preprocessor.standard = Standard { edition: Edition::C89, strict: true }
            }
            "-nostdinc" => command.preprocessor.embedded_headers = None,
            "-shared" => command.shared = true,
            "-nostdlib" => command.hosted = false,
            "-ffreestanding" => {
                let unhosted = [
                    Definition::Undefine("__STDC_HOSTED__".into()),
                    Definition::Define("__STDC_HOSTED__=0".into()),
                ];
                command.preprocessor.definitions.extend(unhosted);
            }
            "-fwrapv" | "-fno-strict-overflow" => command.wrapv = true,
            "-munaligned-access" => {}
            "-fno-wrapv" => command.wrapv = false,
            "-g0" | "-ggdb0" | "-s" => command.symbols = false,
            _ if flag.starts_with("-g") => command.symbols = true,
            "-fdiagnostics-color" | "-fdiagnostics-color=always" => command.colour = true,
            "-fno-diagnostics-color" | "-fdiagnostics-color=never" => command.colour = false,
            "-m32" => self.width = Some(Target::I386),
            "-m64" => self.width = Some(Target::X86_64),
            "-msoft-float" | "-mno-sse" | "-mno-sse2" => self.soft_float = true,
            "-mhard-float" => self.soft_float = false,
            "-dumpmachine" => self.names_machine = true,
            "-v" => self.verbose = true,
            "--annotate" => command.annotate = true,
            "--frames-in-memory" => command.frames_in_memory = true,
            "--plain" => command.plain = true,
            "--emit-ir" => command.emit_ir = true,
            "--emit-tree" => (command.emit_ir, command.emit_tree) = (true, true),
            _ => return false,
        }
        true
    }

    /// Applies a flag about warnings, if it is one. The name of a warning that sprout lacks is harmless.
    fn warning(&mut self, flag: &str) -> bool {
        let policy = &mut self.command.warnings;
        match flag {
            "-w" => policy.silent = true,
            "-Werror" | "-Wno-error" => policy.fatal = flag == "-Werror",
            "-pedantic" | "-Wpedantic" => _ = policy.pedantic.get_or_insert(Severity::Warning),
            "-pedantic-errors" => policy.pedantic = Some(Severity::Error),
            _ if flag.starts_with("-Wa,") => return false,
            _ if let Some(name) = flag.strip_prefix("-Werror=") => {
                policy.fatal_by_name.push((name.into(), true))
            }
            _ if let Some(name) = flag.strip_prefix("-Wno-error=") => {
                policy.fatal_by_name.push((name.into(), false))
            }
            _ if let Some(name) = flag.strip_prefix("-Wno-") => {
                policy.enabled.push((name.into(), false))
            }
            _ if let Some(name) = flag.strip_prefix("-W") => {
                policy.enabled.push((name.into(), true))
            }
            _ => return false,
        }
        true
    }

    /// `-Wp,A,B` is `A B`, except that there `-MD` takes a file.
    fn pass_to_preprocessor(&mut self, passed: &str) {
        for word in passed.rsplit(',') {
            if matches!(word, "-MD" | "-MMD") {
                self.words.push_front("-MF".into());
            }
            self.words.push_front(word.into());
        }
    }

    fn chosen_target(&self) -> Outcome<Target> {
        let ending = self.command.output.as_ref().and_then(|path| path.extension());
        let by_ending = ending.and_then(target_named).filter(|target| target.is_script());
        let target = self.target.or(by_ending).or(self.width).unwrap_or(Target::I386);
        let conflict = match (target, self.width) {
            (_, Some(Target::I386)) if target.model != Target::I386.model => "-m32",
            (_, Some(Target::X86_64)) if target != Target::X86_64 => "-m64",
            (Target::X86_64, _) if self.soft_float => "-msoft-float",
            (Target::I386, _) if self.soft_float => return Ok(Target::I386SoftFloat),
            _ => return Ok(target),
        };
        usage(format!("`{conflict}` does not suit the {} target", target.name()))
    }

    fn finish(self) -> Outcome<Request> {
        let target = self.chosen_target()?;
        if self.names_machine {
            let machine = if target == Target::X86_64 { "x86_64" } else { "i386" };
            return Ok(Request::Print(format!("{machine}-linux\n")));
        }
        let mut command = self.command;
        if command.first_file().is_none() {
            return if self.verbose { Ok(version()) } else { usage("no input files") };
        }
        command.preprocessor.target = target;
        command.preprocessor.text_only = command.goal <= Goal::Preprocessed;
        if let Some(word) =
            ignored_flags::first_refused_by_linker(&self.linker_words, command.shared)
        {
            return usage(format!("unsupported option `-Wl,{word}`"));
        }
        let warnings = &mut command.warnings;
        if command.preprocessor.standard.edition == Edition::C89 && warnings.pedantic.is_some() {
            let allowed = ["implicit-int", "implicit-function-declaration"];
            warnings.enabled.splice(..0, allowed.map(|name| (name.into(), false)));
        }
        conflicts::check(&command)?;
        Ok(Request::Compile(Box::new(command)))
    }
}

fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

/// As `libz.so.1.3` is.
fn is_versioned_library(path: &Path) -> bool {
    path.to_string_lossy()
        .trim_end_matches(|c: char| c == '.' || c.is_ascii_digit())
        .ends_with(".so")
}

fn standard(name: &str) -> Outcome<Standard> {
    let year = ["gnu", "c", "iso9899:19", "iso9899:20"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix));
    let edition = match year {
        Some("89" | "90") => Edition::C89,
        Some("99" | "9x") => Edition::C99,
        Some("11" | "1x") => Edition::C11,
        Some("17" | "18") => Edition::C17,
        _ => {
            return usage(format!(
                "unsupported option `-std={name}`; sprout has c89, c99, c11, c17 and their gnu forms"
            ));
        }
    };
    Ok(Standard { edition, strict: !name.starts_with("gnu") })
}
