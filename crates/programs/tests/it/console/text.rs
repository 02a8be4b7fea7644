//! Input, messages and colours.

use std::fs;

use grid_geom::markup::heat;
use programs::console::Failure;

use super::{Folder, printed, refusal};

/// What a terminal is sent for a space on each of these colours.
fn drawn(colors: &[[u8; 3]], term: &str, colorterm: &str) -> String {
    let folder = Folder::with(&[]);
    let swatch = |[red, green, blue]: &[u8; 3]| format!("\x1b[48;2;{red};{green};{blue}m ");
    fs::write(
        folder.path("in"),
        String::from_iter(colors.iter().map(swatch)),
    )
    .unwrap();
    let variables = [
        ("CLICOLOR_FORCE", "1"),
        ("TERM", term),
        ("COLORTERM", colorterm),
    ];
    printed(folder.command("in").envs(variables))
}

#[test]
fn a_terminal_gets_the_colours_that_it_has() {
    for (term, colorterm, expected) in [
        ("xterm-256color", "truecolor", "\x1b[48;2;255;255;0m "),
        ("xterm-direct", "", "\x1b[48;2;255;255;0m "),
        ("xterm-256color", "", "\x1b[48;5;226m "),
        ("linux", "", "\x1b[103m "),
    ] {
        assert_eq!(drawn(&[[255, 255, 0]], term, colorterm), expected);
    }
    assert_eq!(printed(&mut Folder::with(&[]).command("in")), "plain");
}

#[test]
fn among_16_colours_a_vivid_orange_is_magenta_and_a_heat_map_is_not() {
    let oranges = [[255, 165, 0], [255, 88, 0], [219, 123, 31]];
    assert_eq!(drawn(&oranges, "linux", ""), "\x1b[105m ".repeat(3));
    let shades = Vec::from_iter((0..=100).map(|step| heat(f64::from(step) / 100.0)));
    assert!(!drawn(&shades, "linux", "").contains("[105m"));
}

#[test]
fn an_escape_code_in_a_message_stays_text() {
    let folder = Folder::with(&[]);
    for arguments in ["\x1b[2J", "in \u{9b}[2J/a", "in --pause=\u{9b}[2J"] {
        let message = refusal(folder.command(arguments).env("CLICOLOR_FORCE", "1"));
        assert!(
            message.contains("[2J") && !message.contains(['\x1b', '\u{9b}']),
            "{message:?}"
        );
    }
}

#[test]
fn a_byte_order_mark_gives_the_encoding() {
    let folder = Folder::with(&[]);
    for bytes in [
        &b"\xef\xbb\xbf\xc3\xa9"[..],
        b"\xff\xfe\xe9\0",
        b"\xfe\xff\0\xe9",
    ] {
        fs::write(folder.path("in"), bytes).unwrap();
        assert_eq!(printed(&mut folder.command("in -")), "é");
    }
}

#[test]
fn bytes_that_are_no_text_are_refused_with_their_place() {
    let folder = Folder::with(&[]);
    fs::write(folder.path("in"), b"R\nU // caf\xe9").unwrap();
    let message = refusal(&mut folder.command("in"));
    assert!(
        message.contains("save it as UTF-8 (line 2, column 9)"),
        "{message}"
    );
}

#[test]
fn the_caret_stands_under_the_fault() {
    assert_eq!(
        Failure::at("a\r\n日本 bad end", 10..13, "no").to_string(),
        "no (line 2, column 4)\n  日本 bad end\n       ^^^"
    );
}
