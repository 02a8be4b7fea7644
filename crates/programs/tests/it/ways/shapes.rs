//! Shapes, smudges and single patterns.

use std::fs;
use std::io::Write;

use unlock_pattern::{Clue, Lock, Pattern, Rating};

use super::{STUDY, command, fed, folder_with, ways};
use crate::support::assert_picture_is_current;

#[test]
fn it_lists_in_the_notation_that_it_was_asked_in() {
    for (args, expected) in [
        (&["{(0,2),(2,4),(4,7)}"][..], "01247\n10247\n74210\n"),
        (&["02", "24", "47"], "01247\n10247\n74210\n"),
        (&["0->2->4->7"], "01247\n10247\n74210\n"),
        (&["0→2→4→7"], "01247\n10247\n74210\n"),
        (&["--keypad", "ac ce eh"], "12358\n21358\n85321\n"),
        (&["A-C C-E E-H"], "abceh\nbaceh\nhecba\n"),
        (&["--keypad", "13 35 58"], "12358\n21358\n85321\n"),
        (
            &["--set", "02 24 47"],
            "{[0,1,2,4,7],[1,0,2,4,7],[7,4,2,1,0]}\n",
        ),
        (&["--set", "be df fi"], "{[b,e,d,f,i]}\n"),
        (&["--min-length", "2", "05"], "05\n50\n"),
        (&["--size", "5x5", "5-0-14-9"], "5.0.7.14.9\n9.14.7.0.5\n"),
        (
            &["--size=5", "--rule=LineageOS", "5-0-14-9"],
            "5.0.7.14.9\n5.0.14.9\n9.14.0.5\n9.14.7.0.5\n",
        ),
    ] {
        let ended = ways(args);
        assert_eq!(
            (ended.code, &*ended.out, &*ended.err),
            (0, expected, ""),
            "{args:?}"
        );
    }
}

#[test]
fn it_reads_input_as_people_save_it() {
    let utf16 = "\u{feff}1,4\r\n3,5\r\n\r\n5,8\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    for input in [b"\xef\xbb\xbf 1 4 \r3 5\r5 8".to_vec(), utf16.collect()] {
        assert_eq!(fed(&[], &input).out, "14358\n");
    }
    let titled = fed(&[], b"Smudge\n14 35 58\n");
    assert!(titled.code == 1 && titled.err.contains("`Smudge` is a word"));
}

#[test]
fn no_pattern_is_no_error() {
    for (args, expected) in [(&["13 58"][..], ""), (&["--set", "13 58"], "{}\n")] {
        let ended = ways(args);
        assert_eq!((ended.code, &*ended.out), (0, expected));
        assert_eq!(ended.err, "no pattern draws this shape\n");
    }
}

#[test]
fn bad_input_gets_a_caret() {
    let ended = ways(&["13 39"]);
    assert_eq!((ended.code, &*ended.out), (1, ""));
    assert!(
        ended
            .err
            .ends_with("with --keypad (line 1, column 5)\n  13 39\n      ^\n")
    );
    for args in [
        &["--size", "9x3", "01"][..],
        &["--min-length", "1", "01"],
        &["--count", "--size", "6"],
    ] {
        let ended = ways(args);
        assert!(
            matches!(ended.code, 1 | 2) && ended.err.starts_with("error: "),
            "{args:?}"
        );
    }
}

#[test]
fn a_list_cut_short_says_so() {
    let lines = (0..8).map(|line| format!("{}-{} {line}-{} ", 8 * line, 8 * line + 7, 56 + line));
    let ended = ways(&[
        "--size",
        "8x8",
        "--max-steps",
        "1000000",
        &lines.collect::<String>(),
    ]);
    assert!(
        ended.code == 0 && ended.err.contains("incomplete") && ended.err.contains("--max-steps")
    );
    let ended = ways(&["--max-patterns", "1", "02 24 47"]);
    assert!(ended.out == "01247\n" && ended.err.contains("--max-patterns"));
    // A list of ten million would reserve over 1 GB.
    let ended = ways(&["--max-patterns", "10000000", "02 24 47"]);
    assert!(ended.code != 0 && ended.err.contains("5000000"));
}

#[test]
fn a_blank_input_is_named() {
    let ended = fed(&[], b"\r\n");
    assert!(ended.code == 0 && ended.out.is_empty() && ended.err.contains("has no strokes"));
    assert!(
        fed(&["--partial", "--count"], b"")
            .err
            .contains("has no strokes")
    );
    let ended = fed(&["--table"], b"\r\n");
    assert!(ended.code == 0 && ended.err.contains("has no patterns"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["--size", "8x8"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"0-7").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_report_and_the_counts() {
    assert_eq!(
        ways(&["--report", "10247"]).out,
        include_str!("../../cases/report.txt")
    );
    let large = ways(&["--report", "--size", "6x6", "0.1.2.3"]);
    assert!(large.out.contains("look the same: 7\n") && large.out.contains("up to 20 dots"));
    assert!(
        ways(&["--count"])
            .out
            .ends_with(" 9 dots  140,704\nin all   389,112\n")
    );
}

#[test]
fn colour_is_for_terminals() {
    let is_colored = |variables: &[&str]| {
        let mut command = command(&["--draw", "02 24 47"]);
        let output = command
            .envs(variables.iter().map(|name| (name, "1")))
            .output()
            .unwrap();
        output.stdout.contains(&0x1b)
    };
    assert!(!is_colored(&[]));
    assert!(is_colored(&["CLICOLOR_FORCE"]));
    assert!(!is_colored(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn the_readme_pictures_are_current() {
    for (name, args) in [
        ("sheet.svg", &["0-2-4-7"][..]),
        (
            "heat.svg",
            &["--study", "--file", STUDY, "--title", "A synthetic study"],
        ),
        ("pattern.svg", &["--report", "134075826"]),
        (
            "large.svg",
            &["--report", "--size", "4x4", "5.6.4.7.14.13.8.1.2"],
        ),
    ] {
        let flag = if name == "sheet.svg" {
            "--animate"
        } else {
            "--svg"
        };
        let fresh = ways(&[args, &[flag, "-"]].concat()).out;
        assert_picture_is_current("unlock-pattern", name, &fresh);
    }
}

#[test]
fn the_report_rates_the_z_weak_whatever_the_meters_say() {
    let report = ways(&["--report", "--keypad", "1->2->3->5->7->8->9"]).out;
    assert!(report.starts_with("Pattern 1235789 on the 3×3 lock is weak\n"));
    assert!(report.contains("\nWell known: ") && report.contains("Andriotis  3 (strong)"));
}

#[test]
fn the_report_offers_a_strong_pattern_that_the_blocklist_allows() {
    let short = Lock::ANDROID.candidates([Clue::MaxLength(7)]).unwrap();
    let blocklist = String::from_iter(short.iter().map(|pattern| format!("{pattern}\n")));
    let offers = [(); 3].map(|()| {
        let args = ["--report", "03678", "--from-zero", "--blocklist", "-"];
        let report = fed(&args, blocklist.as_bytes()).out;
        let (_, rest) = report.split_once("instead, drawn at random: ").unwrap();
        rest.lines().next().unwrap().parse::<Pattern>().unwrap()
    });
    for offer in offers {
        assert_eq!(offer.strength().rating(), Rating::Strong);
        assert_eq!(offer.dots().len(), 8);
    }
    assert_ne!(offers, [offers[0]; 3]);
}

#[test]
fn a_partial_smudge_is_listed_or_counted() {
    let counted = ways(&["--partial", "--count", "14 34", "--clean", "50 80"]);
    assert!(counted.out.ends_with("in all   14,280\n"));
    let short = ways(&["--partial", "--set", "--max-length=4", "a-c c-f"]);
    assert_eq!(
        (&*short.out, &*short.err),
        ("{[a,b,c,f],[b,a,c,f],[b,f,c,a],[f,c,b,a]}\n", "")
    );
    let cut = ways(&["--partial", "--max-patterns=2", "0-1"]);
    assert!(
        cut.code == 0 && cut.out == "0123\n01234\n" && cut.err.contains("124,025 patterns fit")
    );
    let none = ways(&["--partial", "01", "--clean", "02"]);
    assert_eq!(
        (none.code, &*none.err),
        (0, "no pattern fits this smudge\n")
    );
}

#[test]
fn a_list_is_whole_on_android_and_fails_where_a_default_cuts_it() {
    let whole = ways(&["--partial", "0-1"]);
    assert_eq!(
        (whole.code, whole.out.lines().count(), &*whole.err),
        (0, 124_025, "")
    );
    let cut = ways(&["--partial", "--size", "3x4", "0-1"]);
    assert_eq!((cut.code, cut.out.lines().count()), (1, 400_000));
    assert!(cut.err.starts_with("error: ") && cut.err.contains("raise --max-patterns"));
}

#[test]
fn a_still_and_a_moving_picture_are_written_together() {
    let folder = folder_with(&[]);
    let mut run = command(&[
        "--report",
        "10247",
        "--svg",
        "still.svg",
        "--animate",
        "moving.svg",
    ]);
    assert!(run.current_dir(&folder).output().unwrap().status.success());
    let picture = "10247"
        .parse::<unlock_pattern::Pattern>()
        .unwrap()
        .picture();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        (read("still.svg"), read("moving.svg")),
        (picture.to_svg(), picture.to_animated_svg())
    );
}

#[test]
fn an_offer_comes_with_the_names_of_the_dots() {
    let report = ways(&["--report", "--keypad", "--size=4x3", "1-2-3-4"]).out;
    assert!(
        report.contains("They are:\n  1  2  3  4\n  5  6  7  8\n  9 10 11 12\n"),
        "{report}"
    );
}
