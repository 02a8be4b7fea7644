//! Solves one orbit by inserting 3-cycles, with a beam search.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use crate::commutators::insertion::{Inserter, Insertion, RunId};
use crate::commutators::orbit_move::Spots;
use crate::commutators::run::Run;
use crate::commutators::table::ThreeCycle;
use crate::engine::budget::{Budget, Stopped};

// They make a node take about as long here as in the annealing.
const NODES_PER_RUN: usize = 10;
const NODES_PER_SEQUENCE: usize = 200;
const CYCLES_PER_NODE: usize = 2;

/// A sequence that is yet to be written out: another one, and an insertion into that.
#[derive(Clone)]
struct Candidate<'a> {
    parent: Rc<[RunId]>,
    insertion: Option<Insertion<'a>>,
    /// The moves that all its insertions add.
    cost: i32,
    /// What it leaves in the orbit.
    labels: Spots,
}

impl<'a> Candidate<'a> {
    /// The candidate with one more insertion. `sequence` is this one, written out.
    fn child(&self, sequence: &Rc<[RunId]>, cycle: ThreeCycle, insertion: Insertion<'a>) -> Self {
        let mut labels = self.labels;
        for (index, from) in cycle.into_iter().enumerate() {
            labels[usize::from(cycle[(index + 1) % 3])] = self.labels[usize::from(from)];
        }
        Self {
            parent: Rc::clone(sequence),
            insertion: Some(insertion),
            cost: self.cost + insertion.cost,
            labels,
        }
    }
}

/// The cheapest candidates that leave some number of pieces wrong, cheapest first.
#[derive(Clone)]
struct Level<'a> {
    candidates: Vec<Candidate<'a>>,
    width: usize,
}

impl<'a> Level<'a> {
    /// The most that a candidate may cost to get in.
    fn most(&self) -> i32 {
        let last = self.candidates.get(self.width - 1);
        last.map_or(i32::MAX / 2, |last| last.cost - 1)
    }

    /// Of the candidates that leave the same, it keeps only one, since they would crowd out the rest.
    fn offer(&mut self, new: Candidate<'a>) {
        match self
            .candidates
            .iter()
            .position(|old| old.labels == new.labels)
        {
            Some(same) if self.candidates[same].cost <= new.cost => return,
            Some(same) => drop(self.candidates.remove(same)),
            None => {}
        }
        let at = self.candidates.partition_point(|old| old.cost <= new.cost);
        self.candidates.insert(at, new);
        self.candidates.truncate(self.width);
    }
}

/// Makes some runs take an orbit from the labels `start` to `goal`, and changes nothing else that they
/// do. They must leave wings even.
///
/// The search keeps `width` sequences for each number of wrong pieces. Once it has spent the `nodes`,
/// it hurries: it goes on with one sequence, and with the 3-cycles that put the most pieces right.
pub(super) fn solve_orbit(
    runs: Vec<Run>,
    mut inserter: Inserter<'_>,
    [start, goal]: [Spots; 2],
    (width, nodes): (usize, u64),
    budget: &mut Budget<'_>,
) -> Result<Vec<Run>, Stopped> {
    let end = budget.progress().nodes() + nodes;
    budget.spend(NODES_PER_RUN * runs.len())?;
    let parent: Rc<[RunId]> = runs.into_iter().map(|run| inserter.id(run)).collect();
    let labels = inserter.labels_after(&parent, start);
    let wrong = (0..24).filter(|&spot| labels[spot] != goal[spot]).count();
    let candidates = Vec::new();
    let mut levels = vec![Level { candidates, width }; wrong + 1];
    levels[0].width = 1;
    levels[wrong].offer(Candidate {
        parent,
        insertion: None,
        cost: 0,
        labels,
    });

    while let Some(level) = levels.pop() {
        for candidate in level.candidates {
            let sequence = match candidate.insertion {
                Some(insertion) => inserter.inserted(&candidate.parent, insertion).into(),
                None => Rc::clone(&candidate.parent),
            };
            if levels.is_empty() {
                return Ok(inserter.runs(&sequence));
            }
            let hurries = budget.progress().nodes() >= end;
            let points = inserter.points(&sequence);
            let mut looked_at = 0;
            let by_gain = helpful_cycles(&candidate.labels, &goal);
            for (next, cycles) in levels.iter_mut().rev().zip(&by_gain).rev() {
                for point in &points {
                    let most = next.most() - candidate.cost;
                    looked_at += inserter.cheap_insertions(
                        &sequence,
                        point,
                        cycles,
                        most,
                        |cycle, insertion| {
                            next.offer(candidate.child(&sequence, cycle, insertion));
                        },
                    );
                }
                if hurries && !cycles.is_empty() {
                    break;
                }
            }
            let to_read = sequence.len() + points.len();
            budget.spend(NODES_PER_SEQUENCE + to_read + looked_at / CYCLES_PER_NODE)?;
            if hurries {
                break;
            }
        }
    }
    unreachable!("some 3-cycle helps any orbit that is even and not solved")
}

/// The 3-cycles that leave one piece fewer wrong, those that leave two, and those that leave three.
fn helpful_cycles(labels: &Spots, goal: &Spots) -> [Vec<ThreeCycle>; 3] {
    let fits = |from: u8, to: u8| labels[usize::from(from)] == goal[usize::from(to)];
    let wrong = || (0..24).filter(|&spot| !fits(spot, spot));
    let mut cycles: [Vec<_>; 3] = Default::default();
    // Each takes some wrong piece x to a wrong place y where it fits. The third piece may be a right one
    // among centres, where another of its colour can take its place.
    for x in wrong() {
        for y in wrong().filter(|&y| fits(x, y)) {
            for z in (0..24).filter(|&z| z != x && z != y) {
                let fixed =
                    1 + usize::from(fits(y, z)) + usize::from(fits(z, x)) - usize::from(fits(z, z));
                // If z is wrong too, and goes home, the cycle is also found from there.
                let is_first = fits(z, z) || !fits(z, x) || (fits(y, z) && x < y.min(z));
                if fixed > 0 && is_first {
                    cycles[fixed - 1].push([x, y, z]);
                }
            }
        }
    }
    cycles
}
