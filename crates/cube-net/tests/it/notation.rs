//! Each rule of the notation, and its limits.

use cube_net::{
    Alg, Cube, LayerError, LayerMove, LimitError, Metric, Moves, ParseAlgErrorKind as Cause,
};

fn refusal(text: &str) -> (&str, Cause) {
    let error = text.parse::<Alg>().expect_err(text);
    assert_eq!(text.parse::<Moves>(), Err(error.clone()));
    (&text[error.span()], error.kind().clone())
}

#[test]
fn an_alg_prints_in_one_form() {
    for (text, printed) in [
        ("", ""),
        ("UDiRL'FBiUD'", "U D' R L' F B' U D'"),
        ("U2D2R2L2F2B2", "U2 D2 R2 L2 F2 B2"),
        ("Rw r 3Rw 3r 2Rw 1Rw 1R 2R", "Rw r 3Rw 3r Rw R R 2R"),
        (
            "2-4Rw 2-4r 2-4R 1-3R 2-2r 2–3Uw",
            "2-4Rw 2-4r 2-4Rw 3Rw 2R 2-3Uw",
        ),
        ("M E S m e s x y z X Y Z", "M E S m e s x y z x y z"),
        ("Rv Lv [r] [d] [f2] [u'] [ b ]'", "x x' x y' z2 y' z"),
        ("R3 R2' R'2 R² R³U R4 R0 R5 R6'", "R' R2' R2' R2 R' U R R2'"),
        ("R18446744073709551615", "R'"),
        ("Rw2U R2'U R2'3Rw R3x", "Rw2 U R2' U R2' 3Rw R' x"),
        (
            "(R U)3(R U)'(R U)3'(R U)'3(R U)1",
            "(R U)3 (R U)' (R U)3' (R U)3' (R U)",
        ),
        (
            "(R U)*3 (R U) * 3' (R U)'*12 (R)²",
            "(R U)3 (R U)3' (R U)12' (R)2",
        ),
        ("[R U][R,U]2[R:[U,F]]'", "[R U] [R, U]2 [R: [U, F]]'"),
        ("[r R4] [r U] [2r]", "(r) [r U] (r)"),
        (
            "(R U)1 x2 (R U) x (R U)2 x3 [R, U]1 x3",
            "(R U)1 x2 (R U) x (R U)2 x' [R, U] x'",
        ),
        ("[R U]1 x2 [R: U]1 x3", "[R U]1 x2 [R: U] x'"),
        ("(R)3 x (R)3'x (R)3x'", "(R)3 x (R)3' x (R)3 x'"),
        ("R // a, [b \r\nU..F//", "R // a, [b\nU . . F //"),
        ("[R // why\n, U]", "[R // why\n, U]"),
        ("R’ U‘ F′ L´ Dʼ B`", "R' U' F' L' D' B'"),
        ("\u{feff}R\u{a0}U\u{200b}F\u{3000}\tD\r\n", "R U F D"),
    ] {
        let alg: Alg = text.parse().expect(text);
        assert_eq!(alg.to_string(), printed);
        assert_eq!(printed.parse(), Ok(alg));
    }
}

#[test]
fn moves_are_written_out_and_never_merged() {
    for (text, printed) in [
        ("R R R2' r", "R R R2 Rw"),
        ("2R 3R 2-3R 3Rw 3Lw m 2U 2F", "M' L' Lw' x x' M E' S"),
        (
            "[R, U] [F: D]' (R U)2' . // done",
            "R U R' U' F D' F' U' R' U' R'",
        ),
        ("((R)99999999999 U)0", ""),
    ] {
        assert_eq!(text.parse::<Moves>().unwrap().to_string(), printed);
    }
    let error = "R (4Rw)0".parse::<Moves>().unwrap_err();
    assert_eq!(
        (error.span(), error.kind()),
        (
            3..6,
            &Cause::Layer(LayerError::NoSuchLayer { layer: 4, size: 3 })
        )
    );
}

#[test]
fn nothing_is_skipped_or_guessed() {
    let times = |count| Cause::RepeatOrRotation {
        count,
        inverted: false,
    };
    assert_eq!(
        "R U 2'".parse::<Alg>().unwrap_err().to_string(),
        "a number with no move (at byte 4)"
    );
    for (text, place, cause) in [
        ("R é", "é", Cause::UnexpectedCharacter('é')),
        ("R / U", "/", Cause::UnexpectedCharacter('/')),
        ("rw", "w", Cause::UnexpectedCharacter('w')),
        ("R '", "'", Cause::PrimeWithoutMove),
        ("(R U)x2", "x2", times(2)),
        ("(R U)x3", "x3", times(3)),
        ("(R U) x6", "x6", times(6)),
        ("[R, U] x6", "x6", times(6)),
        ("[R U] x3", "x3", times(3)),
        ("[F: [R U] x3]", "x3", times(3)),
        ("(R U)x²", "x²", times(2)),
        ("(R U)3x", "x", Cause::TimesOrRotation { count: 3 }),
        ("[R, U]6X F", "X", Cause::TimesOrRotation { count: 6 }),
        ("R3-4Lw", "R3-4Lw", Cause::MissingSpace),
        ("R32-4Lw", "R32-4Lw", Cause::MissingSpace),
        ("R0U", "R0U", Cause::MissingSpace),
        ("(R U)*10F", ")*10F", Cause::MissingSpace),
        ("R U R', D", ",", Cause::StrayComma),
        ("[(R, U)]", ",", Cause::StrayComma),
        ("R: U", ":", Cause::StrayColon),
        ("F (sexy) F'", "sexy", Cause::Word),
        ("Rm", "Rm", Cause::Word),
        ("m2U", "m2U", Cause::Word),
        ("[R: U, F]", ",", Cause::TwoSeparators),
        ("0R", "0R", Cause::NoSuchLayers),
        ("3-2Rw", "3-2Rw", Cause::NoSuchLayers),
        ("2M", "2M", Cause::NumberBeforeSlice),
        ("2x", "2x", Cause::NumberBeforeSlice),
        ("R''", "R''", Cause::RepeatedSuffix),
        ("R2'3", "R2'3", Cause::RepeatedSuffix),
        ("(R [U)", ")", Cause::UnmatchedBracket),
        ("(R [U]", "(", Cause::UnclosedBracket),
        (
            "(R)18446744073709551616",
            "18446744073709551616",
            Cause::NumberTooLarge,
        ),
    ] {
        assert_eq!(refusal(text), (place, cause), "{text}");
    }
    assert_eq!("R U".parse::<LayerMove>().unwrap_err().span(), 2..3);
}

#[test]
fn the_advice_on_times_keeps_the_prime() {
    for (text, place, advice) in [
        ("(R U)x3 F", "x3", "write `(…)3`, or `(…)1 x'`"),
        ("(R U)x3' F", "x3'", "write `(…)3'`, or `(…)1 x`"),
        ("(R U)x6’ F", "x6’", "write `(…)6'`, or `(…)1 x2`"),
    ] {
        let (found, cause) = refusal(text);
        assert_eq!(found, place);
        assert!(cause.to_string().ends_with(advice), "{cause}");
    }
}

#[test]
fn a_shared_number_gets_both_readings() {
    for (text, number, expected) in [
        ("y3Rw", "3", ["y3 Rw", "y 3Rw"]),
        ("R'2U", "2", ["R'2 U", "R' 2U"]),
        ("R22R", "22", ["R22 R", "R2 2R"]),
        ("(R U)2F", "2", [")2 F", ") 2F"]),
        ("R10U", "10", ["R10 U", "R 10U"]),
        ("(R U)*12F", "12", [")*12 F", ")*1 2F"]),
        ("R12-14Lw", "12", ["R1 2-14Lw", "R 12-14Lw"]),
    ] {
        let readings = Box::new(expected.map(Into::into));
        assert_eq!(refusal(text), (number, Cause::AmbiguousNumber { readings }));
    }
}

#[test]
fn brackets_nest_to_their_limit() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(nested(Alg::MAX_DEPTH).parse::<Moves>().unwrap().len(), 1);
    assert_eq!(
        refusal(&nested(100_000)),
        ("(", Cause::Limit(LimitError::TooDeep))
    );
    let deepest: Alg = nested(Alg::MAX_DEPTH).parse().unwrap();
    assert_eq!(deepest.repeated(2), Err(LimitError::TooDeep));
}

#[test]
fn lengths_have_their_limits() {
    let mut full: Moves = "(R U)5000000".parse().unwrap();
    assert_eq!(full.push(full[0]), Err(LimitError::TooManyMoves));
    assert_eq!(full.len(), Moves::MAX_LEN);
    let error = "(R U)5000000 F".parse::<Moves>().unwrap_err();
    assert_eq!(
        (error.span(), error.kind()),
        (13..14, &Cause::Limit(LimitError::TooManyMoves))
    );

    let error = "R".repeat(Alg::MAX_MOVES + 1).parse::<Moves>().unwrap_err();
    assert_eq!(
        (error.span().start, error.kind()),
        (Alg::MAX_MOVES, &Cause::Limit(LimitError::TooManyMoves))
    );
    let error = ".".repeat(Alg::MAX_MARKS + 1).parse::<Alg>().unwrap_err();
    assert_eq!(error.kind(), &Cause::Limit(LimitError::TooManyMarks));

    let longest: Alg = "(M2)1000000000000000000".parse().unwrap();
    assert_eq!(longest.count(Metric::Qtm), 4 * Alg::MAX_WRITTEN_OUT);
    assert_eq!(
        refusal("(M2)1000000000000000000 U"),
        ("U", Cause::Limit(LimitError::TooLongWrittenOut))
    );
    assert_eq!(
        refusal("((R)9999999999999)9999999999999").1,
        Cause::Limit(LimitError::TooLongWrittenOut)
    );
}

#[test]
fn repeats_are_not_written_out() {
    let alg: Alg = "(R U)1000000000000".parse().unwrap();
    let rest = format!("(R U){}", 1_000_000_000_000u64 % 105);
    assert_eq!(
        Cube::try_from(&alg),
        Ok(Cube::apply(&rest.parse::<Moves>().unwrap()))
    );

    let commutators = format!("{}{}", "[".repeat(64), ",]".repeat(64));
    for empty in [
        "(()999999999999)999999999999",
        "(R4 . )999999999999",
        &commutators,
    ] {
        assert_eq!(empty.parse(), Ok(Moves::new()));
        assert_eq!(empty.parse::<Alg>().unwrap().steps().count(), 0);
    }
}
