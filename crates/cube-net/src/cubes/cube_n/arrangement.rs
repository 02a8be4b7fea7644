//! What is in each orbit of a cube.

use alloc::vec::Vec;
use core::fmt;

use grid_geom::Side;

use super::CubeN;
use crate::cubes::orbit::Orbit;
use crate::cubes::permutation::is_odd;
use crate::names::Facelet;

/// What is in the places of one [`Orbit`], on some cube.
///
/// Places are fixed in space, as a [`Cube`](crate::Cube)'s are, so a rotation moves every piece and
/// may change a parity. To read a cube as if it were held another way, [rotate](CubeN::rotate) it
/// first. A mask changes nothing here: the pieces under it are read too.
///
/// ```
/// use cube_net::state::Occupant;
/// use cube_net::{CubeN, Side};
///
/// let mut cube = CubeN::solved(4)?;
/// cube.turn(&"2R".parse()?)?;
///
/// let wings = cube.arrangement("UFr".parse()?).unwrap();
/// assert_eq!(wings.at("UFr".parse()?), Some(Occupant::Sticker("FDr".parse()?)));
/// assert_eq!(wings.is_odd(), Some(true));
///
/// let centers = cube.arrangement("Ufr".parse()?).unwrap();
/// assert_eq!(centers.at("Ufr".parse()?), Some(Occupant::Color(Side::Front)));
/// assert_eq!(centers.is_odd(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arrangement {
    pub(super) orbit: Orbit,
    pub(super) labels: [u8; 24],
}

/// What is at one facelet of an [`Arrangement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occupant {
    /// A sticker of a corner, a middle edge or a wing, by the facelet where it belongs.
    Sticker(Facelet),
    /// A centre, by the face where it belongs. Any of that face's four places will do for it.
    Color(Side),
}

impl CubeN {
    /// What is in each of its orbits, in the order of [`Orbit::all`].
    pub fn arrangements(&self) -> impl Iterator<Item = Arrangement> + Clone {
        Orbit::of_size(self.size()).map(|orbit| self.arrangement_in(orbit))
    }

    /// What is in the orbit of a sticker. There is none for a fixed centre, or if this size lacks
    /// the sticker.
    pub fn arrangement(&self, sticker: Facelet) -> Option<Arrangement> {
        Orbit::of(sticker, self.size()).map(|orbit| self.arrangement_in(orbit))
    }

    pub(super) fn arrangement_in(&self, orbit: Orbit) -> Arrangement {
        let labels = self.labels(orbit);
        Arrangement { orbit, labels }
    }

    /// The [label](crate::cubes::orbit) of each spot of one of its orbits.
    pub(crate) fn labels(&self, orbit: Orbit) -> [u8; 24] {
        debug_assert_eq!(orbit.size(), self.size());
        let labels = orbit.labels(|place| self.home_at(place));
        labels.expect("a `CubeN` has only real pieces")
    }
}

impl Arrangement {
    /// Its orbit.
    pub const fn orbit(&self) -> Orbit {
        self.orbit
    }

    /// What is at a facelet, if that is one of [the orbit's](Orbit::stickers).
    pub fn at(&self, sticker: Facelet) -> Option<Occupant> {
        let (orbit, spot) = Orbit::locate(sticker, self.orbit.size())?;
        if orbit != self.orbit {
            return None;
        }
        let label = usize::from(self.labels[spot]);
        if orbit.kind().is_centers() {
            return Some(Occupant::Color(Side::ALL[label]));
        }
        let is_wings_other_sticker = sticker != orbit.facelet(spot);
        let mut homes = orbit.facelet(label).stickers();
        homes
            .nth(is_wings_other_sticker.into())
            .map(Occupant::Sticker)
    }

    /// Whether it takes an odd number of swaps to bring each piece to its place, however it is then
    /// turned. Centres have no parity, since a swap of two of one colour cannot be seen.
    pub fn is_odd(&self) -> Option<bool> {
        if self.orbit.kind().is_centers() {
            return None;
        }
        let piece_of = |spot| self.orbit.facelet(spot).first_sticker().rotation.index();
        let places = (0..24).filter(|&spot| piece_of(spot) == spot);
        let pieces = places.map(|spot| piece_of(self.labels[spot].into()) as u8);
        Some(is_odd(&Vec::from_iter(pieces)))
    }
}

/// Shows what is at each place.
impl fmt::Debug for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.orbit.places();
        f.debug_map()
            .entries(places.filter_map(|place| Some((place, self.at(place)?))))
            .finish()
    }
}
