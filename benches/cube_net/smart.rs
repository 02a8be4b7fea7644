//! A smart cube's turns: following them, restoring them, and reviewing their solve.

use std::hint::black_box;

use benches::Run;
use cube_net::smart::{Follower, Restorer, restore_slices};
use cube_net::tutor::Tutor;
use cube_net::{Alg, Cube, Layers, Method, Move, Moves, Orientation, Turn};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

const SOLVES: usize = 100;

struct Solve {
    scrambled: Cube,
    made: Moves,
    turns: Vec<(Move, u64)>,
    holds: Vec<(u64, Orientation)>,
}

/// What a smart cube reports of some moves, at a move every 300 ms.
fn recorded(scrambled: Cube, made: Moves) -> Solve {
    let (mut held, mut turns, mut holds) = (Cube::SOLVED, Vec::new(), Vec::new());
    for (millis, &single) in (0..).step_by(300).zip(&made) {
        let (side, turn) = (single.side(), single.turn());
        let faces: &[_] = match single.layers() {
            Layers::Outer(1) => &[(side, turn)],
            Layers::Outer(_) => &[(side.opposite(), turn)],
            Layers::All => &[],
            _ => &[(side, turn.inverse()), (side.opposite(), turn)],
        };
        for &(place, turn) in faces {
            let quarters: &[Turn] = match turn {
                Turn::Half => &[Turn::Clockwise; 2],
                _ => &[turn],
            };
            let quarters = quarters
                .iter()
                .filter_map(|&turn| Move::face(held.center_at(place), turn));
            turns.extend(quarters.zip([millis, millis + 20]));
        }
        held *= single;
        holds.push((millis + 30, held.orientation()));
    }
    Solve {
        scrambled,
        made,
        turns,
        holds,
    }
}

pub(crate) fn bench(run: &mut Run) {
    let (tutor, mut rng) = (Tutor::new(Method::Roux), ChaCha8Rng::seed_from_u64(1));
    let cubes = (0..SOLVES).map(|_| Cube::random(&mut rng));
    let solves = Vec::from_iter(cubes.map(|cube| recorded(cube, tutor.solve(cube).moves())));
    let turns: usize = solves.iter().map(|solve| solve.turns.len()).sum();

    // Each time includes making the follower.
    let mut follow = |name: &str, turns_each: usize, each: fn(&mut Follower, Move)| {
        let time = run.time("smart", name, || {
            for solve in &solves {
                let mut follower = Follower::new(&solve.made);
                solve
                    .turns
                    .iter()
                    .for_each(|&(turn, _)| each(&mut follower, turn));
                assert!(follower.is_done());
            }
        });
        run.note_time(&format!("smart cube, {name}"), time, turns * turns_each);
    };
    follow("a turn", 1, Follower::turn);
    follow(
        "a turn, where two in three are a slip and its undoing",
        3,
        |follower, turn| {
            let slip = if turn.side().axis() == Move::U.side().axis() {
                Move::R
            } else {
                Move::U
            };
            [slip, slip.inverse(), turn]
                .into_iter()
                .for_each(|turn| follower.turn(turn));
        },
    );
    follow("a turn and what remains", 1, |follower, turn| {
        follower.turn(turn);
        black_box(follower.remaining());
    });

    let reported = |solve: &Solve| Alg::from_timed_moves(solve.turns.iter().copied()).unwrap();
    let reports = Vec::from_iter(solves.iter().map(reported));
    let mut each_solve = |name: &str, work: &dyn Fn(&Solve, &Alg)| {
        let time = run.time("smart", name, || {
            solves
                .iter()
                .zip(&reports)
                .for_each(|(solve, alg)| work(solve, alg))
        });
        run.note_time(&format!("smart cube, {name}"), time, SOLVES);
    };
    let analyzed = |solve: &Solve, alg: &Alg| Method::Roux.analyze(solve.scrambled, alg).unwrap();
    each_solve("restoring a solve", &|_, alg| {
        _ = black_box(restore_slices(alg))
    });
    each_solve("with a gyroscope", &|solve, alg| {
        black_box(
            Restorer::new()
                .restore_with_gyroscope(alg, &solve.holds)
                .unwrap(),
        );
    });
    each_solve("analysing it", &|solve, alg| {
        assert!(analyzed(solve, alg).is_finished())
    });
    each_solve("analysing and reviewing it", &|solve, alg| {
        black_box(tutor.review(&analyzed(solve, alg)).unwrap());
    });
}
