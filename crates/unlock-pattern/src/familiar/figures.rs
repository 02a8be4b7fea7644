//! Letters and other familiar figures, drawn upright at any size.
//!
//! A figure is given by its *vertices*: its first dot, each dot where it turns, and its last dot.
//! The dots between them are filled in, as they are under a finger.

use super::frame::{CANVAS, Position, Size, cell};
use crate::lock::Lock;
use crate::pattern::DotList;
use crate::sets::DotSet;

#[derive(Clone, Copy)]
pub(super) enum Figure {
    /// Its vertices on 3×3. At another size they go to the first, middle and last column and row.
    Outline(&'static [u8]),
    /// Its vertices on 4×4, for a letter whose point is flat where there are two middle columns.
    Blunt(&'static [u8]),
    /// Every row in turn, to and fro. On 3×3 this is the S.
    Snake,
    /// Every row in turn, all the same way: the dots in the order of their numbers.
    Counting,
    /// From the edge inwards. On 3×3 this is the G.
    Spiral,
}

/// Each also stands for itself turned, mirrored and reversed: the Z for the N, the U for the C, and
/// the M for the W. The narrow ones take half the width, and are here to count as full figures.
pub(super) const FIGURES: [Figure; 31] = [
    Figure::Outline(&[0, 6, 8]),            // L
    Figure::Outline(&[0, 6, 7]),            // L, narrow
    Figure::Outline(&[1, 7, 8]),            // L, from the middle
    Figure::Outline(&[0, 2, 6]),            // 7
    Figure::Outline(&[0, 2, 6, 8]),         // Z
    Figure::Outline(&[0, 1, 7, 8]),         // Z, upright
    Figure::Outline(&[6, 0, 7, 1]),         // N, narrow
    Figure::Outline(&[0, 6, 8, 2]),         // U
    Figure::Outline(&[0, 6, 7, 1]),         // U, narrow
    Figure::Outline(&[1, 0, 6, 7]),         // C, narrow
    Figure::Outline(&[2, 8, 6, 3]),         // J
    Figure::Outline(&[7, 1, 0, 2]),         // T
    Figure::Outline(&[0, 8, 2, 6]),         // X
    Figure::Outline(&[3, 5, 1, 7]),         // +
    Figure::Outline(&[1, 3, 7, 5, 1]),      // O, as a diamond
    Figure::Outline(&[0, 2, 8, 6, 0]),      // O
    Figure::Outline(&[0, 7, 2]),            // V
    Figure::Blunt(&[0, 13, 14, 3]),         // V
    Figure::Outline(&[0, 3, 7, 5, 2]),      // V, or a round U
    Figure::Outline(&[6, 0, 4, 2, 8]),      // M
    Figure::Blunt(&[12, 0, 5, 6, 3, 15]),   // M
    Figure::Outline(&[6, 0, 7, 2, 8]),      // M, deep
    Figure::Blunt(&[12, 0, 13, 14, 3, 15]), // M, deep
    Figure::Outline(&[6, 0, 2, 5, 4]),      // P
    Figure::Outline(&[6, 0, 2, 5, 4, 8]),   // R
    Figure::Outline(&[2, 0, 3, 5, 8, 6]),   // S
    Figure::Outline(&[2, 1, 3, 5, 7, 6]),   // S, round
    Figure::Outline(&[1, 0, 3, 4, 7, 6]),   // S, narrow
    Figure::Snake,
    Figure::Counting,
    Figure::Spiral,
];

/// With fewer dots, a drawing looks like nothing in particular.
const MIN_DOTS: usize = 4;

/// A summary of a drawing. Comparing these rules out nearly every figure without drawing it.
#[derive(Clone, Copy)]
pub(super) struct Fingerprint {
    pub(super) length: u8,
    /// The [`stroke_bit`] of each of its strokes.
    pub(super) strokes: u32,
}

/// A one-bit hash of a stroke between two cells, the same in either direction.
#[inline]
pub(super) const fn stroke_bit(from: u8, to: u8) -> u32 {
    1 << ((from + to) % 32)
}

impl Fingerprint {
    const fn of(cells: &[u8]) -> Self {
        let (mut strokes, mut index) = (0, 1);
        while index < cells.len() {
            strokes |= stroke_bit(cells[index - 1], cells[index]);
            index += 1;
        }
        let length = cells.len() as u8;
        Self { length, strokes }
    }

    /// Of each of the [`FIGURES`], drawn at a size.
    pub(super) fn of_figures((columns, rows): Size) -> &'static [Self; FIGURES.len()] {
        static BY_LAST_CELL: [[Fingerprint; FIGURES.len()]; Lock::MAX_DOTS] = {
            let mut table = [[Fingerprint::of(&[]); FIGURES.len()]; Lock::MAX_DOTS];
            let mut entry = 0;
            while entry < Lock::MAX_DOTS * FIGURES.len() {
                let (last_cell, figure) = (entry / FIGURES.len(), entry % FIGURES.len());
                let (right, bottom) = CANVAS.column_and_row(last_cell as u8);
                let drawing = FIGURES[figure].draw((right + 1, bottom + 1));
                table[last_cell][figure] = Fingerprint::of(drawing.as_slice());
                entry += 1;
            }
            table
        };
        &BY_LAST_CELL[usize::from(cell((columns - 1, rows - 1)))]
    }
}

impl Figure {
    /// Its cells, in order. There are none if the size is too small for it.
    pub(super) const fn draw(self, size: Size) -> DotList {
        let (mut cells, mut taken) = (DotList::EMPTY, DotSet::EMPTY);
        let mut index = 1;
        while index < self.vertex_count(size) {
            let (Some(from), Some(to)) = (self.vertex(index - 1, size), self.vertex(index, size))
            else {
                return DotList::EMPTY;
            };
            let (from, to) = (cell(from), cell(to));
            let steps = CANVAS.segment(from, to).steps() as i8;
            let stride = (to as i8 - from as i8) / if steps == 0 { 1 } else { steps };
            let mut step = 0;
            while step <= steps {
                let cell = from.wrapping_add_signed(step * stride);
                if !taken.contains(cell) {
                    cells.push(cell);
                    taken = taken.with(cell);
                }
                step += 1;
            }
            index += 1;
        }
        match taken.len() < MIN_DOTS {
            true => DotList::EMPTY,
            false => cells,
        }
    }

    const fn vertex_count(self, (columns, rows): Size) -> u8 {
        match self {
            Self::Outline(vertices) | Self::Blunt(vertices) => vertices.len() as u8,
            Self::Spiral if rows > columns => 2 * columns + 1,
            Self::Snake | Self::Counting | Self::Spiral => 2 * rows,
        }
    }

    /// `None` if it needs a middle column or row, and the size has none.
    const fn vertex(self, index: u8, (columns, rows): Size) -> Option<Position> {
        let (right, bottom) = (columns - 1, rows - 1);
        Some(match self {
            Self::Outline(vertices) | Self::Blunt(vertices) => {
                let side = if matches!(self, Self::Blunt(_)) { 4 } else { 3 };
                let dot = vertices[index as usize];
                let column = scale(dot % side, side, columns);
                match (column, scale(dot / side, side, rows)) {
                    (Some(column), Some(row)) => (column, row),
                    _ => return None,
                }
            }
            Self::Snake => (index.div_ceil(2) % 2 * right, index / 2),
            Self::Counting => (index % 2 * right, index / 2),
            Self::Spiral => match (index / 4, index % 4) {
                (ring, 0) => (ring.saturating_sub(1), ring),
                (ring, 1) => (right - ring, ring),
                (ring, 2) => (right - ring, bottom - ring),
                (ring, _) => (ring, bottom - ring),
            },
        })
    }
}

/// Where a column or row of an outline, which has `side` of them, goes among `count`.
const fn scale(line: u8, side: u8, count: u8) -> Option<u8> {
    match line {
        0 => Some(0),
        _ if line == side - 1 => Some(count - 1),
        _ if count < 3 => None,
        1 => Some((count - 1) / 2),
        _ => Some(count / 2),
    }
}
