//! Colour neutrality: one search for the goal on every side.

use grid_geom::{Orientation, Side};

use super::builder::Search;
use super::error::SearchError;

use crate::cubes::cube::Cube;
use crate::notation::Moves;

/// A shortest solution with one side in the role of the down face, from [`Search::shortest_on`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SideSolution {
    rotation: Orientation,
    /// The moves of the search's own set, for the cube once it is held with that side down.
    held: Moves,
}

impl SideSolution {
    /// The side that stands for the down face: a place in space, on the cube as it lies.
    ///
    /// Its colour is that of [`Cube::center_at`]. Ask the cube that was scrambled, and not the one
    /// that [`Cube::named_by_centers`] made of it.
    pub const fn side(&self) -> Side {
        self.rotation.place_of(Side::Down)
    }

    /// How the goal was [rotated](crate::Goal::rotated) to lie on that side.
    pub const fn rotation(&self) -> Orientation {
        self.rotation
    }

    /// The moves that reach the rotated goal, on the cube as it lies.
    ///
    /// They are of the move set [rotated](crate::MoveSet::rotated) alike, which for a set such as
    /// the face turns is the same set.
    pub fn moves(&self) -> Moves {
        self.held.rotated(self.rotation)
    }

    /// The same solution as a solver would do it: up to two rotations that bring the side down, and
    /// then moves of the search's own set.
    pub fn moves_with_inspection(&self) -> Moves {
        let mut moves = Moves::of_rotation(self.rotation.inverse());
        moves.extend(&self.held);
        moves
    }
}

impl Search {
    /// A shortest solution with `side` in the role of the down face, for colour-neutral solvers.
    ///
    /// It is the best of the four ways to hold the cube with that side down, so `xcross` takes the
    /// best of four slots. To fix one way, build a search for the [rotated](crate::Goal::rotated)
    /// goal.
    ///
    /// # Errors
    ///
    /// If the goal is unreachable in all four ways, or the search reaches its node limit.
    pub fn shortest_on(
        &self,
        side: Side,
        cube: impl Into<Cube>,
    ) -> Result<SideSolution, SearchError> {
        self.best_of_four_holds(side, cube.into())
    }

    /// [`shortest_on`](Self::shortest_on) for each of [`Side::ALL`].
    pub fn shortest_on_each_side(
        &self,
        cube: impl Into<Cube>,
    ) -> [Result<SideSolution, SearchError>; 6] {
        self.best_of_each_side(cube.into())
    }

    fn best_of_each_side(&self, cube: Cube) -> [Result<SideSolution, SearchError>; 6] {
        Side::ALL.map(|side| self.best_of_four_holds(side, cube))
    }

    fn best_of_four_holds(&self, side: Side, cube: Cube) -> Result<SideSolution, SearchError> {
        // A goal such as the cross is the same in all four, and is then searched for only once.
        let mut rotations = [Orientation::IDENTITY; 4];
        let mut count = 0;
        for rotation in Orientation::ALL {
            let is_repeat =
                |&other: &Orientation| self.is_symmetric(rotation.then(other.inverse()));
            if rotation.place_of(Side::Down) == side && !rotations[..count].iter().any(is_repeat) {
                rotations[count] = rotation;
                count += 1;
            }
        }
        let (held, rotation) = self
            .solutions_in(&[cube], &rotations[..count])
            .next_with_rotation()?;
        Ok(SideSolution { rotation, held })
    }
}
