//! Writes results. A file is replaced in one step, so it is either the old one or the whole new one.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, RenameFlags, renameat_with};

use crate::failure::{Failure, Outcome, usage};

/// Before the umask.
const PLAIN: u32 = 0o666;
const EXECUTABLE: u32 = 0o777;

const MAX_LINKS: usize = 40;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Destination {
    Stdout,
    File(PathBuf),
}

impl Destination {
    pub fn named(path: &Path) -> Destination {
        if path.as_os_str() == "-" { Destination::Stdout } else { Destination::File(path.into()) }
    }

    /// Refuses a destination that is one of the inputs, by any name.
    pub fn refuse_overwriting<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Outcome {
        let identity = |path: &Path| {
            fs::metadata(path)
                .ok()
                .filter(|file| file.is_file())
                .map(|file| (file.dev(), file.ino()))
        };
        if let Destination::File(path) = self
            && let output @ Some(_) = identity(path)
            && let Some(input) = inputs.into_iter().find(|input| identity(input) == output)
        {
            return usage(format!(
                "the output `{}` would overwrite the input `{}`",
                path.display(),
                input.display()
            ));
        }
        Ok(())
    }

    pub fn write_text(&self, bytes: &[u8]) -> Outcome {
        self.write_with(|out| out.write_all(bytes))
    }

    pub fn write_executable(&self, bytes: &[u8]) -> Outcome {
        self.write(EXECUTABLE, |out| out.write_all(bytes))
    }

    pub fn write_with(&self, fill: impl FnOnce(&mut Sink) -> io::Result<()>) -> Outcome {
        self.write(PLAIN, fill)
    }

    fn write(&self, mode: u32, fill: impl FnOnce(&mut Sink) -> io::Result<()>) -> Outcome {
        let (result, path) = match self {
            Destination::Stdout => (stream(&mut io::stdout().lock(), fill), Path::new("<stdout>")),
            Destination::File(path) => (write_file(path, mode, fill), path.as_path()),
        };
        result.map_err(|cause| match cause.kind() {
            ErrorKind::BrokenPipe => Failure::Silent,
            _ => Failure::cannot("write", path, cause),
        })
    }
}

pub type Sink<'a> = BufWriter<&'a mut dyn Write>;

fn stream(out: &mut dyn Write, fill: impl FnOnce(&mut Sink) -> io::Result<()>) -> io::Result<()> {
    let mut sink = BufWriter::with_capacity(1 << 16, out);
    fill(&mut sink)?;
    sink.flush()
}

fn write_file(
    path: &Path,
    mode: u32,
    fill: impl FnOnce(&mut Sink) -> io::Result<()>,
) -> io::Result<()> {
    let Some(path) = replaceable(path)? else {
        return stream(&mut File::options().append(true).open(path)?, fill);
    };
    let create = |name: &Path| File::options().write(true).create_new(true).mode(mode).open(name);
    let mut file = tempfile::Builder::new()
        .prefix(".sprout-")
        .make_in(path.parent().unwrap_or(&path), create)?;
    stream(file.as_file_mut(), fill)?;
    let temporary = file.into_temp_path();
    // Renaming over a file makes ext4 flush, which takes longer than a small compile. An exchange
    // is as atomic and does not; the old file then goes with the temporary name.
    match renameat_with(CWD, &*temporary, CWD, &path, RenameFlags::EXCHANGE) {
        Ok(()) => temporary.close(),
        Err(_) => Ok(temporary.persist(path)?),
    }
}

/// The regular or absent file that a path leads to. A device, a pipe or an open descriptor is
/// written in place instead.
fn replaceable(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            break;
        }
        match fs::symlink_metadata(&path) {
            Ok(link) if link.is_symlink() => path.set_file_name(fs::read_link(&path)?),
            Ok(other) if !other.is_file() => break,
            _ => return Ok(Some(path)),
        }
    }
    Ok(None)
}
