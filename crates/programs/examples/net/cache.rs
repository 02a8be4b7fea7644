//! The program's folder in the user's cache, which holds the optimal solver's tables.
//!
//! A run holds a shared lock on the folder while it has a draft there, and the system frees that lock
//! however the run ends. So whoever gets the exclusive lock knows that every draft was abandoned.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fd_lock::RwLock;

use crate::console::{self, Failure, Outputs};

/// The first bytes of every table.
const SIGNATURE: &[u8] = b"cube-net optimal";

/// It may not exist yet.
pub(crate) fn folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("cube-net"))
}

/// The file appears whole or not at all, whatever stops this run and whatever another one does.
pub(crate) fn save(path: &Path, table: &[u8]) -> Result<(), Failure> {
    let folder = path.parent().expect("a table is in the cache folder");
    let mut builder = DirBuilder::new();
    // The XDG specification asks for this mode on every folder that is made.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    (builder.recursive(true).create(folder))
        .map_err(|error| Failure::new(format_args!("{}: {error}", folder.display())))?;

    // Where a folder cannot be locked, no run removes drafts either.
    let lock = File::open(folder).map(RwLock::new);
    let _saving = lock.as_ref().map(RwLock::read);
    let mut outputs = Outputs::new([], [path])?;
    outputs.write(path, |out| out.write_all(table))?;
    outputs.finish()
}

/// Removes what killed runs had written of their tables. It fails if another run is saving one.
pub(crate) fn remove_abandoned_drafts(folder: &Path) -> io::Result<()> {
    let mut lock = RwLock::new(File::open(folder)?);
    let _alone = lock.try_write()?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if console::is_named_as_draft(&path) && starts_as_table(&path).unwrap_or(false) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// Whether this is a plain file that could be a table cut short anywhere.
fn starts_as_table(path: &Path) -> io::Result<bool> {
    if !fs::symlink_metadata(path)?.is_file() {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?
        .take(SIGNATURE.len() as u64)
        .read_to_end(&mut start)?;
    Ok(SIGNATURE.starts_with(&start))
}
