//! One pass of the search, which joins the two phases for one choice of lengths.
//!
//! It looks for solutions of the form `A P Q`, where `A` is phase one, `P` is phase two, and `Q` is
//! the *pre-moves*. For a scramble `S`, `S A P Q` is solved exactly when `Q S A P` is, since the
//! second is the first between `Q` and its inverse. So the pass tries each `Q`, and runs both
//! phases on `Q S`.

use alloc::vec::Vec;

use super::ends::Ends;
use super::phase::{PhaseOne, PhaseState, PhaseTwo, SIDE_QUARTERS};
use super::pruning::{Phases, Pruning, USUAL_PHASE_TWO_REACH};
use super::variant::Variant;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Deepening, Problem, Root};
use crate::engine::move_set::MoveSet;
use crate::notation::{Move, Moves};
use crate::state::Cube;

/// What the budget is charged for reading the coordinates of a whole cube, which takes about as
/// long as this many look-ups.
const NODES_PER_CUBE: usize = 8;

/// How many starts are gathered before phase one searches from them, so that its batches are full.
const STARTS: usize = 128;

/// How many ends of phase one are gathered before phase two searches from them, for the same reason.
const ARRIVALS: usize = 16;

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

/// Where phase one starts: a variant, with some pre-moves in front of its scramble.
#[derive(Clone, Copy)]
struct Start<'a> {
    variant: &'a Variant,
    cube: Cube,
    /// Five bits for the index of each pre-move. The first of them is in the lowest bits.
    pre_moves: u128,
    pre_move_count: usize,
}

impl Start<'_> {
    /// This start, with one more pre-move in front of the others.
    fn with_pre_move(self, turn: Move) -> Self {
        Self {
            variant: self.variant,
            cube: Cube::from(turn) * self.cube,
            pre_moves: self.pre_moves << 5 | turn.index() as u128,
            pre_move_count: self.pre_move_count + 1,
        }
    }

    /// The turns that phase one may start with. A cube's symmetry can narrow only one choice of a
    /// turn, since that turn breaks the symmetry. With pre-moves, it has narrowed the one next to
    /// the scramble.
    fn first_turns(&self) -> MoveSet {
        if self.pre_move_count == 0 {
            self.variant
                .first_turns
                .intersection(self.variant.allowed_first_turns)
        } else {
            self.variant.allowed_first_turns
        }
    }

    fn pre_moves(&self) -> impl Iterator<Item = Move> {
        let index = |nth: usize| (self.pre_moves >> (5 * nth)) as usize % 32;
        (0..self.pre_move_count).map(move |nth| Move::from_index(index(nth)))
    }

    /// This start, and if it has pre-moves, the one whose first pre-move is inverted.
    ///
    /// `R'` is `R2 R`, and `R2` is a turn of phase two. So both starts are in one coset, and phase
    /// one is searched once for both. The `R'` is kept as `R R R`, which `Variant::restore` merges.
    fn with_inverted_pre_move(self) -> impl Iterator<Item = Self> {
        let first = self.pre_moves().next();
        let inverted = first.map(|first| self.with_pre_move(first).with_pre_move(first));
        [self].into_iter().chain(inverted)
    }
}

/// The working memory of a pass, which is kept between passes to spare allocations.
pub(super) struct Pass<'a> {
    phases: &'a Phases,
    ends: Ends,
    starts: Vec<Start<'a>>,
    phase_one: Deepening<&'a Pruning<PhaseOne>>,
    /// Where phase one has arrived: the index of its start, and its turns.
    arrivals: Vec<(usize, Moves)>,
    /// The roots of phase two. Each has its arrival's index, and whether the first pre-move is inverted.
    roots: Vec<(Root<PhaseState>, usize, usize)>,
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
            let start = Start {
                variant,
                cube: variant.cube,
                pre_moves: 0,
                pre_move_count: 0,
            };
            self.add_pre_moves(start, variant.first_turns, lengths, budget)?;
        }
        self.search_starts(lengths, budget)
    }

    /// Puts every choice of the missing pre-moves in front of a start, and searches from each. They
    /// are chosen outwards from the scramble, so from the last to the first, and the next is one of
    /// `turns`. That makes them canonical when read backwards, which drops duplicates just as well.
    fn add_pre_moves(
        &mut self,
        start: Start<'a>,
        turns: MoveSet,
        lengths: Lengths,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let turns = match lengths.pre_moves - start.pre_move_count {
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
        let roots = self
            .starts
            .iter()
            .map(|start| self.phases.phase_one.root(&start.cube, start.first_turns()));
        self.phase_one
            .start(roots, lengths.phase_one..=lengths.phase_one);
        while let Some(arrival) = self.phase_one.next(budget)? {
            self.arrivals.push((arrival.root, arrival.moves));
            if self.arrivals.len() == ARRIVALS {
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
        for (arrival, (start, turns)) in self.arrivals.iter().enumerate() {
            let change = Cube::apply(turns);
            let first_turns = turns
                .last()
                .map_or(MoveSet::ALL, |&last| MoveSet::following(last));
            for (inverted, start) in self.starts[*start].with_inverted_pre_move().enumerate() {
                self.roots.push((
                    phase_two.root(&(start.cube * change), first_turns),
                    arrival,
                    inverted,
                ));
            }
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
                .start(self.roots[..count].iter().map(|&(root, ..)| root), lens);
            while let Some(found) = self.phase_two.next(budget)? {
                let (_, arrival, inverted) = self.roots[found.root];
                let (start, phase_one) = &self.arrivals[arrival];
                let start = self.starts[*start]
                    .with_inverted_pre_move()
                    .nth(inverted)
                    .expect("it made this root");
                let turns = phase_one.iter().chain(&found.moves).copied();
                let solution = start.variant.restore(turns.chain(start.pre_moves()));
                if self.ends.allow(&solution) {
                    return Err(Stop::Solved(solution));
                }
            }
        }
        self.arrivals.clear();
        Ok(())
    }
}
