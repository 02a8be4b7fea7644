//! Whether a real cube of any size can show some stickers.
//!
//! Its corners, and on an odd size its middle edges and centres, obey the laws of the 3×3×3. Every
//! other sticker keeps to an orbit of 24 places. An orbit of edges must hold each piece once, and
//! an orbit of centres each colour four times. No law of parity binds those: a slice swaps edges
//! alone, and centres of one colour can be swapped unseen.

use grid_geom::{Direction, Point, Side, Symmetry, Turn};

use super::CubeN;
use crate::InvalidCubeError;
use crate::cube::{check_counts, check_skeleton};

impl CubeN {
    /// Takes `6 * size * size` stickers in facelet order.
    pub(crate) fn from_homes(size: usize, homes: &[Side]) -> Result<Self, InvalidCubeError> {
        check_counts(homes)?;
        let stickers = Stickers { size, homes };
        stickers.check_skeleton()?;
        for row in 0..size / 2 {
            for column in row.min(1)..size.div_ceil(2) {
                let is_whole = match row {
                    0 => column == 0 || 2 * column + 1 == size || stickers.has_each_edge(column),
                    _ => stickers.has_four_of_each_color(row, column),
                };
                if !is_whole {
                    return Err(InvalidCubeError::WrongOrbit { row, column });
                }
            }
        }
        Ok(Self::from_homes_unchecked(size, homes))
    }
}

struct Stickers<'a> {
    size: usize,
    homes: &'a [Side],
}

impl Stickers<'_> {
    /// The sticker at a row and column of a face that is seen with the edge `top` at the top.
    fn at(&self, face: Side, top: Direction, row: usize, column: usize) -> Side {
        let (side, cell) = (
            self.size as u32,
            Point::new(column as i64, (self.size - 1 - row) as i64),
        );
        let Point { x, y } = Symmetry::rotation(Turn::ALL[top.index()])
            .apply(cell, side, side)
            .expect("the cell is on the face");
        self.homes[(face.index() * self.size + self.size - 1 - y as usize) * self.size + x as usize]
    }

    fn check_skeleton(&self) -> Result<(), InvalidCubeError> {
        let lines = [0, self.size / 2, self.size - 1];
        let skeleton = core::array::from_fn(|facelet| {
            self.at(
                Side::ALL[facelet / 9],
                Direction::North,
                lines[facelet / 3 % 3],
                lines[facelet % 3],
            )
        });
        check_skeleton(&skeleton, self.size.is_multiple_of(2))
    }

    /// An edge piece off the middle cannot flip in place, so its colours in order name it.
    fn has_each_edge(&self, column: usize) -> bool {
        let mut seen = [[false; 6]; 6];
        views().all(|(face, top)| {
            let neighbor = face.neighbor(top);
            let back = neighbor.direction_to(face).expect("they are adjacent");
            let (own, other) = (
                self.at(face, top, 0, column),
                self.at(neighbor, back, 0, self.size - 1 - column),
            );
            own.axis() != other.axis()
                && !core::mem::replace(&mut seen[own.index()][other.index()], true)
        })
    }

    fn has_four_of_each_color(&self, row: usize, column: usize) -> bool {
        let mut counts = [0; 6];
        views().for_each(|(face, top)| counts[self.at(face, top, row, column).index()] += 1);
        counts == [4; 6]
    }
}

fn views() -> impl Iterator<Item = (Side, Direction)> {
    Side::ALL
        .into_iter()
        .flat_map(|face| Direction::ALL.map(|top| (face, top)))
}
