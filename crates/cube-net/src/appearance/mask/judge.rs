//! Whether the stickers of a mask are solved, and on which sides.

use alloc::vec::Vec;

use grid_geom::{Orientation, Side};

use super::shown::{Mask, MaskError};
use crate::appearance::net::Net;
use crate::cubes::Cube;
use crate::names::place::Place;

impl Mask {
    /// Whether the cube can be held so that each of the mask's places has its solved colour.
    ///
    /// The colours are the mask's own, however the cube is held: [`F2L`](Self::F2L) asks about the
    /// colour that starts down. For any colour, see [`solved_sides`](Self::solved_sides).
    ///
    /// On an odd size, the stages must also agree with the middle of each face, so that a last
    /// layer that is one `U` off is not solved. Any other set is judged by itself: give it the
    /// centres if they matter. Only the mask's own places count, so check an OLL algorithm with
    /// the [`union`](Self::union) of [`F2L`](Self::F2L) and [`OLL`](Self::OLL).
    ///
    /// # Errors
    ///
    /// If the mask is for another size.
    pub fn is_solved(&self, net: &Net) -> Result<bool, MaskError> {
        let size = net.size();
        self.check_fits(size)?;
        Ok(Orientation::ALL.into_iter().any(|held| {
            let mut shown = Place::all(size).filter(|&place| self.shows(place, size));
            self.middles_allow(net, held)
                && shown.all(|place| net.home_at(place.rotated(held, size)) == Some(place.face))
        }))
    }

    /// The sides on which this mask [is solved](Self::is_solved), once it is put
    /// [on that side](Self::on_side) and turned about it in any of the four ways.
    ///
    /// A side is named by where it starts, so [`Scheme::color`](crate::Scheme::color) gives its
    /// colour. They come in the order of [`Side::ALL`].
    ///
    /// # Errors
    ///
    /// If the mask is for another size.
    pub fn solved_sides(&self, net: &Net) -> Result<Vec<Side>, MaskError> {
        let size = net.size();
        self.check_fits(size)?;
        let colors_under = |laid| {
            let shown = Place::all(size).filter(|&place| self.shows(place, size));
            face_colors(shown.map(|place| (place.face, net.home_at(place.rotated(laid, size)))))
        };
        Ok(matching_sides(colors_under, |held| {
            self.middles_allow(net, held)
        }))
    }

    /// Stages must agree with the fixed centres of an odd size. Other masks need not.
    fn middles_allow(&self, net: &Net, held: Orientation) -> bool {
        self.size().is_some() || net.size().is_multiple_of(2) || net.middles_allow(held)
    }
}

impl Cube {
    /// The sides on which a stage is whole: see [`Mask::solved_sides`].
    ///
    /// ```
    /// use cube_net::{Color, Cube, Mask, Moves, Scheme, Side};
    ///
    /// let cube = Cube::apply(&"z2 R U R' U R U2 R'".parse::<Moves>()?);
    /// assert_eq!(cube.solved_sides(&Mask::F2L)?, [Side::Up]);
    /// assert_eq!(Scheme::WCA.color(Side::Up), Color::WHITE);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the mask is for another size.
    pub fn solved_sides(self, mask: &Mask) -> Result<Vec<Side>, MaskError> {
        let shown = mask.shown_facelets()?;
        // Rotating the cube under the mask is much faster than rotating each of the mask's places.
        let colors_under = |laid: Orientation| {
            let homes = (self * Self::rotation(laid.inverse())).homes();
            let shown = (0..54).filter(|&facelet| shown[facelet]);
            face_colors(shown.map(|facelet| (Side::ALL[facelet / 9], Some(homes[facelet]))))
        };
        let centers = self.orientation();
        Ok(matching_sides(colors_under, |held| {
            mask.size().is_some() || held == centers
        }))
    }
}

/// The colour that lies under each face of a mask, or `None` for a face that shows nothing.
type FaceColors = [Option<Side>; 6];

/// Takes each shown sticker's face on the mask, and the colour under it. It fails if a face covers
/// two colours, or a hidden sticker.
fn face_colors(stickers: impl Iterator<Item = (Side, Option<Side>)>) -> Option<FaceColors> {
    let mut colors = [None; 6];
    for (face, color) in stickers {
        if *colors[face.index()].get_or_insert(color?) != color? {
            return None;
        }
    }
    Some(colors)
}

/// Lays a mask over a cube in each of the 24 ways, and finds the sides on which it would have the
/// colours that lie under it. `may_be_held` tells whether the cube can count as held in some way.
fn matching_sides(
    colors_under: impl Fn(Orientation) -> Option<FaceColors>,
    may_be_held: impl Fn(Orientation) -> bool,
) -> Vec<Side> {
    let mut is_solved = [false; 6];
    for laid in Orientation::ALL {
        let Some(colors) = colors_under(laid) else {
            continue;
        };
        // Each rotation of the mask itself gives its faces other colours.
        for rotation in Orientation::ALL {
            let has_color = |face: Side| {
                colors[face.index()].is_none_or(|color| rotation.side_at(color) == face)
            };
            if Side::ALL.into_iter().all(has_color) && may_be_held(rotation.inverse().then(laid)) {
                is_solved[rotation.place_of(Side::Down).index()] = true;
            }
        }
    }
    Side::ALL
        .into_iter()
        .filter(|side| is_solved[side.index()])
        .collect()
}
