//! The solver of any size, on uniformly random cubes, with its default nodes.
//!
//! Its peers are in Java, Python and C++, so its times are also given in [units](crate::unit).

use benches::{Run, heap_use};
use cube_net::commutators::Commutators;
use cube_net::solver::{Budget, SolverN};
use cube_net::state::Orbit;
use cube_net::{Alg, CubeN, Cycle, Metric};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::unit::{Unit, timed};

/// Each size, with its cubes in a plain run and in a long one.
const SIZES: [(usize, usize, usize); 7] = [
    (5, 4, 50),
    (6, 4, 50),
    (7, 4, 50),
    (10, 3, 20),
    (33, 1, 10),
    (100, 1, 3),
    (256, 0, 1),
];

pub(crate) fn bench(run: &mut Run) {
    let solver = SolverN::new();
    let mut near = CubeN::solved(7).unwrap();
    near.turn(&"3Rw U 2F' Dw2 3L B".parse().unwrap()).unwrap();
    // Criterion's ten samples of the rest would take too long. This one also tells whether the
    // command line asks for the group.
    let time = run.time("any size", "six moves from solved", || {
        assert_eq!(solver.solve(&near).unwrap().count(Metric::Stm), 6);
    });
    if time.is_none() {
        return;
    }
    run.note_time("any size, a 7×7×7 six moves from solved", time, 1);
    tables(run);

    // These build the solver's tables.
    for size in [6, 7] {
        solved(&solver, &random_cubes(size, 1)[0], Some(5_000_000));
    }
    for (size, plain, long) in SIZES {
        let count = if run.wants_long_benches() {
            long
        } else {
            plain
        };
        lengths(run, &solver, &random_cubes(size, count), None);
    }
    if run.wants_long_benches() {
        let usual = SolverN::default_nodes(7);
        for nodes in [usual / 30, 10 * usual] {
            lengths(run, &solver, &random_cubes(7, 10), Some(nodes));
        }
        let cube = &random_cubes(SolverN::MAX_SIZE, 1)[0];
        let peak = heap_use(|| solved(&solver, cube, None)).1.peak_bytes;
        run.note(format!(
            "any size, the largest: {:.0} MB at most",
            peak as f64 / 1e6
        ));
    }
}

fn random_cubes(size: usize, count: usize) -> Vec<CubeN> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    Vec::from_iter((0..count).map(|_| CubeN::random(size, &mut rng).unwrap()))
}

/// A solution, and its seconds.
fn solved(solver: &SolverN, cube: &CubeN, nodes: Option<u64>) -> (Alg, f64) {
    let mut budget = Budget::new().with_node_limit(nodes.unwrap_or(u64::MAX));
    let (solution, time) = timed(|| solver.solve_within(cube, &mut budget).unwrap());
    let mut cube = cube.clone();
    cube.turn(&solution).unwrap();
    assert!(cube.is_solved());
    (solution, time.seconds)
}

fn lengths(run: &mut Run, solver: &SolverN, cubes: &[CubeN], nodes: Option<u64>) {
    let Some(first) = cubes.first() else { return };
    let (mut unit, mut sums) = (Unit::new(), [0.0; 3]);
    for cube in cubes {
        unit.sample();
        let (solution, seconds) = solved(solver, cube, nodes);
        sums[0] += solution.count(Metric::Stm) as f64;
        sums[1] += solution.count(Metric::Htm) as f64;
        sums[2] += seconds;
    }
    unit.sample();
    let [stm, htm, seconds] = sums.map(|sum| sum / cubes.len() as f64);
    run.note(format!(
        "any size, {} of size {} with {} nodes: {stm:.1} STM, {htm:.1} HTM, {}",
        cubes.len(),
        first.size(),
        nodes.unwrap_or(SolverN::default_nodes(first.size())),
        unit.describe(seconds),
    ));
}

/// The four tables that the solver adds to those of the smaller sizes.
fn tables(run: &mut Run) {
    let build = || {
        let commutators = Commutators::new();
        // The first two are the corners and the middle edges.
        for orbit in Orbit::all(7).unwrap().skip(2) {
            let cycle = Cycle::new(orbit.places().take(3), 0).unwrap();
            assert!(!commutators.of(&cycle, 7).unwrap().is_empty());
        }
        commutators
    };
    let mut unit = Unit::new();
    let times = [(); 3].map(|()| {
        unit.sample();
        timed(build).1.seconds
    });
    let used = heap_use(build).1;
    assert!(used.peak_bytes < 64_000_000);
    run.note(format!(
        "any size, the tables: {}; {:.1} MB",
        unit.describe(times.into_iter().fold(f64::INFINITY, f64::min)),
        used.peak_bytes as f64 / 1e6,
    ));
}
