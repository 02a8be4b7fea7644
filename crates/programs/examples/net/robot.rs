//! Finds a solution that is cheap for a robot.

use std::cell::OnceCell;

use clap::Args;
use cube_net::solver::{Robot, RobotSolver};
use cube_net::{Alg, Moves, Side};

use crate::console::Failure;
use crate::flags::Flags;
use crate::output::Record;
use crate::state::State;
use crate::{progress, solve};

#[derive(Args)]
#[group(requires = "robot")]
pub(crate) struct RobotFlags {
    /// A solution that is cheap for a robot, and its cost in quarter turns (3×3×3)
    #[arg(long)]
    robot: bool,

    /// The robot has no motor on this face
    #[arg(long, value_name = "FACE")]
    without: Vec<Side>,

    /// What a half turn costs the robot
    #[arg(
        long,
        value_name = "COST",
        default_value_t = 1.0,
        allow_negative_numbers = true
    )]
    half_turn_cost: f64,

    /// The robot turns opposite faces together
    #[arg(long)]
    opposite_at_once: bool,
}

pub(crate) struct ForRobot {
    robot: Robot,
    max_nodes: u64,
    solver: OnceCell<RobotSolver>,
}

impl ForRobot {
    pub(crate) fn take(own: RobotFlags, flags: &mut Flags<'_>) -> Result<Self, Failure> {
        let mut robot = own.without.into_iter().fold(Robot::new(), Robot::without);
        robot = robot.with_half_turn_cost(own.half_turn_cost);
        if own.opposite_at_once {
            robot = robot.with_opposite_faces_at_once();
        }
        robot.check().map_err(Failure::new)?;
        Ok(Self {
            robot,
            max_nodes: solve::take_max_nodes(flags).unwrap_or(RobotSolver::DEFAULT_NODE_LIMIT),
            solver: OnceCell::new(),
        })
    }

    pub(crate) fn add_to(&self, record: &mut Record, state: &State<'_>) -> Result<Alg, Failure> {
        let cube = state.cube()?;
        let moves = progress::spin("solving", || {
            let build = || RobotSolver::new(self.robot).with_node_limit(self.max_nodes);
            let solver = self.solver.get_or_init(build);
            match scramble(state) {
                Some(scramble) => solver.solve_scramble(&scramble),
                None => solver.solve(cube),
            }
        })
        .map_err(Failure::new)?;
        record.add_fact("solution", &moves);
        if let Some(cost) = self.robot.cost(&moves) {
            // Six places hide the rounding of a sum such as 1.1 + 2.2.
            record.add_fact("cost", (cost * 1e6).round() / 1e6);
        }
        Ok(Alg::from(&moves))
    }
}

/// The moves that make the cube that is shown, which for a case are those of its algorithm undone.
fn scramble(state: &State<'_>) -> Option<Moves> {
    let moves = Moves::try_from(&state.moves_from_solved()?).ok()?;
    Some(if state.is_case {
        moves.inverse()
    } else {
        moves
    })
}
