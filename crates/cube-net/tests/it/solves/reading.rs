//! What an analysis says of each stage, and of solves that are odd.

use std::time::Duration;

use cube_net::{
    Cube, LayerError, LimitError, Method, Metric, Orientation, Side, Stage, TurnErrorKind,
};

use super::{SUNE, T_PERM, alg, analyze, cube, ends};

fn millis(solve: &str, time: fn(&Stage) -> Option<Duration>) -> Vec<Option<u128>> {
    let analysis = analyze(Method::Cfop, solve);
    analysis
        .iter()
        .map(|stage| Some(time(stage)?.as_millis()))
        .collect()
}

#[test]
fn a_stage_has_its_name_moves_counts_place_and_case() {
    let text = "y U R U' R' // pair\n  r U R' U' M U [R: U'] // OLL\nU2";
    let analysis = analyze(Method::Cfop, text);
    let names: Vec<_> = analysis.iter().map(Stage::name).collect();
    assert_eq!(
        names,
        [
            "Cross", "Pair 1", "Pair 2", "Pair 3", "Pair 4", "1LLL", "AUF"
        ]
    );
    let written: Vec<_> = analysis.iter().map(|stage| &text[stage.span()]).collect();
    assert_eq!(
        written,
        ["", "", "", "", "y U R U' R'", "r U R' U' M U [R: U'", "U2"]
    );
    let [.., pair, oll, pll] = &analysis[..] else {
        panic!()
    };
    assert_eq!(oll.moves().to_string(), "Rw U R' U' M U R U' R'");
    let metrics = [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm];
    let counts = [pair, oll, pll].map(|stage| metrics.map(|metric| stage.count(metric)));
    assert_eq!(counts, [[4, 4, 4, 5], [10, 10, 9, 9], [1, 2, 1, 1]]);
    let cases = [pair, oll, pll].map(Stage::case);
    assert_eq!(cases, [None, "OLL 28".parse().ok(), None]);
    assert_eq!(
        (pair.after(), pll.after().is_solved()),
        (oll.before(), true)
    );

    let roux = analyze(Method::Roux, "M2 U");
    assert!(roux.into_iter().map(|stage| stage.name()).eq([
        "First block",
        "Second block",
        "CMLL",
        "LSE"
    ]));
}

#[test]
fn a_skip_has_no_moves_and_lies_where_the_stage_before_it_ends() {
    assert_eq!(ends(&analyze(Method::Cfop, SUNE)), [0, 0, 0, 0, 0, 7, 7]);
    let oll_skip = analyze(Method::Cfop, &format!("R U R' {T_PERM}"));
    assert_eq!(ends(&oll_skip), [0, 0, 0, 0, 3, 3, 17]);
    assert_eq!((oll_skip[5].span(), oll_skip[5].case()), (6..6, None));
    assert_eq!(oll_skip[6].case(), "PLL T".parse().ok());
    // The last move of the cross brings two pairs with it.
    let double_xcross = analyze(Method::Cfop, "F2 D R U R' U' L' U' L U2 F R U R' U' F'");
    assert_eq!(ends(&double_xcross)[..5], [2, 2, 2, 5, 9]);
}

#[test]
fn an_unfinished_solve_has_the_stages_that_it_has() {
    let scrambled = cube(&format!("R U R' {SUNE}")).case();
    let analysis = Method::Cfop.analyze(scrambled, &alg("R U R' R U")).unwrap();
    assert_eq!(ends(&analysis), [0, 0, 0, 0, 3]);
    assert!(!analysis.is_finished());
    assert_eq!(analysis.rest().to_string(), "R U");
    for &method in Method::ALL {
        let analysis = method
            .analyze(cube("R U F D L B R2 U F"), &alg("R"))
            .unwrap();
        assert!(analysis.is_empty());
        assert_eq!(
            (
                analysis.bottom(),
                analysis.first_block(),
                analysis.rest().len()
            ),
            (None, None, 1)
        );
    }
}

#[test]
fn a_solved_cube_needs_no_move_and_is_taken_as_it_is_held() {
    for held in Orientation::ALL {
        let [cfop, roux] = [Method::Cfop, Method::Roux]
            .map(|method| method.analyze(Cube::rotation(held), &alg("R U")).unwrap());
        assert_eq!((ends(&cfop), ends(&roux)), (vec![0; 7], vec![0; 4]));
        assert_eq!(
            [cfop.bottom(), roux.bottom()],
            [Some(held.side_at(Side::Down)); 2]
        );
        assert_eq!(roux.first_block(), Some(held.side_at(Side::Left)));
        assert_eq!(cfop.rest().to_string(), "R U");
    }
}

#[test]
fn timed_moves_give_each_stage_its_time() {
    let timed = "y R@100 U@200 R'@350 y F@900 R@1000 U@1100 R'@1200 U'@1300 F'@1400 U@2000";
    let zero = Some(0);
    assert_eq!(
        millis(timed, Stage::duration),
        [zero, zero, zero, zero, Some(350), Some(1050), Some(600)]
    );
    assert_eq!(
        millis(timed, Stage::pause),
        [zero, zero, zero, zero, Some(100), Some(550), Some(600)]
    );
    assert_eq!(millis(SUNE, Stage::duration), [None; 7]);
    assert_eq!(millis(SUNE, Stage::pause), [None; 7]);
    // A time is missing where the pair ends, and then one runs backwards.
    assert_eq!(
        millis(&timed.replace("@350", ""), Stage::duration)[4..],
        [None, None, Some(600)]
    );
    assert_eq!(
        millis(&timed.replace("@2000", "@5"), Stage::duration)[4..],
        [Some(350), Some(1050), None]
    );
}

#[test]
fn a_long_solve_is_read_to_its_end() {
    let analysis = analyze(
        Method::Cfop,
        "(R U R' U R U2 R' R U2 R' U' R U' R')20000 y R U R' U",
    );
    assert_eq!(ends(&analysis), [0, 0, 0, 0, 280_004, 280_004, 280_005]);
}

#[test]
fn the_side_is_the_one_whose_first_two_layers_are_whole_first() {
    assert_eq!(analyze(Method::Cfop, "R U R' U").bottom(), Some(Side::Down));
    // With the whole last layer skipped, the last turn is all that the left side lacks too.
    let skipped = analyze(Method::Cfop, "R U R'");
    assert_eq!(
        (skipped.bottom(), ends(&skipped)),
        (Some(Side::Down), vec![0, 0, 0, 0, 3, 3, 3])
    );
}

#[test]
fn a_side_that_is_solved_by_chance_is_not_taken_for_the_solvers() {
    for (method, solve, expected) in [
        // Another side's two layers are solved in the middle of the last pair, or of the last block.
        (
            Method::Cfop,
            "F2 B2 L' U2 R U R' y2 L' U L F' L' U2 L F y2 U' F R U2 R' F' \
             y2 U2 F' U' L' U L F L' U L U' F' r U R' U' r' F R U2 M2 U M U2 M' U M2 U'",
            &[3, 7, 16, 23, 34, 43, 52][..],
        ),
        (
            Method::Zz,
            "F D' L B D' R U' R2 U' R L' U' L2 U L U' R2 U R' U' L' R' U2 R U' R U R2 R U' R' U R U' R' \
             R U R' U R U2 R' U' R U R' U' R' F R2 U' R' U' R U R' F'",
            &[5, 21, 35, 42, 57],
        ),
    ] {
        let analysis = analyze(method, solve);
        assert_eq!(analysis.bottom(), Some(Side::Down));
        assert_eq!(ends(&analysis), expected, "{method}");
    }
}

#[test]
fn a_huge_repeat_and_a_move_that_the_cube_lacks_are_refused_at_their_place() {
    let fault = |text| {
        let error = Method::Cfop.analyze(cube("R"), &alg(text)).unwrap_err();
        (*error.kind(), error.span())
    };
    assert_eq!(
        fault("F (R U)100000000000000000"),
        (TurnErrorKind::Limit(LimitError::TooManyMoves), 2..25)
    );
    assert_eq!(
        fault("R' 4Rw"),
        (
            TurnErrorKind::Layer(LayerError::NoSuchLayer { layer: 4, size: 3 }),
            3..6
        )
    );
}

#[test]
fn a_method_reads_as_it_prints() {
    for &method in Method::ALL {
        assert_eq!(method.to_string().parse(), Ok(method));
        assert_eq!(method.to_string().to_lowercase().parse(), Ok(method));
    }
    assert_eq!(
        "Petrus".parse::<Method>().unwrap_err().to_string(),
        "expected CFOP, Roux, Beginner or ZZ"
    );
}

#[test]
fn a_skipped_last_layer_is_read_on_the_side_that_was_down() {
    for text in ["U R U' R'", "U R U' R R R", "z2 U R U' R'"] {
        let solve: cube_net::Alg = text.parse().unwrap();
        let scrambled = Cube::try_from(&solve).unwrap().case();
        let analysis = Method::Cfop.analyze(scrambled, &solve).unwrap();
        let last = solve.steps().count();
        assert_eq!(analysis[4].end(), last, "{text}");
        assert!(analysis[6].moves().is_empty());
    }
}

#[test]
fn a_first_stage_has_no_duration_by_a_clock_that_started_earlier() {
    let solve: cube_net::Alg =
        "U@1767000000000 R@1767000000100 U'@1767000000200 R'@1767000000300 U@1767000000900"
            .parse()
            .unwrap();
    let analysis = Method::Cfop
        .analyze(Cube::try_from(&solve).unwrap().case(), &solve)
        .unwrap();
    assert_eq!((analysis[4].duration(), analysis[4].pause()), (None, None));
    assert_eq!(
        analysis[6].duration(),
        Some(std::time::Duration::from_millis(600))
    );
}

#[test]
fn short_cuts_are_read_as_their_solvers_mean_them() {
    for (method, text, stage, end) in [
        // The cross is a turn off while a pair goes in, or is put in line at once.
        (Method::Cfop, "F2 R U R' D y R U R' U", 0, 1),
        (Method::Cfop, "F2 D R U R' y R U R' U", 0, 2),
        // The third pair's last `R` and the fourth's first.
        (Method::Cfop, "U' R' U' R2 U R' U", 3, 4),
        // The OLL's last `R'` and the PLL's first `R2`.
        (
            Method::Cfop,
            "R U R' U R U2 R U R U R' U' R' U' R' U R'",
            5,
            7,
        ),
        (Method::Roux, "B2 U2 F L R U R' U M2", 0, 4),
    ] {
        assert_eq!(ends(&analyze(method, text))[stage], end, "{text}");
    }
}

#[test]
fn a_last_layer_in_one_algorithm_is_called_what_it_is() {
    for (text, names) in [
        ("R U R' U R U2 R' U", ["ZBLL", "AUF"]),
        ("F R U R' U' F'", ["1LLL", "AUF"]),
        ("F R U R' U' F' M2 U M2 U2 M2 U M2", ["OLL", "PLL"]),
    ] {
        let analysis = analyze(Method::Cfop, text);
        assert_eq!([analysis[5].name(), analysis[6].name()], names);
    }
}
