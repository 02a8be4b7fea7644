//! Shortest solutions: the smallest table beside `Search`, and on request the larger tables.

use std::time::Instant;

use benches::{Run, Time};
use cube_net::solver::{OptimalSolver, TableSize};
use cube_net::{Cube, MoveSet, Moves, Search};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

const KNOWN: &str = include_str!("../../crates/cube-net/tests/cases/optimal.tsv");

/// The cubes whose shortest solution has this length.
fn known(len: usize) -> Vec<Cube> {
    let rows = KNOWN.lines().filter_map(|row| row.split_once('\t'));
    let rows = rows.filter(|(_, shortest)| shortest.parse() == Ok(len));
    rows.map(|(scramble, _)| Cube::apply(&scramble.parse::<Moves>().unwrap()))
        .collect()
}

pub(crate) fn bench(run: &mut Run) {
    let build = run.time("optimal", "tiny table", || {
        OptimalSolver::new(TableSize::Tiny).unwrap()
    });
    run.note_time("the tiny optimal table, to build", build, 1);

    let solver = OptimalSolver::new(TableSize::Tiny).unwrap();
    let search = Search::new(&"solved".parse().unwrap(), &MoveSet::FACE_TURNS);
    let cubes = &known(12)[..if cfg!(debug_assertions) { 1 } else { 4 }];
    let check = |solve: &dyn Fn(Cube) -> Moves| {
        cubes
            .iter()
            .for_each(|&cube| assert_eq!(solve(cube).len(), 12))
    };
    let times = run.time_rivals(
        "optimal/12 turns",
        ("OptimalSolver", || {
            check(&|cube| solver.shortest(cube).unwrap())
        }),
        ("Search", || check(&|cube| search.shortest(cube).unwrap())),
    );
    let [ours, theirs] = times.map(|time| time.map(|time| time.per(cubes.len())));
    run.ratio(
        "a shortest solution of 12 turns, beside Search",
        ours,
        theirs,
    );

    if run.wants_long_benches() && build.is_some() {
        for (size, lens) in [
            (TableSize::Small, 15..=16),
            (TableSize::Medium, 16..=17),
            (TableSize::Large, 16..=18),
        ] {
            let start = Instant::now();
            let solver = OptimalSolver::new(size).unwrap();
            run.note(format!(
                "the {size} optimal table, to build: {}",
                since(start)
            ));
            for len in lens {
                let (cubes, start) = (known(len), Instant::now());
                cubes
                    .iter()
                    .for_each(|&cube| assert_eq!(solver.shortest(cube).unwrap().len(), len));
                run.note(format!(
                    "the {size} table, {len} turns: {}",
                    since(start).per(cubes.len())
                ));
            }
            if size == TableSize::Large {
                random_cubes(run, &solver);
            }
        }
    }
}

fn random_cubes(run: &mut Run, solver: &OptimalSolver) {
    const COUNT: usize = 20;
    let (mut rng, start) = (ChaCha8Rng::seed_from_u64(1), Instant::now());
    for _ in 0..COUNT {
        let cube = Cube::random(&mut rng);
        assert!(cube.turned(&solver.shortest(cube).unwrap()).is_solved());
    }
    run.note(format!(
        "the large table, a random cube: {}",
        since(start).per(COUNT)
    ));
}

fn since(start: Instant) -> Time {
    Time {
        seconds: start.elapsed().as_secs_f64(),
    }
}
