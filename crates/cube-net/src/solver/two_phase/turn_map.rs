//! The exact pruning tables: for the states nearest to the goal, the very turns that lead there.
//!
//! They are built backwards: each turn away from the goal, inverted, is the first turn of a path back
//! to it. They list paths of each exact length and not only shortest ones, so a state may be in several.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::phase::{PhaseCoordinates, PhaseState};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::hash::slot;
use crate::engine::move_set::MoveSet;
use crate::hashing::hash;
use crate::notation::Move;
use crate::simd::prefetch;

/// Map `n` is for paths of exactly `n + 1` turns whose last turn enters the goal from outside. It has
/// each state where such a path starts, with the first turns of all its paths.
pub(super) fn turn_maps<P: PhaseCoordinates>(
    phase: &P,
    goal: PhaseState,
    count: usize,
    budget: &mut Budget<'_>,
) -> Result<Vec<TurnMap>, Stopped> {
    let leaving_goal = P::TURNS.filter(|turn| phase.key(phase.turned(goal)(turn)) != goal);
    let mut frontier = vec![(goal, leaving_goal)];
    let mut maps: Vec<TurnMap> = Vec::new();
    for _ in 0..count {
        if let Some(map) = maps.last() {
            frontier = frontier_of(phase, map);
        }
        let mut entries = Vec::new();
        for &(state, turns) in &frontier {
            budget.spend(turns.len())?;
            for turn in turns.moves() {
                let next = phase.turned(state)(turn);
                // A look-up may conjugate the state by any of these symmetries, so list every result.
                for symmetry in phase.symmetries(next) {
                    entries.push((
                        phase.conjugate(next, symmetry),
                        symmetry.conjugate_move(turn.inverse()),
                    ));
                }
            }
        }
        maps.push(TurnMap::new(&entries));
    }
    Ok(maps)
}

/// The states of a map that are the least of their conjugates, each with the turns to extend it by.
///
/// A turn can lengthen a state's path unless the path starts on the same face, where the two would
/// merge. Opposite faces stay in both orders, since the canonical one may be either after conjugation.
fn frontier_of<P: PhaseCoordinates>(phase: &P, map: &TurnMap) -> Vec<(PhaseState, MoveSet)> {
    let is_least = |state| {
        phase
            .symmetries(state)
            .all(|symmetry| state <= phase.conjugate(state, symmetry))
    };
    let lengthening = |first_turns: MoveSet| {
        let others = first_turns
            .moves()
            .map(|turn| MoveSet::not_merging_with(Some(turn)));
        others
            .fold(MoveSet::EMPTY, MoveSet::union)
            .intersection(P::TURNS)
    };
    let entries = map
        .0
        .iter()
        .filter(|&&(state, turns)| !turns.is_empty() && is_least(state));
    entries
        .map(|&(state, turns)| (state, lengthening(turns)))
        .collect()
}

/// A set of turns for each of some states, by open addressing with linear probing. Unlike a
/// library's map, it can prefetch a slot, and its order is the same on every platform.
#[derive(Clone)]
pub(super) struct TurnMap(Box<[(PhaseState, MoveSet)]>);

impl TurnMap {
    fn new(entries: &[(PhaseState, Move)]) -> Self {
        // A slot with no turns is free. At least one stays free, which ends every probe.
        let len = entries.len() + entries.len() / 2 + 1;
        let mut map = Self(vec![(PhaseState::default(), MoveSet::EMPTY); len].into());
        for &(state, turn) in entries {
            let slot = &mut map.0[map.find(state)];
            *slot = (state, slot.1.with(turn));
        }
        map
    }

    /// Starts to load the slot of a state that is looked up soon.
    #[inline]
    pub(super) fn prefetch(&self, state: PhaseState) {
        prefetch(&self.0[slot(hash(state.bits()), self.0.len())]);
    }

    /// The turns of a state, which are none if it is absent.
    #[inline]
    pub(super) fn turns(&self, state: PhaseState) -> MoveSet {
        self.0[self.find(state)].1
    }

    /// The slot that holds a state, or else the free slot where it would go.
    #[inline]
    fn find(&self, state: PhaseState) -> usize {
        let mut index = slot(hash(state.bits()), self.0.len());
        while self.0[index].0 != state && !self.0[index].1.is_empty() {
            index = if index + 1 == self.0.len() {
                0
            } else {
                index + 1
            };
        }
        index
    }
}
