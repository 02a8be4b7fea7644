//! The `net` program, run as a process.

#[cfg(target_os = "linux")]
mod cache;
mod cubes;
mod fewest_moves;
mod files;
mod flags;
mod gallery;
mod jobs;
mod json;
mod lists;
mod memo;
mod plumbing;
mod scrambles;
mod size2;
mod smart;
mod solving;
mod starts;

use std::io::Write;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use cube_net::{Cube, CubeN, Moves};
use serde_json::Value;
use tempfile::TempDir;

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| crate::support::program("net"));

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(&*PROGRAM);
    command
        .args(arguments)
        .env_remove("NO_COLOR")
        .env_remove("COLORTERM")
        .env_remove("TERM")
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// The standard output of a run that succeeds and has nothing to remark.
#[track_caller]
fn printed_by(command: &mut Command, input: &[u8]) -> String {
    let output = feed(command, input);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn printed(arguments: &[&str]) -> String {
    printed_by(&mut command(arguments), b"")
}

/// The standard error of a run that fails without a panic, and prints no result.
#[track_caller]
fn refusal(arguments: &[&str]) -> String {
    let output = feed(&mut command(arguments), b"");
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    assert_eq!(output.stdout, b"");
    String::from_utf8(output.stderr).unwrap()
}

/// Standard output, read as JSON Lines.
fn objects(output: &Output) -> Vec<Value> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn cube(moves: &str) -> Cube {
    Cube::apply(&moves.parse::<Moves>().unwrap())
}

fn turned(size: usize, moves: &str) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(&moves.parse().unwrap()).unwrap();
    cube
}

/// An empty folder for one test, deleted when it is dropped.
fn scratch(name: &str) -> impl Deref<Target = Path> + AsRef<Path> {
    struct Scratch(TempDir);

    impl Deref for Scratch {
        type Target = Path;

        fn deref(&self) -> &Path {
            self.0.path()
        }
    }

    impl AsRef<Path> for Scratch {
        fn as_ref(&self) -> &Path {
            self
        }
    }

    Scratch(TempDir::with_prefix(name).unwrap())
}
