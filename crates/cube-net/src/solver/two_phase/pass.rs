//! One pass of the search: both phases, for one choice of lengths.
//!
//! It looks for solutions of the form `A P Q`, where `A` is phase one, `P` is phase two, and `Q` is
//! the pre-moves. It tries each `Q`, and runs both phases on the variant that has it.

use alloc::vec::Vec;

use super::arrival::Arrival;
use super::ends::Ends;
use super::phase::{PhaseOne, PhaseState, PhaseTwo, SIDE_QUARTERS};
use super::pruning::{Phases, Pruning, USUAL_PHASE_TWO_REACH};
use super::variant::Variant;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Deepening, Problem, Root};
use crate::engine::move_set::MoveSet;
use crate::notation::Moves;

/// What the budget is charged for reading the coordinates of a whole cube, which takes about as
/// long as this many look-ups.
const NODES_PER_CUBE: usize = 8;

/// How many starts are gathered before phase one searches from them, so that its batches are full.
const STARTS: usize = 128;

/// How many phase ones are gathered before phase two searches from their ends, for the same reason.
const PHASE_ONES: usize = 16;

/// Why a pass ends before it has tried everything.
pub(super) enum Stop {
    Solved(Moves),
    Budget(Stopped),
}

impl From<Stopped> for Stop {
    fn from(stopped: Stopped) -> Self {
        Self::Budget(stopped)
    }
}

/// The lengths of a solution's three parts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lengths {
    pub(super) phase_one: usize,
    pub(super) max_phase_two: usize,
    pub(super) pre_moves: usize,
}

/// The working memory of a pass, which is kept between passes to spare allocations.
pub(super) struct Pass<'a> {
    phases: &'a Phases,
    ends: Ends,
    /// Where phase one starts: variants with all their pre-moves.
    starts: Vec<Variant>,
    phase_one: Deepening<&'a Pruning<PhaseOne>>,
    arrivals: Vec<Arrival>,
    /// The roots of phase two, each with its arrival's index.
    roots: Vec<(Root<PhaseState>, usize)>,
    phase_two: Deepening<&'a Pruning<PhaseTwo>>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(phases: &'a Phases, ends: Ends) -> Self {
        Self {
            phases,
            ends,
            starts: Vec::new(),
            phase_one: Deepening::new(&phases.phase_one),
            arrivals: Vec::new(),
            roots: Vec::new(),
            phase_two: Deepening::new(&phases.phase_two),
        }
    }

    /// Searches some variants for a solution whose parts have these lengths.
    pub(super) fn run(
        &mut self,
        variants: impl Iterator<Item = &'a Variant>,
        lengths: Lengths,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        self.starts.clear();
        self.arrivals.clear();
        for variant in variants {
            self.add_pre_moves(*variant, variant.first_turns, lengths, budget)?;
        }
        self.search_starts(lengths, budget)
    }

    /// Puts every choice of the missing pre-moves in front of a start, and searches from each. They
    /// are chosen outwards from the scramble, so from the last to the first, and the next is one of
    /// `turns`. That makes them canonical when read backwards, which drops duplicates just as well.
    fn add_pre_moves(
        &mut self,
        start: Variant,
        turns: MoveSet,
        lengths: Lengths,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let turns = match lengths.pre_moves - start.pre_moves().len() {
            0 => {
                self.starts.push(start);
                let is_full = self.starts.len() == STARTS;
                return if is_full {
                    self.search_starts(lengths, budget)
                } else {
                    Ok(())
                };
            }
            // The last to be chosen is `R`, `F`, `L` or `B`, and phase two adds their inverses. Any
            // other turn there could count as the end of phase two, which another pass covers.
            1 => turns.intersection(SIDE_QUARTERS),
            _ => turns.intersection(MoveSet::FACE_TURNS),
        };
        turns.moves().try_for_each(|turn| {
            self.add_pre_moves(
                start.with_pre_move(turn),
                MoveSet::following(turn),
                lengths,
                budget,
            )
        })
    }

    /// Runs phase one from the gathered starts, and phase two from wherever it arrives.
    fn search_starts(&mut self, lengths: Lengths, budget: &mut Budget<'_>) -> Result<(), Stop> {
        budget.spend(NODES_PER_CUBE * self.starts.len())?;
        let roots = self.starts.iter().map(|start| {
            let first_turns = start.first_turns.intersection(start.allowed_first_turns);
            self.phases.phase_one.root(&start.cube, first_turns)
        });
        self.phase_one
            .start(roots, lengths.phase_one..=lengths.phase_one);
        let arrivals_each = if lengths.pre_moves == 0 { 1 } else { 2 };
        while let Some(found) = self.phase_one.next(budget)? {
            Arrival::add(&mut self.arrivals, self.starts[found.root], found.moves);
            if self.arrivals.len() == PHASE_ONES * arrivals_each {
                self.finish(lengths.max_phase_two, budget)?;
            }
        }
        self.finish(lengths.max_phase_two, budget)?;
        self.starts.clear();
        Ok(())
    }

    /// Looks for the shortest phase two that follows any of the arrivals.
    fn finish(&mut self, max_len: usize, budget: &mut Budget<'_>) -> Result<(), Stop> {
        let phase_two = &self.phases.phase_two;
        self.roots.clear();
        for (index, arrival) in self.arrivals.iter().enumerate() {
            self.roots
                .push((arrival.phase_two_root(self.phases), index));
        }
        budget.spend(NODES_PER_CUBE * self.roots.len())?;

        // Nearly every root is beyond the tables' horizon, which one look-up shows. Those roots skip
        // all the shorter lengths. The order of the roots breaks ties, so deep tables must split them alike.
        let near_len = max_len.min(USUAL_PHASE_TWO_REACH);
        let mut near_count = 0;
        for index in 0..self.roots.len() {
            if phase_two.may_be_within(&self.roots[index].0.state, near_len) {
                self.roots.swap(near_count, index);
                near_count += 1;
            }
        }
        for (count, lens) in [
            (near_count, 0..=near_len),
            (self.roots.len(), near_len + 1..=max_len),
        ] {
            if count == 0 || lens.is_empty() {
                continue;
            }
            self.phase_two
                .start(self.roots[..count].iter().map(|&(root, _)| root), lens);
            while let Some(found) = self.phase_two.next(budget)? {
                let (_, index) = self.roots[found.root];
                let solution = self.arrivals[index].solution(&found.moves);
                if self.ends.allow(&solution) {
                    return Err(Stop::Solved(solution));
                }
            }
        }
        self.arrivals.clear();
        Ok(())
    }
}
