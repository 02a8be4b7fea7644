//! Where a figure stands on a lock, and which way it faces.

use crate::lock::Lock;

/// Columns and rows.
pub(super) type Size = (u8, u8);

/// The column and the row of a dot.
pub(super) type Position = (u8, u8);

/// Figures are drawn at the top left of the largest lock. Its dots are called *cells*, to tell them
/// from the dots of a pattern's own lock.
pub(super) const CANVAS: Lock = match Lock::new(Lock::MAX_SIDE, Lock::MAX_SIDE) {
    Ok(lock) => lock,
    Err(_) => unreachable!(),
};

pub(super) const fn cell((column, row): Position) -> u8 {
    row * CANVAS.columns() + column
}

/// A rectangle of a lock's dots.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Frame {
    top_left: Position,
    bottom_right: Position,
}

impl Frame {
    pub(super) const fn filling(lock: Lock) -> Self {
        Self {
            top_left: (0, 0),
            bottom_right: (lock.columns() - 1, lock.rows() - 1),
        }
    }

    /// The smallest that holds some dots, of which there must be at least one.
    pub(super) fn around(positions: impl IntoIterator<Item = Position>) -> Self {
        let (mut left, mut top, mut right, mut bottom) = (u8::MAX, u8::MAX, 0, 0);
        for (column, row) in positions {
            (left, right) = (left.min(column), right.max(column));
            (top, bottom) = (top.min(row), bottom.max(row));
        }
        Self {
            top_left: (left, top),
            bottom_right: (right, bottom),
        }
    }

    /// Every size, in every place.
    pub(super) fn all(lock: Lock) -> impl Iterator<Item = Self> {
        let spans = |count| (0..count).flat_map(|last| (0..=last).map(move |first| (first, last)));
        spans(lock.columns()).flat_map(move |(left, right)| {
            spans(lock.rows()).map(move |(top, bottom)| Self {
                top_left: (left, top),
                bottom_right: (right, bottom),
            })
        })
    }

    const fn size(self) -> Size {
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        (right - left + 1, bottom - top + 1)
    }

    pub(super) const fn dot_count(self) -> u8 {
        self.size().0 * self.size().1
    }

    /// How many steps lead once round its edges.
    pub(super) const fn border_len(self) -> usize {
        2 * (self.size().0 + self.size().1 - 2) as usize
    }

    pub(super) fn is_step_along_border(self, (x, y): Position, (to_x, to_y): Position) -> bool {
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        match (x.abs_diff(to_x), y.abs_diff(to_y)) {
            (1, 0) => y == top || y == bottom,
            (0, 1) => x == left || x == right,
            _ => false,
        }
    }

    pub(super) fn positions(self) -> impl Iterator<Item = Position> {
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (column, row)))
    }

    /// The eight ways to turn and mirror a figure in it, by the size at which the figure must be
    /// drawn: its rows run along the frame's rows or its columns, from any of the four corners.
    pub(super) fn placements(self) -> [(Size, [Placement; 4]); 2] {
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        let from_corners = |strides| corners.map(|corner| Placement { corner, strides });
        let (columns, rows) = self.size();
        [
            ((columns, rows), from_corners((1, CANVAS.columns()))),
            ((rows, columns), from_corners((CANVAS.columns(), 1))),
        ]
    }
}

/// Maps the dots of a frame to the cells of an upright figure.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The dot that goes to cell 0.
    corner: Position,
    /// What each column and each row away from that corner adds to a cell's number.
    strides: (u8, u8),
}

impl Placement {
    #[inline]
    pub(super) const fn cell_at(self, (column, row): Position) -> u8 {
        let Self { corner, strides } = self;
        column.abs_diff(corner.0) * strides.0 + row.abs_diff(corner.1) * strides.1
    }
}
