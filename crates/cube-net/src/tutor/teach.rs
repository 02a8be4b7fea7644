//! The tutor: it chooses the colours, and takes a cube through its method's substeps.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use grid_geom::{Orientation, Side, Turn};

use super::alg_set::on_top;
use super::algorithm::{Algorithm, y};
use super::course::{LastLayer, SolvedBy, Task, substeps};
use super::lesson::{Lesson, LessonStep};
use super::planned_step::PlannedStep;
use super::substep_solver::SubstepSolver;
use crate::appearance::Scheme;
use crate::cases::{Anchor, Case, Method};
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::names::PieceSet;
use crate::notation::Moves;

/// Solves a cube as a person would, and says how. The [module's page](crate::tutor) has recipes.
///
/// Build one and share it: it is `Send + Sync`, and teaching changes nothing in it.
#[derive(Clone)]
pub struct Tutor {
    method: Method,
    scheme: Scheme,
    first_color: Option<Side>,
    /// The caller's algorithms.
    custom: Vec<Algorithm>,
    solvers: Vec<SubstepSolver>,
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
        let solvers = substeps(method, LastLayer::default())
            .map(|substep| SubstepSolver::new(substep, &[], budget));
        Ok(Self {
            method,
            scheme: Scheme::DEFAULT,
            first_color: None,
            custom: Vec::new(),
            solvers: solvers.collect::<Result<_, _>>()?,
        })
    }

    /// The method that it teaches.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// Names the cube's colours by another scheme, in sentences and pictures.
    #[must_use]
    pub fn with_scheme(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// Always puts the colour of the side that starts there at the bottom.
    ///
    /// Otherwise the tutor takes the colour on which most is solved already. If there is none, it
    /// takes the best of six, except that a beginner starts with white.
    #[must_use]
    pub fn with_first_color(self, side: Side) -> Self {
        Self {
            first_color: Some(side),
            ..self
        }
    }

    /// Solves the last layer of CFOP or ZZ in another way. The other methods have only one.
    #[must_use]
    pub fn with_last_layer(mut self, last_layer: LastLayer) -> Self {
        let deciding = self.method.plan().deciding_stage;
        if matches!(self.method, Method::Cfop | Method::Zz) {
            self.solvers
                .retain(|solver| solver.substep.stage <= deciding);
            let last = substeps(self.method, last_layer).filter(|substep| substep.stage > deciding);
            self.solvers.extend(last.map(|substep| {
                without_limit(|budget| SubstepSolver::new(substep, &self.custom, budget))
            }));
        }
        self
    }

    /// Teaches these algorithms in place of its own, each for the F2L, OLL, PLL or CMLL case that it
    /// solves. Of several for one case, it takes the one with the fewest turns for the cube at hand.
    ///
    /// - **Each is taught as it is written**, but for the `U` turns and `y` rotations at its ends: a
    ///   step has its own [hold](LessonStep::hold) and [turn of the top](LessonStep::auf). One that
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
        self.solvers
            .iter_mut()
            .for_each(|solver| solver.set_custom_algorithms(&self.custom));
        Ok(self)
    }

    fn teaches(&self, case: Case) -> bool {
        self.solvers.iter().any(|solver| {
            matches!(solver.substep.solved_by, SolvedBy::Algorithms { algorithms, .. } if algorithms.has(case))
        })
    }

    /// A lesson that solves a cube, however it is held. One that is partly solved is taken up where
    /// it stands, and a solved one gets no steps.
    pub fn solve(&self, cube: impl Into<Cube>) -> Lesson {
        self.teach(cube.into())
    }

    fn teach(&self, cube: Cube) -> Lesson {
        let frame = self.best_frame(cube);
        let (mut framed, inspection) = self.in_frame(cube, frame);
        let mut steps = Vec::<LessonStep>::new();
        let mut learner = LearnerCube {
            cube,
            facing: Turn::Zero,
            inspection,
        };
        for solver in &self.solvers {
            if solver.is_done(framed, self.method.plan().depth(framed)) {
                continue;
            }
            for planned in solver.solve(self.method, framed, learner.facing) {
                let next = framed * planned.change();
                let (stage, last_hold) = (solver.substep.stage, steps.last().map(LessonStep::hold));
                steps.push(self.step(
                    stage,
                    planned,
                    frame,
                    [framed, next],
                    last_hold,
                    &mut learner,
                ));
                framed = next;
            }
        }
        Lesson {
            method: self.method,
            scheme: self.scheme,
            cube,
            scramble: None,
            bottom: frame.side_at(Side::Down),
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

    /// Puts a planned step in the learner's colours, and makes it on their cube. `before` and `after`
    /// are the cube in the frame.
    fn step(
        &self,
        stage: usize,
        planned: PlannedStep,
        frame: Orientation,
        [before, after]: [Cube; 2],
        last_hold: Option<Orientation>,
        learner: &mut LearnerCube,
    ) -> LessonStep {
        let rotation = y(planned.facing.then(learner.facing.inverse()));
        let mut moves = Moves::of_rotation(learner.inspection.then(rotation));
        let start = learner.cube * &moves;
        moves.extend(&planned.turns);
        let centers_have_moved = last_hold.is_some_and(|hold| hold != learner.cube.orientation());
        *learner = LearnerCube {
            cube: start * &planned.turns,
            facing: planned.facing_after(),
            inspection: Orientation::IDENTITY,
        };

        let pieces = match planned.task {
            Task::Lift => planned.pieces.within(on_top(after)).without(on_top(before)),
            Task::Block | Task::SideEdges | Task::MiddleSlice => planned
                .pieces
                .without(solved_before(stage, planned.task, before)),
            Task::OrientSixEdges => PieceSet::EDGES.without(PieceSet::BLOCKS),
            _ => planned.pieces,
        };
        let pieces = pieces.without(PieceSet::CENTERS);
        // The first look of two-look OLL or PLL borrows a full case's algorithm for its effect on the
        // edges or the corners alone. The cube need not show that case, so the step names none.
        let is_first_look = matches!(planned.task, Task::OrientTopEdges | Task::PermuteTopCorners);
        let in_cube_colors = |pieces: PieceSet| pieces.rotated(frame.inverse());
        LessonStep {
            method: self.method,
            stage,
            task: planned.task,
            scheme: self.scheme,
            frame: frame.then(y(planned.facing)),
            start,
            centers_have_moved,
            moves,
            turn_count: planned.turns.len(),
            auf: planned.auf,
            repeats: planned.repeats,
            case: planned
                .algorithm
                .as_ref()
                .and_then(|algorithm| algorithm.case)
                .filter(|_| !is_first_look),
            algorithm: planned.algorithm,
            pieces: in_cube_colors(pieces),
            kept: in_cube_colors(before.solved_pieces().without(PieceSet::LAST_LAYER)),
            solves: match planned.task {
                // An edge that ends up at home here does so by chance, and later steps move it again.
                Task::OrientSixEdges => PieceSet::NONE,
                _ => in_cube_colors(pieces.within(after.solved_pieces())),
            },
        }
    }

    /// The cube in a frame, and the rotation with which the learner brings it there.
    fn in_frame(&self, cube: Cube, frame: Orientation) -> (Cube, Orientation) {
        let plan = self.method.plan();
        let by_anchor = plan.anchor.in_frame(cube, frame);
        // Roux's first block tells how the cube is held only once it is built. Until then the centres do.
        if plan.depth(by_anchor.0) > 0 {
            by_anchor
        } else {
            Anchor::Centers.in_frame(cube, frame)
        }
    }

    /// Chooses the colours: those in which most substeps are done already or, if none is, those with the
    /// shortest first substep. Ties go to the least rotation.
    fn best_frame(&self, cube: Cube) -> Orientation {
        let plan = self.method.plan();
        let progress = |frame: Orientation| {
            let framed = self.in_frame(cube, frame).0;
            let stages = plan.depth(framed);
            let is_done = |solver: &&SubstepSolver| solver.is_done(framed, stages);
            let done = self.solvers.iter().take_while(is_done).count();
            if self.method != Method::Beginner {
                return (done, false);
            }
            // Up to two cross edges are often solved by chance, so they are no reason for a beginner
            // to start on another colour than white.
            let is_white = self.scheme.color(frame.side_at(Side::Down)).letter() == 'W';
            (done.max(2), is_white)
        };
        // 0 for no rotation, 1 for a `y`, and 2 for one that changes the bottom.
        let rotation_cost = |frame| {
            let inspection = self.in_frame(cube, frame).1;
            u8::from(inspection != Orientation::IDENTITY)
                + u8::from(inspection.side_at(Side::Down) != Side::Down)
        };
        let mut frames = plan.frames();
        frames.retain(|frame| {
            self.first_color
                .is_none_or(|side| frame.side_at(Side::Down) == side)
        });
        let mut best = *frames
            .iter()
            .min_by_key(|&&frame| (Reverse(progress(frame)), rotation_cost(frame)))
            .expect("any colour can be at the bottom");
        if progress(best).0 == 0 {
            let mut max_len = usize::MAX;
            for cost in 0..=2 {
                for &frame in frames.iter().filter(|&&frame| rotation_cost(frame) == cost) {
                    if let Some(len) =
                        self.solvers[0].shortest_len(self.in_frame(cube, frame).0, max_len)
                    {
                        (best, max_len) = (frame, len - 1);
                    }
                }
            }
        }
        if !plan.has_fourfold_symmetry {
            return best;
        }
        // Any side will do in front, so keep the one that is there.
        let same_bottom = Turn::ALL.into_iter().map(|turn| best.then(y(turn)));
        same_bottom
            .min_by_key(|&frame| Moves::of_rotation(self.in_frame(cube, frame).1).len())
            .unwrap_or(best)
    }
}

/// The learner's cube between two steps.
struct LearnerCube {
    cube: Cube,
    facing: Turn,
    /// The rotation into the frame, until the first step has made it.
    inspection: Orientation,
}

impl fmt::Debug for Tutor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tutor")
            .field("method", &self.method)
            .finish_non_exhaustive()
    }
}

/// Pieces that earlier substeps solved. They are in a search's goal only so that it does not disturb them.
fn solved_before(stage: usize, task: Task, framed: Cube) -> PieceSet {
    match task {
        Task::Block if stage == 0 => PieceSet::NONE,
        Task::SideEdges => PieceSet::CORNERS,
        Task::MiddleSlice => PieceSet::layer(Side::Left).and(PieceSet::layer(Side::Right)),
        _ => framed.solved_pieces(),
    }
}
