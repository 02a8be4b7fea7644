//! Which [`CubeN`]s a solver, a search or a tutor takes.

use grid_geom::Side;

use super::cube::Cube;
use super::cube_n::CubeN;
use crate::names::letter;
use crate::names::place::Place;

/// The largest size that a [`SolverN`](crate::solver::SolverN) takes.
pub(crate) const MAX_SOLVED_SIZE: usize = 256;

/// Why a solver, such as a [`Solver2`](crate::Solver2), a [`SolverN`](crate::solver::SolverN) or a
/// [`Tutor2`](crate::tutor::Tutor2), does not take a [`CubeN`].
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
    /// The cube is larger than [`SolverN::MAX_SIZE`](crate::solver::SolverN::MAX_SIZE).
    #[error("the largest cube that is solved is of size {MAX_SOLVED_SIZE}, not {size}")]
    TooLarge {
        /// The cube's size.
        size: usize,
    },
    /// The cube to start from and the one to reach differ in size.
    #[error("no moves lead from a cube of size {from} to one of size {to}")]
    DifferentSizes {
        /// The size of the cube to start from.
        from: usize,
        /// The size of the cube to reach.
        to: usize,
    },
}

/// Refuses a cube of another size, or with a hidden sticker.
pub(crate) fn check_cube(cube: &CubeN, expected: usize) -> Result<(), WrongCubeError> {
    let size = cube.size();
    if size != expected {
        return Err(WrongCubeError::WrongSize { size, expected });
    }
    match cube.stickers().position(|(_, is_hidden)| is_hidden) {
        Some(index) => {
            let Place { face, row, column } = Place::at(index, size);
            Err(WrongCubeError::HiddenSticker { face, row, column })
        }
        None => Ok(()),
    }
}

/// A 3×3×3 with the corners of a 2×2×2.
pub(crate) fn corners_of_size2(cube: &CubeN) -> Result<Cube, WrongCubeError> {
    check_cube(cube, 2).map(|()| cube.corners())
}
