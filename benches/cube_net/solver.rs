//! The solver beside `min2phase`, on one thread and the same random cubes.

use std::process::{self, Command};
use std::{env, iter};

use benches::{Run, Time, heap_use};
use cube_net::{Alg, Cube, Metric, Moves, SolveError, Solver};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::unit::timed;

const CUBES: usize = 300;
const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/// Names the solver whose tables a child process is to build. `min2phase` builds them only once.
const BUILD_IN_CHILD: &str = "CUBE_NET_BENCH_BUILD";

/// Does the work of a child process and exits, if this is one. It must come first in `main`.
pub(crate) fn serve_as_child() {
    let Ok(name) = env::var(BUILD_IN_CHILD) else {
        return;
    };
    let cube = Cube::apply(&"R".parse::<Moves>().unwrap());
    let (solution, time) = timed(|| match name.as_str() {
        "min2phase" => min2phase::solve(&cube.to_facelets(), 21),
        _ => Solver::new().solve(cube, 21).unwrap().to_string(),
    });
    assert!(cube.turned(&solution.parse::<Moves>().unwrap()).is_solved());
    // A debug build of min2phase writes to standard output.
    eprint!("{}", time.seconds);
    process::exit(0);
}

pub(crate) fn bench(run: &mut Run) {
    let (solver, used) = heap_use(Solver::new);
    assert!(used.peak_bytes < 32_000_000);
    let (kept, peak) = (used.kept_bytes as f64 / 1e6, used.peak_bytes as f64 / 1e6);
    run.note(format!(
        "solver tables: {kept:.1} MB, {peak:.1} MB while building"
    ));

    tables(run);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cubes: Vec<Cube> = iter::repeat_with(|| Cube::random(&mut rng))
        .take(CUBES)
        .collect();
    for max_len in [21, 20] {
        random_cubes(run, &solver, &cubes, max_len);
    }
    hard_work(run, &solver, &cubes);
    scrambles(run, &solver, &mut rng);
}

/// The time to the first solution in a new process, by the child's own clock.
fn tables(run: &mut Run) {
    let [ours, theirs] = ["cube-net", "min2phase"].map(|name| {
        let mut samples: Vec<f64> = Vec::new();
        run.time("solver/tables", name, || {
            let mut child = Command::new(env::current_exe().unwrap());
            let output = child.env(BUILD_IN_CHILD, name).output().unwrap();
            samples.push(str::from_utf8(&output.stderr).unwrap().parse().unwrap());
        })?;
        let seconds = samples.into_iter().reduce(f64::min)?;
        Some(Time { seconds })
    });
    run.ratio("solver tables, to build", ours, theirs);
}

fn random_cubes(run: &mut Run, solver: &Solver, cubes: &[Cube], max_len: u8) {
    let facelets: Vec<String> = cubes.iter().map(|cube| cube.to_facelets()).collect();
    let group = format!("solver/at most {max_len}");
    let mut measure = |name: &str, solve: &dyn Fn(usize) -> (Moves, Time)| {
        let mut best = vec![f64::INFINITY; cubes.len()];
        let mut turns = 0;
        run.time(&group, name, || {
            turns = 0;
            for (index, cube) in cubes.iter().enumerate() {
                let (solution, time) = solve(index);
                assert!(solution.len() <= max_len.into() && cube.turned(&solution).is_solved());
                best[index] = best[index].min(time.seconds);
                turns += solution.len();
            }
        })?;
        let slowest = Time {
            seconds: best.iter().copied().fold(0.0, f64::max),
        };
        let mean_len = turns as f64 / cubes.len() as f64;
        run.note(format!(
            "{group}, {name}: slowest cube {slowest}, mean length {mean_len:.2}"
        ));
        let seconds = best.iter().sum();
        Some(Time { seconds }.per(cubes.len()))
    };

    // Both read facelets and write text within the time, since the peer has no other way.
    let parsed = |(text, time): (String, Time)| (text.parse().unwrap(), time);
    let ours = measure("cube-net", &|index| {
        parsed(timed(|| {
            let cube = Cube::from_facelets(&facelets[index]).unwrap();
            solver.solve(cube, max_len).unwrap().to_string()
        }))
    });
    let theirs = measure("min2phase", &|index| {
        parsed(timed(|| min2phase::solve(&facelets[index], max_len)))
    });
    run.ratio(&format!("{group}, mean"), ours, theirs);
}

fn hard_work(run: &mut Run, solver: &Solver, cubes: &[Cube]) {
    let superflip = Cube::apply(&SUPERFLIP.parse::<Moves>().unwrap());
    let time = run.time("solver/hard", "superflip in 20", || {
        assert!(
            superflip
                .turned(&solver.solve(superflip, 20).unwrap())
                .is_solved()
        );
    });
    run.note_time("solver, the superflip in 20", time, 1);

    if !run.wants_long_benches() {
        return;
    }
    let time = run.time("solver/hard", "giving up", || {
        assert_eq!(
            solver.solve(cubes[0], 15),
            Err(SolveError::GaveUp { max_len: 15 })
        );
    });
    run.note_time("solver, giving up at the default node limit", time, 1);

    let some = &cubes[..50];
    let time = run.time("solver/hard", "at most 19", || {
        for cube in some {
            assert!(cube.turned(&solver.solve(cube, 19).unwrap()).is_solved());
        }
    });
    run.note_time("solver, at most 19, mean", time, some.len());
}

fn scrambles(run: &mut Run, solver: &Solver, rng: &mut ChaCha8Rng) {
    let time = run.time("solver/scramble", "random state", || {
        assert!((2..=20).contains(&solver.random_scramble(rng).len()));
    });
    run.note_time("solver, a random-state scramble", time, 1);

    for size in [7, 52] {
        let time = run.time(
            "solver/scramble",
            &format!("random moves, size {size}"),
            || {
                let scramble = Alg::random_moves(size, rng).unwrap();
                assert_eq!(scramble.count(Metric::Htm), 20 * (size as u64 - 2));
            },
        );
        run.note_time(
            &format!("solver, a random-move scramble of size {size}"),
            time,
            1,
        );
    }
}
