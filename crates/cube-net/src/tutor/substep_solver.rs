//! Solves one substep, by a search or by algorithms.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::Turn;

use super::alg_set::AlgSet;
use super::algorithm::{Algorithm, y};
use super::beginner::CORNER_TWIST;
use super::course::{SolvedBy, Substep, Task};
use super::planned_step::PlannedStep;
use crate::cases::Plan;
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped};
use crate::names::{Corner, Piece, PieceSet, Twist};
use crate::notation::Move;
use crate::search::{Goal, Search};

/// So many of a search's shortest solutions are compared, and the easiest to turn is taught.
const SOLUTIONS_COMPARED: usize = 8;

/// A substep, with the search tables or the algorithms that solve it.
#[derive(Clone)]
pub(super) struct SubstepSolver {
    pub(super) substep: Substep,
    tables: Tables,
}

/// What is built ahead of time for each kind of [`SolvedBy`].
#[derive(Clone)]
enum Tables {
    /// A search for each choice of pieces.
    Searches(Vec<(PieceSet, Search)>),
    Algorithms(AlgSet),
    CornerTwists,
}

impl SubstepSolver {
    pub(super) fn new(
        substep: Substep,
        custom: &[Algorithm],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let tables = match substep.solved_by {
            SolvedBy::Search {
                moves,
                choices,
                oriented,
            } => {
                let mut search = |&solved| {
                    let builder = Search::builder(&Goal::of_pieces(solved, oriented), &moves);
                    Ok((
                        solved,
                        builder.with_node_limit(u64::MAX).build_within(budget)?,
                    ))
                };
                Tables::Searches(choices.iter().map(&mut search).collect::<Result<_, _>>()?)
            }
            SolvedBy::Algorithms {
                demand,
                algorithms,
                preparations,
                setup,
            } => Tables::Algorithms(AlgSet::new(demand, algorithms, preparations, setup, custom)),
            SolvedBy::CornerTwists => Tables::CornerTwists,
        };
        Ok(Self { substep, tables })
    }

    /// Brings in the caller's algorithms. A search has none, and keeps its tables.
    pub(super) fn set_custom_algorithms(&mut self, custom: &[Algorithm]) {
        if let SolvedBy::Algorithms {
            demand,
            algorithms,
            preparations,
            setup,
        } = self.substep.solved_by
        {
            self.tables =
                Tables::Algorithms(AlgSet::new(demand, algorithms, preparations, setup, custom));
        }
    }

    /// Whether a cube can skip this substep, given how many of the method's stages are solved on it.
    pub(super) fn is_done(&self, cube: Cube, solved_stages: usize) -> bool {
        match &self.tables {
            // The count of stages would mislead here. ZZ's first block counts on either side, but the
            // tutor always builds the left one first.
            Tables::Searches(searches) => searches
                .iter()
                .any(|(_, search)| search.goal().is_reached(cube)),
            Tables::Algorithms(alg_set) => {
                solved_stages > self.substep.stage || alg_set.is_solved(&cube)
            }
            Tables::CornerTwists => cube == Cube::SOLVED,
        }
    }

    /// The length of a search's shortest solution, if that is at most `max_len`. Other substeps have none.
    pub(super) fn shortest_len(&self, cube: Cube, max_len: usize) -> Option<usize> {
        let Tables::Searches(searches) = &self.tables else {
            return None;
        };
        let solutions = searches
            .iter()
            .filter_map(|(_, search)| search.solutions(cube).with_max_len(max_len).next());
        solutions.map(|moves| moves.len()).min()
    }

    /// Whether one algorithm solves it, with no other before it.
    pub(super) fn has_algorithm(&self, cube: Cube) -> bool {
        matches!(&self.tables, Tables::Algorithms(alg_set) if alg_set.has_finish(cube))
    }

    /// The steps that solve it, for a cube in the frame whose earlier substeps are done.
    pub(super) fn solve(&self, plan: &Plan, cube: Cube, facing: Turn) -> Vec<PlannedStep> {
        let Substep { stage, task, .. } = self.substep;
        match &self.tables {
            Tables::Searches(searches) => {
                let len = self
                    .shortest_len(cube, usize::MAX)
                    .expect("the substep's moves can solve it");
                let choices = searches.iter().flat_map(|(pieces, search)| {
                    let solutions = search
                        .solutions(cube)
                        .with_max_len(len)
                        .take(SOLUTIONS_COMPARED);
                    solutions.map(move |moves| (moves, *pieces))
                });
                let (turns, pieces) = choices
                    .min_by_key(|(moves, _)| moves.effort())
                    .expect("a solution of this length was just found");
                // A first face has no piece that must be in its own place.
                let pieces = match task {
                    Task::FirstFace => PieceSet::BOTTOM_CORNERS,
                    _ => pieces,
                };
                vec![PlannedStep {
                    turns,
                    ..PlannedStep::new(task, facing, Turn::Zero, &Algorithm::NONE, pieces)
                }]
            }
            Tables::Algorithms(alg_set) => {
                let algs = alg_set.solve(cube, facing, &|next| plan.depth(next) >= stage);
                let end = algs.iter().fold(cube, |cube, alg| cube * alg.change);
                let demand = alg_set.demand;
                let pieces = match task {
                    Task::PermuteTopEdges => PieceSet::TOP_EDGES,
                    Task::PermuteBothLayers => PieceSet::CORNERS,
                    Task::CrossEdge | Task::BottomCorner | Task::MiddleEdge | Task::Pair => {
                        demand.achieved(end).without(demand.achieved(cube))
                    }
                    _ => demand.pieces(end).within(PieceSet::LAST_LAYER),
                };
                // Below the last layer, each algorithm but the last only lifts a piece to the top.
                let lifts = if PieceSet::LAST_LAYER.contains(pieces) {
                    0
                } else {
                    algs.len() - 1
                };
                let mut steps = Vec::<PlannedStep>::new();
                for (index, alg) in algs.iter().enumerate() {
                    let task = if index < lifts { Task::Lift } else { task };
                    let algorithm = alg_set.algorithm(alg);
                    let next = PlannedStep::new(task, alg.facing, alg.auf, algorithm, pieces);
                    match steps.last_mut() {
                        Some(last) if last.is_repeated_by(&next) => last.repeat(),
                        _ => steps.push(next),
                    }
                }
                steps
            }
            Tables::CornerTwists => twist_corners(cube, facing),
        }
    }
}

/// Brings each twisted corner to the front right by turning the top, twists it there, and at the end
/// turns the top back. That last turn is always needed, since a cube never has just one twisted corner.
fn twist_corners(cube: Cube, facing: Turn) -> Vec<PlannedStep> {
    let algorithm = Algorithm::named(CORNER_TWIST);
    let rotation = y(facing);
    let held = cube.rotated_scramble(rotation);
    let (mut steps, mut turned) = (Vec::new(), Turn::Zero);
    for (turn, cube) in Turn::ALL.into_iter().zip(held.after_each_turn_of(Move::U)) {
        let (corner, twist) = cube.corner_at(Corner::Urf);
        if twist == Twist::Zero {
            continue;
        }
        let piece = PieceSet::of(Piece::Corner(corner)).rotated(rotation.inverse());
        let auf = turn.then(turned.inverse());
        let mut step = PlannedStep::new(Task::TwistCorners, facing, auf, &algorithm, piece);
        // After an odd number of repeats a bottom corner is at the front right, so check the piece too.
        let mut twisted = cube * &algorithm.moves;
        while twisted.corner_at(Corner::Urf) != (corner, Twist::Zero) {
            twisted *= &algorithm.moves;
            step.repeat();
        }
        steps.push(step);
        turned = turn;
    }
    let (back, edges) = (turned.inverse(), PieceSet::TOP_EDGES);
    steps.push(PlannedStep::new(
        Task::AlignTop,
        facing,
        back,
        &Algorithm::NONE,
        edges,
    ));
    steps
}
