//! The cheapest solution for a robot that some work can find.

use core::fmt;

use super::candidates::Candidates;
use super::ends::Ends;
use super::robot::{Robot, RobotError};
use super::schedule::ALWAYS_SHORTEST;
use super::solver::Solver;
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::notation::Moves;
use crate::state::Cube;

/// Solves the 3×3×3 with a [`Robot`]'s own faces, as cheaply as it can in its time.
///
/// Build one and share it: it is `Send + Sync`.
///
/// ```
/// use cube_net::solver::{Robot, RobotSolver};
/// use cube_net::{Cube, Moves, Side};
///
/// let robot = Robot::new().without(Side::Up).with_half_turn_cost(1.6);
/// let cube = Cube::apply(&"D2 F' R U2 B L' D F2 U' R2 B' D L2 U F".parse::<Moves>()?);
/// let moves = RobotSolver::new(robot).solve(cube)?;
/// assert!(cube.turned(&moves).is_solved() && moves.iter().all(|turn| turn.side() != Side::Up));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// For a robot that flips and turns the whole cube, see [`Solver::alternatives`](crate::Solver::alternatives).
#[derive(Clone)]
pub struct RobotSolver {
    two_phase: Solver,
    robot: Robot,
    node_limit: u64,
}

impl RobotSolver {
    /// The work that goes into improving on the first solution: about a sixtieth of a second.
    pub const DEFAULT_NODE_LIMIT: u64 = 800_000;

    /// Builds the tables, which takes about a second and 42 MB of memory.
    pub fn new(robot: Robot) -> Self {
        without_limit(|budget| Self::new_within(robot, budget))
    }

    /// As [`new`](Self::new), within a budget.
    ///
    /// # Errors
    ///
    /// If the budget stops it.
    pub fn new_within(robot: Robot, budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        Ok(Self {
            two_phase: Solver::deep(budget)?,
            robot,
            node_limit: Self::DEFAULT_NODE_LIMIT,
        })
    }

    /// Sets the work that goes into improving on the first solution. More never gives a costlier one.
    #[must_use]
    pub fn with_node_limit(self, node_limit: u64) -> Self {
        Self { node_limit, ..self }
    }

    /// Solves for another robot with the same tables.
    #[must_use]
    pub fn with_robot(self, robot: Robot) -> Self {
        Self { robot, ..self }
    }

    /// The robot that it solves for.
    pub const fn robot(&self) -> Robot {
        self.robot
    }

    /// A cheap solution, for the cube as it is held. It is not proved to be the cheapest.
    ///
    /// # Errors
    ///
    /// If the robot has fewer than five faces, or a cost that is not positive and finite.
    pub fn solve(&self, cube: Cube) -> Result<Moves, RobotError> {
        self.solve_within(cube, &mut Budget::new())
    }

    /// As [`solve`](Self::solve), within a budget. It gives the best that it has at the budget's node limit
    /// or at [its own](Self::with_node_limit), whichever comes first.
    ///
    /// # Errors
    ///
    /// As for `solve`, and if it is cancelled, or has no solution yet at the budget's limit.
    pub fn solve_within(&self, cube: Cube, budget: &mut Budget<'_>) -> Result<Moves, RobotError> {
        self.robot.check()?;
        let mut candidates = Candidates::new(&self.two_phase.phases, self.robot, &cube);
        let mut best = candidates
            .next(f64::INFINITY, budget)?
            .expect("no opening has an infinite price");
        // The search seldom finds the 13 turns that stand in for one of the missing face. So a cube that
        // is near solved also gets its shortest solution as a candidate, which costs almost nothing.
        if let Some(short) =
            self.two_phase
                .search(&cube, ALWAYS_SHORTEST as u8, Ends::default(), budget)?
        {
            let rewritten = self.robot.with_own_faces(&short);
            if self.robot.price(&rewritten) < self.robot.price(&best) {
                best = rewritten;
            }
        }
        let improving = budget.attempt(self.node_limit, |budget| {
            while let Some(found) = candidates.next(self.robot.price(&best), budget)? {
                if self.robot.price(&found) < self.robot.price(&best) {
                    best = found;
                }
            }
            Ok(())
        });
        match improving {
            Err(Stopped::Cancelled) => Err(Stopped::Cancelled.into()),
            _ => Ok(best),
        }
    }
}

impl fmt::Debug for RobotSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RobotSolver")
            .field("robot", &self.robot)
            .field("node_limit", &self.node_limit)
            .finish_non_exhaustive()
    }
}
