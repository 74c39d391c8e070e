//! Compiles the C runtime to IR for each target, so that no run of `sprout` has to parse it.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use sprout_ir::{Linkage, Module, Target};
use sprout_middle::library;
use sprout_pp::{Diagnostics, WarningPolicy};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=runtime");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // An unoptimised parser has large frames.
    let builder = thread::Builder::new().stack_size(64 << 20);
    let work = builder.spawn(move || {
        Target::ALL.into_iter().try_for_each(|target| write_libraries(target, &out))
    })?;
    work.join().map_err(|_| "the compiler panicked")?
}

/// Writes the whole library, and the part that the compiler's own code needs even under `-nostdlib`.
fn write_libraries(target: Target, out: &Path) -> Outcome<()> {
    let mut whole = Vec::new();
    let mut tuned_names = BTreeSet::new();
    let mut helpers = Vec::new();
    let (tuned, portable) =
        (sources(target.tuned_library)?, sources(&["libc", "math", target.system, "wide"])?);
    for path in tuned.iter().chain(&portable) {
        let mut module = compile(path, target)?;
        let defined = module.symbols.iter_mut().filter(|symbol| symbol.is_defined());
        for symbol in defined.filter(|symbol| symbol.linkage != Linkage::Internal) {
            if tuned.contains(path) {
                tuned_names.insert(symbol.name.clone());
            } else if tuned_names.contains(&symbol.name) {
                symbol.name = format!("__portable_{}", symbol.name).into();
            }
        }
        // Wide arithmetic and the copying of structs become calls.
        if path.starts_with("runtime/wide") || path.ends_with("memory.c") {
            helpers.push(module.clone());
        }
        whole.push(module);
    }
    fs::write(out.join(format!("{target:?}.runtime")), library::pack(whole))?;
    fs::write(out.join(format!("{target:?}.helpers")), library::pack(helpers))?;
    Ok(())
}

/// A file in a later folder replaces one of the same name in an earlier folder.
fn sources(folders: &[&str]) -> Outcome<Vec<PathBuf>> {
    let mut files = BTreeMap::new();
    for folder in folders {
        for entry in fs::read_dir(Path::new("runtime").join(folder))? {
            let entry = entry?;
            if entry.path().extension().is_some_and(|extension| extension == "c") {
                files.insert(entry.file_name(), entry.path());
            }
        }
    }
    Ok(files.into_values().collect())
}

fn compile(path: &Path, target: Target) -> Outcome<Module> {
    let mut diagnostics =
        Diagnostics::new(WarningPolicy { fatal: true, ..WarningPolicy::default() });
    let options = sprout_pp::Options {
        include_folders: vec!["runtime/include".into()],
        ..sprout_pp::Options::new(target)
    };
    let unit = sprout_pp::preprocess(path, fs::read(path)?, &options, &mut diagnostics);
    let options = sprout_front::Options { target, wrapv: true, plain: false, keep_source: false };
    let module = if diagnostics.has_errors() {
        None
    } else {
        sprout_front::compile(&unit, &options, &mut diagnostics)
    };
    eprint!("{}", diagnostics.render(unit.sources(), false));
    let place = format!("{} for {}", path.display(), target.name());
    let module = module.ok_or_else(|| format!("cannot compile {place}"))?;
    sprout_ir::verify(&module.symbols, module.target)
        .map_err(|problem| format!("{place}: {problem}"))?;
    Ok(module)
}
