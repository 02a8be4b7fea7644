//! The case that an algorithm solves.

use core::cmp::Reverse;

use grid_geom::{Orientation, Side};

use crate::appearance::Net;
use crate::cubes::{Cube, CubeN};
use crate::names::place::Place;
use crate::notation::{Alg, TurnError};

/// With the feature `cases`.
impl Cube {
    /// The case that this change solves, with its centres at home.
    ///
    /// It differs from the [`inverse`](Self::inverse) where an algorithm leaves the cube rotated:
    /// the case is upright before the algorithm, and solved but rotated after it.
    ///
    /// ```
    /// use cube_net::{Cube, Moves, Orientation};
    ///
    /// let a_perm: Moves = "x R' U R' D2 R U' R' D2 R2".parse()?;
    /// let case = Cube::apply(&a_perm).case();
    /// assert_eq!(case.orientation(), Orientation::IDENTITY);
    /// assert!(case.turned(&a_perm).is_solved());
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    #[must_use]
    pub fn case(self) -> Self {
        Self::rotation(self.orientation()) * self.inverse()
    }
}

/// With the feature `cases`.
impl CubeN {
    /// Sets up the case that an algorithm solves, as [`Cube::case`] does: afterwards the algorithm
    /// leads back to the present state, rotated if the algorithm ends so.
    ///
    /// An even size has no fixed centres to tell how the algorithm ends. Its case is the one with
    /// the most stickers at home below the top layer.
    ///
    /// # Errors
    ///
    /// As for [`turn`](Self::turn). The cube is then as it was.
    pub fn set_up_case(&mut self, alg: &Alg) -> Result<(), TurnError> {
        alg.check_size(self.size())?;
        let mut undone = Self::solved(self.size()).expect("a cube has this size");
        undone.undo(alg)?;
        let mut case = self.clone();
        case.rotate(final_rotation(&undone.to_net()));
        case.undo(alg)?;
        *self = case;
        Ok(())
    }
}

/// How an algorithm leaves the cube held, given the net that its inverse makes.
fn final_rotation(undone: &Net) -> Orientation {
    let size = undone.size();
    // The fixed centres tell exactly. Without them, assume that the algorithm is for the last
    // layer, and go by the stickers below it.
    let tells_rotation = |place: &Place| match size % 2 {
        1 => *place == Place::center(place.face, size),
        _ => !place.touches(Side::Up, size),
    };
    // How many of those stickers on each face have each colour.
    let mut counts = [[0_usize; 6]; 6];
    for place in Place::all(size).filter(tells_rotation) {
        if let Some(home) = undone.home_at(place) {
            counts[place.face.index()][home.index()] += 1;
        }
    }
    let at_home = |rotation: Orientation| -> usize {
        let on_face = |face: Side| counts[face.index()][rotation.place_of(face).index()];
        Side::ALL.into_iter().map(on_face).sum()
    };
    // On a tie `min_by_key` keeps the first, so no rotation is preferred to any other.
    let best = Orientation::ALL
        .into_iter()
        .min_by_key(|&rotation| Reverse(at_home(rotation)));
    best.unwrap_or_default()
}
