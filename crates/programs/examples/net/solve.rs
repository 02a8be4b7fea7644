//! Solves the whole cube.

use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use cube_net::solver::{Robot, RobotSolver};
use cube_net::{Cube, CubeN, Moves, Solver, Solver2, Solver4};

use crate::console::Failure;
use crate::options::Solving;
use crate::output::Fact;
use crate::{optimal, progress};

// Each is built when it is first asked for, and then kept for every scramble.
pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);
static SOLVER_2: LazyLock<Solver2> = LazyLock::new(Solver2::new);
static SOLVER_4: LazyLock<Solver4> = LazyLock::new(Solver4::new);
static ROBOT_SOLVER: OnceLock<RobotSolver> = OnceLock::new();

/// Refuses a robot that cannot work, before any table is built or any input is awaited.
pub(crate) fn check(wanted: &Solving) -> Result<(), Failure> {
    robot(wanted).check().map_err(Failure::new)
}

/// `scramble` gives the moves that made the cube, if they are known.
pub(crate) fn facts(
    wanted: &Solving,
    cube: &CubeN,
    scramble: impl FnOnce() -> Option<Moves>,
) -> Result<Vec<Fact>, Failure> {
    let three = || Cube::try_from(cube).map_err(Failure::new);
    Ok(if wanted.optimal {
        vec![("solution", optimal::shortest(wanted, three()?)?.to_string())]
    } else if wanted.robot {
        for_robot(wanted, three()?, scramble())?
    } else if wanted.solve {
        vec![("solution", solution(wanted, cube)?)]
    } else {
        Vec::new()
    })
}

fn robot(wanted: &Solving) -> Robot {
    let mut robot = wanted
        .without
        .iter()
        .copied()
        .fold(Robot::new(), Robot::without);
    robot = robot.with_half_turn_cost(wanted.half_turn_cost.unwrap_or(1.0));
    if wanted.opposite_at_once {
        robot = robot.with_opposite_faces_at_once();
    }
    robot
}

fn for_robot(wanted: &Solving, cube: Cube, scramble: Option<Moves>) -> Result<Vec<Fact>, Failure> {
    let robot = robot(wanted);
    let nodes = wanted.max_nodes.unwrap_or(RobotSolver::DEFAULT_NODE_LIMIT);
    let moves = progress::spin("solving", || {
        let solver = ROBOT_SOLVER.get_or_init(|| RobotSolver::new(robot).with_node_limit(nodes));
        match &scramble {
            Some(scramble) => solver.solve_scramble(scramble),
            None => solver.solve(cube),
        }
    })
    .map_err(Failure::new)?;
    // Six places hide the rounding of a sum such as 1.1 + 2.2.
    let cost = robot
        .cost(&moves)
        .map(|cost| ("cost", ((cost * 1e6).round() / 1e6).to_string()));
    Ok([("solution", moves.to_string())]
        .into_iter()
        .chain(cost)
        .collect())
}

fn solution(wanted: &Solving, cube: &CubeN) -> Result<String, Failure> {
    progress::spin("solving", || match Cube::try_from(cube) {
        Ok(cube) => printed(SOLVER.solve(cube, wanted.max_length.unwrap_or(Solver::GODS_NUMBER))),
        Err(_) if cube.size() == 2 => printed(SOLVER_2.solve(cube)),
        Err(_) => printed(SOLVER_4.solve(cube)),
    })
}

fn printed(answer: Result<impl ToString, impl Display>) -> Result<String, Failure> {
    answer.map(|moves| moves.to_string()).map_err(Failure::new)
}
