//! Uniformly random cubes of any size.

use alloc::vec::Vec;

use rand::Rng;

use super::draw::permutation;
use crate::cubes::{Cube, CubeN, Orbit, OrbitKind, SizeError};
use crate::names::place::Place;

/// With the feature `rand`.
impl CubeN {
    /// A cube of some size, with each state equally likely. An odd size has its fixed centres at
    /// home, and size 3 is [`Cube::random`]'s. An even size has none, and comes held in any way.
    ///
    /// The same generator in the same state gives the same cube on every platform.
    ///
    /// ```
    /// use cube_net::CubeN;
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    ///
    /// let mut rng = ChaCha8Rng::seed_from_u64(7);
    /// assert_ne!(CubeN::random(7, &mut rng)?, CubeN::random(7, &mut rng)?);
    /// # Ok::<(), cube_net::SizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the size is 0 or above [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn random<R: Rng + ?Sized>(size: usize, rng: &mut R) -> Result<Self, SizeError> {
        SizeError::check(size)?;
        let mut homes = Vec::from_iter(Place::all(size).map(|place| place.face));
        // Only the corners and the middle edges are tied to each other. Every other orbit is free.
        let skeleton = Self::from(Cube::random(rng));
        for orbit in Orbit::of_size(size) {
            let sources = match orbit.kind() {
                OrbitKind::Corners | OrbitKind::MiddleEdges => {
                    let same = Orbit::of(orbit.facelet(0), 3).expect("a 3×3×3 has these pieces");
                    skeleton.labels(same)
                }
                _ => permutation(rng),
            };
            orbit.paint(&mut homes, sources);
        }
        Ok(Self::from_homes_unchecked(size, &homes))
    }
}
