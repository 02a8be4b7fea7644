//! Phase one brings the eight centres of `R` and `L` onto those two faces, in any order.

use grid_geom::Side::{self, Left, Right};

use super::byte_maps::ByteMaps;
use super::cube::{Cube4, MOVES, MoveCubes, centers_on, permute_mask};
use super::phase::{PHASE_ONE_MOVES, PHASE_TWO_MOVES, ReductionPhase};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Graph, Node, Problem};
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::engine::near_goal::{Core, Hashed, NearGoal};
use crate::hashing::hash;
use crate::notation::Move;

const COLORS: [Side; 2] = [Right, Left];

/// The table's radius is one more. About a third of the 735,471 states are that close.
const CORE_RADIUS: usize = 5;
const OUTER_BYTES: usize = 512 * 1024;

#[derive(Clone)]
pub(super) struct PhaseOne {
    moves: ByteMaps<3, MOVES>,
    goal: u64,
    near_goal: NearGoal,
}

impl PhaseOne {
    pub(super) fn new(cubes: &MoveCubes, budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        let moves = ByteMaps::new(&|byte, value, index| {
            permute_mask(u32::from(value) << (8 * byte), &cubes[index].centers).into()
        });
        let (goal, near_goal) = (centers_on(&COLORS).into(), NearGoal::default());
        let phase = Self {
            moves,
            goal,
            near_goal,
        };
        let near_goal = NearGoal::new(
            &Core::new(&phase, &[goal], CORE_RADIUS, budget)?,
            &[OUTER_BYTES],
            budget,
        )?;
        Ok(Self { near_goal, ..phase })
    }
}

impl Graph for PhaseOne {
    /// A bit for each place that holds one of the eight centres.
    type State = u64;

    fn moves(&self) -> MoveSet {
        PHASE_ONE_MOVES
    }

    #[inline]
    fn neighbors(&self, state: u64) -> impl Fn(Move) -> u64 {
        let neighbors = self.moves.apply_all(state);
        move |single| neighbors[single.index()]
    }
}

impl Hashed for PhaseOne {
    #[inline]
    fn hash(&self, state: u64) -> u64 {
        hash(state)
    }
}

impl Problem for PhaseOne {
    fn is_solution(&self, &state: &u64, moves_left: usize) -> bool {
        moves_left == 0 && state == self.goal
    }

    fn may_be_within(&self, &state: &u64, len: usize) -> bool {
        self.near_goal.may_be_within(self, state, len)
    }

    fn prune(&self, nodes: &mut [Node<u64>], len: usize, hashes: &mut Hashes) -> usize {
        Self::restrict_last_move(nodes, len);
        self.near_goal
            .prune(self, |&state| state, nodes, len, hashes)
    }
}

impl ReductionPhase for PhaseOne {
    const LAST_MOVES: MoveSet = PHASE_ONE_MOVES.without(PHASE_TWO_MOVES);

    fn state(&self, cube: &Cube4) -> u64 {
        cube.centers_of(&COLORS).into()
    }
}
