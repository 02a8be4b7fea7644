//! Reduction, which [`Solver4`] uses.
//!
//! Three phases gather each face's centres and pair each edge's wings, and avoid both parities as they do. Face turns
//! then treat the cube as a 3×3×3, and a [`Solver`](crate::Solver) finishes it.
//!
//! In the crate's source, `src/solver/reduction/method.md` has the phases, why they end, the optimisations and the sources.

mod byte_maps;
mod centers;
pub(crate) mod cube;
mod near_solved;
mod pairing;
mod phase;
mod phase_one;
mod phase_three;
mod phase_two;
pub(crate) mod reducer;

mod solver;
mod symmetry;

pub use solver::Solver4;
