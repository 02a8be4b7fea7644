//! Makes a 3-cycle in the middle of a sequence, where the moves of its commutator cancel.
//!
//! A 3-cycle is asked for as it should act at the end of the sequence. At an earlier point the same
//! three pieces are in other spots, which have other commutators, and the rest of the sequence carries
//! them on as before. So each point offers another chance that some moves cancel.

use alloc::vec::Vec;

use super::orbit_move::{OrbitMove, Spots, UNMOVED, destinations};
use super::run::{Run, push_merged};
use super::table::{Commutator, Table, ThreeCycle};
use crate::arrays::MapCopy;
use crate::cubes::Orbit;
use crate::cubes::permutation::then;

/// A run of an [`Inserter`]'s. The runs of a single move come first, and have that move's index.
pub(crate) type RunId = u32;

fn id_of(single: OrbitMove) -> RunId {
    single.index() as RunId
}

fn is_single(id: RunId) -> bool {
    (id as usize) < OrbitMove::COUNT
}

/// A run, and what it means for one orbit.
struct KnownRun {
    run: Run,
    /// For each spot, where its piece was before the run, unless the run moves none.
    sources: Option<Spots>,
    /// The moves that cost nothing beside the run, since they merge with it, or even save a move.
    merging: u64,
    /// Those of them that save a move.
    cancelling: u64,
}

impl KnownRun {
    /// How much less than one a move costs beside the run.
    #[inline]
    fn saving(&self, single: OrbitMove) -> i32 {
        i32::from(self.merging & single.bit() != 0) + i32::from(self.cancelling & single.bit() != 0)
    }

    fn most_saving(&self) -> i32 {
        i32::from(self.merging != 0) + i32::from(self.cancelling != 0)
    }
}

/// A point of a sequence, before one of its runs or at its end.
pub(crate) struct Point {
    at: usize,
    /// For each spot at the end of the sequence, where its piece is now.
    sources: Spots,
    /// The most that a commutator could save here, with the runs before and with those after.
    most_saving: [i32; 2],
}

/// A commutator and a point.
#[derive(Clone, Copy)]
pub(crate) struct Insertion<'a> {
    at: usize,
    commutator: &'a Commutator,
    /// The moves that it adds, less those that cancel.
    pub(crate) cost: i32,
}

/// Inserts the commutators of one orbit. A search has many sequences with nearly the same runs, so
/// each run is kept here once, and a sequence is a list of ids.
pub(crate) struct Inserter<'a> {
    orbit: Orbit,
    table: &'a Table,
    moves: Vec<OrbitMove>,
    known: Vec<KnownRun>,
}

impl<'a> Inserter<'a> {
    pub(crate) fn new(orbit: Orbit, table: &'a Table) -> Self {
        let mut inserter = Self {
            orbit,
            table,
            moves: OrbitMove::all(orbit).collect(),
            known: Vec::new(),
        };
        for single in (0..OrbitMove::COUNT).map(OrbitMove::from_index) {
            let layer = single.layer(orbit);
            inserter.add(Run::of_layer(
                single.axis(),
                orbit.size(),
                layer,
                single.turn(),
            ));
        }
        inserter
    }

    /// The id of a run, which must not be empty.
    pub(crate) fn id(&mut self, run: Run) -> RunId {
        let is_run = |single: &OrbitMove| run.turns()[single.layer(self.orbit)] == single.turn();
        let lone_move = || self.moves_on_axis_of(&run).find(is_run);
        match (run.turned_layers() == 1).then(lone_move).flatten() {
            Some(single) => id_of(single),
            None => self.add(run),
        }
    }

    fn moves_on_axis_of(&self, run: &Run) -> impl Iterator<Item = OrbitMove> {
        let per_axis = self.moves.len() / 3;
        let moves = &self.moves[run.axis() as usize * per_axis..][..per_axis];
        moves.iter().copied()
    }

    fn add(&mut self, run: Run) -> RunId {
        let (mut merging, mut cancelling) = (0, 0);
        for single in self.moves_on_axis_of(&run) {
            let cost = run.cost_of_turning(single.layer(self.orbit), single.turn());
            merging |= if cost <= 0 { single.bit() } else { 0 };
            cancelling |= if cost < 0 { single.bit() } else { 0 };
        }
        let sources = destinations(self.orbit, run.axis(), |layer| run.turns()[layer].inverse());
        self.known.push(KnownRun {
            run,
            sources: (sources != UNMOVED).then_some(sources),
            merging,
            cancelling,
        });
        self.known.len() as RunId - 1
    }

    #[inline]
    fn known(&self, id: RunId) -> &KnownRun {
        &self.known[id as usize]
    }

    pub(crate) fn runs(&self, sequence: &[RunId]) -> Vec<Run> {
        let mut runs = Vec::with_capacity(sequence.len());
        for &id in sequence {
            push_merged(&mut runs, self.known(id).run.clone());
        }
        runs
    }

    /// The labels of the orbit after a sequence.
    pub(crate) fn labels_after(&self, sequence: &[RunId], before: Spots) -> Spots {
        let all_sources = sequence.iter().filter_map(|&id| self.known(id).sources);
        all_sources.fold(before, |labels, sources| then(&sources, &labels))
    }

    /// The end of a sequence, and each point where a move could merge with the next run.
    pub(crate) fn points(&self, sequence: &[RunId]) -> Vec<Point> {
        let mut points = Vec::new();
        let (mut sources, mut after) = (UNMOVED, 0);
        for at in (0..=sequence.len()).rev() {
            if let Some(&id) = sequence.get(at) {
                let next = self.known(id);
                if let Some(earlier) = &next.sources {
                    sources = then(&sources, earlier);
                }
                // Only a run that cancels whole lets a commutator reach the one after it.
                after = next.most_saving() + if is_single(id) { after } else { 0 };
                if after == 0 {
                    continue;
                }
            }
            let before = match sequence[..at].last() {
                Some(&id) if is_single(id) => 1,
                Some(&id) => self.known(id).most_saving(),
                None => 0,
            };
            let most_saving = [before, after];
            points.push(Point {
                at,
                sources,
                most_saving,
            });
        }
        points
    }

    /// Calls `found` with each insertion at a point that makes one of some cycles and costs at most
    /// `most`. It returns how many cycles it looked at.
    ///
    /// A commutator with a setup is tried only at the end. Anywhere else, a setup that cancels is
    /// the same as another point, and one that does not is too long.
    #[inline]
    pub(crate) fn cheap_insertions(
        &self,
        sequence: &[RunId],
        point: &Point,
        cycles: &[ThreeCycle],
        most: i32,
        mut found: impl FnMut(ThreeCycle, Insertion<'a>),
    ) -> usize {
        let (at, [before, after]) = (point.at, point.most_saving);
        let needed = self.table.fewest_moves as i32 - most - before;
        if needed > after {
            return 0;
        }
        let endings = (at < sequence.len()).then(|| self.endings(&sequence[at..], needed));
        for &cycle in cycles {
            let here = cycle.map_copy(|spot| point.sources[usize::from(spot)]);
            if endings.is_some_and(|endings| !self.table.may_end_in(here, endings)) {
                continue;
            }
            for commutator in self.table.commutators(here) {
                let cost = self.cost(sequence, at, &commutator.moves);
                if let Some(cost) = cost.filter(|&cost| cost <= most) {
                    found(
                        cycle,
                        Insertion {
                            at,
                            commutator,
                            cost,
                        },
                    );
                }
            }
        }
        cycles.len()
    }

    /// The last move and the last but one that a commutator must have, to save so many moves with the
    /// runs after it.
    fn endings(&self, following: &[RunId], mut needed: i32) -> [u64; 2] {
        let mut endings = [u64::MAX; 2];
        for (ending, &id) in endings.iter_mut().zip(following) {
            let next = self.known(id);
            *ending = if needed >= 2 {
                next.cancelling
            } else {
                next.merging
            };
            needed -= 2;
            if needed <= 0 {
                break;
            }
        }
        endings
    }

    /// What some moves add at a point, unless the first cancels the whole run before it. The same
    /// commutator, started at its second move, then does the same one point earlier.
    #[inline]
    fn cost(&self, sequence: &[RunId], at: usize, moves: &[OrbitMove]) -> Option<i32> {
        let before = sequence[..at].last();
        if before == Some(&id_of(moves[0].inverse())) && at < sequence.len() {
            return None;
        }
        let mut cost = moves.len() as i32 - before.map_or(0, |&id| self.known(id).saving(moves[0]));
        for (&single, &id) in moves[1..].iter().rev().zip(&sequence[at..]) {
            cost -= self.known(id).saving(single);
            if id != id_of(single.inverse()) {
                break;
            }
        }
        Some(cost)
    }

    /// A sequence with an insertion made, and its moves merged.
    pub(crate) fn inserted(&mut self, sequence: &[RunId], insertion: Insertion<'_>) -> Vec<RunId> {
        let (before, mut after) = sequence.split_at(insertion.at);
        let mut merged = Vec::with_capacity(sequence.len() + insertion.commutator.moves.len());
        merged.extend_from_slice(before);
        for &single in &insertion.commutator.moves {
            self.push(&mut merged, id_of(single));
        }
        while let Some((&next, rest)) = after.split_first() {
            after = rest;
            if !self.push(&mut merged, next) {
                break;
            }
        }
        merged.extend_from_slice(after);
        merged
    }

    /// Adds a run to a sequence, and says whether it merged with the last.
    fn push(&mut self, sequence: &mut Vec<RunId>, id: RunId) -> bool {
        let axis = self.known(id).run.axis();
        let Some(last) = sequence.pop_if(|last| self.known(*last).run.axis() == axis) else {
            sequence.push(id);
            return false;
        };
        for run in self.runs(&[last, id]) {
            sequence.push(self.id(run));
        }
        true
    }
}
