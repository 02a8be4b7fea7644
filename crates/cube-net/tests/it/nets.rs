//! Nets, printed and read.

use cube_net::{Cube, CubeN, Moves, Net, ParseNetErrorKind as Cause};
use proptest::prelude::*;

use crate::strategies::{config, sized_algs};

const SPACED: &str = "      O Y Y
      R Y Y
      R Y Y
G B B W O O B B B R R Y
G B B W R R G G G O O Y
O O Y G B B W R R G G G
      R O O
      W W W
      W W W";
const COMPACT: &str =
    "   OYY\n   RYY\n   RYY\nGBBWOOBBBRRY\nGBBWRRGGGOOY\nOOYGBBWRRGGG\n   ROO\n   WWW\n   WWW";

fn net(text: &str) -> Net {
    Cube::apply(&text.parse::<Moves>().unwrap()).to_net()
}

#[test]
fn both_layouts_are_exact() {
    assert_eq!(net("U2 L' D").to_string(), SPACED);
    assert_eq!(net("U2 L' D").compact().to_string(), COMPACT);
}

#[test]
fn known_nets() {
    for (text, rows) in [
        (
            "",
            "YYY/YYY/YYY/BBBRRRGGGOOO/BBBRRRGGGOOO/BBBRRRGGGOOO/WWW/WWW/WWW",
        ),
        (
            "U",
            "YYY/YYY/YYY/RRRGGGOOOBBB/BBBRRRGGGOOO/BBBRRRGGGOOO/WWW/WWW/WWW",
        ),
        (
            "U'",
            "YYY/YYY/YYY/OOOBBBRRRGGG/BBBRRRGGGOOO/BBBRRRGGGOOO/WWW/WWW/WWW",
        ),
        (
            "U2",
            "YYY/YYY/YYY/GGGOOOBBBRRR/BBBRRRGGGOOO/BBBRRRGGGOOO/WWW/WWW/WWW",
        ),
        (
            "L'",
            "RYY/RYY/RYY/BBBWRRGGGOOY/BBBWRRGGGOOY/BBBWRRGGGOOY/OWW/OWW/OWW",
        ),
        (
            "R",
            "YYR/YYR/YYR/BBBRRWGGGYOO/BBBRRWGGGYOO/BBBRRWGGGYOO/WWO/WWO/WWO",
        ),
        (
            "U2 D2 F2 B2 L2 R2",
            "YWY/WYW/YWY/BGBRORGBGORO/GBGOROBGBROR/BGBRORGBGORO/WYW/YWY/WYW",
        ),
        (
            "U D' R L' F B' U D'",
            "RRR/RYR/RRR/WWWGGGYYYBBB/WBWGRGYGYBOB/WWWGGGYYYBBB/OOO/OWO/OOO",
        ),
        (
            "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
            "YOY/BYG/YRY/BYBRYRGYGOYO/OBRBRGRGOGOB/BWBRWRGWGOWO/WRW/BWG/WOW",
        ),
    ] {
        assert_eq!(
            net(text)
                .compact()
                .to_string()
                .replace(' ', "")
                .replace('\n', "/"),
            rows,
            "{text}"
        );
    }
}

#[test]
fn each_sticker_knows_its_place_and_colour() {
    let (net, lines) = (net("U2 L' D"), COMPACT.lines().collect::<Vec<_>>());
    assert_eq!(net.stickers().len(), 54);
    for sticker in net.stickers() {
        let letter = lines[sticker.net_row()].chars().nth(sticker.net_column());
        assert_eq!(sticker.color().map(|color| color.letter()), letter);
        assert_eq!(
            net.sticker(sticker.face(), sticker.row(), sticker.column()),
            Some(sticker)
        );
        assert_eq!(net.sticker(sticker.face(), usize::MAX, 3), None);
    }
}

#[test]
fn a_net_reads_as_people_save_it() {
    for text in [
        SPACED.to_lowercase(),
        SPACED.replace('\n', " \r\n\r\n\t"),
        SPACED.replace(' ', "\u{a0}").replace('\n', "\r"),
        format!("\u{feff}\n{}\n\n", COMPACT.replace("GBB", "GBB  ")),
    ] {
        assert_eq!(text.parse(), Ok(net("U2 L' D")), "{text:?}");
    }
}

#[test]
fn a_bad_net_is_refused_at_its_place() {
    let refusal = |text: &str| {
        let error = text.parse::<Net>().unwrap_err();
        (error.span(), error.kind().clone())
    };
    assert_eq!(refusal(" \n"), (0..2, Cause::Empty));
    assert!(
        matches!(refusal("Y\nBRéO\nW"), (span, Cause::UnknownLetter { found: 'é', .. }) if span == (4..6))
    );
    assert_eq!(
        refusal("Y\n BRG \nW"),
        (
            3..6,
            Cause::WrongRowLength {
                found: 3,
                expected: 4
            }
        )
    );
    assert_eq!(
        refusal("Y\nBRGO\n"),
        (
            6..6,
            Cause::WrongRowCount {
                found: 2,
                expected: 3
            }
        )
    );
    assert_eq!(
        refusal("Y\nBRGO\nW\nW"),
        (
            9..10,
            Cause::WrongRowCount {
                found: 4,
                expected: 3
            }
        )
    );
    assert!(matches!(refusal(&"Y".repeat(2049)).1, Cause::Size(error) if error.size() == 2049));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_net_of_any_size_reads_back((size, alg) in sized_algs()) {
        let mut cube = CubeN::solved(size).unwrap();
        cube.turn(&alg).unwrap();
        prop_assert_eq!(cube.to_net().to_string().parse(), Ok(cube.to_net()));
        prop_assert_eq!(cube.to_net().compact().to_string().parse(), Ok(cube.to_net()));
    }
}
