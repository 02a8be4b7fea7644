//! The search of one length, in rounds that threads share, and all the shortest solutions.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt;
use core::iter::{self, FusedIterator};

use super::error::OptimalError;
use super::pruning::Pruning;
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::engine::deepening::{Deepening, Root, Solution};
use crate::engine::move_set::{MoveSet, make_canonical};
use crate::engine::parallel;
use crate::engine::paths::Paths;
use crate::engine::symmetry::Symmetry;
use crate::notation::Moves;

/// A part starts so many turns beyond the table's horizon, and has about a thousand nodes.
const PART_DEPTH: usize = 2;
/// The parts of a round. It does not depend on the threads, so neither do the answer and the nodes.
const ROUND: usize = 256;

/// The search for the solutions of one length. It is cut into *parts*, by their first turns.
pub(super) struct Level {
    pub(super) len: usize,
    starts: Deepening<&'static Paths>,
    /// The parts of a round that has not been finished.
    round: Vec<Solution<Cube>>,
    found: VecDeque<Moves>,
}

impl Level {
    pub(super) fn new(pruning: &Pruning<'_>, cube: Cube, len: usize) -> Self {
        let start_len = len.saturating_sub(pruning.horizon() + PART_DEPTH);
        let mut starts = Deepening::new(&Paths);
        starts.start([Root::new(cube, MoveSet::ALL)], start_len..=start_len);
        Self {
            len,
            starts,
            round: Vec::new(),
            found: VecDeque::new(),
        }
    }

    /// The next solution, in the order of `Move::ALL`. `symmetries` must leave the cube as it is, and
    /// of starts that they make alike, only the least is searched.
    pub(super) fn next(
        &mut self,
        pruning: &Pruning<'_>,
        symmetries: &[Symmetry],
        budget: &mut Budget<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        budget.progress.length = self.len;
        while self.found.is_empty() {
            if self.round.is_empty() {
                let starts = iter::from_fn(|| without_limit(|budget| self.starts.next(budget)));
                self.round.extend(
                    starts
                        .filter(|start| is_least(&start.moves, symmetries))
                        .take(ROUND),
                );
                if self.round.is_empty() {
                    break;
                }
            }
            budget.spend(0)?;
            let parts = parallel::map(self.round.iter().collect(), |start| {
                let mut budget = budget.for_part();
                let found = search_part(pruning, start, self.len, &mut budget);
                (found, budget.progress.nodes)
            });
            budget.progress.nodes += parts.iter().map(|(_, nodes)| nodes).sum::<u64>();
            let found: Vec<_> = parts
                .into_iter()
                .map(|(found, _)| found)
                .collect::<Result<_, _>>()?;
            self.found.extend(found.into_iter().flatten());
            self.round.clear();
        }
        Ok(self.found.pop_front())
    }
}

fn search_part(
    pruning: &Pruning<'_>,
    start: &Solution<Cube>,
    len: usize,
    budget: &mut Budget<'_>,
) -> Result<Vec<Moves>, Stopped> {
    let root = Root::new(
        start.end.inverse(),
        start.next_moves().unwrap_or(MoveSet::ALL),
    );
    let rest = len - start.moves.len();
    let (mut search, mut found) = (Deepening::new(pruning), Vec::new());
    search.start([root], rest..=rest);
    while let Some(end) = search.next(budget)? {
        found.push(start.moves.iter().chain(&end.moves).copied().collect());
    }
    Ok(found)
}

/// The conjugate of a symmetric cube's solution is a solution too. So the least solution starts with
/// turns that no symmetry makes less.
fn is_least(start: &Moves, symmetries: &[Symmetry]) -> bool {
    symmetries.iter().all(|symmetry| {
        let mut conjugate: Moves = start
            .iter()
            .map(|&turn| symmetry.conjugate_move(turn))
            .collect();
        make_canonical(conjugate.as_mut_slice());
        start[..] <= conjugate[..]
    })
}

/// Every shortest solution of a cube, from [`OptimalSolver::all_shortest`](super::OptimalSolver::all_shortest).
///
/// They come in the order of [`Move::ALL`](crate::Move::ALL). Two that differ only in the order of
/// turns of opposite faces count as one.
#[must_use = "it searches only when asked for the next solution"]
pub struct ShortestSolutions<'a> {
    pruning: Pruning<'a>,
    cube: Cube,
    level: Level,
    has_found_one: bool,
}

impl<'a> ShortestSolutions<'a> {
    pub(super) fn new(pruning: Pruning<'a>, cube: Cube) -> Self {
        Self {
            level: Level::new(&pruning, cube, 0),
            pruning,
            cube,
            has_found_one: false,
        }
    }

    /// As `next`, within a budget. If that stops it, another call goes on from there.
    ///
    /// # Errors
    ///
    /// If there is no further solution, or the budget stops the search.
    pub fn next_within(&mut self, budget: &mut Budget<'_>) -> Result<Moves, OptimalError> {
        loop {
            let len = self.level.len;
            let found = self
                .level
                .next(&self.pruning, &[], budget)
                .map_err(|stopped| OptimalError::stopped(stopped, len))?;
            self.has_found_one |= found.is_some();
            if self.has_found_one {
                return found.ok_or(OptimalError::NoMoreSolutions);
            }
            self.level = Level::new(&self.pruning, self.cube, len + 1);
        }
    }
}

impl Iterator for ShortestSolutions<'_> {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        self.next_within(&mut Budget::new()).ok()
    }
}

impl FusedIterator for ShortestSolutions<'_> {}

impl fmt::Debug for ShortestSolutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShortestSolutions")
            .field("cube", &self.cube)
            .field("len", &self.level.len)
            .finish_non_exhaustive()
    }
}
