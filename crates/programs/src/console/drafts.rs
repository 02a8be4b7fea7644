//! Hidden files that are written beside their targets, and then renamed over them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{io, thread};

use tempfile::{NamedTempFile, TempPath};

use super::failure::Failure;
use super::interrupt;

/// Drafts are synced this many at a time, so that the file system can commit them together. It is
/// well below the 256 open files that macOS allows.
const SYNC_BATCH: usize = 64;

/// A draft's name is this, and then so many random letters and digits.
const PREFIX: &str = ".tmp";
const RANDOM_LEN: usize = 6;

/// Whether a file is named as a draft is. A run that is killed outright leaves its drafts behind.
pub fn is_named_as_draft(path: &Path) -> bool {
    let random = path
        .file_name()
        .and_then(|name| name.to_str()?.strip_prefix(PREFIX));
    random.is_some_and(|random| {
        random.len() == RANDOM_LEN && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

/// Finished drafts, each with its target. Dropping them deletes them.
#[derive(Debug, Default)]
pub(super) struct Drafts {
    unsynced: Vec<(NamedTempFile, PathBuf)>,
    on_disk: Vec<(TempPath, PathBuf)>,
}

impl Drafts {
    /// Writes a draft of `target`, which is an absolute path. One that fails is deleted at once.
    pub(super) fn write(
        &mut self,
        target: &Path,
        contents: impl FnOnce(&File) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut to_delete = interrupt::hold_off();
        // Unlike a temporary file's, a new file's mode is the usual one.
        let folder = target.parent().unwrap_or(target);
        let draft = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LEN)
            .make_in(folder, |path| File::create_new(path))?;
        to_delete.push(draft.path().to_owned());
        drop(to_delete);

        if let Ok(old) = fs::metadata(target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        contents(draft.as_file())?;
        self.unsynced.push((draft, target.to_owned()));
        Ok(())
    }

    /// Syncs the open drafts and closes them, if they make a whole batch.
    pub(super) fn sync_full_batch(&mut self) -> Result<(), Failure> {
        match self.unsynced.len() {
            SYNC_BATCH.. => self.sync(),
            _ => Ok(()),
        }
    }

    /// Renames every draft over its target, once all are on the disk. Without the sync, a power cut
    /// could leave an empty file in place of the old one.
    pub(super) fn commit(&mut self) -> Result<(), Failure> {
        self.sync()?;
        if self.on_disk.is_empty() {
            return Ok(());
        }
        // A file may have been protected during a long run.
        for (_, target) in &self.on_disk {
            check_writable(target).map_err(|error| Failure::cannot_write(target, error))?;
        }
        let _all_or_none = interrupt::hold_off();
        self.on_disk.drain(..).try_for_each(|(draft, target)| {
            (draft.persist(&target)).map_err(|failed| Failure::cannot_write(&target, failed.error))
        })
    }

    fn sync(&mut self) -> Result<(), Failure> {
        let batch = std::mem::take(&mut self.unsynced);
        thread::scope(|scope| {
            let start =
                |file| thread::Builder::new().spawn_scoped(scope, move || File::sync_all(file));
            let syncs = Vec::from_iter(batch.iter().map(|(draft, _)| start(draft.as_file())));
            syncs
                .into_iter()
                .zip(&batch)
                .try_for_each(|(sync, (_, target))| {
                    sync.and_then(|thread| thread.join().expect("syncing does not panic"))
                        .map_err(|error| Failure::cannot_write(target, error))
                })
        })?;
        let close = |(draft, target): (NamedTempFile, _)| (draft.into_temp_path(), target);
        self.on_disk.extend(batch.into_iter().map(close));
        Ok(())
    }
}

/// Refuses a file that could not be written in place. A rename asks only the folder's permission.
pub(super) fn check_writable(target: &Path) -> io::Result<()> {
    match fs::metadata(target) {
        // Root can open any file, so the permission bits come first.
        Ok(old) if old.is_file() && old.permissions().readonly() => {
            Err(io::Error::other("it is read-only"))
        }
        Ok(old) if old.is_file() => File::options().write(true).open(target).map(drop),
        _ => Ok(()),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::fd::OwnedFd;

    use super::*;

    #[test]
    fn no_file_is_replaced_unless_every_draft_has_reached_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let targets = ["a", "b"].map(|name| folder.path().join(name));
        let mut drafts = Drafts::default();
        for target in &targets {
            fs::write(target, "old").unwrap();
            drafts.write(target, |_| Ok(())).unwrap();
        }
        // A pipe cannot be synced, so it stands in for a failing disk.
        *drafts.unsynced[1].0.as_file_mut() = OwnedFd::from(io::pipe().unwrap().1).into();

        assert!(drafts.commit().is_err());
        assert_eq!(targets.map(|path| fs::read(path).unwrap()), [b"old"; 2]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
