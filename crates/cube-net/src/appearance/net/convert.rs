//! From a cube to its net, and back.

use alloc::vec::Vec;

use grid_geom::Side;

use super::Net;
use crate::appearance::scheme::Scheme;
use crate::arrays::MapCopy;
use crate::cubes::{Cube, CubeN, InvalidCubeError};

impl Cube {
    /// Its net, in the default colours.
    pub fn to_net(self) -> Net {
        Net {
            size: 3,
            homes: self.homes().map_copy(Some).into(),
            scheme: Scheme::DEFAULT,
        }
    }
}

impl CubeN {
    /// Its net, in the default colours.
    pub fn to_net(&self) -> Net {
        let mut homes = Vec::with_capacity(6 * self.size() * self.size());
        self.stickers()
            .for_each(|(home, is_hidden)| homes.push((!is_hidden).then_some(home)));
        Net {
            size: self.size(),
            homes,
            scheme: Scheme::DEFAULT,
        }
    }
}

impl TryFrom<&Net> for Cube {
    type Error = InvalidCubeError;

    /// Checks that a real 3×3×3 can look like the net. Its centres may be anywhere that a rotation
    /// can put them.
    fn try_from(net: &Net) -> Result<Self, InvalidCubeError> {
        if net.size != 3 {
            return Err(InvalidCubeError::WrongSize { size: net.size });
        }
        let mut homes = [Side::Up; 54];
        net.copy_homes(&mut homes)?;
        Self::from_homes(&homes).map_err(|error| net.in_own_letters(error))
    }
}

impl TryFrom<&Net> for CubeN {
    type Error = InvalidCubeError;

    /// Checks that a real cube of the net's size can look like it.
    fn try_from(net: &Net) -> Result<Self, InvalidCubeError> {
        let mut homes = alloc::vec![Side::Up; net.homes.len()];
        net.copy_homes(&mut homes)?;
        Self::from_homes(net.size, &homes).map_err(|error| net.in_own_letters(error))
    }
}

impl Net {
    /// Copies out the side where each sticker starts, or finds one that is hidden.
    fn copy_homes(&self, homes: &mut [Side]) -> Result<(), InvalidCubeError> {
        for (facelet, (copy, home)) in homes.iter_mut().zip(&self.homes).enumerate() {
            *copy = home.ok_or_else(|| InvalidCubeError::HiddenSticker {
                face: Side::ALL[facelet / (self.size * self.size)],
            })?;
        }
        Ok(())
    }

    /// Makes an error name a colour by the letter that this net shows.
    fn in_own_letters(&self, mut error: InvalidCubeError) -> InvalidCubeError {
        if let InvalidCubeError::WrongCount { home, letter, .. } = &mut error {
            *letter = self.scheme.color(*home).letter();
        }
        error
    }
}
