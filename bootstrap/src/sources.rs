//! Other projects' C sources. None is committed: cargo downloads the crates that carry them.

mod tcc;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;
pub use tcc::{TccSource, pinned_sums};

/// TCC 0.9.27, checked against the pinned sums. The folder is cargo's: do not write to it.
pub fn tcc_dir() -> Result<PathBuf> {
    let folder = TCC.fetch()?;
    TccSource::open(&folder)?;
    Ok(folder)
}

/// Lua 5.4's library sources.
pub fn lua_dir() -> Result<PathBuf> {
    LUA.fetch()
}

/// zlib's sources.
pub fn zlib_dir() -> Result<PathBuf> {
    ZLIB.fetch()
}

/// The `.c` files that lie directly in a folder, in name order.
pub fn c_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "c"));
    files.sort();
    Ok(files)
}

/// A crate, and the folder in it that holds the C.
struct Carrier {
    name: &'static str,
    version: &'static str,
    folder: &'static str,
}

const TCC: Carrier = Carrier { name: "libtcc", version: "0.2.0", folder: "src/tcc-0.9.27" };
const LUA: Carrier = Carrier { name: "lua-src", version: "551.1.1", folder: "lua-5.4.9" };
const ZLIB: Carrier = Carrier { name: "libz-sys", version: "1.1.33", folder: "src/zlib" };

impl Carrier {
    /// Asks cargo through a throwaway manifest, which works with or without a checkout.
    fn fetch(&self) -> Result<PathBuf> {
        let Self { name, version, folder } = self;
        let package = tempfile::tempdir().context("cannot make a temporary folder")?;
        let manifest = package.path().join("Cargo.toml");
        let text = format!(
            "[package]\nname = 'fetch'\nedition = '2021'\n[lib]\npath = 'none.rs'\n[workspace]\n\
             [dependencies]\n{name} = {{ version = '={version}', default-features = false }}\n"
        );
        fs::write(&manifest, text)
            .with_context(|| format!("cannot write {}", manifest.display()))?;

        let metadata = |flags: &[&str]| {
            let mut cargo = cargo();
            cargo.args(["metadata", "--format-version=1", "--manifest-path"]).arg(&manifest);
            process::run(cargo.args(flags))
        };
        // Without --offline, cargo would ask the registry even for what it has cached.
        let json = metadata(&["--offline"]).or_else(|_| metadata(&[]));
        let json = json.with_context(|| format!("cargo could not fetch {name} {version}"))?;
        let json: serde_json::Value = serde_json::from_slice(&json)?;
        let mut packages = json["packages"].as_array().into_iter().flatten();
        let found = packages.find(|package| package["name"] == *name);
        let found = found.and_then(|package| package["manifest_path"].as_str());
        Ok(Path::new(found.with_context(|| format!("cargo did not list {name}"))?)
            .with_file_name(folder))
    }
}

/// The cargo that started this program, or else the one on the path.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_crate_holds_its_sources() {
        assert!(tcc_dir().unwrap().join("tests/tests2").is_dir());
        assert!(lua_dir().unwrap().join("lua.h").is_file());
        assert!(zlib_dir().unwrap().join("zlib.h").is_file());
    }

    #[test]
    fn cargo_fetch_gets_the_same_versions() {
        for Carrier { name, version, .. } in [TCC, LUA, ZLIB] {
            let pin = format!("\"={version}\"");
            assert!(include_str!("../Cargo.toml").contains(&pin), "{name} is not {pin}");
        }
    }
}
