//! A smart cube's solve.

use super::{command, feed, objects, printed, refusal};

const REPORTED: &str = "B'@0 F@5 L@260 L@300 B@500 F'@505";

#[test]
fn its_slices_are_counted_and_named_for_the_hold() {
    let last_stage = |flags: &[&str]| {
        let table = printed(&[&["--analyze", "roux", REPORTED], flags].concat());
        Vec::from_iter(table.lines().last().unwrap().split_whitespace()).join(" ")
    };
    assert_eq!(last_stage(&[]), "LSE 5 3 3 0.51 S' D2 S");
    assert_eq!(
        last_stage(&["--hold", "yellow,orange"]),
        "LSE 5 3 5 0.51 x2 y' M' U2 M"
    );
    assert_eq!(last_stage(&["--slice-gap", "4"]).matches('S').count(), 1);
    assert!(refusal(&["--analyze", "roux", "--slice-gap", "4", "R U"]).contains("have times"));
}

#[test]
fn a_review_says_what_the_tutor_saves() {
    let arguments = [
        "--analyze",
        "cfop",
        "--review",
        "(F R U R' U' F')2 M2 U M2 U2 M2 U M2",
    ];
    let text = printed(&arguments);
    assert!(
        text.contains("tutor: F R U R' U' R U R' U' F' // OLL: saves 2 STM\n"),
        "{text}"
    );
    let output = feed(&mut command(&[&arguments[..], &["--json"]].concat()), b"");
    let review = &objects(&output)[0]["review"][0];
    assert_eq!(
        (&review["saved"], &review["stages"]["start"]),
        (&2.into(), &5.into())
    );
}
