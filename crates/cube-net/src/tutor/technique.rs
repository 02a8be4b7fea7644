//! A part with its tables built, and the moves with which it takes a cube on.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::{Side, Turn};

use super::algorithm::{Algorithm, y};
use super::beginner::CORNER_TWIST;
use super::course::{Part, Task, Way};
use super::repertoire::Repertoire;
use crate::cases::Method;
use crate::engine::budget::{Budget, Stopped};
use crate::names::{Corner, Piece, PieceSet, Twist};
use crate::notation::{Move, Moves};
use crate::search::{Goal, Search};
use crate::state::Cube;

/// Of so many shortest solutions, the easiest to turn is taken.
const SOLUTIONS_COMPARED: usize = 8;

#[derive(Clone)]
pub(super) struct Technique {
    pub(super) part: Part,
    tool: Tool,
}

#[derive(Clone)]
enum Tool {
    /// One for each choice of pieces.
    Searches(Vec<(PieceSet, Search)>),
    Algorithms(Repertoire),
    TwistCorners,
}

/// One step, before it is put in the learner's colours. Its pieces are named in the frame.
pub(super) struct Action {
    pub(super) task: Task,
    /// How far the cube is rotated for it, by `y`, from how it was held at first.
    pub(super) facing: Turn,
    pub(super) auf: Turn,
    pub(super) algorithm: Option<Algorithm>,
    /// How many times in a row the algorithm is made.
    pub(super) repeats: usize,
    /// The turn of the top, and the algorithm as many times.
    pub(super) turns: Moves,
    pub(super) pieces: PieceSet,
}

impl Action {
    /// A turn of the top, and an algorithm once.
    fn new(task: Task, facing: Turn, auf: Turn, algorithm: &Algorithm, pieces: PieceSet) -> Self {
        let set_up = Move::face(Side::Up, auf);
        Self {
            task,
            facing,
            auf,
            algorithm: Some(algorithm.clone()).filter(|algorithm| !algorithm.moves.is_empty()),
            repeats: 1,
            turns: set_up.iter().chain(&algorithm.moves).copied().collect(),
            pieces,
        }
    }

    /// What it does, as seen by someone who never rotates the cube.
    pub(super) fn change(&self) -> Cube {
        let change = match &self.algorithm {
            Some(algorithm) => algorithm.change_of(&self.turns),
            None => Cube::apply(&self.turns),
        };
        change.rotated_scramble(y(self.facing.inverse()))
    }

    /// How far the cube is rotated after it.
    pub(super) fn facing_after(&self) -> Turn {
        let rotation = self.algorithm.as_ref().map(|algorithm| algorithm.rotation);
        self.facing.then(rotation.unwrap_or_default())
    }

    /// Whether `next` only makes this one's algorithm again, with no turn cancelled between the two.
    fn is_repeated_by(&self, next: &Self) -> bool {
        let axis = |single: Option<&Move>| single.map(|single| single.side().axis());
        (next.task, next.facing, next.auf) == (self.task, self.facing, Turn::Zero)
            && next.algorithm == self.algorithm
            && axis(self.turns.last()) != axis(next.turns.first())
    }

    fn repeat(&mut self) {
        self.repeats += 1;
        self.turns
            .extend(self.algorithm.iter().flat_map(|algorithm| &algorithm.moves));
    }
}

impl Technique {
    pub(super) fn new(
        part: Part,
        own: &[Algorithm],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let tool = match part.way {
            Way::Search {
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
                Tool::Searches(choices.iter().map(&mut search).collect::<Result<_, _>>()?)
            }
            Way::Algorithms {
                demand,
                algorithms,
                before,
                setup,
            } => Tool::Algorithms(Repertoire::new(demand, algorithms, before, setup, own)),
            Way::TwistCorners => Tool::TwistCorners,
        };
        Ok(Self { part, tool })
    }

    /// Takes other algorithms of the caller's. It builds no table again.
    pub(super) fn learn(&mut self, own: &[Algorithm]) {
        if let Way::Algorithms {
            demand,
            algorithms,
            before,
            setup,
        } = self.part.way
        {
            self.tool = Tool::Algorithms(Repertoire::new(demand, algorithms, before, setup, own));
        }
    }

    /// Whether a cube that has done so many stages needs nothing of this part.
    pub(super) fn is_done(&self, cube: Cube, stages: usize) -> bool {
        match &self.tool {
            // A stage is no proof here: ZZ's first block may be either, and its parts build the left.
            Tool::Searches(searches) => searches
                .iter()
                .any(|(_, search)| search.goal().is_reached(cube)),
            Tool::Algorithms(repertoire) => {
                stages > self.part.stage || repertoire.demand.is_met(cube, cube.solved_pieces())
            }
            Tool::TwistCorners => cube == Cube::SOLVED,
        }
    }

    /// The fewest moves that do a part which is searched for, if they are at most `max_len`.
    pub(super) fn shortest_len(&self, cube: Cube, max_len: usize) -> Option<usize> {
        let Tool::Searches(searches) = &self.tool else {
            return None;
        };
        let solutions = searches
            .iter()
            .filter_map(|(_, search)| search.solutions(cube).with_max_len(max_len).next());
        solutions.map(|moves| moves.len()).min()
    }

    /// Does the part on a cube that is seen in its frame, and has been through the earlier parts.
    pub(super) fn actions(&self, method: Method, cube: Cube, facing: Turn) -> Vec<Action> {
        let Part { stage, task, .. } = self.part;
        match &self.tool {
            Tool::Searches(searches) => {
                let len = self
                    .shortest_len(cube, usize::MAX)
                    .expect("the part's moves can do it");
                let choices = searches.iter().flat_map(|(pieces, search)| {
                    let solutions = search
                        .solutions(cube)
                        .with_max_len(len)
                        .take(SOLUTIONS_COMPARED);
                    solutions.map(move |moves| (moves, *pieces))
                });
                let (turns, pieces) = choices
                    .min_by_key(|(moves, _)| moves.effort())
                    .expect("one is so short");
                vec![Action {
                    turns,
                    ..Action::new(task, facing, Turn::Zero, &Algorithm::NONE, pieces)
                }]
            }
            Tool::Algorithms(repertoire) => {
                let plays =
                    repertoire.plays(cube, facing, &|next| method.plan().depth(next) >= stage);
                let end = plays.iter().fold(cube, |cube, play| cube * play.change);
                let demand = repertoire.demand;
                let pieces = match task {
                    Task::PermuteTopEdges => PieceSet::TOP_EDGES,
                    Task::CrossEdge | Task::BottomCorner | Task::MiddleEdge | Task::Pair => {
                        demand.achieved(end).without(demand.achieved(cube))
                    }
                    _ => demand.pieces(end).within(PieceSet::LAST_LAYER),
                };
                let lifts = if PieceSet::LAST_LAYER.contains(pieces) {
                    0
                } else {
                    plays.len() - 1
                };
                let mut actions = Vec::<Action>::new();
                for (index, play) in plays.iter().enumerate() {
                    let task = if index < lifts { Task::Lift } else { task };
                    let algorithm = repertoire.algorithm(play);
                    let next = Action::new(task, play.facing, play.auf, algorithm, pieces);
                    match actions.last_mut() {
                        Some(last) if last.is_repeated_by(&next) => last.repeat(),
                        _ => actions.push(next),
                    }
                }
                actions
            }
            Tool::TwistCorners => twist_corners(cube, facing),
        }
    }
}

/// Brings each twisted corner to the front right by turning the top, twists it there, and at the end
/// turns the top back. One corner is never twisted alone, so the top always has been turned.
fn twist_corners(cube: Cube, facing: Turn) -> Vec<Action> {
    let algorithm = Algorithm::named(CORNER_TWIST);
    let rotation = y(facing);
    let held = cube.rotated_scramble(rotation);
    let (mut actions, mut turned) = (Vec::new(), Turn::Zero);
    for (turn, cube) in Turn::ALL.into_iter().zip(held.after_each_turn_of(Move::U)) {
        let (corner, twist) = cube.corner_at(Corner::Urf);
        if twist == Twist::Zero {
            continue;
        }
        let piece = PieceSet::of(Piece::Corner(corner)).rotated(rotation.inverse());
        let auf = turn.then(turned.inverse());
        let mut action = Action::new(Task::TwistCorners, facing, auf, &algorithm, piece);
        // After an odd number of rounds, the corner at the front right is one from the bottom.
        let mut twisted = cube * &algorithm.moves;
        while twisted.corner_at(Corner::Urf) != (corner, Twist::Zero) {
            twisted *= &algorithm.moves;
            action.repeat();
        }
        actions.push(action);
        turned = turn;
    }
    let (back, edges) = (turned.inverse(), PieceSet::TOP_EDGES);
    actions.push(Action::new(
        Task::AlignTop,
        facing,
        back,
        &Algorithm::NONE,
        edges,
    ));
    actions
}
