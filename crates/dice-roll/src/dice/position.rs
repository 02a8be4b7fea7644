//! A die on a cell, and what a rule and a goal are told about it.

use grid_geom::{Direction, Orientation, Point};

use super::die::Die;

/// A die on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<T = u32> {
    point: Point,
    die: Die<T>,
}

impl<T> Position<T> {
    /// This die on this cell.
    pub const fn new(point: Point, die: Die<T>) -> Self {
        Self { point, die }
    }

    /// The same position with each of the die's labels replaced.
    pub fn map<U>(self, relabel: impl FnMut(T) -> U) -> Position<U> {
        Position::new(self.point, self.die.map(relabel))
    }
}

impl<T: Copy> Position<T> {
    /// The cell.
    pub const fn point(&self) -> Point {
        self.point
    }

    /// The die, as it stands there.
    pub const fn die(&self) -> Die<T> {
        self.die
    }

    /// The position after a roll. A route on a strip may pass an end of `i64` and come back, so the
    /// column wraps; a caller that shows it must check for that.
    pub(crate) const fn rolled(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        let point = Point::new(self.point.x.wrapping_add(dx), self.point.y.wrapping_add(dy));
        Self::new(point, self.die.rolled(direction))
    }
}

/// One roll from a cell to its neighbour.
///
/// A *rule* is a function from a roll to its cost, or to `None` if the roll is forbidden. It must
/// give the same answer whenever it is asked. [`Board::search`](crate::Board::search) has examples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll<T = u32> {
    before: Position<T>,
    direction: Direction,
    /// A search knows this already, and so spares its rule a lookup.
    orientation_after: Orientation,
}

impl<T: Copy> Roll<T> {
    pub(crate) const fn new(before: Position<T>, direction: Direction) -> Self {
        let orientation_after = before.die.orientation().rolled(direction);
        Self::ending_in(before, direction, orientation_after)
    }

    pub(crate) const fn ending_in(
        before: Position<T>,
        direction: Direction,
        orientation_after: Orientation,
    ) -> Self {
        Self {
            before,
            direction,
            orientation_after,
        }
    }

    /// Which way the die goes.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The cell that it leaves, and the die there.
    pub const fn before(&self) -> Position<T> {
        self.before
    }

    /// The cell that it enters, and the die there.
    pub const fn after(&self) -> Position<T> {
        let Position { point, die } = self.before.rolled(self.direction);
        Position::new(point, die.with_orientation(self.orientation_after))
    }
}

impl Roll {
    /// The contest's rule: every roll is allowed, and costs the label on top after it.
    #[inline]
    pub const fn contest_rule(self) -> Option<u64> {
        Some(self.after().die.top() as u64)
    }
}

/// A position that [`Board::search`](crate::Board::search) has reached, and asks the goal about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrival<T = u32> {
    position: Position<T>,
    has_rolled: bool,
}

impl<T: Copy> Arrival<T> {
    pub(crate) const fn new(position: Position<T>, has_rolled: bool) -> Self {
        Self {
            position,
            has_rolled,
        }
    }

    /// The cell.
    pub const fn point(&self) -> Point {
        self.position.point
    }

    /// The die, as it stands there.
    pub const fn die(&self) -> Die<T> {
        self.position.die
    }

    /// False at the outset, and true after any roll, even one that leads back to the start.
    pub const fn has_rolled(&self) -> bool {
        self.has_rolled
    }
}
