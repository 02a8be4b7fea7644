//! That the program's files, pipes and text all go through the console, which grid-geom tests.
#![cfg(unix)]

use std::fs::{self, File};

use super::{STUDY, command, fed, folder_with, ways};

#[test]
fn a_failure_leaves_the_old_picture_whole() {
    let folder = folder_with(&[("old.svg", "old"), ("bad.txt", "0258")]);
    for (flags, cause) in [
        (
            "--svg old.svg --report 0125 --train bad.txt",
            "bad.txt: bad lines",
        ),
        ("--svg old.svg --partial --size 5 0-1", "up to 20 dots"),
    ] {
        let output = command(&Vec::from_iter(flags.split(' ')))
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(fs::read(folder.path().join("old.svg")).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn a_picture_is_written_whatever_the_pipe_does() {
    for job in [
        &["0-2-4-7"][..],
        &["--partial", "01"],
        &["--report", "0125"],
        &["--study", "-f", STUDY],
    ] {
        let folder = folder_with(&[("o.svg", "old")]);
        let path = folder.path().join("o.svg");
        let (_, closed_pipe) = std::io::pipe().unwrap();
        let mut run = command(&[job, &["--draw", "--svg", "o.svg"]].concat());
        let output = run
            .current_dir(&folder)
            .stdout(closed_pipe)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        assert!(fs::read_to_string(&path).unwrap().ends_with("</svg>\n"));
    }
}

#[test]
fn a_closed_pipe_ends_a_table_quietly() {
    let (_, closed_pipe) = std::io::pipe().unwrap();
    let output = command(&["--table", "-f", STUDY])
        .stdout(closed_pipe)
        .output()
        .unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn a_dash_is_standard_output_and_the_list_makes_way() {
    let folder = folder_with(&[]);
    let output = command(&["--svg", "-", "0-2-4-7"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(output.stdout.starts_with(b"<svg") && output.stdout.ends_with(b"</svg>\n"));
    assert_eq!(output.stderr, b"01247\n10247\n74210\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_picture_never_replaces_an_input() {
    let folder = folder_with(&[("in", "0125")]);
    let input = folder.path().join("in");
    for flags in [
        "--report --file in --svg ./in",
        "--study --svg in",
        "--report 0125 --train in --svg in",
    ] {
        let mut run = command(&Vec::from_iter(flags.split(' ')));
        let output = run
            .current_dir(&folder)
            .stdin(File::open(&input).unwrap())
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("of their own"),
            "{flags}"
        );
        assert_eq!(fs::read(&input).unwrap(), b"0125");
    }
}

#[test]
fn an_escape_code_stays_text() {
    for ended in [
        ways(&["01 \x1b[2J"]),
        ways(&["--file", "\x1b[2J"]),
        ways(&["--draw", "--title", "\x1b[2J", "0-2-4"]),
        fed(&["--study", "--column", "dots"], b"\x1b[2J,id"),
        fed(&["--table", "--column", "dots"], b"dots,\x1b[2J"),
    ] {
        let text = ended.out + &ended.err;
        assert!(text.contains("[2J") && !text.contains('\x1b'), "{text:?}");
    }
}

#[test]
fn a_heat_map_has_the_colours_that_the_terminal_has() {
    let mut run = command(&["--study", "--file", STUDY]);
    run.envs([
        ("CLICOLOR_FORCE", "1"),
        ("TERM", "xterm-256color"),
        ("COLORTERM", ""),
    ]);
    let text = String::from_utf8(run.output().unwrap().stdout).unwrap();
    assert!(text.contains("8;5;") && !text.contains("8;2;"), "{text:?}");
}
