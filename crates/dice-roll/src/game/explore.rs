//! Searches a game to its end, and keeps all its positions and edges.

use alloc::vec;
use core::hash::Hash;

use grid_geom::Point;

use super::edges::EdgeLog;
use super::exploration::{Exploration, NodeNumbers, SCRATCH_BYTES};
use super::graph::GameGraph;
use super::moves::Rules;
use super::outcome::Outcome;
use super::setup::Game;
use crate::dice::{Die, Roll};
use crate::ground::Board;
use crate::memory::usable;
use crate::route::RouteError;
use crate::search::dijkstra::dijkstra;
use crate::search::tiles::Tiles;

impl<T, S, R> Game<T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rules<T, S>,
{
    /// Searches every position that can be reached, for costs, counts, dead ends and hints. It asks the
    /// rules once about each move.
    ///
    /// # Errors
    ///
    /// If the positions pass the game's [memory](Self::with_memory_limit) or
    /// [node limit](Self::with_node_limit), the start is off the board, a rule ends a move off the
    /// board, or the least cost of some position is past `u64`.
    pub fn explore(&self) -> Result<Exploration<T, S, R::Move>, RouteError> {
        let (options, memory_limit) = (self.options, self.options.memory_limit);
        let (mut graph, start) = GameGraph::new(self, self.start, &self.first_state, options)?;
        graph.log = Some(EdgeLog::new());
        // The search runs until it has nowhere to go, or meets a node whose cost is past `u64`.
        dijkstra(
            &mut graph,
            vec![start],
            options.cost_limit,
            |graph, edge, cost| {
                cost.map(|cost| graph.tree.push(edge.number, cost))
                    .is_none()
            },
        )?;
        let (tree, log) = (graph.tree, graph.log.unwrap_or_else(EdgeLog::new));

        let check = |bytes| match bytes > usable(memory_limit) {
            true => Err(RouteError::GaveUp { memory_limit }),
            false => Ok(()),
        };
        let mut bytes = tree.bytes() + NodeNumbers::bytes_for(&tree);
        let first = usize::from(options.needs_a_move);
        let mut cheapest_by_cell = Tiles::new();
        for (node, &key) in log.keys.iter().enumerate().skip(first) {
            let slot = cheapest_by_cell.locate((), tree.positions.place(key).0, |_| None);
            cheapest_by_cell[slot].get_or_insert(node as u32);
            check(bytes + cheapest_by_cell.bytes() + log.bytes() + log.bytes_to_reverse())?;
        }
        let numbers = NodeNumbers::new(&tree.positions, &log.keys, first);
        let (keys, incoming) = log.reverse(|key| numbers.get(&tree.positions, key));

        // The room that later questions need is counted now, so that they cannot fail for lack of it.
        bytes += cheapest_by_cell.bytes() + size_of_val(&keys[..]) + incoming.bytes();
        check(bytes + tree.len() * SCRATCH_BYTES)?;
        Ok(Exploration {
            tree,
            keys,
            numbers,
            incoming,
            cheapest_by_cell,
            options,
            bytes,
        })
    }
}

impl Board {
    /// Searches the whole board under [the contest's rule](Roll::contest_rule), for costs, counts
    /// and dead ends.
    ///
    /// # Errors
    ///
    /// As for [`explore_with`](Self::explore_with).
    pub fn explore(&self, die: Die, from: Point) -> Result<Exploration, RouteError> {
        self.explore_with(die, from, Roll::contest_rule)
    }

    /// Searches the whole board under the caller's rule, as a [`Game`] with no state.
    ///
    /// # Errors
    ///
    /// As for [`Game::explore`]. To go past [`Game::DEFAULT_MEMORY_LIMIT`], make the game yourself.
    pub fn explore_with<T: Copy + Eq + Hash>(
        &self,
        die: Die<T>,
        from: Point,
        rule: impl Fn(Roll<T>) -> Option<u64>,
    ) -> Result<Exploration<T>, RouteError> {
        Game::new(self, die, from, (), |roll, _| {
            Some(Outcome::new(rule(roll)?, ()))
        })
        .explore()
    }
}
