//! Random cubes and scrambles, from the caller's generator.

mod cube;
mod pieces;
mod random_move;
mod random_state;

pub use pieces::Pieces;
use rand::Rng;

/// A number in `0..bound`, uniform to within `bound` parts in 2⁶⁴.
///
/// The ranges of `rand` would do, but their results may change with its version and features.
fn below<R: Rng + ?Sized>(bound: usize, rng: &mut R) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize
}
