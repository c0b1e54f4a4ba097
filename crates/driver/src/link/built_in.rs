//! Runs the linker that is part of rhc, noting what it reads and keeping its output in memory.

use super::stamp;
use libwild::error::Result;
use libwild::{FileSystem, FileType, OsFileSystem, OutputFileData, OutputOptions};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Outcome {
    pub bytes: Vec<u8>,
    /// For [`stamp::Stamp::files`].
    pub consulted: BTreeMap<PathBuf, u128>,
}

pub fn run(arguments: &[String], cache_folder: &Path) -> Result<Outcome> {
    let mut parsed = libwild::Args::new(|| arguments.iter())?;
    parsed.parse(|| arguments.iter())?;
    let files = Watched { cache_folder: cache_folder.into(), outcome: Arc::default() };
    libwild::Linker::with_file_system(files.clone()).run(&parsed)?;
    Ok(std::mem::take(&mut files.outcome()))
}

#[derive(Clone)]
struct Watched {
    cache_folder: Arc<Path>,
    outcome: Arc<Mutex<Outcome>>,
}

impl Watched {
    fn outcome(&self) -> MutexGuard<'_, Outcome> {
        self.outcome.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It comes before the linker looks, so that a file which changes in between counts as changed.
    fn note(&self, path: &Path) {
        if !self.outcome().consulted.contains_key(path) {
            let state = stamp::state(path, &self.cache_folder);
            self.outcome().consulted.entry(path.to_owned()).or_insert(state);
        }
    }
}

impl FileSystem for Watched {
    type Input = <OsFileSystem as FileSystem>::Input;
    type Output = Buffer;

    fn open_input(&self, path: &Path, prepopulates: bool) -> Result<(Self::Input, Option<Arc<File>>)> {
        self.note(path);
        OsFileSystem.open_input(path, prepopulates)
    }

    fn file_type(&self, path: &Path) -> Result<FileType> {
        self.note(path);
        OsFileSystem.file_type(path)
    }

    fn canonicalize(&self, path: &Path) -> Result<PathBuf> {
        OsFileSystem.canonicalize(path)
    }

    // The linker uses these two to clear away the old output, which must stay until the new one is whole.
    fn remove_file(&self, _: &Path) -> Result {
        Ok(())
    }

    fn rename_file(&self, _: &Path, _: &Path) -> Result {
        Ok(())
    }

    fn create_output(&self, _: Arc<Path>, options: OutputOptions) -> Result<Buffer> {
        Ok(Buffer { bytes: vec![0; options.size as usize], files: self.clone() })
    }

    fn write_auxiliary(&self, path: &Path, bytes: &[u8]) -> Result {
        crate::files::write(path, bytes).map_err(|failure| libwild::error::Error::with_message(failure.reason()))
    }
}

/// A mapped file would be faster to fill, but on a full disk it kills the process.
struct Buffer {
    bytes: Vec<u8>,
    files: Watched,
}

impl OutputFileData for Buffer {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    fn finish(self) -> Result {
        self.files.outcome().bytes = self.bytes;
        Ok(())
    }
}
