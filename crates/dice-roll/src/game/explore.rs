//! Searches a game to its end, and then records the rolls between the positions found.

use alloc::vec::Vec;
use core::hash::Hash;

use grid_geom::Point;

use super::edges::{Exits, SCRATCH_BYTES};
use super::exploration::{Exploration, NodeNumbers};
use super::graph::{GameGraph, Targets};
use super::outcome::{Outcome, Rule};
use super::rules::Game;
use crate::dice::{Die, Roll};
use crate::ground::Board;
use crate::route::RouteError;
use crate::search::dijkstra::cheapest_goal;
use crate::search::tiles::Tiles;

impl<T, S, R> Game<T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rule<T, S>,
{
    /// Searches every position that can be reached, for costs, counts and dead ends.
    ///
    /// # Errors
    ///
    /// If the positions do not fit in the [limit](Self::with_memory_limit), the start is off the
    /// board, the rule ends a roll off the board or is caught changing its answers, or the least
    /// cost of some position is past `u64`.
    pub fn explore(&self) -> Result<Exploration<T, S>, RouteError> {
        let (mut graph, start) = GameGraph::new(self, self.start, &self.first_state)?;
        // The search runs until it has nowhere to go, or meets a node whose cost is past `u64`.
        let searched = cheapest_goal(&mut graph, start, |_, _, cost| cost.is_none());
        if let Err(error) = searched
            && error != RouteError::Unreachable
        {
            return Err(error);
        }

        // The room that later questions need is counted now, so that they cannot fail for lack of it.
        let (reached, memory_limit) = (&graph.reached, self.memory_limit);
        let room = memory_limit
            .saturating_sub(reached.bytes() + NodeNumbers::bytes_for(reached))
            .saturating_sub(
                reached
                    .nodes
                    .len()
                    .saturating_mul(size_of::<Exits>() + SCRATCH_BYTES),
            );
        let mut cheapest_by_cell = Tiles::new();
        for (number, &node) in reached.nodes.iter().enumerate() {
            let slot = cheapest_by_cell.locate((), reached.point(node), |_| None);
            cheapest_by_cell[slot].get_or_insert(number as u32);
            if cheapest_by_cell.bytes() > room {
                return Err(RouteError::GaveUp { memory_limit });
            }
        }

        let numbers = NodeNumbers::new(reached);
        let exits = graph.all_exits(&numbers)?;
        Ok(Exploration {
            reached: graph.reached,
            numbers,
            exits,
            cheapest_by_cell,
            memory_limit,
        })
    }
}

impl<T, S, R> GameGraph<'_, T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rule<T, S>,
{
    /// Asks the rule about every roll again, now that the cost at both its ends is known. Keeping
    /// the answers of the search instead would take more memory than all else together.
    fn all_exits(&mut self, numbers: &NodeNumbers) -> Result<Vec<Exits>, RouteError> {
        let mut costs = Vec::with_capacity(self.reached.nodes.len());
        costs.extend(self.reached.costs());
        let mut all = Vec::with_capacity(costs.len());
        for (number, &cost) in costs.iter().enumerate() {
            let (mut exits, mut surprise) = (Exits::NONE, None);
            self.for_each_roll(number, Targets::All, |reached, price, next| {
                let total = u128::from(cost) + u128::from(price);
                match numbers.get(reached, next.slot, next.bit) {
                    Some(target) if total >= costs[target].into() => {
                        exits.add(next.entered_by, target, total == costs[target].into());
                    }
                    _ => surprise = Some(next.entered_by),
                }
            })?;
            if let Some(direction) = surprise {
                return Err(self.inconsistent_rule(number, direction));
            }
            all.push(exits);
        }
        Ok(all)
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
