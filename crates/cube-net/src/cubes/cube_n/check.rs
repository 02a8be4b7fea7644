//! Whether a real cube of any size can show some stickers.
//!
//! Its corners, and on an odd size its middle edges and centres, obey the laws of the 3×3×3. Every
//! other sticker keeps to an orbit of 24 places. An orbit of edges must hold each piece once, and
//! an orbit of centres each colour four times. These orbits may be permuted with either parity: a
//! slice move is an odd permutation of its edges, and swapping two centres of one colour is unseen.

use grid_geom::Side;

use super::CubeN;
use crate::arrays;
use crate::cubes::cube::{InvalidCubeError, check_counts, check_skeleton};
use crate::cubes::orbit::{Orbit, OrbitKind};
use crate::names::place::Place;

impl CubeN {
    /// Takes `6 * size * size` stickers in facelet order.
    pub(crate) fn from_homes(size: usize, homes: &[Side]) -> Result<Self, InvalidCubeError> {
        check_counts(homes)?;
        let home_at = |place: Place| homes[place.index(size)];
        let skeleton = arrays::from_fn(|facelet| home_at(Place::of_skeleton(facelet, size)));
        check_skeleton(&skeleton, size.is_multiple_of(2))?;
        for orbit in Orbit::of_size(size) {
            let copies = match orbit.kind() {
                OrbitKind::Corners | OrbitKind::MiddleEdges => continue,
                OrbitKind::Wings => 1,
                _ => 4,
            };
            if !orbit
                .labels(home_at)
                .is_some_and(|labels| has_at_most(copies, labels))
            {
                let Place { row, column, .. } = orbit.base();
                return Err(InvalidCubeError::WrongOrbit { row, column });
            }
        }
        Ok(Self::from_homes_unchecked(size, homes))
    }
}

/// Whether no label comes more often than so many times. With 24 spots to fill, none is then short.
fn has_at_most(copies: u8, labels: [u8; 24]) -> bool {
    let mut counts = [0; 24];
    for label in labels {
        counts[usize::from(label)] += 1;
    }
    counts.iter().all(|&count| count <= copies)
}
