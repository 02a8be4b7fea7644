//! How to index a stored face from any of its four edges.

/// Where the stickers of a face are stored, when it is seen with one of its edges at the top.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) top_left: usize,
    pub(super) down: isize,
    pub(super) right: isize,
}

impl Frame {
    /// The part of the face from a row and a column on.
    #[inline]
    pub(super) fn cropped(self, row: usize, column: usize) -> Self {
        Self {
            top_left: self.at(row, column),
            ..self
        }
    }

    #[inline]
    pub(super) fn at(self, row: usize, column: usize) -> usize {
        self.top_left
            .wrapping_add_signed(row as isize * self.down + column as isize * self.right)
    }
}
