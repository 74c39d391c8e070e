//! `fetch`: downloads the packages' tarballs. A file gets its name only once it has its pinned sum.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::error::ErrorKind;
use ureq::Agent;
use xshell::{Shell, cmd};

use crate::bootstrap::TccOption;
use crate::chain::{self, Pin};
use crate::project::Project;
use crate::sums::sha256;
use crate::{folder, report};

/// The target at which no package is built.
const TCC: &str = "tcc";
const SIZE_LIMIT: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    packages: Packages,
    #[command(flatten)]
    tcc: TccOption,
}

/// How far to go, and where the packages on the way come from.
#[derive(clap::Args)]
pub struct Packages {
    /// How far to go: tcc, gcc3 (GCC 3.4.6 for i386), gcc (GCC 14 for x86-64), or gcc-again (the same,
    /// rebuilt by itself as a check)
    #[arg(long, value_name = "TARGET", default_value = TCC)]
    to: String,
    /// Where the tarballs are, and where missing ones are put [default: sprout in the user's cache]
    #[arg(long, value_name = "DIR")]
    sources: Option<PathBuf>,
    /// The Debian mirror to download from [default: the one that apt uses]
    #[arg(long, value_name = "URL")]
    mirror: Option<String>,
}

/// The checked tarballs of a target.
pub struct Tarballs {
    pub target: String,
    pub folder: PathBuf,
    pub files: Vec<String>,
}

pub fn run(options: Options) -> Result<()> {
    let tarballs = options.packages.fetch(&Project::find()?)?;
    options.tcc.source()?;
    report::print(&match tarballs {
        Some(Tarballs { folder, files, .. }) => {
            format!("{} tarballs have their pinned sums in {}\n", files.len(), folder.display())
        }
        None => "TCC's source has its pinned sums\n".into(),
    })
}

impl Packages {
    pub fn go_past_tcc(&self) -> bool {
        self.to != TCC
    }

    /// Downloads what is missing. `None` means that the target is TCC.
    pub fn fetch(&self, project: &Project) -> Result<Option<Tarballs>> {
        if !self.go_past_tcc() {
            return Ok(None);
        }
        let targets = chain::targets(project)?;
        let Some(packages) = targets.get(&self.to) else {
            let known = targets.into_keys().collect::<Vec<_>>().join(", ");
            let message = format!("there is no target `{}`; there are {TCC}, {known}\n", self.to);
            clap::Error::raw(ErrorKind::InvalidValue, message).exit()
        };
        let cache = || Some(dirs::cache_dir()?.join("sprout"));
        let folder = self.sources.clone().or_else(cache).context("no cache: pass --sources DIR")?;
        let folder = std::path::absolute(folder)?;

        let mut files = Vec::new();
        for package in packages {
            let pin = Pin::read(project, package)?;
            let path = folder.join(&pin.file);
            if path.exists() {
                check(&folder::read(&path)?, &pin).with_context(|| {
                    format!("{} is not the source of {package}; remove it", path.display())
                })?;
            } else {
                save(&self.download(&pin)?, &path)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            files.push(pin.file);
        }
        Ok(Some(Tarballs { target: self.to.clone(), folder, files }))
    }

    fn download(&self, pin: &Pin) -> Result<Vec<u8>> {
        let mirror = self.mirror.clone().or_else(mirror_of_apt);
        let on_mirror = mirror.as_ref().zip(pin.debian.as_ref()).map(|(mirror, folder)| {
            format!("{}/{folder}/{}", mirror.trim_end_matches('/'), pin.file)
        });
        let mut failures = String::new();
        for address in on_mirror.iter().chain(&pin.upstream) {
            note!("downloading {}", pin.file);
            match get(address).and_then(|bytes| check(&bytes, pin).map(|()| bytes)) {
                Ok(bytes) => return Ok(bytes),
                Err(error) => failures += &format!("\n  {address}: {error:#}"),
            }
        }
        if mirror.is_none() {
            failures += "\n  apt names no Debian mirror here";
        }
        bail!(
            "cannot download {}{failures}\nPass --mirror URL, or put the file in --sources DIR.",
            pin.file
        )
    }
}

fn check(bytes: &[u8], pin: &Pin) -> Result<()> {
    let actual = sha256(bytes);
    ensure!(actual == pin.sha256, "its SHA-256 is {actual}, not the pinned {}", pin.sha256);
    Ok(())
}

fn mirror_of_apt() -> Option<String> {
    let sh = Shell::new().ok()?;
    let apt = cmd!(sh, "apt-get indextargets --format '$(REPO_URI)' 'Label: Debian'");
    let addresses = apt.ignore_stderr().read().ok()?;
    addresses.lines().find(|address| address.starts_with("http")).map(str::to_owned)
}

/// ureq reads the proxy variables.
fn get(address: &str) -> Result<Vec<u8>> {
    #[allow(deprecated, reason = "it builds quickly, and the files are public and pinned")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let minutes = |count| Some(Duration::from_mins(count));
    let config = Agent::config_builder()
        .timeout_connect(minutes(1))
        .timeout_recv_response(minutes(5))
        .timeout_recv_body(minutes(60));
    let mut response = config.build().new_agent().get(address).call()?;
    let mut bytes = Vec::new();
    let mut body = response.body_mut().with_config().limit(SIZE_LIMIT).reader();
    body.read_to_end(&mut bytes).context("the download was cut off")?;
    Ok(bytes)
}

/// Several runs may share the cache, so each writes under a name of its own.
fn save(mut bytes: &[u8], path: &Path) -> io::Result<File> {
    let folder = path.parent().expect("a tarball lies in a folder");
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    let mut file = builder.permissions(PermissionsExt::from_mode(0o666)).tempfile_in(folder)?;
    io::copy(&mut bytes, &mut file)?;
    Ok(file.persist(path)?)
}
