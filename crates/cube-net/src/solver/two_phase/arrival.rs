//! Joins the two phases, for the usual search and for a robot's.

use alloc::vec::Vec;

use super::phase::PhaseState;
use super::pruning::Phases;
use super::variant::Variant;
use crate::cubes::Cube;
use crate::engine::deepening::Root;
use crate::engine::move_set::MoveSet;
use crate::notation::{Move, Moves};

/// A cube that phase one has brought into `H`, and the turns that it has taken so far.
pub(super) struct Arrival {
    /// Where phase one started.
    pub(super) start: Variant,
    pub(super) phase_one: Moves,
    cube: Cube,
}

impl Arrival {
    /// Adds the arrival of a phase one to a list. If there are pre-moves, it then adds the arrival
    /// with the first of them inverted.
    ///
    /// `R'` is `R2 R`, and `R2` is a turn of phase two. So the starts with `R` and with `R'` are in
    /// one coset, and one search of phase one serves both.
    pub(super) fn add(arrivals: &mut Vec<Self>, start: Variant, phase_one: Moves) {
        let change = Cube::apply(&phase_one);
        let starts = [Some(start), start.with_first_pre_move_inverted()];
        for start in starts.into_iter().flatten() {
            arrivals.push(Self {
                start,
                phase_one: phase_one.clone(),
                cube: start.cube * change,
            });
        }
    }

    /// Where phase two starts. Its first turn continues the canonical sequence of phase one.
    #[inline]
    pub(super) fn phase_two_root(&self, phases: &Phases) -> Root<PhaseState> {
        let last = self.phase_one.last();
        let first_turns = last.map_or(MoveSet::ALL, |&last| MoveSet::following(last));
        phases.phase_two.root(&self.cube, first_turns)
    }

    /// The solution of the caller's cube that this phase two completes.
    pub(super) fn solution(&self, phase_two: &[Move]) -> Moves {
        let mut turns = self.phase_one.clone();
        turns.extend(phase_two);
        self.start.restore(turns)
    }
}
