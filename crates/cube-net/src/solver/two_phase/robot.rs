//! What a robot can turn, and what that costs it.

use grid_geom::{Orientation, Side, Turn};
use thiserror::Error;

use crate::arrays::MapCopy;
use crate::engine::Stopped;
use crate::engine::move_set::MoveSet;
use crate::notation::{Move, Moves};

/// A robot with a motor on each of five or six faces, for a [`RobotSolver`](super::RobotSolver).
/// A quarter turn costs 1.
///
/// ```
/// use cube_net::{Moves, Side, solver::Robot};
///
/// let robot = Robot::new().without(Side::Back).with_half_turn_cost(1.5).with_opposite_faces_at_once();
/// assert_eq!(robot.cost(&"R L2 U".parse::<Moves>()?), Some(2.5));
/// assert_eq!(robot.cost(&"B".parse::<Moves>()?), None);
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Robot {
    pub(super) turns: MoveSet,
    pub(super) half_turn_cost: f64,
    pub(super) has_pairs: bool,
}

/// Why a [`RobotSolver`](super::RobotSolver) has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[non_exhaustive]
pub enum RobotError {
    /// Any five faces can solve every cube, and no four can.
    #[error("a robot needs five faces to solve every cube, and this one turns only {turns}")]
    TooFewFaces {
        /// What it can turn.
        turns: MoveSet,
    },
    /// The cost of a half turn is zero, negative, infinite or no number.
    #[error("a half turn must have a positive and finite cost, not {cost}")]
    InvalidCost {
        /// That cost.
        cost: f64,
    },
    /// The caller's budget reached its node limit before the first solution.
    #[error("gave up at the node limit")]
    GaveUp,
    /// The [flag](crate::solver::Budget::with_cancel_flag) of the caller's budget was set.
    #[error("cancelled")]
    Cancelled,
}

impl From<Stopped> for RobotError {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::GaveUp => Self::GaveUp,
            Stopped::Cancelled => Self::Cancelled,
        }
    }
}

impl Robot {
    /// A robot that turns all six faces, one at a time, and makes a half turn as fast as a quarter.
    pub const fn new() -> Self {
        Self {
            turns: MoveSet::FACE_TURNS,
            half_turn_cost: 1.0,
            has_pairs: false,
        }
    }

    /// Has no motor on this side, as the cube is held.
    pub fn without(self, side: Side) -> Self {
        Self {
            turns: self.turns.filter(|turn| turn.side() != side),
            ..self
        }
    }

    /// Sets what a half turn costs.
    pub const fn with_half_turn_cost(self, half_turn_cost: f64) -> Self {
        Self {
            half_turn_cost,
            ..self
        }
    }

    /// Makes two turns of opposite faces together, for the higher of their costs. A solution lists them one
    /// after the other.
    pub const fn with_opposite_faces_at_once(self) -> Self {
        Self {
            has_pairs: true,
            ..self
        }
    }

    /// What some moves cost it, or `None` if it cannot make one of them, or its own cost is not
    /// positive and finite.
    pub fn cost(&self, moves: &[Move]) -> Option<f64> {
        let can_make = moves.iter().all(|&turn| self.turns.contains(turn));
        (can_make && self.has_valid_cost()).then(|| self.price(moves))
    }

    fn has_valid_cost(&self) -> bool {
        self.half_turn_cost > 0.0 && self.half_turn_cost.is_finite()
    }

    /// The same change, made with the robot's own faces, of which it must have five.
    pub(super) fn with_own_faces(&self, turns: &[Move]) -> Moves {
        // These take the whole top layer to the bottom, and then back.
        const AROUND: [Move; 6] = [
            Move::R,
            Move::L,
            Move::F.half_turn(),
            Move::B.half_turn(),
            Move::R.inverse(),
            Move::L.inverse(),
        ];
        let mut moves = Moves::new();
        for &turn in turns {
            if self.turns.contains(turn) {
                moves.extend([turn]);
                continue;
            }
            let mut rotations = Orientation::ALL.into_iter();
            let rotation = rotations
                .find(|rotation| rotation.place_of(Side::Up) == turn.side())
                .expect("some rotation takes any side anywhere");
            let around = AROUND.map_copy(|turn| turn.rotated(rotation));
            moves.extend(
                around
                    .into_iter()
                    .chain(Move::face(turn.side().opposite(), turn.turn()))
                    .chain(around),
            );
        }
        moves.simplify()
    }

    pub(super) fn price(&self, turns: &[Move]) -> f64 {
        let cost = |turn: &Move| {
            if turn.turn() == Turn::Half {
                self.half_turn_cost
            } else {
                1.0
            }
        };
        let (mut total, mut rest) = (0.0, turns);
        while let [first, others @ ..] = rest {
            let partner = others
                .first()
                .filter(|next| self.has_pairs && next.side() == first.side().opposite());
            total += cost(first).max(partner.map_or(0.0, cost));
            rest = &others[usize::from(partner.is_some())..];
        }
        total
    }

    /// The most turns that can cost less than `ceiling`, counting one that may pair with a turn before them.
    pub(super) fn most_turns(&self, ceiling: f64) -> Option<usize> {
        const ROUNDING: f64 = 1e-9;
        let steps = (ceiling / self.half_turn_cost.min(1.0) - ROUNDING).min(100.0);
        (steps >= 0.0).then_some(if self.has_pairs {
            2 * steps as usize + 1
        } else {
            steps as usize
        })
    }

    /// Checks that it can solve every cube, with no need for a solver.
    ///
    /// # Errors
    ///
    /// If it has fewer than five faces, or a cost that is not positive and finite.
    pub fn check(&self) -> Result<(), RobotError> {
        let (turns, cost) = (self.turns, self.half_turn_cost);
        if turns.generators().count() < 5 {
            Err(RobotError::TooFewFaces { turns })
        } else if self.has_valid_cost() {
            Ok(())
        } else {
            Err(RobotError::InvalidCost { cost })
        }
    }
}

impl Default for Robot {
    fn default() -> Self {
        Self::new()
    }
}
