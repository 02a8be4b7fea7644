//! Moves on the inverse scramble, and printing in a dialect.

use cube_net::{
    Alg, Axis, Cube, CubeN, Dialect, LayerError, Move, Moves, ParseAlgErrorKind as Cause,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{algs, config, sized_algs};

const STEPS: &str = "\
(B' D' L') // EO (3/3)
R U2 (F2 D) // DR (4/7)
// HTR (2/9)
(R2) (U')
L2 /* or R2 */ D2 // finish (2/11)";

fn niss(text: &str) -> Alg {
    Alg::parse_in(text, Dialect::Niss).unwrap()
}

fn printed(alg: &Alg) -> String {
    alg.display_in(Dialect::Niss).to_string()
}

#[test]
fn a_text_means_its_normal_moves_and_then_the_others_undone() {
    let scrambled = Cube::apply(&"R U".parse::<Moves>().unwrap());
    assert!((scrambled * Cube::try_from(&niss("(R) U'")).unwrap()).is_solved());

    for (text, meant) in [
        ("R (U F)", "R F' U'"),
        ("(R) U (F)", "U F' R'"),
        ("(R U2 F')", "F U2 R'"),
        ("R()U", "R U"),
        ("（R’U）F", "F U' R"),
        ("(R // a\nU) F", "F U' R'"),
        ("{R U}2 ([F, D]) [L]'", "R U R U L' D F D' F'"),
        ("([R U]2)", "U' R' U' R'"),
        ("R (U) (2f)", "R U'"),
        ("R (U) // * = D", "R U'"),
        (STEPS, "R U2 L2 D2 U R2 D' F2 L D B"),
    ] {
        assert_eq!(
            Moves::parse_in(text, Dialect::Niss),
            meant.parse(),
            "{text}"
        );
    }
    assert_eq!(niss("F R (U R')").simplify().to_string(), "F R2 U'");
}

#[test]
fn each_side_has_its_own_hold() {
    for (text, meant) in [
        ("y R (U F)", "y R L' U'"),
        ("(Lw F)", "U' Lw'"),
        ("(y R)", "B' y'"),
        ("x (x U)", "x U' x'"),
        ("[y]5 (F)", "[y]5 L'"),
        ("y R", "y R"),
    ] {
        assert_eq!(niss(text).to_string(), meant, "{text}");
    }
}

#[test]
fn it_prints_as_it_was_written_and_otherwise_as_one_sequence() {
    let alg = niss(STEPS);
    assert_eq!(printed(&alg), STEPS);
    assert_eq!(
        alg.to_string(),
        "R U2 // DR (4/7)\nL2 /* or R2 */ D2 // finish (2/11)\n\
         // HTR (2/9)\nU R2\nD' F2\nL D B // EO (3/3)"
    );
    assert_eq!(alg.to_string().parse().as_ref(), Ok(&alg));

    let pasted = STEPS.replace('\n', " \r\n\r\n").replace('\'', "’");
    assert_eq!(printed(&niss(&format!("\u{feff}{pasted}\r\n"))), STEPS);

    let short = niss("(R U) F");
    assert_eq!(printed(&short.mirror(Axis::X)), "F' U L");
    assert_eq!(printed(&short.inverse()), "R U F'");
    let spans: Vec<_> = short.steps().map(|step| step.span()).collect();
    assert_eq!(spans, [6..7, 3..4, 1..2]);
}

#[test]
#[cfg(feature = "serde")]
fn it_is_stored_as_one_sequence() {
    let json = serde_json::to_string(&(niss("(R U) F"), Dialect::Niss)).unwrap();
    assert_eq!(json, r#"["F U' R'","niss"]"#);
    let read = serde_json::from_str(&json).ok();
    assert_eq!(read, Some((niss("(R U) F"), Dialect::Niss)));
}

#[test]
fn what_has_no_one_meaning_is_refused() {
    let no_layer = LayerError::NoSuchLayer { layer: 4, size: 3 };
    for (text, at, cause) in [
        ("(R (U))", 3..4, Cause::NestedInverse),
        ("[R, (U)]", 4..5, Cause::NestedInverse),
        ("R: (U)", 3..4, Cause::NestedInverse),
        ("(F) R: [U, D]", 5..6, Cause::StrayColon),
        ("(R U)2", 4..6, Cause::AmountOnInverse),
        ("(R U)' F", 4..6, Cause::AmountOnInverse),
        ("(R U)*3", 4..7, Cause::AmountOnInverse),
        ("R U)2", 3..5, Cause::UnmatchedBracket),
        ("R (U", 2..3, Cause::UnclosedBracket),
        ("R * U", 2..3, Cause::InsertionMark),
        ("(R# U)", 2..3, Cause::InsertionMark),
        ("(R)* U", 3..4, Cause::InsertionMark),
        ("R ^ U", 2..3, Cause::InsertionMark),
        ("R + L", 2..3, Cause::InsertionMark),
        ("R@1 U", 1..3, Cause::InsertionMark),
        ("R@ U", 1..2, Cause::InsertionMark),
        ("R [@1] U", 3..4, Cause::InsertionMark),
        ("R [1] U", 2..5, Cause::InsertionMark),
        ("EO: (R U)", 0..3, Cause::Label),
        ("R U (DR)", 5..7, Cause::Label),
        ("(U) 4Rw", 4..7, Cause::Layer(no_layer)),
    ] {
        let error = Alg::parse_in(text, Dialect::Niss).unwrap_err();
        assert_eq!((error.span(), error.kind()), (at, &cause), "{text}");
    }
}

#[test]
fn a_standard_algorithm_prints_in_each_dialect() {
    for (text, dialect, expected) in [
        ("(R U) (r)2", Dialect::Niss, "{R U} {r}2"),
        ("U+D' R@120", Dialect::Niss, "U D' R"),
        ("r 3r' 2R2 3R 2-3r", Dialect::Slices, "Rw 3Rw' r2 3R 2-3Rw"),
        ("M e' [2R] [2R, U]", Dialect::Slices, "m E' (r) [r, U]"),
        ("{r} [M]", Dialect::Standard, "(r) [M]"),
    ] {
        let alg: Alg = text.parse().unwrap();
        assert_eq!(alg.display_in(dialect).to_string(), expected);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn what_is_printed_in_a_dialect_reads_back_as_the_same_moves(
        (size, alg) in sized_algs(),
        dialect in select(Dialect::ALL),
    ) {
        let read = Alg::parse_in(&alg.display_in(dialect).to_string(), dialect).unwrap();
        let mut cube = CubeN::solved(size).unwrap();
        cube.turn(&alg).unwrap();
        cube.turn(&read.inverse()).unwrap();
        prop_assert_eq!(cube, CubeN::solved(size).unwrap());
        prop_assert_eq!(read.comments().len(), alg.comments().len());
    }

    #[test]
    fn both_sides_read_back(runs in prop::collection::vec((algs(3), any::<bool>()), 1..4)) {
        let write = |(alg, is_on_inverse): &(Alg, bool)| match is_on_inverse {
            true => format!("({}\n)\n", printed(alg)),
            false => format!("{}\n", printed(alg)),
        };
        let alg = niss(&runs.iter().map(write).collect::<String>());
        let read = niss(&printed(&alg));
        prop_assert_eq!(printed(&read), printed(&alg));
        prop_assert_eq!(Cube::try_from(&read), Cube::try_from(&alg));
        prop_assert_eq!(alg.to_string().parse(), Ok(alg));
    }

    /// The solver makes the normal moves backwards, the inverse scramble, and the other moves.
    #[test]
    fn what_solves_the_inverse_in_any_hold_solves_the_scramble(
        sides in prop::array::uniform2(prop::collection::vec(select(&Move::ALL[..]), 0..8)),
    ) {
        let [normal, inverse] = sides.map(Moves::from_iter);
        let (before, after) = (Cube::apply(&normal).inverse(), Cube::apply(&inverse));
        // The one scramble with its centres at home that these moves finish.
        let held = Cube::rotation((before * after).orientation());
        let scrambled = after * held.inverse() * before;
        prop_assert_eq!(scrambled, scrambled.upright());
        prop_assert!((before * scrambled.inverse() * after).is_solved());

        let solution = niss(&format!("{normal} ({inverse})"));
        prop_assert!((scrambled * Cube::try_from(&solution).unwrap()).is_solved());
    }
}

#[test]
fn a_wide_move_in_square_brackets_is_no_rotation_once_it_has_lost_its_time() {
    let alg: Alg = "R [u@4]".parse().unwrap();
    let printed = alg.display_in(Dialect::Niss).to_string();
    assert_eq!(printed, "R {u}");
    assert_eq!(Cube::try_from(&niss(&printed)), Cube::try_from(&alg));
}
