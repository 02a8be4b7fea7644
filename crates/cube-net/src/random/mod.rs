//! Random cubes, which need no solver: scrambles and the cases' random cubes are made from them.

#[cfg(feature = "rand")]
mod cube;
#[cfg(feature = "rand")]
mod cube_n;
#[cfg(feature = "rand")]
pub(crate) mod draw;
mod pieces;

pub use pieces::Pieces;
