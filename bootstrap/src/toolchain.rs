//! The toolchain to keep: a patched TCC with its headers and libraries.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::folder::{self, Artifacts, Folder};
use crate::recipe::{self, Arch, Route};
use crate::workshop::{Outcome, Workshop};

pub struct Patch {
    name: String,
    text: Vec<u8>,
}

/// A user's patches: those that the file `series` lists, or else every `.patch` and `.diff` file in
/// name order.
pub fn read_series(folder: &Path) -> Result<Vec<Patch>> {
    let names: Vec<String> = if folder.join("series").is_file() {
        let list = String::from_utf8_lossy(&folder::read(&folder.join("series"))?).into_owned();
        let lines = list.trim_start_matches('\u{feff}').lines().map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
    } else {
        let entries = fs::read_dir(folder)
            .with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let mut names = entries
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect::<Result<Vec<_>>>()?;
        names.retain(|name| {
            !name.starts_with('.') && (name.ends_with(".patch") || name.ends_with(".diff"))
        });
        names.sort();
        names
    };
    ensure!(!names.is_empty(), "{} holds no .patch or .diff files", folder.display());
    let read = |name: String| {
        ensure!(
            folder::stays_inside(&name),
            "the series lists {name}, which is outside {}",
            folder.display()
        );
        Ok(Patch { text: folder::read(&folder.join(&name))?, name })
    };
    names.into_iter().map(read).collect()
}

/// Builds the toolchain with the tcc2 that `route` has left in the workshop.
pub fn build(workshop: &Workshop, route: Route, arch: Arch, patches: &[Patch]) -> Result<Outcome> {
    let job = route.to_string();
    let folder = workshop.folder(&job);
    let mut paths = Vec::new();
    for patch in patches {
        let path = format!("user-series/{}", patch.name);
        folder::write(&folder.join(&path), &patch.text)?;
        paths.push(path);
        // A patch from upstream may also touch files that the build does not read, such as tests.
        for name in patched_files(&patch.text)
            .filter(|name| !workshop.tcc.pinned.contains_key(name) && name != "config.h")
        {
            if let Ok(bytes) = workshop.tcc.unchecked(&name) {
                folder::write(&folder.join(recipe::TCC).join(name), &bytes)?;
            }
        }
    }
    workshop.run(&[(job, recipe::toolchain(workshop.project, arch, &paths))])
}

/// The names in a patch's `--- a/NAME` lines.
fn patched_files(patch: &[u8]) -> impl Iterator<Item = String> {
    let name = |line: &[u8]| {
        let line = String::from_utf8_lossy(line.strip_prefix(b"--- ")?);
        Some(line.split('\t').next()?.trim_end().split_once('/')?.1.to_owned())
    };
    patch.split(|&byte| byte == b'\n').filter_map(name).filter(|name| folder::stays_inside(name))
}

/// Puts a built toolchain under `prefix`, with the files of the folder `packages` if there is one,
/// and returns the path of its last compiler.
pub fn install(toolchain: Artifacts, packages: Option<&Path>, prefix: &Path) -> Result<PathBuf> {
    let within = format!("{}/", recipe::TOOLCHAIN);
    let mut files: Artifacts = toolchain
        .into_iter()
        .filter_map(|(name, file)| Some((name.strip_prefix(&within)?.to_owned(), file)))
        .collect();
    files.extend(packages.map(folder::read_artifacts).transpose()?.unwrap_or_default());

    // TCC alone leaves an installed GCC as it is, but one GCC takes the place of another.
    let is_replaced = |name: &str| match (packages, folder::top(name)) {
        (None, _) => name.starts_with("lib/tcc/"),
        (_, "bin" | "include" | "lib" | "lib64" | "libexec" | "share") => true,
        (_, top) => top.contains("-linux-"),
    };
    let mut prefix = Folder::open(prefix)?;
    prefix.publish_over(&files, is_replaced)?;
    Ok(prefix.path().join(if packages.is_some() { "bin/gcc" } else { "bin/tcc" }))
}
