//! The contests that time a compiler or the driver. What each run builds is tried out, then removed
//! so that it cannot pass for the next run's.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSymbol, SymbolKind};

use super::running::same_output;
use crate::bench::generated;
use crate::bench::lab::{self, Compiler, Inputs, Lab};
use crate::bench::measure::{Amount, Contender, Contest, Figure};
use crate::platform::{self, Target};
use crate::process::CommandLine;
use crate::project::RUNTIME;
use crate::recipe::{GERM_MIN_SOURCE, GERM_SOURCE};
use crate::{folder, i386, process, sources};

const NATIVE: Compiler = Compiler::Sprout(Target::I386);

/// Times `command`, which writes `output`. The first output must pass `trial`, and the rest equal it.
fn builder<'a>(
    name: &str,
    command: Command,
    output: PathBuf,
    trial: impl Fn(&Path) -> Result<()> + 'a,
) -> Contender<'a> {
    let approved = std::cell::OnceCell::new();
    let check = move |_: &[u8]| {
        let built = folder::read(&output)?;
        if approved.get().is_none() {
            fs::set_permissions(&output, PermissionsExt::from_mode(0o755))?;
            trial(&output)?;
        }
        ensure!(*approved.get_or_init(|| built.clone()) == built, "two runs built different files");
        Ok(fs::remove_file(&output)?)
    };
    Contender { name: name.into(), command, check: Box::new(check) }
}

fn compiler<'a>(
    lab: &Lab,
    compiler: Compiler,
    inputs: &Inputs,
    trial: impl Fn(&Path) -> Result<()> + 'a,
) -> Result<Contender<'a>> {
    let output = lab.new_file("");
    Ok(builder(compiler.name(), lab.compile_command(compiler, inputs, &output)?, output, trial))
}

/// A trial: the program must print `expected`.
fn prints(
    target: Target,
    arguments: Vec<OsString>,
    expected: Vec<u8>,
) -> impl Fn(&Path) -> Result<()> + Clone {
    move |program| {
        let mut command =
            platform::command(target, &CommandLine::parse(platform::usual_host(target))?, program)?;
        same_output(&process::run(command.args(&arguments))?, &expected)
    }
}

/// A trial: the TCC must make the same object file as the one that gcc built.
fn compiles_like_tcc(lab: &Lab) -> impl Fn(&Path) -> Result<()> + Copy {
    move |tcc| {
        let reference = lab.tcc_command()?;
        let mut candidate = i386::command(tcc)?;
        candidate.args(reference.get_args());
        ensure!(
            object_of_tcc(lab, candidate)? == object_of_tcc(lab, reference)?,
            "this TCC compiles tcc.c wrongly"
        );
        Ok(())
    }
}

fn object_of_tcc(lab: &Lab, mut tcc: Command) -> Result<Vec<u8>> {
    let object = lab.new_file(".o");
    process::run(tcc.args(lab.tcc_inputs()?).args(["-c", "-o"]).arg(&object))?;
    folder::read(&object)
}

pub fn tcc(lab: &Lab) -> Result<Contest<'_>> {
    let contender = |by| compiler(lab, by, &lab.tcc_inputs()?, compiles_like_tcc(lab));
    Ok(Contest::Timed(vec![contender(NATIVE)?, contender(Compiler::Tcc)?]))
}

pub fn lua(lab: &Lab) -> Result<Contest<'_>> {
    let inputs = lab.library_inputs(&sources::lua_dir()?, "run_lua.c")?;
    let script = vec![lab.file("mixed.lua").into()];
    let trial = prints(Target::I386, script.clone(), lab.expected_output(&inputs, &script)?);
    let contender = |by| compiler(lab, by, &inputs, trial.clone());
    Ok(Contest::Timed(vec![contender(NATIVE)?, contender(Compiler::Tcc)?]))
}

pub fn long_file(lab: &Lab) -> Result<Contest<'_>> {
    // Nine lines for each function.
    let (inputs, expected) = generated_program(lab, generated::many_functions(250_000 / 9))?;
    let trial = prints(Target::I386, Vec::new(), expected);
    let contender = |by| compiler(lab, by, &inputs, trial.clone());
    Ok(Contest::Timed(vec![contender(NATIVE)?, contender(Compiler::Tcc)?]))
}

/// Saves a program. Returns it with what it prints.
fn generated_program(lab: &Lab, text: String) -> Result<(Inputs, Vec<u8>)> {
    let source = lab.new_file(".c");
    folder::write(&source, text.as_bytes())?;
    let inputs = vec![source.into()];
    let expected = lab.expected_output(&inputs, &[])?;
    Ok((inputs, expected))
}

pub fn hello(lab: &Lab, target: Target) -> Result<Contest<'_>> {
    let contender = |by: Compiler| {
        let trial = prints(by.target(), Vec::new(), b"hello, world\n".into());
        compiler(lab, by, &vec![lab.file("hello.c").into()], trial)
    };
    Ok(Contest::Timed(vec![contender(Compiler::Sprout(target))?, contender(Compiler::Tcc)?]))
}

pub fn ten_times_the_code(
    lab: &Lab,
    target: Target,
    generate: fn(usize) -> String,
) -> Result<Contest<'_>> {
    let contender = |blocks| {
        let (inputs, expected) = generated_program(lab, generate(blocks))?;
        let trial = prints(target, Vec::new(), expected);
        let timed = compiler(lab, Compiler::Sprout(target), &inputs, trial)?;
        anyhow::Ok(Contender { name: format!("{blocks} blocks"), ..timed })
    };
    Ok(Contest::Timed(vec![contender(5000)?, contender(500)?]))
}

/// The bytes of code in tcc.c's own functions, which leaves out both C libraries.
pub fn text_of_tcc(lab: &Lab) -> Result<Contest<'_>> {
    let theirs = function_sizes(&object_of_tcc(lab, lab.tcc_command()?)?)?;
    let inputs = [lab.tcc_inputs()?, vec!["-g".into()]].concat();
    let mut ours = function_sizes(&folder::read(&lab.build(NATIVE, &inputs)?)?)?;
    let names: HashSet<&String> = theirs.iter().map(|(name, _)| name).collect();
    ours.retain(|(name, _)| names.contains(name));
    ensure!(!ours.is_empty(), "sprout's executable names none of TCC's functions");
    let figure = |by: Compiler, sizes: &[(String, u64)]| {
        let bytes = sizes.iter().map(|(_, size)| size).sum();
        Figure { name: by.name().into(), amount: Amount::Size { bytes } }
    };
    Ok(Contest::Known(vec![figure(NATIVE, &ours), figure(Compiler::Tcc, &theirs)]))
}

fn function_sizes(elf: &[u8]) -> Result<Vec<(String, u64)>> {
    let elf = object::File::parse(elf).context("cannot read an ELF file")?;
    let functions =
        elf.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.is_definition());
    functions.map(|symbol| Ok((symbol.name()?.to_owned(), symbol.size()))).collect()
}

/// Runs a variant of germ on a source of the project's.
fn run_germ(lab: &Lab, germ: &Path, source: &str) -> Result<PathBuf> {
    let output = lab.new_file("");
    process::run(
        i386::command(germ)?.arg(lab.file("project").join(source)).arg("-o").arg(&output),
    )?;
    Ok(output)
}

/// germ-min as it compiles itself.
fn germ_min(lab: &Lab) -> Result<PathBuf> {
    let first = lab.build(NATIVE, &vec![lab.file("project").join(GERM_MIN_SOURCE).into()])?;
    run_germ(lab, &first, GERM_MIN_SOURCE)
}

pub fn tcc_by_germ(lab: &Lab) -> Result<Contest<'_>> {
    let runtime = lab.file("project").join(RUNTIME);
    let output = lab.new_file("");
    let mut germ = i386::command(run_germ(lab, &germ_min(lab)?, GERM_SOURCE)?)?;
    germ.arg("-I")
        .arg(runtime.join("include"))
        .args(["core.c", "extras.c"].map(|unit| runtime.join(unit)));
    germ.args(lab.tcc_inputs()?).arg("-o").arg(&output);
    let mut contenders = vec![builder("germ", germ, output, compiles_like_tcc(lab))];
    if let Some(peer) = &lab.peer.tcc {
        let reports_version = |tcc: &Path| {
            ensure!(
                process::run(i386::command(tcc)?.arg("-v"))?.starts_with(b"tcc version"),
                "it built no TCC"
            );
            Ok(())
        };
        contenders.push(peer_builder(lab, peer.command()?, reports_version));
    }
    Ok(Contest::Timed(contenders))
}

pub fn seed<'a>(lab: &'a Lab, target: Target, host: &str) -> Result<Contest<'a>> {
    let expected = folder::read(&germ_min(lab)?)?;
    let seed = PathBuf::from(format!("stages/seed/germ.{}", target.name()));
    let output = lab.new_file("");
    let mut command = platform::command(target, &CommandLine::parse(host)?, &seed)?;
    command.current_dir(lab.file("project")).args([GERM_MIN_SOURCE, "-o"]).arg(&output);
    let is_germ_min = move |built: &Path| {
        ensure!(
            folder::read(built)? == expected,
            "it differs from the germ-min that germ-min builds"
        );
        Ok(())
    };
    let mut contenders = vec![builder("seed", command, output, is_germ_min)];
    if let Some(peer) = &lab.peer.seed {
        let mut command = peer.command()?;
        command.arg(host);
        let is_elf = |built: &Path| {
            ensure!(folder::read(built)?.starts_with(b"\x7fELF"), "it built no ELF file");
            Ok(())
        };
        contenders.push(peer_builder(lab, command, is_elf));
    }
    Ok(Contest::Timed(contenders))
}

fn peer_builder<'a>(
    lab: &Lab,
    mut command: Command,
    trial: impl Fn(&Path) -> Result<()> + 'a,
) -> Contender<'a> {
    let output = lab.new_file("");
    command.arg(&output);
    builder(&lab.peer.name, command, output, trial)
}

/// The driver checks its own results, and says so by its exit status.
pub fn driver_task<'a>(lab: &'a Lab, task: &str) -> Result<Contest<'a>> {
    // With no `build` folder there, each run starts from nothing.
    let project = lab.file("project");
    let mut command = lab::driver()?;
    command.current_dir(&project).arg(task);
    let remove_output = move |_: &[u8]| {
        let output = project.join("build");
        if output.exists() {
            fs::remove_dir_all(output)?;
        }
        Ok(())
    };
    Ok(Contest::Timed(vec![Contender {
        name: task.into(),
        command,
        check: Box::new(remove_output),
    }]))
}
