//! Cheapest routes on a board.

mod graph;
mod offer;
mod priced;
mod tour;
mod tree;

use grid_geom::{Orientation, Point};

use crate::dice::{Arrival, Die, Position, Roll};
use crate::ground::{Board, Ground};
use crate::route::{Route, RouteError, check_ends};
use graph::{BoardGraph, Found};

impl Board {
    /// A cheapest route under [the contest's rule](Roll::contest_rule), arriving any way up.
    ///
    /// # Errors
    ///
    /// If an end is off the board, or holes cut one off from the other.
    pub fn route(&self, die: Die, from: Point, to: Point) -> Result<Route, RouteError> {
        check_ends(from, to, |point| self.contains(point))?;
        let tops = die.tops();
        let graph =
            BoardGraph::<_, true>::new(self, from, die.orientation(), move |_, [_, after], _| {
                Some(tops[after.index()].into())
            });
        let found = graph.search(|point, _, _| point == to);
        found.map(|found| self.to_route(die, from, found))
    }

    /// A cheapest route under the caller's rule, to the first arrival that the goal accepts.
    ///
    /// `rule` gives the cost of a [`Roll`] between two cells, or `None` to forbid it. `is_goal` is
    /// asked about the start, and then once about each position that rolls reach, cheapest first.
    /// Among equally cheap routes, the choice is the same on every platform. For labels that are not
    /// `Copy`, pass [`Die::as_ref`].
    ///
    /// Time and memory follow the positions visited, at under a byte for each. Whatever the costs, the
    /// rolls that wait their turn get 4 MiB, and at most 16 MiB on the largest board. Those that do not
    /// fit are dropped, and found again if they are needed. So a search that has to pay a large
    /// penalty on a large board takes longer, and `rule` must give the same answer each time.
    ///
    /// Where a rule needs a memory, moves the die further or changes it, use a [`Game`](crate::Game).
    ///
    #[doc = include_str!("puzzles.md")]
    ///
    /// # Errors
    ///
    /// If the start is off the board, no arrival is a goal, the least cost is past `u64`, or the rule
    /// is caught changing its answers.
    pub fn search<T: Copy>(
        &self,
        die: Die<T>,
        from: Point,
        rule: impl Fn(Roll<T>) -> Option<u64>,
        mut is_goal: impl FnMut(Arrival<T>) -> bool,
    ) -> Result<Route<T>, RouteError> {
        check_ends(from, from, |point| self.contains(point))?;
        let at = move |point, orientation: Orientation| {
            Position::new(point, die.with_orientation(orientation))
        };
        let price = move |point, [before, after]: [_; 2], direction| {
            rule(Roll::ending_in(at(point, before), direction, after))
        };
        let graph = BoardGraph::<_, false>::new(self, from, die.orientation(), price);
        let found = graph.search(|point, orientation, has_rolled| {
            is_goal(Arrival::new(at(point, orientation), has_rolled))
        });
        found.map(|found| self.to_route(die, from, found))
    }

    fn to_route<T: Copy>(&self, die: Die<T>, from: Point, found: Found) -> Route<T> {
        Route {
            ground: Ground::Board(self.clone()),
            start: Position::new(from, die),
            end: Position::new(found.point, die.with_orientation(found.orientation)),
            rolls: found.rolls,
            cost: found.cost,
        }
    }
}
