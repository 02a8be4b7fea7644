//! The tutor's way through each stage of a solve.

use cube_net::smart::restore_slices;
use cube_net::tutor::{LastLayer, StageReview, Tutor};
use cube_net::{Alg, Analysis, Axis, Cube, Layers, Method, Metric, Move};

use super::{alg, random_moves, record, rng};

fn reviews(tutor: &Tutor, solve: &Alg) -> (Analysis, Vec<StageReview>) {
    let scrambled = Cube::try_from(solve).unwrap().case();
    let analysis = tutor.method().analyze(scrambled, solve).unwrap();
    let reviews = tutor.review(&analysis).unwrap();
    (analysis, reviews)
}

/// The STM of some moves, once each two opposite turns in a row are a slice.
fn turns(moves: &[Move]) -> i64 {
    let mut turns = moves.to_vec();
    turns.retain(|single| single.layers() != Layers::All);
    let (mut count, mut at) = (0, 0);
    while at < turns.len() {
        let pair =
            Alg::from_timed_moves(turns[at..].iter().take(2).map(|&turn| (turn, 0))).unwrap();
        let is_slice = pair.count(Metric::Stm) == 2
            && turns[at] != turns[at + 1]
            && restore_slices(&pair).count(Metric::Stm) == 1;
        (count, at) = (count + 1, at + 1 + usize::from(is_slice));
    }
    count
}

#[test]
fn each_way_gets_as_far_as_the_solve_did_and_its_saving_is_the_difference() {
    let mut rng = rng();
    let tutors = Vec::from_iter(Method::ALL.iter().map(|&method| Tutor::new(method)));
    // Each solve is reviewed by every method, also those that it does not follow.
    for (round, solver) in tutors.iter().cycle().take(24).enumerate() {
        let solver = solver.clone().with_last_layer(LastLayer::TwoLook);
        let mut moves = solver
            .solve(Cube::apply(&random_moves(&Move::FACE_TURNS, 25, &mut rng)))
            .moves();
        if round % 8 >= 4 {
            moves = moves.simplify().mirror(Axis::X);
        }
        let solve = match round % 3 {
            0 => record(&moves, 0, &mut rng).reported,
            _ => Alg::from(&moves),
        };
        for tutor in &tutors {
            let (analysis, reviews) = reviews(tutor, &solve);
            assert_eq!(reviews.last().unwrap().stages().end, analysis.len());
            for review in reviews {
                let stages = &analysis[review.stages()];
                let after = stages[0].before() * review.moves();
                let reached = tutor.method().analyze(after, &Alg::default()).unwrap();
                assert!(reached.len() >= review.stages().end, "{solve}: {review:?}");
                let made: i64 = stages.iter().map(|stage| turns(stage.moves())).sum();
                assert_eq!(review.saved(), made - turns(review.moves()));
            }
        }
    }
}

#[test]
fn two_looks_are_longer_than_one_and_short_cuts_are_compared_whole() {
    let tutor = Tutor::new(Method::Cfop);
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    let (_, found) = reviews(&tutor, &alg(&format!("(F R U R' U' F')2 {t_perm}")));
    let [oll, pll] = &found[..] else {
        panic!("{found:?}")
    };
    assert_eq!(
        (oll.stages(), oll.saved(), pll.stages(), pll.saved()),
        (5..6, 2, 6..7, 0)
    );
    assert_eq!(oll.steps()[0].case(), Some("OLL 48".parse().unwrap()));

    // One algorithm and a turn of the top solve the whole layer.
    let (_, found) = reviews(&tutor, &alg("R U' L' U R' U' L U"));
    assert!(found.len() == 1 && found[0].stages() == (5..7) && found[0].saved() < 0);

    // The pair's last `R'` and the Sune's first `R'` are one turn.
    let (_, found) = reviews(&tutor, &alg(&format!("U R U' R2 U' R U' R' U2 R {t_perm}")));
    assert_eq!((found[1].moves()[0], found[1].stages()), (Move::R, 5..6));
    assert!(found[1].moves().len() <= 9, "{}", found[1].moves());
}

#[test]
fn the_tutor_s_own_algorithms_save_nothing() {
    let sune_and_t_perm = "U2 R U2 R' U' R U' R' U2 R U R' U' R' F R2 U' R' U' R U R' F' U2";
    let ga_perm = "R2@0 U@100 R'@200 U@300 R'@400 U'@500 R@600 U'@700 R2@800 U'@900 D@930 R'@1100 U@1200 R@1300 D'@1400";
    for (method, solve) in [(Method::Zz, sune_and_t_perm), (Method::Cfop, ga_perm)] {
        let (_, found) = reviews(&Tutor::new(method), &alg(solve));
        assert!(
            !found.is_empty() && found.iter().all(|review| review.saved() == 0),
            "{found:?}"
        );
    }
}

#[test]
fn a_solve_of_another_method_is_refused() {
    let analysis = Method::Roux.analyze(Cube::SOLVED, &Alg::default()).unwrap();
    let error = Tutor::new(Method::Beginner).review(&analysis).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the solve was read as Roux, and this tutor teaches Beginner"
    );
}
