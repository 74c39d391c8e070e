//! Reads the files that a command names: sources, objects, archives and libraries.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use ::object::archive::{MAGIC, THIN_MAGIC};
use ::object::read::archive::ArchiveFile;
use sprout_ir::{Module, Target};
use sprout_middle::object;
use sprout_pp::read_source;

use crate::failure::{Failure, Outcome};
use crate::object_file;

/// Libraries that Makefiles name, of which the runtime has whatever sprout has.
const IN_RUNTIME: [&str; 6] = ["c", "m", "dl", "rt", "gcc", "pthread"];

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    let bytes = if is_stdin(path) {
        read_source(io::stdin().lock(), 0)
    } else {
        File::open(path).and_then(|file| read_source(&file, file.metadata()?.len()))
    };
    bytes.map_err(|cause| Failure::cannot("read", path, cause))
}

/// The archive for `-lNAME` or `-l:FILE`, or nothing if the runtime stands for it.
pub fn find_library(name: &OsStr, folders: &[PathBuf]) -> Outcome<Option<PathBuf>> {
    let file: OsString = match name.as_bytes() {
        [b':', exact @ ..] => OsStr::from_bytes(exact).into(),
        _ => ["lib".as_ref(), name, ".a".as_ref()].into_iter().collect(),
    };
    let is_built_in = IN_RUNTIME.iter().any(|known| name == *known);
    // What `-shared` wrote will do as well.
    let shared = Path::new(&file).with_extension("so");
    let takes_shared = !is_built_in && !name.as_bytes().starts_with(b":");
    let files = [Path::new(&file)].into_iter().chain(takes_shared.then_some(shared.as_path()));
    let mut paths = files.flat_map(|file| folders.iter().map(move |folder| folder.join(file)));
    match paths.find(|path| path.is_file()) {
        None if !is_built_in => Err(Failure::error(format!(
            "cannot find `-l{}`: no `-L` folder holds `{}`",
            name.display(),
            file.display()
        ))),
        found => Ok(found),
    }
}

/// Loads an object, or an archive of them.
pub fn load_compiled(path: &Path, target: Target) -> Outcome<sprout_middle::Input> {
    let file = read(path)?;
    let bytes = file.strip_prefix(object_file::LIBRARY_HEADING).unwrap_or(&file);
    if bytes.starts_with(&MAGIC) || bytes.starts_with(&THIN_MAGIC) {
        archive_members(path, bytes, target).map(sprout_middle::Input::Archive)
    } else {
        decode(path, bytes, target).map(sprout_middle::Input::Module)
    }
}

fn archive_members(path: &Path, bytes: &[u8], target: Target) -> Outcome<Vec<Module>> {
    let damaged =
        |cause| Failure::cannot("link", path, format!("the archive is damaged ({cause})"));
    let mut modules = Vec::new();
    for member in ArchiveFile::parse(bytes).map_err(damaged)?.members() {
        let member = member.map_err(damaged)?;
        let name = OsStr::from_bytes(member.name());
        modules.push(if member.is_thin() {
            let file = path.with_file_name(name);
            decode(&file, &read(&file)?, target)?
        } else {
            let place = format!("{}({})", path.display(), name.display());
            decode(place.as_ref(), member.data(bytes).map_err(damaged)?, target)?
        });
    }
    Ok(modules)
}

fn decode(place: &Path, bytes: &[u8], target: Target) -> Outcome<Module> {
    object::decode(object_file::unwrap(bytes), target)
        .map_err(|cause| Failure::cannot("link", place, cause))
}
