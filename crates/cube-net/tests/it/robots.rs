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
    let cost = |cube: Cube| {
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
fn no_tables_are_built_until_there_is_a_robot_that_can_work() {
    let free = Robot::new().with_half_turn_cost(0.0);
    for robot in [Robot::new().without(Side::Up).without(Side::Down), free] {
        let solver = RobotSolver::new_within(robot, &mut Budget::new().with_node_limit(0)).unwrap();
        assert_eq!(solver.solve(Cube::SOLVED), Err(robot.check().unwrap_err()));
    }
    let mended = RobotSolver::new(free).with_robot(Robot::new());
    assert_eq!(mended.solve(after("R U")).unwrap().to_string(), "U' R'");
}

#[test]
fn a_solution_never_costs_more_than_the_usual_solver_s() {
    let usual = Solver::new();
    // These have two solutions that tie in that search, and a robot's deeper tables must find the same one.
    let ties = [
        "F' R2 U' L2 F R D F' U' B' L2 R2 B2 U2 R B2 D2 B2 L' R",
        "F' U L2 D B2 D2 L2 R2 B2 L2 U2 R2 F' D2 L2 R' F' D U2 B2",
    ];
    let cubes = cubes(12).chain(ties.map(after));
    let usual = Vec::from_iter(cubes.map(|cube| (cube, usual.solve(cube, 20).unwrap())));
    for half_turn in [0.3, 1.0, 2.0] {
        let robot = Robot::new().with_half_turn_cost(half_turn);
        // With no work of its own, the robot's search seldom matches the usual one.
        let solver = solver_for(robot).with_node_limit(0);
        for (cube, usual) in &usual {
            let moves = solver.solve(*cube).unwrap();
            assert!(cube.turned(&moves).is_solved());
            assert!(
                robot.cost(&moves).unwrap() <= robot.cost(usual).unwrap(),
                "{moves} for {usual}"
            );
        }
    }
}

#[test]
fn a_solution_never_costs_more_than_undoing_the_scramble() {
    let robot = Robot::new().with_half_turn_cost(2.0);
    for (robot, scramble, most) in [
        (robot, "U F' L' F' L D' R' D R' U L' D' F' L2", 15.0),
        // A wide move is one face turn, a slice is two, and a rotation is none.
        (
            robot,
            "Uw F' y Lw' F' M D' x2 R' Dw S' U L' z' Bw' E F'",
            17.0,
        ),
        (robot.with_half_turn_cost(5.0), "R R U U F F", 6.0),
        // Thirteen turns, four of them half turns, stand in for the missing face.
        (robot.without(Side::Up), "F R D F R D B U", 24.0),
    ] {
        let solver = solver_for(robot).with_node_limit(0);
        let moves = solver.solve_scramble(&scramble.parse().unwrap()).unwrap();
        assert!(after(scramble).turned(&moves).is_solved(), "{scramble}");
        assert!(robot.cost(&moves).unwrap() <= most, "{scramble}: {moves}");
    }
}

#[test]
fn a_cube_has_thousands_of_different_short_solutions() {
    let solver = Solver::new();
    for cube in cubes(2).chain([after("R U")]) {
        let found: HashSet<Moves> = solver.alternatives(cube, 22).take(2_000).collect();
        assert_eq!(found.len(), 2_000);
        assert!(found.iter().all(|moves| moves.len() <= 22
            && cube.turned(moves).is_solved()
            && moves.simplify().len() == moves.len()));
    }
    let few: Vec<String> = solver
        .alternatives(after("R L U"), 5)
        .map(|moves| moves.to_string())
        .collect();
    assert_eq!(few, ["U' R' L'"]);
    assert_eq!(
        solver
            .alternatives(after("R U"), 22)
            .with_node_limit(0)
            .count(),
        0
    );
}
