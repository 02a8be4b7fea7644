//! Finds a game's cheapest play.

use core::hash::Hash;

use super::graph::GameGraph;
use super::outcome::Rule;
use super::play::Play;
use super::rules::Game;
use crate::dice::Position;
use crate::route::RouteError;
use crate::search::dijkstra::cheapest_goal;

impl<T, S, R> Game<T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rule<T, S>,
{
    /// A cheapest play to a position and a state that the goal accepts.
    ///
    /// `is_goal` is asked about the start, and then once about each other position, cheapest first.
    /// Among equally cheap plays, the choice is the same on every platform.
    ///
    /// # Errors
    ///
    /// [`Unreachable`](RouteError::Unreachable) proves that there is no such play, and
    /// [`GaveUp`](RouteError::GaveUp) says that the [limit](Self::with_memory_limit) came first. It
    /// also fails if the start is off the board, the rule ends a roll off the board or is caught
    /// changing its answers, or the least cost is past `u64`.
    pub fn solve(
        &self,
        is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S>, RouteError> {
        self.solve_at(self.start, &self.first_state, is_goal)
    }

    /// As [`solve`](Self::solve), but starting where a play ends. Its first step is a hint.
    ///
    /// The answer has only the remaining rolls and their cost, so it does not
    /// [`replay`](Self::replay) from the game's start. [`roll`](Self::roll) adds them to the play.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), or if the play is on another board.
    pub fn solve_from(
        &self,
        play: &Play<T, S>,
        is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S>, RouteError> {
        if !play.is_on(&self.board) {
            return Err(RouteError::OtherBoard);
        }
        self.solve_at(play.end(), play.state(), is_goal)
    }

    fn solve_at(
        &self,
        position: Position<T>,
        state: &S,
        mut is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S>, RouteError> {
        let (mut graph, start) = GameGraph::new(self, position, state)?;
        cheapest_goal(&mut graph, start, |graph, node, _| {
            let (position, state) = graph.reached.position(node);
            is_goal(position, state)
        })?;
        let reached = graph.reached;
        reached.play_to(reached.nodes.len() - 1, self.memory_limit)
    }
}
