//! The compiler from end to end:
//!
//! ```text
//! bytes ─► preprocess ─► parse and lower ─► link ─► simplify ─► x86, sh or awk
//! ```

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use sprout_ir::{Module, Program, Symbol, Target};
use sprout_middle::{LinkOptions, library_calls};
use sprout_pp::{Dependency, Diagnostics, Unit};
use sprout_script::HostFile;

use crate::command::{Command, Goal, Input};
use crate::failure::{Failure, Outcome, show};
use crate::outputs::Outputs;
use crate::{futile_calls, inputs, runtime};

pub fn execute(command: &Command) -> Outcome {
    let mut outputs = Outputs::new(command)?;
    let (units, modules) = translate_all(command, &mut outputs)?;
    // Freeing the IR piece by piece takes longer than exiting does.
    let mut modules = ManuallyDrop::new(modules);
    match command.goal {
        Goal::Dependencies | Goal::Check => return outputs.write_rules(),
        Goal::Preprocessed => return outputs.write_preprocessed(&units),
        Goal::Objects => return outputs.write_objects(&modules),
        Goal::Assembly | Goal::Program => {}
    }

    let mut parts = gather(command, std::mem::take(&mut modules), &mut outputs)?;
    if command.shared && command.goal == Goal::Program {
        return outputs.write_library(parts.iter_mut().flat_map(modules_of).map(|module| &*module));
    }
    let script_options = script_options(command)?;
    let mut program = link(command, parts, &script_options)?;
    verify(&program.symbols, program.target, "the linker");
    futile_calls::report(&program, &command.warnings)?;
    library_calls::assign_roles(&mut program);
    sprout_middle::simplify(&mut program);
    verify(&program.symbols, program.target, "the simplifier");

    let bytes = match command.target() {
        target if command.emit_ir && !(command.emit_tree && target.is_script()) => {
            Ok(program.to_string().into_bytes())
        }
        Target::Sh | Target::Awk => {
            sprout_script::script(program, &script_options).map(String::into_bytes)
        }
        _ if command.goal == Goal::Assembly => {
            sprout_x86::assembly(&program).map(String::into_bytes)
        }
        _ => sprout_x86::executable(
            &ManuallyDrop::new(program),
            &sprout_x86::Options { symbols: command.symbols },
        ),
    };
    outputs.deliver_program(&bytes.map_err(Failure::error)?)
}

/// Checks the IR between phases, in debug builds.
fn verify(symbols: &[Symbol], target: Target, phase: &str) {
    if cfg!(debug_assertions)
        && let Err(problem) = sprout_ir::verify(symbols, target)
    {
        panic!("{phase} made invalid IR: {problem}");
    }
}

/// What became of one source.
struct Translation {
    /// Nothing after errors.
    product: Option<Product>,
    diagnostics: String,
    headers: Vec<Dependency>,
}

enum Product {
    Tokens(Box<Unit>),
    Module(Module),
}

fn translate(command: &Command, source: &Path) -> Outcome<Translation> {
    let name = if inputs::is_stdin(source) { Path::new("<stdin>") } else { source };
    let (text, unit) = (inputs::read(source)?, Unit::default());
    let preprocess = || {
        let mut diagnostics = Diagnostics::new(command.warnings.clone());
        sprout_pp::preprocess_into(&unit, name, text, &command.preprocessor, &mut diagnostics);
        diagnostics
    };
    // An idle thread parses the tokens as they come. Failing that, this one does afterwards.
    let (mut diagnostics, parsed) = rayon::join(preprocess, || parse(command, &unit));
    let mut module = None;
    if let Some((parsed, later)) = parsed.filter(|_| !diagnostics.has_errors()) {
        diagnostics.append(later);
        module = parsed.inspect(|module| verify(&module.symbols, module.target, "the parser"));
    }
    Ok(Translation {
        diagnostics: diagnostics.render(unit.sources(), command.colour),
        headers: unit.dependencies().to_vec(),
        product: (!diagnostics.has_errors())
            .then(|| module.map_or_else(|| Product::Tokens(Box::new(unit)), Product::Module)),
    })
}

/// Nothing if the command needs only the preprocessor.
fn parse(command: &Command, unit: &Unit) -> Option<(Option<Module>, Diagnostics)> {
    (command.goal > Goal::Preprocessed).then(|| {
        let options = sprout_front::Options {
            target: command.target(),
            wrapv: command.wrapv,
            plain: command.plain,
            keep_source: command.annotate,
        };
        let mut diagnostics = Diagnostics::new(command.warnings.clone());
        (sprout_front::compile(unit, &options, &mut diagnostics), diagnostics)
    })
}

/// Translates every source, whichever of them fail, and shows their diagnostics in order.
fn translate_all(command: &Command, outputs: &mut Outputs) -> Outcome<(Vec<Unit>, Vec<Module>)> {
    let sources: Vec<&Path> = command.sources().collect();
    let (mut units, mut modules, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let translations: Vec<_> =
        sources.par_iter().map(|source| translate(command, source)).collect();
    for (translation, source) in translations.into_iter().zip(&sources) {
        let translation = match translation {
            Ok(translation) => translation,
            Err(Failure::Errors(messages)) => {
                errors.extend(messages);
                continue;
            }
            Err(other) => return Err(other),
        };
        show(&translation.diagnostics);
        outputs.note_headers(source, translation.headers)?;
        match translation.product {
            Some(Product::Tokens(unit)) => units.push(*unit),
            Some(Product::Module(module)) => modules.push(module),
            None => {}
        }
    }
    if units.len() + modules.len() < sources.len() {
        Err(Failure::Errors(errors))
    } else {
        Ok((units, modules))
    }
}

fn script_options(command: &Command) -> Outcome<sprout_script::Options> {
    let read = |path: &PathBuf| {
        Ok(HostFile { path: path.display().to_string(), text: inputs::read(path)? })
    };
    let host_files = command.host_files.iter().map(read).collect::<Outcome<_>>()?;
    Ok(sprout_script::Options {
        annotate: command.annotate,
        plain: command.plain,
        sources: command.source_names(),
        flags: command.script_flags(),
        emit_tree: command.emit_tree,
        frames_in_memory: command.frames_in_memory,
        host_files,
    })
}

/// The sources' modules and the other inputs, in the command line's order.
fn gather(
    command: &Command,
    modules: Vec<Module>,
    outputs: &mut Outputs,
) -> Outcome<Vec<sprout_middle::Input>> {
    let target = command.target();
    let mut modules = modules.into_iter();
    let mut parts = Vec::new();
    for input in &command.inputs {
        match input {
            Input::Source(_) => parts.extend(modules.next().map(sprout_middle::Input::Module)),
            Input::Compiled(path) => parts.push(inputs::load_compiled(path, target)?),
            Input::Library(name) => {
                if let Some(path) = inputs::find_library(name, &command.library_folders)? {
                    parts.push(inputs::load_compiled(&path, target)?);
                    outputs.protect(path);
                }
            }
        }
    }
    Ok(parts)
}

fn link(
    command: &Command,
    mut parts: Vec<sprout_middle::Input>,
    script: &sprout_script::Options,
) -> Outcome<Program> {
    let target = command.target();
    let entry = match command.hosted {
        true => library_calls::specialise(parts.iter_mut().flat_map(modules_of).collect(), target),
        false => "_start",
    };
    let options = LinkOptions {
        target,
        runtime: runtime::library(target, command.hosted),
        entry,
        host_provides: &|name| target.is_script() && sprout_script::provides(target, name, script),
    };
    sprout_middle::link(parts, &options)
        .map_err(|errors| Failure::Errors(errors.iter().map(ToString::to_string).collect()))
}

fn modules_of(part: &mut sprout_middle::Input) -> &mut [Module] {
    match part {
        sprout_middle::Input::Module(module) => std::slice::from_mut(module),
        sprout_middle::Input::Archive(members) => members,
    }
}
