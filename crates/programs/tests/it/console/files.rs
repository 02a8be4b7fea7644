//! Saving files.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};

use programs::console::Outputs;

use super::{Folder, printed, refusal};

fn set_mode(folder: &Folder, name: &str, mode: u32) {
    fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_write_that_fails_through_a_link_leaves_the_old_file_whole() {
    let folder = Folder::with(&["a"]);
    symlink("a", folder.path("link")).unwrap();
    let mut with_no_room = folder.command_after("trap '' XFSZ; ulimit -f 0", "in link");
    assert!(refusal(&mut with_no_room).contains("cannot write link"));
    assert_eq!(folder.read("a"), "old");
    assert_eq!(folder.names(), ["a", "in", "link"]);
}

#[test]
fn finishing_after_a_failed_write_keeps_the_old_file() {
    let folder = Folder::with(&["a"]);
    let path = folder.path("a");
    let mut outputs = Outputs::new([], [path.as_path()]).unwrap();
    let written = outputs.write(&path, |file| {
        file.write_all(b"half")?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(written.is_err());
    outputs.finish().unwrap();
    assert_eq!(folder.read("a"), "old");
    assert_eq!(folder.names(), ["a", "in"]);
}

#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_mode() {
    let folder = Folder::with(&["private"]);
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    set_mode(&folder, "private", 0o600);
    for (target, link, expected) in [("private", "a", 0o600), ("fresh", "b", mode("in"))] {
        symlink(target, folder.path(link)).unwrap();
        printed(&mut folder.command(&format!("in {link}")));
        assert!(folder.path(link).is_symlink());
        assert_eq!(folder.read(target), "new");
        assert_eq!(mode(target), expected);
    }
}

#[test]
fn a_read_only_file_is_refused_before_any_work() {
    let folder = Folder::with(&["a", "locked"]);
    set_mode(&folder, "locked", 0o444);
    symlink("locked", folder.path("link")).unwrap();
    for (input, output) in [("in", "locked"), ("in", "link"), ("missing", "locked")] {
        assert_eq!(
            refusal(&mut folder.command(&format!("{input} a {output}"))),
            format!("error: cannot write {output}: it is read-only\n")
        );
    }
    assert_eq!([folder.read("a"), folder.read("locked")], ["old"; 2]);
    assert_eq!(folder.names(), ["a", "in", "link", "locked"]);
}

#[test]
fn a_file_that_becomes_read_only_during_the_run_is_kept() {
    let folder = Folder::with(&["a", "b"]);
    let mut outputs = Outputs::new([], []).unwrap();
    for name in ["a", "b"] {
        outputs
            .write(&folder.path(name), |file| file.write_all(b"new"))
            .unwrap();
    }
    set_mode(&folder, "b", 0o444);
    assert!(outputs.finish().is_err());
    assert_eq!([folder.read("a"), folder.read("b")], ["old"; 2]);
}

#[test]
fn no_output_is_replaced_unless_all_are_ready() {
    let folder = Folder::with(&["a"]);
    fs::create_dir(folder.path("folder")).unwrap();
    // The first is found out before any work, and the second only once `a` has its draft.
    for bad in ["none/b", "folder"] {
        let message = refusal(&mut folder.command(&format!("in a {bad}")));
        assert!(message.contains(&format!("cannot write {bad}")));
        assert_eq!(folder.read("a"), "old");
        assert_eq!(folder.names(), ["a", "folder", "in"]);
    }
}

#[test]
fn a_run_can_save_more_files_than_it_can_hold_open() {
    let folder = Folder::with(&[]);
    let names = Vec::from_iter((0..200).map(|number| number.to_string()));
    printed(&mut folder.command_after("ulimit -n 100", &format!("in {}", names.join(" "))));
    assert!(names.iter().all(|name| folder.read(name) == "new"));
    assert_eq!(folder.names().len(), 201);
}

#[test]
fn files_are_written_whatever_the_pipe_does() {
    for arguments in ["in a", "in - a", "in /dev/null a"] {
        let folder = Folder::with(&["a"]);
        let (_, closed_pipe) = io::pipe().unwrap();
        printed(folder.command(arguments).stdout(closed_pipe));
        assert_eq!(folder.read("a"), "new");
    }
}

#[test]
fn a_dash_is_standard_output_and_other_text_makes_way() {
    let folder = Folder::with(&[]);
    let output = folder.command("in -").output().unwrap();
    assert_eq!(output.stdout, b"new");
    assert_eq!(output.stderr, b"plain");
    assert_eq!(folder.names(), ["in"]);
}

#[test]
fn one_file_cannot_serve_twice_by_any_name() {
    let folder = Folder::with(&[]);
    symlink("in", folder.path("link")).unwrap();
    for arguments in ["in ./a a", "in - -", "in link", "link in", "- in"] {
        let input = File::open(folder.path("in")).unwrap();
        let message = refusal(folder.command(arguments).stdin(input));
        assert!(message.contains("of their own"), "{arguments}");
    }
    assert_eq!(folder.names(), ["in", "link"]);
}
