//! Which stickers a mask shows.

use alloc::vec::Vec;

use grid_geom::{Orientation, Side, Turn};
use thiserror::Error;

use super::preset::{Preset, Presets};
use crate::cubes::SizeError;
use crate::names::PieceSet;
use crate::names::place::Place;

/// The stickers of the solved cube that matter. Pictures show the others in grey, and text as `.`.
///
/// Put a mask on a cube, then turn it: hidden stickers travel with their pieces. The four stages
/// fit every size, and any other set is for one size.
///
/// The stages are those of a solve whose cross has **the colour that starts down**: white in the
/// default scheme, and yellow in the WCA's. For another colour, see [`on_side`](Self::on_side) and
/// [`solved_sides`](Self::solved_sides).
///
/// As text, a mask is the names of stages, such as `cross` or `f2l+oll`, or else the solved cube's
/// facelet string with `.` for each hidden sticker. A stage may name the side of its cross, as in
/// `f2l:U`. Letter case and spaces do not matter.
///
/// ```
/// use cube_net::{Alg, CubeN, Mask};
///
/// let sune: Alg = "R U R' U R U2 R'".parse()?;
/// let mut cube = CubeN::solved(3)?;
/// cube.put_mask(&Mask::OLL)?;
/// cube.set_up_case(&sune)?;
/// assert!(cube.to_net().compact().to_string().starts_with("   .Y.\n   YYY\n   YY.\n"));
///
/// // The case has its first two layers whole, but not its top face.
/// let mut case = CubeN::solved(3)?;
/// case.set_up_case(&sune)?;
/// assert!(Mask::F2L.is_solved(&case.to_net())?);
/// assert!(!Mask::OLL.is_solved(&case.to_net())?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mask(pub(super) Shown);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Shown {
    /// At least one of the stages that fit every size.
    Stages(Presets),
    /// A flag for each facelet.
    Listed { size: usize, facelets: Vec<bool> },
}

/// Why a [`Mask`] cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MaskError {
    /// The mask lists the stickers of another size.
    #[error("the mask is for size {mask}, not {size}")]
    WrongSize {
        /// The size that the mask is for.
        mask: usize,
        /// The size that it was used on.
        size: usize,
    },
}

impl Mask {
    /// The down face's edges, and every centre but the top one. A 2×2×2 has none of these.
    pub const CROSS: Self = Self(Shown::Stages(Presets::of(Preset::Cross, Side::Down)));
    /// Every layer but the top one.
    pub const F2L: Self = Self(Shown::Stages(Presets::of(Preset::F2l, Side::Down)));
    /// The top face.
    pub const OLL: Self = Self(Shown::Stages(Presets::of(Preset::Oll, Side::Down)));
    /// The top layer: the top face and the four rows around it.
    pub const PLL: Self = Self(Shown::Stages(Presets::of(Preset::Pll, Side::Down)));

    /// The mask that shows each sticker for whose face, row and column `shows` is true.
    ///
    /// ```
    /// use cube_net::Mask;
    ///
    /// let corners = Mask::from_fn(3, |_, row, column| row != 1 && column != 1)?;
    /// assert!(corners.to_string().starts_with("U.U...U.UR.R"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no cube has that size.
    pub fn from_fn(
        size: usize,
        mut shows: impl FnMut(Side, usize, usize) -> bool,
    ) -> Result<Self, SizeError> {
        SizeError::check(size)?;
        Ok(Self::listing(size, |place| {
            shows(place.face, place.row, place.column)
        }))
    }

    /// The mask of the 3×3×3 that shows these pieces.
    pub(crate) fn of_pieces(pieces: PieceSet) -> Self {
        Self::listing(3, |place| pieces.has_sticker(place, 3))
    }

    pub(crate) fn listing(size: usize, shows: impl FnMut(Place) -> bool) -> Self {
        let facelets = Place::all(size).map(shows).collect();
        Self(Shown::Listed { size, facelets })
    }

    /// The one size that it fits, or `None` if it fits them all.
    pub fn size(&self) -> Option<usize> {
        match self.0 {
            Shown::Stages(_) => None,
            Shown::Listed { size, .. } => Some(size),
        }
    }

    /// The mask that shows what either one shows.
    ///
    /// # Errors
    ///
    /// If the two are for different sizes.
    pub fn union(&self, other: &Self) -> Result<Self, MaskError> {
        match (&self.0, &other.0) {
            (Shown::Stages(these), Shown::Stages(those)) => {
                Ok(Self(Shown::Stages(these.union(*those))))
            }
            (&Shown::Listed { size, .. }, _) | (_, &Shown::Listed { size, .. }) => {
                other.check_fits(size)?;
                Ok(Self::listing(size, |place| {
                    self.shows(place, size) || other.shows(place, size)
                }))
            }
        }
    }

    /// This mask for a solve that starts on another side: what it shows of the down side, it then
    /// shows of `side`. So `OLL.on_side(Side::Up)` is the down face.
    ///
    /// The mask gets there by `z`, `z2` or `z'`, or to the front or the back by `x` or `x'`.
    ///
    /// ```
    /// use cube_net::{Cube, Mask, Scheme, Side};
    ///
    /// let white_cross = Mask::CROSS.on_side(Side::Up); // the WCA's scheme has white on top
    /// assert_eq!(white_cross.to_string(), "cross:U");
    /// let net = Cube::SOLVED.masked(&white_cross)?.to_net().with_scheme(Scheme::WCA);
    /// assert_eq!(net.to_string().matches('W').count(), 5);
    /// # Ok::<(), cube_net::MaskError>(())
    /// ```
    #[must_use]
    pub fn on_side(&self, side: Side) -> Self {
        self.rotated(taking_bottom_to(side))
    }

    /// The mask turned as a whole, for a set that [`on_side`](Self::on_side) cannot place, such as
    /// each of a cube's 24 first blocks.
    #[must_use]
    pub fn rotated(&self, rotation: Orientation) -> Self {
        match self.0 {
            Shown::Stages(presets) => Self(Shown::Stages(presets.rotated(rotation))),
            Shown::Listed { size, .. } => {
                let back = rotation.inverse();
                Self::listing(size, |place| self.shows(place.rotated(back, size), size))
            }
        }
    }

    pub(crate) fn check_fits(&self, size: usize) -> Result<(), MaskError> {
        match self.size() {
            Some(mask) if mask != size => Err(MaskError::WrongSize { mask, size }),
            _ => Ok(()),
        }
    }

    pub(crate) fn shows(&self, place: Place, size: usize) -> bool {
        match &self.0 {
            Shown::Stages(presets) => presets
                .iter()
                .any(|(preset, bottom)| preset.shows(place, size, bottom)),
            Shown::Listed { facelets, .. } => facelets[place.index(size)],
        }
    }
}

/// The rotation that moves what is made for the down face onto this side.
pub(crate) const fn taking_bottom_to(side: Side) -> Orientation {
    bringing_down(side).inverse()
}

/// The one rotation, if any is needed, by which a cuber brings a side to the bottom.
pub(crate) const fn bringing_down(side: Side) -> Orientation {
    match side {
        Side::Down => Orientation::IDENTITY,
        Side::Right => const { Orientation::rotation(Side::Front, Turn::Clockwise) },
        Side::Up => const { Orientation::rotation(Side::Front, Turn::Half) },
        Side::Left => const { Orientation::rotation(Side::Front, Turn::Counterclockwise) },
        Side::Back => const { Orientation::rotation(Side::Right, Turn::Clockwise) },
        Side::Front => const { Orientation::rotation(Side::Right, Turn::Counterclockwise) },
    }
}
