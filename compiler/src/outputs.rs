//! Decides which files a command writes, and makes sure that none of them is a file it read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use sprout_ir::Module;
use sprout_pp::{Dependency, Severity, Unit};

use crate::command::{Command, Goal, Input};
use crate::destination::Destination;
use crate::failure::{Failure, Outcome, show, usage};
use crate::inputs::is_stdin;
use crate::{dependencies, object_file, run};

pub struct Outputs<'a> {
    command: &'a Command,
    files_read: BTreeSet<PathBuf>,
    /// Rules for `make`. Those of several sources may share a file.
    rules: BTreeMap<Destination, Vec<u8>>,
}

impl<'a> Outputs<'a> {
    /// Fails at once if `-o` names an input.
    pub fn new(command: &'a Command) -> Outcome<Self> {
        let on_disk =
            |path| PathBuf::from(if is_stdin(path) { Path::new("/dev/stdin") } else { path });
        let named = command.inputs.iter().filter_map(Input::path).map(on_disk);
        let outputs = Outputs {
            command,
            files_read: named.chain(command.host_files.clone()).collect(),
            rules: BTreeMap::new(),
        };
        if let Some(output) = &command.output {
            outputs.check(&Destination::named(output))?;
        }
        Ok(outputs)
    }

    pub fn protect(&mut self, path: PathBuf) {
        self.files_read.insert(path);
    }

    pub fn note_headers(&mut self, source: &Path, headers: Vec<Dependency>) -> Outcome {
        if self.command.goal == Goal::Dependencies || self.command.dependencies.alongside {
            let rule = dependencies::rule(self.command, source, &headers)?;
            self.rules
                .entry(dependencies::destination(self.command, source))
                .or_default()
                .extend(rule);
        }
        self.files_read.extend(headers.into_iter().map(|header| header.path));
        Ok(())
    }

    pub fn write_rules(&self) -> Outcome {
        self.rules.keys().try_for_each(|destination| self.check(destination))?;
        self.rules.iter().try_for_each(|(destination, text)| destination.write_text(text))
    }

    pub fn write_preprocessed(&self, units: &[Unit]) -> Outcome {
        self.sole_destination()?.write_with(|out| {
            units.iter().try_for_each(|unit| match self.command.list_macros {
                true => unit.print_definitions(out),
                false => unit.print(self.command.line_markers, out),
            })
        })
    }

    pub fn write_objects(&self, modules: &[Module]) -> Outcome {
        let destinations: Vec<Destination> =
            self.command.sources().map(|source| self.command.destination(source)).collect();
        let mut seen = BTreeSet::new();
        for destination in &destinations {
            self.check(destination)?;
            if let Destination::File(path) = destination
                && !seen.insert(path)
            {
                return usage(format!(
                    "two sources would both be compiled to `{}`",
                    path.display()
                ));
            }
        }
        self.write_rules()?;
        destinations.iter().zip(modules).try_for_each(|(destination, module)| {
            destination.write_text(&if self.command.emit_ir {
                module.to_string().into()
            } else {
                object_file::wrap(module)
            })
        })
    }

    /// What `-shared` writes. Refusing it would stop libtool, which asks for both kinds of library.
    pub fn write_library<'m>(&self, modules: impl Iterator<Item = &'m Module>) -> Outcome {
        let message = "sprout makes no shared libraries: `-shared` writes a static one [-Wshared]";
        match self.command.warnings.severity_of(Some("shared")) {
            Some(Severity::Error) => return Err(Failure::error(message)),
            Some(Severity::Warning) => show(&format!("sprout: warning: {message}\n")),
            None => {}
        }
        self.sole_destination()?
            .write_text(&[object_file::LIBRARY_HEADING, &object_file::archive(modules)].concat())
    }

    /// Writes the linked program, or runs it.
    pub fn deliver_program(&self, bytes: &[u8]) -> Outcome {
        let command = self.command;
        match &command.run {
            Some(arguments) => Err(run::run(bytes, command.target(), self.first_file(), arguments)),
            None if command.goal == Goal::Program && !command.emit_ir => {
                self.sole_destination()?.write_executable(bytes)
            }
            None => self.sole_destination()?.write_text(bytes),
        }
    }

    /// Where a command with one result puts it. The rules go first, so a new result never has old ones.
    fn sole_destination(&self) -> Outcome<Destination> {
        let destination = self.command.destination(self.first_file());
        self.check(&destination)?;
        self.write_rules()?;
        Ok(destination)
    }

    fn first_file(&self) -> &Path {
        self.command.first_file().expect("a command has an input")
    }

    fn check(&self, destination: &Destination) -> Outcome {
        destination.refuse_overwriting(self.files_read.iter().map(PathBuf::as_path))
    }
}
