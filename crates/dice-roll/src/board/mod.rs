//! Finite boards with holes.

mod map;
mod queue;
mod search;

use alloc::sync::Arc;

use grid_geom::{Direction, Orientation, Point};

use crate::ground::Ground;
use crate::replay::replay;
use crate::route::check_ends;
use crate::{Arrival, Die, Position, ReplayError, Roll, Rolls, Route, RouteError};
use search::{Found, Prices, Search};

pub use map::{ParseBoardError, ParseBoardErrorKind};

/// A finite rectangle of cells, some of which may be holes. Cloning it is cheap.
///
/// Its map has one line a row, top row first, with `.` for a cell and `#` for a hole. Reading also
/// takes any line ends, a byte-order mark, margins, and blank lines before and after.
///
/// ```text
/// 3  . . . .
/// 2  . # . .     the hole is (2, 2)
/// 1  . . . .
///    1 2 3 4
/// ```
///
/// ```
/// use dice_roll::{Board, Die, Handedness, Point};
///
/// let board: Board = "....\n.#..\n....".parse()?;
/// assert_eq!(board, Board::from_fn(4, 3, |point| point != Point::new(2, 2))?);
///
/// let die = Die::new(Handedness::Right, [1; 6]);
/// assert_eq!(board.route(die, Point::new(1, 2), Point::new(3, 2))?.cost(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    /// False for a hole, in the order of the map.
    cells: Arc<[bool]>,
}

impl Board {
    /// The most cells, holes included.
    pub const MAX_CELLS: usize = 1 << 22;
    /// The most rolls that a replay tries one by one, which is more than any search returns.
    /// A block that ends on the cell where it began counts for five passes at most.
    pub const MAX_REPLAYED_ROLLS: u64 = 1 << 26;

    /// A board without holes.
    ///
    /// # Errors
    ///
    /// If it would have no cells, or more than [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        Self::from_fn(width, height, |_| true)
    }

    /// A board with a hole wherever `is_cell` says no. The bottom-left cell is (1, 1).
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn from_fn(
        width: usize,
        height: usize,
        is_cell: impl FnMut(Point) -> bool,
    ) -> Result<Self, BoardError> {
        match width.saturating_mul(height) {
            0 => Err(BoardError::Empty),
            1..=Self::MAX_CELLS => {
                let row = |y| (1..=width as i64).map(move |x| Point::new(x, y));
                let cells = (1..=height as i64)
                    .rev()
                    .flat_map(row)
                    .map(is_cell)
                    .collect();
                Ok(Self {
                    width,
                    height,
                    cells,
                })
            }
            _ => Err(BoardError::TooManyCells { width, height }),
        }
    }

    /// How many columns it has.
    pub const fn width(&self) -> usize {
        self.width
    }

    /// How many rows it has.
    pub const fn height(&self) -> usize {
        self.height
    }

    /// Whether a die can stand there: the point is inside, and is no hole.
    #[inline]
    pub fn contains(&self, Point { x, y }: Point) -> bool {
        (1..=self.width as i64).contains(&x)
            && (1..=self.height as i64).contains(&y)
            && self.cells[(self.height - y as usize) * self.width + x as usize - 1]
    }

    /// A cheapest route under [the contest's rule](Roll::contest_rule), arriving any way up.
    ///
    /// # Errors
    ///
    /// If an end is off the board, or holes part the two.
    pub fn route(&self, die: Die, from: Point, to: Point) -> Result<Route, RouteError> {
        check_ends(from, to, |point| self.contains(point))?;
        let tops = die.tops();
        let found = Search::new(self, from, die.orientation()).run(
            Prices::ByArrival,
            |_, orientation, direction| Some(tops[orientation.rolled(direction).index()].into()),
            |point, _, _| point == to,
        );
        found.map(|found| self.to_route(die, from, found))
    }

    /// A cheapest route under the caller's rule, to the first arrival that the goal accepts.
    ///
    /// `rule` gives the cost of a [`Roll`] between two cells, or `None` to forbid it. `is_goal` is
    /// asked about the start, and then about each position that rolls reach, cheapest first. Among
    /// equally cheap routes, the choice is the same on every platform. Time and memory are linear
    /// in the cells. For labels that are not `Copy`, pass [`Die::as_ref`].
    ///
    #[doc = include_str!("puzzles.md")]
    ///
    /// # Errors
    ///
    /// If the start is off the board, no arrival is a goal, or the least cost is past `u64`.
    pub fn search<T: Copy>(
        &self,
        die: Die<T>,
        from: Point,
        rule: impl Fn(Roll<T>) -> Option<u64>,
        mut is_goal: impl FnMut(Arrival<T>) -> bool,
    ) -> Result<Route<T>, RouteError> {
        check_ends(from, from, |point| self.contains(point))?;
        let at = |point, orientation: Orientation| {
            Position::new(point, die.with_orientation(orientation))
        };
        let mut search = |greatest_cost: u64| {
            Search::new(self, from, die.orientation()).run(
                Prices::ByRoll,
                |point, orientation, direction| {
                    rule(Roll::new(at(point, orientation), direction))
                        .map(|cost| cost.min(greatest_cost))
                },
                |point, orientation, has_rolled| {
                    is_goal(Arrival::new(at(point, orientation), has_rolled))
                },
            )
        };
        match search(u64::MAX) {
            // The dear rolls may not lead to the goal either. With free rolls, that shows.
            Err(RouteError::CostOverflow) => search(0).and(Err(RouteError::CostOverflow)),
            found => found.map(|found| self.to_route(die, from, found)),
        }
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

    /// The rolls that the board and the rule allow, clockwise from north, each with its cost.
    /// There are none from a point that is off the board.
    ///
    /// ```
    /// use dice_roll::{Board, Die, Direction, Handedness, Point, Roll};
    ///
    /// let (board, die) = (Board::new(2, 2)?, Die::new(Handedness::Right, [1, 2, 3, 4, 5, 6]));
    /// let choices: Vec<_> = board
    ///     .legal_rolls(die, Point::new(1, 1), Roll::contest_rule)
    ///     .map(|(roll, cost)| (roll.direction(), cost))
    ///     .collect();
    /// assert_eq!(choices, [(Direction::North, 2), (Direction::East, 4)]);
    /// # Ok::<(), dice_roll::BoardError>(())
    /// ```
    pub fn legal_rolls<T: Copy>(
        &self,
        die: Die<T>,
        from: Point,
        rule: impl Fn(Roll<T>) -> Option<u64>,
    ) -> impl Iterator<Item = (Roll<T>, u64)> {
        Direction::ALL
            .into_iter()
            .map(move |direction| Roll::new(Position::new(from, die), direction))
            .filter(move |roll| self.contains(from) && self.contains(roll.after().point()))
            .filter_map(move |roll| Some((roll, rule(roll)?)))
    }

    /// The route that these rolls make under [the contest's rule](Roll::contest_rule).
    ///
    /// # Errors
    ///
    /// As for [`replay_with`](Self::replay_with).
    pub fn replay(&self, die: Die, from: Point, rolls: &Rolls) -> Result<Route, ReplayError> {
        self.replay_with(die, from, rolls, Roll::contest_rule)
    }

    /// The route that these rolls make under the caller's rule.
    ///
    /// # Errors
    ///
    /// Names the first roll that leaves the board or is forbidden. It also fails if the start is
    /// off the board, the cost is past `u64`, or the rolls pass
    /// [`MAX_REPLAYED_ROLLS`](Self::MAX_REPLAYED_ROLLS).
    pub fn replay_with<T: Copy>(
        &self,
        die: Die<T>,
        from: Point,
        rolls: &Rolls,
        rule: impl Fn(Roll<T>) -> Option<u64>,
    ) -> Result<Route<T>, ReplayError> {
        replay(
            Ground::Board(self.clone()),
            Position::new(from, die),
            rolls,
            rule,
        )
    }
}

/// Why a [`Board`] cannot have a size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width or the height is 0.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// More than [`Board::MAX_CELLS`].
    #[error(
        "a board has at most {} cells, and {width} by {height} is more",
        Board::MAX_CELLS
    )]
    TooManyCells {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
}
