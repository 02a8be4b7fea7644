//! Measured scans, robots, shortest solutions, and the short help.

use std::fs;

use cube_net::{CubeN, Moves};

use super::{command, cube, feed, printed, refusal, scratch, turned};
use crate::camera::painted;

fn samples(cube: &CubeN) -> Vec<[u8; 3]> {
    painted(cube.to_facelets().as_bytes())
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
#[cfg(target_os = "linux")]
fn the_table_is_built_once_and_again_only_if_it_is_damaged() {
    let cache = scratch("cache");
    let table = cache.join("cube-net/optimal-tiny.table");
    let remarks = |cache: &std::path::Path| {
        let mut net = command(&["--no-net", "--optimal", "--table", "tiny", "R U2 R' R U'"]);
        let output = feed(net.env("XDG_CACHE_HOME", cache), b"");
        assert_eq!(output.stdout, b"solution: U' R'\n");
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(remarks(&cache).contains(&format!("2 MB in {}", table.display())));
    assert_eq!(remarks(&cache), "");

    let whole = fs::read(&table).unwrap();
    fs::write(&table, &whole[..1_000]).unwrap();
    assert!(remarks(&cache).contains("Building it again"));
    assert!(fs::read(&table).unwrap() == whole);
    assert_eq!(fs::read_dir(table.parent().unwrap()).unwrap().count(), 1);
    // A file is in the way of this folder.
    assert!(remarks(&table).contains("is not kept"));
}

#[test]
fn the_short_help_is_one_screen_of_jobs() {
    let help = printed(&["-h"]);
    assert!(
        help.lines().count() <= 24 && help.lines().all(|line| line.chars().count() <= 80),
        "{help}"
    );
    assert!(
        ["Show", "Solve", "Teach", "Scramble"]
            .iter()
            .all(|job| help.contains(&format!("\n{job} ")))
    );
    assert!(printed(&["--help"]).contains("--half-turn-cost"));
}
