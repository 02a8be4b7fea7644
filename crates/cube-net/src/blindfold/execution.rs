//! The steps that solve a 3×3×3 from its memo, as text, as a sheet and as a page.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::memo::Memo;
use super::method::BlindMethod;
use super::orbit_memo::OrbitMemo;
#[cfg(feature = "picture")]
use crate::appearance::Mask;
use crate::appearance::scheme::Phrase;
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::{Alg, Moves};
#[cfg(feature = "animation")]
use crate::picture::Animation;
#[cfg(feature = "picture")]
use crate::picture::{Picture, Sheet};
use crate::walkthrough::{Instruction, Walkthrough, top_and_front};

/// What to turn for each target of a 3×3×3's memo, from [`Coach::solve`](super::Coach::solve).
///
/// It prints as a lesson does: a line of moves for each step, with the memo and the words as comments.
/// That text reads back as moves that solve the cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Execution {
    pub(super) method: BlindMethod,
    pub(super) memo: Memo,
    pub(super) cube: Cube,
    pub(super) scramble: Option<Moves>,
    pub(super) steps: Vec<ExecutionStep>,
}

/// One algorithm of an [`Execution`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExecutionStep {
    pub(super) name: String,
    pub(super) explanation: String,
    pub(super) start: Cube,
    pub(super) written: Alg,
    pub(super) turns: Moves,
    /// The pieces that it is about.
    pub(super) pieces: PieceSet,
}

impl ExecutionStep {
    /// What it solves, in the memo's letters: `Edges BA`, `Corner P`, `Flip FL` or `Parity`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it does, in a sentence or two.
    pub fn explanation(&self) -> &str {
        &self.explanation
    }

    /// Its turns as a solver writes them: `[U: [M', U2]]`.
    pub const fn written_turns(&self) -> &Alg {
        &self.written
    }

    /// Its turns written out. In a commutator, those that cancel are left out.
    pub const fn turns(&self) -> &Moves {
        &self.turns
    }

    /// The cube before it, as the solver holds it.
    pub const fn cube(&self) -> Cube {
        self.start
    }
}

impl Execution {
    /// Its steps, in order. The memo's [rotation](Memo::rotation) comes before the first.
    pub fn steps(&self) -> &[ExecutionStep] {
        &self.steps
    }

    /// That rotation, and then the turns of all its steps.
    pub fn moves(&self) -> Moves {
        let mut moves = self.memo.rotation();
        moves.extend(self.steps.iter().flat_map(|step| &step.turns));
        moves
    }

    /// The memo that it executes.
    pub const fn memo(&self) -> &Memo {
        &self.memo
    }

    /// The method that it follows.
    pub const fn method(&self) -> BlindMethod {
        self.method
    }

    /// The cube that it solves.
    pub const fn scrambled(&self) -> Cube {
        self.cube
    }

    /// The scramble that made its cube, if the coach [was given one](super::Coach::solve_scramble).
    pub const fn scramble(&self) -> Option<&Moves> {
        self.scramble.as_ref()
    }

    fn walkthrough(&self) -> Walkthrough<'_> {
        let (mut rotations, mut hold) = (self.memo.rotation(), self.memo.hold);
        let instruction = |step: &ExecutionStep| Instruction {
            name: step.name.clone(),
            rotations: core::mem::take(&mut rotations),
            start: step.start,
            hold: top_and_front(step.start.orientation()),
            centers_have_moved: core::mem::replace(&mut hold, step.start.orientation()) != hold,
            turns: step.turns.clone(),
            written: step.written.clone(),
            set_up: 0,
            repeats: 1,
            words: Phrase(step.explanation.clone()),
            pieces: step.pieces,
        };
        let Phrase(held) = top_and_front(self.memo.hold);
        let line = |orbit: &OrbitMemo| format!("{}: {orbit}", orbit.heading());
        let lines = vec![line(self.memo.edges()), line(self.memo.corners())];
        Walkthrough {
            title: format!("How to solve this cube blindfolded: {}", self.method),
            scheme: self.memo.scheme,
            size: 3,
            cube: self.cube,
            hold: top_and_front(self.cube.orientation()),
            scramble: self.scramble(),
            memo: Some((Phrase(format!("With {held}, the memo is:")), lines)),
            steps: self.steps.iter().map(instruction).collect(),
        }
    }
}

impl fmt::Display for Execution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.walkthrough().fmt(f)
    }
}

/// With the feature `picture`.
#[cfg(feature = "picture")]
impl Execution {
    /// The execution on one page, as a lesson's is: the memo, the cube that it starts from, each step
    /// with its pieces in colour, and the solved cube.
    pub fn sheet(&self) -> Sheet<'static> {
        let note = " [A: B] is A, B, and then A undone. [A, B] is A, B, A undone, and B undone.\n\
             UR is the top sticker of the edge between U and R, and RU its other sticker. \
             In the memo, a letter in brackets starts a new cycle.";
        let mut pictures = self.steps.iter().map(|step| self.picture(step));
        self.walkthrough().sheet(&mut pictures, note)
    }

    fn picture(&self, step: &ExecutionStep) -> Picture<'static> {
        let shown = step
            .start
            .masked(&Mask::of_pieces(step.pieces.and(PieceSet::CENTERS)));
        let picture = shown.expect("the mask fits the 3×3×3").picture();
        picture.with_scheme(self.memo.scheme)
    }
}

/// With the feature `animation`.
#[cfg(feature = "animation")]
impl Execution {
    /// The execution as a cube that turns. Its [page](Animation::to_html) is a lesson's, with one step
    /// at a time.
    pub fn animation(&self) -> Animation {
        self.walkthrough().animation()
    }
}
