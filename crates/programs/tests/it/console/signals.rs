//! A run that is interrupted while it has drafts.

use std::ffi::c_int;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::{Folder, printed};

const SIGNALS: [(&str, c_int); 4] = [
    ("HUP", SIGHUP),
    ("INT", SIGINT),
    ("QUIT", SIGQUIT),
    ("TERM", SIGTERM),
];

/// Starts a run that replaces `a` and makes `b`, and signals it once both drafts exist.
fn signalled_run(folder: &Folder, setup: &str, signal: &str) -> Child {
    let mut command = folder.command_after(setup, "in a b --pause");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut remarks = BufReader::new(child.stderr.take().unwrap()).lines();
    assert_eq!(remarks.next().unwrap().unwrap(), "paused");
    assert_eq!(folder.names().len(), 4);
    printed(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", child.id())]));
    child
}

#[test]
fn a_signal_ends_the_run_and_leaves_the_folder_as_it_was() {
    for (name, number) in SIGNALS {
        // These tests may have been started with the signal ignored. A child inherits that, but no handler.
        signal_hook::flag::register_conditional_default(number, Arc::new(true.into())).unwrap();
        let folder = Folder::with(&["a"]);
        let mut child = signalled_run(&folder, "ulimit -c 0", name);
        // `wait` would close this, and so end the pause.
        let _still_paused = child.stdin.take();
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(folder.read("a"), "old");
        assert_eq!(folder.names(), ["a", "in"]);
    }
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for (name, _) in SIGNALS {
        let folder = Folder::with(&["a"]);
        let mut child = signalled_run(&folder, &format!("trap '' {name}"), name);
        assert!(child.wait().unwrap().success(), "{name}");
        assert_eq!([folder.read("a"), folder.read("b")], ["new"; 2]);
    }
}
