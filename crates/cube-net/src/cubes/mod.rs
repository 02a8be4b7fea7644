//! A cube as pieces and as stickers. Users find these in `state`, beside the scans that rest on them.

pub(crate) mod cube;
pub(crate) mod cube_n;
mod cycles;
pub(crate) mod facelets;
pub(crate) mod orbit;
pub(crate) mod permutation;
mod size;
mod wrong_cube;

pub use cube::{Cube, InvalidCubeError};
pub use cube_n::{Arrangement, CubeN, Occupant};
pub use cycles::{Cycle, CycleError, Cycles, ParseCyclesError, ParseCyclesErrorKind};
pub use facelets::{ParseFaceletsError, ParseFaceletsErrorKind};
pub use orbit::{Orbit, OrbitKind};
pub use size::SizeError;
pub use wrong_cube::WrongCubeError;
pub(crate) use wrong_cube::{MAX_SOLVED_SIZE, check_cube, corners_of_size2};
