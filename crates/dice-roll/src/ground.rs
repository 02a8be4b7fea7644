use core::ops::RangeInclusive;

use grid_geom::Point;

use crate::Board;

/// The cells on which a route runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ground {
    Strip { rows: RangeInclusive<i64> },
    Board(Board),
}

impl Ground {
    pub(crate) fn contains(&self, point: Point) -> bool {
        match self {
            Self::Strip { rows } => rows.contains(&point.y),
            Self::Board(board) => board.contains(point),
        }
    }

    /// Whether the same rolls fare the same from both cells.
    pub(crate) fn is_alike_from(&self, one: Point, other: Point) -> bool {
        match self {
            Self::Strip { .. } => one.y == other.y,
            Self::Board(_) => one == other,
        }
    }
}
