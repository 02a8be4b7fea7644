//! What the hands did.

use std::time::Duration;

use cube_net::smart::{Restorer, nearest_hold, restore_slices};
use cube_net::{
    Alg, Cube, Layers, Method, Metric, Move, Moves, Orientation, Side, Turn, TurnErrorKind,
};
use rand::RngExt;

use super::{alg, moves, of_layers, random_moves, record, rng};

fn untimed(alg: &Alg) -> Moves {
    Moves::try_from(alg).unwrap()
}

#[test]
fn solves_with_slices_come_back_as_they_were_made() {
    let (mut rng, choices) = (rng(), of_layers(&[Layers::Outer(1), Layers::Middle]));
    for _ in 0..500 {
        let made = random_moves(&choices, 45, &mut rng);
        let reported = record(&made, 0, &mut rng).reported;
        assert_eq!(untimed(&restore_slices(&reported)), made, "{reported}");
    }
}

#[test]
fn with_a_gyroscope_so_do_wide_moves_and_rotations() {
    let (mut rng, turns) = (
        rng(),
        of_layers(&[Layers::Outer(1), Layers::Outer(2), Layers::Middle]),
    );
    let mut choices = [&Move::FACE_TURNS[..]; 3].concat();
    choices.extend(Move::ALL);
    for round in 0..500 {
        let mut made = random_moves(&choices, 45, &mut rng);
        // Rotations in a row come back as their sum, and those at the end do not.
        let is_rotation = |single: &Move| !turns.contains(single);
        let mut list = made.to_vec();
        list.dedup_by(|next, last| is_rotation(next) && is_rotation(last));
        list.pop_if(|last| is_rotation(last));
        made = list.into_iter().collect();
        if made
            .windows(2)
            .any(|pair| pair[0].side().axis() == pair[1].side().axis())
        {
            continue;
        }
        let recording = record(&made, [-40, 0, 40][round % 3], &mut rng);
        let restored =
            Restorer::new().restore_with_gyroscope(&recording.reported, &recording.holds);
        assert_eq!(untimed(&restored.unwrap()), made, "{}", recording.reported);
    }
}

#[test]
fn whatever_the_times_and_readings_the_cube_is_the_reported_one() {
    let mut rng = rng();
    for _ in 0..500 {
        let mut draw = |below: usize| rng.random_range(0..below);
        let faces = [
            Move::R,
            Move::R.inverse(),
            Move::R.half_turn(),
            Move::L,
            Move::L.inverse(),
            Move::L.half_turn(),
            Move::U,
        ];
        let turns: Vec<_> = (0..30)
            .map(|index| (faces[draw(7)], (40 * index + draw(200)) as u64))
            .collect();
        let holds: Vec<_> = (0..draw(12))
            .map(|_| (draw(1_500) as u64, Orientation::ALL[draw(24)]))
            .collect();
        let reported = Alg::from_timed_moves(turns).unwrap();
        let restorer = Restorer::new().with_hold(Orientation::ALL[draw(24)]);
        for made in [
            restorer.restore_slices(&reported),
            restorer.restore_with_gyroscope(&reported, &holds).unwrap(),
        ] {
            assert_eq!(
                Cube::try_from(&made).unwrap().upright(),
                Cube::try_from(&reported).unwrap(),
                "{reported}"
            );
            assert_eq!(made.to_string().parse(), Ok(made));
        }
    }
}

#[test]
fn each_rule_has_its_case() {
    for (reported, made) in [
        ("R@0 L'@100 U@300", "M@100 F@300"),
        ("R@0 L'@101 U@300", "R@0 L'@101 U@300"),
        ("R@0 L@5", "R@0 L@5"),
        ("U'@0 U'@250 R@400 R@651", "U2@250 R@400 R@651"),
        ("U@0 U@100 U@200", "U2@100 U@200"),
        ("R@0 R'@80 R@160", "R@0 R'@80 R@160"),
        ("R@0 R@20 L'@22 L'@40", "M2@40"),
        ("R@0 L2@160 R@165", "M2@165"),
        ("R'@0 R'@90 L@93", "R'@90 M'@93"),
        ("U@0 D@30 U@80", "D@30 U2@80"),
        // Bluetooth's times may run a little backwards.
        ("R'@10 L@5", "M'@5"),
        ("R' L F", "R' L F"),
        ("R@0 /* cross */ R@50", "R@0 /* cross */ R@50"),
        (
            "R'@0 L@5 // first\nF@300 (F Rw)2 y // second",
            "M'@5 // first\nU@300 (U Rw)2 z' // second",
        ),
        ("", ""),
    ] {
        assert_eq!(
            restore_slices(&alg(reported)).to_string(),
            made,
            "{reported}"
        );
    }
    let (strict, slow) = (Duration::from_millis(4), Duration::MAX);
    let restorer = Restorer::new()
        .with_slice_gap(strict)
        .with_half_turn_gap(slow);
    assert_eq!(
        restorer.restore_slices(&alg("R'@0 L@5 F@100 F@9000")),
        alg("R'@0 L@5 F2@9000")
    );
}

#[test]
fn a_move_s_span_covers_its_reported_turns() {
    let text = "R'@0 L@5 F@260 F@300 U@900";
    let spans = restore_slices(&alg(text))
        .steps()
        .map(|step| &text[step.span()])
        .collect::<Vec<_>>();
    assert!(
        spans[0].starts_with("R'@0 L")
            && spans[1].starts_with("F@260 F")
            && spans[2].starts_with('U'),
        "{spans:?}"
    );
}

#[test]
fn a_gyroscope_tells_two_faces_from_a_slice_and_a_wobble_from_a_rotation() {
    let (level, tipped) = (
        Orientation::IDENTITY,
        Orientation::rotation(Side::Right, Turn::Clockwise),
    );
    for (reported, holds, made) in [
        (
            "R@0 D'@300 U@305 R'@600",
            &[(0, level)][..],
            "R@0 D'@300 U@305 R'@600",
        ),
        ("R@0 D'@300 U@305 R'@600", &[], "R@0 E@305 B'@600"),
        (
            "U@0 F@600",
            &[(0, level), (200, tipped), (400, level)],
            "U@0 F@600",
        ),
        (
            "U@0 F@900",
            &[(0, level), (400, tipped), (1_500, level)],
            "U@0 x@400 U@900",
        ),
        ("F@900", &[(0, level), (400, tipped)], "x U@900"),
        // It has missed the moment between two quick slices.
        (
            "R'@100 L@101 F@180 R@260 L'@261",
            &[(0, level)],
            "M'@101 U@180 M@261",
        ),
    ] {
        let restored = Restorer::new().restore_with_gyroscope(&alg(reported), holds);
        assert_eq!(restored.unwrap().to_string(), made);
    }
    let error = Restorer::new()
        .restore_with_gyroscope(&alg("R@0 x@50 U@90"), &[])
        .unwrap_err();
    assert_eq!(
        (*error.kind(), error.span().start),
        (TurnErrorKind::NotReported, 4)
    );
}

#[test]
fn a_quaternion_gives_its_hold_from_any_start_and_with_a_tilt() {
    let about = |axis: usize, degrees: f32| {
        let (sine, cosine) = (degrees.to_radians() / 2.0).sin_cos();
        std::array::from_fn::<_, 4, _>(|part| {
            if part == 0 {
                cosine
            } else if part == axis + 1 {
                sine
            } else {
                0.0
            }
        })
    };
    let times = |[a, b, c, d]: [f32; 4], [e, f, g, h]: [f32; 4]| {
        [
            a * e - b * f - c * g - d * h,
            a * f + b * e + c * h - d * g,
            a * g - b * h + c * e + d * f,
            a * h + b * g - c * f + d * e,
        ]
    };
    let (mut rng, start) = (rng(), times(about(0, 25.0), about(1, 140.0)));
    let (mut turned, mut cube) = ([1.0, 0.0, 0.0, 0.0], Cube::SOLVED);
    for _ in 0..200 {
        // A clockwise rotation is a negative angle about its axis.
        let axis = rng.random_range(0..3);
        turned = times(about(axis, -90.0), turned);
        cube *= [Move::X, Move::Y, Move::Z][axis];
        let tilted =
            |degrees| times(start, times(about(axis, degrees), turned)).map(|part| -3.0 * part);
        assert_eq!(nearest_hold(start, tilted(35.0)), Some(cube.orientation()));
        assert_eq!(nearest_hold(start, tilted(45.0)), None);
    }
    assert_eq!(nearest_hold(start, [0.0; 4]), None);
    assert_eq!(nearest_hold(start, [f32::NAN; 4]), None);
}

#[test]
fn an_analysis_counts_what_the_hands_did() {
    let made = moves("F2 D R2 B' L U R U' M' U R' F R U R' U' F' U M' U M U2 M' U M2 U M U2 M");
    let scrambled = Cube::apply(&made).case();
    let by_hand = Method::Roux.analyze(scrambled, &Alg::from(&made)).unwrap();
    let reported = record(&made, 0, &mut rng()).reported;
    let smart = Method::Roux.analyze(scrambled, &reported).unwrap();
    assert!(smart.is_finished());
    assert!(
        smart
            .iter()
            .map(|stage| stage.moves())
            .eq(by_hand.iter().map(|stage| stage.moves()))
    );

    let count = |stages: &[cube_net::Stage]| {
        stages
            .iter()
            .map(|stage| stage.count(Metric::Stm))
            .sum::<u64>()
    };
    let raw = Method::Roux
        .analyze_as_written(scrambled, &reported)
        .unwrap();
    assert_eq!(
        (count(&smart), count(&raw)),
        (made.len() as u64, reported.count(Metric::Stm))
    );
}

#[test]
fn a_pair_ends_within_the_slice_that_its_last_turn_makes_with_the_next_pair_s_first() {
    let solve = alg("R@0 U@200 R'@400 L@480 U'@700 L'@900");
    let analysis = Method::Cfop
        .analyze(Cube::try_from(&solve).unwrap().case(), &solve)
        .unwrap();
    assert_eq!(
        [analysis[3].moves(), analysis[4].moves()],
        [&moves("R U M'"), &moves("B' L'")]
    );
}

#[test]
fn an_untimed_turn_leaves_the_others_restored() {
    let solve = alg("U R'@0 L@5 F@260 F@300 R@500 L'@505");
    let analysis = Method::Roux
        .analyze(Cube::try_from(&solve).unwrap().case(), &solve)
        .unwrap();
    assert_eq!(analysis[3].moves(), &moves("U M' U2 M"));
}

#[test]
fn a_wide_move_that_starts_the_second_block_stays_there() {
    let made = moves("B2 Rw' U' R U2 R' U Rw U R'");
    let scrambled = Cube::apply(&made).case();
    let analysis = Method::Roux
        .analyze(scrambled, &record(&made, 0, &mut rng()).reported)
        .unwrap();
    assert_eq!(analysis[0].moves(), &moves("B2"));
}

#[test]
fn a_pause_ends_with_the_first_half_of_a_half_turn() {
    let solve = alg("x2 F@0 R@100 U@200 R'@300 U'@400 F'@500 U@900 U@1000");
    let scrambled = Cube::try_from(&solve).unwrap().case();
    let last = Method::Cfop.analyze(scrambled, &solve).unwrap()[6].clone();
    let times = [last.pause(), last.duration()].map(|time| time.unwrap().as_millis());
    assert_eq!((last.moves(), times), (&moves("U2"), [400, 500]));
}

#[test]
fn a_timed_solve_with_a_move_that_no_cube_reports_is_read_as_written() {
    let solve = alg("y@0 R@100 L'@105 U@300 U@350");
    let analysis = Method::Roux
        .analyze(Cube::try_from(&solve).unwrap().case(), &solve)
        .unwrap();
    assert_eq!(analysis.last().unwrap().end(), 5);
}
