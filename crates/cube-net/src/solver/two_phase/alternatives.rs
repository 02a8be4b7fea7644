//! Many different solutions, for a caller who has a cost of their own.

use core::fmt;
use core::iter::FusedIterator;

use super::candidates::Candidates;
use super::robot::Robot;
use super::solver::Solver;
use crate::cubes::Cube;
use crate::engine::budget::Budget;
use crate::engine::hash::IndexSet;
use crate::engine::move_set::make_canonical;
use crate::notation::Moves;

/// Different solutions of one cube, from [`Solver::alternatives`].
///
/// They come in no order of length, and are not all that exist. No two differ only in the order of
/// turns of opposite faces. They end when their node limit is spent.
#[must_use = "it searches only when asked for the next solution"]
pub struct Alternatives<'a> {
    candidates: Candidates<'a>,
    max_len: u8,
    nodes_left: u64,
    given: IndexSet<Moves>,
}

impl Solver {
    /// Many solutions of at most `max_len` face turns, found as they are asked for. A random cube gives a
    /// thousand of 22 turns in about a tenth of a second, and each turn fewer takes about ten times as long.
    ///
    /// A robot that holds the cube in a cradle can turn only the bottom face, and must tip the cube to
    /// bring another there. This picks the best of a thousand solutions for it:
    ///
    /// ```
    /// use cube_net::{Cube, Moves, Side, Solver};
    ///
    /// fn seconds(moves: &Moves) -> u32 {
    ///     let (mut bottom, mut total) = (Side::Down, 0);
    ///     for turn in moves {
    ///         let tips = if turn.side() == bottom { 0 } else if turn.side() == bottom.opposite() { 2 } else { 1 };
    ///         total += 3 * tips + if *turn == turn.half_turn() { 2 } else { 1 };
    ///         bottom = turn.side();
    ///     }
    ///     total
    /// }
    ///
    /// let cube: Cube = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD".parse()?;
    /// let solver = Solver::new();
    /// let best = solver.alternatives(cube, 22).take(1_000).min_by_key(seconds).unwrap();
    /// assert!(seconds(&best) < seconds(&solver.solve(cube, 22)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn alternatives(&self, cube: impl Into<Cube>, max_len: u8) -> Alternatives<'_> {
        Alternatives {
            candidates: Candidates::new(&self.phases, Robot::new(), &cube.into()),
            max_len,
            nodes_left: Self::DEFAULT_NODE_LIMIT,
            given: IndexSet::default(),
        }
    }
}

impl Alternatives<'_> {
    /// Sets the work that may go into all of them, in place of [`Solver::DEFAULT_NODE_LIMIT`].
    pub fn with_node_limit(mut self, nodes: u64) -> Self {
        self.nodes_left = nodes;
        self
    }
}

impl Iterator for Alternatives<'_> {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        loop {
            let mut budget = Budget::new().with_node_limit(self.nodes_left);
            let found = self
                .candidates
                .next(f64::from(self.max_len) + 1.0, &mut budget);
            self.nodes_left = self.nodes_left.saturating_sub(budget.progress().nodes());
            let mut found = found.ok()??;
            make_canonical(found.as_mut_slice());
            if self.given.insert(found.clone()) {
                return Some(found);
            }
        }
    }
}

impl FusedIterator for Alternatives<'_> {}

impl fmt::Debug for Alternatives<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Alternatives")
            .field("max_len", &self.max_len)
            .field("given", &self.given.len())
            .finish_non_exhaustive()
    }
}
