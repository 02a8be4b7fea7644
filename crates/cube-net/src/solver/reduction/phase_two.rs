//! Phase two makes the cube one that phase three's moves can reduce. That takes five things:
//!
//! 1. The centres of `U` and `D` share an axis, and so those of `F` and `B` do too.
//! 2. The centres of `R` and `L` are in one of the 12 patterns, out of 70, that phase three solves.
//! 3. The permutation of the wings is even. Otherwise one edge would end up flipped: OLL parity.
//! 4. Each edge has one wing in a high place and one in a low place.
//! 5. The pairing of high places with low ones is even, as all of phase three's moves are.
//!
//! A table has the exact distance to the first three. The last two are tested on arrival.

use alloc::vec::Vec;

use grid_geom::Side::{Back, Down, Front, Left, Right, Up};

use super::centers::Centers;
use super::cube::{Cube4, EDGES, MOVES, MoveCubes, Places, centers_on, permute_mask};
use super::phase::{PHASE_THREE_MOVES, PHASE_TWO_MOVES, ReductionPhase};
use crate::arrays::MapCopy;
use crate::cubes::permutation::{is_odd, then};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Graph, Node, Problem};
use crate::engine::distance_table::DistanceTable;
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::engine::move_table::{MoveTable, Pair, PairTable};
use crate::notation::Move;

/// The bit of the second key that tells an odd permutation of the wings.
const ODD_WINGS: u32 = 1 << 24;

/// More than any state needs.
const FULL_DEPTH: u8 = 16;

#[derive(Clone)]
pub(super) struct PhaseTwo {
    /// The first key has the places of the centres of `U` and `D`. The second has those of `R`,
    /// and [`ODD_WINGS`].
    centers: DistanceTable<MOVES>,
    wing_moves: [Places; MOVES],
}

#[derive(Clone, Copy)]
pub(super) struct State {
    centers: Pair,
    wings: Places,
}

/// The goal does not care which of two sets of centres is which, so the keys are the lesser of the
/// two sets. Each key then has half the values.
fn up_down_key(places: u32) -> u32 {
    places.min(places ^ centers_on(&[Up, Down, Front, Back]))
}

fn right_key(places: u32) -> u32 {
    places.min(places ^ centers_on(&[Right, Left]))
}

fn parity_bit(wings: &Places) -> u32 {
    u32::from(is_odd(wings)) * ODD_WINGS
}

impl PhaseTwo {
    pub(super) fn new(
        moves: &MoveCubes,
        phase_three: &Centers,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let up_down = up_down_key(centers_on(&[Up, Down]));
        let move_up_down =
            |key, single: Move| up_down_key(permute_mask(key, &moves[single.index()].centers));
        let move_right = |key, single: Move| {
            let Cube4 { centers, wings, .. } = &moves[single.index()];
            right_key(permute_mask(key, centers)) | (key & ODD_WINGS ^ parity_bit(wings))
        };
        let pairs = PairTable([
            MoveTable::of_keys(up_down, PHASE_TWO_MOVES, &move_up_down),
            MoveTable::of_keys(
                right_key(centers_on(&[Right])),
                PHASE_TWO_MOVES,
                &move_right,
            ),
        ]);
        let goal = |right| pairs.pair([up_down, right_key(right)]);
        let goals: Vec<_> = phase_three.solvable_right_places().map(goal).collect();
        Ok(Self {
            centers: DistanceTable::new(pairs, PHASE_TWO_MOVES, &goals, FULL_DEPTH, budget)?,
            wing_moves: moves.map_copy(|cube| cube.wings),
        })
    }
}

impl ReductionPhase for PhaseTwo {
    const LAST_MOVES: MoveSet = PHASE_TWO_MOVES.without(PHASE_THREE_MOVES);

    fn state(&self, cube: &Cube4) -> State {
        let keys = [
            up_down_key(cube.centers_of(&[Up, Down])),
            right_key(cube.centers_of(&[Right])) | parity_bit(&cube.wings),
        ];
        State {
            centers: self.centers.pairs.pair(keys),
            wings: cube.wings,
        }
    }
}

impl Graph for PhaseTwo {
    type State = State;

    fn moves(&self) -> MoveSet {
        PHASE_TWO_MOVES
    }

    #[inline]
    fn neighbors(&self, state: State) -> impl Fn(Move) -> State {
        let centers = self.centers.pairs.neighbors(state.centers);
        move |single| State {
            centers: centers(single),
            wings: then(&state.wings, &self.wing_moves[single.index()]),
        }
    }
}

impl Problem for PhaseTwo {
    #[inline]
    fn is_solution(&self, state: &State, moves_left: usize) -> bool {
        let is_low = |wing: usize| usize::from(state.wings[wing]) >= EDGES;
        let split = (0..EDGES).filter(|&wing| is_low(wing) != is_low(wing + EDGES));
        // With the wings even, the pairing is even exactly when an even number of edges is flipped,
        // which is to say that their high wing is in a low place.
        moves_left == 0
            && self.centers.distance(state.centers) == 0
            && split.count() == EDGES
            && (0..EDGES).filter(|&wing| is_low(wing)).count() % 2 == 0
    }

    #[inline]
    fn may_be_within(&self, state: &State, len: usize) -> bool {
        self.centers.distance(state.centers) <= len
    }

    #[inline]
    fn prune(&self, nodes: &mut [Node<State>], len: usize, _: &mut Hashes) -> usize {
        Self::restrict_last_move(nodes, len);
        self.centers.prune(|state| state.centers, nodes, len)
    }
}
