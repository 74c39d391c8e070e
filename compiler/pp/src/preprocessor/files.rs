//! Finds headers on the search path, and reads each once.

use crate::Dependency;
use crate::options::Options;
use crate::text::{Text, read_source};
use crate::token::{Name, Span};
use rustc_hash::FxHashMap;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The folder that embedded headers appear to be in.
const EMBEDDED: &str = "<sprout>";

#[derive(Clone, Copy)]
pub(super) struct FileId(pub usize);

pub(super) struct Header {
    pub text: Arc<Text>,
    /// The macro of its include guard, once that has been seen.
    pub guard: Option<Name>,
    /// It has `#pragma once`.
    pub once: bool,
    /// It is among the dependencies already, or never will be.
    pub listed: bool,
}

struct Folder {
    path: PathBuf,
    system: bool,
}

pub(super) struct Files {
    search_path: Vec<Folder>,
    /// Where in the search path `#include <...>` starts.
    first_angled: usize,
    pub headers: Vec<Header>,
    /// Remembers absent files too.
    by_path: FxHashMap<PathBuf, Option<FileId>>,
    /// By device and inode, so that `#pragma once` sees through links and `..`.
    by_identity: FxHashMap<(u64, u64), FileId>,
    pub dependencies: Vec<Dependency>,
}

/// Where a file was found.
#[derive(Default)]
pub(super) struct Found {
    pub path: PathBuf,
    pub id: Option<FileId>,
    /// Where in the search path its `#include_next` starts.
    pub next_folder: Option<usize>,
    pub system: bool,
}

pub(super) struct HeaderName {
    pub path: PathBuf,
    pub angled: bool,
    pub span: Span,
}

impl Files {
    pub fn new(options: &Options) -> Self {
        let folders = |paths: &[PathBuf], system| -> Vec<Folder> {
            paths.iter().map(|path| Folder { path: path.clone(), system }).collect()
        };
        let mut search_path = folders(&options.quote_folders, false);
        search_path.extend(folders(&options.include_folders, false));
        search_path.extend(folders(&options.system_folders, true));
        search_path.extend(
            options.embedded_headers.map(|_| Folder { path: EMBEDDED.into(), system: true }),
        );
        search_path.extend(folders(&options.last_folders, true));
        Files {
            search_path,
            first_angled: options.quote_folders.len(),
            headers: Vec::new(),
            by_path: FxHashMap::default(),
            by_identity: FxHashMap::default(),
            dependencies: Vec::new(),
        }
    }

    pub fn search(
        &mut self,
        name: &HeaderName,
        from: &Found,
        next: bool,
        options: &Options,
    ) -> io::Result<Option<Found>> {
        let resumed = from.next_folder.filter(|_| next);
        if name.path.is_absolute() || (!name.angled && resumed.is_none()) {
            let path = from.path.parent().unwrap_or(Path::new("")).join(&name.path);
            if let id @ Some(_) = self.load(&path, options)? {
                return Ok(Some(Found { path, id, next_folder: Some(0), system: from.system }));
            }
        }
        for index in resumed.unwrap_or(if name.angled { self.first_angled } else { 0 })
            ..self.search_path.len()
        {
            let folder = &self.search_path[index];
            let (path, system) = (folder.path.join(&name.path), folder.system || from.system);
            if let id @ Some(_) = self.load(&path, options)? {
                return Ok(Some(Found { path, id, next_folder: Some(index + 1), system }));
            }
        }
        Ok(None)
    }

    pub fn load(&mut self, path: &Path, options: &Options) -> io::Result<Option<FileId>> {
        if let Some(&known) = self.by_path.get(path) {
            return Ok(known);
        }
        let id = match (path.strip_prefix(EMBEDDED), options.embedded_headers) {
            (Ok(name), Some(find)) => {
                name.to_str().and_then(find).map(|bytes| self.add(Text::new(bytes, false), true))
            }
            _ => self.load_from_disk(path, options.standard.strict)?,
        };
        self.by_path.insert(path.to_owned(), id);
        Ok(id)
    }

    fn load_from_disk(&mut self, path: &Path, trigraphs: bool) -> io::Result<Option<FileId>> {
        let file = match File::open(path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            other => other?,
        };
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Ok(None);
        }
        let identity = (metadata.dev(), metadata.ino());
        if !self.by_identity.contains_key(&identity) {
            let id = self.add(Text::new(read_source(file, metadata.len())?, trigraphs), false);
            self.by_identity.insert(identity, id);
        }
        Ok(Some(self.by_identity[&identity]))
    }

    /// An embedded header is no file that `make` could depend on.
    fn add(&mut self, text: Text, embedded: bool) -> FileId {
        self.headers.push(Header {
            text: Arc::new(text),
            guard: None,
            once: false,
            listed: embedded,
        });
        FileId(self.headers.len() - 1)
    }
}
