use crate::Turn;

/// One of the four directions on a grid.
///
/// ```text
///          North (+y)
/// West (-x)    +    East (+x)
///          South (-y)
/// ```
///
/// ```
/// use grid_geom::{Direction, Turn};
///
/// assert_eq!(Direction::North.turned(Turn::Clockwise), Direction::East);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Direction {
    /// Towards greater `y`.
    North,
    /// Towards greater `x`.
    East,
    /// Towards lesser `y`.
    South,
    /// Towards lesser `x`.
    West,
}

impl Direction {
    /// Every direction, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Its place in [`ALL`](Self::ALL).
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The direction after a turn, seen from above.
    #[inline]
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self.index() + turn.quarters() as usize) % 4]
    }

    /// The direction that leads back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(Turn::Half)
    }

    /// What one step adds to `x` and to `y`.
    #[inline]
    pub const fn offset(self) -> (i64, i64) {
        // A `match` may become a jump on the direction, which a search cannot predict.
        const CLOCKWISE_FROM_NORTH: &[(i64, i64); 4] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
        CLOCKWISE_FROM_NORTH[self.index()]
    }
}
