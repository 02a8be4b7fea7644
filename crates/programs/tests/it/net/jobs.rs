//! Measured scans, robots, shortest solutions, and the short help.

use cube_net::{CubeN, Moves};

use super::{command, cube, feed, printed, refusal, turned};

/// In clear and even colours.
fn samples(cube: &CubeN) -> Vec<[u8; 3]> {
    let color = |face| match face {
        'U' => [240, 240, 235],
        'R' => [170, 20, 30],
        'F' => [20, 150, 70],
        'D' => [240, 220, 40],
        'L' => [240, 120, 20],
        _ => [20, 60, 170],
    };
    cube.to_facelets().chars().map(color).collect()
}

fn hex(samples: &[[u8; 3]]) -> String {
    samples
        .iter()
        .map(|[red, green, blue]| format!("#{red:02X}{green:02X}{blue:02X}\r\n"))
        .collect()
}

fn scan(text: &str) -> [&str; 4] {
    ["--face-order", "URFDLB", "--from", text]
}

#[test]
fn a_scan_of_any_size_reads_as_hex_triples_or_names() {
    for size in [2, 3, 4] {
        let cube = turned(size, "R U2 F'");
        let (samples, letters) = (samples(&cube), cube.to_facelets());
        let digits: String = letters
            .chars()
            .map(|face| format!("{} ", "URFDLB".find(face).unwrap()))
            .collect();
        for text in [
            hex(&samples),
            hex(&samples).replace('#', ""),
            format!("{samples:?}"),
            letters.to_lowercase(),
            digits,
        ] {
            let read = printed(&[&scan(&text)[..], &["--no-net", "--facelets"]].concat());
            assert_eq!(read, format!("facelets: {letters}\n"), "{text}");
        }
    }
}

#[test]
fn a_scan_s_doubts_are_grey_and_its_slips_are_named() {
    let mut samples = samples(&turned(3, "R"));
    samples[9] = [255; 3];
    let output = feed(&mut command(&scan(&hex(&samples))), b"");
    assert_eq!(
        String::from_utf8(output.stdout)
            .unwrap()
            .matches('.')
            .count(),
        1
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains("[9]"));
    for job in [
        &["--teach", "cfop"][..],
        &["--solve"],
        &["--robot"],
        &["--goal", "cross"],
        &["--cycles"],
    ] {
        let message = refusal(&[&scan(&hex(&samples))[..], job].concat());
        assert!(
            message.contains("[9]") && message.contains(job[0]),
            "{message}"
        );
    }
    assert!(refusal(&scan(&hex(&samples[1..]))).contains("53 stickers"));
    assert!(
        refusal(&scan(&hex(&samples).replace("FFFFFF", "FFFF")))
            .contains("expected a colour in hex")
    );
}

#[test]
fn a_robot_gets_its_own_moves_and_their_cost() {
    let robot = [
        "--no-net",
        "--robot",
        "--without",
        "b",
        "--half-turn-cost",
        "1.1",
        "--opposite-at-once",
    ];
    assert_eq!(
        printed(&[&robot[..], &["R L2 U"]].concat()),
        "solution: U' L2 R'\ncost: 2.1\n"
    );
    let text = printed(&[&robot[..], &["B R U"]].concat());
    let moves: Moves = text.lines().next().unwrap()["solution: ".len()..]
        .parse()
        .unwrap();
    assert!(!text.contains('B') && cube("B R U").turned(&moves).is_solved());
    assert!(refusal(&["--robot", "--without", "U", "--without", "D", "R"]).contains("five faces"));
    assert!(refusal(&["--robot", "--half-turn-cost", "-1", "R"]).contains("positive"));
}

#[test]
fn a_robot_never_pays_more_than_to_undo_the_moves() {
    let (first, last) = ("U F' L' F' L D' R'", "D R' U L' D' F' L2");
    let robot = ["--no-net", "--robot", "--half-turn-cost", "2"];
    let undoing = "L2 F D L U' R D' R D L' F L F U'";
    for flags in [&["--setup", first, last][..], &["--case", undoing]] {
        let text = printed(&[&robot, flags].concat());
        assert_eq!(text, format!("solution: {undoing}\ncost: 15\n"));
    }
}

#[test]
fn a_robot_that_cannot_work_is_refused_before_the_moves_are_read() {
    assert!(refusal(&["--robot", "--half-turn-cost", "0", "no moves"]).contains("positive"));
}

#[test]
fn the_short_help_lists_the_jobs() {
    let help = printed(&["-h"]);
    assert!(
        ["Show", "Solve", "Teach", "Scramble"]
            .iter()
            .all(|job| help.contains(&format!("\n{job} ")))
    );
    assert!(printed(&["--help"]).contains("--half-turn-cost"));
}
