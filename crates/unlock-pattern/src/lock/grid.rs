//! The grid of dots and its rules.

use core::fmt;

use grid_geom::{Point, Segment, Symmetry};

use crate::sets::DotSet;

/// When a stroke may pass over a dot that is not yet taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Rule {
    /// Never.
    #[default]
    Android,
    /// Unless the stroke is horizontal, vertical or at 45°. The rules differ from 3×5 up.
    LineageOs,
}

/// A grid of dots, the least length of a pattern on it, and a [`Rule`].
///
/// Dots are numbered from 0, row by row from the top left:
///
/// ```text
/// 0 1 2      0  1  2  3
/// 3 4 5      4  5  6  7
/// 6 7 8      8  9 10 11
/// ```
///
/// Every other value starts from its lock, and values on different locks are never equal.
///
/// ```
/// use unlock_pattern::{Lock, Rule};
///
/// let lock = Lock::new(5, 5)?;
/// assert!(lock.pattern([5, 0, 14, 9]).is_err()); // it passes over dot 7
/// assert!(lock.with_rule(Rule::LineageOs).pattern([5, 0, 14, 9]).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lock {
    columns: u8,
    rows: u8,
    min_length: u8,
    rule: Rule,
}

/// Why there is no such [`Lock`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LockError {
    /// A side is 0 or over [`Lock::MAX_SIDE`].
    #[error("a lock has 1 to {max} dots a side, not {columns}×{rows}", max = Lock::MAX_SIDE)]
    Size {
        /// The columns asked for.
        columns: u8,
        /// The rows asked for.
        rows: u8,
    },
    /// The least length is under 2 or over [`Lock::MAX_DOTS`].
    #[error("the least length is 2 to {max} dots, not {length}", max = Lock::MAX_DOTS)]
    MinLength {
        /// The length asked for.
        length: usize,
    },
}

impl Lock {
    /// The stock lock: 3×3, at least four dots, [`Rule::Android`].
    pub const ANDROID: Self = Self {
        columns: 3,
        rows: 3,
        min_length: 4,
        rule: Rule::Android,
    };

    /// The most columns, and the most rows.
    pub const MAX_SIDE: u8 = 8;

    /// The most dots on a lock, and so in a pattern.
    pub const MAX_DOTS: usize = (Self::MAX_SIDE * Self::MAX_SIDE) as usize;

    /// A lock of this size, with Android's rule and least length.
    ///
    /// # Errors
    ///
    /// If a side is 0 or over [`MAX_SIDE`](Self::MAX_SIDE).
    pub const fn new(columns: u8, rows: u8) -> Result<Self, LockError> {
        match (columns, rows) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => Ok(Self {
                columns,
                rows,
                ..Self::ANDROID
            }),
            _ => Err(LockError::Size { columns, rows }),
        }
    }

    /// The same lock under another rule.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// The same lock with another least length. With fewer dots than that, it has no patterns.
    ///
    /// # Errors
    ///
    /// If `length` is under 2 or over [`MAX_DOTS`](Self::MAX_DOTS).
    pub const fn with_min_length(self, length: usize) -> Result<Self, LockError> {
        match length {
            2..=Self::MAX_DOTS => Ok(Self {
                min_length: length as u8,
                ..self
            }),
            _ => Err(LockError::MinLength { length }),
        }
    }

    /// How many dots a row has.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// How many dots a column has.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many dots it has. They are `0..dot_count()`.
    pub const fn dot_count(self) -> u8 {
        self.columns * self.rows
    }

    /// The fewest dots in a pattern.
    pub const fn min_length(self) -> usize {
        self.min_length as usize
    }

    /// When a stroke may pass over a dot not yet taken.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The dot in a column and a row, counted from 0 at the top left, if there is one.
    pub const fn dot(self, column: u8, row: u8) -> Option<u8> {
        if column < self.columns && row < self.rows {
            Some(row * self.columns + column)
        } else {
            None
        }
    }

    /// The column and the row of a dot, if it is on the lock.
    pub const fn position(self, dot: u8) -> Option<(u8, u8)> {
        if self.has(dot) {
            Some(self.column_and_row(dot))
        } else {
            None
        }
    }

    /// The turns and mirrorings that map the lock onto itself: eight of a square, or else four.
    pub const fn symmetries(self) -> &'static [Symmetry] {
        Symmetry::of_rectangle(self.columns as u32, self.rows as u32)
    }
}

/// Geometry, for dots known to be on the lock.
impl Lock {
    pub(crate) const fn has(self, dot: u8) -> bool {
        dot < self.dot_count()
    }

    pub(crate) const fn all_dots(self) -> DotSet {
        DotSet::from_bits(u64::MAX >> (u64::BITS - self.dot_count() as u32))
    }

    pub(crate) const fn column_and_row(self, dot: u8) -> (u8, u8) {
        (dot % self.columns, dot / self.columns)
    }

    /// The columns and rows from one dot to another.
    #[inline]
    pub(crate) const fn offset(self, from: u8, to: u8) -> (i8, i8) {
        let ((x, y), (to_x, to_y)) = (self.column_and_row(from), self.column_and_row(to));
        (to_x as i8 - x as i8, to_y as i8 - y as i8)
    }

    pub(crate) const fn corners(self) -> DotSet {
        let dots = self.dot_count();
        let top = DotSet::only(0).with(self.columns - 1);
        top.with(dots - self.columns).with(dots - 1)
    }

    /// The dots that are at most so many columns and so many rows from one, itself included.
    #[cfg(feature = "rand")]
    pub(crate) fn dots_within(self, reach: u8, dot: u8) -> DotSet {
        let (column, row) = self.column_and_row(dot);
        let near = |at: u8, count: u8| at.saturating_sub(reach)..count.min(at + reach + 1);
        let in_top_row = DotSet::from_iter(near(column, self.columns)).bits();
        let rows = near(row, self.rows).map(|row| in_top_row << (row * self.columns));
        DotSet::from_bits(rows.sum())
    }

    /// `y` grows upwards, so that the names of the symmetries read as on the screen.
    const fn point(self, dot: u8) -> Point {
        let (column, row) = self.column_and_row(dot);
        Point::new(column as i64, (self.rows - 1 - row) as i64)
    }

    pub(crate) const fn segment(self, from: u8, to: u8) -> Segment {
        Segment::new(self.point(from), self.point(to))
    }

    /// Where a symmetry takes a dot, if the lock has that symmetry.
    pub(crate) fn image(self, dot: u8, symmetry: Symmetry) -> Option<u8> {
        let Point { x, y } =
            symmetry.apply(self.point(dot), self.columns.into(), self.rows.into())?;
        self.dot(x as u8, self.rows - 1 - y as u8)
    }

    /// The dots on a stroke, its ends included.
    pub(crate) fn stroke(self, from: u8, to: u8) -> DotSet {
        let steps = self.segment(from, to).steps() as u8;
        let (first, stride) = (from.min(to), from.abs_diff(to) / steps.max(1));
        (0..=steps).map(|step| first + step * stride).collect()
    }

    /// The pieces of a stroke: each two neighbouring dots on it, the lower first.
    pub(crate) fn pieces(self, from: u8, to: u8) -> impl Iterator<Item = (u8, u8)> {
        let dots = self.stroke(from, to);
        dots.iter().zip(dots.without_lowest().iter())
    }

    /// Whether the rule forbids a stroke of this slope to skip a dot.
    pub(crate) fn forbids_skipping(self, from: u8, to: u8) -> bool {
        match self.rule {
            Rule::Android => true,
            Rule::LineageOs => {
                let (width, height) = self.segment(from, to).extent();
                width == 0 || height == 0 || width == height
            }
        }
    }

    /// The dots that must be taken before a stroke, in the order that it passes over them.
    pub(crate) fn prerequisites(self, from: u8, to: u8) -> impl Iterator<Item = u8> {
        let steps = self.segment(from, to).steps() as i8;
        let stride = (to as i8 - from as i8) / steps.max(1);
        let end = if self.forbids_skipping(from, to) {
            steps
        } else {
            0
        };
        (1..end).map(move |step| from.wrapping_add_signed(step * stride))
    }
}

impl Default for Lock {
    fn default() -> Self {
        Self::ANDROID
    }
}

/// Prints the size alone, as `4×3` for four columns.
impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}
