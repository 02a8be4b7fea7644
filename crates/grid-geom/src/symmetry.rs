use crate::{Point, Turn};

/// One of the eight symmetries of a square. A rectangle has the first four.
///
/// The names read with north at the top.
///
/// ```
/// use grid_geom::{Point, Symmetry};
///
/// assert_eq!(Symmetry::of_rectangle(4, 3).len(), 4);
/// assert_eq!(Symmetry::MirrorX.apply(Point::new(0, 1), 4, 3), Some(Point::new(3, 1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Leaves every cell where it is.
    #[default]
    Identity,
    /// Swaps east and west.
    MirrorX,
    /// Swaps north and south.
    MirrorY,
    /// A half turn.
    HalfTurn,
    /// Swaps `x` and `y`.
    Transpose,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn counterclockwise.
    Counterclockwise,
    /// Mirrors in the diagonal that [`Transpose`](Self::Transpose) does not.
    AntiTranspose,
}

impl Symmetry {
    /// Every symmetry of a square.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::MirrorX,
        Self::MirrorY,
        Self::HalfTurn,
        Self::Transpose,
        Self::Clockwise,
        Self::Counterclockwise,
        Self::AntiTranspose,
    ];

    /// The symmetries that map a rectangle of cells onto itself, the identity first.
    pub const fn of_rectangle(columns: u32, rows: u32) -> &'static [Self] {
        Self::ALL.split_at(if columns == rows { 8 } else { 4 }).0
    }

    /// The symmetry that turns a square about its centre.
    #[inline]
    pub const fn rotation(turn: Turn) -> Self {
        match turn {
            Turn::Zero => Self::Identity,
            Turn::Clockwise => Self::Clockwise,
            Turn::Half => Self::HalfTurn,
            Turn::Counterclockwise => Self::Counterclockwise,
        }
    }

    /// Where it takes a cell of the rectangle from `(0, 0)` to `(columns - 1, rows - 1)`.
    ///
    /// `None` if the cell is outside, or the rectangle lacks this symmetry.
    #[inline]
    pub const fn apply(self, cell: Point, columns: u32, rows: u32) -> Option<Point> {
        let Point { x, y } = cell;
        let (last_x, last_y) = (columns as i64 - 1, rows as i64 - 1);
        let inside = 0 <= x && x <= last_x && 0 <= y && y <= last_y;
        if !inside || self as usize >= Self::of_rectangle(columns, rows).len() {
            return None;
        }
        Some(match self {
            Self::Identity => cell,
            Self::MirrorX => Point::new(last_x - x, y),
            Self::MirrorY => Point::new(x, last_y - y),
            Self::HalfTurn => Point::new(last_x - x, last_y - y),
            Self::Transpose => Point::new(y, x),
            Self::Clockwise => Point::new(y, last_x - x),
            Self::Counterclockwise => Point::new(last_y - y, x),
            Self::AntiTranspose => Point::new(last_y - y, last_x - x),
        })
    }
}
