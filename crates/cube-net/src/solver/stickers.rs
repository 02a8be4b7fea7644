//! Reads the pieces of a [`CubeN`] for a solver of one size.

use alloc::vec::Vec;

use grid_geom::{Axis, Side};

use crate::arrays::MapCopy;
use crate::cubes::cube::TWIST;
use crate::cubes::{Cube, CubeN};
use crate::engine::budget::Stopped;
use crate::names::place::Place;
use crate::names::{Corner, letter};

/// Why a [`Solver2`](crate::Solver2) or a [`Solver4`](crate::Solver4) does not take a cube.
///
/// No error is for a state that cannot be reached, since no [`CubeN`] has one: reading it fails
/// with an [`InvalidCubeError`](crate::InvalidCubeError) that names the fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WrongCubeError {
    /// The cube is not of the solver's size.
    #[error("the cube is of size {size}, and this solver is for size {expected}")]
    WrongSize {
        /// The cube's size.
        size: usize,
        /// The solver's size.
        expected: usize,
    },
    /// A mask hides some of the cube.
    #[error(
        "the sticker at row {row}, column {column} of face {} is hidden, counted from 0",
        char::from(letter(*face))
    )]
    HiddenSticker {
        /// The first face with a hidden sticker.
        face: Side,
        /// The row of its first hidden sticker, as the face lies on the net.
        row: usize,
        /// That sticker's column.
        column: usize,
    },
}

/// Why a [`Solver2`](crate::Solver2) or a [`Solver4`](crate::Solver4) with a budget gives no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveCubeNError {
    /// The solver does not take this cube.
    #[error(transparent)]
    WrongCube(#[from] WrongCubeError),
    /// The budget stopped the search.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The stickers of a real cube, with none hidden.
pub(super) struct Stickers {
    size: usize,
    /// In facelet order, the side where each sticker starts.
    homes: Vec<Side>,
}

impl Stickers {
    pub(super) fn new(cube: &CubeN, expected: usize) -> Result<Self, WrongCubeError> {
        let size = cube.size();
        if size != expected {
            return Err(WrongCubeError::WrongSize { size, expected });
        }
        let mut homes = Vec::with_capacity(6 * size * size);
        for (Place { face, row, column }, (home, is_hidden)) in
            Place::all(size).zip(cube.stickers())
        {
            if is_hidden {
                return Err(WrongCubeError::HiddenSticker { face, row, column });
            }
            homes.push(home);
        }
        Ok(Self { size, homes })
    }

    /// The side where the sticker at a place starts.
    pub(super) fn home_at(&self, place: Place) -> Side {
        self.homes[place.index(self.size)]
    }

    /// A 3×3×3 with these corners. Its other pieces are at home, whatever the parity.
    pub(super) fn corners(&self) -> Cube {
        let corners = Corner::ALL.map_copy(|place| {
            let sides = place.sides();
            let mut homes = sides.map_copy(|face| {
                let facelet = Place::of_piece(face, &sides).index(3);
                self.home_at(Place::of_skeleton(facelet, self.size))
            });
            let twist = homes
                .iter()
                .take_while(|home| home.axis() != Axis::Y)
                .count();
            homes.rotate_left(twist);
            let corner = Corner::ALL
                .iter()
                .position(|corner| corner.sides() == homes);
            corner.expect("a `CubeN` has only real corners") as u8 + twist as u8 * TWIST
        });
        Cube::from_bytes(corners, Cube::SOLVED.edges())
    }
}
