//! What a tutor gives: steps, each with its facts as typed values.

use alloc::vec::Vec;

use grid_geom::{Orientation, Side, Turn};

use super::algorithm::Algorithm;
use super::course::Task;
use crate::appearance::Scheme;
use crate::cases::{Case, Case2, Method, Plan};
use crate::cubes::Cube;
use crate::names::{Piece, PieceSet};
use crate::notation::{Alg, Move, Moves};

/// A solve that a person can follow, from [`Tutor::solve`](super::Tutor::solve).
///
/// It prints as a line of moves for each step and for each change of hold, with the words as comments.
/// That text reads back as its [`moves`](Self::moves).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lesson {
    pub(super) method: Method,
    pub(super) scheme: Scheme,
    pub(super) cube: Cube,
    pub(super) scramble: Option<Moves>,
    pub(super) bottom: Side,
    pub(super) steps: Vec<LessonStep>,
}

impl Lesson {
    /// Its steps, in order. A stage may have several, or none.
    pub fn steps(&self) -> &[LessonStep] {
        &self.steps
    }

    /// The moves of all its steps, rotations included.
    pub fn moves(&self) -> Moves {
        moves_of(&self.steps)
    }

    /// The step that has the move at this index of its [`moves`](Self::moves). For a
    /// [`Follower`](crate::smart::Follower), give what it has `made`.
    pub fn step_at(&self, index: usize) -> Option<&LessonStep> {
        let mut end = 0;
        self.steps.iter().find(|step| {
            end += step.moves.len();
            index < end
        })
    }

    /// The method that it follows.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// The colours that it speaks of.
    pub const fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The cube that it solves.
    pub const fn scrambled(&self) -> Cube {
        self.cube
    }

    /// The scramble that made its cube, if the tutor [was given one](super::Tutor::solve_scramble).
    pub const fn scramble(&self) -> Option<&Moves> {
        self.scramble.as_ref()
    }

    /// The colour that it puts at the bottom, as the side where that starts.
    pub const fn bottom(&self) -> Side {
        self.bottom
    }
}

pub(super) fn moves_of<'a>(steps: impl IntoIterator<Item = &'a LessonStep>) -> Moves {
    let moves = steps.into_iter().flat_map(|step| &step.moves);
    moves.copied().collect()
}

/// One step of a [`Lesson`]: hold the cube, turn the top, and make an algorithm or a few turns.
///
/// Pieces and colours are named by where they start, so [`Scheme::color`] gives the colour of each
/// of a piece's [sides](Piece::sides). Places are as the learner sees them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LessonStep {
    pub(crate) plan: &'static Plan,
    pub(crate) stage: usize,
    pub(super) task: Task,
    pub(crate) scheme: Scheme,
    /// The lesson's frame, rotated by this step's facing: the colour that belongs on each side as the
    /// learner holds the cube. It differs from the hold while Roux's centres are out of line.
    pub(crate) frame: Orientation,
    pub(super) start: Cube,
    /// Whether the previous step moved the centres, as slices, wide moves and rotations do.
    pub(super) centers_have_moved: bool,
    pub(super) moves: Moves,
    /// The length of `moves` without the rotations that lead to its hold.
    pub(super) turn_count: usize,
    pub(super) auf: Turn,
    pub(super) repeats: usize,
    pub(super) algorithm: Option<Algorithm>,
    pub(super) case: Option<Case>,
    pub(crate) pieces: PieceSet,
    /// Those of `pieces` that are solved after it.
    pub(super) solves: PieceSet,
    /// The pieces below the top layer that are solved before it.
    pub(crate) kept: PieceSet,
}

impl LessonStep {
    /// The name of its stage, such as `Cross` or `Pair 2`. Each [`Method`] lists its own.
    pub const fn name(&self) -> &'static str {
        self.plan.stages[self.stage].name
    }

    /// What it does.
    pub const fn task(&self) -> Task {
        self.task
    }

    /// All its moves, for a program: the rotations that bring the cube to its [hold](Self::hold), and
    /// then its turns. A person needs the hold and the [turns](Self::written_turns).
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The rotations that its moves start with.
    pub(crate) fn rotations(&self) -> &[Move] {
        &self.moves[..self.moves.len() - self.turn_count]
    }

    /// Its moves without those first rotations, for someone who holds the cube by its colours.
    pub fn turns(&self) -> Moves {
        self.moves[self.rotations().len()..]
            .iter()
            .copied()
            .collect()
    }

    /// Its [turns](Self::turns) as a person reads them, with an algorithm that it repeats written
    /// once: `U (R' D' R D)2`.
    pub fn written_turns(&self) -> Alg {
        let Some(algorithm) = self.algorithm().filter(|_| self.repeats > 1) else {
            return Alg::from(&self.turns());
        };
        let rounds = Alg::from(algorithm).repeated(self.repeats as u64);
        Alg::from_moves(Move::face(Side::Up, self.auf))
            .and_then(|auf| auf.then(&rounds?))
            .expect("a step is far below the limits")
    }

    /// How to hold the cube for it: `hold().side_at(Side::Up)` is the centre to have on top.
    pub fn hold(&self) -> Orientation {
        self.start.orientation()
    }

    /// The cube once it is held for this step, before any turn.
    pub const fn cube(&self) -> Cube {
        self.start
    }

    /// The cube after this step.
    pub fn after(&self) -> Cube {
        self.start * &self.turns()
    }

    /// The turn of the top that comes before its algorithm.
    pub const fn auf(&self) -> Turn {
        self.auf
    }

    /// The algorithm that it uses. An intuitive step, such as a cross or a block, has none, nor has a
    /// turn of the top alone.
    pub fn algorithm(&self) -> Option<&Moves> {
        self.algorithm.as_ref().map(|algorithm| &algorithm.moves)
    }

    /// How many times in a row it makes its algorithm. Without one, this is 1.
    pub const fn repeats(&self) -> usize {
        self.repeats
    }

    /// The name of a beginner's algorithm, such as `right trigger`. Others go by their [case](Self::case).
    pub fn algorithm_name(&self) -> Option<&'static str> {
        self.algorithm.as_ref()?.name
    }

    /// The case that it recognised. That of a pair at the front left is the case's mirror image, and one
    /// at the back is named as if its slot were rotated to the front right.
    pub const fn case(&self) -> Option<Case> {
        self.case
    }

    pub(super) fn case2(&self) -> Option<Case2> {
        self.algorithm.as_ref()?.case2
    }

    /// The pieces that it is about, each with the place where it is in [`cube`](Self::cube).
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Piece)> + Clone + use<> {
        let places = self.start.inverse();
        self.pieces
            .iter()
            .map(move |piece| (piece, places.piece_at(piece)))
    }

    /// Those of its pieces that are solved after it.
    pub fn solves(&self) -> impl Iterator<Item = Piece> + Clone + use<> {
        self.solves.iter()
    }
}
