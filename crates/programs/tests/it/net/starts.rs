//! Scans, states of other sizes, and dialects.

use cube_net::{CubeN, FaceOrder, Scheme};

use super::{cube, printed, refusal, turned};

fn facelets(arguments: &[&str]) -> String {
    let text = printed(&[&["--no-net", "--facelets"], arguments].concat());
    text.trim_end().strip_prefix("facelets: ").unwrap().into()
}

/// The WCA's colours of a scrambled cube, in an order.
fn scan(order: FaceOrder) -> Vec<String> {
    let mut colors = vec![String::new(); 54];
    for sticker in cube("R U2 F' L")
        .to_net()
        .with_scheme(Scheme::WCA)
        .stickers()
    {
        let at = order.position(sticker.face(), sticker.row(), sticker.column());
        colors[at.unwrap()] = sticker.color().unwrap().letter().into();
    }
    colors
}

#[test]
fn a_scan_reads_in_its_order_as_letters_or_words() {
    for &order in FaceOrder::ALL {
        let letters = scan(order);
        let words: Vec<_> = letters.iter().map(|color| format!("{color}ish")).collect();
        let by_rows: Vec<_> = letters.chunks(3).map(<[_]>::concat).collect();
        for text in [
            letters.concat().to_lowercase(),
            by_rows.join("\r\n"),
            format!("{letters:?}"),
            words.join(", "),
        ] {
            let read = facelets(&["--from", &text, "--face-order", &order.to_string()]);
            assert_eq!(read, cube("R U2 F' L").to_facelets(), "{text}");
        }
    }
}

#[test]
fn a_scan_is_drawn_in_its_own_colours() {
    assert_eq!(
        printed(&[
            "--from",
            &scan(FaceOrder::Ulfrbd).concat(),
            "--face-order",
            "ulfrbd"
        ]),
        printed(&["--scheme", "wca", "R U2 F' L"])
    );
}

#[test]
fn a_scan_s_lesson_is_in_its_own_colours_whatever_the_scheme() {
    let words = scan(FaceOrder::Urfdlb)
        .join(" ")
        .replace('W', "yellow")
        .replace('Y', "white");
    let black = scan(FaceOrder::Urfdlb).concat().replace('W', "K");
    let job = |text| {
        [
            "--no-net",
            "--teach",
            "beginner",
            "--face-order",
            "urfdlb",
            "--from",
            text,
        ]
    };
    let with_wca = |text| [&job(text)[..], &["--scheme", "wca"]].concat();
    assert!(printed(&job(&words)).contains("Hold yellow on top and green in front"));
    assert_eq!(printed(&with_wca(&words)), printed(&job(&words)));
    assert!(printed(&job(&black)).contains("Hold black on top and green in front"));
    assert!(
        refusal(&with_wca(&black))
            .contains("the scan has black, and the scheme has no such colour")
    );
}

#[test]
fn a_bad_scan_says_what_is_wrong() {
    let good = scan(FaceOrder::Ulfrbd).concat();
    let refused = |text: &str, order| refusal(&["--from", text, "--face-order", order]);
    assert!(refusal(&["--from", &good]).contains("--face-order"));
    assert!(refused(&good, "urfdlb").contains("one does in the order ulfrbd"));
    assert!(refused(&good[1..], "ulfrbd").contains("53 stickers"));
    assert!(refused(&format!("Q{}", &good[1..]), "ulfrbd").contains("(line 1, column 1)"));
    let misread = refused(&good.replacen('O', "R", 1), "ulfrbd");
    assert!(
        misread.contains("too much \"R\" and too little \"O\""),
        "{misread}"
    );
}

#[test]
fn a_starting_state_has_any_size() {
    for size in [2, 4, 5] {
        let start = turned(size, "Rw U F'");
        for state in [start.to_facelets(), start.to_net().to_string()] {
            assert_eq!(
                facelets(&["--from", &state, "Uw"]),
                turned(size, "Rw U F' Uw").to_facelets()
            );
        }
    }
    let four = CubeN::solved(4).unwrap().to_facelets();
    assert!(refusal(&["--from", &four, "-n5"]).contains("the starting state has size 4"));
    assert!(refusal(&["--from", &four, "--mask", "f2l"]).contains("is for size 3"));
    assert_eq!(
        facelets(&["-n4", "--setup", "Rw", "U"]),
        facelets(&["-n4", "Rw U"])
    );
}

#[test]
fn a_dialect_changes_what_lower_case_means() {
    assert_eq!(
        facelets(&["-n4", "--dialect", "slices", "r U"]),
        facelets(&["-n4", "2R U"])
    );
    assert_eq!(facelets(&["-n4", "r U"]), facelets(&["-n4", "Rw U"]));
}

#[test]
fn a_scan_s_solution_says_how_to_hold_the_cube_and_its_memo_has_the_usual_hold() {
    // A 2×2×2 after `L`, with white on top and green in front.
    let scan = ["--face-order=urfdlb", "--from=bwbwrrrrwgwggygyoooobyby"];
    let with = |flags: &[&str]| printed(&[&scan, flags].concat());
    let hold =
        "hold: Hold the white, green and red corner at the top front right, with white facing up.";
    assert!(with(&["--solve"]).contains(hold));
    assert!(with(&["--solve", "--no-net"]).starts_with("solution: "));
    assert_eq!(with(&["--memo"]), printed(&["--memo", "--size=2", "L"]));
}
