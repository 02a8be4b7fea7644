//! The `contest` program, as a process.

mod json;
#[cfg(unix)]
mod plumbing;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use crate::support::{assert_picture_is_current, pictures_of};

const NEAR: &str = "1 2 8 3 1 4\n-1 1 0 2\n";
const CRATE: &str = env!("CARGO_MANIFEST_DIR");

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| crate::support::program("contest"));

fn start(folder: &Path, arguments: &[&str]) -> Child {
    let mut command = Command::new(&*PROGRAM);
    command
        .current_dir(folder)
        .args(arguments)
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Standard output if it succeeds, and standard error if it fails.
fn finish(mut child: Child, input: &[u8]) -> Result<String, String> {
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(1) => Err(text(output.stderr)),
        code => panic!("exit code {code:?}: {}", text(output.stderr)),
    }
}

fn run(folder: &Path, arguments: &[&str], input: &[u8]) -> Result<String, String> {
    finish(start(folder, arguments), input)
}

#[test]
fn reads_dane_and_writes_wynik_unless_it_fails() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(
        run(folder, &[], b"")
            .unwrap_err()
            .contains("cannot read dane.txt")
    );

    fs::write(folder.join("dane.txt"), NEAR).unwrap();
    assert_eq!(run(folder, &["dane.txt"], b"").unwrap(), "7\n");
    assert!(!folder.join("wynik.txt").exists());
    assert_eq!(run(folder, &[], b"").unwrap(), "");

    fs::write(folder.join("dane.txt"), "1 2 8 3 1 4\n-1 15 0 2\n").unwrap();
    let message = run(folder, &[], b"").unwrap_err();
    assert_eq!(
        message,
        "error: y1 must be from 1 to 4 (line 2, column 4)\n  -1 15 0 2\n     ^^\n"
    );
    assert_eq!(fs::read_to_string(folder.join("wynik.txt")).unwrap(), "7\n");
}

#[test]
fn reads_utf16_and_shows_the_route_without_colour_in_a_pipe() {
    let utf16: Vec<u8> = format!("\u{feff}{NEAR}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let output = run(Path::new(CRATE), &["-", "--route", "--draw"], &utf16).unwrap();
    assert!(
        output.starts_with("7\nWNEE\n") && output.contains("(1)") && !output.contains('\u{1b}')
    );
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let mut child = start(Path::new(CRATE), &["-", "--draw"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, NEAR.as_bytes()), Ok(String::new()));
}

#[test]
fn the_readme_pictures_are_current() {
    let pictures = pictures_of("dice-roll");
    for (name, input, flags) in [
        ("near.svg", NEAR, &[][..]),
        ("far.svg", "1 2 8 3 1 4 -1000000000 1 1000000000 4", &[]),
        ("board.svg", "1 2 8 3 1 4 1 1 14 4", &["--map", "board.txt"]),
    ] {
        let svg = run(
            &pictures,
            &[&["-", "--svg", "-"], flags].concat(),
            input.as_bytes(),
        );
        assert_picture_is_current("dice-roll", name, &svg.unwrap());
    }
}

#[test]
fn a_judges_input_gets_a_line_for_each_case() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let input = format!("2\n{NEAR}1 2 8 3 1 4\n0 2 -1 1\n");
    let answer =
        |flags: &[&str], input: &str| run(folder, &[&["-"], flags].concat(), input.as_bytes());
    assert_eq!(answer(&[], &format!("1\n{NEAR}")).unwrap(), "7\n");
    assert_eq!(answer(&[], &input).unwrap(), "7\n4\n");
    assert_eq!(answer(&["--route"], &input).unwrap(), "7\nWNEE\n4\nSW\n");
    assert!(
        answer(&["--svg", "a.svg"], &input)
            .unwrap_err()
            .contains("the input has 2")
    );

    fs::write(folder.join("map"), "..#").unwrap();
    let on_map = answer(
        &["--map", "map"],
        "2\n1 1 1 1 1 1\n1 1 2 1\n1 1 1 1 1 1\n1 1 3 1",
    );
    assert!(on_map.unwrap_err().contains("case 2: the goal (3, 1)"));

    fs::write(folder.join("dane.txt"), input).unwrap();
    run(folder, &[], b"").unwrap();
    assert_eq!(
        fs::read_to_string(folder.join("wynik.txt")).unwrap(),
        "7\n4\n"
    );
}

#[test]
fn animate_writes_a_moving_picture_of_one_case() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, flags) = (folder.path(), ["-", "--animate", "a.svg", "--title", "<b>"]);
    let refusal = run(folder, &flags, format!("2\n{NEAR}{NEAR}").as_bytes()).unwrap_err();
    assert!(refusal.contains("--animate draws one case") && !folder.join("a.svg").exists());

    assert_eq!(run(folder, &flags, NEAR.as_bytes()).unwrap(), "7\n");
    let route = NEAR.parse::<dice_roll::Contest>().unwrap().route();
    let expected = route.picture().with_title("<b>").to_animated_svg();
    assert_eq!(fs::read_to_string(folder.join("a.svg")).unwrap(), expected);
}

#[test]
fn a_flag_that_could_do_nothing_is_refused() {
    let refusal = |flags: &[&str]| {
        let output = start(Path::new(CRATE), flags).wait_with_output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal(&["-", "--route", "--title", "x"]).contains("--draw"));
    assert!(refusal(&["-", "--map", "-"]).contains("both be standard input"));
    assert!(refusal(&["-", "--svg", "-", "--animate", "-"]).contains("a file of their own"));
}
