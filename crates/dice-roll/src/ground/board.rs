//! Finite boards with holes.

use alloc::sync::Arc;

use grid_geom::Point;

use super::size::{BoardError, MAX_CELLS, Size};

/// A finite rectangle of cells, some of which may be holes. Cloning it is cheap.
///
/// For cells that hold something, make it from a [`Map`](crate::Map).
///
/// Its text has one line a row, top row first, with `.` for a cell and `#` for a hole. Reading also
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
    pub(crate) size: Size,
    /// False for a hole, in the order of the map.
    pub(super) cells: Arc<[bool]>,
}

impl Board {
    /// The most cells, holes included.
    pub const MAX_CELLS: usize = MAX_CELLS;
    /// The most rolls that a replay tries one by one, which is more than any search returns. Laps
    /// that only repeat are skipped, so a block that ends where it began is tried five times at most.
    pub const MAX_REPLAYED_ROLLS: u64 = 1 << 26;

    /// Whether the two share their cells, which shows them equal without a look at each.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cells, &other.cells)
    }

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
        let size = Size::new(width, height)?;
        let cells = size.points().map(is_cell).collect();
        Ok(Self { size, cells })
    }

    /// How many columns it has.
    pub const fn width(&self) -> usize {
        self.size.width
    }

    /// How many rows it has.
    pub const fn height(&self) -> usize {
        self.size.height
    }

    /// Whether a die can stand there: the point is inside, and is no hole.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.size
            .index(point)
            .is_some_and(|index| self.cells[index])
    }

    /// A bit for each direction in which this cell of the board has a neighbour.
    #[inline]
    pub(crate) fn open_sides(&self, point: Point) -> u32 {
        let Size { width, height } = self.size;
        let column = point.x as usize - 1;
        let index = (height - point.y as usize) * width + column;
        // A step off the top or the bottom row leads outside the list.
        let is_cell = |index: usize| u32::from(self.cells.get(index).is_some_and(|&cell| cell));
        let north = is_cell(index.wrapping_sub(width));
        let east = is_cell(index + 1) & u32::from(column + 1 < width);
        let south = is_cell(index + width);
        let west = is_cell(index.wrapping_sub(1)) & u32::from(column > 0);
        north | east << 1 | south << 2 | west << 3
    }

    pub(crate) fn has_hole_at(&self, point: Point) -> bool {
        self.size
            .index(point)
            .is_some_and(|index| !self.cells[index])
    }
}

#[cfg(test)]
mod tests {
    use grid_geom::Direction;

    use super::*;

    #[test]
    fn open_sides_stop_at_holes_and_edges() {
        for (width, height) in [(1, 1), (1, 4), (4, 1), (2, 2), (3, 3)] {
            for holes in 0..1u32 << (width * height) {
                let size = Size::new(width, height).unwrap();
                let is_cell = |point| holes >> size.index(point).unwrap() & 1 == 0;
                let board = Board::from_fn(width, height, is_cell).unwrap();
                for point in size.points().filter(|&point| is_cell(point)) {
                    let has_neighbor = |way: Direction| board.contains(point.step(way).unwrap());
                    let bits =
                        Direction::ALL.map(|way| u32::from(has_neighbor(way)) << way.index());
                    assert_eq!(board.open_sides(point), bits.iter().sum(), "{board:?}");
                }
            }
        }
    }
}
