//! The tutor of the 3×3×3, and what its caller can choose.

use alloc::vec::Vec;
use core::fmt;

use grid_geom::Side;

use super::algorithm::Algorithm;
use super::course::{LastLayer, SolvedBy, substeps};
use super::lesson::Lesson;
use super::substep_solver::SubstepSolver;
use super::teach::Teacher;
use crate::appearance::Scheme;
use crate::cases::{Case, Method};
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::notation::Moves;

/// Solves a cube as a person would, and says how. The [module's page](crate::tutor) has recipes.
///
/// Build one and share it: it is `Send + Sync`, and teaching changes nothing in it.
#[derive(Clone)]
pub struct Tutor {
    method: Method,
    /// The caller's algorithms.
    custom: Vec<Algorithm>,
    pub(super) teacher: Teacher,
}

/// An algorithm that solves no case of the tutor's method.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "algorithm {index}, counted from 0, solves no case that this {method} tutor teaches: {moves}"
)]
pub struct UnusedAlgorithmError {
    index: usize,
    moves: Moves,
    method: Method,
}

impl UnusedAlgorithmError {
    /// Its place among those that were given.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Its moves.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }
}

impl Tutor {
    /// Builds the method's tables, which takes a fraction of a second.
    pub fn new(method: Method) -> Self {
        without_limit(|budget| Self::new_within(method, budget))
    }

    /// As [`new`](Self::new), within a budget.
    ///
    /// # Errors
    ///
    /// If the budget stops it.
    pub fn new_within(method: Method, budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        let substeps: Vec<_> = substeps(method, LastLayer::default()).collect();
        let is_for_beginners = method == Method::Beginner;
        Ok(Self {
            method,
            custom: Vec::new(),
            teacher: Teacher::new(method.plan(), &substeps, is_for_beginners, budget)?,
        })
    }

    /// The method that it teaches.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// Names the cube's colours by another scheme, in sentences and pictures.
    #[must_use]
    pub fn with_scheme(mut self, scheme: Scheme) -> Self {
        self.teacher.scheme = scheme;
        self
    }

    /// Always puts the colour of the side that starts there at the bottom.
    ///
    /// Otherwise the tutor takes the colour on which most is solved already. If there is none, it
    /// takes the best of six, except that a beginner starts with white.
    #[must_use]
    pub fn with_first_color(mut self, side: Side) -> Self {
        self.teacher.first_color = Some(side);
        self
    }

    /// Solves the last layer of CFOP or ZZ in another way. The other methods have only one.
    #[must_use]
    pub fn with_last_layer(mut self, last_layer: LastLayer) -> Self {
        let deciding = self.method.plan().deciding_stage;
        if matches!(self.method, Method::Cfop | Method::Zz) {
            self.teacher
                .solvers
                .retain(|solver| solver.substep.stage <= deciding);
            let last = substeps(self.method, last_layer).filter(|substep| substep.stage > deciding);
            self.teacher.solvers.extend(last.map(|substep| {
                without_limit(|budget| SubstepSolver::new(substep, &self.custom, budget))
            }));
        }
        self
    }

    /// Teaches these algorithms in place of its own, each for the F2L, OLL, PLL or CMLL case that it
    /// solves. Of several for one case, it takes the one with the fewest turns for the cube at hand.
    ///
    /// - **Each is taught as it is written**, but for the `U` turns and `y` rotations at its ends: a
    ///   step has its own [hold](super::LessonStep::hold) and [turn of the top](super::LessonStep::auf). One that
    ///   ends with the last layer elsewhere than on top gets the rotation that brings it back.
    /// - **One for a pair may be for any slot**, and must keep the other three. It is taught whenever
    ///   its case is in that slot. For a slot that has none, the tutor may rotate the cube to one that
    ///   has. Only one for the front right replaces the tutor's own, and it is also mirrored for the
    ///   left hand.
    ///
    /// # Errors
    ///
    /// At the first that solves no case of this method and [last layer](Self::with_last_layer).
    pub fn with_algorithms<'a>(
        mut self,
        algorithms: impl IntoIterator<Item = &'a Moves>,
    ) -> Result<Self, UnusedAlgorithmError> {
        let anchor = self.method.plan().anchor;
        for (index, moves) in algorithms.into_iter().enumerate() {
            let unused = || UnusedAlgorithmError {
                index,
                moves: moves.clone(),
                method: self.method,
            };
            let algorithm =
                Algorithm::custom(moves, anchor, |case| self.teaches(case)).ok_or_else(unused)?;
            self.custom.push(algorithm);
        }
        self.teacher
            .solvers
            .iter_mut()
            .for_each(|solver| solver.set_custom_algorithms(&self.custom));
        Ok(self)
    }

    fn teaches(&self, case: Case) -> bool {
        self.teacher.solvers.iter().any(|solver| {
            matches!(solver.substep.solved_by, SolvedBy::Algorithms { algorithms, .. } if algorithms.has(case))
        })
    }

    /// A lesson that solves a cube, however it is held. One that is partly solved is taken up where
    /// it stands, and a solved one gets no steps.
    pub fn solve(&self, cube: impl Into<Cube>) -> Lesson {
        self.teach(cube.into())
    }

    fn teach(&self, cube: Cube) -> Lesson {
        let (bottom, steps) = self.teacher.teach(cube);
        Lesson {
            method: self.method,
            scheme: self.teacher.scheme,
            cube,
            scramble: None,
            bottom,
            steps,
        }
    }

    /// A lesson for the cube that a scramble makes. It opens with that scramble and its hold, which
    /// is that of the [scheme](Self::with_scheme): a timer's scramble needs [`Scheme::WCA`].
    pub fn solve_scramble(&self, scramble: &Moves) -> Lesson {
        Lesson {
            scramble: Some(scramble.clone()),
            ..self.solve(Cube::apply(scramble))
        }
    }
}

impl fmt::Debug for Tutor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tutor")
            .field("method", &self.method)
            .finish_non_exhaustive()
    }
}
