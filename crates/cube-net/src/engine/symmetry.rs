//! The 48 symmetries of the cube.
//!
//! The *conjugate* of a cube by a symmetry is the same scramble, done on a cube that is rotated or
//! seen in a mirror. Where a symmetry maps a problem's goal and moves to themselves, a cube and its
//! conjugate are equally far from the goal, so a table needs only one of them.

use grid_geom::{Direction, Orientation, Side, Turn};

use crate::arrays::{self, MapCopy};
use crate::cubes::cube::{Cube, PIECE, TWIST};
use crate::notation::Move;

/// A rotation, and then perhaps the *inversion*, which takes each piece through the middle of the
/// cube to the far side. The inversion commutes with every rotation, and with them gives all mirrors.
///
/// The number is `16 * axis + 8 * is_mirror + 4 * is_flipped + quarter_turns`, where `axis` says
/// which axis the rotation brings upright. So the first 16 keep the axis through `U` and `D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

/// Their rows are padded, so that a mask can stand in for the bounds check.
static PRODUCTS: [[Symmetry; 64]; 64] = {
    let mut table = [[Symmetry::IDENTITY; 64]; 64];
    let mut pair = 0;
    while pair < 48 * 48 {
        let (first, next) = (Symmetry((pair / 48) as u8), Symmetry((pair % 48) as u8));
        table[pair / 48][pair % 48] = Symmetry::new(
            first.rotation().then(next.rotation()),
            first.is_mirror() != next.is_mirror(),
        );
        pair += 1;
    }
    table
};

static MOVES: [[Move; 64]; 64] = {
    let mut table = [[Move::U; 64]; 64];
    let mut pair = 0;
    while pair < 48 * Move::COUNT {
        let (symmetry, single) = (Symmetry((pair % 48) as u8), Move::ALL[pair / 48]);
        let mut image = single.rotated(symmetry.rotation());
        if symmetry.is_mirror() {
            // The inversion takes `R` to `L'`. A half turn that swaps its axis takes it to `L`.
            let across = image.side().neighbor(Direction::North);
            image = image
                .rotated(Orientation::rotation(across, Turn::Half))
                .inverse();
        }
        table[pair % 48][pair / 48] = image;
        pair += 1;
    }
    table
};

impl Symmetry {
    pub(crate) const IDENTITY: Self = Self(0);
    /// How many symmetries keep an axis.
    pub(crate) const ABOUT_AN_AXIS: usize = 16;

    pub(crate) const fn new(rotation: Orientation, is_mirror: bool) -> Self {
        let (up, quarter_turns) = (rotation.index() / 4, rotation.index() % 4);
        Self((16 * (up % 3) + 8 * is_mirror as usize + 4 * (up / 3) + quarter_turns) as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..48).map(Self)
    }

    /// The symmetries that keep the axis through `U` and `D`, by their index.
    pub(crate) fn upright() -> [Self; Self::ABOUT_AN_AXIS] {
        arrays::from_fn(Self::upright_from_index)
    }

    /// Reads only the low four bits.
    #[inline]
    pub(crate) const fn upright_from_index(index: usize) -> Self {
        Self((index % Self::ABOUT_AN_AXIS) as u8)
    }

    /// Its place among the [`upright`](Self::upright) symmetries, of which it must be one.
    #[inline]
    pub(crate) const fn upright_index(self) -> usize {
        self.0 as usize % Self::ABOUT_AN_AXIS
    }

    /// Whether an [`upright`](Self::upright) symmetry turns the cube over.
    #[inline]
    pub(crate) const fn swaps_up_and_down(self) -> bool {
        (self.0 >> 2 ^ self.0 >> 3) & 1 == 1
    }

    pub(crate) const fn is_mirror(self) -> bool {
        self.0 & 8 != 0
    }

    pub(crate) const fn rotation(self) -> Orientation {
        let index = self.0 as usize;
        Orientation::ALL[4 * (index / 16 + 3 * (index / 4 % 2)) + index % 4]
    }

    /// This symmetry and then the next.
    #[inline]
    pub(crate) fn then(self, next: Self) -> Self {
        PRODUCTS[usize::from(self.0) % 64][usize::from(next.0) % 64]
    }

    #[inline]
    pub(crate) fn inverse(self) -> Self {
        static INVERSES: [Symmetry; 64] = {
            let mut table = [Symmetry::IDENTITY; 64];
            let mut index = 0;
            while index < 48 {
                let symmetry = Symmetry(index as u8);
                table[index] = Symmetry::new(symmetry.rotation().inverse(), symmetry.is_mirror());
                index += 1;
            }
            table
        };
        INVERSES[usize::from(self.0) % 64]
    }

    /// Where it takes a side.
    pub(crate) const fn side(self, side: Side) -> Side {
        let rotated = self.rotation().place_of(side);
        if self.is_mirror() {
            rotated.opposite()
        } else {
            rotated
        }
    }

    /// The move that does to the conjugate of a cube what `single` does to the cube.
    #[inline]
    pub(crate) fn conjugate_move(self, single: Move) -> Move {
        MOVES[usize::from(self.0) % 64][single.index() % 64]
    }

    /// What to multiply a cube by, on the left and on the right, to get its conjugate. That is right
    /// but for the twists of the corners, which a mirror reverses and no product can.
    pub(crate) fn factors(self) -> [Cube; 2] {
        let mut right = Cube::rotation(self.rotation());
        if self.is_mirror() {
            right *= Cube::from_bytes(FAR_CORNERS, FAR_EDGES);
        }
        [right.inverse(), right]
    }

    /// The conjugate of a cube whose centres are at home.
    pub(crate) fn conjugate(self, cube: Cube) -> Cube {
        let rotated = cube.rotated_scramble(self.rotation());
        if self.is_mirror() {
            inverted(rotated)
        } else {
            rotated
        }
    }
}

// For each place, the one across the middle of the cube.
const FAR_CORNERS: [u8; 8] = [6, 7, 4, 5, 2, 3, 0, 1];
const FAR_EDGES: [u8; 12] = [6, 7, 4, 5, 2, 3, 0, 1, 10, 11, 8, 9];

/// The rotations that bring each axis upright: those through `U`, `F` and `R`.
pub(crate) const UPRIGHTS: [Orientation; 3] = [
    Orientation::IDENTITY,
    Orientation::rotation(Side::Right, Turn::Clockwise),
    Orientation::rotation(Side::Front, Turn::Clockwise),
];

/// The conjugate by the inversion, in which clockwise twists look counterclockwise.
fn inverted(cube: Cube) -> Cube {
    let (corners, edges) = (cube.corners(), cube.edges());
    let corners = FAR_CORNERS.map_copy(|place| {
        let corner = corners[usize::from(place)];
        FAR_CORNERS[usize::from(corner & PIECE)] | ((3 - corner / TWIST) % 3 * TWIST)
    });
    let edges = FAR_EDGES.map_copy(|place| {
        let edge = edges[usize::from(place)];
        FAR_EDGES[usize::from(edge & PIECE)] | edge & !PIECE
    });
    Cube::from_bytes(corners, edges)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_cubes_sides_and_products_agree() {
        let cube = Cube::apply(&[Move::R, Move::U, Move::F.inverse(), Move::L.half_turn()]);
        for symmetry in Symmetry::all() {
            for single in Move::FACE_TURNS {
                let image = symmetry.conjugate_move(single);
                assert_eq!(
                    symmetry.conjugate(cube * single),
                    symmetry.conjugate(cube) * image
                );
                assert_eq!(image.side(), symmetry.side(single.side()));
            }
            for next in Symmetry::all() {
                assert_eq!(
                    symmetry.then(next).conjugate(cube),
                    next.conjugate(symmetry.conjugate(cube))
                );
            }
            assert_eq!(symmetry.then(symmetry.inverse()), Symmetry::IDENTITY);
        }
        for symmetry in Symmetry::upright() {
            let top = if symmetry.swaps_up_and_down() {
                Side::Down
            } else {
                Side::Up
            };
            assert_eq!(symmetry.side(Side::Up), top);
        }
    }
}
