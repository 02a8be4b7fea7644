//! A step's moves, before the lesson puts them in the learner's colours and words.

use grid_geom::{Side, Turn};

use super::algorithm::{Algorithm, y};
use super::course::Task;
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::{Move, Moves};

/// What becomes one [`LessonStep`](super::LessonStep).
pub(super) struct PlannedStep {
    pub(super) task: Task,
    pub(super) facing: Turn,
    pub(super) auf: Turn,
    pub(super) algorithm: Option<Algorithm>,
    /// How many times in a row the algorithm is made.
    pub(super) repeats: usize,
    /// The AUF, and then the algorithm `repeats` times. Without an algorithm, what a search found.
    pub(super) turns: Moves,
    /// The pieces that it is about, as the frame names them.
    pub(super) pieces: PieceSet,
}

impl PlannedStep {
    /// An AUF, and an algorithm once.
    pub(super) fn new(
        task: Task,
        facing: Turn,
        auf: Turn,
        algorithm: &Algorithm,
        pieces: PieceSet,
    ) -> Self {
        let auf_move = Move::face(Side::Up, auf);
        Self {
            task,
            facing,
            auf,
            algorithm: Some(algorithm.clone()).filter(|algorithm| !algorithm.moves.is_empty()),
            repeats: 1,
            turns: auf_move.iter().chain(&algorithm.moves).copied().collect(),
            pieces,
        }
    }

    /// What it does to the cube in the frame.
    pub(super) fn change(&self) -> Cube {
        let change = match &self.algorithm {
            Some(algorithm) => algorithm.change_of(&self.turns),
            None => Cube::apply(&self.turns),
        };
        change.rotated_scramble(y(self.facing.inverse()))
    }

    /// The facing after it, which differs if its algorithm has a `y` in it.
    pub(super) fn facing_after(&self) -> Turn {
        let rotation = self.algorithm.as_ref().map(|algorithm| algorithm.rotation);
        self.facing.then(rotation.unwrap_or_default())
    }

    /// Whether `next` is the same algorithm again, with no setup, and no turn that could merge where they meet.
    pub(super) fn is_repeated_by(&self, next: &Self) -> bool {
        let axis = |turn: Option<&Move>| turn.map(|turn| turn.side().axis());
        (next.task, next.facing, next.auf) == (self.task, self.facing, Turn::Zero)
            && next.algorithm == self.algorithm
            && axis(self.turns.last()) != axis(next.turns.first())
    }

    pub(super) fn repeat(&mut self) {
        self.repeats += 1;
        self.turns
            .extend(self.algorithm.iter().flat_map(|algorithm| &algorithm.moves));
    }
}
