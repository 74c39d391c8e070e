//! The contests that time compiled programs. Each run must print what gcc's build prints.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::bench::lab::{Compiler, Inputs, Lab};
use crate::bench::measure::{Contender, Contest};
use crate::platform::{self, Target};
use crate::process::CommandLine;
use crate::{folder, process, sources};

/// A program and its arguments, with the output that is right for them.
struct Job {
    inputs: Inputs,
    arguments: Vec<OsString>,
    expected: Vec<u8>,
}

impl Job {
    fn new(lab: &Lab, inputs: Inputs, arguments: Vec<OsString>) -> Result<Self> {
        Ok(Self { expected: lab.expected_output(&inputs, &arguments)?, inputs, arguments })
    }

    fn runtime(lab: &Lab, part: &str, items: u32) -> Result<Self> {
        Self::new(lab, scaled(&lab.file("runtime.c"), items), vec![part.into()])
    }

    fn contender(
        &self,
        name: &str,
        target: Target,
        host: &str,
        program: &Path,
    ) -> Result<Contender<'static>> {
        let mut command = platform::command(target, &CommandLine::parse(host)?, program)?;
        command.args(&self.arguments);
        let expected = self.expected.clone();
        let check = move |output: &[u8]| same_output(output, &expected);
        Ok(Contender { name: name.into(), command, check: Box::new(check) })
    }

    fn built_by(&self, lab: &Lab, compiler: Compiler) -> Result<Contender<'static>> {
        let target = compiler.target();
        self.contender(
            compiler.name(),
            target,
            platform::usual_host(target),
            &lab.build(compiler, &self.inputs)?,
        )
    }

    fn against(&self, lab: &Lab, peer: Compiler) -> Result<Contest<'static>> {
        let ours = self.built_by(lab, Compiler::Sprout(peer.target()))?;
        Ok(Contest::Timed(vec![ours, self.built_by(lab, peer)?]))
    }
}

pub fn same_output(output: &[u8], expected: &[u8]) -> Result<()> {
    let [text, wanted] = [output, expected].map(String::from_utf8_lossy);
    ensure!(
        output == expected,
        "it printed {} bytes, not the {} expected\n{text:.200}\nexpected:\n{wanted:.200}",
        output.len(),
        expected.len()
    );
    Ok(())
}

fn scaled(source: &Path, scale: u32) -> Inputs {
    vec![source.into(), format!("-DSCALE={scale}").into()]
}

pub fn native<'a>(lab: &Lab, source: &Path, peer: Compiler) -> Result<Contest<'a>> {
    Job::new(lab, scaled(source, 1000), Vec::new())?.against(lab, peer)
}

pub fn lua<'a>(lab: &Lab, peer: Compiler) -> Result<Contest<'a>> {
    let inputs = lab.library_inputs(&sources::lua_dir()?, "run_lua.c")?;
    Job::new(lab, inputs, vec![lab.file("mixed.lua").into()])?.against(lab, peer)
}

/// Compresses TCC's source.
pub fn zlib<'a>(lab: &Lab, peer: Compiler) -> Result<Contest<'a>> {
    let texts = sources::c_files(lab.tcc_source()?)?.into_iter().map(|path| folder::read(&path));
    let text = lab.new_file(".txt");
    folder::write(&text, &texts.collect::<Result<Vec<_>>>()?.concat())?;
    let mut inputs = lab.library_inputs(&sources::zlib_dir()?, "run_zlib.c")?;
    inputs.push("-DZ_HAVE_UNISTD_H".into());
    Job::new(lab, inputs, vec!["9".into(), text.into()])?.against(lab, peer)
}

pub fn script<'a>(
    lab: &Lab,
    source: &Path,
    target: Target,
    host: &str,
    peer: Option<&CommandLine>,
) -> Result<Contest<'a>> {
    let job = Job::new(lab, scaled(source, if target == Target::Sh { 1 } else { 10 }), Vec::new())?;
    let ours = lab.build(Compiler::Sprout(target), &job.inputs)?;
    let mut contenders = vec![job.contender("sprout", target, host, &ours)?];
    if let Some(peer) = peer {
        let theirs = lab.new_file("");
        process::run(peer.command()?.arg(source).arg(&theirs).args(&job.inputs[1..]))?;
        contenders.push(job.contender(&lab.peer.name, target, host, &theirs)?);
    }
    Ok(Contest::Timed(contenders))
}

pub fn against_glibc<'a>(lab: &Lab, target: Target, part: &str) -> Result<Contest<'a>> {
    let job = Job::runtime(lab, part, 200_000)?;
    let glibc = Contender { name: "glibc".into(), ..job.built_by(lab, Compiler::Gcc(target))? };
    Ok(Contest::Timed(vec![job.built_by(lab, Compiler::Sprout(target))?, glibc]))
}

pub fn ten_times_the_items<'a>(lab: &Lab, target: Target, part: &str) -> Result<Contest<'a>> {
    let items = match target {
        Target::Sh => 100,
        Target::Awk => 1000,
        _ => 200_000,
    };
    let job = |items| Job::runtime(lab, part, items);
    ten_times(lab, target, platform::usual_host(target), items, job)
}

pub fn ten_times_the_heap<'a>(lab: &Lab, shell: &str) -> Result<Contest<'a>> {
    let job = |items| Job::new(lab, scaled(&lab.file("records.c"), items), Vec::new());
    ten_times(lab, Target::Sh, shell, 500, job)
}

fn ten_times<'a>(
    lab: &Lab,
    target: Target,
    host: &str,
    items: u32,
    job: impl Fn(u32) -> Result<Job>,
) -> Result<Contest<'a>> {
    let contender = |items| {
        let job = job(items)?;
        let program = lab.build(Compiler::Sprout(target), &job.inputs)?;
        job.contender(&format!("{items} items"), target, host, &program)
    };
    Ok(Contest::Timed(vec![contender(10 * items)?, contender(items)?]))
}
