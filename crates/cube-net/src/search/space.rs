//! All that a search works out before it sees a cube.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::Orientation;

use super::position::Position;
use super::reach::{BYTES_PER_DEAD_END, Reach, Verdict};
use super::table::{self, Limits};
use crate::arrays::MapCopy;
use crate::cubes::cube::Cube;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Graph, Node, Problem};
use crate::engine::hash::{Hashes, hash_bytes};
use crate::engine::move_set::MoveSet;
use crate::engine::near_goal::{Hashed, NearGoal};
use crate::notation::Move;

/// So many look-ups are enough to overlap their cache misses. More would be wasted whenever the
/// first of them leads to a solution.
const LOOK_UPS_PER_BATCH: f64 = 42.0;

/// What a proof that a goal is unreachable may remember under any memory limit: about a megabyte.
const MIN_DEAD_ENDS: usize = 1 << 14;

/// The graph that a search walks, and what is known of it.
#[derive(Clone)]
pub(super) struct Space {
    moves: MoveSet,
    pub(super) table: NearGoal,
    /// How many nodes have their children looked up in the outermost ball together.
    outer_batch_len: usize,
    /// No turn, and then each `U` turn if those are free.
    pub(super) free_turns: Vec<Option<Move>>,
    /// The goal comes first, and then the other positions that a free turn takes to it.
    ends: Vec<End>,
}

/// A position at which the counted moves may end.
#[derive(Clone)]
struct End {
    position: Position,
    /// What is left to do from there.
    free_turn: Option<Move>,
    reach: Reach,
}

impl Space {
    pub(super) fn new(
        goal: Position,
        moves: MoveSet,
        free_u: bool,
        limits: Limits,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let mut free_turns = vec![None];
        if free_u {
            free_turns.extend([Move::U, Move::U.inverse(), Move::U.half_turn()].map_copy(Some));
        }
        let max_dead_ends = (limits.bytes / BYTES_PER_DEAD_END).max(MIN_DEAD_ENDS);
        let (mut ends, mut positions) = (Vec::new(), Vec::new());
        for &free_turn in &free_turns {
            let position = goal.turned(&change_of(free_turn).inverse());
            if !positions.contains(&position) {
                positions.push(position);
                let reach = Reach::new(position, moves, max_dead_ends);
                ends.push(End {
                    position,
                    free_turn,
                    reach,
                });
            }
        }
        let size = ends[0].reach.positions();
        let outer_batch_len =
            (LOOK_UPS_PER_BATCH / table::branching(moves)).clamp(1.0, 16.0) as usize;
        let mut space = Self {
            moves,
            table: NearGoal::default(),
            outer_batch_len,
            free_turns,
            ends,
        };
        space.table = table::build(&space, &positions, size, limits, budget)?;
        Ok(space)
    }

    pub(super) fn has_free_u(&self) -> bool {
        self.free_turns.len() > 1
    }

    /// A cube's position after a free turn.
    pub(super) fn position_of(&self, cube: Cube, free_turn: Option<Move>) -> Position {
        let turned = cube.turned(free_turn.as_slice());
        self.ends[0].position.turned(&turned)
    }

    #[inline]
    pub(super) fn is_end(&self, position: &Position) -> bool {
        self.ends.iter().any(|end| end.position == *position)
    }

    /// The free turn that takes an end to the goal, if it needs one.
    pub(super) fn free_turn_from(&self, position: &Position) -> Option<Move> {
        let end = self.ends.iter().find(|end| end.position == *position);
        end.and_then(|end| end.free_turn)
    }

    /// Whether the moves can solve a cube outright, by a test that is quick but not complete.
    pub(super) fn surely_solves(&self, cube: Cube) -> bool {
        MoveSet::FACE_TURNS.without(self.moves).is_empty()
            && cube.orientation() == Orientation::IDENTITY
    }

    /// False only if it is proved that the moves lead from this position to no end.
    pub(super) fn may_reach_end(&self, position: &Position) -> bool {
        let mut verdicts = self.ends.iter().map(|end| end.reach.decide(position));
        verdicts.any(|verdict| verdict != Verdict::Unreachable)
    }

    /// Whether some moves lead from a position to an end, and pass none on their way.
    pub(super) fn is_solved_by(&self, mut position: Position, moves: &[Move]) -> bool {
        for &single in moves {
            if self.is_end(&position) {
                return false;
            }
            position = position.turned(&Cube::from(single));
        }
        self.is_end(&position)
    }
}

impl Graph for Space {
    type State = Position;

    #[inline]
    fn moves(&self) -> MoveSet {
        self.moves
    }

    #[inline]
    fn neighbors(&self, position: Position) -> impl Fn(Move) -> Position {
        move |single| position.turned(&single.cube())
    }
}

impl Hashed for Space {
    #[inline]
    fn hash(&self, position: Position) -> u64 {
        hash_bytes(&position.0)
    }

    #[inline]
    fn hash_children(&self, position: Position, moves: MoveSet, hashes: &mut Hashes) {
        position.hash_children(moves, hashes);
    }

    #[inline]
    fn list_children(&self, position: Position, moves: MoveSet, hashes: &mut Hashes) {
        position.hash_children(moves, hashes);
    }
}

impl Problem for Space {
    const STOPS_AT_GOAL: bool = true;

    #[inline]
    fn is_solution(&self, position: &Position, moves_left: usize) -> bool {
        moves_left == 0 && self.is_end(position)
    }

    #[inline]
    fn may_be_within(&self, &position: &Position, len: usize) -> bool {
        self.table.may_be_within(self, position, len)
    }

    #[inline]
    fn prune(&self, nodes: &mut [Node<Position>], len: usize, hashes: &mut Hashes) -> usize {
        for node in nodes.iter_mut().filter(|node| self.is_end(&node.state)) {
            node.moves = MoveSet::EMPTY;
        }
        self.table
            .prune(self, |&position| position, nodes, len, hashes)
    }

    /// Nearly all look-ups are in the outermost ball, and only that is too large for the cache.
    #[inline]
    fn batch_len(&self, moves_left: usize) -> usize {
        if moves_left == self.table.horizon() {
            self.outer_batch_len
        } else {
            1
        }
    }
}

fn change_of(free_turn: Option<Move>) -> Cube {
    Cube::apply(free_turn.as_slice())
}
