//! The `ways` program, as a process.

mod exports;
mod files;
mod flags;
mod groups;
mod json;
mod plumbing;
mod shapes;
mod studies;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

static WAYS: LazyLock<PathBuf> = LazyLock::new(|| crate::support::program("ways"));

struct Ended {
    code: i32,
    out: String,
    err: String,
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(&*WAYS);
    command
        .args(args)
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn fed(args: &[&str], input: &[u8]) -> Ended {
    let mut child = command(args).spawn().unwrap();
    // The program may refuse its flags without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Ended {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn ways(args: &[&str]) -> Ended {
    fed(args, b"")
}

/// A new folder that holds these files.
fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// The synthetic study, as a path.
const STUDY: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../unlock-pattern/tests/cases/study.txt"
);
