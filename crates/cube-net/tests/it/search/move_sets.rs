//! Move sets, their text and their groups.

use cube_net::{Cube, Move, MoveSet, ParseMoveSetErrorKind as Kind};
use proptest::prelude::*;

use super::properties::{move_sets, rotations};
use super::{FACES, breadth_first, rotated, set};
use crate::strategies::config;

#[test]
fn a_set_reads_as_people_write_it() {
    for text in [
        "<R, U>",
        "R U",
        "U,R",
        " <RU> ",
        "R' R2 U",
        "\u{feff}<R’,\tU>\n",
    ] {
        assert_eq!(set(text).to_string(), "<R, U>", "{text}");
    }
    assert_eq!(set(FACES), MoveSet::FACE_TURNS);
    assert_eq!(set("R2U").to_string(), "<R2, U>");
    assert_eq!(set("y 2R r").to_string(), "<Rw, M, y>");
    assert_eq!(
        set("R2 U")
            .moves()
            .map(|one| one.to_string())
            .collect::<Vec<_>>(),
        ["U", "U2", "U'", "R2"]
    );
    assert_eq!(set("< >"), MoveSet::from_iter([]));
}

#[test]
fn a_refusal_points_at_its_cause() {
    for (text, span, kind) in [
        ("", 0..0, Kind::MissingMove),
        ("<R,>", 3..3, Kind::MissingMove),
        ("R,,U", 2..2, Kind::MissingMove),
        (" <R, U", 1..2, Kind::StrayBracket),
        ("R U>", 3..4, Kind::StrayBracket),
        ("<R> <U>", 2..3, Kind::StrayBracket),
    ] {
        let error = text.parse::<MoveSet>().unwrap_err();
        assert_eq!((error.span(), error.kind()), (span, &kind), "{text}");
    }
    for (text, start) in [
        ("<R, Q>", 4),
        (" <RUQ>", 4),
        ("R\u{a0}5Rw", 3),
        ("U (R)9999999", 2),
        ("U R4", 2),
    ] {
        let error = text.parse::<MoveSet>().unwrap_err();
        assert!(matches!(error.kind(), Kind::Move(_)), "{text}");
        assert_eq!(error.span().start, start, "{text}");
    }
}

#[test]
fn a_small_group_is_what_its_moves_lead_to() {
    for moves in ["R", "R2 U2", "M E S", "R2 U2 F2", "R2 U", "Rw2 U2", "x y"].map(set) {
        let (group, cubes) = (moves.group(), breadth_first(Cube::SOLVED, moves));
        assert_eq!(group.order(), cubes.len() as u128, "{moves}");
        for &cube in cubes.keys().take(200) {
            for next in Move::ALL.map(|single| cube.turned(&[single])) {
                assert_eq!(group.contains(next), cubes.contains_key(&next), "{moves}");
            }
        }
    }
}

#[test]
#[cfg(feature = "rand")]
fn a_random_cube_of_a_group_is_uniform() {
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    let moves = set("M E S");
    let (group, mut rng) = (moves.group(), ChaCha8Rng::seed_from_u64(1));
    let mut counts = breadth_first(Cube::SOLVED, moves);
    counts.values_mut().for_each(|count| *count = 0);
    for _ in 0..50 * counts.len() {
        *counts.get_mut(&group.random_cube(&mut rng)).unwrap() += 1;
    }
    // With 767 degrees of freedom, chi-squared has that mean and a deviation of 39.
    assert_eq!(counts.len(), 768);
    let chi_squared: usize = counts.values().map(|count| count.abs_diff(50).pow(2)).sum();
    assert!((610..925).contains(&(chi_squared / 50)), "{chi_squared}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_set_reads_back_from_its_text(moves in move_sets()) {
        prop_assert_eq!(set(&moves.to_string()), moves);
    }

    #[test]
    fn a_rotated_set_makes_the_rotated_changes(moves in move_sets(), rotation in rotations()) {
        let mut expected: Vec<Cube> = moves.moves().map(|one| rotated(one.into(), rotation)).collect();
        let mut changes: Vec<Cube> = moves.rotated(rotation).moves().map(Cube::from).collect();
        expected.sort();
        changes.sort();
        prop_assert_eq!(changes, expected);
    }
}
