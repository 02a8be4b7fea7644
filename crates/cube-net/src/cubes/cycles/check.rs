//! Which stickers can make a cycle.

use smallvec::SmallVec;
use thiserror::Error;

use super::Cycle;
use crate::cubes::cube::InvalidCubeError;
use crate::cubes::size::SizeError;
use crate::names::Facelet;

/// Why some stickers make no [`Cycle`], or some cycles no [cube](crate::CubeN::from_cycles).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CycleError {
    /// A cycle has no stickers.
    #[error("a cycle needs at least one sticker")]
    Empty,
    /// Two stickers of a cycle are in different [orbits](crate::state::Orbit).
    #[error("{sticker} is not in the orbit of {first}, so no move takes one to the other")]
    DifferentOrbits {
        /// The cycle's first sticker.
        first: Facelet,
        /// The first that is not in its orbit.
        sticker: Facelet,
    },
    /// A cycle takes a wing to a place the wrong way round, or ends in a flip of wings.
    #[error(
        "a wing cannot flip: its sticker reaches {}, but never {sticker}",
        sticker.stickers().last().unwrap_or(*sticker)
    )]
    FlippedWing {
        /// Where the wing's sticker would have to go.
        sticker: Facelet,
    },
    /// The pieces of a cycle have too few stickers for its twist.
    #[error("the piece at {sticker} cannot come round with a twist of {twist}")]
    WrongTwist {
        /// The cycle's first sticker.
        sticker: Facelet,
        /// The twist.
        twist: u8,
    },
    /// A piece is named twice, in one cycle or in two, by any of its stickers.
    #[error("the piece at {sticker} is named twice")]
    RepeatedPiece {
        /// Its second name.
        sticker: Facelet,
    },
    /// The cube's size lacks a sticker.
    #[error("a cube of size {size} has no sticker {sticker}")]
    MissingSticker {
        /// The sticker.
        sticker: Facelet,
        /// The size.
        size: usize,
    },
    /// No cube has the size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// No turning reaches the state, which has a lone flipped edge for example.
    #[error(transparent)]
    Invalid(#[from] InvalidCubeError),
}

grid_geom::serialize_error! {
    CycleError: Empty, DifferentOrbits { sticker }, FlippedWing { sticker }, WrongTwist { sticker },
    RepeatedPiece { sticker }, MissingSticker { sticker }, Size; Invalid(0)
}

impl Cycle<Facelet> {
    /// The cycle that takes each sticker to the next and the last to the first, where it arrives
    /// with a [twist](Self::twist). That is 0 for a plain cycle.
    ///
    /// ```
    /// use cube_net::{CubeN, Cycle, Side, state::Facelet};
    ///
    /// let centers = [Side::Up, Side::Front].map(|face| Facelet::at(6, face, 1, 2).unwrap());
    /// let swap = Cycle::new(centers, 0)?;
    /// assert_eq!(swap.to_string(), "(Ub3l Fu3l)");
    /// assert!(!CubeN::from_cycles(6, &[swap].into_iter().collect())?.is_solved());
    /// # Ok::<(), cube_net::state::CycleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no sticker, two are of one piece or of different orbits, a wing would flip, or
    /// the pieces cannot have the twist.
    pub fn new(stickers: impl IntoIterator<Item = Facelet>, twist: u8) -> Result<Self, CycleError> {
        let mut stickers = stickers.into_iter();
        let mut cycle = Self::starting_at(stickers.next().ok_or(CycleError::Empty)?);
        stickers.try_for_each(|sticker| cycle.push(sticker))?;
        cycle.set_twist(twist).map(|()| cycle)
    }

    pub(super) fn starting_at(first: Facelet) -> Self {
        let stops = SmallVec::from_slice(&[first]);
        Self { stops, twist: 0 }
    }

    pub(super) fn push(&mut self, sticker: Facelet) -> Result<(), CycleError> {
        let first = self.stops[0];
        let can_reach = |target: Facelet| target.quarter == first.quarter;
        if !sticker.stickers().any(can_reach) {
            return Err(CycleError::DifferentOrbits { first, sticker });
        }
        if sticker.stickers().any(|other| self.stops.contains(&other)) {
            return Err(CycleError::RepeatedPiece { sticker });
        }
        if !can_reach(sticker) {
            return Err(CycleError::FlippedWing { sticker });
        }
        self.stops.push(sticker);
        Ok(())
    }

    pub(super) fn set_twist(&mut self, twist: u8) -> Result<(), CycleError> {
        let first = self.stops[0];
        match first.stickers().nth(twist.into()) {
            None => Err(CycleError::WrongTwist {
                sticker: first,
                twist,
            }),
            Some(sticker) if sticker.quarter != first.quarter => {
                Err(CycleError::FlippedWing { sticker })
            }
            Some(_) => {
                self.twist = twist;
                Ok(())
            }
        }
    }
}
