//! That the program's files, pipes and text all go through the console, which grid-geom tests.
#![cfg(unix)]

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use cube_net::Cube;

use super::{command, printed, printed_by, refusal, scratch};

fn failure_in(folder: &Path, command: &mut Command) -> String {
    let output = command.current_dir(folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn text_of(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn no_output_is_replaced_unless_all_are_ready() {
    let folder = scratch("together");
    fs::write(folder.join("a.png"), "old").unwrap();
    fs::create_dir(folder.join("folder")).unwrap();
    // The first is found out before any work, and the second only once the PNG is made.
    for svg in ["none/a.svg", "folder"] {
        failure_in(
            &folder,
            &mut command(&["--png", "a.png", "--svg", svg, "R"]),
        );
        assert_eq!(text_of(&folder, "a.png"), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn files_are_written_whatever_the_pipe_does() {
    let folder = scratch("pipe");
    for flags in ["R --png -", "R", "--scramble --count 2"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut run = command(&["-n", "6", "--svg", "o.svg"]);
        run.args(flags.split(' '))
            .current_dir(&folder)
            .stdout(writer);
        assert!(run.output().unwrap().status.success(), "{flags}");
        assert!(text_of(&folder, "o.svg").ends_with("</svg>\n"));
        fs::remove_file(folder.join("o.svg")).unwrap();
    }
}

#[test]
fn one_file_cannot_serve_twice_by_any_name() {
    let folder = scratch("same");
    let facelets = Cube::SOLVED.to_facelets();
    fs::write(folder.join("in"), &facelets).unwrap();
    for flags in [
        "--svg ./same --png same R",
        "--from-file in --svg in",
        "--from-file - --svg in",
        "--scramble --count 2 --png a --svg a-2",
    ] {
        let mut run = command(&flags.split(' ').collect::<Vec<_>>());
        run.stdin(File::open(folder.join("in")).unwrap());
        assert!(
            failure_in(&folder, &mut run).contains("of their own"),
            "{flags}"
        );
    }
    assert_eq!(text_of(&folder, "in"), facelets);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn an_escape_code_stays_text() {
    let texts = [
        printed(&["--summary", "R // \x1b[2J \u{9b}2J"]),
        refusal(&["R Q \x1b[2J"]),
    ];
    for text in texts {
        assert!(
            text.contains("[2J") && !text.contains(['\x1b', '\u{9b}']),
            "{text:?}"
        );
    }
}

#[test]
fn a_terminal_of_16_colours_gets_six_hues_in_every_scheme() {
    for scheme in ["default", "wca", "color-blind"] {
        let mut run = command(&["-n1", "-c", "--scheme", scheme, ""]);
        let net = printed_by(run.envs([("CLICOLOR_FORCE", "1"), ("TERM", "linux")]), b"");
        // Backgrounds are 40 to 47, and 100 to 107 are their bright twins, which may look the same.
        let hues: HashSet<u8> = (net.split("\x1b["))
            .filter_map(|code| code.split_once('m')?.0.parse().ok())
            .filter(|code| matches!(code, 40..=47 | 100..=107))
            .map(|code| code % 10)
            .collect();
        assert_eq!(hues.len(), 6, "{net:?}");
    }
}
