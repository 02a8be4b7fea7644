//! The same puzzles on the `pathfinding` crate, with small states and rolls from a table.

use dice_roll::{Die, Direction, Orientation, Point};
use pathfinding::prelude::{astar, dijkstra};

type State = (i32, i32, Orientation);

pub(crate) struct Puzzle<F> {
    tops: [u64; 24],
    start: State,
    goal: (i32, i32),
    is_cell: F,
}

impl<F: Fn(Point) -> bool> Puzzle<F> {
    pub(crate) fn new(die: Die, from: Point, to: Point, is_cell: F) -> Self {
        Self {
            tops: Orientation::ALL.map(|held| die.with_orientation(held).top().into()),
            start: (from.x as i32, from.y as i32, die.orientation()),
            goal: (to.x as i32, to.y as i32),
            is_cell,
        }
    }

    fn successors(&self, (x, y, orientation): State) -> impl Iterator<Item = (State, u64)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let (dx, dy) = direction.offset();
            let (x, y, next) = (x + dx as i32, y + dy as i32, orientation.rolled(direction));
            (self.is_cell)(Point::new(x.into(), y.into()))
                .then(|| ((x, y, next), self.tops[next.index()]))
        })
    }

    pub(crate) fn dijkstra(&self) -> Option<u64> {
        dijkstra(
            &self.start,
            |&state| self.successors(state),
            |&(x, y, _)| (x, y) == self.goal,
        )
        .map(|(_, cost)| cost)
    }

    /// The estimate is the least label for each cell still to cross.
    pub(crate) fn astar(&self) -> Option<u64> {
        let least = self.tops.into_iter().min()?;
        let estimate = |&(x, y, _): &State| {
            least * u64::from(x.abs_diff(self.goal.0) + y.abs_diff(self.goal.1))
        };
        astar(
            &self.start,
            |&state| self.successors(state),
            estimate,
            |&(x, y, _)| (x, y) == self.goal,
        )
        .map(|(_, cost)| cost)
    }
}
