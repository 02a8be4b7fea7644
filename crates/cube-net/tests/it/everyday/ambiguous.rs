//! Texts that people write with another meaning than the one that they spell.

use cube_net::{
    Alg, Axis, Cube, Event, Goal, Move, MoveSet, Moves, ParseAlgErrorKind, ParseEventErrorKind,
    ParseGoalErrorKind, ParseMoveSetErrorKind,
};

#[test]
fn a_number_or_a_name_among_moves_is_refused_at_its_place() {
    for (text, place, message) in [
        ("(R U R' U') x2", "x2", "write `(…)2`, or `(…)1 x2`"),
        ("[R, U] x3", "x3", "write `(…)3`, or `(…)1 x'`"),
        ("R U (F2L)", "F2L", "a label"),
        ("R U [f2l2] R", "f2l2", "a label"),
        ("M U (LSE)", "LSE", "a label"),
        ("2\tR U", "2", "a list number"),
        ("R\n12 R U", "12", "a list number"),
        ("1: R U", "1:", "a list number"),
        ("R U F (2f)", "(2f)", "a length of 2"),
    ] {
        let error = text.parse::<Alg>().unwrap_err();
        assert_eq!(&text[error.span()], place);
        assert!(error.to_string().contains(message), "{error}");
    }
    assert_eq!(
        *"R U 2".parse::<Alg>().unwrap_err().kind(),
        ParseAlgErrorKind::NumberWithoutMove
    );
    for (text, moves) in [
        ("(F2 L)", "F2 L"),
        ("(R U)1 x2", "R U x2"),
        ("(R U)\nx2", "R U x2"),
        ("(RU)", "R U"),
    ] {
        assert_eq!(text.parse::<Moves>().unwrap().to_string(), moves);
    }
}

#[test]
fn a_primed_half_rotation_after_a_bracket_is_no_repeat() {
    for (text, printed) in [
        ("(R U) x2'", "(R U) x2'"),
        ("[R, U]'X2’ F", "[R, U]' x2' F"),
        ("(R U)1 x2'", "(R U) x2'"),
    ] {
        let alg: Alg = text.parse().unwrap();
        assert_eq!(alg.to_string(), printed);
        for made in [alg.inverse(), alg.mirror(Axis::X), alg.mirror(Axis::Y), alg] {
            assert_eq!(made.to_string().parse(), Ok(made));
        }
    }
    assert_eq!("(R U) x2'".parse::<Moves>(), "R U x2".parse());
}

#[test]
fn the_name_of_a_step_is_refused_as_a_title() {
    for name in [
        "F2L", "LSE", "BLD", "ELL", "L4E", "ZBLL", "3BLD", "2LLL", "f2l", "FB", "F2L2",
    ] {
        for (before, number, after) in [
            ("", "", "\nR U R'"),
            ("\u{feff} ", "", " \r\n\r\nR U R'\r\n"),
            ("R U\r", "", "\rR U R'"),
            ("R U R'\n", "", ""),
            ("// a solve\n", "", " // first\nR U R'"),
            ("", "", "\tR U R'"),
            ("", "", " - R U R'"),
            ("", ":", "\nR U R'"),
            ("", ":", " R U R'"),
            ("", " 1", "\nR U R'"),
            ("", " #2:", "\nR U R'"),
        ] {
            let text = format!("{before}{name}{number}{after}");
            let error = text.parse::<Alg>().unwrap_err();
            assert_eq!(*error.kind(), ParseAlgErrorKind::Label, "{text:?}");
            assert_eq!(text[error.span()], format!("{name}{number}"), "{text:?}");
            assert_eq!(text.parse::<Moves>(), Err(error));
        }
    }
    assert_eq!("F2L R U R'".parse::<Moves>().unwrap_err().span(), 0..3);
}

#[test]
fn moves_that_only_look_like_a_title_are_read() {
    for (text, moves) in [
        ("RUF2LD", "R U F2 L D"),
        ("RUF2LD\nR", "R U F2 L D R"),
        ("F2LD\nR", "F2 L D R"),
        ("F2 L\nR", "F2 L R"),
        ("F2L'\nR", "F2 L' R"),
        ("F2L@5\nR@9", "F2 L R"),
        ("F2L\n", "F2 L"),
        ("R F2L D", "R F2 L D"),
        ("LL U R", "L L U R"),
        ("F2B2\nR2L2 (F2B2)", "F2 B2 R2 L2 F2 B2"),
        ("/*\nF2L\n*/ R", "R"),
    ] {
        assert_eq!(text.parse::<Moves>().unwrap().to_string(), moves);
        assert_eq!(
            text.parse::<Alg>()
                .and_then(|alg| alg.to_string().parse::<Moves>()),
            moves.parse()
        );
    }
}

#[test]
fn dr_is_the_edge_only_beside_other_pieces() {
    for text in ["dr", "DR", "eo+dr", "dr + eofb", "dr(x)"] {
        assert_eq!(
            *text.parse::<Goal>().unwrap_err().kind(),
            ParseGoalErrorKind::DominoOrEdge
        );
    }
    for text in ["cross+DR", "eo+DF+dr", "RD", "eo+RD"] {
        let goal: Goal = text.parse().unwrap();
        assert!(!goal.is_reached(Move::D.into()) && goal.is_reached(Cube::SOLVED));
        assert_eq!(goal.to_string().parse(), Ok(goal));
    }
}

#[test]
fn edges_are_oriented_and_reduced_for_an_axis() {
    for text in ["eo:F", "eo:R", "cross+eo:U"] {
        assert_eq!(
            *text.parse::<Goal>().unwrap_err().kind(),
            ParseGoalErrorKind::SideOfEo
        );
    }
    let turns = [Move::F, Move::R, Move::U];
    for (words, axis) in [["eofb", "drfb"], ["eorl", "drrl"], ["eoud", "drud"]]
        .iter()
        .zip(turns)
    {
        let [eo, dr] = words.map(|word| word.parse::<Goal>().unwrap());
        for turn in turns {
            assert_eq!(eo.is_reached(turn.into()), turn != axis);
            assert_eq!(dr.is_reached(turn.into()), turn == axis);
        }
    }
}

#[test]
fn an_algorithm_is_no_generator() {
    for (text, place) in [
        ("<U, R U R'>", "R U R'"),
        ("<R U, F>", "R U"),
        ("R U R'", "R U R'"),
    ] {
        let error = text.parse::<MoveSet>().unwrap_err();
        assert_eq!(
            (error.kind(), &text[error.span()]),
            (&ParseMoveSetErrorKind::Algorithm, place)
        );
    }
    assert_eq!("R R' R2 U".parse::<MoveSet>(), "<R, U>".parse());
}

#[test]
fn an_event_on_another_puzzle_is_named_as_one() {
    assert_eq!(
        *"fto".parse::<Event>().unwrap_err().kind(),
        ParseEventErrorKind::OtherPuzzle
    );
}
