//! Whether a real cube of any size can show some stickers.
//!
//! Its corners, and on an odd size its middle edges and centres, obey the laws of the 3×3×3. Every
//! other sticker keeps to an orbit of 24 places. An orbit of edges must hold each piece once, and
//! an orbit of centres each colour four times. These orbits may be permuted with either parity: a
//! slice move is an odd permutation of its edges, and swapping two centres of one colour is unseen.

use grid_geom::{Orientation, Side};

use super::CubeN;
use crate::arrays::{self, MapCopy};
use crate::cubes::cube::{InvalidCubeError, check_counts, check_skeleton};
use crate::names::place::Place;

impl CubeN {
    /// Takes `6 * size * size` stickers in facelet order.
    pub(crate) fn from_homes(size: usize, homes: &[Side]) -> Result<Self, InvalidCubeError> {
        check_counts(homes)?;
        let stickers = Stickers { size, homes };
        let skeleton =
            arrays::from_fn(|facelet| homes[Place::of_skeleton(facelet, size).index(size)]);
        check_skeleton(&skeleton, size.is_multiple_of(2))?;
        // One quarter of a face meets every orbit. On its border, the skeleton is already checked.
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
    /// The stickers on the orbit of a place, in the order of the rotations that lead there.
    fn orbit(&self, face: Side, row: usize, column: usize) -> [Side; 24] {
        let place = Place { face, row, column };
        Orientation::ALL
            .map_copy(|rotation| self.homes[place.rotated(rotation, self.size).index(self.size)])
    }

    /// Whether an orbit of wings, the edge pieces off the middle, has each one once. A wing cannot
    /// flip in place, so the order of its two colours tells it from the other wing with the same two.
    fn has_each_edge(&self, column: usize) -> bool {
        let fronts = self.orbit(Side::Front, 0, column);
        let tops = self.orbit(Side::Up, self.size - 1, column);
        let mut seen = [[false; 6]; 6];
        fronts.into_iter().zip(tops).all(|(front, top)| {
            front.axis() != top.axis()
                && !core::mem::replace(&mut seen[front.index()][top.index()], true)
        })
    }

    fn has_four_of_each_color(&self, row: usize, column: usize) -> bool {
        check_counts(&self.orbit(Side::Up, row, column)).is_ok()
    }
}
