//! The solver's public face.

use core::fmt;

use super::ends::Ends;
use super::error::SolveError;
use super::pruning::Phases;
use super::schedule;
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::notation::Moves;

/// Solves the 3×3×3 in face turns, by Kociemba's [two-phase method](crate::solver::two_phase).
///
/// Build one and share it: it is `Send + Sync`, and a search changes nothing in it.
///
/// ```
/// use cube_net::{Cube, Moves, SolveError, Solver};
///
/// let solver = Solver::new();
/// let cube = Cube::apply(&"D2 F' R U2 M B L' D F2 U' R2 x B' D L2 U F".parse::<Moves>()?);
/// let solution = solver.solve(cube, 20)?;
/// assert!(solution.len() <= 20 && cube.turned(&solution).is_solved());
///
/// let near = Cube::apply(&"R U F2".parse::<Moves>()?);
/// assert_eq!(solver.solve(near, 20)?.to_string(), "F2 U' R'");
/// assert_eq!(solver.solve(near, 2), Err(SolveError::NoSolution { max_len: 2 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # What a search promises
///
/// - **Moves.** A solution has only turns of the six faces, each of which counts as one, and no
///   two of them merge. The centres stay where they are, so a cube that is held another way ends
///   [solved](Cube::is_solved) and still held that way.
/// - **Length.** A cube within six turns of solved gets a shortest solution. Any other gets the
///   first one found that is short enough, which is seldom the shortest: for better ones, see
///   [`solutions`](Self::solutions), and for many of them, [`alternatives`](Self::alternatives).
/// - **Ties.** The same call gives the same result on every platform and thread. Which solution
///   that is may change between versions of this crate.
/// - **No answer.** The error tells a [proof](SolveError::NoSolution) that there is none from
///   [running out of work](SolveError::GaveUp). The default limit is enough for a proof up to
///   about 13 turns.
/// - **Work** is counted in *nodes*, each about one look-up in a table, and never by a clock.
#[derive(Clone)]
pub struct Solver {
    pub(super) phases: Phases,
}

impl Solver {
    /// The face turns that are enough for every cube.
    pub const GODS_NUMBER: u8 = 20;

    /// The work after which a search for fewer than 20 turns gives up: about a second's worth.
    pub const DEFAULT_NODE_LIMIT: u64 = 100_000_000;

    /// Builds the tables, which takes a fraction of a second and under 16 MB of memory.
    pub fn new() -> Self {
        without_limit(Self::new_within)
    }

    /// As [`new`](Self::new), within a budget.
    ///
    /// # Errors
    ///
    /// If the budget stops it.
    pub fn new_within(budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        Phases::new(budget).map(|phases| Self { phases })
    }

    /// A solver whose tables take 42 MB, and whose long searches are several times as fast.
    pub(crate) fn deep(budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        Phases::deep(budget).map(|phases| Self { phases })
    }

    /// Finds at most `max_len` face turns that solve a cube.
    ///
    /// With 20 or more, it searches until it succeeds. That is quick for nearly every cube, but
    /// the very rare ones that need all 20 turns can take seconds or more. To bound the time, allow
    /// 21 turns, or use [`solve_with_node_limit`](Self::solve_with_node_limit).
    ///
    /// # Errors
    ///
    /// Only if `max_len` is below 20: when there is no such solution, or none was found within
    /// [`DEFAULT_NODE_LIMIT`](Self::DEFAULT_NODE_LIMIT).
    pub fn solve(&self, cube: impl Into<Cube>, max_len: u8) -> Result<Moves, SolveError> {
        let nodes = if max_len < Self::GODS_NUMBER {
            Self::DEFAULT_NODE_LIMIT
        } else {
            u64::MAX
        };
        self.solve_with_node_limit(cube, max_len, nodes)
    }

    /// As [`solve`](Self::solve), but gives up after `nodes` nodes, whatever `max_len` is.
    ///
    /// The brief search for a solution of up to six turns is not counted.
    ///
    /// # Errors
    ///
    /// If there is no such solution, or none was found within the limit.
    pub fn solve_with_node_limit(
        &self,
        cube: impl Into<Cube>,
        max_len: u8,
        nodes: u64,
    ) -> Result<Moves, SolveError> {
        self.solve_within(cube, max_len, &mut Budget::new().with_node_limit(nodes))
    }

    /// As [`solve_with_node_limit`](Self::solve_with_node_limit), with a whole budget.
    ///
    /// # Errors
    ///
    /// If there is no such solution, or the budget stops the search.
    pub fn solve_within(
        &self,
        cube: impl Into<Cube>,
        max_len: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Moves, SolveError> {
        self.solve_cube(&cube.into(), max_len, budget)
    }

    fn solve_cube(
        &self,
        cube: &Cube,
        max_len: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Moves, SolveError> {
        match self.search(cube, max_len, Ends::default(), budget) {
            Ok(found) => found.ok_or(SolveError::NoSolution { max_len }),
            Err(Stopped::GaveUp) => Err(SolveError::GaveUp { max_len }),
            Err(Stopped::Cancelled) => Err(SolveError::Cancelled),
        }
    }

    pub(crate) fn search(
        &self,
        cube: &Cube,
        max_len: u8,
        ends: Ends,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        schedule::solve(&self.phases, cube, max_len, ends, budget)
    }

    /// Finds at most `max_len` face turns that take one cube to another.
    ///
    /// Face turns do not move the centres. So if the two cubes' centres differ, the turns lead to
    /// `to` as it is when held like `from`.
    ///
    /// ```
    /// use cube_net::{Cube, Moves, Solver};
    ///
    /// let from = Cube::apply(&"R U F".parse::<Moves>()?);
    /// let to = Cube::apply(&"R U2 D".parse::<Moves>()?);
    /// let moves = Solver::new().solve_between(from, to, 20)?;
    /// assert_eq!(moves.to_string(), "F' U D");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn solve_between(
        &self,
        from: impl Into<Cube>,
        to: impl Into<Cube>,
        max_len: u8,
    ) -> Result<Moves, SolveError> {
        self.solve(to.into().inverse() * from.into(), max_len)
    }

    /// A solution that `ends` allows, without the wait that a hard cube can cause: at most 20 turns
    /// if a short search finds them, as it nearly always does, and otherwise at most 22.
    pub(crate) fn solve_promptly(
        &self,
        cube: &Cube,
        ends: Ends,
        budget: &mut Budget<'_>,
    ) -> Result<Moves, Stopped> {
        const SHORT_SEARCH: u64 = 2_000_000;
        for max_len in [Self::GODS_NUMBER, 21] {
            if let Some(Some(found)) = budget.attempt(SHORT_SEARCH, |budget| {
                self.search(cube, max_len, ends, budget)
            })? {
                return Ok(found);
            }
        }
        self.solve_at_once(cube, ends, budget)
    }

    /// A solution that `ends` allows of at most 22 turns, which takes next to no search.
    pub(crate) fn solve_at_once(
        &self,
        cube: &Cube,
        ends: Ends,
        budget: &mut Budget<'_>,
    ) -> Result<Moves, Stopped> {
        Ok(self
            .search(cube, 22, ends, budget)?
            .expect("a cube has many thousands of solutions of 22 turns"))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
