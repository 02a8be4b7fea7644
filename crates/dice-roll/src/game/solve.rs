//! Finds a game's cheapest play.

use alloc::string::ToString;
use alloc::vec;
use core::hash::Hash;

use super::graph::{Edge, GameGraph};
use super::moves::{GameMove, Rules};
use super::play::Play;
use super::positions::Key;
use super::setup::{Game, Options};
use super::tree::PathStep;
use crate::dice::Position;
use crate::route::RouteError;
use crate::search::dijkstra::dijkstra;

impl<T, S, R> Game<T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rules<T, S>,
{
    /// A cheapest play to a position and a state that the goal accepts.
    ///
    /// `is_goal` is asked once about each position, cheapest first, and the rules once about each move
    /// from it. They are asked again only about the moves of the answer. Among equally cheap plays, the
    /// choice is the same on every platform.
    ///
    /// # Errors
    ///
    /// [`Unreachable`](RouteError::Unreachable) proves that there is no such play, while
    /// [`GaveUp`](RouteError::GaveUp) and [`GaveUpAtNodeLimit`](RouteError::GaveUpAtNodeLimit) say that
    /// a limit came first. It also fails if the start is off the board, a rule ends a move off the board
    /// or is caught changing its answers, or the least cost is past `u64`.
    pub fn solve(
        &self,
        is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S, R::Move>, RouteError> {
        let play = Play::new(self.board.clone(), self.start, self.first_state.clone());
        self.solve_from(&play, is_goal)
    }

    /// As [`solve`](Self::solve), but going on from a play, whose moves and cost count towards the
    /// game's conditions. For more than a few such searches, [`Hints`](super::Hints) are faster.
    ///
    /// The answer starts where the play ends, and has only the remaining moves and their cost.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), or if the play is on another board.
    pub fn solve_from(
        &self,
        play: &Play<T, S, R::Move>,
        is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S, R::Move>, RouteError> {
        if !play.is_on(&self.board) {
            return Err(RouteError::OtherBoard);
        }
        let cost_left = |limit: u64| {
            limit
                .checked_sub(play.cost())
                .ok_or(RouteError::Unreachable)
        };
        let options = Options {
            cost_limit: self.options.cost_limit.map(cost_left).transpose()?,
            needs_a_move: self.options.needs_a_move && play.steps().is_empty(),
            ..self.options
        };
        self.cheapest_play(play.end(), play.state(), options, is_goal)
    }

    /// A cheapest play from a position and a state, under these options in place of the game's own.
    pub(super) fn cheapest_play(
        &self,
        from: Position<T>,
        state: &S,
        options: Options,
        mut is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S, R::Move>, RouteError> {
        let (cost_limit, needs_a_move) = (options.cost_limit, options.needs_a_move);
        let (mut graph, start) = GameGraph::new(self, from, state, options)?;
        let found = dijkstra(&mut graph, vec![start], cost_limit, |graph, edge, cost| {
            graph.tree.push(edge.number, cost.unwrap_or(u64::MAX));
            let (position, state) = graph.tree.positions.get(edge.key);
            !(needs_a_move && graph.tree.len() == 1) && is_goal(position, state)
        });
        let (end, _) = found?.ok_or(RouteError::Unreachable)?;

        let memory_limit = options.memory_limit;
        let mut path = graph.tree.path_to(graph.tree.len() - 1, memory_limit)?;
        graph.find_keys(start.key, &mut path, end.key)?;
        graph.tree.play(start.key, &path, memory_limit)
    }
}

impl<T, S, R> GameGraph<'_, T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rules<T, S>,
{
    /// Makes the moves of a path again to find its keys, which saves keeping one for every node.
    fn find_keys(&mut self, start: Key, path: &mut [PathStep], end: Key) -> Result<(), RouteError> {
        let (mut key, mut cost) = (start, 0);
        for step in path {
            let (node, index) = (step.node as usize, step.move_index as usize);
            self.list(&[Edge { key, number: 0 }], 0, index..index + 1)?;
            let next_cost = self.tree.cost(node);
            let next = self.successors.first().filter(|&&(weight, next)| {
                let is_end_right = node + 1 < self.tree.len() || next.key == end;
                weight == next_cost - cost
                    && self.tree.positions.is_settled(next.key)
                    && is_end_right
            });
            let Some(&(_, next)) = next else {
                let (chosen, (from, _)) = (self.tree.moves[index], self.tree.positions.place(key));
                let name = chosen.to_string();
                return Err(match chosen.as_roll() {
                    Some(direction) => RouteError::InconsistentRule { from, direction },
                    None => RouteError::InconsistentMove { from, name },
                });
            };
            (step.key, key, cost) = (next.key, next.key, next_cost);
        }
        Ok(())
    }
}
