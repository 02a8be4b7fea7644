//! The pictures in cube-net's `pictures/` are what the program makes today.

use super::{command, feed};
use crate::support::assert_picture_is_current;

/// Each file, its moves, and its flags beside `--svg`.
const GALLERY: [(&str, &str, &str); 8] = [
    ("turning.svg", "U2 L' D", "--animate"),
    ("net.svg", "U2 L' D", ""),
    (
        "corner.svg",
        "F L F U' R U F2 L2 U' L' B D' B' L2 U",
        "--view corner --scheme wca",
    ),
    (
        "big.svg",
        "2R2 4R2 6R2 2U2 4U2 6U2 2F2 4F2 6F2",
        "--size 7 --view corner --scheme color-blind",
    ),
    ("f2l.svg", "U R U' R'", "--case --view corner --mask f2l"),
    (
        "oll.svg",
        "R U R' U R U2 R'",
        "--case --view top --mask oll",
    ),
    (
        "pll.svg",
        "R U R' U' R' F R2 U' R' U' R U R' F'",
        "--case --arrows",
    ),
    ("sheet.svg", "", "--scramble --event 333 --count 3 --seed 1"),
];

#[test]
fn the_readme_pictures_are_current() {
    for (name, moves, flags) in GALLERY {
        let mut arguments = vec!["--svg", "-"];
        arguments.extend(
            flags
                .split_whitespace()
                .chain((!moves.is_empty()).then_some(moves)),
        );
        let fresh = String::from_utf8(feed(&mut command(&arguments), b"").stdout).unwrap();
        assert!(fresh.starts_with("<svg"), "{name}");
        assert_picture_is_current("cube-net", name, &fresh);
    }
}
