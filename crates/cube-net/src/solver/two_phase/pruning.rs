//! The pruning tables: which turns can still reach a phase's goal in time.
//!
//! A table of every state's distance would be too large, and a table of fewer coordinates says
//! little about the few states that matter: those near the goal. So these tables list just those,
//! up to symmetry. What they know depends on how many turns are left:
//!
//! | Turns left | Table | The turns that are tried |
//! | --- | --- | --- |
//! | Up to the exact depth | A hash map for each length | Those that start a path to the goal |
//! | The next three lengths | A Bloom filter for each | Those that lead to a state in the filter |
//! | More | None | All |
//!
//! A filter may admit a state that is too far. That costs a few nodes, and never a solution.

use alloc::vec::Vec;

use super::phase::{PhaseCoordinates, PhaseGraph, PhaseOne, PhaseState, PhaseTwo};
use super::turn_map::{TurnMap, turn_maps};
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Graph, Node, Problem, Root};
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::engine::near_goal::{Core, NearGoal};
use crate::notation::Move;

/// The move and pruning tables of both phases.
#[derive(Clone)]
pub(super) struct Phases {
    pub(super) phase_one: Pruning<PhaseOne>,
    pub(super) phase_two: Pruning<PhaseTwo>,
}

const PHASE_ONE_EXACT_DEPTH: usize = 5;
const PHASE_TWO_EXACT_DEPTH: usize = 7;
const USUAL_FILTERS: usize = 2;
/// The longest phase two that the usual tables know. The deep ones know one turn more.
pub(super) const USUAL_PHASE_TWO_REACH: usize = PHASE_TWO_EXACT_DEPTH + USUAL_FILTERS;

const KIB: usize = 1024;
/// The bytes of each phase's filters. The last is for [`Phases::deep`] alone.
const FILTERS: [[usize; 3]; 2] = [
    [256 * KIB, 2048 * KIB, 16384 * KIB],
    [768 * KIB, 3072 * KIB, 12288 * KIB],
];

impl Phases {
    pub(super) fn new(budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        Self::with_filters(USUAL_FILTERS, budget)
    }

    /// Tables that are one turn deeper. They take several times as long to build, which pays only for a
    /// search that goes on after its first solution.
    pub(super) fn deep(budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        Self::with_filters(USUAL_FILTERS + 1, budget)
    }

    fn with_filters(count: usize, budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        Ok(Self {
            phase_one: Pruning::new(PHASE_ONE_EXACT_DEPTH, &FILTERS[0][..count], budget)?,
            phase_two: Pruning::new(PHASE_TWO_EXACT_DEPTH, &FILTERS[1][..count], budget)?,
        })
    }
}

/// The most nodes whose look-ups are made together.
const BATCH: usize = 16;

/// One phase, with its pruning tables.
#[derive(Clone)]
pub(super) struct Pruning<P> {
    graph: PhaseGraph<P>,
    goal: PhaseState,
    maps: Vec<TurnMap>,
    near_goal: NearGoal,
}

impl<P: PhaseCoordinates> Pruning<P> {
    /// Builds a map for each length up to `exact_depth`, and beyond that a filter of each size.
    fn new(
        exact_depth: usize,
        filter_bytes: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let graph = PhaseGraph(P::new());
        let goal = graph.0.state(&Cube::SOLVED);
        let near_goal = NearGoal::new(
            &Core::new(&graph, &[goal], exact_depth, budget)?,
            filter_bytes,
            budget,
        )?;
        let maps = turn_maps(&graph.0, goal, exact_depth, budget)?;
        Ok(Self {
            graph,
            goal,
            maps,
            near_goal,
        })
    }

    /// How many of a phase's last turns the tables choose. The turns before them are its *opening*.
    pub(super) fn guided_turns(&self) -> usize {
        self.near_goal.horizon() - 1
    }

    #[inline]
    pub(super) fn root(&self, cube: &Cube, first_turns: MoveSet) -> Root<PhaseState> {
        Root::new(self.graph.0.state(cube), first_turns)
    }

    /// Does [`Problem::prune`]. `part` picks the phase's state out of a node's.
    #[inline]
    pub(super) fn prune_part<S>(
        &self,
        part: impl Fn(&S) -> PhaseState,
        nodes: &mut [Node<S>],
        len: usize,
        hashes: &mut Hashes,
    ) -> usize {
        match self.maps.get(len) {
            Some(map) => self.prune_by_map(part, nodes, map),
            None => self.near_goal.prune(&self.graph, part, nodes, len, hashes),
        }
    }

    fn prune_by_map<S>(
        &self,
        part: impl Fn(&S) -> PhaseState,
        nodes: &mut [Node<S>],
        map: &TurnMap,
    ) -> usize {
        let mut keys = [PhaseState::default(); BATCH];
        for (key, node) in keys.iter_mut().zip(&*nodes) {
            *key = self.graph.0.key(part(&node.state));
            map.prefetch(*key);
        }
        for (node, key) in nodes.iter_mut().zip(keys) {
            // The map's turns are those of the conjugate that it lists, so conjugate them back.
            let back = part(&node.state).corners().symmetry().inverse();
            let turns = map.turns(key).moves().map(|turn| back.conjugate_move(turn));
            node.moves = turns
                .fold(MoveSet::EMPTY, MoveSet::with)
                .intersection(node.moves);
        }
        nodes.len()
    }
}

impl<P: PhaseCoordinates> Graph for Pruning<P> {
    type State = PhaseState;

    #[inline]
    fn moves(&self) -> MoveSet {
        P::TURNS
    }

    #[inline]
    fn neighbors(&self, state: PhaseState) -> impl Fn(Move) -> PhaseState {
        self.graph.neighbors(state)
    }
}

/// Its solutions enter the goal from outside with their last turn, since the maps list no others.
impl<P: PhaseCoordinates> Problem for Pruning<P> {
    #[inline]
    fn is_solution(&self, &state: &PhaseState, turns_left: usize) -> bool {
        turns_left == 0 && self.graph.0.key(state) == self.goal
    }

    #[inline]
    fn may_be_within(&self, &state: &PhaseState, len: usize) -> bool {
        self.near_goal.may_be_within(&self.graph, state, len)
    }

    #[inline]
    fn prune(&self, nodes: &mut [Node<PhaseState>], len: usize, hashes: &mut Hashes) -> usize {
        self.prune_part(|&state| state, nodes, len, hashes)
    }

    #[inline]
    fn batch_len(&self, _: usize) -> usize {
        BATCH
    }
}
