//! What the programs' console does to files, pipes and terminals, seen from outside a process.

mod files;
mod json;
mod signals;
mod text;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

static FIXTURE: LazyLock<PathBuf> = LazyLock::new(|| crate::support::program("console-fixture"));

/// A folder to run the fixture in.
struct Folder(TempDir);

impl Folder {
    /// The file `in` holds "new", and each of these holds "old".
    fn with(old_files: &[&str]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path("in"), "new").unwrap();
        for name in old_files {
            fs::write(folder.path(name), "old").unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of all its files, hidden ones too.
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// The fixture, with arguments that are parted by spaces.
    fn command(&self, arguments: &str) -> Command {
        self.command_after(":", arguments)
    }

    /// As `command`, in a process that first runs `setup` in a shell.
    fn command_after(&self, setup: &str, arguments: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command
            .arg("-c")
            .arg(format!("{setup}; exec \"$0\" \"$@\""));
        command.arg(&*FIXTURE).args(arguments.split(' '));
        command.current_dir(&self.0).env_clear();
        command
    }
}

/// The standard output of a run that succeeds.
#[track_caller]
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of a run that fails without a panic.
#[track_caller]
fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}
