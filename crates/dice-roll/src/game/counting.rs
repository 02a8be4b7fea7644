//! How many cheapest plays lead to a goal.
//!
//! Cheapest paths are those of *tight* edges, which reach their targets at the least cost.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;

use super::exploration::Exploration;
use crate::dice::Position;
use crate::interner::Interner;

impl<T: Copy, S, M> Exploration<T, S, M> {
    /// How many lists of moves end in a goal at the least cost of any. It is 1 if the solution is
    /// unique, and 0 if there is none.
    ///
    /// # Errors
    ///
    /// If free moves make them endless, or there are more than `u128::MAX`.
    pub fn count_cheapest(
        &self,
        mut is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<u128, CountError> {
        let (mut least, mut is_marked) = (None, Vec::with_capacity(self.keys.len()));
        is_marked.extend(self.options.needs_a_move.then_some(false));
        for (position, state, cost) in self.positions() {
            if least.is_some_and(|least| cost > least) {
                break;
            }
            let is_met = is_goal(position, state);
            is_marked.push(is_met);
            least = least.or(is_met.then_some(cost));
        }
        least.map_or(Ok(0), |_| self.count_paths(&is_marked))
    }

    /// How many cheapest paths lead from the start to the goals. No such path passes through a node
    /// past the end of `is_goal`, since those cost more than the goals.
    ///
    /// Counts flow back along tight edges from the goals in topological order (Kahn's algorithm). If the
    /// start's turn never comes, some path can go round a cycle of free moves.
    fn count_paths(&self, is_goal: &[bool]) -> Result<u128, CountError> {
        let goals = (0..is_goal.len() as u32).filter(|&node| is_goal[node as usize]);

        // How many tight edges lead from each node towards a goal.
        let mut awaited = vec![0u32; is_goal.len()];
        let mut pending = Vec::with_capacity(is_goal.len());
        pending.extend(goals.clone());
        while let Some(node) = pending.pop() {
            for source in self.tight_sources(node as usize) {
                awaited[source] += 1;
                pending.extend((awaited[source] == 1 && !is_goal[source]).then_some(source as u32));
            }
        }

        let mut counts: Vec<u128> = is_goal.iter().map(|&is_goal| is_goal.into()).collect();
        let mut has_overflowed = false;
        pending.extend(goals.filter(|&goal| awaited[goal as usize] == 0));
        while let Some(node) = pending.pop() {
            for source in self.tight_sources(node as usize) {
                let (sum, is_past) = counts[source].overflowing_add(counts[node as usize]);
                (counts[source], has_overflowed) = (sum, has_overflowed || is_past);
                awaited[source] -= 1;
                pending.extend((awaited[source] == 0).then_some(source as u32));
            }
        }
        match (awaited[0], has_overflowed) {
            (0, false) => Ok(counts[0]),
            (0, true) => Err(CountError::Overflow),
            _ => Err(CountError::Endless),
        }
    }

    /// The goals whose least cost is `cost`, and which exactly one play reaches at that cost. Each makes a
    /// [level with one solution](super#a-set-of-levels). They come in the order of
    /// [`positions`](Self::positions).
    ///
    /// `goal_of` names the goal that a position meets, if any: its cell, say, or its cell and its top label.
    /// Positions that give equal values meet the same goal.
    ///
    /// ```
    /// use dice_roll::{Board, Die, Point};
    ///
    /// let all = Board::new(3, 2)?.explore(Die::from_sides([1; 6]), Point::new(1, 1))?;
    /// // Two rolls also reach (2, 2), but in two ways.
    /// assert_eq!(all.unique_goals(2, |at, _| Some(at.point())), [Point::new(3, 1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unique_goals<G: Eq + Hash>(
        &self,
        cost: u64,
        mut goal_of: impl FnMut(Position<T>, &S) -> Option<G>,
    ) -> Vec<G> {
        let has_one_path = self.has_one_path(cost);
        let within_cost = self.nodes().take_while(|&(_, (.., least))| least <= cost);
        let (mut goals, mut cheaper) = (Interner::new(), 0);
        for (node, (position, state, least)) in within_cost {
            if least < cost {
                cheaper += 1;
            } else if let Some(goal) = goal_of(position, state) {
                match goals.find(&goal) {
                    Some(number) => *goals.value_mut(number) = false,
                    None => _ = goals.insert(goal, has_one_path[node]),
                }
            }
        }
        // The cheaper positions come last, so that their goals need not be kept.
        for (position, state, _) in self.positions().take(cheaper) {
            if let Some(number) = goal_of(position, state).and_then(|goal| goals.find(&goal)) {
                *goals.value_mut(number) = false;
            }
        }
        let goals = goals.into_entries().into_iter();
        goals
            .filter_map(|(goal, is_unique)| is_unique.then_some(goal))
            .collect()
    }

    /// For each node up to a cost, whether it has just one cheapest path.
    fn has_one_path(&self, cost: u64) -> Vec<bool> {
        let mut has_one: Vec<bool> = Vec::new();
        for node in 0..self.tree.costs().take_while(|&least| least <= cost).count() {
            let mut sources = self.tight_sources(node);
            // A lone tight edge is from the node's parent, which comes before it. The start needs none.
            let has_first = node == 0
                || sources
                    .next()
                    .is_some_and(|source| has_one.get(source) == Some(&true));
            has_one.push(has_first && sources.next().is_none());
        }
        has_one
    }

    /// Where each tight edge into a node comes from.
    fn tight_sources(&self, node: usize) -> impl Iterator<Item = usize> {
        let cost = self.tree.cost(node);
        self.incoming.of(node).filter_map(move |(edge, weight)| {
            let (source, _) = self.tree.source(edge);
            (self.tree.cost(source).checked_add(weight) == Some(cost)).then_some(source)
        })
    }
}

/// Why the cheapest routes to a goal have no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// A cheapest route can go round a cycle of free moves, as often as it likes.
    #[error("the cheapest routes are endless, because the moves of some cycle cost nothing")]
    Endless,
    /// There are more than `u128::MAX`.
    #[error("the number of cheapest routes does not fit in 128 bits")]
    Overflow,
}
