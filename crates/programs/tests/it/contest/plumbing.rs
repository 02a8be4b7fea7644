//! That the program's files, pipes and text all go through the console, which grid-geom tests.

use std::fs::{self, File};
use std::process::Command;

use tempfile::TempDir;

use super::{NEAR, PROGRAM, run};

/// A folder with the input `dane.txt`, and `old` in each of these files.
fn folder_with(old_files: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("dane.txt"), NEAR).unwrap();
    old_files
        .iter()
        .for_each(|file| fs::write(folder.path().join(file), "old").unwrap());
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn file_count(folder: &TempDir) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn no_output_is_replaced_unless_all_are_ready() {
    let folder = folder_with(&["wynik.txt"]);
    run(folder.path(), &["--svg", "none/a.svg"], b"").unwrap_err();
    assert_eq!(read(&folder, "wynik.txt"), "old");

    let folder = folder_with(&["a.svg"]);
    fs::create_dir(folder.path().join("wynik.txt")).unwrap();
    assert!(
        run(folder.path(), &["--svg", "a.svg"], b"")
            .unwrap_err()
            .contains("cannot write wynik.txt")
    );
    assert_eq!(
        (read(&folder, "a.svg"), file_count(&folder)),
        ("old".into(), 3)
    );
}

#[test]
fn files_are_written_whatever_the_pipe_does() {
    for (flags, file, ending) in [
        (&["dane.txt", "--svg", "a.svg"][..], "a.svg", "</svg>\n"),
        (&["--svg", "-"], "wynik.txt", "7\n"),
        (&["--draw"], "wynik.txt", "7\n"),
    ] {
        let folder = folder_with(&[]);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = Command::new(&*PROGRAM)
            .args(flags)
            .current_dir(&folder)
            .stdout(writer)
            .status();
        assert!(
            status.unwrap().success() && read(&folder, file).ends_with(ending),
            "{flags:?}"
        );
    }
}

#[test]
fn a_dash_is_standard_output_and_gets_the_picture_alone() {
    let folder = folder_with(&[]);
    let printed = run(folder.path(), &["dane.txt", "--svg", "-", "--route"], b"").unwrap();
    assert_eq!(
        printed,
        NEAR.parse::<dice_roll::Contest>().unwrap().route().to_svg()
    );
    assert_eq!(file_count(&folder), 1);
}

#[test]
fn one_file_cannot_serve_twice_by_any_name() {
    let folder = folder_with(&["map"]);
    for flags in [
        "dane.txt --svg dane.txt",
        "--svg ./wynik.txt",
        "- --svg dane.txt",
        "--map map --svg map",
    ] {
        let input = File::open(folder.path().join("dane.txt")).unwrap();
        let output = Command::new(&*PROGRAM)
            .args(flags.split(' '))
            .current_dir(&folder)
            .stdin(input)
            .output();
        assert!(
            String::from_utf8(output.unwrap().stderr)
                .unwrap()
                .contains("of their own"),
            "{flags}"
        );
    }
    assert_eq!(
        (read(&folder, "dane.txt"), read(&folder, "map")),
        (NEAR.into(), "old".into())
    );
    assert_eq!(file_count(&folder), 2);
}

#[test]
fn an_escape_code_stays_text() {
    let folder = folder_with(&[]);
    for text in [
        run(folder.path(), &["-"], b"1 2 \x1b[2J").unwrap_err(),
        run(
            folder.path(),
            &["--draw", "--title", "\x1b[2J \u{9b}2J"],
            b"",
        )
        .unwrap(),
    ] {
        assert!(
            text.contains("[2J") && !text.contains(['\x1b', '\u{9b}']),
            "{text:?}"
        );
    }
}
