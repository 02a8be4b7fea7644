//! The solutions of one cube, length by length.

use alloc::vec::Vec;
use core::fmt;
use core::mem;
use core::sync::atomic::AtomicBool;

use grid_geom::{Axis, Orientation};

use super::error::SearchError;
use super::position::Position;
use super::space::Space;
use super::start::{Start, starts};
use crate::cubes::cube::Cube;
use crate::engine::budget::{Budget, SearchProgress, Stopped};
use crate::engine::deepening::{Deepening, Root, Solution};
use crate::engine::hash::IndexSet;
use crate::engine::move_set::MoveSet;
use crate::notation::{Move, Moves};

/// Every solution of one cube, shortest first, from [`Search::solutions`](crate::Search::solutions).
///
/// There are usually endless solutions, so set a [length](Self::with_max_len) or `take` a few.
/// When the iterator ends, [`is_complete`](Self::is_complete) says whether it missed any, and
/// [`try_next`](Self::try_next) says why it ended. One that ended at a limit goes on from the
/// same spot if the limit is raised.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use cube_net::{Cube, MoveSet, Moves, Search, SearchError};
///
/// let search = Search::new(&"eo".parse()?, &MoveSet::FACE_TURNS);
/// let cube = Cube::apply(&"F R".parse::<Moves>()?);
/// let mut solutions = search.solutions(cube).with_max_len(2);
/// let found: Vec<String> = solutions.by_ref().map(|moves| moves.to_string()).collect();
/// assert_eq!(found, ["R' F", "R' F'"]);
/// assert!(solutions.is_complete());
///
/// let stop = AtomicBool::new(false);
/// let mut solutions = search.solutions(cube).with_cancel_flag(&stop);
/// assert!(solutions.next().is_some());
/// stop.store(true, Ordering::Relaxed); // from any thread
/// assert_eq!(solutions.try_next(), Err(SearchError::Cancelled { length: 2 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "it searches only when asked for the next solution"]
pub struct SearchSolutions<'a> {
    space: &'a Space,
    search: Deepening<&'a Space>,
    /// The starts from which the goal may be reached, or the proof that there is none.
    starts: Result<Vec<Start>, SearchError>,
    has_found: bool,
    /// What each run on one axis does, in each solution so far, if respellings are left out.
    spellings: Option<IndexSet<Vec<Cube>>>,
    budget: Budget<'a>,
}

impl<'a> SearchSolutions<'a> {
    /// Looks for the goal in all of `rotations` at once.
    pub(super) fn new(
        space: &'a Space,
        cubes: &[Cube],
        rotations: &[Orientation],
        node_limit: u64,
    ) -> Self {
        let starts = starts(space, cubes, rotations);
        // After a free `U`, a counted one would merge with it.
        let first_moves = MoveSet::not_merging_with(space.has_free_u().then_some(Move::U));
        let roots = starts
            .iter()
            .flatten()
            .map(|start| Root::new(start.position, first_moves));
        let mut search = Deepening::new(space);
        search.start(roots, 0..=usize::MAX);
        Self {
            space,
            search,
            starts,
            has_found: false,
            spellings: None,
            budget: Budget::new().with_node_limit(node_limit),
        }
    }

    /// Ends after the solutions of this many moves. Free `U` turns do not count.
    pub fn with_max_len(mut self, max_len: usize) -> Self {
        self.search.max_len = max_len;
        self
    }

    /// Leaves out each solution that only respells an earlier one, as `R M'` does `Rw`: one whose runs
    /// of moves on one axis do the same, run for run. The shortest spelling is the one that is kept.
    pub fn without_respellings(mut self) -> Self {
        self.spellings.get_or_insert_default();
        self
    }

    /// Whether a solution is to be given. It notes the spelling.
    fn is_new(&mut self, moves: &Moves) -> bool {
        let Some(spellings) = &mut self.spellings else {
            return true;
        };
        let runs = moves.chunk_by(|a, b| a.side().axis() == b.side().axis());
        let runs: Vec<Cube> = runs.map(Cube::apply).collect();
        !runs.contains(&Cube::SOLVED) && spellings.insert(runs)
    }

    /// Sets the work that all the solutions together may take, in place of the search's own limit.
    pub fn with_node_limit(mut self, nodes: u64) -> Self {
        self.budget = self.budget.with_node_limit(nodes);
        self
    }

    /// Ends once the flag is true, which any thread may bring about. The flag is read before each
    /// solution, and as often as [progress](Self::with_progress) is reported.
    pub fn with_cancel_flag(mut self, flag: &'a AtomicBool) -> Self {
        self.budget = self.budget.with_cancel_flag(flag);
        self
    }

    /// Calls `report` during long work, about once in 65,536 nodes.
    pub fn with_progress(mut self, report: impl FnMut(SearchProgress) + Send + Sync + 'a) -> Self {
        self.budget = self.budget.with_progress(report);
        self
    }

    /// How far the search has come.
    pub fn progress(&self) -> SearchProgress {
        SearchProgress {
            length: self.search.len(),
            ..self.budget.progress()
        }
    }

    /// Whether the search has ended, and has missed no solution that is short enough.
    pub fn is_complete(&self) -> bool {
        self.starts.is_err() || self.search.has_run_out() || self.search.len() > self.search.max_len
    }

    /// As [`next`](Iterator::next), but says why there is no further solution.
    ///
    /// # Errors
    ///
    /// If there is none, or the search stopped before it found one.
    pub fn try_next(&mut self) -> Result<Moves, SearchError> {
        self.next_with_rotation().map(|(moves, _)| moves)
    }

    /// As [`try_next`](Self::try_next), within a budget in place of this list's own limit, flag and
    /// report.
    ///
    /// # Errors
    ///
    /// If there is no further solution, or the budget stops the search.
    pub fn next_within(&mut self, budget: &mut Budget<'_>) -> Result<Moves, SearchError> {
        self.advance(budget).map(|(moves, _)| moves)
    }

    /// The next solution, and the rotation of its [`Start`].
    pub(super) fn next_with_rotation(&mut self) -> Result<(Moves, Orientation), SearchError> {
        let mut budget = mem::take(&mut self.budget);
        let next = self.advance(&mut budget);
        self.budget = budget;
        next
    }

    fn advance(&mut self, budget: &mut Budget<'_>) -> Result<(Moves, Orientation), SearchError> {
        while !self.is_complete() {
            let next = budget.check_flag().and_then(|()| self.search.next(budget));
            let length = self.search.len();
            let next = next.map_err(|stopped| match stopped {
                Stopped::GaveUp => SearchError::GaveUp { length },
                Stopped::Cancelled => SearchError::Cancelled { length },
            })?;
            if let Some(solution) = next.and_then(|found| self.with_free_turns(found))
                && self.is_new(&solution.0)
            {
                self.has_found = true;
                return Ok(solution);
            }
        }
        Err(match &self.starts {
            Err(proof) => proof.clone(),
            Ok(_) if self.has_found => SearchError::NoMoreSolutions,
            Ok(_) if self.search.has_run_out() => SearchError::Unreachable,
            Ok(_) => SearchError::NoSolution {
                max_len: self.search.max_len,
            },
        })
    }

    /// A path with its free turns and its rotation, unless it is another solution in disguise.
    fn with_free_turns(&self, path: Solution<Position>) -> Option<(Moves, Orientation)> {
        let (start, earlier) = self.starts.as_ref().ok()?[..=path.root].split_last()?;
        let counted = &path.moves;
        // In `R U D`, the `U` could as well be the free one at the end.
        let on_u_axis = |single: &&Move| single.side().axis() == Axis::Y;
        let mut last_run = counted.iter().rev().take_while(on_u_axis);
        if self.space.has_free_u() && last_run.any(|&single| single.block() == Move::U.block()) {
            return None;
        }
        // A symmetric case can be solved by the same moves after several free turns.
        let is_repeat = |other: &Start| self.space.is_solved_by(other.position, counted);
        if earlier.iter().any(is_repeat) {
            return None;
        }
        let (before, after) = (start.free_turn, self.space.free_turn_from(&path.end));
        let moves = match (before, after) {
            (None, None) => path.moves,
            _ => before
                .iter()
                .chain(counted)
                .chain(&after)
                .copied()
                .collect(),
        };
        Some((moves, start.rotation))
    }
}

impl Iterator for SearchSolutions<'_> {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        self.try_next().ok()
    }
}

impl fmt::Debug for SearchSolutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchSolutions")
            .field("progress", &self.progress())
            .field("is_complete", &self.is_complete())
            .finish_non_exhaustive()
    }
}
