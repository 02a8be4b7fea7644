//! Chooses the colours, and takes a cube of either size through its method's substeps.

use alloc::vec::Vec;
use core::cmp::Reverse;

use grid_geom::{Orientation, Side, Turn};

use super::alg_set::on_top;
use super::algorithm::y;
use super::course::{Substep, Task};
use super::lesson::LessonStep;
use super::planned_step::PlannedStep;
use super::substep_solver::SubstepSolver;
use crate::appearance::Scheme;
use crate::cases::{Anchor, Plan};
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped};
use crate::names::PieceSet;
use crate::notation::Moves;

/// What a [`Tutor`](super::Tutor) and a [`Tutor2`](super::Tutor2) share: a method's stages, and a solver for each substep.
#[derive(Clone)]
pub(super) struct Teacher {
    pub(super) plan: &'static Plan,
    pub(super) solvers: Vec<SubstepSolver>,
    pub(super) scheme: Scheme,
    pub(super) first_color: Option<Side>,
    is_for_beginners: bool,
}

impl Teacher {
    pub(super) fn new(
        plan: &'static Plan,
        substeps: &[Substep],
        is_for_beginners: bool,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let solvers = (substeps.iter()).map(|&substep| SubstepSolver::new(substep, &[], budget));
        Ok(Self {
            plan,
            solvers: solvers.collect::<Result<_, _>>()?,
            scheme: Scheme::DEFAULT,
            first_color: None,
            is_for_beginners,
        })
    }

    /// The colour to put at the bottom, and the steps that solve a cube.
    pub(super) fn teach(&self, cube: Cube) -> (Side, Vec<LessonStep>) {
        let frame = self.best_frame(cube);
        let steps = self.steps(cube, frame, self.plan.stages.len());
        (frame.side_at(Side::Down), steps)
    }

    /// The steps that finish the first `stages` stages in the colours of a frame.
    pub(super) fn steps(
        &self,
        cube: Cube,
        mut frame: Orientation,
        stages: usize,
    ) -> Vec<LessonStep> {
        let (mut framed, inspection) = self.in_frame(cube, frame);
        let mut steps = Vec::<LessonStep>::new();
        let mut learner = LearnerCube {
            cube,
            facing: Turn::Zero,
            inspection,
        };
        for solver in self
            .solvers
            .iter()
            .take_while(|solver| solver.substep.stage < stages)
        {
            if solver.is_done(framed, self.plan.depth(framed)) {
                continue;
            }
            if solver.substep.task == Task::PermuteBothLayers {
                frame = self.frame_for_both_layers(solver, learner.cube, frame);
                (framed, learner.inspection) = self.in_frame(learner.cube, frame);
            }
            for planned in solver.solve(self.plan, framed, learner.facing) {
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
        steps
    }

    /// Once both faces of a 2×2×2 are finished, either may be the bottom and any of its corners the anchor.
    /// Of those eight frames, this is the nearest in which an algorithm fits.
    fn frame_for_both_layers(
        &self,
        solver: &SubstepSolver,
        cube: Cube,
        frame: Orientation,
    ) -> Orientation {
        let upright = |frame: Orientation| frame.side_at(Side::Up).axis();
        let fits = |&other: &Orientation| {
            upright(other) == upright(frame) && solver.has_algorithm(self.in_frame(cube, other).0)
        };
        let frames = Orientation::ALL.into_iter().filter(fits);
        let nearest = frames.min_by_key(|&frame| self.rotation_cost(cube, frame));
        nearest.expect("each case has an algorithm")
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
            plan: self.plan,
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
        let plan = self.plan;
        let by_anchor = plan.anchor.in_frame(cube, frame);
        // Roux's first block tells how the cube is held only once it is built. Until then the centres do.
        if plan.anchor != Anchor::FirstBlock || plan.depth(by_anchor.0) > 0 {
            by_anchor
        } else {
            Anchor::Centers.in_frame(cube, frame)
        }
    }

    /// Chooses the colours: those in which most substeps are done already or, if none is, those with the
    /// shortest first substep. Ties go to the least rotation.
    fn best_frame(&self, cube: Cube) -> Orientation {
        let plan = self.plan;
        let progress = |frame: Orientation| {
            let framed = self.in_frame(cube, frame).0;
            let stages = plan.depth(framed);
            let is_done = |solver: &&SubstepSolver| solver.is_done(framed, stages);
            let done = self.solvers.iter().take_while(is_done).count();
            if !self.is_for_beginners {
                return (done, false, done);
            }
            // The first two substeps are often done by chance, so they are no reason for a beginner
            // to start on another colour than white.
            let is_white = self.scheme.color(frame.side_at(Side::Down)).letter() == 'W';
            (done.max(2), is_white, done)
        };
        let rotation_cost = |frame| self.rotation_cost(cube, frame);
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
        self.keeping_front(cube, best)
    }

    /// Where any side will do in front, the frame with the same bottom that keeps the one that is there.
    pub(super) fn keeping_front(&self, cube: Cube, frame: Orientation) -> Orientation {
        if !self.plan.has_fourfold_symmetry {
            return frame;
        }
        let same_bottom = Turn::ALL.into_iter().map(|turn| frame.then(y(turn)));
        same_bottom
            .min_by_key(|&frame| Moves::of_rotation(self.in_frame(cube, frame).1).len())
            .unwrap_or(frame)
    }

    /// To bring a cube into a frame: 0 for no rotation, 1 for a `y`, and 2 for one that changes the bottom.
    fn rotation_cost(&self, cube: Cube, frame: Orientation) -> u8 {
        let inspection = self.in_frame(cube, frame).1;
        u8::from(inspection != Orientation::IDENTITY)
            + u8::from(inspection.side_at(Side::Down) != Side::Down)
    }
}

/// The learner's cube between two steps.
struct LearnerCube {
    cube: Cube,
    facing: Turn,
    /// The rotation into the frame, until the first step has made it.
    inspection: Orientation,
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
