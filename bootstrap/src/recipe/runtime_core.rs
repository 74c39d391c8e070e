//! The files of the runtime that are read before tcc2. The build copies only these, so the list
//! cannot leave one out, and `size` counts them.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use super::Arch;
use crate::project::{Project, RUNTIME};

/// Folders of the runtime. The first has the core's part of each header, and hides the whole one.
pub const INCLUDE_PATH: [&str; 2] = ["include/sprout/core", "include"];

/// The headers that TCC's source asks for.
const TCC_HEADERS: [&str; 13] = [
    "errno.h",
    "fcntl.h",
    "inttypes.h",
    "math.h",
    "setjmp.h",
    "stdarg.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "sys/mman.h",
    "sys/time.h",
    "time.h",
    "unistd.h",
];

/// What is linked with a TCC that runs on `arch` and compiles for `target`, by paths in a route's
/// working folder.
pub fn sources(arch: Arch, target: Arch) -> Vec<&'static str> {
    let core = ["runtime/tcc/constructors.c", "runtime/core.c"];
    let for_back_end: &[_] = match target {
        Arch::I386 => &[],
        Arch::X86_64 => &["runtime/libc/assert.c", "runtime/core/abort.c"],
    };
    [&[arch.start_file()], arch.tcc_helpers(), &core, for_back_end].concat()
}

/// All that the stages up to tcc2 read of the runtime, by paths in the project.
pub fn files(project: &Project, arch: Arch) -> BTreeSet<String> {
    let linked =
        [sources(arch, arch), sources(Arch::I386, arch), arch.unpatched_linking().into()].concat();
    let linked = linked.into_iter().filter_map(|name| name.strip_prefix("runtime/"));
    let headers = TCC_HEADERS.into_iter().filter_map(|name| find_header(project, name));
    with_included(project, linked.map(|name| format!("{RUNTIME}/{name}")).chain(headers))
}

/// The files, and those of the project that they include, directly or not.
pub fn with_included(
    project: &Project,
    files: impl IntoIterator<Item = String>,
) -> BTreeSet<String> {
    let mut waiting = Vec::from_iter(files);
    let mut found = BTreeSet::new();
    while let Some(file) = waiting.pop() {
        let Some(bytes) = project.files.get(&file).filter(|_| found.insert(file.clone())) else {
            continue;
        };
        let mut is_for_scripts = false;
        for line in String::from_utf8_lossy(bytes).lines() {
            let operand = line.strip_prefix("#include ").filter(|_| !is_for_scripts);
            waiting.extend(operand.and_then(|operand| find_included(project, &file, operand)));
            is_for_scripts = line == "#ifdef __sprout_script__";
        }
    }
    found
}

fn find_included(project: &Project, includer: &str, operand: &str) -> Option<String> {
    let name = operand.split(['<', '>', '"']).nth(1)?;
    if operand.starts_with('<') {
        return find_header(project, name);
    }
    let mut path = PathBuf::new();
    for component in Path::new(includer).with_file_name(name).components() {
        match component {
            Component::ParentDir => _ = path.pop(),
            _ => path.push(component),
        }
    }
    Some(path.display().to_string())
}

fn find_header(project: &Project, name: &str) -> Option<String> {
    let paths = INCLUDE_PATH.map(|folder| format!("{RUNTIME}/{folder}/{name}"));
    paths.into_iter().find(|path| project.files.contains_key(path))
}
