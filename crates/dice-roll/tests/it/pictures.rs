use dice_roll::{Board, Die, Picture, Strip};
use proptest::prelude::*;

use crate::samples::tokens;
use crate::support::{SAMPLE, at, dice, folded_rolls, left, rolls, seeded};

#[test]
fn text_shows_labels_arrows_and_holes() {
    let board: Board = "..#\n...".parse().unwrap();
    let text = board
        .replay(SAMPLE, at(1, 1), &rolls("ENSE"))
        .unwrap()
        .picture()
        .to_text();
    let expected = [
        "From (1, 1) to (3, 1), cost 22",
        "",
        "2   ·    2    #",
        "         ↕",
        "1  (1) → 8 → [4]",
        "    1    2    3",
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_far_route_shows_each_block_once_with_its_count() {
    let strip = Strip::new(SAMPLE, 1..=4).unwrap();
    let route = strip
        .replay(at(-1_000_000_000, 1), &rolls("EN(EEEE)499999999EENEN"))
        .unwrap();
    for drawn in [route.to_svg(), route.picture().to_text()] {
        assert_eq!(drawn.matches("× 499,999,999").count(), 1);
        assert!(drawn.contains("start") && drawn.contains("999999997") && drawn.len() < 10_000);
    }
    assert_eq!(tokens(&route.to_svg()).len(), 3 + 5 + 6);
}

#[test]
fn the_callers_text_stays_text() {
    let die = Die::from_sides(["<b>&\"", "b", "c", "d", "\u{1b}[2J and much more", "f"]);
    let route = Board::new(2, 1)
        .unwrap()
        .replay_with(die, at(1, 1), &rolls("E"), |_| Some(1))
        .unwrap();
    let picture = route.picture().with_title("</title><style>\u{7}\n");
    let svg = picture.to_svg();
    assert_eq!(
        tokens(&svg)
            .into_iter()
            .map(|token| token.0)
            .collect::<Vec<_>>(),
        ["<b>&\"", "\u{fffd}[2J and …"]
    );
    assert!(!svg.contains("<style") && !svg.contains(" id=") && svg.contains("viewBox"));
    assert!(!picture.to_text().contains(['\u{1b}', '\u{7}']));
    assert_eq!(
        anstream::adapter::strip_str(&picture.to_ansi()).to_string(),
        picture.to_text()
    );
    assert_ne!(picture.to_ansi(), picture.to_text());
}

#[test]
fn a_picture_past_the_limit_says_that_it_stops() {
    let strip = Strip::new(SAMPLE, 1..=1).unwrap();
    let board = Board::new(2, 1).unwrap();
    for (pairs, is_cut) in [
        (Picture::MAX_ROLLS / 2, false),
        (Picture::MAX_ROLLS / 2 + 1, true),
    ] {
        let rolls = rolls(&"EW".repeat(pairs));
        for route in [
            strip.replay(at(1, 1), &rolls),
            board.replay(SAMPLE, at(1, 1), &rolls),
        ] {
            assert_eq!(
                route
                    .unwrap()
                    .picture()
                    .to_text()
                    .contains("cut after 65,536 rolls"),
                is_cut
            );
        }
    }
}

#[test]
fn the_ends_of_i64_can_be_drawn() {
    let strip = Strip::new(left([0; 6]), i64::MAX - 1..=i64::MAX).unwrap();
    let route = strip
        .replay(at(i64::MAX, i64::MAX), &rolls("ESW(W)18446744073709551615"))
        .unwrap();
    for drawn in [route.to_svg(), route.picture().to_text()] {
        assert!(drawn.contains("× 18,446,744,073,709,551,615"));
    }

    let route = strip
        .replay(at(i64::MIN, i64::MAX), &rolls("(W)5(E)5"))
        .unwrap();
    for drawn in [route.to_svg(), route.picture().to_text()] {
        assert!(drawn.contains("-9223372036854775813"), "{drawn}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_route_has_one_start_and_one_end(die in dice(), rolls in folded_rolls(0..4u64)) {
        let routes = [
            Strip::new(die, 1..=1).unwrap().replay(at(0, 1), &rolls),
            Board::new(9, 9).unwrap().replay(die, at(5, 5), &rolls),
        ];
        for route in routes.into_iter().flatten() {
            let picture = route.picture().with_title("");
            let text = picture.to_text();
            let (start, end) = (route.start().die().top(), route.end().die().top());
            prop_assert_eq!(text.matches('[').count(), 1);
            prop_assert!(text.contains(&format!("({start})")), "{}", text);
            prop_assert!(text.replace(['(', ')'], "").contains(&format!("[{end}]")), "{}", text);
            prop_assert!(tokens(&picture.to_svg()).iter().all(|(_, x, y)| *x > 0.0 && *y > 0.0));
        }
    }
}
