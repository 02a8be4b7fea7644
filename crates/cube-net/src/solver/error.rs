//! Why a solver of a [`CubeN`](crate::CubeN) gives no solution.

use crate::cubes::WrongCubeError;
use crate::engine::budget::Stopped;

/// Why a solver of a [`CubeN`](crate::CubeN) with a budget gives no solution.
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
