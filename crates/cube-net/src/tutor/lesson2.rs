//! A lesson for the 2×2×2. Inside, each step is one of a 3×3×3 of which only the corners count.

use alloc::string::String;
use alloc::vec::Vec;

use grid_geom::{Side, Turn};

use super::course::Task;
use super::lesson::{LessonStep, moves_of};
use crate::appearance::Scheme;
use crate::cases::{Case2, Method2};
use crate::cubes::{Cube, CubeN};
use crate::names::Piece;
use crate::notation::Moves;

/// A solve of the 2×2×2 that a person can follow, from [`Tutor2::solve`](super::Tutor2::solve).
///
/// It prints as a [`Lesson`](super::Lesson) does, and has the same sheet and page.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lesson2 {
    pub(super) method: Method2,
    pub(super) scheme: Scheme,
    pub(super) cube: Cube,
    pub(super) scramble: Option<Moves>,
    pub(super) bottom: Side,
    pub(super) steps: Vec<LessonStep2>,
}

impl Lesson2 {
    /// Its steps, in order. A stage may have several, or none.
    pub fn steps(&self) -> &[LessonStep2] {
        &self.steps
    }

    /// The moves of all its steps: face turns and rotations.
    pub fn moves(&self) -> Moves {
        moves_of(self.steps.iter().map(|step| &step.0))
    }

    /// The method that it follows.
    pub const fn method(&self) -> Method2 {
        self.method
    }

    /// The colours that it speaks of.
    pub const fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The cube that it solves.
    pub fn scrambled(&self) -> CubeN {
        self.cube.on_size(2)
    }

    /// The scramble that made its cube, if the tutor [was given one](super::Tutor2::solve_scramble).
    pub const fn scramble(&self) -> Option<&Moves> {
        self.scramble.as_ref()
    }

    /// The colour that it starts with, as the side where that starts.
    pub const fn bottom(&self) -> Side {
        self.bottom
    }
}

/// One step of a [`Lesson2`]: hold the cube, turn the top, and make an algorithm or a few turns.
///
/// Pieces, colours and places are named as for a [`LessonStep`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LessonStep2(pub(super) LessonStep);

impl LessonStep2 {
    /// The name of its stage, such as `First face`. Each [`Method2`] lists its own.
    pub const fn name(&self) -> &'static str {
        self.0.name()
    }

    /// What it does.
    pub const fn task(&self) -> Task {
        self.0.task()
    }

    /// How to hold the cube, as a sentence: "Hold the white layer at the bottom, with its red side in front."
    pub fn holding(&self) -> String {
        self.0.holding()
    }

    /// The corner that says the hold, and its place in the bottom layer.
    pub fn held_corner(&self) -> (Piece, Piece) {
        let place = Piece::Corner(self.0.held_place());
        (self.0.start.piece_at(place), place)
    }

    /// The colour of that corner that faces down. For PBL, the cube may be turned over.
    pub const fn bottom(&self) -> Side {
        self.0.frame.side_at(Side::Down)
    }

    /// A few sentences in the cube's own colours: what to see, and what the step's turns do about it.
    pub fn explanation(&self) -> String {
        self.0.explanation()
    }

    /// All its moves, for a program: the rotations that bring the cube to its hold, and then its turns.
    pub const fn moves(&self) -> &Moves {
        self.0.moves()
    }

    /// Its moves without those rotations, for someone who holds the cube as it says.
    pub fn turns(&self) -> Moves {
        self.0.turns()
    }

    /// The cube once it is held for this step, before any turn.
    pub fn cube(&self) -> CubeN {
        self.0.cube().on_size(2)
    }

    /// The cube after this step.
    pub fn after(&self) -> CubeN {
        self.0.after().on_size(2)
    }

    /// The turn of the top that comes before its algorithm.
    pub const fn auf(&self) -> Turn {
        self.0.auf()
    }

    /// The algorithm that it makes, once. A first face or layer has none, nor has a turn of the top alone.
    pub fn algorithm(&self) -> Option<&Moves> {
        self.0.algorithm()
    }

    /// The name of a beginner's algorithm, such as `right trigger`. Others go by their [case](Self::case).
    pub fn algorithm_name(&self) -> Option<&'static str> {
        self.0.algorithm_name()
    }

    /// The case that it recognised.
    pub fn case(&self) -> Option<Case2> {
        self.0.case2()
    }

    /// The corners that it is about, each with the place where it is in [`cube`](Self::cube).
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Piece)> + Clone + use<> {
        self.0.pieces()
    }
}
