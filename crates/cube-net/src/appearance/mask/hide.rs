//! Putting a mask on a cube.

use grid_geom::Side;

use super::shown::{Mask, MaskError};
use crate::cubes::cube::{CENTER_FACELETS, CORNER_FACELETS, EDGE_FACELETS, PIECE, TWIST};
use crate::cubes::{Cube, CubeN};
use crate::names::place::Place;

impl CubeN {
    /// Hides the stickers that now lie outside a mask. They stay hidden wherever they go, in nets
    /// and in pictures.
    ///
    /// # Errors
    ///
    /// If the mask is for another size. The cube is then as it was.
    pub fn put_mask(&mut self, mask: &Mask) -> Result<(), MaskError> {
        let size = self.size();
        mask.check_fits(size)?;
        self.hide(|face, row, column| !mask.shows(Place { face, row, column }, size));
        Ok(())
    }
}

impl Cube {
    /// This state, as if the mask had been put on while the cube was still solved.
    ///
    /// ```
    /// use cube_net::{Cube, Mask, Moves};
    ///
    /// let scramble: Moves = "R U F2 D' L".parse()?;
    /// let where_the_cross_is = Cube::apply(&scramble).masked(&Mask::CROSS)?;
    /// assert_eq!(where_the_cross_is.to_net().to_string().matches('W').count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the mask is for another size.
    pub fn masked(self, mask: &Mask) -> Result<CubeN, MaskError> {
        let (shown, origins) = (mask.shown_facelets()?, self.facelet_origins());
        let mut cube = CubeN::from(self);
        cube.hide(|face, row, column| !shown[origins[Place { face, row, column }.index(3)]]);
        Ok(cube)
    }

    /// For each facelet, the facelet where its sticker starts.
    pub(crate) fn facelet_origins(self) -> [usize; 54] {
        let mut origins = [0; 54];
        for (place, byte) in CORNER_FACELETS.iter().zip(self.corners()) {
            carry(&mut origins, &CORNER_FACELETS, byte, place);
        }
        for (place, byte) in EDGE_FACELETS.iter().zip(self.edges()) {
            carry(&mut origins, &EDGE_FACELETS, byte, place);
        }
        for (place, [facelet]) in Side::ALL.into_iter().zip(CENTER_FACELETS) {
            [origins[facelet]] = CENTER_FACELETS[self.center_at(place).index()];
        }
        origins
    }
}

/// Notes the home facelets of the piece that a cube's byte names, at the place where it sits.
#[inline]
fn carry<const SIDES: usize>(
    origins: &mut [usize; 54],
    homes: &[[usize; SIDES]],
    byte: u8,
    place: &[usize; SIDES],
) {
    let (piece, twist) = (usize::from(byte & PIECE), usize::from(byte / TWIST));
    // Each twist moves every sticker on to the next side of the place.
    for (sticker, home) in homes[piece].into_iter().enumerate() {
        origins[place[(sticker + twist) % SIDES]] = home;
    }
}

impl Mask {
    /// Whether it shows each facelet of the 3×3×3.
    pub(crate) fn shown_facelets(&self) -> Result<[bool; 54], MaskError> {
        self.check_fits(3)?;
        let mut shown = [false; 54];
        Place::all(3).for_each(|place| shown[place.index(3)] = self.shows(place, 3));
        Ok(shown)
    }
}
