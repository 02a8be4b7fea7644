//! Solutions for robots, and many solutions of one cube.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use cube_net::solver::{Budget, Robot, RobotError, RobotSolver};
use cube_net::{Cube, Moves, Orientation, Side, Solver};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::camera::scrambled;

fn solver_for(robot: Robot) -> RobotSolver {
    static TABLES: LazyLock<RobotSolver> = LazyLock::new(|| RobotSolver::new(Robot::new()));
    TABLES.clone().with_robot(robot)
}

/// Held in every way.
fn cubes(count: usize) -> impl Iterator<Item = Cube> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..count).map(move |nth| {
        Cube::try_from(&scrambled(3, &mut rng)).unwrap()
            * Cube::rotation(Orientation::ALL[nth * 7 % 24])
    })
}

fn after(text: &str) -> Cube {
    Cube::apply(&text.parse::<Moves>().unwrap())
}

/// Checks a solver's solutions, and gives the cost of each.
fn costs(solver: &RobotSolver, count: usize) -> Vec<f64> {
    let cost = |cube| {
        let moves = solver.solve(cube).unwrap();
        assert!(cube.turned(&moves).is_solved());
        solver
            .robot()
            .cost(&moves)
            .expect("it uses only the robot's faces")
    };
    cubes(count).map(cost).collect()
}

#[test]
fn a_robot_solves_with_its_own_faces_at_any_cost() {
    for (side, half_turn) in Side::ALL
        .into_iter()
        .zip([1.0, 2.0, 1.37, 1e-9, f64::MAX, 0.5])
    {
        let mut robot = Robot::new().without(side).with_half_turn_cost(half_turn);
        if side.index() % 2 == 1 {
            robot = robot.with_opposite_faces_at_once();
        }
        let solver = solver_for(robot).with_node_limit(20_000);
        assert!(costs(&solver, 12).iter().all(|&cost| cost > 0.0));
        for near in cube_net::Move::FACE_TURNS.map(Cube::from) {
            let moves = solver.solve(near).unwrap();
            assert!(near.turned(&moves).is_solved() && robot.cost(&moves).is_some());
            assert!(half_turn != 1.0 || moves.len() <= 13);
        }
        assert_eq!(solver.solve(after("x y")), Ok(Moves::new()));
    }
}

#[test]
fn more_nodes_buy_a_cheaper_solution() {
    let robot = Robot::new();
    for (robot, most) in [
        (robot.without(Side::Back), 22.0),
        (robot.with_half_turn_cost(2.0), 27.0),
        (robot.with_opposite_faces_at_once(), 17.0),
    ] {
        let solver = solver_for(robot);
        let (usual, hasty) = (costs(&solver, 8), costs(&solver.with_node_limit(0), 8));
        assert!(
            usual
                .iter()
                .zip(&hasty)
                .all(|(usual, hasty)| usual <= hasty)
                && usual != hasty
        );
        assert!(
            usual.iter().sum::<f64>() <= 8.0 * most,
            "{robot:?}: {usual:?}"
        );
    }
}

#[test]
fn a_short_cube_gets_what_is_cheapest_for_the_robot() {
    let robot = Robot::new()
        .with_half_turn_cost(2.5)
        .with_opposite_faces_at_once();
    let solver = solver_for(robot);
    assert_eq!(
        robot.cost(&solver.solve(after("R L' U2 D F")).unwrap()),
        Some(4.5)
    );

    let stop = AtomicBool::new(true);
    let cancelled = solver.solve_within(after("R"), &mut Budget::new().with_cancel_flag(&stop));
    assert_eq!(cancelled, Err(RobotError::Cancelled));
    let cube = cubes(1).next().unwrap();
    let within = |nodes| solver.solve_within(cube, &mut Budget::new().with_node_limit(nodes));
    assert_eq!(within(10), Err(RobotError::GaveUp));
    assert!(cube.turned(&within(300_000).unwrap()).is_solved());
}

#[test]
fn a_robot_that_cannot_work_is_refused() {
    let refusal = |robot| {
        solver_for(robot)
            .solve(Cube::SOLVED)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(Robot::new().without(Side::Up).without(Side::Down)),
        "a robot needs five faces to solve every cube, and this one turns only <R, L, F, B>"
    );
    for cost in [0.0, f64::INFINITY, f64::NAN] {
        assert_eq!(
            refusal(Robot::new().with_half_turn_cost(cost)),
            format!("a half turn must have a positive and finite cost, not {cost}")
        );
    }
}

#[test]
fn a_cube_has_thousands_of_different_short_solutions() {
    let solver = Solver::new();
    for cube in cubes(2).chain([after("R U")]) {
        let found: HashSet<Moves> = solver.alternatives(&cube, 22).take(2_000).collect();
        assert_eq!(found.len(), 2_000);
        assert!(found.iter().all(|moves| moves.len() <= 22
            && cube.turned(moves).is_solved()
            && moves.simplify().len() == moves.len()));
    }
    let few: Vec<String> = solver
        .alternatives(&after("R L U"), 5)
        .map(|moves| moves.to_string())
        .collect();
    assert_eq!(few, ["U' R' L'"]);
    assert_eq!(
        solver
            .alternatives(&after("R U"), 22)
            .with_node_limit(0)
            .count(),
        0
    );
}
