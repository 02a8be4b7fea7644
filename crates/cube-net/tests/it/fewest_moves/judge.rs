//! Fewest-moves solutions, by the WCA Regulations of April 1, 2026.

use cube_net::fewest_moves::{JudgeErrorKind as Kind, judge};
use cube_net::{Layers, Move, Moves};
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::config;

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// A scramble that these moves solve, and whose inverse starts otherwise.
fn scramble_for(solution: &Moves) -> Moves {
    let mut scramble = solution.inverse();
    scramble.extend(&moves("M M'"));
    scramble
}

fn fault<'a>(scramble: &str, text: &'a str) -> (Kind, &'a str) {
    let error = judge(&moves(scramble), text).unwrap_err();
    (*error.kind(), &text[error.span()])
}

#[track_caller]
fn assert_reads(text: &str, meant: &str) {
    let legal = judge(&scramble_for(&moves(meant)), text);
    assert_eq!(
        legal.map(|it| it.moves().clone()),
        Ok(moves(meant)),
        "{text}"
    );
}

#[test]
fn the_examples_that_the_regulations_accept() {
    // 12a2+
    assert_reads("Rw 2Rw", "Rw Rw");
    // E2c4+
    assert_reads("[x]", "x");
    assert_reads("(R * U', * = F2)", "R U' F2");
    assert_reads("(R U)'", "R U'");
    assert_reads("R++", "R");
    // E2c4++
    assert_reads("R2' U'2", "R2 U2");
    // E2c6+
    assert_reads("Y UW uw uW r", "y Uw Uw Uw R");
    // E2c2++: these are no rotations, and what is left of them is face turns.
    assert_reads("[r] [u2]", "R U2");
}

#[test]
fn what_the_notation_lacks_is_refused() {
    // The first three are from 12a2+ and E2c4+.
    let illegal = "1Rw 3Rw R3' M e S2 T U1 U3 R22 R'' L'w Rww 1R 2U 2f 2-3r 2-3Rw 2x xw 2M Ж";
    for word in illegal.split(' ') {
        for text in [
            format!("F {word} B"),
            format!("{word}\nB"),
            format!("F2 {word}"),
        ] {
            assert_eq!(fault("", &text), (Kind::IllegalMove, word), "{text}");
        }
    }
    assert_eq!(fault("", "Ui"), (Kind::IllegalMove, "i"));
    assert_eq!(fault("", "' R").0, Kind::IllegalMove);
    assert_eq!(fault("", "2"), (Kind::IllegalMove, "2"));
    assert_eq!(fault("", "R U // EO"), (Kind::IllegalMove, "E"));
}

#[test]
fn brackets_and_stars_mean_nothing() {
    assert_reads("[R, U] [F: D] (L)2 2(Rw) B-", "R U F D L2 Rw B");
    // A commutator, moves on the inverse, and an insertion that is not written in line (E2c2+).
    for (scramble, text) in [
        ("U R U' R'", "[R, U]"),
        ("R U", "(R) U'"),
        ("R U F", "F' * R', * = U'"),
    ] {
        assert_eq!(fault(scramble, text).0, Kind::Unsolved, "{text}");
    }
}

#[test]
fn a_two_before_a_wide_move_goes_where_it_is_written() {
    for (text, meant) in [
        ("R 2Uw", "R Uw"),
        ("R2Uw", "R2 Uw"),
        ("R22Uw", "R2 Uw"),
        ("R'2 Uw", "R2 Uw"),
        ("(R)2 Uw", "R2 Uw"),
        ("R 2 U ' F²", "R2 U' F2"),
    ] {
        assert_reads(text, meant);
    }
    for text in ["R'2Uw", "R 2 Uw", "R,2Uw"] {
        assert_eq!(fault("", text), (Kind::AmbiguousNumber, "2"), "{text}");
    }
}

#[test]
fn rotations_are_free_but_count_towards_the_eighty() {
    let eighty = "2Rw2' ".repeat(38) + &"y ".repeat(40) + "Lw' z";
    assert_eq!(judge(&moves("R"), &eighty).unwrap().move_count(), 39);
    assert_eq!(fault("R", &(eighty + " x2 y")), (Kind::TooManyMoves, "x2"));
    assert_eq!(fault("", &"R".repeat(100_000)), (Kind::TooManyMoves, "R"));
}

#[test]
fn the_cube_must_end_solved_in_any_orientation() {
    assert_eq!(judge(&moves("R U"), "Dw' F'").unwrap().move_count(), 2);
    assert_eq!(fault("R U", " U' R2\n"), (Kind::Unsolved, "U' R2"));
    assert_eq!(fault("R U", " "), (Kind::Unsolved, ""));
}

#[test]
fn it_may_start_with_three_moves_of_the_inverse_scramble_but_not_four() {
    let scramble = "L D2 R' U' F";
    let legal = judge(&moves(scramble), "F' U R D D L'");
    assert_eq!(legal.unwrap().move_count(), 6);
    assert_eq!(
        fault(scramble, "F' U R D2 Rw'"),
        (Kind::InverseScramble { moves: 4 }, "F' U R D2")
    );
    let whole = fault(scramble, "f'urd2'l'");
    assert_eq!(whole, (Kind::InverseScramble { moves: 5 }, "f'urd2'l'"));
}

#[test]
fn a_message_names_its_regulation() {
    let long = "x".repeat(81);
    for (text, regulation) in [
        ("M", "E2c4"),
        ("R'2Uw", "E2c2"),
        (&long, "E2d1"),
        ("R", "E2c"),
        ("D' F' U' R'", "E2e++"),
    ] {
        let kind = fault("R U F D", text).0;
        assert_eq!(kind.regulation(), regulation);
        assert!(kind.to_string().ends_with(regulation));
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn pasted_text_gets_the_verdict_of_clean_text(
        list in prop::collection::vec(select(&Move::ALL[..]), 0..=80),
        gap in select(&["", " ", "\r\n", "\u{a0}", ", ", "\t"][..]),
        prime in select(&["'", "’", "′", "ʼ", "´", "`"][..]),
    ) {
        let solution: Moves = list.into_iter().filter(|it| it.layers() != Layers::Middle).collect();
        let text = solution.to_string().replace(' ', gap).replace('\'', prime);
        let legal = judge(&scramble_for(&solution), &format!("\u{feff}{text}\n")).unwrap();
        prop_assert_eq!(legal.moves(), &solution);
        let turns = solution.iter().filter(|it| it.layers() != Layers::All);
        prop_assert_eq!(legal.move_count(), turns.count());
    }
}
