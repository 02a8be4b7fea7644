//! A position, however the cube is held.

use grid_geom::{Orientation, Side};

use crate::appearance::mask::bringing_down;
use crate::cubes::Cube;
use crate::names::PieceSet;

/// With the feature `cases`.
impl Cube {
    /// This cube, rotated so that the centre that starts on `side` is down.
    ///
    /// Cases are recognised with the last layer on top. A smart cube reports its turns as if it
    /// were never rotated, so its state needs this first.
    ///
    /// ```
    /// use cube_net::{Cube, Moves, Oll, Side};
    ///
    /// let sune_on_the_bottom = Cube::apply(&"L D2 L' D' L D' L'".parse::<Moves>()?);
    /// assert_eq!(Oll::of(sune_on_the_bottom), None);
    /// assert_eq!(Oll::of(sune_on_the_bottom.with_down(Side::Up)), Oll::new(27));
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    #[must_use]
    pub fn with_down(self, side: Side) -> Self {
        self * Self::rotation(bringing_down(self.orientation().place_of(side)))
    }

    /// This cube in the colours of Roux's two blocks, if they are built at the bottom.
    pub(super) fn named_by_blocks(self) -> Option<Self> {
        let mut recolored = Orientation::ALL
            .into_iter()
            .map(|held| self.recolored(held));
        recolored.find(|cube| cube.solved_pieces().contains(PieceSet::BLOCKS))
    }

    /// Whether these places look as they do on a solved cube that is `held` so.
    #[inline]
    pub(super) fn has_solved(self, places: PieceSet, held: Orientation) -> bool {
        self.agreeing(Self::rotation(held)).contains(places)
    }
}
