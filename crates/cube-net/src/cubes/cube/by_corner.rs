//! A cube as its corner `DBL` says that it is held, for methods that move the centres and for the 2×2×2.
//!
//! Inside the crate a 2×2×2 is a [`Cube`] of which only the corners count. Turns of `R`, `U` and `F` never move
//! `DBL`, so that corner stands in for the missing centres.

use grid_geom::Orientation;

use super::Cube;
use crate::names::Corner;

/// For each byte of a corner, the rotation that brings it to `DBL`.
static WITH_AT_DBL: [Orientation; 64] = {
    let mut rotations = [Orientation::IDENTITY; 64];
    let mut index = 0;
    while index < Orientation::ALL.len() {
        let rotation = Orientation::ALL[index];
        rotations[Cube::rotation(rotation).corners()[Corner::Dbl.index()] as usize] = rotation;
        index += 1;
    }
    rotations
};

impl Cube {
    /// As [`orientation`](Self::orientation), going by the corner that is at `DBL`.
    fn orientation_by_corner(self) -> Orientation {
        WITH_AT_DBL[usize::from(self.corners()[Corner::Dbl.index()]) % 64]
    }

    /// As [`named_by_centers`](Self::named_by_centers), but so that the corner at `DBL` is the solved one.
    pub(crate) fn named_by_corner(self) -> Self {
        self.recolored(self.orientation_by_corner())
    }

    /// The rotation after which the corner `DBL` is solved.
    pub(crate) fn bringing_corner_home(self) -> Orientation {
        self.inverse().orientation_by_corner()
    }
}
