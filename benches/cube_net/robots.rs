//! From a camera to a robot: scans, robots' solutions, and many solutions of one cube.

use std::iter;
use std::time::Instant;

use benches::{Run, Time, heap_use};
use cube_net::solver::{Robot, RobotSolver};
use cube_net::state::Scan;
use cube_net::{Cube, CubeN, FaceOrder, Side, Solver};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// Few in a debug build, which only checks the answers.
const CUBES: usize = if cfg!(debug_assertions) { 1 } else { 200 };

pub(crate) fn bench(run: &mut Run) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in [3, 7, 22] {
        scan(run, size, &mut rng);
    }
    let cubes: Vec<Cube> = iter::repeat_with(|| Cube::random(&mut rng))
        .take(10 * CUBES)
        .collect();
    robots(run, &cubes);

    let (solver, some) = (Solver::new(), &cubes[..CUBES.min(3)]);
    let time = run.time("robots", "1,000 alternatives", || {
        some.iter()
            .for_each(|cube| assert_eq!(solver.alternatives(cube, 22).take(1_000).count(), 1_000));
    });
    run.note_time("1,000 solutions of at most 22 turns", time, some.len());
}

/// A scan as text, a clean one, and one with glare, which makes the reader try all its first guesses.
fn scan(run: &mut Run, size: usize, rng: &mut ChaCha8Rng) {
    let colors: [[u8; 3]; 6] = [
        [235, 235, 230],
        [180, 25, 35],
        [25, 155, 75],
        [235, 215, 35],
        [235, 105, 25],
        [25, 65, 175],
    ];
    let turns = (0..30 * size).map(|_| {
        format!(
            "{}{} ",
            rng.random_range(1..=size / 2),
            ["U", "R", "F", "D"][rng.random_range(0..4)]
        )
    });
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(&turns.collect::<String>().parse().unwrap())
        .unwrap();
    let facelets = cube.to_facelets();
    let color =
        |face| colors["URFDLB".find(face).unwrap()].map(|value| value + rng.random_range(0..16));
    let clean: Vec<[u8; 3]> = facelets.chars().map(color).collect();
    let expected = CubeN::from_colors(facelets.as_bytes(), FaceOrder::Urfdlb).unwrap();
    let mut glared = clean.clone();
    glared[facelets.find(|face| face != 'U').unwrap()] = colors[0];
    let members = (1..)
        .zip(&clean)
        .map(|(nth, rgb)| format!("\"{nth}\": {rgb:?}"));
    let json = format!("{{{}}}", members.collect::<Vec<_>>().join(", "));
    for (name, text) in [("from letters", &facelets), ("from JSON", &json)] {
        let time = run.time(&format!("scan/{size}"), name, || {
            assert_eq!(
                Scan::parse(text, FaceOrder::Urfdlb).unwrap().cube(),
                &expected
            );
        });
        run.note_time(&format!("a scan of size {size}, {name}"), time, 1);
    }
    for (name, samples) in [("clean", clean), ("with glare", glared)] {
        let time = run.time(&format!("scan/{size}"), name, || {
            assert_eq!(
                Scan::from_rgb(&samples, FaceOrder::Urfdlb).unwrap().cube(),
                &expected
            );
        });
        run.note_time(&format!("a scan of size {size}, {name}"), time, 1);
    }
}

/// Each cube for a robot is timed by turns with ten for `min2phase`, whose mean is the unit.
fn robots(run: &mut Run, cubes: &[Cube]) {
    let robot = Robot::new();
    let Some(build) = run.time("robots", "tables", || RobotSolver::new(robot)) else {
        return;
    };
    let (mut solver, heap) = heap_use(|| RobotSolver::new(robot));
    min2phase::solve(&cubes[0].to_facelets(), 21);
    for (name, robot) in [
        ("five faces", robot.without(Side::Back)),
        ("a half turn costs 2", robot.with_half_turn_cost(2.0)),
        (
            "opposite faces at once",
            robot.with_opposite_faces_at_once(),
        ),
    ] {
        solver = solver.with_robot(robot);
        let (mut cost, mut ours, mut theirs) = (0.0, 0.0, 0.0);
        for ten in cubes.chunks(10) {
            let start = Instant::now();
            let moves = solver.solve(ten[0]).unwrap();
            let middle = Instant::now();
            ten.iter()
                .for_each(|cube| assert!(!min2phase::solve(&cube.to_facelets(), 21).is_empty()));
            (ours, theirs) = (
                ours + (middle - start).as_secs_f64(),
                theirs + middle.elapsed().as_secs_f64(),
            );
            assert!(ten[0].turned(&moves).is_solved());
            cost += robot.cost(&moves).unwrap();
        }
        let (time, unit) = (
            Time { seconds: ours }.per(CUBES),
            theirs / cubes.len() as f64,
        );
        let (cost, units, build_units) = (
            cost / CUBES as f64,
            time.seconds / unit,
            build.seconds / unit,
        );
        run.note(format!("robot, {name}: mean cost {cost:.2} in {time}, {units:.1} units; tables {build}, {build_units:.0} units"));
    }
    run.note(format!(
        "a robot's tables: {:.1} MB while building",
        heap.peak_bytes as f64 / 1e6
    ));
}
