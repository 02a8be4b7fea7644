//! For each stage of a solve, what the tutor would have done from the same cube.

use alloc::vec::Vec;
use core::ops::Range;

use grid_geom::{Orientation, Turn};

use super::algorithm::y;
use super::lesson::{LessonStep, moves_of};
use super::size3::Tutor;
use crate::cases::{Analysis, Method, Stage};
use crate::cubes::Cube;
use crate::notation::{Layers, Move, Moves};

/// The tutor's way through one stage of a solve, from [`Tutor::review`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StageReview {
    stages: Range<usize>,
    moves: Moves,
    saved: i64,
    steps: Vec<LessonStep>,
}

impl StageReview {
    /// The index in the analysis of the stage that it starts from, and of those after it that the solve skipped. The
    /// tutor must get as far, so that an extended cross is not compared with a plain one.
    pub fn stages(&self) -> Range<usize> {
        self.stages.clone()
    }

    /// The tutor's moves, for the cube [before](Stage::before) the stage, as it was held then. Where the turns of two
    /// steps meet, they are merged.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How many turns fewer than the solve they take, which is negative if the solve was shorter. Both are counted in
    /// [STM](crate::Metric::Stm), and as for a smart cube, `U D'` is one turn.
    pub const fn saved(&self) -> i64 {
        self.saved
    }

    /// The same way step by step, with its cases and words. If the solve had merged the end of the stage before with this one,
    /// or had left its cross a turn off, the moves start with one more turn, which puts that right.
    pub fn steps(&self) -> &[LessonStep] {
        &self.steps
    }
}

/// A solve was read by another method than the tutor teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solve was read as {solve}, and this tutor teaches {tutor}")]
pub struct WrongMethodError {
    solve: Method,
    tutor: Method,
}

impl Tutor {
    /// For each stage in which a solve has moves: the tutor's way from the same cube, in the same colours, and how
    /// many turns it saves. Each starts from the solver's own cube, so the savings do not add up to a solve.
    ///
    /// ```
    /// use cube_net::{Alg, Cube, Method, tutor::Tutor};
    ///
    /// let two_sunes: Alg = "(R U R' U R U2 R')2 U".parse()?;
    /// let analysis = Method::Cfop.analyze(Cube::try_from(&two_sunes)?.case(), &two_sunes)?;
    /// for review in Tutor::new(Method::Cfop).review(&analysis)? {
    ///     let stage = &analysis[review.stages().start];
    ///     println!("{}: {} saves {}", stage.name(), review.moves(), review.saved());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the solve was read by another method.
    pub fn review(&self, analysis: &Analysis) -> Result<Vec<StageReview>, WrongMethodError> {
        if analysis.method() != self.method() {
            return Err(WrongMethodError {
                solve: analysis.method(),
                tutor: self.method(),
            });
        }
        let is_own_work = |stage: &Stage| !stage.moves().is_empty() && !stage.is_after_one_look;
        let (mut reviews, mut start) = (Vec::new(), 0);
        for together in analysis.chunk_by(|_, next| !is_own_work(next)) {
            if is_own_work(&together[0]) {
                reviews.push(self.review_stages(start, together));
            }
            start += together.len();
        }
        Ok(reviews)
    }

    fn review_stages(&self, start: usize, stages: &[Stage]) -> StageReview {
        let (teacher, end) = (&self.teacher, start + stages.len());
        let (before, frame) = (stages[0].before(), stages[0].frame);
        let is_ready = |cube: Cube| {
            teacher
                .plan
                .depth(teacher.plan.anchor.in_frame(cube, frame).0)
                >= start
        };
        let mending = match is_ready(before) {
            true => None,
            false => Move::ALL
                .into_iter()
                .find(|&single| is_ready(before * single)),
        };
        let cube = before.turned(mending.as_slice());

        let way = |frame: Orientation| {
            let steps = teacher.steps(cube, teacher.keeping_front(cube, frame), end);
            let moves: Moves = mending.into_iter().chain(moves_of(&steps)).collect();
            (moves.simplify(), steps)
        };
        let mut best = way(frame);
        // The tutor builds ZZ's left block first. From behind, that is the other one. Later both sides
        // are alike, and to rotate the cube would only stand in for a turn of the top.
        if self.method() == Method::Zz {
            let is_block = start <= teacher.plan.deciding_stage;
            let cost = |(moves, _): &(Moves, _)| {
                let rotations = moves
                    .iter()
                    .take_while(|single| single.as_rotation().is_some());
                (is_block.then(|| turns(moves)), rotations.count())
            };
            best = core::cmp::min_by_key(best, way(frame.then(y(Turn::Half))), cost);
        }
        let (moves, steps) = best;
        StageReview {
            stages: start..end,
            saved: stages.iter().map(|stage| turns(stage.moves())).sum::<i64>() - turns(&moves),
            moves,
            steps,
        }
    }
}

/// The count in STM, with two opposite turns in a row as the slice that a smart cube may make of them.
fn turns(moves: &Moves) -> i64 {
    let (mut count, mut other_half) = (0, None);
    for &single in moves.iter().filter(|single| single.as_rotation().is_none()) {
        if other_half.take() != Some(single) {
            count += 1;
            other_half = Move::face(single.side().opposite(), single.turn().inverse())
                .filter(|_| single.layers() == Layers::Outer(1));
        }
    }
    count
}
