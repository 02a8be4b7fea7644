//! Phase three solves the centres and pairs the wings, and leaves no PLL parity.

use alloc::vec::Vec;

use grid_geom::Orientation;

use super::centers::Centers;
use super::cube::{Cube4, MoveCubes, Places};
use super::pairing::{PAIRED, PairingMaps, pairing, pairing_maps};
use super::phase::{PHASE_THREE_MOVES, ReductionPhase};
use super::symmetry::Symmetries;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Graph, Node, Problem};
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::engine::move_table::Pair;
use crate::engine::near_goal::{Core, Hashed, NearGoal};
use crate::hashing::hash;
use crate::notation::Move;

/// The whole states are listed up to this distance. One move more would take ten times as long to
/// build.
const STATE_DEPTH: usize = 7;
const STATE_FILTER_BYTES: usize = 1024 * 1024;

/// The pairings alone are far fewer, so they are listed further out. One in eleven is this close.
const PAIRING_DEPTH: usize = 9;
const PAIRING_FILTER_BYTES: usize = 3 * 1024 * 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    centers: Pair,
    pairing: u64,
}

/// The graph of the pairings alone.
#[derive(Clone)]
struct Pairings {
    /// A map for each of the phase's moves, and for each move's index the number of its map.
    moves: PairingMaps<{ PHASE_THREE_MOVES.len() }>,
    map_of: [u8; 64],
    symmetries: Symmetries,
}

impl Graph for Pairings {
    type State = u64;

    fn moves(&self) -> MoveSet {
        PHASE_THREE_MOVES
    }

    #[inline]
    fn neighbors(&self, pairing: u64) -> impl Fn(Move) -> u64 {
        let pairings = self.moves.apply_all(pairing);
        move |single| pairings[usize::from(self.map_of[single.index() % 64])]
    }
}

impl Hashed for Pairings {
    #[inline]
    fn hash(&self, pairing: u64) -> u64 {
        hash(self.symmetries.least_pairing(pairing))
    }

    fn representative(&self, pairing: u64, _: Move) -> (u64, Option<Move>) {
        (self.symmetries.least_pairing(pairing), None)
    }
}

#[derive(Clone)]
pub(super) struct PhaseThree {
    centers: Centers,
    pairings: Pairings,
    /// The key of the reduced cube, however it is held.
    goal: u64,
    near_states: NearGoal,
    near_pairings: NearGoal,
}

impl PhaseThree {
    pub(super) fn new(
        cubes: &MoveCubes,
        centers: Centers,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let mut map_of = [0; 64];
        (0..)
            .zip(PHASE_THREE_MOVES.moves())
            .for_each(|(map, single)| map_of[single.index()] = map);
        let wings: Vec<Places> = PHASE_THREE_MOVES
            .moves()
            .map(|single| cubes[single.index()].wings)
            .collect();
        let pairings = Pairings {
            moves: pairing_maps(&wings),
            map_of,
            symmetries: Symmetries::new(&centers, cubes),
        };
        let near_pairings = NearGoal::new(
            &Core::new(&pairings, &[PAIRED], PAIRING_DEPTH - 1, budget)?,
            &[PAIRING_FILTER_BYTES],
            budget,
        )?;

        let reduced = State {
            centers: centers.state(&Cube4::rotation(Orientation::IDENTITY)),
            pairing: PAIRED,
        };
        let phase = Self {
            centers,
            pairings,
            goal: 0,
            near_states: NearGoal::default(),
            near_pairings,
        };
        let near_states = NearGoal::new(
            &Core::new(&phase, &[reduced], STATE_DEPTH - 1, budget)?,
            &[STATE_FILTER_BYTES],
            budget,
        )?;
        Ok(Self {
            goal: phase.key(reduced),
            near_states,
            ..phase
        })
    }

    /// The key under which the pruning table lists a state.
    #[inline]
    fn key(&self, State { centers, pairing }: State) -> u64 {
        self.pairings
            .symmetries
            .key(self.centers.pairs.index(centers), pairing)
    }
}

impl Graph for PhaseThree {
    type State = State;

    fn moves(&self) -> MoveSet {
        PHASE_THREE_MOVES
    }

    #[inline]
    fn neighbors(&self, state: State) -> impl Fn(Move) -> State {
        let (centers, pairing) = (
            self.centers.pairs.neighbors(state.centers),
            self.pairings.neighbors(state.pairing),
        );
        move |single| State {
            centers: centers(single),
            pairing: pairing(single),
        }
    }
}

impl Hashed for PhaseThree {
    #[inline]
    fn hash(&self, state: State) -> u64 {
        hash(self.key(state))
    }

    fn representative(&self, state: State, _: Move) -> (State, Option<Move>) {
        let (centers, pairing) = self.pairings.symmetries.state(self.key(state));
        (State { centers, pairing }, None)
    }

    #[inline]
    fn list(&self, State { centers, pairing }: State, hashes: &mut Hashes) {
        let keys = self
            .pairings
            .symmetries
            .keys(self.centers.pairs.index(centers), pairing);
        hashes.extend(keys.map(hash));
    }
}

impl Problem for PhaseThree {
    #[inline]
    fn is_solution(&self, &state: &State, moves_left: usize) -> bool {
        moves_left == 0 && self.key(state) == self.goal
    }

    fn may_be_within(&self, &state: &State, len: usize) -> bool {
        self.near_pairings
            .may_be_within(&self.pairings, state.pairing, len)
            && self.near_states.may_be_within(self, state, len)
    }

    #[inline]
    fn prune(&self, nodes: &mut [Node<State>], len: usize, hashes: &mut Hashes) -> usize {
        Self::restrict_last_move(nodes, len);
        if len <= STATE_DEPTH {
            return self
                .near_states
                .prune(self, |&state| state, nodes, len, hashes);
        }
        // This asks for a move to spare, so it loses some solutions. But a pairing with none to
        // spare has few ways to its goal, and seldom one that also solves the centres.
        self.near_pairings.prune(
            &self.pairings,
            |state| state.pairing,
            nodes,
            len - 1,
            hashes,
        )
    }
}

impl ReductionPhase for PhaseThree {
    /// `Uw2`, `Fw2` and `Rw2`.
    const LAST_MOVES: MoveSet = PHASE_THREE_MOVES.without(MoveSet::FACE_TURNS);

    fn state(&self, cube: &Cube4) -> State {
        State {
            centers: self.centers.state(cube),
            pairing: pairing(&cube.wings),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{Rng, SeedableRng};

    use super::*;

    /// A wrong symmetry would only make solutions slower and longer, which no other test would see.
    #[test]
    fn the_tables_agree_with_cubes_and_know_every_state_near_the_goal() {
        let moves = core::array::from_fn(|index| Cube4::of_move(Move::ALL[index]));
        let turns: Vec<Move> = PHASE_THREE_MOVES.moves().collect();
        let phase = PhaseThree::new(&moves, Centers::new(&moves), &mut Budget::new()).unwrap();
        assert_eq!(phase.centers.pairs.count(), 117_600);

        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut far_but_admitted = 0;
        for _ in 0..2_000 {
            let mut cube = Cube4::rotation(Orientation::IDENTITY);
            let mut state = phase.state(&cube);
            for len in 1..=60 {
                let turn = turns[rng.next_u32() as usize % turns.len()];
                cube = cube.then(&moves[turn.index()]);
                state = phase.neighbors(state)(turn);
                assert!(phase.may_be_within(&state, len));
            }
            let read = phase.state(&cube);
            assert_eq!((read.centers, read.pairing), (state.centers, state.pairing));
            far_but_admitted += usize::from(phase.may_be_within(&state, STATE_DEPTH));
        }
        assert!(far_but_admitted < 100, "{far_but_admitted}");
    }
}
