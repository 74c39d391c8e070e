//! `regenerate`: remakes every generated file of a checkout, each from the ones before it.

use anyhow::Result;

use crate::bootstrap::TccOption;
use crate::compiler::Sprout;
use crate::folder::Folder;
use crate::project::Project;
use crate::recipe::Route;
use crate::verify::{self, inputs, lock};
use crate::workshop::Host;
use crate::{report, size};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    tcc: TccOption,
}

pub fn run(options: Options) -> Result<()> {
    let mut project = Project::find()?;
    project.root()?;
    project.check_built_in_runtime()?;
    let tcc = options.tcc.source()?;
    let host = Host { shows_progress: false, ..Host::new(Sprout::built_in()?) };
    let mut out = Folder::open(&project.output_folder(None))?;

    for (name, bytes) in verify::scripts(&project, &tcc, &host, &out)? {
        update(&mut project, &name, bytes)?;
    }

    let outcome = verify::build_all(&project, &tcc, &host, &Route::DEFAULT, out.scratch("")?)?;
    crate::bootstrap::check_agreement(&Route::DEFAULT, &outcome.artifacts)?;
    out.publish(&outcome.artifacts)?;
    update(&mut project, lock::FILE, lock::print(&outcome.sums()))?;
    let list = inputs::print(&inputs::current(&project));
    update(&mut project, inputs::FILE, list)?;

    let sizes = size::measure(&project, &tcc, &host.sprout, &Route::DEFAULT, &[])?;
    update(&mut project, size::BASELINE, sizes.to_baseline()?)
}

fn update(project: &mut Project, name: &str, bytes: Vec<u8>) -> Result<()> {
    let state = if project.update(name, bytes)? { "updated" } else { "unchanged" };
    report::print(&format!("{state:>9}  {name}\n"))
}
