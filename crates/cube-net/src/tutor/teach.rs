//! The tutor: it chooses the colours, and takes a cube through its method's parts.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use grid_geom::{Orientation, Side, Turn};

use super::algorithm::{Algorithm, y};
use super::course::{LastLayer, Task, Way, parts};
use super::lesson::{Lesson, LessonStep};
use super::repertoire::on_top;
use super::technique::{Action, Technique};
use crate::appearance::Scheme;
use crate::cases::{Anchor, Case, Method};
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::names::PieceSet;
use crate::notation::Moves;
use crate::state::Cube;

/// Solves a cube as a person would, and says how. The [module's page](crate::tutor) has recipes.
///
/// Build one and share it: it is `Send + Sync`, and teaching changes nothing in it.
#[derive(Clone)]
pub struct Tutor {
    method: Method,
    scheme: Scheme,
    first_color: Option<Side>,
    own: Vec<Algorithm>,
    techniques: Vec<Technique>,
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
        let techniques =
            parts(method, LastLayer::default()).map(|part| Technique::new(part, &[], budget));
        Ok(Self {
            method,
            scheme: Scheme::DEFAULT,
            first_color: None,
            own: Vec::new(),
            techniques: techniques.collect::<Result<_, _>>()?,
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
            self.techniques
                .retain(|technique| technique.part.stage <= deciding);
            let last = parts(self.method, last_layer).filter(|part| part.stage > deciding);
            self.techniques.extend(
                last.map(|part| without_limit(|budget| Technique::new(part, &self.own, budget))),
            );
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
            let algorithm = Algorithm::of_caller(moves, anchor, |case| self.teaches(case))
                .ok_or_else(unused)?;
            self.own.push(algorithm);
        }
        self.techniques
            .iter_mut()
            .for_each(|technique| technique.learn(&self.own));
        Ok(self)
    }

    fn teaches(&self, case: Case) -> bool {
        self.techniques.iter().any(|technique| {
            matches!(technique.part.way, Way::Algorithms { algorithms, .. } if algorithms.has(case))
        })
    }

    /// A lesson that solves a cube, however it is held. One that is partly solved is taken up where
    /// it stands, and a solved one gets no steps.
    pub fn solve(&self, cube: impl Into<Cube>) -> Lesson {
        self.teach(cube.into())
    }

    fn teach(&self, cube: Cube) -> Lesson {
        let frame = self.best_frame(cube);
        let (mut seen, inspection) = self.seen(cube, frame);
        let (mut steps, mut held) = (
            Vec::<LessonStep>::new(),
            Held {
                cube,
                facing: Turn::Zero,
                pending: inspection,
            },
        );
        for technique in &self.techniques {
            if technique.is_done(seen, self.method.plan().depth(seen)) {
                continue;
            }
            for action in technique.actions(self.method, seen, held.facing) {
                let next = seen * action.change();
                let (stage, last_hold) = (technique.part.stage, steps.last().map(LessonStep::hold));
                steps.push(self.step(stage, action, frame, [seen, next], last_hold, &mut held));
                seen = next;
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

    /// Puts an action in the learner's colours, and makes it on their cube.
    fn step(
        &self,
        stage: usize,
        action: Action,
        frame: Orientation,
        [seen, next]: [Cube; 2],
        last_hold: Option<Orientation>,
        held: &mut Held,
    ) -> LessonStep {
        let turn = y(action.facing.then(held.facing.inverse()));
        let mut moves = Moves::of_rotation(held.pending.then(turn));
        let start = held.cube * &moves;
        moves.extend(&action.turns);
        let centers_have_moved = last_hold.is_some_and(|hold| hold != held.cube.orientation());
        *held = Held {
            cube: start * &action.turns,
            facing: action.facing_after(),
            pending: Orientation::IDENTITY,
        };

        let pieces = match action.task {
            Task::Lift => action.pieces.within(on_top(next)).without(on_top(seen)),
            Task::Block | Task::SideEdges | Task::MiddleSlice => action
                .pieces
                .without(solved_before(stage, action.task, seen)),
            Task::OrientSixEdges => PieceSet::EDGES.without(PieceSet::BLOCKS),
            _ => action.pieces,
        };
        let pieces = pieces.without(PieceSet::CENTERS);
        // In these, an algorithm does a part of its case, and the cube shows another.
        let is_partial = matches!(action.task, Task::OrientTopEdges | Task::PermuteTopCorners);
        let own = |pieces: PieceSet| pieces.rotated(frame.inverse());
        LessonStep {
            method: self.method,
            stage,
            task: action.task,
            scheme: self.scheme,
            frame: frame.then(y(action.facing)),
            start,
            centers_have_moved,
            moves,
            turn_count: action.turns.len(),
            auf: action.auf,
            repeats: action.repeats,
            case: action
                .algorithm
                .as_ref()
                .and_then(|algorithm| algorithm.case)
                .filter(|_| !is_partial),
            algorithm: action.algorithm,
            pieces: own(pieces),
            kept: own(seen.solved_pieces().without(PieceSet::LAST_LAYER)),
            solves: match action.task {
                // An edge that is at home by chance is moved again.
                Task::OrientSixEdges => PieceSet::NONE,
                _ => own(pieces.within(next.solved_pieces())),
            },
        }
    }

    /// The cube in a frame, and the rotation that holds it so.
    fn seen(&self, cube: Cube, frame: Orientation) -> (Cube, Orientation) {
        let plan = self.method.plan();
        let by_anchor = plan.anchor.in_frame(cube, frame);
        // Until its first block is built, Roux too goes by the centres.
        if plan.depth(by_anchor.0) > 0 {
            by_anchor
        } else {
            Anchor::Centers.in_frame(cube, frame)
        }
    }

    fn best_frame(&self, cube: Cube) -> Orientation {
        let plan = self.method.plan();
        let has_color = |frame: &Orientation| {
            self.first_color
                .is_none_or(|side| frame.side_at(Side::Down) == side)
        };
        let progress = |&frame: &Orientation| {
            let seen = self.seen(cube, frame).0;
            let stages = plan.depth(seen);
            let is_done = |technique: &&Technique| technique.is_done(seen, stages);
            let parts = self.techniques.iter().take_while(is_done).count();
            // Two edges of a cross are often solved by chance, and are no reason to leave white.
            let is_white = self.method == Method::Beginner
                && self.scheme.color(frame.side_at(Side::Down)).letter() == 'W';
            (
                if self.method == Method::Beginner {
                    parts.max(2)
                } else {
                    parts
                },
                is_white,
            )
        };
        // Of frames that are as good, the one that needs the fewest rotations comes first.
        let mut frames = plan.frames();
        frames.retain(|frame| has_color(frame));
        frames.sort_by_cached_key(|frame| {
            let inspection = self.seen(cube, *frame).1;
            (
                Reverse(progress(frame)),
                inspection.side_at(Side::Down) != Side::Down,
                inspection != Orientation::IDENTITY,
            )
        });
        let (mut best, mut max_len) = (frames[0], usize::MAX);
        if progress(&best).0 == 0 {
            for frame in frames {
                if let Some(len) =
                    self.techniques[0].shortest_len(self.seen(cube, frame).0, max_len)
                {
                    (best, max_len) = (frame, len - 1);
                }
            }
        }
        if !plan.has_fourfold_symmetry {
            return best;
        }
        // Any side will do in front, so keep the one that is there.
        let same_bottom = Turn::ALL.into_iter().map(|turn| best.then(y(turn)));
        same_bottom
            .min_by_key(|&frame| Moves::of_rotation(self.seen(cube, frame).1).len())
            .unwrap_or(best)
    }
}

/// The learner's cube between two steps.
struct Held {
    cube: Cube,
    /// How far it is rotated, by `y`, from the frame.
    facing: Turn,
    /// The rotation that is still to be made to bring it into the frame.
    pending: Orientation,
}

impl fmt::Debug for Tutor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tutor")
            .field("method", &self.method)
            .finish_non_exhaustive()
    }
}

/// What a search's goal holds only so as to keep it.
fn solved_before(stage: usize, task: Task, seen: Cube) -> PieceSet {
    match task {
        Task::Block if stage == 0 => PieceSet::NONE,
        Task::SideEdges => PieceSet::CORNERS,
        Task::MiddleSlice => PieceSet::layer(Side::Left).and(PieceSet::layer(Side::Right)),
        _ => seen.solved_pieces(),
    }
}
