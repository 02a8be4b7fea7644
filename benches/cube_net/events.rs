//! Scrambles for each event, and the solvers of other sizes.
//!
//! The usual solver of the 4×4×4, TNoodle's, is in Java. So that event's times are also given in
//! [units](crate::unit).

use std::cell::LazyCell;

use benches::{Run, heap_use};
use cube_net::{Alg, Cube, CubeN, Event, Metric, Moves, Scrambler, Solver, Solver2};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use twips::scramble::{Event as TwipsEvent, random_scramble_for_event};

use crate::unit::{Unit, timed};

/// The 4×4×4's scrambles are timed in this many turns, of this many each.
const TURNS: usize = 20;
const SCRAMBLES_A_TURN: usize = 50;

pub(crate) fn bench(run: &mut Run) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    size_two(run, &mut rng);
    size_three(run);
    size_four(run, &mut rng);
}

fn after(size: usize, alg: &Alg) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(alg).unwrap();
    cube
}

fn size_two(run: &mut Run, rng: &mut ChaCha8Rng) {
    let scrambler = Scrambler::new(Event::Cube2);
    // The peer builds its tables in its first call, which criterion's warm-up makes.
    let [ours, theirs] = run.time_rivals(
        "events/222",
        ("cube-net", || {
            assert_eq!(scrambler.scramble(rng).count(Metric::Htm), 11);
        }),
        ("twips", || {
            let scramble = random_scramble_for_event(TwipsEvent::Cube2x2x2Speedsolving);
            assert!(scramble.unwrap().nodes.len() >= 11);
        }),
    );
    run.ratio("events, a 2×2×2 scramble, beside twips", ours, theirs);

    let time = run.time("events/222", "table", Solver2::new);
    run.note_time("events, the 2×2×2's table", time, 1);

    let solver = Solver2::new();
    let cubes: Vec<CubeN> = (0..100)
        .map(|_| after(2, &scrambler.scramble(rng)))
        .collect();
    let time = run.time("events/222", "shortest solution", || {
        for cube in &cubes {
            assert!((4..=11).contains(&solver.solve(cube).unwrap().count(Metric::Htm)));
        }
    });
    run.note_time("events, a shortest solution of a 2×2×2", time, cubes.len());
}

fn size_three(run: &mut Run) {
    // One scramble's time varies a hundredfold, so each sample makes the same many.
    const COUNT: usize = 50;
    let mut scrambler = Scrambler::new(Event::Cube3);
    for event in [Event::Cube3Blindfolded, Event::Cube3FewestMoves] {
        scrambler.set_event(event);
        let time = run.time("events/333", event.id(), || {
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            for _ in 0..COUNT {
                assert!(!after(3, &scrambler.scramble(&mut rng)).is_solved());
            }
        });
        run.note_time(&format!("events, a scramble for {event}"), time, COUNT);
    }

    let solver = Solver::new();
    let sune = Cube::apply(&"R U2 R' U' R U' R'".parse::<Moves>().unwrap());
    let time = run.time("events/333", "scramble to a Sune", || {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..COUNT {
            assert_eq!(Cube::apply(&solver.scramble_to(sune, &mut rng)), sune);
        }
    });
    run.note_time("events, a scramble to a Sune", time, COUNT);
}

fn size_four(run: &mut Run, rng: &mut ChaCha8Rng) {
    let from_nothing = || {
        let scrambler = Scrambler::new(Event::Cube4);
        let first = scrambler.scramble(&mut ChaCha8Rng::seed_from_u64(1));
        assert!(!after(4, &first).is_solved());
        scrambler
    };
    // Criterion's ten samples of the start-up would take too long. It times one scramble, which
    // also tells whether the command line asks for this group.
    let tables = LazyCell::new(|| heap_use(from_nothing));
    let first = run.time("events/444", "the first scramble", || {
        tables.0.scramble(&mut ChaCha8Rng::seed_from_u64(1))
    });
    if first.is_none() {
        return;
    }
    let (scrambler, used) = &*tables;
    let start_up = [(); 3].map(|()| timed(from_nothing).1.seconds);
    let start_up = start_up.into_iter().fold(f64::INFINITY, f64::min);
    assert!(used.peak_bytes < 128_000_000);

    let (mut times, mut moves, mut unit) = (Vec::new(), 0, Unit::new());
    for _ in 0..TURNS {
        for _ in 0..SCRAMBLES_A_TURN {
            let (scramble, time) = timed(|| scrambler.scramble(rng));
            assert!(!after(4, &scramble).is_solved());
            moves += scramble.count(Metric::Htm);
            times.push(time.seconds);
        }
        unit.sample();
    }

    let count = times.len();
    let (kept, peak) = (used.kept_bytes as f64 / 1e6, used.peak_bytes as f64 / 1e6);
    run.note(format!("events, the unit: {}", unit.time()));
    run.note(format!(
        "events, {count} scrambles of the 4×4×4: mean {}; slowest {}; mean length {:.2}",
        unit.describe(times.iter().sum::<f64>() / count as f64),
        unit.describe(times.iter().copied().fold(0.0, f64::max)),
        moves as f64 / count as f64,
    ));
    run.note(format!(
        "events, from nothing to the first 4×4×4 scramble: {}; {kept:.1} MB, {peak:.1} MB while building",
        unit.describe(start_up),
    ));
}
