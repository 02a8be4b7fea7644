//! Shorter and shorter solutions.

use core::iter::FusedIterator;

use super::error::SolveError;

use super::solver::Solver;
use crate::cubes::Cube;
use crate::engine::budget::Budget;
use crate::notation::Moves;

/// Solutions of one cube, each shorter than the one before, from [`Solver::solutions`].
///
/// The first always comes, and has at most 20 turns. The others share one node limit, and end
/// when that is spent or the last solution is proved to be a shortest one.
///
/// ```
/// use cube_net::{Cube, Moves, Solver};
///
/// let solver = Solver::new();
/// let cube = Cube::apply(&"R U R' U' R' F R2 U' R' U' R U R' F'".parse::<Moves>()?);
/// let mut solutions = solver.solutions(cube);
/// assert_eq!(solutions.by_ref().last().map(|best| best.len()), Some(11));
/// assert!(solutions.proved_shortest());
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "it searches only when asked for the next solution"]
pub struct Solutions<'a> {
    solver: &'a Solver,
    cube: Cube,
    nodes_left: u64,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Fresh,
    Seeking { max_len: u8 },
    ProvedShortest,
    GaveUp,
}

impl Solver {
    /// Shorter and shorter solutions of a cube, found as they are asked for.
    pub fn solutions(&self, cube: impl Into<Cube>) -> Solutions<'_> {
        Solutions {
            solver: self,
            cube: cube.into(),
            nodes_left: Self::DEFAULT_NODE_LIMIT,
            state: State::Fresh,
        }
    }
}

impl Solutions<'_> {
    /// Sets the work that may go into improving on the first solution, in place of
    /// [`Solver::DEFAULT_NODE_LIMIT`].
    pub fn with_node_limit(mut self, nodes: u64) -> Self {
        self.nodes_left = nodes;
        self
    }

    /// Whether the search has shown that nothing is shorter than the last solution it gave.
    pub fn proved_shortest(&self) -> bool {
        self.state == State::ProvedShortest
    }
}

impl Iterator for Solutions<'_> {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        let (solver, cube) = (self.solver, self.cube);
        let found = match self.state {
            State::Fresh => solver.solve(cube, Solver::GODS_NUMBER),
            State::Seeking { max_len } => {
                let mut budget = Budget::new().with_node_limit(self.nodes_left);
                let found = solver.solve_within(cube, max_len, &mut budget);
                self.nodes_left = self.nodes_left.saturating_sub(budget.progress().nodes());
                found
            }
            State::ProvedShortest | State::GaveUp => return None,
        };
        self.state = match &found {
            Ok(solution) => match (solution.len() as u8).checked_sub(1) {
                Some(max_len) => State::Seeking { max_len },
                None => State::ProvedShortest,
            },
            Err(SolveError::NoSolution { .. }) => State::ProvedShortest,
            Err(_) => State::GaveUp,
        };
        found.ok()
    }
}

impl FusedIterator for Solutions<'_> {}
